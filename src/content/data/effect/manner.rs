//! The keys beside a verb: who acts, on whom, where and when.

use schemars::JsonSchema;
use serde::Deserialize;

use super::Effects;
use crate::content::data::{Amount, Cells, Condition, Name, Seconds, StatusId};

/// The keys that may stand beside any verb.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Manner {
    /// Who acts: each of these in turn. If that is the target, the two change roles.
    #[serde(rename = "as")]
    pub actor: Option<Whom>,
    /// Where it happens. By default, at the place.
    pub at: Option<Box<Point>>,
    /// To whom it happens. By default, the target.
    pub to: Whom,
    /// It happens only if this holds, tested for each of them.
    pub when: Condition,
    /// What happens instead if that does not hold.
    #[serde(rename = "else")]
    pub otherwise: Effects,
    /// How often it happens. By default, once.
    pub times: Option<Amount>,
    /// How much later it happens. Each of several `times` comes this long after the last.
    pub after: Seconds,
}

impl Manner {
    /// Whether it surely happens, at once and once.
    pub fn is_plain(&self) -> bool {
        self.to == Whom::Target
            && self.actor.is_none()
            && self.at.is_none()
            && self.when.0.is_empty()
            && self.times.is_none()
            && self.after.ticks() == 0
    }
}

pub(super) const MANNER_KEYS: [&str; 7] = ["as", "at", "to", "when", "else", "times", "after"];

/// A point, measured along a line from a start.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Point {
    /// The start: the first of these or, for a name, the object of it. By default, the place.
    pub from: Option<Whom>,
    /// The line runs to the first of these. By default, the way that the skill was going.
    pub towards: Option<Whom>,
    /// The line runs the way that `from`, or else the one who acts, is facing.
    pub facing: bool,
    /// The degrees by which the line is turned, clockwise.
    pub turn: Amount,
    /// The cells along the line.
    pub ahead: Amount,
    /// The cells to the right of it.
    pub aside: Amount,
}

/// To whom an effect happens.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Whom {
    /// Whoever was hit, bears the status, or did the deed.
    #[default]
    Target,
    /// The one who acts.
    #[serde(rename = "self")]
    Source,
    /// Whoever is being played.
    Hero,
    /// Whoever is being talked to.
    Speaker,
    /// Each of the party.
    Party,
    /// Whoever summoned the one who acts.
    Master,
    /// Each creature that the one who acts has summoned.
    Summons,
    /// Whoever put this status on the one who acts or, failing that, on the target.
    Applier(StatusId),
    /// Each character of this name or kind in the map.
    Named(Name),
    /// Those in sight of the place where it happens.
    Around {
        /// How near.
        radius: Cells,
        /// Who counts.
        #[serde(default)]
        affects: Affects,
        /// Only so many of the first.
        most: Option<u32>,
        /// The target is left out.
        #[serde(default)]
        others: bool,
        /// Only those count for whom, as the target, this formula is not 0.
        only: Option<Amount>,
        /// Those come first for whom, as the target, this is least. By default, the nearest.
        by: Option<Amount>,
    },
}

/// Who is reached, as seen by the one who acts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Affects {
    /// Its enemies.
    #[default]
    Enemies,
    /// Itself, and its own faction.
    Friends,
    /// Both of those.
    All,
    /// The creatures that it has summoned.
    Summons,
    /// The dead, of any side.
    Corpses,
}
