//! Companions and soldiers carry out their orders. With none, they guard a post or follow the hero.

use super::companions::{following, keep_up};
use super::fighting::{fight, has_in_sight, reach_of, spot_enemy};
use super::healing::{is_unarmed, patient, tend};
use super::{GLANCE_TICKS, is_addressed};
use crate::game::command::Order;
use crate::game::sim::Sim;
use crate::game::state::{Actor, Duty, Mind, Side};
use crate::game::units::{CELL, SECOND};
use crate::nav;
use crate::space::GroundPoint;

/// Unbidden, one who follows fights only monsters this near to its leader.
const FOLLOW_LEASH: i32 = 20 * CELL;
/// A companion on guard fights monsters this near to its post, or in range of its attack.
const GUARD_LEASH: i32 = 8 * CELL;
/// Outside an army, a companion leaves its post when the hero is this far away.
const ORDER_LEASH: i32 = 50 * CELL;
/// One who has further to go passes a place at this distance, and one who stops is there.
const NEAR: i32 = 2 * CELL;
/// One who is stopped further than this from its place has not carried out its order.
const FAR: i32 = 6 * CELL;
/// One who was stopped short of its place tries again this often.
const RETRY_TICKS: u64 = 3 * SECOND;
/// It gives up on an enemy that it has not seen for this long.
const PATIENCE: u64 = 2 * SECOND;

/// Which enemies a character takes on unbidden.
#[derive(Clone, Copy)]
enum Leash {
    /// Those within a distance of a point.
    Round(GroundPoint, i32),
    /// Those that it can strike from where it stands.
    Reach,
    /// Any that it sees.
    Sight,
}

pub fn guide(sim: &mut Sim, who: usize, has_struck: bool) {
    let actor = &sim[who];
    let is_left_behind = actor.side == Side::Companion
        && !sim.rules().army
        && actor.duties.first().is_none_or(|it| it.order.is_endless())
        && actor.mind != Mind::Return
        && actor.position.distance(sim.hero().position) > ORDER_LEASH;
    if is_left_behind {
        sim[who].calm();
    }
    let Some(duty) = sim[who].duties.first().copied() else {
        return be_ready(sim, who, has_struck);
    };
    match duty.order {
        Order::Stop => finish(sim, who, sim[who].position),
        Order::Follow if sim[who].side == Side::Companion => {
            sim[who].duties.clear();
            sim[who].on_guard = false;
        }
        Order::Follow => escort(sim, who, Some(sim.hero), has_struck),
        Order::Escort(id) => escort(sim, who, sim.find_living(id), has_struck),
        Order::Attack(id) => match sim.find(id).filter(|it| sim.is_quarry(who, *it)) {
            Some(_) if is_unarmed(&sim[who]) && tend(sim, who) => {}
            Some(enemy) => {
                if sim[who].mind.target() != Some(id) {
                    sim.engage(who, enemy, true);
                }
                fight(sim, who, enemy, has_struck);
            }
            None if sim[who].side == Side::Companion && !sim.rules().army => {
                sim[who].duties.remove(0);
                sim[who].mind = Mind::Idle;
            }
            None => finish(sim, who, sim[who].position),
        },
        Order::Hold => {
            (sim[who].home, sim[who].on_guard) = (sim[who].position, true);
            if !defend(sim, who, Leash::Reach, has_struck) {
                sim.direct(who, nav::Order::Hold);
            }
        }
        order if order.is_attack_move() && defend(sim, who, Leash::Sight, has_struck) => {}
        _ => march(sim, who, duty, has_struck),
    }
}

/// Ends the duty in hand. With no other, the actor guards `post`.
fn finish(sim: &mut Sim, who: usize, post: GroundPoint) {
    let actor = &mut sim[who];
    let done = actor.duties.remove(0);
    if let Order::Patrol(_) = done.order {
        actor.duties.push(done);
    }
    (actor.mind, actor.home, actor.on_guard) = (Mind::Idle, post, true);
}

fn march(sim: &mut Sim, who: usize, duty: Duty, has_struck: bool) {
    sim[who].mind = Mind::Idle;
    let is_passing = sim[who]
        .duties
        .get(1)
        .is_some_and(|it| it.place != duty.place)
        && sim[who].position.distance(duty.place) <= NEAR;
    let has_stopped = sim.walk_to(who, duty.place);
    if has_stopped && is_barred(sim, who, duty.place) {
        if !defend(sim, who, Leash::Reach, has_struck) && sim.is_turn_of(who, RETRY_TICKS) {
            sim.direct(who, nav::Order::Walk(duty.place));
        }
    } else if has_stopped || is_passing {
        if let Some(facing) = duty.facing.filter(|_| !is_passing) {
            sim.turn(who, facing);
        }
        finish(sim, who, duty.place);
    }
}

/// Whether one who has stopped is far from its place, and only others keep it from there.
fn is_barred(sim: &Sim, who: usize, place: GroundPoint) -> bool {
    let actor = &sim[who];
    actor.can_walk()
        && !actor.position.is_within(place, FAR)
        && (sim.bodies.of(actor).router()).connected(actor.position.cell(), place.cell())
}

fn escort(sim: &mut Sim, who: usize, leader: Option<usize>, has_struck: bool) {
    let Some(leader) = leader else {
        return finish(sim, who, sim[who].position);
    };
    let at = sim[leader].position;
    (sim[who].home, sim[who].duties[0].place) = (at, at);
    if !defend(sim, who, Leash::Round(at, FOLLOW_LEASH), has_struck) {
        sim.direct(who, following(sim, who, leader));
    }
}

/// One tick of a character with no orders.
fn be_ready(sim: &mut Sim, who: usize, has_struck: bool) {
    let actor = &sim[who];
    let (home, is_guard) = (actor.home, actor.post().is_some() || !actor.can_walk());
    if actor.mind == Mind::Return {
        if sim.walk_to(who, home) {
            sim[who].mind = Mind::Idle;
        }
        return;
    }
    let leash = match (is_guard, is_eager(sim, actor)) {
        (false, _) => Leash::Round(sim.hero().position, FOLLOW_LEASH),
        (true, true) => Leash::Round(home, actor.stats.kind.tactics.leash.steps()),
        (true, false) => Leash::Round(home, GUARD_LEASH),
    };
    if defend(sim, who, leash, has_struck) {
        return;
    }
    if !is_guard && who == sim.hero {
        (sim[who].home, sim[who].on_guard) = (sim[who].position, true);
    } else if !is_guard {
        keep_up(sim, who);
    } else if sim.walk_to(who, home) && sim.is_turn_of(who, RETRY_TICKS) {
        // Whoever was in the way may have gone.
        if sim[who].position.distance(home) > NEAR && !is_addressed(sim, who) {
            sim.direct(who, nav::Order::Walk(home));
        }
    }
}

/// Whether it starts fights. A companion takes on only monsters that are already in one.
fn is_eager(sim: &Sim, actor: &Actor) -> bool {
    actor.side == Side::Soldier || sim.rules().army
}

/// Fights or heals, if there is call for it. Says whether that takes up this tick.
fn defend(sim: &mut Sim, who: usize, leash: Leash, has_struck: bool) -> bool {
    let is_glancing = has_struck || sim.is_turn_of(who, GLANCE_TICKS);
    if is_unarmed(&sim[who]) || sim[who].mind == Mind::Idle {
        if is_glancing && tend(sim, who) {
            return true;
        }
        if is_unarmed(&sim[who]) {
            return stand_by(sim, who, leash, is_glancing);
        }
    }
    let (actor, mind) = (&sim[who], sim[who].mind);
    let is_fair = |other: usize| is_fair(sim, who, other, leash);
    let is_lost = |enemy: usize| {
        matches!(mind, Mind::Fight { seen, .. } if sim.now() > seen + PATIENCE)
            && is_eager(sim, actor)
            && !has_in_sight(sim, who, enemy)
    };
    let known = sim.enemy_of(who).filter(|it| is_fair(*it) && !is_lost(*it));
    let is_looking = (is_glancing || mind != Mind::Idle) && actor.will_fight();
    let gap = match leash {
        Leash::Reach => reach_of(sim, who) + CELL,
        _ => i32::MAX,
    };
    let spotted = || {
        is_looking
            .then(|| spot_enemy(sim, who, gap, is_fair))
            .flatten()
    };
    match known.or_else(spotted) {
        Some(enemy) => {
            if known.is_none() {
                sim.engage(who, enemy, false);
            }
            fight(sim, who, enemy, has_struck);
            true
        }
        None => {
            if mind != Mind::Idle {
                sim[who].mind = Mind::Idle;
            }
            false
        }
    }
}

fn is_fair(sim: &Sim, who: usize, other: usize, leash: Leash) -> bool {
    let (actor, enemy) = (&sim[who], &sim[other]);
    match leash {
        Leash::Sight => true,
        Leash::Reach => sim.can_strike(who, other, reach_of(sim, who)),
        Leash::Round(point, length) => {
            (is_eager(sim, actor) || sim.in_combat() && enemy.mind.target().is_some())
                && enemy.position.distance(point) <= length.max(reach_of(sim, who))
        }
    }
}

/// A healer with no weapon does not march on past a fight, and into the enemy.
fn stand_by(sim: &mut Sim, who: usize, leash: Leash, is_glancing: bool) -> bool {
    sim[who].mind = Mind::Idle;
    if !is_glancing {
        // It goes on with what it decided at its last glance.
        return sim[who].bound_for.is_none() && !matches!(leash, Leash::Reach);
    }
    if matches!(leash, Leash::Reach) {
        return false;
    }
    let is_near = |other: usize| match leash {
        Leash::Round(point, length) => sim[other].position.distance(point) <= length,
        _ => true,
    };
    let order = patient(sim, who, is_near).or_else(|| {
        let is_marching = matches!(leash, Leash::Sight);
        let enemy = is_marching.then(|| spot_enemy(sim, who, i32::MAX, |_| true));
        enemy.flatten().map(|_| nav::Order::Stand)
    });
    order.inspect(|it| sim.direct(who, *it)).is_some()
}
