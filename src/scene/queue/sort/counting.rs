//! One stable counting pass. The counters are as narrow as the number of keys allows, which makes
//! them quick to clear and to sum.

use std::ops::Add;

use bytemuck::Pod;
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u16x8, u32x4};

/// Keys are taken this many at a time, so that the processor need not wait for one index to be
/// written before it reads the next key's counter.
const BATCH: usize = 8;

#[derive(Debug, Default)]
pub(super) struct Counting {
    counters: Vec<u128>,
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
            ((greatest as usize + 1) * size_of::<C>()).div_ceil(size_of::<u128>()),
            0,
        );
        let counters: &mut [C] = bytemuck::cast_slice_mut(buffer);
        let count = |counters: &mut [C], item: u32| {
            let counter = &mut counters[digit(item) as usize];
            std::mem::replace(counter, *counter + C::from(1))
        };
        let (batches, rest) = items.as_chunks::<BATCH>();
        for &batch in batches {
            batch.into_iter().for_each(|item| _ = count(counters, item));
        }
        rest.iter().for_each(|&item| _ = count(counters, item));

        dispatch!(Level::new(), simd => C::sum_before(simd, counters));

        let mut index = 0;
        let mut write = |place: C, item: u32| {
            sorted[place.into() as usize] = output(item, index);
            index += 1;
        };
        for &batch in batches {
            let mut places = [C::from(0); BATCH];
            (0..BATCH).for_each(|lane| places[lane] = count(counters, batch[lane]));
            (0..BATCH).for_each(|lane| write(places[lane], batch[lane]));
        }
        rest.iter()
            .for_each(|&item| write(count(counters, item), item));
        &counters[..=greatest as usize]
    }
}

pub(super) trait Counter: Pod + Add<Output = Self> + From<u8> + Into<u32> {
    /// Replaces each counter with the sum of those before it.
    fn sum_before<S: Simd>(simd: S, counters: &mut [Self]);
}
/// Sums within a vector by adding it to itself, moved up by 1, 2 and 4 lanes.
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
counter!(u16, u16x8, 8, 1, 2, 4);
counter!(u32, u32x4, 4, 1, 2);
