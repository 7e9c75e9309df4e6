//! Deliveries: whom a skill reaches.

use schemars::JsonSchema;
use serde::Deserialize;

use super::numbers::one;
use super::{Amount, Cells, KindId, Look, Measure, Seconds};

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
        /// The fan's width. At 360 they fly all round. By default, 14 for each past the first.
        #[schemars(range(max = 360))]
        degrees: Option<u32>,
        /// How many that it hits it flies on through.
        #[serde(default)]
        #[schemars(range(max = 100))]
        pierce: u32,
        /// How often it then leaps on to another within 10 cells.
        #[serde(default)]
        #[schemars(range(max = 100))]
        chain: u32,
        /// It turns towards the nearest within this.
        #[serde(default)]
        seek: Cells,
        /// At the end of its flight it comes back to the user, and can hit everyone again.
        #[serde(default)]
        returns: bool,
        /// How often it rebounds from walls.
        #[serde(default)]
        #[schemars(range(max = 100))]
        bounce: u32,
        /// How wide a path it hits. It is at least one cell.
        #[serde(default)]
        width: Cells,
        /// The degrees by which it turns in a second, clockwise. It is worked out as it flies.
        curve: Option<Amount>,
        /// It is also carried along as the user moves.
        #[serde(default)]
        follows: bool,
        /// It passes over everyone, and comes down at the point aimed at.
        #[serde(default)]
        lobbed: bool,
        /// The time between two runs of the skill's `on_flight`. By default, a quarter of a second.
        every: Option<Seconds>,
    },
    /// Everyone on a line from the user, as far as `range` or a wall.
    Beam {
        /// The line's width.
        width: Cells,
        /// What is drawn along it. By default, a streak in the colour of its damage.
        look: Option<Look>,
    },
    /// Everyone in a circle at the point aimed at, again and again: burning ground, or a trap.
    Ground {
        /// The circle's reach. With `age` or `index` in it, it is worked out as the ground lies.
        radius: Amount,
        /// How long it lasts.
        seconds: Seconds,
        /// The time between pulses. By default, half a second.
        every: Option<Seconds>,
        /// It waits until someone is in it, strikes once, and is gone.
        #[serde(default)]
        trap: bool,
        /// It moves with the user.
        #[serde(default)]
        follows: bool,
        /// How many of one user's can lie at once; the oldest give way. By default, any number.
        #[schemars(range(min = 1))]
        most: Option<u32>,
        /// What is drawn on it. By default, a patch in the colour of its damage.
        look: Option<Look>,
    },
    /// The user appears at the point aimed at, if it could walk there, and hits those within `radius`.
    Teleport {
        /// How near.
        #[serde(default)]
        radius: Cells,
    },
    /// The user alone.
    #[serde(rename = "self")]
    User,
    /// The user rushes up to `range` cells, and hits the enemies beside the place where it stops.
    Dash {
        /// Cells a second.
        #[schemars(range(min = 1, max = 60))]
        speed: Cells,
        /// Only a wall stops it, and it hits those whom it passes instead.
        #[serde(default)]
        through: bool,
        /// It goes its whole `range`, however near it is aimed.
        #[serde(default)]
        full: bool,
        /// With `through`, the time between two runs of the skill's `on_flight`.
        every: Option<Seconds>,
    },
    /// Creatures appear and fight for the user until it dies. They drop and teach nothing.
    Summon {
        /// What appears.
        kind: KindId,
        /// How many appear. By default, one.
        count: Option<Amount>,
        /// How many can serve at once; the oldest give way. By default, `count`.
        most: Option<Amount>,
        /// How long they last. By default, for good.
        seconds: Option<Seconds>,
    },
    /// Heals the user and the friends round it.
    Heal {
        /// The circle's reach.
        radius: Cells,
    },
}

impl Shape {
    /// The word that it is written with, which is also a tag of its skill.
    pub fn word(&self) -> &'static str {
        match self {
            Self::Strike => "strike",
            Self::Arc { .. } => "arc",
            Self::Nova { .. } => "nova",
            Self::Blast { .. } => "blast",
            Self::Missile { .. } => "missile",
            Self::Beam { .. } => "beam",
            Self::Ground { .. } => "ground",
            Self::Dash { .. } => "dash",
            Self::Teleport { .. } => "teleport",
            Self::User => "self",
            Self::Summon { .. } => "summon",
            Self::Heal { .. } => "heal",
        }
    }

    /// How far a dash goes that is aimed so far off. A pointer that rests close to the hero must
    /// not waste it.
    pub fn rush(&self, distance: i32, range: i32) -> i32 {
        match self {
            Self::Dash { full: true, .. } => range,
            _ => distance.min(range).max(range / 2),
        }
    }

    /// The radius of ground that grows or shrinks as it lies.
    pub fn changing_radius(&self) -> Option<&Amount> {
        let Self::Ground { radius, .. } = self else {
            return None;
        };
        let changes = radius.reads(&mut |it| matches!(it.measure, Measure::Age | Measure::Index));
        changes.then_some(radius)
    }

    /// How it is drawn, if it is something that flies, shines or lies.
    pub fn look(&self) -> Option<&Look> {
        match self {
            Self::Missile { look, .. } => Some(look),
            Self::Beam { look, .. } | Self::Ground { look, .. } => look.as_ref(),
            _ => None,
        }
    }
}
