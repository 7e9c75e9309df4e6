//! Roughly how much harm a skill would do now, read from its data.

use super::area::Area;
use super::{CELL, REACTION, SECOND};
use crate::content::data::{
    Amount, Apply, Cast, Effects, Facts, Measure, ONE, Reading, Seconds, Shape, SkillId, Stat,
    Verb, Who, Whom,
};
use crate::game::units::LEAP;
use crate::game::{About, CharacterView, Game, SkillView};
use crate::space::GroundPoint;

/// What would come later than so many seconds is not counted on.
const HORIZON: f64 = 5.0;
/// It follows so many casts and statuses, one within another.
const DEPTH: u8 = 3;
/// The share of the time that an enemy stays where it is aimed at, and that a `when` holds.
const LIKELY: f64 = 0.6;

/// The hero's skills against one enemy among others.
#[derive(Clone, Copy)]
pub(super) struct Forecast<'a> {
    game: &'a Game,
    target: &'a CharacterView<'a>,
    /// Nearest first.
    others: &'a [&'a CharacterView<'a>],
    /// Where the skill starts, and where its effects happen.
    from: GroundPoint,
    here: GroundPoint,
    /// The skill, its blow, and what formulas read as `amount`.
    skill: Option<SkillId>,
    blow: f64,
    amount: f64,
    depth: u8,
}

impl Facts for Forecast<'_> {
    fn read(&self, reading: Reading) -> i64 {
        let hero = self.game.hero().id;
        let value = match reading.measure {
            Measure::Blow => self.blow,
            Measure::Amount => self.amount,
            _ if reading.is_of_target() => {
                let who = Who::Source;
                let own = Amount::Reading(Reading { who, ..reading });
                self.game.work_out(self.target.id, &own, None, 1)
            }
            _ => (self.game).work_out(hero, &Amount::Reading(reading), self.skill, 1),
        };
        (value * ONE as f64) as i64
    }

    fn below(&self, bound: u32) -> u32 {
        bound / 2
    }
}

fn period(every: Option<Seconds>, usual: f64) -> f64 {
    every.map_or(usual, |it| f64::from(it.get()).max(0.02))
}

/// How far a dash goes that is to pass through something.
pub(super) fn dash_length(view: &SkillView, distance: i32) -> i32 {
    view.skill.shape.rush(distance + CELL, view.range)
}

impl<'a> Forecast<'a> {
    pub fn new(
        game: &'a Game,
        target: &'a CharacterView<'a>,
        others: &'a [&'a CharacterView<'a>],
    ) -> Self {
        Self {
            game,
            target,
            others,
            from: game.hero().position,
            here: target.position,
            skill: None,
            blow: 0.0,
            amount: 0.0,
            depth: 0,
        }
    }

    /// The same for a skill that is used on something at another place, such as a corpse.
    pub fn at(self, here: GroundPoint) -> Self {
        Self { here, ..self }
    }

    /// The health that a skill would take, for each second that it takes up.
    pub fn rate(self, view: &SkillView) -> f64 {
        let skill = view.skill;
        let whole = [
            skill.wind_up,
            skill.recovery,
            skill.charged.unwrap_or_default(),
        ];
        let whole = whole.iter().map(|it| f64::from(it.get())).sum::<f64>() + self.travel(view);
        let time = period(skill.held, whole.max(REACTION as f64 / SECOND as f64));
        self.harm(view, 1.0) / time
    }

    /// The seconds that a dash lasts.
    fn travel(self, view: &SkillView) -> f64 {
        let Shape::Dash { speed, .. } = view.skill.shape else {
            return 0.0;
        };
        f64::from(dash_length(view, self.from.distance(self.here)))
            / f64::from(speed.steps().max(1))
    }

    fn value(self, amount: &Amount) -> f64 {
        amount.value(&self) as f64 / ONE as f64
    }

    fn harm(mut self, view: &SkillView, share: f64) -> f64 {
        let (skill, span) = (view.skill, view.charged_damage);
        self.skill = Some(skill.id);
        self.blow = share * (f64::from(span.least) + f64::from(span.most)) / 2.0;
        self.amount = self.blow;
        let about = About {
            skill: self.skill,
            ..About::NOTHING
        };
        let dealt = (self.game).adjusted(self.game.hero().id, Stat::DamageDealt, 100.0, about);
        let (direct, onward) = self.effects(&skill.effects);
        let hits = self.hits(view).into_iter();
        let landed = hits.map(|(it, hits)| {
            (direct * hits * dealt / 100.0).min(it.health.into()) + onward * hits.min(1.0)
        });
        let sum = |it: Self, effects| {
            let (direct, onward) = it.effects(effects);
            direct.min(it.target.health.into()) + onward
        };
        let in_flight = match skill.shape {
            Shape::Dash { every, .. } => {
                let length = dash_length(view, self.from.distance(self.here));
                let from = self.from + (self.here - self.from).with_length(length / 2);
                let midway = Self { from, ..self }.at(from);
                sum(midway, &skill.on_flight) * self.travel(view) / period(every, 0.25)
            }
            _ => sum(self, &skill.on_flight),
        };
        landed.sum::<f64>() + sum(self, &skill.on_release) + sum(self, &skill.on_impact) + in_flight
    }

    fn enemies(self) -> impl Iterator<Item = &'a CharacterView<'a>> {
        let others = self.others.iter().copied();
        [self.target]
            .into_iter()
            .chain(others.filter(move |it| it.id != self.target.id))
    }

    /// Whom a skill would reach, and how often.
    fn hits(self, view: &SkillView) -> Vec<(&'a CharacterView<'a>, f64)> {
        let (from, at, radius) = (self.from, self.target.position, view.radius);
        let within = |area: Area, hits: f64| {
            let is_in = move |it: &&CharacterView| {
                area.grown(it.kind.size as i32 * CELL / 2)
                    .covers(it.position)
            };
            self.enemies().filter(is_in).map(move |it| (it, hits))
        };
        let line = |length, margin| Area::fan(from, at, length, 0).grown(margin);
        let (area, hits) = match view.skill.shape {
            Shape::Strike | Shape::User | Shape::Summon { .. } | Shape::Heal { .. } => {
                return vec![(self.target, 1.0)];
            }
            Shape::Arc { degrees, .. } => (Area::fan(from, at, radius, degrees), 1.0),
            Shape::Nova { .. } => (Area::circle(from, radius), 1.0),
            Shape::Beam { .. } => (line(view.range, radius), 1.0),
            Shape::Dash { through: true, .. } => {
                (line(dash_length(view, from.distance(at)), radius / 2), 1.0)
            }
            Shape::Dash { .. } | Shape::Teleport { .. } => (Area::circle(at, radius), 1.0),
            Shape::Blast { delay, .. } => {
                let is_late = self.target.moving && delay.get() > 0.5;
                (Area::circle(at, radius), if is_late { LIKELY } else { 1.0 })
            }
            Shape::Ground {
                seconds,
                every,
                trap,
                follows,
                ..
            } => {
                let pulses = LIKELY * f64::from(seconds.get()).min(HORIZON) / period(every, 0.5);
                let centre = if follows { from } else { at };
                let pulses = if trap { 1.0 } else { pulses.max(1.0) };
                (Area::circle(centre, radius), pulses)
            }
            Shape::Missile { degrees, .. } => {
                let more = view.count.saturating_sub(1);
                let fan = Area::fan(from, at, view.range, degrees.unwrap_or(14 * more));
                let beside = |area, hits, most: u32| {
                    let all = within(area, hits).filter(|it| it.0.id != self.target.id);
                    all.take(most as usize)
                };
                return (within(Area::circle(at, radius), 1.0))
                    .chain(beside(line(view.range, CELL / 2), 1.0, view.pierce))
                    .chain(beside(Area::circle(at, LEAP), 1.0, view.chain))
                    .chain(beside(fan, LIKELY, more))
                    .chain([(self.target, 0.1 * f64::from(more))])
                    .collect();
            }
        };
        within(area, hits).collect()
    }

    /// The harm of some effects to whom they reach, and that of the skills that they cast.
    fn effects(self, effects: &Effects) -> (f64, f64) {
        let deeper = Self {
            depth: self.depth + 1,
            ..self
        };
        let (mut direct, mut onward) = (0.0, 0.0);
        for effect in effects.iter().filter(|_| self.depth < DEPTH) {
            let manner = &effect.manner;
            let (own, cast) = match &effect.verb {
                Verb::Cast(cast) => (0.0, deeper.cast(cast).unwrap_or(0.0)),
                Verb::Do(effects) => self.effects(effects),
                _ if manner.to == Whom::Source => continue,
                Verb::Damage(damage) => (self.value(&damage.amount), 0.0),
                Verb::Apply(apply) => deeper.status(apply),
                // On a corpse it only uses that up.
                Verb::Kill if self.here == self.target.position => (self.target.health.into(), 0.0),
                _ => continue,
            };
            let times = manner.times.as_ref().map_or(1.0, |it| self.value(it))
                * if manner.when.0.is_empty() {
                    1.0
                } else {
                    LIKELY
                };
            direct += own * times;
            onward += cast * times;
        }
        (direct, onward)
    }

    fn cast(self, cast: &Cast) -> Option<f64> {
        let view = (self.game).preview_skill(self.game.hero().id, cast.skill, 0)?;
        let target = match cast.aim {
            Some(Whom::Around { radius, others, .. }) => (self.enemies().skip(others.into()))
                .find(|it| it.position.is_within(self.here, radius.steps()))?,
            _ => self.target,
        };
        let from = if cast.from_here { self.here } else { self.from };
        let share = cast.power.as_ref().map_or(100.0, |it| self.value(it)) / 100.0;
        let onward = Self {
            from,
            target,
            ..self
        };
        Some(onward.at(target.position).harm(&view, share))
    }

    /// What a status would do over time, unless the target has all that it can have of it.
    fn status(mut self, apply: &Apply) -> (f64, f64) {
        let status = &self.game.campaign().data.statuses[&apply.status];
        let is_full = |stacks| stacks >= status.most.unwrap_or(1);
        let mut borne = self.game.statuses(self.target.id);
        if status.effects.is_empty() || borne.any(|it| it.id == apply.status && is_full(it.stacks))
        {
            return (0.0, 0.0);
        }
        let own = f64::from(status.seconds.get());
        let seconds = apply.seconds.as_ref().map_or(own, |it| self.value(it));
        let seconds = if seconds > 0.0 { seconds } else { HORIZON };
        let pulses = seconds.min(HORIZON) / period(status.every, 1.0);
        self.amount = (apply.amount.as_ref()).map_or(self.amount, |it| self.value(it));
        let (direct, onward) = self.effects(&status.effects);
        (direct * pulses, onward * pulses)
    }
}
