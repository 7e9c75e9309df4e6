//! Formulas: as numbers where those are known, and else in words.

use std::sync::Arc;

use super::names::or_id;
use super::{Bounds, Describer, Person, number};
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

/// Each operator's phrase, and how tightly it binds.
pub(super) fn notation(operator: Operator) -> (&'static str, u8) {
    match operator {
        Operator::Or => ("list_or", 0),
        Operator::And => ("list_and", 1),
        Operator::Less => ("formula_less", 2),
        Operator::AtMost => ("formula_at_most", 2),
        Operator::Equal => ("formula_equal", 2),
        Operator::Unequal => ("formula_unequal", 2),
        Operator::AtLeast => ("formula_at_least", 2),
        Operator::More => ("formula_more", 2),
        Operator::Remainder => ("formula_remainder", 3),
        Operator::Floor => ("formula_floor", 3),
        Operator::Min => ("formula_min", 3),
        Operator::Max => ("formula_max", 3),
        Operator::Random => ("formula_random", 3),
        Operator::Add => ("formula_add", 4),
        Operator::Subtract => ("formula_subtract", 4),
        Operator::Multiply => ("formula_multiply", 5),
        Operator::Divide => ("formula_divide", 5),
    }
}

impl Describer<'_> {
    /// An amount as a number or a range, or else as words in brackets.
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
        shown(Taking::Steady).unwrap_or_else(|| {
            let words = self.formula(amount, Taking::Steady, 0);
            match shown(Taking::Now) {
                Some(now) => self.say("formula_now", &[("formula", &words), ("now", &now)]),
                None => format!("({words})"),
            }
        })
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

    /// A formula in words, in brackets if it binds less tightly than `within`.
    pub(super) fn formula(&self, amount: &Amount, taking: Taking, within: u8) -> String {
        let (operator, [one, other]) = match (self.bounds(amount, taking), amount) {
            (Some(bounds), _) => return self.range(bounds),
            (_, Amount::Number(value)) => return number(*value as f64 / ONE as f64),
            (_, Amount::Reading(reading)) => return self.reading(*reading),
            (_, Amount::Operation(operator, sides)) => (*operator, &**sides),
        };
        let (key, binding) = notation(operator);
        let words = match self.share(amount, taking) {
            (share, whole) if (0.0..1.0).contains(&share) => self.say(
                "formula_share",
                &[
                    ("percent", &number(share * 100.0)),
                    ("whole", &self.formula(whole, taking, 6)),
                ],
            ),
            _ => {
                let is_list = matches!(operator, Operator::And | Operator::Or);
                let side = |side, within| match is_list {
                    true => self.truth(side, false, within),
                    false => self.formula(side, taking, within),
                };
                let left = if binding == 3 { 4 } else { binding };
                self.say(
                    key,
                    &[
                        ("one", &side(one, left)),
                        ("other", &side(other, binding + 1)),
                    ],
                )
            }
        };
        if binding < within {
            format!("({words})")
        } else {
            words
        }
    }

    /// Takes the known factors and divisors out of an amount.
    fn share<'b>(&self, amount: &'b Amount, taking: Taking) -> (f64, &'b Amount) {
        let exact = |side| {
            self.bounds(side, taking)
                .filter(|it| it[0] == it[1])
                .map(|it| it[0])
        };
        let Amount::Operation(operator, sides) = amount else {
            return (1.0, amount);
        };
        let (factor, rest) = match (operator, exact(&sides[0]), exact(&sides[1])) {
            (Operator::Multiply, Some(factor), _) => (factor, &sides[1]),
            (Operator::Subtract, Some(0.0), _) => (-1.0, &sides[1]),
            (Operator::Multiply, _, Some(factor)) => (factor, &sides[0]),
            (Operator::Divide, _, Some(divisor)) if divisor != 0.0 => (1.0 / divisor, &sides[0]),
            _ => return (1.0, amount),
        };
        let (more, rest) = self.share(rest, taking);
        (factor * more, rest)
    }

    /// If an amount is so much for each of something that comes and goes: how much, and the words
    /// "for each…".
    pub(super) fn rate(&self, amount: &Amount) -> Option<(f64, String)> {
        let (rate, count @ Amount::Reading(reading)) = self.share(amount, Taking::Steady) else {
            return None;
        };
        let is_count = matches!(
            reading.measure,
            Measure::Enemies
                | Measure::Friends
                | Measure::Summons
                | Measure::StacksOf
                | Measure::Resource
                | Measure::Items
        );
        let words = is_count.then(|| self.reading_as("each", *reading))?;
        Some((
            rate,
            match self.bounds(count, Taking::Now) {
                Some(now) => self.say("each_now", &[("words", &words), ("now", &self.range(now))]),
                None => words,
            },
        ))
    }

    pub(super) fn reading(&self, reading: Reading) -> String {
        self.reading_as("reading", reading)
    }

    fn reading_as(&self, family: &str, Reading { who, measure, of }: Reading) -> String {
        let (data, person) = (self.data(), self.person(who));
        let attributes = &self.game.campaign().manifest.attributes;
        let name = match measure {
            Measure::Resource | Measure::Full | Measure::Cost => self.resource_name(of.cast()),
            Measure::Stat => self.stat_name(of.cast()),
            Measure::StacksOf | Measure::AmountOf | Measure::SecondsOf => {
                self.status_name(of.cast())
            }
            Measure::Cooldown => self.skill_name(of.cast()),
            Measure::RankOf => or_id(data.talents.get(&*of).map(|it| &it.name), &of),
            Measure::Points => or_id(
                attributes
                    .iter()
                    .find(|it| *it.id == *of)
                    .map(|it| &it.name),
                &of,
            ),
            Measure::Weapon => self.slot_name(of.cast()),
            Measure::Items => self.item_name(of.cast()),
            Measure::Is | Measure::Alive | Measure::Statuses => self.tag_name(of),
            _ => or_id(None, &of),
        };
        let key = match measure {
            Measure::StacksOf => "stacks_of",
            Measure::RankOf => "rank_of",
            Measure::AmountOf => "amount_of",
            Measure::Amount if self.setting.is_hit => "hit",
            _ => Measure::ALL[measure as usize].1,
        };
        self.say(
            &format!("{family}_{key}"),
            &[
                ("name", &name),
                ("who", &self.word("person", person)),
                ("whose", &self.word("owner", person)),
            ],
        )
    }
}
