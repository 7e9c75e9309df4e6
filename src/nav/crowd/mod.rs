//! Units that walk, steer and jostle on one map.
//!
//! | File | Job |
//! | --- | --- |
//! | `order`, `unit`, `gait` | what a unit is and does |
//! | `claims` | who holds which cell, and the one function that moves a unit |
//! | `plan`, `leg`, `walk` | from an order to straight lines, and along them |
//! | `jam`, `detour`, `aside`, `dead_end` | getting past others |
//! | `doors`, `bookings` | sharing doors |
//! | `gather`, `trade`, `ranks` | many round one point, or in one block |
//! | `knot`, `lead`, `puzzle` | jams that nothing else ends |
//! | `chase`, `free` | targets; steering and shoves |
//! | `budget`, `far` | whose search runs on which tick, and those that take many |
//! | `place`, `query`, `save` | the rest of the public methods |

mod aside;
mod bookings;
mod budget;
mod chase;
mod claims;
mod dead_end;
mod detour;
mod doors;
mod far;
mod free;
mod gait;
mod gather;
mod jam;
mod knot;
mod lead;
mod leg;
mod order;
mod place;
mod plan;
mod puzzle;
mod query;
mod ranks;
mod save;
mod trade;
mod tuning;
mod unit;
mod walk;

use std::ops::{Index, IndexMut};

use rustc_hash::FxHashMap;

pub use order::{Body, Manner, Order, Target, UnitId};
pub use query::{Hit, Shot};
pub use save::CrowdState;
pub use unit::Unit;

use super::{Occupancy, Router};
use crate::space::{Facing, GroundPoint};
use claims::Holders;
use tuning::{MAX_SHOVE, Tick};
use unit::{Shove, Stage, Trouble};

/// A unit's place in the list of units. It changes when another is removed, so it is never kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Slot(u32);

impl Index<Slot> for Crowd {
    type Output = Unit;
    #[inline]
    fn index(&self, slot: Slot) -> &Unit {
        &self.state.units[slot.0 as usize]
    }
}

impl IndexMut<Slot> for Crowd {
    #[inline]
    fn index_mut(&mut self, slot: Slot) -> &mut Unit {
        &mut self.state.units[slot.0 as usize]
    }
}

/// The units on one map, and its walls.
///
/// No two units ever hold one cell, swap cells or cross each other, and none enters a wall or cuts
/// its corner. The same calls give the same state on any machine. A method that is given the id of
/// a removed unit does nothing.
#[derive(Clone, Debug)]
pub struct Crowd {
    state: CrowdState,
    router: Router,
    tables: far::Tables,
    holders: Holders,
    /// Only looked up, never iterated, so its order cannot matter.
    slots: FxHashMap<UnitId, Slot>,
}

impl Crowd {
    /// A map with nobody on it.
    pub fn new(walls: Occupancy) -> Self {
        Self {
            state: CrowdState::default(),
            holders: Holders::new(&walls),
            router: Router::new(walls),
            tables: Default::default(),
            slots: FxHashMap::default(),
        }
    }

    #[inline]
    fn slot(&self, id: UnitId) -> Option<Slot> {
        self.slots.get(&id).copied()
    }

    fn every_slot(&self) -> impl Iterator<Item = Slot> + use<> {
        (0..self.state.units.len() as u32).map(Slot)
    }

    /// Replaces a unit's order. Repeating the one that it has changes nothing and costs nothing.
    pub fn order(&mut self, id: UnitId, order: Order) {
        let order = match order {
            Order::Steer(direction) if direction == GroundPoint::default() => Order::Stand,
            order => order,
        };
        if let Some(slot) = self.slot(id).filter(|&slot| self[slot].order != order) {
            self.set_order(slot, order);
        }
    }

    fn set_order(&mut self, slot: Slot, order: Order) {
        let now = self.state.now;
        let unit = &mut self[slot];

        // What it has learnt about who blocks the way holds while a pointer drags its goal about.
        if !unit.is_under_way() {
            unit.trouble = Trouble::default();
        }
        (unit.order, unit.trouble.nearest) = (order, None);
        (unit.trouble.failed_knots, unit.trouble.vain_knots) = (0, 0);
        (unit.rest_until, unit.bides_until) = (0, 0);
        (unit.look_at, unit.shut_out) = (0, false);
        (unit.placed, unit.place_in_ranks) = (false, None);
        (unit.may_open_at, unit.openings) = (0, 0);
        if matches!(order, Order::Stand | Order::Hold | Order::Steer(_)) {
            unit.aim = unit.anchor();
            self.settle(slot, Stage::Arrived);
        }
        if !matches!(order, Order::Stand | Order::Hold) {
            self[slot].set_off(now);
        }
        if self[slot].follows_a_route() {
            self.request_route(slot);
        }
    }

    /// Carries a unit by `offset` over `ticks`, as a knock-back or a dash. It stops at the first wall
    /// or unit, does not turn, and then goes on with its order. At most 256 cells count.
    pub fn shove(&mut self, id: UnitId, offset: GroundPoint, ticks: u32) {
        let Some(slot) = self.slot(id) else { return };
        let offset = order::bounded(offset);
        let offset = offset.with_length(offset.length().min(MAX_SHOVE));
        let ticks = u16::try_from(ticks).unwrap_or(u16::MAX);
        self.halt(slot);
        self[slot].shove = Some(Shove { offset, ticks });
    }

    /// Changes a unit's [speed](Body::speed). At 0 it stays put, and keeps its order.
    pub fn set_speed(&mut self, id: UnitId, speed: i32) {
        let Some(slot) = self.slot(id) else { return };
        self[slot].body = Body {
            speed,
            ..self[slot].body
        }
        .within_limits();
        if speed <= 0 {
            self.halt(slot);
        }
    }

    /// Turns a unit at once. It turns again when it next sets off or changes course.
    pub fn face(&mut self, id: UnitId, facing: Facing) {
        if let Some(slot) = self.slot(id) {
            self[slot].gait.face(facing);
            // A walker takes up its line again, and with it its own facing.
            if self[slot].claim.is_none() {
                self[slot].leg = None;
            }
        }
    }

    /// Moves everyone by one tick.
    pub fn tick(&mut self) {
        self.state.now += 1;
        self.state.bookings.forget_past(self.state.now);
        self.close_ranks();
        self.work_knots();
        self.serve_queues();
        let (mut next, now) = (0, self.state.now);
        while let Some(index) = self.state.units.next_awake(next) {
            if !self.state.units.naps_on(index) {
                match self.state.units[index].idle_until() {
                    Tick::MAX => self.state.units.lull(index),
                    due if due > now => self.state.units.nap(index, due - now - 1),
                    _ => self.update(Slot(index as u32)),
                }
            }
            next = index + 1;
        }
    }

    /// The units that have changed since the tick before last, and perhaps others.
    pub fn stirring(&self) -> impl Iterator<Item = &Unit> {
        self.state.units.awake()
    }

    #[inline]
    fn update(&mut self, slot: Slot) {
        let (now, unit) = (self.state.now, &self[slot]);
        let before = unit.at;
        match (unit.shove, unit.order) {
            (Some(shove), _) => self.carry(slot, shove),
            (None, Order::Steer(direction)) => self.steer(slot, direction),
            (None, order) => {
                if order.chase().is_some() && now >= unit.look_at {
                    self.watch(slot);
                }
                if self[slot].is_player() {
                    self.serve_player(slot);
                }
                if !self[slot].is_settled() && self[slot].body.speed > 0 {
                    self.walk(slot);
                }
            }
        }
        let unit = &mut self[slot];
        unit.gait
            .update(now, unit.at != before, unit.is_under_way());
    }
}
