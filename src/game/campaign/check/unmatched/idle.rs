//! Grants and effects that can do nothing where they are written.

use super::Audit;
use crate::content::data::{Affects, Effect, Moment, Proc, Referent, Verb, Whom};

/// What is sure of those whom a list of effects is for.
#[derive(Clone, Copy, Default)]
struct Setting {
    /// Whether the target is alive, and whether the one who acts is.
    target_lives: Option<bool>,
    source_lives: Option<bool>,
    /// The place is where the target stands.
    is_at_target: bool,
}

/// A key path, and what is wrong there.
type Findings = Vec<(String, &'static str)>;

impl Audit<'_> {
    pub(super) fn idle_grants(&mut self) {
        for holder in self.campaign.holders() {
            let (keys, grants, mut found) = (&holder.keys, holder.grants, Findings::new());
            for (nth, it) in grants.modifiers.iter().enumerate() {
                if [&it.add, &it.percent, &it.multiply] == [&None; 3] {
                    let cause =
                        "this changes nothing; give it an \"add\", a \"percent\" or a \"multiply\"";
                    found.push((format!("{keys}.modifiers[{nth}]"), cause));
                }
            }
            if ![Referent::Item, Referent::Affix].contains(&holder.referent) {
                let modifiers = grants
                    .modifiers
                    .iter()
                    .map(|it| ("modifiers", it.linked))
                    .enumerate();
                let procs = grants
                    .procs
                    .iter()
                    .map(|it| ("procs", it.linked))
                    .enumerate();
                let cause = "only an item, a gem or an affix has skills that it is linked to";
                let linked = modifiers
                    .chain(procs)
                    .filter(|(_, (_, is_linked))| *is_linked);
                found.extend(
                    linked.map(|(nth, (key, _))| (format!("{keys}.{key}[{nth}].linked"), cause)),
                );
            }
            for (nth, aura) in grants.auras.iter().enumerate() {
                if aura.affects == Affects::Corpses {
                    found.push((
                        format!("{keys}.auras[{nth}].affects"),
                        "a corpse can have no status",
                    ));
                }
            }
            for (nth, proc) in grants.procs.iter().enumerate() {
                look_at_proc(proc, &format!("{keys}.procs[{nth}]"), &mut found);
            }
            self.report_all(holder.referent, holder.id, found);
        }
    }

    pub(super) fn idle_effects(&mut self) {
        let data = &self.campaign.data;
        let at_target = Setting {
            is_at_target: true,
            ..Setting::default()
        };
        for (id, skill) in &data.skills {
            let mut found = Findings::new();
            // What a skill has just killed, it can raise.
            let reached = Setting {
                target_lives: (!skill.hurts()).then_some(skill.affects != Affects::Corpses),
                ..at_target
            };
            for (key, effects, setting) in [
                (
                    "do",
                    &skill.actions,
                    if skill.is_for_user() {
                        at_target
                    } else {
                        reached
                    },
                ),
                ("on_impact", &skill.on_impact, Setting::default()),
                ("on_flight", &skill.on_flight, Setting::default()),
                ("on_release", &skill.on_release, Setting::default()),
            ] {
                // A toggle's own effect comes first, and is not written.
                let own = usize::from(key == "on_release" && skill.toggle.is_some());
                look_at(
                    &effects[own..],
                    &format!("skills.{id}.{key}"),
                    setting,
                    &mut found,
                );
            }
            self.report_all(Referent::Skill, id, found);
        }
        for (id, status) in &data.statuses {
            let mut found = Findings::new();
            if status.every.is_some() && status.effects.is_empty() {
                found.push((
                    format!("statuses.{id}.every"),
                    "there is no \"do\" to repeat",
                ));
            }
            for (key, effects) in [
                ("do", &status.effects),
                ("on_apply", &status.on_apply),
                ("on_end", &status.on_end),
            ] {
                look_at(
                    effects,
                    &format!("statuses.{id}.{key}"),
                    at_target,
                    &mut found,
                );
            }
            self.report_all(Referent::Status, id, found);
        }
        for (id, item) in &data.items {
            let mut found = Findings::new();
            if let Some(it) = &item.on_use {
                let hero = Setting {
                    target_lives: Some(true),
                    ..at_target
                };
                look_at(&it.actions, &format!("items.{id}.use.do"), hero, &mut found);
            }
            self.report_all(Referent::Item, id, found);
        }
        for (id, trigger) in &data.triggers {
            let (keys, mut found) = (format!("triggers.{id}.do"), Findings::new());
            look_at(&trigger.actions, &keys, Setting::default(), &mut found);
            self.report_all(Referent::Trigger, id, found);
        }
    }

    fn report_all(&mut self, referent: Referent, id: &str, found: Findings) {
        for (keys, cause) in found {
            self.report(referent, id, keys, cause);
        }
    }
}

fn look_at_proc(proc: &Proc, keys: &str, found: &mut Findings) {
    let is_solitary = proc.on.is_solitary();
    let is_of_status = matches!(
        proc.on,
        Moment::StatusStart | Moment::StatusEnd | Moment::Inflict
    );
    let idle = [
        (
            "below",
            proc.below.is_some() && proc.on != Moment::LowHealth,
            "only \"low_health\" has this; for any other moment, use a \"when\" with \"health_below\"",
        ),
        (
            "tag",
            proc.tag.is_some() && (is_solitary || proc.on == Moment::Summon),
            "this moment is about no skill, damage or status, so the proc never happens; to test its holder, use a \"when\"",
        ),
        (
            "skill",
            proc.skill.is_some() && (is_solitary || proc.on == Moment::Summon || is_of_status),
            "this moment is about no skill, so the proc never happens",
        ),
    ];
    let idle = idle.into_iter().filter(|(_, is_idle, _)| *is_idle);
    found.extend(idle.map(|(key, _, cause)| (format!("{keys}.{key}"), cause)));
    let setting = Setting {
        target_lives: (proc.on == Moment::Kill).then_some(false),
        source_lives: (proc.on == Moment::Death).then_some(false),
        is_at_target: is_solitary || matches!(proc.on, Moment::Hit | Moment::Critical),
    };
    look_at(&proc.effects, &format!("{keys}.do"), setting, found);
}

fn look_at(effects: &[Effect], keys: &str, mut setting: Setting, found: &mut Findings) {
    for (nth, effect) in effects.iter().enumerate() {
        let (keys, manner) = (format!("{keys}[{nth}]"), &effect.manner);
        let own = setting.of(effect);
        found.extend(own.objection(&effect.verb).map(|it| (keys.clone(), it)));
        if manner.when.0.is_empty() && !manner.otherwise.is_empty() {
            found.push((
                format!("{keys}.else"),
                "with no \"when\" beside it, this never happens",
            ));
        }
        look_at(&manner.otherwise, &format!("{keys}.else"), own, found);
        let anyone = Setting::default();
        match &effect.verb {
            Verb::Do(inner) => look_at(inner, &format!("{keys}.do"), own, found),
            Verb::Pick(inner) => look_at(inner, &format!("{keys}.pick"), own, found),
            Verb::Erase(it) => look_at(&it.effects, &format!("{keys}.erase.do"), anyone, found),
            Verb::Summon(it) => look_at(&it.effects, &format!("{keys}.summon.do"), anyone, found),
            Verb::Spawn(it) => look_at(&it.effects, &format!("{keys}.spawn.do"), anyone, found),
            _ => {}
        }
        let inner = effect.inner().flat_map(|it| it.all());
        for verb in inner.chain([effect]).map(|it| &it.verb) {
            setting = setting.after(verb);
        }
    }
}

impl Setting {
    /// The setting for one effect, by whom it is for and when.
    fn of(self, effect: &Effect) -> Self {
        let manner = &effect.manner;
        if manner.after.ticks() > 0
            || manner.times.is_some()
            || manner.actor.is_some()
            || manner.at.is_some()
        {
            return Self::default();
        }
        let target_lives = match manner.to {
            Whom::Target => return self,
            Whom::Source => self.source_lives,
            Whom::Around { affects, .. } => Some(affects != Affects::Corpses),
            _ => None,
        };
        Self {
            target_lives,
            is_at_target: !effect.verb.needs_place(),
            ..self
        }
    }

    /// What is still sure once a verb may have happened to anyone.
    fn after(self, verb: &Verb) -> Self {
        let unless = |was: bool| Self {
            target_lives: self.target_lives.filter(|it| *it != was),
            source_lives: self.source_lives.filter(|it| *it != was),
            ..self
        };
        match verb {
            Verb::Damage(_) | Verb::Kill | Verb::Remove => unless(true),
            Verb::Revive(_) => unless(false),
            Verb::Teleport | Verb::Swap | Verb::Cast(_) => Self {
                is_at_target: false,
                ..self
            },
            Verb::Custom(_) | Verb::HealParty => Self::default(),
            _ => self,
        }
    }

    fn objection(self, verb: &Verb) -> Option<&'static str> {
        match (verb, self.target_lives) {
            (Verb::Revive(_), Some(true)) => Some(
                "this reaches only the living; to reach the dead, use \"affects\": \"corpses\"",
            ),
            (
                Verb::Damage(_)
                | Verb::Heal(_)
                | Verb::Gain(_)
                | Verb::Apply(_)
                | Verb::Push(_)
                | Verb::Teleport
                | Verb::Swap
                | Verb::Join(_),
                Some(false),
            ) => Some(
                "this is for one who is dead, so it does nothing; say whom it is for with \"to\"",
            ),
            (Verb::Teleport, _) if self.is_at_target => {
                Some("this moves the target to where it already is; say whom it moves with \"to\"")
            }
            _ => None,
        }
    }
}
