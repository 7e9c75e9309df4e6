//! Missiles in flight.

use std::sync::Arc;

use super::delivery::Numbers;
use super::landing::{land, land_on_all};
use crate::content::data::{Affects, Cue, Shape, Skill, Stat, State};
use crate::game::event::Event;
use crate::game::rules::world::fixtures::break_barrel_on;
use crate::game::sim::{Fan, Scope, Sim, turned};
use crate::game::state::{Cause, Missile};
use crate::game::units::{CELL, SECOND};
use crate::space::{Facing, GroundPoint};

/// Half the width of a missile.
const HALF_WIDTH: i32 = CELL / 8;
/// A missile that passes this near to a body hits it, since figures are wider than cells.
const GRAZE: i32 = CELL / 2;
/// A missile flies on this far past its skill's range, after a target that is backing away.
const OVERSHOOT: i32 = 4 * CELL;
/// The degrees between neighbours in a fan of missiles.
const FAN_STEP: u32 = 14;
/// How far a missile leaps to its next victim.
const LEAP: i32 = 10 * CELL;
/// A seeking missile turns by up to one part in this many of its speed in a tick.
const STIFFNESS: i32 = 4;
const USUAL_PULSE: u32 = SECOND as u32 / 4;
/// No more than this are in flight in an area.
const MOST_MISSILES: usize = 50_000;

pub fn launch(sim: &mut Sim, skill: &Skill, cause: &Cause, way: GroundPoint, numbers: &Numbers) {
    let count = numbers.count as i32;
    let width = match skill.shape {
        Shape::Missile {
            degrees: Some(360), ..
        } => 360 * (count - 1) / count.max(1),
        Shape::Missile {
            degrees: Some(degrees),
            ..
        } => degrees as i32,
        _ => (FAN_STEP as i32 * (count - 1)).min(360 * (count - 1) / count.max(1)),
    };
    for nth in 0..count.min(MOST_MISSILES.saturating_sub(sim.world.area.missiles.len()) as i32) {
        let way = match count {
            1 => way,
            _ => turned(
                way.with_length(16 * CELL),
                width * nth / (count - 1) - width / 2,
            ),
        };
        // One that is sent from where a victim stands does not hit that victim again.
        let spared = cause.target.filter(|_| cause.at == cause.from);
        let missile = Missile {
            id: sim.world.new_id(),
            cause: *cause,
            position: cause.from,
            velocity: way.with_length(numbers.speed),
            range: numbers.range + OVERSHOOT,
            pierce: numbers.pierce,
            chain: numbers.chain,
            burst: Some(numbers.radius),
            seek: numbers.seek,
            is_returning: false,
            pulse: 0,
            is_reflected: false,
            passed: spared.into_iter().collect(),
        };
        sim.world.area.missiles.push(missile);
    }
}

/// Those that a cause affects whose bodies are within `margin` of a line, in order along it. Its
/// source, and those behind the line's start, are left out.
pub fn along(
    sim: &Sim,
    cause: &Cause,
    affects: Affects,
    from: GroundPoint,
    to: GroundPoint,
    margin: i32,
) -> Vec<usize> {
    let (way, mut found) = (to - from, Vec::new());
    let mut consider = |who: usize| {
        let (actor, length) = (&sim[who], i64::from(way.length().max(1)));
        let offset = actor.position - from;
        let ahead = (i64::from(offset.x) * i64::from(way.x)
            + i64::from(offset.y) * i64::from(way.y))
            / length;
        let nearest = from + way.with_length(ahead.clamp(0, length) as i32);
        if ahead >= 0
            && nearest.distance(actor.position) <= margin + actor.radius()
            && Some(actor.id) != cause.source
            && sim.is_affected(cause, affects, actor)
            && sim.in_sight(nearest, actor.position)
        {
            found.push((ahead, who));
        }
    };
    let middle = from + GroundPoint::new(way.x / 2, way.y / 2);
    match affects {
        Affects::Corpses => (0..sim.actors().len()).for_each(consider),
        _ => sim.each_near(
            sim.teams_for(cause, affects),
            middle,
            way.x.abs().max(way.y.abs()) / 2 + 1 + margin,
            &mut consider,
        ),
    }
    found.sort_unstable();
    found.dedup();
    found.into_iter().map(|(_, who)| who).collect()
}

pub fn fly_all(sim: &mut Sim) {
    let campaign = Arc::clone(&sim.campaign);
    let mut missiles = std::mem::take(&mut sim.world.area.missiles);
    let mut last: Option<&Skill> = None;
    missiles.retain_mut(|missile| {
        let id = missile.cause.skill.map(|(id, _)| id);
        last = last
            .filter(|it| Some(it.id) == id)
            .or_else(|| Some(&**campaign.data.skills.get(&id?)?));
        last.is_some_and(|skill| fly(sim, skill, missile))
    });
    sim.world.area.missiles = missiles;
}

/// The nearest that a missile could go on to.
fn next_victim(sim: &Sim, skill: &Skill, missile: &Missile, reach: i32) -> Option<usize> {
    let (cause, from) = (&missile.cause, missile.position);
    sim.nearest(sim.teams_for(cause, skill.affects), from, reach, |who| {
        let actor = &sim[who];
        sim.is_affected(cause, skill.affects, actor)
            && Some(actor.id) != cause.source
            && !missile.passed.contains(&actor.id)
            && !actor.stats.is(State::Hidden)
            && sim.in_sight(from, actor.position)
    })
}

/// Says whether the missile flies on.
fn fly(sim: &mut Sim, skill: &Skill, missile: &mut Missile) -> bool {
    let (from, cause, speed) = (missile.position, missile.cause, missile.velocity.length());
    let owner = || cause.source.and_then(|id| sim.find_living(id));
    if missile.is_returning {
        let home = owner()
            .map(|who| sim[who].position - from)
            .filter(|way| way.length() > speed + CELL);
        let Some(way) = home else { return false };
        missile.velocity = way.with_length(speed);
    } else if let Some(who) = (missile.seek > 0)
        .then(|| next_victim(sim, skill, missile, missile.seek))
        .flatten()
    {
        let pull = (sim[who].position - from).with_length(speed);
        missile.velocity = (missile.velocity * (STIFFNESS - 1) + pull * 2).with_length(speed);
    }
    let swept = sim
        .bodies
        .tall_walls()
        .sweep(from, from + missile.velocity, HALF_WIDTH);
    missile.position = swept.end;
    missile.range -= speed.max(CELL / 64);
    pulse(sim, skill, missile);
    let facing = || Facing::along(swept.end - from).unwrap_or_default();
    for who in along(sim, &cause, skill.affects, from, swept.end, GRAZE) {
        if missile.passed.contains(&sim[who].id) {
            continue;
        }
        missile.passed.push(sim[who].id);
        let at = from
            + missile.velocity.with_length(
                sim[who]
                    .position
                    .distance(from)
                    .min(swept.end.distance(from)),
            );
        if is_turned_by(sim, missile, who) {
            reflect(sim, skill, missile, who, at);
            return true;
        }
        arrive(sim, skill, missile, at, facing(), Some(who));
        if let Some(left) = missile.pierce.checked_sub(1) {
            missile.pierce = left;
            continue;
        }
        missile.position = at;
        let next = (missile.chain > 0)
            .then(|| next_victim(sim, skill, missile, LEAP))
            .flatten();
        let Some(next) = next else {
            return turn_back(skill, missile);
        };
        missile.velocity = (sim[next].position - at).with_length(speed);
        (missile.chain, missile.range) = (missile.chain - 1, LEAP + OVERSHOOT);
        return true;
    }
    if swept.hit.is_none() && missile.range > 0 {
        return true;
    }
    arrive(sim, skill, missile, swept.end, facing(), None);
    if let Some(cell) = swept
        .hit
        .filter(|_| cause.source == Some(sim.hero().id) && skill.hurts())
    {
        break_barrel_on(sim, cell);
    }
    turn_back(skill, missile)
}

/// Runs a skill's `on_flight` where its missile is, when the time has come.
fn pulse(sim: &mut Sim, skill: &Skill, missile: &mut Missile) {
    let (Shape::Missile { every, .. }, false) = (&skill.shape, skill.on_flight.is_empty()) else {
        return;
    };
    missile.pulse += 1;
    if missile.pulse >= every.map_or(USUAL_PULSE, |it| it.ticks()) {
        missile.pulse = 0;
        let cause = Cause {
            at: missile.position,
            from: missile.position,
            target: None,
            ..missile.cause
        };
        sim.enqueue(&skill.on_flight, cause);
    }
}

/// Rolls the stat `reflect` of someone whom an enemy's missile has reached.
fn is_turned_by(sim: &mut Sim, missile: &Missile, who: usize) -> bool {
    let cause = Cause {
        target: Some(sim[who].id),
        ..missile.cause
    };
    if !sim[who].stats.changes(Stat::Reflect)
        || missile.is_reflected
        || !sim.is_affected(&cause, Affects::Enemies, &sim[who])
    {
        return false;
    }
    let seed = sim.world.dice.seed();
    let defence = Scope::of(sim, &cause, seed).turned();
    defence.chance(defence.stat(Stat::Reflect))
}

/// Makes a missile someone else's, and sends it at whoever shot it, or else the way that it came.
fn reflect(sim: &mut Sim, skill: &Skill, missile: &mut Missile, who: usize, at: GroundPoint) {
    let shooter = missile.cause.source.and_then(|id| sim.find_living(id));
    let way = shooter.map_or(missile.velocity * -1, |it| sim[it].position - at);
    (missile.cause.source, missile.cause.team) = (Some(sim[who].id), sim[who].stats.team);
    (missile.position, missile.velocity) = (at, way.with_length(missile.velocity.length()));
    missile.range = skill.range.steps().max(way.length()) + OVERSHOOT;
    (missile.is_reflected, missile.is_returning) = (true, false);
    missile.passed.clear();
    sim.events.push(Event::Blocked(sim[who].id));
    sim.cue(Cue::Block, at);
}

fn arrive(
    sim: &mut Sim,
    skill: &Skill,
    missile: &Missile,
    at: GroundPoint,
    facing: Facing,
    victim: Option<usize>,
) {
    sim.show(&skill.impact, at, facing);
    let burst = missile.burst.unwrap_or(match skill.shape {
        Shape::Missile { burst, .. } => burst.steps(),
        _ => 0,
    });
    match victim {
        _ if burst > 0 => land_on_all(sim, skill, &missile.cause, Fan::circle(at, burst)),
        Some(who) => land(
            sim,
            skill,
            &missile.cause,
            who,
            sim[who].position - missile.velocity,
        ),
        None => {}
    }
    let target = victim.map(|who| sim[who].id);
    sim.enqueue(
        &skill.on_impact,
        Cause {
            at,
            from: at,
            target,
            ..missile.cause
        },
    );
}

/// Starts the way back of a missile that has one. Says whether it flies on.
fn turn_back(skill: &Skill, missile: &mut Missile) -> bool {
    let returns =
        matches!(skill.shape, Shape::Missile { returns: true, .. }) && !missile.is_returning;
    missile.passed.clear();
    (missile.is_returning, missile.pierce, missile.range) = (true, u32::MAX, 200 * CELL);
    returns
}
