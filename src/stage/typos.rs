//! Finds the words for walls, water and bridges where they are nearly right, and so do nothing.

use super::markup::tile_fault;
use super::solidity::Saying;
use crate::content::map::{Layer, Properties};
use crate::content::{Faults, Map, is_nearly_one, unknown};

const FLAGS: [&str; 4] = ["solid", "collides", "blocks_feet", "bridge"];
/// These are a letter away from one of them, and may well be a maker's own.
const OTHER_WORDS: [&str; 7] = [
    "sold", "stolid", "collided", "ridge", "fridge", "bride", "bridged",
];

/// Looks at every layer, tile, shape and object.
pub(crate) fn typos(map: &Map) -> Faults {
    let mut faults = Faults::default();
    for tile in map.noted_tiles() {
        let fault = |cause| tile_fault(map, tile, cause);
        faults.extend(typo(&tile.notes.class, &tile.notes.properties).map(fault));
        for shape in &tile.notes.shapes {
            faults.extend(typo("", shape.properties()).map(|it| fault(it).on_line(shape.line)));
        }
    }
    for layer in &map.layers {
        let cause = typo("", &layer.properties).or_else(|| misnamed(layer));
        faults.extend(cause.map(|it| map.layer_fault(layer, it)));
        for object in layer.objects() {
            let cause = typo(object.class(), object.properties());
            faults.extend(cause.map(|it| map.object_fault(layer, object, it)));
        }
    }
    faults
}

/// The one of `known` that a name is, or nearly is.
fn meant<'a>(name: &str, known: &[&'a str]) -> Option<&'a str> {
    let is_own = name.contains(char::is_numeric) || super::is_one_of(name, &OTHER_WORDS);
    (known.iter().copied()).find(|it| !is_own && is_nearly_one(name.trim(), [*it]))
}

/// Nothing is wrong with what says something of the ground all the same.
fn typo(class: &str, properties: &Properties) -> Option<String> {
    if Saying::of(class, properties) != Saying::default() {
        return None;
    }
    let of_property = |(name, value): (&str, &str)| {
        let is_yes = || is_nearly_one(value.trim(), ["true", "1", "yes", "y", "on"]);
        let word = meant(name, &FLAGS).filter(|_| is_yes() && !properties.denies(name))?;
        Some(match name.eq_ignore_ascii_case(word) {
            true => format!("property {name}: \"{value}\" is not true or false; make it a bool"),
            false => unknown("property", name, [word]),
        })
    };
    let of_class = || Some(unknown("class", class, [meant(class, &["solid"])?]));
    properties.iter().find_map(of_property).or_else(of_class)
}

fn misnamed(layer: &Layer) -> Option<String> {
    let is_plain = !layer.is_collision() && Saying::of("", &layer.properties) == Saying::default();
    let word = |name: &String| meant(name, &["collision", "collisions"]);
    let word = layer.names.iter().filter(|_| is_plain).find_map(word)?;
    Some(format!(
        "it does not block; did you mean to name it \"{word}\"?"
    ))
}
