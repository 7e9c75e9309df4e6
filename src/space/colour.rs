//! Colours as image editors and Tiled write them.

use std::str::FromStr;

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

/// An sRGB colour with straight alpha. As text it is `#RRGGBB` or, as in Tiled, `#AARRGGBB`.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Pod,
    Zeroable,
    Serialize,
    Deserialize,
    schemars::JsonSchema,
)]
#[serde(try_from = "String", into = "String")]
#[schemars(extend("format" = "color"))]
#[repr(C)]
pub struct Colour {
    /// Red.
    pub r: u8,
    /// Green.
    pub g: u8,
    /// Blue.
    pub b: u8,
    /// Opacity: 0 is clear.
    pub a: u8,
}

impl Colour {
    /// As a tint, white changes nothing.
    pub const WHITE: Self = Self::rgb(255, 255, 255);
    /// Opaque black.
    pub const BLACK: Self = Self::rgb(0, 0, 0);
    /// No colour at all.
    pub const CLEAR: Self = Self::BLACK.with_alpha(0);

    /// An opaque colour.
    pub const fn rgb(r: u8, g: u8, b: u8) -> Self {
        Self { r, g, b, a: 255 }
    }

    /// The same colour at another opacity.
    pub const fn with_alpha(self, a: u8) -> Self {
        Self { a, ..self }
    }

    /// The same colour with its opacity scaled by `opacity`, from 0 to 1.
    pub fn faded(self, opacity: f32) -> Self {
        self.with_alpha((f32::from(self.a) * opacity).round() as u8)
    }

    /// This colour tinted by another.
    pub fn times(self, other: Self) -> Self {
        let product = |a: u8, b: u8| ((u16::from(a) * u16::from(b) + 127) / 255) as u8;
        let [own, other]: [[u8; 4]; 2] = bytemuck::cast([self, other]);
        bytemuck::cast::<[u8; 4], _>(std::array::from_fn(|at| product(own[at], other[at])))
    }

    /// Red, green, blue and alpha, each from 0 to 1.
    pub fn to_unit(self) -> [f32; 4] {
        [self.r, self.g, self.b, self.a].map(|channel| f32::from(channel) / 255.0)
    }
}

impl FromStr for Colour {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let digits = text.strip_prefix('#').unwrap_or(text);
        let is_hex = digits.bytes().all(|digit| digit.is_ascii_hexdigit());
        match (
            digits.len(),
            u32::from_str_radix(digits, 16).map(u32::to_be_bytes),
        ) {
            (6, Ok([_, r, g, b])) if is_hex => Ok(Self::rgb(r, g, b)),
            (8, Ok([a, r, g, b])) if is_hex => Ok(Self { r, g, b, a }),
            _ => Err(format!(
                "\"{text}\" is not a colour: write #RRGGBB or #AARRGGBB"
            )),
        }
    }
}

impl TryFrom<String> for Colour {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Colour> for String {
    fn from(Colour { r, g, b, a }: Colour) -> Self {
        format!("#{a:02x}{r:02x}{g:02x}{b:02x}")
    }
}
