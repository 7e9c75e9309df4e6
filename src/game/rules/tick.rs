//! One tick, from the player's commands to the end of the story's turn.

use super::ai;
use super::combat::{casting, flight, patches, upkeep};
use super::effects::{run_pending, run_queue};
use super::items::ground;
use super::player::{check, execute, hero};
use super::story::{memory, quests};
use super::world::{fixtures, spawning, travel, zones};
use crate::content::data::State;
use crate::game::command::Command;
use crate::game::sim::{Sim, Trace};
use crate::game::units::SECOND;

/// A story that sends the party on as it arrives is stopped after this many journeys.
const MOST_HOPS: u32 = 32;

/// Obeys a command, or says why not.
pub fn obey(sim: &mut Sim, command: &Command) {
    match check::check(sim, command) {
        Ok(()) => _ = execute::execute(sim, command),
        Err(refusal) => sim.refuse(refusal),
    }
    run_queue(sim);
}

pub fn advance(sim: &mut Sim) {
    sim.world.tick += 1;
    sim.trace = Trace::default();
    // Whoever is summoned during this loop first acts in the next tick.
    let (mut next, count) = (0, sim.actors().len());
    while let Some(who) = sim.next_awake(next).filter(|who| *who < count) {
        take_turn(sim, who);
        run_queue(sim);
        next = who + 1;
    }
    sim.move_bodies();
    let stages = [
        flight::fly_all,
        patches::age_all,
        run_pending,
        memory::run_timers,
        ground::gather_underfoot,
        fixtures::find_waypoints,
        zones::cross_borders,
    ];
    for stage in stages {
        stage(sim);
        run_queue(sim);
    }
    if sim.now().is_multiple_of(SECOND / 2) {
        spawning::admit_waiting(sim);
    }
    finish(sim);
}

fn take_turn(sim: &mut Sim, who: usize) {
    let actor = &sim[who];
    if !actor.is_alive() {
        // Its statuses lay on it for the rest of the tick in which it died, for procs to see.
        if !actor.statuses.is_empty() {
            sim[who].statuses.clear();
            sim.refresh(who);
        } else if !actor.is_member() && !actor.stats.is_changeable {
            sim.lull(who);
        }
        return ai::companions::lie_dead(sim, who);
    }
    let idle = match ai::idle_ticks(sim, who) {
        0 => 0,
        ticks => ticks.min(upkeep::idle_ticks(sim, who)),
    };
    if idle > 0 {
        sim.world.area.actors.nap(who, idle - 1);
    } else if !sim.is_at_rest(actor) {
        act(sim, who);
    } else if sim.is_watch_of(who) {
        upkeep::feel_auras(sim, who);
        ai::keep_watch(sim, who);
    } else {
        sim.lull(who);
    }
    sim.set_pace(who);
}

fn act(sim: &mut Sim, who: usize) {
    upkeep::pass_time(sim, who);
    let has_struck = casting::carry_on(sim, who);
    if has_struck {
        ai::follow_through(sim, who);
    }
    run_queue(sim);
    let actor = &sim[who];
    let is_played = who == sim.hero
        && ![State::Afraid, State::Charmed]
            .iter()
            .any(|it| actor.stats.is(*it));
    if !actor.is_alive() || actor.stats.is(State::Stunned) {
        return;
    }
    if is_played && hero::is_guided(sim) {
        hero::guide(sim);
    } else if actor.action.is_none() {
        ai::guide(sim, who, has_struck);
    }
}

/// Does what had to wait because it reorders the actors or sets off more of the same.
pub fn finish(sim: &mut Sim) {
    tell_story(sim);
    if sim.journey.is_none() {
        sim.world.hops = 0;
    }
    while let Some(journey) = sim.journey.take() {
        sim.world.hops += 1;
        if sim.world.hops > MOST_HOPS {
            sim.report_loop(&journey.map);
            break;
        }
        travel::travel(sim, journey);
        tell_story(sim);
    }
    spawning::clear_remains(sim);
    sim.embody_the_rest();
    sim.settle_changeable();
    sim.spent = [0; 2];
}

fn tell_story(sim: &mut Sim) {
    run_queue(sim);
    while quests::advance(sim) {
        run_queue(sim);
    }
}
