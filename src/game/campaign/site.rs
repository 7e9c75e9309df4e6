//! One map of a campaign.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::OnceLock;

use super::reader::{LEVELS, Reader};
use super::rooms::Rooms;
use super::{Campaign, Pack, Placement, Role};
use crate::content::data::{Effect, Index, MapId, Name, Place, StartName, Verb};
use crate::content::map::{self, Tilesets};
use crate::content::{Faults, Files, Map};
use crate::space::GroundPoint;
use crate::stage::{Marker, Setting, Terrain};

/// A map, and what its objects mean to the game.
#[derive(Debug)]
pub struct Site {
    /// The map as Tiled saved it, from which to build its [`Scenery`](crate::stage::Scenery).
    pub map: Map,
    /// What it is staged for.
    pub setting: Setting,
    /// Its walls, its markers, and where its cells lie in the world.
    pub terrain: Terrain,
    /// Its `title` property, or else its file's name.
    pub title: String,
    /// Whether it only stands for a level of a dungeon, and has all that the level may have in one place.
    pub is_outline: bool,
    /// The level of its monsters and its treasure.
    pub(in crate::game) level: u32,
    pub(in crate::game) start: GroundPoint,
    /// In the order of their ids, so that reordering a file changes nothing.
    pub(in crate::game) placements: Vec<Placement>,
    /// Which of them are zones and exits.
    pub(in crate::game) areas: Vec<usize>,
    /// The same for its waypoints.
    pub(in crate::game) waypoints: Vec<usize>,
    /// For those who walk, and for those who fly.
    rooms: [OnceLock<Rooms>; 2],
}

impl Site {
    /// Loads a map of a game, if there is an `index` of that game's data, or else a loose one.
    pub(super) fn load(
        files: &Files,
        tilesets: &Tilesets,
        path: &str,
        index: Option<&Index>,
        faults: &mut Faults,
    ) -> Option<Self> {
        let map = faults.keep(Map::load_sharing(files, path, tilesets))?;
        let terrain = faults.keep(Terrain::new(&map, setting(index)))?;
        faults.keep(terrain.start(None))?;
        Some(Self::new(map, terrain, index, faults))
    }

    pub(super) fn new(
        map: Map,
        terrain: Terrain,
        index: Option<&Index>,
        faults: &mut Faults,
    ) -> Self {
        let stem = Path::new(&map.path)
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy();
        let mut site = Self {
            title: map.properties.text("title").unwrap_or(&stem).to_owned(),
            is_outline: false,
            level: 1,
            start: terrain.start(None).unwrap_or_default(),
            placements: Vec::new(),
            areas: Vec::new(),
            waypoints: Vec::new(),
            rooms: Default::default(),
            setting: setting(index),
            map,
            terrain,
        };
        if let Some(index) = index {
            site.read_objects(index, faults);
        }
        site
    }

    /// Drops the objects that place or lead to what a campaign does not have. A door whose key is
    /// gone is no longer locked.
    pub(super) fn keep_sound(&mut self, campaign: &Campaign) {
        let data = &campaign.data;
        self.placements.retain_mut(|it| {
            it.key.take_if(|key| !data.items.contains_key(key));
            let is_known = |effect: &&Effect| match &effect.verb {
                Verb::Give(items) => items.each().all(|it| data.items.contains_key(&it)),
                Verb::Craft(recipes) => recipes.iter().all(|it| data.recipes.contains_key(it)),
                Verb::Cast(cast) => data.skills.contains_key(&cast.skill),
                _ => true,
            };
            for effects in [&mut it.actions, &mut it.repeated] {
                *effects = effects.iter().filter(is_known).cloned().collect();
            }
            match &mut it.role {
                Role::Npc { kind, .. } | Role::Pack(Pack { kind, .. }) => {
                    data.characters.contains_key(kind)
                }
                Role::Item(kind) => data.items.contains_key(kind),
                Role::Exit(place) => campaign.has_map(&place.map),
                Role::Chest(loot) | Role::Barrel(loot) => {
                    loot.take_if(|it| !data.loot.contains_key(it));
                    true
                }
                Role::Door | Role::Prop | Role::Zone => true,
            }
        });
        // Whatever waited for a monster that is gone must not wait for ever.
        let sets = self.placements.iter().flat_map(|it| it.actions.iter());
        let set: BTreeSet<_> = sets
            .filter_map(|it| {
                if let Verb::Set(flag) = it.verb {
                    Some(flag)
                } else {
                    None
                }
            })
            .collect();
        for placement in &mut self.placements {
            placement
                .when
                .take_if(|flag| flag.contains('@') && !set.contains(flag));
        }
        self.list_watched();
    }

    /// Lists the objects that each tick looks at.
    fn list_watched(&mut self) {
        let all = || 0..self.placements.len();
        self.areas = all().filter(|it| self.placements[*it].is_area()).collect();
        self.waypoints = all()
            .filter(|it| self.placements[*it].is_waypoint)
            .collect();
    }

    /// Its exits, and where each leads.
    pub(in crate::game) fn exits(&self) -> impl Iterator<Item = (&Place, &Placement)> {
        self.placements.iter().filter_map(|it| match &it.role {
            Role::Exit(place) => Some((place, it)),
            _ => None,
        })
    }

    /// Where someone arrives at a start of this name, or with none at its own.
    pub(in crate::game) fn point_of(&self, start: Option<StartName>) -> GroundPoint {
        let named = start.and_then(|it| self.terrain.start(Some(&it)).ok());
        named.unwrap_or(self.start)
    }

    fn read_objects(&mut self, index: &Index, faults: &mut Faults) {
        let level = self.map.properties.whole("level", LEVELS);
        self.level = (faults.keep(level.map_err(|cause| self.map.fault_of("level", cause))))
            .flatten()
            .unwrap_or(1);
        let mut markers: Vec<&Marker> = self.terrain.markers.iter().collect();
        markers.sort_by_key(|marker| marker.id);
        for marker in markers {
            let reader = Reader {
                marker,
                others: &self.terrain.markers,
                index,
                faults,
            };
            let Some(placement) = reader.read(&self.map.path, self.level, &self.terrain.walls)
            else {
                continue;
            };
            if self
                .placements
                .last()
                .is_some_and(|last| last.object == marker.id)
            {
                faults.push(marker.fault("another object has the same id; save the map in Tiled"));
            }
            self.placements.push(placement);
        }
        self.list_watched();
    }

    pub(in crate::game) fn rooms(&self, flies: bool) -> &Rooms {
        let tall = self.terrain.tall.as_ref().filter(|_| flies);
        let rooms = &self.rooms[usize::from(tall.is_some())];
        rooms.get_or_init(|| Rooms::of(self, tall.unwrap_or(&self.terrain.walls)))
    }

    pub(in crate::game) fn index_of(&self, object: u32) -> Option<usize> {
        (self
            .placements
            .binary_search_by_key(&object, |it| it.object))
        .ok()
    }

    pub(in crate::game) fn placement(&self, object: u32) -> Option<&Placement> {
        Some(&self.placements[self.index_of(object)?])
    }

    /// Where the first object of a name is, whatever its class.
    pub(in crate::game) fn point_named(&self, name: &Name) -> Option<GroundPoint> {
        let marker = self.terrain.markers.iter().find(|it| it.is_named(name))?;
        Some(marker.at).filter(|at| self.terrain.walls.contains(at.cell()))
    }
}

/// The id of the map at a path in a game's folder.
pub(super) fn map_id(path: &str) -> MapId {
    match path.strip_prefix("maps/") {
        Some(name) => name.into(),
        None => format!("../{path}").as_str().into(),
    }
}

fn setting(index: Option<&Index>) -> Setting {
    index.map_or(Setting::Loose, |_| Setting::Game)
}

impl Campaign {
    /// Whether it is a walk round one map that no game holds.
    pub(super) fn is_loose(&self) -> bool {
        self.sites.values().any(|it| it.setting == Setting::Loose)
    }

    /// The paths of all the maps in its folder, or in its scenario's, but for the rooms of dungeons.
    pub(super) fn all_maps(&self) -> impl Iterator<Item = String> + use<> {
        let paths = self
            .files
            .story_layers()
            .iter()
            .flat_map(|it| map::find(it, ""));
        BTreeSet::from_iter(paths.filter(|it| !self.rooms.contains(it))).into_iter()
    }

    pub(super) fn load_site(&self, path: &str, faults: &mut Faults) -> Option<Site> {
        Site::load(&self.files, &self.tilesets, path, Some(&self.index), faults)
    }
}
