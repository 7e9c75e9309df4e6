//! Where each id of a game's data is defined, and where it is used.

use std::collections::{BTreeMap, HashMap};
use std::fmt::{self, Display};

use serde::Deserialize;
use serde_json::{Map, Value};

use super::layers::Origin;
use super::{MANIFEST, Moment, Place, Reading, Referent, Stat};
use crate::content::{Fault, unknown};

/// A place where the data names something.
#[derive(Clone, Debug)]
pub(crate) struct Mention {
    pub referent: Referent,
    pub name: String,
    pub(super) origin: Origin,
    pub keys: String,
}

impl Mention {
    /// The key under which it is written.
    pub fn last_key(&self) -> &str {
        self.keys.rsplit('.').next().unwrap_or_default()
    }

    pub fn fault(&self, cause: impl Display) -> Fault {
        self.origin.fault(&self.keys, cause)
    }
}

/// A word of a formula, and where it is written.
#[derive(Clone, Debug)]
pub(crate) struct Usage {
    pub reading: Reading,
    /// The section and the id of its definition. In the manifest they are empty.
    pub section: String,
    pub id: String,
    pub keys: String,
    pub within: Within,
    pub(super) origin: Origin,
}

/// What stands round a formula.
#[derive(Clone, Debug, Default)]
pub(crate) struct Within {
    /// The keys that lead to it from its definition.
    pub path: Vec<String>,
    /// The stat of its modifier, or the moment of its proc.
    pub stat: Option<Stat>,
    pub moment: Option<Moment>,
    /// An effect with `times`.
    pub is_repeated: bool,
    /// Whether it has an item, if an `each_item` or an `after` settles that.
    pub has_item: Option<bool>,
}

impl Usage {
    pub fn fault(&self, cause: impl Display) -> Fault {
        self.origin.fault(&self.keys, cause)
    }
}

impl Within {
    /// What stands round one member of an object.
    pub(super) fn member(&self, key: &str, members: &Map<String, Value>) -> Self {
        let mut inner = self.clone();
        let word = |key| members.get(key).filter(|it| it.is_string());
        match self.path.last().map(String::as_str) {
            Some("modifiers") => inner.stat = word("stat").and_then(Value::as_str).map(Stat::from),
            Some("procs") => inner.moment = word("on").and_then(|it| Moment::deserialize(it).ok()),
            _ => {}
        }
        if key != "times" {
            inner.is_repeated |= members.contains_key("times");
            if members.get("after").and_then(Value::as_f64) > Some(0.0) {
                inner.has_item = Some(false);
            }
        }
        if key == "each_item" {
            inner.has_item = Some(true);
        }
        inner.path.push(key.to_owned());
        inner
    }

    /// Whether any of some keys leads to it.
    pub fn any(&self, keys: &[&str]) -> bool {
        self.path.iter().any(|it| keys.contains(&it.as_str()))
    }
}

/// Where each id is defined and where it is used. It includes definitions too faulty to load.
#[derive(Debug, Default)]
pub(crate) struct Index {
    pub(super) origins: BTreeMap<Referent, BTreeMap<String, Origin>>,
    pub(super) mentions: BTreeMap<Referent, Vec<Mention>>,
    pub usages: Vec<Usage>,
    /// A file could not be read, so an id that seems unknown may well be defined.
    pub is_partial: bool,
    pub(super) story_from: usize,
}

impl Index {
    /// Every mention of one sort of thing.
    pub fn mentions(&self, referent: Referent) -> impl Iterator<Item = &Mention> {
        self.mentions.get(&referent).into_iter().flatten()
    }

    /// The same, less those that a scenario has from its game, whose story they speak of.
    pub fn own_mentions(&self, referent: Referent) -> impl Iterator<Item = &Mention> {
        (self.mentions(referent)).filter(|it| self.is_own(it))
    }

    pub(super) fn is_own(&self, mention: &Mention) -> bool {
        mention.origin.layer() >= self.story_from
    }

    /// Every place that the data names, with the mention of its start if it has one.
    pub fn places(&self) -> impl Iterator<Item = (Place, Option<&Mention>)> {
        let starts = self.mentions(Referent::Start);
        let starts: HashMap<_, _> = starts.map(|it| (it.keys.clone(), it)).collect();
        self.mentions(Referent::Map).map(move |map| {
            let keys = format!("{}start", map.keys.trim_end_matches("map"));
            let start = starts.get(&keys).copied();
            let place = Place {
                map: map.name.as_str().into(),
                start: start.map(|start| start.name.as_str().into()),
            };
            (place, start)
        })
    }

    /// The ids of one section.
    pub fn ids(&self, referent: Referent) -> impl Iterator<Item = &str> {
        let ids = self.origins.get(&referent).into_iter().flatten();
        ids.map(|(id, _)| id.as_str())
    }

    /// The id of a section that is written first, by layer, by file and by line.
    pub fn first_written(&self, referent: Referent, section: &str) -> Option<&str> {
        let place = |(id, origin): &(&String, &Origin)| {
            let fault = origin.fault(&format!("{section}.{id}"), "");
            (origin.layer(), fault.file, fault.line)
        };
        Some(self.origins.get(&referent)?.iter().min_by_key(place)?.0)
    }

    /// The file that defines an id.
    pub fn origin_of(&self, referent: Referent, id: &str) -> Option<&Origin> {
        self.origins.get(&referent)?.get(id)
    }

    /// A fault at a key path within a definition.
    pub fn fault(&self, referent: Referent, id: &str, keys: &str, cause: impl Display) -> Fault {
        match self.origin_of(referent, id) {
            Some(origin) => origin.fault(keys, cause),
            None => Fault::new(MANIFEST, cause).at(keys),
        }
    }

    /// Why `id` cannot be used, if no file defines it. The nearest id is sought only when this is
    /// printed, so print it within [`Faults::push_with`].
    pub fn objection(&self, referent: Referent, id: &str) -> Option<impl Display> {
        let is_unknown = !self.is_partial && self.origin_of(referent, id).is_none();
        is_unknown.then_some(fmt::from_fn(move |out| {
            out.write_str(&unknown(referent.noun(), id, self.ids(referent)))
        }))
    }
}
