//! What the story remembers.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::content::data::{
    CounterId, Deed, FactionId, Flag, MapId, QuestId, QuestState, RecipeId, SpeechId, Step,
    TimerId, TriggerId,
};
use crate::game::entity::EntityId;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::game) struct Story {
    pub flags: BTreeSet<Flag>,
    /// How often each deed has been done, by its key.
    pub deeds: BTreeMap<String, u32>,
    pub fired: BTreeSet<TriggerId>,
    /// The key that each of those had when it fired.
    pub fired_as: BTreeMap<TriggerId, u32>,
    /// The flags that are set only because something that is over has been edited to set them.
    pub inferred: BTreeSet<Flag>,
    pub quests: BTreeMap<QuestId, Progress>,
    pub hints: BTreeSet<String>,
    pub won: bool,
    /// How many speeches effects have opened, so that each has rolls of its own.
    pub speeches: u32,
    pub lost: bool,
    pub counters: BTreeMap<CounterId, i64>,
    pub timers: BTreeMap<TimerId, Countdown>,
    /// The journal's loose lines, oldest first.
    pub notes: Vec<String>,
    /// The pairs of factions that have gone to war or made peace, and whether they are at war.
    pub wars: Vec<([FactionId; 2], bool)>,
    /// The waypoints that have been found, by map and object.
    pub waypoints: BTreeSet<(MapId, u32)>,
}

impl Story {
    pub fn times_done(&self, deed: &Deed) -> u32 {
        match deed {
            Deed::Counter(id) => self.counters.get(id).map_or(0, |it| (*it).max(0) as u32),
            _ => self.deeds.get(&deed.key()).copied().unwrap_or(0),
        }
    }

    pub fn state_of(&self, quest: QuestId) -> QuestState {
        self.quests
            .get(&quest)
            .map_or(QuestState::Waiting, Progress::state)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::game) struct Countdown {
    pub until: u64,
    pub label: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::game) struct Progress {
    /// The first step that is not done. Past the last, the quest is.
    pub step: usize,
    /// One for each of the quest's steps, and then for any that were begun and have been deleted.
    pub steps: Vec<StepProgress>,
    /// How many steps the quest has now.
    #[serde(skip)]
    pub length: usize,
    #[serde(default)]
    pub failed: bool,
    /// How many quests had begun before it.
    #[serde(default)]
    pub order: usize,
}

impl Progress {
    pub fn state(&self) -> QuestState {
        match self.step < self.length {
            _ if self.failed => QuestState::Failed,
            true => QuestState::Active,
            false => QuestState::Done,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::game) struct StepProgress {
    /// The key of its deed and a checksum of its text, by which it is found again after an edit.
    pub goal: String,
    pub text: u32,
    /// Once it has begun: for its goal and then each other way to finish it, how many of the times
    /// that the deed was done do not count.
    pub before: Vec<u32>,
    /// Its turn came while its `only` held.
    pub is_taken_up: bool,
    pub done: bool,
    /// It is done only because it is, for now, a copy of one that is.
    #[serde(default)]
    pub is_copy: bool,
    /// Which of those finished it. With none, it was passed over.
    pub way: Option<usize>,
}

impl StepProgress {
    /// A step that has not begun.
    pub fn of(step: &Step) -> Self {
        Self {
            goal: step.goal.key(),
            text: crc32fast::hash(step.text.as_bytes()),
            before: Vec::new(),
            is_taken_up: false,
            done: false,
            is_copy: false,
            way: None,
        }
    }
}

/// Whatever the hero has stopped to deal with.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::game) struct Talk {
    pub with: EntityId,
    pub topic: Topic,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::game) enum Topic {
    Speech(SpeechId),
    Line(usize),
    Shop,
    Stash,
    Craft(Vec<RecipeId>),
    Waypoints,
}
