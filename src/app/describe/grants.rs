//! What something gives while it is held: bonuses, modifiers, procs, auras and skills.

use super::amounts::scaled;
use super::{Describer, Mention, Person, Setting, number};
use crate::content::data::{Aura, Bonuses, DamageTypeId, Grants, SkillId, Stat, Tag};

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
                unnamed if unnamed.is_empty() => self.tag_name((&*id).into()),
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
            self.headed(&self.limits(it.tag, None, it.linked), words)
        }));
        all.extend(grants.replace.iter().map(|(old, new)| {
            self.say(
                "grant_replace",
                &[("old", &self.skill_name(*old)), ("new", &skill(new))],
            )
        }));
        all.extend(grants.auras.iter().map(|it| self.aura(it, times)));
        all.extend(
            grants
                .immune
                .iter()
                .filter(|tag| !self.is_secret_tag(**tag))
                .map(|tag| self.say("grant_immune", &[("name", &self.tag_name(*tag))])),
        );
        all.extend(grants.states.iter().map(|state| self.word("state", state)));
        all.retain(|it| !it.is_empty());
        all
    }

    fn aura(&self, aura: &Aura, times: u32) -> String {
        let bearer = self.with(|it| {
            *it = Setting {
                source: it.source,
                target: Person::Bearer,
                ..Setting::PLAIN
            }
        });
        let name = if self.is_secret(&aura.status) {
            self.join("list_comma", bearer.status_in_brief(aura.status))
        } else {
            bearer.mention(Mention::Status(aura.status));
            self.stacked(&times.to_string(), aura.status)
        };
        if name.is_empty() {
            return name;
        }
        let (whom, radius) = (
            self.affected(aura.affects),
            number(aura.radius.get().into()),
        );
        self.say(
            "grant_aura",
            &[("name", &name), ("whom", &whom), ("radius", &radius)],
        )
    }

    /// What something counts for only, if it does not count for everything.
    pub(super) fn limits(&self, tag: Option<Tag>, skill: Option<SkillId>, linked: bool) -> String {
        let names = [
            linked.then(|| self.say("linked", &[])),
            skill.map(|id| self.skill_name(id)),
            tag.map(|tag| self.tag_name(tag)),
        ];
        self.join("list_comma", names.into_iter().flatten())
    }

    /// Some words under the name of what they count for, if there is one.
    pub(super) fn headed(&self, name: &str, words: String) -> String {
        match name {
            "" => words,
            _ => self.say("headed", &[("name", &name), ("words", &words)]),
        }
    }
}
