//! The eight directions.

use serde::{Deserialize, Serialize};

use super::{Cell, GroundPoint};

/// One of eight directions on the ground, in the order of a sprite sheet's rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Facing {
    /// To the right.
    East,
    /// Down and to the right.
    SouthEast,
    /// Down, towards the viewer.
    #[default]
    South,
    /// Down and to the left.
    SouthWest,
    /// To the left.
    West,
    /// Up and to the left.
    NorthWest,
    /// Up, away from the viewer.
    North,
    /// Up and to the right.
    NorthEast,
}

impl Facing {
    /// Every direction, clockwise from east.
    pub const ALL: [Self; 8] = [
        Self::East,
        Self::SouthEast,
        Self::South,
        Self::SouthWest,
        Self::West,
        Self::NorthWest,
        Self::North,
        Self::NorthEast,
    ];

    /// The direction nearest to that of an offset, unless it has no length.
    pub fn along(offset: GroundPoint) -> Option<Self> {
        // 29/70 is tan 22.5°, the border between a straight direction and a diagonal.
        let (x, y) = (i64::from(offset.x), i64::from(offset.y));
        let sign = |side: i64, other: i64| {
            if side.abs() * 70 > other.abs() * 29 {
                side.signum() as i32
            } else {
                0
            }
        };
        let step = Cell::new(sign(x, y), sign(y, x));
        Self::ALL.into_iter().find(|facing| facing.step() == step)
    }

    /// The offset to the neighbouring cell in this direction.
    #[inline]
    pub const fn step(self) -> Cell {
        const X: [i32; 8] = [1, 1, 0, -1, -1, -1, 0, 1];
        Cell::new(X[self as usize], X[(self as usize + 6) % 8])
    }

    /// The direction `eighths` of a turn clockwise from this one.
    #[inline]
    pub const fn turned(self, eighths: i32) -> Self {
        Self::ALL[(self as i32 + eighths).rem_euclid(8) as usize]
    }
}
