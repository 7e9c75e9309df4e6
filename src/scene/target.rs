//! What a pick reads of a sprite besides its spot, in a quarter of a cache line.

use super::{PictureId, Quad};
use crate::space::{Affine, WorldPoint};

/// The steps in which a target keeps an offset, in pixels, and a scale.
const OFFSET_STEP: f32 = 1.0 / 8.0;
const SCALE_STEP: f32 = 1.0 / 256.0;
/// In place of the scale of a sprite whose placement does not fit.
const UNFIT: [i16; 2] = [0; 2];

/// A sprite's picture and tag, and its placement if that is upright and in round numbers, as nearly
/// every unit's is. Four times as many of these stay in the processor's cache as whole looks do.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(16))]
pub(super) struct Target {
    /// What it was made selectable with.
    pub tag: u32,
    picture: PictureId,
    offset: [i16; 2],
    scale: [i16; 2],
}

impl Target {
    /// `quad` is placed from the foot.
    pub fn new(quad: Quad, tag: u32) -> Self {
        let Affine {
            origin,
            across,
            down,
        } = quad.place;
        let mut target = Self {
            tag,
            picture: quad.picture,
            offset: [origin.x, origin.y].map(|pixels| (pixels / OFFSET_STEP) as i16),
            scale: [across.x, down.y].map(|factor| (factor / SCALE_STEP) as i16),
        };
        if target.place() != quad.place {
            target.scale = UNFIT;
        }
        target
    }

    /// The sprite's picture placed from the foot, unless that could not be kept exactly.
    #[inline]
    pub fn quad(self) -> Option<Quad> {
        (self.scale != UNFIT).then(|| Quad::new(self.picture, self.place()))
    }

    #[inline]
    fn place(self) -> Affine {
        let [x, y] = self.offset.map(|steps| f32::from(steps) * OFFSET_STEP);
        let [across, down] = self.scale.map(|steps| f32::from(steps) * SCALE_STEP);
        Affine {
            origin: WorldPoint::new(x, y),
            ..Affine::scale(across, down)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_placement_is_kept_exactly_or_not_at_all() {
        let shift = Affine::shift(-16.5, -64.0);
        for (place, fits) in [
            (shift, true),
            (shift.then(Affine::scale(-1.0, 1.0)), true),
            (shift.then(Affine::scale(1.5, -2.0)), true),
            (Affine::shift(0.1, 0.0), false),
            (Affine::shift(0.0, -5_000.0), false),
            (Affine::shift(f32::NAN, 0.0), false),
            (Affine::scale(1.1, 1.0), false),
            (Affine::scale(1.0, 200.0), false),
            (Affine::turn(90.0), false),
        ] {
            let quad = Quad::new(PictureId::default(), place);
            assert_eq!(
                Target::new(quad, 0).quad(),
                fits.then_some(quad),
                "{place:?}"
            );
        }
    }
}
