//! The maps of a game in play. Of a dungeon, only the level that the party is in is there in full.
//! The others are outlines, which are for markers: no rule acts on their objects.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::Sim;
use crate::content::data::{MapId, Name};
use crate::game::campaign::{Campaign, Role, Site};
use crate::game::state::{Area, Find, Level, Packed, World};

/// The most levels below the deepest visited in which a marker looks for what it seeks.
const FURTHEST_AHEAD: u32 = 20;

/// A map in full, and whether it has just been generated. A level is generated if it has not been
/// visited, or can no longer be read. All that had become of it then goes, but for the party.
pub(in crate::game) fn site_of(
    campaign: &Campaign,
    world: &mut World,
    map: MapId,
) -> (Arc<Site>, bool) {
    let Some(id) = campaign.data.level(&map) else {
        return (Arc::clone(&campaign.sites[&map]), false);
    };
    let (dungeon, seed) = (&campaign.dungeons[&id.dungeon], world.seed);
    let level = world.levels.entry(map).or_insert_with(|| Level {
        seed,
        ..Level::default()
    });
    let text = level.map.as_ref().and_then(Packed::text);
    if let Some((map, terrain)) = text.and_then(|it| dungeon.read(id, &it).ok()) {
        return (campaign.site_of_level(map, terrain), false);
    }
    let new = dungeon.generate(id.depth, level.seed);
    level.map = Some(Packed::new(&new.text));
    let site = campaign.site_of_level(new.map, new.terrain);
    level.left = left_in(&site, &Area::default());
    let area = world.area_of(&map);
    let mut old = std::mem::take(area);
    old.actors
        .retain(|it| it.member.is_some() || it.is_alive() && it.side.is_party());
    old.waiting.retain(|it| it.member.is_some());
    (area.actors, area.waiting) = (old.actors, old.waiting);
    area.actors.iter_mut().for_each(|it| it.object = None);
    world.story.flags.retain(|it| !id.is_own_word(it));
    (site, true)
}

/// The names and kinds of what there still is to deal with.
fn left_in(site: &Site, area: &Area) -> BTreeSet<Name> {
    let actors = area.actors.iter().chain(&area.waiting);
    let actors = actors.filter(|it| it.is_alive() && !it.side.is_party());
    let objects = site.placements.iter();
    let objects = objects.filter(|it| !area.placed.contains_key(&it.object) && !area.is_open(it));
    let items = objects.clone().filter_map(|it| match it.role {
        Role::Item(kind) => Some(kind),
        _ => None,
    });
    let lying = area.loot.iter().filter_map(|it| match &it.find {
        Find::Item(piece) if it.object.is_some() => Some(piece.kind),
        _ => None,
    });
    (actors.flat_map(|it| it.names()))
        .chain(objects.flat_map(|it| it.names()))
        .chain(items.chain(lying).map(|it| Name::from(&*it)))
        .filter(|it| !it.contains('@'))
        .collect()
}

impl Sim {
    /// Any map in full.
    pub fn site_of(&mut self, map: MapId) -> Arc<Site> {
        if map == self.world.map {
            return Arc::clone(&self.site);
        }
        if let Some((_, site)) = self.next_site.as_ref().filter(|it| it.0 == map) {
            return Arc::clone(site);
        }
        let (site, is_new) = site_of(&self.campaign, &mut self.world, map);
        self.next_site = Some((map, Arc::clone(&site)));
        if is_new {
            self.sites.remove(&map);
            self.chart();
        }
        site
    }

    /// The maps whose objects the story can act on from here.
    pub fn whole_sites(&self) -> impl Iterator<Item = (MapId, Arc<Site>)> + use<> {
        let whole = self.sites.iter().filter(|(_, site)| !site.is_outline);
        Vec::from_iter(whole.map(|(map, site)| (*map, Arc::clone(site)))).into_iter()
    }

    /// Notes what is left in the level that the party is about to leave.
    pub fn take_leave(&mut self) {
        if let Some(level) = self.world.levels.get_mut(&self.world.map) {
            level.left = left_in(&self.site, &self.world.area);
            self.sites.remove(&self.world.map);
        }
    }

    /// Fills the gaps in the list of maps, from the top of each dungeon to below its deepest visit.
    pub fn chart(&mut self) {
        let (campaign, world) = (&self.campaign, &self.world);
        self.sites.insert(world.map, Arc::clone(&self.site));
        for (map, site) in campaign
            .sites
            .iter()
            .filter(|it| !world.levels.contains_key(it.0))
        {
            self.sites.entry(*map).or_insert_with(|| Arc::clone(site));
        }
        let visits = world.levels.keys().filter_map(|it| campaign.data.level(it));
        for dungeon in campaign.dungeons.values() {
            let own = visits.clone().filter(|it| it.dungeon == dungeon.id);
            let Some(deepest) = own.map(|it| it.depth).max() else {
                continue;
            };
            let periods = dungeon
                .data
                .depths()
                .into_iter()
                .filter_map(|(_, it)| it.every);
            let ahead = periods.max().unwrap_or(1).min(FURTHEST_AHEAD);
            for level in
                (1..=dungeon.data.last_depth().min(deepest + ahead)).map(|it| dungeon.level(it))
            {
                let is_left = |name: &str| match world.levels.get(&level.map()) {
                    Some(visited) => {
                        !name.is_empty() && visited.left.contains(&*name.trim().to_lowercase())
                    }
                    None => level.depth > deepest,
                };
                (self.sites.entry(level.map()))
                    .or_insert_with(|| campaign.outline(level, &is_left));
            }
        }
    }

    /// Forgets a level and those below it, so that new ones are generated in their place.
    pub fn deal_anew(&mut self, map: MapId) {
        let (data, world) = (&self.campaign.data, &mut self.world);
        let Some(top) = data.level(&map) else {
            return;
        };
        world.seed = world.dice.seed() << 32 ^ world.seed.wrapping_add(1);
        world.pack_levels();
        let is_doomed = |map: &MapId, level: &mut Level| {
            let is_below = data
                .level(map)
                .is_some_and(|it| it.dungeon == top.dungeon && it.depth >= top.depth);
            is_below && level.area.is_some()
        };
        for (map, _) in world.levels.extract_if(.., is_doomed) {
            self.sites.remove(&map);
            world.portal.take_if(|it| it.to_map == map);
            self.next_site.take_if(|it| it.0 == map);
            self.journey.take_if(|it| it.map == map);
        }
        self.chart();
    }
}
