//! Quests begin, move on, branch, fail and end by what has been done.

use std::sync::Arc;

use crate::content::data::{Cue, Deed, Quest, QuestId, QuestState, Step};
use crate::game::event::Event;
use crate::game::sim::{Scope, Sim};
use crate::game::state::{Progress, StepProgress};

/// For each way to finish the step in hand, how often its deed has been done and how often it must be.
pub fn counts<'a>(
    sim: &'a Sim,
    step: &'a Step,
    progress: &'a Progress,
) -> impl Iterator<Item = (u32, u32)> {
    let (story, own) = (&sim.world.story, &progress.steps[progress.step]);
    step.ways().enumerate().map(move |(way, (goal, count, _))| {
        // The first way's key is at hand, so the usual tick makes no text.
        let done = match (way, goal) {
            (1.., _) | (_, Deed::Counter(_)) => story.times_done(goal),
            _ => story.deeds.get(&own.goal).copied().unwrap_or(0),
        };
        (
            done.saturating_sub(own.before.get(way).copied().unwrap_or(0)),
            sim.campaign.times_needed(goal, count),
        )
    })
}

/// Takes up a quest's first step that is not done.
pub fn find_step(sim: &Sim, quest: &Quest, progress: &mut Progress) {
    progress.length = quest.steps.len();
    let steps = &mut progress.steps[..quest.steps.len()];
    progress.step = steps.iter().take_while(|it| it.done).count();
    if let Some(step) = steps
        .get_mut(progress.step)
        .filter(|it| it.before.is_empty())
    {
        // What cannot be done again must count however early it was done, or the quest is stuck.
        let before = quest.steps[progress.step]
            .ways()
            .map(|(goal, ..)| match goal {
                Deed::Talk(_) | Deed::Timer(_) | Deed::Leave(_) => sim.world.story.times_done(goal),
                Deed::Use(name) if sim.campaign.is_prop(name) => sim.world.story.times_done(goal),
                _ => 0,
            });
        step.before = before.collect();
    }
}

/// Moves on the first quest that can be, and queues what that does. Says whether there was one.
pub fn advance(sim: &mut Sim) -> bool {
    let campaign = Arc::clone(&sim.campaign);
    sim.agenda.park(&campaign.data, &sim.world.story);
    let (quests, hero) = (&campaign.data.quests, Scope::hero(sim));
    // What ends one quest often begins the next, and must be told in that order.
    let moved = sim.agenda.active.iter().find_map(|id| {
        let progress = &sim.world.story.quests[id];
        let step = &quests[id].steps[progress.step];
        let mut progress = match progress.steps[progress.step].is_taken_up || hero.holds(&step.only)
        {
            true => {
                let way = counts(sim, step, progress).position(|(done, needed)| done >= needed);
                if way.is_none() && progress.steps[progress.step].is_taken_up {
                    return None;
                }
                let mut progress = progress.clone();
                let own = &mut progress.steps[progress.step];
                (own.is_taken_up, own.done, own.way) = (true, way.is_some(), way);
                progress
            }
            false => {
                let mut progress = progress.clone();
                progress.steps[progress.step].done = true;
                progress
            }
        };
        let actions = progress.steps[progress.step]
            .way
            .and_then(|way| step.ways().nth(way))
            .map(|it| it.2);
        find_step(sim, &quests[id], &mut progress);
        let event = match progress.state() {
            QuestState::Done => Some(Event::QuestDone(*id)),
            _ => actions.map(|_| Event::QuestAdvanced(*id)),
        };
        Some((*id, progress, actions, event))
    });
    let begun = || {
        let mut waiting = sim.agenda.ready.iter().map(|id| (id, &quests[id]));
        let (id, quest) = waiting.find(|(_, quest)| hero.holds(&quest.when))?;
        let steps = quest.steps.iter().map(StepProgress::of).collect();
        let mut progress = Progress {
            step: 0,
            steps,
            length: 0,
            failed: false,
            order: sim.world.story.quests.len(),
        };
        find_step(sim, quest, &mut progress);
        Some((*id, progress, None, Some(Event::QuestBegun(*id))))
    };
    let Some((id, progress, actions, event)) = moved.or_else(begun) else {
        return false;
    };
    sim.agenda.note_quest(id, progress.state());
    sim.world.story.quests.insert(id, progress);
    if let Some(event) = event {
        sim.events.push(event);
        sim.cue_at_hero(Cue::Quest);
    }
    actions
        .into_iter()
        .for_each(|actions| sim.enqueue(actions, sim.hero_cause()));
    true
}

pub fn fail(sim: &mut Sim, id: QuestId) {
    let progress = sim.world.story.quests.get_mut(&id);
    if let Some(progress) = progress.filter(|it| it.state() == QuestState::Active) {
        progress.failed = true;
        sim.agenda.note_quest(id, QuestState::Failed);
        sim.events.push(Event::QuestFailed(id));
        let effects = sim.data().quests[&id].on_fail.clone();
        sim.enqueue(&effects, sim.hero_cause());
    }
}
