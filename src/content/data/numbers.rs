//! Quantities that a maker writes in seconds and cells, and the rules hold as whole numbers.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::space::{GroundPoint, TICKS_PER_SECOND};

/// No whole number in a game's data may be further from zero than this.
pub(super) const LARGEST: i64 = 1_000_000;

/// A time in seconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(from = "f64")]
#[schemars(extend("minimum" = 0, "maximum" = 3600))]
pub struct Seconds(u32);

impl Seconds {
    /// The time in simulation steps.
    pub fn ticks(self) -> u32 {
        self.0
    }

    /// The time in seconds, for display.
    pub fn get(self) -> f32 {
        self.0 as f32 / TICKS_PER_SECOND as f32
    }
}

impl From<f64> for Seconds {
    fn from(seconds: f64) -> Self {
        Self((seconds * f64::from(TICKS_PER_SECOND)).round() as u32)
    }
}

/// A length on the ground in cells, or a speed in cells a second.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(from = "f64")]
#[schemars(extend("minimum" = 0, "maximum" = 200))]
pub struct Cells(i32);

impl Cells {
    /// The length in the steps of a [`GroundPoint`].
    pub fn steps(self) -> i32 {
        self.0
    }

    /// As a speed, the steps covered in one tick.
    pub fn steps_per_tick(self) -> i32 {
        self.0 / TICKS_PER_SECOND as i32
    }

    /// The length in cells, for display.
    pub fn get(self) -> f32 {
        self.0 as f32 / GroundPoint::PER_CELL as f32
    }
}

impl From<f64> for Cells {
    fn from(cells: f64) -> Self {
        Self((cells * f64::from(GroundPoint::PER_CELL)).round() as i32)
    }
}

/// The least and the most of a random amount, such as `[3, 7]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(from = "[u32; 2]")]
pub struct Span {
    /// The least.
    pub least: u32,
    /// The most.
    pub most: u32,
}

impl From<[u32; 2]> for Span {
    fn from([one, other]: [u32; 2]) -> Self {
        Self {
            least: one.min(other),
            most: one.max(other),
        }
    }
}

impl From<Span> for [u32; 2] {
    fn from(span: Span) -> Self {
        [span.least, span.most]
    }
}

/// The default of many counts and weights.
pub(super) fn one() -> u32 {
    1
}
