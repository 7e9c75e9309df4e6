//! Talk, quests and triggers, and the deeds, conditions and actions that they are made of.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::skill::one;
use super::{Flag, Flourish, ItemId, KindId, LootId, Name, Place, SpeechId};

/// Items and how many of each, such as `{"health_potion": 2}`.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[schemars(extend(
    "propertyNames" = { "$ref": "#/$defs/ItemId" },
    "additionalProperties" = { "type": "integer", "minimum": 1, "maximum": 1000 },
))]
pub struct ItemCounts(pub BTreeMap<ItemId, u32>);

/// Something that the hero does.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Deed {
    /// Kills a monster of this name or kind.
    Kill(Name),
    /// Walks into this zone or map.
    Enter(Name),
    /// Talks to a character of this name or kind.
    Talk(Name),
    /// Uses the prop, door, chest or barrel of this name.
    Use(Name),
    /// Gets this item.
    PickUp(ItemId),
    /// Causes this flag to be set.
    Flag(Flag),
}

impl Deed {
    /// Whom or what it is done to, if that is something in a map.
    pub fn name(&self) -> Option<&Name> {
        match self {
            Self::Kill(name) | Self::Enter(name) | Self::Talk(name) | Self::Use(name) => Some(name),
            Self::PickUp(_) | Self::Flag(_) => None,
        }
    }

    /// What saves call it.
    pub fn key(&self) -> String {
        match self {
            Self::Kill(name) => format!("kill {name}"),
            Self::Enter(name) => format!("enter {name}"),
            Self::Talk(name) => format!("talk {name}"),
            Self::Use(name) => format!("use {name}"),
            Self::PickUp(item) => format!("pick_up {item}"),
            Self::Flag(flag) => format!("flag {flag}"),
        }
    }
}

/// A test of the game's state. It holds if all of its parts do.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Condition {
    /// These flags are set.
    pub flags: Vec<Flag>,
    /// These flags are not set.
    pub not: Vec<Flag>,
    /// The hero carries these.
    pub has: ItemCounts,
    /// The hero has this much gold.
    pub gold: u32,
    /// The hero has reached this level.
    pub level: u32,
}

/// Something that the story does.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Action {
    /// Sets a flag.
    Set(Flag),
    /// Clears a flag.
    Clear(Flag),
    /// Gives items. What does not fit in the bag falls at the hero's feet.
    Give(ItemCounts),
    /// Takes items.
    Take(ItemCounts),
    /// Gives gold or, if negative, takes it.
    Gold(i32),
    /// Gives experience.
    Experience(u32),
    /// Rolls a loot table onto the ground.
    Drop(LootId),
    /// Brings in monsters.
    Spawn {
        /// What appears.
        kind: KindId,
        /// How many.
        #[serde(default = "one")]
        #[schemars(range(min = 1, max = 100))]
        count: u32,
        /// The object of this map beside which they appear. By default, where the deed was done.
        at: Option<Name>,
    },
    /// Opens the doors of this name, in any map.
    Open(Name),
    /// Shows a message.
    Say(String),
    /// Shows an effect or plays a sound.
    Show(Flourish),
    /// Restores the party's health and mana.
    Heal,
    /// Opens the shop of the character being talked to.
    Shop,
    /// Takes the party to another place.
    Travel(Place),
    /// Wins the game, with these closing words.
    Win(String),
}

/// One turn of a conversation.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Speech {
    /// What is said.
    pub text: String,
    /// A conversation opens with it only if this holds.
    #[serde(default)]
    pub when: Condition,
    /// The speaker is marked as having news for as long as this would open the conversation.
    #[serde(default)]
    pub news: bool,
    /// What happens as it is said.
    #[serde(default, rename = "do")]
    pub actions: Vec<Action>,
    /// The hero's answers.
    #[serde(default)]
    pub choices: Vec<Choice>,
}

/// An answer.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    /// What the hero says.
    pub text: String,
    /// It is on offer only if this holds.
    #[serde(default)]
    pub when: Condition,
    /// What happens when it is chosen.
    #[serde(default, rename = "do")]
    pub actions: Vec<Action>,
    /// The reply. With none, the conversation ends.
    pub next: Option<SpeechId>,
}

/// A list of things to do, in order.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Quest {
    /// Its title.
    pub name: String,
    /// A side quest is listed after the others.
    #[serde(default)]
    pub side: bool,
    /// It begins as soon as this holds. By default, at once.
    #[serde(default)]
    pub when: Condition,
    /// Its steps.
    #[schemars(length(min = 1))]
    pub steps: Vec<Step>,
}

/// One step of a quest.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Step {
    /// The line in the quest tracker.
    pub text: String,
    /// What finishes it. Talking and using count only during the step; all else counts even if it
    /// was done earlier.
    pub goal: Deed,
    /// How often. By default once, but for a `kill` by name, every monster of that name.
    #[schemars(range(min = 1))]
    pub count: Option<u32>,
    /// What the marker on the map points to. By default, the goal.
    pub at: Option<Name>,
    /// What happens when it is finished.
    #[serde(default, rename = "do")]
    pub actions: Vec<Action>,
}

/// Actions that follow a deed.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Trigger {
    /// The deed.
    pub on: Deed,
    /// How often it must have been done. By default as for a quest's step.
    #[schemars(range(min = 1))]
    pub count: Option<u32>,
    /// It fires only if this holds.
    #[serde(default)]
    pub when: Condition,
    /// It fires every time, not just once.
    #[serde(default)]
    pub repeat: bool,
    /// What happens.
    #[serde(rename = "do")]
    pub actions: Vec<Action>,
}
