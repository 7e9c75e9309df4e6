//! The next command for the task in hand.

use super::{ARRIVAL, Motive, is_area};
use crate::bot::fighting::{Monsters, NEARBY};
use crate::bot::items::{self, Room};
use crate::bot::kit::Kit;
use crate::bot::memory::Setback;
use crate::bot::{Bot, REACTION, walking};
use crate::game::{Command, Game, SpotKind};

impl Bot {
    pub(in crate::bot) fn work(&mut self, game: &Game, monsters: &Monsters) -> Vec<Command> {
        let hazards = self.hazards(game);
        let Some(task) = &mut self.task else {
            return Vec::new();
        };
        let hero = game.hero().position;
        // Standing any closer would be standing in an escort's way.
        if task.kind == SpotKind::Vigil && hero.distance(task.position) <= 2 * ARRIVAL {
            return vec![Command::Walk(hero)];
        }
        if matches!(task.kind, SpotKind::Monster | SpotKind::Person)
            && let Some(character) = game.character(task.id)
        {
            task.position = character.position;
            let is_seen =
                hero.distance(task.position) < NEARBY && game.in_sight(hero, task.position);
            let route = walking::route(game, task.position);
            if task.kind == SpotKind::Monster
                && is_seen
                && walking::detour(game, &route, None).is_none()
            {
                task.interrupt();
                return self.attack(game, &Kit::of(game), &character, monsters);
            }
        }
        let route = walking::route(game, task.position);
        let length = route.cells().count();
        task.in_vain += REACTION;
        if length < task.nearest {
            if task.nearest != usize::MAX {
                self.memory.note_step(game);
                task.in_vain = 0;
            }
            task.nearest = length;
        }
        if is_area(task.kind) && !task.is_under_way {
            task.is_under_way = !task.is_inside(game);
            let area = task.object.and_then(|it| walking::marker(game, it));
            if !task.is_under_way {
                let way_out = area.and_then(|it| walking::way_out(game, it));
                return Vec::from_iter(way_out.map(Command::Walk));
            }
        }
        let corner = walking::detour(game, &route, task.object);
        task.exit_across = (corner.is_none())
            .then(|| walking::exit_across(game, &route, task.object))
            .flatten();
        if let Some(corner) = corner.or_else(|| walking::skirt(game, &route, &hazards)) {
            task.is_under_way &= is_area(task.kind);
            return vec![Command::Walk(corner)];
        }
        let loot = (task.kind == SpotKind::Loot).then(|| {
            game.loot_where(|at| at.is_within(task.position, NEARBY))
                .find(|it| it.id == task.id)
        });
        if let Some(item) = loot.flatten().and_then(|it| it.item) {
            let drop = match items::room_for(game, &self.needs, &item) {
                Room::Free => None,
                Room::After(command) => Some(command),
                Room::None => {
                    let is_asked = task.motive == Motive::Quest;
                    let forced = is_asked.then(|| items::force_room(game, &mut self.memory, &item));
                    let Some(command) = forced.flatten() else {
                        let tries = self.memory.tries_mut(&task.end.0, task.end.1);
                        tries.setback = Some(Setback::NoRoom);
                        return Vec::new();
                    };
                    Some(command)
                }
            };
            if let Some(command) = drop {
                task.has_made_room = true;
                return vec![command];
            }
        }
        vec![match task.kind {
            SpotKind::Person
            | SpotKind::Loot
            | SpotKind::Fixture(_)
            | SpotKind::Portal
            | SpotKind::Waypoint => {
                task.is_under_way = true;
                Command::Interact(task.id)
            }
            _ => Command::Walk(task.position),
        }]
    }
}
