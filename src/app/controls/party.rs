//! Selecting companions, and taking control of one.

use super::{Controls, Situation};
use crate::content::data::KindId;
use crate::game::{Command, EntityId};

const DOUBLE_CLICK_TICKS: u64 = 25;

impl Controls {
    /// Selects a companion: with Shift, beside the others. One who is selected already is talked to.
    pub(super) fn choose_companion(&mut self, id: EntityId, now: Situation) {
        if self.selection == [id] && !now.game.in_combat() && now.widget().is_none() {
            self.send(Command::Interact(id));
        }
        self.selection
            .retain(|other| now.held.shift() && *other != id);
        self.selection.push(id);
    }

    /// One click on a frame selects, and two take control.
    pub(super) fn click_frame(&mut self, id: EntityId, now: Situation) {
        let (tick, control) = (now.game.ticks(), Command::Control(id));
        let last = self.last_frame.replace((id, tick));
        let is_double =
            last.is_some_and(|(it, then)| it == id && tick <= then + DOUBLE_CLICK_TICKS);
        if is_double && now.game.check(&control).is_ok() {
            self.selection.clear();
            self.send(control);
        } else {
            self.choose_companion(id, now);
        }
    }

    pub(super) fn choose_followers(&mut self, kind: KindId, now: Situation) {
        let mut all = now.companions();
        all.retain(|id| {
            now.game
                .character(*id)
                .is_some_and(|it| *it.kind_id == kind)
        });
        all.retain(|id| now.game.members().all(|member| member != *id));
        self.selection
            .retain(|other| now.held.shift() && !all.contains(other));
        self.selection.extend(all);
    }

    /// Selects each member in turn, then all with their followers, then none.
    pub(super) fn select_next(&mut self, now: Situation) {
        let all = now.companions();
        let mut members = now.game.members().filter(|id| all.contains(id));
        let next = match self.selection[..] {
            [] => members.next(),
            [one] => members.skip_while(|id| *id != one).nth(1),
            _ => None,
        };
        self.selection = match next {
            _ if self.selection.len() == all.len() => Vec::new(),
            Some(id) => vec![id],
            None => all,
        };
    }

    /// Plays the member who is selected, or else the next.
    pub(super) fn take_control(&mut self, now: Situation) {
        let (game, hero) = (now.game, now.game.hero().id);
        let next = game
            .members()
            .skip_while(|id| *id != hero)
            .chain(game.members());
        let wanted = std::mem::take(&mut self.selection).into_iter().chain(next);
        let mut commands = wanted.map(Command::Control);
        self.commands
            .extend(commands.find(|it| game.check(it).is_ok()));
    }
}
