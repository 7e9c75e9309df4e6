//! Turns an order into a route of straight lines.

use super::claims::Hold;
use super::far::Sought;
use super::leg::{Leg, dot};
use super::order::{Order, bounded};
use super::tuning::{CELL, ELBOW_ROOM, HALF_BOX, LONGEST_LEG, LOOK_AHEAD};
use super::unit::Stage;
use super::{Crowd, Slot};
use crate::nav::route::{Attempt, Floor, step_towards};
use crate::nav::sweep::{first_under, sweep};
use crate::space::{Cell, GroundPoint};

/// Cells of a line that can be tested for the cost of one search step.
const CELLS_PER_STEP: i32 = 8;

/// The point nearest to `point`, in the same open cell, at which a body touches no wall.
pub fn clear_of_walls(floor: &Floor, point: GroundPoint) -> GroundPoint {
    const PLAY: i32 = CELL / 2 - HALF_BOX;
    let middle = point.cell().centre();
    let x = point.x.clamp(middle.x - PLAY, middle.x + PLAY);
    let y = point.y.clamp(middle.y - PLAY, middle.y + PLAY);
    [
        point,
        GroundPoint::new(x, point.y),
        GroundPoint::new(point.x, y),
    ]
    .into_iter()
    .find(|&point| first_under(point, HALF_BOX, |cell| floor.is_solid(cell)).is_none())
    .unwrap_or(GroundPoint::new(x, y))
}

/// Pulls a way through `corners` taut, from `from` in the first to `to` in the last: each leg goes
/// to the furthest corner that is `clear`, over ground no worse than the way's. Returns the ends of
/// the legs, last first.
pub fn pull_taut(
    floor: &Floor,
    [from, to]: [GroundPoint; 2],
    corners: &[Cell],
    work: &mut u32,
    clear: impl Fn(GroundPoint, GroundPoint) -> bool,
) -> Vec<GroundPoint> {
    /// Corners that are tried for one leg, which keeps the work linear.
    const REACH: usize = 12;
    let mut points: Vec<_> = corners.iter().map(|corner| corner.centre()).collect();
    if let [first, second, ..] = *corners {
        // If nothing further is in view, the next cell is better than a step back to the middle.
        points.insert(1, (first + step_towards(first, second)).centre());
    }
    points.push(to);
    points.dedup();

    let (mut legs, mut at, mut sure) = (Vec::new(), from, 0);
    while sure < points.len() {
        let (mut best, mut toll) = (sure, floor.toll(at, points[sure]));
        for (next, &point) in (sure + 1..sure + REACH).zip(&points[sure + 1..]) {
            // The bend of a diagonal is often hidden when the corner after it is not.
            if next > best + 2 {
                break;
            }
            *work += line_work(at, point);
            toll = toll.and(floor.toll(points[next - 1], point));
            if floor.toll(at, point).is_within(toll) && clear(at, point) {
                best = next;
            }
        }
        (at, sure) = (points[best], best + 1);
        legs.push(at);
    }
    legs.reverse();
    legs
}

fn line_work(from: GroundPoint, to: GroundPoint) -> u32 {
    1 + from.x.abs_diff(to.x).max(from.y.abs_diff(to.y)) / (CELL * CELLS_PER_STEP) as u32
}

impl Crowd {
    /// Whether the unit's box can go straight between two points without touching a wall.
    pub(super) fn is_clear(&self, slot: Slot, from: GroundPoint, to: GroundPoint) -> bool {
        let floor = self.floor_of(slot);
        sweep(from, to, HALF_BOX, |cell| floor.is_solid(cell))
            .hit
            .is_none()
    }

    /// As [`Self::is_clear`], and without touching anyone who stands their ground.
    pub(super) fn is_clear_of_all(&self, slot: Slot, from: GroundPoint, to: GroundPoint) -> bool {
        let taken = |cell| cell != from.cell() && self.is_taken(slot, cell);
        self.is_clear(slot, from, to) && sweep(from, to, ELBOW_ROOM, taken).hit.is_none()
    }

    /// Whether a wall, or a unit that is not about to move, keeps the body from `anchor`.
    #[inline]
    pub(super) fn is_taken(&self, slot: Slot, anchor: Cell) -> bool {
        self.floor_of(slot).is_solid(anchor) || self.fixture(slot, anchor).is_some()
    }

    /// A unit under the body at an open `anchor` that is resting, or is stopped and will not yield.
    /// One who would trade places is no obstacle.
    #[inline]
    pub(super) fn fixture(&self, slot: Slot, anchor: Cell) -> Option<Slot> {
        self.holder(slot, anchor, Hold::Stand, |other, _| {
            self.is_fixture(slot, other) && !self[slot].trades_with(&self[other])
        })
    }

    #[inline]
    pub(super) fn is_fixture(&self, slot: Slot, other: Slot) -> bool {
        let other = &self[other];
        other.is_resting(self.state.now) || other.wait.is_some() && !other.yields_to(&self[slot])
    }

    /// Gives a unit the route that its order calls for.
    pub(super) fn plan(&mut self, slot: Slot, work: &mut u32) {
        let unit = &self[slot];
        let goal = match unit.order {
            Order::Walk(point) if !unit.placed => bounded(point) - unit.body.middle(),
            Order::Approach { .. } | Order::Follow { .. } => match self.aim_at_target(slot, work) {
                Some(post) => post.centre(),
                None => return self.settle(slot, Stage::Arrived),
            },
            _ => unit.home,
        };
        let unit = &self[slot];
        if unit.is_player() && unit.hopping && dot(goal - unit.at, unit.origin() - unit.at) <= 0 {
            // The player does not wait for a step aside to end before turning back.
            self.halt(slot);
        }
        let (origin, floor) = (self[slot].origin(), self.floor_of(slot));
        let end = floor.nearest_reachable(origin.cell(), goal.cell(), work);
        let home = if end == goal.cell() {
            clear_of_walls(floor, goal)
        } else {
            end.centre()
        };
        let unit = &mut self[slot];
        if !unit.has_place() {
            unit.aim = end;
            if unit.home.cell() != end {
                unit.route.clear();
            }
        }
        (unit.home, unit.stage) = (home, Stage::Going);
        // The shortest route would lead straight back to whoever it has turned away from.
        if unit.trouble.has_way_round != Some(true) || !self.go_the_long_way(slot, work) {
            self.head_for(slot, home, 0, work);
        }
        self.gather_early(slot, work);
    }

    /// Leads a unit that has lost sight of its next waypoint back to its route.
    pub(super) fn rejoin(&mut self, slot: Slot, work: &mut u32) {
        // A far waypoint may be a door that it has chosen, but a near one is not worth going back to.
        let unit = &self[slot];
        let is_far = |next: &GroundPoint| unit.at.distance(*next) > LOOK_AHEAD as i32 * CELL / 2;
        let passed = if unit.route.last().is_some_and(is_far) {
            1
        } else {
            2
        };
        let keep = unit.route.len().saturating_sub(passed);
        if let Some(&waypoint) = self[slot].route.get(keep) {
            self.head_for(slot, waypoint, keep, work);
        }
    }

    /// Routes a unit to `to`, and from there on through the last `keep` waypoints that it has.
    pub(super) fn head_for(&mut self, slot: Slot, to: GroundPoint, keep: usize, work: &mut u32) {
        let from = self[slot].origin();
        *work += line_work(from, to);
        if self.is_clear(slot, from, to) && self.floor_of(slot).is_cheapest(from, to) {
            self.splice(slot, keep, &[to]);
        } else {
            let (width, limit) = (self[slot].body.width, self.quick_limit(slot));
            match (self.router).attempt(width, [from.cell(), to.cell()], limit, work) {
                Attempt::Found(corners) => {
                    self.take_corners(slot, &corners, to, keep, Sought::Cheapest, work)
                }
                Attempt::Unfinished(guess) => {
                    return self.seek(slot, Sought::Cheapest, &guess, work);
                }
                Attempt::NoWay => {
                    self[slot].route.clear();
                    return self.request_route(slot);
                }
            }
        }
        if keep == 0 && to == self[slot].home {
            self[slot].sought = None;
        }
        self.go_round_fixtures(slot, work);
    }

    /// Sends a unit by `corners` to `to`, and then through the last `keep` waypoints that it has.
    pub(super) fn take_corners(
        &mut self,
        slot: Slot,
        corners: &[Cell],
        to: GroundPoint,
        keep: usize,
        kind: Sought,
        work: &mut u32,
    ) {
        let floor = self.floor_of(slot);
        let ends = [self[slot].origin(), clear_of_walls(floor, to)];
        let legs = pull_taut(floor, ends, corners, work, |from, to| match kind {
            Sought::Cheapest => self.is_clear(slot, from, to),
            Sought::RoundUnits => self.is_clear_of_all(slot, from, to),
        });
        self.splice(slot, keep, &legs);
    }

    /// Replaces all but the last `keep` waypoints with `legs`, which are last first.
    pub(super) fn splice(&mut self, slot: Slot, keep: usize, legs: &[GroundPoint]) {
        if !self[slot].hopping {
            // A new route does not make the time that it has been stuck any shorter.
            let wait = self[slot].wait;
            self.halt(slot);
            self[slot].wait = wait;
        }
        self[slot].route.truncate(keep);
        // A line is tested again whenever it is taken up, so a long one is walked in parts.
        let ends = legs.iter().copied().chain([self[slot].origin()]);
        for (&to, from) in legs.iter().zip(ends.skip(1)) {
            let leg = Leg::new(from, to);
            let parts = (1..=leg.length).rev().step_by(LONGEST_LEG as usize);
            self[slot].route.extend(parts.map(|done| leg.point(done)));
        }
    }

    /// The cells that a unit means to enter, each with the number of waypoints not yet passed.
    pub(super) fn cells_ahead(&self, slot: Slot) -> impl Iterator<Item = (Cell, usize)> {
        let unit = &self[slot];
        let legs = (unit.route.iter().enumerate().rev())
            .scan(unit.origin(), |from, (index, &to)| {
                Some((Leg::new(std::mem::replace(from, to), to), index + 1))
            });
        legs.flat_map(|(leg, left)| leg.cells().map(move |cell| (cell, left)))
    }
}
