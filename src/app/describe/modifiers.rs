//! Modifiers, such as "Fireball: 20% increased damage".

use super::amounts::{Taking, scaled};
use super::{Bounds, Describer};
use crate::content::data::{Amount, Measure, Modifier, Shape, Stat};

/// The stats that meet what others do, so that a limit on them says what they are against.
const DEFENCES: [Stat; 6] = [
    Stat::Armour,
    Stat::Dodge,
    Stat::Block,
    Stat::BlockAmount,
    Stat::Reflect,
    Stat::DamageTaken,
];

impl Describer<'_> {
    /// How many times a modifier's amount counts.
    pub(super) fn held(&self, amount: &Amount) -> u32 {
        match amount.reads(&mut |it| it.measure == Measure::Stacks) {
            true => 1,
            false => self.setting.stacks,
        }
    }

    /// A stat's percentage, such as "20% increased armour".
    pub(super) fn increased(&self, stat: Stat, percent: [f64; 2]) -> String {
        self.by_percent(
            ["modifier_increased", "modifier_reduced"],
            &self.stat_name(stat),
            percent,
        )
    }

    fn by_percent(&self, [up, down]: [&str; 2], name: &str, [least, most]: [f64; 2]) -> String {
        let (key, percent) = if most < 0.0 {
            (down, [-most, -least])
        } else {
            (up, [least, most])
        };
        self.say(key, &[("amount", &self.range(percent)), ("stat", &name)])
    }

    /// A clause for what it adds, one for its percentage, and one for what it multiplies by.
    pub(super) fn modifier(&self, modifier: &Modifier) -> Vec<String> {
        if modifier.tag.is_some_and(|it| self.is_secret_tag(it)) {
            return Vec::new();
        }
        let (stat, (own, limits)) = (modifier.stat, self.scope_of(modifier));
        let name = own.clone().unwrap_or_else(|| self.stat_name(stat));
        let total = |amount: &Amount| scaled(amount, self.held(amount).into());
        let added = |amount: &str| match &own {
            Some(name) => self.added_as(stat, name, amount),
            None => self.added(stat, amount),
        };
        let in_words = |key, amount: &str| self.say(key, &[("amount", &amount), ("stat", &name)]);
        let add = modifier.add.as_ref().map(|add| {
            self.in_numbers(&total(add), &|it| added(&self.signed(it)), &|it| {
                added(&format!("+{it}"))
            })
        });
        let percent = modifier.percent.as_ref().map(|percent| {
            let words = |it| self.by_percent(["modifier_increased", "modifier_reduced"], &name, it);
            self.in_numbers(&total(percent), &words, &|it| {
                in_words("modifier_increased", it)
            })
        });
        let multiply = modifier.multiply.as_ref().map(|factor| {
            let (times, all_gone) = (self.held(factor), format!("modifier_no_{stat}"));
            if self.known(factor) == Some([0.0; 2]) && self.phrases.has(&all_gone) {
                return self.say(&all_gone, &[]);
            }
            let percent = |factor: f64| (factor.max(0.0).powf(times.into()) - 1.0) * 100.0;
            let words = |it: [f64; 2]| {
                self.by_percent(["modifier_more", "modifier_less"], &name, it.map(percent))
            };
            self.for_now(factor, &words, &|it| {
                self.counted(&times.to_string(), in_words("modifier_times", it))
            })
        });
        let against = if stat == Stat::DamageTaken {
            "modifier_from"
        } else {
            "modifier_against"
        };
        let limit = |words: String| {
            let key = if self.is_of_target(&modifier.when) {
                "effect_if"
            } else {
                "modifier_while"
            };
            match DEFENCES.contains(&stat) && !limits.is_empty() {
                true => {
                    let words = self.say(against, &[("words", &words), ("name", &limits)]);
                    self.provided(key, words, &modifier.when)
                }
                false => self.headed(&limits, self.provided(key, words, &modifier.when)),
            }
        };
        [add, percent, multiply]
            .into_iter()
            .flatten()
            .map(limit)
            .collect()
    }

    /// The name that a modifier's limits give its stat, if they do, and the limits that remain.
    fn scope_of(&self, modifier: &Modifier) -> (Option<String>, String) {
        let (data, tag) = (self.data(), modifier.tag);
        let limits = |tag| self.limits(tag, modifier.skill, modifier.linked);
        let kind = tag.filter(|it| data.damage_types.contains_key(&**it));
        let typed = |key| kind.map(|it| self.say(key, &[("type", &self.tag_name(it))]));
        let skill = modifier.skill.and_then(|id| data.skills.get(&id));
        let has_missiles = skill.is_some_and(|it| matches!(it.shape, Shape::Missile { .. }));
        match modifier.stat {
            Stat::DamageDealt if kind.is_some() => (typed("damage_of_type"), limits(None)),
            Stat::DamageTaken if kind.is_some() => (typed("damage_taken_of_type"), limits(None)),
            Stat::DamageDealt => (Some(self.stat_name(Stat::Damage)), limits(tag)),
            Stat::StatusTime if tag.is_some() => {
                (Some(self.stat_name(Stat::Duration)), limits(tag))
            }
            Stat::Count if has_missiles => {
                let added = modifier
                    .add
                    .as_ref()
                    .and_then(|it| self.known(&scaled(it, self.held(it).into())));
                let key = if added == Some([1.0; 2]) {
                    "missile_count_one"
                } else {
                    "missile_count"
                };
                (Some(self.say(key, &[])), limits(tag))
            }
            _ => (None, limits(tag)),
        }
    }

    /// An amount as `words` puts a number: "+8 armour, and +1 armour for every 4 rage".
    fn in_numbers(
        &self,
        amount: &Amount,
        words: &dyn Fn(Bounds) -> String,
        formula: &dyn Fn(&str) -> String,
    ) -> String {
        let linear = self.linear(amount).filter(|_| self.known(amount).is_none());
        let by_rate = linear.and_then(|it| {
            let (rate, each) = self.rate(&it)?;
            let each = self.say(
                "modifier_each",
                &[("words", &words([rate; 2])), ("each", &each)],
            );
            Some(
                self.list(
                    true,
                    (it.base != 0.0)
                        .then(|| words([it.base; 2]))
                        .into_iter()
                        .chain([each]),
                ),
            )
        });
        by_rate.unwrap_or_else(|| self.for_now(amount, words, formula))
    }

    /// The same with what the amount comes to now or, if it has no number, with its formula.
    fn for_now(
        &self,
        amount: &Amount,
        words: &dyn Fn(Bounds) -> String,
        formula: &dyn Fn(&str) -> String,
    ) -> String {
        self.remarked(|this| {
            let shown = this.amount(amount);
            self.bounds(amount, Taking::Now)
                .map_or_else(|| formula(&shown), words)
        })
    }
}
