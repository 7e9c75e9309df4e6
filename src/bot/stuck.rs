//! Knowing that it is stuck, and saying why in a maker's words.

use super::memory::Setback;
use super::quests::waiting_quests;
use super::{Bot, MINUTE, SECOND, Style};
use crate::game::{Game, Goal};

/// It is stuck after so long with nothing left to try, so long without progress, or so many deaths.
const IDLING: u64 = 5 * SECOND;
const STALLING: u64 = 3 * MINUTE;
const DEATHS: u32 = 8;

impl Bot {
    /// Why the bot can get no further, once that is so.
    pub fn stuck(&self, game: &Game) -> Option<String> {
        let is_stuck = self.idle_since.is_some_and(|it| game.ticks() > it + IDLING)
            || game.ticks() > self.memory.progress_at.max(self.memory.walked_at) + STALLING
            || self.memory.deaths_in_vain >= DEATHS;
        (is_stuck && self.style != Style::Idle).then(|| self.explain(game))
    }

    fn explain(&self, game: &Game) -> String {
        let quests = game.quests();
        let steps = quests.iter().filter_map(|it| {
            let (quest, step) = (it.quest, it.step?);
            let (name, number, text) = (&quest.name, it.done + 1, &step.text);
            let subject = format!("quest \"{name}\", step {number} \"{text}\"");
            Some((quest.side, subject, Goal::Deed(&step.goal)))
        });
        let waiting = waiting_quests(game).into_iter().map(|quest| {
            let subject = format!("quest \"{}\" never begins", quest.name);
            (quest.side, subject, Goal::Condition(&quest.when))
        });
        let victory = (self.needs.can_win && !game.is_won()).then(|| {
            (
                false,
                "no quest is left to follow".to_owned(),
                Goal::Victory,
            )
        });
        let failed = quests.iter().find(|it| it.failed && !self.needs.can_win);
        match steps.chain(waiting).chain(victory).min_by_key(|it| it.0) {
            Some((_, subject, goal)) => format!("{subject}: {}", self.cause(game, goal)),
            None if let Some(it) = failed => format!("quest \"{}\" has failed", it.quest.name),
            None => "no quest is left, and nothing wins the game".to_owned(),
        }
    }

    fn cause(&self, game: &Game, goal: Goal) -> String {
        let way = match game.way_to(goal, &|_| true) {
            Ok(way) => way,
            Err(impasse) => return impasse.cause,
        };
        if way.is_anywhere() && !game.in_combat() {
            return "the hero waits, but nothing comes of it".to_owned();
        }
        let (spot, memory) = (way.spot, &self.memory);
        match (&memory.tries_at(&spot).setback, &memory.killer) {
            (Some(Setback::Unhurt), _) => format!("the hero cannot hurt {spot}"),
            (Some(Setback::NoRoom), _) => {
                let slots = game.bag_slots();
                format!(
                    "the bag has no room for {spot}: the story asks for all that fills its {slots} slots"
                )
            }
            (_, Some(killer)) if memory.deaths_in_vain >= DEATHS / 2 => {
                let level = game.hero().level;
                format!("the hero keeps dying to \"{killer}\", at level {level}")
            }
            _ if let Some(exit) = &memory.tries_at(&spot).exit_across => {
                format!("{exit} lies across the way to {spot}, and takes the hero away")
            }
            (Some(Setback::Blocked(what)), _) if *what == spot.to_string() => {
                format!("the hero cannot get to {spot}, or cannot deal with it")
            }
            (Some(Setback::Blocked(what)), _) => {
                format!("the hero cannot get past {what}, on the way to {spot}")
            }
            _ if self.fight.is_some() || game.in_combat() => {
                format!("a fight in {} never ends, on the way to {spot}", game.map())
            }
            _ if memory.tries_at(&spot).count > 0 => {
                format!("the marker leads to {spot}, but nothing comes of it")
            }
            _ => format!("the hero never gets to {spot}"),
        }
    }
}
