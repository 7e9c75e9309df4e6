//! A game's content, loaded and checked, so that the rules never meet an id that is not defined.

mod check;
mod dungeons;
mod holders;
mod lines;
mod load;
mod placement;
mod reader;
mod references;
mod rooms;
mod scenarios;
mod site;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub(super) use holders::Holder;
pub use placement::FixtureKind;
pub(super) use placement::{Pack, Placed, Placement, Role};
pub(super) use rooms::{Room, Rooms};
pub use scenarios::Scenario;
pub use site::Site;

use crate::content::data::{
    Data, Deed, DungeonId, FactionId, Index, Manifest, MapId, Name, Place, QuestId, Referent,
    SpeechId, TriggerId, Vocabulary,
};
use crate::content::map::Tilesets;
use crate::content::{Fault, Faults, Files, unknown};
use crate::dungeon::Dungeon;

/// The teams of the usual factions, and the team of the story and of traps.
pub(super) const PARTY: u8 = 0;
pub(super) const MONSTERS: u8 = 1;
pub(super) const VILLAGERS: u8 = 2;
pub(super) const NOBODY: u8 = 63;

/// What is added to a game as it is loaded: mods, and [effects](Self::effect) and
/// [conditions](Self::condition) written in Rust.
#[derive(Clone, Debug, Default)]
pub struct Setup {
    /// Folders that are laid over the game's own, in order.
    pub mods: Vec<PathBuf>,
    /// The scenario to play, in place of the game's own story.
    pub scenario: Option<String>,
    pub(crate) words: Vocabulary,
}

impl Setup {
    /// Lays a mod's folder over the game, and over the mods before it.
    #[must_use]
    pub fn with_mod(mut self, folder: impl Into<PathBuf>) -> Self {
        self.mods.push(folder.into());
        self
    }
}

/// What waits for one deed.
#[derive(Clone, Debug, Default)]
pub(super) struct Listeners {
    pub triggers: Vec<TriggerId>,
    /// The quests that it fails.
    pub quests: Vec<QuestId>,
}

/// Where a campaign comes from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    /// The demo that is built into the binary.
    Demo,
    /// A game's folder.
    Folder(PathBuf),
    /// One Tiled map. If a game's folder holds it, that game begins there. Otherwise the demo's
    /// hero walks round it alone.
    Map(PathBuf),
}

impl Source {
    /// A folder or a map, whichever is at `path`.
    pub fn at(path: impl AsRef<Path>) -> Self {
        match path.as_ref() {
            folder if folder.is_dir() => Self::Folder(folder.to_owned()),
            map => Self::Map(map.to_owned()),
        }
    }
}

/// A game's manifest, its data, and its maps.
#[derive(Clone, Debug)]
pub struct Campaign {
    /// Where it was loaded from.
    pub source: Source,
    /// What was added to it.
    pub setup: Setup,
    /// The names of its mods, in order.
    pub mods: Vec<String>,
    /// Where its sheets, sounds and interface are.
    pub files: Files,
    /// Its front page.
    pub manifest: Manifest,
    /// All its data files, merged.
    pub data: Data,
    /// Its maps, and the outlines of the first levels of its dungeons.
    pub sites: BTreeMap<MapId, Arc<Site>>,
    /// Its dungeons.
    pub dungeons: BTreeMap<DungeonId, Dungeon>,
    /// The paths of the maps that dungeons are made from, which are not places of their own.
    rooms: BTreeSet<String>,
    /// What a level's objects are read with.
    index: Arc<Index>,
    tilesets: Arc<Tilesets>,
    /// Where a new game begins, which is the manifest's start unless one map was asked for.
    opening: Place,
    /// How many monsters the maps place under each name.
    census: BTreeMap<Name, u32>,
    /// The maps that no exit and no data leads to.
    unlinked: BTreeSet<MapId>,
    /// The names of its props.
    props: BTreeSet<Name>,
    /// Its factions, by team.
    pub(super) factions: Vec<FactionId>,
    pub(super) listeners: BTreeMap<Deed, Listeners>,
    /// The speeches that effects open.
    pub(super) announcements: BTreeSet<SpeechId>,
    /// The items that quests, speeches, triggers and locks name.
    pub(super) story_items: BTreeSet<crate::content::data::ItemId>,
}

impl Campaign {
    /// Loads a game, or reports every fault that would stop its rules from running. It decodes no
    /// image and no sound.
    pub fn load(source: Source) -> Result<Arc<Self>, Faults> {
        Self::load_with(source, Setup::default())
    }

    /// The same, with mods or with rules of the game's own.
    pub fn load_with(source: Source, setup: Setup) -> Result<Arc<Self>, Faults> {
        let mut faults = Faults::default();
        let campaign = load::load(source, setup, &mut faults)?;
        faults.or_ok(Arc::new(campaign))
    }

    /// The same game, if nothing has changed since it was loaded but the maps, tilesets and images
    /// whose paths pass a test. It reads only those, and what is made of them.
    pub fn with_maps_read_again(
        &self,
        is_saved: &dyn Fn(&str) -> bool,
    ) -> Result<Arc<Self>, Faults> {
        let mut faults = Faults::default();
        let campaign = load::reload_maps(self, is_saved, &mut faults)?;
        faults.or_ok(Arc::new(campaign))
    }

    /// The same game, if nothing has changed since it was loaded but the files in `assets/data`.
    /// It keeps the tilesets, and the dungeons that the edit leaves as they were.
    pub fn with_data_read_again(&self) -> Result<Arc<Self>, Faults> {
        let mut faults = Faults::default();
        let campaign = load::reload_data(self, &mut faults)?;
        faults.or_ok(Arc::new(campaign))
    }

    pub(super) fn town(&self) -> &Place {
        self.manifest.town.as_ref().unwrap_or(&self.manifest.start)
    }

    /// The dungeon that is written first in the data.
    pub fn first_dungeon(&self) -> Option<&Dungeon> {
        (self.dungeons).get(self.index.first_written(Referent::Dungeon, "dungeons")?)
    }

    /// Where a new game begins. `name` may be a map's, a level's, or that of an object in any map.
    pub(super) fn find_start(&self, name: Option<&str>) -> Result<Place, Fault> {
        let Some(name) = name else {
            return Ok(self.opening.clone());
        };
        // A shell completes the whole path of a map.
        let name = name
            .rsplit_once("maps/")
            .map(|it| it.1)
            .filter(|it| self.has_map(it))
            .unwrap_or(name);
        if self.has_map(name) {
            return Ok(Place {
                map: name.into(),
                start: None,
            });
        }
        let first = self.sites.get_key_value(&self.opening.map);
        let mut sites = first.into_iter().chain(&self.sites);
        let found = sites.find(|(_, site)| site.terrain.start(Some(name)).is_ok());
        let start = Some(name.into());
        found
            .map(|(map, _)| Place { map: *map, start })
            .ok_or_else(|| {
                let markers = self.sites.values().flat_map(|site| &site.terrain.markers);
                let names = markers.map(|it| &*it.name).filter(|it| !it.is_empty());
                let names: BTreeSet<_> =
                    names.chain(self.dungeons.keys().map(|it| &**it)).collect();
                (self.sites[&self.opening.map].terrain).fault(unknown("object", name, names))
            })
    }

    /// How often a deed must be done, if a step or a trigger asks for `count`.
    pub(super) fn times_needed(&self, deed: &Deed, count: Option<u32>) -> u32 {
        match (count, deed) {
            (Some(count), _) => count,
            (None, Deed::Kill(name)) => self.census.get(name).copied().unwrap_or(1),
            (None, _) => 1,
        }
    }

    fn placements(&self) -> impl Iterator<Item = &Placement> + Clone {
        self.sites.values().flat_map(|site| &site.placements)
    }

    pub(super) fn is_prop(&self, name: &Name) -> bool {
        self.props.contains(name)
    }

    /// One whose faction has been edited away is a monster.
    pub(super) fn team_of(&self, faction: FactionId) -> u8 {
        let team = self.factions.iter().position(|it| *it == faction);
        team.map_or(MONSTERS, |team| team as u8)
    }
}
