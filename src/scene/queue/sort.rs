//! The queue's sort: stable counting passes that write indices.
//!
//! One view has few different keys, so one pass usually does what a radix sort needs two or three
//! for. The counters are as narrow as the number of keys allows, which makes them quick to clear
//! and to sum.

use std::ops::Add;

use bytemuck::Pod;
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x16, u16x8, u32x4};

/// One more pass costs about as much as this many bytes of counters for each key.
const BYTES_FOR_A_PASS: usize = 24;
/// The widest digit of a sort in several passes, so that the counters stay in the fastest cache.
const DIGIT_BITS: u32 = 11;
/// Keys are taken this many at a time, so that the processor need not wait for one index to be
/// written before it reads the next key's counter.
const BATCH: usize = 8;

/// A stable sort of small whole numbers. It keeps its buffers between sorts.
#[derive(Debug, Default)]
pub struct Sorter {
    counters: Vec<u128>,
    between: Vec<u32>,
}

impl Sorter {
    /// Fills `order` with the indices of `keys`, from the least key to the greatest. Equal keys
    /// keep their order.
    ///
    /// No key may be above `greatest`: the order is then wrong, or the sort panics.
    pub fn sort(&mut self, keys: &[u32], greatest: u32, order: &mut Vec<u32>) {
        order.resize(keys.len(), 0);
        match keys.len() {
            0 => {}
            1..=0xff => self.sort_with::<u8>(keys, greatest, order),
            0x100..=0xffff => self.sort_with::<u16>(keys, greatest, order),
            _ => self.sort_with::<u32>(keys, greatest, order),
        }
    }

    fn sort_with<C: Counter>(&mut self, keys: &[u32], greatest: u32, order: &mut [u32]) {
        let Self { counters, between } = self;
        let bits = |most: u32| u32::BITS - most.leading_zeros();
        let (key_bits, index_bits) = (bits(greatest), bits(keys.len() as u32 - 1));
        if greatest as usize <= BYTES_FOR_A_PASS / size_of::<C>() * keys.len() {
            return pass::<C>(counters, keys, greatest, order, |key| key, |_, index| index);
        }
        between.resize(keys.len(), 0);
        let low = key_bits / 2;
        if key_bits <= 2 * DIGIT_BITS && key_bits - low + index_bits <= u32::BITS {
            // The high digit rides above the index, so the second pass looks nothing up.
            let (low_mask, index_mask) = ((1 << low) - 1, (1 << index_bits) - 1);
            let pack = move |key, index| key >> low << index_bits | index;
            pass::<C>(
                counters,
                keys,
                low_mask,
                between,
                move |key| key & low_mask,
                pack,
            );
            let (high, index) = (
                move |both| both >> index_bits,
                move |both, _| both & index_mask,
            );
            return pass::<C>(counters, between, greatest >> low, order, high, index);
        }
        (0..)
            .zip(order.iter_mut())
            .for_each(|(index, place)| *place = index);
        for shift in (0..key_bits).step_by(DIGIT_BITS as usize) {
            let mask = (1 << DIGIT_BITS) - 1;
            between.copy_from_slice(order);
            let digit = |index| keys[index as usize] >> shift & mask;
            pass::<C>(counters, between, mask, order, digit, |index, _| index);
        }
    }
}

/// Writes `output(item, index)` for each item, in the order of `digit(item)`.
#[inline(never)]
fn pass<C: Counter>(
    buffer: &mut Vec<u128>,
    items: &[u32],
    greatest: u32,
    sorted: &mut [u32],
    digit: impl Fn(u32) -> u32,
    output: impl Fn(u32, u32) -> u32,
) {
    buffer.clear();
    buffer.resize(
        ((greatest as usize + 1) * size_of::<C>()).div_ceil(size_of::<u128>()),
        0,
    );
    let counters: &mut [C] = bytemuck::cast_slice_mut(buffer);
    let count = |counters: &mut [C], item: u32| {
        let counter = &mut counters[digit(item) as usize];
        std::mem::replace(counter, *counter + C::from(1)).into() as usize
    };
    let (batches, rest) = items.as_chunks::<BATCH>();
    for &batch in batches {
        batch.into_iter().for_each(|item| _ = count(counters, item));
    }
    rest.iter().for_each(|&item| _ = count(counters, item));

    dispatch!(Level::new(), simd => C::sum_before(simd, counters));

    let mut index = 0;
    let mut write = |place: usize, item: u32| {
        sorted[place] = output(item, index);
        index += 1;
    };
    for &batch in batches {
        let mut places = [0; BATCH];
        (0..BATCH).for_each(|lane| places[lane] = count(counters, batch[lane]));
        (0..BATCH).for_each(|lane| write(places[lane], batch[lane]));
    }
    rest.iter()
        .for_each(|&item| write(count(counters, item), item));
}

trait Counter: Pod + Add<Output = Self> + From<u8> + Into<u32> {
    /// Replaces each counter with the sum of those before it.
    fn sum_before<S: Simd>(simd: S, counters: &mut [Self]);
}

/// Sums within a vector by adding it to itself, moved up by 1, 2, 4 and 8 lanes.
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
counter!(u8, u8x16, 16, 1, 2, 4, 8);
counter!(u16, u16x8, 8, 1, 2, 4);
counter!(u32, u32x4, 4, 1, 2);
