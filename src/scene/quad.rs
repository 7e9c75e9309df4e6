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
        is_inside == [true; 2] && mask.get(x, y)
    }

    /// Whether both show at one of the middles of pixels that [`WorldRect::pixels`] gives.
    ///
    /// A column of the world is one of an upright picture, so each is worked out once for all rows.
    pub(super) fn meets(
        &self,
        other: &Self,
        pictures: &Pictures,
        area: WorldRect,
        step: usize,
    ) -> bool {
        const AT_ONCE: usize = 32;
        let both = [self, other];
        if (both.iter()).any(|it| it.place.across.y != 0.0 || it.place.down.x != 0.0) {
            return (area.pixels(step)).any(|at| both.iter().all(|it| it.shows_at(pictures, at)));
        }
        let masks = both.map(|it| pictures.mask(it.picture));
        let texels = |axis: usize, at: f32| {
            let [a, b] =
                [0, 1].map(|it| both[it].texel_at(masks[it].size(), WorldPoint::new(at, at)));
            (a.0[axis] & b.0[axis]).then_some([a.1[axis], b.1[axis]])
        };
        let [across, down] = area.middles(step);
        let mut across = across.filter_map(|x| texels(0, x)).peekable();
        while across.peek().is_some() {
            let mut columns = [[0; 2]; AT_ONCE];
            let count = (columns.iter_mut().zip(&mut across))
                .map(|(room, it)| *room = it)
                .count();
            let meet = |y: [u32; 2]| {
                (columns[..count].iter())
                    .any(|x| masks[0].get(x[0], y[0]) && masks[1].get(x[1], y[1]))
            };
            if down.clone().filter_map(|y| texels(1, y)).any(meet) {
                return true;
            }
        }
        false
    }

    /// The same answer as [`Self::shows_at`], with no branch on whether the point is inside the
    /// picture. That is faster where it cannot be predicted, as after a test of rough boxes.
    #[inline(always)]
    pub(super) fn shows_at_branchless(&self, pictures: &Pictures, at: WorldPoint) -> bool {
        let mask = pictures.mask(self.picture);
        let (is_inside, [x, y]) = self.texel_at(mask.size(), at);
        let [right, bottom] = mask.size().map(|side| side.saturating_sub(1));
        is_inside[0] & is_inside[1] & mask.get(x.min(right), y.min(bottom))
    }

    /// Whether a point is inside a picture of this size along each of its sides, and if so, the texel that it shows.
    #[inline(always)]
    fn texel_at(&self, [width, height]: [u32; 2], at: WorldPoint) -> ([bool; 2], [u32; 2]) {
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
            [
                within(local.x, width, self.place.across),
                within(local.y, height, self.place.down),
            ],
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

#[cfg(test)]
mod tests {
    use image::{Rgba, RgbaImage};
    use rand_pcg::Pcg32;
    use rand_pcg::rand_core::Rng;

    use super::*;
    use crate::space::PixelRect;

    #[test]
    fn two_quads_meet_if_both_show_at_a_sample() {
        let (mut dice, mut pictures, mut met) = (Pcg32::new(1, 1), Pictures::default(), 0);
        let specks = RgbaImage::from_fn(150, 20, |_, _| {
            Rgba([255 * u8::from(dice.next_u32() % 20 == 0); 4])
        });
        let picture = pictures.add(&specks, PixelRect::new(0, 0, 150, 20));
        for _ in 0..500 {
            let [one, other] = [(); 2].map(|()| {
                let mut any = |of: &[f32]| of[dice.next_u32() as usize % of.len()];
                let scale = Affine::scale(any(&[1.0, 1.0, -1.0, 1.5, 0.4]), any(&[1.0, -2.0, 0.7]));
                let turn = Affine::turn(any(&[0.0, 0.0, 0.0, 30.0]));
                let shift = Affine::shift(any(&[0.0, 7.5, 40.2, 90.0]), any(&[0.0, 3.0, 9.5]));
                Quad::new(picture, scale.then(turn).then(shift))
            });
            let area = one.bounds(&pictures).grown(4.0);
            let both_show = |at| one.shows_at(&pictures, at) && other.shows_at(&pictures, at);
            let expected = area.pixels(3).any(both_show);

            assert_eq!(one.meets(&other, &pictures, area, 3), expected);
            met += u32::from(expected);
        }
        assert!((50..450).contains(&met), "{met}");
    }
}
