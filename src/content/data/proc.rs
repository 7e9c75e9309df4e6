//! Procs: effects that happen at a moment, such as a hit or a kill.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Amount, Condition, Effects, Seconds, SkillId, Tag};

/// Effects that happen at a moment. The holder acts, and the other party is the target.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Proc {
    /// The moment.
    pub on: Moment,
    /// The percent chance that it happens. By default, 100.
    pub chance: Option<Amount>,
    /// The wait before it can happen again.
    #[serde(default)]
    pub cooldown: Seconds,
    /// It happens only for skills, damage and statuses with this tag, type or id.
    pub tag: Option<Tag>,
    /// It happens only for this skill.
    pub skill: Option<SkillId>,
    /// It happens only for skills that the same item gives, with its gems and affixes.
    #[serde(default)]
    pub linked: bool,
    /// For `low_health`, the percentage. By default, 35.
    #[schemars(range(min = 1, max = 100))]
    pub below: Option<u32>,
    /// It happens only if this holds.
    #[serde(default)]
    pub when: Condition,
    /// What happens.
    #[serde(rename = "do")]
    pub effects: Effects,
    /// Tells it from every other, so that its cooldown can be saved. It is filled in on loading.
    #[serde(default)]
    #[schemars(skip)]
    pub key: u32,
}

impl Proc {
    /// The usual value of `below`.
    pub const LOW_HEALTH: u32 = 35;
}

/// When a proc happens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, serde::Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Moment {
    /// Its skill hurts the target.
    Hit,
    /// The same, critically.
    Critical,
    /// The target's skill hurts it.
    Hurt,
    /// It dodges the target's skill.
    Dodge,
    /// It blocks the target's skill.
    Block,
    /// It kills the target.
    Kill,
    /// Its health is gone. If the effects heal it, it lives.
    Lethal,
    /// It dies. The target is its killer.
    Death,
    /// Its health falls below a percentage.
    LowHealth,
    /// It is healed.
    Healed,
    /// It uses a skill, or its ordinary attack.
    Cast,
    /// It uses up an item.
    UseItem,
    /// A status is put on it.
    StatusStart,
    /// A status on it ends.
    StatusEnd,
    /// It appears, or arrives in a map.
    Arrive,
    /// Whenever its `cooldown` allows, and at most four times a second.
    Time,
    /// Its skill is dodged.
    Miss,
    /// It takes any damage, that of a status or a proc too.
    Damaged,
    /// It puts a status on the target.
    Inflict,
    /// It summons the target, or raises it to serve.
    Summon,
    /// It picks something up.
    PickUp,
    /// The party gains a level.
    LevelUp,
    /// The last enemy that was in a fight dies. Only the party has this moment.
    Cleared,
}

impl Moment {
    /// Whether it is something that the holder does to another, and happens where that one is.
    pub fn is_outward(self) -> bool {
        use Moment::*;
        matches!(self, Hit | Critical | Kill | Cast | Miss | Inflict | Summon)
    }

    /// Whether it has no other party, and is about no skill, damage or status.
    pub fn is_solitary(self) -> bool {
        use Moment::*;
        matches!(self, UseItem | Arrive | Time | PickUp | LevelUp | Cleared)
    }
}
