//! Saving a crowd, and taking up a saved one.

use std::mem::take;

use serde::{Deserialize, Serialize};

use super::bookings::Bookings;
use super::budget::Queue;
use super::claims::Obstacle;
use super::far::Line;
use super::knot::Knot;
use super::leg::Leg;
use super::order::{UnitId, bounded, bounded_cell};
use super::plan::clear_of_walls;
use super::ranks::OpenRanks;
use super::tuning::{MAX_SHOVE, Tick};
use super::unit::Unit;
use super::{Crowd, Slot};
use crate::nav::{Occupancy, Roster};
use crate::space::Cell;

/// All of a crowd but its walls. What else a [`Crowd`] holds is worked out from these two, and
/// affects neither results nor budgets.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct CrowdState {
    pub(super) now: Tick,
    pub(super) next_id: u32,
    pub(super) units: Roster<Unit>,
    pub(super) routes: Queue,
    pub(super) jams: Queue,
    /// The long searches of the rest, and of players.
    #[serde(default)]
    pub(super) far: [Line; 2],
    /// The last unit that was routed to a point.
    #[serde(default)]
    pub(super) last_sent: Option<UnitId>,
    #[serde(default)]
    pub(super) bookings: Bookings,
    #[serde(default)]
    pub(super) open_ranks: Vec<OpenRanks>,
    #[serde(default)]
    pub(super) knots: Vec<Knot>,
}

impl Crowd {
    /// The state to save or to hash.
    pub fn state(&self) -> &CrowdState {
        &self.state
    }

    /// Takes up a saved state. On the same walls, it goes on exactly as if it had never stopped.
    ///
    /// If the map has changed or the state is damaged, a unit that does not fit where it was moves
    /// to the nearest free cell, and one for which there is no room at all is left out.
    pub fn restore(walls: Occupancy, mut state: CrowdState) -> Self {
        let units = take(&mut *state.units);
        state.now = state.now.min(Tick::MAX / 2);
        let [rest, players] = &mut state.far;
        for queue in [
            &mut state.routes,
            &mut state.jams,
            &mut rest.queue,
            &mut players.queue,
        ] {
            queue.repair();
        }
        let mut crowd = Self {
            state,
            ..Self::new(walls)
        };

        // Those who fit go first, so that no displaced unit takes the place of another.
        let (mut claims, mut displaced) = (Vec::new(), Vec::new());
        for mut unit in units {
            unit.repair();
            crowd.state.next_id = crowd.state.next_id.max(unit.id.0.saturating_add(1));
            let claim = unit.claim.take();
            if !crowd.is_vacant(unit.body.width, unit.anchor()) {
                displaced.push(unit);
            } else if crowd.slot(unit.id).is_none() {
                claims.push((crowd.insert(unit), claim));
            }
        }
        for (slot, claim) in claims {
            crowd.take_up_step(slot, claim);
        }
        for unit in displaced {
            if let Some(at) = crowd.free_place(unit.body.width, unit.at)
                && crowd.slot(unit.id).is_none()
            {
                let slot = crowd.insert(Unit {
                    at,
                    shove: None,
                    ..unit
                });
                crowd.halt(slot);
                crowd.resume(slot);
            }
        }
        crowd.take_up_searches();
        crowd.take_up_knots();
        crowd.take_up_ranks();
        crowd
    }

    /// Gives a unit back its claim, or stops it if the walls no longer allow its step.
    fn take_up_step(&mut self, slot: Slot, claim: Option<Cell>) {
        let (at, anchor) = (self[slot].at, self[slot].anchor());
        let is_sound = |claim: Cell| {
            is_neighbour(anchor, claim)
                && self.obstacle(slot, claim) != Some(Obstacle::Wall)
                && self.claimant(slot, claim).is_none()
        };
        let clear = clear_of_walls(self.floor_of(slot), at);
        let is_open = |leg: Leg| self.is_clear(slot, leg.from, leg.to);
        if clear == at && claim.is_none_or(is_sound) && self[slot].leg.is_none_or(is_open) {
            self.set_claim(slot, claim);
        } else {
            self.halt(slot);
            self[slot].at = clear;
        }
    }
}

fn is_neighbour(a: Cell, b: Cell) -> bool {
    a.x.abs_diff(b.x).max(a.y.abs_diff(b.y)) == 1
}

impl Unit {
    /// Brings every number within the range that the arithmetic expects. A sound unit is unchanged.
    fn repair(&mut self) {
        self.body = self.body.within_limits();
        for point in [&mut self.at, &mut self.home]
            .into_iter()
            .chain(&mut self.route)
            .chain(&mut self.place_in_ranks)
        {
            *point = bounded(*point);
        }
        self.aim = bounded_cell(self.aim);
        self.pace = self.pace.filter(|&pace| pace > 0);
        self.wait = self
            .wait
            .filter(|wait| is_neighbour(self.at.cell(), wait.cell));
        self.shove = (self.shove).filter(|shove| bounded(shove.offset).length() <= 2 * MAX_SHOVE);
        self.leg = self.leg.filter(|leg| {
            let sound = Leg::new(bounded(leg.from), bounded(leg.to));
            (0..sound.length).contains(&leg.done)
                && *leg
                    == Leg {
                        done: leg.done,
                        ..sound
                    }
                && leg.point(leg.done) == self.at
        });
    }
}
