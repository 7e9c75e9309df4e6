//! A maker's own words and class defaults, turned into the engine's properties as a map loads.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Deserialize;

use super::project::{Classes, project_in};
use super::{Object, Properties, Tileset};
use crate::content::{Fault, Faults, Files};

const FILE: &str = "conventions.json";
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

/// The maker's words for one meaning.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Words {
    layers: Vec<String>,
    objects: Vec<String>,
    classes: Vec<String>,
    properties: Vec<String>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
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

/// A map, a layer, a tile or an object.
#[derive(Clone, Copy)]
struct Thing<'a> {
    kind: &'static str,
    name: &'a str,
    class: &'a str,
}

impl Words {
    fn fit(&self, thing: Thing, properties: &Properties) -> bool {
        let names = match thing.kind {
            "layer" => &self.layers[..],
            _ => &self.objects[..],
        };
        let has = |word: &String| match word.split_once('=') {
            Some((name, value)) => (properties.text(name.trim())).is_some_and(|it| fits(value, it)),
            None => properties.flag(word),
        };
        names.iter().any(|it| fits(it, thing.name))
            || self.classes.iter().any(|it| fits(it, thing.class))
            || self.properties.iter().any(has)
    }
}

/// Whether a name is a word, in any letter case. A `*` in the word stands for any letters.
fn fits(word: &str, name: &str) -> bool {
    let (word, name) = (word.trim().to_lowercase(), name.trim().to_lowercase());
    let mut parts = word.split('*');
    let rest = parts.next().and_then(|first| name.strip_prefix(first));
    let (Some(rest), false) = (rest, name.is_empty()) else {
        return false;
    };
    let Some(last) = parts.next_back() else {
        return rest.is_empty();
    };
    let rest = parts.try_fold(rest, |rest, part| Some(rest.split_once(part)?.1));
    rest.is_some_and(|rest| rest.ends_with(last))
}

#[derive(Debug, Default)]
pub struct Conventions {
    words: BTreeMap<Meaning, Words>,
    of_maps: Properties,
    classes: Classes,
    /// What is wrong with a project, which is Tiled's file and stops nothing.
    pub flaws: Faults,
}

impl Conventions {
    /// Those of a game, or the nearest to a map outside one.
    pub fn find(files: &Files, map: &str) -> Result<Self, Fault> {
        let mut found = Self::default();
        let mut own = (files.clone(), format!("maps/{FILE}"));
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
            found.adopt(own.0.json(&own.1)?);
        }
        Ok(found)
    }

    fn adopt(&mut self, saved: Saved) {
        let all = [
            (Meaning::Solid, saved.solid),
            (Meaning::BlocksFeet, saved.blocks_feet),
            (Meaning::Collision, saved.collision),
            (Meaning::Passable, saved.passable),
            (Meaning::Bridge, saved.bridge),
            (Meaning::Ground, saved.ground),
            (Meaning::Object, saved.object),
            (Meaning::Above, saved.above),
            (Meaning::Start, saved.start),
        ];
        let used = all.into_iter().filter_map(|(it, words)| Some((it, words?)));
        (self.words, self.of_maps) = (used.collect(), saved.map);
    }

    fn is_empty(&self) -> bool {
        self.words.is_empty() && self.classes.is_empty()
    }

    fn means(&self, meaning: Meaning, thing: Thing, properties: &Properties) -> bool {
        (self.words.get(&meaning)).is_some_and(|it| it.fit(thing, properties))
    }

    /// A thing's own properties, over what the maker's words mean, over its class's defaults.
    fn settle(&self, thing: Thing, own: &Properties) -> Properties {
        let defaults = self.classes.defaults(thing.class, thing.kind);
        let mut below = defaults.cloned().unwrap_or_default();
        let said = own.over(&below);
        for (meaning, _) in self.words.iter().filter(|it| it.1.fit(thing, &said)) {
            if let Some((name, value)) = meaning.property() {
                below = below.with(name, value);
            }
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
