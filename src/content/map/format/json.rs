//! The values that Tiled's JSON spells in more than one way.

use std::fmt;

use serde::de::{self, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::Value;
use serde_json::value::RawValue;

use super::{Data, Flag, Part, Properties, Tile};
use crate::content::Fault;
use crate::content::json::members;
use crate::content::map::properties::Property;

impl<'de: 'a, 'a> Deserialize<'de> for Part<'a> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        Ok(Self(<&RawValue>::deserialize(input)?.get()))
    }
}

impl<'de: 'a, 'a> Deserialize<'de> for Data<'a> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let Part(text) = Part::deserialize(input)?;
        let inside = || &text[1..text.len() - 1];
        Ok(Self::Text(match text.as_bytes().first() {
            Some(b'"') if text.contains('\\') => {
                serde_json::from_str(text).map_err(de::Error::custom)?
            }
            Some(b'"' | b'[') => inside().into(),
            _ => return Err(de::Error::custom("expected a list of tiles, or base64")),
        }))
    }
}

impl<'de> Deserialize<'de> for Flag {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let text = match Value::deserialize(input)? {
            Value::Bool(value) => return Ok(Self(value)),
            other => plain(other),
        };
        match text.as_str() {
            "1" | "true" => Ok(Self(true)),
            "0" | "false" => Ok(Self(false)),
            _ => Err(de::Error::custom(format!(
                "\"{text}\" is neither true nor false"
            ))),
        }
    }
}

/// A list of properties or, before Tiled 1.2, an object.
impl<'de> Deserialize<'de> for Properties {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let named = |mut entry: Value| {
            let name = plain(entry.get_mut("name")?.take());
            let value = entry.get_mut("value").map(Value::take).map(plain);
            let kind = entry["type"].as_str().unwrap_or_default();
            Some(Property::new(name, kind, value.unwrap_or_default()))
        };
        let properties = match Value::deserialize(input)? {
            Value::Null => Some(Self::default()),
            Value::Array(entries) => {
                (entries.into_iter().map(named).collect::<Option<_>>()).map(Self::of)
            }
            Value::Object(members) => {
                let entries = members.into_iter();
                Some(entries.map(|(name, value)| (name, plain(value))).collect())
            }
            _ => None,
        };
        properties.ok_or_else(|| de::Error::custom("expected a list of named properties"))
    }
}

/// A value as XML would spell it. The members of classes and lists mean nothing to the engine.
fn plain(value: Value) -> String {
    match value {
        Value::String(text) => text,
        Value::Bool(_) | Value::Number(_) => value.to_string(),
        Value::Null | Value::Array(_) | Value::Object(_) => String::new(),
    }
}

/// A list of tiles or, before Tiled 1.2, an object with their ids as keys.
pub fn tiles<'de, D: Deserializer<'de>>(input: D) -> Result<Vec<Tile<'de>>, D::Error> {
    struct Tiles;

    impl<'de> Visitor<'de> for Tiles {
        type Value = Vec<Tile<'de>>;

        fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
            out.write_str("a list of tiles")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Self::Value, A::Error> {
            Vec::deserialize(de::value::SeqAccessDeserializer::new(list))
        }

        fn visit_map<A: MapAccess<'de>>(self, mut members: A) -> Result<Self::Value, A::Error> {
            let mut tiles = Vec::new();
            while let Some((id, tile)) = members.next_entry::<u32, Tile>()? {
                tiles.push(Tile { id, ..tile });
            }
            Ok(tiles)
        }
    }

    input.deserialize_any(Tiles)
}

/// Turns a fault's key path such as `layers[2].layers[0].opacity` into `layer "Roofs": opacity`.
pub fn name_the_layer(map: &str, fault: Fault) -> Fault {
    let steps = fault.place.split_inclusive('.');
    let length = (steps.take_while(|step| step.starts_with("layers["))).map(str::len);
    let (layer, rest) = fault.place.split_at(length.sum());
    let layer = layer.trim_end_matches('.');
    let name = || {
        let found = layer.split('.').try_fold(map, |parent, step| {
            let layers: Vec<Part> =
                serde_json::from_str(members(parent).get("layers")?.get()).ok()?;
            let index: usize = step
                .strip_prefix("layers[")?
                .strip_suffix(']')?
                .parse()
                .ok()?;
            Some(layers.get(index)?.0)
        });
        serde_json::from_str::<String>(members(found?).get("name")?.get()).ok()
    };
    let place = match name() {
        _ if layer.is_empty() => return fault,
        Some(name) if rest.is_empty() => format!("layer \"{name}\""),
        Some(name) => format!("layer \"{name}\": {rest}"),
        None => layer.split('.').next().unwrap_or(layer).to_owned(),
    };
    fault.at(place)
}
