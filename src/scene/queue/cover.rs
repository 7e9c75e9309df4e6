//! Leaving out the quads that opaque ones in front cover wholly.
//!
//! The quads are walked from front to back over a grid of bits. A quad that touches only set bits
//! is dropped, and any other sets the bits that it fills wholly, so an error can only keep a quad.

use std::ops::Range;

use crate::scene::{Pictures, Quad, Style};
use crate::space::{Affine, WorldPoint, WorldRect};

/// A bit is one pixel wide, so that neighbouring strips leave no gap, and this many tall.
const BAND: f32 = 8.0;
/// For a view larger than this, the bits are made coarser.
const LARGEST_VIEW: f32 = 4096.0;
/// A search pays if it saves drawing this many pixels for each quad that it looks at.
const PAYING_PIXELS: f32 = 8.0;
/// The frames that go without a search after one that did not pay. A search costs up to about
/// twice as much as the rest of the queue, so this keeps its share under 3%.
const REST: u32 = 90;

#[derive(Debug, Default)]
pub(super) struct Cover {
    /// The area that the bits stand for.
    area: WorldRect,
    /// Bits to one world pixel, across and down.
    scale: WorldPoint,
    /// Words in one row.
    stride: usize,
    words: Vec<u64>,
    /// Frames until the next search.
    resting: u32,
}

impl Cover {
    pub fn remove_covered(&mut self, pictures: &Pictures, view: WorldRect, quads: &mut Vec<Quad>) {
        if self.resting > 0 {
            self.resting -= 1;
            return;
        }
        let Some(view) = self.reset(view) else { return };
        let (mut kept, mut saved) = (quads.len(), 0.0);
        for index in (0..quads.len()).rev() {
            let quad = quads[index];
            let bounds = quad.bounds(pictures);
            // Filtering spreads a picture a little past its box.
            let spread = if quad.style.contains(Style::SMOOTH) {
                1.0
            } else {
                0.0
            };
            let seen = bounds.grown(spread).intersection(view);
            if self.is_covered(seen) {
                saved += seen.width().max(0.0) * seen.height().max(0.0);
            } else {
                self.add(pictures, &quad, bounds);
                kept -= 1;
                quads[kept] = quad;
            }
        }
        if saved < PAYING_PIXELS * quads.len() as f32 {
            self.resting = REST;
        }
        quads.drain(..kept);
    }

    /// Clears the grid and lays it over a view. Returns the whole pixels of that view.
    fn reset(&mut self, view: WorldRect) -> Option<WorldRect> {
        let side = view.width().max(view.height());
        if !(side.is_finite() && view.width() > 0.0 && view.height() > 0.0) {
            return None;
        }
        let coarseness = (side / LARGEST_VIEW).max(1.0).log2().ceil().exp2();
        let (width, height) = (coarseness, coarseness * BAND);
        let snapped = |width: f32, height: f32| WorldRect {
            min: WorldPoint::new(
                (view.min.x / width).floor() * width,
                (view.min.y / height).floor() * height,
            ),
            max: WorldPoint::new(
                (view.max.x / width).ceil() * width,
                (view.max.y / height).ceil() * height,
            ),
        };
        self.area = snapped(width, height);
        self.scale = WorldPoint::new(1.0 / width, 1.0 / height);
        let [columns, rows] = self.touched(self.area);
        self.stride = columns.end.div_ceil(64) as usize;
        self.words.clear();
        self.words.resize(self.stride * rows.end as usize, 0);
        Some(snapped(1.0, 1.0))
    }

    /// The columns and rows of the bits that a box touches.
    #[inline]
    fn touched(&self, rect: WorldRect) -> [Range<u32>; 2] {
        self.in_bits(rect)
            .map(|(from, to)| from as u32..round_up(to))
    }

    /// The columns and rows of the bits that a box fills.
    #[inline]
    fn filled(&self, rect: WorldRect) -> [Range<u32>; 2] {
        self.in_bits(rect)
            .map(|(from, to)| round_up(from)..to as u32)
    }

    #[inline]
    fn in_bits(&self, rect: WorldRect) -> [(f32, f32); 2] {
        let WorldRect { min, max } = rect.intersection(self.area).moved(self.area.min * -1.0);
        [
            (min.x * self.scale.x, max.x * self.scale.x),
            (min.y * self.scale.y, max.y * self.scale.y),
        ]
    }

    #[inline]
    fn is_covered(&self, rect: WorldRect) -> bool {
        let [columns, rows] = self.touched(rect);
        spans(columns).all(|(word, bits)| {
            rows.clone()
                .all(|row| self.words[row as usize * self.stride + word] & bits == bits)
        })
    }

    #[inline]
    fn fill(&mut self, [columns, rows]: [Range<u32>; 2]) {
        for (word, bits) in spans(columns) {
            for row in rows.clone() {
                self.words[row as usize * self.stride + word] |= bits;
            }
        }
    }

    /// Sets the bits that nothing can be seen through once `quad` is drawn.
    #[inline]
    fn add(&mut self, pictures: &Pictures, quad: &Quad, bounds: WorldRect) {
        let Affine { across, down, .. } = quad.place;
        let upright = across.y == 0.0 && down.x == 0.0;
        let on_its_side = across.x == 0.0 && down.y == 0.0;
        if !quad.keeps_alpha() {
            return;
        }
        if pictures.is_opaque(quad.picture) && (upright || on_its_side) {
            self.fill(self.filled(bounds));
        } else if upright {
            self.add_core(&pictures.shape(quad.picture).core, quad.place, bounds);
        }
    }

    /// In each row of bits, fills the columns that are solid in all the picture's rows there.
    fn add_core(&mut self, core: &[Range<u16>], place: Affine, bounds: WorldRect) {
        if core.is_empty() {
            return;
        }
        let [_, rows] = self.filled(bounds);
        for row in rows {
            let edges = [row, row + 1].map(|edge| self.area.min.y + edge as f32 / self.scale.y);
            let [a, b] = edges.map(|y| (y - place.origin.y) / place.down.y);
            let runs = core
                .iter()
                .take(round_up(a.max(b)) as usize)
                .skip(a.min(b) as usize);
            let shared = runs
                .cloned()
                .reduce(|a, b| a.start.max(b.start)..a.end.min(b.end));
            if let Some(run) = shared.filter(|run| !run.is_empty()) {
                let ends =
                    [run.start, run.end].map(|x| place.apply(WorldPoint::new(x.into(), 0.0)));
                let [columns, _] = self.filled(WorldRect::around(ends));
                self.fill([columns, row..row + 1]);
            }
        }
    }
}

/// Unlike `ceil`, this is no library call on a processor without SSE4.
#[inline]
fn round_up(value: f32) -> u32 {
    let whole = value as u32;
    whole.saturating_add(u32::from((whole as f32) < value))
}

/// The words that a run of bits lies in, each with the bits that belong to the run.
#[inline]
fn spans(bits: Range<u32>) -> impl Iterator<Item = (usize, u64)> {
    let below = |count: u32| u64::MAX.checked_shl(count).map_or(u64::MAX, |above| !above);
    (bits.start / 64..bits.end.div_ceil(64)).map(move |word| {
        let [start, end] = [bits.start, bits.end].map(|bit| bit.saturating_sub(word * 64));
        (word as usize, below(end) & !below(start))
    })
}
