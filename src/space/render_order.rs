//! The order of a walk over a grid.

use serde::{Deserialize, Serialize};

/// The order in which a grid's tiles are drawn, row by row, named as in Tiled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RenderOrder {
    /// From the top left.
    #[default]
    RightDown,
    /// From the bottom left.
    RightUp,
    /// From the top right.
    LeftDown,
    /// From the bottom right.
    LeftUp,
}

impl RenderOrder {
    /// The step from one column to the next, and from one row to the next.
    #[inline]
    pub const fn steps(self) -> [i32; 2] {
        match self {
            Self::RightDown => [1, 1],
            Self::RightUp => [1, -1],
            Self::LeftDown => [-1, 1],
            Self::LeftUp => [-1, -1],
        }
    }
}
