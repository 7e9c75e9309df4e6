//! The quests that a tick must look at, so that those which are over or far off cost it nothing.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use crate::content::data::{Data, Flag, QuestId, QuestState, Test};
use crate::game::state::Story;

/// What a quest can wait for without being looked at.
#[derive(PartialEq, Eq, Hash)]
enum Change {
    Flag(Flag),
    Quest(QuestId),
}

/// It follows from the story, so a save leaves it out.
#[derive(Default)]
pub(in crate::game) struct Agenda {
    pub active: BTreeSet<QuestId>,
    /// The quests that have not begun: those that may at any time, and those that need a change first.
    pub ready: BTreeSet<QuestId>,
    parked: FxHashMap<Change, Vec<QuestId>>,
    /// How often a flag has been set or a quest has moved.
    pub changes: u64,
}

impl Agenda {
    pub fn of(data: &Data, story: &Story) -> Self {
        let those = |state| {
            let ids = data.quests.keys().copied();
            ids.filter(|id| story.state_of(*id) == state).collect()
        };
        Self {
            active: those(QuestState::Active),
            ready: those(QuestState::Waiting),
            ..Self::default()
        }
    }

    /// Sets aside each ready quest that lacks a flag, or another quest's state.
    pub fn park(&mut self, data: &Data, story: &Story) {
        let lack = |test: &Test| match *test {
            Test::Flag(flag) if !story.flags.contains(&flag) => Some(Change::Flag(flag)),
            Test::Quest(id, state) if story.state_of(id) != state => Some(Change::Quest(id)),
            _ => None,
        };
        self.ready.retain(|id| {
            let change = data.quests[id].when.0.iter().find_map(lack);
            let parked = change.map(|it| self.parked.entry(it).or_default().push(*id));
            parked.is_none()
        });
    }

    pub fn note_flag(&mut self, flag: Flag) {
        self.wake(&Change::Flag(flag));
    }

    /// A quest has begun, moved on or ended.
    pub fn note_quest(&mut self, id: QuestId, state: QuestState) {
        self.ready.remove(&id);
        match state {
            QuestState::Active => self.active.insert(id),
            _ => self.active.remove(&id),
        };
        self.wake(&Change::Quest(id));
    }

    fn wake(&mut self, change: &Change) {
        self.ready
            .extend(self.parked.remove(change).unwrap_or_default());
        self.changes += 1;
    }
}
