//! Approaching, surrounding and following.

use super::detour::is_pocket;
use super::order::{Order, Target, UnitId, bounded_cell};
use super::tuning::{
    BATTLE, BIDE_TICKS_A_CELL, CELL, DOZE_TICKS, FOLLOW_SLACK, FRONT_RANKS, LOOK_AHEAD,
    MOST_BIDE_TICKS, POLITE_DETOUR, Tick, WATCH_TICKS,
};
use super::unit::{Stage, Unit};
use super::{Crowd, Slot};
use crate::nav::route::{STRAIGHT, octile, square};
use crate::nav::sweep::sweep;
use crate::space::{Cell, Facing, GroundPoint};

/// The most cells along a side of a target that are tried as places to stand by.
const RIM_LIMIT: i32 = 16;
/// Chasers have one more turn to wait for a long search for each so many units.
const UNITS_A_TURN: Tick = 100;

/// A rectangle of cells, with both corners inside it.
#[derive(Clone, Copy)]
struct Area {
    min: Cell,
    max: Cell,
}

impl Area {
    fn square(anchor: Cell, width: i32) -> Self {
        let max = anchor + Cell::new(width - 1, width - 1);
        Self { min: anchor, max }
    }

    fn of(unit: &Unit) -> Self {
        Self::square(unit.anchor(), unit.body.width)
    }

    fn nearest_to(self, cell: Cell) -> Cell {
        let inside = |side: i32, min: i32, max: i32| side.min(max).max(min);
        Cell::new(
            inside(cell.x, self.min.x, self.max.x),
            inside(cell.y, self.min.y, self.max.y),
        )
    }

    fn middle(self) -> Cell {
        Cell::new((self.min.x + self.max.x) / 2, (self.min.y + self.max.y) / 2)
    }

    /// The cell of this area and the cell of `other` that are nearest to each other.
    fn facing_cells(self, other: Self) -> (Cell, Cell) {
        let theirs = other.nearest_to(self.middle());
        (self.nearest_to(theirs), theirs)
    }

    /// The empty ground between the two. There is none between neighbours, even at a corner.
    fn gap(self, other: Self) -> i32 {
        let (mine, theirs) = self.facing_cells(other);
        let between = |a: i32, b: i32| ((a - b).abs() - 1).max(0) * CELL;
        GroundPoint::new(between(mine.x, theirs.x), between(mine.y, theirs.y)).length()
    }
}

/// A target as it stands on this tick.
#[derive(Clone, Copy)]
struct Quarry {
    area: Area,
    reach: i32,
}

impl Crowd {
    /// Whether at most `reach` of empty ground, and no wall, lies between a unit's cells and the
    /// target's. At a reach of 0 they must be neighbours. [`Order::Approach`] stops on this test.
    pub fn in_reach(&self, id: UnitId, target: Target, reach: i32) -> bool {
        let found = self.slot(id).zip(self.area_of(target));
        found.is_some_and(|(slot, area)| {
            self.reaches(slot, self[slot].anchor(), Quarry { area, reach })
        })
    }

    fn area_of(&self, target: Target) -> Option<Area> {
        match target {
            Target::Unit(id) => self.unit(id).map(Area::of),
            Target::Cells { min, max } => Some(Area {
                min: bounded_cell(min),
                max: bounded_cell(max),
            }),
        }
    }

    fn quarry(&self, slot: Slot) -> Option<Quarry> {
        let (target, reach) = self[slot].order.chase()?;
        self.area_of(target).map(|area| Quarry { area, reach })
    }

    pub(super) fn target_slot(&self, slot: Slot) -> Option<Slot> {
        match self[slot].order.chase()? {
            (Target::Unit(id), _) => self.slot(id),
            _ => None,
        }
    }

    /// Whether the unit would have its quarry in reach from `anchor`.
    fn reaches(&self, slot: Slot, anchor: Cell, Quarry { area, reach }: Quarry) -> bool {
        let body = Area::square(anchor, self[slot].body.width);
        let (mine, theirs) = body.facing_cells(area);
        let (walls, from, to) = (self.walls(), mine.centre(), theirs.centre());
        let hides =
            |cell| walls.is_solid(cell) && !(walls.contains(cell) && area.nearest_to(cell) == cell);
        body.gap(area) <= reach
            && (walls.is_all_open(from, to, 0) || sweep(from, to, 0, hides).hit.is_none())
    }

    /// Whether the unit is a chaser that need go no further.
    #[inline]
    pub(super) fn has_caught_up(&self, slot: Slot) -> bool {
        let reached = |quarry| self.reaches(slot, self[slot].anchor(), quarry);
        self[slot].stage == Stage::Going && self.quarry(slot).is_some_and(reached)
    }

    /// The speed of the leader, for a follower who is close behind. It then neither stops nor starts.
    pub(super) fn leader_pace(&self, slot: Slot) -> Option<i32> {
        let Order::Follow { leader, gap } = self[slot].order else {
            return None;
        };
        let leader = self
            .unit(leader)
            .filter(|leader| leader.is_moving() && leader.body.speed > 0)?;
        let is_close = Area::of(&self[slot]).gap(Area::of(leader)) - FOLLOW_SLACK <= gap;
        is_close.then_some(leader.body.speed)
    }

    /// Looks at the target, and sets off or asks for a new route if it has moved.
    pub(super) fn watch(&mut self, slot: Slot) {
        let now = self.state.now;
        let Some(mut quarry) = self.quarry(slot) else {
            return self.set_order(slot, Order::Stand);
        };
        let unit = &self[slot];
        let (anchor, seen) = (unit.anchor(), quarry.area.middle());
        let moved = octile(seen, unit.aim);
        let mut pause = if unit.is_player() { 1 } else { WATCH_TICKS };
        let sets_off = if unit.stage == Stage::BackingOut || now < unit.rest_until {
            if now < unit.bides_until {
                pause = pause.max(unit.rest_until.saturating_sub(now));
            }
            false
        } else if unit.shut_out {
            // Region labels say at no cost whether a search could succeed yet.
            pause = DOZE_TICKS;
            moved > octile(anchor, seen) / 2 || self.floor_of(slot).connected(anchor, seen)
        } else if unit.is_under_way() {
            moved > octile(anchor, seen) / 4
        } else if now < unit.bides_until {
            // Deep in a throng, it moves up when there is room, and else seldom searches again.
            let distance = octile(anchor, seen);
            pause = (distance / STRAIGHT).clamp(WATCH_TICKS, 2 * DOZE_TICKS);
            moved > distance / 4 || self.close_gap(slot, seen)
        } else {
            if let Order::Follow { .. } = unit.order {
                quarry.reach += FOLLOW_SLACK;
            }
            !self.reaches(slot, anchor, quarry)
        };
        let unit = &mut self[slot];
        unit.look_at = now + pause;
        if sets_off {
            unit.bides_until = 0;
            unit.set_off(now);
            self.request_route(slot);
        } else if unit.is_settled() && matches!(unit.order, Order::Approach { .. }) {
            unit.gait.head(seen.centre() - unit.position());
        }
    }

    /// Where a chaser should walk to, unless it need not move.
    pub(super) fn aim_at_target(&mut self, slot: Slot, work: &mut u32) -> Option<Cell> {
        let quarry = self.quarry(slot)?;
        let from = self[slot].origin().cell();
        let post = (!self.reaches(slot, from, quarry)).then(|| self.post(slot, from, quarry, work));
        let shut_out = post.is_some_and(|post| !self.reaches(slot, post, quarry));
        let unit = &mut self[slot];
        (unit.aim, unit.shut_out, unit.trouble.nearest) = (quarry.area.middle(), shut_out, None);
        post.or(self[slot].hopping.then_some(from))
    }

    /// The reachable anchor that is nearest to the quarry, or another by its rim if a wall hides it
    /// from there.
    fn post(&self, slot: Slot, from: Cell, quarry: Quarry, work: &mut u32) -> Cell {
        let (floor, width) = (self.floor_of(slot), self[slot].body.width);
        let near_side = quarry.area.nearest_to(from);
        let best = floor.nearest_reachable(from, near_side - Cell::new(width / 2, width / 2), work);
        let size = quarry.area.max - quarry.area.min;
        let is_close =
            Area::square(best, width).gap(quarry.area) <= (width + size.x.max(size.y)) * CELL;
        if !is_close || self.reaches(slot, best, quarry) {
            return best;
        }
        let span = |min: i32, max: i32, near: i32| {
            (min - width).max(near - RIM_LIMIT)..=(max + 1).min(near + RIM_LIMIT)
        };
        let Area { min, max } = quarry.area;
        span(min.y, max.y, near_side.y)
            .flat_map(|y| span(min.x, max.x, near_side.x).map(move |x| Cell::new(x, y)))
            .inspect(|_| *work += 1)
            .filter(|&cell| floor.connected(from, cell) && self.reaches(slot, cell, quarry))
            .min_by_key(|&cell| octile(from, cell))
            .unwrap_or(best)
    }

    /// For a chaser near its target, with `other` in the way: whether it found a way to a free
    /// place within reach. For any other unit there is no answer.
    pub(super) fn close_in(&mut self, slot: Slot, other: Slot, work: &mut u32) -> Option<bool> {
        let quarry = self
            .quarry(slot)
            .filter(|_| self[slot].stage == Stage::Going)?;
        if self[slot].shut_out || self.target_slot(slot) == Some(other) {
            return Some(false);
        }
        let width = self[slot].body.width;
        let estimate = |anchor| {
            let (mine, theirs) = Area::square(anchor, width).facing_cells(quarry.area);
            octile(mine, theirs).saturating_sub((quarry.reach / CELL + 1) as u64 * STRAIGHT)
        };
        let distance = estimate(self[slot].anchor());
        if distance > LOOK_AHEAD as u64 * STRAIGHT {
            // Round one who is waiting for the same target there are only more of them.
            let is_futile = self.state.now < self[other].bides_until
                && self.is_fellow_chaser(slot, other)
                && !self.may_seek_way_round(slot);
            return is_futile.then_some(false);
        }
        let can_ask = self[other].yields_to(&self[slot]) && !self.is_fellow_chaser(slot, other);
        let longest = if can_ask {
            distance + POLITE_DETOUR * STRAIGHT
        } else {
            u64::MAX
        };
        let is_post = |anchor| self.reaches(slot, anchor, quarry);
        let (rim, size) = (
            quarry.reach / CELL + width,
            quarry.area.max - quarry.area.min,
        );
        let side = rim + quarry.reach / CELL + 2 + size.x.max(size.y);
        if side <= 8 {
            let is_open = |cell| !self.is_taken(slot, cell);
            let posts = square(quarry.area.min - Cell::new(rim, rim), side)
                .filter(|&it| is_open(it) && is_post(it));
            if is_pocket(posts, self[slot].origin().cell(), is_open, work) {
                return Some(false);
            }
        }
        let found = self.search_locally(slot, longest, estimate, is_post, work);
        Some(found.is_some_and(|cells| {
            self.take_detour(slot, &cells, 0, work);
            let unit = &mut self[slot];
            unit.home = unit.route.first().copied().unwrap_or(unit.at);
            true
        }))
    }

    /// Whether `other` has as much right to its place by the unit's target as the unit has.
    pub(super) fn is_fellow_chaser(&self, slot: Slot, other: Slot) -> bool {
        let (unit, other) = (&self[slot], &self[other]);
        match (unit.order.chase(), other.order.chase()) {
            (Some((mine, reach)), Some((theirs, their_reach))) => {
                mine == theirs && (their_reach <= reach || unit.shut_out) && !unit.is_player()
            }
            _ => false,
        }
    }

    /// Steps into a gap that is nearer to a cell, with no search. Says whether there is more room
    /// than that, so that the unit should set off.
    fn close_gap(&mut self, slot: Slot, goal: Cell) -> bool {
        let (from, width) = (self[slot].anchor(), self[slot].body.width);
        let ahead = Facing::along(goal.centre() - from.centre()).unwrap_or_default();
        let is_gap = |step: &Cell| {
            let to = from + *step;
            !self.floor_of(slot).is_solid(to)
                && self.stander(slot, to).is_none()
                && self.obstacle(slot, to).is_none()
                && to.centre().distance(goal.centre()) < from.centre().distance(goal.centre())
        };
        let steps = [0, 1, -1].map(|turn| ahead.turned(turn).step());
        let Some(step) = steps.into_iter().find(is_gap) else {
            return false;
        };
        let is_open = [2, 3].iter().all(|it| self.is_vacant(1, from + step * *it));
        if width == 1 && !is_open && self[slot].is_settled() && self[slot].body.speed > 0 {
            self.hop(slot, from + step);
        }
        width > 1 || is_open
    }

    /// Whether a chaser in a battle, with nothing but others between it and a far target, had better
    /// wait for a gap than queue. Thousands who queue would each think again every few ticks.
    pub(super) fn is_stuck_in_a_throng(&self, slot: Slot, blocker: Slot) -> bool {
        let (unit, other) = (&self[slot], &self[blocker]);
        let is_far = |it: Quarry| Area::of(unit).gap(it.area) - it.reach > FRONT_RANKS * CELL;
        self.units().len() > BATTLE
            && matches!(unit.order, Order::Approach { .. })
            && matches!(other.order, Order::Approach { .. } | Order::Hold)
            && other.is_still()
            && !self.may_seek_way_round(slot)
            && self.quarry(slot).is_some_and(is_far)
            && (unit.route.len() == 1 || self.is_clear(slot, unit.at, unit.home))
    }

    /// How many turns chasers take at what is too costly for all of a battle to do at once.
    fn turns(&self) -> Tick {
        1 + self.units().len() as Tick / UNITS_A_TURN
    }

    /// Whether a chaser that is held up may search the whole map. In a battle they take turns.
    pub(super) fn may_seek_way_round(&self, slot: Slot) -> bool {
        let (unit, turns) = (&self[slot], self.turns());
        unit.sought.is_some()
            || unit.is_player()
            || (self.state.now / DOZE_TICKS + Tick::from(unit.id.0)).is_multiple_of(turns)
    }

    /// Makes a chaser that cannot get nearer stand for a while before it tries again. The further
    /// it is from its target, the less likely that a way has opened.
    pub(super) fn bide(&mut self, slot: Slot) {
        let gap = |it: Quarry| (Area::of(&self[slot]).gap(it.area) - it.reach) / CELL;
        let depth = (self.quarry(slot).map_or(0, gap) - FRONT_RANKS).max(0) as Tick;
        self.settle(slot, Stage::Arrived);
        let (now, turns, unit) = (self.state.now, self.turns(), &mut self[slot]);
        let wait = (depth * (BIDE_TICKS_A_CELL + turns)).min(MOST_BIDE_TICKS + turns * DOZE_TICKS);
        // Those who stopped together do not all try again together.
        let wait = wait + wait * Tick::from(unit.id.0 % 16) / 32;
        unit.rest_until = now + DOZE_TICKS;
        unit.bides_until = if unit.is_player() { 0 } else { now + wait };
    }
}
