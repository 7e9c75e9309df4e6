//! Reads the manifest and the data files, and goes on past faults so as to report them all.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fmt::{self, Display};

use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::review::Review;
use super::{Data, MANIFEST, Manifest, Place, Referent, data_schema, manifest_schema};
use crate::content::names::json_stem;
use crate::content::{Fault, Faults, Files, unknown};

/// The sections of a data file, and what each defines.
const SECTIONS: [(&str, Referent); 9] = [
    ("characters", Referent::Character),
    ("elites", Referent::Elite),
    ("skills", Referent::Skill),
    ("items", Referent::Item),
    ("affixes", Referent::Affix),
    ("loot", Referent::Loot),
    ("speeches", Referent::Speech),
    ("quests", Referent::Quest),
    ("triggers", Referent::Trigger),
];

/// A place where the data names something.
#[derive(Clone, Debug)]
pub(crate) struct Mention {
    pub referent: Referent,
    pub name: String,
    pub file: String,
    pub keys: String,
}

impl Mention {
    /// The key under which it is written.
    pub fn last_key(&self) -> &str {
        self.keys.rsplit('.').next().unwrap_or_default()
    }

    pub fn fault(&self, files: &Files, cause: impl Display) -> Fault {
        files.fault_at(&self.file, &self.keys, cause)
    }
}

/// Where each id is defined and where it is used. It includes definitions too faulty to load.
#[derive(Debug, Default)]
pub(crate) struct Index {
    files_by_id: BTreeMap<Referent, BTreeMap<String, String>>,
    mentions: BTreeMap<Referent, Vec<Mention>>,
    /// A file could not be read, so an id that seems unknown may well be defined.
    pub is_partial: bool,
}

impl Index {
    /// Every mention of one sort of thing.
    pub fn mentions(&self, referent: Referent) -> impl Iterator<Item = &Mention> {
        self.mentions.get(&referent).into_iter().flatten()
    }

    /// Every place that the data names, with the mention of its start if it has one.
    pub fn places(&self) -> impl Iterator<Item = (Place, Option<&Mention>)> {
        let starts = self.mentions(Referent::Start);
        let starts: HashMap<_, _> = starts.map(|it| ((&it.file, it.keys.clone()), it)).collect();
        self.mentions(Referent::Map).map(move |map| {
            let keys = format!("{}start", map.keys.trim_end_matches("map"));
            let start = starts.get(&(&map.file, keys)).copied();
            let place = Place {
                map: map.name.as_str().into(),
                start: start.map(|start| start.name.as_str().into()),
            };
            (place, start)
        })
    }

    /// The ids of one section.
    pub fn ids(&self, referent: Referent) -> impl Iterator<Item = &str> {
        let ids = self.files_by_id.get(&referent).into_iter().flatten();
        ids.map(|(id, _)| id.as_str())
    }

    /// The file that defines an id.
    pub fn file_of(&self, referent: Referent, id: &str) -> Option<&str> {
        Some(self.files_by_id.get(&referent)?.get(id)?)
    }

    /// Why `id` cannot be used, if no file defines it. The nearest id is sought only when this is
    /// printed, so print it within [`Faults::push_with`].
    pub fn objection(&self, referent: Referent, id: &str) -> Option<impl Display> {
        let is_unknown = !self.is_partial && self.file_of(referent, id).is_none();
        is_unknown.then_some(fmt::from_fn(move |out| {
            out.write_str(&unknown(referent.noun(), id, self.ids(referent)))
        }))
    }
}

/// As much of a game's data as could be read.
#[derive(Debug, Default)]
pub(crate) struct Reading {
    pub manifest: Manifest,
    pub data: Data,
    pub index: Index,
}

impl Reading {
    pub fn of(files: &Files, faults: &mut Faults) -> Self {
        let mut reading = Self::default();
        if let Some(value) = faults.keep(files.json::<Value>(MANIFEST)) {
            let flawed = reading.review(
                files,
                MANIFEST,
                &value,
                manifest_schema().as_value(),
                faults,
            );
            let parsed = parse(&value).map_err(|(keys, why)| files.fault_at(MANIFEST, &keys, why));
            match parsed {
                Ok(manifest) => reading.manifest = manifest,
                Err(fault) if flawed.is_empty() => faults.push(fault),
                Err(_) => {}
            }
        }
        let schema = data_schema();
        let (paths, closed) = files.survey("assets/data");
        reading.index.is_partial = !closed.is_empty();
        faults.extend(closed);
        for path in paths.iter().filter(|path| is_data(files, path)) {
            match faults.keep(files.json(path)) {
                Some(value) => reading.add_file(files, path, value, schema.as_value(), faults),
                None => reading.index.is_partial = true,
            }
        }
        for (_, referent) in SECTIONS {
            for mention in reading.index.mentions(referent) {
                if let Some(cause) = reading.index.objection(mention.referent, &mention.name) {
                    faults.push_with(|| mention.fault(files, cause));
                }
            }
        }
        reading
    }

    /// Reports a file's faults and notes its mentions. Gives the key paths of the faults.
    fn review(
        &mut self,
        files: &Files,
        path: &str,
        value: &Value,
        schema: &Value,
        faults: &mut Faults,
    ) -> BTreeSet<String> {
        let review = Review::of(value, schema);
        for (keys, referent, name) in review.mentions {
            let mentions = self.index.mentions.entry(referent).or_default();
            mentions.push(Mention {
                referent,
                name,
                file: path.to_owned(),
                keys,
            });
        }
        for (keys, cause) in &review.faults {
            faults.push_with(|| files.fault_at(path, keys, cause));
        }
        review.faults.into_iter().map(|(keys, _)| keys).collect()
    }

    fn add_file(
        &mut self,
        files: &Files,
        path: &str,
        mut value: Value,
        schema: &Value,
        faults: &mut Faults,
    ) {
        default_to_ids(&mut value);
        let flawed = self.review(files, path, &value, schema, faults);
        self.index.is_partial |= flawed.iter().any(|keys| !keys.contains('.'));
        for (section, referent) in SECTIONS {
            for (id, entry) in value[section].as_object().into_iter().flatten() {
                let keys = format!("{section}.{id}");
                let defined = self.index.files_by_id.entry(referent).or_default();
                if let Some(first) = defined.insert(id.clone(), path.to_owned()) {
                    let cause = format!("is already defined in {first}");
                    faults.push_with(|| files.fault_at(path, &keys, cause));
                }
                let has_flaw_under = |start: String| {
                    let next = flawed.range(start.clone()..).next();
                    next.is_some_and(|flaw| flaw.starts_with(&start))
                };
                let is_reported = || {
                    flawed.contains(&keys)
                        || has_flaw_under(format!("{keys}."))
                        || has_flaw_under(format!("{keys}["))
                };
                match parse(&json!({ section: { id: entry } })) {
                    Ok(more) => self.data.merge(more),
                    Err(_) if is_reported() => {}
                    Err((keys, why)) => faults.push(files.fault_at(path, &keys, why)),
                }
            }
        }
    }
}

impl Data {
    fn merge(&mut self, more: Self) {
        self.characters.extend(more.characters);
        self.elites.extend(more.elites);
        self.skills.extend(more.skills);
        self.items.extend(more.items);
        self.affixes.extend(more.affixes);
        self.loot.extend(more.loot);
        self.speeches.extend(more.speeches);
        self.quests.extend(more.quests);
        self.triggers.extend(more.triggers);
    }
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

/// On failure, gives the key path and the cause.
fn parse<T: DeserializeOwned>(value: &Value) -> Result<T, (String, String)> {
    serde_path_to_error::deserialize(value)
        .map_err(|error| (error.path().to_string(), error.inner().to_string()))
}

/// Writes out the names and art that default to an entry's id, so that they are checked too.
fn default_to_ids(file: &mut Value) {
    /// A section, the object within each entry that must be there, and the keys below that.
    const DEFAULTS: [(&str, &str, &[&str]); 6] = [
        ("characters", "", &["name"]),
        ("characters", "", &["look", "sheet"]),
        ("skills", "", &["name"]),
        ("skills", "/shape/missile", &["look", "sheet"]),
        ("items", "", &["name"]),
        ("items", "", &["art"]),
    ];
    for (section, within, keys) in DEFAULTS {
        let entries = file.get_mut(section).and_then(Value::as_object_mut);
        for (id, entry) in entries.into_iter().flatten() {
            if let Some(object) = entry.pointer_mut(within) {
                fill(object, keys, id);
            }
        }
    }
}

fn fill(value: &mut Value, keys: &[&str], id: &str) {
    if let (Some(members), [key, rest @ ..]) = (value.as_object_mut(), keys) {
        let default = if rest.is_empty() {
            json!(id)
        } else {
            json!({})
        };
        fill(members.entry(*key).or_insert(default), rest, id);
    }
}
