//! Skills, with their numbers as the character's modifiers change them.

use super::conditions::requirement;
use super::effects::UNNOTICED_SECONDS;
use super::{ASIDE, BODY, Bounds, Describer, Person, Setting, TITLE, capital, lines, number};
use crate::app::ui::{Line, palette};
use crate::content::data::{
    Amount, Damage, Effect, Measure, ResourceId, Shape, Skill, SkillId, Span, Stat, Verb,
};
use crate::game::SkillView;
use crate::space::{Colour, GroundPoint, TICKS_PER_SECOND};

const MANA: Colour = Colour::rgb(135, 165, 255);

impl Describer<'_> {
    /// A skill: what it does, what it costs, and how it is used.
    pub fn skill(&self, view: &SkillView) -> Vec<Line> {
        let skill = view.skill;
        self.explained(|this| {
            let mut all = vec![(self.text(&skill.name), TITLE.colour(palette::GOLD))];
            all.extend(
                (view.rank > 1).then(|| this.line("skill_at_rank", &[("rank", &view.rank)], ASIDE)),
            );
            all.push(this.tags_of(skill));
            all.push((self.text(&skill.description), BODY));
            all.extend(this.skill_facts(view));
            all.extend(this.requirements(&skill.when, None));
            if !view.learned {
                all.push(requirement(
                    this.say("skill_level", &[("level", &skill.level)]),
                    false,
                ));
            }
            all
        })
    }

    /// The tags that its maker gave a skill, by which gear speaks of it.
    pub(super) fn tags_of(&self, skill: &Skill) -> Line {
        let usual = [&*skill.id, skill.shape.word(), "attack", "spell"];
        let own = skill.tags.iter().filter(|it| !usual.contains(&&***it));
        let names =
            own.map(|it| self.say("skill_tagged", &[("name", &capital(&self.or_id(None, it)))]));
        (self.join("list_dots", names), ASIDE)
    }

    pub(super) fn skill_in_brief(&self, id: SkillId) -> Vec<String> {
        let view = self.game.preview_skill(self.who, id, 0);
        let facts = view.into_iter().flat_map(|view| self.skill_deeds(&view));
        facts.map(|(text, _)| text).collect()
    }

    pub(super) fn skill_facts(&self, view: &SkillView) -> Vec<Line> {
        [self.skill_deeds(view), self.skill_costs(view)].concat()
    }

    /// This describer, for what a skill does.
    pub(super) fn using(&self, view: &SkillView) -> Self {
        self.with(|it| {
            *it = Setting::PLAIN;
            (it.about.skill, it.rank) = (Some(view.skill.id), Some(view.rank));
            it.blow = Some([view.damage.least, view.damage.most].map(f64::from));
            if matches!(view.skill.shape, Shape::User) {
                it.target = Person::You;
            }
        })
    }

    /// What a blow of the skill in question comes to, and the name of its type.
    pub(super) fn dealt(&self, blow: Bounds) -> (Bounds, String) {
        let (factor, kind) = self.damage_type(None);
        (blow.map(|end| (end * factor).round()), kind)
    }

    /// What a skill does, and to whom.
    fn skill_deeds(&self, view: &SkillView) -> Vec<Line> {
        let skill = view.skill;
        let (this, has_blow) = (self.using(view), has_blow(skill));
        let dealt = |span: Span| this.dealt([span.least, span.most].map(f64::from));
        let mut facts = Vec::new();
        if has_blow && !self.setting.has_damage {
            let dealt = |span| {
                let (ends, kind) = dealt(span);
                this.blow(ends, &kind)
            };
            facts.push(dealt(view.damage));
            if view.charged_damage != view.damage {
                facts.push(this.say(
                    "skill_fully_charged",
                    &[("words", &dealt(view.charged_damage))],
                ));
            } else if this.known(&skill.power).is_none() {
                facts.push(this.say("skill_power", &[("words", &this.varying(&skill.power))]));
            }
        }
        let after_blow = this.with(|it| {
            it.is_hit = has_blow;
            it.amount = (has_blow && !self.setting.has_damage).then(|| dealt(view.damage).0);
        });
        facts.extend(after_blow.effects(&skill.effects[usize::from(has_blow)..]));
        facts.extend(
            this.with(|it| it.target = Person::You)
                .effects(&skill.on_release),
        );
        for (key, effects) in [
            ("skill_on_flight", &skill.on_flight),
            ("skill_on_impact", &skill.on_impact),
        ] {
            let words = this.list(true, this.effects(effects));
            facts.extend((!words.is_empty()).then(|| this.say(key, &[("words", &words)])));
        }
        lines(facts, BODY)
            .chain(lines(this.reach(view), ASIDE))
            .collect()
    }

    /// A range of damage, and the name of its type.
    pub(super) fn blow(&self, [least, most]: [f64; 2], kind: &str) -> String {
        match kind.is_empty() {
            true if least == most => self.say("damage_plain", &[("amount", &least)]),
            true => self.say("skill_damage", &[("least", &least), ("most", &most)]),
            false => self.say(
                "damage_typed",
                &[("amount", &self.range([least, most])), ("type", &kind)],
            ),
        }
    }

    fn reach(&self, view: &SkillView) -> Vec<String> {
        let (skill, about) = (view.skill, self.setting.about);
        let cells = |steps: i32| {
            number((f64::from(steps) * 10.0 / f64::from(GroundPoint::PER_CELL)).round() / 10.0)
        };
        let (whom, radius, range) = (
            self.affected(skill.affects),
            cells(view.radius),
            cells(view.range),
        );
        let say = |key: &str, amount: f64| {
            let values: [(_, &dyn std::fmt::Display); 4] = [
                ("whom", &whom),
                ("radius", &radius),
                ("range", &range),
                ("amount", &number(amount)),
            ];
            self.say(&format!("reach_{key}"), &values)
        };
        let some = |key, amount: f64| (amount > 0.0).then(|| say(key, amount));
        let several = |key| (view.count > 1).then(|| say(key, view.count.into()));
        let counted = |key: &str, count: u32| match count {
            1 => Some(say(&format!("{key}_one"), 1.0)),
            _ => (count > 0).then(|| say(key, count.into())),
        };
        let facts = match skill.shape {
            Shape::Strike | Shape::User | Shape::Summon { .. } => vec![],
            Shape::Arc { degrees, .. } => vec![some("arc", degrees.into())],
            Shape::Nova { .. } | Shape::Heal { .. } => vec![Some(say("nova", 0.0))],
            Shape::Blast { delay, .. } => vec![
                Some(say("blast", 0.0)),
                several("count"),
                some("delay", delay.get().into()).filter(|_| delay.get() > UNNOTICED_SECONDS),
            ],
            Shape::Missile {
                seek,
                returns,
                bounce,
                lobbed,
                follows,
                ..
            } => vec![
                Some(say("missile", 0.0)),
                several("missiles"),
                some("burst", view.radius.into()),
                counted("pierce", view.pierce),
                counted("chain", view.chain),
                some("seek", self.adjusted(Stat::Seek, seek.get().into(), about)),
                returns.then(|| say("returns", 0.0)),
                (bounce > 0).then(|| say("bounce", 0.0)),
                lobbed.then(|| say("lobbed", 0.0)),
                follows.then(|| say("follows", 0.0)),
            ],
            Shape::Beam { .. } => vec![Some(say("beam", 0.0))],
            Shape::Ground {
                seconds,
                every,
                trap,
                follows,
                most,
                ..
            } => vec![
                Some(match trap {
                    true => say("trap", 0.0),
                    false => say("ground", every.map_or(0.5, |it| it.get().into())),
                }),
                some(
                    "lasts",
                    self.adjusted(Stat::Duration, seconds.get().into(), about),
                ),
                follows.then(|| say("follows", 0.0)),
                skill.shape.changing_radius().map(|_| say("resizes", 0.0)),
                most.map(|most| say("most", most.into())),
            ],
            Shape::Teleport { .. } => vec![
                Some(say("teleport", 0.0)),
                some("arrival", view.radius.into()),
            ],
            Shape::Dash { through, .. } => {
                vec![Some(say("dash", 0.0)), through.then(|| say("through", 0.0))]
            }
        };
        let words = self.join("list_comma", facts.into_iter().flatten());
        Vec::from_iter((!words.is_empty()).then_some(words))
    }

    /// What a skill costs, and how it is used.
    fn skill_costs(&self, view: &SkillView) -> Vec<Line> {
        let (skill, mut all) = (view.skill, Vec::new());
        for (id, cost) in view.costs.iter().filter(|(_, cost)| *cost > 0) {
            let name = self.resource_name(*id);
            let words = match self.phrases.reworded("skill_mana") {
                Some(_) if *id == ResourceId::Mana => self.say("skill_mana", &[("mana", cost)]),
                _ => self.say("skill_cost", &[("amount", cost), ("name", &name)]),
            };
            let own = self
                .data()
                .resources
                .get(id)
                .map_or(palette::TEXT, |it| it.color);
            all.push((
                words,
                BODY.colour(if own == palette::MANA {
                    MANA
                } else {
                    palette::legible(own)
                }),
            ));
        }
        if !skill.takes.0.is_empty() {
            let is_met = skill
                .takes
                .0
                .iter()
                .all(|(id, count)| self.game.carried(id) >= *count);
            all.push(requirement(
                self.say("skill_takes", &[("name", &self.item_list(&skill.takes))]),
                is_met,
            ));
        }
        let timed = |key, seconds: f32| self.say(key, &[("seconds", &number(seconds.into()))]);
        let cooldown = (view.cooldown as f32 / TICKS_PER_SECOND as f32 * 10.0).round() / 10.0;
        let (ready, most) = view.charges;
        let uses = [
            (view.cooldown > 0).then(|| timed("skill_cooldown", cooldown)),
            (most > 1).then(|| self.say("skill_charges", &[("ready", &ready), ("most", &most)])),
            skill.held.map(|every| timed("skill_held", every.get())),
            skill.charged.map(|most| timed("skill_charged", most.get())),
            skill.toggle.map(|_| {
                self.say(
                    if view.is_on {
                        "skill_is_on"
                    } else {
                        "skill_is_off"
                    },
                    &[],
                )
            }),
        ];
        all.extend(uses.into_iter().flatten().map(|it| (capital(&it), ASIDE)));
        all
    }
}

/// Whether a skill begins with its ordinary damage.
pub(super) fn has_blow(skill: &Skill) -> bool {
    let is_blow = |effect: &Effect| matches!(&effect.verb, Verb::Damage(Damage { amount: Amount::Reading(it), .. }) if it.measure == Measure::Blow);
    skill.hurts() && skill.effects.first().is_some_and(is_blow)
}
