//! Talents.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Condition, Grants, IconId, TalentId, keyed};

/// Something that a member of the party can spend talent points on.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Talent {
    /// The name shown to the player. By default, the id.
    pub name: String,
    /// A line for its tooltip.
    pub description: String,
    /// Its picture.
    pub icon: Option<IconId>,
    /// The heading that it is shown under.
    pub tree: String,
    /// How often it can be learned.
    #[schemars(range(min = 1, max = 100))]
    pub ranks: u32,
    /// The points that each rank costs.
    #[schemars(range(max = 100))]
    pub cost: u32,
    /// The level from which it can be learned.
    pub level: u32,
    /// The ranks that must be had in other talents first.
    #[schemars(schema_with = "keyed::<TalentId, u32>")]
    pub requires: BTreeMap<TalentId, u32>,
    /// Anything else that must hold of the learner.
    pub when: Condition,
    /// What each rank gives.
    #[serde(flatten)]
    pub grants: Grants,
}

impl Default for Talent {
    fn default() -> Self {
        Self {
            name: String::new(),
            description: String::new(),
            icon: None,
            tree: String::new(),
            ranks: 1,
            cost: 1,
            level: 1,
            requires: BTreeMap::new(),
            when: Condition::default(),
            grants: Grants::default(),
        }
    }
}
