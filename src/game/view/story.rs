//! The open conversation, the quest tracker, and how the game stands.

use crate::content::data::{Deed, MapId, Name, Quest, QuestId, Step};
use crate::game::campaign::Placement;
use crate::game::state::{Find, HERO, Topic};
use crate::game::{EntityId, Game};
use crate::space::GroundPoint;

/// The open conversation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TalkView<'a> {
    /// Who is speaking.
    pub speaker: EntityId,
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
                step,
                progress: counts.filter(|(_, needed)| *needed > 1),
            }
        });
        let mut quests: Vec<_> = begun.collect();
        quests.sort_by_key(|it| (it.step.is_none(), it.quest.side));
        quests
    }

    /// Where to go next for a step: its nearest goal in this area, or else the exit or the portal
    /// towards one.
    pub fn goal_of(&self, step: &Step) -> Option<GroundPoint> {
        let hero = self.actor(HERO).position;
        let nearest = self.goals_here(step).min_by_key(|it| it.distance(hero));
        nearest.or_else(|| {
            let is_there = |map: &MapId| {
                let site = &self.campaign.sites[map];
                name_of(step).is_some_and(|name| name.eq_ignore_ascii_case(map))
                    || step
                        .at
                        .as_ref()
                        .is_some_and(|name| site.point_named(name).is_some())
                    || site.placements.iter().any(|it| marks(step, it))
            };
            let exit_from = |map| self.campaign.exit_towards(map, is_there);
            let by_portal = self.portal().and_then(|(_, at)| {
                let beyond = &self.world.portal.as_ref()?.to_map;
                let further = if is_there(beyond) {
                    0
                } else {
                    exit_from(beyond)?.1
                };
                Some((at, 1 + further))
            });
            let on_foot = exit_from(&self.world.map).map(|(exit, steps)| (exit.at, steps));
            let ways = by_portal.into_iter().chain(on_foot);
            ways.min_by_key(|(_, steps)| *steps).map(|(at, _)| at)
        })
    }

    fn goals_here(&self, step: &Step) -> impl Iterator<Item = GroundPoint> {
        let area = &self.world.area;
        let living = area.actors.iter().filter(|actor| actor.is_alive());
        let actors = living.filter(|actor| actor.names().any(|it| Some(&it) == name_of(step)));
        let loot = area
            .loot
            .iter()
            .filter(|loot| match (&loot.find, &step.goal) {
                (Find::Item(piece), Deed::PickUp(item)) => piece.kind == *item,
                _ => false,
            });
        let stays_put =
            |it: &&Placement| it.as_placed().is_none() && !area.opened.contains(&it.object);
        let objects = self.site.placements.iter().filter(stays_put);
        // A name that means nothing to the rules can still be pointed at.
        let is_plain = |name: &&Name| !self.site.placements.iter().any(|it| it.is_called(name));
        let landmark = step
            .at
            .iter()
            .filter(is_plain)
            .filter_map(|it| self.site.point_named(it));
        (actors.map(|actor| actor.position))
            .chain(loot.map(|loot| loot.position))
            .chain(objects.filter(|it| marks(step, it)).map(|it| it.at))
            .chain(landmark)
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

/// What a step's marker looks for.
fn name_of(step: &Step) -> Option<&Name> {
    step.at.as_ref().or(step.goal.name())
}

fn marks(step: &Step, placement: &Placement) -> bool {
    match &step.at {
        Some(name) => placement.is_called(name),
        None => placement.serves(&step.goal),
    }
}
