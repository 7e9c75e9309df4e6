//! How things are shown. The rules pass these on, and never read them.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Seconds, SheetId, SoundId};
use crate::space::Colour;

/// How a character, a missile or a portal is drawn. The rules ignore it.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Look {
    /// Its sprite sheet. By default, the id of the character or the skill.
    pub sheet: SheetId,
    /// 1 draws the sheet at its own size.
    #[schemars(range(min = 0.05, max = 8))]
    pub scale: f32,
    /// A colour multiplied into it.
    pub tint: Colour,
    /// The light that it casts.
    pub light: Option<Light>,
    /// Its sheet's pixels above the ground. A character with any is a flier, drawn on the sky layer.
    #[schemars(range(min = 0, max = 512))]
    pub lift: f32,
}

impl Default for Look {
    fn default() -> Self {
        Self {
            sheet: SheetId::default(),
            scale: 1.0,
            tint: Colour::WHITE,
            light: None,
            lift: 0.0,
        }
    }
}

/// A point light.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Light {
    /// Its colour.
    pub color: Colour,
    /// Its reach in pixels.
    #[schemars(range(min = 0, max = 2048))]
    pub radius: f32,
}

/// An effect, a flash of light and a sound, any of which may be left out.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Flourish {
    /// A sheet whose animation `play` runs once.
    pub effect: Option<SheetId>,
    /// The effect lies on the ground, under the characters.
    pub flat: bool,
    /// A light that fades with the effect.
    pub light: Option<Light>,
    /// A sound.
    pub sound: Option<SoundId>,
    /// How many pixels the view shakes.
    #[schemars(range(max = 64))]
    pub shake: u32,
    /// How much later it is shown.
    pub delay: Seconds,
    /// How many cells to the right and down it is shown.
    #[schemars(inner(range(min = -200, max = 200)))]
    pub offset: [i32; 2],
}
