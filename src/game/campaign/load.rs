//! Loads a game's data and maps.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::Arc;

use xxhash_rust::xxh3::xxh3_64;

use super::site::map_id;
use super::{Campaign, Listeners, Placement, Role, Setup, Site, Source, scenarios};
use crate::content::data::{
    Deed, Definitions, FactionId, Index, ItemId, LevelId, MANIFEST, MapId, Mention, Name, Place,
    Referent, Verb,
};
use crate::content::{Fault, Faults, Files, unknown};
use crate::dungeon::paths_of_maps;

type Sites = BTreeMap<MapId, Arc<Site>>;

/// As much of a campaign as could be loaded. It must not be played unless there are no faults.
pub(super) fn load(source: Source, setup: Setup, faults: &mut Faults) -> Result<Campaign, Fault> {
    let files = match &source {
        Source::Demo => Files::demo(),
        Source::Folder(folder) => Files::folder(folder)?,
        Source::Map(file) => match Files::game_holding(file) {
            Some((files, _)) => files,
            None => return load_loose(file, setup, faults),
        },
    };
    if !files.claims(MANIFEST) {
        return Err(files.fault(MANIFEST, "no such file, so this folder holds no game"));
    }
    let mut files = files.with_mods(&setup.mods)?;
    if let Some(id) = &setup.scenario {
        let game = Definitions::of(&files, &setup.words, faults).manifest;
        // A manifest that cannot be read lists none, and has been reported.
        if let Some(cause) = scenarios::objection(&game.scenarios, id).filter(|_| faults.is_empty())
        {
            return Err(files.fault(MANIFEST, cause));
        }
        files = files.with_scenario(id)?;
    }
    Ok(with_maps(read_data(source, setup, files, faults), faults))
}

/// Adds the dungeons that it lacks, and all the maps.
fn with_maps(mut campaign: Campaign, faults: &mut Faults) -> Campaign {
    let index = Arc::clone(&campaign.index);
    campaign.load_dungeons(&index, faults);
    if let Source::Map(file) = &campaign.source
        && let Some((_, path)) = Files::game_holding(file)
    {
        // A room is played in its dungeon.
        let (map, mut dungeons) = (map_id(&path), campaign.dungeons.values());
        let level = dungeons.find_map(|it| it.first_level_with(&map.path()));
        let map = level.map_or(map, LevelId::map);
        campaign.opening = Place { map, start: None };
    }
    with_sites(campaign, &Sites::new(), faults)
}

/// What [`load`] would give, if only data files have changed.
pub(super) fn reload_data(earlier: &Campaign, faults: &mut Faults) -> Result<Campaign, Fault> {
    let (source, setup) = (earlier.source.clone(), earlier.setup.clone());
    if earlier.is_loose() {
        return load(source, setup, faults);
    }
    let mut campaign = read_data(source, setup, earlier.files.clone(), faults);
    campaign.tilesets = Arc::clone(&earlier.tilesets);
    for (id, dungeon) in &earlier.dungeons {
        if let Some(kept) = dungeon.carried_over(&campaign.data, &earlier.index, &campaign.index) {
            (campaign.rooms).extend(paths_of_maps(&kept.data, &campaign.files));
            campaign.dungeons.insert(*id, kept);
        }
    }
    Ok(with_maps(campaign, faults))
}

/// What [`load`] would give, if only the maps, tilesets and images that pass a test have changed.
pub(super) fn reload_maps(
    earlier: &Campaign,
    is_saved: &dyn Fn(&str) -> bool,
    faults: &mut Faults,
) -> Result<Campaign, Fault> {
    if earlier.is_loose() {
        return load(earlier.source.clone(), earlier.setup.clone(), faults);
    }
    let mut campaign = earlier.clone();
    campaign.tilesets = Arc::new(earlier.tilesets.still_good(&earlier.files, is_saved));
    (campaign.dungeons).retain(|_, it| !it.is_outdated(is_saved));
    let is_kept = |level: LevelId| campaign.dungeons.contains_key(&level.dungeon);
    (campaign.sites).retain(|map, _| earlier.data.level(map).is_some_and(is_kept));
    campaign.unlinked.clear();
    campaign.load_dungeons(&earlier.index, faults);
    let mut known = earlier.sites.clone();
    known.retain(|_, site| !site.is_outline && !site.map.is_outdated(is_saved));
    Ok(with_sites(campaign, &known, faults))
}

/// Adds the maps, reading those that are not `known`, and checks them against the data.
fn with_sites(mut campaign: Campaign, known: &Sites, faults: &mut Faults) -> Campaign {
    let index = Arc::clone(&campaign.index);
    let is_whole = campaign.load_sites(&index, known, faults);
    campaign.take_census();
    campaign.load_unlinked(known);
    campaign.story_items = campaign.items_in_the_story(&index);
    let props = campaign.placements().filter(|it| it.role == Role::Prop);
    campaign.props = props.filter_map(|it| it.name).collect();
    campaign.check_references(&index, is_whole, faults);
    campaign
}

fn read_data(source: Source, setup: Setup, files: Files, faults: &mut Faults) -> Campaign {
    let Definitions {
        manifest,
        data,
        index,
    } = Definitions::of(&files, &setup.words, faults);
    let others = data
        .factions
        .keys()
        .copied()
        .filter(|it| !FactionId::ALL.contains(it));
    let mut listeners = BTreeMap::<Deed, Listeners>::new();
    for (id, trigger) in &data.triggers {
        listeners.entry(trigger.on).or_default().triggers.push(*id);
    }
    for (id, quest) in &data.quests {
        (quest.fails_on.iter())
            .for_each(|deed| listeners.entry(*deed).or_default().quests.push(*id));
    }
    let announcements = data.effects(&manifest).filter_map(|it| match it.verb {
        Verb::Speech(id) if data.speeches.contains_key(&id) => Some(id),
        _ => None,
    });
    let announcements = announcements.collect();
    Campaign {
        mods: files.mod_names(),
        factions: FactionId::ALL.into_iter().chain(others).collect(),
        listeners,
        announcements,
        story_items: BTreeSet::new(),
        props: BTreeSet::new(),
        setup,
        opening: manifest.start.clone(),
        sites: BTreeMap::new(),
        census: BTreeMap::new(),
        unlinked: BTreeSet::new(),
        source,
        files,
        manifest,
        data,
        dungeons: BTreeMap::new(),
        rooms: BTreeSet::new(),
        index: Arc::new(index),
        tilesets: Arc::default(),
    }
}

/// The demo's hero, with no story, on a map from anywhere.
fn load_loose(file: &Path, setup: Setup, faults: &mut Faults) -> Result<Campaign, Fault> {
    let demo = Files::demo().with_mods(&setup.mods)?;
    let mut campaign = read_data(Source::Map(file.to_owned()), setup, demo, faults);
    let (files, path) = Files::around(file);
    let map = MapId::from(path.as_str());
    let real = file.canonicalize().unwrap_or_else(|_| file.to_owned());
    let manifest = &mut campaign.manifest;
    manifest.id = format!("map-{:016x}", xxh3_64(real.as_os_str().as_encoded_bytes()));
    (manifest.start, manifest.town) = (Place { map, start: None }, None);
    (manifest.title, manifest.tagline, manifest.prologue) = (path.clone(), "".into(), "".into());
    manifest.scenarios.clear();
    campaign.opening = manifest.start.clone();
    campaign.data.quests.clear();
    campaign.data.triggers.clear();
    campaign.data.dungeons.clear();
    campaign.listeners.clear();
    let site = Site::load(&files, &campaign.tilesets, &path, None, faults);
    campaign
        .sites
        .extend(site.map(|site| (map, Arc::new(site))));
    Ok(campaign)
}

/// How many monsters are placed under each name.
fn census<'a>(placements: impl Iterator<Item = &'a Placement>) -> BTreeMap<Name, u32> {
    let mut census = BTreeMap::new();
    for placement in placements {
        if let (Role::Pack(pack), Some(name)) = (&placement.role, &placement.name) {
            *census.entry(*name).or_default() += pack.count;
        }
    }
    census
}

impl Campaign {
    /// Loads the maps that the data names, and those that exits lead to. Says whether all loaded.
    fn load_sites(&mut self, index: &Index, known: &Sites, faults: &mut Faults) -> bool {
        let named = |mention: &Mention| (mention.name.as_str().into(), mention.fault(""));
        let mut wanted: Vec<(MapId, Fault)> = index.mentions(Referent::Map).map(named).collect();
        if self.opening != self.manifest.start {
            wanted.push((self.opening.map, self.files.fault(MANIFEST, "")));
        }
        let exits = |site: &Site| {
            let exits = site.exits().map(|(to, it)| (to.map, it.fault("")));
            // The stairs of the last outline lead to a level that nothing else speaks of.
            Vec::from_iter(exits.filter(|(to, _)| !site.is_outline || LevelId::parse(to).is_none()))
        };
        let (mut tried, mut is_whole) = (BTreeSet::new(), !wanted.is_empty());
        wanted.extend(self.sites.values().flat_map(|it| exits(it)));
        is_whole &= index.ids(Referent::Dungeon).count() == self.dungeons.len();
        while let Some((map, mention)) = wanted.pop() {
            if let Some(level) = self.data.level(&map) {
                self.outline_down_to(level, faults);
            } else if !self.files.has_exactly(&map.path()) || self.rooms.contains(&map.path()) {
                let is_broken = LevelId::parse(&map).is_some_and(|it| {
                    !self.data.dungeons.contains_key(&it.dungeon)
                        && index.origin_of(Referent::Dungeon, &it.dungeon).is_some()
                });
                if !is_broken {
                    faults.push_with(|| mention.because(self.objection_to(map)));
                }
                is_whole = false;
            } else if tried.insert(map) {
                let read = || self.load_site(&map.path(), faults).map(Arc::new);
                let Some(site) = known.get(&map).cloned().or_else(read) else {
                    is_whole = false;
                    continue;
                };
                wanted.extend(exits(&site));
                self.sites.insert(map, site);
            }
        }
        is_whole
    }

    /// Counts the monsters of each name on the maps that have been loaded.
    fn take_census(&mut self) {
        let whole = self.sites.values().filter(|it| !it.is_outline);
        self.census = census(whole.flat_map(|it| &it.placements));
        // A name in a dungeon counts as one level has it.
        for outline in self.sites.values().filter(|it| it.is_outline) {
            for (name, count) in census(outline.placements.iter()) {
                let is_boss = self
                    .data
                    .dungeons
                    .values()
                    .flat_map(|it| &it.bosses)
                    .any(|it| it.name.is_some_and(|it| Name::from(&*it) == name));
                self.census
                    .entry(name)
                    .or_insert(if is_boss { 1 } else { count });
            }
        }
    }

    /// The items that a quest, a speech or a trigger names, and every key.
    fn items_in_the_story(&self, index: &Index) -> BTreeSet<ItemId> {
        let sections = ["quests.", "speeches.", "triggers."];
        let is_told = |it: &&Mention| sections.iter().any(|key| it.keys.starts_with(key));
        let told = index.mentions(Referent::Item).filter(is_told);
        let of_dungeons = self.data.dungeons.values().flat_map(|it| &it.keys);
        (told.map(|it| it.name.as_str().into()))
            .chain(self.placements().filter_map(|it| it.key))
            .chain(of_dungeons.copied())
            .collect()
    }

    /// Why nothing can lead to a map.
    pub(super) fn objection_to(&self, map: MapId) -> String {
        let (name, depth) = map.split_once(':').unwrap_or((&map, "1"));
        match self.data.dungeons.get(name) {
            _ if self.rooms.contains(&map.path()) => {
                format!("{map} is a room of a dungeon, and no place of its own")
            }
            Some(_) if depth == "1" => format!("the first level is called just \"{name}\""),
            Some(dungeon) => format!(
                "the dungeon \"{name}\" has no depth {depth}; its last is {}",
                dungeon.last_depth()
            ),
            None => {
                let maps = self.all_maps().map(|path| map_id(&path).to_string());
                unknown(
                    "map",
                    &map,
                    maps.chain(self.data.dungeons.keys().map(|it| it.to_string())),
                )
            }
        }
    }

    /// Adds the maps that nothing leads to yet, or not for the moment. One that has faults is left
    /// out, for `check` to report, since a draft must not stop the game.
    fn load_unlinked(&mut self, known: &Sites) {
        for path in self.all_maps() {
            let (map, mut faults) = (map_id(&path), Faults::default());
            if !self.sites.contains_key(&map)
                && let Some(site) = (known.get(&map).cloned())
                    .or_else(|| self.load_site(&path, &mut faults).map(Arc::new))
                && faults.is_empty()
            {
                self.unlinked.insert(map);
                self.sites.insert(map, site);
            }
        }
        let leads_nowhere = |this: &Self, map| {
            this.sites[&map]
                .exits()
                .any(|(to, _)| !this.has_map(&to.map))
        };
        while let Some(map) = self
            .unlinked
            .iter()
            .copied()
            .find(|it| leads_nowhere(self, *it))
        {
            self.unlinked.remove(&map);
            self.sites.remove(&map);
        }
        // A spare copy of a map must not add to the monsters that a quest asks for.
        let drafts = self
            .unlinked
            .iter()
            .flat_map(|it| &self.sites[it].placements);
        for (name, count) in census(drafts) {
            self.census.entry(name).or_insert(count);
        }
    }
}
