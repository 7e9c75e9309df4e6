//! What a blocked unit does: queue, go round, ask the blocker aside, or give up.

use super::claims::{Obstacle, flanks};
use super::tuning::{
    COURTESY_TICKS, GIVE_UP_TICKS, GIVE_UP_TICKS_EACH, LOAN_TICKS, QUEUE_LIMIT, QUEUE_TICKS,
    RETHINK_TICKS, RETRY_TICKS, STALL_TICKS, STANDOFF_TICKS, Tick,
};
use super::unit::{Stage, Wait};
use super::{Crowd, Slot};
use crate::space::Cell;

/// What is found by asking, from one waiting unit to the next, whom each is waiting for.
enum Head {
    /// Someone who is on the move, so the queue will move too.
    Moving,
    /// Someone who is not about to move.
    Resting(Slot),
    /// A circle of units that wait for each other. This is the first of them.
    Deadlock(Slot),
}

/// Whether it is time for the costlier searches, which are not worth repeating on every rethink.
fn is_retry(waited: Tick) -> bool {
    waited % RETRY_TICKS < RETHINK_TICKS
}

impl Crowd {
    pub(super) fn resolve_jam(&mut self, slot: Slot, wait: Wait, work: &mut u32) {
        let Some(Obstacle::Unit(blocker)) = self.obstacle(slot, wait.cell) else {
            return;
        };
        // This is how even a jam that cannot be solved comes to an end.
        let patience = GIVE_UP_TICKS + GIVE_UP_TICKS_EACH * self.state.units.len() as Tick;
        let stuck = self.note_hindrance(slot);
        if self.is_packed_in(slot, blocker, stuck) {
            return self.settle(slot, Stage::Arrived);
        }
        let waited = self.state.now.saturating_sub(wait.since);
        if self[blocker].stage == Stage::Led && !self[slot].is_player() {
            // It will move on, or take the unit into its knot.
            self[slot].trouble.gained_at = self.state.now;
            if is_retry(waited) {
                self.go_round_fixtures(slot, work);
            }
            return;
        }
        let (unit, other) = (&self[slot], &self[blocker]);
        let is_last_chance = stuck > patience / 2;
        let is_at_the_front = !unit.heads_with(other) && !unit.gathers_with(other);
        if (is_at_the_front || is_last_chance)
            && other.yields_to(unit)
            && self.tie_knot(slot, is_last_chance, work)
        {
            return;
        }
        if stuck > patience {
            return self.settle(slot, Stage::Thwarted);
        }
        if self[blocker].wait.is_some() && self.book_door(slot, work) {
            return;
        }
        if self.is_fixture(slot, blocker) {
            return self.get_past_fixture(slot, wait.cell, blocker, waited, work);
        }
        let opposes = !self[slot].heads_with(&self[blocker])
            && self[blocker].gives_way_to(&self[slot], self.state.now);
        if opposes {
            if self[blocker].claim.is_none() || waited >= COURTESY_TICKS {
                self.insist(slot, wait.cell, work);
            }
            return;
        }
        // Queueing behind those who are bound for the same place loses nothing.
        let is_overdue =
            waited >= QUEUE_TICKS && is_retry(waited) && !self[slot].gathers_with(&self[blocker]);
        let insists = match self.head_of_queue(slot, blocker, work) {
            Head::Deadlock(first) if first == slot => true,
            Head::Deadlock(first) => {
                self.lend_rank(slot, first, LOAN_TICKS);
                is_overdue
            }
            Head::Resting(head) if !self[head].yields_to(&self[slot]) => {
                if waited >= STALL_TICKS && self[slot].order.chase().is_none() {
                    self.try_the_long_way(slot, work);
                }
                false
            }
            _ if self[blocker].claim.is_some() => waited >= STALL_TICKS,
            _ => is_overdue,
        };
        if insists {
            self.insist(slot, wait.cell, work);
        }
    }

    fn get_past_fixture(
        &mut self,
        slot: Slot,
        cell: Cell,
        blocker: Slot,
        waited: Tick,
        work: &mut u32,
    ) {
        let chases = self[slot].order.chase().is_some();
        if chases && self[slot].shut_out && self.is_fellow_chaser(slot, blocker) {
            return self.bide(slot);
        }
        let may_gather = !chases && (is_retry(waited) || self[slot].gathers_with(&self[blocker]));
        if may_gather && self.join_gathering(slot, blocker, work)
            || is_retry(waited) && self.go_round_fixtures(slot, work)
        {
            return;
        }
        if chases && self.is_fellow_chaser(slot, blocker) {
            return self.bide(slot);
        }
        let yields = self[blocker].yields_to(&self[slot]);
        if yields
            && is_retry(waited)
            && !self[slot].gathers_with(&self[blocker])
            && self.open_ranks(slot, work)
        {
            return;
        }
        let is_stuck_too = yields && self[blocker].stage == Stage::Thwarted;
        // Someone who will not yield may still move on in a moment.
        if is_stuck_too || !yields && waited >= STALL_TICKS {
            if (!chases || self.may_seek_way_round(slot)) && self.try_the_long_way(slot, work) {
                return;
            }
            if chases {
                return self.bide(slot);
            }
            if self[slot].trouble.has_way_round == Some(false)
                && (is_stuck_too || waited >= STANDOFF_TICKS)
            {
                let home = self[slot].home;
                if !(self[slot].placed && self.gather(slot, true, work)) || self[slot].home == home
                {
                    self.settle(slot, Stage::Thwarted);
                }
                return;
            }
        }
        if !self.insist(slot, cell, work) && self[slot].is_player() && waited >= STANDOFF_TICKS {
            self.settle(slot, Stage::Thwarted);
        }
    }

    /// Takes `cell`, or a flank on the way to it, from friends who must give way.
    fn insist(&mut self, slot: Slot, cell: Cell, work: &mut u32) -> bool {
        let from = self[slot].anchor();
        match flanks(from, cell) {
            None => self.take_from_friends(slot, cell, work),
            Some(mut flanks) => {
                if self.obstacle(slot, flanks[1]).is_none() {
                    flanks.reverse();
                }
                flanks
                    .into_iter()
                    .any(|flank| self.take_from_friends(slot, flank, work))
            }
        }
    }

    fn head_of_queue(&self, slot: Slot, blocker: Slot, work: &mut u32) -> Head {
        let mut queue = vec![slot];
        let mut next = Some(blocker);
        while let Some(other) = next.filter(|_| queue.len() < QUEUE_LIMIT) {
            if queue.contains(&other) {
                return Head::Deadlock(other);
            }
            if self[other].is_resting(self.state.now) {
                return Head::Resting(other);
            }
            queue.push(other);
            next = self[other].wait.and_then(|wait| self.slot(wait.blocker));
        }
        *work += queue.len() as u32 / 4;
        Head::Moving
    }

    /// Lets a friend act with the unit's rank, if that is the higher. So the front of a queue is
    /// as strong as anyone in it, and the oldest order in a jam always gets through.
    pub(super) fn lend_rank(&mut self, slot: Slot, friend: Slot, ticks: Tick) {
        let now = self.state.now;
        let rank = self[slot].rank(now).lent();
        if self[friend].yields_to(&self[slot]) && rank.beats(self[friend].rank(now)) {
            self[friend].loan = Some((rank, now + ticks));
        }
    }

    /// Notes that the unit is hindered, and returns for how long it has got no nearer to its goal.
    pub(super) fn note_hindrance(&mut self, slot: Slot) -> Tick {
        let now = self.state.now;
        let unit = &mut self[slot];
        let left = unit
            .route
            .last()
            .map(|&next| (unit.route.len(), unit.at.distance(next)));
        let trouble = &mut unit.trouble;
        if trouble.nearest.is_none()
            || unit.stage == Stage::Going && left.is_some() && left < trouble.nearest
        {
            (trouble.nearest, trouble.gained_at) = (left, now);
        }
        trouble.hindered_at = now;
        now.saturating_sub(trouble.gained_at)
    }
}
