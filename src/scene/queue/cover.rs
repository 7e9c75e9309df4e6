//! Leaving out the quads that opaque ones in front cover wholly.
//!
//! The quads are walked from front to back over a grid of bits. A quad that touches only set bits
//! is dropped, and any other sets the bits that it fills wholly, so rounding can only keep a quad.

use std::ops::Range;

use crate::scene::pixel::pixel_of;
use crate::scene::{Pictures, Quad, Style};
use crate::space::{Affine, WorldPoint, WorldRect};

/// A bit's width and height in pixels, as powers of two. It is one pixel wide so that neighbouring
/// strips leave no gap.
const BIT_SIZE: [u32; 2] = [0, 3];
/// For a view larger than this, the bits are made coarser.
const LARGEST_VIEW: u32 = 4096;
/// A search pays if it saves drawing this many pixels for each quad that it looks at,
const PAYING_PIXELS: u64 = 32;
/// and one pixel in so many of all.
const PAYING_SHARE: u64 = 30;
/// The frames that go without a search after one that did not pay. A search costs up to seven times
/// as much as the rest of the queue, so this keeps its share under 3%.
const REST: u32 = 300;

/// The columns and the rows of some pixels, or of some bits.
type Block = [Range<i32>; 2];

#[derive(Debug, Default)]
pub(super) struct Cover {
    grid: Grid,
    /// Frames until the next search.
    resting: u32,
}

impl Cover {
    pub fn remove_covered(&mut self, pictures: &Pictures, view: WorldRect, quads: &mut Vec<Quad>) {
        if self.resting > 0 {
            self.resting -= 1;
            return;
        }
        let view = pixels_touched(view);
        self.grid.reset(&view);
        let (mut kept, mut saved, mut all) = (quads.len(), 0_u64, 0_u64);
        for index in (0..quads.len()).rev() {
            let quad = quads[index];
            let bounds = quad.bounds(pictures);
            // Filtering spreads a picture a little past its box.
            let spread = f32::from(quad.style.contains(Style::SMOOTH));
            let seen = shared(&pixels_touched(bounds.grown(spread)), &view);
            let pixels = seen[0].len() as u64 * seen[1].len() as u64;
            all = all.saturating_add(pixels);
            if self.grid.is_full(&seen) {
                saved = saved.saturating_add(pixels);
            } else {
                self.add(pictures, &quad, bounds);
                kept -= 1;
                quads[kept] = quad;
            }
        }
        if saved < (PAYING_PIXELS * quads.len() as u64).max(all / PAYING_SHARE) {
            self.resting = REST;
        }
        quads.drain(..kept);
    }

    /// Notes the pixels that nothing can be seen through once `quad` is drawn.
    #[inline]
    fn add(&mut self, pictures: &Pictures, quad: &Quad, bounds: WorldRect) {
        if !quad.keeps_alpha() {
            return;
        }
        let Affine { across, down, .. } = quad.place;
        let upright = across.y == 0.0 && down.x == 0.0;
        let on_its_side = across.x == 0.0 && down.y == 0.0;
        if pictures.is_opaque(quad.picture) && (upright || on_its_side) {
            self.grid.fill(&pixels_filled(bounds));
        } else if let core @ [_, ..] = &pictures.shape(quad.picture).core[..]
            && upright
        {
            self.add_core(core, quad.place, bounds);
        }
    }

    /// In each row of bits, fills the columns that are solid in all the picture's rows there.
    fn add_core(&mut self, core: &[Range<u16>], place: Affine, bounds: WorldRect) {
        let [_, rows] = self.grid.bits_filled(&pixels_filled(bounds));
        for row in rows {
            let band = self.grid.pixels_of_row(row);
            let [a, b] = [band.start, band.end].map(|y| (y as f32 - place.origin.y) / place.down.y);
            let runs = core
                .iter()
                .take(round_up(a.max(b)) as usize)
                .skip(a.min(b) as usize);
            let solid = runs
                .cloned()
                .reduce(|a, b| a.start.max(b.start)..a.end.min(b.end));
            if let Some(run) = solid.filter(|run| !run.is_empty()) {
                let ends =
                    [run.start, run.end].map(|x| place.apply(WorldPoint::new(x.into(), 0.0)));
                let [columns, _] = pixels_filled(WorldRect::around(ends));
                self.grid.fill(&[columns, band]);
            }
        }
    }
}

/// One bit for each small block of the view, set once all of the block is covered.
#[derive(Debug, Default)]
struct Grid {
    /// A bit's width and height in pixels, as powers of two.
    size: [u32; 2],
    /// The bits that are kept, counted from the world's origin so that they line up with tiles.
    bits: Block,
    /// Column after column of words, each from top to bottom.
    words: Vec<u64>,
}

impl Grid {
    fn reset(&mut self, view: &Block) {
        let side = view[0].len().max(view[1].len()) as u32;
        let coarseness = side.div_ceil(LARGEST_VIEW).next_power_of_two().ilog2();
        self.size = BIT_SIZE.map(|size| size + coarseness);
        self.bits = self.bits_touched(view);
        self.words.clear();
        self.words
            .resize(self.bits[0].len().div_ceil(64) * self.bits[1].len(), 0);
    }

    /// Whether some pixels of the view are all covered.
    #[inline]
    fn is_full(&self, pixels: &Block) -> bool {
        let bits = shared(&self.bits_touched(pixels), &self.bits);
        (self.columns(&bits))
            .all(|(words, mask)| self.words[words].iter().all(|word| word & mask == mask))
    }

    #[inline]
    fn fill(&mut self, pixels: &Block) {
        for (words, mask) in self.columns(&self.bits_filled(pixels)) {
            self.words[words].iter_mut().for_each(|word| *word |= mask);
        }
    }

    #[inline]
    fn bits_touched(&self, pixels: &Block) -> Block {
        let bits = |pixels: &Range<i32>, size: u32| pixels.start >> size..-(-pixels.end >> size);
        [
            bits(&pixels[0], self.size[0]),
            bits(&pixels[1], self.size[1]),
        ]
    }

    #[inline]
    fn bits_filled(&self, pixels: &Block) -> Block {
        let bits = |pixels: &Range<i32>, size: u32| -(-pixels.start >> size)..pixels.end >> size;
        shared(
            &[
                bits(&pixels[0], self.size[0]),
                bits(&pixels[1], self.size[1]),
            ],
            &self.bits,
        )
    }

    fn pixels_of_row(&self, row: i32) -> Range<i32> {
        row << self.size[1]..(row + 1) << self.size[1]
    }

    /// For each column of words that some kept bits lie in: those words, and the bits in each.
    #[inline]
    fn columns(&self, bits: &Block) -> impl Iterator<Item = (Range<usize>, u64)> + use<> {
        let within = |axis: usize| {
            let start = bits[axis].start.abs_diff(self.bits[axis].start) as usize;
            start..start + bits[axis].len()
        };
        let (across, down, height) = (within(0), within(1), self.bits[1].len());
        let is_empty = across.is_empty() || down.is_empty();
        let columns = if is_empty {
            0..0
        } else {
            across.start / 64..across.end.div_ceil(64)
        };
        columns.map(move |column| {
            let before = across.start.saturating_sub(column * 64);
            let after = (column * 64 + 64).saturating_sub(across.end);
            let words = column * height + down.start..column * height + down.end;
            (words, u64::MAX << before & u64::MAX >> after)
        })
    }
}

#[inline]
fn pixels_touched(WorldRect { min, max }: WorldRect) -> Block {
    [
        pixel_of(min.x)..round_up(max.x),
        pixel_of(min.y)..round_up(max.y),
    ]
}

#[inline]
fn pixels_filled(WorldRect { min, max }: WorldRect) -> Block {
    [
        round_up(min.x)..pixel_of(max.x),
        round_up(min.y)..pixel_of(max.y),
    ]
}

#[inline]
fn round_up(coordinate: f32) -> i32 {
    -pixel_of(-coordinate)
}

#[inline]
fn shared(one: &Block, other: &Block) -> Block {
    [0, 1].map(|axis| one[axis].start.max(other[axis].start)..one[axis].end.min(other[axis].end))
}
