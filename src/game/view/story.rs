//! The open conversation, the quest tracker, and how the game stands.

use crate::content::data::{Flag, Quest, QuestId, SpeechId, Step};
use crate::game::state::Topic;
use crate::game::{EntityId, Game};

/// The open conversation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TalkView<'a> {
    /// Who is speaking.
    pub speaker: EntityId,
    /// The speech that they are making. Small talk has none.
    pub speech: Option<&'a SpeechId>,
    /// What they say.
    pub text: &'a str,
    /// The answers on offer. With none, all that is left is to end the talk.
    pub choices: Vec<&'a str>,
}

/// A quest that has begun.
#[derive(Clone, Copy, Debug)]
pub struct QuestView<'a> {
    /// Its id.
    pub id: &'a QuestId,
    /// Its name and steps.
    pub quest: &'a Quest,
    /// How many of its steps are done.
    pub done: usize,
    /// The step in hand. A finished quest has none.
    pub step: Option<&'a Step>,
    /// How many are done and how many are needed, if the step needs more than one.
    pub progress: Option<(u32, u32)>,
}

impl Game {
    /// The conversation, if one is open.
    pub fn talk(&self) -> Option<TalkView<'_>> {
        let talk = self.world.talk.as_ref()?;
        let text = match &talk.topic {
            Topic::Speech(id) => &self.data().speeches[id].text,
            Topic::Line(line) => self
                .actor(self.find(talk.with)?)
                .stats
                .kind
                .lines
                .get(*line)?,
            Topic::Shop => return None,
        };
        Some(TalkView {
            speaker: talk.with,
            speech: match &talk.topic {
                Topic::Speech(id) => Some(id),
                _ => None,
            },
            text,
            choices: self.choices().map(|it| it.text.as_str()).collect(),
        })
    }

    /// The quests that have begun: unfinished before finished, main before side.
    pub fn quests(&self) -> Vec<QuestView<'_>> {
        let begun = self.world.story.quests.iter().map(|(id, progress)| {
            let quest = &self.data().quests[id];
            let step = quest.steps.get(progress.step);
            let counts = step.map(|step| self.step_counts(step, progress));
            QuestView {
                id,
                quest,
                done: progress.step,
                step,
                progress: counts.filter(|(_, needed)| *needed > 1),
            }
        });
        let mut quests: Vec<_> = begun.collect();
        quests.sort_by_key(|it| (it.step.is_none(), it.quest.side));
        quests
    }

    /// The flags of the story that are set, in order.
    pub fn flags(&self) -> impl Iterator<Item = &Flag> {
        self.world.story.flags.iter()
    }

    /// Whether a flag of the story is set.
    pub fn is_set(&self, flag: &str) -> bool {
        self.world.story.flags.contains(flag)
    }

    /// Whether a monster has been after the party in the last few seconds.
    pub fn in_combat(&self) -> bool {
        self.world.tick < self.world.peace_at
    }

    /// Whether the game has been won.
    pub fn is_won(&self) -> bool {
        self.world.story.won
    }

    /// Whether [`Command::NoteHint`](crate::game::Command) has been sent for a hint.
    pub fn was_hinted(&self, hint: &str) -> bool {
        self.world.story.hints.contains(hint)
    }
}
