//! One bit for each pixel of a picture.

use std::ops::Range;

use super::PixelRect;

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

    /// The picture's width and height.
    #[inline]
    pub fn size(&self) -> [u32; 2] {
        [self.width, self.height]
    }

    /// The smallest block that holds every set pixel, if there is any.
    pub fn bounds(&self) -> Option<PixelRect> {
        let (columns, rows) = (0..self.width, 0..self.height);
        let has_column = |x: &u32| rows.clone().any(|y| self.get(*x, y));
        let has_row = |y: &u32| self.row(*y).iter().any(|word| *word != 0);
        let (left, right) = (
            columns.clone().find(has_column)?,
            columns.rev().find(has_column)?,
        );
        let (top, bottom) = (rows.clone().find(has_row)?, rows.clone().rfind(has_row)?);
        Some(PixelRect::new(
            left,
            top,
            right + 1 - left,
            bottom + 1 - top,
        ))
    }

    /// The columns of the longest unbroken run of set pixels in a row.
    pub fn longest_run(&self, y: u32) -> Range<u32> {
        let (row, mut longest, mut run) = (self.row(y), 0..0, 0..0);
        while run.end < self.width {
            let (word, within) = (row[run.end as usize / 64], run.end % 64);
            let ahead = word >> within;
            if ahead & 1 == 1 {
                run.end += ahead.trailing_ones();
                if run.len() > longest.len() {
                    longest = run.clone();
                }
            } else {
                run.end += ahead.trailing_zeros().min(64 - within);
                run.start = run.end;
            }
        }
        longest
    }

    #[inline]
    fn row(&self, y: u32) -> &[u64] {
        let stride = self.width.div_ceil(64) as usize;
        &self.words[y as usize * stride..][..stride]
    }
}

/// The place of each bit that is set, from the lowest.
#[inline]
pub(crate) fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
