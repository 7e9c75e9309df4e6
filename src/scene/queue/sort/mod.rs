//! The queue's sort: a stable order of indices, by a sorting network, by counting, or by both.
//!
//! With its index below it, every key is different, so a [`network`] keeps the order of equal keys.
//! That is fastest for a frame's few hundred or thousand. Beyond that, a pass of [`counting`] does
//! it all if the keys are dense, and else deals them into runs that suit the network.

mod comparators;
mod counting;
mod network;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use counting::{Counter, Counting};
use network::{Network, SPARE, Words};

/// Keys are dense while there are at most so many values for each key, and so many in all. The
/// counters are then quick to sum, and stay in the processor's cache.
const DENSE: (usize, usize) = (4, 1 << 16);
/// Keys are dealt into piles of about so many, unless that makes more piles than the cache can serve.
const KEYS_IN_A_PILE: usize = 64;
const MOST_PILES: usize = 4_096;
/// Neighbouring piles are sorted together up to this length, at which the network is quickest.
const RUN: usize = 256;

/// A stable sort of small whole numbers. It keeps its buffers between sorts.
#[derive(Debug)]
pub struct Sorter {
    counting: Counting,
    network: Network,
    by_tag: Vec<u32>,
    /// Up to so many keys, the network beats counting. Wider vectors go further.
    few: usize,
}

impl Default for Sorter {
    fn default() -> Self {
        Self::at(Level::new())
    }
}

impl Sorter {
    fn at(level: Level) -> Self {
        fn lanes<S: Simd>(_: S) -> usize {
            S::u32s::LEN
        }
        Self {
            counting: Counting::default(),
            network: Network::new(level),
            by_tag: Vec::new(),
            few: 16 * dispatch!(level, simd => lanes(simd)).pow(2),
        }
    }

    /// Fills `order` with the indices of `keys`, from the least key to the greatest. Equal keys
    /// keep their order.
    ///
    /// No key may be above `greatest`: the order is then wrong, or the sort panics.
    #[inline]
    pub fn sort(&mut self, keys: &[u32], greatest: u32, order: &mut Vec<u32>) {
        let count = keys.len();
        order.resize(count, 0);
        order.extend_from_slice(&[0; SPARE]);
        let index_bits = bits(count.saturating_sub(1) as u32);
        let is_dense = (greatest as usize) < (DENSE.0 * count).min(DENSE.1);
        let most = if is_dense { self.few } else { 2 * self.few };
        if count <= most && bits(greatest) + index_bits <= u32::BITS {
            (self.network).sort(Words::Keys(keys, index_bits), low_bits(index_bits), order);
        } else if count <= u16::MAX.into() {
            self.count::<u16>(keys, greatest, is_dense, order);
        } else {
            self.count::<u32>(keys, greatest, is_dense, order);
        }
        order.truncate(count);
    }

    /// Fills `sorted` with `tags`, by their `keys` and then by themselves. Each comes with its
    /// greatest value, and `keys` is used as room.
    #[inline(always)]
    pub(super) fn sort_tags(
        &mut self,
        (keys, greatest): (&mut [u32], u32),
        (tags, last): (&[u32], u32),
        sorted: &mut Vec<u32>,
    ) {
        let tag_bits = bits(last);
        if keys.len() > 2 * self.few || bits(greatest.max(1)) + tag_bits > u32::BITS {
            return self.sort_twice((keys, greatest), (tags, last), sorted);
        }
        sorted.resize(keys.len() + SPARE, 0);
        for ((word, key), tag) in sorted.iter_mut().zip(&*keys).zip(tags) {
            *word = key << tag_bits | tag;
        }
        (self.network).sort(Words::InPlace(keys.len()), low_bits(tag_bits), sorted);
        sorted.truncate(keys.len());
    }

    /// The same, for keys and tags that are too many or too long for the network.
    fn sort_twice(
        &mut self,
        (keys, greatest): (&mut [u32], u32),
        (tags, last): (&[u32], u32),
        sorted: &mut Vec<u32>,
    ) {
        let mut by_tag = std::mem::take(&mut self.by_tag);
        self.sort(tags, last, &mut by_tag);
        sorted.clear();
        sorted.extend(by_tag.iter().map(|&index| keys[index as usize]));
        keys.copy_from_slice(sorted);
        self.sort(keys, greatest, sorted);
        (sorted.iter_mut()).for_each(|it| *it = tags[by_tag[*it as usize] as usize]);
        self.by_tag = by_tag;
    }

    fn count<C: Counter>(
        &mut self,
        keys: &[u32],
        greatest: u32,
        is_dense: bool,
        order: &mut [u32],
    ) {
        if is_dense {
            (self.counting).pass::<C>(keys, greatest, order, |key| key, |_, index| index);
            return;
        }
        // A word has room for only so many of a key's bits. A run must agree on those above.
        let index_bits = bits(keys.len() as u32 - 1).max(1);
        let kept = u32::BITS - index_bits;
        let spread = greatest / (keys.len() / KEYS_IN_A_PILE).clamp(1, MOST_PILES) as u32;
        let shift = kept.min(spread.max(1).ilog2());
        let ends = self.counting.pass::<C>(
            keys,
            greatest >> shift,
            order,
            move |key| key >> shift,
            move |key, index| key << index_bits | index,
        );
        let (mut start, mut end) = (0, 0);
        let mut sort_run = |start: usize, end: usize| {
            let (run, room) = (Words::InPlace(end - start), &mut order[start..end + SPARE]);
            let next: [u32; SPARE] = *room.last_chunk().expect("it has the spare words");
            self.network.sort(run, low_bits(index_bits), room);
            room[end - start..].copy_from_slice(&next);
        };
        for (pile, &next) in (0..).zip(ends) {
            let next = next.into() as usize;
            if next - start > RUN || pile & low_bits(kept - shift) == 0 {
                sort_run(start, end);
                start = end;
            }
            end = next;
        }
        sort_run(start, end);
    }
}

/// How many bits a number needs.
#[inline]
fn bits(number: u32) -> u32 {
    u32::BITS - number.leading_zeros()
}

#[inline]
fn low_bits(count: u32) -> u32 {
    !u32::MAX.unbounded_shl(count)
}

#[cfg(test)]
mod tests {
    use fearless_simd::Level;
    use rand_pcg::Pcg32;
    use rand_pcg::rand_core::Rng;

    use super::Sorter;

    /// The widest vectors that this processor has, and each narrower kind.
    fn levels() -> Vec<Level> {
        let mut levels = vec![Level::new(), Level::baseline()];
        #[cfg(target_arch = "x86_64")]
        levels.extend(Level::new().as_avx2().map(Level::Avx2));
        levels.dedup_by_key(|level| std::mem::discriminant(level));
        levels
    }

    #[test]
    fn every_length_and_range_is_sorted_stably_at_every_width() {
        let (mut dice, mut order) = (Pcg32::new(1, 1), Vec::new());
        let long = [
            513, 640, 641, 769, 1_025, 2_049, 4_097, 8_193, 65_535, 65_536,
        ];
        for mut sorter in levels().into_iter().map(Sorter::at) {
            for count in (0..300).chain(long) {
                for greatest in [0, 3, 3_000, 400_000, (1 << 24) - 1, u32::MAX] {
                    // A third are the greatest, a third are clumped, and a third are anywhere.
                    let key = |_| match dice.next_u32() % 3 {
                        0 => greatest,
                        1 => dice.next_u32() % (greatest / 50 + 1),
                        _ => dice.next_u32() % greatest.max(1),
                    };
                    let keys: Vec<u32> = (0..count).map(key).collect();
                    let mut expected: Vec<u32> = (0..count).collect();
                    expected.sort_by_key(|&index| keys[index as usize]);

                    sorter.sort(&keys, greatest, &mut order);

                    assert!(order == expected, "{count} keys up to {greatest}");

                    // The same keys, given backwards with their indices as tags.
                    let tags: Vec<u32> = (0..count).rev().collect();
                    let mut keys: Vec<u32> = keys.into_iter().rev().collect();
                    sorter.sort_tags((&mut keys, greatest), (&tags, count), &mut order);

                    assert!(order == expected, "{count} tags with keys up to {greatest}");
                }
            }
        }
    }
}
