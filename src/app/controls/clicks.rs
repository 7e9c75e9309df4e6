//! What a click does: in the world, and on a widget.

use super::{Controls, Hold, Situation};
use crate::app::input::Button;
use crate::app::keys::Action;
use crate::app::widget::Widget;
use crate::game::{Aim, Command, EntityId, Order, Side};

impl Controls {
    pub(super) fn press(&mut self, button: Button, now: Situation) -> Option<Hold> {
        match (now.widget(), button) {
            (None | Some(Widget::Label(_)), Button::Left) => self.left_click(now),
            (None | Some(Widget::Label(_)), Button::Right) => self.right_click(now),
            (Some(Widget::Slot(slot)), _) => self.click_slot(slot, button, now),
            (Some(widget), _) => {
                self.click_widget(widget, button, now);
                None
            }
        }
    }

    fn left_click(&mut self, now: Situation) -> Option<Hold> {
        if now.held.control() {
            return Some(Hold::Box([now.view.camera.to_world(now.held.pointer?); 2]));
        }
        self.focus = None;
        let target = now.target();
        match (target, target.and_then(|id| now.side_of(id))) {
            (Some(id), Some(Side::Companion)) if !now.game.in_combat() || !now.held.shift() => {
                self.choose_companion(id, now)
            }
            _ if now.held.shift() => {
                self.send(Command::AttackAt(now.ground()));
                return Some(Hold::StandAndAttack);
            }
            (Some(id), side) => {
                self.focus = (side == Some(Side::Villager)).then_some(id);
                self.send(Command::Interact(id));
                return (side == Some(Side::Monster)).then_some(Hold::Attack(id));
            }
            (None, _) => {
                self.clicked = Some(now.ground());
                self.send(Command::Walk(now.ground()));
                return Some(Hold::Walk);
            }
        }
        None
    }

    fn right_click(&mut self, now: Situation) -> Option<Hold> {
        if self.selection.is_empty() {
            self.send(now.cast(self.last_skill));
            return Some(Hold::Cast(self.last_skill));
        }
        let hero = now.game.hero().id;
        let order = match now.target().filter(|id| now.is_foe(*id)) {
            Some(monster) => Order::Attack(monster),
            None if now
                .view
                .pick(now.held.pointer?, 0.0, |id| id == hero)
                .is_some() =>
            {
                Order::Follow
            }
            None => Order::Move(*self.clicked.insert(now.ground())),
        };
        self.send(Command::Order {
            units: self.selection.clone(),
            order,
        });
        None
    }

    /// Selects a companion: with Shift, beside the others. One who is selected already is talked to.
    fn choose_companion(&mut self, id: EntityId, now: Situation) {
        if self.selection == [id] && !now.game.in_combat() && now.widget().is_none() {
            self.send(Command::Interact(id));
        }
        self.selection
            .retain(|other| now.held.shift() && *other != id);
        self.selection.push(id);
    }

    fn click_widget(&mut self, widget: Widget, button: Button, now: Situation) {
        match widget {
            Widget::Button(Action::Skill(slot))
                if button == Button::Right || !now.game.in_combat() =>
            {
                self.last_skill = slot
            }
            Widget::Button(Action::Skill(slot)) => {
                self.last_skill = slot;
                let hero = now.game.hero();
                let foes = now
                    .game
                    .characters()
                    .filter(|it| now.is_foe(it.id) && it.fighting);
                let nearest = foes.min_by_key(|it| it.position.distance(hero.position));
                self.commands.extend(nearest.map(|foe| Command::Cast {
                    slot,
                    aim: Aim::Target(foe.id),
                }));
            }
            Widget::Button(action) => self.act(action, now),
            Widget::Party(id) => self.choose_companion(id, now),
            Widget::Item(widget) => self.click_item_widget(widget, now),
            Widget::Ware(index) => self.send(Command::Buy(index)),
            Widget::Answer(index) => self.send(Command::Choose(index)),
            Widget::EndTalk => self.send(Command::EndTalk),
            Widget::Spend(index) => self.send(Command::Spend(index)),
            _ => {}
        }
    }
}
