//! One stable counting pass. The counters are as narrow as the number of keys allows, which makes
//! them quick to clear and to sum.

use std::ops::Add;

use bytemuck::Pod;
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u16x32, u32x16};
use seq_macro::seq;

use crate::scene::prefetch::prefetch;

/// Each write of many asks for the memory so many words further on.
const AHEAD: usize = 8;

#[derive(Debug, Default)]
pub(super) struct Counting {
    counters: Vec<[u64; 8]>,
}

impl Counting {
    /// Writes `output(item, index)` for each item, in the order of `digit(item)`. Returns where the
    /// items of each digit end.
    #[inline(never)]
    pub fn pass<C: Counter>(
        &mut self,
        items: &[u32],
        greatest: u32,
        sorted: &mut [u32],
        digit: impl Fn(u32) -> u32,
        output: impl Fn(u32, u32) -> u32,
    ) -> &[C] {
        let buffer = &mut self.counters;
        buffer.clear();
        buffer.resize(
            ((greatest as usize + 1) * size_of::<C>()).div_ceil(size_of::<[u64; 8]>()),
            [0; 8],
        );
        let counters: &mut [C] = bytemuck::cast_slice_mut(buffer);
        dispatch!(Level::new(), simd => deal(simd, items, counters, sorted, digit, output));
        &counters[..=greatest as usize]
    }
}

/// Counts the digits, and then deals the items out. It is compiled for each level of vectors, as
/// the higher ones also have cheaper shifts.
#[inline(always)]
fn deal<C: Counter>(
    simd: impl Simd,
    items: &[u32],
    counters: &mut [C],
    sorted: &mut [u32],
    digit: impl Fn(u32) -> u32,
    output: impl Fn(u32, u32) -> u32,
) {
    each(items, |_, item| _ = count(counters, digit(item)));
    C::sum_before(simd, counters);
    each(items, |index, item| {
        let place = count(counters, digit(item)).into() as usize;
        // So many items may have left the cache, and writes that miss it wait in line.
        if size_of::<C>() > size_of::<u16>() {
            prefetch(sorted.as_ptr().wrapping_add(place + AHEAD));
        }
        sorted[place] = output(item, index);
    });
}

/// Adds one to a digit's counter, and returns what that was.
#[inline(always)]
fn count<C: Counter>(counters: &mut [C], digit: u32) -> C {
    let counter = &mut counters[digit as usize];
    std::mem::replace(counter, *counter + C::from(1))
}

/// Visits each item with its index, eight to a turn of the loop.
#[inline(always)]
fn each(items: &[u32], mut visit: impl FnMut(u32, u32)) {
    let (eights, rest) = items.as_chunks::<8>();
    let mut index = 0;
    let mut next = |item: u32| {
        visit(index, item);
        index += 1;
    };
    for eight in eights {
        seq!(LANE in 0..8 {
            next(eight[LANE]);
        });
    }
    rest.iter().copied().for_each(next);
}

pub(super) trait Counter: Pod + Add<Output = Self> + From<u8> + Into<u32> {
    /// Replaces each counter with the sum of those before it.
    fn sum_before<S: Simd>(simd: S, counters: &mut [Self]);
}
/// Sums within a vector by adding it to itself, moved up by 1, 2, 4 and more lanes.
macro_rules! counter {
    ($scalar:ty, $vector:ident, $lanes:literal, $($step:literal),+) => {
        impl Counter for $scalar {
            #[inline(always)]
            fn sum_before<S: Simd>(simd: S, counters: &mut [Self]) {
                let zero = $vector::splat(simd, 0);
                let mut before = zero;
                for chunk in counters.chunks_exact_mut($lanes) {
                    let counts = $vector::from_slice(simd, chunk);
                    let mut sums = counts;
                    $(sums += zero.slide::<{ $lanes - $step }>(sums);)+
                    (before + sums - counts).store_slice(chunk);
                    before += $vector::splat(simd, sums[$lanes - 1]);
                }
            }
        }
    };
}
counter!(u16, u16x32, 32, 1, 2, 4, 8, 16);
counter!(u32, u32x16, 16, 1, 2, 4, 8);
