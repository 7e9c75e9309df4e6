//! Runs the queue: finds whom each effect is for, and hands it to its subject.

mod arrivals;
mod casts;
mod context;
mod items;
mod manner;
mod target;
mod verbs;

use std::sync::Arc;

pub use context::Context;
pub(in crate::game) use context::EffectHandler;

use super::combat::death;
use super::story::{memory, quests};
use crate::content::data::{Deed, Effect};
use crate::game::sim::{Job, Sim};
use crate::game::state::{Cause, ItemAt, Pending};

/// One list of effects, with those within it, does this many things at most.
const MOST_STEPS: u32 = 100_000;

/// Does every job, and all that those set off.
#[inline]
pub(in crate::game) fn run_queue(sim: &mut Sim) {
    while let Some(job) = sim.queue.pop_front() {
        do_job(sim, job);
    }
}

fn do_job(sim: &mut Sim, job: Job) {
    match job {
        Job::Effects(_, cause, _) if sim.is_overspent(cause.depth) => sim.report_loop("effects"),
        Job::Effects(effects, cause, item) => run_for(sim, item, &effects, cause),
        Job::Deed(deed, cause) => hear(sim, deed, cause),
        Job::Lull(cause) => death::notice_lull(sim, cause),
        Job::Fall(cause, kind) => {
            let who = cause
                .target
                .and_then(|id| sim.find(id))
                .filter(|who| sim[*who].health == 0);
            sim.depth = cause.depth;
            who.into_iter()
                .for_each(|who| death::kill(sim, who, &cause, kind));
        }
    }
    sim.depth = 0;
}

/// Runs effects now. What they set off waits in the queue.
pub(in crate::game) fn run(sim: &mut Sim, effects: &[Effect], cause: Cause) {
    run_for(sim, None, effects, cause);
}

/// The same, with an item in question.
pub(in crate::game) fn run_for(
    sim: &mut Sim,
    item: Option<ItemAt>,
    effects: &[Effect],
    cause: Cause,
) {
    let before = sim.events.len() + sim.queue.len();
    let outer = std::mem::replace(&mut sim.depth, cause.depth);
    Context {
        sim,
        cause,
        item,
        steps: &mut { MOST_STEPS },
    }
    .run(effects);
    sim.depth = outer;
    sim.spend(
        cause.depth,
        1 + (sim.events.len() + sim.queue.len()).saturating_sub(before),
    );
}

/// Triggers on one deed fire in the order of their ids, and each sees what the last has done.
fn hear(sim: &mut Sim, deed: Deed, cause: Cause) {
    let (campaign, times) = (Arc::clone(&sim.campaign), memory::count(sim, &deed));
    let Some(listeners) = campaign.listeners.get(&deed) else {
        return;
    };
    listeners
        .quests
        .iter()
        .for_each(|id| quests::fail(sim, *id));
    for id in &listeners.triggers {
        let trigger = &campaign.data.triggers[id];
        if let Some(cause) = memory::fire(sim, *id, trigger, times, cause) {
            run(sim, &trigger.actions, cause);
        }
    }
}

/// Runs the delayed effects whose time has come.
pub(in crate::game) fn run_pending(sim: &mut Sim) {
    let now = sim.now();
    for pending in sim
        .world
        .pending
        .extract_if(.., |it| it.due <= now)
        .collect::<Vec<_>>()
    {
        let (effect, cause) = (Arc::clone(&pending.effect), pending.cause);
        if pending.times > 1 {
            let due = now + u64::from(effect.manner.after.ticks());
            let mut cause = cause;
            cause.count.index += 1;
            sim.world.pending.push(Pending {
                due,
                cause,
                times: pending.times - 1,
                ..pending
            });
        }
        // Time has passed, so this is no link of a loop within one tick.
        let cause = Cause {
            depth: cause.depth.min(1),
            ..cause
        };
        sim.depth = cause.depth;
        Context {
            sim,
            cause,
            item: None,
            steps: &mut { MOST_STEPS },
        }
        .happen(&effect);
        sim.depth = 0;
        run_queue(sim);
    }
}
