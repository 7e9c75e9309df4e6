//! What is worth going out of the way for: loot, chests, monsters, news, shops and waypoints nearby.

use super::fighting::{Monsters, NEARBY};
use super::items::{self, Room};

use super::task::{Motive, Task};
use super::{Bot, CELL, MINUTE, walking};
use crate::content::data::Deed;
use crate::game::{FixtureKind, Game, Side, Spot};
use crate::space::GroundPoint;

/// It stops picking fights when no quest has moved for this long.
const DAWDLING: u64 = 5 * MINUTE;
/// The most errands, the nearest, whose routes it looks at.
const MOST_ROUTES: usize = 8;

impl Bot {
    pub(super) fn errand(&self, game: &Game, monsters: &Monsters) -> Option<Task> {
        let (hero, memory) = (game.hero(), &self.memory);
        if game.timers().next().is_some()
            && self.needs.fears(game, |it| matches!(it, Deed::Timer(_)))
        {
            return None;
        }
        let is_near = |at: GroundPoint| at.distance(hero.position) < NEARBY;
        let loot = game.loot_where(is_near).filter(|it| {
            let room = |item| items::room_for(game, &self.needs, item);
            !matches!(it.item.as_ref().map(room), Some(Room::None))
        });
        let chests = game.fixtures();
        let is_new_waypoint = |object| {
            walking::marker(game, object).is_some_and(|it| it.properties.flag("waypoint"))
                && !game.destinations().any(|it| it.map == *game.map())
        };
        let chests = chests.filter(|it| match it.kind {
            FixtureKind::Chest => !it.used && !it.locked,
            FixtureKind::Prop => !it.locked && is_near(it.position) && is_new_waypoint(it.object),
            _ => false,
        });
        let people = game.characters().filter(|it| {
            let has_wares = !it.kind.sells.is_empty() || it.kind.stock.is_some();
            it.side == Side::Villager && (it.has_news || has_wares && self.shopped_at != hero.kills)
        });
        let has_time = game.ticks() < memory.quest_at + DAWDLING;
        let prey = monsters.0.iter();
        let prey =
            prey.filter(|it| has_time && !it.kind.scenery && !memory.feared.contains(it.kind_id));
        let all = (loot.map(|it| (it.id, it.position)))
            .chain(chests.map(|it| (it.id, it.position)))
            .chain(people.map(|it| (it.id, it.position)))
            .chain(prey.map(|it| (it.id, it.position)));
        let mut errands: Vec<_> = all
            .filter(|(id, at)| {
                let tries = || memory.tries(game.map(), *id);
                let is_new = || tries().count == 0 && tries().setback.is_none();
                is_near(*at) && is_new() && walking::is_connected(game, *at)
            })
            .collect();
        errands.sort_by_key(|(id, at)| (at.distance(hero.position), *id));
        errands.truncate(MOST_ROUTES);
        let mut short = errands
            .into_iter()
            .filter(|(_, at)| is_short_walk(game, *at));
        short.find_map(|(id, _)| {
            let is_it = |spot: &Spot| spot.id == id && !self.needs.is_spoilt_by(game, spot);
            let way = game.way_in_map(is_it)?;
            Some(Task::new(game, Motive::Errand, &way))
        })
    }
}

fn is_short_walk(game: &Game, to: GroundPoint) -> bool {
    let route = walking::route(game, to);
    (route.cells().count() as i32) < 2 * NEARBY / CELL && !walking::crosses_exit(game, &route, None)
}
