//! What formulas come to, as far as that is known.

use std::sync::Arc;

use super::{Bounds, Describer, Person};
use crate::content::data::{Amount, Facts, Measure, ONE, Operator, Reading, Who};

/// Which readings are taken as they stand.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Taking {
    /// None: a condition names all that it tests.
    Nothing,
    /// Those that change only with the character's levels, gear and talents.
    Steady,
    /// Also those that change from one moment to the next.
    Now,
}

/// `base`, and `rate` for each of something.
pub(super) struct Linear {
    pub base: f64,
    pub rate: f64,
    pub of: Reading,
}

/// Arithmetic on plain numbers reads nothing and rolls nothing.
struct NoFacts;

impl Facts for NoFacts {
    fn read(&self, _: Reading) -> i64 {
        0
    }

    fn below(&self, _: u32) -> u32 {
        0
    }
}

/// An amount, multiplied by a number.
pub(super) fn scaled(amount: &Amount, factor: f64) -> Amount {
    match amount {
        _ if factor == 1.0 => amount.clone(),
        Amount::Operation(Operator::Multiply, sides)
            if let Some(index) = sides.iter().position(|it| it.constant().is_some()) =>
        {
            let mut sides = (**sides).clone();
            sides[index] = (sides[index].value(&NoFacts) as f64 * factor / ONE as f64).into();
            Amount::Operation(Operator::Multiply, Arc::new(sides))
        }
        _ => Amount::Operation(
            Operator::Multiply,
            Arc::new([amount.clone(), factor.into()]),
        ),
    }
}

impl Describer<'_> {
    /// An amount as a number or a range. One that comes and goes is given as it is now, with a
    /// [remark](Self::remarked). Only what has no number at all is words, in brackets.
    pub(super) fn amount(&self, amount: &Amount) -> String {
        self.amount_as(amount, |value| value)
    }

    /// The same for one that the rules round.
    pub(super) fn whole(&self, amount: &Amount) -> String {
        self.amount_as(amount, f64::round)
    }

    /// The same, where a known value is shown as `finish` changes it.
    pub(super) fn amount_as(&self, amount: &Amount, finish: impl Fn(f64) -> f64) -> String {
        let shown = |taking| Some(self.range(self.bounds(amount, taking)?.map(&finish)));
        let for_now = || {
            shown(Taking::Now).inspect(|_| self.remarks.borrow_mut().push(self.cause_of(amount)))
        };
        (shown(Taking::Steady).or_else(for_now))
            .unwrap_or_else(|| format!("({})", self.formula(amount, Taking::Steady, 0)))
    }

    /// The words that `write` makes, and then what the numbers in them depend on.
    pub(super) fn remarked(&self, write: impl FnOnce(&Self) -> String) -> String {
        let fresh = Self {
            remarks: Default::default(),
            ..self.clone()
        };
        let words = write(&fresh);
        let mut remarks = fresh.remarks.take();
        remarks.dedup();
        match self.join("list_comma", remarks) {
            remark if remark.is_empty() || words.is_empty() => words,
            remark => self.say("remarked", &[("words", &words), ("remark", &remark)]),
        }
    }

    /// What an amount comes to, unless that depends on the moment.
    pub(super) fn known(&self, amount: &Amount) -> Option<Bounds> {
        self.bounds(amount, Taking::Steady)
    }

    pub(super) fn bounds(&self, amount: &Amount, taking: Taking) -> Option<Bounds> {
        let (operator, sides) = match amount {
            Amount::Number(value) => return Some([*value as f64 / ONE as f64; 2]),
            Amount::Reading(reading) => return self.read(*reading, taking),
            Amount::Operation(operator, sides) => (*operator, sides),
        };
        let (one, other) = (
            self.bounds(&sides[0], taking)?,
            self.bounds(&sides[1], taking)?,
        );
        let has_roll = one[0] != one[1] || other[0] != other[1];
        let value = |(one, other): (f64, f64)| {
            let pair = Amount::Operation(operator, Arc::new([one.into(), other.into()]));
            pair.value(&NoFacts) as f64 / ONE as f64
        };
        let ends = match operator {
            Operator::Random => [one[0], one[1], other[0], other[1]].map(f64::round),
            // These may be at their least or most between the ends of a roll.
            Operator::Remainder | Operator::Equal | Operator::Unequal if has_roll => return None,
            Operator::Divide if has_roll && other[0] * other[1] <= 0.0 => return None,
            _ => [0, 1, 2, 3].map(|corner| value((one[corner / 2], other[corner % 2]))),
        };
        Some([f64::min, f64::max].map(|pick| ends.into_iter().fold(ends[0], pick)))
    }

    pub(super) fn person(&self, who: Who) -> Person {
        match who {
            Who::Source => self.setting.source,
            Who::Target => self.setting.target,
            Who::Hero if self.game.hero().id == self.who => Person::You,
            Who::Hero => Person::Hero,
            Who::Master => Person::Master,
        }
    }

    fn read(&self, reading: Reading, taking: Taking) -> Option<Bounds> {
        let (setting, is_yours) = (self.setting, self.person(reading.who) == Person::You);
        let is_known = match reading.measure {
            _ if taking == Taking::Nothing => false,
            Measure::Stacks => return Some([setting.stacks.into(); 2]),
            Measure::Rank => return setting.rank.map(|rank| [rank.into(); 2]),
            Measure::Amount => return setting.amount,
            Measure::Blow if reading.who == Who::Source && setting.blow.is_some() => {
                return setting.blow;
            }
            Measure::Blow => {
                let blow = self.game.damage_of(self.who);
                return is_yours.then_some([blow.least, blow.most].map(f64::from));
            }
            Measure::Weapon
            | Measure::Tally
            | Measure::Price
            | Measure::Charge
            | Measure::Held
            | Measure::Age
            | Measure::Index
            | Measure::Cost
            | Measure::Affixes
            | Measure::Sockets
            | Measure::Behind
            | Measure::Distance => false,
            Measure::Level | Measure::Full | Measure::Stat | Measure::RankOf | Measure::Points => {
                is_yours
            }
            Measure::Counter
            | Measure::Timer
            | Measure::Flag
            | Measure::Items
            | Measure::Alive
            | Measure::Gold
            | Measure::Experience
            | Measure::InCombat
            | Measure::Depth
            | Measure::Time => taking == Taking::Now,
            _ => is_yours && taking == Taking::Now,
        };
        let own = Amount::Reading(Reading {
            who: Who::Source,
            ..reading
        });
        is_known.then(|| {
            [self.game
                .work_out(self.who, &own, setting.about.skill, setting.stacks); 2]
        })
    }

    /// An amount as a number plus a multiple of one reading that comes and goes, if it is that.
    pub(super) fn linear(&self, amount: &Amount) -> Option<Linear> {
        let exact = |side| self.known(side).filter(|it| it[0] == it[1]).map(|it| it[0]);
        let (operator, [one, other]) = match amount {
            Amount::Number(_) => return None,
            &Amount::Reading(of) => {
                let rate = if of.measure == Measure::Amount {
                    self.setting.part_of_hit
                } else {
                    1.0
                };
                return Some(Linear {
                    base: 0.0,
                    rate,
                    of,
                });
            }
            Amount::Operation(operator, sides) => (operator, &**sides),
        };
        let (plus, factor, rest) = match (operator, exact(one), exact(other)) {
            (Operator::Add, Some(plus), _) => (plus, 1.0, other),
            (Operator::Add, _, Some(plus)) => (plus, 1.0, one),
            (Operator::Subtract, Some(plus), _) => (plus, -1.0, other),
            (Operator::Subtract, _, Some(minus)) => (-minus, 1.0, one),
            (Operator::Multiply, Some(factor), _) => (0.0, factor, other),
            (Operator::Multiply, _, Some(factor)) => (0.0, factor, one),
            (Operator::Divide, _, Some(divisor)) if divisor != 0.0 => (0.0, 1.0 / divisor, one),
            _ => return None,
        };
        self.linear(rest).map(|it| Linear {
            base: plus + factor * it.base,
            rate: factor * it.rate,
            of: it.of,
        })
    }
}
