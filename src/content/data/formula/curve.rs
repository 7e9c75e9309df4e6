//! Formulas of a level alone.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Amount, Facts, Measure, ONE, Reading, Who};

/// A percentage, as a formula that reads nothing but `level`. By default, 100.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(try_from = "Amount")]
pub struct Curve(Amount);

struct Level(u32);

impl Facts for Level {
    fn read(&self, _: Reading) -> i64 {
        i64::from(self.0) * ONE
    }

    fn below(&self, _: u32) -> u32 {
        0
    }
}

impl Curve {
    /// Its value at a level as a factor, in thousandths.
    pub fn factor(&self, level: u32) -> i64 {
        self.0.value(&Level(level)).max(0) / 100
    }
}

impl Default for Curve {
    fn default() -> Self {
        Self(100.into())
    }
}

impl TryFrom<Amount> for Curve {
    type Error = &'static str;

    fn try_from(amount: Amount) -> Result<Self, Self::Error> {
        let reads_more =
            amount.reads(&mut |it| (it.who, it.measure) != (Who::Source, Measure::Level));
        match reads_more || amount.is_random() {
            true => Err("a curve can read only \"level\", and cannot be random"),
            false => Ok(Self(amount)),
        }
    }
}
