//! The JSON Schemas of a game's files, with any words that its own Rust adds.

use std::any::Any;
use std::collections::BTreeMap;
use std::sync::Arc;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use super::effect::verb_schema;
use super::{Data, Stat};

/// The schema keyword that marks the parameters of a custom word, and names it.
pub(super) const CUSTOM_KEYWORD: &str = "x-custom";

/// The effects and tests that a game's own Rust adds to the language.
#[derive(Clone, Debug, Default)]
pub(crate) struct Vocabulary {
    pub effects: BTreeMap<String, Word>,
    pub tests: BTreeMap<String, Word>,
}

/// One of those.
#[derive(Clone, Debug)]
pub(crate) struct Word {
    schema: fn(&mut SchemaGenerator) -> Schema,
    pub check: fn(&Value) -> Result<(), String>,
    /// What the rules call for it.
    pub handler: Arc<dyn Any + Send + Sync>,
}

impl Word {
    pub fn taking<T: DeserializeOwned + JsonSchema>(handler: impl Any + Send + Sync) -> Self {
        Self {
            handler: Arc::new(handler),
            schema: SchemaGenerator::subschema_for::<T>,
            check: |value| T::deserialize(value).map(drop).map_err(|it| it.to_string()),
        }
    }
}

/// The JSON Schema of every file in `assets/data`.
pub fn data_schema() -> Schema {
    Vocabulary::default().schema_of::<Data>()
}

impl Vocabulary {
    pub fn schema_of<T: JsonSchema>(&self) -> Schema {
        let mut generator = SchemaGenerator::default();
        let parameters = |generator: &mut SchemaGenerator, table: &str, name: &str, word: &Word| {
            let mut schema = (word.schema)(generator);
            schema.insert(CUSTOM_KEYWORD.to_owned(), json!([table, name]));
            schema.to_value()
        };
        let mut forms = Vec::new();
        for (name, word) in &self.effects {
            let parameters = parameters(&mut generator, "effects", name, word);
            forms.push(verb_schema(&mut generator, name, parameters));
            forms.extend(
                (word.check)(&Value::Null).map(|()| json!({ "type": "string", "const": name })),
            );
        }
        let tests = self.tests.iter();
        let tests: Map<_, _> = tests
            .map(|(name, word)| {
                (
                    name.clone(),
                    parameters(&mut generator, "tests", name, word),
                )
            })
            .collect();

        let mut schema = generator.into_root_schema_for::<T>();
        if let Some(Value::Array(verbs)) = schema.pointer_mut("/$defs/Effect/oneOf") {
            verbs.extend(forms);
        }
        if let Some(Value::Object(keys)) = schema.pointer_mut("/$defs/ConditionKeys/properties") {
            keys.extend(tests);
        }
        if let Some(keys) = schema.get_mut("properties") {
            keys["$schema"] = json!({ "type": "string" });
        }
        schema
    }

    /// The word that a schema's [`CUSTOM_KEYWORD`] names.
    pub(super) fn named(&self, mark: &Value) -> Option<&Word> {
        let table = if mark[0] == "effects" {
            &self.effects
        } else {
            &self.tests
        };
        table.get(mark[1].as_str()?)
    }
}

/// The schema of a table whose keys are ids, so that they are checked as ids are.
pub(super) fn keyed<Id: JsonSchema, T: JsonSchema>(generator: &mut SchemaGenerator) -> Schema {
    let (id, value) = (
        generator.subschema_for::<Id>(),
        generator.subschema_for::<T>(),
    );
    let mut schema =
        json_schema!({ "type": "object", "propertyNames": id, "additionalProperties": value });
    // Editors can then offer the usual stats.
    if Id::schema_name() == Stat::schema_name() {
        let usual = Stat::ALL.map(|stat| (stat.to_string(), json!(value)));
        schema.insert(
            "properties".to_owned(),
            Value::Object(usual.into_iter().collect()),
        );
    }
    schema
}

/// The schema of a table whose keys are the words of an enum. Left to itself, schemars would allow
/// any key, so editors could offer none and a misspelt one would have no nearest.
pub(super) fn worded<Key: JsonSchema, T: JsonSchema>(generator: &mut SchemaGenerator) -> Schema {
    let words = Key::json_schema(generator).to_value();
    let property = |word: &Value| {
        let mut schema = generator.subschema_for::<T>();
        schema.insert("description".to_owned(), word["description"].clone());
        Some((word["const"].as_str()?.to_owned(), schema.to_value()))
    };
    let words = words["oneOf"].as_array().into_iter().flatten();
    let properties: Map<_, _> = words.filter_map(property).collect();
    json_schema!({ "type": "object", "properties": properties, "additionalProperties": false })
}
