//! Quests begin, move on and end by what the hero has done.

use std::sync::Arc;

use crate::content::data::{Cue, Deed, Quest, Step};
use crate::game::state::{HERO, Progress};
use crate::game::{Event, Game};

impl Game {
    /// How often a step's deed has been done, and how often it must be.
    pub(in crate::game) fn step_counts(&self, step: &Step, progress: &Progress) -> (u32, u32) {
        let done = self.times_done(&step.goal).saturating_sub(progress.before);
        (done, self.campaign.times_needed(&step.goal, step.count))
    }

    /// A quest as it stands at the start of a step.
    pub(in crate::game) fn progress_at(&self, quest: &Quest, step: usize) -> Progress {
        let goal = quest.steps.get(step).map(|step| &step.goal);
        // What cannot be done again must count however early it was done, or the quest is stuck.
        let before = goal.filter(|goal| match goal {
            Deed::Talk(_) => true,
            Deed::Use(name) => self.campaign.is_prop(name),
            _ => false,
        });
        Progress {
            step,
            goal: goal.map(Deed::key),
            before: before.map_or(0, |goal| self.times_done(goal)),
        }
    }

    /// Moves on the first quest that can be. Says whether there was one.
    pub(super) fn advance_quests(&mut self) -> bool {
        let campaign = Arc::clone(&self.campaign);
        // What ends one quest often begins the next, and must be told in that order.
        let (begun, waiting): (Vec<_>, Vec<_>) = (campaign.data.quests.iter())
            .partition(|(id, _)| self.world.story.quests.contains_key(*id));
        for (id, quest) in begun.into_iter().chain(waiting) {
            let (next, actions) = match self.world.story.quests.get(id) {
                None if self.holds(&quest.when) => (0, &[][..]),
                Some(progress) if let Some(step) = quest.steps.get(progress.step) => {
                    match self.step_counts(step, progress) {
                        (done, needed) if done < needed => continue,
                        _ => (progress.step + 1, &step.actions[..]),
                    }
                }
                _ => continue,
            };
            let progress = self.progress_at(quest, next);
            self.world.story.quests.insert(id.clone(), progress);
            self.events.push(match next {
                0 => Event::QuestBegun(id.clone()),
                _ if next < quest.steps.len() => Event::QuestAdvanced(id.clone()),
                _ => Event::QuestDone(id.clone()),
            });
            self.cue_at_hero(Cue::Quest);
            self.act(actions, self.actor(HERO).position);
            return true;
        }
        false
    }
}
