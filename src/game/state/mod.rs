//! Everything that changes during play. These types are the save format: a new field needs a
//! default, and any other change a new format version.

mod activity;
mod actor;
mod applied;
mod area;
mod cause;
mod explored;
mod level;
mod limbo;
mod party;
mod record;
mod stats;
mod story;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub(super) use activity::{Action, Doing, Duty, Mind};
pub(super) use actor::Actor;
pub use actor::Side;
pub(super) use applied::Applied;
pub(super) use area::{Area, Find, Loot, Missile, Patch};
pub(super) use cause::{Cause, Counts, Pending};
pub(super) use explored::Explored;
pub(super) use level::{Level, Packed};
pub(super) use limbo::{AreaLimbo, Limbo, Withdrawn};
pub(super) use party::{Cast, Intent, ItemAt, Member, Party, Piece};
pub(super) use record::{Harm, Record};
pub(super) use stats::{Held, Known, Pool, Stats, Sum};
pub(super) use story::{Countdown, Progress, StepProgress, Story, Talk, Topic};

use super::entity::EntityId;
use crate::content::data::{DifficultyId, KindId, MapId};
use crate::dice::Dice;
use crate::space::GroundPoint;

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
    pub party: Party,
    pub story: Story,
    pub talk: Option<Talk>,
    pub shops: BTreeMap<KindId, Shop>,
    pub portal: Option<Portal>,
    /// The tick at which the fight counts as over.
    pub peace_at: u64,
    #[serde(default)]
    pub difficulty: Option<DifficultyId>,
    /// Effects that wait for their time, in the order in which they were set off.
    #[serde(default)]
    pub pending: Vec<Pending>,
    /// What a game's own Rust keeps, as JSON by its key.
    #[serde(default)]
    pub custom: BTreeMap<String, String>,
    /// Journeys made one straight after another.
    #[serde(default)]
    pub hops: u32,
    #[serde(default)]
    pub limbo: Limbo,
    /// What the next levels of dungeons are generated from, and those that have been.
    #[serde(default)]
    pub seed: u64,
    #[serde(default)]
    pub levels: BTreeMap<MapId, Level>,
}

impl World {
    /// A world with nobody in it yet.
    pub fn new(map: MapId, seed: u64) -> Self {
        Self {
            tick: 0,
            dice: Dice::new(seed),
            seed,
            levels: BTreeMap::new(),
            last_id: 0,
            map,
            arrival: GroundPoint::default(),
            area: Area::default(),
            elsewhere: BTreeMap::new(),
            party: Party::default(),
            story: Story::default(),
            talk: None,
            shops: BTreeMap::new(),
            portal: None,
            peace_at: 0,
            difficulty: None,
            pending: Vec::new(),
            custom: BTreeMap::new(),
            hops: 0,
            limbo: Limbo::default(),
        }
    }

    /// What has become of a map, whether or not the party has been there.
    pub fn area_of(&mut self, map: &MapId) -> &mut Area {
        if *map == self.map {
            return &mut self.area;
        }
        if !self.elsewhere.contains_key(map) {
            let area = self.take_area(map);
            self.elsewhere.insert(*map, area);
        }
        self.elsewhere.entry(*map).or_default()
    }

    /// Every map that has a state, but for the levels that are packed.
    pub fn areas(&self) -> impl Iterator<Item = (&MapId, &Area)> {
        self.elsewhere.iter().chain([(&self.map, &self.area)])
    }

    pub fn new_id(&mut self) -> EntityId {
        self.last_id = (self.last_id + 1) % EntityId::OBJECT;
        EntityId(self.last_id)
    }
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
