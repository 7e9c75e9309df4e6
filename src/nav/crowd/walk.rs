//! One tick of walking: follow the leg, claim each next cell, and step round whoever is in it.

use super::claims::{Obstacle, flanks};
use super::leg::{Leg, along, cross, dot};
use super::order::Order;
use super::tuning::{
    ASIDE_TICKS, CELL, DEFER_TICKS, FRUSTRATION_TICKS, LOOK_AHEAD, MAX_STRIDE, RETHINK_TICKS,
    STALL_TICKS,
};
use super::unit::{Stage, Unit, Wait};
use super::{Crowd, Slot};
use crate::space::{Cell, Facing, GroundPoint};

/// Legs, steps aside and searches that one unit may start in one tick.
const TRIES: usize = 4;

/// What came of asking for the next cell.
enum Next {
    Claimed,
    /// The unit has another leg or route now.
    Replanned,
    Refused,
}

impl Crowd {
    /// Spends the unit's speed on its route. What is left at the end of a leg goes into the next,
    /// so that it does not slow at a turn.
    #[inline]
    pub(super) fn walk(&mut self, slot: Slot) {
        if self.is_still_blocked(slot) {
            return;
        }
        let speed = self[slot].body.speed;
        let mut stride = self.stride(slot, self[slot].pace.map_or(speed, |pace| pace.min(speed)));
        for _ in 0..TRIES {
            let Some(mut leg) = self[slot].leg else {
                if self.start_leg(slot) {
                    continue;
                }
                return;
            };
            if stride == 0 {
                return;
            }
            let step = stride.min(leg.length - leg.done);
            leg.done += step;
            let (point, cell) = (leg.point(leg.done), self[slot].anchor());
            if self[slot].claim.is_none() && cell != leg.to.cell() && leg.is_past(point, cell) {
                match self.ask_for(slot, leg.cell_after(cell)) {
                    Next::Claimed => {}
                    Next::Replanned => continue,
                    Next::Refused => return,
                }
            }
            let second_border = point.cell() != cell && self[slot].entered_at == self.state.now;
            if second_border {
                return;
            }
            if !self.move_to(slot, point) {
                return self.stall(slot, point);
            }
            let unit = &mut self[slot];
            (unit.leg, unit.wait) = ((leg.done < leg.length).then_some(leg), None);
            stride -= step;
            if unit.leg.is_some() {
                return;
            }
        }
    }

    /// Whether the cell that a unit waits for has someone on it who is not leaving, and it is not
    /// time to think again. Most of a queue is told so with one look.
    #[inline]
    fn is_still_blocked(&self, slot: Slot) -> bool {
        let (unit, Some(wait)) = (&self[slot], self[slot].wait) else {
            return false;
        };
        let stays = |other: &Unit| other.id == wait.blocker && other.claim.is_none();
        !(self.state.now.saturating_sub(wait.since)).is_multiple_of(RETHINK_TICKS)
            && unit.leg.is_some()
            && unit.claim.is_none()
            && self.stander_at(wait.cell).is_some_and(stays)
    }

    /// How far a unit gets in a tick, on the ground where it is, at what would be `speed` on plain.
    #[inline]
    pub(super) fn stride(&self, slot: Slot, speed: i32) -> i32 {
        if !self.walls().has_costs() {
            return speed;
        }
        let cost = self.floor_of(slot).cost(self[slot].anchor());
        cost.slow(speed).min(MAX_STRIDE)
    }

    /// Picks the next line to walk. Returns false if the unit stays where it is for now.
    fn start_leg(&mut self, slot: Slot) -> bool {
        let (at, middle) = (self[slot].at, self[slot].anchor().centre());
        let to = match self[slot].claim {
            Some(claim) => claim.centre(),
            None if self[slot].hopping && at != middle => middle,
            None => match self.next_waypoint(slot) {
                Some(waypoint) => waypoint,
                None => return self[slot].is_player() && self.serve_player(slot),
            },
        };
        // Away from the middle of its cell, a body may clip a corner that the route just misses.
        let to = if self.is_clear(slot, at, to) {
            to
        } else if at != middle && (self[slot].claim.is_some() || self.is_clear(slot, middle, to)) {
            middle
        } else {
            self.halt(slot);
            self.request_way(slot);
            return self[slot].is_player() && self.serve_player(slot);
        };
        let leg = Leg::new(at, to);
        if leg.length > CELL / 8 {
            self[slot].gait.head(to - at);
        }
        self[slot].leg = Some(leg);
        true
    }

    fn next_waypoint(&mut self, slot: Slot) -> Option<GroundPoint> {
        let now = self.state.now;
        let unit = &mut self[slot];
        let hopped = std::mem::take(&mut unit.hopping);
        if !unit.follows_a_route() || now < unit.rest_until || unit.wants_way {
            return None;
        }
        while unit.route.pop_if(|waypoint| *waypoint == unit.at).is_some() {}
        if hopped && self.shortcut(slot, self[slot].at).is_some() {
            self[slot].route.pop();
        }
        let unit = &mut self[slot];
        if unit.route.is_empty() && !unit.wants_route {
            if unit.stage == Stage::BackingOut {
                (unit.stage, unit.loan, unit.rest_until) = (Stage::Going, None, now + ASIDE_TICKS);
            } else if unit.at == unit.home {
                self.settle(slot, Stage::Arrived);
            } else if unit.sought.is_none() {
                self.request_route(slot);
            }
        }
        self[slot].route.last().copied()
    }

    /// The waypoint after the next, if it is in plain view and the next is near `from`.
    /// This keeps a
    /// crowd from squeezing through the very cell at a corner.
    fn shortcut(&self, slot: Slot, from: GroundPoint) -> Option<GroundPoint> {
        let [.., after, next] = self[slot].route[..] else {
            return None;
        };
        let is_near = from.distance(next) < LOOK_AHEAD as i32 * CELL / 2;
        let toll = |from, to| self.floor_of(slot).toll(from, to);
        let is_no_worse = || toll(from, after).is_within(toll(from, next).and(toll(next, after)));
        (is_near && is_no_worse() && self.is_clear_of_all(slot, from, after)).then_some(after)
    }

    fn ask_for(&mut self, slot: Slot, cell: Cell) -> Next {
        if self.has_caught_up(slot) {
            self.settle(slot, Stage::Arrived);
            return Next::Refused;
        }
        let blocker = match self.obstacle(slot, cell) {
            Some(Obstacle::Unit(blocker)) => blocker,
            Some(Obstacle::Wall) => {
                self.halt(slot);
                self[slot].route.clear();
                return Next::Replanned;
            }
            None if self.state.now < self[slot].defers_until => {
                if let Some(other) = self.stander(slot, cell) {
                    self.defer_to(slot, other);
                }
                return Next::Refused;
            }
            None => {
                let leaver = self.stander(slot, cell);
                leaver.inspect(|&leaver| self.fall_in_behind(slot, leaver));
                let slower = leaver.filter(|&other| self[other].body.speed < self[slot].body.speed);
                if slower.is_some_and(|other| self.sidestep(slot, cell, other)) {
                    return Next::Replanned;
                }
                self.set_claim(slot, Some(cell));
                let pace = slower.map(|other| self[other].body.speed);
                self[slot].pace = pace.or_else(|| self.leader_pace(slot));
                return Next::Claimed;
            }
        };
        let waited = self.wait_for(slot, cell, blocker);

        self.defer_to(slot, blocker);
        if waited.is_multiple_of(RETHINK_TICKS) {
            if waited >= STALL_TICKS && self.is_stuck_in_a_throng(slot, blocker) {
                self.bide(slot);
                return Next::Refused;
            }
            if self.trade_places(slot, cell, blocker) {
                return Next::Replanned;
            }
            self.fall_in_behind(slot, blocker);
            // Every so often, one who is getting nowhere stops dodging and has it out.
            let dodges = (self.note_hindrance(slot) / FRUSTRATION_TICKS).is_multiple_of(2);
            if dodges && !self.is_going_my_way(slot, blocker) && self.sidestep(slot, cell, blocker)
            {
                return Next::Replanned;
            }
            self.request_way(slot);
            if self[slot].is_player() && self.serve_player(slot) {
                return Next::Replanned;
            }
        }
        Next::Refused
    }

    /// Joins the convoy of a friend who is going the same way, if it is the older. A whole file then
    /// gets through a narrow place together, and does not take turns with the other side.
    fn fall_in_behind(&mut self, slot: Slot, other: Slot) {
        let (unit, other) = (&self[slot], &self[other]);

        if other.convoy < unit.convoy
            && other.body.team == unit.body.team
            && unit.heads_with(other)
            && dot(unit.home - unit.at, other.home - other.at) > 0
        {
            self[slot].convoy = other.convoy;
        }
    }

    /// Holds back for a moment after a friend with the right of way has passed. Taking each gap in a
    /// file would make every one of its members push through afresh.
    fn defer_to(&mut self, slot: Slot, other: Slot) {
        let (now, unit, other) = (self.state.now, &self[slot], &self[other]);
        if other.is_under_way() && !unit.heads_with(other) && unit.gives_way_to(other, now) {
            self[slot].defers_until = now + DEFER_TICKS;
        }
    }

    /// Notes who is in the way, and returns the ticks for which the unit has been held up.
    fn wait_for(&mut self, slot: Slot, cell: Cell, blocker: Slot) -> u64 {
        let (now, blocker) = (self.state.now, self[blocker].id);
        let since = self[slot].wait.map_or(now, |wait| wait.since);
        self[slot].wait = Some(Wait {
            cell,
            blocker,
            since,
        });
        now.saturating_sub(since)
    }

    /// Whether `other` has only just got in front, and will soon have moved on.
    fn is_going_my_way(&self, slot: Slot, other: Slot) -> bool {
        let (unit, other) = (&self[slot], &self[other]);
        let (Some(mine), Some(theirs)) = (unit.leg, other.leg) else {
            return false;
        };
        let just_blocked = unit.wait.is_some_and(|wait| wait.since == self.state.now);
        just_blocked
            && !unit.is_player()
            && other.wait.is_none()
            && other.body.speed >= unit.body.speed
            && dot(mine.to - mine.from, theirs.to - theirs.from) > 0
    }

    /// Steps to an empty cell beside the blocked one, if that is nearer to the next waypoint and
    /// the way on from there is clear. Since it always gains ground, it cannot go round in circles.
    fn sidestep(&mut self, slot: Slot, blocked: Cell, blocker: Slot) -> bool {
        let (unit, from) = (&self[slot], self[slot].anchor());
        let ahead = blocked.centre() - from.centre();
        let (Some(&waypoint), Some(facing)) = (unit.route.last(), Facing::along(ahead)) else {
            return false;
        };
        // Two who meet head on both keep to their right. Otherwise the side is the goal's.
        let head_on = (self[blocker].leg).is_some_and(|leg| dot(leg.to - leg.from, ahead) < 0);
        let right_first = head_on || cross(along(facing.step(), CELL), waypoint - unit.at) >= 0;
        let is_good = |&to: &Cell| {
            let gains_on = |point| to.centre().distance(point) < from.centre().distance(point);
            self.obstacle(slot, to).is_none()
                && self.stander(slot, to).is_none()
                && (gains_on(waypoint) && self.is_clear(slot, to.centre(), waypoint)
                    || self.shortcut(slot, to.centre()).is_some_and(gains_on))
        };
        let sides = if right_first { [1, -1] } else { [-1, 1] };
        let side = sides
            .map(|turn| from + facing.turned(turn).step())
            .into_iter()
            .find(is_good);
        side.inspect(|&to| self.hop(slot, to)).is_some()
    }

    /// Claims a neighbouring cell, which nothing forbids, and walks to its middle.
    pub(super) fn hop(&mut self, slot: Slot, to: Cell) {
        self.halt(slot);
        self.set_claim(slot, Some(to));
        self[slot].hopping = true;
    }

    /// Deals with a border that the unit could not cross to get to `point`.
    fn stall(&mut self, slot: Slot, point: GroundPoint) {
        let cell = self[slot].anchor();
        let Some(claim) = self[slot].claim else {
            return self.halt(slot);
        };
        if point.cell() != claim {
            // The stride ends in a third cell by the corner, which someone holds. The unit slides
            // along that cell's border, and then takes a fresh line.
            let within = if flanks(cell, claim).is_some() {
                cell
            } else {
                claim
            };
            let inside = |side: i32, line: i32| side.clamp(line * CELL, line * CELL + CELL - 1);
            if self.move_to(
                slot,
                GroundPoint::new(inside(point.x, within.x), inside(point.y, within.y)),
            ) {
                let unit = &mut self[slot];
                (unit.leg, unit.wait) = (None, None);
                unit.hopping |= unit.claim.is_some();
                return;
            }
        }
        let keeps_claim = match (self.obstacle(slot, claim), self.stander(slot, claim)) {
            (None, Some(leaver)) => {
                self.wait_for(slot, claim, leaver) < STALL_TICKS || self[slot].stage == Stage::Led
            }
            _ => false,
        };
        if !keeps_claim {
            // It asks again on the next tick, from where it stands.
            let wait = self[slot].wait;
            self.halt(slot);
            self[slot].wait = wait;
        }
    }

    /// Stops a unit on the spot. It keeps its route.
    pub(super) fn halt(&mut self, slot: Slot) {
        self.set_claim(slot, None);
        let unit = &mut self[slot];
        (unit.leg, unit.wait, unit.pace, unit.hopping) = (None, None, None, false);
    }

    /// Ends a unit's walk where it is.
    pub(super) fn settle(&mut self, slot: Slot, stage: Stage) {
        self.halt(slot);
        let unit = &mut self[slot];
        unit.route.clear();
        (unit.stage, unit.home, unit.loan, unit.look_at) = (stage, unit.at, None, 0);
        if matches!(unit.order, Order::Walk(_)) && unit.place_in_ranks.is_none() {
            unit.order = Order::Stand;
        }
    }
}
