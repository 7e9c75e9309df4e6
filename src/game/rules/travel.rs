//! Arriving in a map: at the start, by an exit, by scroll and portal, and after death.

use std::sync::Arc;

use crate::content::data::{Cue, Deed, MapId, Place};
use crate::game::campaign::Role;
use crate::game::state::{Actor, HERO, Piece, Portal, World};
use crate::game::stats::percent;
use crate::game::{CELL, Campaign, Event, Game, Side};
use crate::nav::Crowd;
use crate::space::GroundPoint;

/// Where the portal would best stand, in cells from the place where the party arrives in town: past
/// the companions, who appear on either side.
const PORTAL_OFFSETS: [[i32; 2]; 4] = [[7, 0], [-7, 0], [4, -3], [-4, -3]];

/// Where the party is bound.
#[derive(Clone, Debug)]
pub(in crate::game) struct Journey {
    pub map: MapId,
    pub at: GroundPoint,
    pub cue: Option<Cue>,
}

impl Journey {
    pub fn to(campaign: &Campaign, place: &Place) -> Self {
        Self {
            map: place.map.clone(),
            at: campaign.point_of(place),
            cue: None,
        }
    }
}

impl World {
    /// Stops time in the party's area, and puts the party, with no bodies yet, in another.
    pub fn move_party(&mut self, map: MapId) {
        let mut area = std::mem::take(&mut self.area);
        (area.missiles, area.blasts) = (Vec::new(), Vec::new());
        area.actors.retain(|actor| actor.summoner.is_none());
        for actor in &mut area.actors {
            actor.calm();
            actor.body = None;
            // Nobody waits in ambush at the door through which the party left.
            if actor.is_prey(false) {
                actor.position = actor.home;
            }
        }
        let is_party = |actor: &mut Actor| actor.side.is_party();
        let party: Vec<_> = area.actors.extract_if(.., is_party).collect();
        let absent: Vec<_> = area.waiting.extract_if(.., is_party).collect();
        let left = std::mem::replace(&mut self.map, map);
        self.elsewhere.insert(left, area);
        self.area = self.elsewhere.remove(&self.map).unwrap_or_default();
        self.area.actors.splice(..0, party);
        self.area.waiting.extend(absent);
    }
}

impl Game {
    /// Puts the hero of a new game into the world.
    pub(in crate::game) fn begin(&mut self, at: GroundPoint) {
        let campaign = Arc::clone(&self.campaign);
        let manifest = &campaign.manifest;
        let hero = Actor::new(self.world.new_id(), manifest.hero.clone(), Side::Hero, at);
        self.world.area.actors.push(hero);
        self.world.hero.gold = manifest.gold;
        self.world.hero.bag = vec![None; manifest.rules.bag_slots as usize];
        self.arrive(at);
        // The party gathers even if the game is started somewhere else than where they wait.
        self.gather_companions();
        for kind in super::story::each(&manifest.items) {
            let (piece, worn) = (Piece::plain(kind), &mut self.world.hero.worn);
            match campaign.data.items[kind]
                .worn
                .filter(|gear| !worn.contains_key(gear))
            {
                Some(gear) => drop(worn.insert(gear, piece)),
                None => self.stow(piece),
            }
        }
        self.refresh(HERO);
        self.restore_party();
        // Setting the game up is no news to the player.
        self.events.clear();
        self.finish_tick();
    }

    pub(super) fn flee_to_town(&mut self, back_to: GroundPoint) {
        let cue = Some(Cue::Portal);
        let journey = Journey {
            cue,
            ..Journey::to(&self.campaign, self.campaign.town())
        };
        let town = &self.campaign.sites[&journey.map].terrain.walls;
        let wanted = PORTAL_OFFSETS.map(|[x, y]| journey.at + GroundPoint::new(x, y) * CELL);
        let is_open =
            |at: &GroundPoint| !town.is_solid(at.cell()) && town.in_sight(journey.at, *at);
        self.world.portal = Some(Portal {
            position: wanted.into_iter().find(is_open).unwrap_or(journey.at),
            id: self.world.new_id(),
            to_map: self.world.map.clone(),
            to: back_to,
        });
        self.journey = Some(journey);
    }

    pub(super) fn enter_portal(&mut self) {
        self.journey = self.world.portal.take().map(|portal| Journey {
            map: portal.to_map,
            at: portal.to,
            cue: Some(Cue::Portal),
        });
    }

    /// The hero wakes in town, beside a portal to the entrance of the map where they fell.
    pub(in crate::game) fn respawn(&mut self) {
        if self.world.map == self.campaign.town().map {
            self.journey = Some(Journey::to(&self.campaign, self.campaign.town()));
        } else {
            self.flee_to_town(self.world.arrival);
        }
        self.add_gold(-i64::from(percent(
            self.world.hero.gold,
            self.rules().death_toll,
        )));
        self.revive(HERO);
        // Travelling at once leaves no tick in which the risen hero lies among the monsters.
        self.finish_tick();
        self.restore_party();
    }

    pub(in crate::game) fn travel(&mut self, journey: Journey) {
        self.delayed.clear();
        self.world.limbo.place = None;
        self.world.move_party(journey.map);
        self.site = Arc::clone(&self.campaign.sites[&self.world.map]);
        self.events.push(Event::Entered(self.world.map.clone()));
        self.arrive(journey.at);
        if let Some(cue) = journey.cue {
            self.cue_at_hero(cue);
        }
    }

    fn arrive(&mut self, at: GroundPoint) {
        let hero = &mut self.world.hero;
        (hero.intent, hero.cast, self.world.talk) = (None, None, None);
        (self.world.arrival, self.world.peace_at) = (at, 0);
        self.crowd = Crowd::new(self.walls_now());
        for who in 0..self.world.area.actors.len() {
            self.refresh(who);
            if self.actor(who).side == Side::Companion {
                self.revive(who);
                self.actor_mut(who).position = self.place_beside_hero();
            } else if who == HERO {
                self.actor_mut(who).position = at;
            }
            if self.actor(who).is_alive() {
                self.embody(who);
            }
        }
        self.admit_waiting();
        self.populate();
        let cell = self.actor(HERO).position.cell();
        self.world.area.explored.look_from(cell);
        // An exit underfoot leads nowhere until the hero has stepped off it.
        let placements = self.site.placements.iter();
        let exits = placements.filter(|it| matches!(it.role, Role::Exit(_)) && it.covers(cell));
        self.world.area.inside = exits.map(|exit| exit.object).collect();
        (self.deeds).push_back((Deed::Enter((*self.world.map).into()), at));
    }
}
