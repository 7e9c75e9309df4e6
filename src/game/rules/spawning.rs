//! Bringing characters and items into an area.

use std::sync::Arc;

use crate::content::data::{Cue, Flourish, KindId};
use crate::game::campaign::{Pack, Placement, Role};
use crate::game::state::{Actor, Find, HERO, Piece};
use crate::game::{CELL, Game, Side};
use crate::space::{Facing, GroundPoint};

/// The story and summoners bring nobody into an area that already holds this many characters.
const MOST_ACTORS: usize = 10_000;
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
        } else if (self.those(|it| it.side == Side::Companion && it.kind == *kind)).is_empty() {
            (actor.side, actor.level) = (Side::Companion, self.actor(HERO).level);
        } else {
            return;
        }
        self.admit(actor);
    }

    fn place_pack(&mut self, placement: &Placement, pack: &Pack) {
        let spread = CELL + (pack.count as i32 * 4).isqrt() * CELL * 3 / 4;
        for nth in 0..pack.count {
            let spread = if nth == 0 { 0 } else { spread };
            let mut actor = self.newcomer(&pack.kind, Side::Monster, placement.at, spread);
            actor.level = pack.level;
            actor.object = Some(placement.object);
            actor.name.clone_from(&placement.name);
            if nth == 0 && pack.elite {
                actor.elite = (self.world.dice.pick(self.campaign.data.elites.keys())).cloned();
            }
            self.admit(actor);
        }
    }

    /// Brings in monsters that go straight for the hero.
    pub(super) fn ambush(&mut self, kind: &KindId, count: u32, at: GroundPoint) {
        for _ in 0..count {
            let mut actor = self.newcomer(kind, Side::Monster, at, ARRIVAL_RADIUS);
            actor.level = self.site.level;
            if let Some(who) = self.admit(actor) {
                self.engage(who, HERO, false);
                self.cue(Cue::Spawn, self.actor(who).position);
            }
        }
    }

    pub(super) fn summon(&mut self, who: usize, kind: &KindId, most: u32, arrival: &Flourish) {
        let master = self.actor(who).clone();
        let side = match master.is_hostile() {
            true => Side::Monster,
            false => Side::Companion,
        };
        for _ in self.servants_of(master.id)..most {
            let mut actor = self.newcomer(kind, side, master.position, ARRIVAL_RADIUS);
            (actor.level, actor.summoner) = (master.level, Some(master.id));
            if let Some(servant) = self.admit(actor) {
                self.show(arrival, self.actor(servant).position, Facing::East);
                if let Some(enemy) = self.enemy_of(who) {
                    self.engage(servant, enemy, false);
                }
            }
        }
    }

    fn newcomer(&mut self, kind: &KindId, side: Side, near: GroundPoint, spread: i32) -> Actor {
        let at = self.open_point_near(near, spread);
        let mut actor = Actor::new(self.world.new_id(), kind.clone(), side, at);
        actor.facing = Facing::ALL[self.world.dice.below(8) as usize];
        actor
    }

    /// Adds an actor to the area, if there is room for its body, and gives its index.
    fn admit(&mut self, actor: Actor) -> Option<usize> {
        let who = self.world.area.actors.len();
        let is_welcome = actor.object.is_some() || who < MOST_ACTORS;
        self.world.area.actors.push(actor);
        self.refresh(who);
        if is_welcome {
            self.embody(who);
        }
        let actor = self.actor_mut(who);
        actor.home = actor.position;
        if actor.body.is_none() {
            self.world.area.actors.pop();
            return None;
        }
        Some(who)
    }
}
