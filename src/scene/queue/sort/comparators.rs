//! Batcher's networks for a few inputs, worked out at compile time.

/// Sorts `values` by putting pairs in `order`. That takes fewer if they are `BITONIC`: round a
/// circle, they rise once and fall once.
///
/// The loop is written out, so that each place is a constant and the values stay in registers.
#[inline(always)]
pub(super) fn sort<T: Copy, const N: usize, const BITONIC: bool>(
    values: &mut [T; N],
    order: impl Fn([T; 2]) -> [T; 2],
) {
    seq_macro::seq!(PAIR in 0..64 {
        if const { Of::<N, BITONIC>::ALL.count.saturating_sub(PAIR) > 0 } {
            let (low, high) = const { Of::<N, BITONIC>::ALL.pairs[PAIR] };
            [values[low], values[high]] = order([values[low], values[high]]);
        }
    });
}

struct Of<const N: usize, const BITONIC: bool>;

impl<const N: usize, const BITONIC: bool> Of<N, BITONIC> {
    const ALL: Comparators = Comparators::new(N, BITONIC);
}

/// The most comparators in one network. Sorting sixteen inputs takes 63.
const MOST: usize = 64;
/// Five inputs that are bitonic take one comparator fewer than any five, and one round fewer.
#[rustfmt::skip]
const BITONIC_FIVE: [(usize, usize); 8] = [(0, 1), (2, 4), (0, 2), (1, 3), (0, 1), (2, 4), (1, 2), (3, 4)];

/// Pairs of places. Putting each pair in order, one after another, orders the whole.
struct Comparators {
    pairs: [(usize, usize); MOST],
    count: usize,
}

impl Comparators {
    const fn new(inputs: usize, bitonic: bool) -> Self {
        let (pairs, count) = ([(0, 0); MOST], 0);
        match bitonic {
            true => Self { pairs, count }.then_merge(0, inputs),
            false => Self { pairs, count }.then_sort(0, inputs),
        }
    }

    const fn push(&mut self, low: usize, high: usize) {
        self.pairs[self.count] = (low, high);
        self.count += 1;
    }

    /// Comparing the halves of a bitonic sequence leaves two, with the lesser values in the first.
    const fn then_merge(mut self, first: usize, inputs: usize) -> Self {
        if inputs == 5 {
            let mut pair = 0;
            while pair < BITONIC_FIVE.len() {
                self.push(first + BITONIC_FIVE[pair].0, first + BITONIC_FIVE[pair].1);
                pair += 1;
            }
            return self;
        } else if inputs % 2 == 1 {
            return self.then_sort(first, inputs);
        }
        let (half, mut low) = (inputs / 2, first);
        while low < first + half {
            self.push(low, low + half);
            low += 1;
        }
        self.then_merge(first, half).then_merge(first + half, half)
    }

    /// The merge exchange sort, which takes any number of inputs.
    const fn then_sort(mut self, first: usize, inputs: usize) -> Self {
        let top = inputs.next_power_of_two() / 2;
        let mut bit = top;
        while bit > 0 {
            let (mut reach, mut side, mut gap) = (top, 0, bit);
            while gap > 0 {
                let mut low = 0;
                while low + gap < inputs {
                    if low & bit == side {
                        self.push(first + low, first + low + gap);
                    }
                    low += 1;
                }
                (gap, reach, side) = (reach - bit, reach / 2, bit);
            }
            bit /= 2;
        }
        self
    }
}
