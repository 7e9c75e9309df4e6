//! Straight jumps along the rows or the columns of a floor, 55 cells with each read.

use crate::nav::bits::{BitGrid, WINDOW};
use crate::space::Cell;

/// The cell with its coordinates exchanged, as the transposed tables know it.
#[inline]
pub fn flipped(cell: Cell) -> Cell {
    Cell::new(cell.y, cell.x)
}

/// The rows of a grid, or its columns.
#[derive(Clone, Debug)]
pub struct Lanes {
    pub solid: BitGrid,
    /// The cells by which the ground's cost changes, if it does anywhere.
    pub verges: Option<BitGrid>,
}

impl Lanes {
    pub fn transposed(&self) -> Self {
        Self {
            solid: self.solid.transposed(),
            verges: self.verges.as_ref().map(BitGrid::transposed),
        }
    }

    /// Steps from the cell at `index` to the first at which a jump must stop, and whether that is
    /// solid. If not, it is a verge, or lies just past the end of a wall that ran alongside.
    #[inline(always)]
    pub fn jump<const COSTS: bool>(&self, index: usize, forward: bool) -> (i32, bool) {
        // A window starts with the cell that was last looked at.
        const NEW: u64 = (1 << WINDOW) - 2;
        let (solid, mut steps) = (&self.solid, 0);
        loop {
            let at = if forward {
                index + steps
            } else {
                index - steps
            };
            let read = |grid: &BitGrid, at| {
                if forward {
                    grid.window(at)
                } else {
                    grid.window_back(at)
                }
            };
            let wall_ends = |side: u64| !side & if forward { side << 1 } else { side >> 1 };
            let walls = read(solid, at);
            let mut stops = walls
                | wall_ends(read(solid, at - solid.stride))
                | wall_ends(read(solid, at + solid.stride));
            if COSTS && let Some(verges) = &self.verges {
                stops |= read(verges, at);
            }
            stops &= if forward { NEW } else { NEW.reverse_bits() };
            if stops == 0 {
                steps += WINDOW - 1;
            } else if forward {
                let more = stops.trailing_zeros();
                return (steps as i32 + more as i32, walls >> more & 1 == 1);
            } else {
                let more = stops.leading_zeros();
                return (steps as i32 + more as i32, walls << more >> 63 == 1);
            }
        }
    }

    /// Whether the cells of a lane from `a` to `b` are all open.
    #[inline]
    pub fn is_open(&self, a: Cell, b: Cell) -> bool {
        self.solid.clear_from(self.solid.index(a.min(b))) > a.x.abs_diff(b.x) as usize
    }
}
