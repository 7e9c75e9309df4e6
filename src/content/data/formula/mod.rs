//! Amounts: a number, a range, or a formula such as `10 + target.full(health) / 20`.
//!
//! All arithmetic is in whole thousandths, so it is the same on every machine.

mod curve;
mod measure;
mod parse;
mod text;

use std::borrow::Cow;
use std::sync::Arc;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::Deserialize;

pub use curve::Curve;
pub use measure::{Measure, Reading, Who};
pub(crate) use text::{fill_in, formulas_in};

/// The number 1, in the thousandths that formulas count in.
pub const ONE: i64 = 1000;
/// No result is further from zero than this.
const CEILING: i64 = 1_000_000_000 * ONE;

/// A number that may depend on the game.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "Written")]
pub enum Amount {
    /// So many thousandths.
    Number(i64),
    /// Something about the game.
    Reading(Reading),
    /// Two others, combined.
    Operation(Operator, Arc<[Amount; 2]>),
}

/// How two amounts combine. A comparison gives 1 or 0, and any number but 0 is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "they are the usual ones")]
pub enum Operator {
    Or,
    And,
    Less,
    AtMost,
    Equal,
    Unequal,
    AtLeast,
    More,
    Add,
    Subtract,
    Multiply,
    /// Dividing by zero gives zero.
    Divide,
    Remainder,
    /// The first, rounded down to a multiple of the second.
    Floor,
    Min,
    Max,
    /// A whole number from the one to the other.
    Random,
}

/// What a formula is worked out against.
pub trait Facts {
    /// A reading, in thousandths.
    fn read(&self, reading: Reading) -> i64;
    /// A random number from 0 up to but not including `bound`.
    fn below(&self, bound: u32) -> u32;
}

/// The product of two numbers of thousandths.
pub fn times(one: i64, other: i64) -> i64 {
    one.checked_mul(other)
        .map_or(one.signum() * other.signum() * CEILING, |product| {
            (product / ONE).clamp(-CEILING, CEILING)
        })
}

/// The whole number nearest to so many thousandths.
pub fn whole(thousandths: i64) -> i64 {
    (thousandths + ONE / 2).div_euclid(ONE)
}

impl Amount {
    /// Its value, in thousandths.
    pub fn value(&self, facts: &impl Facts) -> i64 {
        let (operator, one, other) = match self {
            Self::Number(number) => return *number,
            Self::Reading(reading) => return facts.read(*reading).clamp(-CEILING, CEILING),
            Self::Operation(operator, sides) => (operator, sides[0].value(facts), &sides[1]),
        };
        let other = match operator {
            Operator::And if one == 0 => return 0,
            Operator::Or if one != 0 => return ONE,
            _ => other.value(facts),
        };
        let truth = |holds: bool| i64::from(holds) * ONE;
        let value = match operator {
            Operator::Or | Operator::And => truth(other != 0),
            Operator::Less => truth(one < other),
            Operator::AtMost => truth(one <= other),
            Operator::Equal => truth(one == other),
            Operator::Unequal => truth(one != other),
            Operator::AtLeast => truth(one >= other),
            Operator::More => truth(one > other),
            Operator::Add => one + other,
            Operator::Subtract => one - other,
            Operator::Multiply => times(one, other),
            Operator::Divide => (one * ONE).checked_div(other).unwrap_or(0),
            Operator::Remainder => one.checked_rem_euclid(other).unwrap_or(0),
            Operator::Floor => one - one.checked_rem_euclid(other).unwrap_or(0),
            Operator::Min => one.min(other),
            Operator::Max => one.max(other),
            Operator::Random => {
                let (least, most) = (whole(one.min(other)), whole(one.max(other)));
                (least + i64::from(facts.below((most - least) as u32 + 1))) * ONE
            }
        };
        value.clamp(-CEILING, CEILING)
    }

    /// Its value in thousandths, if that depends on nothing.
    pub fn constant(&self) -> Option<i64> {
        match self {
            Self::Number(number) => Some(*number),
            _ => None,
        }
    }

    /// Whether any of its readings passes a test.
    pub fn reads(&self, test: &mut impl FnMut(Reading) -> bool) -> bool {
        match self {
            Self::Number(_) => false,
            Self::Reading(reading) => test(*reading),
            Self::Operation(_, sides) => sides.iter().any(|side| side.reads(test)),
        }
    }

    /// Whether it has a roll in it.
    pub fn is_random(&self) -> bool {
        match self {
            Self::Operation(operator, sides) => {
                *operator == Operator::Random || sides.iter().any(Self::is_random)
            }
            _ => false,
        }
    }

    pub(super) fn of(operator: Operator, one: Self, other: Self) -> Self {
        Self::Operation(operator, Arc::new([one, other]))
    }
}

impl Default for Amount {
    fn default() -> Self {
        Self::Number(0)
    }
}

impl From<f64> for Amount {
    fn from(number: f64) -> Self {
        Self::Number(((number * ONE as f64).round() as i64).clamp(-CEILING, CEILING))
    }
}

impl From<u32> for Amount {
    fn from(number: u32) -> Self {
        f64::from(number).into()
    }
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Written {
    Number(f64),
    Range([f64; 2]),
    Formula(String),
}

impl TryFrom<Written> for Amount {
    type Error = String;

    fn try_from(written: Written) -> Result<Self, String> {
        match written {
            Written::Number(number) => Ok(number.into()),
            Written::Range([least, most]) => {
                Ok(Self::of(Operator::Random, least.into(), most.into()))
            }
            Written::Formula(text) => text.parse(),
        }
    }
}

impl JsonSchema for Amount {
    fn schema_name() -> Cow<'static, str> {
        "Amount".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "description": "A number, a range such as [3, 7], or a formula such as \"5 + level\".",
            "anyOf": [
                { "type": "number" },
                { "type": "array", "items": { "type": "integer" }, "minItems": 2, "maxItems": 2 },
                { "type": "string", "format": "formula" },
            ],
        })
    }
}
