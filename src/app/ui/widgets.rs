//! Parts that many screens share.

use super::{Area, Border, Canvas, Pen, palette};
use crate::space::Colour;

const NOTE_WIDTH: f32 = 270.0;
const NOTE_PADDING: f32 = 10.0;

/// One paragraph of a note.
pub type Line = (String, Pen);

impl<W: Copy + PartialEq> Canvas<W> {
    /// A button. It is lit while the pointer is on it, or if `chosen`.
    pub fn button(&mut self, area: Area, label: &str, widget: W, chosen: bool) {
        let lit = self.widget(area, widget) || chosen;
        self.border(
            if lit {
                Border::LitButton
            } else {
                Border::Button
            },
            area,
        );
        let pen = Pen::new((area.h * 0.42).clamp(14.0, 18.0)).centred();
        self.text(
            label,
            area.part(7.0, 3.0, area.w - 14.0, area.h - 6.0),
            pen.colour(if lit { Colour::WHITE } else { palette::TEXT }),
        );
    }

    /// A framed panel with a title, which is `widget` wherever nothing else is. Returns the room
    /// under the title.
    pub fn panel(&mut self, area: Area, title: &str, widget: W) -> Area {
        self.widget(area, widget);
        self.border(Border::Panel, area);
        let mut room = area.inset(20.0);
        if !title.is_empty() {
            self.text(
                title,
                room.cut_top(26.0),
                Pen::new(20.0).bold().centred().colour(palette::GOLD),
            );
            self.rule(&mut room);
        }
        room
    }

    /// A thin line across the top of `room`, with space round it.
    pub fn rule(&mut self, room: &mut Area) {
        let strip = room.cut_top(13.0);
        self.fill(
            strip.part(0.0, 6.0, strip.w, 1.0),
            palette::GOLD.with_alpha(70),
        );
    }

    /// The size of a note that is no wider than `widest`.
    pub fn note_size(&self, lines: &[Line], widest: f32) -> [f32; 2] {
        let wanted = lines
            .iter()
            .flat_map(|(text, pen)| text.lines().map(|line| self.text_width(line, *pen)));
        let width = (wanted.fold(0.0, f32::max) + 2.0).min(widest);
        let height: f32 = lines
            .iter()
            .map(|(text, pen)| self.paragraph_height(text, width, *pen))
            .sum();
        [width, height].map(|side| side + 2.0 * NOTE_PADDING)
    }

    /// Paragraphs in a small dark frame.
    pub fn note(&mut self, area: Area, lines: &[Line]) {
        self.border(Border::Tooltip, area);
        let mut room = area.inset(NOTE_PADDING);
        for (text, pen) in lines {
            self.paragraph(text, &mut room, *pen);
        }
    }

    /// The same paragraphs, written as much smaller as makes them fit.
    fn fitted(&self, lines: &[Line], [width, height]: [f32; 2]) -> Vec<Line> {
        let factor = (10..=20)
            .rev()
            .map(|twentieths| twentieths as f32 / 20.0)
            .find(|factor| {
                let heights = lines
                    .iter()
                    .map(|(text, pen)| self.paragraph_height(text, width, pen.scaled(*factor)));
                heights.sum::<f32>() <= height
            });
        let scaled = |(text, pen): &Line| (text.clone(), pen.scaled(factor.unwrap_or(0.5)));
        lines.iter().map(scaled).collect()
    }

    /// Paragraphs that fit an area.
    pub fn paragraphs(&mut self, mut room: Area, lines: &[Line]) {
        for (text, pen) in self.fitted(lines, [room.w, room.h]) {
            self.paragraph(&text, &mut room, pen);
        }
    }

    /// Notes side by side, clear of the thing that they explain and within the window.
    pub fn tooltip(&mut self, about: Area, notes: &[Vec<Line>]) {
        // A note that is too tall for the window is made wider and, failing that, smaller.
        let free = (about.x.max(self.screen.w - about.right()) - 12.0).max(self.screen.w / 2.0);
        let widest = (free / notes.len() as f32 - 2.0 * NOTE_PADDING - 4.0).min(2.0 * NOTE_WIDTH);
        let tallest = self.screen.h - 8.0;
        let fit = |lines: &Vec<Line>| match self
            .note_size(lines, (NOTE_WIDTH * self.text_size).min(widest))
        {
            size if size[1] <= tallest => (lines.clone(), size),
            _ => {
                let lines = self.fitted(lines, [widest, tallest - 2.0 * NOTE_PADDING]);
                let size = self.note_size(&lines, widest);
                (lines, size)
            }
        };
        let (notes, sizes): (Vec<_>, Vec<_>) = notes.iter().map(fit).unzip();
        let [w, h] = sizes.iter().fold([0.0_f32; 2], |all, [w, h]| {
            [all[0] + w + 4.0, all[1].max(*h)]
        });
        let leftwards = about.middle()[0] > self.screen.w / 2.0;
        let all = match (about.bottom() > self.screen.h - 100.0, leftwards) {
            (true, _) => Area::new(about.middle()[0] - w / 2.0, about.y - h - 14.0, w, h),
            (false, true) => Area::new(about.x - w - 4.0, about.y, w, h),
            (false, false) => Area::new(about.right() + 8.0, about.y, w, h),
        };
        let (all, mut used) = (all.kept_in(self.screen.inset(4.0)), 0.0);
        for (lines, [w, h]) in notes.iter().zip(sizes) {
            let x = if leftwards { all.w - used - w } else { used };
            self.note(all.part(x, 0.0, w, h), lines);
            used += w + 4.0;
        }
    }
}
