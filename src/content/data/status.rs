//! Statuses: grants that last for a time.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Condition, Effects, Grants, Seconds, StatusId, Tag};

/// Grants with a time, a rule for stacking, and effects that repeat.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Status {
    /// The name shown to the player. By default, the id.
    pub name: String,
    /// A line for its tooltip.
    pub description: String,
    /// Its picture over the bar.
    pub icon: Option<super::IconId>,
    /// It is a curse rather than a blessing.
    pub harmful: bool,
    /// The player is not shown it.
    pub secret: bool,
    /// How long it lasts. With none, it lasts until it is dispelled or its bearer dies.
    pub seconds: Seconds,
    /// What applying it again does.
    pub stacking: Stacking,
    /// The most stacks. By default, one.
    #[schemars(range(min = 1, max = 1000))]
    pub most: Option<u32>,
    /// It soaks up damage until its `amount` is used up.
    pub absorbs: bool,
    /// It ends as soon as this does not hold of its bearer.
    #[serde(rename = "while")]
    pub lasts_while: Condition,
    /// The time between the runs of `do`. By default, a second.
    pub every: Option<Seconds>,
    /// What happens to its bearer, again and again. Whoever applied it acts.
    #[serde(rename = "do")]
    pub effects: Effects,
    /// What happens to its bearer each time that it is applied.
    pub on_apply: Effects,
    /// What happens to its bearer when it ends or, if it is `separate`, when each application does.
    pub on_end: Effects,
    /// What each stack gives its bearer.
    #[serde(flatten)]
    pub grants: Grants,
}

impl Status {
    /// Whether a tag is its id, one of its own, or whichever of `harmful` and `helpful` it is.
    pub fn answers_to(&self, id: StatusId, tag: Tag) -> bool {
        let nature = if self.harmful { "harmful" } else { "helpful" };
        *id == *tag || *tag == *nature || self.grants.tags.contains(&tag)
    }
}

/// What applying a status does to one who already has it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Stacking {
    /// Adds its stacks, and starts the time of all of them again.
    #[default]
    Refresh,
    /// Adds its stacks, and adds its time to what is left.
    Extend,
    /// Each application runs out by itself. Past the most stacks, the oldest gives way.
    Separate,
    /// Each application runs out by itself, and only the one with the most stacks counts.
    Strongest,
    /// Nothing.
    Keep,
}
