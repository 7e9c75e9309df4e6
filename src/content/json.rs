//! JSON files, with faults that name the line and the key.

use std::collections::BTreeMap;
use std::fmt::Display;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use super::document::{Document, offset_in};
use super::tokens::{Outline, repeated_key};
use super::{Fault, Files, unknown};

impl Files {
    /// Reads a JSON file, which may have comments, trailing commas and `28.0` for 28. A `$schema`
    /// key at its top is for editors, and `T` never sees it.
    pub fn json<T: DeserializeOwned>(&self, path: &str) -> Result<T, Fault> {
        Document::read(self, path)?.whole()
    }

    /// A fault found after parsing, at a key path and on [its line](Self::line_at).
    pub fn fault_at(&self, path: &str, keys: &str, cause: impl Display) -> Fault {
        let files = self.writer_of(path, keys);
        let line = files.line_at(path, keys);
        Fault {
            line,
            ..files.fault(path, cause).at(keys)
        }
    }

    /// The line of the value at a key path such as `monsters.wolf.drops[2]`, or of the nearest one
    /// round it that the file has. The first call for a file indexes it, and the rest are look-ups.
    pub fn line_at(&self, path: &str, keys: &str) -> Option<u32> {
        if let Some(outline) = self.outlines().get(path) {
            return outline.line(keys);
        }
        let outline = Outline::of(&self.text(path).ok()?);
        let line = outline.line(keys);
        self.outlines().insert(path.to_owned(), outline);
        line
    }
}

impl Document {
    /// Parses it as [`Files::json`] does.
    pub fn whole<T: DeserializeOwned>(mut self) -> Result<T, Fault> {
        blank_schema_key(&mut self.text);
        let value = self.json(&self.text)?;
        match repeated_key(&self.text) {
            Some(key) => Err(self.fault(key, format!("the key {key} is written twice"))),
            None => Ok(value),
        }
    }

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
            Some((found, "a sequence")) => format!("{found}, expected a list in square brackets"),
            Some((found, "i32" | "i64")) => format!("{found}, expected a whole number"),
            Some((found, "u8" | "u16" | "u32" | "u64" | "usize")) => {
                format!("{found}, expected a whole number from 0 up")
            }
            _ => message,
        },
    }
}

pub(super) fn members(object: &str) -> BTreeMap<String, &RawValue> {
    serde_json::from_str(object).unwrap_or_default()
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
