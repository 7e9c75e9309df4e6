//! Putting statuses on, and taking them off.

use std::sync::Arc;

use crate::content::data::{DamageTypeId, Moment, ONE, Stacking, State, Status, StatusId, Tag};
use crate::game::sim::{Occasion, Scope, Sim};
use crate::game::state::{Applied, Cause};
use crate::game::units::{SECOND, natural, percent};
use crate::nav::Order;

/// A character keeps this many applications of one status at most.
const MOST_APPLICATIONS: usize = 100;

/// One application of a status, before the rule for stacking.
#[derive(Clone, Copy)]
pub struct Dose {
    pub id: StatusId,
    pub stacks: u32,
    pub ticks: Option<u32>,
    pub amount: u32,
}

pub fn period(status: &Status) -> u32 {
    u32::from(!status.effects.is_empty())
        * status.every.map_or(SECOND as u32, |it| it.ticks().max(1))
}

/// The cause of a status's own effects on its bearer.
pub fn cause_of(sim: &Sim, who: usize, applied: &Applied) -> Cause {
    Cause {
        source: applied.source,
        team: applied.team,
        status: Some(applied.id),
        amount: applied.amount,
        stacks: applied.stacks,
        ..sim.cause_of(who)
    }
}

pub fn is_immune(sim: &Sim, who: usize, id: StatusId, status: &Status) -> bool {
    let actor = &sim[who];
    actor.is_steady() && status.grants.states.contains(&State::Stunned)
        || actor
            .stats
            .immune
            .iter()
            .any(|tag| status.answers_to(id, *tag))
}

pub fn apply(sim: &mut Sim, cause: &Cause, who: usize, dose: Dose) {
    let Some(status) = sim.data().statuses.get(&dose.id).map(Arc::clone) else {
        return;
    };
    if !sim[who].is_alive()
        || dose.stacks == 0
        || dose.ticks == Some(0)
        || is_immune(sim, who, dose.id, &status)
    {
        return;
    }
    let most = status.most.unwrap_or(1);
    let new = Applied {
        id: dose.id,
        stacks: dose.stacks.min(most),
        left: dose.ticks,
        total: dose.ticks.unwrap_or(0),
        pulse: period(&status),
        source: cause.source,
        team: cause.team,
        amount: dose.amount,
    };
    let all = &mut sim[who].statuses;
    let own = all.partition_point(|it| it.id < dose.id)..all.partition_point(|it| it.id <= dose.id);
    let outlasts = |one: &Applied, other: &Applied| {
        one.left.unwrap_or(u32::MAX) >= other.left.unwrap_or(u32::MAX)
    };
    let mut ousted = Vec::new();
    let changes_grants = match (status.stacking, all[own.clone()].first_mut()) {
        (Stacking::Keep, Some(_)) => return,
        (stacking @ (Stacking::Refresh | Stacking::Extend), Some(old)) => {
            let left = old.left.zip(new.left).map(|(old, new)| match stacking {
                Stacking::Extend => old.saturating_add(new),
                _ => old.max(new),
            });
            let (stacks, amount) = (
                (old.stacks + new.stacks).min(most),
                old.amount.max(new.amount),
            );
            let changes = stacks != old.stacks || new.team != old.team;
            *old = Applied {
                stacks,
                amount,
                left,
                total: left.unwrap_or(0),
                pulse: old.pulse,
                ..new
            };
            changes
        }
        (stacking, _) => {
            let mut kept: Vec<_> = all.drain(own.clone()).collect();
            let before = counted(stacking, &kept);
            if stacking == Stacking::Strongest {
                kept.retain(|old| {
                    (old.stacks, old.amount) > (new.stacks, new.amount) || !outlasts(&new, old)
                });
            }
            kept.push(new);
            while kept.len() > MOST_APPLICATIONS
                || stacking == Stacking::Separate && counted(stacking, &kept) > most
            {
                ousted.push(kept.remove(0));
            }
            let changes = before != counted(stacking, &kept) || !status.grants.states.is_empty();
            all.splice(own.start..own.start, kept);
            changes
        }
    };
    if changes_grants {
        sim.refresh(who);
    }
    announce_ends(sim, who, ousted);
    if status
        .grants
        .states
        .iter()
        .any(|it| [State::Stunned, State::Afraid].contains(it))
    {
        sim[who].action = None;
        sim.direct(who, Order::Hold);
    }
    let stacks = counted(status.stacking, sim[who].under(dose.id));
    let own = Cause {
        stacks,
        depth: cause.depth,
        ..cause_of(sim, who, &new)
    };
    if !status.on_apply.is_empty()
        && let Some(depth) = sim.deepen(cause.depth, &dose.id)
    {
        sim.enqueue(&status.on_apply, Cause { depth, ..own });
    }
    let applier = cause.source.and_then(|id| sim.find(id));
    sim.set_off(who, Moment::StatusStart, Some(Occasion::of(&own, applier)));
    if let Some(applier) = applier {
        sim.set_off(
            applier,
            Moment::Inflict,
            Some(Occasion::of(&own, Some(who))),
        );
    }
}

/// The stacks that count, of all the applications of one status.
fn counted<'a>(stacking: Stacking, all: impl IntoIterator<Item = &'a Applied>) -> u32 {
    let stacks = all.into_iter().map(|it| it.stacks);
    match stacking {
        Stacking::Strongest => stacks.max().unwrap_or(0),
        _ => stacks.sum(),
    }
}

/// Ends the applications that pass a test.
pub fn end_where(sim: &mut Sim, who: usize, test: impl Fn(&Applied) -> bool) {
    let ended: Vec<_> = sim[who].statuses.extract_if(.., |it| test(it)).collect();
    if !ended.is_empty() {
        sim.refresh(who);
        announce_ends(sim, who, ended);
    }
}

/// Each application of a `separate` status has an end of its own. Any other ends with its last one.
fn announce_ends(sim: &mut Sim, who: usize, ended: Vec<Applied>) {
    let mut last = None;
    for applied in ended {
        let is_over = last.replace(applied.id) != Some(applied.id)
            && sim[who].under(applied.id).next().is_none();
        let Some(status) = sim
            .data()
            .statuses
            .get(&applied.id)
            .filter(|it| is_over || it.stacking == Stacking::Separate)
            .map(Arc::clone)
        else {
            continue;
        };
        let cause = cause_of(sim, who, &applied);
        if !status.on_end.is_empty()
            && let Some(depth) = sim.deepen(cause.depth, &applied.id)
        {
            sim.enqueue(&status.on_end, Cause { depth, ..cause });
        }
        let applier = applied.source.and_then(|id| sim.find(id));
        sim.set_off(who, Moment::StatusEnd, Some(Occasion::of(&cause, applier)));
    }
}

/// Takes at most so many stacks off the statuses that answer to a tag, and says how many it took.
pub fn dispel(sim: &mut Sim, who: usize, tag: Tag, most: u32) -> u32 {
    let (data, mut left) = (&sim.campaign.data, most);
    let answers = |it: &&mut Applied| {
        data.statuses
            .get(&it.id)
            .is_some_and(|status| status.answers_to(it.id, tag))
    };
    for applied in sim.world.area.actors[who]
        .statuses
        .iter_mut()
        .filter(answers)
    {
        let taken = left.min(applied.stacks);
        left -= taken;
        match applied.stacks - taken {
            0 => applied.left = Some(0),
            stacks => applied.stacks = stacks,
        }
    }
    end_where(sim, who, |it| it.left == Some(0));
    if left < most {
        sim.refresh(who);
    }
    most - left
}

/// Lets an actor's shields, and then its resources, soak up damage. Gives what is left.
pub fn absorb(
    sim: &mut Sim,
    cause: &Cause,
    who: usize,
    mut damage: u32,
    kind: DamageTypeId,
) -> u32 {
    if !sim[who].stats.has_shield {
        return damage;
    }
    let mut attack = Scope::of(sim, cause, sim.now() << 32 | u64::from(sim[who].id.0));
    (attack.target, attack.damage_type, attack.amount) = (Some(who), Some(kind), damage);
    let scope = attack.turned();
    let resources = sim[who].pools.keys().map(|id| sim.data().resources.get(id));
    let shares: Vec<_> = resources
        .map(|it| {
            it.map_or(0, |it| {
                natural(scope.adjust(it.soak, i64::from(it.absorbs) * ONE))
            })
        })
        .collect();
    let (data, actor) = (&sim.campaign.data, &mut sim.world.area.actors[who]);
    let passed = data
        .damage_types
        .get(&kind)
        .map_or(&[][..], |it| &it.bypasses);
    let absorbs = |it: &&mut Applied| {
        let status = data.statuses.get(&it.id).filter(|status| status.absorbs);
        status.is_some_and(|status| !passed.iter().any(|tag| status.answers_to(it.id, *tag)))
    };
    for shield in actor.statuses.iter_mut().filter(absorbs) {
        let soaked = damage.min(shield.amount);
        (damage, shield.amount) = (damage - soaked, shield.amount - soaked);
        shield.left = if shield.amount == 0 {
            Some(0)
        } else {
            shield.left
        };
    }
    for ((id, amount), share) in actor.pools.iter_mut().zip(shares) {
        let is_passed = passed.iter().any(|tag| **tag == **id);
        let soaked = percent(damage, if is_passed { 0 } else { share.min(100) }).min(*amount);
        (damage, *amount) = (damage - soaked, *amount - soaked);
    }
    end_where(sim, who, |it| it.left == Some(0));
    damage
}
