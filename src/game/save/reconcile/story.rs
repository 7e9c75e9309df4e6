//! Fits a saved story to quests, names and flags that may have been edited.

use std::collections::{BTreeMap, BTreeSet};
use std::mem::take;
use std::sync::Arc;

use super::Reconciler;
use crate::content::data::{Data, Deed, Quest, Verb};
use crate::game::rules::story::memory::set_flag;
use crate::game::rules::story::quests::find_step;
use crate::game::sim::Sim;
use crate::game::state::{StepProgress, Story, Topic, World};

impl Reconciler<'_> {
    pub fn fit_story(&mut self, world: &mut World) {
        let data = self.data;
        world.story.quests.append(&mut world.limbo.quests);
        follow_renames(data, &mut world.story);
        (world.story.quests, world.limbo.quests) = (take(&mut world.story.quests).into_iter())
            .partition(|(id, _)| self.exists(data.quests.contains_key(id), "quest", id));
        world.talk.take_if(|talk| {
            let speaker = world.area.actors.iter().find(|actor| actor.id == talk.with);
            speaker.is_none_or(|speaker| match &talk.topic {
                Topic::Stash | Topic::Craft(_) | Topic::Waypoints => false,
                Topic::Speech(id) => !data.speeches.contains_key(id),
                Topic::Line(line) => *line >= data.characters[&speaker.kind].lines.len(),
                Topic::Shop => !world.shops.contains_key(&speaker.kind),
            })
        });
    }
}

/// A quest that is gone has become one with the same steps, if there is such a one that has not
/// begun, and a trigger that has fired has become one that says just the same.
fn follow_renames(data: &Data, story: &mut Story) {
    let gone = story
        .quests
        .keys()
        .copied()
        .filter(|id| !data.quests.contains_key(id));
    for old in gone.collect::<Vec<_>>() {
        let is_same = |quest: &Quest| {
            let mut pairs = quest
                .steps
                .iter()
                .map(StepProgress::of)
                .zip(&story.quests[&old].steps);
            quest.steps.len() <= story.quests[&old].steps.len()
                && pairs.all(|(new, old)| new.goal == old.goal && new.text == old.text)
        };
        let mut fresh = data
            .quests
            .iter()
            .filter(|(id, _)| !story.quests.contains_key(*id));
        if let Some((new, _)) = fresh.find(|(_, quest)| is_same(quest)) {
            let progress = story.quests.remove(&old);
            story.quests.extend(progress.map(|it| (*new, it)));
        }
    }
    let gone = story
        .fired_as
        .iter()
        .filter(|(id, _)| !data.triggers.contains_key(*id));
    let keys: BTreeSet<u32> = gone.map(|(_, key)| *key).collect();
    for (id, trigger) in data
        .triggers
        .iter()
        .filter(|(_, it)| keys.contains(&it.key))
    {
        story.fired.insert(*id);
        story.fired_as.insert(*id, trigger.key);
    }
}

pub(super) fn refit_story(sim: &mut Sim) {
    recount_deeds(sim);
    let campaign = Arc::clone(&sim.campaign);
    for (id, mut progress) in take(&mut sim.world.story.quests) {
        let quest = &campaign.data.quests[&id];
        progress.steps = match_steps(quest, progress.steps);
        find_step(sim, quest, &mut progress);
        sim.world.story.quests.insert(id, progress);
    }
    set_missed_flags(sim);
}

/// A monster cannot be killed twice, nor a chest opened, so each counts under its name of today.
fn recount_deeds(sim: &mut Sim) {
    let mut counts = BTreeMap::<String, u32>::new();
    for (map, area) in sim.world.areas() {
        let Some(site) = sim.sites.get(map) else {
            continue;
        };
        let slain =
            (area.actors.iter()).filter(|it| it.object.is_some() && !it.is_alive() && !it.is_risen);
        let opened = area.opened.iter().filter_map(|it| site.placement(*it));
        let deeds = (slain.flat_map(|it| it.names()).map(Deed::Kill))
            .chain(opened.filter_map(|it| it.name).map(Deed::Use));
        deeds.for_each(|deed| *counts.entry(deed.key()).or_default() += 1);
    }
    for (deed, count) in counts {
        let known = sim.world.story.deeds.entry(deed).or_default();
        *known = count.max(*known);
    }
}

/// What happens only once and has happened may now set a flag that is new, or newly named.
fn set_missed_flags(sim: &mut Sim) {
    let (campaign, story) = (Arc::clone(&sim.campaign), &sim.world.story);
    let triggers = story
        .fired
        .iter()
        .flat_map(|it| campaign.data.triggers.get(it));
    let steps = story.quests.iter().flat_map(|(id, progress)| {
        let steps = campaign.data.quests[id].steps.iter().zip(&progress.steps);
        steps.filter_map(|(step, it)| Some(step.ways().nth(it.way?)?.2))
    });
    let objects = sim.world.areas().flat_map(|(map, area)| {
        let site = sim.sites.get(map);
        area.fired.iter().filter_map(move |it| site?.placement(*it))
    });
    let actions = (triggers.flat_map(|it| it.actions.iter()))
        .chain(steps.flat_map(|it| it.iter()))
        .chain(objects.flat_map(|it| it.actions.iter()));
    let set = actions
        .filter(|it| it.manner.is_plain())
        .filter_map(|it| match it.verb {
            Verb::Set(flag) => Some(flag),
            _ => None,
        });
    let (set, cause): (BTreeSet<_>, _) = (set.collect(), sim.hero_cause());
    let story = &mut sim.world.story;
    for undone in story.inferred.extract_if(.., |flag| !set.contains(flag)) {
        story.flags.remove(&undone);
        story.deeds.remove(&Deed::Flag(undone).key());
    }
    for flag in set {
        if sim.world.story.times_done(&Deed::Flag(flag)) == 0 {
            set_flag(sim, flag, &cause);
            sim.world.story.inferred.insert(flag);
        }
    }
}

/// Finds each step among those that the quest had: by its goal and text, by either, or else by its
/// position. One that was begun and is now gone is kept at the end.
fn match_steps(quest: &Quest, old: Vec<StepProgress>) -> Vec<StepProgress> {
    let mut steps: Vec<_> = quest.steps.iter().map(StepProgress::of).collect();
    let mut unmatched: Vec<usize> = (0..steps.len()).collect();
    let mut old: Vec<_> = old
        .into_iter()
        .enumerate()
        .filter(|(_, it)| !it.is_copy)
        .collect();
    for pass in 0..4 {
        unmatched.retain(|&index| {
            let step = &mut steps[index];
            let found = old.iter().position(|(place, it)| match pass {
                0 => it.goal == step.goal && it.text == step.text,
                1 => it.goal == step.goal,
                2 => it.text == step.text,
                _ => *place == index,
            });
            let Some((_, was)) = found.map(|it| old.remove(it)) else {
                return true;
            };
            (step.is_taken_up, step.done, step.way) = (was.is_taken_up, was.done, was.way);
            if was.done || was.goal == step.goal {
                step.before = was.before;
            }
            false
        });
    }
    // A maker who writes a step by copying a finished one does not mean its actions to run again.
    for index in unmatched {
        let is_model = |it: &StepProgress| {
            it.done && it.goal == steps[index].goal && it.text == steps[index].text
        };
        let is_copy = steps.iter().any(is_model);
        (steps[index].done, steps[index].is_copy) = (is_copy, is_copy);
    }
    let deleted = old.into_iter().map(|(_, step)| step);
    steps.extend(deleted.filter(|step| !step.before.is_empty()));
    steps
}
