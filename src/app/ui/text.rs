//! Writing on the canvas.

use std::rc::Rc;

use super::typesetter::Row;
use super::{Area, Canvas, palette};
use crate::scene::{Quad, Style};
use crate::space::{Affine, Colour, WorldPoint};

/// The player's choice of text size makes nothing larger than this.
const HEADING: f32 = 22.0;

/// How text is written.
#[derive(Clone, Copy, Debug)]
pub struct Pen {
    size: f32,
    colour: Colour,
    bold: bool,
    /// 0 at the left of its area, 1 at the right.
    align: f32,
    /// The room left above a paragraph.
    gap: f32,
}

impl Pen {
    /// Plain text, `size` units to the em.
    pub const fn new(size: f32) -> Self {
        Self {
            size,
            colour: palette::TEXT,
            bold: false,
            align: 0.0,
            gap: 0.0,
        }
    }

    pub const fn colour(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    pub const fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    pub const fn centred(self) -> Self {
        Self { align: 0.5, ..self }
    }

    pub const fn right(self) -> Self {
        Self { align: 1.0, ..self }
    }

    /// Sets a paragraph off from the one above it.
    pub const fn apart(self) -> Self {
        Self { gap: 6.0, ..self }
    }

    pub const fn scaled(self, factor: f32) -> Self {
        Self {
            size: self.size * factor,
            ..self
        }
    }

    #[cfg(test)]
    pub fn is(self, colour: Colour) -> bool {
        self.colour == colour
    }
}

impl<W: Copy + PartialEq> Canvas<W> {
    /// A pen's size by the player's choice, which leaves headings as they are.
    fn size_of(&self, pen: Pen) -> f32 {
        (pen.size * self.text_size).min(HEADING.max(pen.size))
    }

    pub fn line_height(&self, pen: Pen) -> f32 {
        self.size_of(pen) * 1.35
    }

    fn pixels(&self, pen: Pen) -> u16 {
        (self.size_of(pen) * self.scale).round().max(1.0) as u16
    }

    /// The size of an em in units.
    fn em(&self, pen: Pen) -> f32 {
        f32::from(self.pixels(pen)) / self.scale
    }

    fn rows(&self, paragraph: &str, width: Option<f32>, pen: Pen) -> Rc<[Row]> {
        let mut typesetter = self.skin.fonts[usize::from(pen.bold)]
            .typesetter
            .borrow_mut();
        let whole = typesetter.rows(paragraph, None);
        match width.map(|it| it / self.em(pen)) {
            Some(width) if whole.iter().any(|it| it.width > width) => {
                typesetter.rows(paragraph, Some(width))
            }
            _ => whole,
        }
    }

    pub fn text_width(&self, text: &str, pen: Pen) -> f32 {
        self.rows(text, None, pen)
            .iter()
            .map(|it| it.width)
            .sum::<f32>()
            * self.em(pen)
    }

    /// One line, halfway down its area. It is made smaller if it would not fit a box that has a width.
    pub fn text(&mut self, text: &str, area: Area, mut pen: Pen) {
        let smallest = pen.size * 0.6 / self.text_size;
        // Enlarged text does not outgrow its row.
        let tallest = pen.size.max(0.85 * area.h);
        if area.h > 0.0 && self.size_of(pen) > tallest {
            pen.size = tallest / self.text_size;
        }
        while area.w > 0.0 && self.text_width(text, pen) > area.w + 0.5 && pen.size > smallest {
            pen.size -= 1.0;
        }
        for row in &*self.rows(text, None, pen) {
            self.row(row, area, pen);
        }
    }

    fn row(&mut self, row: &Row, area: Area, pen: Pen) {
        let left = area.x + (area.w - row.width * self.em(pen)) * pen.align;
        let baseline = area.middle()[1] + self.size_of(pen) * 0.35;
        let start = WorldPoint::new((left * self.scale).round(), (baseline * self.scale).round());
        let (pixels, font) = (
            self.pixels(pen),
            &mut self.skin.fonts[usize::from(pen.bold)],
        );
        for glyph in &row.glyphs {
            if let Some((picture, corner)) =
                font.stamp(&mut self.skin.pictures, *glyph, pixels, start)
            {
                self.quads.push(Quad {
                    place: Affine::IDENTITY.moved(corner),
                    picture,
                    tint: pen.colour,
                    style: Style::empty(),
                });
            }
        }
    }

    /// Breaks text into lines of at most `width`: at its own line ends, where Unicode allows, and
    /// within a word only if that is wider than a line.
    pub fn wrap<'a>(&self, text: &'a str, width: f32, pen: Pen) -> Vec<&'a str> {
        let mut lines = Vec::new();
        for paragraph in text.lines() {
            let rows = self.rows(paragraph, Some(width), pen);
            lines.extend(rows.iter().map(|it| paragraph[it.bytes.clone()].trim_end()));
        }
        lines
    }

    /// As much of a text as fits a width, with dots for any more. Enlarged text shrinks first.
    pub fn shortened(&self, text: &str, width: f32, pen: Pen) -> String {
        match self.wrap(text, width * self.text_size, pen)[..] {
            [first, _, ..] => format!("{first}…"),
            _ => text.to_owned(),
        }
    }

    pub fn paragraph_height(&self, text: &str, width: f32, pen: Pen) -> f32 {
        self.wrap(text, width, pen).len() as f32 * self.line_height(pen) + pen.gap
    }

    /// Writes wrapped text at the top of `room`, and takes that much off it.
    pub fn paragraph(&mut self, text: &str, room: &mut Area, pen: Pen) {
        room.cut_top(pen.gap);
        for paragraph in text.lines() {
            for row in &*self.rows(paragraph, Some(room.w), pen) {
                let is_flush_right = row.is_right_to_left && pen.align == 0.0;
                self.row(
                    row,
                    room.cut_top(self.line_height(pen)),
                    if is_flush_right { pen.right() } else { pen },
                );
            }
        }
    }
}

#[cfg(test)]
mod tests;
