//! Holds a JSON value against its schema. Serde stops at the first fault; this finds them all,
//! and lists every id that the value mentions.

use serde::Deserialize;
use serde_json::{Map, Value};

use super::ids::NAMES_KEYWORD;
use super::index::Within;
use super::misplaced;
use super::numbers::LARGEST;
use super::schema::CUSTOM_KEYWORD;
use super::{Amount, Reading, Referent, Vocabulary, formulas_in};
use crate::content::unknown;
use crate::space::Colour;

/// What a review found. Each finding starts with its key path.
pub(super) struct Validator<'a> {
    root: &'a Value,
    words: &'a Vocabulary,
    /// The schema of the object that holds what is under review, and the key that it is under.
    outer: Option<(&'a Value, String)>,
    pub faults: Vec<(String, String)>,
    pub mentions: Vec<(String, Referent, String)>,
    /// The words of formulas.
    pub readings: Vec<(String, Reading, Within)>,
    within: Within,
}

impl<'a> Validator<'a> {
    /// A review against a schema, or parts of it. It knows the keywords that schemars writes for
    /// plain structs and enums, and no others.
    pub fn new(root: &'a Value, words: &'a Vocabulary) -> Self {
        Self {
            root,
            words,
            outer: None,
            faults: Vec::new(),
            mentions: Vec::new(),
            readings: Vec::new(),
            within: Within::default(),
        }
    }

    fn fault(&mut self, keys: &str, cause: impl Into<String>) {
        self.faults.push((keys.to_owned(), cause.into()));
    }

    fn target(&self, schema: &Value) -> Option<&'a Value> {
        self.root
            .pointer(schema["$ref"].as_str()?.strip_prefix('#')?)
    }

    /// Whether a value is of a type that a schema takes.
    fn suits(&self, value: &Value, schema: &Value) -> bool {
        match (
            self.target(schema),
            schema["anyOf"].as_array().or(schema["oneOf"].as_array()),
        ) {
            (Some(target), _) => self.suits(value, target),
            (None, Some(forms)) => forms.iter().any(|form| self.suits(value, form)),
            (None, None) => types_of(schema).iter().any(|name| is_of_type(value, name)),
        }
    }

    pub fn value(&mut self, value: &Value, schema: &'a Value, keys: &str) {
        let faults = self.faults.len();
        self.plain_value(value, schema, keys);
        let word = self.words.named(&schema[CUSTOM_KEYWORD]);
        if let (Some(Err(cause)), true) = (
            word.map(|it| (it.check)(value)),
            faults == self.faults.len(),
        ) {
            self.fault(keys, cause);
        }
    }

    fn plain_value(&mut self, value: &Value, schema: &'a Value, keys: &str) {
        if let Some(target) = self.target(schema) {
            self.value(value, target, keys);
        }
        // The forms of an `anyOf` differ in type. If none suits, the first gives the fault.
        if let Some(forms) = schema["anyOf"].as_array()
            && let Some(form) = forms
                .iter()
                .find(|it| self.suits(value, it))
                .or(forms.first())
        {
            self.value(value, form, keys);
        }
        if let Some(variants) = schema["oneOf"].as_array() {
            self.variant(value, variants, keys);
        }
        let types = types_of(schema);
        if !types.is_empty() && !types.iter().any(|name| is_of_type(value, name)) {
            let cure = match keys.rsplit('.').nth(1) {
                Some("bonus") => "; for a formula or a fraction, use \"modifiers\"",
                _ => "",
            };
            return self.fault(keys, format!("must be {}{cure}", describe(&types[0])));
        }
        match value {
            Value::Number(_) => self.number(value, schema, keys),
            Value::String(text) => self.text(text, schema, keys),
            Value::Array(items) => self.list(items, schema, keys),
            Value::Object(members) if !types.is_empty() => self.object(members, schema, keys),
            _ => {}
        }
    }

    fn number(&mut self, value: &Value, schema: &Value, keys: &str) {
        let number = value.as_f64().unwrap_or_default();
        let least = schema["minimum"].as_f64().unwrap_or(-LARGEST as f64);
        let most = schema["maximum"].as_f64().unwrap_or(LARGEST as f64);
        if self.faults.last().is_some_and(|(last, _)| last == keys) {
            return;
        }
        if number < least {
            self.fault(keys, format!("is {value}, but must be at least {least}"));
        } else if number > most {
            self.fault(keys, format!("is {value}, but must be at most {most}"));
        }
    }

    fn text(&mut self, text: &str, schema: &Value, keys: &str) {
        if let (true, Err(cause)) = (schema["format"] == "color", text.parse::<Colour>()) {
            self.fault(keys, cause);
        }
        if schema["enum"].is_array() && !strings(&schema["enum"]).any(|word| word == text) {
            self.fault(keys, unknown("value", text, strings(&schema["enum"])));
        }
        match (schema["format"] == "formula").then(|| text.parse::<Amount>()) {
            Some(Ok(formula)) => self.formula(&formula, keys),
            Some(Err(cause)) => self.fault(keys, cause),
            None if schema["type"] == "string" => (formulas_in(text).flat_map(|it| it.1))
                .for_each(|formula| self.formula(&formula, keys)),
            None => {}
        }
        if let Ok(referent) = Referent::deserialize(&schema[NAMES_KEYWORD]) {
            self.mentions.push((keys.into(), referent, text.into()));
        }
    }

    fn formula(&mut self, formula: &Amount, keys: &str) {
        formula.reads(&mut |reading| {
            let mention = |referent| (format!("{keys}.formula"), referent, reading.of.to_string());
            self.mentions.extend(reading.referent().map(mention));
            self.readings
                .push((keys.into(), reading, self.within.clone()));
            false
        });
    }

    fn list(&mut self, items: &[Value], schema: &'a Value, keys: &str) {
        let count = items.len() as u64;
        match (schema["minItems"].as_u64(), schema["maxItems"].as_u64()) {
            (Some(least), _) if count < least => {
                self.fault(keys, format!("must list at least {least}"));
            }
            (_, Some(most)) if count > most => self.fault(keys, format!("may list at most {most}")),
            _ => {}
        }
        for (index, item) in items.iter().enumerate() {
            self.value(item, &schema["items"], &format!("{keys}[{index}]"));
        }
    }

    fn object(&mut self, members: &Map<String, Value>, schema: &'a Value, keys: &str) {
        let mut is_misspelt = false;
        for (key, member) in members {
            let keys = join(keys, key);
            self.value(&key.as_str().into(), &schema["propertyNames"], &keys);
            match (&schema["properties"][key], &schema["additionalProperties"]) {
                (Value::Null, Value::Bool(false)) => {
                    let outer = self.outer.as_ref().map(|(it, under)| (*it, &**under));
                    let cause = misplaced::cause(key, members, schema, outer, self.root);
                    self.fault(&keys, cause);
                    is_misspelt = true;
                }
                (Value::Null, inner) | (inner, _) => {
                    let outer = self.outer.replace((schema, key.clone()));
                    let within = self.within.member(key, members);
                    let within = std::mem::replace(&mut self.within, within);
                    self.value(member, inner, &keys);
                    (self.outer, self.within) = (outer, within);
                }
            }
        }
        // A misspelt key is most likely the missing one, and is not worth two faults.
        for key in strings(&schema["required"]).filter(|_| !is_misspelt) {
            if !members.contains_key(key) {
                self.fault(keys, format!("\"{key}\" is missing"));
            }
        }
    }

    /// An enum is a bare word, or an object that has the word as a key.
    fn variant(&mut self, value: &Value, variants: &'a [Value], keys: &str) {
        let word_of = |variant: &'a Value| {
            variant["const"]
                .as_str()
                .or(variant["required"][0].as_str())
        };
        let words = || variants.iter().filter_map(word_of);
        let is_beside = |key: &&str| {
            let mut having = variants
                .iter()
                .filter(|it| it["properties"].get(key).is_some());
            having.any(|it| word_of(it) != Some(key))
        };
        let written: Vec<&str> = match value {
            Value::String(word) => vec![word],
            Value::Object(members) => members
                .keys()
                .map(String::as_str)
                .filter(|it| !is_beside(it))
                .collect(),
            _ => Vec::new(),
        };
        let known: Vec<_> = written
            .iter()
            .filter(|it| words().any(|word| word == **it))
            .collect();
        let word = match (&known[..], &written[..]) {
            ([word], _) => **word,
            ([one, other, ..], _) => {
                return self.fault(
                    keys,
                    format!("has both \"{one}\" and \"{other}\", but may have only one"),
                );
            }
            ([], [word, ..]) => {
                let words: Vec<_> = words().collect();
                return self.fault(keys, misplaced::unknown_word(word, &words));
            }
            ([], []) => {
                let words = words().collect::<Vec<_>>().join(", ");
                return self.fault(keys, format!("must be exactly one of {words}"));
            }
        };
        let mut forms = variants.iter().filter(|it| word_of(it) == Some(word));
        match forms.find(|it| is_of_type(value, &it["type"])) {
            Some(variant) => self.value(value, variant, keys),
            None if value.is_string() => self.fault(keys, format!("write {{\"{word}\": …}}")),
            None => self.fault(keys, format!("write just \"{word}\"")),
        }
    }
}

fn types_of(schema: &Value) -> &[Value] {
    match &schema["type"] {
        Value::Array(types) => types,
        Value::Null => &[],
        one => std::slice::from_ref(one),
    }
}

fn join(keys: &str, key: &str) -> String {
    match keys {
        "" => key.to_owned(),
        _ => format!("{keys}.{key}"),
    }
}

fn strings(list: &Value) -> impl Iterator<Item = &str> {
    let items = list.as_array().into_iter().flatten();
    items.filter_map(Value::as_str)
}

fn is_of_type(value: &Value, name: &Value) -> bool {
    match name.as_str() {
        Some("boolean") => value.is_boolean(),
        Some("integer") => value.is_i64() || value.is_u64(),
        Some("number") => value.is_number(),
        Some("string") => value.is_string(),
        Some("array") => value.is_array(),
        Some("object") => value.is_object(),
        _ => value.is_null(),
    }
}

fn describe(name: &Value) -> &'static str {
    match name.as_str() {
        Some("boolean") => "true or false",
        Some("integer") => "a whole number",
        Some("number") => "a number",
        Some("string") => "text in quotes",
        Some("array") => "a list in [ ]",
        _ => "an object in { }",
    }
}
