//! Straight jumps along the rows or the columns of a floor, 55 cells with each read.

use std::ops::Range;

use super::MOST_TABLED;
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
    /// The cells from which a jump back, and one forward, ends at a jump point. In a wide room
    /// few do, so a diagonal walks past most with no scan.
    pub leads: Option<[BitGrid; 2]>,
}

impl Lanes {
    pub fn new(solid: BitGrid, verges: Option<BitGrid>) -> Self {
        let (width, height) = (solid.width, solid.height);
        let leads = (width * height <= MOST_TABLED).then(|| [(); 2].map(|()| solid.clone()));
        let mut lanes = Self {
            solid,
            verges,
            leads,
        };
        (0..height).for_each(|y| lanes.find_leads(y, 0..width));
        lanes
    }

    pub fn transposed(&self) -> Self {
        let verges = self.verges.as_ref().map(BitGrid::transposed);
        Self::new(self.solid.transposed(), verges)
    }

    /// Brings the leads up to date with a cell that has changed.
    pub fn mend_leads(&mut self, Cell { x, y }: Cell) {
        (y - 1..=y + 1).for_each(|y| self.find_leads(y, x - 1..x + 2));
    }

    /// Works out the leads of each run of open cells that meets some columns of a lane.
    fn find_leads(&mut self, y: i32, columns: Range<i32>) {
        let Some(mut leads) = self.leads.take() else {
            return;
        };
        let mut x = columns.start;
        while x < columns.end {
            if self.solid.get(Cell::new(x, y)) {
                x += 1;
                continue;
            }
            let run = self.solid.clear_run(Cell::new(x, y));
            let last_point = |mut x: i32, step: i32| loop {
                match self.jump::<true>(self.solid.index(Cell::new(x, y)), step > 0) {
                    (_, true) => return x,
                    (steps, false) => x += steps * step,
                }
            };
            let (first, last) = (last_point(run.end - 1, -1), last_point(run.start, 1));
            for (leads, part) in leads.iter_mut().zip([first + 1..run.end, run.start..last]) {
                leads.fill_row(y, run.clone(), false);
                leads.fill_row(y, part, true);
            }
            x = run.end;
        }
        self.leads = Some(leads);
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
