//! What a click does: in the world, and on a widget.

use super::holding::Sights;
use super::{Controls, Deed, Hold, Situation};
use crate::app::input::{Button, Guide};
use crate::app::keys::Action;
use crate::app::widget::Widget;
use crate::game::Command;

impl Controls {
    pub(super) fn press(&mut self, button: Button, now: Situation) {
        if std::mem::take(&mut self.is_latched)
            && let Some((held, hold)) = self.hold.take()
        {
            self.suspended = None;
            // The other button puts back what is carried, and breaks off a skill to do its own.
            match hold {
                _ if held == button => return self.finish(hold, now),
                Hold::Cast(_) => {}
                _ => return,
            }
        }
        self.held_for = 0;
        let before = self.hold.take();
        self.hold = self.click(button, now).map(|hold| (button, hold));
        // A hero who is walking or attacking goes on with it after a click of the other button.
        let goes_on = |(held, hold): &(Button, Hold)| {
            *held != button && matches!(hold, Hold::Walk | Hold::Attack(_) | Hold::StandAndAttack)
        };
        self.suspended = before.filter(goes_on);
        self.hold = self.hold.or_else(|| self.suspended.take());
    }

    pub(super) fn release(&mut self, button: Button, now: Situation) {
        self.suspended.take_if(|(held, _)| *held == button);
        let Some((_, hold)) = self.hold.filter(|(held, _)| *held == button) else {
            return;
        };
        self.is_latched = self.latches(hold, now);
        if !self.is_latched {
            self.hold = self.suspended.take();
            self.finish(hold, now);
        }
    }

    /// Whether a hold outlasts its button. The focus cannot drag, so it picks up and puts down.
    fn latches(&self, hold: Hold, now: Situation) -> bool {
        let carries = now.settings.toggles || now.held.guide == Guide::Focus;
        let is_on = |widget| carries && now.widget() == Some(widget);
        match hold {
            Hold::Item(slot) => is_on(Widget::Slot(slot)),
            Hold::Skill(slot, None) => is_on(Widget::Known(slot)) && self.reading.place.is_none(),
            Hold::Cast(slot) => now.toggles(slot),
            _ => false,
        }
    }

    fn finish(&mut self, hold: Hold, now: Situation) {
        match hold {
            Hold::Item(from) => self.drop_item(from, now),
            Hold::Skill(slot, from) => self.drop_skill(slot, from, now),
            Hold::Choose(id) => self.choose_companion(id, now),
            Hold::Box(corners, clicked) => self.close_box(corners, clicked, now),
            Hold::Order(drag) => self.give(drag.order(self.clock, now), now),
            _ => {}
        }
    }

    fn click(&mut self, button: Button, now: Situation) -> Option<Hold> {
        let is_looking = button == Button::Left && self.armed.is_none();
        match (now.widget(), button) {
            (Some(Widget::Minimap), _) if is_looking && !now.is_army() => {
                self.act(Action::Map, now);
                None
            }
            (Some(Widget::Minimap | Widget::FullMap), _) if is_looking => {
                now.has_units().then(|| {
                    self.look_at(now.goal(), now);
                    Hold::Chart
                })
            }
            (None | Some(Widget::Label(_) | Widget::Minimap | Widget::FullMap), _) => {
                // What was shown may be for a pointer that a gamepad has since put away.
                let shown = self.shown.filter(|_| !now.is_aimed());
                let pointing = shown.unwrap_or_else(|| self.point(now));
                match button {
                    Button::Left => self.carry_out(pointing.left, now),
                    _ => self.carry_out(pointing.right, now),
                }
            }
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

    fn carry_out(&mut self, deed: Deed, now: Situation) -> Option<Hold> {
        let foe = deed.subject().filter(|id| now.is_foe(*id));
        self.sights = Sights::new(foe, now);
        if let Deed::Walk | Deed::Attack(_) | Deed::Strike | Deed::Talk(_) | Deed::Use(_) = deed {
            self.focus = deed.subject().filter(|_| matches!(deed, Deed::Talk(_)));
            self.drop_casual_selection();
        }
        if let Deed::Attack(_) | Deed::Use(_) = deed {
            self.last_deed = Some(self.clock);
        }
        let (command, hold) = match deed {
            Deed::Nothing => return None,
            Deed::Walk => (
                Command::Walk(*self.clicked.insert(now.ground())),
                Some(Hold::Walk),
            ),
            Deed::Attack(id) => (now.attack(Some(id), self.sights), Some(Hold::Attack(id))),
            Deed::Strike => (now.attack(None, self.sights), Some(Hold::StandAndAttack)),
            Deed::Cast(_) => {
                let slot = self.right_skill(now.game);
                (now.cast(slot, self.sights), Some(Hold::Cast(slot)))
            }
            Deed::Talk(id) | Deed::Use(id) => (Command::Interact(id), None),
            Deed::Choose(id) => return Some(Hold::Choose(id)),
            Deed::Select(id) => {
                let corner = now.view.camera.to_world(now.held.pointer?);
                return Some(Hold::Box([corner; 2], id));
            }
            Deed::Order(order) => return self.begin_order(order, now),
            Deed::Cancel => {
                self.armed = None;
                return None;
            }
        };
        self.send(command);
        hold
    }

    fn click_widget(&mut self, widget: Widget, now: Situation) {
        match widget {
            Widget::Button(action) => self.act(action, now),
            Widget::Party(id) => self.click_frame(id, now),
            Widget::Followers(kind) => self.choose_followers(kind, now),
            Widget::Squad(kind) => self.narrow(
                |id| now.game.glimpse(id).is_some_and(|it| it.kind == kind),
                now,
            ),
            Widget::Unit(id) if self.selection == [id] => self.look_at_selection(now),
            Widget::Unit(id) => self.narrow(|it| it == id, now),
            Widget::Item(widget) => self.click_item_widget(widget, now),
            Widget::Ware(index) => self.send(Command::Buy(index)),
            Widget::Answer(index) => self.send(Command::Choose(index)),
            Widget::EndTalk => self.send(Command::EndTalk),
            Widget::Spend(index) => self.send(Command::Spend(index)),
            _ => self.click_page(widget, now),
        }
    }
}
