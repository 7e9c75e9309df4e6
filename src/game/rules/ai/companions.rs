//! Companions keep up with the hero, and get up again.

use super::is_addressed;
use crate::content::data::Cue;
use crate::game::rules::party::places::place_to_wait;
use crate::game::rules::world::summoning::revive;
use crate::game::sim::Sim;
use crate::game::units::{CELL, SECOND};
use crate::nav::{Order, Target};

/// The ground that a follower leaves between itself and the hero.
pub const FOLLOW_GAP: i32 = 3 * CELL;
/// One that has stopped this near to the hero has caught up.
const AT_HEEL: i32 = 8 * CELL;
/// It keeps the place where it waits until the hero has moved this far.
const FIDGET: i32 = CELL / 2;
/// A fallen companion lies for at least this long.
const DOWN_TICKS: u32 = 3 * SECOND as u32;

/// The order that keeps an actor near another.
pub(super) fn following(sim: &Sim, who: usize, leader: usize) -> Order {
    match sim.as_target(who, leader) {
        _ if is_addressed(sim, who) || sim[leader].body.is_none() => Order::Stand,
        Target::Unit(leader) => Order::Follow {
            leader,
            gap: FOLLOW_GAP,
        },
        target => Order::Approach {
            target,
            reach: FOLLOW_GAP,
        },
    }
}

/// Follows the hero and, when they have stopped, finds a place to wait.
pub(super) fn keep_up(sim: &mut Sim, who: usize) {
    let stands = sim.hero().position;
    sim[who]
        .waits_by
        .take_if(|stood| stood.distance(stands) > FIDGET);
    let (actor, hero) = (&sim[who], sim.hero());
    if actor.waits_by.is_some() {
        sim.walk_to(who, actor.home);
        return;
    }
    let order = following(sim, who, sim.hero);
    let has_caught_up = !hero.moving
        && actor.position.distance(stands) <= AT_HEEL
        && sim
            .unit(who)
            .is_some_and(|unit| unit.order() == order && unit.is_settled());
    if has_caught_up && !is_addressed(sim, who) {
        (sim[who].waits_by, sim[who].home) = (Some(stands), place_to_wait(sim, who));
    } else {
        sim.direct(who, order);
    }
}

/// One tick of someone dead.
pub fn lie_dead(sim: &mut Sim, who: usize) {
    let actor = &sim[who];
    let has_rested = actor.is_member()
        && !actor.stats.kind.stays_down
        && actor
            .died
            .is_some_and(|it| sim.ticks_since(it) > DOWN_TICKS);
    if has_rested && !sim.in_combat() && sim.hero().is_alive() {
        revive(sim, who, 50, None);
        sim.cue(Cue::Heal, sim[who].position);
    }
}
