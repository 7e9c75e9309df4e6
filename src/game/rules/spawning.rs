//! Bringing characters and items into an area.

use std::sync::Arc;

use crate::content::data::{Cue, Flourish, KindId, MapId, Name};
use crate::game::campaign::{Pack, Placement, Role};
use crate::game::state::{Actor, Find, HERO, Mind, Piece};
use crate::game::{CELL, Game, Side};
use crate::space::{Facing, GroundPoint};

/// With this many alive in an area, summoners call nobody and the story's monsters wait. No more
/// than this wait.
const MOST_ALIVE: usize = 10_000;
/// A creature that was itself summoned calls no more once an area has this many summoned.
const MOST_SUMMONED: usize = 200;
/// Summoned creatures and ambushers appear within this of their point.
const ARRIVAL_RADIUS: i32 = 6 * CELL;

impl Game {
    /// Places whatever the map has that is due and has not appeared yet.
    pub(in crate::game) fn populate(&mut self) {
        let site = Arc::clone(&self.site);
        for placement in &site.placements {
            let is_due = placement.when.as_ref().is_none_or(|flag| self.is_set(flag))
                && !self.world.area.placed.contains_key(&placement.object);
            let Some(placed) = is_due.then(|| placement.as_placed()).flatten() else {
                continue;
            };
            self.world.area.placed.insert(placement.object, placed);
            match &placement.role {
                Role::Npc { kind, .. } => self.place_npc(placement, kind, placement.at),
                Role::Pack(pack) => self.place_pack(placement, pack),
                Role::Item(kind) => {
                    let find = Find::Item(Piece::plain(kind));
                    self.lay(find, placement.at, placement.at).object = Some(placement.object);
                }
                _ => {}
            }
        }
    }

    /// Brings along the companions who wait where the manifest starts the game.
    pub(super) fn gather_companions(&mut self) {
        let campaign = Arc::clone(&self.campaign);
        for placement in &campaign.sites[&campaign.manifest.start.map].placements {
            if let (Role::Npc { kind, .. }, None) = (&placement.role, &placement.when)
                && campaign.data.characters[kind].companion
            {
                self.place_npc(placement, kind, self.place_beside_hero());
            }
        }
    }

    fn place_npc(&mut self, placement: &Placement, kind: &KindId, at: GroundPoint) {
        let mut actor = Actor::new(self.world.new_id(), kind.clone(), Side::Villager, at);
        actor.name.clone_from(&placement.name);
        if !self.data().characters[kind].companion {
            actor.object = Some(placement.object);
        } else if !(self
            .world
            .area
            .actors
            .iter()
            .chain(&self.world.area.waiting))
        .any(|it| it.side == Side::Companion && it.summoner.is_none() && it.kind == *kind)
        {
            (actor.side, actor.level) = (Side::Companion, self.actor(HERO).level);
        } else {
            return;
        }
        self.admit_or_keep(actor, false);
    }

    fn place_pack(&mut self, placement: &Placement, pack: &Pack) {
        let spread = CELL + (pack.count as i32 * 4).isqrt() * CELL * 3 / 4;
        let mut is_full = false;
        for nth in 0..pack.count {
            let spread = if nth == 0 { 0 } else { spread };
            let mut actor = self.newcomer(&pack.kind, Side::Monster, placement.at, spread);
            actor.level = pack.level;
            actor.object = Some(placement.object);
            actor.name.clone_from(&placement.name);
            if nth == 0 && pack.elite {
                actor.elite = (self.world.dice.pick(self.campaign.data.elites.keys())).cloned();
            }
            is_full = self.admit_or_keep(actor, is_full);
        }
    }

    /// The first object of a name: in this map if it has one, or else in any.
    pub(super) fn find_object(&self, name: &Name) -> Option<(MapId, GroundPoint)> {
        let mut sites = std::iter::once((&self.world.map, &self.site)).chain(&self.campaign.sites);
        sites.find_map(|(map, site)| Some((map.clone(), site.point_named(name)?)))
    }

    /// Brings in monsters that go straight for the hero. In another map they keep watch instead.
    pub(super) fn ambush(&mut self, map: &MapId, kind: &KindId, count: u32, at: GroundPoint) {
        let is_here = *map == self.world.map;
        let room = MOST_ALIVE.saturating_sub(self.world.area_of(map).waiting.len());
        // Those who already wait have found no room, and go first.
        let mut is_full = (self.world.area.waiting.last())
            .is_some_and(|it| it.kind == *kind && it.object.is_none());
        for _ in 0..room.min(count as usize) {
            let mut actor = match is_here {
                true => self.newcomer(kind, Side::Monster, at, ARRIVAL_RADIUS),
                false => Actor::new(self.world.new_id(), kind.clone(), Side::Monster, at),
            };
            actor.level = self.campaign.sites[map].level;
            if is_here {
                actor.mind = Mind::Fight {
                    target: self.actor(HERO).id,
                    seen: self.world.tick,
                    ordered: false,
                };
                is_full = self.admit_or_keep(actor, is_full);
            } else {
                self.world.area_of(map).waiting.push(actor);
            }
        }
    }

    pub(super) fn summon(&mut self, who: usize, kind: &KindId, most: u32, arrival: &Flourish) {
        let master = self.actor(who).clone();
        let side = match master.is_hostile() {
            true => Side::Monster,
            false => Side::Companion,
        };
        let summoned = self.those(|it| it.is_alive() && it.summoner.is_some());
        let room = match master.summoner {
            Some(_) => MOST_SUMMONED.saturating_sub(summoned.len()),
            None => usize::MAX,
        };
        for _ in (self.servants_of(master.id)..most).take(room) {
            let mut actor = self.newcomer(kind, side, master.position, ARRIVAL_RADIUS);
            (actor.level, actor.summoner) = (master.level, Some(master.id));
            let Ok(servant) = self.admit(actor) else {
                break;
            };
            self.show(arrival, self.actor(servant).position, Facing::East);
            if let Some(enemy) = self.enemy_of(who) {
                self.engage(servant, enemy, false);
            }
        }
    }

    fn newcomer(&mut self, kind: &KindId, side: Side, near: GroundPoint, spread: i32) -> Actor {
        let at = self.open_point_near(near, spread);
        let mut actor = Actor::new(self.world.new_id(), kind.clone(), side, at);
        actor.facing = Facing::ALL[self.world.dice.below(8) as usize];
        actor
    }

    /// Lets in those who wait, as far as there is room.
    pub(super) fn admit_waiting(&mut self) {
        let mut refused = None;
        for mut actor in std::mem::take(&mut self.world.area.waiting) {
            if actor.side == Side::Companion {
                actor.position = self.place_beside_hero();
            }
            let group = Some((actor.object, actor.kind.clone()));
            let is_hopeless = group == refused || !self.data().characters.contains_key(&actor.kind);
            if self.admit_or_keep(actor, is_hopeless) {
                refused = group;
            }
        }
    }

    /// Adds an actor to the area or else to those who wait, and says whether it waits. Looking for
    /// room is slow where there is none, so a caller who knows that says `is_full`.
    fn admit_or_keep(&mut self, actor: Actor, is_full: bool) -> bool {
        let outcome = match is_full {
            true => Err(Box::new(actor)),
            false => self.admit(actor),
        };
        let Ok(who) = outcome.map_err(|actor| self.world.area.waiting.push(*actor)) else {
            return true;
        };
        if self.actor(who).mind.target().is_some() {
            self.cue(Cue::Spawn, self.actor(who).position);
        }
        false
    }

    /// Adds an actor to the area and gives its index or, if there is no room, gives it back.
    fn admit(&mut self, actor: Actor) -> Result<usize, Box<Actor>> {
        if actor.object.is_none() && self.crowd.units().len() >= MOST_ALIVE {
            return Err(Box::new(actor));
        }
        let (who, wanted) = (self.world.area.actors.len(), actor.position);
        self.world.area.actors.push(actor);
        self.refresh(who);
        if !self.actor(who).is_alive() {
            return Ok(who);
        }
        self.embody(who);
        let actor = self.actor(who);
        // One that spilt through a wall might be out of reach for good.
        let router = self.crowd.router();
        let is_astray = actor.stats.kind.size == 1
            && (router.nearest_open(wanted.cell()))
                .is_some_and(|cell| !router.connected(cell, actor.position.cell()));
        if actor.body.is_some() && !is_astray {
            let actor = self.actor_mut(who);
            actor.home = actor.position;
            return Ok(who);
        }
        self.disembody(who);
        self.actor_mut(who).position = wanted;
        Err(Box::new(self.world.area.actors.swap_remove(who)))
    }
}
