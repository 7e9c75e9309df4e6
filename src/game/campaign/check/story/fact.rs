//! What a player can gain, and where the maker asks for it.

use super::ground::Spot;
use crate::content::data::{
    Deed, Flag, ItemId, KindId, LootId, Name, QuestId, Rarity, RecipeId, Referent, SetId, SkillId,
    SpeechId, StatusId, TalentId,
};

/// A placement, by the index of its map among the sites and its own among the map's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Object {
    pub map: usize,
    pub index: usize,
}

/// Something that comes about, once or many times.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fact {
    Begun,
    Won,
    /// The hero has a level.
    Level,
    /// Someone in the party can do damage.
    Armed,
    /// The hero can get to town, by dying or by scroll.
    Town,
    /// A `shop` action has run.
    Shop,
    /// A shop is open; one whose wares are rolled is.
    Trading,
    Stocked,
    /// An item can be duplicated.
    Copying,
    /// The effect `loot` has run.
    Looting,
    /// A flag is both set and not set.
    Contradiction(Flag),
    Did(Deed),
    /// So many steps of a quest are finished. With none, it has begun.
    Steps(QuestId, usize),
    Heard(SpeechId),

    Held(ItemId),
    Rolled(LootId),
    /// A piece of random gear has dropped, whose kind is of this rarity.
    Gear(Rarity),
    Failed(QuestId),
    /// A quest is done, or a `fail` effect has ended it.
    Ended(QuestId),
    Offered(RecipeId),
    /// Anyone uses a skill.
    Cast(SkillId),
    /// Someone uses it who may be on the party's side.
    Wields(SkillId),
    Under(StatusId),
    Learned(TalentId),
    /// The party has a piece of a set.
    Collected(SetId),
    /// An elite is in a fight.
    Elite,
    /// Someone has been ordered to go somewhere.
    Sent,
    /// An effect written in Rust has run.
    Custom,
    /// A joint between rules, by its number: the turn of a nested effect, or an `any` that holds.
    Joint(usize),
    /// One of a kind can be talked to.
    Met(KindId),
    /// One of a kind is in the party.
    Friend(KindId),
    /// One of a kind is in a fight, on either side.
    Fought(KindId),
    /// One of a kind can be the hero.
    Played(KindId),
    Slain(KindId),

    /// The party is in a map.
    In(usize),
    /// It is in a map that has an object of this name.
    Visited(Name),
    /// The hero stands at a spot of a map.
    Stands(usize, Spot),
    /// A blow of the party's can land there.
    Sees(usize, Spot),
    /// The party can get at what is spawned in a map: at an object of a name, or else at its start.
    Lair(usize, Option<Name>),
    /// The party can get at an object.
    Near(Object),
    /// The object has also appeared, or is unlocked.
    Ready(Object),
    /// It has been entered, killed, talked to, used or picked up.
    Done(Object),
    /// An `open` action has run.
    Opened(Name),
}

impl Fact {
    pub fn flag(flag: &Flag) -> Self {
        Self::Did(Deed::Flag(*flag))
    }

    pub fn pick_up(item: &ItemId) -> Self {
        Self::Did(Deed::PickUp(*item))
    }
}

/// A place in a game's files.
#[derive(Clone, Debug)]
pub(super) enum Origin<'a> {
    /// A key path in the file that defines an id.
    Data(Referent, &'a str, String),
    /// A property of an object.
    Property(Object, &'static str),
    /// The manifest's hero.
    Hero,
}

impl<'a> Origin<'a> {
    /// An entry in a section of the data.
    pub fn entry(referent: Referent, section: &str, id: &'a str) -> Self {
        Self::Data(referent, id, format!("{section}.{id}"))
    }

    /// A place within this one, such as `.steps[2]`.
    pub fn at(&self, keys: impl std::fmt::Display) -> Self {
        match self {
            Self::Data(referent, id, above) => Self::Data(*referent, id, format!("{above}{keys}")),
            other => other.clone(),
        }
    }
}
