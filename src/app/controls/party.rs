//! Selecting companions by their frames and by key, and taking control of one.

use super::{Controls, Situation};
use crate::app::keys::Verb;
use crate::app::widget::Widget;
use crate::content::data::KindId;
use crate::game::{Command, EntityId, Order};

impl Controls {
    /// Selects a companion who was clicked in the world. One who is selected already is talked to.
    pub(super) fn choose_companion(&mut self, id: EntityId, now: Situation) {
        let is_deliberate = now.held.shift() || self.is_paused;
        if self.selection == [id] && !is_deliberate {
            return self.send(Command::Interact(id));
        }
        self.pick(vec![id], now);
        self.is_casual = !is_deliberate;
    }

    /// One click on a frame selects. Two take control, or else the camera to an army's member.
    pub(super) fn click_frame(&mut self, id: EntityId, now: Situation) {
        let (is_double, control) = (self.is_double(Widget::Party(id)), Command::Control(id));
        if self.armed == Some(Verb::Follow) {
            self.give(Order::Escort(id), now);
        } else if is_double && now.game.check(&control).is_ok() {
            self.select(Vec::new());
            self.send(control);
        } else {
            self.pick(vec![id], now);
            if is_double && now.is_army() {
                self.look_at_selection(now);
            }
        }
    }

    pub(super) fn choose_followers(&mut self, kind: KindId, now: Situation) {
        let mut all = now.companions();
        all.retain(|id| now.game.glimpse(*id).is_some_and(|it| it.kind == kind));
        all.retain(|id| now.game.members().all(|member| member != *id));
        self.pick(all, now);
    }

    /// Selects each member in turn, then all with their followers, then none.
    pub(super) fn select_next(&mut self, now: Situation) {
        let all = now.units();
        let mut members = now.game.members().filter(|id| all.contains(id));
        let next = match self.selection[..] {
            [] => members.next(),
            [one] => members.skip_while(|id| *id != one).nth(1),
            _ => None,
        };
        self.select(match next {
            _ if self.selection.len() == all.len() => Vec::new(),
            Some(id) => vec![id],
            None => all,
        });
    }

    /// Plays the member who is selected, or else the next.
    pub(super) fn take_control(&mut self, now: Situation) {
        let (game, hero) = (now.game, now.game.hero().id);
        let next = game
            .members()
            .skip_while(|id| *id != hero)
            .chain(game.members());
        let wanted = self.selection.iter().copied().chain(next);
        let control = (wanted.map(Command::Control)).find(|it| game.check(it).is_ok());
        if let Some(control) = control {
            self.select(Vec::new());
            self.send(control);
        }
    }
}
