//! What has become of one map.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::explored::Explored;
use super::{Actor, AreaLimbo, EntityId, Piece};
use crate::content::data::SkillId;
use crate::space::GroundPoint;

/// Objects are named by their ids in Tiled, which last through edits.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(in crate::game) struct Area {
    pub actors: Vec<Actor>,
    /// Those who appear as soon as they can: when there is room, the party is here, and their kind
    /// exists.
    #[serde(default)]
    pub waiting: Vec<Actor>,
    pub missiles: Vec<Missile>,
    pub blasts: Vec<Blast>,
    pub loot: Vec<Loot>,
    /// The objects whose characters and items have appeared.
    pub placed: BTreeMap<u32, Placed>,
    /// The doors, chests and barrels that are open.
    pub opened: BTreeSet<u32>,
    /// The objects that have been entered, killed, talked to, used or picked up.
    pub fired: BTreeSet<u32>,
    /// The zones and exits that the hero stands in.
    pub inside: BTreeSet<u32>,
    pub explored: Explored,
    #[serde(default)]
    pub limbo: AreaLimbo,
}

/// An object as it was when it was placed, by which a maker's edits are noticed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::game) struct Placed {
    /// Such as `3 wolf`.
    pub what: String,
    pub at: GroundPoint,
}

/// A use of a skill on its way to whoever it hits. It outlives the dealer.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::game) struct Blow {
    pub by: EntityId,
    pub hostile: bool,
    pub skill: SkillId,
    pub damage: [u32; 2],
    pub critical: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::game) struct Missile {
    pub id: EntityId,
    pub blow: Blow,
    pub position: GroundPoint,
    pub velocity: GroundPoint,
    /// How much further it can fly.
    pub range: i32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::game) struct Blast {
    pub blow: Blow,
    pub centre: GroundPoint,
    pub radius: i32,
    pub elapsed: u32,
    pub delay: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::game) struct Loot {
    pub id: EntityId,
    pub find: Find,
    pub position: GroundPoint,
    pub origin: GroundPoint,
    pub dropped: u64,
    /// The map object that placed it.
    pub object: Option<u32>,
    /// The hero has had it before, so picking it up is no new deed.
    pub discarded: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::game) enum Find {
    Gold(u32),
    Item(Piece),
}
