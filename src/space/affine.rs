//! Placing a picture: moves, flips, scales, turns and shears.

use bytemuck::{Pod, Zeroable};

use super::{WorldPoint, WorldRect};

/// Maps a picture's pixels to the world: pixel corner (x, y) lands on
/// `origin + across * x + down * y`.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Affine {
    /// Where the top-left corner lands.
    pub origin: WorldPoint,
    /// The step for one pixel to the right.
    pub across: WorldPoint,
    /// The step for one pixel down.
    pub down: WorldPoint,
}

impl Default for Affine {
    fn default() -> Self {
        Self::IDENTITY
    }
}

impl Affine {
    /// Changes nothing.
    pub const IDENTITY: Self = Self::scale(1.0, 1.0);

    /// A move by `x`, `y`.
    #[inline]
    pub const fn shift(x: f32, y: f32) -> Self {
        Self {
            origin: WorldPoint::new(x, y),
            ..Self::IDENTITY
        }
    }

    /// A stretch away from (0, 0). A negative factor flips.
    #[inline]
    pub const fn scale(x: f32, y: f32) -> Self {
        Self {
            origin: WorldPoint::new(0.0, 0.0),
            across: WorldPoint::new(x, 0.0),
            down: WorldPoint::new(0.0, y),
        }
    }

    /// A clockwise turn round (0, 0). Quarter turns are exact.
    pub fn turn(degrees: f32) -> Self {
        let (sin, cos) = libm::sincos(f64::from(degrees).to_radians());
        let [sin, cos] = [sin, cos].map(|part| if part.abs() < 1e-9 { 0.0 } else { part as f32 });
        Self {
            across: WorldPoint::new(cos, sin),
            down: WorldPoint::new(-sin, cos),
            ..Self::IDENTITY
        }
    }

    /// Where a point lands.
    #[inline]
    pub fn apply(self, at: WorldPoint) -> WorldPoint {
        self.origin + self.apply_to_offset(at)
    }

    #[inline]
    fn apply_to_offset(self, offset: WorldPoint) -> WorldPoint {
        self.across * offset.x + self.down * offset.y
    }

    /// This placement, and after it `next`.
    #[inline]
    pub fn then(self, next: Self) -> Self {
        Self {
            origin: next.apply(self.origin),
            across: next.apply_to_offset(self.across),
            down: next.apply_to_offset(self.down),
        }
    }

    /// This placement moved by `offset`.
    #[inline]
    pub fn moved(self, offset: WorldPoint) -> Self {
        Self {
            origin: self.origin + offset,
            ..self
        }
    }

    /// The point that lands on `at`. It is not finite if the picture is squashed to a line.
    #[inline]
    pub fn unapply(self, at: WorldPoint) -> WorldPoint {
        let cross = |a: WorldPoint, b: WorldPoint| a.x * b.y - a.y * b.x;
        let (offset, area) = (at - self.origin, cross(self.across, self.down));
        WorldPoint::new(
            cross(offset, self.down) / area,
            cross(self.across, offset) / area,
        )
    }

    /// The box round a placed picture of this size.
    #[inline]
    pub fn bounds(self, width: f32, height: f32) -> WorldRect {
        let corners = WorldRect::new(0.0, 0.0, width, height).corners();
        WorldRect::around(corners.map(|corner| self.apply(corner)))
    }
}
