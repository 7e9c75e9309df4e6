//! Missiles in flight.

use std::sync::Arc;

use super::landing::{enqueue, impact_on, land, land_on_all};
use super::missiles::{OVERSHOOT, along};
use crate::content::data::{Affects, Cue, ONE, Shape, Skill, Stat, State};
use crate::game::event::Event;
use crate::game::rules::world::fixtures::break_barrel_on;
use crate::game::sim::{Fan, Scope, Sim, turned};
use crate::game::state::{Cause, Missile};
use crate::game::units::{CELL, LEAP, SECOND};
use crate::space::{Cell, Facing, GroundPoint};

/// Half the width of a missile.
const HALF_WIDTH: i32 = CELL / 8;
/// A missile that passes this near to a body hits it, since figures are wider than cells.
pub const GRAZE: i32 = CELL / 2;
/// A seeking missile turns by up to one part in this many of its speed in a tick.
const STIFFNESS: i32 = 4;
const USUAL_PULSE: u32 = SECOND as u32 / 4;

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
    sim.nearest(
        sim.teams_for(cause.team, skill.affects),
        from,
        reach,
        |who| {
            let actor = &sim[who];
            sim.is_affected(cause, skill.affects, actor)
                && Some(actor.id) != cause.source
                && !missile.passed.contains(&actor.id)
                && !actor.stats.is(State::Hidden)
                && sim.in_sight(from, actor.position)
        },
    )
}

/// Turns a missile for this tick. Says whether it has anywhere to go.
fn steer(sim: &mut Sim, skill: &Skill, missile: &mut Missile) -> bool {
    let (from, speed) = (missile.position, missile.velocity.length());
    let quarry = || (missile.seek > 0).then(|| next_victim(sim, skill, missile, missile.seek))?;
    if missile.is_returning {
        let owner = missile.cause.source.and_then(|id| sim.find_living(id));
        let home = owner.map(|who| sim[who].position - from);
        let Some(way) = home.filter(|way| way.length() > speed + CELL) else {
            return false;
        };
        missile.velocity = way.with_length(speed);
    } else if let Some(who) = quarry() {
        let pull = (sim[who].position - from).with_length(speed);
        missile.velocity = (missile.velocity * (STIFFNESS - 1) + pull * 2).with_length(speed);
    } else if let Shape::Missile {
        curve: Some(curve), ..
    } = &skill.shape
    {
        let seed = sim.world.dice.seed();
        let (speed, owed) = missile.curve;
        let owed = owed + Scope::of(sim, &missile.cause, seed).value(curve) / SECOND as i64;
        let degrees = (owed / ONE).clamp(-180, 180) as i32;
        missile.velocity =
            turned(missile.velocity.with_length(16 * CELL), degrees).with_length(speed.max(1));
        missile.curve.1 = owed % ONE;
    }
    true
}

/// How far a missile moves in this tick.
fn stride(sim: &Sim, skill: &Skill, missile: &mut Missile) -> GroundPoint {
    let is_exact = matches!(
        skill.shape,
        Shape::Dash { .. } | Shape::Missile { lobbed: true, .. }
    );
    let own = match is_exact && missile.range < missile.velocity.length() {
        true => missile.velocity.with_length(missile.range),
        false => missile.velocity,
    };
    let owner = missile
        .anchor
        .and_then(|_| sim.find_living(missile.cause.source?));
    let now = owner.map(|who| sim[who].position);
    let moved = std::mem::replace(&mut missile.anchor, now).zip(now);
    moved.map_or(own, |(before, now)| own + (now - before))
}

/// Brings a dasher as near to its missile as there is room. Says whether it still lives.
fn carry(sim: &mut Sim, missile: &Missile) -> bool {
    let Some(who) = missile.cause.source.and_then(|id| sim.find_living(id)) else {
        return false;
    };
    let (crowd, cell) = (sim.bodies.of(&sim[who]), missile.position.cell());
    if !crowd.walls().is_solid(cell) && crowd.router().connected(sim[who].position.cell(), cell) {
        sim.teleport(who, missile.position);
    }
    true
}

/// Turns a missile off the side of the cell that it has struck, after which it can hit anyone again.
fn rebound(missile: &mut Missile, wall: Cell) {
    let (out, GroundPoint { x, y }) = (missile.position - wall.centre(), missile.velocity);
    missile.velocity = match out.x.abs() >= out.y.abs() {
        true => GroundPoint::new(-x, y),
        false => GroundPoint::new(x, -y),
    };
    missile.bounce -= 1;
    missile.passed.clear();
}

/// Says whether the missile flies on.
fn fly(sim: &mut Sim, skill: &Skill, missile: &mut Missile) -> bool {
    let (from, speed) = (missile.position, missile.velocity.length());
    if !steer(sim, skill, missile) {
        return false;
    }
    let to = from + stride(sim, skill, missile);
    let swept = sim.sweep_out_of(missile.cause.from, from, to, HALF_WIDTH);
    missile.position = swept.end;
    missile.range -= speed.max(CELL / 64);
    missile.cause.heading = missile.velocity;
    missile.cause.count.age = missile.cause.count.age.saturating_add(1);
    let (cause, is_dash) = (missile.cause, matches!(skill.shape, Shape::Dash { .. }));
    if is_dash && !carry(sim, missile) {
        return false;
    }
    pulse(sim, skill, missile);
    let victims = match skill.shape {
        Shape::Missile { lobbed: true, .. } => Vec::new(),
        Shape::Dash { .. } if skill.effects.is_empty() => Vec::new(),
        _ => along(
            sim,
            &cause,
            skill.affects,
            from,
            swept.end,
            missile.graze.max(GRAZE),
        ),
    };
    let facing = || Facing::along(swept.end - from).unwrap_or_default();
    for who in victims {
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
        if !is_dash && is_turned_by(sim, missile, who) {
            reflect(sim, skill, missile, who, at);
            return true;
        }
        arrive(sim, skill, missile, at, facing(), Some(who));
        missile.cause.count.index = missile.cause.count.index.saturating_add(1);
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
    if missile.range > 0 && (swept.hit.is_none() || missile.bounce > 0) {
        swept
            .hit
            .into_iter()
            .for_each(|wall| rebound(missile, wall));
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
    let (Shape::Missile { every, .. } | Shape::Dash { every, .. }, false) =
        (&skill.shape, skill.on_flight.is_empty())
    else {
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
        enqueue(sim, skill, &skill.on_flight, cause);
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
    (missile.is_reflected, missile.is_returning, missile.anchor) = (true, false, None);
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
    impact_on(sim, skill, &missile.cause, at, victim);
}

/// Starts the way back of a missile that has one. Says whether it flies on.
fn turn_back(skill: &Skill, missile: &mut Missile) -> bool {
    let returns =
        matches!(skill.shape, Shape::Missile { returns: true, .. }) && !missile.is_returning;
    missile.passed.clear();
    (missile.is_returning, missile.pierce, missile.range) = (true, u32::MAX, 200 * CELL);
    returns
}
