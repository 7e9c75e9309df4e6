//! What a game holds that its content, as last edited, has no place for. The rules never look
//! here. Loading puts back whatever has a place again.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Actor, Loot, Piece, Progress};
use crate::content::data::{AttributeId, ItemId, MapId, QuestId};
use crate::game::campaign::Placed;
use crate::game::command::Slot;
use crate::game::entity::EntityId;
use crate::space::GroundPoint;

/// The party's share.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::game) struct Limbo {
    /// Where the party stood when its map went missing, until it travels on.
    pub place: Option<(MapId, GroundPoint)>,
    pub items: Vec<(Slot, Piece)>,
    pub pouch: BTreeMap<ItemId, u32>,
    /// Points that were given back, and to whom.
    pub spent: Vec<(EntityId, AttributeId, u32)>,
    pub quests: BTreeMap<QuestId, Progress>,
    /// What the player has been told is missing.
    pub told: BTreeSet<String>,
}

/// One area's share.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::game) struct AreaLimbo {
    pub objects: Vec<Withdrawn>,
    pub loot: Vec<Loot>,
    pub opened: BTreeSet<u32>,
}

/// What had become of an object before it was deleted, or made to place something else.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::game) struct Withdrawn {
    pub object: u32,
    pub placed: Placed,
    pub actors: Vec<Actor>,
    pub loot: Vec<Loot>,
}
