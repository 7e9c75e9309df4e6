//! Being hurt, healed and thrown.

use std::sync::Arc;

use super::landing::provoke;
use super::mitigation::mitigate;
use super::{death, statuses};
use crate::content::data::{DamageTypeId, Moment, Proc, Stat, State, times};
use crate::game::campaign::PARTY;
use crate::game::event::Event;
use crate::game::sim::{Job, Occasion, Scope, Sim};
use crate::game::state::{Action, Cause, Doing, Harm, Side};
use crate::game::units::{CELL, natural, percent};
use crate::nav::Order;
use crate::space::Facing;

const FLINCH_TICKS: u32 = 14;
const PUSH_TICKS: u32 = 8;
/// A blow that takes this percentage of full health breaks off a wind-up.
const STAGGER_PERCENT: u32 = 25;

/// Hurts an actor by so many thousandths before its defences, and gives the damage dealt.
pub fn hurt(sim: &mut Sim, cause: &Cause, who: usize, raw: i64, kind: Option<DamageTypeId>) -> u32 {
    if sim[who].health == 0 || raw <= 0 {
        return 0;
    }
    let seed = sim.world.dice.seed();
    let mut attack = Scope::of(sim, cause, seed);
    let kind = kind
        .or(attack.skill.map(|it| it.damage_type))
        .unwrap_or(DamageTypeId::Physical);
    (attack.target, attack.damage_type) = (Some(who), Some(kind));
    let direct = cause.skill.is_some();
    let critical = direct && attack.chance(attack.stat(Stat::Critical));
    let parts = mitigate(&attack, kind, raw, critical, cause.blocked);
    let kind = parts.first.0;
    let (source, steal) = (
        attack.source,
        if direct {
            attack.whole(Stat::LifeSteal)
        } else {
            0
        },
    );

    let (before, target) = (sim[who].health, sim[who].id);
    let (mut whole, mut amount) = (0u32, 0u32);
    for (kind, dealt) in parts.iter() {
        let lost = statuses::absorb(sim, cause, who, dealt, kind);
        sim[who].health = sim[who].health.saturating_sub(lost);
        sim.events.push(Event::Hit {
            target,
            by: cause.source.unwrap_or(target),
            amount: lost,
            absorbed: dealt - lost,
            kind,
            critical,
            direct,
        });
        (whole, amount) = (whole.saturating_add(dealt), amount.saturating_add(lost));
    }
    sim.trace.note(target, [before, amount]);
    keep_record(sim, cause, source, who, kind, [amount, before]);
    let cause = Cause {
        amount: whole,
        target: Some(target),
        at: sim[who].position,
        ..*cause
    };
    let seen_with = |other| {
        Some(Occasion {
            cause: &cause,
            other,
            damage_type: Some(kind),
        })
    };
    // A hit of several types is one moment, but for procs that wait for one of its other types.
    let set_off = |sim: &mut Sim, holder, moment, other| {
        sim.set_off(holder, moment, seen_with(other));
        for &(kind, amount) in &parts.others {
            let (cause, damage_type) = (&Cause { amount, ..cause }, Some(kind));
            let is_for_it = |proc: &Proc| proc.tag.is_some_and(|tag| *tag == *kind);
            sim.set_off_if(
                holder,
                moment,
                Some(Occasion {
                    cause,
                    other,
                    damage_type,
                }),
                is_for_it,
            );
        }
    };
    if let Some(source) = source.filter(|it| sim[*it].is_alive()) {
        let dealer = &mut sim[source];
        dealer.health = dealer
            .health
            .saturating_add(percent(amount.min(before), steal))
            .min(dealer.full_health);
        provoke(sim, who, source);
        for moment in [Moment::Hit, Moment::Critical]
            .into_iter()
            .take(usize::from(direct) + usize::from(critical))
        {
            set_off(sim, source, moment, Some(who));
        }
    }
    if direct {
        sim.voice(who, sim[who].stats.kind.sounds.hurt);
        let flourish = (sim.data().damage_types.get(&kind)).map(|it| it.impact.clone());
        sim.show(&flourish.unwrap_or_default(), cause.at, Facing::East);
        set_off(sim, who, Moment::Hurt, source);
        flinch(sim, who, amount);
    }
    if whole > 0 {
        set_off(sim, who, Moment::Damaged, source);
    }
    let (now, full) = (sim[who].health, sim[who].full_health);
    if now > 0 && sim[who].stats.awaits(Moment::LowHealth) {
        sim.set_off_if(who, Moment::LowHealth, seen_with(source), |proc| {
            (now + 1..=before).contains(&percent(full, proc.below.unwrap_or(Proc::LOW_HEALTH)))
        });
    }
    change_phase(sim, who);
    if now == 0 && sim[who].stats.awaits(Moment::Lethal) {
        sim.set_off(who, Moment::Lethal, seen_with(source));
        sim.queue.push_back(Job::Fall(cause, Some(kind)));
    } else if now == 0 {
        death::kill(sim, who, &cause, Some(kind));
    }
    whole
}

/// Notes a hit of `amount` on one who had so much `health`.
fn keep_record(
    sim: &mut Sim,
    cause: &Cause,
    source: Option<usize>,
    who: usize,
    kind: DamageTypeId,
    [amount, health]: [u32; 2],
) {
    let (lost, hero) = (amount.min(health), sim.hero);
    let harm = |sim: &Sim| Harm {
        by: (source.filter(|it| *it != hero)).map(|it| (sim[it].kind, sim[it].elite)),
        skill: cause.skill.map(|it| it.0),
        status: cause.status,
        kind,
    };
    if who == hero && lost > 0 {
        let (harm, now) = (harm(sim), sim.now());
        sim.world.party.record.note_wound(harm, lost, now);
    } else if cause.team == PARTY && sim.is_hostile(&sim[who]) {
        let mut harm = harm(sim);
        // One who has left the world is not the hero.
        if source.is_none() {
            (harm.skill, harm.status) = (None, None);
        }
        sim.world.party.record.note_blow(harm, amount, lost);
    }
}

fn is_unmoved(sim: &Sim, who: usize) -> bool {
    let actor = &sim[who];
    !actor.is_alive() || actor.is_steady()
}

fn flinch(sim: &mut Sim, who: usize, amount: u32) {
    let actor = &sim[who];
    let flinches = match actor.side {
        Side::Hero => amount > 0 && actor.action.is_none() && sim.world.party.intent.is_none(),
        _ => amount >= percent(actor.full_health, STAGGER_PERCENT).max(1),
    };
    if flinches && actor.health > 0 && !is_unmoved(sim, who) && !actor.stats.is(State::Stunned) {
        sim[who].action = Some(Action {
            doing: Doing::Flinch,
            elapsed: 0,
            wind_up: 0,
            total: FLINCH_TICKS,
        });
        sim.direct(who, Order::Hold);
    }
}

/// Begins each phase that an actor's health has fallen to, even by a killing blow.
pub fn change_phase(sim: &mut Sim, who: usize) {
    while let Some(phase) = sim[who].stats.kind.phases.get(sim[who].phase)
        && sim[who].health <= percent(sim[who].full_health, phase.below)
    {
        let kind = Arc::clone(&sim[who].stats.kind);
        sim.enqueue(&kind.phases[sim[who].phase].actions, sim.cause_of(who));
        sim[who].phase += 1;
        sim.refresh(who);
    }
}

/// Heals an actor by so many thousandths, and gives the health that it gained.
pub fn heal(sim: &mut Sim, cause: &Cause, who: usize, raw: i64) -> u32 {
    let mut scope = Scope::of(sim, cause, sim.now());
    scope.target = Some(who);
    let (healer, share) = (scope.source, scope.turned().stat(Stat::Healing));
    let amount = sim.heal(who, natural(times(raw, share / 100)));
    if amount > 0 {
        sim.set_off(
            who,
            Moment::Healed,
            Some(Occasion::of(&Cause { amount, ..*cause }, healer)),
        );
    }
    amount
}

/// Throws an actor away from where a cause comes from or, by less than nothing, pulls it there.
/// Gives the length of the throw that a wall stops.
pub fn push(sim: &mut Sim, cause: &Cause, who: usize, steps: i32) -> i32 {
    let away = sim[who].position - cause.from;
    let offset = away.with_length(steps.max((CELL - away.length()).min(0)));
    match offset == Default::default() || is_unmoved(sim, who) {
        true => 0,
        false => sim.shove(who, offset, PUSH_TICKS),
    }
}
