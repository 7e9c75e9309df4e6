//! Which cells are solid, and what the rest cost to cross.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use super::Cost;
use super::bits::BitGrid;
use crate::space::Cell;

/// What lies on a cell that a door, a barrel or the like has blocked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Cover {
    things: u32,
    on_wall: bool,
}

/// The solid cells of a map, one bit each. Everything outside the map is solid.
///
/// A *wall* is there for good. A *block* (a door, a barrel) can be taken away again, and is
/// counted, so a cell opens only when no wall and no other block covers it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Occupancy {
    pub(super) solid: BitGrid,
    covers: BTreeMap<Cell, Cover>,
    /// By the indices of `solid`, once any cell is not plain.
    pub(super) costs: Option<Arc<Vec<Cost>>>,
}

impl Occupancy {
    /// The most cells along one side of a grid.
    pub const MAX_SIDE: i32 = 16_384;

    /// Open ground, `width` by `height` cells.
    ///
    /// # Panics
    /// If a side is negative or longer than [`Self::MAX_SIDE`].
    pub fn new(width: i32, height: i32) -> Self {
        let sides = 0..=Self::MAX_SIDE;
        assert!(sides.contains(&width) && sides.contains(&height));
        Self {
            solid: BitGrid::new(width, height),
            covers: BTreeMap::new(),
            costs: None,
        }
    }

    /// Cells in a row.
    pub fn width(&self) -> i32 {
        self.solid.width
    }

    /// Cells in a column.
    pub fn height(&self) -> i32 {
        self.solid.height
    }

    /// Whether the cell is on the map.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.solid.contains(cell)
    }

    /// Whether a wall, a block or the map's edge fills the cell.
    #[inline]
    pub fn is_solid(&self, cell: Cell) -> bool {
        self.solid.get(cell)
    }

    /// Makes the cell solid for good. A cell off the map is ignored.
    pub fn add_wall(&mut self, cell: Cell) {
        self.solid.set(cell, true);
        if let Some(cover) = self.covers.get_mut(&cell) {
            cover.on_wall = true;
        }
    }

    /// Makes the cells `columns` of row `y` solid for good, as far as they are on the map.
    pub fn add_wall_row(&mut self, y: i32, columns: Range<i32>) {
        for (cell, cover) in &mut self.covers {
            cover.on_wall |= cell.y == y && columns.contains(&cell.x);
        }
        self.solid.fill_row(y, columns, true);
    }

    /// Takes the walls off the cells `columns` of row `y`. Blocks stay.
    pub fn remove_wall_row(&mut self, y: i32, columns: Range<i32>) {
        for cell in (columns.start.max(0)..columns.end.min(self.width())).map(|x| Cell::new(x, y)) {
            match self.covers.get_mut(&cell) {
                Some(cover) => cover.on_wall = false,
                None => self.solid.set(cell, false),
            }
        }
    }

    /// What a cell costs to cross. One off the map is plain.
    #[inline]
    pub fn cost(&self, cell: Cell) -> Cost {
        let costs = self.costs.as_ref().filter(|_| self.contains(cell));
        costs.map_or(Cost::PLAIN, |costs| costs[self.solid.index(cell)])
    }

    /// Whether any cell has been given a cost other than [`Cost::PLAIN`].
    pub fn has_costs(&self) -> bool {
        self.costs.is_some()
    }

    /// Sets what a cell costs to cross. A cell off the map is ignored.
    pub fn set_cost(&mut self, cell: Cell, cost: Cost) {
        self.set_cost_row(cell.y, cell.x..cell.x.saturating_add(1), cost);
    }

    /// Sets what the cells `columns` of row `y` cost, as far as they are on the map.
    pub fn set_cost_row(&mut self, y: i32, columns: Range<i32>, cost: Cost) {
        let (first, end) = (
            Cell::new(columns.start.max(0), y),
            columns.end.min(self.width()),
        );
        if first.x < end && self.contains(first) && (self.has_costs() || cost != Cost::PLAIN) {
            let plain = || Arc::new(vec![Cost::PLAIN; self.solid.indices()]);
            let costs = Arc::make_mut(self.costs.get_or_insert_with(plain));
            costs[self.solid.index(first)..][..(end - first.x) as usize].fill(cost);
        }
    }

    /// Covers the cell with one more thing that [`Self::unblock`] can take away.
    pub fn block(&mut self, cell: Cell) {
        let on_wall = self.is_solid(cell);
        let bare = Cover { things: 0, on_wall };
        self.covers.entry(cell).or_insert(bare).things += 1;
        self.solid.set(cell, true);
    }

    /// The solid cells, were every block taken away.
    pub(super) fn lasting_walls(&self) -> BitGrid {
        let mut solid = self.solid.clone();
        for (&cell, cover) in &self.covers {
            solid.set(cell, cover.on_wall);
        }
        solid
    }

    /// Takes one block off the cell, if it has any.
    pub fn unblock(&mut self, cell: Cell) {
        let Some(cover) = self.covers.get_mut(&cell) else {
            return;
        };
        cover.things -= 1;
        if let Cover { things: 0, on_wall } = *cover {
            self.covers.remove(&cell);
            self.solid.set(cell, on_wall);
        }
    }
}
