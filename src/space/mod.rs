//! Points, boxes, cells and the camera: the units that every other module speaks.
//!
//! | Type | Unit | Used by |
//! | --- | --- | --- |
//! | [`WorldPoint`] | pixels at zoom 1, y down | the scene |
//! | [`ScreenPoint`] | physical pixels of the window | input |
//! | [`Tile`] | 256×128 world pixels | the quadtree's leaves |
//! | [`Cell`] | one square of ground | occupancy and routes |
//! | [`GroundPoint`] | 1/4096 of a cell | the simulation |
//!
//! A [`Camera`] converts between the screen and the world, and a [`CellFrame`] between the world
//! and the ground.

mod affine;
mod camera;
mod clock;
mod colour;
mod facing;
mod ground;
mod mask;
mod render_order;
mod world;

pub use affine::Affine;
pub use camera::{Camera, ScreenPoint};
pub use clock::Clock;
pub use colour::Colour;
pub use facing::Facing;
pub use ground::{Cell, CellFrame, GroundPoint};
pub use mask::Mask;
pub(crate) use mask::set_bits;
pub use render_order::RenderOrder;
pub use world::{PixelRect, Tile, WorldPoint, WorldRect};

/// Simulation steps in one second.
pub const TICKS_PER_SECOND: u32 = 60;

/// Gives a point type its constructor, and adds and subtracts it as a vector.
macro_rules! point {
    ($name:ident, $scalar:ty) => {
        impl $name {
            /// The point at `x`, `y`.
            #[inline]
            pub const fn new(x: $scalar, y: $scalar) -> Self {
                Self { x, y }
            }
        }

        impl std::ops::Add for $name {
            type Output = Self;
            #[inline]
            fn add(self, other: Self) -> Self {
                Self::new(self.x + other.x, self.y + other.y)
            }
        }

        impl std::ops::Sub for $name {
            type Output = Self;
            #[inline]
            fn sub(self, other: Self) -> Self {
                Self::new(self.x - other.x, self.y - other.y)
            }
        }

        impl std::ops::Mul<$scalar> for $name {
            type Output = Self;
            #[inline]
            fn mul(self, factor: $scalar) -> Self {
                Self::new(self.x * factor, self.y * factor)
            }
        }
    };
}
use point;
