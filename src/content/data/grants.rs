//! What something gives for as long as it is held. Characters, items, affixes, sets, gems, talents,
//! attributes, statuses, elites, phases and difficulties all give it in the same keys.

use std::collections::BTreeMap;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::Deserialize;

use super::{
    Affects, Amount, Cells, Condition, DamageTypeId, Effects, KindId, Light, ResourceId, Seconds,
    SheetId, SkillId, Stat, StatusId, Tag, keyed,
};
use crate::space::Colour;

/// Amounts added to stats, such as `{"armour": 10, "move_speed": -5}`.
pub type Bonuses = BTreeMap<Stat, i32>;

/// What something gives for as long as it is held.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Grants {
    /// Amounts added to stats. It is the short way to write the plainest `modifiers`.
    #[schemars(schema_with = "keyed::<Stat, i32>")]
    pub bonus: Bonuses,
    /// Changes to stats, and to skills.
    pub modifiers: Vec<Arc<Modifier>>,
    /// Effects that happen at certain moments.
    pub procs: Vec<Arc<Proc>>,
    /// Skills that it can use.
    pub skills: Vec<SkillId>,
    /// Skills, the ordinary attack too, that become others.
    #[schemars(schema_with = "keyed::<SkillId, SkillId>")]
    pub replace: BTreeMap<SkillId, SkillId>,
    /// Resources whose costs it pays in others.
    #[schemars(schema_with = "keyed::<ResourceId, ResourceId>")]
    pub pays: BTreeMap<ResourceId, ResourceId>,
    /// Damage that it deals or takes as another type.
    pub converts: Vec<Arc<Conversion>>,
    /// Statuses that it keeps on those round it.
    pub auras: Vec<Aura>,
    /// Words by which conditions know it.
    pub tags: Vec<Tag>,
    /// The ids or tags of statuses that cannot be put on it.
    pub immune: Vec<Tag>,
    /// Changes to how it acts.
    pub states: Vec<State>,
    /// A colour that replaces its tint.
    pub tint: Option<Colour>,
    /// Its size is multiplied by this.
    #[schemars(range(min = 0.05, max = 8))]
    pub scale: Option<f32>,
    /// A sheet that it is drawn from instead of its own.
    pub form: Option<SheetId>,
    /// A sheet with the same animations as its own, drawn over it frame for frame.
    pub layer: Option<SheetId>,
    /// The `layer` for each of these kinds of character, where they need their own.
    #[schemars(schema_with = "keyed::<KindId, SheetId>")]
    pub layers: BTreeMap<KindId, SheetId>,
    /// A sheet whose animation `play` loops on it.
    pub effect: Option<SheetId>,
    /// A light that it casts.
    pub light: Option<Light>,
}

impl Grants {
    /// Whether it changes nothing but looks.
    pub fn is_empty(&self) -> bool {
        let lists = [
            self.modifiers.len(),
            self.procs.len(),
            self.skills.len(),
            self.auras.len(),
        ];
        let more = [
            self.bonus.len(),
            self.replace.len() + self.pays.len() + self.converts.len(),
            self.immune.len(),
            self.states.len(),
        ];
        lists == [0; 4] && more == [0; 4]
    }
}

/// A change to one stat, whose value is (base + all `add`) × (100 + all `percent`)% × each
/// `multiply`. It counts once for each stack or rank, unless a formula of it reads `stacks`.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Modifier {
    /// The stat.
    pub stat: Stat,
    /// Added to it.
    pub add: Option<Amount>,
    /// Percent more of it. These add up.
    pub percent: Option<Amount>,
    /// A factor, such as 1.5. These multiply.
    pub multiply: Option<Amount>,
    /// It counts only for skills, damage and statuses with this tag or type.
    pub tag: Option<Tag>,
    /// It counts only for this skill.
    pub skill: Option<SkillId>,
    /// It counts only for skills that the same item gives, with its gems and affixes.
    #[serde(default)]
    pub linked: bool,
    /// It counts only while this holds.
    #[serde(default)]
    pub when: Condition,
}

/// A share of some damage becomes another type. It counts once for each stack or rank.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Conversion {
    /// The type that it was. By default, any.
    pub from: Option<DamageTypeId>,
    /// The type that it becomes.
    pub to: DamageTypeId,
    /// The share.
    #[serde(default)]
    #[schemars(range(max = 1000))]
    pub percent: u32,
    /// So much of the new type is added to each hit of a skill.
    pub add: Option<Amount>,
    /// The share is added, and the old type loses nothing.
    #[serde(default)]
    pub extra: bool,
    /// It is of the damage that the holder takes, and not of what it deals.
    #[serde(default)]
    pub taken: bool,
    /// It counts only for skills and statuses with this id or tag.
    pub tag: Option<Tag>,
    /// It counts only for skills that the same item gives, with its gems and affixes.
    #[serde(default)]
    pub linked: bool,
}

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

/// A status that is kept on those near the holder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Aura {
    /// The status.
    pub status: StatusId,
    /// How far it reaches.
    pub radius: Cells,
    /// Whom. By default, the holder and its friends.
    #[serde(default = "friends")]
    pub affects: Affects,
}

fn friends() -> Affects {
    Affects::Friends
}

/// A change to how a character acts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, serde::Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum State {
    /// It can do nothing.
    Stunned,
    /// It can use only its ordinary attack.
    Silenced,
    /// It cannot use its ordinary attack.
    Disarmed,
    /// It runs from whoever put the status on it.
    Afraid,
    /// It fights for whoever put the status on it.
    Charmed,
    /// It attacks whoever put the status on it.
    Taunted,
    /// Enemies do not see it.
    Hidden,
    /// It crosses water and chasms.
    Flying,
    /// It does not flinch, and cannot be stunned or thrown.
    Steady,
}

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
