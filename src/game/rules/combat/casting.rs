//! Using a skill: paying for it, the wind-up, holding it, and the recovery.

use std::sync::Arc;

use super::delivery::{self, Numbers};
use super::{missiles, statuses};
use crate::content::data::{Affects, Moment, ONE, ResourceId, Shape, Skill, SkillId, Stat, State};
use crate::game::entity::EntityId;
use crate::game::event::Refusal;
use crate::game::rules::items::bag;
use crate::game::rules::world::fixtures;
use crate::game::rules::{Verdict, require};
use crate::game::sim::{Fan, Occasion, Scope, Sim};
use crate::game::state::{Action, Cause, Counts, Doing, Known};
use crate::game::units::{CELL, SECOND, natural, percent, seconds, ticks};
use crate::nav::Order;
use crate::space::GroundPoint;

/// The player counts as holding a key for this many ticks after it was last seen down.
const HOLD_GRACE: u64 = 2;
/// Anyone else holds a skill for this long at most.
const LONGEST_HOLD: u32 = 3 * SECOND as u32;

/// The situation in which an actor uses a skill.
pub fn scope_of<'a>(sim: &'a Sim, who: usize, known: &'a Known) -> Scope<'a> {
    Scope::new(sim, who).with_skill(&known.skill, known.rank)
}

/// A skill as an actor has it or, if it has not, at rank 1.
pub fn known(sim: &Sim, who: Option<usize>, id: SkillId) -> Option<Known> {
    let own = who.and_then(|who| sim[who].stats.moves().find(|it| it.skill.id == id));
    own.cloned().or_else(|| {
        Some(Known {
            skill: Arc::clone(sim.data().skills.get(&id)?),
            rank: 1,
        })
    })
}

pub fn range(sim: &Sim, who: usize, known: &Known) -> i32 {
    match sim[who].stats.changes(Stat::Range) {
        true => scope_of(sim, who, known).length(Stat::Range, known.skill.range.steps()),
        false => known.skill.range.steps(),
    }
}

/// A skill's cooldown in ticks, and how many uses can be stored up.
pub fn cooldown(sim: &Sim, who: usize, known: &Known) -> (u32, u32) {
    let (scope, skill) = (scope_of(sim, who, known), &known.skill);
    let time = ticks(scope.adjust(Stat::Cooldown, seconds(skill.cooldown.ticks().into())));
    (
        time,
        natural(scope.adjust(Stat::Charges, i64::from(skill.charges) * ONE)).max(1),
    )
}

/// The ticks until an actor can use a skill.
pub fn wait_for(sim: &Sim, who: usize, known: &Known) -> u32 {
    match sim.ticks_until(sim[who].ready.get(&known.skill.id)) {
        0 => 0,
        until_full => {
            let (time, charges) = cooldown(sim, who, known);
            until_full.saturating_sub(time * (charges - 1))
        }
    }
}

/// What an actor pays for a skill. Those who cannot be played pay only in resources that they have.
pub fn costs(sim: &Sim, who: usize, known: &Known) -> Vec<(ResourceId, u32)> {
    let pays = |id: ResourceId| sim[who].is_heroic() || sim[who].pool(id).1 > 0;
    let mut costs = Vec::<(ResourceId, u32)>::new();
    for (id, amount) in &known.skill.cost {
        let instead = sim[who].stats.pays.iter().rfind(|(owed, _)| owed == id);
        let id = instead.map_or(*id, |(_, paid)| *paid);
        if pays(id) {
            let scope = scope_of(sim, who, known);
            let cost = natural(scope.adjust(Stat::Cost, scope.value(amount)));
            match costs.iter_mut().find(|it| it.0 == id) {
                Some((_, sum)) => *sum = sum.saturating_add(cost),
                None => costs.push((id, cost)),
            }
        }
    }
    costs
}

/// Whether a skill is a toggle that is on.
pub fn is_on(sim: &Sim, who: usize, skill: &Skill) -> bool {
    skill
        .toggle
        .is_some_and(|status| sim[who].under(status).next().is_some())
}

/// Whether a skill is of no use with no corpse. Ground can lie in wait for one.
fn needs_corpse(skill: &Skill) -> bool {
    skill.affects == Affects::Corpses && !matches!(skill.shape, Shape::Ground { .. })
}

fn is_allowed(sim: &Sim, who: usize, known: &Known, target: Option<usize>) -> bool {
    known.skill.when.0.is_empty() || {
        let mut scope = scope_of(sim, who, known);
        scope.target = target;
        scope.holds(&known.skill.when)
    }
}

/// Whom a skill is used on, when it is aimed at a point and perhaps at someone there. One that needs
/// a corpse takes, of those within reach, the nearest to the point that its `when` allows.
pub fn target_of(
    sim: &Sim,
    who: usize,
    known: &Known,
    at: GroundPoint,
    aimed_at: Option<usize>,
) -> Option<usize> {
    let (skill, cause) = (&*known.skill, sim.cause_of(who));
    let aimed_at = aimed_at.filter(|it| sim.is_affected(&cause, skill.affects, &sim[*it]));
    if aimed_at.is_some() || !needs_corpse(skill) {
        return aimed_at;
    }
    let Numbers { range, radius, .. } = Numbers::of(&scope_of(sim, who, known), skill);
    let reach = match skill.shape {
        Shape::Nova { .. } | Shape::Arc { .. } => radius,
        _ => sim[who].radius() + range + radius,
    };
    let near = sim.caught_in(Fan::circle(cause.at, reach), &cause, skill.affects);
    near.into_iter().min_by_key(|it| {
        let is_barred = !is_allowed(sim, who, known, Some(*it));
        (is_barred, sim[*it].position.distance(at))
    })
}

/// Whether an actor could use a skill on a target now, were it ready and in range.
pub fn check(sim: &Sim, who: usize, known: &Known, target: Option<usize>) -> Verdict {
    let (actor, skill) = (&sim[who], &*known.skill);
    require(
        !actor.is_heroic() || actor.level >= skill.level,
        Refusal::NotLearned,
    )?;
    let ban = || {
        if actor.stats.is_attack(skill) {
            State::Disarmed
        } else {
            State::Silenced
        }
    };
    require(
        actor.stats.states == 0 || !actor.stats.is(ban()),
        Refusal::Disabled,
    )?;
    if is_on(sim, who, skill) {
        return Ok(());
    }
    let target = match needs_corpse(skill) {
        true => Some(target_of(sim, who, known, actor.position, target).ok_or(Refusal::NoCorpse)?),
        false => target,
    };
    require(is_allowed(sim, who, known, target), Refusal::NotAllowed)?;
    for (id, cost) in costs(sim, who, known) {
        let refusal = if id == ResourceId::Mana {
            Refusal::NoMana
        } else {
            Refusal::NoResource(id)
        };
        require(
            cost + u32::from(id == ResourceId::Health) <= actor.pool(id).0,
            refusal,
        )?;
    }
    require(
        !actor.is_heroic() || bag::has_all(sim, &skill.takes),
        Refusal::NoItems,
    )
}

fn pay(sim: &mut Sim, who: usize, known: &Known) {
    for (id, cost) in costs(sim, who, known) {
        sim.gain(who, id, -i64::from(cost));
    }
    if sim[who].is_heroic() {
        known
            .skill
            .takes
            .each()
            .for_each(|kind| bag::take(sim, kind));
    }
}

/// Starts a skill that has passed its [`check`].
pub fn begin(sim: &mut Sim, who: usize, known: &Known, at: GroundPoint, target: Option<EntityId>) {
    let skill = &*known.skill;
    if let Some(status) = skill.toggle.filter(|_| is_on(sim, who, skill)) {
        return statuses::end_where(sim, who, |it| it.id == status);
    }
    pay(sim, who, known);
    if who == sim.hero {
        sim.world.party.record.note_use(skill.id);
    }
    sim.direct(who, Order::Hold);
    sim.face(who, at);
    let scope = scope_of(sim, who, known);
    // A warning lasts as long as it says, whatever its user's gear, or it could not be learned.
    let haste = match (skill.telegraph, skill.spell) {
        (true, _) => 100,
        (false, true) => scope.whole(Stat::CastSpeed),
        (false, false) => scope.whole(Stat::AttackSpeed),
    };
    let pace = percent(haste, scope.whole(Stat::ActionSpeed)).max(1);
    let wind_up = (skill.wind_up.ticks() * 100 / pace).max(1);
    let (time, now) = (cooldown(sim, who, known).0, sim.now());
    let actor = &mut sim[who];
    if time > 0 {
        let full = actor.ready.entry(skill.id).or_default();
        *full = now.max(*full) + u64::from(time);
    }
    let at = match at == actor.position {
        true => at + (actor.facing.step().centre() - GroundPoint::new(CELL / 2, CELL / 2)),
        false => at,
    };
    actor.action = Some(Action {
        doing: Doing::Skill {
            skill: skill.id,
            at,
            target,
            held: 0,
        },
        elapsed: 0,
        wind_up,
        total: wind_up + (skill.recovery.ticks() * 100 / pace).max(skill.held.is_some().into()),
    });
}

/// Moves an actor's action on by a tick. Says whether that has ended a skill.
pub fn carry_on(sim: &mut Sim, who: usize) -> bool {
    let Some(action) = sim[who].action else {
        return false;
    };
    let is_at_release =
        (action.wind_up.saturating_sub(1)..=action.wind_up).contains(&action.elapsed);
    match action.doing {
        Doing::Skill { skill, .. }
            if is_at_release
                && known(sim, Some(who), skill)
                    .is_some_and(|known| hold_or_release(sim, who, &known, action)) =>
        {
            return false;
        }
        Doing::Dash(_)
            if sim.unit(who).is_some_and(|unit| unit.is_shoved())
                || missiles::carries(sim, who) =>
        {
            sim[who].action = Some(Action {
                total: action.total.max(action.elapsed + 2),
                ..action
            });
        }
        Doing::Dash(skill) => {
            let Some(known) = known(sim, Some(who), skill) else {
                return false;
            };
            let (at, total) = (
                sim[who].position,
                action.elapsed + 1 + known.skill.recovery.ticks(),
            );
            let doing = Doing::Skill {
                skill,
                at,
                target: None,
                held: 0,
            };
            sim[who].action = Some(Action {
                doing,
                total,
                wind_up: action.wind_up.min(action.elapsed.saturating_sub(1)),
                ..action
            });
            delivery::end_dash(sim, who, &known);
        }
        _ => {}
    }
    let slot = &mut sim[who].action;
    slot.iter_mut().for_each(|action| action.elapsed += 1);
    let Some(action) = slot.take_if(|action| action.elapsed >= action.total) else {
        return false;
    };
    sim.direct(who, Order::Stand);
    action.doing.skill().is_some()
}

/// The last tick of the wind-up, or the first after. Says whether the action stays at this tick.
fn hold_or_release(sim: &mut Sim, who: usize, known: &Known, action: Action) -> bool {
    let (
        Doing::Skill {
            skill: id,
            at,
            target,
            held,
        },
        skill,
    ) = (action.doing, &known.skill)
    else {
        return false;
    };
    let victim = target.and_then(|id| sim.find(id));
    let is_holding = |most: u32| match who == sim.hero {
        true => sim
            .world
            .party
            .pressed
            .is_some_and(|(it, tick)| it == id && sim.now() <= tick + HOLD_GRACE),
        false => held < most && victim.is_none_or(|it| sim[it].is_alive()),
    };
    let hold = |sim: &mut Sim, held| {
        sim[who].action = Some(Action {
            doing: Doing::Skill {
                skill: id,
                at,
                target,
                held,
            },
            ..action
        });
    };
    if action.elapsed < action.wind_up {
        let most = skill.charged.map_or(0, |it| it.ticks());
        if most > 0 && is_holding(most) {
            hold(sim, held + 1);
            sim.face(who, at);
            return true;
        }
        hold(sim, 0);
        release(sim, who, known, at, target, held);
        return false;
    }
    let Some(every) = skill.held.filter(|_| is_holding(LONGEST_HOLD)) else {
        return false;
    };
    let is_due = (held + 1).is_multiple_of(every.ticks().max(1));
    if is_due && check(sim, who, known, victim).is_err() {
        return false;
    }
    hold(sim, held + 1);
    if is_due {
        pay(sim, who, known);
        release(sim, who, known, at, target, held + 1);
    }
    true
}

/// Lets a skill fly, whose key has been held for so many ticks.
fn release(
    sim: &mut Sim,
    who: usize,
    known: &Known,
    at: GroundPoint,
    target: Option<EntityId>,
    held: u32,
) {
    let full = known.skill.charged.map_or(0, |it| it.ticks());
    let charge = (held.min(full) * 100).checked_div(full).unwrap_or(0) as u8;
    let index = known
        .skill
        .held
        .map_or(0, |every| held / every.ticks().max(1));
    let [index, held] = [index, held].map(|it| u16::try_from(it).unwrap_or(u16::MAX));
    // A blow follows its target through the wind-up, unless it has marked the ground.
    let victim = target.and_then(|id| sim.find(id));
    let at = victim
        .filter(|_| !known.skill.telegraph)
        .map_or(at, |victim| sim[victim].position);
    sim.face(who, at);
    let cause = delivery::arm(
        sim,
        known,
        Cause {
            target,
            at,
            charge,
            count: Counts {
                index,
                held,
                age: 0,
            },
            ..sim.cause_of(who)
        },
    );
    sim.set_off(who, Moment::Cast, Some(Occasion::of(&cause, victim)));
    // The hero has walked up to a barrel, so an attack of any shape breaks it.
    match target.and_then(|id| sim.site.index_of(id.object()?)) {
        Some(barrel) => {
            sim.show(&known.skill.release, cause.from, sim[who].facing);
            fixtures::use_fixture(sim, barrel);
        }
        None => delivery::deliver(sim, &known.skill, cause),
    }
}
