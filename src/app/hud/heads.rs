//! What is over the characters' heads: health, names and news.

use super::Hud;
use super::labels::NAME;
use super::selection::vigour;
use crate::app::ui::{Area, Pen, palette};
use crate::game::{Glimpse, Side};
use crate::space::Colour;

/// With more than this many in view it is a battle, in which only the bars that matter are shown.
const CROWD: usize = 40;

impl Hud<'_> {
    pub(super) fn over_heads(&mut self) {
        let (controls, is_army) = (self.controls, self.is_army());
        let is_crowd = self.view.in_view.len() > CROWD;
        let usual = if is_army || is_crowd { 26.0 } else { 38.0 };
        let width = (usual * self.view.camera.zoom * self.canvas.pixel()).clamp(14.0, 38.0);
        let mut speakers = Vec::new();
        let hero = (self.view.body_of(self.game.hero().id)).filter(|_| self.view.fight.is_on());
        for it in (self.view.in_view.iter()).filter(|it| it.side != Side::Hero || is_army) {
            let is_named = controls.is_pointed(it.id) || controls.focus == Some(it.id);
            // In a battle a scratch is no news, but on what is being fought over.
            let is_crowd = is_crowd && it.side != Side::Villager;
            let is_hurt = it.health < it.full_health / if is_crowd { 2 } else { 1 };
            // Rings are hidden in a press, so it is by their bars that the selected are known.
            let is_watched = is_named || it.side.is_party() || controls.is_selected(it.id);
            let has_bar = !it.boss && (is_hurt || (is_army && is_watched));
            let may_speak = !matches!(it.side, Side::Monster | Side::Soldier);
            if (has_bar || is_named || may_speak)
                && let Some(head) = self.view.top_of(it.id)
            {
                let [x, mut y] = self.on_canvas(head);
                // The hero is not to be written over.
                if has_bar && !hero.is_some_and(|it| it.grown(10.0).contains(head)) {
                    y -= self.health_bar(it, [x, y], width);
                }
                if may_speak || (is_named && it.side == Side::Soldier) {
                    speakers.push((it, [x, y], is_named));
                }
            }
        }
        // Names go over everyone's bars.
        for (it, at, is_named) in speakers {
            self.name_and_news(it, at, is_named);
        }
    }

    /// Gives the height that it takes.
    fn health_bar(&mut self, of: &Glimpse, [x, y]: [f32; 2], width: f32) -> f32 {
        let is_elite = self.game.character(of.id).is_some_and(|it| it.elite);
        let height = if width < 30.0 { 4.0 } else { 6.0 };
        let bar = Area::around(
            [x, y - 5.0],
            width * if is_elite { 1.5 } else { 1.0 },
            height,
        );
        let (inside, share) = (bar.inset(1.0), super::share(of.health, of.full_health));
        let colour = match of.side {
            Side::Monster => palette::HEALTH,
            _ => vigour(share),
        };
        self.canvas.fill(bar, palette::SHADE);
        self.canvas
            .fill(inside.part(0.0, 0.0, inside.w * share, inside.h), colour);
        height + 2.0
    }

    fn name_and_news(&mut self, of: &Glimpse, [x, mut y]: [f32; 2], is_named: bool) -> Option<()> {
        let character = self.game.character(of.id)?;
        if is_named {
            self.write_at(&self.phrases.text(&character.name), [x, y - 12.0], NAME);
            y -= 18.0;
        }
        if character.has_news {
            let bob = (self.view.seconds() * 3.0).sin() * 2.5;
            let pen = Pen::new(30.0)
                .bold()
                .centred()
                .colour(Colour::rgb(255, 214, 64));
            self.write_at("!", [x, y - 18.0 + bob], pen);
        }
        Some(())
    }
}
