//! What something gives while it is held: bonuses, modifiers, procs, auras and skills.

use super::amounts::{Taking, scaled};
use super::{Describer, Mention, Person, Setting, number};
use crate::content::Phrases;
use crate::content::data::{
    Amount, Bonuses, DamageTypeId, Grants, Measure, Modifier, Moment, Proc, SkillId, Stat, Tag,
};

impl Describer<'_> {
    /// All that some grants give, in one line.
    pub fn summary(&self, grants: &Grants) -> String {
        self.join("list_comma", self.grants(grants, 1))
    }

    /// A clause for each thing given by grants that are held so many times.
    pub(super) fn grants(&self, grants: &Grants, times: u32) -> Vec<String> {
        [
            self.bonuses(&grants.bonus, times),
            self.powers(grants, times),
        ]
        .concat()
    }

    pub(super) fn bonuses(&self, bonuses: &Bonuses, times: u32) -> Vec<String> {
        let mut bonuses: Vec<_> = bonuses.iter().filter(|(_, amount)| **amount != 0).collect();
        bonuses.sort_by_key(|(stat, _)| self.data().stats.get(*stat).map(|it| it.order));
        let words = |(stat, amount): (&Stat, &i32)| {
            self.bonus(*stat, f64::from(*amount) * f64::from(times))
        };
        bonuses.into_iter().map(words).collect()
    }

    /// The same for all but their `bonus`.
    pub(super) fn powers(&self, grants: &Grants, times: u32) -> Vec<String> {
        let held = self.with(|it| it.stacks = times);
        let skill = |id: &SkillId| {
            self.mention(Mention::Skill(*id));
            self.skill_name(*id)
        };
        let mut all: Vec<_> = grants
            .modifiers
            .iter()
            .flat_map(|it| held.modifier(it))
            .collect();
        all.extend(grants.procs.iter().map(|it| held.proc(it)));
        all.extend(
            grants
                .skills
                .iter()
                .map(|id| self.say("grant_skill", &[("name", &skill(id))])),
        );
        all.extend(grants.pays.iter().map(|(old, new)| {
            let [old, new] = [old, new].map(|id| self.resource_name(*id));
            self.say("grant_pays", &[("old", &old), ("new", &new)])
        }));
        all.extend(grants.converts.iter().map(|it| {
            let key = match (it.taken, it.extra) {
                (false, false) => "grant_converts",
                (false, true) => "grant_extra",
                (true, false) => "grant_converts_taken",
                (true, true) => "grant_extra_taken",
            };
            let name = |id: DamageTypeId| match self.damage_type(Some(id)).1 {
                unnamed if unnamed.is_empty() => id.to_string(),
                name => name,
            };
            let old = it
                .from
                .map_or_else(|| self.say("grant_any_type", &[]), name);
            let percent = it.percent.saturating_mul(times);
            let words = self.say(
                key,
                &[("percent", &percent), ("old", &old), ("new", &name(it.to))],
            );
            let added = it.add.as_ref().map(|add| {
                let key = if it.taken {
                    "grant_adds_taken"
                } else {
                    "grant_adds"
                };
                self.say(
                    key,
                    &[
                        ("amount", &self.whole(&scaled(add, times.into()))),
                        ("new", &name(it.to)),
                    ],
                )
            });
            let words = self.join(
                "list_and",
                (percent > 0).then_some(words).into_iter().chain(added),
            );
            self.limited(words, it.tag, None, it.linked)
        }));
        all.extend(grants.replace.iter().map(|(old, new)| {
            self.say(
                "grant_replace",
                &[("old", &self.skill_name(*old)), ("new", &skill(new))],
            )
        }));
        for aura in &grants.auras {
            let setting = Setting {
                source: self.setting.source,
                target: Person::Bearer,
                ..Setting::PLAIN
            };
            self.with(|it| *it = setting)
                .mention(Mention::Status(aura.status));
            let name = self.counted(&times.to_string(), self.status_name(aura.status));
            let (whom, radius) = (
                self.affected(aura.affects),
                number(aura.radius.get().into()),
            );
            all.push(self.say(
                "grant_aura",
                &[("name", &name), ("whom", &whom), ("radius", &radius)],
            ));
        }
        all.extend(
            grants
                .immune
                .iter()
                .map(|tag| self.say("grant_immune", &[("name", &self.tag_name(*tag))])),
        );
        all.extend(grants.states.iter().map(|state| self.word("state", state)));
        all.retain(|it| !it.is_empty());
        all
    }

    /// How many times a modifier's amount counts.
    pub(super) fn held(&self, amount: &Amount) -> u32 {
        match amount.reads(&mut |it| it.measure == Measure::Stacks) {
            true => 1,
            false => self.setting.stacks,
        }
    }

    /// A stat's percentage, such as "20% increased armour".
    pub(super) fn increased(&self, stat: Stat, percent: [f64; 2]) -> String {
        self.by_percent(["modifier_increased", "modifier_reduced"], stat, percent)
    }

    fn by_percent(&self, [up, down]: [&str; 2], stat: Stat, [least, most]: [f64; 2]) -> String {
        let (key, percent) = if most < 0.0 {
            (down, [-most, -least])
        } else {
            (up, [least, most])
        };
        self.say(
            key,
            &[
                ("amount", &self.range(percent)),
                ("stat", &self.stat_name(stat)),
            ],
        )
    }

    fn modifier(&self, modifier: &Modifier) -> Vec<String> {
        let (stat, name) = (modifier.stat, self.stat_name(modifier.stat));
        let total = |amount: &Amount| scaled(amount, self.held(amount).into());
        let in_words = |key, amount: &Amount| {
            self.say(key, &[("amount", &self.amount(amount)), ("stat", &name)])
        };
        // The words for a known amount also serve for so much for each of something.
        let in_numbers = |amount: &Amount, words: &dyn Fn([f64; 2]) -> String| {
            self.known(amount).map(words).or_else(|| {
                let (rate, each) = self.rate(amount)?;
                Some(self.say(
                    "modifier_each",
                    &[("words", &words([rate; 2])), ("each", &each)],
                ))
            })
        };
        let add = modifier.add.as_ref().map(total).map(|add| {
            in_numbers(&add, &|bounds| self.added(stat, &self.signed(bounds)))
                .unwrap_or_else(|| self.added(stat, &format!("+{}", self.amount(&add))))
        });
        let percent = modifier.percent.as_ref().map(total).map(|percent| {
            in_numbers(&percent, &|bounds| self.increased(stat, bounds))
                .unwrap_or_else(|| in_words("modifier_increased", &percent))
        });
        let multiply = modifier.multiply.as_ref().map(|factor| {
            let times = self.held(factor);
            let percent = |factor: f64| (factor.max(0.0).powf(times.into()) - 1.0) * 100.0;
            match self.bounds(factor, Taking::Steady) {
                Some(bounds) => self.by_percent(
                    ["modifier_more", "modifier_less"],
                    stat,
                    bounds.map(percent),
                ),
                None => self.counted(&times.to_string(), in_words("modifier_times", factor)),
            }
        });
        let limit = |words| {
            let words = self.limited(words, modifier.tag, None, modifier.linked);
            let words = self.provided("modifier_while", words, &modifier.when);
            match modifier.skill {
                Some(id) => self.say(
                    "modifier_of_skill",
                    &[("name", &self.skill_name(id)), ("words", &words)],
                ),
                None => words,
            }
        };
        [add, percent, multiply]
            .into_iter()
            .flatten()
            .map(limit)
            .collect()
    }

    fn limited(
        &self,
        words: String,
        tag: Option<Tag>,
        skill: Option<SkillId>,
        linked: bool,
    ) -> String {
        let names = [
            linked.then(|| self.say("linked", &[])),
            skill.map(|id| self.skill_name(id)),
            tag.map(|tag| self.tag_name(tag)),
        ];
        match self.join("list_comma", names.into_iter().flatten()) {
            name if name.is_empty() => words,
            name => self.say("limited", &[("words", &words), ("name", &name)]),
        }
    }

    fn proc(&self, proc: &Proc) -> String {
        let Setting { source, stacks, .. } = self.setting;
        let target = match proc.on {
            moment if moment.is_outward() => Person::Target,
            moment if moment.is_solitary() => source,
            Moment::Healed | Moment::StatusStart | Moment::StatusEnd => Person::Giver,
            _ => Person::Attacker,
        };
        let is_hit = matches!(
            proc.on,
            Moment::Hit | Moment::Critical | Moment::Hurt | Moment::Damaged
        );
        let inner = self.with(|it| {
            *it = Setting {
                source,
                target,
                stacks,
                is_hit,
                ..Setting::PLAIN
            }
        });
        let mut words = self.join("list_and", inner.effects(&proc.effects));
        if words.is_empty() {
            return words;
        }
        if let Some(chance) = &proc.chance {
            words = self.by_chance(words, &inner.amount(chance));
        }
        let seconds = number(
            f64::from(proc.cooldown.get()).max(if proc.on == Moment::Time { 0.25 } else { 0.0 }),
        );
        if proc.cooldown.ticks() > 0 && proc.on != Moment::Time {
            words = self.say("proc_cooldown", &[("words", &words), ("seconds", &seconds)]);
        }
        let key = Phrases::key("moment", proc.on);
        let moment = self.say(
            &key,
            &[
                ("seconds", &seconds),
                ("percent", &proc.below.unwrap_or(Proc::LOW_HEALTH)),
            ],
        );
        let moment = inner.provided(
            "effect_if",
            self.limited(moment, proc.tag, proc.skill, proc.linked),
            &proc.when,
        );
        self.say("proc", &[("moment", &moment), ("words", &words)])
    }
}
