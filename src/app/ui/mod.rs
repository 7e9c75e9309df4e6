//! The interface's drawing services: boxes, images, frames and text, made into overlay quads.
//!
//! Drawing changes no state. A widget only notes its area on the [`Canvas`], and a later click is
//! looked up among those areas: so it meets exactly what the player saw.

mod area;
mod canvas;
mod clock;
mod font;
mod likeness;
mod shapes;
mod skin;
mod text;
mod typesetter;
mod widgets;

pub use area::Area;
pub use canvas::Canvas;
pub use clock::clock_time;
pub use skin::{Border, Skin, is_blocky};
pub use text::Pen;
pub use widgets::Line;

/// The interface's colours.
pub mod palette {
    use crate::space::Colour;

    pub const TEXT: Colour = Colour::rgb(232, 224, 204);
    pub const DIM: Colour = Colour::rgb(186, 177, 158);
    pub const GOLD: Colour = Colour::rgb(240, 200, 110);
    pub const GOOD: Colour = Colour::rgb(130, 220, 120);
    pub const BAD: Colour = Colour::rgb(255, 110, 95);
    pub const HEALTH: Colour = Colour::rgb(205, 30, 30);
    pub const MANA: Colour = Colour::rgb(55, 100, 240);
    pub const SHADE: Colour = Colour::rgb(8, 7, 10).with_alpha(190);
    /// What has not been earned yet.
    pub const UNLIT: Colour = Colour::rgb(140, 134, 122);

    /// A maker's colour, made light enough to be read on a dark ground.
    pub fn legible(colour: Colour) -> Colour {
        let lift = |part: u8| 100 + (u16::from(part) * 155 / 255) as u8;
        Colour::rgb(lift(colour.r), lift(colour.g), lift(colour.b))
    }
}
