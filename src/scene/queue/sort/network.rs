//! A bitonic sorting network, on the widest vectors that the processor has.
//!
//! It makes the same comparisons whatever the words, so it waits for no branch and no counter. The
//! words lie in a table with one vector to a row, and are sorted down its columns: first each
//! column, then two as one, then four. Most comparisons are then of two whole rows, with no shuffle.

#![allow(
    clippy::needless_range_loop,
    reason = "constant indices keep rows in registers"
)]

use bytemuck::{Pod, Zeroable};
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use seq_macro::seq;

use super::{comparators, low_bits};

/// The most lanes in a row, and the most rows in a block.
const WIDEST: usize = 16;
/// So many words past the end of the result may be overwritten.
pub(super) const SPARE: usize = WIDEST;

type Row<S> = <S as Simd>::u32s;

/// Where a row is kept. A narrower one uses the start.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C, align(64))]
struct Line([u32; WIDEST]);

/// As many rows as the registers hold at once.
type Block<const B: usize> = [Line; B];

/// What is sorted.
#[derive(Clone, Copy)]
pub(super) enum Words<'a> {
    /// Each of these, with its index in so many bits below it.
    Keys(&'a [u32], u32),
    /// So many, which lie where the result goes.
    InPlace(usize),
}

impl<'a> Words<'a> {
    /// The items, and how far each is shifted.
    #[inline(always)]
    fn items(self, sorted: &'a [u32]) -> (&'a [u32], u32) {
        match self {
            Self::Keys(keys, index_bits) => (keys, index_bits),
            Self::InPlace(count) => (&sorted[..count], 0),
        }
    }
}

#[derive(Debug)]
pub(super) struct Network {
    level: Level,
    table: Vec<Line>,
}

impl Network {
    pub fn new(level: Level) -> Self {
        let table = Vec::new();
        Self { level, table }
    }

    /// Writes the bits `mask` of each word, from the least word to the greatest. `sorted` has room
    /// for them and [`SPARE`] more.
    #[inline]
    pub fn sort(&mut self, words: Words, mask: u32, sorted: &mut [u32]) {
        let count = words.items(sorted).0.len();
        if count >= WIDEST {
            return dispatch!(self.level, simd => sort(simd, words, &mut self.table, mask, sorted));
        }
        let sorted = &mut sorted[..count];
        if let Words::Keys(keys, index_bits) = words {
            ((0..).zip(keys).zip(&mut *sorted))
                .for_each(|((index, key), word)| *word = key << index_bits | index);
        }
        sorted.sort_unstable();
        sorted.iter_mut().for_each(|word| *word &= mask);
    }
}

/// The number of blocks is a power of two. A choice of their heights keeps the padding small.
#[inline(always)]
fn sort<S: Simd>(simd: S, words: Words, table: &mut Vec<Line>, mask: u32, sorted: &mut [u32]) {
    let (items, shift) = words.items(sorted);
    let rows = items.len().div_ceil(Row::<S>::LEN);
    let blocks = rows.div_ceil(WIDEST).next_power_of_two();
    if blocks == 1 {
        return match rows {
            ..=8 => sort_in_registers::<S, 8>(simd, words, mask, sorted),
            9..=10 => sort_in_registers::<S, 10>(simd, words, mask, sorted),
            11..=12 => sort_in_registers::<S, 12>(simd, words, mask, sorted),
            _ => sort_in_registers::<S, 16>(simd, words, mask, sorted),
        };
    }
    if table.len() < blocks * WIDEST {
        table.resize(blocks * WIDEST, Line::zeroed());
    }
    let rows = match rows.div_ceil(blocks) {
        ..=10 => sort_table::<S, 10>(simd, items, shift, table, blocks),
        11..=12 => sort_table::<S, 12>(simd, items, shift, table, blocks),
        _ => sort_table::<S, 16>(simd, items, shift, table, blocks),
    };
    write_columns(simd, table, rows, mask, sorted);
}

/// A single block is compiled apart, since it need never be in memory.
#[inline(always)]
fn sort_in_registers<S: Simd, const B: usize>(
    simd: S,
    words: Words,
    mask: u32,
    sorted: &mut [u32],
) {
    let ((items, shift), mut table) = (words.items(sorted), [Line::zeroed(); WIDEST]);
    sort_table::<S, B>(simd, items, shift, &mut table, 1);
    write_columns(simd, &table, B, mask, sorted);
}

/// Fills so many blocks and sorts them. Returns the number of rows.
#[inline(always)]
fn sort_table<S: Simd, const B: usize>(
    simd: S,
    items: &[u32],
    shift: u32,
    table: &mut [Line],
    blocks: usize,
) -> usize {
    let table: &mut [Block<B>] = &mut table.as_chunks_mut().0[..blocks];
    fill(simd, items, shift, table);
    for level in 1..=blocks.ilog2() {
        for part in table.chunks_mut(1 << level) {
            split_into_blocks(simd, part.len(), part.as_flattened_mut(), true);
            merge_blocks(simd, part);
        }
    }
    seq!(LEVEL in 0..4 {
        if const { (1 << LEVEL) < Row::<S>::LEN } {
            match blocks {
                1 => join::<S, LEVEL, 1>(simd, table.as_flattened_mut()),
                _ => join_into_blocks::<S, LEVEL>(simd, blocks, table.as_flattened_mut()),
            }
            merge_blocks(simd, table);
        }
    });
    blocks * B
}

/// Copies in the words, pads them with the greatest there is, and sorts each block's columns.
#[inline(always)]
fn fill<S: Simd, const B: usize>(simd: S, items: &[u32], shift: u32, table: &mut [Block<B>]) {
    let (lanes, padding) = (Row::<S>::LEN, Row::<S>::splat(simd, u32::MAX));
    let (mut indices, index_mask) = (lane_numbers(simd), low_bits(shift));
    // What is left over from whole rows is read as the end of a row that overlaps them.
    let last = items.len() - lanes;
    let rest =
        Row::<S>::from_slice(simd, &items[last..]) << shift | (indices + last as u32) & index_mask;
    let mut rest = (indices.simd_ge((lanes - items.len() % lanes) as u32)).select(rest, padding);
    let mut whole = items.chunks_exact(lanes);
    for block in table {
        for line in block.iter_mut() {
            let row = match whole.next() {
                Some(items) => Row::<S>::from_slice(simd, items) << shift | indices & index_mask,
                None => std::mem::replace(&mut rest, padding),
            };
            store::<S>(line, row);
            indices += lanes as u32;
        }
        sort_block::<S, B, false>(simd, block);
    }
}

/// Sorts the columns of each block, which are bitonic.
#[inline(always)]
fn merge_blocks<S: Simd, const B: usize>(simd: S, table: &mut [Block<B>]) {
    for block in table {
        sort_block::<S, B, true>(simd, block);
    }
}

/// [`join`]s columns, and splits them into so many bitonic `blocks`.
#[inline(never)]
fn join_into_blocks<S: Simd, const LEVEL: usize>(simd: S, blocks: usize, table: &mut [Line]) {
    simd.vectorize(
        #[inline(always)]
        || match blocks {
            2 => join::<S, LEVEL, 2>(simd, table),
            _ => join::<S, LEVEL, 4>(simd, table),
        },
    );
    if blocks > 4 {
        for part in table.chunks_mut(table.len() / 4) {
            split_into_blocks(simd, blocks / 4, part, false);
        }
    }
}

/// Splits columns that are bitonic, or that are two sorted `halves`, into so many bitonic `blocks`,
/// each no greater than the next.
#[inline(never)]
fn split_into_blocks<S: Simd>(simd: S, mut blocks: usize, table: &mut [Line], mut halves: bool) {
    simd.vectorize(
        #[inline(always)]
        || {
            let mut span = table.len();
            while blocks > 1 {
                let ways = blocks.min(8);
                for part in table.chunks_mut(span) {
                    match (ways, halves) {
                        (2, true) => split::<S, 2, true>(simd, part),
                        (4, true) => split::<S, 4, true>(simd, part),
                        (_, true) => split::<S, 8, true>(simd, part),
                        (2, false) => split::<S, 2, false>(simd, part),
                        (4, false) => split::<S, 4, false>(simd, part),
                        (_, false) => split::<S, 8, false>(simd, part),
                    }
                }
                (blocks, span, halves) = (blocks >> ways.ilog2(), span >> ways.ilog2(), false);
            }
        },
    );
}

/// Two sorted halves are bitonic if the second is read backwards.
#[inline(always)]
fn split<S: Simd, const N: usize, const HALVES: bool>(simd: S, table: &mut [Line]) {
    let (stride, parts) = parts_of::<N>(table);
    for first in 0..stride {
        let place = |part: usize| match HALVES && part >= N / 2 {
            true => (N + N / 2 - 1 - part, stride - 1 - first),
            false => (part, first),
        };
        let mut rows = [Row::<S>::splat(simd, 0); N];
        for part in 0..N {
            rows[part] = load(simd, &parts[place(part).0][place(part).1]);
        }
        comparators::sort::<_, N, true>(&mut rows, ordered::<S>);
        for part in 0..N {
            store::<S>(&mut parts[part][place(part).1], rows[part]);
        }
    }
}

/// The length of each of `N` equal parts, and the parts.
#[inline(always)]
fn parts_of<const N: usize>(mut table: &mut [Line]) -> (usize, [&mut [Line]; N]) {
    let stride = table.len() / N;
    let parts = std::array::from_fn(
        #[inline(always)]
        |_| table.split_off_mut(..stride).expect("there are N parts"),
    );
    (stride, parts)
}

#[inline(always)]
fn sort_block<S: Simd, const B: usize, const BITONIC: bool>(simd: S, block: &mut Block<B>) {
    let mut rows = [Row::<S>::splat(simd, 0); B];
    for row in 0..B {
        rows[row] = load(simd, &block[row]);
    }
    comparators::sort::<_, B, BITONIC>(&mut rows, ordered::<S>);
    for row in 0..B {
        store::<S>(&mut block[row], rows[row]);
    }
}

/// Merges each run of 2^`LEVEL` columns with the next, as far as to leave every column in `N` bitonic
/// parts, each no greater than the next.
///
/// Two rows trade lanes until the words to compare lie one above the other. The lanes are not put
/// back, so the columns end in the order of their numbers' bits read backwards.
#[inline(always)]
fn join<S: Simd, const LEVEL: usize, const N: usize>(simd: S, table: &mut [Line]) {
    let (stride, parts) = parts_of::<N>(table);
    for first in 0..stride / 2 {
        // Each row is joined with the one that is as far from the table's other end.
        let (places, mut rows) = (
            [first, stride - 1 - first],
            [[Row::<S>::splat(simd, 0); N]; 2],
        );
        seq!(PAIR in 0..4 {
            if const { N.saturating_sub(PAIR) > 0 } {
                let (side, part) = [(0, 0), (1, 0), (0, 1), (1, 1)][PAIR];
                let (one, other) = (&parts[part][places[side]], &parts[N - 1 - part][places[1 - side]]);
                [rows[side][part], rows[1 - side][N - 1 - part]] = joined::<S, LEVEL>(simd, one, other);
            }
        });
        seq!(SIDE in 0..2 {
            comparators::sort::<_, N, true>(&mut rows[SIDE], ordered::<S>);
            for part in 0..N {
                store::<S>(&mut parts[part][places[SIDE]], rows[SIDE][part]);
            }
        });
    }
}

#[inline(always)]
fn joined<S: Simd, const LEVEL: usize>(simd: S, one: &Line, other: &Line) -> [Row<S>; 2] {
    let backwards = shuffled(simd, load(simd, other), |lane| lane ^ ((2 << LEVEL) - 1));
    let mut pair = [load(simd, one), backwards];
    seq!(BIT in 0..4 {
        if const { (1 << BIT) <= (1 << LEVEL) } {
            pair = traded(simd, ordered::<S>(pair), BIT, LEVEL);
        }
    });
    pair
}

/// Writes the columns one after another, by transposing a square at a time.
#[inline(always)]
fn write_columns<S: Simd>(simd: S, table: &[Line], rows: usize, mask: u32, sorted: &mut [u32]) {
    let lanes = Row::<S>::LEN;
    for top in (0..rows).step_by(lanes) {
        // The last square overlaps the one before. With too few rows, a column overwrites the excess
        // of the one before.
        let top = top.min(rows.saturating_sub(lanes));
        let (lines, mut square) = (&table[top..][..lanes], [Row::<S>::splat(simd, 0); WIDEST]);
        for row in 0..lanes {
            square[row] = load(simd, &lines[row]) & mask;
        }
        seq!(BIT in 0..4 {
            for row in 0..lanes {
                let other = row ^ 1 << BIT;
                if row < other && other < lanes {
                    [square[row], square[other]] = traded(simd, [square[row], square[other]], BIT, lanes.ilog2() as usize - 1);
                }
            }
        });
        for column in 0..lanes {
            if let Some(words) = sorted.get_mut(column * rows + top..column * rows + top + lanes) {
                square[column.reverse_bits() >> (usize::BITS - lanes.ilog2())].store_slice(words);
            }
        }
    }
}

#[inline(always)]
fn ordered<S: Simd>([a, b]: [Row<S>; 2]) -> [Row<S>; 2] {
    [a.min(b), a.max(b)]
}

/// One of a series of trades, for each `bit` up to `last`. It parts the lanes by a bit of their numbers, and
/// leaves in that bit which row they came from.
///
/// Two trades in a row share their two bits: each takes the lower, and fills the upper. That is
/// one cheap shuffle on every processor.
#[inline(always)]
fn traded<S: Simd>(simd: S, [a, b]: [Row<S>; 2], bit: usize, last: usize) -> [Row<S>; 2] {
    let (low, high) = (1 << (bit & !1), 1 << (bit | 1).min(last));
    let from_a = (lane_numbers(simd) & high as u32).simd_eq(0);
    let even = |lane: usize| lane & !(low | high) | lane << 1 & high & !low;
    let odd = |lane: usize| even(lane) | low;
    [
        from_a.select(shuffled(simd, a, even), shuffled(simd, b, even)),
        from_a.select(shuffled(simd, a, odd), shuffled(simd, b, odd)),
    ]
}

/// Fills each lane from the one that `source` names.
#[inline(always)]
fn shuffled<S: Simd>(simd: S, row: Row<S>, source: impl Fn(usize) -> usize) -> Row<S> {
    const BYTES: usize = size_of::<u32>();
    row.swizzle_dyn(S::u8s::from_fn(
        simd,
        #[inline(always)]
        |byte| (source(byte / BYTES) * BYTES + byte % BYTES) as u8,
    ))
}

#[inline(always)]
fn lane_numbers<S: Simd>(simd: S) -> Row<S> {
    Row::<S>::from_fn(
        simd,
        #[inline(always)]
        |lane| lane as u32,
    )
}

#[inline(always)]
fn load<S: Simd>(simd: S, line: &Line) -> Row<S> {
    Row::<S>::from_slice(simd, &line.0[..Row::<S>::LEN])
}

#[inline(always)]
fn store<S: Simd>(line: &mut Line, row: Row<S>) {
    row.store_slice(&mut line.0[..Row::<S>::LEN]);
}
