//! The lines of loot tables.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Amount, Condition, Gear, ItemId, LootId, Rarity, Span};

/// One line of a loot table.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Drop {
    /// The percent chance that a roll gives anything.
    #[schemars(range(min = 0, max = 100))]
    pub chance: f64,
    /// How often the line is rolled.
    #[schemars(range(max = 32))]
    pub rolls: u32,
    /// It is rolled only if this holds of the hero.
    pub when: Condition,
    /// A heap of gold, which grows with the level of what drops it.
    pub gold: Option<Span>,
    /// This item.
    pub item: Option<ItemId>,
    /// How many of the item. By default, one.
    pub count: Option<Span>,
    /// A random piece of gear for the hero's level, of this rarity or, by luck, a better one.
    pub gear: Option<Rarity>,
    /// The level that the random gear suits. In it, `amount` is the level of what drops it. By
    /// default, the hero's.
    pub level: Option<Amount>,
    /// The kind of the random gear. By default, any that is `common`.
    pub of: Option<ItemId>,
    /// Where the random gear is worn. By default, anywhere.
    pub worn: Vec<Gear>,
    /// One line of this table, drawn by the lines' chances.
    pub one_of: Option<LootId>,
}

impl Default for Drop {
    fn default() -> Self {
        Self {
            chance: 100.0,
            rolls: 1,
            when: Condition::default(),
            gold: None,
            item: None,
            count: None,
            gear: None,
            level: None,
            of: None,
            worn: Vec::new(),
            one_of: None,
        }
    }
}
