//! The pieces of open ground within one square of the map.

use std::ops::Range;

use crate::nav::bits::BitGrid;
use crate::space::Cell;

/// Cells along the side of a block: a word for each row.
pub const BLOCK: i32 = 64;

/// The sides of a square, as indices.
const TOP: usize = 0;
const LEFT: usize = 1;
const BOTTOM: usize = 2;
const RIGHT: usize = 3;

/// The runs of set bits in a word, from the lowest.
#[inline]
pub fn runs(bits: u64) -> impl Iterator<Item = Range<i32>> {
    let (mut firsts, mut lasts) = (firsts(bits), bits & !(bits >> 1));
    std::iter::from_fn(move || {
        let run = firsts.trailing_zeros() as i32..lasts.trailing_zeros() as i32 + 1;
        (firsts, lasts) = (firsts & firsts.checked_sub(1)?, lasts & (lasts - 1));
        Some(run)
    })
}

/// The first bit of each run.
#[inline]
fn firsts(bits: u64) -> u64 {
    bits & !(bits << 1)
}

/// The open cells of the smallest square. Its runs are numbered in reading order.
#[derive(Clone, Debug)]
pub struct Block {
    pub open: [u64; BLOCK as usize],
    /// How many runs come before each row.
    pub before: [u16; BLOCK as usize],
}

impl Block {
    pub fn new(solid: &BitGrid, corner: Cell) -> Self {
        let row = |y: usize| {
            let half = |x: i32| {
                let first = corner + Cell::new(x, y as i32);
                let on_the_map = (1 << (solid.width - first.x).clamp(0, 32)) - 1;
                let open = solid
                    .contains(first)
                    .then(|| !solid.window(solid.index(first)));
                (open.unwrap_or(0) & on_the_map) << x
            };
            half(0) | half(32)
        };
        Self::of(std::array::from_fn(row))
    }

    fn of(open: [u64; BLOCK as usize]) -> Self {
        let mut count = 0;
        let before = open.map(|row| {
            let after = count + firsts(row).count_ones() as u16;
            std::mem::replace(&mut count, after)
        });
        Self { open, before }
    }

    pub fn set(&mut self, cell: Cell, solid: bool) {
        let (row, x) = (&mut self.open[(cell.y % BLOCK) as usize], cell.x % BLOCK);
        *row = *row & !(1 << x) | u64::from(!solid) << x;
        *self = Self::of(self.open);
    }

    /// The run that holds a cell, unless it is solid.
    #[inline]
    pub fn run_at(&self, cell: Cell) -> Option<usize> {
        let (x, y) = (cell.x as usize % 64, cell.y as usize % 64);
        let up_to = firsts(self.open[y]) << (63 - x);
        (self.open[y] >> x & 1 == 1)
            .then(|| usize::from(self.before[y]) + up_to.count_ones() as usize - 1)
    }
}

/// Open ground that is connected within a square.
#[derive(Clone, Copy, Debug)]
pub struct Piece {
    /// Its first cell in reading order, as row and then column.
    pub first: u32,
    /// The corners of the box round it.
    min: [u16; 2],
    max: [u16; 2],
}

impl Piece {
    /// The cell of its box that is nearest to `cell`.
    #[inline]
    pub fn nearest_to(self, cell: Cell) -> Cell {
        let inside =
            |side: i32, axis: usize| side.max(self.min[axis].into()).min(self.max[axis].into());
        Cell::new(inside(cell.x, 0), inside(cell.y, 1))
    }

    #[inline]
    pub fn with(self, other: Self) -> Self {
        Self {
            first: self.first.min(other.first),
            min: [0, 1].map(|axis| self.min[axis].min(other.min[axis])),
            max: [0, 1].map(|axis| self.max[axis].max(other.max[axis])),
        }
    }
}

/// The open cells `start..end` along a side of a square.
#[derive(Clone, Copy, Debug)]
struct Opening {
    start: u16,
    end: u16,
    piece: u32,
}

#[derive(Clone, Debug)]
pub struct Square {
    /// Those that reach a side with more map beyond it come first. The rest are whole regions.
    pub pieces: Vec<Piece>,
    pub reaching_out: usize,
    /// The piece that each part belongs to. The parts of a block are its runs, and those of a
    /// larger square are its quarters' pieces that reach out.
    pub piece_of: Vec<u32>,
    /// Where each quarter's parts begin.
    pub quarters: [usize; 4],
    /// The box round all of its open ground.
    pub bounds: Option<Piece>,
    sides: [Vec<Opening>; 4],
}

/// A union-find forest of parts, in which a parent always comes before its child.
struct Forest(Vec<u32>);

impl Forest {
    fn new(parts: usize) -> Self {
        Self((0..parts as u32).collect())
    }

    #[inline]
    fn root(&mut self, mut part: usize) -> usize {
        while self.0[part] as usize != part {
            self.0[part] = self.0[self.0[part] as usize];
            part = self.0[part] as usize;
        }
        part
    }

    #[inline]
    fn join(&mut self, a: usize, b: usize) {
        let (a, b) = (self.root(a), self.root(b));
        self.0[a.max(b)] = a.min(b) as u32;
    }
}

impl Square {
    pub fn of_block(block: &Block, corner: Cell, has_neighbour: [bool; 4]) -> Self {
        let mut parts = Vec::with_capacity(usize::from(block.before[63]) + 32);
        for (y, &row) in (corner.y as u16..).zip(&block.open) {
            parts.extend(runs(row).map(|run| {
                let [start, last] = [run.start, run.end - 1].map(|x| (corner.x + x) as u16);
                Piece {
                    first: u32::from(y) << 16 | u32::from(start),
                    min: [start, y],
                    max: [last, y],
                }
            }));
        }
        let mut forest = Forest::new(parts.len());
        let run_at = |x, y| block.run_at(Cell::new(x, y)).unwrap_or_default();
        for (y, pair) in (0..).zip(block.open.windows(2)) {
            for shared in runs(pair[0] & pair[1]) {
                forest.join(run_at(shared.start, y), run_at(shared.start, y + 1));
            }
        }
        let side = |side: usize| {
            let (line, is_row) = (side as i32 / 2 * (BLOCK - 1), side.is_multiple_of(2));
            let column =
                || (block.open.iter().rev()).fold(0, |bits, row| bits << 1 | row >> line & 1);
            let open = if is_row {
                block.open[line as usize]
            } else {
                column()
            };
            let first = if is_row { corner.x } else { corner.y };
            let opening = |run: Range<i32>| Opening {
                start: (first + run.start) as u16,
                end: (first + run.end) as u16,
                piece: if is_row {
                    run_at(run.start, line)
                } else {
                    run_at(line, run.start)
                } as u32,
            };
            runs(if has_neighbour[side] { open } else { 0 })
                .map(opening)
                .collect()
        };
        Self::of_parts(&parts, forest, std::array::from_fn(side))
    }

    /// `quarters` are in reading order.
    pub fn of_quarters(quarters: [Option<&Self>; 4], has_neighbour: [bool; 4]) -> Self {
        let mut parts = Vec::new();
        let starts = quarters.map(|quarter| {
            let start = parts.len();
            parts.extend_from_slice(quarter.map_or(&[], |it| &it.pieces[..it.reaching_out]));
            start
        });
        let openings = |quarter: usize, side: usize| {
            let openings = quarters[quarter].map_or(&[][..], |it| &it.sides[side]);
            openings.iter().map(move |&opening| Opening {
                piece: opening.piece + starts[quarter] as u32,
                ..opening
            })
        };
        let mut forest = Forest::new(parts.len());
        for (a, b, side) in [(0, 1, RIGHT), (2, 3, RIGHT), (0, 2, BOTTOM), (1, 3, BOTTOM)] {
            let (mut mine, mut theirs) = (
                openings(a, side).peekable(),
                openings(b, side - 2).peekable(),
            );
            while let (Some(&a), Some(&b)) = (mine.peek(), theirs.peek()) {
                if a.start < b.end && b.start < a.end {
                    forest.join(a.piece as usize, b.piece as usize);
                }
                if a.end < b.end {
                    mine.next()
                } else {
                    theirs.next()
                };
            }
        }
        let sides =
            [(TOP, 0, 1), (LEFT, 0, 2), (BOTTOM, 2, 3), (RIGHT, 1, 3)].map(|(side, a, b)| {
                let both = || openings(a, side).chain(openings(b, side)).collect();
                has_neighbour[side].then(both).unwrap_or_default()
            });
        Self {
            quarters: starts,
            bounds: (quarters.iter().filter_map(|&it| it?.bounds)).reduce(Piece::with),
            ..Self::of_parts(&parts, forest, sides)
        }
    }

    /// Numbers the trees of a forest. The openings of `sides` name parts, and come to name pieces.
    fn of_parts(parts: &[Piece], mut forest: Forest, mut sides: [Vec<Opening>; 4]) -> Self {
        let (mut pieces, mut piece_of) = (Vec::new(), vec![u32::MAX; parts.len()]);
        let mut number = |part: usize, pieces: &mut Vec<Piece>| {
            let root = forest.root(part);
            if piece_of[root] == u32::MAX {
                piece_of[root] = pieces.len() as u32;
                pieces.push(parts[root]);
            }
            piece_of[part] = piece_of[root];
            piece_of[part]
        };
        for opening in sides.iter_mut().flatten() {
            opening.piece = number(opening.piece as usize, &mut pieces);
        }
        let reaching_out = pieces.len();
        for (index, &part) in parts.iter().enumerate() {
            let piece = number(index, &mut pieces) as usize;
            pieces[piece] = pieces[piece].with(part);
        }
        Self {
            bounds: pieces.iter().copied().reduce(Piece::with),
            pieces,
            reaching_out,
            piece_of,
            quarters: [0; 4],
            sides,
        }
    }
}
