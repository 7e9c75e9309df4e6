//! Talk, quests and triggers, and the deeds that they wait for.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{
    Condition, CounterId, Effects, Flag, ItemId, MapId, Name, RecipeId, SpeechId, TimerId,
};

/// Something that the story can wait for.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Deed {
    /// A character of this name or kind dies.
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
    /// The last one steps out of this zone.
    Leave(Name),
    /// This counter rises. It has been done as often as the counter says.
    Counter(CounterId),
    /// This timer runs out.
    Timer(TimerId),
    /// Makes this recipe.
    Craft(RecipeId),
    /// A character of this name or kind gets to where it was ordered to go.
    Arrive(Name),
    /// Buys this item, but not back.
    Buy(ItemId),
    /// Sells this item.
    Sell(ItemId),
    /// The last enemy in this map dies.
    Clear(MapId),
}

impl Deed {
    /// Whom or what it is done to, if that is something in a map.
    pub fn name(&self) -> Option<&Name> {
        match self {
            Self::Kill(name)
            | Self::Enter(name)
            | Self::Talk(name)
            | Self::Use(name)
            | Self::Leave(name)
            | Self::Arrive(name) => Some(name),
            Self::PickUp(_)
            | Self::Buy(_)
            | Self::Sell(_)
            | Self::Clear(_)
            | Self::Flag(_)
            | Self::Counter(_)
            | Self::Timer(_)
            | Self::Craft(_) => None,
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
            Self::Leave(name) => format!("leave {name}"),
            Self::Counter(counter) => format!("counter {counter}"),
            Self::Timer(timer) => format!("timer {timer}"),
            Self::Craft(recipe) => format!("craft {recipe}"),
            Self::Arrive(name) => format!("arrive {name}"),
            Self::Buy(item) => format!("buy {item}"),
            Self::Sell(item) => format!("sell {item}"),
            Self::Clear(map) => format!("clear {map}"),
        }
    }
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
    pub actions: Effects,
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
    pub actions: Effects,
    /// The reply. With none, the conversation ends.
    pub next: Option<SpeechId>,
}

/// A list of things to do, in order.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Quest {
    /// Its title.
    pub name: String,
    /// What the journal says of it.
    #[serde(default)]
    pub description: String,
    /// A side quest is listed after the others.
    #[serde(default)]
    pub side: bool,
    /// It begins as soon as this holds. By default, at once.
    #[serde(default)]
    pub when: Condition,
    /// Its steps.
    #[schemars(length(min = 1))]
    pub steps: Vec<Step>,
    /// It fails if one of these is done while it is under way.
    #[serde(default)]
    pub fails_on: Vec<Deed>,
    /// What happens if it fails.
    #[serde(default)]
    pub on_fail: Effects,
}

impl Quest {
    /// Whether it has more to tell than the tracker shows.
    pub fn needs_journal(&self) -> bool {
        !self.description.is_empty()
            || !self.fails_on.is_empty()
            || self.steps.iter().any(|it| !it.journal.is_empty())
    }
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
    pub actions: Effects,
    /// It is passed over unless this holds when its turn comes.
    #[serde(default)]
    pub only: Condition,
    /// Other ways to finish it.
    #[serde(default)]
    pub or: Vec<Outcome>,
    /// What the journal says once it is finished.
    #[serde(default)]
    pub journal: String,
}

impl Step {
    /// Each way to finish it, its own first: the goal, how often, and what happens then.
    pub fn ways(&self) -> impl Iterator<Item = (&Deed, Option<u32>, &Effects)> {
        let others = self.or.iter().map(|it| (&it.goal, it.count, &it.actions));
        [(&self.goal, self.count, &self.actions)]
            .into_iter()
            .chain(others)
    }
}

/// Another way to finish a step.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Outcome {
    /// What finishes it, counted as the step's own goal is.
    pub goal: Deed,
    /// How often.
    #[schemars(range(min = 1))]
    pub count: Option<u32>,
    /// What happens, in place of the step's own `do`.
    #[serde(default, rename = "do")]
    pub actions: Effects,
    /// What the journal then says, in place of the step's own `journal`.
    #[serde(default)]
    pub journal: String,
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
    pub actions: Effects,
    /// A checksum of all the rest, by which it is known under a new id. It is filled in on loading.
    #[serde(default)]
    #[schemars(skip)]
    pub key: u32,
}
