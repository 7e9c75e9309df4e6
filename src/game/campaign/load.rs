//! Loads a game's data and maps, and checks what they say of each other.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::Arc;

use xxhash_rust::xxh3::xxh3_64;

use super::site::map_id;
use super::{Campaign, Listeners, Placement, Role, Setup, Site, Source, scenarios};
use crate::content::data::{
    Deed, Definitions, FactionId, Index, LevelId, MANIFEST, MapId, Mention, Name, Place, Referent,
    Verb,
};
use crate::content::{Fault, Faults, Files, is_nearly_one, unknown};

type Sites = BTreeMap<MapId, Arc<Site>>;

pub(super) const NOT_PLAIN: &str = "must be 1 to 64 letters, digits, hyphens and underscores";

/// Whether an id can name a folder on every system.
pub(super) fn is_plain(id: &str) -> bool {
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
    (1..=64).contains(&id.len()) && id.chars().all(is_plain)
}

/// As much of a campaign as could be loaded. It must not be played unless there are no faults.
pub(super) fn load(source: Source, setup: Setup, faults: &mut Faults) -> Result<Campaign, Fault> {
    let (files, opening) = match &source {
        Source::Demo => (Files::demo(), None),
        Source::Folder(folder) => (Files::folder(folder)?, None),
        Source::Map(file) => match Files::game_holding(file) {
            Some((files, path)) => (files, Some(map_id(&path))),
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
    let mut campaign = read_data(source, setup, files, faults);
    let index = Arc::clone(&campaign.index);
    campaign.load_dungeons(&index, faults);
    if let Some(map) = opening {
        // A room is played in its dungeon.
        let mut dungeons = campaign.dungeons.values();
        let level = dungeons.find_map(|it| it.first_level_with(&map.path()));
        let map = level.map_or(map, LevelId::map);
        campaign.opening = Place { map, start: None };
    }
    Ok(with_sites(campaign, &Sites::new(), faults))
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
    campaign.load_unlinked(known);
    let sections = ["quests.", "speeches.", "triggers."];
    let is_told = |it: &&Mention| sections.iter().any(|key| it.keys.starts_with(key));
    let told = index.mentions(Referent::Item).filter(is_told);
    campaign.story_items = told.map(|it| it.name.as_str().into()).collect();
    let props = campaign.placements().filter(|it| it.role == Role::Prop);
    campaign.props = props.filter_map(|it| it.name).collect();
    let keys: Vec<_> = campaign.placements().filter_map(|it| it.key).collect();
    campaign.story_items.extend(keys);
    let keys = campaign.data.dungeons.values().flat_map(|it| &it.keys);
    campaign.story_items.extend(keys);
    campaign.check_manifest(faults);
    campaign.check_scenarios(faults);
    campaign.check_starts(&index, faults);
    // What seems unknown may be in a file that could not be read.
    if is_whole && !index.is_partial {
        campaign.check_names(&index, faults);
        if !campaign.has_custom_effects() {
            campaign.check_flags(&index, faults);
        }
    }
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
        Verb::Speech(id) => Some(id),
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
    let site = Site::load((&files, &campaign.tilesets), &path, None, faults);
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
                    faults.push_with(|| Fault {
                        cause: self.objection_to(map),
                        ..mention
                    });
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
        is_whole
    }

    /// Why nothing can lead to a map.
    fn objection_to(&self, map: MapId) -> String {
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

    /// The objects of the maps that something leads to.
    fn linked_placements(&self) -> impl Iterator<Item = &Placement> {
        let linked = self
            .sites
            .iter()
            .filter(|(map, _)| !self.unlinked.contains(*map));
        linked.flat_map(|(_, site)| &site.placements)
    }

    fn check_manifest(&self, faults: &mut Faults) {
        let manifest = &self.manifest;
        let mut fault = |keys: &str, cause| faults.push(self.files.fault_at(MANIFEST, keys, cause));
        if !is_plain(&manifest.id) && !manifest.start.map.is_empty() {
            fault("id", NOT_PLAIN);
        }
        for (at, item) in manifest.belt.iter().enumerate() {
            if self
                .data
                .items
                .get(item)
                .is_some_and(|it| it.on_use.is_none())
            {
                fault(&format!("belt[{at}]"), "this item has no \"use\"");
            }
        }
        for (at, attribute) in manifest.attributes.iter().enumerate() {
            if manifest.attributes[..at]
                .iter()
                .any(|it| it.id == attribute.id)
            {
                fault(
                    &format!("attributes[{at}].id"),
                    "another attribute has this id",
                );
            }
        }
    }

    fn check_starts(&self, index: &Index, faults: &mut Faults) {
        let objection = |place: &Place| {
            let terrain = &self.sites.get(&place.map)?.terrain;
            let fault = terrain.start(Some(place.start.as_ref()?)).err()?;
            Some(format!("{}: {}", place.map, fault.cause))
        };
        for (place, start) in index.places() {
            let flaw = start.zip(objection(&place));
            faults.extend(flaw.map(|(start, cause)| start.fault(cause)));
        }
        for exit in self.linked_placements() {
            if let Role::Exit(place) = &exit.role {
                let fault = |cause| exit.fault(format!("property start: {cause}"));
                faults.extend(objection(place).map(fault));
            }
        }
    }

    /// What a name may be, by the key under which it is written.
    fn names_for(&self, key: &str, index: &Index) -> (&'static str, BTreeSet<Name>) {
        let objects = |test: fn(&Placement) -> bool| {
            (self.placements().filter(move |it| test(it))).flat_map(Placement::names)
        };
        let kinds = index.ids(Referent::Character).map(Name::from);
        let maps = self.all_maps().map(|path| Name::from(&*map_id(&path)));
        let maps = maps.chain(self.sites.keys().map(|map| Name::from(&**map)));
        let spawned = index
            .mentions(Referent::Given)
            .map(|it| Name::from(&*it.name));
        let markers = self.sites.values().flat_map(|site| &site.terrain.markers);
        let markers = markers.map(|marker| Name::from(marker.name.trim()));
        // One that the story brings in can be talked to if it is, or comes to be, on another side.
        let has_sides = index
            .mentions(Referent::Faction)
            .any(|it| !it.keys.starts_with("factions."));
        match key {
            "kill" | "arrive" | "named" | "formula" => (
                if key == "kill" {
                    "monster"
                } else {
                    "character"
                },
                objects(|it| matches!(it.role, Role::Pack(_) | Role::Npc { .. }))
                    .chain(kinds)
                    .chain(spawned)
                    .collect(),
            ),
            "talk" => (
                "npc",
                objects(|it| matches!(it.role, Role::Npc { .. } | Role::Pack(_)))
                    .chain(spawned)
                    .chain(kinds.filter(|_| has_sides))
                    .collect(),
            ),
            "enter" | "leave" => (
                "zone or map",
                objects(Placement::is_area).chain(maps).collect(),
            ),
            "use" => (
                "prop, door, chest or barrel",
                objects(|it| it.fixture().is_some()).collect(),
            ),
            "open" | "close" => ("door or chest", objects(Placement::has_lock).collect()),
            _ => (
                "object",
                markers
                    .filter(|it| !it.is_empty())
                    .chain(kinds)
                    .chain(spawned)
                    .chain(maps)
                    .collect(),
            ),
        }
    }

    fn check_names(&self, index: &Index, faults: &mut Faults) {
        let mut known = BTreeMap::new();
        let mut check = |key: &str, name: &str, fault: &dyn Fn(String) -> Fault| {
            let entry = known.entry(key.to_owned());
            let (noun, names) = entry.or_insert_with(|| self.names_for(key, index));
            let dungeon = name
                .split_once(':')
                .filter(|it| self.data.dungeons.contains_key(it.0));
            if dungeon.is_some() && !names.contains(&Name::from(name)) {
                faults.push(fault(self.objection_to(name.into())));
            } else if !names.contains(&Name::from(name)) {
                faults.push_with(|| fault(unknown(noun, name, names.iter().map(|it| &**it))));
            }
        };
        for mention in index.own_mentions(Referent::Name) {
            let fault = |cause| mention.fault(cause);
            // A point can be measured from any object.
            let is_of_point = [".from.named", ".towards.named"]
                .iter()
                .any(|it| mention.keys.ends_with(it));
            check(
                if is_of_point {
                    "at"
                } else {
                    mention.last_key()
                },
                &mention.name,
                &fault,
            );
        }
        let (_, doors) = self.names_for("close", index);
        for placement in self.linked_placements() {
            for action in placement.actions.iter() {
                let (property, door) = match &action.verb {
                    Verb::Open(door) => ("opens", door),
                    // Anything else is the maker's own use of the name, and shuts nothing.
                    Verb::Close(door)
                        if !doors.contains(door)
                            && is_nearly_one(door, doors.iter().map(|it| &**it)) =>
                    {
                        ("closes", door)
                    }
                    _ => continue,
                };
                let fault = |cause| placement.fault(format!("property {property}: {cause}"));
                check("open", door, &fault);
            }
        }
    }

    /// A flag that nothing sets is as good as misspelt.
    fn check_flags(&self, index: &Index, faults: &mut Faults) {
        let in_data = index
            .mentions(Referent::Flag)
            .filter(|it| it.last_key() == "set");
        let in_maps = self.placements().flat_map(|it| it.actions.iter());
        let in_maps = in_maps.filter_map(|action| match &action.verb {
            Verb::Set(flag) => Some(&**flag),
            _ => None,
        });
        let set: BTreeSet<&str> = in_data.map(|it| it.name.as_str()).chain(in_maps).collect();
        let cause = |flag| unknown("flag", flag, &set).replacen("unknown", "nothing sets the", 1);
        for mention in index.own_mentions(Referent::Flag) {
            if !set.contains(mention.name.as_str()) {
                faults.push_with(|| mention.fault(cause(&mention.name)));
            }
        }
        for placement in self.linked_placements() {
            if let Some(flag) = placement.when.as_deref().filter(|it| !set.contains(it)) {
                faults.push_with(|| placement.fault(format!("property when: {}", cause(flag))));
            }
        }
    }
}
