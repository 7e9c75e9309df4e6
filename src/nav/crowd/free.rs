//! Movement without a route: steering, knock-back and dashes.

use super::leg::{Leg, along};
use super::order::{Order, bounded};
use super::tuning::{CELL, HALF_BOX, MAX_STRIDE};
use super::unit::Shove;
use super::{Crowd, Slot, UnitId};
use crate::nav::sweep::{Sweep, first_under, sweep};
use crate::space::{Cell, Facing, GroundPoint};

/// How far ahead a wall keeps a unit gliding: just over one stair of a 45° wall.
const STAIR: i32 = CELL * 5 / 4;
/// How far the way must be clear for a glide to start.
const GLIDE: i32 = CELL * 3 / 2;

impl Crowd {
    /// Sweeps the unit's box by `offset`, against walls and the cells that others hold.
    fn feel(&self, slot: Slot, offset: GroundPoint) -> Sweep {
        let (at, floor) = (self[slot].at, self.floor_of(slot));
        // Walkers come closer than a box apart, and that must not pin a unit down.
        let touches_already = |cell| first_under(at, HALF_BOX, |under| under == cell).is_some();
        let is_held = |cell| {
            self.stander(slot, cell)
                .or(self.claimant(slot, cell))
                .is_some()
        };
        sweep(at, at + offset, HALF_BOX, |cell| {
            floor.is_solid(cell) || is_held(cell) && !touches_already(cell)
        })
    }

    fn is_free(&self, slot: Slot, offset: GroundPoint) -> bool {
        self.feel(slot, offset).hit.is_none()
    }

    /// Moves as far along `offset` as the box can go. Returns whether that is any distance.
    fn slide(&mut self, slot: Slot, offset: GroundPoint) -> bool {
        let end = self.feel(slot, offset).end;
        end != self[slot].at && self.move_to(slot, end)
    }

    /// One tick of [`Order::Steer`].
    pub(super) fn steer(&mut self, slot: Slot, direction: GroundPoint) {
        // Scaled up first, so that (1, 1) is as good a direction as any.
        let direction = bounded(direction);
        let scale = CELL / direction.x.abs().max(direction.y.abs()).max(1);
        let step = (direction * scale.max(1)).with_length(self.stride(slot, self[slot].body.speed));
        let Some(facing) = Facing::along(step) else {
            return;
        };
        self[slot].gait.head(step);
        let is_straight = facing.step().x == 0 || facing.step().y == 0;
        let glide = std::mem::take(&mut self[slot].glide);
        let keeps_gliding = glide != 0 && !self.is_free(slot, step.with_length(STAIR));
        let is_free = self.is_free(slot, step);
        let (across, down) = (GroundPoint::new(step.x, 0), GroundPoint::new(0, step.y));
        let [main, other] = if step.x.abs() >= step.y.abs() {
            [across, down]
        } else {
            [down, across]
        };

        let moved = is_straight && (keeps_gliding || !is_free) && self.glide(slot, facing, glide)
            || is_free && self.slide(slot, step)
            || self.slide(slot, main)
            || is_straight && self.change_lane(slot, facing)
            || self.slide(slot, other);
        if !moved {
            let step = Cell::new(main.x.signum(), main.y.signum());
            self.take_from_friends(slot, self[slot].anchor() + step, &mut 0);
        }
    }

    /// Moves an eighth of a turn off `facing`, if the way is clear for some distance. A 45° wall is
    /// a staircase of cells, and this passes smoothly along the tips of its stairs.
    fn glide(&mut self, slot: Slot, facing: Facing, last: i8) -> bool {
        let turns = if last < 0 { [-1, 1] } else { [1, -1] };
        turns.into_iter().any(|turn: i8| {
            let step = facing.turned(turn.into()).step();
            let moved = self.is_free(slot, along(step, GLIDE))
                && self.slide(slot, along(step, self.stride(slot, self[slot].body.speed)));
            self[slot].glide = if moved { turn } else { 0 };
            moved
        })
    }

    /// Moves sideways towards the nearest row or column in which the way ahead is open. This takes
    /// a unit round a corner that it just catches, and into a door that it just misses.
    fn change_lane(&mut self, slot: Slot, facing: Facing) -> bool {
        let (at, anchor) = (self[slot].at, self[slot].anchor());
        let (ahead, right) = (facing.step(), facing.turned(2).step());
        let is_open =
            |cell| !self.floor_of(slot).is_solid(cell) && self.stander(slot, cell).is_none();
        let distance_to = |lane: Cell| {
            let offset = lane.centre() - at;
            offset.x * right.x + offset.y * right.y
        };
        let lanes = [anchor, anchor + right, anchor - right].into_iter();
        let open = lanes.filter(|&lane| is_open(lane) && is_open(lane + ahead));
        let Some(distance) = open.map(distance_to).min_by_key(|distance| distance.abs()) else {
            return false;
        };
        let speed = self.stride(slot, self[slot].body.speed);
        self[slot].glide = distance.signum() as i8;
        self.slide(
            slot,
            GroundPoint::new(right.x, right.y) * distance.clamp(-speed, speed),
        )
    }

    /// How much of its shove a unit has left when it meets a wall, if no other unit is in the way now.
    pub fn impact(&self, id: UnitId) -> i32 {
        let shoved = self
            .slot(id)
            .and_then(|slot| Some((slot, self[slot].shove?)));
        shoved.map_or(0, |(slot, Shove { offset, .. })| {
            let Sweep { end, hit } = self.feel(slot, offset);
            let is_wall = hit.is_some_and(|cell| self.floor_of(slot).is_solid(cell));
            i32::from(is_wall) * end.distance(self[slot].at + offset)
        })
    }

    /// One tick of a shove. It ends early against the first wall or unit.
    pub(super) fn carry(&mut self, slot: Slot, Shove { offset, ticks }: Shove) {
        let share = i32::from(ticks.max(1));
        let step = GroundPoint::new(offset.x / share, offset.y / share);
        let Sweep { end, hit } = self.feel(slot, step);
        let leg = Leg::new(self[slot].at, end);
        let strides = (MAX_STRIDE..leg.length)
            .step_by(MAX_STRIDE as usize)
            .chain([leg.length]);
        let went_through = strides
            .into_iter()
            .all(|done| self.move_to(slot, leg.point(done)));
        if went_through && hit.is_none() && ticks > 1 {
            let (offset, ticks) = (offset - step, ticks - 1);
            self[slot].shove = Some(Shove { offset, ticks });
        } else {
            self[slot].shove = None;
            self.resume(slot);
        }
    }

    /// Carries on with the order from wherever the unit has been put.
    pub(super) fn resume(&mut self, slot: Slot) {
        let unit = &mut self[slot];
        unit.route.clear();
        (unit.look_at, unit.trouble.nearest) = (0, None);
        if matches!(unit.order, Order::Stand | Order::Hold) {
            self.set_order(slot, self[slot].order);
        } else if unit.follows_a_route() {
            self.request_route(slot);
        }
    }
}
