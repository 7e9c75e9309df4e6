//! Questions about a crowd.

use super::Crowd;
use super::claims::Hold;
use super::order::{UnitId, bounded};
use super::tuning::CELL;
use super::unit::Unit;
use crate::nav::sweep::sweep;
use crate::nav::{Occupancy, Router};
use crate::space::{Cell, GroundPoint};

/// What stopped a missile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hit {
    /// A solid cell, or the map's edge.
    Wall(Cell),
    /// A unit.
    Unit(UnitId),
}

/// How one move of a missile ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shot {
    /// Where it stopped: at the end of the move, or touching what it hit.
    pub end: GroundPoint,
    /// The first thing in its way.
    pub hit: Option<Hit>,
}

impl Crowd {
    /// The solid cells, for lines of sight and box queries.
    #[inline]
    pub fn walls(&self) -> &Occupancy {
        self.router.walls()
    }

    /// The router that the units use.
    pub fn router(&self) -> &Router {
        &self.router
    }

    /// The unit with this id, unless it was removed.
    #[inline]
    pub fn unit(&self, id: UnitId) -> Option<&Unit> {
        self.slot(id).map(|slot| &self[slot])
    }

    /// Every unit, in the order in which they move.
    pub fn units(&self) -> &[Unit] {
        &self.state.units
    }

    /// Whether every unit [is settled](Unit::is_settled).
    pub fn is_settled(&self) -> bool {
        self.units().iter().all(Unit::is_settled)
    }

    /// Who stands in a cell.
    pub fn unit_at(&self, cell: Cell) -> Option<UnitId> {
        self.stander_at(cell).map(Unit::id)
    }

    #[inline]
    pub(super) fn stander_at(&self, cell: Cell) -> Option<&Unit> {
        let slot = self
            .walls()
            .contains(cell)
            .then(|| self.holders.get(cell, Hold::Stand))?;
        slot.map(|slot| &self[slot])
    }

    /// The units that a circle touches, nearest first. A body counts as a circle of its own width.
    pub fn within(&self, centre: GroundPoint, radius: i32) -> Vec<UnitId> {
        let centre = bounded(centre);
        let touched = |unit: &Unit| {
            let gap = unit.position().distance(centre) - unit.body.width * CELL / 2;
            (gap <= radius).then_some((gap, unit.id))
        };
        // A body's circle sticks out of its cells by up to half a cell.
        let cells = radius.max(0) / CELL + 2;
        let side = 2 * cells + 1;
        let mut found: Vec<_> = if (side as usize).pow(2) < self.units().len() {
            let area = crate::nav::route::square(centre.cell() - Cell::new(cells, cells), side);
            area.filter_map(|cell| self.stander_at(cell))
                .filter_map(touched)
                .collect()
        } else {
            self.units().iter().filter_map(touched).collect()
        };
        found.sort_unstable();
        found.dedup();
        found.into_iter().map(|(_, id)| id).collect()
    }

    /// Moves a missile, a square that reaches `half` each way, until it meets a wall or a cell of a
    /// unit that it `hits`. At no speed does it pass through either.
    pub fn shoot(
        &self,
        from: GroundPoint,
        to: GroundPoint,
        half: i32,
        hits: impl Fn(&Unit) -> bool,
    ) -> Shot {
        let victim = |cell| self.stander_at(cell).filter(|unit| hits(unit));
        let swept = sweep(from, to, half, |cell| {
            self.walls().is_solid(cell) || victim(cell).is_some()
        });
        let hit =
            (swept.hit).map(|cell| victim(cell).map_or(Hit::Wall(cell), |unit| Hit::Unit(unit.id)));
        Shot {
            end: swept.end,
            hit,
        }
    }
}
