//! Reads the manifest and the data files, and goes on past faults so as to report them all.

use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::layers::{Entry, Layers, STORY_SECTIONS};
use super::validator::Validator;
use super::{Data, Index, Manifest, Mention, Rarity, Referent, Usage, Vocabulary};
use crate::content::{Faults, Files};

/// The most factions, which lets the rules hold each one's enemies in a word.
const MOST_FACTIONS: usize = 60;

/// As much of a game's data as could be read.
#[derive(Debug, Default)]
pub(crate) struct Definitions {
    pub manifest: Manifest,
    pub data: Data,
    pub index: Index,
}

impl Definitions {
    pub fn of(files: &Files, words: &Vocabulary, faults: &mut Faults) -> Self {
        let mut layers = Layers::of(files, faults);
        add_resource_stats(&mut layers);
        let mut all = Self::default();
        all.index.is_partial = layers.is_partial;
        all.index.story_from = layers.story_from;
        if let Some(entry) = layers.manifest {
            let schema = words.schema_of::<Manifest>().to_value();
            let validator = Validator::new(&schema, words);
            all.manifest =
                (all.read(entry, "", validator, &schema, |it| it, faults)).unwrap_or_default();
        }
        let schema = words.schema_of::<Data>().to_value();
        for ((section, id), mut entry) in layers.entries {
            default_to_id(section, &id, &mut entry.value);
            let referent = Data::SECTIONS.iter().find(|(key, _)| *key == section);
            if let Some((_, referent)) = referent {
                let origins = all.index.origins.entry(*referent).or_default();
                origins.insert(id.clone(), entry.origin.clone());
            }
            let (keys, validator) = (format!("{section}.{id}"), Validator::new(&schema, words));
            let own = &schema["properties"][section]["additionalProperties"];
            let wrap = |value| json!({ section: { id: value } });
            let more = all.read(entry, &keys, validator, own, wrap, faults);
            all.data.merge(more.unwrap_or_default());
        }
        all.check_ids(faults);
        all.expand_short_keys();
        all
    }

    /// Reads the short ways to write things into the one model that the rules look at.
    fn expand_short_keys(&mut self) {
        for (id, skill) in &mut self.data.skills {
            Arc::make_mut(skill).expand(*id);
        }
        for affix in self.data.affixes.values_mut() {
            affix.grants.bonus.extend(affix.stat.map(|stat| (stat, 1)));
        }
        let rare = self.data.rarities.get_mut(&Rarity::Rare);
        if let Some(rare) = rare.filter(|_| !self.manifest.rare_names.is_empty()) {
            rare.names.clone_from(&self.manifest.rare_names);
        }
        for (id, resource) in &mut self.data.resources {
            resource.regen = format!("{id}_regen").into();
            resource.soak = format!("{id}_absorbs").into();
        }
    }

    /// Reports the faults of what is written at a key path, notes its mentions, and parses it.
    fn read<'a, T: DeserializeOwned>(
        &mut self,
        mut entry: Entry,
        top: &str,
        mut validator: Validator<'a>,
        schema: &'a Value,
        wrap: impl FnOnce(Value) -> Value,
        faults: &mut Faults,
    ) -> Option<T> {
        validator.value(&entry.value, schema, top);
        let mut value = entry.value.take();
        let origin = |keys: &str| entry.origin_of(keys.strip_prefix(top).unwrap_or(keys));
        for (keys, referent, name) in validator.mentions {
            self.index
                .mentions
                .entry(referent)
                .or_default()
                .push(Mention {
                    referent,
                    name,
                    origin: origin(&keys).clone(),
                    keys,
                });
        }
        let (section, id) = top.split_once('.').unwrap_or_default();
        for (keys, reading, within) in validator.readings {
            self.index.usages.push(Usage {
                reading,
                section: section.into(),
                id: id.into(),
                origin: origin(&keys).clone(),
                keys,
                within,
            });
        }
        for (keys, cause) in &validator.faults {
            faults.push_with(|| origin(keys).fault(keys, cause));
        }
        key_procs(&mut value, top);
        if top.starts_with("triggers.") && value.is_object() {
            value["key"] = crc32fast::hash(value.to_string().as_bytes()).into();
        }
        let parsed = serde_path_to_error::deserialize(wrap(value));
        if let (Err(error), true) = (&parsed, validator.faults.is_empty()) {
            let keys = error.path().to_string();
            faults.push(origin(&keys).fault(&keys, error.inner()));
        }
        // A dungeon is tried out as it is loaded, which numbers out of range must not reach.
        (parsed.ok()).filter(|_| section != "dungeons" || validator.faults.is_empty())
    }

    fn check_ids(&self, faults: &mut Faults) {
        let index = &self.index;
        for (section, referent) in Data::SECTIONS {
            // What a scenario has from its game may speak of that game's story.
            let is_story = STORY_SECTIONS.contains(section);
            let counts = |it: &&Mention| !is_story || index.is_own(it);
            for mention in index.mentions(*referent).filter(counts) {
                if let Some(cause) = index.objection(mention.referent, &mention.name) {
                    faults.push_with(|| mention.fault(cause));
                }
            }
        }
        let extra = index.ids(Referent::Faction).skip(MOST_FACTIONS);
        let mut extra = extra.filter_map(|id| Some((id, index.origin_of(Referent::Faction, id)?)));
        if let Some((id, origin)) = extra.find(|(_, origin)| !origin.is_usual()) {
            let cause = format!("a game may have at most {MOST_FACTIONS} factions");
            faults.push(origin.fault(&format!("factions.{id}"), cause));
        }
    }
}

/// Each resource brings the stats of its full amount, of its regeneration and of what it absorbs.
fn add_resource_stats(layers: &mut Layers) {
    let resources = (layers.entries.iter()).filter(|((section, _), _)| *section == "resources");
    let stats = resources.flat_map(|((_, id), entry)| {
        let name = entry.value["name"].as_str().unwrap_or(id);
        let full = (id.clone(), json!({ "name": name, "least": 0 }));
        let regen = (
            format!("{id}_regen"),
            json!({ "name": format!("{name} every 10 s") }),
        );
        let soak = (
            format!("{id}_absorbs"),
            json!({ "name": format!("of damage taken from {name}"), "percent": true, "most": 100 }),
        );
        let stats = [full, regen]
            .into_iter()
            .chain((id != "health").then_some(soak));
        stats.map(|(id, stat)| (id, Entry::new(stat, entry.origin.clone())))
    });
    for (id, stat) in stats.collect::<Vec<_>>() {
        layers.entries.entry(("stats", id)).or_insert(stat);
    }
}

/// Gives each proc a checksum of what it says and of whose it is.
fn key_procs(value: &mut Value, owner: &str) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|it| key_procs(it, owner)),
        Value::Object(members) => {
            let procs = members.get_mut("procs").and_then(Value::as_array_mut);
            for proc in procs.into_iter().flatten().filter(|it| it.is_object()) {
                proc["key"] = crc32fast::hash(format!("{owner}{proc}").as_bytes()).into();
            }
            members.values_mut().for_each(|it| key_procs(it, owner));
        }
        _ => {}
    }
}

/// Writes out the names and art that default to an entry's id, so that they are checked too, and
/// the defaults of scenery.
fn default_to_id(section: &str, id: &str, entry: &mut Value) {
    const UNNAMED: [&str; 6] = [
        "elites", "affixes", "loot", "speeches", "quests", "triggers",
    ];
    /// A section, the object within each entry that must be there, and the keys below that.
    const ART: [(&str, &str, &[&str]); 5] = [
        ("characters", "", &["look", "sheet"]),
        ("skills", "/shape/missile", &["look", "sheet"]),
        ("skills", "/shape/beam/look", &["sheet"]),
        ("skills", "/shape/ground/look", &["sheet"]),
        ("items", "", &["art"]),
    ];
    if !UNNAMED.contains(&section) {
        fill(entry, &["name"], id);
    }
    if let Some(keys) = entry.as_object_mut()
        && section == "characters"
        && keys.get("scenery") == Some(&json!(true))
    {
        for (key, usual) in [
            ("steady", json!(true)),
            ("speed", json!(0)),
            ("experience", json!(0)),
        ] {
            keys.entry(key).or_insert(usual);
        }
    }
    for (_, within, keys) in ART.iter().filter(|it| it.0 == section) {
        if let Some(object) = entry.pointer_mut(within) {
            fill(object, keys, id);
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
