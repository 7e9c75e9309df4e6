//! What everyone does who is not being played.

pub mod companions;
mod fighting;
mod healing;
mod obeying;
mod watching;

pub use fighting::follow_through;
pub use watching::keep_watch;

use crate::content::data::State;
use crate::game::campaign::PARTY;
use crate::game::sim::{GLANCE_TICKS, Sim, standing};
use crate::game::state::Intent;
use crate::game::units::{CELL, SECOND};
use crate::nav::Order;

/// One who is held up thinks once in this many ticks, at one of its glances.
const HELD_UP_TICKS: u64 = 3 * GLANCE_TICKS;
/// How far ahead one that runs away picks its point.
const FLIGHT: i32 = 7 * CELL;

/// The ticks, from this one on, in which an actor that is left alone will do nothing.
#[inline]
pub fn idle_ticks(sim: &Sim, who: usize) -> u64 {
    let actor = &sim[who];
    let is_waiting = actor.is_held_up && !actor.moving && actor.mind.target().is_some();
    match is_waiting && actor.action.is_none() && who != sim.hero {
        true => sim.ticks_to_turn_of(who, HELD_UP_TICKS),
        false => 0,
    }
}

/// One tick of an actor that is in no action. `has_struck` says that it has just finished one.
pub fn guide(sim: &mut Sim, who: usize, has_struck: bool) {
    if sim[who].is_held_up {
        if idle_ticks(sim, who) > 0 {
            return;
        }
        sim[who].is_held_up = false;
    }
    let stats = &sim[who].stats;
    if stats.is(State::Afraid) {
        return flee(sim, who);
    }
    let taunter = stats
        .is(State::Taunted)
        .then(|| imposer(sim, who, State::Taunted))
        .flatten();
    if let Some(enemy) = taunter.filter(|enemy| sim.is_quarry(who, *enemy)) {
        sim.engage(who, enemy, true);
        return fighting::fight(sim, who, enemy, has_struck);
    }
    let actor = &sim[who];
    match actor.side.is_ours() && stats.team == PARTY && actor.errand.is_none() {
        true => obeying::guide(sim, who, has_struck),
        false => watching::guide(sim, who, has_struck),
    }
}

/// Whoever put an actor in a state, by a status.
fn imposer(sim: &Sim, who: usize, state: State) -> Option<usize> {
    let mut statuses = standing(sim.data(), &sim[who]);
    let (_, applied, _) = statuses.find(|(status, ..)| status.grants.states.contains(&state))?;
    sim.find_living(applied.source?)
        .filter(|other| *other != who)
}

fn flee(sim: &mut Sim, who: usize) {
    if sim[who].moving && !sim.is_turn_of(who, SECOND / 2) || !sim.is_turn_of(who, 2) {
        return;
    }
    match imposer(sim, who, State::Afraid)
        .or_else(|| fighting::spot_enemy(sim, who, i32::MAX, |_| true))
    {
        Some(terror) => run_from(sim, who, terror, FLIGHT / 3),
        None => sim.direct(who, Order::Stand),
    }
}

/// Sends an actor away from another, to one side by up to `wobble`.
fn run_from(sim: &mut Sim, who: usize, other: usize, wobble: i32) {
    let from = sim[who].position;
    let away = (from - sim[other].position).with_length(FLIGHT);
    let way = (away + sim.world.dice.offset(wobble)).with_length(FLIGHT);
    let goal = sim
        .bodies
        .of(&sim[who])
        .walls()
        .sweep(from, from + way, CELL / 4)
        .end;
    sim.direct(who, Order::Walk(goal));
}

/// Whether the hero is talking to an actor, or coming to.
fn is_addressed(sim: &Sim, who: usize) -> bool {
    let id = sim[who].id;
    sim.world.party.intent == Some(Intent::Interact(id))
        || sim.world.talk.as_ref().is_some_and(|talk| talk.with == id)
}
