//! Whole world pixels, which leaves, depths and rough boxes are counted in.

use bytemuck::{Pod, Zeroable};
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x4, i32x4, u16x8, u16x16, u32x4, u32x8};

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
    bytemuck::cast(
        dispatch!(Level::baseline(), simd => offsets_in(simd, origin, points).to_array()),
    )
}

/// The same, left in the vector.
#[inline(always)]
pub(super) fn offsets_in<S: Simd>(
    simd: S,
    origin: WorldPoint,
    points: [WorldPoint; 2],
) -> i32x4<S> {
    let [points, origin] = [points, [origin; 2]].map(bytemuck::cast);
    let offsets = f32x4::load_array(simd, points) - f32x4::load_array(simd, origin);
    offsets.max(-LIMIT).min(LIMIT).to_int()
}

/// A box in four bytes. On each axis it has ten bits of start, which wrap round every 1,024 pixels,
/// and below them six bits of length. It may claim an overlap that is not there, but never misses
/// one.
///
/// A million of these fit in the processor's cache, where a million true boxes do not.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(transparent)]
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

    /// Follows its foot by the pixels across and down that are in the first two lanes.
    #[inline(always)]
    pub fn follow<S: Simd>(&mut self, simd: S, step: i32x4<S>) {
        let step: u32x4<S> = (step << Self::LENGTH_BITS).bitcast();
        let own: u16x8<S> = u32x4::load_array(simd, [bytemuck::cast(*self), 0, 0, 0]).bitcast();
        let moved: u32x4<S> = (own + step.narrow(step)).bitcast();
        *self = bytemuck::cast(moved[0]);
    }

    /// One bit for each of up to 64 boxes, set if it may overlap the box between two corners.
    #[inline(always)]
    pub fn overlapping(
        boxes: impl DoubleEndedIterator<Item = [Self; 8]>,
        [min, max]: [Offset; 2],
    ) -> u64 {
        dispatch!(Level::baseline(), simd => {
            let both_axes = |value: [u16; 2]| u16x16::load_array(simd, bytemuck::cast([value; 8]));
            let end = both_axes(max.map(|end| (end << Self::LENGTH_BITS) as u16 | Self::LONGEST));
            // A length was rounded down, by less than one unit.
            let width = |axis: usize| (max[axis] - min[axis]).clamp(0, 1_024) + Self::UNIT - 1;
            let width = both_axes([0, 1].map(|axis| width(axis) as u16));
            boxes.rev().fold(0, |bits, eight| {
                let eight = u16x16::load_array(simd, bytemuck::cast(eight));
                let past_start = (end - eight) >> Self::LENGTH_BITS;
                let length = (eight & Self::LONGEST) * Self::UNIT as u16;
                let gaps: u32x8<_> = past_start.saturating_sub(length + width).bitcast();
                bits << 8 | gaps.simd_eq(0).to_bitmask()
            })
        })
    }
}
