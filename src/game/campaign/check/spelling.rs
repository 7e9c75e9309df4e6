//! Finds what a map's maker plainly meant for the rules, and the rules would pass over.
//!
//! A maker may use classes and properties of their own, so only near misses are faults.

use crate::content::data::{Index, Referent};
use crate::content::map::{Object, Properties, Shape};
use crate::content::{Faults, Map, is_near_miss, unknown};
use crate::game::campaign::Campaign;
use crate::game::campaign::reader::{CLASSES, PROPERTIES};

const OF_MAPS: [&str; 6] = [
    "title",
    "ambient",
    "ambience",
    "level",
    "cell_width",
    "cell_height",
];
const OF_LIGHTS: [&str; 4] = ["color", "radius", "intensity", "flicker"];

/// Classes that a maker may guess will place a character.
#[rustfmt::skip]
const OF_CHARACTERS: [&str; 12] = [
    "soldier", "unit", "squad", "troop", "army", "ally", "companion", "villager", "enemy", "mob",
    "boss", "character",
];

/// The properties whose value shows what an object is meant to be, and the classes that read it.
const TELLING: [(&str, Referent, &str); 6] = [
    ("kind", Referent::Character, "npc or monster"),
    ("kind", Referent::Item, "item"),
    ("key", Referent::Item, "door or chest"),
    ("loot", Referent::Loot, "chest or barrel"),
    ("gives", Referent::Item, "zone or prop"),
    ("spawns", Referent::Character, "zone or prop"),
];

/// Everyday words such as `closed`, `action` and `costs` are near some of the properties, so a
/// near miss of one of those counts only if its value shows what was meant.
fn misspelt_on_object(properties: &Properties, index: &Index) -> Vec<String> {
    const WITH_IDS: [(&str, Referent); 3] = [
        ("casts", Referent::Skill),
        ("faction", Referent::Faction),
        ("crafts", Referent::Recipe),
    ];
    const EVERYDAY: [&str; 8] = [
        "depth", "closes", "returns", "by", "ajar", "shuts", "waypoint", "stash",
    ];
    let is_miss = |(name, value): &(&str, &str)| {
        let is_meant = |known: &&str| match WITH_IDS.iter().find(|(it, _)| it == known) {
            Some((_, referent)) => index.origin_of(*referent, value.trim()).is_some(),
            None => !EVERYDAY.contains(known),
        };
        is_near_miss(name, &PROPERTIES)
            && is_near_miss(
                name,
                &Vec::from_iter(PROPERTIES.into_iter().filter(is_meant)),
            )
    };
    let misses = properties.iter().filter(is_miss);
    misses
        .map(|(name, _)| unknown("property", name, PROPERTIES))
        .collect()
}

fn misspelt(properties: &Properties, known: &[&str]) -> Vec<String> {
    let names = properties.iter().map(|(name, _)| name);
    let misses = names.filter(|name| is_near_miss(name, known));
    misses.map(|it| unknown("property", it, known)).collect()
}

pub(super) fn check(campaign: &Campaign, map: &Map, index: &Index, faults: &mut Faults) {
    let names = map.properties.iter().map(|(name, _)| name);
    let misses = names.filter(|name| is_near_miss(name, &OF_MAPS));
    faults.extend(misses.map(|it| map.fault_of(it, unknown("property", it, OF_MAPS))));
    for layer in &map.layers {
        for object in layer.objects() {
            let (class, properties) = (map.class_of(object), map.properties_of(object));
            let is_ours = |(name, _): (&str, _)| PROPERTIES.contains(&&*name.to_lowercase());
            let causes = match &*class.to_lowercase() {
                "" => Vec::from_iter(missing_class(&properties, index)),
                "light" => misspelt(&properties, &OF_LIGHTS),
                class if CLASSES.contains(&class) => {
                    let mut causes = misspelt_on_object(&properties, index);
                    causes.extend(idle_count(class, &properties));
                    causes
                }
                "start" => continue,
                class
                    if is_near_miss(class, &CLASSES)
                        && (!object.name().is_empty() || properties.iter().any(is_ours)) =>
                {
                    vec![unknown("class", class, CLASSES)]
                }
                class => Vec::from_iter(wrong_class(campaign, class, object, &properties)),
            };
            faults.extend((causes.iter()).map(|cause| map.object_fault(layer, object, cause)));
        }
    }
}

/// The same for what only a dungeon's rooms and kits can say.
pub(super) fn check_room(map: &Map, faults: &mut Faults) {
    const OF_LAYERS: [&str; 6] = ["chance", "one_of", "density", "apart", "backdrop", "clumps"];
    faults.extend(
        misspelt(&map.properties, &["role"])
            .iter()
            .map(|it| map.property_fault(it)),
    );
    for layer in &map.layers {
        faults.extend(
            misspelt(&layer.properties, &OF_LAYERS)
                .iter()
                .map(|it| map.layer_fault(layer, it)),
        );
        for object in layer.objects() {
            let mut causes = misspelt(object.properties(), &["chance", "one_of", "stairs"]);
            causes.extend(
                is_near_miss(object.class(), &["doorway"])
                    .then(|| unknown("class", object.class(), ["doorway"])),
            );
            faults.extend(causes.iter().map(|it| map.object_fault(layer, object, it)));
        }
    }
}

/// Why an object with no class needs one.
fn missing_class(properties: &Properties, index: &Index) -> Option<String> {
    let text = |property| properties.text(property).map(str::trim);
    let names_ours = |(property, referent, _): &(_, _, _)| {
        text(*property).is_some_and(|id| index.origin_of(*referent, id).is_some())
    };
    let is_map = |file: &str| file.ends_with(".tmj") || file.ends_with(".tmx");
    let action = ["says", "sets", "opens"]
        .into_iter()
        .find(|it| text(it).is_some());
    let (property, classes) = match TELLING.into_iter().find(names_ours) {
        Some((property, _, classes)) => (property, classes),
        None if text("map").is_some_and(is_map) => ("map", "exit"),
        None => (action?, "zone or prop"),
    };
    Some(format!(
        "it has the property \"{property}\" but no class, so it does nothing; give it one, such as {classes}"
    ))
}

/// Why an object of a class that is not ours seems meant to place a character. A statue may well
/// have a `kind`, so it takes a telling class, or a part in an army and no picture of its own.
fn wrong_class(
    campaign: &Campaign,
    class: &str,
    object: &Object,
    properties: &Properties,
) -> Option<String> {
    let id = properties.text("kind")?.trim();
    let is_of_army = campaign.data.characters.get(id)?.soldier || campaign.manifest.rules.army;
    let is_meant = OF_CHARACTERS.contains(&class)
        || is_near_miss(class, &OF_CHARACTERS)
        || is_of_army && !matches!(object.shape, Shape::Tile(_));
    is_meant.then(|| {
        format!(
            "the class \"{class}\" places nobody, so \"{id}\" never appears; use monster, which places soldiers too, or npc"
        )
    })
}

/// Why the `count` of an object that places one thing does nothing.
fn idle_count(class: &str, properties: &Properties) -> Option<String> {
    let cause = match class {
        "npc" => {
            "an npc is one character; for several use the class monster, with a \"faction\" if they are neither enemies nor soldiers"
        }
        "item" => "this places one item; for several, copy the object",
        _ => return None,
    };
    let count = properties.whole("count", 2..=u32::MAX).ok().flatten();
    (count.is_some() && properties.text("spawns").is_none())
        .then(|| format!("property count: {cause}"))
}
