//! Quests begin, move on and end by what the hero has done.

use std::sync::Arc;

use crate::content::data::{Cue, Deed, Quest, Step};
use crate::game::state::{HERO, Progress, StepProgress};
use crate::game::{Event, Game};

impl StepProgress {
    /// A step that has not begun.
    pub fn of(step: &Step) -> Self {
        Self {
            goal: step.goal.key(),
            text: crc32fast::hash(step.text.as_bytes()),
            before: None,
            done: false,
        }
    }
}

impl Game {
    /// How often the deed of the step in hand has been done, and how often it must be.
    pub(in crate::game) fn step_counts(&self, step: &Step, progress: &Progress) -> (u32, u32) {
        let before = progress.steps[progress.step].before.unwrap_or(0);
        let done = self.times_done(&step.goal).saturating_sub(before);
        (done, self.campaign.times_needed(&step.goal, step.count))
    }

    /// Takes up a quest's first step that is not done.
    pub(in crate::game) fn find_step(&self, quest: &Quest, progress: &mut Progress) {
        let steps = &mut progress.steps[..quest.steps.len()];
        progress.step = steps.iter().take_while(|it| it.done).count();
        if let Some(step) = steps.get_mut(progress.step) {
            let goal = &quest.steps[progress.step].goal;
            // What cannot be done again must count however early it was done, or the quest is stuck.
            let can_repeat = match goal {
                Deed::Talk(_) => true,
                Deed::Use(name) => self.campaign.is_prop(name),
                _ => false,
            };
            (step.before).get_or_insert(if can_repeat { self.times_done(goal) } else { 0 });
        }
    }

    /// Moves on the first quest that can be. Says whether there was one.
    pub(super) fn advance_quests(&mut self) -> bool {
        let campaign = Arc::clone(&self.campaign);
        // What ends one quest often begins the next, and must be told in that order.
        let (begun, waiting): (Vec<_>, Vec<_>) = (campaign.data.quests.iter())
            .partition(|(id, _)| self.world.story.quests.contains_key(*id));
        for (id, quest) in begun.into_iter().chain(waiting) {
            let (mut progress, finished) = match self.world.story.quests.get(id) {
                None if self.holds(&quest.when) => {
                    let steps = quest.steps.iter().map(StepProgress::of).collect();
                    (Progress { step: 0, steps }, None)
                }
                Some(progress) if let Some(step) = quest.steps.get(progress.step) => {
                    match self.step_counts(step, progress) {
                        (done, needed) if done < needed => continue,
                        _ => (progress.clone(), Some(step)),
                    }
                }
                _ => continue,
            };
            progress.steps[progress.step].done = finished.is_some();
            self.find_step(quest, &mut progress);
            self.events.push(match finished {
                None => Event::QuestBegun(id.clone()),
                _ if progress.step < quest.steps.len() => Event::QuestAdvanced(id.clone()),
                _ => Event::QuestDone(id.clone()),
            });
            self.world.story.quests.insert(id.clone(), progress);
            self.cue_at_hero(Cue::Quest);
            let actions = finished.map_or(&[][..], |step| &step.actions);
            self.act(actions, self.actor(HERO).position);
            return true;
        }
        false
    }
}
