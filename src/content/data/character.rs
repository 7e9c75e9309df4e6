//! Kinds of character. A map decides who is a monster and who is a friend.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{
    Action, Bonuses, Cells, ImagePath, ItemId, LootId, Seconds, SheetId, SkillId, SoundId, Span,
    SpeechId, Stat, keyed,
};
use crate::space::Colour;

/// A kind of hero, companion, villager or monster. Its numbers are those of level 1.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Character {
    /// The name shown to the player. By default, the id.
    pub name: String,
    /// How it is drawn.
    pub look: Look,
    /// Its face, in talk and in the party frames.
    pub portrait: Option<ImagePath>,
    /// The effect shown where it is hit.
    pub blood: Option<SheetId>,
    /// Its voice.
    pub sounds: Sounds,
    /// The damage that it can take.
    #[schemars(range(min = 1))]
    pub health: u32,
    /// Only the hero pays for skills with it.
    pub mana: u32,
    /// The damage of one blow. The hero's weapon replaces it.
    pub damage: Span,
    /// Cells a second.
    pub speed: Cells,
    /// The width of its body in cells.
    #[schemars(range(min = 1, max = 4))]
    pub size: u32,
    /// Armour, regeneration and the like.
    #[schemars(schema_with = "keyed::<Stat, i32>")]
    pub bonus: Bonuses,
    /// It does not flinch, and cannot be stunned or knocked back.
    pub steady: bool,
    /// Its ordinary attack. With none, it uses only its skills.
    pub attack: Option<SkillId>,
    /// The hero's skill bar. Anyone else uses the first of these that is ready and in range.
    pub skills: Vec<SkillId>,
    /// How it fights when no player guides it.
    pub tactics: Tactics,
    /// How it changes as its health falls, in order.
    pub phases: Vec<Phase>,
    /// It gets the large health bar.
    pub boss: bool,
    /// The experience for killing it.
    pub experience: u32,
    /// What it drops.
    pub loot: Option<LootId>,
    /// Placed as an `npc`, it joins the hero's party.
    pub companion: bool,
    /// Talk opens with the first of these whose `when` holds.
    pub talk: Vec<SpeechId>,
    /// Small talk, said in turn when no speech applies.
    pub lines: Vec<String>,
    /// What its shop always has.
    pub sells: Vec<ItemId>,
    /// The rest of its shop, rolled afresh whenever the hero has gained a level.
    pub stock: Option<LootId>,
}

impl Default for Character {
    fn default() -> Self {
        Self {
            name: String::new(),
            look: Look::default(),
            portrait: None,
            blood: None,
            sounds: Sounds::default(),
            health: 20,
            mana: 0,
            damage: [1, 3].into(),
            speed: 5.0.into(),
            size: 1,
            bonus: Bonuses::new(),
            steady: false,
            attack: None,
            skills: Vec::new(),
            tactics: Tactics::default(),
            phases: Vec::new(),
            boss: false,
            experience: 10,
            loot: None,
            companion: false,
            talk: Vec::new(),
            lines: Vec::new(),
            sells: Vec::new(),
            stock: None,
        }
    }
}

/// How a character, a missile or a portal is drawn. The rules ignore it.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Look {
    /// Its sprite sheet. By default, the id of the character or the skill.
    pub sheet: SheetId,
    /// 1 draws the sheet at its own size.
    #[schemars(range(min = 0.05, max = 8))]
    pub scale: f32,
    /// A colour multiplied into it.
    pub tint: Colour,
    /// The light that it casts.
    pub light: Option<Light>,
    /// Pixels above the ground. A character with any is a flier, drawn on the sky layer.
    #[schemars(range(min = 0, max = 512))]
    pub lift: f32,
}

impl Default for Look {
    fn default() -> Self {
        Self {
            sheet: SheetId::default(),
            scale: 1.0,
            tint: Colour::WHITE,
            light: None,
            lift: 0.0,
        }
    }
}

/// A point light.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Light {
    /// Its colour.
    pub color: Colour,
    /// Its reach in pixels.
    #[schemars(range(min = 0, max = 2048))]
    pub radius: f32,
}

/// The sounds that a character makes.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Sounds {
    /// When it spots an enemy.
    pub alert: Option<SoundId>,
    /// When it is hit.
    pub hurt: Option<SoundId>,
    /// When it dies.
    pub death: Option<SoundId>,
}

/// How a monster or a companion fights.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Tactics {
    /// How far it sees enemies, if no wall is in the way.
    pub sight: Cells,
    /// How far a monster chases from its post before it gives up.
    pub leash: Cells,
    /// Between attacks it backs away from enemies nearer than this.
    pub keep_away: Cells,
    /// After each attack it veers off for this long.
    pub hit_and_run: Seconds,
}

impl Default for Tactics {
    fn default() -> Self {
        Self {
            sight: 15.0.into(),
            leash: 45.0.into(),
            keep_away: Cells::default(),
            hit_and_run: Seconds::default(),
        }
    }
}

/// A later stage of a fight.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Phase {
    /// It begins when health falls to this percentage.
    #[schemars(range(min = 1, max = 99))]
    pub below: u32,
    /// These replace the character's skills, if there are any.
    #[serde(default)]
    pub skills: Vec<SkillId>,
    /// Added to the character's numbers.
    #[serde(default)]
    #[schemars(schema_with = "keyed::<Stat, i32>")]
    pub bonus: Bonuses,
    /// Replaces the character's tint.
    pub tint: Option<Colour>,
    /// What happens as it begins.
    #[serde(default, rename = "do")]
    pub actions: Vec<Action>,
}

/// A trait that makes a monster an elite.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Elite {
    /// Its name, with `{}` for the monster's own: `Frenzied {}`.
    pub name: String,
    /// Replaces the monster's tint.
    pub tint: Option<Colour>,
    /// Added to the monster's numbers.
    #[serde(default)]
    #[schemars(schema_with = "keyed::<Stat, i32>")]
    pub bonus: Bonuses,
    /// Skills that it gains.
    #[serde(default)]
    pub skills: Vec<SkillId>,
    /// What it drops beside its own loot.
    pub loot: Option<LootId>,
}
