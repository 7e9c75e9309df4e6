//! Where each of those who are sent somewhere together stands: in ranks, with melee in front.

use std::cmp::Reverse;

use super::formation_ground::FormationGround;
use super::places::FIGURE;
use crate::game::command::Order;
use crate::game::sim::Sim;
use crate::game::state::{Actor, Side};
use crate::game::units::CELL;
use crate::space::{Cell, Facing, GroundPoint};

/// So few stand where none hides another on screen.
const FEW: usize = 4;
/// An attack of at most this range is made hand to hand.
const MELEE: i32 = 4 * CELL;
/// A place may be this many steps further on foot than in a straight line. Any further, and a wall
/// would part it from the rest.
const DETOUR: i32 = 6;
/// The furthest that a front reaches, and that a place is looked for beyond a formation, in cells.
const LONGEST_FRONT: i32 = 400;
const SPILL: i32 = 24;

/// A place for each of a group, and the way that they face.
pub struct Formation {
    /// In the order of the group.
    pub places: Vec<GroundPoint>,
    pub facing: Option<Facing>,
}

/// One who is to be placed, and where it sets out from.
#[derive(Clone, Copy)]
pub struct Recruit {
    pub who: usize,
    pub from: GroundPoint,
}

/// The middle of the front rank, the way that it faces, and the ranks' shape.
struct Plan {
    front: GroundPoint,
    /// One cell long.
    ahead: GroundPoint,
    /// The most in a rank, and the ground between two of them and between two ranks.
    files: usize,
    across: i32,
    deep: i32,
}

impl Plan {
    fn right(&self) -> GroundPoint {
        GroundPoint::new(-self.ahead.y, self.ahead.x)
    }
}

/// Ranks stand in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Arm {
    Melee,
    Ranged,
    Support,
}

fn arm_of(actor: &Actor) -> Arm {
    let is_healer = actor.stats.moves().any(|it| it.skill.is_for_friends());
    match actor.stats.moves().rfind(|it| it.skill.hurts()) {
        Some(it) if it.skill.range.steps() <= MELEE => Arm::Melee,
        Some(_) if !is_healer => Arm::Ranged,
        _ => Arm::Support,
    }
}

pub fn middle_of(points: impl ExactSizeIterator<Item = GroundPoint>) -> GroundPoint {
    let count = points.len().max(1) as i64;
    let add = |(x, y), it: GroundPoint| (x + i64::from(it.x), y + i64::from(it.y));
    let (x, y) = points.fold((0, 0), add);
    GroundPoint::new((x / count) as i32, (y / count) as i32)
}

/// How far a point lies in a direction.
fn along(point: GroundPoint, way: GroundPoint) -> i64 {
    i64::from(point.x) * i64::from(way.x) + i64::from(point.y) * i64::from(way.y)
}

/// The formation that an order gives a group, if it sends them to a place.
pub fn form_up(sim: &Sim, group: &[Recruit], order: Order) -> Option<Formation> {
    let mut by_arm: Vec<_> = (0..group.len())
        .map(|nth| (arm_of(&sim[group[nth].who]), nth))
        .collect();
    by_arm.sort_unstable();
    let arms: Vec<_> = by_arm.chunk_by(|a, b| a.0 == b.0).collect();
    let (plan, starts) = plan(sim, group, &arms, order)?;
    let mut places = fit(sim, group, &plan, &starts, &ranks(&plan, &arms));

    // Whoever is furthest forward and furthest left stays so, and then few paths cross.
    places.sort_by_key(|it| Reverse(along(*it, plan.ahead)));
    let (mut places, mut given) = (&mut places[..], vec![plan.front; group.len()]);
    for arm in arms {
        let mut arm: Vec<_> = arm.iter().map(|(_, nth)| *nth).collect();
        arm.sort_by_key(|nth| Reverse(along(group[*nth].from, plan.ahead)));
        for rank in arm.chunks_mut(plan.files) {
            let own = places.split_off_mut(..rank.len())?;
            rank.sort_by_key(|nth| along(group[*nth].from, plan.right()));
            own.sort_by_key(|it| along(*it, plan.right()));
            (rank.iter().zip(own)).for_each(|(nth, place)| given[*nth] = *place);
        }
    }
    let is_faced = group.len() > 1 || matches!(order, Order::Line { .. });
    Some(Formation {
        places: given,
        facing: Facing::along(plan.ahead).filter(|_| is_faced),
    })
}

/// Also gives the points that the player has named, from which places are reached.
fn plan(
    sim: &Sim,
    group: &[Recruit],
    arms: &[&[(Arm, usize)]],
    order: Order,
) -> Option<(Plan, Vec<GroundPoint>)> {
    let widest = group.iter().map(|it| sim[it.who].radius()).max()?;
    let (deep, largest) = (2 * widest + CELL, arms.iter().map(|it| it.len()).max()?);
    let across = deep.max(if group.len() <= FEW { 3 * CELL } else { 0 });
    let point = match order {
        Order::Line { from, to, .. } if from.distance(to) >= CELL => {
            let length = from.distance(to).min(LONGEST_FRONT * CELL);
            let (way, files) = (to - from, largest.min((length / across) as usize + 1));
            let plan = Plan {
                front: from + way.with_length(length / 2),
                ahead: GroundPoint::new(way.y, -way.x).with_length(CELL),
                across: length / (files as i32 - 1).max(1),
                files,
                deep,
            };
            let line = (0..=length / CELL).map(|it| from + way.with_length(it * CELL));
            return Some((plan, line.collect()));
        }
        Order::Line { to: point, .. }
        | Order::Move(point)
        | Order::AttackMove(point)
        | Order::Patrol(point) => point,
        _ => return None,
    };
    let way = point - middle_of(group.iter().map(|it| it.from));
    let way = match way.length() < CELL {
        true => sim[group[0].who].facing.step().centre() - Cell::default().centre(),
        false => way,
    };
    // A body is over twice as wide as it is deep, and has the point at its middle.
    let files = (group.len() * 5 / 2).isqrt().max(FEW).min(largest);
    let ranks: usize = arms.iter().map(|it| it.len().div_ceil(files)).sum();
    let plan = Plan {
        front: point + way.with_length((ranks as i32 - 1) / 2 * deep),
        ahead: way.with_length(CELL),
        files,
        across,
        deep,
    };
    Some((plan, vec![point]))
}

/// The places on open ground, from the front. Each arm begins a rank.
fn ranks(plan: &Plan, arms: &[&[(Arm, usize)]]) -> Vec<GroundPoint> {
    let counts = arms
        .iter()
        .flat_map(|it| it.chunks(plan.files).map(<[_]>::len));
    // A pair on a narrow front has one of them on the very point.
    let is_pair = plan.files == 2 && plan.across <= 3 * CELL;
    let rank = |(count, nth): (usize, i32)| {
        let back = (nth.saturating_mul(plan.deep)).min(LONGEST_FRONT * CELL);
        let middle = plan.front - plan.ahead.with_length(back);
        let left = if is_pair {
            0
        } else {
            plan.across * (count as i32 - 1) / 2
        };
        (0..count as i32)
            .map(move |file| middle + plan.right().with_length(file * plan.across - left))
    };
    counts.zip(0..).flat_map(rank).collect()
}

/// Moves the places that are in a wall, behind one, or someone else's.
fn fit(
    sim: &Sim,
    group: &[Recruit],
    plan: &Plan,
    starts: &[GroundPoint],
    wanted: &[GroundPoint],
) -> Vec<GroundPoint> {
    let (crowd, first) = (sim.bodies.of(&sim[group[0].who]), group[0].from.cell());
    let router = crowd.router();
    let is_reached = |cell: &Cell| !crowd.walls().is_solid(*cell) && router.connected(first, *cell);
    let mut cells: Vec<_> = starts
        .iter()
        .map(|it| it.cell())
        .filter(is_reached)
        .collect();
    let named = starts[starts.len() / 2];
    // A click on a roof or across a river means the nearest place that they can get to.
    let shift = match cells.is_empty() {
        true => router.nearest_reachable(first, named.cell()).centre() - named,
        false => GroundPoint::default(),
    };
    cells.extend(cells.is_empty().then_some((named + shift).cell()));
    let steps_to = |place: GroundPoint| {
        let offset = place - named;
        match starts.len() {
            1 => offset.x.abs().max(offset.y.abs()) / CELL,
            _ => (along(offset, plan.ahead).abs() / i64::from(CELL * CELL)) as i32,
        }
    };
    let furthest = wanted.iter().map(|it| steps_to(*it)).max().unwrap_or(0);
    let spill = SPILL.min(DETOUR + 2 * group.len() as i32);
    let mut ground = FormationGround::survey(crowd.walls(), &cells, furthest + spill);

    let gap = plan.deep / CELL - 1;
    let (body, room) = match group.len() <= FEW {
        true => {
            let figure = (FIGURE - GroundPoint::new(1, 1)).cell();
            (figure, figure)
        }
        false => (Cell::new(gap - 1, gap - 1), Cell::new(gap, gap)),
    };
    let mut is_sent = vec![false; sim.actors().len()];
    group.iter().for_each(|it| is_sent[it.who] = true);
    for (actor, _) in sim.actors().iter().zip(is_sent).filter(|(_, it)| !it) {
        // A few also keep clear of the hero and the villagers, but one alone goes where it is told.
        let is_seen = (2..=FEW).contains(&group.len()) && actor.side != Side::Monster;
        let is_hidden = group.len() > FEW || actor.side != Side::Soldier;
        let post = actor.post().or(is_seen.then_some(actor.position));
        if let Some(post) = post.filter(|_| actor.is_alive()) {
            let [body, room] = [body, room].map(|it| if is_hidden { it } else { Cell::default() });
            ground.take(post.cell(), body, room);
        }
    }

    let settle = |ground: &mut FormationGround, place: GroundPoint| {
        let cell = ground.place_near((place + shift).cell(), steps_to(place) + DETOUR)?;
        ground.take(cell, body, room);
        Some(if cell == (place + shift).cell() {
            place + shift
        } else {
            cell.centre()
        })
    };
    let mut places: Vec<_> = wanted
        .iter()
        .filter_map(|it| settle(&mut ground, *it))
        .collect();
    while places.len() < wanted.len() {
        // With no room left, the rest gather round as they can.
        let cell = ground.spare_place().unwrap_or(cells[cells.len() / 2]);
        ground.take(cell, body, room);
        places.push(cell.centre());
    }
    places
}
