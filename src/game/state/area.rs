//! What has become of one map.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::explored::Explored;
use super::{Actor, AreaLimbo, Cause, Piece};
use crate::game::campaign::{Placed, Placement};
use crate::game::entity::EntityId;
use crate::nav::Roster;
use crate::space::GroundPoint;

/// Objects are named by their ids in Tiled, which last through edits.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(in crate::game) struct Area {
    pub actors: Roster<Actor>,
    /// Those who appear as soon as they can: when there is room, the party is here, and their kind
    /// exists.
    #[serde(default)]
    pub waiting: Vec<Actor>,
    pub missiles: Vec<Missile>,
    pub patches: Vec<Patch>,
    pub loot: Vec<Loot>,
    /// The objects whose characters and items have appeared.
    pub placed: BTreeMap<u32, Placed>,
    /// The doors, chests and barrels that are open.
    pub opened: BTreeSet<u32>,
    /// The doors that start open and have been shut.
    #[serde(default)]
    pub closed: BTreeSet<u32>,
    /// The doors that the story has shut, and that only it can open.
    #[serde(default)]
    pub barred: BTreeSet<u32>,
    /// The tick at which each slain pack that comes back does so.
    #[serde(default)]
    pub returning: BTreeMap<u32, u64>,
    /// The objects that have been entered, killed, talked to, used or picked up.
    pub fired: BTreeSet<u32>,
    /// The zones and exits that someone who counts stands in, and who.
    pub inside: BTreeSet<(u32, EntityId)>,
    pub explored: Explored,
    #[serde(default)]
    pub limbo: AreaLimbo,
}

impl Area {
    /// Whether a door or a chest is open, or a barrel broken.
    pub fn is_open(&self, fixture: &Placement) -> bool {
        self.opened.contains(&fixture.object)
            || fixture.starts_open && !self.closed.contains(&fixture.object)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::game) struct Missile {
    pub id: EntityId,
    pub cause: Cause,
    pub position: GroundPoint,
    pub velocity: GroundPoint,
    /// How much further it can fly.
    pub range: i32,
    /// How many more it passes through, and then leaps to.
    #[serde(default)]
    pub pierce: u32,
    #[serde(default)]
    pub chain: u32,
    /// The radius of its burst, if that is not its skill's, and that within which it seeks.
    #[serde(default)]
    pub burst: Option<i32>,
    #[serde(default)]
    pub seek: i32,
    #[serde(default)]
    pub is_returning: bool,
    /// The ticks since its skill's `on_flight` last ran.
    #[serde(default)]
    pub pulse: u32,
    /// It has been turned back, and cannot be again.
    #[serde(default)]
    pub is_reflected: bool,
    /// How often it can still rebound, and how near to a body it must pass, if that is not as usual.
    #[serde(default)]
    pub bounce: u32,
    #[serde(default)]
    pub graze: i32,
    /// If it curves: its speed, which rounding would wear away, and the turn that it owes, in
    /// thousandths of a degree.
    #[serde(default)]
    pub curve: (i32, i64),
    /// Where its user stood a tick ago, if it follows.
    #[serde(default)]
    pub anchor: Option<GroundPoint>,
    /// Those that it has hit, and will not again.
    #[serde(default)]
    pub passed: Vec<EntityId>,
}

/// A circle of ground that a skill strikes: a blast once, or a lasting area again and again.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::game) struct Patch {
    pub id: EntityId,
    /// Its place is the circle's middle.
    pub cause: Cause,
    pub radius: i32,
    /// The ticks that it has lain, and those that it lies in all.
    pub age: u32,
    pub life: u32,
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
