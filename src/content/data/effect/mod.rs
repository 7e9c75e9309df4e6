//! Effects: the one list of things that can happen, whether a skill, an item or the story does it.

mod item;
mod manner;
mod verb;

use std::any::Any;
use std::borrow::Cow;
use std::ops::Deref;
use std::sync::{Arc, OnceLock};

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer};
use serde_json::{Map, Value, json};

pub use item::{Alteration, Destination, EachItem, Store};
use manner::MANNER_KEYS;
pub use manner::{Affects, Manner, Point, Whom};
pub use verb::{
    Apply, Cast, Damage, Dispel, Erase, Errand, Recast, Recharge, Revive, Spawn, Spread, Summon,
    Timer, Verb,
};

use super::Tag;

/// The verbs that may be written with only their main value, and the key of that value.
const SHORT: [(&str, &str); 9] = [
    ("damage", "amount"),
    ("apply", "status"),
    ("dispel", "tag"),
    ("summon", "kind"),
    ("spawn", "kind"),
    ("cast", "skill"),
    ("recast", "power"),
    ("revive", "health"),
    ("erase", "radius"),
];

/// One thing that happens, to a target or at a place.
#[derive(Clone, Debug)]
pub struct Effect {
    /// What happens.
    pub verb: Verb,
    /// To whom, when, and on what condition.
    pub manner: Manner,
    /// As it was written, if it is delayed. A save keeps it in this form.
    pub written: Option<Arc<str>>,
}

/// Effects that happen in order. Cloning is cheap.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct Effects(Arc<[Effect]>);

/// An effect or a test that a game's own Rust provides.
#[derive(Clone, Debug)]
pub struct Custom {
    /// The name that it is registered under.
    pub name: Tag,
    written: Arc<Value>,
    parsed: Arc<OnceLock<Box<dyn Any + Send + Sync>>>,
}

impl Custom {
    pub(super) fn new(name: String, written: Value) -> Self {
        Self {
            name: name.into(),
            written: Arc::new(written),
            parsed: Arc::default(),
        }
    }

    /// Its parameters, which are parsed only once.
    pub fn parameters<T: DeserializeOwned + Send + Sync + 'static>(&self) -> Option<&T> {
        let parse = || Box::new(T::deserialize(&*self.written).ok()) as Box<_>;
        self.parsed
            .get_or_init(parse)
            .downcast_ref::<Option<T>>()?
            .as_ref()
    }
}

impl Effect {
    /// The same effect, to someone else.
    pub fn to(mut self, whom: Whom) -> Self {
        self.manner.to = whom;
        self
    }

    /// The same effect with no `when`, also in the form that a save keeps.
    pub fn unconditional(&self) -> Self {
        let mut effect = self.clone();
        effect.manner.when.0.clear();
        effect.written = self.written.as_deref().and_then(|text| {
            let mut keys: Map<_, _> = serde_json::from_str(text).ok()?;
            keys.remove("when");
            Some(Value::Object(keys).to_string().into())
        });
        effect
    }

    /// The lists of effects within it.
    pub fn inner(&self) -> impl Iterator<Item = &Effects> {
        let own = match &self.verb {
            Verb::Do(effects) | Verb::Pick(effects) => Some(effects),
            Verb::EachItem(EachItem { effects, .. })
            | Verb::Erase(Erase { effects, .. })
            | Verb::Summon(Summon { effects, .. })
            | Verb::Spawn(Spawn { effects, .. }) => Some(effects),
            _ => None,
        };
        own.into_iter().chain([&self.manner.otherwise])
    }

    fn read(value: Value) -> serde_json::Result<Self> {
        let written = value.get("after").map(|_| value.to_string().into());
        let (manner, word, parameters) = match value {
            Value::Object(mut keys) => {
                let manner = MANNER_KEYS.iter().filter_map(|key| keys.remove_entry(*key));
                let manner = Manner::deserialize(Value::Object(manner.collect()))?;
                let mut verbs = keys.into_iter();
                let (Some((word, parameters)), None) = (verbs.next(), verbs.next()) else {
                    return Err(Error::custom("an effect needs exactly one verb"));
                };
                (manner, word, Some(parameters))
            }
            word => (Manner::default(), String::deserialize(word)?, None),
        };
        let main = SHORT.iter().find(|(verb, _)| *verb == word);
        let verb = match (parameters, main) {
            (parameters, _) if !Verb::words().contains(&word) => {
                Verb::Custom(Custom::new(word, parameters.unwrap_or_default()))
            }
            (None, _) if word == "heal" => Verb::HealParty,
            (None | Some(Value::Bool(true)), _) => Verb::deserialize(json!(word))?,
            (Some(value), Some((_, key))) if !value.is_object() => {
                Verb::deserialize(json!({ word: { *key: value } }))?
            }
            (Some(value), _) => Verb::deserialize(json!({ word: value }))?,
        };
        Ok(Self {
            verb,
            manner,
            written,
        })
    }
}

impl From<Verb> for Effect {
    fn from(verb: Verb) -> Self {
        let (manner, written) = Default::default();
        Self {
            verb,
            manner,
            written,
        }
    }
}

impl Effects {
    /// Each of them, and each within those.
    pub fn all(&self) -> Vec<&Effect> {
        let mut all: Vec<_> = self.iter().collect();
        let mut next = 0;
        while let Some(&effect) = all.get(next) {
            all.extend(effect.inner().flat_map(|effects| effects.iter()));
            next += 1;
        }
        all
    }
}

impl Deref for Effects {
    type Target = [Effect];

    fn deref(&self) -> &[Effect] {
        &self.0
    }
}

impl<T: Into<Effect>> FromIterator<T> for Effects {
    fn from_iter<I: IntoIterator<Item = T>>(effects: I) -> Self {
        Self(effects.into_iter().map(Into::into).collect())
    }
}

impl<'de> Deserialize<'de> for Effect {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        Self::read(Value::deserialize(input)?).map_err(D::Error::custom)
    }
}

impl JsonSchema for Effect {
    fn schema_name() -> Cow<'static, str> {
        "Effect".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let mut verbs = Verb::json_schema(generator).to_value()["oneOf"].take();
        let mut forms = vec![json!({
            "type": "string",
            "const": "heal",
            "description": "Restores the party's health and resources.",
        })];
        for mut verb in verbs.as_array_mut().into_iter().flat_map(|it| it.drain(..)) {
            if let Some(word) = verb["required"][0].as_str().map(str::to_owned) {
                let mut parameters = verb["properties"][&word].take();
                if let Some((_, key)) = SHORT.iter().find(|(short, _)| *short == word) {
                    let main = format!(
                        "{}/properties/{key}",
                        parameters["$ref"].as_str().unwrap_or_default()
                    );
                    parameters = json!({ "anyOf": [{ "$ref": main }, parameters] });
                }
                let description = verb["description"].take();
                verb = verb_schema(generator, &word, parameters);
                verb["description"] = description;
            } else if let Some(word) = verb["const"].as_str() {
                // A bare word takes `true`, so that `to` and the like can stand beside it.
                let yes = json!({ "type": "boolean", "const": true });
                let mut keyed = verb_schema(generator, word, yes);
                keyed["description"] = verb["description"].clone();
                forms.push(keyed);
            }
            forms.push(verb);
        }
        json_schema!({ "oneOf": forms })
    }
}

/// The schema of an effect with one verb.
pub(super) fn verb_schema(generator: &mut SchemaGenerator, word: &str, parameters: Value) -> Value {
    let manner = generator.subschema_for::<Manner>().to_value();
    let manner = manner["$ref"].as_str().unwrap_or_default();
    let shared = |key: &str| {
        (
            key.to_owned(),
            json!({ "$ref": format!("{manner}/properties/{key}") }),
        )
    };
    let mut properties: Map<_, _> = MANNER_KEYS.into_iter().map(shared).collect();
    properties.insert(word.to_owned(), parameters);
    json!({ "type": "object", "properties": properties, "required": [word], "additionalProperties": false })
}
