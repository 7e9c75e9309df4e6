//! The places of the skill bar.

use super::{Hud, Icon, draw_icon};
use crate::app::keys::{self, Action, Page};
use crate::app::ui::{Area, Border, palette};
use crate::app::widget::Widget;
use crate::game::{Button, Refusal, SkillView};
use crate::space::Colour;

impl<'a> Hud<'a> {
    /// Each place in the bar, with its skill's index and view. Only a free bar has empty places.
    pub(super) fn places(&self) -> Vec<(Button, Option<(usize, SkillView<'a>)>)> {
        let (game, bar) = (self.game, self.game.bar());
        let keys = (0..Button::KEYS).map(Button::Key);
        let buttons = [Button::Left, Button::Right].into_iter().chain(keys);
        let places = buttons.map(|button| {
            let slot = bar
                .iter()
                .find(|(it, _)| *it == button)
                .map(|(_, slot)| *slot);
            (
                button,
                slot.and_then(|slot| Some((slot, game.skills().nth(slot)?))),
            )
        });
        places
            .filter(|(_, skill)| skill.is_some() || game.is_bar_free())
            .collect()
    }

    pub(super) fn place(&mut self, area: Area, button: Button, skill: Option<(usize, SkillView)>) {
        let pointed = self.canvas.widget(area, Widget::Bar(button));
        self.canvas.border(Border::Slot, area);
        let (controls, inside) = (self.controls, area.inset(4.0));
        let right = controls.right_skill(self.game);
        match (&skill, button) {
            (Some((slot, view)), _) => {
                self.skill_face(area, view);
                if *slot == right && view.learned && !self.game.is_bar_free() && !self.is_army() {
                    self.canvas.stroke(area.inset(2.0), 1.5, palette::GOLD);
                }
            }
            // A mouse button with no skill of its own shows faintly what it does.
            (None, Button::Left) => {
                let tint = Colour::WHITE.with_alpha(170);
                let attack = self.game.attack_of(self.game.hero().id);
                let icon = attack
                    .and_then(|it| it.skill.icon)
                    .unwrap_or("sword".into());
                self.canvas.image(&icon.path(), inside, tint);
            }
            (None, Button::Right) => {
                if let Some(view) = self.game.skills().nth(right).filter(|it| it.learned) {
                    let icon = Icon::of(view.skill.icon, &view.skill.name, self.phrases);
                    draw_icon(self.canvas, inside, icon, Colour::rgb(120, 120, 120));
                }
            }
            (None, Button::Key(_)) => {}
        }
        let action = match button {
            Button::Left => Action::Primary,
            Button::Right => Action::Secondary,
            Button::Key(key) => Action::Skill(key),
        };
        match self.keys.click_of(action) {
            Some(click) => self.mouse(area.part(5.0, 5.0, 11.0, 15.0), click),
            None => self.key_label(area, action),
        }
        let is_marked =
            controls.open.page == Some(Page::Skills) && controls.reading.place == Some(button);
        if is_marked || (pointed && controls.dragged_skill().is_some()) {
            self.canvas.stroke(area, 2.5, Colour::WHITE);
        }
    }

    /// A skill's icon in a slot, with its cooldown, its uses in store, and whether it is on.
    pub fn skill_face(&mut self, slot: Area, view: &SkillView) {
        let tint = match view.usable {
            Ok(()) => Colour::WHITE,
            Err(Refusal::NotLearned) => Colour::rgb(55, 55, 55),
            Err(Refusal::NoMana) => Colour::rgb(90, 100, 190),
            // Its `when` may ask about a target, and there is none yet.
            Err(Refusal::NotAllowed) => Colour::rgb(170, 170, 170),
            Err(_) => Colour::rgb(125, 100, 100),
        };
        let icon = Icon::of(view.skill.icon, &view.skill.name, self.phrases);
        draw_icon(self.canvas, slot.inset(4.0), icon, tint);
        if view.is_on {
            self.canvas
                .fill(slot.inset(4.0), palette::GOOD.with_alpha(40));
            self.canvas.stroke(slot.inset(2.0), 2.5, palette::GOOD);
        } else {
            self.shade(slot.inset(4.0), view.wait, view.cooldown);
        }
        if let (stored, 2..) = view.charges {
            self.corner_number(slot.inset(2.0), stored);
        }
    }

    /// A tiny mouse, with one button lit.
    fn mouse(&mut self, area: Area, button: keys::Button) {
        let x = if button == keys::Button::Left {
            1.0
        } else {
            area.w / 2.0
        };
        self.canvas.fill(area.inset(-1.0), palette::SHADE);
        for body in [
            area.part(1.0, 0.0, area.w - 2.0, area.h),
            area.part(0.0, 1.0, area.w, area.h - 3.0),
        ] {
            self.canvas.fill(body, Colour::rgb(110, 104, 96));
        }
        let lit = area.part(x, 1.0, area.w / 2.0 - 1.0, area.h * 0.45);
        self.canvas.fill(lit, palette::GOLD);
    }
}
