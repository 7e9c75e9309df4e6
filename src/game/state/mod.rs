//! Everything that changes during play. These types are the save format: a new field needs a
//! default, and any other change a new format version.

mod actor;
mod area;
mod explored;
mod hero;
mod limbo;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

pub use actor::Side;
pub(super) use actor::{Action, Actor, Doing, Mind, Slowed};
pub(super) use area::{Area, Blast, Blow, Find, Loot, Missile, Placed};
pub(super) use hero::{Cast, Hero, Intent, Piece};
pub(super) use limbo::{AreaLimbo, Limbo, Withdrawn};

use super::dice::Dice;
use crate::content::data::{Flag, KindId, MapId, QuestId, SpeechId, TriggerId};
use crate::space::GroundPoint;

/// The hero's place among the actors of the current area.
pub(super) const HERO: usize = 0;

/// Names a character, a missile, an item on the ground or a fixture, in commands and in saves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct EntityId(pub u32);

impl EntityId {
    /// Ids with this bit are fixtures, and the rest of the id is the Tiled object's.
    const OBJECT: u32 = 1 << 31;

    pub(super) fn of_object(object: u32) -> Self {
        Self(object | Self::OBJECT)
    }

    pub(super) fn object(self) -> Option<u32> {
        self.0.checked_sub(Self::OBJECT)
    }
}

/// The whole world.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct World {
    pub tick: u64,
    pub dice: Dice,
    pub last_id: u32,
    /// The map that the party is in.
    pub map: MapId,
    /// Where it came in.
    pub arrival: GroundPoint,
    pub area: Area,
    /// The other maps that have been visited. Time stands still in them.
    pub elsewhere: BTreeMap<MapId, Area>,
    pub hero: Hero,
    pub story: Story,
    pub talk: Option<Talk>,
    pub shops: BTreeMap<KindId, Shop>,
    pub portal: Option<Portal>,
    /// The tick at which the fight counts as over.
    pub peace_at: u64,
    /// Journeys made one straight after another.
    #[serde(default)]
    pub hops: u32,
    #[serde(default)]
    pub limbo: Limbo,
}

impl World {
    /// A world with nobody in it yet.
    pub fn new(map: MapId, dice: Dice) -> Self {
        Self {
            tick: 0,
            dice,
            last_id: 0,
            map,
            arrival: GroundPoint::default(),
            area: Area::default(),
            elsewhere: BTreeMap::new(),
            hero: Hero::default(),
            story: Story::default(),
            talk: None,
            shops: BTreeMap::new(),
            portal: None,
            peace_at: 0,
            hops: 0,
            limbo: Limbo::default(),
        }
    }

    /// What has become of a map, whether or not the party has been there.
    pub fn area_of(&mut self, map: &MapId) -> &mut Area {
        match *map == self.map {
            true => &mut self.area,
            false => self.elsewhere.entry(map.clone()).or_default(),
        }
    }

    /// Every map that has a state.
    pub fn areas(&self) -> impl Iterator<Item = (&MapId, &Area)> {
        self.elsewhere.iter().chain([(&self.map, &self.area)])
    }

    pub fn new_id(&mut self) -> EntityId {
        self.last_id = (self.last_id + 1) % EntityId::OBJECT;
        EntityId(self.last_id)
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Story {
    pub flags: BTreeSet<Flag>,
    /// How often each deed has been done, by its key.
    pub deeds: BTreeMap<String, u32>,
    pub fired: BTreeSet<TriggerId>,
    pub quests: BTreeMap<QuestId, Progress>,
    pub hints: BTreeSet<String>,
    pub won: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Progress {
    /// The first step that is not done. Past the last, the quest is.
    pub step: usize,
    /// One for each of the quest's steps, and then for any that were begun and have been deleted.
    pub steps: Vec<StepProgress>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct StepProgress {
    /// The key of its deed and a checksum of its text, by which it is found again after an edit.
    pub goal: String,
    pub text: u32,
    /// Once it has begun, how many of the times that its deed was done do not count.
    pub before: Option<u32>,
    pub done: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Talk {
    pub with: EntityId,
    pub topic: Topic,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Topic {
    Speech(SpeechId),
    Line(usize),
    Shop,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Shop {
    /// The hero's level when the stock was rolled.
    pub level: u32,
    pub stock: Vec<Piece>,
    /// What the hero has sold, oldest first.
    pub bought: Vec<Piece>,
}

/// The way back from town.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Portal {
    pub id: EntityId,
    pub position: GroundPoint,
    pub to_map: MapId,
    pub to: GroundPoint,
}
