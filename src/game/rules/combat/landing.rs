//! A skill reaches someone: it is dodged, blocked, or has its effects.

use std::sync::Arc;

use crate::content::data::{Affects, Cue, Effects, Moment, Skill, Stat};
use crate::game::event::Event;
use crate::game::rules::world::fixtures::break_barrels;
use crate::game::sim::{Fan, Occasion, Scope, Sim};
use crate::game::state::{Cause, Mind, Side};
use crate::game::units::{CELL, SECOND, percent};
use crate::space::GroundPoint;

/// One who joins a fight brings its own pack, and any of its side in sight this near.
pub const EARSHOT: i32 = 9 * CELL;
/// So many of them join at once, and the rest within so many ticks.
const AT_ONCE: u64 = 3;
const SLOWEST_TO_HEED: u64 = SECOND * 3 / 4;

/// Lands a skill that comes from the direction of `from`.
pub fn land(sim: &mut Sim, skill: &Skill, cause: &Cause, who: usize, from: GroundPoint) {
    let mut cause = Cause {
        target: Some(sim[who].id),
        at: sim[who].position,
        from,
        heading: sim[who].position - from,
        ..*cause
    };
    if sim.is_affected(&cause, Affects::Enemies, &sim[who]) {
        let source = cause.source.and_then(|id| sim.find_living(id));
        source
            .into_iter()
            .for_each(|source| provoke(sim, who, source));
        let seed = sim.world.dice.seed();
        let attack = Scope::of(sim, &cause, seed);
        let defence = attack.turned();
        let dodge = defence.stat(Stat::Dodge);
        if dodge > 0 && defence.chance(dodge - attack.stat(Stat::Accuracy)) {
            sim.events.push(Event::Dodged(sim[who].id));
            sim.cue(Cue::Dodge, cause.at);
            if let Some(source) = source {
                sim.set_off(source, Moment::Miss, Some(Occasion::of(&cause, Some(who))));
            }
            return sim.set_off(who, Moment::Dodge, Some(Occasion::of(&cause, source)));
        }
        if defence.chance(defence.stat(Stat::Block)) {
            cause.blocked = defence.whole(Stat::BlockAmount).min(100) as u8;
            sim.events.push(Event::Blocked(sim[who].id));
            sim.cue(Cue::Block, cause.at);
            sim.set_off(who, Moment::Block, Some(Occasion::of(&cause, source)));
        }
    }
    if cause.blocked < 100 {
        enqueue(sim, skill, &skill.effects, cause);
    }
}

/// Queues some of a skill's effects, with the power that it has for this target and at this moment.
#[inline]
pub fn enqueue(sim: &mut Sim, skill: &Skill, effects: &Effects, mut cause: Cause) {
    if skill.power_varies && !effects.is_empty() {
        let seed = sim.world.dice.seed();
        let power = Scope::of(sim, &cause, seed).power();
        cause.skill = (cause.skill).map(|(id, blow)| (id, blow.map(|end| percent(end, power))));
    }
    sim.enqueue(effects, cause);
}

/// Lands a skill on all that it affects in a fan. The hero's breaks barrels there too.
pub fn land_on_all(sim: &mut Sim, skill: &Skill, cause: &Cause, fan: Fan) {
    for who in sim.caught_in(fan, cause, skill.affects) {
        land(sim, skill, cause, who, fan.centre);
    }
    if cause.source == Some(sim.hero().id) && skill.hurts() {
        break_barrels(sim, fan);
    }
}

/// Queues what a skill does at a place where it arrives.
pub fn impact(sim: &mut Sim, skill: &Skill, cause: &Cause, at: GroundPoint) {
    impact_on(sim, skill, cause, at, None);
}

/// The same, with whoever it has hit there as the target.
pub fn impact_on(
    sim: &mut Sim,
    skill: &Skill,
    cause: &Cause,
    at: GroundPoint,
    victim: Option<usize>,
) {
    let target = victim.map(|who| sim[who].id);
    enqueue(
        sim,
        skill,
        &skill.on_impact,
        Cause {
            at,
            from: at,
            target,
            ..*cause
        },
    );
}

/// Whether an actor has been drawn further from its post than it will chase.
pub fn has_strayed(sim: &Sim, who: usize) -> bool {
    let actor = &sim[who];
    actor.can_walk()
        && actor.errand.is_none()
        && !actor.side.is_ours()
        && !(actor.position).is_within(actor.home, actor.stats.kind.tactics.leash.steps())
}

/// One outside the party that is attacked fights back, unless it is at the end of its leash.
pub fn provoke(sim: &mut Sim, who: usize, enemy: usize) {
    let actor = &sim[who];
    if actor.heeds_alarms()
        && actor.mind.target().is_none()
        && sim.is_quarry(who, enemy)
        && !has_strayed(sim, who)
    {
        rouse(sim, who, enemy);
    } else if let Mind::Fight {
        seen,
        ordered,
        target,
    } = actor.mind
        && seen + SECOND < sim.now()
        && sim.in_sight(actor.position, sim[enemy].position)
    {
        // It does not give up, and heal, under fire from further than it sees.
        let seen = sim.now();
        sim[who].mind = Mind::Fight {
            target,
            seen,
            ordered,
        };
    }
}

/// Sets an actor on an enemy, with those that hear it.
pub fn rouse(sim: &mut Sim, who: usize, enemy: usize) {
    let first = &sim[who];
    let kind = Arc::clone(&first.stats.kind);
    let mut pack = sim.caught_in(
        Fan::circle(first.position, EARSHOT),
        &sim.cause_of(who),
        Affects::Friends,
    );
    let placed = sim.pack(first.object);
    pack.extend(placed.filter(|it| sim[*it].stats.team == first.stats.team));
    pack.retain(|it| {
        sim[*it].mind == Mind::Idle && sim[*it].heeds_alarms() && sim[*it].will_fight()
    });
    pack.sort_unstable_by_key(|it| (*it != who, *it));
    pack.dedup();
    if sim[who].will_fight() {
        sim.engage(who, enemy, false);
    }
    for (nth, member) in (0u64..).zip(pack) {
        sim.engage(member, enemy, false);
        // The alarm takes a moment to spread through a large body, so it does not strike as one.
        let delay = nth.saturating_sub(AT_ONCE) * 2 % SLOWEST_TO_HEED;
        if delay > 0 {
            let (target, until, ordered) = (sim[enemy].id, sim.now() + delay, false);
            sim[member].mind = Mind::Veer {
                target,
                until,
                ordered,
            };
        }
    }
    if sim[who].side != Side::Soldier {
        sim.voice(who, kind.sounds.alert);
    }
}
