//! A grid of bits that is read many cells at a time.

use std::ops::Range;

use crate::space::Cell;

/// The bits of a [`BitGrid::window`] that are always valid: a word, less the shift into its byte.
pub const WINDOW: usize = 56;

/// Spare bits at each end of the buffer, so that a window never leaves it.
const MARGIN: usize = 128;

/// One bit for each cell, row after row. The bits all round the grid are set, so a scan always
/// stops and a cell's neighbours need no range check.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BitGrid {
    pub width: i32,
    pub height: i32,
    /// Bits from one row to the next: whole bytes, with at least one bit of border.
    pub stride: usize,
    bytes: Vec<u8>,
}

impl BitGrid {
    /// A grid whose cells are all clear.
    pub fn new(width: i32, height: i32) -> Self {
        let stride = (width as usize + 1).next_multiple_of(8);
        // Eight spare rows let the grid be transposed in whole blocks.
        let bits = 2 * MARGIN + stride * (height as usize + 9);
        let mut grid = Self {
            width,
            height,
            stride,
            bytes: vec![u8::MAX; bits / 8],
        };
        for y in 0..height {
            let (first, whole) = (grid.index(Cell::new(0, y)) / 8, width as usize / 8);
            grid.bytes[first..first + whole].fill(0);
            grid.bytes[first + whole] = u8::MAX << (width % 8);
        }
        grid
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        (cell.x as u32) < self.width as u32 && (cell.y as u32) < self.height as u32
    }

    /// The place of a cell that is on the grid or next to it.
    #[inline]
    pub fn index(&self, cell: Cell) -> usize {
        (MARGIN + (cell.y + 1) as usize * self.stride).wrapping_add_signed(cell.x as isize)
    }

    /// One more than the highest index, for a table that shares them.
    pub fn indices(&self) -> usize {
        self.bytes.len() * 8
    }

    /// The bit of any cell, however far outside.
    #[inline]
    pub fn get(&self, cell: Cell) -> bool {
        !self.contains(cell) || self.bit(self.index(cell))
    }

    #[inline]
    pub fn bit(&self, index: usize) -> bool {
        self.bytes[index / 8] >> (index % 8) & 1 == 1
    }

    /// Sets or clears a cell, unless it is outside.
    #[inline]
    pub fn set(&mut self, cell: Cell, value: bool) {
        if self.contains(cell) {
            let index = self.index(cell);
            let byte = &mut self.bytes[index / 8];
            *byte = *byte & !(1 << (index % 8)) | u8::from(value) << (index % 8);
        }
    }

    /// Sets or clears those cells of a row that are on the grid, by whole bytes where it can.
    pub fn fill_row(&mut self, y: i32, columns: Range<i32>, value: bool) {
        let (start, end) = (columns.start.max(0), columns.end.min(self.width));
        if start >= end || !(0..self.height).contains(&y) {
            return;
        }
        let (first, last) = (
            self.index(Cell::new(start, y)),
            self.index(Cell::new(end - 1, y)),
        );
        let (head, tail) = (u8::MAX << (first % 8), u8::MAX >> (7 - last % 8));
        let all = u8::MAX * u8::from(value);
        let fill = |byte: &mut u8, bits: u8| *byte = *byte & !bits | all & bits;
        match &mut self.bytes[first / 8..=last / 8] {
            [first, between @ .., last] => {
                fill(first, head);
                between.fill(all);
                fill(last, tail);
            }
            only => fill(&mut only[0], head & tail),
        }
    }

    #[inline]
    fn word(&self, byte: usize) -> u64 {
        let mut word = [0; 8];
        word.copy_from_slice(&self.bytes[byte..byte + 8]);
        u64::from_le_bytes(word)
    }

    /// The bits from `index` on, lowest first. Those past [`WINDOW`] may read as clear.
    #[inline]
    pub fn window(&self, index: usize) -> u64 {
        self.word(index / 8) >> (index % 8)
    }

    /// How many clear bits lie from `index` on, before the next set one.
    #[inline]
    pub fn clear_from(&self, index: usize) -> usize {
        let mut skipped = 0;
        loop {
            match self.window(index + skipped) {
                0 => skipped += WINDOW,
                bits => return skipped + bits.trailing_zeros() as usize,
            }
        }
    }

    /// The run of clear cells in a row that a clear cell is part of.
    pub fn clear_run(&self, cell: Cell) -> Range<i32> {
        let (index, mut back) = (self.index(cell), 0);
        while self.window_back(index - back) == 0 {
            back += WINDOW;
        }
        back += self.window_back(index - back).leading_zeros() as usize;
        cell.x + 1 - back as i32..cell.x + self.clear_from(index) as i32
    }

    /// Whether all the cells from one corner of a box to the other are on the grid, and clear.
    #[inline]
    pub fn is_box_clear(&self, min: Cell, max: Cell) -> bool {
        let is_strip_clear = |x: i32| {
            let mask = u64::MAX >> (64 - (max.x + 1 - x).min(WINDOW as i32));
            let rows = (self.index(Cell::new(x, min.y))..).step_by(self.stride);
            (rows.take((max.y + 1 - min.y) as usize)).all(|it| self.window(it) & mask == 0)
        };
        self.contains(min)
            && self.contains(max)
            && (min.x..=max.x).step_by(WINDOW).all(is_strip_clear)
    }

    /// The bits from `index` back, highest first. Those past [`WINDOW`] may read as clear.
    #[inline]
    pub fn window_back(&self, index: usize) -> u64 {
        self.word(index / 8 - 7) << (7 - index % 8)
    }

    /// A copy with more bits set: `window` gives those to add from an index on.
    pub fn with(&self, window: impl Fn(usize) -> u64) -> Self {
        let mut grid = self.clone();
        let end = self.index(Cell::new(0, self.height));
        for index in (self.index(Cell::new(0, 0))..end).step_by(WINDOW) {
            let bits = (self.window(index) | window(index)).to_le_bytes();
            grid.bytes[index / 8..][..WINDOW / 8].copy_from_slice(&bits[..WINDOW / 8]);
        }
        grid
    }

    /// A copy with rows and columns exchanged.
    pub fn transposed(&self) -> Self {
        let mut grid = Self::new(self.height, self.width);
        for y in (0..self.height).step_by(8) {
            for x in (0..self.width).step_by(8) {
                let row = |down: usize| self.bytes[self.index(Cell::new(x, y + down as i32)) / 8];
                for (right, column) in (0..).zip(transpose_block(std::array::from_fn(row))) {
                    let byte = grid.index(Cell::new(y, x + right)) / 8;
                    grid.bytes[byte] = column;
                }
            }
        }
        grid
    }
}

/// Mirrors 8×8 bits in their diagonal, by swapping the far corners of ever larger squares.
fn transpose_block(rows: [u8; 8]) -> [u8; 8] {
    let mut bits = u64::from_le_bytes(rows);
    for (shift, corners) in [
        (7, 0x00aa_00aa_00aa_00aa),
        (14, 0x0000_cccc_0000_cccc),
        (28, 0x0000_0000_f0f0_f0f0),
    ] {
        let differing = (bits ^ bits >> shift) & corners;
        bits ^= differing | differing << shift;
    }
    bits.to_le_bytes()
}
