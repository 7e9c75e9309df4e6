//! The part of a map that the hero has seen.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::space::Cell;

/// Cells along the side of the square that one bit stands for.
const PATCH: i32 = 2;
/// How far the hero sees, in patches.
const SIGHT: i32 = 12;

/// One word for each 8×8 patches. It is sparse, so it holds when the map is resized.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(in crate::game) struct Explored(BTreeMap<u32, u64>);

impl Explored {
    pub fn contains(&self, cell: Cell) -> bool {
        let is_set = |(key, bit)| self.0.get(&key).is_some_and(|word| word & bit != 0);
        locate(cell.x.div_euclid(PATCH), cell.y.div_euclid(PATCH)).is_some_and(is_set)
    }

    pub fn patches(&self) -> u64 {
        self.0.values().map(|it| u64::from(it.count_ones())).sum()
    }

    pub fn look_from(&mut self, cell: Cell) {
        for down in -SIGHT..=SIGHT {
            let half = (SIGHT * SIGHT + SIGHT - down * down).isqrt();
            let row = (-half..=half).map(|right| (cell.x / PATCH + right, cell.y / PATCH + down));
            for (key, bit) in row.filter_map(|(x, y)| locate(x, y)) {
                *self.0.entry(key).or_default() |= bit;
            }
        }
    }
}

/// A patch's word, and its bit in that word.
fn locate(x: i32, y: i32) -> Option<(u32, u64)> {
    let side = |patches| u16::try_from(patches).ok().map(u32::from);
    let (x, y) = (side(x)?, side(y)?);
    Some(((y / 8) << 16 | (x / 8), 1 << (y % 8 * 8 + x % 8)))
}
