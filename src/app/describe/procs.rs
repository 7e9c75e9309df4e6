//! Procs, such as "on a hit with Fireball (20% chance): stuns the target".

use super::{Describer, Person, Setting, number};
use crate::content::Phrases;
use crate::content::data::{Moment, Proc};

/// A cooldown no longer than this only keeps one swing from counting many times.
const UNNOTICED_SECONDS: f32 = 0.5;

impl Describer<'_> {
    pub(super) fn proc(&self, proc: &Proc) -> String {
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
        if proc.tag.is_some_and(|it| self.is_secret_tag(it)) {
            return String::new();
        }
        let words = self.list(true, inner.effects(&proc.effects));
        if words.is_empty() {
            return words;
        }
        let cooldown = proc.cooldown.get();
        let seconds = number(cooldown.max(0.25).into());
        let moment = inner.provided("proc_if", self.moment(proc, &seconds), &proc.when);
        let moment = inner.remarked(|this| {
            let chance = proc.chance.as_ref().map(|it| this.amount(it));
            let has_wait = cooldown > UNNOTICED_SECONDS && proc.on != Moment::Time;
            let mut remarks = this.remarks.borrow_mut();
            remarks.splice(
                ..0,
                chance.map(|it| self.say("proc_chance", &[("chance", &it)])),
            );
            remarks.extend(has_wait.then(|| self.say("proc_cooldown", &[("seconds", &seconds)])));
            moment
        });
        self.headed(&moment, words)
    }

    fn moment(&self, proc: &Proc, seconds: &str) -> String {
        let (key, name) = (
            Phrases::key("moment", proc.on),
            self.limits(proc.tag, proc.skill, proc.linked),
        );
        let percent = proc.below.unwrap_or(Proc::LOW_HEALTH);
        let say = |key: &str| {
            self.say(
                key,
                &[
                    ("seconds", &seconds),
                    ("percent", &percent),
                    ("name", &name),
                ],
            )
        };
        match format!("{key}_of") {
            _ if name.is_empty() => say(&key),
            own if self.phrases.has(&own) => say(&own),
            _ => self.say("limited", &[("words", &say(&key)), ("name", &name)]),
        }
    }
}
