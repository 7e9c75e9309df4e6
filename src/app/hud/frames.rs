//! The companions' frames, and the bar of the monster in question.

use super::{Hud, health_colour, health_share};
use crate::app::ui::{Area, Border, Pen, palette};
use crate::app::widget::Widget;
use crate::game::{CharacterView, Side};
use crate::space::Colour;

impl Hud<'_> {
    pub(super) fn frames(&mut self) {
        let mut frame = Area::new(10.0, 10.0, 170.0, 52.0);
        for companion in self
            .game
            .characters()
            .filter(|it| it.side == Side::Companion)
        {
            self.party_frame(frame, &companion);
            frame.y += frame.h + 4.0;
        }

        let is_foe = |it: &CharacterView| it.side == Side::Monster && it.health > 0;
        let mut bar = Area::around([self.canvas.screen.w / 2.0, 26.0], 460.0, 28.0);
        let boss = self
            .game
            .characters()
            .find(|it| is_foe(it) && it.kind.boss && it.fighting);
        if let Some(boss) = &boss {
            self.target_bar(bar, boss);
            bar.y += 48.0;
        }
        let wanted = [self.controls.hover, self.game.hero().target]
            .into_iter()
            .flatten();
        let target = wanted.filter_map(|id| self.game.character(id)).find(is_foe);
        if let Some(target) = target.filter(|target| boss.is_none_or(|boss| boss.id != target.id)) {
            self.target_bar(Area::around(bar.middle(), 280.0, 24.0), &target);
        }
    }

    fn party_frame(&mut self, frame: Area, companion: &CharacterView) {
        let pointed = self.canvas.widget(frame, Widget::Party(companion.id));
        let selected = self.controls.selection.contains(&companion.id);
        let face = Area {
            w: frame.h,
            ..frame
        };
        self.portrait(face, companion);
        if selected || pointed {
            self.canvas.stroke(
                face,
                2.0,
                if selected {
                    palette::GOOD
                } else {
                    palette::GOLD
                },
            );
        }
        let beside = |y, h| frame.part(face.w + 5.0, y, frame.w - face.w - 5.0, h);
        let pen = Pen::new(14.0).bold().colour(if selected {
            palette::GOOD
        } else {
            palette::TEXT
        });
        self.canvas.text(&companion.name, beside(8.0, 18.0), pen);
        self.canvas.bar(
            beside(29.0, 13.0),
            health_share(companion),
            health_colour(companion),
        );
    }

    /// A character's face in a frame, darkened if it has fallen.
    pub fn portrait(&mut self, area: Area, character: &CharacterView) {
        self.canvas.border(Border::Slot, area);
        if let Some(portrait) = &character.kind.portrait {
            let tint = if character.health > 0 {
                Colour::WHITE
            } else {
                Colour::rgb(130, 50, 50)
            };
            self.canvas.image(&portrait.path(), area.inset(4.0), tint);
        }
    }

    fn target_bar(&mut self, bar: Area, monster: &CharacterView) {
        self.canvas
            .bar(bar, health_share(monster), Colour::rgb(150, 24, 24));
        let colour = if monster.elite || monster.kind.boss {
            palette::GOLD
        } else {
            palette::TEXT
        };
        self.canvas.text(
            &monster.name,
            bar.inset(4.0),
            Pen::new(bar.h * 0.6).bold().centred().colour(colour),
        );
        let mut rank = self.phrases.fill("level", &[("level", &monster.level)]);
        if monster.elite {
            rank = format!("{rank}  ·  {}", self.phrases.get("elite"));
        }
        self.canvas.text(
            &rank,
            bar.part(0.0, bar.h, bar.w, 16.0),
            Pen::new(12.0).centred(),
        );
    }
}
