//! One straight stretch of a walk.

use serde::{Deserialize, Serialize};

use super::tuning::CELL;
use crate::nav::route::step_towards;
use crate::space::{Cell, GroundPoint};

/// A line that passes this near to a corner goes diagonally through it.
const THROUGH_A_CORNER: i64 = CELL as i64 / 32;

/// A line at any angle, and how much of it has been walked. Each position is worked out from the
/// ends, so rounding never adds up to a drift.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Leg {
    pub from: GroundPoint,
    pub to: GroundPoint,
    pub length: i32,
    pub done: i32,
}

impl Leg {
    pub fn new(from: GroundPoint, to: GroundPoint) -> Self {
        let length = from.distance(to).max(1);
        Self {
            from,
            to,
            length,
            done: 0,
        }
    }

    /// The point `done` along it.
    #[inline]
    pub fn point(&self, done: i32) -> GroundPoint {
        let part = |side: i32| (i64::from(side) * i64::from(done) / i64::from(self.length)) as i32;
        let whole = self.to - self.from;
        self.from + GroundPoint::new(part(whole.x), part(whole.y))
    }

    /// Whether a walker at `point` has left the middle of `cell` behind.
    #[inline]
    pub fn is_past(&self, point: GroundPoint, cell: Cell) -> bool {
        point.cell() != cell || dot(point - cell.centre(), self.to - self.from) > 0
    }

    /// The cell that it enters after `cell`.
    #[inline]
    pub fn cell_after(&self, cell: Cell) -> Cell {
        let step = step_towards(cell, self.to.cell());
        if step.x == 0 || step.y == 0 {
            return cell + step;
        }
        let corner = cell.centre() + GroundPoint::new(step.x, step.y) * (CELL / 2);
        let miss = cross(corner - self.from, self.to - self.from) * i64::from(step.x * step.y);
        if miss.abs() <= THROUGH_A_CORNER * i64::from(self.length) {
            cell + step
        } else if miss < 0 {
            cell + Cell::new(step.x, 0)
        } else {
            cell + Cell::new(0, step.y)
        }
    }

    /// The cells that it enters, in order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let next = move |&cell: &Cell| (cell != self.to.cell()).then(|| self.cell_after(cell));
        std::iter::successors(Some(self.from.cell()), next).skip(1)
    }
}

/// Positive if two offsets point the same way.
#[inline]
pub fn dot(a: GroundPoint, b: GroundPoint) -> i64 {
    i64::from(a.x) * i64::from(b.x) + i64::from(a.y) * i64::from(b.y)
}

/// Positive if `b` lies clockwise of `a` on the screen.
#[inline]
pub fn cross(a: GroundPoint, b: GroundPoint) -> i64 {
    i64::from(a.x) * i64::from(b.y) - i64::from(a.y) * i64::from(b.x)
}

/// An offset of `length` in a direction that is given as a step between cells.
pub fn along(step: Cell, length: i32) -> GroundPoint {
    GroundPoint::new(step.x * CELL, step.y * CELL).with_length(length)
}

/// The ground from a point through waypoints, which are last first.
pub fn length_of(from: GroundPoint, route: &[GroundPoint]) -> i64 {
    let legs =
        (route.iter().rev()).scan(from, |at, &to| Some(std::mem::replace(at, to).distance(to)));
    legs.map(i64::from).sum()
}
