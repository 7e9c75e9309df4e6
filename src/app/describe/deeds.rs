//! The verbs whose numbers the character's modifiers change: damage, statuses, casts and summons.

use super::amounts::scaled;
use super::skills::has_blow;
use super::{Describer, Mention, Person, Setting};
use crate::content::data::{
    Amount, Apply, Cast, Damage, DamageTypeId, Measure, Operator, Stat, StatusId, Summon,
};
use crate::game::About;

impl Describer<'_> {
    /// A number as the modifiers of the one who acts change it, if those are known.
    pub(super) fn adjusted(&self, stat: Stat, base: f64, about: About) -> f64 {
        match self.setting.source {
            Person::You => self.game.adjusted(self.who, stat, base, about),
            _ => base,
        }
    }

    pub(super) fn base(&self, stat: Stat) -> f64 {
        self.data().stats.get(&stat).map_or(0, |it| it.base).into()
    }

    /// What the stat `damage_dealt` multiplies damage of a type by, and that type's name.
    pub(super) fn damage_type(&self, kind: Option<DamageTypeId>) -> (f64, String) {
        let (data, mut about) = (self.data(), self.setting.about);
        let of_skill = about
            .skill
            .and_then(|id| data.skills.get(&id))
            .map(|it| it.damage_type);
        let kind = *about
            .damage_type
            .insert(kind.or(of_skill).unwrap_or(DamageTypeId::Physical));
        let name = self.or_id(data.damage_types.get(&kind).map(|it| &it.name), &kind);
        (
            self.adjusted(Stat::DamageDealt, self.base(Stat::DamageDealt), about) / 100.0,
            name,
        )
    }

    pub(super) fn damage(&self, damage: &Damage) -> String {
        let (factor, kind) = self.damage_type(damage.kind);
        let amount = scaled(&damage.amount, factor);
        let share = self.share(&amount);
        let key = match (&share, kind.is_empty()) {
            (None, true) => "damage_plain",
            (None, false) => "damage_typed",
            (Some(_), true) => "damage_share",
            (Some(_), false) => "damage_share_typed",
        };
        let amount = share.unwrap_or_else(|| self.whole(&amount));
        self.say(key, &[("amount", &amount), ("type", &kind)])
    }

    /// So many stacks of a status. One needs no number.
    pub(super) fn stacked(&self, count: &str, status: StatusId) -> String {
        match (count, self.status_name(status)) {
            ("1", name) => name,
            (_, name) => self.say("stacks", &[("count", &count), ("name", &name)]),
        }
    }

    pub(super) fn lasting(
        &self,
        words: String,
        seconds: Option<&Amount>,
        status: Option<StatusId>,
    ) -> String {
        let Some(seconds) = seconds else {
            return words;
        };
        let about = About {
            status,
            ..self.setting.about
        };
        let seconds = self.amount_as(seconds, |base| self.adjusted(Stat::Duration, base, about));
        self.say(
            "effect_lasting",
            &[("words", &words), ("seconds", &seconds)],
        )
    }

    pub(super) fn apply(&self, apply: &Apply, whom: &str) -> String {
        let Some(status) = self
            .data()
            .statuses
            .get(&apply.status)
            .filter(|it| !it.secret)
        else {
            return String::new();
        };
        let mut stacks = apply.stacks.clone().unwrap_or(1.into());
        // The short key `slow` halves itself for a boss, which is too much to say.
        if let Amount::Operation(Operator::Divide, sides) = &stacks
            && apply.status == StatusId::Slow
            && sides[1].reads(&mut |it| it.measure == Measure::Is && *it.of == *"boss")
        {
            stacks = sides[0].clone();
        }
        let count = self.whole(&stacks);
        let key = match apply.status {
            StatusId::Stun => "effect_stun",
            StatusId::Slow => "effect_slow",
            _ => {
                let amount = apply
                    .amount
                    .as_ref()
                    .map_or(self.setting.amount, |it| self.known(it));
                let part = apply.amount.as_ref().map_or(Some(1.0), |it| {
                    let it = self.linear(it)?;
                    (it.base == 0.0 && it.of.measure == Measure::Amount).then_some(it.rate)
                });
                let Setting { source, target, .. } = self.setting;
                let bearer = if target == Person::You {
                    target
                } else {
                    Person::Bearer
                };
                let setting = Setting {
                    source,
                    target: bearer,
                    amount,
                    is_hit: self.setting.is_hit && part.is_some(),
                    part_of_hit: part.unwrap_or(1.0),
                    ..Setting::PLAIN
                };
                self.with(|it| *it = setting)
                    .mention(Mention::Status(apply.status));
                if status.harmful {
                    "effect_apply"
                } else {
                    "effect_grant"
                }
            }
        };
        let words = self.say(
            key,
            &[
                ("whom", &whom),
                ("amount", &count),
                ("name", &self.stacked(&count, apply.status)),
            ],
        );
        let own = (status.seconds.ticks() > 0).then(|| f64::from(status.seconds.get()).into());
        self.lasting(
            words,
            apply.seconds.as_ref().or(own.as_ref()),
            Some(apply.status),
        )
    }

    pub(super) fn cast(&self, cast: &Cast) -> String {
        let name = self.skill_name(cast.skill);
        let power = cast.power.clone().unwrap_or(100.into());
        let view = self
            .game
            .preview_skill(self.who, cast.skill, 0)
            .filter(|it| has_blow(it.skill));
        let damage = view.zip(self.known(&power)).map(|(view, [least, most])| {
            let ends = [
                f64::from(view.damage.least) * least,
                f64::from(view.damage.most) * most,
            ];
            let (ends, kind) = self.using(&view).dealt(ends.map(|it| it / 100.0));
            self.blow(ends, &kind)
        });
        self.with(|it| it.has_damage = damage.is_some())
            .mention(Mention::Skill(cast.skill));
        let (key, amount) = match (damage, &cast.power) {
            (Some(damage), _) => ("effect_cast_for", damage),
            (None, Some(power)) => ("effect_cast_with", self.whole(power)),
            (None, None) => ("effect_cast", String::new()),
        };
        self.say(key, &[("name", &name), ("amount", &amount)])
    }

    pub(super) fn summon(&self, summon: &Summon) -> String {
        let one = Amount::from(1);
        let count = summon.count.as_ref().unwrap_or(&one);
        let most = summon.most.as_ref().unwrap_or(count);
        let all_come = self.known(count) >= self.known(most);
        let most = self.amount_as(most, |base| {
            self.adjusted(Stat::Count, base, self.setting.about).round()
        });
        let count = if all_come && self.known(count).is_some() {
            most.clone()
        } else {
            self.whole(count)
        };
        let words = self.say(
            "effect_summon",
            &[("name", &self.counted(&count, self.kind_name(summon.kind)))],
        );
        let mut words = self.lasting(words, summon.seconds.as_ref(), None);
        if most != count {
            words = self.say("effect_summon_most", &[("words", &words), ("most", &most)]);
        }
        let greeting = self
            .with(|it| it.target = Person::Target)
            .effects_on(&self.say("whom_each", &[]), &summon.effects);
        self.list(true, [words].into_iter().chain(greeting))
    }
}
