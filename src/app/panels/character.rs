//! The sheet of the hero, where points are spent, and those of the companions.

use super::FRAME;
use super::slots::{figure_places, grid};
use crate::app::controls::sheets;
use crate::app::describe::capital;
use crate::app::hud::{Hud, Icon, draw_icon};
use crate::app::keys::Action;
use crate::app::ui::{Area, Border, Pen, palette};
use crate::app::widget::{ItemWidget, List, Widget};
use crate::content::data::ResourceId;
use crate::game::{CharacterView, EntityId};
use crate::space::Colour;

const TABS: f32 = 42.0;
const SKILLS: f32 = 40.0;
const RULE: f32 = 13.0;
/// The heights of a row beside the portrait, and of a row of stats.
const VITAL: f32 = 19.0;
const STAT: f32 = 18.0;

impl Hud<'_> {
    pub(super) fn character(&mut self, who: EntityId) {
        let (game, is_hero) = (self.game, who == self.game.hero().id);
        let Some(character) = game.character(who) else {
            return;
        };
        let (tabs, vitals, stats) = (
            sheets(game),
            self.vitals(&character),
            self.describer(who).stats(),
        );
        let (slots, skills) = (game.slots(who), game.skills_of(who).count());
        let height = |is_shown: bool, height: f32| if is_shown { height } else { 0.0 };
        let attributes = game.attributes().count() as f32;
        let [tabs_height, head, points, gear, skills] = [
            height(tabs.len() > 1, TABS),
            (21.0 + VITAL * vitals.len() as f32).max(78.0),
            height(
                is_hero && attributes > 0.0,
                22.0 + (attributes * 42.0).min(170.0_f32.max(attributes * 20.0)) + RULE,
            ),
            height(
                !is_hero && !slots.is_empty(),
                figure_places(&slots, self.wordy_width() - 40.0).1 + RULE,
            ),
            height(!is_hero && skills > 0, SKILLS + RULE),
        ];
        let above = FRAME + tabs_height + head + RULE + points + gear + skills;
        let panel = self.wordy_panel(above + stats.len().div_ceil(2) as f32 * STAT);
        let mut room = self.canvas.panel(
            panel,
            &self.phrases.text(&character.name),
            Widget::Item(ItemWidget::Sheet(who)),
        );
        self.close_button(panel, Widget::Button(Action::Character));

        if tabs.len() > 1 {
            self.tabs(room.cut_top(TABS), &tabs, who);
        }
        self.head(room.cut_top(head), &character, &vitals);
        self.canvas.rule(&mut room);
        if points > 0.0 {
            // The stats keep a row and the buttons that turn their pages.
            self.attributes(room.cut_top((points - RULE).min(room.h - RULE - STAT - 28.0)));
            self.canvas.rule(&mut room);
        }
        if gear > 0.0 {
            self.figure(&mut room, who);
            self.canvas.rule(&mut room);
        }
        if skills > 0.0 {
            self.skill_row(room.cut_top(SKILLS), who);
            self.canvas.rule(&mut room);
        }
        let shown = self.paged(List::Stats, &mut room, stats.len(), 2, STAT);
        for (at, (words, pen)) in stats[shown].iter().enumerate() {
            let (x, y) = ((at % 2) as f32 * room.w / 2.0, (at / 2) as f32 * STAT);
            self.canvas
                .text(words, room.part(x, y, room.w / 2.0 - 4.0, STAT), *pen);
        }
    }

    fn tabs(&mut self, row: Area, members: &[EntityId], open: EntityId) {
        let places = grid(
            Area {
                h: row.h - 4.0,
                ..row
            },
            members.len(),
            8,
            1.0,
        );
        for (area, member) in places.zip(members.iter().filter_map(|id| self.game.character(*id))) {
            let area = area.inset(1.0);
            let pointed = self
                .canvas
                .widget(area, Widget::Item(ItemWidget::Tab(member.id)));
            self.portrait(area, &member);
            if member.id == open {
                self.canvas.stroke(area, 2.0, palette::GOLD);
            } else if !pointed {
                self.canvas
                    .fill(area.inset(3.0), palette::SHADE.with_alpha(110));
            }
        }
    }

    /// The names and values of a character's health, resources and damage.
    fn vitals(&self, character: &CharacterView) -> Vec<(String, String)> {
        let (words, damage) = (
            self.describer(character.id),
            self.game.damage_of(character.id),
        );
        let resources = self.game.resources(character.id).map(|it| (it.id, it.full));
        let pools = [(ResourceId::Health, character.full_health)]
            .into_iter()
            .chain(resources);
        let pools = pools.map(|(id, full)| {
            let own = self
                .phrases
                .reworded(&id)
                .filter(|_| ResourceId::ALL.contains(&id));
            (
                own.map_or_else(|| capital(&words.resource_name(id)), str::to_owned),
                full.to_string(),
            )
        });
        let damage = (
            self.phrases.get("damage").to_owned(),
            format!("{}–{}", damage.least, damage.most),
        );
        pools.chain([damage]).collect()
    }

    fn head(&mut self, head: Area, character: &CharacterView, vitals: &[(String, String)]) {
        self.portrait(head.part(0.0, 2.0, 74.0, 74.0), character);
        let mut beside = head.part(86.0, 0.0, head.w - 86.0, head.h);
        let level = self.phrases.fill("level", &[("level", &character.level)]);
        self.canvas
            .text(&level, beside.cut_top(21.0), Pen::new(16.0).bold());
        for (name, value) in vitals {
            let row = beside.cut_top(VITAL);
            self.canvas
                .text(name, row, Pen::new(14.0).colour(palette::DIM));
            self.canvas.text(value, row, Pen::new(14.0).right());
        }
    }

    fn attributes(&mut self, mut room: Area) {
        let hero = self.game.hero();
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
        let height = room.h / self.game.attributes().count() as f32;
        for (index, (attribute, spent)) in self.game.attributes().enumerate() {
            let row = room.cut_top(height);
            let mut words = row.part(0.0, 0.0, row.w - 72.0, height);
            self.canvas
                .widget(words, Widget::Item(ItemWidget::Attribute(index)));
            // In a low row there is room only for the name, and the tooltip says the rest.
            if height >= 32.0 {
                words.h /= 2.0;
                let (gains, pen) = (
                    self.describer(hero.id).summary(&attribute.grants),
                    Pen::new(12.0).colour(palette::DIM),
                );
                self.canvas.text(
                    &gains,
                    Area {
                        y: words.bottom() - 2.0,
                        ..words
                    },
                    pen,
                );
            }
            self.canvas.text(
                &self.phrases.text(&attribute.name),
                words,
                Pen::new(15.0).bold(),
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
                let button = row.part(row.w - 32.0, (height - side) / 2.0, 32.0, side);
                self.canvas.button(button, "+", Widget::Spend(index), false);
            }
        }
    }

    fn skill_row(&mut self, row: Area, who: EntityId) {
        let places = grid(row, self.game.skills_of(who).count(), 8, 1.0);
        for (index, (area, view)) in places.zip(self.game.skills_of(who)).enumerate() {
            self.canvas
                .widget(area, Widget::Item(ItemWidget::Skill(who, index)));
            self.canvas.border(Border::Slot, area);
            let tint = Colour::WHITE.faded(if view.learned { 1.0 } else { 0.3 });
            let icon = Icon::of(view.skill.icon, &view.skill.name, self.phrases);
            draw_icon(self.canvas, area.inset(4.0), icon, tint);
        }
    }
}
