//! Chance that goes by a name or a place, so that an edit to one thing leaves the rest as it was.

use xxhash_rust::xxh3::xxh3_64;

use crate::space::Cell;

/// A number made from two others, which shows nothing of either.
#[inline]
pub fn mix(seed: u64, key: u64) -> u64 {
    let word = (seed ^ key.wrapping_mul(0x9e37_79b9_7f4a_7c15)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let word = (word ^ word >> 31).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ word >> 29
}

pub fn key_of(name: &str) -> u64 {
    xxh3_64(name.trim().to_lowercase().as_bytes())
}

/// Value noise from 0 to 255, whose hills are about `scale` cells apart.
#[inline]
pub fn noise(seed: u64, cell: Cell, scale: i32) -> i32 {
    let height =
        |x: i32, y: i32| (mix(seed, u64::from(x as u32) << 32 | u64::from(y as u32)) >> 56) as i32;
    let ease = |along: i32| {
        let share = along.rem_euclid(scale) * 256 / scale;
        (share * share * (768 - 2 * share)) >> 16
    };
    let blend = |from: i32, to: i32, share: i32| from + (((to - from) * share) >> 8);
    let (x, y) = (cell.x.div_euclid(scale), cell.y.div_euclid(scale));
    let row = |y| blend(height(x, y), height(x + 1, y), ease(cell.x));
    blend(row(y), row(y + 1), ease(cell.y))
}
