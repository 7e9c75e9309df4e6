//! Where a body of one width fits, with the tables that make searching it fast.

use std::sync::OnceLock;

use super::regions::Regions;
use crate::nav::bits::BitGrid;
use crate::space::Cell;

/// The cells of a square body `width` cells wide, whose top-left cell is `anchor`.
#[inline]
pub fn square(anchor: Cell, width: i32) -> impl Iterator<Item = Cell> {
    (0..width).flat_map(move |y| (0..width).map(move |x| anchor + Cell::new(x, y)))
}

/// The cell with its coordinates exchanged, as the transposed tables know it.
#[inline]
pub fn flipped(cell: Cell) -> Cell {
    Cell::new(cell.y, cell.x)
}

/// The rows of a grid, or its columns, with the cells at which a straight jump must stop: those
/// that are solid, and those just past the end of a wall that ran alongside.
#[derive(Clone, Debug)]
pub struct Lanes {
    pub solid: BitGrid,
    pub forward_stops: BitGrid,
    pub backward_stops: BitGrid,
}

impl Lanes {
    fn new(solid: BitGrid) -> Self {
        Self {
            forward_stops: solid.with(|index| stops(&solid, index, index - 1)),
            backward_stops: solid.with(|index| stops(&solid, index, index + 1)),
            solid,
        }
    }

    /// A stop depends only on the cells next to it, so one change touches nine.
    fn set(&mut self, cell: Cell, solid: bool) {
        self.solid.set(cell, solid);
        for near in square(cell - Cell::new(1, 1), 3) {
            if self.solid.contains(near) {
                let index = self.solid.index(near);
                let stop = |behind| stops(&self.solid, index, behind) & 1 == 1;
                self.forward_stops.set(near, stop(index - 1));
                self.backward_stops.set(near, stop(index + 1));
            }
        }
    }
}

/// A window of stops from `index` on, for a jump that arrives there from `behind`.
#[inline]
fn stops(solid: &BitGrid, index: usize, behind: usize) -> u64 {
    let wall_ends = |here, before| !solid.window(here) & solid.window(before);
    solid.window(index)
        | wall_ends(index - solid.stride, behind - solid.stride)
        | wall_ends(index + solid.stride, behind + solid.stride)
}

/// The map as a body of one width sees it. A cell is open if the body fits with its top-left
/// cell there, so any body moves over its floor as a one-cell body moves over the map.
#[derive(Clone, Debug)]
pub struct Floor {
    pub rows: Lanes,
    pub columns: Lanes,
    regions: OnceLock<Regions>,
}

impl Floor {
    pub fn new(walls: &BitGrid, width: i32) -> Self {
        let solid = walls.with(|index| {
            let shifted =
                |by: Cell| walls.window(index + by.y as usize * walls.stride + by.x as usize);
            square(Cell::default(), width).fold(0, |bits, by| bits | shifted(by))
        });
        Self {
            columns: Lanes::new(solid.transposed()),
            rows: Lanes::new(solid),
            regions: OnceLock::new(),
        }
    }

    #[inline]
    pub fn is_solid(&self, cell: Cell) -> bool {
        self.rows.solid.get(cell)
    }

    /// Whether the walls allow a step to a neighbouring cell: it may cut no corner.
    #[inline]
    pub fn allows_step(&self, from: Cell, to: Cell) -> bool {
        !(self.is_solid(to)
            || self.is_solid(Cell::new(to.x, from.y))
            || self.is_solid(Cell::new(from.x, to.y)))
    }

    pub fn regions(&self) -> &Regions {
        self.regions.get_or_init(|| Regions::new(&self.rows.solid))
    }

    /// Opens or closes one cell.
    pub fn set(&mut self, cell: Cell, solid: bool) {
        if !self.rows.solid.contains(cell) || self.is_solid(cell) == solid {
            return;
        }
        self.mark(cell, solid);
        if let Some(regions) = self.regions.get_mut()
            && !regions.update(&self.rows.solid, cell)
        {
            self.regions.take();
        }
    }

    /// Changes a cell for searches only. The caller changes it back before regions are read.
    pub fn mark(&mut self, cell: Cell, solid: bool) {
        self.rows.set(cell, solid);
        self.columns.set(flipped(cell), solid);
    }
}
