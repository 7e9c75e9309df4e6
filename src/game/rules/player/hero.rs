//! The hero carries out the player's orders.

use std::sync::Arc;

use super::talk;
use crate::content::data::{Affects, Shape, Skill};
use crate::game::campaign::Role;
use crate::game::command::{self, Aim};
use crate::game::entity::EntityId;
use crate::game::event::Refusal;
use crate::game::rules::combat::casting;
use crate::game::rules::items::ground::pick_up;
use crate::game::rules::world::{fixtures, travel};
use crate::game::sim::{Sim, spot};
use crate::game::state::{Cast, Doing, Duty, Intent, Mind};
use crate::game::units::{CELL, STRETCH};
use crate::nav::{Order, Target, Unit};
use crate::space::GroundPoint;

/// The ground that may lie between the hero and what is talked to, opened or picked up.
const ARM_REACH: i32 = CELL * 3 / 2;
/// A prop is worked by hand, so the hero steps right up to it where there is room.
const HAND_REACH: i32 = CELL / 2;

/// What the hero can be sent to deal with, by its index among its like.
#[derive(Clone, Copy, Debug)]
pub enum Subject {
    Monster(usize),
    Friend(usize),
    Loot(usize),
    Fixture(usize),
    Portal(GroundPoint),
}

pub fn subject(sim: &Sim, id: EntityId) -> Option<Subject> {
    if let Some(object) = id.object() {
        let index = sim.site.index_of(object)?;
        let placement = &sim.site.placements[index];
        let is_of_use = placement.can_be_shut || !sim.world.area.is_open(placement);
        return placement
            .fixture()
            .filter(|_| is_of_use)
            .map(|_| Subject::Fixture(index));
    }
    if let Some(who) = sim.find(id) {
        return match &sim[who] {
            actor if who == sim.hero || !actor.is_alive() => None,
            actor if sim.is_hostile(actor) => sim
                .is_quarry(sim.hero, who)
                .then_some(Subject::Monster(who)),
            _ => Some(Subject::Friend(who)),
        };
    }
    let portal = sim.portal().filter(|(portal, _)| *portal == id);
    let loot = sim.world.area.loot.iter().position(|loot| loot.id == id);
    (loot.map(Subject::Loot)).or(portal.map(|(_, at)| Subject::Portal(at)))
}

fn locate(sim: &Sim, subject: Subject) -> (Target, GroundPoint) {
    let point = match subject {
        Subject::Monster(who) | Subject::Friend(who) => {
            return (sim.as_target(sim.hero, who), sim[who].position);
        }
        Subject::Fixture(index) => {
            let placement = &sim.site.placements[index];
            return (placement.target(), placement.at);
        }
        Subject::Loot(index) => sim.world.area.loot[index].position,
        Subject::Portal(point) => point,
    };
    (spot(point), point)
}

pub fn intend(sim: &mut Sim, intent: Intent) {
    sim.world.talk = None;
    // A held Shift-attack would otherwise always leave one swing too many in store.
    let is_winding_up = sim.hero().action.is_some_and(|it| it.elapsed < it.wind_up);
    // A skill that waits on a swing is kept, but one that waits on a walk is called off.
    let party = &mut sim.world.party;
    party.cast.take_if(|cast| {
        let is_same_target = matches!(intent, Intent::Interact(id) if cast.aim == Aim::Target(id));
        cast.is_walking_up && !is_same_target
    });
    if !(is_winding_up && matches!(intent, Intent::AttackAt(_))) {
        party.intent = Some(intent);
    }
}

/// Whether the hero is in the midst of holding or charging a skill.
pub fn is_holding(sim: &Sim, skill: &Skill) -> bool {
    sim.hero().action.is_some_and(|action| {
        let last = if skill.held.is_some() {
            action.wind_up
        } else {
            action.wind_up.saturating_sub(1)
        };
        (skill.held.or(skill.charged)).is_some()
            && action.doing.skill() == Some(skill.id)
            && action.elapsed <= last
    })
}

/// The key of a skill is down.
pub fn press(sim: &mut Sim, slot: usize, aim: Aim) {
    let (hero, skill) = (sim.hero, Arc::clone(&sim.hero().stats.skills[slot].skill));
    let last = sim.world.party.pressed.replace((skill.id, sim.now()));
    sim.world.talk = None;
    if is_holding(sim, &skill) {
        let (point, victim) = aimed_at(sim, aim);
        let victim = victim.map(|who| sim[who].id);
        if let Some(Doing::Skill { at, target, .. }) =
            sim[hero].action.as_mut().map(|it| &mut it.doing)
        {
            (*at, *target) = (point.unwrap_or(*at), victim);
        }
    } else if skill.toggle.is_none()
        || last.is_none_or(|(id, tick)| id != skill.id || sim.now() > tick + 1)
    {
        // A key that stays down switches a toggle only once.
        sim.world.party.cast = Some(Cast {
            skill: skill.id,
            aim,
            is_walking_up: false,
        });
    }
}

fn aimed_at(sim: &Sim, aim: Aim) -> (Option<GroundPoint>, Option<usize>) {
    match aim {
        Aim::Point(point) => (Some(point), None),
        Aim::Target(id) => (sim.find(id).map(|who| sim[who].position), sim.find(id)),
    }
}

/// Whether the player guides the hero. One who leads an army is otherwise like any of its units.
pub fn is_guided(sim: &Sim) -> bool {
    let party = &sim.world.party;
    !sim.rules().army || party.intent.is_some() || party.cast.is_some() || sim.world.talk.is_some()
}

/// One tick of the hero.
pub fn guide(sim: &mut Sim) {
    let (is_unit, actor) = (sim.rules().army, &mut sim.world.area.actors[sim.hero]);
    actor.mind = Mind::Idle;
    actor.duties.clear();
    // Once the player lets go, the hero keeps to wherever that is.
    let stop = Duty::plain(command::Order::Stop, actor.position);
    actor.duties.extend(is_unit.then_some(stop));
    cut_action_short(sim);
    let (hero, intent) = (sim.hero, sim.world.party.intent);
    if matches!(intent, Some(Intent::Steer(_))) {
        sim.world.party.intent = None;
    }
    if sim.hero().action.is_some() || try_cast(sim) {
        return;
    }
    sim.world.party.intent = match intent {
        Some(Intent::Walk(point)) => intent.filter(|_| !sim.walk_to(hero, point)),
        Some(Intent::Steer(way)) => {
            sim.direct(hero, Order::Steer(way));
            None
        }
        Some(Intent::Interact(id)) => go_and_interact(sim, id),
        Some(Intent::KeepStriking(id)) => keep_striking(sim, id),
        Some(Intent::AttackAt(point)) => {
            attack(sim, point, None);
            None
        }
        None => {
            sim.direct(hero, Order::Stand);
            None
        }
    };
}

/// Any order ends a flinch, and a skill need not wait for an ordinary attack's recovery.
fn cut_action_short(sim: &mut Sim) {
    let (party, actor) = (&sim.world.party, &mut sim.world.area.actors[sim.hero]);
    let attack = actor.stats.attack.as_ref().map(|it| it.skill.id);
    actor.action.take_if(|action| match action.doing {
        Doing::Flinch => party.intent.is_some() || party.cast.is_some(),
        Doing::Skill { skill, .. } => {
            party.cast.is_some() && Some(skill) == attack && action.elapsed >= action.wind_up
        }
        Doing::Dash(_) => false,
    });
}

/// Uses the skill in store, or walks up to do so. Says whether that takes up this tick.
fn try_cast(sim: &mut Sim) -> bool {
    let hero = sim.hero;
    let Some(cast) = sim.world.party.cast.take() else {
        return false;
    };
    let known = sim
        .hero()
        .stats
        .skills
        .iter()
        .find(|it| it.skill.id == cast.skill)
        .cloned();
    let (Some(known), (Some(at), chosen)) = (known, aimed_at(sim, cast.aim)) else {
        return false;
    };
    let skill = &*known.skill;
    let target = casting::target_of(sim, hero, &known, at, chosen);
    if casting::wait_for(sim, hero, &known) > 0 && !casting::is_on(sim, hero, skill) {
        sim.world.party.cast = Some(cast);
        return false;
    }
    let walks_up = matches!(skill.shape, Shape::Strike | Shape::Arc { .. });
    let verdict = match target.filter(|who| walks_up && target == chosen && *who != hero) {
        Some(who) if skill.affects == Affects::Corpses => walk_up(
            sim,
            spot(sim[who].position),
            casting::range(sim, hero, &known),
        ),
        Some(who) => close_with(sim, who, casting::range(sim, hero, &known)),
        None => Ok(true),
    };
    match verdict.and_then(|is_near| casting::check(sim, hero, &known, target).map(|()| is_near)) {
        Ok(true) => {}
        Ok(false) => {
            sim.world.party.cast = Some(Cast {
                is_walking_up: true,
                ..cast
            });
            return true;
        }
        Err(refusal) => {
            sim.refuse(refusal);
            return false;
        }
    }
    // After a skill the hero fights on, but does not go on with a walk from before it.
    let party = &mut sim.world.party;
    party.intent = match party.intent {
        Some(Intent::Interact(id) | Intent::KeepStriking(id)) => Some(Intent::KeepStriking(id)),
        _ => None,
    };
    casting::begin(sim, hero, &known, at, target.map(|who| sim[who].id));
    true
}

/// Sends the hero towards a character. Says whether it can be struck yet.
fn close_with(sim: &mut Sim, who: usize, reach: i32) -> Result<bool, Refusal> {
    match sim.can_strike(sim.hero, who, reach) {
        true => Ok(true),
        false => walk_up(sim, sim.as_target(sim.hero, who), reach),
    }
}

/// Sends the hero towards a target. Says whether it is in reach yet.
fn walk_up(sim: &mut Sim, target: Target, reach: i32) -> Result<bool, Refusal> {
    let (hero, order) = (sim.hero, Order::Approach { target, reach });
    let has_stopped = sim
        .unit(hero)
        .is_none_or(|it| it.order() == order && it.is_settled());
    if sim.can_reach(hero, target, reach) {
        Ok(true)
    } else if has_stopped && !is_only_crowded_out(sim, target) {
        Err(Refusal::Unreachable)
    } else {
        sim.direct(hero, order);
        Ok(false)
    }
}

/// Whether there is a way to a character, so that the hero need only wait for others to move.
fn is_only_crowded_out(sim: &Sim, target: Target) -> bool {
    let (crowd, here) = (sim.bodies.of(sim.hero()), sim.hero().position.cell());
    let is_connected = |unit: &Unit| crowd.router().connected(here, unit.cell());
    matches!(target, Target::Unit(id) if crowd.unit(id).is_some_and(is_connected))
}

/// Gives the intent for the next tick.
fn go_and_interact(sim: &mut Sim, id: EntityId) -> Option<Intent> {
    let (hero, subject) = (sim.hero, subject(sim, id)?);
    let (target, at) = locate(sim, subject);
    let role = |index: usize| &sim.site.placements[index].role;
    let is_barrel =
        matches!(subject, Subject::Fixture(index) if matches!(role(index), Role::Barrel(_)));
    let verdict = match subject {
        Subject::Monster(who) => close_with(sim, who, attack_reach(sim)?),
        Subject::Fixture(index) if *role(index) == Role::Prop => walk_up(sim, target, HAND_REACH),
        _ => walk_up(sim, target, ARM_REACH),
    };
    let is_within_stretch = || {
        !matches!(subject, Subject::Monster(_))
            && (at.distance(sim.hero().position) <= STRETCH
                || sim.can_reach(hero, target, ARM_REACH))
    };
    match verdict {
        Ok(false) => return Some(Intent::Interact(id)),
        Err(refusal) if !is_within_stretch() => {
            sim.refuse(refusal);
            return None;
        }
        _ => {}
    }
    sim.direct(hero, Order::Hold);
    sim.face(hero, at);
    match subject {
        Subject::Monster(_) => return keep_striking(sim, id),
        Subject::Friend(who) => talk::start(sim, who),
        Subject::Loot(index) => pick_up(sim, index),
        Subject::Portal(_) => travel::enter_portal(sim),
        Subject::Fixture(_) if is_barrel && attack(sim, at, Some(id)) => {}
        Subject::Fixture(index) => fixtures::use_fixture(sim, index),
    }
    None
}

fn keep_striking(sim: &mut Sim, id: EntityId) -> Option<Intent> {
    let Subject::Monster(who) = subject(sim, id)? else {
        return None;
    };
    let attack_known = sim.hero().stats.attack.as_ref()?;
    if let Err(refusal) = casting::check(sim, sim.hero, attack_known, Some(who)) {
        sim.refuse(refusal);
        return None;
    }
    if sim.can_strike(sim.hero, who, attack_reach(sim)?) {
        attack(sim, sim[who].position, Some(id));
    } else {
        sim.direct(sim.hero, Order::Stand);
    }
    Some(Intent::KeepStriking(id))
}

fn attack_reach(sim: &Sim) -> Option<i32> {
    Some(casting::range(
        sim,
        sim.hero,
        sim.hero().stats.attack.as_ref()?,
    ))
}

/// Says whether an ordinary attack has begun.
fn attack(sim: &mut Sim, at: GroundPoint, target: Option<EntityId>) -> bool {
    let (hero, victim) = (sim.hero, target.and_then(|id| sim.find(id)));
    let is_ready = |it: &_| {
        casting::wait_for(sim, hero, it) == 0 && casting::check(sim, hero, it, victim).is_ok()
    };
    let known = sim.hero().stats.attack.clone().filter(is_ready);
    known
        .iter()
        .for_each(|known| casting::begin(sim, hero, known, at, target));
    known.is_some()
}
