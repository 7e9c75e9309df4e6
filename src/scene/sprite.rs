//! One thing in the scene, as its owner describes it.

use super::{LayerId, PictureId, Quad, Style};
use crate::space::{Affine, Colour, WorldPoint};

/// A sprite's part in hiding and being hidden.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    /// None, as for shadows and effects.
    #[default]
    Plain,
    /// It fades while it hides the hero, and silhouettes show through it. Tiles are scenery too.
    Scenery,
    /// Where scenery hides it, it shows as a silhouette of this colour.
    Marked(Colour),
}

/// A building, a character, a spell or an effect.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    /// Where it stands.
    pub foot: WorldPoint,
    /// What it shows: a still picture or an animation.
    pub picture: PictureId,
    /// Maps the picture's pixels to offsets from the foot.
    pub place: Affine,
    /// Multiplies the picture's colour and opacity.
    pub tint: Colour,
    /// How it is drawn.
    pub style: Style,
    /// The layer that it is drawn in.
    pub layer: LayerId,
    /// Its part in fading and silhouettes.
    pub role: Role,
    /// With a tag it can be picked, and the pick returns the tag.
    pub selectable: Option<u32>,
    /// While this is false it is neither drawn nor picked.
    pub visible: bool,
}

impl Sprite {
    /// A plain, visible sprite with its picture's top-left corner on its foot.
    pub fn new(layer: LayerId, picture: PictureId, foot: WorldPoint) -> Self {
        Self {
            foot,
            picture,
            place: Affine::IDENTITY,
            tint: Colour::WHITE,
            style: Style::empty(),
            layer,
            role: Role::Plain,
            selectable: None,
            visible: true,
        }
    }

    /// The sprite as it is drawn.
    #[inline]
    pub fn quad(&self) -> Quad {
        self.quad_at(self.foot)
    }

    #[inline]
    pub(super) fn quad_at(&self, foot: WorldPoint) -> Quad {
        Quad {
            place: self.place.moved(foot),
            picture: self.picture,
            tint: self.tint,
            style: self.style,
        }
    }
}
