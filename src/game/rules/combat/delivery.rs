//! Whom each shape of skill reaches.

use super::casting::scope_of;
use super::flight::GRAZE;
use super::landing::{enqueue, impact, land, land_on_all};
use super::missiles::{self, OVERSHOOT};
use super::patches;
use crate::content::data::{Affects, ONE, Shape, Skill, Span, Stat};
use crate::game::event::Event;
use crate::game::rules::world::fixtures::break_barrels;
use crate::game::sim::{Fan, Scope, Sim};
use crate::game::state::{Cause, Doing, Known};
use crate::game::units::{CELL, SECOND, grown, natural, seconds, steps, ticks};
use crate::nav::{Hit, Unit};
use crate::space::{Facing, GroundPoint};

/// How far a target can get during the wind-up and still be struck: by anyone, and by the hero.
const SLACK: i32 = CELL;
const HERO_SLACK: i32 = 3 * CELL;
/// The width of a strike at no one in particular, in degrees.
const BLIND_STRIKE: u32 = 120;
/// How far from its end a dash hits.
const DASH_RADIUS: i32 = 2 * CELL;
/// The turns that a dash tries to get past a friend, in quarters of its length to one side.
const SWERVES: [i32; 10] = [1, -1, 2, -2, 3, -3, 4, -4, 8, -8];
/// The blow of a trap or of the story, at level 1.
const NOBODYS_BLOW: u32 = 10;

/// Makes a cause that of a skill, with the damage and the rank that its source has in it now.
pub fn arm(sim: &mut Sim, known: &Known, cause: Cause) -> Cause {
    let seed = sim.world.dice.seed();
    let scope = Scope::of(
        sim,
        &Cause {
            skill: None,
            status: None,
            ..cause
        },
        seed,
    )
    .with_skill(&known.skill, known.rank);
    let weapon = scope
        .source
        .map(|who| sim[who].stats.weapon)
        .unwrap_or_else(|| {
            Span::from(
                [grown(
                    NOBODYS_BLOW,
                    sim.rules().damage_growth,
                    sim.site.level + sim.extra_levels(),
                ); 2],
            )
        });
    // A power that varies is applied as each list of effects is queued.
    let power = match known.skill.power_varies {
        true => 100,
        false => scope.power(),
    };
    Cause {
        skill: Some((known.skill.id, scope.span_at(weapon, power))),
        status: None,
        rank: scope.rank,
        blocked: 0,
        ..cause
    }
}

/// A skill's numbers, as its user's modifiers change them.
pub struct Numbers {
    pub range: i32,
    pub radius: i32,
    pub count: u32,
    /// In ticks.
    pub duration: u32,
    pub speed: i32,
    pub pierce: u32,
    pub chain: u32,
    pub seek: i32,
}

impl Numbers {
    pub fn of(scope: &Scope, skill: &Skill) -> Self {
        let whole = |stat, base: u32| natural(scope.adjust(stat, i64::from(base) * ONE));
        let (radius, count, duration) = match skill.shape {
            Shape::Arc { radius, .. }
            | Shape::Nova { radius }
            | Shape::Heal { radius }
            | Shape::Teleport { radius } => (radius.steps(), 1, 0),
            Shape::Blast { radius, count, .. }
            | Shape::Missile {
                burst: radius,
                count,
                ..
            } => (radius.steps(), count, 0),
            Shape::Ground {
                ref radius,
                seconds,
                ..
            } => (steps(scope.value(radius).max(0)), 1, seconds.ticks()),
            Shape::Beam { width, .. } => (width.steps() / 2, 1, 0),
            Shape::Dash { .. } => (DASH_RADIUS, 1, 0),
            Shape::Strike | Shape::User | Shape::Summon { .. } => (0, 1, 0),
        };
        let mut numbers = Self {
            range: scope.length(Stat::Range, skill.range.steps()),
            radius: scope.length(Stat::Radius, radius),
            count: whole(Stat::Count, count),
            duration: ticks(scope.adjust(Stat::Duration, seconds(duration.into()))),
            speed: 0,
            pierce: 0,
            chain: 0,
            seek: 0,
        };
        if let Shape::Missile {
            speed,
            pierce,
            chain,
            seek,
            ..
        } = skill.shape
        {
            numbers.speed =
                (scope.length(Stat::MissileSpeed, speed.steps()) / SECOND as i32).max(1);
            (numbers.pierce, numbers.chain) =
                (whole(Stat::Pierce, pierce), whole(Stat::Chain, chain));
            numbers.seek = scope.length(Stat::Seek, seek.steps());
        }
        numbers
    }
}

/// Sends a skill from its cause's `from` towards its `at`. The cause must be [armed](arm).
pub fn deliver(sim: &mut Sim, skill: &Skill, cause: Cause) {
    let scope = Scope::of(sim, &cause, sim.now());
    let (user, numbers) = (scope.source, Numbers::of(&scope, skill));
    let Numbers { range, radius, .. } = numbers;
    let facing = Facing::along(cause.at - cause.from)
        .or(user.map(|who| sim[who].facing))
        .unwrap_or_default();
    let (from, ahead) = (
        cause.from,
        Some(cause.heading)
            .filter(|it| *it != GroundPoint::default())
            .unwrap_or(GroundPoint::new(facing.step().x, facing.step().y) * CELL),
    );
    let way = Some(cause.at - from).filter(|way| *way != GroundPoint::default());
    let within_range = from
        + way.map_or(GroundPoint::default(), |way| {
            way.with_length(way.length().min(range))
        });
    let way = way.unwrap_or(ahead);
    let mut cause = Cause {
        heading: way,
        is_placed: false,
        ..cause
    };
    cause.count.age = 0;
    let aimed = |sim: &Sim| sim.short_of_walls(from, within_range);
    sim.show(&skill.release, from, facing);
    if !skill.on_release.is_empty() {
        enqueue(
            sim,
            skill,
            &skill.on_release,
            Cause {
                target: cause.source,
                at: aimed(sim),
                ..cause
            },
        );
    }
    // A skill that moves its user does so only from where the user stands.
    let mover = user.filter(|who| sim[*who].is_alive() && sim[*who].position == from);
    let fan = match (&skill.shape, mover) {
        (Shape::Strike, _) => return strike(sim, skill, &cause, mover, way, range),
        (Shape::Arc { degrees, .. }, _) => Fan {
            direction: way,
            degrees: *degrees,
            ..Fan::circle(from, radius)
        },
        (Shape::Nova { .. } | Shape::Heal { .. }, _) => Fan::circle(from, radius),
        (Shape::Blast { .. } | Shape::Ground { .. }, _) => {
            return patches::lay(
                sim,
                skill,
                Cause {
                    at: aimed(sim),
                    ..cause
                },
                &numbers,
            );
        }
        (Shape::Missile { lobbed, .. }, _) => {
            let range = if *lobbed {
                within_range.distance(from)
            } else {
                range + OVERSHOOT
            };
            return missiles::launch(sim, skill, &cause, &Numbers { range, ..numbers });
        }
        (Shape::Beam { .. }, _) => {
            return beam(sim, skill, &cause, from + way.with_length(range), radius);
        }
        (Shape::Dash { speed, through, .. }, Some(who)) => {
            let length = skill.shape.rush(within_range.distance(from), range);
            let ticks = (length / speed.steps_per_tick().max(1) + 1) as u32;
            if *through {
                let speed = speed.steps_per_tick().max(1);
                let rush = Numbers {
                    range: length,
                    count: 1,
                    speed,
                    pierce: u32::MAX,
                    ..numbers
                };
                missiles::launch(sim, skill, &cause, &rush);
            } else {
                sim.shove(who, past_friends(sim, who, way.with_length(length)), ticks);
            }
            if let Some(action) = sim[who]
                .action
                .as_mut()
                .filter(|it| it.doing.skill() == Some(skill.id))
            {
                (action.doing, action.total) = (Doing::Dash(skill.id), action.total + ticks);
            }
            return;
        }
        (Shape::Teleport { .. }, Some(who)) => {
            sim.teleport(who, landing_place(sim, who, within_range));
            sim.show(&skill.impact, sim[who].position, facing);
            Fan::circle(sim[who].position, radius)
        }
        (Shape::Dash { .. } | Shape::Teleport { .. }, None) => Fan::circle(aimed(sim), radius),
        (Shape::User | Shape::Summon { .. }, _) => {
            enqueue(
                sim,
                skill,
                &skill.effects,
                Cause {
                    target: cause.source.or(cause.target),
                    at: from,
                    ..cause
                },
            );
            return impact(sim, skill, &cause, aimed(sim));
        }
    };
    if radius > 0 || !matches!(skill.shape, Shape::Teleport { .. }) {
        land_on_all(sim, skill, &cause, fan);
    }
    impact(sim, skill, &cause, fan.centre);
}

/// The lane that a dash or a beam would hit, were it aimed now: its far end, and half its width.
pub fn lane(sim: &Sim, who: usize, known: &Known, at: GroundPoint) -> Option<(GroundPoint, i32)> {
    let (from, shape) = (sim[who].position, &known.skill.shape);
    let Numbers { range, radius, .. } = Numbers::of(&scope_of(sim, who, known), &known.skill);
    let rush = shape.rush(at.distance(from), range);
    let (length, half_width) = match shape {
        Shape::Beam { .. } => (range, radius),
        Shape::Dash { through: true, .. } => (rush, GRAZE.max(radius / 2)),
        Shape::Dash { .. } => (rush, sim[who].radius() + radius),
        _ => return None,
    };
    let end = sim.short_of_walls(from, from + (at - from).with_length(length));
    Some((end, half_width))
}

/// The furthest point on the way to `to` that an actor could also walk to.
pub fn landing_place(sim: &Sim, who: usize, to: GroundPoint) -> GroundPoint {
    let (from, crowd) = (sim[who].position, sim.bodies.of(&sim[who]));
    let lengths = (0..=to.distance(from)).rev().step_by(CELL as usize / 2);
    let mut points = lengths.map(|length| from + (to - from).with_length(length));
    let is_open = |at: &GroundPoint| {
        !crowd.walls().is_solid(at.cell()) && crowd.router().connected(from.cell(), at.cell())
    };
    points.find(is_open).unwrap_or(from)
}

fn strike(
    sim: &mut Sim,
    skill: &Skill,
    cause: &Cause,
    user: Option<usize>,
    way: GroundPoint,
    range: i32,
) {
    let slack = if user == Some(sim.hero) {
        HERO_SLACK
    } else {
        SLACK
    };
    let is_near = |victim: usize| match user {
        Some(who) if sim[victim].is_alive() && who != victim => {
            sim.can_strike(who, victim, range + slack)
        }
        _ => sim[victim].position.distance(cause.from) <= range + 2 * slack + sim[victim].radius(),
    };
    let aimed_at = cause.target.and_then(|id| sim.find(id));
    let aimed_at = aimed_at
        .filter(|victim| sim.is_affected(cause, skill.affects, &sim[*victim]) && is_near(*victim));
    let fan = Fan {
        direction: way,
        degrees: if skill.affects == Affects::Enemies {
            BLIND_STRIKE
        } else {
            360
        },
        ..Fan::circle(
            cause.from,
            user.map_or(0, |who| sim[who].radius()) + range + SLACK,
        )
    };
    // A blow falls on whoever is first in its way, and anything else on whoever is nearest its aim.
    let focus = if skill.affects == Affects::Enemies {
        cause.from
    } else {
        cause.at
    };
    let in_the_way = || {
        sim.caught_in(fan, cause, skill.affects)
            .into_iter()
            .min_by_key(|it| sim[*it].position.distance(focus))
    };
    match aimed_at.or_else(in_the_way) {
        Some(victim) => {
            land(sim, skill, cause, victim, cause.from);
            impact(sim, skill, cause, sim[victim].position);
        }
        None if user == Some(sim.hero) && skill.hurts() => break_barrels(sim, fan),
        None => {}
    }
}

fn beam(sim: &mut Sim, skill: &Skill, cause: &Cause, to: GroundPoint, half_width: i32) {
    let (from, to) = (cause.from, sim.short_of_walls(cause.from, to));
    sim.events.push(Event::Beam {
        skill: skill.id,
        from,
        to,
        width: 2 * half_width,
    });
    for who in missiles::along(sim, cause, skill.affects, from, to, half_width) {
        land(sim, skill, cause, who, from);
    }
    sim.show(
        &skill.impact,
        to,
        Facing::along(to - from).unwrap_or_default(),
    );
    impact(sim, skill, cause, to);
}

/// A dash that a friend would stop, turned as little as it takes to get further.
fn past_friends(sim: &Sim, who: usize, way: GroundPoint) -> GroundPoint {
    let Some(dasher) = sim.unit(who) else {
        return way;
    };
    let (crowd, from) = (sim.bodies.of(&sim[who]), dasher.position());
    let is_friend = |unit: &Unit| unit.body().team == dasher.body().team;
    // How far a dash gets, and whether it is a friend that stops it.
    let outcome = |way: GroundPoint| {
        let shot = crowd.shoot(from, from + way, CELL / 8, |it| it.id() != dasher.id());
        let is_balked =
            matches!(shot.hit, Some(Hit::Unit(id)) if crowd.unit(id).is_some_and(is_friend));
        (shot.end.distance(from), is_balked)
    };
    let (straight, true) = outcome(way) else {
        return way;
    };
    let aside = GroundPoint::new(-way.y / 4, way.x / 4);
    let swerves = SWERVES.map(|quarters| (way + aside * quarters).with_length(way.length()));
    let is_better =
        |way: &GroundPoint| matches!(outcome(*way), (length, false) if length > straight + CELL);
    swerves.into_iter().find(is_better).unwrap_or(way)
}

pub fn end_dash(sim: &mut Sim, who: usize, known: &Known) {
    if matches!(known.skill.shape, Shape::Dash { through: true, .. }) {
        return;
    }
    let (skill, cause) = (&*known.skill, arm(sim, known, sim.cause_of(who)));
    let radius = sim[who].radius() + Numbers::of(&Scope::of(sim, &cause, sim.now()), skill).radius;
    if skill.hurts() || !skill.actions.is_empty() {
        land_on_all(sim, skill, &cause, Fan::circle(cause.at, radius));
    }
    sim.show(&skill.impact, cause.at, sim[who].facing);
    impact(sim, skill, &cause, cause.at);
}
