//! The part of a map that the hero has seen.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::space::Cell;

/// Cells along the side of the square that one bit stands for.
const PATCH: i32 = 2;
/// How far the hero sees, in cells. A row of that fits one word.
const SIGHT: i32 = 28;
const ROWS: usize = 2 * SIGHT as usize + 1;
/// Steps along the axes that reach all of that circle on open ground.
const STEPS: i32 = SIGHT * 10 / 7;

/// One word for each 8×8 patches. It is sparse, so it holds when the map is resized.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(in crate::game) struct Explored(BTreeMap<u32, u64>);

impl Explored {
    /// Cells along the side of the square that one word stands for.
    pub const SQUARE: i32 = 8 * PATCH;

    pub fn contains(&self, cell: Cell) -> bool {
        let is_set = |(key, bit)| self.0.get(&key).is_some_and(|word| word & bit != 0);
        locate(cell.x.div_euclid(PATCH), cell.y.div_euclid(PATCH)).is_some_and(is_set)
    }

    pub fn patches(&self) -> u64 {
        self.0.values().map(|it| u64::from(it.count_ones())).sum()
    }

    /// The patches of one square of [`Self::SQUARE`] cells a side, a bit each, in reading order.
    pub fn square(&self, x: i32, y: i32) -> u64 {
        let key = locate(x.saturating_mul(8), y.saturating_mul(8));
        key.and_then(|(key, _)| self.0.get(&key).copied())
            .unwrap_or(0)
    }

    /// The column and the row of each square of which any is explored.
    pub fn squares(&self) -> impl Iterator<Item = [i32; 2]> {
        (self.0.keys()).map(|key| [key & 0xffff, key >> 16].map(|it| it as i32))
    }

    /// Uncovers the ground near a cell that a few steps lead to. Unlike lines of sight, that leaves
    /// no shadow behind each tree, and a whole row takes a step at once.
    pub fn look_from(&mut self, cell: Cell, is_wall: impl Fn(Cell) -> bool) {
        let corner = cell - Cell::new(SIGHT, SIGHT);
        let open: [u64; ROWS] = std::array::from_fn(|row| {
            let down = row as i32 - SIGHT;
            let half = (SIGHT * SIGHT + SIGHT - down * down).isqrt();
            let columns = SIGHT - half..=SIGHT + half;
            let is_open = |column| !is_wall(corner + Cell::new(column, row as i32));
            columns.fold(0, |bits, it| bits | u64::from(is_open(it)) << it)
        });
        let mut seen = [0_u64; ROWS];
        seen[SIGHT as usize] = 1 << SIGHT;
        for _ in 0..STEPS {
            let mut above = 0;
            for row in 0..ROWS {
                let (own, below) = (seen[row], seen.get(row + 1).copied().unwrap_or(0));
                seen[row] |= (own << 1 | own >> 1 | above | below) & open[row];
                above = own;
            }
        }
        for (y, bits) in (corner.y..).zip(seen) {
            self.uncover_row(Cell::new(corner.x, y), bits);
        }
    }

    /// Takes a bit for each cell from `first` on, and looks each word up only once.
    fn uncover_row(&mut self, first: Cell, bits: u64) {
        let cells = (0..ROWS as i32).filter(|column| bits >> column & 1 != 0);
        let patch = |column: i32| {
            locate(
                (first.x + column).div_euclid(PATCH),
                first.y.div_euclid(PATCH),
            )
        };
        let mut patches = cells.filter_map(patch).peekable();
        while let Some((key, mut word)) = patches.next() {
            while let Some((_, bit)) = patches.next_if(|it| it.0 == key) {
                word |= bit;
            }
            *self.0.entry(key).or_default() |= word;
        }
    }
}

/// A patch's word, and its bit in that word.
fn locate(x: i32, y: i32) -> Option<(u32, u64)> {
    let side = |patches| u16::try_from(patches).ok().map(u32::from);
    let (x, y) = (side(x)?, side(y)?);
    Some(((y / 8) << 16 | (x / 8), 1 << (y % 8 * 8 + x % 8)))
}
