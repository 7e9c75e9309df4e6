//! Reads the manifest and the data files, and goes on past faults so as to report them all.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::review::Review;
use super::twins::NoTwins;
use super::{Data, MANIFEST, Manifest, Place, Referent, data_schema, manifest_schema};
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

    pub fn fault(&self, files: &Files, cause: impl std::fmt::Display) -> Fault {
        files.fault_at(&self.file, &self.keys, cause)
    }
}

/// Where each id is defined and where it is used. It includes definitions too faulty to load.
#[derive(Debug, Default)]
pub(crate) struct Index {
    files_by_id: BTreeMap<Referent, BTreeMap<String, String>>,
    mentions: Vec<Mention>,
    /// A file could not be read, so an id that seems unknown may well be defined.
    pub is_partial: bool,
}

impl Index {
    /// Every mention of one sort of thing.
    pub fn mentions(&self, referent: Referent) -> impl Iterator<Item = &Mention> {
        (self.mentions.iter()).filter(move |mention| mention.referent == referent)
    }

    /// Every place that the data names, with the mention of its start if it has one.
    pub fn places(&self) -> impl Iterator<Item = (Place, Option<&Mention>)> {
        self.mentions(Referent::Map).map(|map| {
            let keys = format!("{}start", map.keys.trim_end_matches("map"));
            let mut starts = self.mentions(Referent::Start);
            let start = starts.find(|start| start.file == map.file && start.keys == keys);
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

    /// Why `id` cannot be used, if no file defines it.
    pub fn objection(&self, referent: Referent, id: &str) -> Option<String> {
        let is_unknown = !self.is_partial && self.file_of(referent, id).is_none();
        is_unknown.then(|| unknown(referent.noun(), id, self.ids(referent)))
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
        if let Some(value) = read(files, MANIFEST, faults) {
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
        let is_json =
            |path: &String| path.to_lowercase().ends_with(".json") && !path.contains("/.");
        for path in files.list("assets/data").into_iter().filter(is_json) {
            match read(files, &path, faults) {
                Some(value) => reading.add_file(files, &path, value, schema.as_value(), faults),
                None => reading.index.is_partial = true,
            }
        }
        for (_, referent) in SECTIONS {
            for mention in reading.index.mentions(referent) {
                let objection = reading.index.objection(referent, &mention.name);
                faults.extend(objection.map(|cause| mention.fault(files, cause)));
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
    ) -> Vec<String> {
        let review = Review::of(value, schema);
        let mention = |(keys, referent, name)| Mention {
            referent,
            name,
            file: path.to_owned(),
            keys,
        };
        (self.index.mentions).extend(review.mentions.into_iter().map(mention));
        let fault = |(keys, cause): &(String, String)| files.fault_at(path, keys, cause);
        faults.extend(review.faults.iter().map(fault));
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
                    faults.push(files.fault_at(path, &keys, cause));
                }
                let is_within = |flaw: &String| {
                    let rest = flaw.strip_prefix(&keys);
                    rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(['.', '[']))
                };
                match parse(&json!({ section: { id: entry } })) {
                    Ok(more) => self.data.merge(more),
                    Err(_) if flawed.iter().any(is_within) => {}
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

fn read(files: &Files, path: &str, faults: &mut Faults) -> Option<Value> {
    let value = faults.keep(files.json(path))?;
    faults.keep(files.json::<NoTwins>(path));
    Some(value)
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
