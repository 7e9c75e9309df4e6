//! Two friends who must change places in a dead end back out to a fork, and go in again in the
//! other order.

use super::aside::{beside, flood};
use super::tuning::{ASIDE_TICKS, CELL, FRUSTRATION_TICKS, Tick};
use super::unit::Stage;
use super::{Crowd, Slot};
use crate::space::Cell;

impl Crowd {
    /// Sends whichever of the two is further in to one arm of a fork, with the rank to drive the
    /// other out before it. Returns false if the asker cannot be driven or there is no fork.
    pub(super) fn back_out(&mut self, asker: Slot, blocker: Slot, work: &mut u32) -> bool {
        if !self[asker].yields_to(&self[blocker]) || self[asker].stage == Stage::BackingOut {
            return false;
        }
        // The nearest fork may be too cramped, so each round that gains nothing tries another way.
        let attempt = self.note_hindrance(asker) / FRUSTRATION_TICKS;
        let way_out = |(inner, outer)| Some((inner, self.way_out(inner, outer, attempt, work)?));
        let Some((inner, cells)) = [(blocker, asker), (asker, blocker)]
            .into_iter()
            .find_map(way_out)
        else {
            return false;
        };
        let ticks_a_cell = (CELL / self[inner].body.speed.max(1)) as Tick;
        self.lend_rank(
            asker,
            inner,
            ASIDE_TICKS + 4 * ticks_a_cell * cells.len() as Tick,
        );
        self.halt(inner);
        let unit = &mut self[inner];
        unit.route = cells[1..].iter().rev().map(|cell| cell.centre()).collect();
        (unit.stage, unit.rest_until, unit.wants_route) = (Stage::BackingOut, 0, false);
        true
    }

    /// The cells from `inner`, past `outer`, to one arm of a fork.
    fn way_out(
        &self,
        inner: Slot,
        outer: Slot,
        attempt: Tick,
        work: &mut u32,
    ) -> Option<Vec<Cell>> {
        let start = self[inner].anchor();
        let outwards = self[outer].anchor() - start;
        let open = |cell: Cell| {
            let step = cell - start;
            let is_inwards =
                step.x.abs() + step.y.abs() == 1 && step.x * outwards.x + step.y * outwards.y <= 0;
            !is_inwards && self.is_passable(inner, cell)
        };
        let is_fork = |cell| beside(cell).filter(|&arm| open(arm)).count() > 2;
        let mut cells = flood(start, open, is_fork, work)?;
        for _ in 0..attempt % 3 {
            let is_another = |cell| is_fork(cell) && !cells.contains(&cell);
            cells = flood(start, open, is_another, work).unwrap_or(cells);
        }
        let [.., before, fork] = cells[..] else {
            return None;
        };
        // At first the arm straight ahead is left for the other, who is pushed out in front.
        let arms = beside(fork).filter(|&arm| arm != before && open(arm));
        let is_for_the_other =
            |&arm: &Cell| (arm - fork == fork - before) == attempt.is_multiple_of(2);
        cells.push(arms.min_by_key(is_for_the_other)?);
        Some(cells)
    }
}
