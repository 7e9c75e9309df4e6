//! Whole world pixels, which leaves, depths and rough boxes are counted in.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x4, i32x4};

use crate::space::{WorldPoint, WorldRect};

/// Coordinates are cut off here, so that the difference of any two fits an `i32`.
const LIMIT: f32 = 1e9;
/// Adding this to a coordinate leaves it in the sum's low bits, with 16 binary places.
const FIXED_POINT: f64 = (3_u64 << 35) as f64;

/// Pixels across and down from the top-left corner of the scene.
pub(super) type Offset = [i32; 2];

/// The column or row of pixels that a coordinate lies in. Unlike `floor` and a cast, this is a few
/// instructions on every processor.
#[inline]
pub(super) fn pixel_of(coordinate: f32) -> i32 {
    let low = if coordinate > -LIMIT {
        coordinate
    } else {
        -LIMIT
    };
    let within = if low < LIMIT { low } else { LIMIT };
    ((f64::from(within) + FIXED_POINT).to_bits() >> 16) as i32
}

/// The offsets of two points from `origin`, rounded towards it. Every move needs them, so all four
/// numbers go through one vector.
#[inline(always)]
pub(super) fn offsets(origin: WorldPoint, points: [WorldPoint; 2]) -> [Offset; 2] {
    dispatch!(Level::baseline(), simd => {
        let vector = |points: [WorldPoint; 2]| f32x4::load_array(simd, bytemuck::cast(points));
        let offsets = (vector(points) - vector([origin; 2])).max(-LIMIT).min(LIMIT);
        bytemuck::cast(offsets.to_int::<i32x4<_>>().to_array())
    })
}

/// A box in four bytes. On each axis it has ten bits of start, which wrap round every 1,024 pixels,
/// and below them six bits of length. It may claim an overlap that is not there, but never misses
/// one.
///
/// A million of these fit in the processor's cache, where a million true boxes do not.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct RoughBox([u16; 2]);

impl RoughBox {
    const LENGTH_BITS: u32 = 6;
    const LONGEST: u16 = (1 << Self::LENGTH_BITS) - 1;
    /// The pixels in one unit of length.
    const UNIT: i32 = 16;
    /// Covers the rounding of its corners, and of a foot that it follows.
    const MARGIN: i32 = 3;

    /// Holds `extent`, given as offsets from `foot`.
    #[inline]
    pub fn new(foot: Offset, extent: WorldRect) -> Self {
        let axis = |foot: i32, min: f32, max: f32| {
            let (start, end) = (pixel_of(min) - Self::MARGIN, pixel_of(max) + Self::MARGIN);
            let length = ((end - start) / Self::UNIT).clamp(0, Self::LONGEST.into());
            ((foot + start) << Self::LENGTH_BITS | length) as u16
        };
        let WorldRect { min, max } = extent;
        Self([axis(foot[0], min.x, max.x), axis(foot[1], min.y, max.y)])
    }

    /// Follows its foot from one pixel to another.
    #[inline]
    pub fn follow(&mut self, [from, to]: [Offset; 2]) {
        for axis in 0..2 {
            self.0[axis] =
                self.0[axis].wrapping_add(((to[axis] - from[axis]) << Self::LENGTH_BITS) as u16);
        }
    }

    #[inline]
    pub fn may_overlap(self, [min, max]: [Offset; 2]) -> bool {
        let overlaps = |axis: usize| {
            let end = (max[axis] << Self::LENGTH_BITS) as u16 | Self::LONGEST;
            let past_start = i32::from(end.wrapping_sub(self.0[axis]) >> Self::LENGTH_BITS);
            let length = i32::from(self.0[axis] & Self::LONGEST) * Self::UNIT;
            past_start - length < max[axis] - min[axis] + Self::UNIT
        };
        overlaps(0) & overlaps(1)
    }
}
