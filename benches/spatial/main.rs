//! Picking and moving sprites, beside other spatial indexes.

#[path = "../field/mod.rs"]
mod field;
mod pick;
#[path = "../ratios/mod.rs"]
mod ratios;
mod relocate;

/// The sprites in the world. All of them can be picked.
const COUNTS: [usize; 2] = [100_000, 1_000_000];

fn main() {
    ratios::run(&[pick::bench, relocate::bench]);
}
