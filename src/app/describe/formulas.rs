//! Words for the amounts that are not plain numbers.

use super::amounts::{Linear, Taking};
use super::{Describer, number};
use crate::content::data::{Amount, Measure, ONE, Operator, Reading};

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
    /// An amount that has no number as a part of something, such as "25% of the hit".
    pub(super) fn share(&self, amount: &Amount) -> Option<String> {
        self.part(amount)
            .filter(|_| self.bounds(amount, Taking::Now).is_none())
    }

    fn part(&self, amount: &Amount) -> Option<String> {
        let it = self
            .linear(amount)
            .filter(|it| it.base == 0.0 && it.rate > 0.0)?;
        let (percent, whole) = (
            number((it.rate * 1000.0).round() / 10.0),
            self.reading(it.of),
        );
        (!is_count(it.of) || it.rate < 1.0)
            .then(|| self.say("formula_share", &[("percent", &percent), ("whole", &whole)]))
    }

    /// Why an amount comes and goes.
    pub(super) fn cause_of(&self, amount: &Amount) -> String {
        self.part(amount).unwrap_or_else(|| self.varying(amount))
    }

    /// "Varies with…" whatever an amount reads that comes and goes.
    pub(super) fn varying(&self, amount: &Amount) -> String {
        let mut causes = Vec::new();
        amount.reads(&mut |reading| {
            let reading = match reading.measure {
                Measure::HealthPercent => Reading {
                    measure: Measure::Health,
                    ..reading
                },
                _ => reading,
            };
            if self.known(&Amount::Reading(reading)).is_none() && !causes.contains(&reading) {
                causes.push(reading);
            }
            false
        });
        let causes = self.list(true, causes.into_iter().map(|it| self.reading(it)));
        self.say("formula_varies", &[("name", &causes)])
    }

    /// So much for each of something that is counted: how much, and the words "for each…".
    pub(super) fn rate(&self, &Linear { rate, of, .. }: &Linear) -> Option<(f64, String)> {
        let every = 1.0 / rate.abs();
        match of.measure {
            Measure::Resource if every > 1.5 && (every - every.round()).abs() < 0.01 => Some((
                rate.signum(),
                self.reading_as("every", of, &number(every.round())),
            )),
            _ => is_count(of).then(|| (rate, self.reading_as("each", of, ""))),
        }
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
        let words = self.part(amount).unwrap_or_else(|| {
            if matches!(operator, Operator::And | Operator::Or) {
                return self.truth_in_words(amount);
            }
            let left = if binding == 3 { 4 } else { binding };
            let (one, other) = (
                self.formula(one, taking, left),
                self.formula(other, taking, binding + 1),
            );
            self.say(key, &[("one", &one), ("other", &other)])
        });
        if binding < within {
            format!("({words})")
        } else {
            words
        }
    }

    pub(super) fn reading(&self, reading: Reading) -> String {
        self.reading_as("reading", reading, "")
    }

    fn reading_as(
        &self,
        family: &str,
        Reading { who, measure, of }: Reading,
        count: &str,
    ) -> String {
        let (data, person) = (self.data(), self.person(who));
        let attributes = &self.game.campaign().manifest.attributes;
        let name = match measure {
            Measure::Resource | Measure::Full | Measure::Cost => self.resource_name(of.cast()),
            Measure::Stat => self.stat_name(of.cast()),
            Measure::StacksOf | Measure::AmountOf | Measure::SecondsOf => {
                self.status_name(of.cast())
            }
            Measure::Cooldown => self.skill_name(of.cast()),
            Measure::RankOf => self.or_id(data.talents.get(&*of).map(|it| &it.name), &of),
            Measure::Points => self.or_id(
                attributes
                    .iter()
                    .find(|it| *it.id == *of)
                    .map(|it| &it.name),
                &of,
            ),
            Measure::Weapon => self.slot_name(of.cast()),
            Measure::Items => self.item_name(of.cast()),
            Measure::Is | Measure::Alive | Measure::Statuses => self.tag_name(of),
            _ => self.or_id(None, &of),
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
                ("count", &count),
                ("who", &self.word("person", person)),
                ("whose", &self.word("owner", person)),
            ],
        )
    }
}

fn is_count(reading: Reading) -> bool {
    matches!(
        reading.measure,
        Measure::Enemies
            | Measure::Friends
            | Measure::Summons
            | Measure::StacksOf
            | Measure::Resource
            | Measure::Items
    )
}
