//! The way through a conversation to an action, or to a ware.

use pathfinding::prelude::dijkstra;

use super::causes::{Test, guards};
use super::{Impasse, Search, SpotKind, Way, Waypoint};
use crate::content::data::{
    Condition, Data, Deed, Demand, Effect, ItemId, KindId, Speech, SpeechId, Verb,
};
use crate::game::Command;
use crate::game::rules::player::talk::{choices, opening_speech};

/// What a turn costs if its condition does not hold yet.
const CONDITION_COST: u32 = 1 << 12;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Turn<'a> {
    Greeting,
    Speech(&'a SpeechId),
    Choice(&'a SpeechId, usize),
}

impl Turn<'_> {
    fn effects(self, data: &Data) -> &[Effect] {
        match self {
            Self::Greeting => &[],
            Self::Speech(id) => &data.speeches[id].actions,
            Self::Choice(id, index) => &data.speeches[id].choices[index].actions,
        }
    }
}

impl<'a> Search<'a, '_> {
    /// The way to make a kind of character run an action that passes a test, if its talk has one.
    pub(super) fn conversation(&mut self, kind: &'a KindId, test: Test) -> Option<Way<'a>> {
        let (game, data) = (self.game, self.game.sim.data());
        let character = &data.characters[kind];
        if character.talk.is_empty() {
            return None;
        }
        let open = game.talk().filter(|talk| {
            (game.character(talk.speaker)).is_some_and(|speaker| speaker.kind_id == kind)
        });
        if let reply @ Some(_) = open.and_then(|talk| self.answer(kind, talk.speech?, test)) {
            return self.meeting(kind, reply);
        }
        let turns = self.turns(kind, Turn::Greeting, test)?;
        let last = turns.last().and_then(|it| guards(it.effects(data), test));
        let mut unmet = self
            .first_unmet(&turns)
            .into_iter()
            .chain(last.into_iter().flatten());
        if let Some(way) = unmet.find_map(|it| self.meet(it)) {
            return Some(way);
        }
        // An earlier speech may have to be put out of the way.
        let hiding = self
            .opening(kind)
            .filter(|(id, _)| Turn::Speech(id) != turns[1]);
        let way = (hiding
            .into_iter()
            .flat_map(|(_, speech)| speech.when.demands()))
        .find_map(|it| match it {
            Demand::NoFlag(flag) => self.deed(&Deed::Flag(flag)).ok(),
            _ => None,
        });
        way.map(Ok).or_else(|| self.meeting(kind, None))
    }

    /// The answer to an open speech that leads to an action which passes a test.
    fn answer(&self, kind: &KindId, speech: &'a SpeechId, test: Test) -> Option<Command> {
        let turns = self.turns(kind, Turn::Speech(speech), test)?;
        let (Some(Turn::Choice(_, index)), None) = (turns.get(1), self.first_unmet(&turns)) else {
            return None;
        };
        let choice = &self.game.sim.data().speeches[speech].choices[*index];
        choices(&self.game.sim)
            .position(|it| std::ptr::eq(it, choice))
            .map(Command::Choose)
    }

    /// The way to such an action through a speech that an effect opens.
    pub(super) fn announcement(&mut self, what: &str, test: Test) -> Option<Way<'a>> {
        let (game, data) = (self.game, self.game.sim.data());
        let kind = &game.sim.hero().kind;
        let leads = |id: &&'a SpeechId| {
            guards(&data.speeches[*id].actions, test).is_some()
                || self.turns(kind, Turn::Speech(id), test).is_some()
        };
        let helpful: Vec<_> = game
            .sim
            .campaign
            .announcements
            .iter()
            .filter(leads)
            .collect();
        if helpful.is_empty() {
            return None;
        }
        if let reply @ Some(_) = game
            .talk()
            .and_then(|talk| self.answer(kind, talk.speech?, test))
        {
            return Some(Ok(self.here(reply)));
        }
        let opens = |it: &Verb| matches!(it, Verb::Speech(id) if helpful.contains(&id));
        self.causes(&format!("opens a speech that {what}"), &opens)
    }

    /// The way to buy an item from a kind of merchant.
    pub(super) fn purchase(&mut self, kind: &'a KindId, item: &ItemId) -> Option<Way<'a>> {
        let game = self.game;
        let shop = game.shop().filter(|shop| {
            (game.character(shop.merchant)).is_some_and(|merchant| merchant.kind_id == kind)
        });
        let mut wares = shop.iter().flat_map(|shop| &shop.wares);
        let way = match wares.position(|it| it.item.id == item && !it.buy_back) {
            Some(index) => self.meeting(kind, Some(Command::Buy(index))),
            None if self.opening(kind).is_none() => self.meeting(kind, None),
            None if !self.follow(format!("sells \"{item}\" as {kind}")) => None,
            None => (self.conversation(kind, &|it| matches!(it, Verb::Shop)))
                .or_else(|| self.meeting(kind, None)),
        };
        let (price, gold) = (game.plain_item(*item)?.price, game.hero().gold);
        Some(match way? {
            Ok(way) if price > gold => Err(Impasse {
                cause: format!("\"{item}\" costs {price} gold, and the hero has {gold}"),
                position: Some(way.next.position),
            }),
            way => way,
        })
    }

    fn meeting(&mut self, kind: &KindId, reply: Option<Command>) -> Option<Way<'a>> {
        let way = self.any(&|it| it.kind == SpotKind::Person && it.character == Some(kind))?;
        Some(way.map(|way| Waypoint {
            reply: reply.or(way.reply),
            ..way
        }))
    }

    /// The fewest turns from one to a later one that has the action.
    fn turns(&self, kind: &KindId, from: Turn<'a>, test: Test) -> Option<Vec<Turn<'a>>> {
        let data = self.game.sim.data();
        let successors = |turn: &Turn<'a>| {
            let next: Vec<_> = match *turn {
                Turn::Greeting => data.characters[kind]
                    .talk
                    .iter()
                    .map(Turn::Speech)
                    .collect(),
                Turn::Speech(id) => {
                    let indices = 0..data.speeches[id].choices.len();
                    indices.map(|index| Turn::Choice(id, index)).collect()
                }
                Turn::Choice(id, index) => Vec::from_iter(
                    data.speeches[id].choices[index]
                        .next
                        .as_ref()
                        .map(Turn::Speech),
                ),
            };
            let turn = *turn;
            next.into_iter().map(move |next| {
                let is_barred = self.first_unmet(&[turn, next]).is_some();
                (next, 1 + u32::from(is_barred) * CONDITION_COST)
            })
        };
        let has_action =
            |turn: &Turn<'a>| *turn != from && guards(turn.effects(data), test).is_some();
        dijkstra(&from, successors, has_action).map(|(turns, _)| turns)
    }

    fn first_unmet(&self, turns: &[Turn<'a>]) -> Option<&'a Condition> {
        let speeches = &self.game.sim.data().speeches;
        let mut conditions = turns.windows(2).filter_map(|pair| match *pair {
            [Turn::Greeting, Turn::Speech(id)] => Some(&speeches[id].when),
            [_, Turn::Choice(id, index)] => Some(&speeches[id].choices[index].when),
            _ => None,
        });
        conditions.find(|it| !self.game.holds(self.game.hero().id, it))
    }

    /// What a kind of character would open a conversation with now, if one of it is in this map.
    fn opening(&self, kind: &KindId) -> Option<(SpeechId, &'a Speech)> {
        let sim = &self.game.sim;
        opening_speech(
            sim,
            sim.actors()
                .iter()
                .position(|it| it.kind == *kind && it.is_alive())?,
        )
    }
}
