//! Kinds of character. A map decides who is a monster and who is a friend.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{
    Cells, Data, Effects, FactionId, Gear, Grants, ImagePath, ItemCounts, ItemId, KindId, Look,
    LootId, RecipeId, Seconds, SheetId, SkillId, SoundId, Span, SpeechId, Tag, TalentId,
};

/// A kind of hero, companion, villager or monster. Its numbers are those of level 1.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Character {
    /// The name shown to the player. By default, the id.
    pub name: String,
    /// What the screen that offers it as a class says of it.
    pub description: String,
    /// How it is drawn.
    pub look: Look,
    /// Its face, in talk and in the party frames.
    pub portrait: Option<ImagePath>,
    /// The effect shown where it is hit.
    pub blood: Option<SheetId>,
    /// The effect shown where a heavy blow kills it.
    pub gore: Option<SheetId>,
    /// Its voice.
    pub sounds: Sounds,
    /// The damage that it can take.
    #[schemars(range(min = 1))]
    pub health: u32,
    /// Only those who can be played pay for skills with it.
    pub mana: u32,
    /// The damage of one blow. The hero's weapon replaces it.
    pub damage: Span,
    /// Cells a second.
    pub speed: Cells,
    /// The width of its body in cells.
    #[schemars(range(min = 1, max = 4))]
    pub size: u32,
    /// It does not flinch, and cannot be stunned or knocked back.
    pub steady: bool,
    /// Its ordinary attack. With none, it uses only its skills.
    pub attack: Option<SkillId>,
    /// How it fights when no player guides it.
    pub tactics: Tactics,
    /// How it changes as its health falls, in order.
    pub phases: Vec<Phase>,
    /// It gets the large health bar.
    pub boss: bool,
    /// It is a thing that can be struck, such as a keg: no kill, no dot on the map, and no enemy
    /// that is left. By default it is then `steady`, with no `speed` and no `experience`.
    pub scenery: bool,
    /// The experience for killing it.
    pub experience: u32,
    /// What it drops.
    pub loot: Option<LootId>,
    /// Placed as an `npc`, it joins the hero's party.
    pub companion: bool,
    /// However it is placed, it fights for the party and takes orders, but stays in its map.
    pub soldier: bool,
    /// As a companion it does not get up after a fight, but waits to be revived.
    pub stays_down: bool,
    /// Talk opens with the first of these whose `when` holds.
    pub talk: Vec<SpeechId>,
    /// Small talk, said in turn when no speech applies.
    pub lines: Vec<String>,
    /// What its shop always has.
    pub sells: Vec<ItemId>,
    /// The rest of its shop, rolled afresh whenever the hero has gained a level.
    pub stock: Option<LootId>,
    /// What it offers to craft.
    pub recipes: Vec<RecipeId>,
    /// Its side. By default `monsters` or `villagers`, by how it is placed.
    pub faction: Option<FactionId>,
    /// As a companion it can be taken control of, and grows as the hero does.
    pub playable: bool,
    /// Where it can wear gear. By default, everywhere if it can be played and else nowhere.
    pub slots: Option<Vec<Gear>>,
    /// What it brings to the party. It wears what it can.
    pub items: ItemCounts,
    /// The talents that it can learn.
    pub talents: Vec<TalentId>,
    /// What it always has. Its `skills` are the hero's skill bar; anyone else uses the first that
    /// is ready and in range.
    #[serde(flatten)]
    pub grants: Grants,
}

impl Default for Character {
    fn default() -> Self {
        Self {
            name: String::new(),
            look: Look::default(),
            portrait: None,
            blood: None,
            gore: None,
            sounds: Sounds::default(),
            health: 20,
            mana: 0,
            damage: [1, 3].into(),
            speed: 5.0.into(),
            size: 1,
            description: String::new(),
            steady: false,
            attack: None,
            tactics: Tactics::default(),
            phases: Vec::new(),
            boss: false,
            scenery: false,
            experience: 10,
            loot: None,
            companion: false,
            soldier: false,
            stays_down: false,
            talk: Vec::new(),
            lines: Vec::new(),
            sells: Vec::new(),
            stock: None,
            recipes: Vec::new(),
            faction: None,
            playable: false,
            slots: None,
            items: ItemCounts::default(),
            talents: Vec::new(),
            grants: Grants::default(),
        }
    }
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
    /// What happens as it begins.
    #[serde(default, rename = "do")]
    pub actions: Effects,
    /// What it gives from then on. Its `skills`, if it has any, replace the character's.
    #[serde(flatten)]
    pub grants: Grants,
}

/// A trait that makes a monster an elite.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Elite {
    /// Its name, with `{}` for the monster's own: `Frenzied {}`.
    pub name: String,
    /// What the target bar says of it.
    #[serde(default)]
    pub description: String,
    /// The monster's level from which it is drawn.
    #[serde(default)]
    pub level: u32,
    /// It is drawn only for monsters of one of these kinds or tags. By default, for any.
    #[serde(default)]
    pub only: Vec<Tag>,
    /// It is never drawn for monsters of these kinds or tags.
    #[serde(default)]
    pub never: Vec<Tag>,
    /// What it drops beside its own loot.
    pub loot: Option<LootId>,
    /// What it gives.
    #[serde(flatten)]
    pub grants: Grants,
}

impl Elite {
    /// Whether it can be drawn for a monster of a kind and a level.
    pub fn suits(&self, id: KindId, kind: &Character, level: u32) -> bool {
        let is = |tag: &Tag| **tag == *id || kind.grants.tags.contains(tag);
        level >= self.level
            && (self.only.is_empty() || self.only.iter().any(is))
            && !self.never.iter().any(is)
    }
}

impl Data {
    /// Whether a kind of character exists, and is `scenery`.
    pub fn is_scenery(&self, kind: KindId) -> bool {
        self.characters.get(&kind).is_some_and(|it| it.scenery)
    }
}
