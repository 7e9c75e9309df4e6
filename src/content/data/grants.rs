//! What something gives for as long as it is held. Characters, items, affixes, sets, gems, talents,
//! attributes, statuses, elites, phases and difficulties all give it in the same keys.

use std::collections::BTreeMap;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::Deserialize;

use super::{
    Affects, Amount, Cells, Condition, DamageTypeId, KindId, Light, Proc, ResourceId, SheetId,
    SkillId, Stat, StatusId, Tag, keyed,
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
