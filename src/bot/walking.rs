//! Routes: whether there is one, how long it is, and how to keep it out of exits and harm.

use super::CELL;
use super::area::Area;
use crate::game::Game;
use crate::nav::Route;
use crate::space::{Cell, Facing, GroundPoint};
use crate::stage::Marker;

/// Ground to keep out of.
pub(super) struct Hazard {
    pub area: Area,
    /// The ticks until it is struck, unless it hurts all the time.
    pub strikes_in: Option<u32>,
}

pub(super) fn covers(hazards: &[Hazard], point: GroundPoint) -> bool {
    hazards.iter().any(|it| it.area.covers(point))
}

/// The next corner of a way round the hazards that a route would cross, if it needs and has one.
pub(super) fn skirt(game: &Game, route: &Route, hazards: &[Hazard]) -> Option<GroundPoint> {
    let (start, end) = (*route.corners.first()?, *route.corners.last()?);
    if !route.cells().any(|cell| covers(hazards, cell.centre())) {
        return None;
    }
    let mut router = game.hero_crowd().router().clone();
    for hazard in hazards.iter().map(|it| it.area.grown(CELL / 2)) {
        let span = (hazard.radius + hazard.margin) / CELL + 2;
        let offsets = (-span..=span).flat_map(|x| (-span..=span).map(move |y| Cell::new(x, y)));
        for cell in offsets.map(|it| hazard.centre.cell() + it) {
            if cell != start && hazard.covers(cell.centre()) && !router.walls().is_solid(cell) {
                router.block(cell);
            }
        }
    }
    let round = router.route(start, end);
    Some(round.corners.get(1).filter(|_| round.reached)?.centre())
}

/// Whether the hero can get to a point or, if something stands on it, to a place beside it.
pub(super) fn is_connected(game: &Game, point: GroundPoint) -> bool {
    let (router, hero) = (game.hero_crowd().router(), game.hero().position.cell());
    let beside = (1..=3).flat_map(|cells| Facing::ALL.map(|it| point.cell() + it.step() * cells));
    match router.walls().is_solid(point.cell()) {
        true => beside.into_iter().any(|cell| router.connected(hero, cell)),
        false => router.connected(hero, point.cell()),
    }
}

pub(super) fn route(game: &Game, to: GroundPoint) -> Route {
    (game.hero_crowd().router()).route(game.hero().position.cell(), to.cell())
}

pub(super) fn marker(game: &Game, object: u32) -> Option<&Marker> {
    (game.site().terrain.markers.iter()).find(|it| it.id == object)
}

/// The map's open exits, but for one.
fn exits(game: &Game, but: Option<u32>) -> Vec<&Marker> {
    let exits = game.exits().filter(|it| Some(it.object) != but);
    exits.filter_map(|it| marker(game, it.object)).collect()
}

fn with_neighbours(cell: Cell) -> impl Iterator<Item = Cell> {
    let neighbours = Facing::ALL.map(|it| cell + it.step());
    neighbours.into_iter().chain([cell])
}

/// Whether a route passes through an exit, or close by it.
pub(super) fn crosses_exit(game: &Game, route: &Route, but: Option<u32>) -> bool {
    let exits = exits(game, but);
    let mut cells = route.cells().skip(1).flat_map(with_neighbours);
    !exits.is_empty() && cells.any(|cell| exits.iter().any(|it| it.covers(cell)))
}

/// Whether a straight line from the hero passes through an exit.
pub(super) fn passes_exit(game: &Game, to: GroundPoint) -> bool {
    let (exits, hero) = (exits(game, None), game.hero().position);
    let lengths = (CELL..=hero.distance(to) + CELL).step_by(CELL as usize / 2);
    let mut cells = lengths.map(|it| (hero + (to - hero).with_length(it)).cell());
    !exits.is_empty() && cells.any(|cell| exits.iter().any(|it| it.covers(cell)))
}

/// The first exit that a route passes through, unless it leads where the one that is aimed for does.
pub(super) fn exit_across(game: &Game, route: &Route, aim: Option<u32>) -> Option<u32> {
    let place =
        |it: &Marker| ["map", "start"].map(|key| it.properties.text(key).map(str::to_owned));
    let (exits, hero) = (exits(game, aim), game.hero().position.cell());
    let mut cells = route.cells();
    let exit =
        cells.find_map(|cell| exits.iter().find(|it| it.covers(cell) && !it.covers(hero)))?;
    (aim.and_then(|it| marker(game, it)).map(place) != Some(place(exit))).then_some(exit.id)
}

/// The next corner of a way round the exits that a route would cross, if it needs and has one.
pub(super) fn detour(game: &Game, route: &Route, but: Option<u32>) -> Option<GroundPoint> {
    let (start, end) = (*route.corners.first()?, *route.corners.last()?);
    if !crosses_exit(game, route, but) {
        return None;
    }
    let mut router = game.hero_crowd().router().clone();
    for exit in exits(game, but) {
        let cells = exit.cells.iter().copied().chain([exit.at.cell()]);
        (cells.filter(|cell| *cell != start)).for_each(|cell| router.block(cell));
    }
    let round = router.route(start, end);
    let corner = round.corners.get(1).filter(|_| round.reached)?;
    (round.corners.len() > 2).then(|| corner.centre())
}

/// A place in an area that the hero can walk to.
pub(super) fn way_in(game: &Game, area: &Marker) -> Option<GroundPoint> {
    let (router, hero) = (game.hero_crowd().router(), game.hero().position.cell());
    let cells = area.cells.iter().filter(|it| router.connected(hero, **it));
    (cells.map(|it| it.centre())).min_by_key(|it| it.distance(area.at))
}

/// The nearest place outside the area that the hero stands in, and outside every exit.
pub(super) fn way_out(game: &Game, area: &Marker) -> Option<GroundPoint> {
    let (router, hero, exits) = (
        game.hero_crowd().router(),
        game.hero().position,
        exits(game, None),
    );
    let cells = area.cells.iter().copied().chain([area.at.cell()]);
    let outside = cells.flat_map(with_neighbours).filter(|cell| {
        !area.covers(*cell)
            && !exits.iter().any(|it| it.covers(*cell))
            && router.connected(hero.cell(), *cell)
    });
    outside.map(Cell::centre).min_by_key(|it| it.distance(hero))
}
