//! What a click does: in the world, and on a widget.

use super::{Controls, Hold, Situation};
use crate::app::input::Button;
use crate::app::widget::Widget;
use crate::game::{Command, Order, Side};

impl Controls {
    pub(super) fn press(&mut self, button: Button, now: Situation) -> Option<Hold> {
        match (now.widget(), button) {
            (None | Some(Widget::Label(_)), Button::Left) => self.left_click(now),
            (None | Some(Widget::Label(_)), Button::Right) => self.right_click(now),
            (Some(Widget::Slot(slot)), _) => self.click_slot(slot, button, now),
            (Some(Widget::Bar(place)), _) => self.click_bar(place, button, now),
            (Some(Widget::Known(slot)), _) => self.click_known(slot, button, now),
            (Some(Widget::QuestItem(index)), Button::Right) => {
                let item = now.game.pouch().nth(index)?;
                item.item.on_use.as_ref()?;
                self.send(Command::UseQuestItem(index));
                None
            }
            (Some(widget), _) => {
                self.click_widget(widget, now);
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
                self.send(now.attack(None));
                return Some(Hold::StandAndAttack);
            }
            (Some(id), Some(Side::Monster)) => {
                self.send(now.attack(Some(id)));
                return Some(Hold::Attack(id));
            }
            (Some(id), side) => {
                self.focus = (side == Some(Side::Villager)).then_some(id);
                self.send(Command::Interact(id));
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
            let slot = self.right_skill(now.game);
            self.send(now.cast(slot));
            return Some(Hold::Cast(slot));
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

    fn click_widget(&mut self, widget: Widget, now: Situation) {
        match widget {
            Widget::Button(action) => self.act(action, now),
            Widget::Party(id) => self.click_frame(id, now),
            Widget::Followers(kind) => self.choose_followers(kind, now),
            Widget::Item(widget) => self.click_item_widget(widget, now),
            Widget::Ware(index) => self.send(Command::Buy(index)),
            Widget::Answer(index) => self.send(Command::Choose(index)),
            Widget::EndTalk => self.send(Command::EndTalk),
            Widget::Spend(index) => self.send(Command::Spend(index)),
            _ => self.click_page(widget, now),
        }
    }
}
