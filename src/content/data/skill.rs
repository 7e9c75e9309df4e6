//! Attacks and spells.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Cells, Flourish, IconId, KindId, Look, Seconds};

/// An attack or a spell: a wind-up, then its effect, then a recovery.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Skill {
    /// The name shown to the player. By default, the id.
    pub name: String,
    /// Its tooltip.
    pub description: String,
    /// Its picture in the skill bar.
    pub icon: Option<IconId>,
    /// The level at which the hero learns it.
    pub level: u32,
    /// What it costs the hero.
    pub mana: u32,
    /// The wait before it can be used again.
    pub cooldown: Seconds,
    /// The user's animation.
    pub animation: String,
    /// The time before it takes effect.
    pub wind_up: Seconds,
    /// The time after that before the user can act again.
    pub recovery: Seconds,
    /// How far away its target can be, from the edge of one body to the other.
    pub range: Cells,
    /// Monsters and companions do not use it on anything nearer than this.
    pub min_range: Cells,
    /// Whom it reaches.
    pub shape: Shape,
    /// Its damage or healing, as a percentage of the user's blow.
    pub power: u32,
    /// It grows with spell power, not with damage bonuses, and ignores attack speed.
    pub spell: bool,
    /// The ground that an arc or a nova will strike is marked during the wind-up.
    pub telegraph: bool,
    /// How far it throws those hit.
    pub knock_back: Cells,
    /// How long those hit cannot act.
    pub stun: Seconds,
    /// How it slows those hit.
    pub slow: Option<Slow>,
    /// Shown and heard at the user as it takes effect.
    pub release: Flourish,
    /// Shown and heard where a missile, a blast or a summoned creature arrives.
    pub impact: Flourish,
}

impl Default for Skill {
    fn default() -> Self {
        Self {
            name: String::new(),
            description: String::new(),
            icon: None,
            level: 1,
            mana: 0,
            cooldown: Seconds::default(),
            animation: "attack".to_owned(),
            wind_up: 0.35.into(),
            recovery: 0.35.into(),
            range: 1.5.into(),
            min_range: Cells::default(),
            shape: Shape::Strike,
            power: 100,
            spell: false,
            telegraph: false,
            knock_back: Cells::default(),
            stun: Seconds::default(),
            slow: None,
            release: Flourish::default(),
            impact: Flourish::default(),
        }
    }
}

/// Whom a skill reaches. No skill reaches through a wall.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Shape {
    /// One enemy in range.
    Strike,
    /// Every enemy in a fan in front of the user.
    Arc {
        /// The fan's reach.
        radius: Cells,
        /// The fan's width.
        #[schemars(range(min = 1, max = 360))]
        degrees: u32,
    },
    /// Every enemy round the user.
    Nova {
        /// The circle's reach.
        radius: Cells,
    },
    /// Every enemy round the point aimed at, which is marked until the blast lands.
    Blast {
        /// The circle's reach.
        radius: Cells,
        /// The time to get out of it.
        #[serde(default)]
        delay: Seconds,
        /// Blasts after the first land at random places near it.
        #[serde(default = "one")]
        #[schemars(range(min = 1, max = 32))]
        count: u32,
    },
    /// Something that flies until it meets an enemy or a wall.
    Missile {
        /// How it is drawn.
        #[serde(default)]
        look: Look,
        /// Cells a second.
        #[schemars(range(min = 1))]
        speed: Cells,
        /// If above zero, it bursts and hits every enemy this near.
        #[serde(default)]
        burst: Cells,
        /// Several fly in a fan.
        #[serde(default = "one")]
        #[schemars(range(min = 1, max = 32))]
        count: u32,
    },
    /// The user rushes up to `range` cells, and hits the enemies beside the place where it stops.
    Dash {
        /// Cells a second.
        #[schemars(range(min = 1, max = 60))]
        speed: Cells,
    },
    /// Creatures appear and fight for the user until it dies. They drop and teach nothing.
    Summon {
        /// What appears.
        kind: KindId,
        /// How many appear, and how many can serve at once.
        #[serde(default = "one")]
        #[schemars(range(min = 1, max = 32))]
        count: u32,
    },
    /// Heals the user and the friends round it.
    Heal {
        /// The circle's reach.
        radius: Cells,
    },
}

/// A slowing of movement and attacks.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Slow {
    /// How much slower.
    #[schemars(range(min = 1, max = 90))]
    pub percent: u32,
    /// For how long.
    pub seconds: Seconds,
}

pub(super) fn one() -> u32 {
    1
}
