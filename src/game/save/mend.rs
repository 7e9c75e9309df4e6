//! Fits a saved world to content that may have been edited. On unedited content it changes nothing.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{Loaded, Snapshot};
use crate::content::data::Data;
use crate::game::rules::Journey;
use crate::game::state::{HERO, Piece, Topic, World};
use crate::game::{Campaign, Game};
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
        let is_stranded = mender.mend_maps(&mut world);
        mender.mend_belongings(&mut world);
        mender.mend_story(&mut world);
        let notes = mender
            .gone
            .iter()
            .map(|it| format!("{it} no longer exists."));
        let notes = notes.collect();

        let mut game = Game::holding(Arc::clone(&campaign), world);
        game.playthrough = self.summary.playthrough;
        game.take_up_bodies(self.crowd);
        if is_stranded {
            game.journey = Some(Journey::to(&campaign, campaign.town()));
        }
        game.repack();
        game.refit_quests();
        game.populate();
        game.finish_journey();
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

    /// Says whether an item still exists, and strips it of affixes that do not.
    pub fn mend_piece(&mut self, piece: &mut Piece) -> bool {
        (piece.affixes)
            .retain(|(id, _)| self.exists(self.data.affixes.contains_key(id), "affix", id));
        self.exists(
            self.data.items.contains_key(&piece.kind),
            "item",
            &piece.kind,
        )
    }

    /// Says whether the party's own map is gone. If so it is put in the town's, to be led in.
    fn mend_maps(&mut self, world: &mut World) -> bool {
        let sites = &self.campaign.sites;
        world.area.actors[HERO].kind = self.campaign.manifest.hero.clone();
        (world.elsewhere).retain(|map, _| self.exists(sites.contains_key(map), "map", map));
        world
            .portal
            .take_if(|portal| !sites.contains_key(&portal.to_map));
        let is_stranded = !self.exists(sites.contains_key(&world.map), "map", &world.map);
        if is_stranded {
            let mut party = std::mem::take(&mut world.area.actors);
            party.retain(|actor| actor.side.is_party());
            world.map = self.campaign.town().map.clone();
            world.area = world.elsewhere.remove(&world.map).unwrap_or_default();
            world.area.actors.splice(..0, party);
        }
        for (map, area) in world
            .elsewhere
            .iter_mut()
            .chain([(&world.map, &mut world.area)])
        {
            self.mend_area(area, &sites[map]);
        }
        is_stranded
    }

    fn mend_belongings(&mut self, world: &mut World) {
        let (hero, data) = (&mut world.hero, self.data);
        for slot in &mut hero.bag {
            slot.take_if(|piece| !self.mend_piece(piece));
        }
        hero.worn.retain(|_, piece| self.mend_piece(piece));
        (hero.pouch).retain(|id, _| self.exists(data.items.contains_key(id), "item", id));
        hero.cast
            .take_if(|cast| !data.skills.contains_key(&cast.skill));
        hero.spent.retain(|id, points| {
            let exists = self
                .campaign
                .manifest
                .attributes
                .iter()
                .any(|it| it.id == *id);
            hero.points += if exists { 0 } else { *points };
            self.exists(exists, "attribute", id)
        });
        for shop in world.shops.values_mut() {
            shop.stock.retain_mut(|piece| self.mend_piece(piece));
            shop.bought.retain_mut(|piece| self.mend_piece(piece));
        }
    }

    fn mend_story(&mut self, world: &mut World) {
        let data = self.data;
        (world.story.quests).retain(|id, _| self.exists(data.quests.contains_key(id), "quest", id));
        world.talk.take_if(|talk| {
            let speaker = world.area.actors.iter().find(|actor| actor.id == talk.with);
            speaker.is_none_or(|speaker| match &talk.topic {
                Topic::Speech(id) => !data.speeches.contains_key(id),
                Topic::Line(line) => *line >= data.characters[&speaker.kind].lines.len(),
                Topic::Shop => !world.shops.contains_key(&speaker.kind),
            })
        });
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
    fn repack(&mut self) {
        let slots = self.rules().bag_slots as usize;
        let mut hero = std::mem::take(&mut self.world.hero);
        let beyond = hero.bag.split_off(slots.min(hero.bag.len()));
        hero.bag.resize(slots, None);
        let mut loose: Vec<Piece> = beyond.into_iter().flatten().collect();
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

    /// Finds each quest's step again by its goal, in case steps were added or taken away.
    fn refit_quests(&mut self) {
        for (id, mut progress) in self.world.story.quests.clone() {
            let quest = &self.data().quests[&id];
            let steps = (0..quest.steps.len())
                .filter(|it| Some(quest.steps[*it].goal.key()) == progress.goal);
            match steps.min_by_key(|step| step.abs_diff(progress.step)) {
                Some(step) => progress.step = step,
                None if progress.goal.is_none() => progress.step = quest.steps.len(),
                None => {
                    progress = self.progress_at(quest, progress.step.min(quest.steps.len() - 1))
                }
            }
            self.world.story.quests.insert(id, progress);
        }
    }
}
