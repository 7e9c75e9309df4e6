//! Deeds, flags, counters and timers, and the triggers that wait for them.

use crate::content::data::{CounterId, Deed, Flag, TimerId, Trigger, TriggerId};
use crate::game::event::Event;
use crate::game::rules::world::spawning::populate;
use crate::game::sim::{Job, Scope, Sim};
use crate::game::state::{Cause, Countdown};
use crate::game::units::counted;

/// The journal keeps this many loose lines.
const MOST_NOTES: usize = 1000;

/// Counts a deed, and says how often it has now been done.
pub fn count(sim: &mut Sim, deed: &Deed) -> u32 {
    let story = &mut sim.world.story;
    if !matches!(deed, Deed::Counter(_)) {
        let times = story.deeds.entry(deed.key()).or_default();
        *times = times.saturating_add(1);
    }
    story.times_done(deed)
}

/// The cause of a trigger's effects, if it fires for a deed that has been done so many times.
pub fn fire(
    sim: &mut Sim,
    id: TriggerId,
    trigger: &Trigger,
    times: u32,
    cause: Cause,
) -> Option<Cause> {
    let is_spent = !trigger.repeat && sim.world.story.fired.contains(&id);
    if is_spent || times < sim.campaign.times_needed(&trigger.on, trigger.count) {
        return None;
    }
    let seed = sim.world.dice.seed();
    if !Scope::of(sim, &cause, seed).holds(&trigger.when) {
        return None;
    }
    let depth = if trigger.repeat {
        sim.deepen(cause.depth, &id)?
    } else {
        cause.depth
    };
    sim.world.story.fired.insert(id);
    sim.world.story.fired_as.insert(id, trigger.key);
    Some(Cause { depth, ..cause })
}

pub fn set_flag(sim: &mut Sim, flag: Flag, cause: &Cause) {
    sim.world.story.inferred.remove(&flag);
    if sim.world.story.flags.insert(flag) {
        sim.agenda.note_flag(flag);
        sim.note_deed(Deed::Flag(flag), cause.at);
        populate(sim);
    }
}

pub fn counter(sim: &Sim, id: CounterId) -> i64 {
    sim.world.story.counters.get(&id).copied().unwrap_or(0)
}

pub fn set_counter(sim: &mut Sim, id: CounterId, value: i64, cause: &Cause) {
    let (before, value) = (counter(sim, id), counted(value));
    sim.world.story.counters.insert(id, value);
    if value > before {
        sim.note_deed(Deed::Counter(id), cause.at);
    }
}

pub fn start_timer(sim: &mut Sim, id: TimerId, ticks: u32, label: &str) {
    let (until, label) = (sim.now() + u64::from(ticks.max(1)), label.to_owned());
    sim.world
        .story
        .timers
        .insert(id, Countdown { until, label });
}

pub fn run_timers(sim: &mut Sim) {
    let (now, cause) = (sim.now(), sim.hero_cause());
    let due = sim
        .world
        .story
        .timers
        .extract_if(.., |_, timer| timer.until <= now);
    sim.queue
        .extend(due.map(|(id, _)| Job::Deed(Deed::Timer(id), cause)));
}

pub fn note(sim: &mut Sim, line: &str) {
    let notes = &mut sim.world.story.notes;
    if !notes.iter().any(|it| it == line) {
        notes.push(line.to_owned());
        notes.drain(..notes.len().saturating_sub(MOST_NOTES));
        sim.events.push(Event::Noted);
    }
}
