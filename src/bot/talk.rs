//! Conversations, shops, crafting and waypoints.

use std::collections::{BTreeMap, BTreeSet};

use pathfinding::prelude::bfs;

use super::needs::{is_risky, opens_shop};
use super::{Bot, gear, items};
use crate::content::data::{Choice, Data, SpeechId};
use crate::game::{Command, Game, Goal, Spot, TalkView};

/// It ends a talk after so many answers and deals.
const MOST_TURNS: u32 = 200;

/// An answer, by its speech and its place among all of that speech's.
type Answer = (SpeechId, usize);

#[derive(Default)]
pub(super) struct Talks {
    /// What each speech offered when it was last heard, and the answers ever given.
    offered: BTreeMap<SpeechId, Vec<usize>>,
    given: BTreeSet<Answer>,
    turns: u32,
    /// It is exploring, and so tries even the answers that may cost something.
    pub is_bold: bool,
}

impl Talks {
    /// The answers on offer that it dares to give, with their places in the speech.
    fn options<'a>(&self, data: &'a Data, id: &SpeechId) -> Vec<(usize, &'a Choice)> {
        let offered = self.offered.get(id).into_iter().flatten();
        let choices = offered.map(|index| (*index, &data.speeches[id].choices[*index]));
        let is_safe = |choice: &Choice| {
            let sequel = choice
                .next
                .iter()
                .flat_map(|it| data.speeches[it].actions.iter());
            !choice.actions.iter().chain(sequel).any(is_risky)
        };
        choices
            .filter(|(_, it)| self.is_bold || is_safe(it))
            .collect()
    }

    /// An answer that it has never given, or else the first on the way to one.
    fn untried(&self, data: &Data, here: &SpeechId) -> Option<usize> {
        let new_at = |id: &SpeechId| {
            let mut places = self.options(data, id).into_iter().map(|(index, _)| index);
            places.find(|index| !self.given.contains(&(*id, *index)))
        };
        let sequels = |id: &&SpeechId| {
            let options = self.options(data, id).into_iter();
            options.filter_map(|(_, choice)| choice.next.as_ref())
        };
        let path = bfs(&here, sequels, |id| new_at(id).is_some())?;
        let Some(next) = path.get(1) else {
            return new_at(here);
        };
        let mut options = self.options(data, here).into_iter();
        let (index, _) = options.find(|(_, it)| it.next.as_ref() == Some(next))?;
        Some(index)
    }
}

impl Bot {
    pub(super) fn converse(&mut self, game: &Game) -> Option<Command> {
        let reply = if let Some(talk) = game.talk() {
            self.answer(game, &talk)
        } else if let Some(shop) = game.shop() {
            self.shopped_at = game.hero().kills;
            let savings = items::savings(game, &self.needs, &self.memory);
            let spare = game.hero().gold.saturating_sub(savings);
            (gear::dress(game, &self.needs).or_else(|| items::sale(game, &self.needs)))
                .or_else(|| self.helpful_reply(game))
                .or_else(|| items::purchase(game, &shop, spare))
        } else if game.offering().is_some() {
            let end = self.bound_for.take();
            let is_end = |it: &Spot| Some((*it.map, it.id)) == end;
            let journey = game
                .way_to(Goal::Any(&is_end), &|_| true)
                .ok()
                .and_then(|it| it.reply);
            journey.or_else(|| self.helpful_reply(game))
        } else {
            self.talks.turns = 0;
            return None;
        };
        self.talks.turns += 1;
        let reply = reply.filter(|_| self.talks.turns <= MOST_TURNS);
        Some(reply.unwrap_or(Command::EndTalk))
    }

    fn answer(&mut self, game: &Game, talk: &TalkView) -> Option<Command> {
        let (data, id) = (&game.campaign().data, talk.speech?);
        let all = data.speeches[id].choices.iter().enumerate();
        let is_offered = |it: &Choice| {
            talk.choices
                .iter()
                .any(|text| std::ptr::eq(*text, &*it.text))
        };
        let offered: Vec<_> = all
            .filter(|(_, it)| is_offered(it))
            .map(|(at, _)| at)
            .collect();
        self.talks.offered.insert(*id, offered.clone());
        let shop = || {
            let mut options = self.talks.options(data, id).into_iter();
            let (index, _) = options.find(|(_, it)| it.actions.iter().any(opens_shop))?;
            Some(index)
        };
        let place = match self.helpful_reply(game) {
            Some(Command::Choose(place)) => place,
            _ => {
                let index = self.talks.untried(data, id).or_else(shop)?;
                offered.iter().position(|it| *it == index)?
            }
        };
        if self.talks.given.insert((*id, *offered.get(place)?)) {
            // There may be more to hear, after this answer has ended the talk.
            self.memory.forget(game.map(), talk.speaker);
            self.memory.note_progress(game);
        }
        Some(Command::Choose(place))
    }
}
