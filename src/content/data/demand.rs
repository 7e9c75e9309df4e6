//! What a condition asks of the story, whether it is written with keys or as a formula.

use super::{
    Amount, Condition, CounterId, Flag, ItemId, KindId, Measure, Name, ONE, Operator, QuestId,
    QuestState, Reading, Test,
};

/// Something that must be so for a condition to hold. A number is the least that will do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Demand {
    Flag(Flag),
    NoFlag(Flag),
    Has(ItemId, u32),
    Gold(u32),
    Level(u32),
    Counter(CounterId, u32),
    /// Nobody of this name or kind is alive in the map.
    NoneAlive(Name),
    Class(KindId),
    Quest(QuestId, QuestState),
    /// All of one of these lists.
    Any(Vec<Vec<Demand>>),
    /// Something else, which may or may not be so.
    Other,
}

impl Condition {
    /// What it asks for. With no [`Demand::Other`] among them, it holds just when they all do.
    pub(crate) fn demands(&self) -> Vec<Demand> {
        self.0.iter().flat_map(Demand::of_test).collect()
    }

    /// Whether it surely holds whenever some demands are met.
    pub(crate) fn follows_from(&self, known: &[Demand]) -> bool {
        self.demands().iter().all(|it| it.follows_from(known))
    }

    /// Whether it always holds.
    pub(crate) fn is_sure(&self) -> bool {
        self.follows_from(&[])
    }
}

impl Demand {
    fn of_test(test: &Test) -> Vec<Self> {
        vec![match test {
            Test::Flag(flag) => Self::Flag(*flag),
            Test::Has(item, count) => Self::Has(*item, *count),
            Test::Gold(gold) => Self::Gold(*gold),
            Test::Level(level) => Self::Level(*level),
            Test::Class(kind) => Self::Class(*kind),
            Test::Quest(id, state) => Self::Quest(*id, *state),
            Test::Any(all) => Self::Any(all.iter().map(Condition::demands).collect()),
            Test::Formula(formula) => return Self::of_formula(formula),
            Test::Not(condition) => match condition.demands()[..] {
                [Self::Flag(flag)] => Self::NoFlag(flag),
                [Self::NoFlag(flag)] => Self::Flag(flag),
                _ => Self::Other,
            },
            _ => Self::Other,
        }]
    }

    fn of_formula(formula: &Amount) -> Vec<Self> {
        let (operator, [one, other]) = match formula {
            Amount::Operation(operator, sides) => (*operator, &**sides),
            // A counter below zero is true too.
            Amount::Reading(reading) if reading.measure != Measure::Counter => {
                return vec![Self::at_least(*reading, ONE)];
            }
            _ => return vec![Self::Other],
        };
        match (operator, one, other) {
            (Operator::And, ..) => [one, other]
                .into_iter()
                .flat_map(Self::of_formula)
                .collect(),
            (Operator::Or, ..) => vec![Self::Any([one, other].map(Self::of_formula).into())],
            (_, Amount::Reading(reading), Amount::Number(bound)) => {
                Self::of_comparison(*reading, operator, *bound)
            }
            _ => vec![Self::Other],
        }
    }

    fn of_comparison(reading: Reading, operator: Operator, bound: i64) -> Vec<Self> {
        match (operator, bound, reading.measure) {
            (Operator::AtLeast, ..) => vec![Self::at_least(reading, bound)],
            (Operator::More, ..) => vec![Self::at_least(reading, bound + 1)],
            (Operator::Equal | Operator::AtMost, 0, measure) | (Operator::Less, ONE, measure) => {
                vec![match measure {
                    Measure::Flag => Self::NoFlag(reading.of.cast()),
                    Measure::Alive => Self::NoneAlive(Name::from(&*reading.of)),
                    _ => Self::Other,
                }]
            }
            (Operator::Equal, ..) => vec![Self::at_least(reading, bound), Self::Other],
            _ => vec![Self::Other],
        }
    }

    fn at_least(Reading { measure, of, .. }: Reading, thousandths: i64) -> Self {
        let count = u32::try_from((thousandths + ONE - 1) / ONE).unwrap_or(0);
        match (measure, count) {
            (Measure::Flag, 1) => Self::Flag(of.cast()),
            (Measure::Items, 1..) => Self::Has(of.cast(), count),
            (Measure::Counter, 1..) => Self::Counter(of.cast(), count),
            (Measure::Gold, 1..) => Self::Gold(count),
            _ => Self::Other,
        }
    }

    fn follows_from(&self, known: &[Self]) -> bool {
        let is_enough = |known: &Self| match (known, self) {
            (Self::Has(one, had), Self::Has(other, asked)) => one == other && had >= asked,
            (Self::Counter(one, had), Self::Counter(other, asked)) => one == other && had >= asked,
            (Self::Gold(had), Self::Gold(asked)) | (Self::Level(had), Self::Level(asked)) => {
                had >= asked
            }
            _ => known == self,
        };
        match self {
            Self::Other => false,
            Self::Level(..=1) => true,
            Self::Any(lists) => {
                (lists.iter()).any(|all| all.iter().all(|it| it.follows_from(known)))
            }
            _ => known.iter().any(is_enough),
        }
    }
}
