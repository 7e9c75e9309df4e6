//! The open conversation, the quest tracker, and how the game stands.

use std::borrow::Cow;

use crate::content::data::{Flag, MapId, Quest, QuestId, QuestState, SpeechId, Step, fill_in};
use crate::game::rules::player::talk::choices;
use crate::game::rules::story::quests::counts;
use crate::game::rules::world::travel::waypoints;
use crate::game::sim::Scope;
use crate::game::state::{Progress, Topic};
use crate::game::units::STRETCH;
use crate::game::{EntityId, Game};

/// The open conversation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TalkView<'a> {
    /// Who is speaking.
    pub speaker: EntityId,
    /// The speech that they are making. Small talk has none.
    pub speech: Option<&'a SpeechId>,
    /// What they say. This and the answers are as written: see [`Game::fill_in`].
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
    /// Whether it has failed.
    pub failed: bool,
    /// How many of its steps are done.
    pub done: usize,
    /// The step in hand. A quest that is over has none.
    pub step: Option<&'a Step>,
    /// How many are done and how many are needed, if the step needs more than one.
    pub progress: Option<(u32, u32)>,
}

/// What has been opened to the hero, beside talk and shops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offering {
    /// [`Slot::Stash`](crate::game::Slot) can be reached.
    Stash,
    /// Someone offers [`Game::recipes`].
    Crafting,
    /// The party can go to any of [`Game::destinations`].
    Waypoints,
}

/// A waypoint that has been found.
#[derive(Clone, Copy, Debug)]
pub struct Destination<'a> {
    /// Its map.
    pub map: MapId,
    /// Its map's title.
    pub title: &'a str,
    /// Its `label` property, which may be empty.
    pub label: &'a str,
    /// Whether it is the one that the hero stands at.
    pub is_here: bool,
}

/// A countdown that the player is shown.
#[derive(Clone, Copy, Debug)]
pub struct TimerView<'a> {
    /// What it counts down to.
    pub label: &'a str,
    /// The ticks left.
    pub left: u32,
}

impl Game {
    /// The conversation, if one is open.
    pub fn talk(&self) -> Option<TalkView<'_>> {
        let talk = self.sim.world.talk.as_ref()?;
        let text = match &talk.topic {
            Topic::Speech(id) => &self.sim.data().speeches[id].text,
            Topic::Line(line) => self.sim[self.sim.find(talk.with)?]
                .stats
                .kind
                .lines
                .get(*line)?,
            _ => return None,
        };
        Some(TalkView {
            speaker: talk.with,
            speech: match &talk.topic {
                Topic::Speech(id) => Some(id),
                _ => None,
            },
            text,
            choices: choices(&self.sim).map(|it| it.text.as_str()).collect(),
        })
    }

    /// A text of a talk or a quest as it is shown now, with the value of each `{=formula}`. Those are
    /// of the hero, and their target is whoever is being talked to.
    pub fn fill_in<'a>(&self, text: &'a str) -> Cow<'a, str> {
        let (sim, mut scope) = (&self.sim, Scope::hero(&self.sim).seeded(0));
        scope.target = sim.world.talk.as_ref().and_then(|it| sim.find(it.with));
        fill_in(text, |formula| scope.value(formula))
    }

    /// The quests that have begun: unfinished before finished, main before side, and then oldest first.
    pub fn quests(&self) -> Vec<QuestView<'_>> {
        self.views_of(self.sim.world.story.quests.iter())
    }

    /// Those of [`Self::quests`] that have a step in hand. The rest cost it no time.
    pub fn active_quests(&self) -> Vec<QuestView<'_>> {
        let (active, begun) = (&self.sim.agenda.active, &self.sim.world.story.quests);
        self.views_of(active.iter().map(|id| (id, &begun[id])))
    }

    /// A count that rises whenever a flag is set, or a quest begins, takes a step or ends.
    pub(crate) fn story_changes(&self) -> u64 {
        self.sim.agenda.changes
    }

    fn views_of<'a>(
        &'a self,
        quests: impl Iterator<Item = (&'a QuestId, &'a Progress)>,
    ) -> Vec<QuestView<'a>> {
        let views = quests.map(|(id, progress)| {
            let quest = &self.sim.data().quests[id];
            let step = quest
                .steps
                .get(progress.step)
                .filter(|_| progress.state() == QuestState::Active);
            let counts = step.and_then(|step| counts(&self.sim, step, progress).next());
            let view = QuestView {
                id,
                quest,
                failed: progress.failed,
                done: progress.step,
                step,
                progress: counts.filter(|(_, needed)| *needed > 1),
            };
            ((step.is_none(), quest.side, progress.order), view)
        });
        let mut views: Vec<_> = views.collect();
        views.sort_by_key(|(place, _)| *place);
        views.into_iter().map(|(_, view)| view).collect()
    }

    /// The steps of a quest that have been finished, and not passed over, in order. Each has what the
    /// journal says of the way in which it was finished.
    pub fn steps_done(&self, id: QuestId) -> impl Iterator<Item = (&Step, &str)> {
        let steps = self
            .sim
            .data()
            .quests
            .get(&id)
            .into_iter()
            .flat_map(|it| &it.steps);
        let progress = self
            .sim
            .world
            .story
            .quests
            .get(&id)
            .into_iter()
            .flat_map(|it| &it.steps);
        steps.zip(progress).filter_map(|(step, progress)| {
            let other = progress
                .way?
                .checked_sub(1)
                .and_then(|way| step.or.get(way));
            let journal = other.map_or(&step.journal, |it| &it.journal);
            Some((
                step,
                &**if journal.is_empty() {
                    &step.text
                } else {
                    journal
                },
            ))
        })
    }

    /// The journal's loose lines, oldest first.
    pub fn notes(&self) -> &[String] {
        &self.sim.world.story.notes
    }

    /// A counter's value.
    pub fn counter(&self, id: &str) -> i64 {
        self.sim.world.story.counters.get(id).copied().unwrap_or(0)
    }

    /// The running timers that have a label.
    pub fn timers(&self) -> impl Iterator<Item = TimerView<'_>> {
        let shown = self
            .sim
            .world
            .story
            .timers
            .values()
            .filter(|it| !it.label.is_empty());
        shown.map(|it| TimerView {
            label: &it.label,
            left: self.sim.ticks_until(Some(&it.until)),
        })
    }

    /// What is open to the hero, if it is neither a talk nor a shop.
    pub fn offering(&self) -> Option<Offering> {
        match self.sim.world.talk.as_ref()?.topic {
            Topic::Stash => Some(Offering::Stash),
            Topic::Craft(_) => Some(Offering::Crafting),
            Topic::Waypoints => Some(Offering::Waypoints),
            Topic::Speech(_) | Topic::Line(_) | Topic::Shop => None,
        }
    }

    /// The waypoints that have been found.
    pub fn destinations(&self) -> impl Iterator<Item = Destination<'_>> {
        waypoints(&self.sim).map(|(map, waypoint)| Destination {
            map,
            title: &self.sim.sites[&map].title,
            label: &waypoint.label,
            is_here: map == *self.map()
                && waypoint.at.distance(self.sim.hero().position) <= 2 * STRETCH,
        })
    }

    /// The title of any map.
    pub fn title_of(&self, map: MapId) -> Option<&str> {
        Some(&self.sim.sites.get(&map)?.title)
    }

    /// The flags of the story that are set, in order.
    pub fn flags(&self) -> impl Iterator<Item = &Flag> {
        self.sim.world.story.flags.iter()
    }

    /// Whether a flag of the story is set.
    pub fn is_set(&self, flag: &str) -> bool {
        self.sim.world.story.flags.contains(flag)
    }

    /// Whether a monster has been after the party in the last few seconds.
    pub fn in_combat(&self) -> bool {
        self.sim.in_combat()
    }

    /// Whether the game has been won.
    pub fn is_won(&self) -> bool {
        self.sim.world.story.won
    }

    /// Whether the game has been lost.
    pub fn is_lost(&self) -> bool {
        self.sim.world.story.lost
    }

    /// Whether [`Command::NoteHint`](crate::game::Command) has been sent for a hint.
    pub fn was_hinted(&self, hint: &str) -> bool {
        self.sim.world.story.hints.contains(hint)
    }
}
