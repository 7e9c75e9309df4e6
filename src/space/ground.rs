//! The ground as the rules see it: square cells, and whole-number points within them.

use serde::{Deserialize, Serialize};

use super::{WorldPoint, WorldRect};

/// One square of ground, which holds one unit. It is written as `[x, y]`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(from = "[i32; 2]", into = "[i32; 2]")]
pub struct Cell {
    /// The column.
    pub x: i32,
    /// The row.
    pub y: i32,
}
super::point!(Cell, i32);

impl Cell {
    /// The middle of the cell.
    #[inline]
    pub const fn centre(self) -> GroundPoint {
        const SIDE: i32 = GroundPoint::PER_CELL;
        GroundPoint::new(self.x * SIDE + SIDE / 2, self.y * SIDE + SIDE / 2)
    }
}

impl From<[i32; 2]> for Cell {
    fn from([x, y]: [i32; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Cell> for [i32; 2] {
    fn from(cell: Cell) -> Self {
        [cell.x, cell.y]
    }
}

/// A place or an offset on the ground, in fixed point. Both axes have the same scale, so
/// distances here are true, not foreshortened.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct GroundPoint {
    /// Steps east.
    pub x: i32,
    /// Steps south.
    pub y: i32,
}
super::point!(GroundPoint, i32);

impl GroundPoint {
    /// Steps along one side of a cell.
    pub const PER_CELL: i32 = 4096;

    /// The cell that holds the point.
    #[inline]
    pub const fn cell(self) -> Cell {
        Cell::new(
            self.x.div_euclid(Self::PER_CELL),
            self.y.div_euclid(Self::PER_CELL),
        )
    }

    /// The length of this offset, rounded down.
    #[inline]
    pub fn length(self) -> i32 {
        let square = |side: i32| u64::from(side.unsigned_abs()).pow(2);
        let sum = square(self.x) + square(self.y);
        // Every processor rounds this root alike, and below 2^52 never up to a whole number. It
        // takes a fraction of the time of `isqrt`.
        match sum < 1 << 52 {
            true => (sum as i64 as f64).sqrt() as i32,
            false => large_root(sum),
        }
    }

    /// The distance to `other`, rounded down.
    #[inline]
    pub fn distance(self, other: Self) -> i32 {
        (other - self).length()
    }

    /// Whether the [distance](Self::distance) to `other` is at most `most`. It takes no root.
    #[inline]
    pub fn is_within(self, other: Self, most: i32) -> bool {
        let square = |side: i32| u64::from(side.unsigned_abs()).pow(2);
        let apart = other - self;
        most >= 0 && square(apart.x) + square(apart.y) < (u64::from(most.unsigned_abs()) + 1).pow(2)
    }

    /// This offset stretched or shrunk to `length`. No offset stays no offset.
    #[inline]
    pub fn with_length(self, length: i32) -> Self {
        let now = i64::from(self.length().max(1));
        let scale = |side: i32| (i64::from(side) * i64::from(length) / now) as i32;
        Self::new(scale(self.x), scale(self.y))
    }
}

#[cold]
fn large_root(square: u64) -> i32 {
    i32::try_from(square.isqrt()).unwrap_or(i32::MAX)
}

/// Where a map's cells lie in the world.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CellFrame {
    /// The top-left corner of cell (0, 0).
    pub origin: WorldPoint,
    /// One cell's width in world pixels.
    pub width: f32,
    /// One cell's height in world pixels.
    pub height: f32,
}

impl Default for CellFrame {
    /// The 32×16 cells of a map of 256×128 tiles.
    fn default() -> Self {
        Self {
            origin: WorldPoint::default(),
            width: 32.0,
            height: 16.0,
        }
    }
}

impl CellFrame {
    /// The ground under a world point.
    #[inline]
    pub fn to_ground(self, at: WorldPoint) -> GroundPoint {
        let steps = |pixels: f32, side: f32| {
            (f64::from(pixels) / f64::from(side) * f64::from(GroundPoint::PER_CELL)).floor() as i32
        };
        let at = at - self.origin;
        GroundPoint::new(steps(at.x, self.width), steps(at.y, self.height))
    }

    /// Where a point of the ground is drawn.
    #[inline]
    pub fn to_world(self, at: GroundPoint) -> WorldPoint {
        let cells = |steps: i32| steps as f32 / GroundPoint::PER_CELL as f32;
        self.origin + WorldPoint::new(cells(at.x) * self.width, cells(at.y) * self.height)
    }

    /// The box that a cell covers.
    #[inline]
    pub fn rect_of(self, cell: Cell) -> WorldRect {
        let (x, y) = (cell.x as f32 * self.width, cell.y as f32 * self.height);
        WorldRect::new(x, y, self.width, self.height).moved(self.origin)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_length_is_the_whole_root_on_either_side_of_a_square() {
        for side in (0..27).flat_map(|power| [-1, 0, 1].map(|it| (1i32 << power) + it)) {
            let just_short = (2 * side).isqrt();
            for across in [0, 1, just_short, just_short + 1, side] {
                let sum = i64::from(side).pow(2) + i64::from(across).pow(2);

                let point = GroundPoint::new(side, across);
                let is_within = |it| point.is_within(GroundPoint::default(), point.length() + it);
                assert!(is_within(0) && !is_within(-1));
                assert_eq!(
                    i64::from(GroundPoint::new(side, -across).length()),
                    sum.isqrt()
                );
            }
        }
    }
}
