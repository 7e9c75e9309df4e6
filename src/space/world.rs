//! Points and boxes in world pixels.

use bytemuck::{Pod, Zeroable};

/// A place or an offset in the world: pixels at zoom 1, y down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct WorldPoint {
    /// Pixels to the right.
    pub x: f32,
    /// Pixels down.
    pub y: f32,
}
super::point!(WorldPoint, f32);

impl WorldPoint {
    /// The point a fraction `t` of the way to `other`.
    #[inline]
    pub fn lerp(self, other: Self, t: f32) -> Self {
        self + (other - self) * t
    }

    /// The nearest whole pixel.
    #[inline]
    pub fn round(self) -> Self {
        Self::new(self.x.round(), self.y.round())
    }

    /// The distance to `other`, in pixels.
    #[inline]
    pub fn distance(self, other: Self) -> f32 {
        libm::hypotf(other.x - self.x, other.y - self.y)
    }
}

/// An upright box in the world. It holds `min` but not `max`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct WorldRect {
    /// The top-left corner.
    pub min: WorldPoint,
    /// The bottom-right corner.
    pub max: WorldPoint,
}

impl WorldRect {
    /// The box with its top-left corner at `x`, `y`.
    #[inline]
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self {
            min: WorldPoint::new(x, y),
            max: WorldPoint::new(x + width, y + height),
        }
    }

    /// The smallest box round all the points. With no points it overlaps nothing.
    #[inline]
    pub fn around(points: impl IntoIterator<Item = WorldPoint>) -> Self {
        let nothing = Self {
            min: WorldPoint::new(f32::INFINITY, f32::INFINITY),
            max: WorldPoint::new(f32::NEG_INFINITY, f32::NEG_INFINITY),
        };
        points
            .into_iter()
            .fold(nothing, |all, at| all.union(Self { min: at, max: at }))
    }

    /// The extent from left to right.
    #[inline]
    pub fn width(self) -> f32 {
        self.max.x - self.min.x
    }

    /// The extent from top to bottom.
    #[inline]
    pub fn height(self) -> f32 {
        self.max.y - self.min.y
    }

    /// The middle of the box.
    #[inline]
    pub fn centre(self) -> WorldPoint {
        self.min.lerp(self.max, 0.5)
    }

    /// The four corners, clockwise from the top left.
    #[inline]
    pub fn corners(self) -> [WorldPoint; 4] {
        let Self { min, max } = self;
        [
            min,
            WorldPoint::new(max.x, min.y),
            max,
            WorldPoint::new(min.x, max.y),
        ]
    }

    /// Whether the point is inside.
    #[inline]
    pub fn contains(self, at: WorldPoint) -> bool {
        (self.min.x <= at.x) & (at.x < self.max.x) & (self.min.y <= at.y) & (at.y < self.max.y)
    }

    /// Whether the boxes share any area. Touching edges do not count.
    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        (self.min.x < other.max.x)
            & (other.min.x < self.max.x)
            & (self.min.y < other.max.y)
            & (other.min.y < self.max.y)
    }

    /// The smallest box round both.
    #[inline]
    pub fn union(self, other: Self) -> Self {
        Self {
            min: WorldPoint::new(self.min.x.min(other.min.x), self.min.y.min(other.min.y)),
            max: WorldPoint::new(self.max.x.max(other.max.x), self.max.y.max(other.max.y)),
        }
    }

    /// The part that the boxes share. If there is none, its `max` is short of its `min`.
    #[inline]
    pub fn intersection(self, other: Self) -> Self {
        Self {
            min: WorldPoint::new(self.min.x.max(other.min.x), self.min.y.max(other.min.y)),
            max: WorldPoint::new(self.max.x.min(other.max.x), self.max.y.min(other.max.y)),
        }
    }

    /// The middles of the world pixels in the box, row by row, taking every `step`th column and row.
    #[inline]
    pub fn pixels(self, step: usize) -> impl Iterator<Item = WorldPoint> {
        let [across, down] = self.middles(step);
        down.flat_map(move |y| across.clone().map(move |x| WorldPoint::new(x, y)))
    }

    /// Their columns and their rows.
    #[inline]
    pub(crate) fn middles(self, step: usize) -> [impl Iterator<Item = f32> + Clone; 2] {
        [[self.min.x, self.max.x], [self.min.y, self.max.y]].map(|[from, to]| {
            let pixels = (from - 0.5).ceil() as i32..(to - 0.5).ceil() as i32;
            pixels.step_by(step).map(|pixel| pixel as f32 + 0.5)
        })
    }

    /// The box with every side moved out by `margin`.
    #[inline]
    pub fn grown(self, margin: f32) -> Self {
        let margin = WorldPoint::new(margin, margin);
        Self {
            min: self.min - margin,
            max: self.max + margin,
        }
    }

    /// The box moved by `offset`.
    #[inline]
    pub fn moved(self, offset: WorldPoint) -> Self {
        Self {
            min: self.min + offset,
            max: self.max + offset,
        }
    }
}

/// One 256×128 area of the world, counted from the scene's top-left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tile {
    /// The column.
    pub x: i32,
    /// The row.
    pub y: i32,
}
super::point!(Tile, i32);

impl Tile {
    /// A tile's width in world pixels.
    pub const WIDTH: f32 = 256.0;
    /// A tile's height in world pixels.
    pub const HEIGHT: f32 = 128.0;
}

/// A block of whole pixels in an image.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct PixelRect {
    /// The first column.
    pub x: u32,
    /// The first row.
    pub y: u32,
    /// The number of columns.
    pub width: u32,
    /// The number of rows.
    pub height: u32,
}

impl PixelRect {
    /// The block with its top-left pixel at `x`, `y`.
    #[inline]
    pub const fn new(x: u32, y: u32, width: u32, height: u32) -> Self {
        Self {
            x,
            y,
            width,
            height,
        }
    }
}
