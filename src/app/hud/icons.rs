//! Icons, and the initials that stand in for a missing one.

use std::fmt::Display;

use super::Hud;
use crate::app::ui::{Area, Pen, palette};
use crate::app::widget::Canvas;
use crate::content::Phrases;
use crate::content::data::{Character, IconId};
use crate::space::Colour;

/// The grounds that initials are written on. A name always gets the same one.
const GROUNDS: [Colour; 6] = [
    Colour::rgb(104, 52, 40),
    Colour::rgb(96, 78, 34),
    Colour::rgb(48, 84, 52),
    Colour::rgb(38, 80, 92),
    Colour::rgb(52, 58, 108),
    Colour::rgb(88, 48, 96),
];

/// What stands for a skill, a status or a talent.
pub struct Icon {
    picture: Option<IconId>,
    initials: String,
    pub ground: Colour,
}

impl Icon {
    pub fn of(picture: Option<IconId>, name: &str, phrases: &Phrases) -> Self {
        Self {
            picture,
            initials: picture.map_or_else(|| initials(&phrases.text(name)), |_| String::new()),
            ground: ground_of(name),
        }
    }
}

fn ground_of(name: &str) -> Colour {
    GROUNDS[name.bytes().map(usize::from).sum::<usize>() % GROUNDS.len()]
}

pub fn draw_icon(canvas: &mut Canvas, area: Area, icon: Icon, tint: Colour) {
    if let Some(picture) = icon.picture {
        return canvas.image(&picture.path(), area, tint);
    }
    canvas.fill(area, icon.ground.times(tint));
    let upper = Area {
        h: area.h * 0.45,
        ..area
    };
    canvas.fill(upper, tint.with_alpha(18));
    let pen = Pen::new(area.h * 0.44).bold().centred();
    canvas.text(&icon.initials, area, pen.colour(palette::TEXT.times(tint)));
}

/// A character's portrait, or else its figure.
pub fn draw_face(canvas: &mut Canvas, area: Area, kind: &Character, tint: Colour) {
    if let Some(portrait) = &kind.portrait {
        return canvas.image(&portrait.path(), area, tint);
    }
    canvas.fill(area, ground_of(&kind.name).times(tint));
    if let Some(figure) = canvas.skin.likeness(&kind.look.sheet.path()) {
        canvas.picture(figure, area, kind.look.tint.times(tint));
    }
}

/// The first letters of a name's first and last words, or the first two of its only word.
fn initials(name: &str) -> String {
    let mut words = name.split([' ', '_']).filter(|word| !word.is_empty());
    let mut letters = words.next().unwrap_or_default().chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    let second = words
        .next_back()
        .map_or(letters.next(), |word| word.chars().next());
    first.chain(second).collect()
}

impl Hud<'_> {
    /// A count in the bottom right corner of an icon.
    pub(super) fn corner_number(&mut self, icon: Area, number: impl Display) {
        let (text, size) = (number.to_string(), (icon.h * 0.3).clamp(10.0, 13.0));
        let pen = Pen::new(size).bold().centred().colour(Colour::WHITE);
        let (w, h) = (self.canvas.text_width(&text, pen) + 4.0, size + 1.0);
        let corner = icon.part(icon.w - w - 2.0, icon.h - h - 2.0, w, h);
        self.canvas.fill(corner, palette::SHADE);
        self.canvas.text(&text, corner, pen);
    }
}
