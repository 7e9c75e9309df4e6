//! A maker's own words and class defaults, turned into the engine's properties as a map loads.

mod words;

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::Deserialize;

use super::project::{Classes, project_in};
use super::{Object, Properties, Tileset};
use crate::content::names::json_stem;
use crate::content::{Fault, Faults, Files, is_nearly_one};
use words::{Seen, Thing, Words};

const FILE: &str = "conventions.json";
/// Where a game has it.
pub(crate) const CONVENTIONS: &str = "maps/conventions.json";
/// The property of a layer whose objects are starts.
pub const STARTS: &str = "holds_starts";
/// The folders that are searched for a map outside a game: its own, and those above it.
const FOLDERS: usize = 5;

/// What a word of the maker's can mean. A later one wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Meaning {
    Solid,
    BlocksFeet,
    Collision,
    Passable,
    Bridge,
    Ground,
    Object,
    Above,
    Start,
}

impl Meaning {
    /// The property that says the same.
    fn property(self) -> Option<(&'static str, &'static str)> {
        Some(match self {
            Self::Solid | Self::Collision => ("solid", "true"),
            Self::BlocksFeet => ("blocks_feet", "true"),
            Self::Passable => ("solid", "false"),
            Self::Bridge => ("bridge", "true"),
            Self::Ground => ("layer", "ground"),
            Self::Object => ("layer", "object"),
            Self::Above => ("layer", "sky"),
            Self::Start => return None,
        })
    }
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "an object")]
struct Saved {
    solid: Option<Words>,
    blocks_feet: Option<Words>,
    collision: Option<Words>,
    passable: Option<Words>,
    bridge: Option<Words>,
    ground: Option<Words>,
    object: Option<Words>,
    above: Option<Words>,
    start: Option<Words>,
    map: Properties,
}

/// Something in a game's conventions that does nothing.
#[derive(Clone, Debug)]
pub(crate) struct Doubt {
    pub fault: Fault,
    /// Whether it is plainly a slip, and not perhaps meant for a map to come.
    pub is_slip: bool,
}

#[derive(Debug, Default)]
pub struct Conventions {
    /// Each meaning's key in the file, and its words.
    words: BTreeMap<Meaning, (&'static str, Words)>,
    file: Option<(Files, String)>,
    seen: Mutex<Seen>,
    of_maps: Properties,
    classes: Classes,
    /// What is wrong with a project, which is Tiled's file and stops nothing.
    pub flaws: Faults,
}

impl Conventions {
    /// Those of a game, or the nearest to a map outside one.
    pub fn find(files: &Files, map: &str) -> Result<Self, Fault> {
        let mut found = Self::default();
        let mut own = (files.clone(), CONVENTIONS.to_owned());
        let mut projects = Vec::new();
        if let Some(root) = files.root().filter(|_| files.is_loose()) {
            let map = root.join(map).canonicalize().unwrap_or_default();
            let folders = || map.ancestors().skip(1).take(FOLDERS);
            let nearest = folders().map(|it| it.join(FILE)).find(|it| it.is_file());
            own = Files::around(nearest.unwrap_or_else(|| root.join(FILE)));
            let project = folders().find_map(|it| Some(it.join(project_in(it)?)));
            projects.extend(project.map(Files::around));
        } else {
            for (layer, top) in files
                .layers()
                .iter()
                .flat_map(|it| [(it, ""), (it, "maps/")])
            {
                let name = layer.root().and_then(|it| project_in(&it.join(top)));
                projects.extend(name.map(|name| (layer.clone(), format!("{top}{name}"))));
            }
        }
        for (files, path) in projects {
            found.flaws.keep(found.classes.read(&files, &path));
        }
        if own.0.claims(&own.1) {
            found.adopt(own.0.json(&own.1)?, own);
        }
        Ok(found)
    }

    fn adopt(&mut self, saved: Saved, (files, path): (Files, String)) {
        let all = [
            (Meaning::Solid, "solid", saved.solid),
            (Meaning::BlocksFeet, "blocks_feet", saved.blocks_feet),
            (Meaning::Collision, "collision", saved.collision),
            (Meaning::Passable, "passable", saved.passable),
            (Meaning::Bridge, "bridge", saved.bridge),
            (Meaning::Ground, "ground", saved.ground),
            (Meaning::Object, "object", saved.object),
            (Meaning::Above, "above", saved.above),
            (Meaning::Start, "start", saved.start),
        ];
        let used = all.into_iter();
        self.words = (used.filter_map(|(it, key, words)| Some((it, (key, words?))))).collect();
        self.of_maps = (saved.map).set_at(|name| files.fault_at(&path, &format!("map.{name}"), ""));
        self.file = Some((files, path));
    }

    fn seen(&self) -> MutexGuard<'_, Seen> {
        self.seen.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The words that have matched nothing in the maps that were loaded so far.
    pub fn idle_words(&self) -> Vec<Doubt> {
        let (Some((files, path)), seen) = (&self.file, self.seen()) else {
            return Vec::new();
        };
        let all = self.words.values().flat_map(|(key, words)| {
            words.idle(&seen).into_iter().map(move |it| Doubt {
                fault: files.fault_at(path, &format!("{key}.{}", it.keys), it.cause),
                is_slip: it.is_slip,
            })
        });
        all.collect()
    }

    fn is_empty(&self) -> bool {
        self.words.is_empty() && self.classes.is_empty()
    }

    fn means(&self, meaning: Meaning, thing: Thing, properties: &Properties) -> bool {
        (self.words.get(&meaning)).is_some_and(|it| it.1.fit(&thing.names(properties)))
    }

    /// A thing's own properties, over what the maker's words mean, over its class's defaults.
    fn settle(&self, thing: Thing, own: &Properties) -> Properties {
        let defaults = self.classes.defaults(thing.class, thing.kind);
        let mut below = defaults.cloned().unwrap_or_default();
        if !self.words.is_empty() {
            let names = thing.names(&own.over(&below));
            let meant = self.words.iter().filter(|(_, it)| it.1.fit(&names));
            for (name, value) in meant.filter_map(|it| it.0.property()) {
                below = below.with(name, value);
            }
            self.seen().add(names);
        }
        own.over(&below)
    }

    pub fn of_map(&self, class: &str, own: &Properties) -> Properties {
        let defaults = self.classes.defaults(class, "map");
        own.over(&defaults.map_or(self.of_maps.clone(), |it| it.over(&self.of_maps)))
    }

    /// The properties of a layer or a group, and whether it is a collision layer.
    pub fn of_layer(&self, name: &str, class: &str, own: &Properties) -> (Properties, bool) {
        let kind = "layer";
        let thing = Thing { kind, name, class };
        let mut properties = self.settle(thing, own);
        if self.means(Meaning::Start, thing, &properties) {
            properties = properties.with(STARTS, true);
        }
        let is_collision = self.means(Meaning::Collision, thing, &properties);
        (properties, is_collision)
    }

    pub fn settle_tileset(&self, tileset: &mut Tileset) {
        if self.is_empty() {
            return;
        }
        for notes in Arc::make_mut(&mut tileset.notes).values_mut() {
            let (kind, name, class) = ("tile", "", &*notes.class);
            let thing = Thing { kind, name, class };
            notes.properties = self.settle(thing, &notes.properties);
            if self.means(Meaning::Start, thing, &notes.properties) {
                notes.class = "start".into();
            }
            for shape in &mut notes.shapes {
                self.settle_object(shape, &Properties::default(), false);
            }
        }
    }

    /// As in Tiled, what its tile says counts before its class's defaults.
    pub fn settle_object(&self, object: &mut Object, of_tile: &Properties, is_start: bool) {
        if self.is_empty() || !(object.has_words() || is_start) {
            return;
        }
        let (kind, name, class) = ("object", object.name(), object.class());
        let (thing, own) = (Thing { kind, name, class }, object.properties());
        let kept = Vec::from_iter(of_tile.iter().map(|it| it.0));
        let added = self.settle(thing, own).without(&kept);
        let is_start = is_start && class.is_empty() || self.means(Meaning::Start, thing, &added);
        let class = if is_start { "start" } else { class };
        let written = Vec::from_iter(own.iter().map(|it| it.0));
        let properties = own.over(&added.without(&written));
        if (class, &properties) != (object.class(), own) {
            *object = object.clone().worded(name, class, properties);
        }
    }

    /// Whether single tiles or objects may be above the characters.
    pub fn lifts(&self) -> bool {
        self.words.contains_key(&Meaning::Above)
    }
}

/// The files of a game that seem meant as its conventions, and are not read.
pub(crate) fn misplaced(files: &Files) -> impl Iterator<Item = Doubt> {
    let cause = format!("is not read; a game's conventions are in {CONVENTIONS}");
    let is_alike = |path: &String| {
        let stem = path.rsplit('/').next().and_then(json_stem);
        stem.is_some_and(|it| is_nearly_one(it, json_stem(FILE)))
            && !path.eq_ignore_ascii_case(CONVENTIONS)
    };
    let outside = ["", "assets/"].map(|top| format!("{top}{FILE}"));
    let outside = outside.into_iter().filter(|it| files.exists(it));
    let inside = files.list("maps").into_iter().filter(is_alike);
    outside.chain(inside).map(move |path| Doubt {
        fault: files.fault(&path, &cause),
        is_slip: true,
    })
}
