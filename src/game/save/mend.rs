//! Fits a saved world to content that may have been edited. What has no place goes to limbo, and
//! comes back when it has one. On unedited content nothing changes.

use std::collections::BTreeSet;
use std::mem::take;
use std::sync::Arc;

use super::{Loaded, Snapshot};
use crate::content::data::Data;
use crate::game::rules::Journey;
use crate::game::state::{HERO, Hero, Limbo, Piece, World};
use crate::game::{Campaign, Game, Slot};
use crate::nav::{Crowd, CrowdState, Unit};

/// The content that a world is being fitted to, and what has turned out to be gone from it.
pub(super) struct Mender<'a> {
    pub campaign: &'a Campaign,
    pub data: &'a Data,
    gone: BTreeSet<String>,
}

impl Snapshot {
    /// Takes the game up again, perhaps on edited content. The hero stays in place, and objects
    /// that were added, changed or moved appear as they are now.
    pub fn restore(self, campaign: Arc<Campaign>) -> Loaded {
        let mut world = self.world;
        let mut mender = Mender {
            campaign: &campaign,
            data: &campaign.data,
            gone: BTreeSet::new(),
        };
        let journey = mender.mend_maps(&mut world);
        let loose = mender.mend_belongings(&mut world);
        mender.mend_story(&mut world);
        let news = mender.gone.difference(&world.limbo.told);
        let notes = news.map(|it| format!("{it} no longer exists.")).collect();
        world.limbo.told = mender.gone;

        let mut game = Game::holding(Arc::clone(&campaign), world);
        game.playthrough = self.summary.playthrough;
        game.take_up_bodies(self.crowd);
        game.repack(loose);
        game.refit_story();
        game.populate();
        if let Some(journey) = journey {
            let place = game.world.limbo.place.take();
            game.travel(journey);
            game.world.limbo.place = place;
        }
        // Between ticks no deed waits, but the quests must not move on before the next one.
        if game.has_news() {
            game.finish_tick();
        }
        game.events.clear();
        Loaded { game, notes }
    }
}

impl Mender<'_> {
    /// Passes on whether something exists, and notes it if not.
    pub fn exists(&mut self, exists: bool, noun: &str, id: &str) -> bool {
        if !exists {
            self.gone.insert(format!("The {noun} \"{id}\""));
        }
        exists
    }

    /// Says whether an item still exists. An affix that does not stays on it, and does nothing.
    pub fn knows(&mut self, piece: &Piece) -> bool {
        for (id, _) in &piece.affixes {
            self.exists(self.data.affixes.contains_key(id), "affix", id);
        }
        let exists = self.data.items.contains_key(&piece.kind);
        self.exists(exists, "item", &piece.kind)
    }

    /// Gives the party's journey, if its map has gone or come back. While it has no map it is put
    /// among the town's people, to be led in.
    fn mend_maps(&mut self, world: &mut World) -> Option<Journey> {
        let sites = &self.campaign.sites;
        world.area.actors[HERO].kind = self.campaign.manifest.hero.clone();
        let way_back = (world.limbo.place).take_if(|(map, _)| sites.contains_key(map));
        let mut journey = way_back.map(|(map, at)| Journey { map, at, cue: None });
        if !sites.contains_key(&world.map) {
            let place = (world.map.clone(), world.area.actors[HERO].position);
            world.limbo.place.get_or_insert(place);
            world.move_party(self.campaign.town().map.clone());
            journey.get_or_insert(Journey::to(self.campaign, self.campaign.town()));
        }
        let here = (&world.map, &mut world.area);
        for (map, area) in world.elsewhere.iter_mut().chain([here]) {
            if self.exists(sites.contains_key(map), "map", map) {
                self.mend_area(area, &sites[map]);
            }
        }
        journey
    }

    /// Gives the items that are back from limbo to find their places taken.
    fn mend_belongings(&mut self, world: &mut World) -> Vec<Piece> {
        let (hero, limbo, data) = (&mut world.hero, &mut world.limbo, self.data);
        let worn = hero.worn.keys().copied().map(Slot::Worn);
        for slot in (0..hero.bag.len())
            .map(Slot::Bag)
            .chain(worn)
            .collect::<Vec<_>>()
        {
            if hero.piece(slot).is_some_and(|piece| !self.knows(piece)) {
                (limbo.items).extend(hero.replace(slot, None).map(|piece| (slot, piece)));
            }
        }
        let mut loose = Vec::new();
        for (slot, piece) in limbo.items.extract_if(.., |(_, piece)| self.knows(piece)) {
            match slot {
                Slot::Bag(index) if index >= hero.bag.len() => loose.push(piece),
                _ if hero.piece(slot).is_some() => loose.push(piece),
                _ => drop(hero.replace(slot, Some(piece))),
            }
        }
        hero.pouch.append(&mut limbo.pouch);
        let is_gone = hero.pouch.extract_if(.., |id, _| {
            !self.exists(data.items.contains_key(id), "item", id)
        });
        limbo.pouch = is_gone.collect();
        (hero.cast).take_if(|cast| !data.skills.contains_key(&cast.skill));
        self.mend_attributes(hero, limbo);
        loose
    }

    /// Points in an attribute that is gone are given back. If it returns, so do those not yet spent.
    fn mend_attributes(&mut self, hero: &mut Hero, limbo: &mut Limbo) {
        let attributes = &self.campaign.manifest.attributes;
        let is_known = |id: &str| attributes.iter().any(|it| *it.id == *id);
        for (id, points) in hero.spent.extract_if(.., |id, _| !is_known(id)) {
            hero.points += points;
            limbo.spent.insert(id, points);
        }
        let back = (limbo.spent).extract_if(.., |id, _| self.exists(is_known(id), "attribute", id));
        for (id, points) in back {
            let points = points.min(hero.points);
            hero.points -= points;
            hero.spent.insert(id, points);
        }
    }
}

impl Game {
    /// Gives everyone the body that they had or, if that will no longer do, a new one.
    fn take_up_bodies(&mut self, saved: CrowdState) {
        self.crowd = Crowd::restore(self.walls_now(), saved);
        let mut unclaimed: BTreeSet<_> = self.crowd.units().iter().map(Unit::id).collect();
        for who in 0..self.world.area.actors.len() {
            self.refresh(who);
            let width = self.actor(who).stats.kind.size as i32;
            let unit = self.unit(who).filter(|unit| unit.body().width == width);
            let kept = unit.map(|unit| (unit.id(), unit.position()));
            let actor = self.actor_mut(who);
            let kept = kept.filter(|(id, _)| unclaimed.remove(id));
            actor.body = kept.map(|(id, _)| id);
            actor.position = kept.map_or(actor.position, |(_, position)| position);
        }
        unclaimed.into_iter().for_each(|id| self.crowd.remove(id));
        for who in self.those(|actor| actor.is_alive() && actor.body.is_none()) {
            self.embody(who);
        }
    }

    /// Finds a place for whatever the bag, the belt or the hero's body no longer has one for.
    fn repack(&mut self, mut loose: Vec<Piece>) {
        let slots = self.rules().bag_slots as usize;
        let mut hero = take(&mut self.world.hero);
        let beyond = hero.bag.split_off(slots.min(hero.bag.len()));
        hero.bag.resize(slots, None);
        loose.extend(beyond.into_iter().flatten());
        for slot in &mut hero.bag {
            loose.extend(slot.take_if(|piece| self.is_counted(&piece.kind)));
        }
        let misfits = hero
            .worn
            .extract_if(.., |gear, piece| self.kind_of(piece).worn != Some(*gear));
        loose.extend(misfits.map(|(_, piece)| piece));
        for (kind, count) in hero.pouch.extract_if(.., |kind, _| !self.is_counted(kind)) {
            loose.extend(std::iter::repeat_n(Piece::plain(&kind), count as usize));
        }
        self.world.hero = hero;
        loose.into_iter().for_each(|piece| self.stow(piece));
        self.refresh(HERO);
    }
}
