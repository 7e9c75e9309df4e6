//! The units in which the rules write their own numbers, and whole-number arithmetic on them.

use crate::content::data::{ONE, whole};
use crate::space::{GroundPoint, TICKS_PER_SECOND};

/// The side of a cell.
pub const CELL: i32 = GroundPoint::PER_CELL;
/// The ticks in a second.
pub const SECOND: u64 = TICKS_PER_SECOND as u64;
/// With no way to get nearer, the hero can still talk across a counter or reach into a nook.
pub const STRETCH: i32 = 4 * CELL;
/// How far a missile leaps to its next victim.
pub const LEAP: i32 = 10 * CELL;
/// No worked-out number passes this, so sums and percentages of them cannot overflow.
const CEILING: u32 = 1_000_000_000;

/// `share` percent of `amount`, to the nearest whole number.
pub fn percent(amount: u32, share: u32) -> u32 {
    ((u64::from(amount) * u64::from(share) + 50) / 100).min(CEILING.into()) as u32
}

/// `amount` at a level, if it gains `growth` percent with each level past the first.
pub fn grown(amount: u32, growth: u32, level: u32) -> u32 {
    let gain = growth.saturating_mul(level.saturating_sub(1));
    percent(amount, gain.saturating_add(100))
}

/// So many thousandths as a whole number, for which less than nothing means nothing.
pub fn natural(thousandths: i64) -> u32 {
    whole(thousandths).clamp(0, CEILING.into()) as u32
}

/// A number as a counter or a tally keeps it.
pub fn counted(number: i64) -> i64 {
    number.clamp(-i64::from(CEILING), CEILING.into())
}

/// So many thousandths of a second as ticks, up to a day.
pub fn ticks(seconds: i64) -> u32 {
    natural(seconds.clamp(0, 86_400 * ONE) * SECOND as i64)
}

/// So many ticks as thousandths of a second.
pub fn seconds(ticks: u64) -> i64 {
    (ticks as i64 * ONE + SECOND as i64 / 2) / SECOND as i64
}

/// So many thousandths of a cell as ground steps, up to 200 cells either way.
pub fn steps(cells: i64) -> i32 {
    whole(cells.clamp(-200 * ONE, 200 * ONE) * i64::from(CELL)) as i32
}

/// So many ground steps as thousandths of a cell.
pub fn cells(steps: i32) -> i64 {
    (i64::from(steps) * ONE + i64::from(CELL) / 2) / i64::from(CELL)
}
