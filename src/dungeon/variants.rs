//! What makes two uses of one room differ: `chance`, `one_of`, and the states of its doorways.

use std::collections::BTreeMap;

use super::doorway::State;
use super::noise::{key_of, mix};
use crate::content::map::{Layer, Properties};

pub const WORDS: [&str; 2] = ["chance", "one_of"];

/// When a layer or an object is used.
#[derive(Clone, Copy, Debug)]
pub struct Odds {
    /// What its own roll goes by, and the percentage of rolls that it passes.
    key: u64,
    chance: u32,
    /// The group of which one member is used, and which member it is.
    one_of: Option<(u64, usize)>,
}

/// The groups of one room, each with the keys of its members.
#[derive(Debug, Default)]
pub struct Groups(BTreeMap<u64, Vec<u64>>);

impl Groups {
    /// Reads the odds of something. Those with the same `key` go together, and `one_of` is a choice
    /// among those of the same `scope`.
    pub fn odds(&mut self, properties: &Properties, key: u64, scope: u64) -> Result<Odds, String> {
        let one_of = properties.text("one_of").map(|word| {
            let group = mix(key_of(word), scope);
            let members = self.0.entry(group).or_default();
            let place = members.iter().position(|it| *it == key);
            members.extend(place.is_none().then_some(key));
            (group, place.unwrap_or(members.len() - 1))
        });
        let chance = properties.whole("chance", 0..=100)?.unwrap_or(100);
        Ok(Odds {
            key,
            chance,
            one_of,
        })
    }

    pub fn shows(&self, odds: Odds, seed: u64, is_crowded: bool) -> bool {
        let is_picked = |(group, member): (u64, usize)| {
            mix(seed, group) % self.0[&group].len() as u64 == member as u64
        };
        let roll = if is_crowded {
            0
        } else {
            mix(seed, odds.key) % 100
        };
        roll < odds.chance.into() && odds.one_of.is_none_or(is_picked)
    }
}

/// The state of a doorway that a layer dresses, by its own name or its group's.
pub fn state_of(layer: &Layer) -> Option<State> {
    let is_called = |word: &str| {
        layer
            .names
            .iter()
            .any(|it| it.trim().eq_ignore_ascii_case(word))
    };
    let found = State::NAMES.into_iter().find(|(word, _)| is_called(word));
    found.map(|(_, state)| state)
}

/// Whether a layer is left out of some uses of its room.
pub fn varies(layer: &Layer) -> bool {
    state_of(layer).is_some() || WORDS.iter().any(|it| layer.properties.text(it).is_some())
}
