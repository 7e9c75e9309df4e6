//! Choosing what to do: what a marker points to, or else whatever has not been tried.

use std::collections::BTreeSet;

use super::items::{self, Room};
use super::task::{Motive, Task};
use super::{Bot, kit};
use crate::content::data::{Condition, Deed, Quest, Test};
use crate::game::{Command, Game, Goal, Spot, SpotKind, Waypoint};

/// How often it goes back to a marker that does nothing, beyond what any trigger counts.
const SPARE_TRIES: u32 = 2;
/// After so many deaths with no news, it does all else that it can before it tries again.
const DEATHS_BEFORE_TRAINING: u32 = 3;

/// The quests that have not begun, main before side.
pub(super) fn waiting_quests(game: &Game) -> Vec<&Quest> {
    let begun: BTreeSet<_> = game.quests().iter().map(|it| it.id).collect();
    let all = game.campaign().data.quests.iter();
    let waiting = all.filter(|(id, _)| !begun.contains(id));
    let mut quests: Vec<_> = waiting.map(|(_, quest)| quest).collect();
    quests.sort_by_key(|quest| quest.side);
    quests
}

/// What is left to aim for once no step can be helped.
fn further_goals(game: &Game) -> impl Iterator<Item = Goal<'_>> {
    let beginnings = waiting_quests(game).into_iter();
    let beginnings = beginnings.map(|quest| Goal::Condition(&quest.when));
    beginnings.chain((!game.is_won()).then_some(Goal::Victory))
}

impl Bot {
    /// Sets a new task, or else gives a command that stands in for one.
    pub(super) fn plan(&mut self, game: &Game) -> Option<Command> {
        let is_training = self.memory.deaths >= DEATHS_BEFORE_TRAINING;
        let exploring = || Some((Motive::Exploring, self.explore(game)?));
        let questing = || Some((Motive::Quest, self.follow_quests(game)?));
        let choice = (is_training.then(exploring).flatten().or_else(questing)).or_else(exploring);
        let Some((motive, way)) = choice else {
            return items::experiment(game, &mut self.memory)
                .or_else(|| items::go_to_town(game, &mut self.memory));
        };
        if way.is_anywhere() && way.reply.is_some() {
            return way.reply;
        }
        let manifest = &game.campaign().manifest;
        let town = &manifest.town.as_ref().unwrap_or(&manifest.start).map;
        let shortcut = match motive {
            Motive::Quest if way.spot.map == town && game.map() != town => {
                items::go_to_town(game, &mut self.memory)
            }
            Motive::Exploring if !is_training => items::experiment(game, &mut self.memory),
            _ => None,
        };
        self.task = shortcut.is_none().then(|| Task::new(game, motive, &way));
        shortcut
    }

    /// The task of getting more ammunition, if the hero cannot fight without and there is any to get.
    pub(super) fn resupply(&self, game: &Game) -> Option<Task> {
        let mut wants = kit::lacks(game)
            .into_iter()
            .map(|(item, count)| Condition(vec![Test::Has(item, count)]));
        let way = wants.find_map(|it| {
            self.way_to(game, [Goal::Condition(&it)])
                .filter(|it| it.spot.kind != SpotKind::Monster)
        })?;
        Some(Task::new(game, Motive::Supplies, &way))
    }

    /// The way to the first of some goals that has one, among the spots that it has not given up on.
    fn way_to<'a, 'g>(
        &self,
        game: &'a Game,
        goals: impl IntoIterator<Item = Goal<'g>>,
    ) -> Option<Waypoint<'a>> {
        let most_tries = self.needs.repeats.saturating_add(SPARE_TRIES);
        let is_hopeful = |spot: &Spot| {
            let tries = self.memory.tries_at(spot);
            tries.setback.is_none() && tries.count < most_tries
        };
        game.ways_to(goals.into_iter(), &is_hopeful).next()
    }

    /// The nearest marker in this map, or else the first of those that are the fewest maps away.
    fn follow_quests<'a>(&self, game: &'a Game) -> Option<Waypoint<'a>> {
        let hero = game.hero().position;
        let steps = game
            .active_quests()
            .into_iter()
            .filter_map(|quest| quest.step);
        let ways = steps.filter_map(|step| self.way_to(game, [Goal::Step(step)]));
        let distance = |way: &Waypoint| match way.maps_away {
            _ if way.is_anywhere() && way.reply.is_none() => (usize::MAX, 0),
            0 => (0, way.spot.position.distance(hero)),
            maps => (maps, 0),
        };
        (ways.min_by_key(distance)).or_else(|| self.way_to(game, further_goals(game)))
    }

    fn is_unexplored(&self, game: &Game, spot: &Spot) -> bool {
        let is_feared = |kind| spot.kind == SpotKind::Monster && self.memory.feared.contains(kind);
        let is_too_much = || {
            let loot = game.loot().find(|it| it.id == spot.id);
            let item = loot.and_then(|it| it.item);
            item.is_some_and(|it| matches!(items::room_for(game, &self.needs, &it), Room::None))
        };
        let tries = self.memory.tries_at(spot);
        !(tries.is_explored
            || self.needs.is_spoilt_by(game, spot)
            || spot.character.is_some_and(is_feared)
            || spot.item.is_some() && spot.map == game.map() && is_too_much())
    }

    fn explore<'a>(&self, game: &'a Game) -> Option<Waypoint<'a>> {
        let is_here = |spot: &Spot| spot.kind != SpotKind::Exit && self.is_unexplored(game, spot);
        let is_anywhere = |spot: &Spot| self.is_unexplored(game, spot);
        self.way_to(game, [Goal::Any(&is_here), Goal::Any(&is_anywhere)])
    }

    /// The answer, the purchase or the recipe that helps with a goal, among those on offer.
    pub(super) fn helpful_reply(&self, game: &Game) -> Option<Command> {
        let quests = game.quests();
        let steps = quests.iter().filter_map(|quest| quest.step);
        let steps = steps.flat_map(|step| step.ways().map(|(goal, ..)| goal));
        // A flag counts however early it is set, and the chance may not come again.
        let later = quests
            .iter()
            .flat_map(|it| &it.quest.steps)
            .map(|it| &it.goal);
        let later = later.filter(|it| matches!(it, Deed::Flag(flag) if !game.is_set(flag)));
        let is_unexplored = |spot: &Spot| self.is_unexplored(game, spot);
        let goals = (steps.chain(later).map(Goal::Deed))
            .chain(further_goals(game))
            .chain(self.talks.is_bold.then_some(Goal::Any(&is_unexplored)));
        let mut replies = game.ways_to(goals, &|_| true).filter_map(|way| way.reply);
        // A journey is made only for the task in hand.
        replies.find(|reply| !matches!(reply, Command::Travel(_)) && game.check(reply).is_ok())
    }
}
