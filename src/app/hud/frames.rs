//! The companions' frames, and the bar of the monster in question.

use std::collections::BTreeMap;

use super::{Hud, draw_face, health_colour, health_share};
use crate::app::ui::{Area, Border, Pen, palette};
use crate::app::widget::Widget;
use crate::content::data::KindId;
use crate::game::{CharacterView, Side};
use crate::space::Colour;

/// The side of a follower's frame.
const FOLLOWER: f32 = 40.0;

impl Hud<'_> {
    pub(super) fn frames(&mut self) {
        self.party_frames();
        self.charge();

        let is_foe = |it: &CharacterView| it.side == Side::Monster && it.health > 0;
        let mut bar = Area::around([self.canvas.screen.w / 2.0, 26.0], 460.0, 28.0);
        let bosses = self.view.census.bosses.iter();
        let boss =
            (bosses.filter_map(|id| self.game.character(*id))).find(|it| is_foe(it) && it.fighting);
        if let Some(boss) = &boss {
            self.target_bar(bar, boss);
            let has_statuses = !self.shown_statuses(boss.id).is_empty();
            bar.y += if has_statuses { 76.0 } else { 48.0 };
        }
        let wanted = (self.controls.pointed.into_iter())
            .chain([self.game.hero().target])
            .flatten();
        let target = wanted.filter_map(|id| self.game.character(id)).find(is_foe);
        if let Some(target) = target.filter(|target| boss.is_none_or(|boss| boss.id != target.id)) {
            self.target_bar(Area::around(bar.middle(), 280.0, 24.0), &target);
        }
    }

    /// A frame for each member, lower when there are many, and a small one for each kind of follower.
    fn party_frames(&mut self) {
        let game = self.game;
        let members: Vec<_> = game.members().collect();
        let companions = (self.view.census.companions.iter()).filter_map(|id| game.character(*id));
        let (members, followers): (Vec<_>, Vec<_>) =
            companions.partition(|it| members.contains(&it.id));
        let mut kinds: BTreeMap<KindId, Vec<_>> = BTreeMap::new();
        for follower in followers.iter().filter(|it| it.health > 0) {
            kinds.entry(*follower.kind_id).or_default().push(follower);
        }
        let mut top = 10.0;
        if let Some(hero) = game.character(game.hero().id).filter(|_| self.is_army()) {
            let frame = Area::new(10.0, top, 170.0, 52.0);
            let ground = palette::SHADE.with_alpha(150);
            self.canvas.fill(frame.inset(-3.0), ground);
            self.party_frame(frame, &hero);
            top = frame.bottom() + self.hero_keys(frame) + 6.0;
        }
        let rows = kinds.len().div_ceil(4) as f32 * (FOLLOWER + 12.0);
        let room = self.canvas.screen.h - 250.0 - top - rows;
        let height = (room / members.len() as f32 - 4.0).clamp(26.0, 52.0);
        let mut frame = Area::new(10.0, top, 170.0, height);
        for member in &members {
            self.party_frame(frame, member);
            frame.y += frame.h + 4.0;
        }
        for (index, kind) in kinds.values().enumerate() {
            let [x, y] = [index % 4, index / 4].map(|it| it as f32);
            let area = frame.part(
                x * (FOLLOWER + 3.0),
                y * (FOLLOWER + 12.0),
                FOLLOWER,
                FOLLOWER,
            );
            self.followers_frame(area, kind);
        }
        if !self.is_army() {
            self.companions_card([frame.x, frame.y + rows]);
        }
    }

    /// One face for all of a kind, with their number and their health together.
    fn followers_frame(&mut self, face: Area, all: &[&CharacterView]) {
        let pointed = self.canvas.widget(face, Widget::Followers(*all[0].kind_id));
        self.portrait(face, all[0]);
        if all.iter().any(|it| self.controls.is_selected(it.id)) {
            self.canvas.stroke(face, 2.0, palette::GOOD);
        } else if pointed {
            self.canvas.stroke(face, 2.0, palette::GOLD);
        }
        if all.len() > 1 {
            self.corner_number(face, all.len());
        }
        let share = all.iter().map(|it| health_share(it)).sum::<f32>() / all.len() as f32;
        let bar = face.part(0.0, face.h, face.w, 9.0);
        self.canvas.bar(bar, share, health_colour(all[0]));
    }

    /// How far the hero has charged a skill, at the hero's feet.
    fn charge(&mut self) {
        let hero = self.game.hero();
        let action = self.game.character(hero.id).and_then(|it| it.action);
        if let Some(share) = action.and_then(|it| it.charge) {
            let [x, y] = self.on_canvas(self.view.frame.to_world(hero.position));
            let colour = if share < 1.0 {
                Colour::rgb(200, 160, 70)
            } else {
                Colour::rgb(255, 240, 190)
            };
            self.canvas
                .bar(Area::around([x, y + 30.0], 90.0, 12.0), share, colour);
        }
    }

    fn party_frame(&mut self, frame: Area, companion: &CharacterView) {
        let pointed = self.canvas.widget(frame, Widget::Party(companion.id));
        let selected = self.controls.is_selected(companion.id);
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
        let scale = frame.h / 52.0;
        let beside = |y: f32, h: f32| {
            frame.part(
                face.w + 5.0,
                y * scale,
                frame.w - face.w - 5.0,
                h * scale.max(0.7),
            )
        };
        let pen = Pen::new(14.0).bold().colour(if selected {
            palette::GOOD
        } else {
            palette::TEXT
        });
        self.canvas
            .text(&self.phrases.text(&companion.name), beside(8.0, 18.0), pen);
        self.canvas.bar(
            beside(29.0, 13.0),
            health_share(companion),
            health_colour(companion),
        );
        let beside = Area::around([frame.right() + 66.0, frame.middle()[1]], 124.0, 26.0);
        self.statuses(companion.id, beside, 0.0);
    }

    /// A character's face in a frame, darkened if it has fallen.
    pub fn portrait(&mut self, area: Area, character: &CharacterView) {
        self.canvas.border(Border::Slot, area);
        let tint = if character.health > 0 {
            Colour::WHITE
        } else {
            Colour::rgb(130, 50, 50)
        };
        draw_face(self.canvas, area.inset(4.0), character.kind, tint);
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
            &self.phrases.text(&monster.name),
            bar.inset(4.0),
            Pen::new(bar.h * 0.6).bold().centred().colour(colour),
        );
        let mut rank = self.phrases.fill("level", &[("level", &monster.level)]);
        if monster.elite {
            rank = format!("{rank}  ·  {}", self.phrases.get("elite"));
        }
        let traits = self
            .game
            .traits(monster.id)
            .map(|it| self.phrases.text(&it.description));
        for words in traits.filter(|it| !it.is_empty()) {
            rank = format!("{rank}  ·  {words}");
        }
        self.canvas.text(
            &rank,
            bar.part(-bar.w, bar.h, 3.0 * bar.w, 16.0),
            Pen::new(12.0).centred(),
        );
        self.statuses(monster.id, bar.part(0.0, bar.h + 17.0, bar.w, 26.0), 0.5);
    }
}
