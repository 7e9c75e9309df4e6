//! All the hero's skills, from which the bar is filled.

use super::page::SCROLL_BAR;
use crate::app::hud::Hud;
use crate::app::keys::{Action, Page};
use crate::app::ui::{Border, Pen, palette};
use crate::app::widget::Widget;

const CELL: [f32; 2] = [190.0, 50.0];
const HELP: f32 = 46.0;

impl Hud<'_> {
    pub(super) fn skill_book(&mut self) {
        let skills: Vec<_> = self.game.skills().collect();
        let columns = skills.len().div_ceil(4).clamp(3, 4);
        let rows = skills.len().div_ceil(columns);
        let foot = HELP * self.canvas.text_size;
        let wanted = [
            self.canvas.widened(columns as f32 * CELL[0]) + SCROLL_BAR,
            rows.max(1) as f32 * CELL[1] + foot,
        ];
        let close = Widget::Button(Action::Page(Page::Skills));
        let mut room = self.open_page("key_skill_book", wanted, 1.0, close);
        let mut list = room.cut_top(room.h - foot);
        if skills.is_empty() {
            self.canvas.text(
                self.phrases.get("book_empty"),
                list,
                Pen::new(14.0).centred(),
            );
        }
        let shown = self.scrolled(0, &mut list, rows, CELL[1]);
        let skills = skills.iter().enumerate().skip(shown.start * columns);
        for (at, (slot, view)) in skills.take(shown.len() * columns).enumerate() {
            let ([column, row], w) = (
                [at % columns, at / columns].map(|it| it as f32),
                list.w / columns as f32,
            );
            let cell = list.part(column * w, row * CELL[1], w, CELL[1]);
            self.list_row(cell, Widget::Known(slot), false);
            let face = cell.part(2.0, 2.0, cell.h - 4.0, cell.h - 4.0);
            self.canvas.border(Border::Slot, face);
            self.skill_face(face, view);
            let colour = if view.learned {
                palette::TEXT
            } else {
                palette::DIM.with_alpha(150)
            };
            let name = cell.part(cell.h + 4.0, 0.0, cell.w - cell.h - 8.0, cell.h);
            self.canvas.text(
                &self.phrases.text(&view.skill.name),
                name,
                Pen::new(14.0).colour(colour),
            );
        }
        self.canvas.rule(&mut room);
        let (help, colour) = match self.controls.reading.place {
            Some(_) => ("book_pick", palette::GOLD),
            None => ("book_help", palette::DIM),
        };
        let pen = Pen::new(12.0).centred().colour(colour);
        self.canvas
            .paragraphs(room, &[(self.instruction(help, &[]), pen)]);
    }
}
