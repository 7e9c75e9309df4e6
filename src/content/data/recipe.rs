//! Recipes: what items and gold are made into.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{
    Alteration, Amount, Condition, Drop, Effects, Gear, IconId, ItemCounts, ItemId, Rarity,
};

/// A trade: crafting, gambling, or work on a piece of gear.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Recipe {
    /// The name shown to the player. By default, the id.
    pub name: String,
    /// A line for its tooltip.
    pub description: String,
    /// Its picture. By default, that of what it gives.
    pub icon: Option<IconId>,
    /// It is on offer only if this holds.
    pub when: Condition,
    /// It can be made anywhere, and not only where `craft` offers it.
    pub anywhere: bool,
    /// The items that it uses up.
    pub takes: ItemCounts,
    /// Items of the player's choice that it also uses up.
    pub picks: Option<Picks>,
    /// The gold that it costs. It can read the gear that is altered.
    pub gold: Amount,
    /// What it makes, as the lines of a loot table.
    pub gives: Vec<Drop>,
    /// What it does to a piece of gear that the player picks.
    pub alters: Option<Alteration>,
    /// Anything else.
    #[serde(rename = "do")]
    pub effects: Effects,
}

/// Items that the player picks from the bag.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Picks {
    /// How many.
    #[schemars(range(min = 1, max = 8))]
    pub count: u32,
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
    /// They must all be of one kind.
    #[serde(default)]
    pub alike: bool,
}
