//! The hero's sheet, where points are spent.

use crate::app::hud::Hud;
use crate::app::keys::Action;
use crate::app::ui::{Area, Pen, palette};
use crate::app::widget::Widget;
use crate::content::data::Stat;

impl Hud<'_> {
    pub(super) fn character(&mut self, panel: Area) {
        let hero = self.game.hero();
        let Some(character) = self.game.character(hero.id) else {
            return;
        };
        let mut room = self.canvas.panel(panel, &character.name, Widget::Panel);
        self.close_button(panel, Widget::Button(Action::Character));

        let head = room.cut_top(78.0);
        self.portrait(head.part(0.0, 2.0, 74.0, 74.0), &character);
        let mut beside = head.part(86.0, 0.0, head.w - 86.0, head.h);
        let level = self.phrases.fill("level", &[("level", &hero.level)]);
        self.canvas
            .text(&level, beside.cut_top(21.0), Pen::new(16.0).bold());
        for (name, value) in [
            ("health", hero.full_health.to_string()),
            ("mana", hero.full_mana.to_string()),
            (
                "damage",
                format!("{}–{}", hero.damage.least, hero.damage.most),
            ),
        ] {
            let row = beside.cut_top(19.0);
            self.canvas.text(
                self.phrases.get(name),
                row,
                Pen::new(14.0).colour(palette::DIM),
            );
            self.canvas.text(&value, row, Pen::new(14.0).right());
        }
        self.canvas.rule(&mut room);

        let points = self.phrases.fill("points", &[("points", &hero.points)]);
        let colour = if hero.points > 0 {
            palette::GOLD
        } else {
            palette::DIM
        };
        self.canvas.text(
            &points,
            room.cut_top(22.0),
            Pen::new(14.0).centred().colour(colour),
        );
        let height = (170.0 / self.game.attributes().count() as f32).min(42.0);
        for (index, (attribute, spent)) in self.game.attributes().enumerate() {
            let row = room.cut_top(height);
            let words = row.part(0.0, 0.0, row.w - 72.0, height / 2.0);
            self.canvas
                .text(&attribute.name, words, Pen::new(15.0).bold());
            let gains = self.describer(hero.id).summary(&attribute.grants);
            self.canvas.text(
                &gains,
                Area {
                    y: words.bottom() - 2.0,
                    ..words
                },
                Pen::new(12.0).colour(palette::DIM),
            );
            self.canvas.text(
                &spent.to_string(),
                Area {
                    w: row.w - 42.0,
                    ..row
                },
                Pen::new(16.0).right(),
            );
            if hero.points > 0 {
                let side = height.min(32.0);
                self.canvas.button(
                    row.part(row.w - side, (height - side) / 2.0, side, side),
                    "+",
                    Widget::Spend(index),
                    false,
                );
            }
        }
        self.canvas.rule(&mut room);

        let totals = Stat::ALL.into_iter().filter(|stat| {
            !matches!(*stat, Stat::Health | Stat::Mana) && self.game.stat(*stat) != 0
        });
        for (at, stat) in totals.enumerate() {
            let cell = room.part(
                (at % 2) as f32 * room.w / 2.0,
                (at / 2) as f32 * 18.0,
                room.w / 2.0 - 4.0,
                18.0,
            );
            self.canvas.text(
                &self
                    .describer(hero.id)
                    .bonus(stat, self.game.stat(stat).into()),
                cell,
                Pen::new(12.0),
            );
        }
    }
}
