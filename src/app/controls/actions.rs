//! What a key does, or the button that stands for it.

use super::{Controls, Situation, is_trading};
use crate::app::keys::Action;
use crate::game::{Button, Command, Order};
use crate::space::GroundPoint;

impl Controls {
    pub(super) fn act(&mut self, action: Action, now: Situation) {
        if matches!(action, Action::Bag | Action::Character | Action::Map) {
            self.open.page = None;
        }
        match action {
            Action::Skill(key) => self.press_skill_key(key, now),
            Action::Belt(slot) => self.send(Command::UseBelt(slot)),
            Action::Labels => self.shows_all_labels ^= now.settings.toggles,
            Action::NextUnit => self.select_next(now),
            Action::TakeControl => self.take_control(now),
            Action::Page(page) => self.toggle_page(page, now),
            Action::Regroup => {
                self.select(Vec::new());
                self.send(Command::Order {
                    units: now.units(),
                    order: Order::Follow,
                });
            }
            Action::Order(verb) => self.press_order(verb, now),
            Action::Group(number) => self.press_group(number, now),
            Action::SelectHero => self.recall(action, vec![now.game.hero().id], now),
            Action::SelectArmy => {
                let mut army = now.units();
                army.retain(|id| *id != now.game.hero().id);
                self.recall(action, army, now);
            }
            Action::LookAtHero => self.camera.free = None,
            Action::LookAtAlert => {
                (now.view.alerts().take(1)).for_each(|(at, _)| self.look_at(at, now))
            }
            Action::Pause => {
                self.is_paused = !self.is_paused && now.has_units();
                self.camera
                    .free
                    .take_if(|_| !self.is_paused && !now.is_army());
            }
            Action::Bag if is_trading(now.game) => self.send(Command::EndTalk),
            Action::Bag => self.open.bag ^= true,
            Action::Character => self.open.character ^= true,
            Action::Map => self.open.map ^= true,
            Action::Overlay => self.open.overlay ^= true,
            Action::Debug => self.open.debug ^= true,
            Action::Up | Action::Left | Action::Down | Action::Right => {
                // A tap between two ticks still takes a step.
                self.commands.extend(steering(now).map(Command::Steer));
                self.focus = None;
            }
            _ => {}
        }
    }

    /// An action's key has come up.
    pub(super) fn end(&mut self, action: Action, now: Situation) {
        self.held_key.take_if(|(key, _)| {
            let slot = now.slot_on(Button::Key(*key));
            action == Action::Skill(*key) && !slot.is_some_and(|slot| now.toggles(slot))
        });
    }
}

/// The way that the keys or the left stick walk the hero.
pub(super) fn steering(now: Situation) -> Option<GroundPoint> {
    let push = |action| i32::from(now.actions().any(|it| it == action));
    let (east, south) = (
        push(Action::Right) - push(Action::Left),
        push(Action::Down) - push(Action::Up),
    );
    let keys = Some(GroundPoint::new(east, south) * GroundPoint::PER_CELL);
    (keys.filter(|_| (east, south) != (0, 0))).or_else(|| now.tilt(0))
}
