//! Learning and unlearning talents.

use crate::content::data::TalentId;
use crate::game::event::Refusal;
use crate::game::rules::{Verdict, require, valid};
use crate::game::sim::{Scope, Sim};
use crate::game::state::Actor;

pub fn rank_in(actor: &Actor, talent: TalentId) -> u32 {
    (actor.member.as_ref())
        .and_then(|it| it.talents.get(&talent))
        .copied()
        .unwrap_or(0)
}

/// The points that a member has yet to spend. They are counted and not kept, so those in a talent
/// that is edited away come back by themselves.
pub fn points_left(sim: &Sim, who: usize) -> u32 {
    let actor = &sim[who];
    let talents = actor
        .stats
        .kind
        .talents
        .iter()
        .map(|id| (rank_in(actor, *id), &sim.data().talents[id]));
    let spent: u32 = talents
        .map(|(rank, talent)| rank.min(talent.ranks) * talent.cost)
        .sum();
    let extra = actor.member.as_ref().map_or(0, |it| it.extra_talents);
    let earned =
        (actor.level.saturating_sub(1) * sim.rules().talents_per_level).saturating_add(extra);
    earned.saturating_sub(spent) * u32::from(!actor.stats.kind.talents.is_empty())
}

pub fn check_learn(sim: &Sim, who: usize, id: TalentId) -> Verdict {
    let actor = &sim[who];
    valid(actor.is_member() && actor.stats.kind.talents.contains(&id))?;
    let talent = &sim.data().talents[&id];
    require(rank_in(actor, id) < talent.ranks, Refusal::NotNeeded)?;
    let is_open = actor.level >= talent.level
        && talent
            .requires
            .iter()
            .all(|(other, rank)| rank_in(actor, *other) >= *rank)
        && Scope::new(sim, who).seeded(0).holds(&talent.when);
    require(is_open, Refusal::NotAllowed)?;
    require(points_left(sim, who) >= talent.cost, Refusal::NoPoints)
}

pub fn learn(sim: &mut Sim, who: usize, id: TalentId) {
    *sim[who]
        .member
        .get_or_insert_default()
        .talents
        .entry(id)
        .or_default() += 1;
    sim.refresh(who);
}

pub fn check_respec(sim: &Sim, who: usize) -> Verdict {
    let price = sim.rules().respec_price.ok_or(Refusal::Invalid)?;
    let member = sim[who]
        .member
        .as_ref()
        .filter(|_| sim[who].is_member())
        .ok_or(Refusal::Invalid)?;
    require(
        member.talents.len() + member.spent.len() > 0,
        Refusal::NotNeeded,
    )?;
    require(price <= sim.world.party.gold, Refusal::NoGold)
}

/// Gives back the points spent on talents and on attributes.
pub fn respec(sim: &mut Sim, who: usize) {
    if let Some(member) = &mut sim[who].member {
        member.points += std::mem::take(&mut member.spent).values().sum::<u32>();
        member.talents.clear();
        sim.refresh(who);
    }
}
