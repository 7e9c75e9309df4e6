//! Effects, as clauses such as "deals 5 fire damage to the target".

use super::{Describer, Person, number};
use crate::content::data::{Affects, Condition, Effect, ItemCounts, Test, Verb, Who, Whom};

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
