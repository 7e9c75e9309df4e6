//! One bit for each pixel of a picture.

use std::ops::Range;

use super::{PixelRect, WorldPoint};

/// Says yes or no for each pixel of a picture, and no for everything outside it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Mask {
    width: u32,
    height: u32,
    /// Each row starts a new word, and its first pixel is the lowest bit.
    words: Vec<u64>,
}

impl Mask {
    /// The mask of the pixels for which `is_set(x, y)` holds.
    pub fn from_fn(width: u32, height: u32, is_set: impl Fn(u32, u32) -> bool) -> Self {
        let mut words = Vec::with_capacity(width.div_ceil(64) as usize * height as usize);
        for y in 0..height {
            for left in (0..width).step_by(64) {
                let bits = (left..width.min(left + 64)).rev();
                words.push(bits.fold(0, |word, x| word << 1 | u64::from(is_set(x, y))));
            }
        }
        Self {
            width,
            height,
            words,
        }
    }

    /// The mask of one block of the picture.
    pub fn cropped(&self, rect: PixelRect) -> Self {
        Self::from_fn(rect.width, rect.height, |x, y| {
            self.get(rect.x + x, rect.y + y)
        })
    }

    /// Whether a pixel is set.
    #[inline]
    pub fn get(&self, x: u32, y: u32) -> bool {
        x < self.width && y < self.height && self.row(y)[x as usize / 64] >> (x % 64) & 1 == 1
    }

    /// Whether the pixel under a point is set. The point is in the picture's own pixels.
    #[inline]
    pub fn holds(&self, at: WorldPoint) -> bool {
        at.x >= 0.0 && at.y >= 0.0 && self.get(at.x as u32, at.y as u32)
    }

    /// Whether every pixel of a block is set.
    pub fn fills(&self, rect: PixelRect) -> bool {
        let (columns, mut rows) = (rect.x..rect.x + rect.width, rect.y..rect.y + rect.height);
        columns.end <= self.width
            && rows.end <= self.height
            && rows.all(|y| {
                Self::spans(columns.clone()).all(|(word, bits)| self.row(y)[word] & bits == bits)
            })
    }

    /// The words that a run of bits lies in, each with the bits that belong to the run.
    #[inline]
    pub(crate) fn spans(bits: Range<u32>) -> impl Iterator<Item = (usize, u64)> {
        let below = |count: u32| u64::MAX.checked_shl(count).map_or(u64::MAX, |above| !above);
        (bits.start / 64..bits.end.div_ceil(64)).map(move |word| {
            let [start, end] = [bits.start, bits.end].map(|bit| bit.saturating_sub(word * 64));
            (word as usize, below(end) & !below(start))
        })
    }

    #[inline]
    fn row(&self, y: u32) -> &[u64] {
        let stride = self.width.div_ceil(64) as usize;
        &self.words[y as usize * stride..][..stride]
    }
}
