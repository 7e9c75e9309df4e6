//! Effects on items.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::Effects;
use crate::content::data::{
    AffixId, Amount, Cells, Condition, Gear, ItemId, Rarity, TallyId, keyed,
};

/// Runs effects with each of some items as the item in question.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct EachItem {
    /// Where they are.
    #[serde(rename = "in")]
    pub within: Store,
    /// Their kinds. By default, any.
    #[serde(default)]
    pub kinds: Vec<ItemId>,
    /// Where they must be wearable. By default, they need not be.
    #[serde(default)]
    pub worn: Vec<Gear>,
    /// The rarities that they may have. By default, any.
    #[serde(default)]
    pub of: Vec<Rarity>,
    /// What must hold of each.
    #[serde(default)]
    pub when: Condition,
    /// Only so many of the first, or of the nearest.
    pub most: Option<u32>,
    /// What happens for each.
    #[serde(rename = "do")]
    pub effects: Effects,
}

/// Where items are.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Store {
    /// In the party's bag.
    Bag,
    /// In its stash.
    Stash,
    /// On the target.
    Worn,
    /// On the ground, this near to the place and in sight of it.
    Ground(Cells),
}

/// Where an item is put.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, serde::Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Destination {
    /// In the party's bag, if there is room.
    Bag,
    /// In its stash, if there is room.
    Stash,
    /// On the ground at the place.
    Ground,
}

/// Work on one item.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Alteration {
    /// Where the gear must be worn. By default, anywhere.
    pub worn: Vec<Gear>,
    /// The rarities that it may have. By default, any.
    pub of: Vec<Rarity>,
    /// What must hold of it, and of the one who acts.
    pub when: Condition,
    /// It gets this rarity, and new affixes to suit.
    pub rarity: Option<Rarity>,
    /// With `rarity`, it keeps the affixes that it has.
    pub keep_affixes: bool,
    /// Its affixes are rolled again.
    pub reroll: bool,
    /// It keeps its affixes, and their amounts are rolled again.
    pub revalue: bool,
    /// It loses one affix, at random.
    pub remove_affix: bool,
    /// It becomes an item of this kind, which must be worn in the same way.
    pub kind: Option<ItemId>,
    /// It is identified.
    pub identify: bool,
    /// A copy of it, with no gems, goes into the bag.
    pub duplicate: bool,
    /// It gets one more random affix, if it has fewer than this.
    pub add_affix: u32,
    /// It gets this affix, if it lacks it.
    pub affix: Option<AffixId>,
    /// Adds to the numbers that it remembers.
    #[schemars(schema_with = "keyed::<TallyId, Amount>")]
    pub tally: BTreeMap<TallyId, Amount>,
    /// It gets one more socket, if it has fewer than this.
    #[schemars(range(max = 12))]
    pub add_socket: u32,
    /// Its gems go back into the bag.
    pub unsocket: bool,
    /// It is destroyed.
    pub destroy: bool,
}
