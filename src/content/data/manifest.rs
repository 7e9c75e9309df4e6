//! `assets/game.json`: what the game is called, where it starts, and its tuning values.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::{
    AttributeId, Bonuses, Curve, Flourish, Grants, ItemCounts, ItemId, KindId, Look, MapId,
    Seconds, SoundId, StartName, Stat, keyed, worded,
};

/// A game's front page.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Manifest {
    /// Names the folder of saves and settings: letters, digits, `-` and `_`. Keep it for good.
    pub id: String,
    /// The title.
    pub title: String,
    /// A line under the title.
    #[serde(default)]
    pub tagline: String,
    /// Shown as a new game begins.
    #[serde(default)]
    pub prologue: String,
    /// The music of the title screen.
    pub music: Option<SoundId>,
    /// The music that rises for a fight.
    pub fight_music: Option<SoundId>,
    /// The same for a fight with a boss. By default, `fight_music`.
    pub boss_music: Option<SoundId>,
    /// The language that the game is written in, such as `en` or `pt-BR`.
    #[serde(default = "english")]
    pub language: String,
    /// The path of a TrueType font, from the `assets` folder.
    pub font: Option<String>,
    /// Zooms only in whole steps, and keeps the pixels of sheets sharp. By default it is on for maps
    /// whose cells are smaller than the demo's.
    pub pixel_art: Option<bool>,
    /// About how many of a map's pixels a window shows from top to bottom. By default it suits the cells.
    #[schemars(range(min = 64, max = 4096))]
    pub view_height: Option<u32>,
    /// Scales every sheet as if it were drawn for cells of 32×16, whatever its own `fit`.
    #[serde(default)]
    pub fit_sheets: bool,
    /// The kind of character that the player plays, or a list of classes to choose from.
    pub hero: Classes,
    /// Where a new game begins.
    pub start: Place,
    /// Where death and town scrolls lead. By default, the start.
    pub town: Option<Place>,
    /// The hero's gold at the start.
    #[serde(default)]
    pub gold: u32,
    /// The hero's items at the start. Gear is put on.
    #[serde(default)]
    pub items: ItemCounts,
    /// Potions and scrolls that are counted outside the bag and have a key each.
    #[serde(default)]
    pub belt: Vec<ItemId>,
    /// What the hero spends points on.
    #[serde(default)]
    pub attributes: Vec<Attribute>,
    /// What rare gear is called, such as `Heirloom {}`; each piece gets one. By default, `Rare {}`.
    #[serde(default)]
    pub rare_names: Vec<String>,
    /// How the portal in town is drawn.
    pub portal: Option<Look>,
    /// The effects and sounds of everyday happenings.
    #[serde(default)]
    #[schemars(schema_with = "worded::<Cue, Flourish>")]
    pub cues: BTreeMap<Cue, Flourish>,
    /// Further ways to begin, which the title menu lists. Each is a folder in `scenarios`.
    #[serde(default)]
    #[schemars(length(max = 6))]
    pub scenarios: Vec<String>,
    /// Tuning values.
    #[serde(default)]
    pub rules: Rules,
}

/// The kinds of character that a new game can be played as.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum Classes {
    /// There is no choice.
    One(KindId),
    /// The first is the default.
    Several(#[schemars(length(min = 1))] Vec<KindId>),
}

fn english() -> String {
    "en".to_owned()
}

impl Default for Classes {
    fn default() -> Self {
        Self::One(KindId::default())
    }
}

impl std::ops::Deref for Classes {
    type Target = [KindId];

    fn deref(&self) -> &[KindId] {
        match self {
            Self::One(kind) => std::slice::from_ref(kind),
            Self::Several(kinds) => kinds,
        }
    }
}

/// A start object in a map.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Place {
    /// The map.
    pub map: MapId,
    /// The name of the start object. By default, the one named `start`, or else the first.
    pub start: Option<StartName>,
}

/// Something to spend points on.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Attribute {
    /// What saves call it.
    #[schemars(with = "String")]
    pub id: AttributeId,
    /// The name shown to the player.
    pub name: String,
    /// What each point gives.
    #[serde(flatten)]
    pub grants: Grants,
}

/// An everyday happening that a game can give an effect and a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Cue {
    /// Gold changes hands.
    Gold,
    /// An item is picked up.
    PickUp,
    /// An item falls.
    Drop,
    /// Gear is put on or taken off.
    Equip,
    /// A potion is drunk.
    Potion,
    /// The party is healed, or a companion gets up.
    Heal,
    /// The party arrives by scroll or portal.
    Portal,
    /// Monsters are brought in by the story.
    Spawn,
    /// The hero gains a level.
    LevelUp,
    /// A quest moves on.
    Quest,
    /// A door opens.
    Door,
    /// A door is locked.
    Locked,
    /// A chest opens.
    Chest,
    /// A barrel breaks.
    Barrel,
    /// The game is won.
    Victory,
    /// The game is lost.
    Defeat,
    /// A skill is dodged.
    Dodge,
    /// A skill is blocked.
    Block,
    /// A recipe is made, or a gem is set.
    Craft,
    /// A waypoint is found.
    Waypoint,
}

/// A game's tuning values.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Rules {
    /// The experience needed to go from each level to the next. Its length sets the top level.
    #[schemars(length(max = 200))]
    pub levels: Vec<u32>,
    /// What the hero gains with each level.
    #[schemars(schema_with = "keyed::<Stat, i32>")]
    pub level_bonus: Bonuses,
    /// The points to spend that each level brings.
    #[schemars(range(max = 100))]
    pub points_per_level: u32,
    /// Percent more health for monsters and companions at each level past the first.
    #[schemars(range(max = 1000))]
    pub health_growth: u32,
    /// The same for their damage.
    #[schemars(range(max = 1000))]
    pub damage_growth: u32,
    /// The percentage of that health which those outside the party have, as a formula of `level`.
    pub health_curve: Curve,
    /// The same for all the damage that they deal.
    pub damage_curve: Curve,
    /// The same as `health_growth` for experience and gold.
    #[schemars(range(max = 1000))]
    pub reward_growth: u32,
    /// The same for affixes.
    #[schemars(range(max = 1000))]
    pub affix_growth: u32,
    /// An elite's health and experience, as a percentage of its kind's.
    #[schemars(range(min = 1, max = 10000))]
    pub elite_percent: u32,
    /// At each of these levels, an elite has one more trait.
    #[schemars(length(max = 8))]
    pub elite_levels: Vec<u32>,
    /// The percent chance that random gear is one rarity better, rolled until it fails.
    #[schemars(range(max = 100))]
    pub luck: u32,
    /// The slots in the bag.
    #[schemars(range(min = 1, max = 200))]
    pub bag_slots: u32,
    /// The percentage of an item's price that a merchant pays.
    #[schemars(range(max = 100))]
    pub sell_percent: u32,
    /// The percentage of gold lost on death.
    #[schemars(range(max = 100))]
    pub death_toll: u32,
    /// The wait between two uses of one belt item.
    pub belt_cooldown: Seconds,
    /// The percentage of health and mana that the party regains in a second of peace.
    #[schemars(range(max = 100))]
    pub rest_percent: u32,
    /// The talent points that each level past the first brings.
    #[schemars(range(max = 100))]
    pub talents_per_level: u32,
    /// The gold for which talents can be unlearned at any time. With none, only the story does it.
    pub respec_price: Option<u32>,
    /// The slots in the stash.
    #[schemars(range(min = 1, max = 200))]
    pub stash_slots: u32,
    /// The player arranges the skill bar. That is so anyway for one who knows more skills than
    /// the bar holds, or has talents.
    pub free_bar: bool,
    /// The mouse selects and orders, as in a strategy game, and the hero is one of the units.
    pub army: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            levels: (1..20).map(|level| 50 * level * (level + 1)).collect(),
            level_bonus: [(Stat::Health, 10), (Stat::Mana, 4)].into(),
            points_per_level: 3,
            health_growth: 30,
            damage_growth: 20,
            health_curve: Curve::default(),
            damage_curve: Curve::default(),
            elite_levels: Vec::new(),
            reward_growth: 25,
            affix_growth: 15,
            elite_percent: 300,
            luck: 20,
            bag_slots: 24,
            sell_percent: 25,
            death_toll: 10,
            belt_cooldown: 1.0.into(),
            rest_percent: 2,
            talents_per_level: 1,
            respec_price: None,
            stash_slots: 48,
            free_bar: false,
            army: false,
        }
    }
}
