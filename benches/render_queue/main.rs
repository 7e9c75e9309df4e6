//! The render queue's sort, and a whole frame of it, beside other crates.

#[path = "../field/mod.rs"]
mod field;
mod queue;
#[path = "../ratios/mod.rs"]
mod ratios;
mod scan;
mod sort;
mod vqsort;

fn main() {
    ratios::run(&[sort::bench, queue::bench]);
}
