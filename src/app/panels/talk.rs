//! A conversation: who speaks, what they say, and the answers.

use crate::app::hud::Hud;
use crate::app::ui::{Area, Pen, palette};
use crate::app::widget::Widget;
use crate::game::TalkView;
use crate::space::Colour;

const WIDTH: f32 = 700.0;
const FACE: f32 = 96.0;

impl Hud<'_> {
    pub(super) fn talk(&mut self, talk: &TalkView) {
        let Some(speaker) = self.game.character(talk.speaker) else {
            return;
        };
        let speech = self.told(talk.text);
        let mut answers: Vec<_> = (talk.choices.iter().map(|it| self.told(it)).enumerate())
            .map(|(index, text)| (format!("{}.  {text}", index + 1), Widget::Answer(index)))
            .collect();
        if answers.is_empty() {
            answers.push((
                format!("1.  {}", self.phrases.get("end_talk")),
                Widget::EndTalk,
            ));
        }
        let indent = if speaker.kind.portrait.is_some() {
            FACE + 16.0
        } else {
            8.0
        };
        let (screen, width) = (self.canvas.screen, WIDTH - 40.0 - indent);
        let height_with = |pen: Pen| {
            let answers = answers
                .iter()
                .map(|(text, _)| self.canvas.paragraph_height(text, width, pen) + 5.0);
            34.0 + self.canvas.paragraph_height(&speech, width, pen) + answers.sum::<f32>()
        };
        // A long speech is written smaller rather than off the top of the window.
        let mut pens = (9..=15).rev().map(|size| Pen::new(size as f32));
        let pen = pens
            .find(|pen| height_with(*pen) < screen.h - 170.0)
            .unwrap_or(Pen::new(8.0));
        let height = height_with(pen).max(FACE) + 40.0;

        let panel = Area::new(
            (screen.w - WIDTH) / 2.0,
            screen.h - 122.0 - height,
            WIDTH,
            height,
        );
        let inside = self.canvas.panel(panel, "", Widget::Panel);
        if speaker.kind.portrait.is_some() {
            self.portrait(inside.part(2.0, 0.0, FACE, FACE), &speaker);
        }
        let mut room = inside.part(indent, 0.0, width, inside.h);
        self.canvas.flush_text(
            &self.phrases.text(&speaker.name),
            room.cut_top(24.0),
            Pen::new(17.0).bold().colour(palette::GOLD),
        );
        self.canvas.paragraph(&speech, &mut room, pen);
        room.cut_top(10.0);
        for (text, widget) in answers {
            let row = room.cut_top(self.canvas.paragraph_height(&text, width, pen) + 5.0);
            let pointed = self.canvas.widget(row, widget);
            if pointed {
                self.canvas.fill(
                    row.part(-6.0, 0.0, row.w + 6.0, row.h),
                    palette::GOLD.with_alpha(30),
                );
            }
            let colour = if pointed {
                Colour::WHITE
            } else {
                Colour::rgb(170, 200, 240)
            };
            self.canvas.paragraph(
                &text,
                &mut row.part(0.0, 2.5, width, row.h),
                pen.colour(colour),
            );
        }
    }
}
