//! Where each id of a game's data is defined, and where it is used.

use std::collections::{BTreeMap, HashMap};
use std::fmt::{self, Display};

use super::layers::Origin;
use super::{MANIFEST, Place, Referent};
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

/// Where each id is defined and where it is used. It includes definitions too faulty to load.
#[derive(Debug, Default)]
pub(crate) struct Index {
    pub(super) origins: BTreeMap<Referent, BTreeMap<String, Origin>>,
    pub(super) mentions: BTreeMap<Referent, Vec<Mention>>,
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
        (self.mentions(referent)).filter(|it| it.origin.layer() >= self.story_from)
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
