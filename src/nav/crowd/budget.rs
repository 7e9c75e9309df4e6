//! Searches wait their turn, so that a tick's work is bounded. It is counted in steps, never in
//! time, so every machine serves the same units on the same tick.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::order::UnitId;
use super::tuning::{JAM_BUDGET, ROUTE_BUDGET};
use super::{Crowd, Slot};

/// What any request costs, however little it searches.
const FEE: u32 = 4;

/// Units that wait for one kind of search, first come first served.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Queue {
    pub waiting: VecDeque<UnitId>,
    /// A search cannot pause, so one that overruns is paid for out of the ticks that follow.
    pub debt: i64,
}

impl Queue {
    fn next(&mut self, budget: i64) -> Option<UnitId> {
        (self.debt < budget).then(|| self.waiting.pop_front())?
    }

    fn charge(&mut self, work: u32) {
        self.debt += i64::from(work + FEE);
    }
}

impl Crowd {
    /// Asks for a new route. The unit walks its old one meanwhile.
    pub(super) fn request_route(&mut self, slot: Slot) {
        if !std::mem::replace(&mut self[slot].wants_route, true) && !self[slot].is_player() {
            self.state.routes.waiting.push_back(self[slot].id);
        }
    }

    /// Asks for a way past a unit, or back to the route. These have a queue of their own, so that
    /// a flood of long orders does not freeze every doorway.
    pub(super) fn request_way(&mut self, slot: Slot) {
        if !std::mem::replace(&mut self[slot].wants_way, true) && !self[slot].is_player() {
            self.state.jams.waiting.push_back(self[slot].id);
        }
    }

    /// Serves the queues as far as this tick's budgets go.
    pub(super) fn serve_queues(&mut self) {
        while let Some(id) = self.state.routes.next(ROUTE_BUDGET) {
            let work = self.slot(id).map_or(0, |slot| self.serve_route(slot));
            self.state.routes.charge(work);
        }
        while let Some(id) = self.state.jams.next(JAM_BUDGET) {
            let work = self.slot(id).map_or(0, |slot| self.serve_way(slot));
            self.state.jams.charge(work);
        }
        self.state.routes.debt = (self.state.routes.debt - ROUTE_BUDGET).max(0);
        self.state.jams.debt = (self.state.jams.debt - JAM_BUDGET).max(0);
    }

    /// Serves a player's unit at once. Returns whether it has somewhere new to walk.
    pub(super) fn serve_player(&mut self, slot: Slot) -> bool {
        let asked = self[slot].wants_route || self[slot].wants_way;
        self.serve_route(slot);
        self.serve_way(slot);
        asked && self[slot].is_under_way() && self[slot].leg.is_none()
    }

    fn serve_route(&mut self, slot: Slot) -> u32 {
        let mut work = 0;
        if std::mem::take(&mut self[slot].wants_route) && self[slot].follows_a_route() {
            self.plan(slot, &mut work);
        }
        work
    }

    fn serve_way(&mut self, slot: Slot) -> u32 {
        let mut work = 0;
        if std::mem::take(&mut self[slot].wants_way) && self[slot].follows_a_route() {
            match self[slot].wait {
                Some(wait) if self[slot].claim.is_none() => self.resolve_jam(slot, wait, &mut work),
                None if self[slot].leg.is_none() => self.rejoin(slot, &mut work),
                _ => {}
            }
        }
        work
    }
}
