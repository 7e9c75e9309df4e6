//! A maker's words for one meaning, and what they match.

use std::collections::BTreeSet;
use std::fmt;

use serde::de::{MapAccess, Visitor, value::MapAccessDeserializer};
use serde::{Deserialize, Deserializer};

use crate::content::is_near_miss;
use crate::content::map::Properties;

#[derive(Debug, Default, Deserialize)]
#[serde(remote = "Self", default, deny_unknown_fields)]
pub struct Words {
    layers: Vec<String>,
    objects: Vec<String>,
    classes: Vec<String>,
    properties: Vec<String>,
}

/// A layer, a tile or an object.
#[derive(Clone, Copy)]
pub struct Thing<'a> {
    pub kind: &'static str,
    pub name: &'a str,
    pub class: &'a str,
}

/// What maps have held for each of the lists of [`Words`] to match.
#[derive(Debug, Default)]
pub struct Seen([BTreeSet<String>; 4]);

/// A word that has matched nothing.
pub struct Idle {
    /// Its list, and its place in that.
    pub keys: String,
    pub cause: String,
    /// Whether it is nearly a name that was seen.
    pub is_slip: bool,
}

impl Thing<'_> {
    /// What each list is held against. A property counts as `name=value`, and by its name if it is true.
    pub fn names(self, properties: &Properties) -> [Vec<String>; 4] {
        let one = |name: &str| Vec::from_iter((!name.is_empty()).then(|| name.to_owned()));
        let (layer, object) = match self.kind {
            "layer" => (self.name, ""),
            _ => ("", self.name),
        };
        let mut said = Vec::new();
        for (name, value, _) in properties.settled().filter(|it| !it.1.is_empty()) {
            said.extend(properties.flag(name).then(|| name.to_owned()));
            said.push(format!("{name}={}", value.trim()));
        }
        [one(layer), one(object), one(self.class), said]
    }
}

impl Seen {
    pub fn add(&mut self, names: [Vec<String>; 4]) {
        (self.0.iter_mut().zip(names)).for_each(|(all, more)| all.extend(more));
    }
}

impl Words {
    /// Each list with its key, and what it matches.
    fn lists(&self) -> [(&[String], &str, &str); 4] {
        [
            (&self.layers, "layers", "layer"),
            (&self.objects, "objects", "object"),
            (&self.classes, "classes", "class"),
            (&self.properties, "properties", "property"),
        ]
    }

    /// Whether any word matches one of a thing's [names](Thing::names).
    pub fn fit(&self, names: &[Vec<String>; 4]) -> bool {
        let mut lists = self.lists().into_iter().zip(names);
        lists.any(|((words, _, noun), names)| names.iter().any(|it| any_fits(words, noun, it)))
    }

    pub fn idle(&self, Seen(seen): &Seen) -> Vec<Idle> {
        let (lists, mut idle) = (self.lists(), Vec::new());
        for ((words, key, noun), names) in lists.into_iter().zip(seen) {
            for (index, word) in words.iter().enumerate() {
                let matches = |noun, name: &str| any_fits(&words[index..=index], noun, name);
                if names.iter().any(|it| matches(noun, it)) {
                    continue;
                }
                // A name that another word matches has not been missed.
                let bare = word.replace('*', "").to_lowercase();
                let is_near =
                    |it: &&String| is_near_miss(it, &[&bare]) && !any_fits(words, noun, it);
                let near = names.iter().find(is_near);
                let other = lists.iter().zip(seen).find(|((words, _, noun), names)| {
                    (names.iter()).any(|it| matches(noun, it) && !any_fits(words, noun, it))
                });
                let hint = match (near, other) {
                    (_, Some(((_, key, _), _))) => {
                        format!("; did you mean to list it in \"{key}\"?")
                    }
                    (Some(near), _) => format!("; did you mean \"{near}\"?"),
                    _ => String::new(),
                };
                idle.push(Idle {
                    keys: format!("{key}[{index}]"),
                    cause: format!("no {noun} matches \"{word}\", so it does nothing{hint}"),
                    is_slip: !hint.is_empty(),
                });
            }
        }
        idle
    }
}

/// Serde would take a list for the four lists in turn.
impl<'de> Deserialize<'de> for Words {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        struct Lists;

        impl<'de> Visitor<'de> for Lists {
            type Value = Words;

            fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
                out.write_str(
                    r#"words by what they name, as in {"layers": ["Walls"], "classes": ["Rock"]}"#,
                )
            }

            fn visit_map<A: MapAccess<'de>>(self, members: A) -> Result<Words, A::Error> {
                Words::deserialize(MapAccessDeserializer::new(members))
            }
        }

        input.deserialize_map(Lists)
    }
}

/// Whether a name is one of some words for layers, objects, classes or properties.
fn any_fits(words: &[String], noun: &str, name: &str) -> bool {
    let fits_property = |word: &str| match (word.split_once('='), name.split_once('=')) {
        (Some(word), Some(name)) => fits(word.0, name.0) && fits(word.1, name.1),
        (None, None) => fits(word, name),
        _ => false,
    };
    words.iter().any(|word| match noun {
        "property" => fits_property(word),
        _ => fits(word, name),
    })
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
