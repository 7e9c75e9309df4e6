//! The terms that a game's rules are written in. Every game starts with those of `usual.json`.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::{FactionId, Flourish, Gear, Grants, Span, Stat, Tag};
use crate::space::Colour;

/// A number that grants can change.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct StatKind {
    /// What follows its amount, as in `+5 wisdom`. By default, the id.
    pub name: String,
    /// Its amount is a percentage.
    pub percent: bool,
    /// Its value with no grants.
    pub base: i32,
    /// Nothing added takes it below this.
    pub least: Option<i32>,
    /// Nothing takes it above this.
    pub most: Option<i32>,
    /// Stats are listed by this, and then by id.
    pub order: i32,
}

/// Something that is spent and regained. The stat of its id is its full amount, and the stat
/// `ID_regen` is what it gains in ten seconds.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Resource {
    /// What follows its amount, as in `20 rage`. By default, the id.
    pub name: String,
    /// The colour of its orb or its bar.
    pub color: Colour,
    /// The percentage that a character starts with, and is restored to.
    #[schemars(range(max = 100))]
    pub start: u32,
    /// The percentage gained in a second of peace or, if negative, lost. By default, the rule
    /// `rest_percent`.
    #[schemars(range(min = -100, max = 100))]
    pub rest: Option<i32>,
    /// The percentage of any damage that it takes in place of health.
    #[schemars(range(max = 100))]
    pub absorbs: u32,
    /// Only those who can be played pay in it.
    pub heroes_only: bool,
    /// The stat `ID_regen`.
    #[serde(skip)]
    pub regen: Stat,
    /// The stat `ID_absorbs`, which is added to `absorbs`.
    #[serde(skip)]
    pub soak: Stat,
}

impl Default for Resource {
    fn default() -> Self {
        Self {
            name: String::new(),
            color: Colour::WHITE,
            start: 100,
            rest: None,
            absorbs: 0,
            heroes_only: false,
            regen: Stat::default(),
            soak: Stat::default(),
        }
    }
}

/// A type of damage. Its id is also a tag of that damage.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct DamageType {
    /// What stands before the word, as in `5 fire damage`. By default, the id.
    pub name: String,
    /// The colour of its numbers.
    pub color: Option<Colour>,
    /// Armour lessens it.
    pub armour: bool,
    /// The target's stat that takes this percentage off it.
    pub resist: Option<Stat>,
    /// The statuses and the resources, by id or tag, that do not absorb it.
    pub bypasses: Vec<Tag>,
    /// Shown and heard where it hurts.
    pub impact: Flourish,
    /// Shown and heard where it kills.
    pub death: Flourish,
    /// A colour multiplied into those that it has killed.
    pub corpse: Option<Colour>,
}

/// A place where gear is worn.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct SlotKind {
    /// The name shown to the player. By default, the id.
    pub name: String,
    /// It also takes what is worn in these, as a second ring finger does.
    pub takes: Vec<Gear>,
    /// What is in it gives nothing, as with a second weapon on the back.
    pub spare: bool,
    /// Slots are listed by this, and then by id.
    pub order: i32,
    /// The layer of its gear is painted over those of slots with a lower one, or an earlier `order`.
    pub layer_order: i32,
}

/// How special an item is.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct RarityKind {
    /// The name shown to the player. By default, the id.
    pub name: String,
    /// The colour of its items' names.
    pub color: Option<Colour>,
    /// Luck climbs through the rarities in this order.
    pub order: i32,
    /// Random gear of it is common gear with so many affixes. With none, it is one of the items
    /// that have this rarity.
    pub affixes: Option<Span>,
    /// The most affixes of each `sort` that are rolled for its gear, such as `{"prefix": 3}`.
    pub most: BTreeMap<String, u32>,
    /// The percent chance of climbing to it. By default, the rule `luck`.
    #[schemars(range(max = 100))]
    pub luck: Option<u32>,
    /// What its gear is called, such as `Heirloom {}`. With none, it is named after its affixes.
    pub names: Vec<String>,
    /// Its items take no room in the bag, and cannot be dropped or sold.
    pub counted: bool,
    /// Its gear drops unidentified, and gives nothing and cannot be worn until it is identified.
    pub unidentified: bool,
    /// A beam of its colour stands over its items on the ground.
    pub beam: bool,
    /// Shown and heard where one of its items drops.
    pub drop: Flourish,
}

/// A side.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Faction {
    /// The name shown to the player. By default, the id.
    pub name: String,
    /// Whom it fights. They fight it too.
    pub enemies: Vec<FactionId>,
}

/// How hard the game is. A new game is offered each, if there are several.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Difficulty {
    /// The name shown to the player. By default, the id.
    pub name: String,
    /// A line under the name.
    pub description: String,
    /// Difficulties are listed by this, and then by id. The first that is not below 0 is the default.
    pub order: i32,
    /// It is not offered to a new game, but the story can change to it.
    pub secret: bool,
    /// Added to the level of every monster and treasure.
    #[schemars(range(max = 200))]
    pub levels: u32,
    /// What the party is given.
    pub party: Grants,
    /// What everyone else is given.
    pub monsters: Grants,
}
