//! Finds where a key belongs that was written a level too deep, or not deep enough, and what
//! was meant by a word that is not ours.

use serde::Deserialize;
use serde_json::{Map, Value};

use super::State;
use crate::content::suggest::is_slip;
use crate::content::unknown;

/// The fault of a key that the object `members` of `schema` cannot have. `outer` is the schema of the
/// object round that one, with the key that leads from it.
pub(super) fn cause(
    key: &str,
    members: &Map<String, Value>,
    schema: &Value,
    outer: Option<(&Value, &str)>,
    root: &Value,
) -> String {
    if let Some(state) = state_meant(key).filter(|_| has(schema, "states")) {
        return format!("unknown key \"{key}\"; for the state, write \"states\": [\"{state}\"]");
    }
    let known = || schema["properties"].as_object().into_iter().flatten();
    let inside = |path: &str| format!("inside \"{path}\"");
    let outside = || {
        let (_, under) = outer.filter(|(outer, under)| *under != key && has(outer, key))?;
        Some(format!("one level out, beside \"{under}\""))
    };
    let unwritten = || {
        let takes = |inner| matches!(forms(inner, root)[..], [only] if has(only, key));
        Some(inside(known().find(|(_, inner)| takes(inner))?.0))
    };
    let home = written(key, members, schema, root);
    let home = home.as_deref().map(inside).or_else(outside);
    if let Some(home) = &home
        && !known().any(|(it, _)| is_slip(key, it))
    {
        return format!("unknown key \"{key}\" here; it belongs {home}");
    }
    let cause = unknown("key", key, known().map(|(it, _)| it));
    match home.or_else(unwritten) {
        Some(home) => format!("{cause} (or it may belong {home})"),
        None => cause,
    }
}

fn state_meant(key: &str) -> Option<&str> {
    match key {
        "fly" | "flies" | "flier" | "flyer" => Some("flying"),
        _ => State::deserialize(Value::from(key)).ok().map(|_| key),
    }
}

/// The fault of a word that is none of an enum's `words`.
pub(super) fn unknown_word(word: &str, words: &[&str]) -> String {
    let cause = unknown("value", word, words);
    if words.contains(&"go") && !words.iter().any(|it| is_slip(word, it)) {
        return format!("{cause}; one sent with {{\"go\": NAME}} fights on the way");
    }
    cause
}

/// The path to a member, or to one within that, which could have a key.
fn written(
    key: &str,
    members: &Map<String, Value>,
    schema: &Value,
    root: &Value,
) -> Option<String> {
    members.iter().find_map(|(name, member)| {
        let forms = forms(schema["properties"].get(name)?, root);
        // A table of ids takes too many words for one of them to be a sure sign.
        if forms
            .iter()
            .any(|it| has(it, key) && it["propertyNames"].is_null())
        {
            return Some(name.clone());
        }
        let within = |form: &&Value| written(key, member.as_object()?, form, root);
        Some(format!("{name}.{}", forms.iter().find_map(within)?))
    })
}

fn has(schema: &Value, key: &str) -> bool {
    schema["properties"].get(key).is_some()
}

/// The kinds of object that a schema allows.
fn forms<'a>(schema: &'a Value, root: &'a Value) -> Vec<&'a Value> {
    let target = (schema["$ref"].as_str()).and_then(|it| root.pointer(it.strip_prefix('#')?));
    let choices = ["anyOf", "oneOf"].map(|word| schema[word].as_array());
    let inner = choices.into_iter().flatten().flatten().chain(target);
    let own = schema["properties"].is_object().then_some(schema);
    inner.flat_map(|it| forms(it, root)).chain(own).collect()
}
