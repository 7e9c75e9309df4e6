//! Lays data files over each other: the usual terms, then the game's, then each mod's, then a
//! scenario's.
//!
//! A later layer changes the keys of a definition that it gives, and leaves the rest. A null takes
//! a key or a whole definition away.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::sync::Arc;

use serde_json::Value;

use super::{Data, MANIFEST};
use crate::content::names::json_stem;
use crate::content::{Fault, Faults, Files, unknown};

const USUAL: &str = include_str!("usual.json");
/// The tables of the manifest whose keys a mod changes one by one.
const MANIFEST_TABLES: [&str; 2] = ["rules", "cues"];
/// The sections and the keys of the manifest that a scenario does not take from its game.
pub(super) const STORY_SECTIONS: [&str; 4] = ["quests", "triggers", "speeches", "dungeons"];
const STORY_KEYS: [&str; 4] = ["tagline", "prologue", "start", "town"];

/// The file in which something is written.
#[derive(Clone, Debug)]
pub(crate) struct Origin {
    files: Files,
    path: Arc<str>,
    layer: usize,
}

impl Origin {
    pub fn fault(&self, keys: &str, cause: impl Display) -> Fault {
        self.files.fault_at(&self.path, keys, cause)
    }

    /// Whether the engine wrote it, and no maker.
    pub fn is_usual(&self) -> bool {
        self.layer == 0
    }

    pub(super) fn layer(&self) -> usize {
        self.layer
    }
}

/// The manifest or one definition, as all the layers together have it.
pub(super) struct Entry {
    pub value: Value,
    /// The last file to write it, and the files from which earlier keys have come.
    pub origin: Origin,
    inherited: BTreeMap<String, Origin>,
}

impl Entry {
    pub fn new(value: Value, origin: Origin) -> Self {
        let inherited = BTreeMap::new();
        Self {
            value,
            origin,
            inherited,
        }
    }

    /// The file that wrote what is at a key path within it.
    pub fn origin_of(&self, keys: &str) -> &Origin {
        let first = keys.trim_start_matches('.').split(['.', '[']).next();
        (first.and_then(|key| self.inherited.get(key))).unwrap_or(&self.origin)
    }

    fn overlay(&mut self, patch: Value, origin: Origin, tables: &[&str]) {
        match (&mut self.value, patch) {
            (Value::Object(keys), Value::Object(patch)) => {
                for key in keys.keys() {
                    (self.inherited.entry(key.clone())).or_insert_with(|| self.origin.clone());
                }
                for (key, value) in patch {
                    self.inherited.remove(&key);
                    match (keys.get_mut(&key), value) {
                        (_, Value::Null) => drop(keys.remove(&key)),
                        (Some(Value::Object(table)), Value::Object(more))
                            if tables.contains(&&*key) =>
                        {
                            table.extend(more);
                            table.retain(|_, value| !value.is_null());
                        }
                        (_, value) => drop(keys.insert(key, value)),
                    }
                }
                self.origin = origin;
            }
            (_, patch) => *self = Self::new(patch, origin),
        }
    }
}

/// All that a game's files say.
#[derive(Default)]
pub(super) struct Layers {
    pub manifest: Option<Entry>,
    /// By section and id.
    pub entries: BTreeMap<(&'static str, String), Entry>,
    /// A file or a section could not be read.
    pub is_partial: bool,
    /// The first layer of a scenario, or else 0.
    pub story_from: usize,
}

impl Layers {
    pub fn of(all: &Files, faults: &mut Faults) -> Self {
        let mut layers = Self::default();
        let origin = |files: &Files, path: &str, layer| Origin {
            files: files.clone(),
            path: path.into(),
            layer,
        };
        let usual = serde_json::from_str(USUAL).expect("the usual terms are JSON");
        layers.add(usual, &origin(&Files::demo(), "the usual terms", 0), faults);
        for (layer, files) in (1..).zip(all.layers()) {
            if layer == all.game_layers().len() + 1 {
                layers.forget_story(layer);
            }
            if (layer == 1 || files.claims(MANIFEST))
                && let Some(value) = faults.keep(files.json(MANIFEST))
            {
                let origin = origin(files, MANIFEST, layer);
                match &mut layers.manifest {
                    Some(manifest) => manifest.overlay(value, origin, &MANIFEST_TABLES),
                    None if layer == 1 => layers.manifest = Some(Entry::new(value, origin)),
                    None => {}
                }
            }
            let (paths, closed) = files.survey("assets/data");
            layers.is_partial |= !closed.is_empty();
            faults.extend(closed);
            for path in paths.iter().filter(|path| is_data(files, path)) {
                match faults.keep(files.json(path)) {
                    Some(value) => layers.add(value, &origin(files, path, layer), faults),
                    None => layers.is_partial = true,
                }
            }
        }
        layers
    }

    /// Makes way for a scenario, whose first layer this is.
    fn forget_story(&mut self, layer: usize) {
        let forget = |entry: &mut Entry, key: &str| {
            (entry.value.as_object_mut()).map(|keys| keys.remove(key));
        };
        self.story_from = layer;
        self.entries.retain(|(section, _), entry| {
            if *section == "characters" {
                forget(entry, "talk");
            }
            !STORY_SECTIONS.contains(section)
        });
        if let Some(manifest) = &mut self.manifest {
            STORY_KEYS.iter().for_each(|key| forget(manifest, key));
        }
    }

    fn add(&mut self, file: Value, origin: &Origin, faults: &mut Faults) {
        const NOT_A_TABLE: &str = "must be an object in { }";
        let Value::Object(sections) = file else {
            self.is_partial = true;
            return faults.push(origin.fault("", NOT_A_TABLE));
        };
        let known = || Data::SECTIONS.iter().map(|(section, _)| *section);
        // By the file that has them already: the keys of the first such id, and how many there are.
        let mut repeats: BTreeMap<Arc<str>, (String, usize)> = BTreeMap::new();
        for (key, entries) in sections {
            let cause = match (known().find(|it| *it == key), entries) {
                (Some(section), Value::Object(entries)) => {
                    for (id, value) in entries {
                        let (keys, key) = (format!("{section}.{id}"), (section, id));
                        match self.entries.get(&key).map(|it| &it.origin) {
                            Some(first) if first.layer == origin.layer => {
                                repeats.entry(first.path.clone()).or_insert((keys, 0)).1 += 1;
                            }
                            _ => self.add_entry(key, &keys, value, origin, faults),
                        }
                    }
                    continue;
                }
                (Some(_), _) => NOT_A_TABLE.to_owned(),
                (None, _) => unknown("key", &key, known()),
            };
            self.is_partial = true;
            faults.push(origin.fault(&key, cause));
        }
        for (path, (keys, count)) in repeats {
            let more = match count {
                1 => String::new(),
                _ => format!(
                    ", with {} more of this file's ids. If one file is a copy, move it out of assets/data",
                    count - 1
                ),
            };
            faults.push_with(|| origin.fault(&keys, format!("is already defined in {path}{more}")));
        }
    }

    fn add_entry(
        &mut self,
        key: (&'static str, String),
        keys: &str,
        value: Value,
        origin: &Origin,
        faults: &mut Faults,
    ) {
        match self.entries.get_mut(&key) {
            Some(_) if value.is_null() && is_needed(key.0, &key.1) => {
                faults.push(
                    origin.fault(keys, "can be changed, but the engine cannot do without it"),
                );
            }
            Some(_) if value.is_null() => drop(self.entries.remove(&key)),
            Some(entry) => entry.overlay(value, origin.clone(), &[]),
            None if value.is_null() => faults.push_with(|| {
                origin.fault(
                    keys,
                    "is null, but there is no such definition to take away",
                )
            }),
            None => drop(self.entries.insert(key, Entry::new(value, origin.clone()))),
        }
    }
}

/// Of the usual terms, only slots and rarities can be done without.
fn is_needed(section: &str, id: &str) -> bool {
    let usual: Value = serde_json::from_str(USUAL).unwrap_or_default();
    usual[section].get(id).is_some()
        && (id == "common" || !["slots", "rarities"].contains(&section))
}

/// A `.jsonc` file is data too, unless the `.json` beside it was made from it.
fn is_data(files: &Files, path: &str) -> bool {
    json_stem(path).is_some_and(|stem| {
        let plain = format!("{stem}.json");
        let value = |path| files.json::<Value>(path).ok();
        files
            .spelling(&plain)
            .eq_ignore_ascii_case(&files.spelling(path))
            || value(path).is_none_or(|own| Some(own) != value(&plain))
    })
}
