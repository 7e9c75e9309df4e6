//! What the party shares, and what each of its members has.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Record;
use crate::content::data::{
    Affix, AffixId, AttributeId, Data, Gear, ItemId, KindId, Rarity, SkillId, TalentId, TallyId,
};
use crate::game::command::{Aim, Button, Slot};
use crate::game::entity::EntityId;
use crate::game::units::percent;
use crate::space::GroundPoint;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::game) struct Party {
    pub experience: u32,
    pub gold: u32,
    pub bag: Vec<Option<Piece>>,
    pub stash: Vec<Option<Piece>>,
    /// Belt items and quest items, which are only counted.
    pub pouch: BTreeMap<ItemId, u32>,
    /// The tick at which each belt item can be used again.
    pub belt_ready: BTreeMap<ItemId, u64>,
    pub intent: Option<Intent>,
    /// It is kept apart from the intent, so that a held button cannot swallow a tapped key.
    pub cast: Option<Cast>,
    /// The skill that the player last asked for, and the tick.
    pub pressed: Option<(SkillId, u64)>,
    pub kills: u32,
    pub deaths: u32,
    pub record: Record,
    /// Whom the player has selected, and put in each numbered group. Some may since have died.
    pub selection: Vec<EntityId>,
    pub groups: BTreeMap<u8, Vec<EntityId>>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::game) struct Member {
    /// The game was begun as this one.
    pub is_leader: bool,
    /// The class that the leader was begun as, while the manifest does not have it.
    pub class: Option<KindId>,
    pub worn: BTreeMap<Gear, Piece>,
    /// Points for attributes: those in hand, and those spent.
    pub points: u32,
    pub spent: BTreeMap<AttributeId, u32>,
    /// Talent points beyond those that its level brings, and its rank in each talent.
    pub extra_talents: u32,
    pub talents: BTreeMap<TalentId, u32>,
    /// The buttons that the player has set. The rest fill themselves.
    pub bar: Vec<(Button, Option<SkillId>)>,
}

impl Member {
    /// The gear that counts: all that it wears, but for what is in spare slots.
    pub fn wielded(&self, data: &Data) -> impl Iterator<Item = (&Gear, &Piece)> {
        self.worn.iter().filter(|(slot, _)| !data.is_spare(**slot))
    }
}

/// One item, or a stack of like ones.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::game) struct Piece {
    pub kind: ItemId,
    /// Each affix and its roll.
    pub affixes: Vec<(AffixId, u32)>,
    /// The rarity that it was rolled as, if that is not its kind's.
    #[serde(default)]
    pub rarity: Option<Rarity>,
    /// Each socket, with its gem.
    #[serde(default)]
    pub sockets: Vec<Option<ItemId>>,
    #[serde(default = "one")]
    pub count: u32,
    /// The numbers that it remembers.
    #[serde(default)]
    pub tallies: BTreeMap<TallyId, i64>,
    #[serde(default)]
    pub is_unidentified: bool,
    /// What a merchant paid for it, while that one has it.
    #[serde(default)]
    pub sold_for: Option<u32>,
}

impl Piece {
    /// The affix that its gems spell, if it is plain gear.
    pub fn runeword<'a>(&self, data: &'a Data) -> Option<&'a Affix> {
        let item = &data.items[&self.kind];
        if self.sockets.is_empty() || !self.affixes.is_empty() || item.rarity != Rarity::Common {
            return None;
        }
        let is_spelt = |word: &Affix| {
            word.gems
                .iter()
                .map(|it| Some(*it))
                .eq(self.sockets.iter().copied())
        };
        data.affixes
            .values()
            .find(|it| is_spelt(it) && item.is_among(&it.worn))
    }

    /// What a merchant asks for all of it.
    pub fn price(&self, data: &Data) -> u32 {
        let gems = self
            .sockets
            .iter()
            .flatten()
            .filter_map(|gem| data.items.get(gem));
        let own = percent(
            data.items[&self.kind].price,
            100 + 100 * self.affixes.len() as u32,
        );
        (own + gems.map(|gem| gem.price).sum::<u32>()).saturating_mul(self.count)
    }
}

/// Where an item is.
#[derive(Clone, Copy, Debug)]
pub(in crate::game) enum ItemAt {
    Slot(Slot),
    Ground(EntityId),
    /// Out of the bag, while the effects of using it up run.
    InUse,
}

fn one() -> u32 {
    1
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
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(in crate::game) struct Cast {
    pub skill: SkillId,
    pub aim: Aim,
    pub is_walking_up: bool,
}
