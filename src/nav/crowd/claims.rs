//! Who holds which cell. Every kind of move goes through [`Crowd::move_to`].
//!
//! A unit *stands* on the cells of its body. A walker also *claims* the cells of its next step, so
//! that nobody else starts towards them. It may claim a cell that another is leaving, which keeps
//! a file of walkers flowing, but it enters only once that cell is empty.

use super::tuning::Tick;
use super::{Crowd, Slot};
use crate::nav::Occupancy;
use crate::nav::route::{Floor, square};
use crate::space::{Cell, GroundPoint};

/// How long after a diagonal step nobody may take the diagonal that crosses it.
const CROSSING_TICKS: Tick = 5;

/// The two ways to hold a cell.
#[derive(Clone, Copy)]
pub enum Hold {
    Stand,
    Claim,
}

/// The holders of every cell, as slot + 1. It starts as zeros, so ground that nobody walks on
/// takes no memory.
#[derive(Clone, Debug)]
pub struct Holders {
    width: usize,
    cells: Vec<[u32; 2]>,
}

impl Holders {
    pub fn new(walls: &Occupancy) -> Self {
        let width = walls.width() as usize;
        let cells = vec![[0; 2]; width * walls.height() as usize];
        Self { width, cells }
    }

    /// The holder of a cell that is on the map.
    #[inline]
    pub(super) fn get(&self, cell: Cell, hold: Hold) -> Option<Slot> {
        let holder = self.cells[cell.y as usize * self.width + cell.x as usize][hold as usize];
        holder.checked_sub(1).map(Slot)
    }

    #[inline]
    fn set(&mut self, cell: Cell, hold: Hold, slot: Option<Slot>) {
        self.cells[cell.y as usize * self.width + cell.x as usize][hold as usize] =
            slot.map_or(0, |slot| slot.0 + 1);
    }
}

/// What forbids a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Obstacle {
    Wall,
    Unit(Slot),
}

/// Whether a body `width` wide at `anchor` covers `cell`.
#[inline]
pub fn covers(anchor: Cell, width: i32, cell: Cell) -> bool {
    ((cell.x - anchor.x) as u32) < width as u32 && ((cell.y - anchor.y) as u32) < width as u32
}

/// The two cells that a diagonal step passes between.
#[inline]
pub fn flanks(from: Cell, to: Cell) -> Option<[Cell; 2]> {
    (from.x != to.x && from.y != to.y).then_some([Cell::new(to.x, from.y), Cell::new(from.x, to.y)])
}

impl Crowd {
    #[inline]
    pub(super) fn floor_of(&self, slot: Slot) -> &Floor {
        self.router.floor(self[slot].body.width)
    }

    /// The first other unit that passes `test`, of those that hold a cell of the body at an open
    /// `anchor`.
    #[inline]
    pub(super) fn holder(
        &self,
        slot: Slot,
        anchor: Cell,
        hold: Hold,
        test: impl Fn(Slot, Cell) -> bool,
    ) -> Option<Slot> {
        let other = |cell| {
            (self.holders.get(cell, hold)).filter(|&other| other != slot && test(other, cell))
        };
        match self[slot].body.width {
            1 => other(anchor),
            width => square(anchor, width).find_map(other),
        }
    }

    /// Another unit that stands where the body would be at an open `anchor`.
    #[inline]
    pub(super) fn stander(&self, slot: Slot, anchor: Cell) -> Option<Slot> {
        self.holder(slot, anchor, Hold::Stand, |_, _| true)
    }

    /// Another unit that has claimed ground which the body would newly take at an open `anchor`.
    #[inline]
    pub(super) fn claimant(&self, slot: Slot, anchor: Cell) -> Option<Slot> {
        let is_new = |_, cell| self.holders.get(cell, Hold::Stand) != Some(slot);
        self.holder(slot, anchor, Hold::Claim, is_new)
    }

    /// Another unit that stands under the body at an open `anchor`, and is not on its way off.
    #[inline]
    pub(super) fn stayer(&self, slot: Slot, anchor: Cell) -> Option<Slot> {
        self.holder(slot, anchor, Hold::Stand, |other, cell| {
            let other = &self[other];
            other.claim.is_none_or(|claim| {
                let swaps = self.holders.get(claim, Hold::Stand) == Some(slot);
                swaps || covers(claim, other.body.width, cell)
            })
        })
    }

    /// Someone whom a diagonal step would squeeze past or cut across.
    #[inline]
    fn crosser(&self, slot: Slot, to: Cell) -> Option<Slot> {
        let [left, right] = flanks(self[slot].anchor(), to)?;
        let (other, far_side) = match (self.stander(slot, left), self.stander(slot, right)) {
            (None, None) => return None,
            (Some(other), Some(_)) => return Some(other),
            (Some(other), None) => (other, right),
            (None, Some(other)) => (other, left),
        };
        let unit = &self[other];
        let just_crossed = self.state.now.saturating_sub(unit.entered_at) < CROSSING_TICKS;
        (unit.claim == Some(far_side) || just_crossed && unit.came_from == far_side)
            .then_some(other)
    }

    /// What keeps a unit from claiming the neighbouring anchor `to`.
    #[inline]
    pub(super) fn obstacle(&self, slot: Slot, to: Cell) -> Option<Obstacle> {
        if !self.floor_of(slot).allows_step(self[slot].anchor(), to) {
            return Some(Obstacle::Wall);
        }
        (self.claimant(slot, to))
            .or_else(|| self.stayer(slot, to))
            .or_else(|| self.crosser(slot, to))
            .map(Obstacle::Unit)
    }

    /// Moves a unit to a point in its own cell or the next, unless a wall or a unit forbids it.
    #[inline]
    pub(super) fn move_to(&mut self, slot: Slot, point: GroundPoint) -> bool {
        let (from, to) = (self[slot].anchor(), point.cell());
        if from == to {
            self[slot].at = point;
            return true;
        }
        let is_next = (to.x - from.x).abs() <= 1 && (to.y - from.y).abs() <= 1;
        if !is_next || self.obstacle(slot, to).is_some() || self.stander(slot, to).is_some() {
            return false;
        }
        self.mark(slot, None);
        let now = self.state.now;
        let unit = &mut self[slot];
        (unit.at, unit.came_from, unit.entered_at) = (point, from, now);
        // A diagonal step may pass through the corner of a flank, and keeps its claim meanwhile.
        let is_on_the_way =
            |&claim: &Cell| flanks(from, claim).is_some_and(|flanks| flanks.contains(&to));
        unit.claim = unit.claim.filter(is_on_the_way);
        self.mark(slot, Some(slot));
        true
    }

    /// Takes a claim that [`Self::obstacle`] allows, or gives up the one that the unit has.
    #[inline]
    pub(super) fn set_claim(&mut self, slot: Slot, claim: Option<Cell>) {
        self.mark_claim(slot, None);
        self[slot].claim = claim;
        self.mark_claim(slot, Some(slot));
    }

    /// Writes `holder` on all that a unit holds.
    #[inline]
    pub(super) fn mark(&mut self, slot: Slot, holder: Option<Slot>) {
        match self[slot].body.width {
            1 => self.holders.set(self[slot].anchor(), Hold::Stand, holder),
            _ => (self[slot].cells()).for_each(|cell| self.holders.set(cell, Hold::Stand, holder)),
        }
        self.mark_claim(slot, holder);
    }

    #[inline]
    fn mark_claim(&mut self, slot: Slot, holder: Option<Slot>) {
        let (anchor, width) = (self[slot].anchor(), self[slot].body.width);
        match self[slot].claim {
            None => {}
            Some(claim) if width == 1 => self.holders.set(claim, Hold::Claim, holder),
            Some(claim) => (square(claim, width).filter(|&cell| !covers(anchor, width, cell)))
                .for_each(|cell| self.holders.set(cell, Hold::Claim, holder)),
        }
    }
}
