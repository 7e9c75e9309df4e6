//! Where companions stand, so that on screen they hide neither each other nor anyone else.

use crate::game::sim::Sim;
use crate::game::state::{Actor, Side};
use crate::game::units::CELL;
use crate::nav::Unit;
use crate::space::GroundPoint;

/// The ground that a standing figure hides, to either side and behind. It is far taller than wide.
pub(super) const FIGURE: GroundPoint = GroundPoint::new(CELL * 5 / 2, 6 * CELL);
/// The columns and rows of cells, from the middle of a group, in which its members may stand.
const COLUMNS: [i32; 7] = [0, -3, 3, -6, 6, -9, 9];
const ROWS: [i32; 5] = [0, -1, 1, -2, 2];
/// A companion walks this many cells to stand one cell nearer to the hero.
const CLOSENESS: i32 = 3;

fn overlap(one: GroundPoint, other: GroundPoint) -> bool {
    let offset = one - other;
    offset.x.abs() < FIGURE.x && offset.y.abs() < FIGURE.y
}

/// A place for the next companion to appear: to one side of the hero, and not in front.
pub fn place_beside_hero(sim: &Sim) -> GroundPoint {
    let hero = sim.hero().position;
    let offsets = [[-3, -1], [3, -1], [-2, -3], [2, -3], [-3, 2], [3, 2]];
    let mut places = offsets
        .into_iter()
        .map(|[x, y]| hero + GroundPoint::new(x, y) * CELL);
    let is_free = |place: &GroundPoint| {
        sim.is_open_from(hero, *place) && sim.bodies.ground.unit_at(place.cell()).is_none()
    };
    places.find(is_free).unwrap_or(hero)
}

/// Where a companion that has caught up with the hero waits. It stays where it is if it hides
/// nobody there, or if the place is too narrow to step out of the file.
pub fn place_to_wait(sim: &Sim, who: usize) -> GroundPoint {
    let (actor, hero) = (&sim[who], sim.hero().position);
    let (here, taken) = (actor.position, places_taken(sim, who));
    if !taken.iter().any(|other| overlap(here, *other)) {
        return here;
    }
    let is_other = |unit: &Unit| Some(unit.id()) != actor.body;
    let is_straight_ahead = |place: &GroundPoint| {
        sim.bodies
            .ground
            .shoot(here, *place, 0, is_other)
            .hit
            .is_none()
    };
    (places_round(sim, hero, &taken).filter(is_straight_ahead))
        .min_by_key(|place| place.distance(here) + CLOSENESS * place.distance(hero))
        .unwrap_or(here)
}

/// The open places in a row through `middle` where a figure overlaps none that is `taken`.
fn places_round(
    sim: &Sim,
    middle: GroundPoint,
    taken: &[GroundPoint],
) -> impl Iterator<Item = GroundPoint> {
    let offsets = ROWS
        .into_iter()
        .flat_map(|y| COLUMNS.map(|x| GroundPoint::new(x, y)));
    let places = offsets.map(move |offset| middle + offset * CELL);
    places.filter(move |place| {
        !taken.iter().any(|other| overlap(*place, *other)) && sim.is_open_from(middle, *place)
    })
}

/// Where the portal and the other people stand, or are going to. Companions that have no place
/// yet will fit in round the rest.
fn places_taken(sim: &Sim, who: usize) -> Vec<GroundPoint> {
    let place_of = |actor: &Actor| match actor.side {
        Side::Hero | Side::Villager => Some(actor.position),
        Side::Companion => (actor.on_guard || actor.waits_by.is_some()).then_some(actor.home),
        Side::Monster | Side::Soldier => None,
    };
    let id = sim[who].id;
    let others = sim.world.area.actors.iter().filter(|it| it.id != id);
    let portal = sim.portal().map(|(_, at)| at);
    others.filter_map(place_of).chain(portal).collect()
}
