//! What only the hero has: belongings, progress and the player's orders.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::EntityId;
use crate::content::data::{AffixId, AttributeId, Gear, ItemId, SkillId};
use crate::game::{Aim, Slot};
use crate::space::GroundPoint;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(in crate::game) struct Hero {
    pub mana: u32,
    pub experience: u32,
    pub points: u32,
    pub spent: BTreeMap<AttributeId, u32>,
    pub gold: u32,
    pub bag: Vec<Option<Piece>>,
    pub worn: BTreeMap<Gear, Piece>,
    /// Belt items and quest items, which are only counted.
    pub pouch: BTreeMap<ItemId, u32>,
    /// The tick at which each belt item can be used again.
    pub belt_ready: BTreeMap<ItemId, u64>,
    pub intent: Option<Intent>,
    /// It is kept apart from the intent, so that a held button cannot swallow a tapped key.
    pub cast: Option<Cast>,
    pub kills: u32,
    pub deaths: u32,
}

impl Hero {
    pub fn piece(&self, slot: Slot) -> Option<&Piece> {
        match slot {
            Slot::Bag(index) => self.bag.get(index)?.as_ref(),
            Slot::Worn(gear) => self.worn.get(&gear),
        }
    }

    /// Fills or empties a slot that exists, and gives back what was there.
    pub fn replace(&mut self, slot: Slot, piece: Option<Piece>) -> Option<Piece> {
        match (slot, piece) {
            (Slot::Bag(index), piece) => std::mem::replace(&mut self.bag[index], piece),
            (Slot::Worn(gear), Some(piece)) => self.worn.insert(gear, piece),
            (Slot::Worn(gear), None) => self.worn.remove(&gear),
        }
    }

    pub fn free_slot(&self) -> Option<Slot> {
        self.bag.iter().position(Option::is_none).map(Slot::Bag)
    }
}

/// One item.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::game) struct Piece {
    pub kind: ItemId,
    pub affixes: Vec<(AffixId, u32)>,
}

impl Piece {
    pub fn plain(kind: &ItemId) -> Self {
        Self {
            kind: kind.clone(),
            affixes: Vec::new(),
        }
    }
}

/// The player's standing order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::game) enum Intent {
    Walk(GroundPoint),
    Steer(GroundPoint),
    Interact(EntityId),
    /// Attacks again while the target is in reach, but does not chase it.
    KeepStriking(EntityId),
    AttackAt(GroundPoint),
}

/// A skill that the hero will use as soon as possible.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::game) struct Cast {
    pub skill: SkillId,
    pub aim: Aim,
    pub is_walking_up: bool,
}
