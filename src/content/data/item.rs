//! Items, their random bonuses, and what drops them.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Action, IconId, ItemId, Span, keyed};

/// A number that gear, levels and traits can raise.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Stat {
    /// Added to the damage of every blow.
    Damage,
    /// Percent more damage with everything but spells.
    Might,
    /// Percent more damage and healing with spells.
    SpellPower,
    /// Percent faster attacks.
    AttackSpeed,
    /// The percent chance of a blow that does double damage.
    Critical,
    /// The percentage of damage dealt that heals the dealer.
    LifeSteal,
    /// Lessens damage taken: 50 takes off a third, 100 a half.
    Armour,
    /// Added to full health.
    Health,
    /// Added to full mana.
    Mana,
    /// Health regained in ten seconds.
    HealthRegen,
    /// Mana regained in ten seconds.
    ManaRegen,
    /// Percent faster movement.
    MoveSpeed,
}

impl Stat {
    /// Every stat, in the order in which they are listed to the player.
    pub const ALL: [Self; 12] = [
        Self::Damage,
        Self::Might,
        Self::SpellPower,
        Self::AttackSpeed,
        Self::Critical,
        Self::LifeSteal,
        Self::Armour,
        Self::Health,
        Self::Mana,
        Self::HealthRegen,
        Self::ManaRegen,
        Self::MoveSpeed,
    ];
}

/// Amounts added to stats, such as `{"armour": 10, "move_speed": -5}`.
pub type Bonuses = BTreeMap<Stat, i32>;

/// Where an item is worn.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Gear {
    /// In the weapon hand.
    Weapon,
    /// In the other hand.
    Shield,
    /// On the head.
    Head,
    /// On the body.
    Body,
    /// On the feet.
    Feet,
    /// On a finger.
    Ring,
    /// Round the neck.
    Amulet,
}

impl Gear {
    /// Every place.
    pub const ALL: [Self; 7] = [
        Self::Weapon,
        Self::Shield,
        Self::Head,
        Self::Body,
        Self::Feet,
        Self::Ring,
        Self::Amulet,
    ];
}

/// How special an item is.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Rarity {
    /// No affixes.
    #[default]
    Common,
    /// One or two affixes.
    Magic,
    /// Three affixes.
    Rare,
    /// A named item with fixed bonuses. It drops only where a table or an action names it.
    Unique,
    /// Takes no room in the bag, and cannot be dropped or sold.
    Quest,
}

/// A kind of item.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Item {
    /// The name shown to the player. By default, the id.
    pub name: String,
    /// A line for its tooltip.
    pub description: String,
    /// Its icon, which is also its animation in the sheet `items`. By default, the id.
    pub art: IconId,
    /// Only `common` gear is rolled into magic and rare items.
    pub rarity: Rarity,
    /// Where it is worn.
    pub worn: Option<Gear>,
    /// A weapon's damage.
    pub damage: Option<Span>,
    /// What it adds while worn.
    #[schemars(schema_with = "keyed::<Stat, i32>")]
    pub bonus: Bonuses,
    /// What using it up does.
    #[serde(rename = "use")]
    pub on_use: Option<Use>,
    /// What a merchant asks for it.
    pub price: u32,
    /// The hero's level from which it drops as random gear.
    pub level: u32,
}

/// What a potion or a scroll does.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Use {
    /// The percentage of full health restored.
    pub health: u32,
    /// The percentage of full mana restored.
    pub mana: u32,
    /// Takes the party to town, and leaves a portal there that leads back.
    pub town: bool,
    /// Anything else.
    #[serde(rename = "do")]
    pub actions: Vec<Action>,
}

/// A random bonus of magic and rare gear.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Affix {
    /// Its name, with `{}` for the item's own: `Keen {}` or `{} of the Bear`.
    pub name: String,
    /// What it raises.
    pub stat: Stat,
    /// By how much, at level 1.
    pub amount: Span,
    /// The gear that can have it. By default, any.
    #[serde(default)]
    pub worn: Vec<Gear>,
}

/// One line of a loot table.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Drop {
    /// The percent chance that a roll gives anything.
    #[schemars(range(max = 100))]
    pub chance: u32,
    /// How often the line is rolled.
    #[schemars(range(max = 32))]
    pub rolls: u32,
    /// A heap of gold, which grows with the level of what drops it.
    pub gold: Option<Span>,
    /// This item.
    pub item: Option<ItemId>,
    /// A random piece of gear for the hero's level, of this rarity or, by luck, a better one.
    pub gear: Option<Rarity>,
}

impl Default for Drop {
    fn default() -> Self {
        Self {
            chance: 100,
            rolls: 1,
            gold: None,
            item: None,
            gear: None,
        }
    }
}
