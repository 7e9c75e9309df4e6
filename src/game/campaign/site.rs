//! One map of a campaign.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::OnceLock;

use super::Placement;
use super::reader::{LEVELS, Reader};
use super::rooms::Rooms;
use crate::content::data::{Index, MapId, Name};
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
    /// The level of its monsters and its treasure.
    pub(in crate::game) level: u32,
    pub(in crate::game) start: GroundPoint,
    /// In the order of their ids, so that reordering a file changes nothing.
    pub(in crate::game) placements: Vec<Placement>,
    /// Which of them are zones and exits.
    pub(in crate::game) areas: Vec<usize>,
    /// For those who walk, and for those who fly.
    rooms: [OnceLock<Rooms>; 2],
}

impl Site {
    /// Loads a map of a game, if there is an `index` of that game's data, or else a loose one.
    pub(super) fn load(
        files: &Files,
        path: &str,
        index: Option<&Index>,
        faults: &mut Faults,
    ) -> Option<Self> {
        let setting = index.map_or(Setting::Loose, |_| Setting::Game);
        let map = faults.keep(Map::load(files, path))?;
        let terrain = faults.keep(Terrain::new(&map, setting))?;
        let stem = Path::new(path)
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy();
        let mut site = Self {
            title: map.properties.text("title").unwrap_or(&stem).to_owned(),
            level: 1,
            start: faults.keep(terrain.start(None))?,
            placements: Vec::new(),
            areas: Vec::new(),
            rooms: Default::default(),
            map,
            setting,
            terrain,
        };
        if let Some(index) = index {
            site.read_objects(path, index, faults);
        }
        Some(site)
    }

    fn read_objects(&mut self, path: &str, index: &Index, faults: &mut Faults) {
        let level = self.map.properties.whole("level", LEVELS);
        self.level = (faults.keep(level.map_err(|cause| self.map.property_fault(cause))))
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
            let Some(placement) = reader.read(path, self.level, &self.terrain.walls) else {
                continue;
            };
            if self
                .placements
                .last()
                .is_some_and(|last| last.object == marker.id)
            {
                faults.push(marker.fault("another object has the same id; save the map in Tiled"));
            }
            (self.areas).extend(placement.is_area().then_some(self.placements.len()));
            self.placements.push(placement);
        }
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

/// The paths of all the maps in a game's folder, or in its scenario's.
pub(super) fn all_maps(files: &Files) -> impl Iterator<Item = String> {
    let layers = files.story_layers().iter();
    let paths: BTreeSet<_> = layers.flat_map(|it| it.list("maps")).collect();
    paths.into_iter().filter(|path| {
        [".tmj", ".tmx"]
            .iter()
            .any(|it| path.to_lowercase().ends_with(it))
    })
}
