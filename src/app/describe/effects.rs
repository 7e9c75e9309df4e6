//! Effects, as clauses such as "deals 5 fire damage to the target".

use super::amounts::scaled;
use super::names::or_id;
use super::skills::has_blow;
use super::{Describer, Mention, Person, Setting, number};
use crate::content::data::{
    Affects, Amount, Apply, Cast, Condition, Damage, DamageTypeId, Effect, ItemCounts, Measure,
    Operator, Stat, StatusId, Summon, Test, Verb, Who, Whom,
};
use crate::game::About;

/// A delay no longer than this is not worth a word.
pub(super) const UNNOTICED_SECONDS: f32 = 0.25;

impl Describer<'_> {
    /// A clause for each effect that the player would notice.
    pub(super) fn effects(&self, effects: &[Effect]) -> Vec<String> {
        self.effects_on(&self.word("person", self.setting.target), effects)
    }

    pub(super) fn effects_on(&self, target: &str, effects: &[Effect]) -> Vec<String> {
        // After any of these, `amount` is what it came to.
        let sets_amount = |it: &Effect| {
            matches!(
                it.verb,
                Verb::Damage(_) | Verb::Heal(_) | Verb::Dispel(_) | Verb::Push(_) | Verb::Erase(_)
            )
        };
        let (mut words, mut clauses) = (self.clone(), Vec::new());
        let mut last = None;
        for effect in effects {
            let to = &effect.manner.to;
            let is_named = matches!(to, Whom::Around { .. }) && last == Some(to);
            let clause = words.remarked(|this| this.effect(target, effect, is_named));
            if !clause.is_empty() {
                last = Some(to);
                clauses.push(clause);
            }
            if sets_amount(effect) {
                words.setting.part_of_hit = 1.0;
                (words.setting.amount, words.setting.is_hit) =
                    (None, matches!(effect.verb, Verb::Damage(_)));
            }
        }
        clauses
    }

    /// One effect. If it is for those who have just been named, they are not named again.
    fn effect(&self, target: &str, effect: &Effect, is_named: bool) -> String {
        let manner = &effect.manner;
        if let Some(actor) = &manner.actor {
            let mut plain = effect.clone();
            plain.manner.actor = None;
            let person = self.whom(actor).map_or(self.setting.target, |it| it.1);
            let target = match actor {
                Whom::Target => self.word("person", self.setting.source),
                _ => target.to_owned(),
            };
            return self
                .with(|it| it.source = person)
                .effect(&target, &plain, false);
        }
        let (whom, person) = self
            .whom(&manner.to)
            .unwrap_or((target.to_owned(), self.setting.target));
        let whom = if is_named {
            self.word("person", Person::Them)
        } else {
            whom
        };
        let inner = self.with(|it| it.target = person);
        let otherwise = self.list(true, inner.effects_on(&whom, &manner.otherwise));
        let mut words = inner.verb(&effect.verb, &whom);
        let starts_there = matches!(&effect.verb, Verb::Cast(it) if it.from_here)
            || matches!(&effect.verb, Verb::Recast(it) if it.from_here);
        if starts_there && ![Whom::Target, Whom::Source].contains(&manner.to) {
            words = self.say("effect_from", &[("name", &words), ("whom", &whom)]);
        }
        if words.is_empty() && otherwise.is_empty() {
            return words;
        }
        words = match words.is_empty() {
            true => self.say("effect_nothing", &[]),
            false => words,
        };
        let (times, seconds) = (
            manner
                .times
                .as_ref()
                .map(|it| self.whole(it))
                .filter(|it| it != "1"),
            number(manner.after.get().into()),
        );
        let key = match (&times, manner.after.get() > UNNOTICED_SECONDS) {
            (Some(times), false) if times == "2" => Some("effect_twice"),
            (Some(_), true) => Some("effect_repeated"),
            (Some(_), false) => Some("effect_times"),
            (None, true) => Some("effect_after"),
            (None, false) => None,
        };
        if let Some(key) = key {
            words = self.say(
                key,
                &[
                    ("words", &words),
                    ("times", &times.unwrap_or_default()),
                    ("seconds", &seconds),
                ],
            );
        }
        words = match &manner.when.0[..] {
            [Test::Chance(chance)] => self.by_chance(words, &inner.amount(chance)),
            _ => {
                let is_named = words.contains(&self.word("person", Person::Target));
                inner.with(|it| it.is_target_named = is_named).provided(
                    "effect_if",
                    words,
                    &manner.when,
                )
            }
        };
        self.join("effect_else", [words, otherwise])
    }

    pub(super) fn by_chance(&self, words: String, chance: &str) -> String {
        self.say("effect_chance", &[("words", &words), ("chance", &chance)])
    }

    pub(super) fn whom_or_target(&self, whom: &Whom) -> String {
        self.whom(whom)
            .map_or_else(|| self.word("person", self.setting.target), |it| it.0)
    }

    /// Whom an effect is for, unless that is the target.
    fn whom(&self, whom: &Whom) -> Option<(String, Person)> {
        let one = |person| (self.word("person", person), person);
        let others = |key| (self.say(key, &[]), Person::Them);
        Some(match whom {
            Whom::Target => return None,
            Whom::Source => one(self.setting.source),
            Whom::Hero => one(self.person(Who::Hero)),
            Whom::Master => one(Person::Master),
            Whom::Applier(_) => one(Person::Giver),
            Whom::Speaker => others("whom_speaker"),
            Whom::Party => others("whom_party"),
            Whom::Summons => others("whom_summons"),
            Whom::Named(name) => (self.tag_name((&**name).into()), Person::Target),
            Whom::Around {
                radius,
                affects,
                most,
                others,
                only,
                ..
            } => {
                let mut whom = self.affected(*affects);
                if *most == Some(1) {
                    whom = self.say(&format!("{}_one", affects_key(*affects)), &[]);
                } else if *others {
                    whom = self.say("whom_others", &[("whom", &whom)]);
                }
                if let Some(most) = most.filter(|it| *it > 1) {
                    whom = self.say("whom_most", &[("whom", &whom), ("most", &most)]);
                }
                let radius = number(radius.get().into());
                whom = self.say("whom_around", &[("whom", &whom), ("radius", &radius)]);
                let only = Condition(only.iter().cloned().map(Test::Formula).collect());
                (
                    self.with(|it| it.target = Person::Them)
                        .provided("whom_only", whom, &only),
                    Person::Them,
                )
            }
        })
    }

    pub(super) fn affected(&self, affects: Affects) -> String {
        self.say(affects_key(affects), &[])
    }

    pub(super) fn item_list(&self, items: &ItemCounts) -> String {
        let each = (items.0.iter())
            .map(|(id, count)| self.counted(&count.to_string(), self.item_name(*id)));
        self.join("list_comma", each)
    }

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
        let name = or_id(data.damage_types.get(&kind).map(|it| &it.name), &kind);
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

fn affects_key(affects: Affects) -> &'static str {
    match affects {
        Affects::Enemies => "affects_enemies",
        Affects::Friends => "affects_friends",
        Affects::All => "affects_all",
        Affects::Summons => "affects_summons",
        Affects::Corpses => "affects_corpses",
    }
}
