//! Searches wait their turn, so that a tick's work is bounded. It is counted in steps, never in
//! time, so every machine serves the same units on the same tick.
//!
//! A queue's budget suits the number of units, so that a burst of searches is spread over several
//! ticks and none stands out. It grows for as long as the queue is behind: quickly if those who wait
//! were sent somewhere, as a whole army may be, and a little if they are only jostling in a fight.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::order::{Order, UnitId};
use super::tuning::{BUDGET, BUDGET_FOR_A_HUNDRED, MOST_BUDGET, PLAYER_BUDGET, QUICK_LIMIT};
use super::{Crowd, CrowdState, Slot};

/// What any request costs, however little it searches.
const FEE: u32 = 4;

/// Units that wait for one kind of search, first come first served.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Queue {
    pub waiting: VecDeque<UnitId>,
    /// Steps that it has taken past its budget, which are paid for out of the ticks that follow.
    debt: i64,
    /// Steps that it has been granted on top of its usual budget, for being behind.
    #[serde(default)]
    extra: u32,
}

impl Queue {
    /// The steps that it may take on this tick.
    fn allowance(&self, budget: u32) -> u32 {
        (i64::from(budget + self.extra) - self.debt).max(0) as u32
    }

    /// Ends a tick in which it took `work` steps. `next` is the order of the first who is left waiting.
    fn charge(&mut self, budget: u32, work: u32, next: Option<Order>) {
        let granted = budget + self.extra;
        self.debt = (self.debt + i64::from(work) - i64::from(granted)).max(0);
        let extra = match next {
            Some(Order::Walk(_)) => self.extra + granted / 8,
            Some(_) if self.extra < budget / 2 => self.extra + granted / 128,
            _ => self.extra * 7 / 8,
        };
        self.extra = extra.min(MOST_BUDGET.saturating_sub(budget));
    }

    /// Brings its numbers within range. A sound queue is unchanged.
    pub fn repair(&mut self) {
        self.debt = self.debt.clamp(0, u32::MAX.into());
        self.extra = self.extra.min(MOST_BUDGET);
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

    /// The steps that each queue has for a tick, unless it is behind.
    fn budget(&self) -> u32 {
        BUDGET + self.state.units.len() as u32 / 100 * BUDGET_FOR_A_HUNDRED
    }

    /// The steps after which a unit's search for a route is put off to the next ticks.
    pub(super) fn quick_limit(&self, slot: Slot) -> u32 {
        match self[slot].is_player() {
            true => QUICK_LIMIT,
            false => (self.budget() + self.state.routes.extra).min(QUICK_LIMIT),
        }
    }

    /// Serves the queues as far as this tick's budgets go.
    pub(super) fn serve_queues(&mut self) {
        self.serve(|state| &mut state.routes, Self::serve_route);
        self.serve(|state| &mut state.jams, Self::serve_way);
        for (line, budget) in [self.budget(), PLAYER_BUDGET].into_iter().enumerate() {
            let work = self.search_far(line, self.state.far[line].queue.allowance(budget));
            let next = self.order_of(self.state.far[line].first());
            self.state.far[line].queue.charge(budget, work, next);
        }
    }

    fn serve(
        &mut self,
        queue: impl Fn(&mut CrowdState) -> &mut Queue,
        serve: impl Fn(&mut Self, Slot) -> u32,
    ) {
        let budget = self.budget();
        let (allowance, mut work) = (queue(&mut self.state).allowance(budget), 0);
        while work < allowance
            && let Some(id) = queue(&mut self.state).waiting.pop_front()
        {
            work += FEE + self.slot(id).map_or(0, |slot| serve(self, slot));
        }
        let next = queue(&mut self.state).waiting.front().copied();
        let next = self.order_of(next);
        queue(&mut self.state).charge(budget, work, next);
    }

    fn order_of(&self, id: Option<UnitId>) -> Option<Order> {
        id.map(|id| self.unit(id).map_or(Order::Stand, |unit| unit.order))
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
