//! Writing on the canvas.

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

/// The last space to break a line at. A number stays with its unit if it can.
fn last_break(line: &str) -> Option<usize> {
    let spaces = || line.rmatch_indices(' ').map(|it| it.0).filter(|at| *at > 0);
    let is_free = |at: &usize| !line[..*at].ends_with(|it: char| it.is_ascii_digit());
    spaces().take(2).find(is_free).or(spaces().next())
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

    /// Each letter of a line, with how far it moves the pen in units.
    fn advances(&self, text: &str, pen: Pen) -> impl Iterator<Item = (char, f32)> {
        let (font, pixels) = (&self.skin.fonts[usize::from(pen.bold)], self.pixels(pen));
        let next = text.chars().skip(1).map(Some).chain([None]);
        let letters = text
            .chars()
            .zip(next)
            .filter(|(letter, _)| !letter.is_control());
        letters.map(move |(letter, next)| (letter, font.advance(letter, next, pixels) / self.scale))
    }

    pub fn text_width(&self, text: &str, pen: Pen) -> f32 {
        self.advances(text, pen).map(|(_, advance)| advance).sum()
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
        let left = area.x + (area.w - self.text_width(text, pen)) * pen.align;
        let mut at = WorldPoint::new(
            (left * self.scale).round(),
            (area.middle()[1] + self.size_of(pen) * 0.35) * self.scale,
        );
        let pixels = self.pixels(pen);
        for (letter, advance) in self.advances(text, pen).collect::<Vec<_>>() {
            let font = &mut self.skin.fonts[usize::from(pen.bold)];
            if let Some((picture, corner)) = font.stamp(&mut self.skin.pictures, letter, pixels, at)
            {
                let place = Affine::IDENTITY.moved(corner);
                self.quads.push(Quad {
                    place,
                    picture,
                    tint: pen.colour,
                    style: Style::empty(),
                });
            }
            at.x += advance * self.scale;
        }
    }

    /// Breaks text into lines of at most `width`: at its own line ends, at spaces, and within a
    /// word only if that is wider than a line.
    pub fn wrap<'a>(&self, text: &'a str, width: f32, pen: Pen) -> Vec<&'a str> {
        let mut lines = Vec::new();
        for mut rest in text.lines() {
            loop {
                let mut used = 0.0;
                let overflow = rest.char_indices().find(|&(at, letter)| {
                    used += self.text_width(&rest[at..at + letter.len_utf8()], pen);
                    at > 0 && used > width
                });
                let Some((at, letter)) = overflow else {
                    lines.push(rest);
                    break;
                };
                let cut = last_break(&rest[..at + letter.len_utf8()]).unwrap_or(at);
                lines.push(&rest[..cut]);
                rest = rest[cut..].trim_start();
            }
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
        for line in self.wrap(text, room.w, pen) {
            self.text(line, room.cut_top(self.line_height(pen)), pen);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::last_break;

    #[test]
    fn a_line_breaks_before_a_number_and_not_between_it_and_its_unit() {
        assert_eq!(last_break("every 0.2 s"), Some(5));
        assert_eq!(last_break("every other s"), Some(11));
        assert_eq!(last_break("of 1 2 3 4"), Some(8));
        assert_eq!(last_break(" unbroken"), None);
    }
}
