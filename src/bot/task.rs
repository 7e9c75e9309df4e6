//! Carrying out one task: walking up to something in this map, and dealing with it.

use super::fighting::{Monsters, NEARBY};
use super::items::{self, Room};
use super::memory::Setback;
use super::{Bot, CELL, REACTION, SECOND, walking};
use crate::content::data::MapId;
use crate::game::{Command, EntityId, FixtureKind, Game, Refusal, Spot, SpotKind, Waypoint};
use crate::space::GroundPoint;

/// A task is given up after so long without getting any nearer.
const PATIENCE: u64 = 15 * SECOND;
/// While it waits, it looks for something better to do this often.
const VIGIL: u64 = SECOND;
/// Within this of a landmark, the hero is there.
const ARRIVAL: i32 = 3 * CELL;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Motive {
    Quest,
    Exploring,
    Errand,
    Supplies,
}

pub(super) struct Task {
    motive: Motive,
    /// The spot that it is all for, which may be maps away.
    end: (MapId, EntityId),
    /// What to deal with first.
    map: MapId,
    id: EntityId,
    kind: SpotKind,
    object: Option<u32>,
    position: GroundPoint,
    name: String,
    /// The fewest cells that were left to walk, and the ticks since.
    nearest: usize,
    in_vain: u64,
    /// The hero has been told to deal with it, or has been outside the area to be entered.
    is_under_way: bool,
    is_refused: bool,
    /// The tick at which it was taken up.
    began: u64,
    /// It is to stay by someone.
    is_escort: bool,
    /// It has dropped something to make room, which an errand would pick up again.
    has_made_room: bool,
    /// The exit that it is about to walk into, having found no way round.
    exit_across: Option<u32>,
}

impl Task {
    pub fn new(game: &Game, motive: Motive, way: &Waypoint) -> Self {
        let Spot {
            id,
            kind,
            object,
            position,
            ..
        } = way.barrier.unwrap_or(way.next);
        let area = object.filter(|_| is_area(kind) && !walking::is_connected(game, position));
        let way_in = area.and_then(|it| walking::way_in(game, walking::marker(game, it)?));
        Self {
            motive,
            end: (*way.spot.map, way.spot.id),
            map: *game.map(),
            id,
            kind,
            object,
            position: way_in.unwrap_or(position),
            name: way.barrier.unwrap_or(way.next).to_string(),
            nearest: usize::MAX,
            in_vain: 0,
            is_under_way: false,
            is_refused: false,
            began: game.ticks(),
            has_made_room: false,
            exit_across: None,
            is_escort: kind == SpotKind::Vigil
                && game.character(id).is_some()
                && !way.is_anywhere(),
        }
    }

    pub fn is_errand(&self) -> bool {
        matches!(self.motive, Motive::Errand | Motive::Supplies)
    }

    pub fn is_for_supplies(&self) -> bool {
        self.motive == Motive::Supplies
    }

    /// Whether an errand may come first.
    pub fn can_wait(&self) -> bool {
        !(self.is_errand() || self.is_escort || self.has_made_room)
    }

    pub fn is_exploring(&self) -> bool {
        self.motive == Motive::Exploring
    }

    fn is_last(&self) -> bool {
        (&self.map, self.id) == (&self.end.0, self.end.1)
    }

    /// A fight or a dodge calls the hero away, perhaps far.
    pub fn interrupt(&mut self) {
        self.is_under_way &= is_area(self.kind);
        (self.nearest, self.in_vain) = (usize::MAX, self.in_vain / 2);
    }

    pub fn refuse(&mut self, refusal: Refusal) {
        self.is_refused |= self.is_under_way
            && matches!(
                refusal,
                Refusal::Unreachable | Refusal::Locked | Refusal::BagFull
            );
    }

    fn is_inside(&self, game: &Game) -> bool {
        let area = self.object.and_then(|object| walking::marker(game, object));
        area.is_some_and(|it| it.covers(game.hero().position.cell()))
    }

    fn is_done(&self, game: &Game) -> bool {
        let hero = game.hero();
        let is_gone = || game.check(&Command::Interact(self.id)).is_err();
        match self.kind {
            SpotKind::Zone => self.is_under_way && self.is_inside(game),
            SpotKind::Exit => false,
            SpotKind::Waypoint => game.offering().is_some(),
            SpotKind::Vigil => game.ticks() >= self.began + VIGIL,
            SpotKind::Landmark | SpotKind::Map => {
                self.nearest <= 1 || hero.position.distance(self.position) <= ARRIVAL
            }
            SpotKind::Person => is_gone() || self.is_under_way && hero.target.is_none(),
            SpotKind::Fixture(FixtureKind::Prop) => self.is_under_way && hero.target.is_none(),
            _ => is_gone(),
        }
    }
}

fn is_area(kind: SpotKind) -> bool {
    matches!(kind, SpotKind::Zone | SpotKind::Exit)
}

impl Bot {
    /// Ends the task in hand, if it is done or cannot be.
    pub(super) fn settle_task(&mut self, game: &Game) {
        let Some(task) = self.task.take() else {
            return;
        };
        if task.is_refused || task.in_vain > PATIENCE {
            let tries = self.memory.tries_mut(&task.end.0, task.end.1);
            tries.setback = Some(Setback::Blocked(task.name));
        } else if task.is_done(game) {
            self.talks.is_bold = task.is_exploring();
            match task.kind {
                SpotKind::Waypoint => self.bound_for = Some(task.end),
                SpotKind::Vigil => self.memory.note_wait(game, VIGIL),
                _ => self.count_try(game, &task),
            }
        } else if task.map == *game.map()
            && self.memory.tries(&task.end.0, task.end.1).setback.is_none()
        {
            self.task = Some(task);
        }
    }

    fn count_try(&mut self, game: &Game, task: &Task) {
        let (map, id) = (&task.end.0, task.end.1);
        if !task.is_last() {
            return self.memory.note_progress(game);
        }
        let tries = self.memory.tries_mut(map, id);
        tries.count += 1;
        tries.is_explored |= task.is_exploring();
        self.memory.note_progress(game);
        if matches!(task.kind, SpotKind::Monster | SpotKind::Loot) {
            self.memory.forget(map, id);
        }
    }

    /// The party has come to a map, whether or not the task meant it to.
    pub(super) fn arrive(&mut self, game: &Game) {
        let Some(task) = self.task.take() else {
            return;
        };
        if let Some(exit) = task.exit_across {
            let tries = self.memory.tries_mut(&task.end.0, task.end.1);
            tries.exit_across = Some(format!("the exit (object {exit} of {})", task.map));
        }
        let is_way_out = matches!(
            task.kind,
            SpotKind::Exit | SpotKind::Portal | SpotKind::Waypoint
        );
        if task.is_last() && (is_way_out || task.is_under_way && task.nearest <= 8) {
            self.count_try(game, &task);
        } else if !is_way_out {
            let tries = self.memory.tries_mut(&task.end.0, task.end.1);
            tries.count += 1;
            if tries.count > 1 {
                tries.setback = Some(Setback::Blocked(task.name));
            }
        }
    }

    /// The hero has died. Only a quest is worth dying for again.
    pub(super) fn abandon_task(&mut self) {
        if let Some(task) = self.task.take().filter(|it| it.motive != Motive::Quest) {
            let tries = self.memory.tries_mut(&task.end.0, task.end.1);
            tries.count += 1;
            tries.is_explored |= task.is_exploring();
        }
    }

    pub(super) fn work(&mut self, game: &Game, monsters: &Monsters) -> Vec<Command> {
        let hazards = self.marks(game);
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
                return self.attack(game, &character, monsters);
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
        let loot = (task.kind == SpotKind::Loot).then(|| game.loot().find(|it| it.id == task.id));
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
