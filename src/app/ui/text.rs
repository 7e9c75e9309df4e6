//! Writing on the canvas.

use std::rc::Rc;

use super::typesetter::Row;
use super::{Area, Canvas, palette};
use crate::scene::{Quad, Style};
use crate::space::{Affine, Colour, WorldPoint};

/// The player's choice of text size makes nothing larger than this.
const HEADING: f32 = 22.0;
/// To fit its box, a line shrinks to no less than this share of its pen's size, and than this size.
const LEAST_SHARE: f32 = 0.6;
const LEAST_SIZE: f32 = 8.0;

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

    fn flush(self, row: &Row) -> Self {
        match row.is_right_to_left && self.align == 0.0 {
            true => self.right(),
            false => self,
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

    /// The width of a box that is mostly text: wider with the player's text, as far as the window allows.
    pub fn widened(&self, width: f32) -> f32 {
        (width * self.text_size)
            .min(self.screen.w - 60.0)
            .max(width)
    }

    /// The size of an em in units, which is a whole number of pixels.
    fn em(&self, size: f32) -> f32 {
        (size * self.scale).round().max(1.0) / self.scale
    }

    /// The rows of a paragraph, at a width in ems.
    fn set(&self, paragraph: &str, width: Option<f32>, pen: Pen) -> Rc<[Row]> {
        let font = &self.skin.fonts[usize::from(pen.bold)];
        font.typesetter.borrow_mut().rows(paragraph, width)
    }

    fn rows(&self, paragraph: &str, width: f32, pen: Pen) -> Rc<[Row]> {
        let width = width / self.em(self.size_of(pen));
        // Most text fits one row, which is then set once for every size and width.
        let whole = self.set(paragraph, None, pen);
        match whole[0].width > width {
            true => self.set(paragraph, Some(width), pen),
            false => whole,
        }
    }

    pub fn text_width(&self, text: &str, pen: Pen) -> f32 {
        self.set(text, None, pen)[0].width * self.em(self.size_of(pen))
    }

    /// One line, halfway down its area. To fit a box that has a width it is made smaller and,
    /// failing that, cut short.
    pub fn text(&mut self, text: &str, area: Area, pen: Pen) {
        let (mut rows, mut size) = (self.set(text, None, pen), self.size_of(pen));
        // Enlarged text does not outgrow its row.
        if area.h > 0.0 {
            size = size.min(pen.size.max(0.85 * area.h));
        }
        if area.w > 0.0 {
            let fitting = ((area.w + 0.5) / rows[0].width * self.scale).floor() / self.scale;
            let least = (pen.size * LEAST_SHARE).max(LEAST_SIZE).min(size);
            size = size.min(fitting).max(least);
            if fitting < self.em(least)
                && let [first, _, ..] = &*self.set(text, Some(area.w / self.em(size) - 1.0), pen)
            {
                let shortened = format!("{}…", text[first.bytes.clone()].trim_end());
                rows = self.set(&shortened, None, pen);
            }
        }
        self.row(&rows[0], area, size, pen);
    }

    /// The same, but flush with the side that its script begins at, as a paragraph is.
    pub fn flush_text(&mut self, text: &str, area: Area, pen: Pen) {
        self.text(text, area, pen.flush(&self.set(text, None, pen)[0]));
    }

    fn row(&mut self, row: &Row, area: Area, size: f32, pen: Pen) {
        let left = area.x + (area.w - row.width * self.em(size)) * pen.align;
        let baseline = area.middle()[1] + size * 0.35;
        let start = WorldPoint::new((left * self.scale).round(), (baseline * self.scale).round());
        let pixels = (self.em(size) * self.scale).round() as u16;
        let (font, pictures) = (
            &mut self.skin.fonts[usize::from(pen.bold)],
            &mut self.skin.pictures,
        );
        let stamps = (row.glyphs.iter()).filter_map(|it| font.stamp(pictures, *it, pixels, start));
        self.quads.extend(stamps.map(|(picture, corner)| Quad {
            place: Affine::IDENTITY.moved(corner),
            picture,
            tint: pen.colour,
            style: Style::empty(),
        }));
    }

    /// Breaks text into lines of at most `width`: at its own line ends, where Unicode allows, and
    /// within a word only if that is wider than a line.
    pub fn wrap<'a>(&self, text: &'a str, width: f32, pen: Pen) -> Vec<&'a str> {
        let mut lines = Vec::new();
        for paragraph in text.lines() {
            let rows = self.rows(paragraph, width, pen);
            lines.extend(rows.iter().map(|it| paragraph[it.bytes.clone()].trim_end()));
        }
        lines
    }

    pub fn paragraph_height(&self, text: &str, width: f32, pen: Pen) -> f32 {
        self.wrap(text, width, pen).len() as f32 * self.line_height(pen) + pen.gap
    }

    /// Writes wrapped text at the top of `room`, and takes that much off it.
    pub fn paragraph(&mut self, text: &str, room: &mut Area, pen: Pen) {
        room.cut_top(pen.gap);
        for paragraph in text.lines() {
            for row in &*self.rows(paragraph, room.w, pen) {
                let area = room.cut_top(self.line_height(pen));
                self.row(row, area, self.size_of(pen), pen.flush(row));
            }
        }
    }
}

#[cfg(test)]
mod tests;
