//! JSON files, with faults that name the line and the key.

use std::collections::BTreeMap;
use std::fmt::Display;

use rustc_hash::FxHashSet;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use super::document::{Document, offset_in};
use super::{Fault, Files, unknown};

impl Files {
    /// Reads a JSON file. A `$schema` key at its top is for editors, and `T` never sees it.
    pub fn json<T: DeserializeOwned>(&self, path: &str) -> Result<T, Fault> {
        let mut document = Document::read(self, path)?;
        blank_schema_key(&mut document.text);
        let value = document.json(&document.text)?;
        match repeated_key(&document.text) {
            Some(key) => Err(document.fault(key, format!("the key {key} is written twice"))),
            None => Ok(value),
        }
    }

    /// A fault found after parsing, at a key path such as `monsters.wolf.drops[2]`. It gets the
    /// line of that value, or of the nearest one round it that the file has.
    pub fn fault_at(&self, path: &str, keys: &str, cause: impl Display) -> Fault {
        match Document::read(self, path) {
            Ok(document) => document
                .fault(descend(&document.text, keys), cause)
                .at(keys),
            Err(_) => self.fault(path, cause).at(keys),
        }
    }
}

impl Document {
    /// Parses a part of the text, or all of it.
    pub fn json<'a, T: Deserialize<'a>>(&self, part: &'a str) -> Result<T, Fault> {
        serde_json::from_str(part).map_err(|error| {
            // Tracking the key path is slow, so only a text that has failed is parsed that way.
            let mut again = serde_json::Deserializer::from_str(part);
            let keys = match serde_path_to_error::deserialize::<_, T>(&mut again) {
                Err(tracked) if tracked.path().iter().len() > 0 => tracked.path().to_string(),
                _ => String::new(),
            };
            let line = self.line_of(part) + error.line().saturating_sub(1) as u32;
            let fault = self.files.fault(&self.path, explain(&error));
            fault.at(keys.trim_end_matches(['.', '?'])).on_line(line)
        })
    }
}

/// Serde's message in a maker's words.
fn explain(error: &serde_json::Error) -> String {
    let position = format!(" at line {} column {}", error.line(), error.column());
    let message = error.to_string().replace(&position, "");
    let mut quoted = message.split('`').skip(1).step_by(2);
    match (message.split(" `").next(), quoted.next()) {
        (Some("unknown field"), Some(name)) => unknown("key", name, quoted),
        (Some("unknown variant"), Some(name)) => unknown("value", name, quoted),
        (Some("missing field"), Some(name)) => format!("\"{name}\" is missing"),
        (Some("recursion limit exceeded"), _) => "nested deeper than the limit".to_owned(),
        _ if error.is_eof() => "the file ends too early".to_owned(),
        _ if error.is_syntax() => format!("{message} (column {})", error.column()),
        _ => match message.rsplit_once(", expected ") {
            Some((found, "f32" | "f64")) => format!("{found}, expected a number"),
            Some((found, "i32" | "i64")) => format!("{found}, expected a whole number"),
            Some((found, "u8" | "u16" | "u32" | "u64" | "usize")) => {
                format!("{found}, expected a whole number from 0 up")
            }
            _ => message,
        },
    }
}

fn members(object: &str) -> BTreeMap<String, &RawValue> {
    serde_json::from_str(object).unwrap_or_default()
}

/// The second use of a key within one object of valid JSON. Serde would keep only its value.
fn repeated_key(mut rest: &str) -> Option<&str> {
    let mut open_objects: Vec<FxHashSet<&str>> = Vec::new();
    loop {
        rest = &rest[rest.find(['{', '}', '"'])?..];
        let mut length = 1;
        if rest.starts_with('{') {
            open_objects.push(FxHashSet::default());
        } else if rest.starts_with('}') {
            open_objects.pop();
        } else {
            let mut strings = serde_json::Deserializer::from_str(rest).into_iter::<&RawValue>();
            let text = strings.next()?.ok()?.get();
            length = text.len();
            if rest[length..].trim_start().starts_with(':')
                && !open_objects.last_mut()?.insert(text)
            {
                return Some(text);
            }
        }
        rest = &rest[length..];
    }
}

/// The text of the deepest value along a key path.
pub(super) fn descend<'a>(value: &'a str, keys: &str) -> &'a str {
    let keys = keys.strip_prefix('.').unwrap_or(keys);
    let step = match keys.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
        Some((index, rest)) => {
            let items: Vec<&RawValue> = serde_json::from_str(value).unwrap_or_default();
            let item = index.parse().ok().and_then(|at: usize| items.get(at));
            item.map(|item| (*item, rest))
        }
        // A key may itself hold a dot, so the longest that fits is taken.
        None => members(value).into_iter().rev().find_map(|(key, member)| {
            let rest = keys.strip_prefix(&key)?;
            (rest.is_empty() || rest.starts_with(['.', '['])).then_some((member, rest))
        }),
    };
    step.map_or(value, |(inner, rest)| descend(inner.get(), rest))
}

/// Overwrites the top-level `$schema` member with spaces, so that every line keeps its number.
fn blank_schema_key(text: &mut String) {
    let span = || {
        let value = members(text).get("$schema")?.get();
        let end = offset_in(text, value) + value.len();
        let start = text[..offset_in(text, value)].rfind("\"$schema\"")?;
        let (before, after) = (text[..start].trim_end(), text[end..].trim_start());
        Some(match (before.ends_with(','), after.starts_with(',')) {
            (_, true) => start..offset_in(text, after) + 1,
            (true, false) => before.len() - 1..end,
            (false, false) => start..end,
        })
    };
    if let Some(span) = span() {
        let blank = text[span.clone()].replace(|letter| letter != '\n', " ");
        text.replace_range(span, &blank);
    }
}
