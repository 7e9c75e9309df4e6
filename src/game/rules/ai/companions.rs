//! Companions follow the hero, join fights, obey orders and get up again.

use super::fighting::{fight, spot_enemy};
use super::is_addressed;
use crate::content::data::Cue;
use crate::game::command::Order;
use crate::game::rules::party::places::{place_to_wait, post_near};
use crate::game::rules::world::summoning::revive;
use crate::game::sim::Sim;
use crate::game::state::{Actor, Mind};
use crate::game::units::{CELL, SECOND};
use crate::nav::{self, Target};

/// The ground that a companion leaves between itself and the hero.
const FOLLOW_GAP: i32 = 3 * CELL;
/// One that has stopped this near to the hero has caught up.
const AT_HEEL: i32 = 8 * CELL;
/// It keeps the place where it waits until the hero has moved this far.
const FIDGET: i32 = CELL / 2;
/// Unbidden, a companion fights only monsters this near to the hero.
const FOLLOW_LEASH: i32 = 20 * CELL;
/// One on guard fights monsters this near to its post, or in range of its attack.
const GUARD_LEASH: i32 = 8 * CELL;
/// Orders lapse when the hero is this far away.
const ORDER_LEASH: i32 = 50 * CELL;
/// A fallen companion lies for at least this long.
const DOWN_TICKS: u32 = 3 * SECOND as u32;

pub fn order(sim: &mut Sim, mut group: Vec<usize>, order: Order) {
    if let Order::Move(point) = order {
        // The posts that they leave are free, and the nearest of them gets the point itself.
        for who in &group {
            order_one(sim, *who, Order::Follow);
        }
        group.sort_by_key(|who| sim[*who].position.distance(point));
    }
    for who in group {
        order_one(sim, who, order);
    }
}

fn order_one(sim: &mut Sim, who: usize, order: Order) {
    sim[who].waits_by = None;
    match order {
        Order::Attack(id) => sim
            .find(id)
            .into_iter()
            .for_each(|enemy| sim.engage(who, enemy, true)),
        Order::Move(point) => {
            let post = post_near(sim, who, point);
            let actor = &mut sim[who];
            (actor.mind, actor.home, actor.on_guard) = (Mind::Return, post, true);
        }
        Order::Follow => (sim[who].mind, sim[who].on_guard) = (Mind::Idle, false),
    }
}

pub(super) fn guide(sim: &mut Sim, who: usize, has_struck: bool) {
    let hero = sim.hero().position;
    sim[who]
        .waits_by
        .take_if(|stood| stood.distance(hero) > FIDGET);
    if sim[who].position.distance(hero) > ORDER_LEASH && sim[who].mind != Mind::Return {
        order_one(sim, who, Order::Follow);
    }
    match sim[who].mind {
        Mind::Return => {
            if sim.walk_to(who, sim[who].home) {
                sim[who].mind = Mind::Idle;
            }
        }
        Mind::Idle => escort(sim, who),
        Mind::Fight { ordered, .. } | Mind::Veer { ordered, .. } => {
            match sim
                .enemy_of(who)
                .filter(|enemy| ordered || is_threat(sim, who, &sim[*enemy]))
            {
                Some(enemy) => fight(sim, who, enemy, has_struck),
                None => sim[who].mind = Mind::Idle,
            }
        }
    }
}

fn escort(sim: &mut Sim, who: usize) {
    let actor = &sim[who];
    if actor.will_fight()
        && sim.in_combat()
        && let Some(enemy) = spot_enemy(sim, who, i32::MAX, |other| is_threat(sim, who, other))
    {
        return sim.engage(who, enemy, false);
    }
    if actor.on_guard || actor.waits_by.is_some() {
        sim.walk_to(who, actor.home);
        return;
    }
    let hero = sim.hero();
    let order = match sim.as_target(who, sim.hero) {
        _ if is_addressed(sim, who) || hero.body.is_none() => nav::Order::Stand,
        Target::Unit(leader) => nav::Order::Follow {
            leader,
            gap: FOLLOW_GAP,
        },
        target => nav::Order::Approach {
            target,
            reach: FOLLOW_GAP,
        },
    };
    let has_caught_up = !hero.moving
        && actor.position.distance(hero.position) <= AT_HEEL
        && sim
            .unit(who)
            .is_some_and(|unit| unit.order() == order && unit.is_settled());
    if has_caught_up && !is_addressed(sim, who) {
        let (stood, place) = (hero.position, place_to_wait(sim, who));
        (sim[who].waits_by, sim[who].home) = (Some(stood), place);
    } else {
        sim.direct(who, order);
    }
}

/// Companions start no fights: they take on only monsters that are already in one.
fn is_threat(sim: &Sim, who: usize, monster: &Actor) -> bool {
    let actor = &sim[who];
    let range = actor
        .stats
        .moves()
        .next_back()
        .map_or(0, |it| it.skill.range.steps());
    let (anchor, leash) = match actor.on_guard || !actor.can_walk() {
        true => (actor.home, GUARD_LEASH.max(range)),
        false => (sim.hero().position, FOLLOW_LEASH),
    };
    monster.mind.target().is_some() && monster.position.distance(anchor) <= leash
}

/// One tick of someone dead.
pub fn lie_dead(sim: &mut Sim, who: usize) {
    let actor = &sim[who];
    let has_rested = actor.is_member()
        && actor
            .died
            .is_some_and(|it| sim.ticks_since(it) > DOWN_TICKS);
    if has_rested && !sim.in_combat() && sim.hero().is_alive() {
        revive(sim, who, 50, None);
        sim.cue(Cue::Heal, sim[who].position);
    }
}
