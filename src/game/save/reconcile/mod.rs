//! Fits a saved world to content that may have been edited. What has no place goes to limbo, and
//! comes back when it has one. On unedited content nothing changes.

mod area;
mod story;

use std::collections::BTreeSet;
use std::mem::take;
use std::sync::Arc;

use super::{Loaded, Snapshot};
use crate::content::data::Data;
use crate::game::rules::items::{bag, gear, piece};
use crate::game::rules::tick;
use crate::game::rules::world::{spawning, travel};
use crate::game::sim::{Agenda, Journey, Sim, site_of};
use crate::game::state::{Actor, Piece, Side, World};
use crate::game::{Campaign, Game, Site, Slot};
use crate::nav::{CrowdState, Router, Unit};
use story::refit_story;

/// The content that a world is being fitted to, and what has turned out to be gone from it.
struct Reconciler<'a> {
    pub campaign: &'a Campaign,
    pub data: &'a Data,
    gone: BTreeSet<String>,
}

impl Game {
    /// Takes the game up on files that have just been saved. Unlike [`Snapshot::restore`], this
    /// generates the level that the party is in again, if the edit makes it come out otherwise.
    pub fn reload(&self, campaign: Arc<Campaign>) -> Loaded {
        let (mut snapshot, map) = (self.snapshot(), self.map());
        if let Some(level) = snapshot.world.levels.get_mut(map) {
            let text = |campaign: &Campaign| {
                let id = campaign.data.level(map)?;
                Some(
                    campaign.dungeons[&id.dungeon]
                        .generate(id.depth, level.seed)
                        .text,
                )
            };
            if text(&campaign).is_some_and(|new| Some(new) != text(self.campaign())) {
                level.map = None;
            }
        }
        snapshot.restore(campaign)
    }
}

impl Snapshot {
    /// Takes the game up again, perhaps on edited content. The hero stays in place, and objects
    /// that were added, changed or moved appear as they are now.
    pub fn restore(self, campaign: Arc<Campaign>) -> Loaded {
        let mut world = self.world;
        let mut reconciler = Reconciler {
            campaign: &campaign,
            data: &campaign.data,
            gone: BTreeSet::new(),
        };
        let (site, journey) = reconciler.fit_maps(&mut world);
        let loose = reconciler.fit_belongings(&mut world);
        reconciler.fit_story(&mut world);
        let news = reconciler.gone.difference(&world.limbo.told);
        let mut notes = self.summary.mod_notes(&campaign);
        notes.extend(news.map(|it| format!("{it} no longer exists.")));
        world.limbo.told = reconciler.gone;

        let mut sim = Sim::new(Arc::clone(&campaign), world, site);
        take_up_bodies(&mut sim, self.crowd, self.air.unwrap_or_default());
        repack(&mut sim, loose);
        refit_story(&mut sim);
        sim.agenda = Agenda::of(&campaign.data, &sim.world.story);
        spawning::populate(&mut sim);
        if let Some(journey) = journey {
            let place = sim.world.limbo.place.take();
            travel::travel(&mut sim, journey);
            sim.world.limbo.place = place;
        }
        // Between ticks nothing waits, but the quests must not move on before the next one.
        if !sim.queue.is_empty() {
            tick::finish(&mut sim);
        }
        sim.events.clear();
        let game = Game {
            sim,
            playthrough: self.summary.playthrough,
        };
        Loaded { game, notes }
    }
}

impl Reconciler<'_> {
    /// Passes on whether something exists, and notes it if not.
    pub fn exists(&mut self, exists: bool, noun: &str, id: &str) -> bool {
        if !exists {
            self.gone.insert(format!("The {noun} \"{id}\""));
        }
        exists
    }

    /// Says whether an item still exists. An affix or a gem that does not stays on it, and does nothing.
    pub fn knows(&mut self, piece: &Piece) -> bool {
        for (id, _) in &piece.affixes {
            self.exists(self.data.affixes.contains_key(id), "affix", id);
        }
        for gem in piece.sockets.iter().flatten() {
            self.exists(self.data.items.contains_key(gem), "item", gem);
        }
        let exists = self.data.items.contains_key(&piece.kind);
        self.exists(exists, "item", &piece.kind)
    }

    /// Gives the party's site, and its journey if its map has gone, come back or been generated anew.
    /// While it has no map it is put among the town's people, to be led in.
    fn fit_maps(&mut self, world: &mut World) -> (Arc<Site>, Option<Journey>) {
        let campaign = self.campaign;
        self.fit_hero(&mut world.area.actors);
        let way_back = (world.limbo.place).take_if(|(map, _)| campaign.has_map(map));
        let hero = world.area.actors.iter().find(|it| it.side == Side::Hero);
        let (at, is_lost) = (
            hero.map_or(world.arrival, |it| it.position),
            !campaign.has_map(&world.map),
        );
        if is_lost {
            world.limbo.place.get_or_insert((world.map, at));
            travel::move_party(world, campaign.town().map);
        }
        let (site, is_new) = site_of(campaign, world, world.map);
        let is_afoot =
            || Router::new(site.terrain.walls.clone()).connected(site.start.cell(), at.cell());
        let arrival = match (is_lost, is_new) {
            (true, _) => Some(site.point_of(campaign.town().start)),
            (false, true) => Some(if is_afoot() { at } else { site.start }),
            (false, false) => None,
        };
        let journey = way_back.or(arrival.map(|at| (world.map, at)));
        self.fit_area(&mut world.area, Some(&site));
        for (map, area) in &mut world.elsewhere {
            if self.exists(campaign.has_map(map), "map", map) {
                self.fit_area(area, campaign.sites.get(map).filter(|it| !it.is_outline));
            }
        }
        for (map, level) in &mut world.levels {
            if self.exists(campaign.has_map(map), "map", map)
                && let Some(mut area) = level.unpacked()
            {
                self.fit_area(&mut area, None);
                level.pack(&area);
            }
        }
        (
            site,
            journey.map(|(map, at)| Journey { map, at, cue: None }),
        )
    }

    /// The leader is of one of the manifest's classes, and is played if whoever was is gone.
    fn fit_hero(&mut self, actors: &mut [Actor]) {
        let (classes, kinds) = (&self.campaign.manifest.hero, &self.data.characters);
        let is_lost = actors
            .iter()
            .any(|it| it.side == Side::Hero && !kinds.contains_key(&it.kind));
        for actor in actors.iter_mut().filter(|it| it.is_member()) {
            let member = actor.member.get_or_insert_default();
            if member.is_leader {
                let class = member.class.take().unwrap_or(actor.kind);
                actor.kind = if classes.contains(&class) {
                    class
                } else {
                    classes[0]
                };
                member.class = Some(class).filter(|it| *it != actor.kind);
            }
            if is_lost {
                actor.side = if member.is_leader {
                    Side::Hero
                } else {
                    Side::Companion
                };
            }
        }
        // A forged save may have no leader.
        for hero in actors
            .iter_mut()
            .filter(|it| it.side == Side::Hero && !kinds.contains_key(&it.kind))
        {
            hero.kind = classes[0];
        }
        if let (false, Some(first)) = (
            actors.iter().any(|it| it.side == Side::Hero),
            actors.first_mut(),
        ) {
            (first.side, first.kind) = (Side::Hero, classes[0]);
        }
    }

    /// Gives the items that are back from limbo to find their places taken.
    fn fit_belongings(&mut self, world: &mut World) -> Vec<Piece> {
        let (party, limbo, data) = (&mut world.party, &mut world.limbo, self.data);
        let shelves = [
            (&mut party.bag, Slot::Bag as fn(usize) -> Slot),
            (&mut party.stash, Slot::Stash),
        ];
        for (shelf, slot) in shelves {
            for (index, place) in shelf.iter_mut().enumerate() {
                limbo.items.extend(
                    place
                        .take_if(|piece| !self.knows(piece))
                        .map(|it| (slot(index), it)),
                );
            }
        }
        let elsewhere = world
            .elsewhere
            .values_mut()
            .flat_map(|area| area.actors.iter_mut());
        let mut members: Vec<_> = (world.area.actors.iter_mut().chain(elsewhere))
            .filter_map(|actor| Some((actor.id, actor.member.as_mut()?)))
            .collect();
        let attributes = &self.campaign.manifest.attributes;
        let is_attribute = |id: &str| attributes.iter().any(|it| *it.id == *id);
        for (id, member) in &mut members {
            let gone = member.worn.extract_if(.., |_, piece| !self.knows(piece));
            limbo
                .items
                .extend(gone.map(|(gear, piece)| (Slot::WornBy(*id, gear), piece)));
            for talent in member.talents.keys() {
                self.exists(data.talents.contains_key(talent), "talent", talent);
            }
            // Points in an attribute that is gone are given back. If it returns, so do those not yet spent.
            for (attribute, points) in member.spent.extract_if(.., |it, _| !is_attribute(it)) {
                member.points = member.points.saturating_add(points);
                limbo.spent.push((*id, attribute, points));
            }
            let back = (limbo.spent).extract_if(.., |(own, it, _)| {
                own == id && self.exists(is_attribute(it), "attribute", it)
            });
            for (_, attribute, points) in back {
                let points = points.min(member.points);
                member.points -= points;
                member.spent.insert(attribute, points);
            }
        }
        let mut loose = Vec::new();
        for (slot, piece) in limbo.items.extract_if(.., |(_, piece)| self.knows(piece)) {
            match slot {
                Slot::Bag(index) if let Some(place @ None) = party.bag.get_mut(index) => {
                    *place = Some(piece)
                }
                Slot::Stash(index) if let Some(place @ None) = party.stash.get_mut(index) => {
                    *place = Some(piece)
                }
                Slot::WornBy(id, gear)
                    if let Some((_, member)) = members
                        .iter_mut()
                        .find(|(own, it)| *own == id && !it.worn.contains_key(&gear)) =>
                {
                    member.worn.insert(gear, piece);
                }
                _ => loose.push(piece),
            }
        }
        party.pouch.append(&mut limbo.pouch);
        let gone = party.pouch.extract_if(.., |id, _| {
            !self.exists(data.items.contains_key(id), "item", id)
        });
        limbo.pouch = gone.collect();
        loose
    }
}

/// Gives everyone the body that they had or, if that will no longer do, a new one.
fn take_up_bodies(sim: &mut Sim, ground: CrowdState, air: CrowdState) {
    sim.build_bodies(ground, air);
    let everyone = 0..sim.actors().len();
    let saved: Vec<_> = everyone.clone().map(|who| sim[who].body.take()).collect();
    sim.refit_all();
    let mut claimed = BTreeSet::new();
    for who in everyone.clone() {
        sim[who].body = saved[who];
        let is_kept =
            sim.has_fitting_body(who) && claimed.insert((sim[who].is_airborne, saved[who]));
        match sim.unit(who).map(Unit::position).filter(|_| is_kept) {
            Some(position) => sim[who].position = position,
            None => sim[who].body = None,
        }
    }
    for (crowd, is_air) in sim.bodies.both().zip([false, true]) {
        let units: Vec<_> = crowd.units().iter().map(Unit::id).collect();
        units
            .into_iter()
            .filter(|id| !claimed.contains(&(is_air, Some(*id))))
            .for_each(|id| crowd.remove(id));
    }
    sim.embody_the_rest();
    sim.reindex();
}

/// Finds a place for whatever the bag, the belt or a member's body no longer has one for.
fn repack(sim: &mut Sim, mut loose: Vec<Piece>) {
    let (campaign, slots) = (Arc::clone(&sim.campaign), sim.rules().bag_slots as usize);
    let party = &mut sim.world.party;
    loose.extend(
        party
            .bag
            .split_off(slots.min(party.bag.len()))
            .into_iter()
            .flatten(),
    );
    party.bag.resize(slots, None);
    for place in &mut party.bag {
        loose.extend(place.take_if(|it| piece::is_counted(&campaign, it.kind)));
    }
    for (kind, count) in party
        .pouch
        .extract_if(.., |kind, _| !piece::is_counted(&campaign, *kind))
    {
        loose.push(Piece {
            count,
            ..piece::plain(&campaign.data, kind)
        });
    }
    for who in sim.those(|actor| actor.is_member()) {
        let slots = gear::slots_of(sim, who);
        let mut worn = take(&mut sim[who].member.get_or_insert_default().worn);
        let fits = |slot: &_, it: &Piece| {
            slots.contains(slot) && gear::is_for(sim, &campaign.data.items[&it.kind], *slot)
        };
        loose.extend(
            worn.extract_if(.., |slot, it| !fits(slot, it))
                .map(|(_, it)| it),
        );
        sim[who].member.get_or_insert_default().worn = worn;
    }
    if !loose.is_empty() {
        loose.into_iter().for_each(|piece| bag::stow(sim, piece));
        bag::refresh(sim);
    }
}
