//! What the render queue hands to graphics.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};

use super::{PictureId, Pictures};
use crate::space::{Affine, Colour, WorldPoint, WorldRect};

/// One picture, placed in the world. This is also the GPU's instance format, so a frame's quads
/// are uploaded as they are.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Quad {
    /// Maps the picture's pixels to the world.
    pub place: Affine,
    /// What is drawn.
    pub picture: PictureId,
    /// Multiplies the picture's colour and opacity.
    pub tint: Colour,
    /// How it is drawn.
    pub style: Style,
}

impl Quad {
    /// A picture in its own colours.
    pub fn new(picture: PictureId, place: Affine) -> Self {
        Self {
            place,
            picture,
            tint: Colour::WHITE,
            style: Style::empty(),
        }
    }

    /// The same quad moved by `offset`.
    #[inline]
    pub fn moved(self, offset: WorldPoint) -> Self {
        Self {
            place: self.place.moved(offset),
            ..self
        }
    }

    /// The box round all that it draws, its outline too.
    #[inline]
    pub fn bounds(&self, pictures: &Pictures) -> WorldRect {
        let [width, height] = pictures.size(self.picture).map(|side| side as f32);
        if self.style.contains(Style::OUTLINE) {
            let rim = Style::OUTLINE_WIDTH;
            let place = Affine::shift(-rim, -rim).then(self.place);
            place.bounds(width + 2.0 * rim, height + 2.0 * rim)
        } else {
            self.place.bounds(width, height)
        }
    }

    /// Whether nothing shows through the solid pixels of its picture.
    #[inline]
    pub(super) fn keeps_alpha(&self) -> bool {
        self.tint.a == u8::MAX && Style::OPAQUE.contains(self.style)
    }

    /// Whether its picture has a pixel at a point of the world. As in drawing, a point between
    /// two texels takes the first, and one on an edge belongs to what is above it or to its left.
    #[inline]
    pub fn shows_at(&self, pictures: &Pictures, at: WorldPoint) -> bool {
        let mask = pictures.mask(self.picture);
        let (is_inside, [x, y]) = self.texel_at(mask.size(), at);
        is_inside && mask.get(x, y)
    }

    /// The same answer as [`Self::shows_at`], with no branch on whether the point is inside the
    /// picture. That is faster where it cannot be predicted, as after a test of rough boxes.
    #[inline(always)]
    pub(super) fn shows_at_branchless(&self, pictures: &Pictures, at: WorldPoint) -> bool {
        let mask = pictures.mask(self.picture);
        let (is_inside, [x, y]) = self.texel_at(mask.size(), at);
        let [right, bottom] = mask.size().map(|side| side.saturating_sub(1));
        is_inside & mask.get(x.min(right), y.min(bottom))
    }

    /// Whether a point is inside a picture of this size, and if so, the texel that it shows.
    #[inline(always)]
    fn texel_at(&self, [width, height]: [u32; 2], at: WorldPoint) -> (bool, [u32; 2]) {
        let local = self.place.unapply(at);
        let within = |local: f32, side: u32, step: WorldPoint| {
            let near_edge = if step.x + step.y > 0.0 {
                0.0
            } else {
                side as f32
            };
            (local >= 0.0) & (local <= side as f32) & (local != near_edge)
        };
        // The number just below, as `next_down` gives it, but without that function's branches.
        let texel = |local: f32| f32::from_bits(local.to_bits().saturating_sub(1)) as u32;
        (
            within(local.x, width, self.place.across) & within(local.y, height, self.place.down),
            [texel(local.x), texel(local.y)],
        )
    }
}

/// Ways to draw a picture. With none, each pixel shows the nearest texel, blended over what is
/// behind it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Pod, Zeroable)]
#[repr(transparent)]
pub struct Style(u32);

bitflags::bitflags! {
    impl Style: u32 {
        /// Every pixel hides what is behind it, so blending is skipped. The queue sets this.
        const OPAQUE = 1;
        /// Adds light to what is behind it, as fire does.
        const GLOW = 2;
        /// Washed towards white, as when struck.
        const FLASH = 4;
        /// Filtered, for art that is scaled or turned.
        const SMOOTH = 8;
        /// The tint colours a rim round the picture, and leaves the picture as it is.
        const OUTLINE = 16;
    }
}

impl Style {
    /// How many of its own pixels an outline reaches past a picture.
    pub const OUTLINE_WIDTH: f32 = 2.0;
}

/// A sprite's shape in one colour, shown only where scenery hides it.
#[derive(Clone, Debug, PartialEq)]
pub struct Silhouette {
    /// The hidden sprite, with the silhouette's colour as its tint.
    pub quad: Quad,
    /// The quads that hide it, as a range in the frame's list of covers.
    pub covers: Range<u32>,
}

/// A pool of light on the ground, half as tall on the screen as it is wide.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Light {
    /// The middle of the pool.
    pub at: WorldPoint,
    /// How far it reaches to each side, in world pixels.
    pub radius: f32,
    /// How much of its colour it adds to the ambient light, in the middle.
    pub intensity: f32,
    /// Its colour.
    pub colour: Colour,
}
