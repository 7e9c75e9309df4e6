//! What time does to a character: regeneration, statuses, auras and timed procs.

use std::sync::Arc;

use super::statuses::{self, Dose, end_where};
use crate::content::data::{Affects, Moment, Stacking};
use crate::game::campaign::VILLAGERS;
use crate::game::rules::world::summoning::dismiss;
use crate::game::sim::{Bearers, Scope, Sim, standing};
use crate::game::state::{Actor, Mind};
use crate::game::units::{SECOND, percent};

/// Regeneration is counted over this many ticks.
const REGEN_TICKS: i64 = 10 * SECOND as i64;
/// The percentage of its health that a monster regains in a second on its way home.
const RETURN_PERCENT: u32 = 20;
/// Auras, timed procs and the conditions of statuses are looked at once in this many ticks.
const BEAT: u64 = SECOND / 4;
/// An aura's status outlasts the next look by this many.
const AURA_TICKS: u32 = BEAT as u32 + 5;
/// So few bearers of an aura are simply each tried.
const FEW: usize = 32;

/// One tick in the life of a living actor.
pub fn pass_time(sim: &mut Sim, who: usize) {
    regenerate(sim, who);
    if !sim[who].statuses.is_empty() {
        age_statuses(sim, who);
    }
    if sim[who].expires.is_some_and(|tick| tick <= sim.now()) {
        dismiss(sim, who);
    }
    if sim.is_turn_of(who, BEAT) {
        sim.break_peace(who);
        feel_auras(sim, who);
        if sim[who].stats.is_conditional {
            let lapsed = standing(sim.data(), &sim[who]).filter(|(status, applied, stacks)| {
                let mut scope = Scope::new(sim, who);
                (scope.stacks, scope.target) =
                    (*stacks, applied.source.and_then(|id| sim.find(id)));
                !scope.holds(&status.lasts_while)
            });
            let lapsed: Vec<_> = lapsed.map(|(_, applied, _)| applied.id).collect();
            end_where(sim, who, |it| lapsed.contains(&it.id));
        }
        sim.set_off(who, Moment::Time, None);
    }
}

/// The ticks, from this one on, in which time is sure to do nothing to an actor.
pub fn idle_ticks(sim: &Sim, who: usize) -> u64 {
    let actor = &sim[who];
    match is_whole(actor) && actor.statuses.is_empty() && actor.expires.is_none() {
        true => sim.ticks_to_turn_of(who, BEAT),
        false => 0,
    }
}

fn is_whole(actor: &Actor) -> bool {
    actor.health == actor.full_health && actor.stats.pools.is_empty()
}

fn regenerate(sim: &mut Sim, who: usize) {
    let actor = &sim[who];
    if is_whole(actor) {
        return;
    }
    let (is_hostile, now) = (sim.is_hostile(actor), sim.now() as i64 % REGEN_TICKS);
    let is_resting = match actor.side.is_ours() || !is_hostile && actor.stats.team == VILLAGERS {
        true => !sim.in_combat(),
        false => actor.mind.target().is_none(),
    };
    // Each tick gets its whole-number share, so no fraction needs to be stored.
    let share = |total: i64| total * (now + 1) / REGEN_TICKS - total * now / REGEN_TICKS;
    let rest = match is_hostile {
        true => u32::from(actor.mind == Mind::Return) * RETURN_PERCENT,
        false => u32::from(is_resting) * sim.rules().rest_percent,
    };
    let actor = &mut sim[who];
    let gain = share(
        i64::from(actor.stats.health_regen) + i64::from(percent(actor.full_health, rest * 10)),
    );
    actor.health = (i64::from(actor.health) + gain).min(actor.full_health.into()) as u32;
    for pool in &actor.stats.pools {
        let rest = i64::from(is_resting) * i64::from(pool.full) * i64::from(pool.rest) / 10;
        if let Some(amount) = actor.pools.get_mut(&pool.id) {
            *amount =
                (i64::from(*amount) + share(pool.regen + rest)).clamp(0, pool.full.into()) as u32;
        }
    }
}

fn age_statuses(sim: &mut Sim, who: usize) {
    let (mut has_ended, mut is_due) = (false, false);
    for applied in &mut sim[who].statuses {
        applied.left = applied.left.map(|left| left.saturating_sub(1));
        has_ended |= applied.left == Some(0);
        is_due |= applied.pulse == 1;
    }
    if is_due {
        pulse_statuses(sim, who);
    }
    for applied in sim[who].statuses.iter_mut().filter(|it| it.pulse > 0) {
        applied.pulse -= 1;
    }
    if has_ended {
        end_where(sim, who, |it| it.left == Some(0));
    }
}

/// Queues the effects of the statuses whose time has come, and winds them up again.
fn pulse_statuses(sim: &mut Sim, who: usize) {
    for index in 0..sim[who].statuses.len() {
        let applied = sim[who].statuses[index];
        if applied.pulse != 1 {
            continue;
        }
        let Some(status) = sim.data().statuses.get(&applied.id).map(Arc::clone) else {
            continue;
        };
        // This tick has yet to be counted off.
        let period = statuses::period(&status);
        sim[who].statuses[index].pulse = period + u32::from(period > 0);
        let all = sim[who]
            .statuses
            .iter()
            .enumerate()
            .filter(|(_, it)| it.id == applied.id);
        let leads = || {
            all.max_by_key(|(_, it)| (it.stacks, it.amount))
                .is_some_and(|(it, _)| it == index)
        };
        if status.stacking != Stacking::Strongest || leads() {
            sim.enqueue(&status.effects, statuses::cause_of(sim, who, &applied));
        }
    }
}

/// How many times `bearer` holds an aura, if that reaches `who`, whose team it is known to affect.
/// It does not look at the bearer, who is seldom in the processor's cache.
fn aura_on(sim: &Sim, bearers: &Bearers, bearer: usize, who: usize) -> Option<u32> {
    let (aura, actor) = (bearers.aura, &sim[who]);
    let reach = aura.radius.steps() + actor.radius();
    let is_near = sim.place_of(bearer)?.is_within(actor.position, reach);
    let is_meant = match aura.affects {
        Affects::Enemies => bearer != who,
        Affects::Summons => actor.summoner == Some(sim[bearer].id),
        _ => true,
    };
    (is_near && is_meant).then(|| bearers.held.get(&bearer).copied())?
}

/// Each actor looks for a bearer of each aura, trying the last one first. That costs the same
/// however many bearers stand round it.
pub fn feel_auras(sim: &mut Sim, who: usize) {
    let mut felt = Vec::new();
    for bearers in sim.auras() {
        let (aura, actor) = (bearers.aura, &sim[who]);
        if !sim.is_reached_by(bearers.team, aura.affects, actor.stats.team) {
            continue;
        }
        let dose = |bearer| Some((aura.status, bearer, aura_on(sim, bearers, bearer, who)?));
        let last = actor.under(aura.status).find_map(|it| sim.find(it.source?));
        felt.extend(
            last.and_then(dose)
                .or_else(|| match bearers.held.len() <= FEW {
                    true => bearers.held.keys().filter_map(|it| dose(*it)).min(),
                    false => {
                        let (team, reach) =
                            (1 << bearers.team, aura.radius.steps() + actor.radius());
                        dose(sim.nearest(team, actor.position, reach, |it| dose(it).is_some())?)
                    }
                }),
        );
    }
    felt.sort_by_key(|(id, _, stacks)| (*id, std::cmp::Reverse(*stacks)));
    felt.dedup_by_key(|(id, ..)| *id);
    for (id, bearer, stacks) in felt {
        let source = sim[bearer].id;
        let most = if stacks > 1 {
            sim.data().statuses[&id].most.unwrap_or(1)
        } else {
            1
        };
        let Some(applied) = sim[who].statuses.iter_mut().find(|it| it.id == id) else {
            let dose = Dose {
                id,
                stacks,
                ticks: Some(AURA_TICKS),
                amount: 0,
            };
            statuses::apply(sim, &sim.cause_of(bearer), who, dose);
            continue;
        };
        (applied.left, applied.source) =
            (applied.left.map(|left| left.max(AURA_TICKS)), Some(source));
        if applied.total == AURA_TICKS
            && std::mem::replace(&mut applied.stacks, stacks.min(most)) != stacks.min(most)
        {
            sim.refresh(who);
        }
    }
}
