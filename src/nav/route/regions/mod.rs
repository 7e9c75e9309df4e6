//! Which open cells are connected, so that "unreachable" needs no search.
//!
//! The map is cut into blocks, and blocks are gathered four at a time into ever larger squares.
//! Each square knows the pieces of open ground within it, and works them out from its quarters'
//! when it is first asked. A door makes only the squares round it forget, so it costs the length
//! of their sides and never the map's area. No route cuts a corner, so only straight neighbours connect.

mod nearest;
mod square;

use std::ops::Range;
use std::sync::OnceLock;

use crate::nav::bits::BitGrid;
use crate::space::Cell;
use square::{BLOCK, Block, Square, runs};

/// Names one connected area by its first cell in reading order.
pub type Region = u32;

/// The squares of one size, row after row.
#[derive(Clone, Debug)]
struct Level {
    columns: i32,
    rows: i32,
    squares: Vec<OnceLock<Square>>,
}

#[derive(Clone, Debug)]
pub struct Regions {
    width: i32,
    height: i32,
    /// In the order of the first level's squares.
    blocks: Vec<Block>,
    /// From blocks up to the one square that holds the map.
    levels: Vec<Level>,
}

/// Where a square is: its level, and its column and row there.
#[derive(Clone, Copy)]
struct Place {
    level: usize,
    at: Cell,
}

impl Place {
    fn of_block(cell: Cell) -> Self {
        let at = Cell::new(cell.x / BLOCK, cell.y / BLOCK);
        Self { level: 0, at }
    }

    /// The square that it is a quarter of, and which quarter, in reading order.
    #[inline]
    fn whole(self) -> (Self, usize) {
        let Cell { x, y } = self.at;
        let (level, at) = (self.level + 1, Cell::new(x >> 1, y >> 1));
        (Self { level, at }, (x & 1 | (y & 1) << 1) as usize)
    }

    fn quarter(self, quarter: usize) -> Self {
        let at = self.at * 2 + Cell::new(quarter as i32 % 2, quarter as i32 / 2);
        let level = self.level - 1;
        Self { level, at }
    }
}

impl Regions {
    pub fn new(solid: &BitGrid) -> Self {
        let count = |cells: i32| (cells + BLOCK - 1).max(BLOCK) / BLOCK;
        let first = (count(solid.width), count(solid.height));
        let halved = |&(x, y): &(i32, i32)| (x * y > 1).then_some(((x + 1) / 2, (y + 1) / 2));
        let level = |(columns, rows)| Level {
            columns,
            rows,
            squares: vec![OnceLock::new(); (columns * rows) as usize],
        };
        let corners = (0..first.1).flat_map(|y| (0..first.0).map(move |x| Cell::new(x, y) * BLOCK));
        let regions = Self {
            width: solid.width,
            height: solid.height,
            blocks: corners.map(|corner| Block::new(solid, corner)).collect(),
            levels: std::iter::successors(Some(first), halved)
                .map(level)
                .collect(),
        };
        regions.square(regions.top());
        regions
    }

    fn top(&self) -> Place {
        let (level, at) = (self.levels.len() - 1, Cell::default());
        Place { level, at }
    }

    #[inline]
    fn index(&self, place: Place) -> usize {
        (place.at.y * self.levels[place.level].columns + place.at.x) as usize
    }

    #[inline]
    fn square(&self, place: Place) -> &Square {
        self.levels[place.level].squares[self.index(place)].get_or_init(|| self.work_out(place))
    }

    /// A quarter of a square, unless it lies past the map's edge.
    fn quarter(&self, place: Place, quarter: usize) -> Option<&Square> {
        let place = place.quarter(quarter);
        let Level { columns, rows, .. } = self.levels[place.level];
        (place.at.x < columns && place.at.y < rows).then(|| self.square(place))
    }

    #[cold]
    fn work_out(&self, place: Place) -> Square {
        let Level { columns, rows, .. } = self.levels[place.level];
        let Cell { x, y } = place.at;
        let has_neighbour = [y > 0, x > 0, y + 1 < rows, x + 1 < columns];
        match place.level {
            0 => Square::of_block(
                &self.blocks[self.index(place)],
                place.at * BLOCK,
                has_neighbour,
            ),
            _ => Square::of_quarters(
                std::array::from_fn(|it| self.quarter(place, it)),
                has_neighbour,
            ),
        }
    }

    /// The last square that a cell's region has a piece in before it is whole, and that piece.
    #[inline]
    fn whole_piece(&self, cell: Cell) -> Option<(Place, usize)> {
        if cell.x as u32 >= self.width as u32 || cell.y as u32 >= self.height as u32 {
            return None;
        }
        let mut place = Place::of_block(cell);
        let run = self.blocks[self.index(place)].run_at(cell)?;
        let mut square = self.square(place);
        let mut piece = square.piece_of[run] as usize;
        while piece < square.reaching_out {
            let quarter;
            (place, quarter) = place.whole();
            square = self.square(place);
            piece = square.piece_of[square.quarters[quarter] + piece] as usize;
        }
        Some((place, piece))
    }

    /// The region of a cell, unless it is solid.
    #[inline]
    pub fn of(&self, cell: Cell) -> Option<Region> {
        let (place, piece) = self.whole_piece(cell)?;
        Some(self.square(place).pieces[piece].first)
    }

    /// The columns and the region of each open run of a row, from the left.
    pub fn runs(&self, y: i32) -> impl Iterator<Item = (Range<i32>, Region)> {
        let columns = if (0..self.height).contains(&y) {
            self.levels[0].columns
        } else {
            0
        };
        let in_block = move |left: i32| {
            let block = &self.blocks[self.index(Place::of_block(Cell::new(left, y)))];
            runs(block.open[(y % BLOCK) as usize]).map(move |run| left + run.start..left + run.end)
        };
        let mut parts = (0..columns)
            .flat_map(move |x| in_block(x * BLOCK))
            .peekable();
        std::iter::from_fn(move || {
            let mut run = parts.next()?;
            while let Some(more) = parts.next_if(|more| more.start == run.end) {
                run.end = more.end;
            }
            Some((run.clone(), self.of(Cell::new(run.start, y))?))
        })
    }

    /// Follows a change to one cell of the map.
    pub fn set(&mut self, cell: Cell, solid: bool) {
        let mut place = Place::of_block(cell);
        let block = self.index(place);
        self.blocks[block].set(cell, solid);
        while place.level < self.levels.len() {
            let index = self.index(place);
            self.levels[place.level].squares[index].take();
            place = place.whole().0;
        }
    }
}
