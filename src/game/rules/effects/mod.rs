//! Runs the queue: finds whom each effect is for, and hands it to its subject.

mod context;
mod items;
mod verbs;

use std::sync::Arc;

pub use context::Context;
pub(in crate::game) use context::EffectHandler;

use super::combat::death;
use super::story::{memory, quests};
use crate::content::data::{Deed, Effect, Whom};
use crate::game::sim::{Fan, Job, Scope, Sim};
use crate::game::state::{Cause, ItemAt, Pending};

/// An effect happens this many times at most, and this many wait for their time.
const MOST_TIMES: u32 = 1000;
const MOST_PENDING: usize = 50_000;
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
            sim.world.pending.push(Pending {
                due,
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

impl Context<'_> {
    /// Makes effects happen, in order.
    pub fn run(&mut self, effects: &[Effect]) {
        for effect in effects {
            let manner = &effect.manner;
            let times = manner
                .times
                .as_ref()
                .map_or(1, |it| self.whole(it).min(MOST_TIMES));
            let (delay, pending) = (manner.after.ticks(), &mut self.sim.world.pending);
            if delay == 0 {
                (0..times).for_each(|_| self.happen(effect));
            } else if times > 0 && pending.len() < MOST_PENDING {
                let (due, effect) = (
                    self.sim.world.tick + u64::from(delay),
                    Arc::new(effect.clone()),
                );
                pending.push(Pending {
                    due,
                    times,
                    effect,
                    cause: self.cause,
                });
            }
        }
    }

    /// Makes one effect happen once, to each that it is for.
    fn happen(&mut self, effect: &Effect) {
        if effect.manner.to == Whom::Target {
            return self.befall(effect);
        }
        let outer = self.cause;
        for who in self.recipients(&effect.manner.to) {
            // What is round a place comes from there.
            let from = if matches!(effect.manner.to, Whom::Around { .. }) {
                outer.at
            } else {
                outer.from
            };
            let at = if effect.verb.needs_place() {
                outer.at
            } else {
                self.sim[who].position
            };
            self.cause = Cause {
                target: Some(self.sim[who].id),
                at,
                from,
                blocked: 0,
                ..outer
            };
            self.befall(effect);
        }
        self.cause = outer;
    }

    fn befall(&mut self, effect: &Effect) {
        let Some(steps) = self.steps.checked_sub(1) else {
            return self.sim.report_loop("effects");
        };
        *self.steps = steps;
        match effect.manner.when.0.is_empty() || self.scope().holds(&effect.manner.when) {
            true => self.perform(&effect.verb),
            false => self.run(&effect.manner.otherwise),
        }
    }

    fn recipients(&self, whom: &Whom) -> Vec<usize> {
        let (sim, cause) = (&*self.sim, &self.cause);
        let Scope {
            subject, target, ..
        } = Scope::of(sim, cause, 0);
        let one = match *whom {
            Whom::Target => target,
            Whom::Source => subject,
            Whom::Hero => Some(sim.hero),
            Whom::Speaker => sim.world.talk.as_ref().and_then(|talk| sim.find(talk.with)),
            Whom::Master => subject.and_then(|who| sim.find(sim[who].summoner?)),
            Whom::Party => return sim.those(|it| it.is_member()),
            Whom::Summons => {
                return subject
                    .into_iter()
                    .flat_map(|who| sim.servants(who))
                    .collect();
            }
            Whom::Named(name) => return sim.those(|it| it.is_called(name) && !it.is_gone),
            Whom::Around {
                radius,
                affects,
                most,
                others,
            } => {
                let mut near = sim.caught_in(Fan::circle(cause.at, radius.steps()), cause, affects);
                near.retain(|who| !others || Some(*who) != target);
                near.sort_by_key(|who| sim[*who].position.distance(cause.at));
                near.truncate(most.map_or(usize::MAX, |most| most as usize));
                return near;
            }
        };
        one.into_iter().collect()
    }
}
