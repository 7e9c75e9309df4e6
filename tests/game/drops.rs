//! Which gear drops for whom, and how it shows.

use std::collections::BTreeSet;

use flagstone::game::Campaign;
use serde_json::{Value, json};

use crate::sketch::Sketch;

/// The kinds that many rolls of random gear give at a level.
fn kinds(items: &Value, picture: &str, level: u32) -> Vec<String> {
    let mut play = Sketch::new(picture)
        .data(json!({
            "items": { "cap": null, "club": null },
            "characters": { "pedlar": null, "squire": { "slots": ["head"] } },
            "loot": { "heap": [{ "rolls": 32, "gear": "common", "level": level }] },
            "triggers": { "t": { "on": { "enter": "home.tmj" }, "do": [{ "drop": "heap", "times": 3 }] } },
        }))
        .data(json!({ "items": items }))
        .play();
    play.wait(1);
    let ids = play.loot().filter_map(|it| Some(it.item?.id.to_string()));
    Vec::from_iter(BTreeSet::from_iter(ids))
}

#[test]
fn random_gear_is_never_for_a_class_that_the_party_lacks() {
    let hat = |requires| json!({ "worn": "head", "bonus": { "armour": 1 }, "requires": requires });
    let items = json!({
        "own": hat(json!({ "class": "hero", "level": 9 })),
        "squires": hat(json!({ "class": "squire" })),
        "rats": hat(json!({ "any": [{ "class": "rat" }, { "class": "sage" }] })),
    });

    assert_eq!(kinds(&items, "@...", 1), ["own"]);
    assert_eq!(kinds(&items, "@q..", 1), ["own", "squires"]);
}

#[test]
fn outgrown_gear_drops_only_if_nothing_else_is_left() {
    let hat = |level, until| json!({ "worn": "head", "bonus": { "armour": 1 }, "level": level, "until": until });
    let items = json!({ "straw": hat(1, 5), "steel": hat(4, 9) });

    assert_eq!(kinds(&items, "@...", 4), ["steel", "straw"]);
    assert_eq!(kinds(&items, "@...", 5), ["steel"]);
    assert!(kinds(&items, "@...", 9).contains(&"steel".to_owned()));
}

#[test]
fn one_item_shows_as_a_different_layer_on_each_kind() {
    let shown = |layers| {
        let play = Sketch::new("@")
            .data(json!({ "items": { "cap": { "layer": "hero_axe", "layers": layers } } }))
            .manifest(json!({ "items": { "cap": 1 } }))
            .play();
        play.appearance(play.hero().id).unwrap().layers
    };

    assert_eq!(shown(json!({ "hero": "hero_helm" })), ["hero_helm".into()]);
    assert_eq!(shown(json!({ "rat": "hero_helm" })), ["hero_axe".into()]);
}

#[test]
fn a_kinds_layer_is_checked_against_that_kinds_sheet() {
    let faults = |sheet| {
        let cap = json!({ "layers": { "hero": sheet } });
        let sketch = Sketch::new("@").data(json!({ "items": { "cap": cap } }));
        Campaign::check(sketch.source()).to_string()
    };

    assert!(!faults("hero").contains("layers.hero"));
    assert!(faults("powder_keg").contains("layers.hero: sheet powder_keg lacks"));
}

#[test]
fn layers_are_painted_by_their_slots_layer_order_and_slots_are_listed_as_ever() {
    let slots = ["weapon", "shield", "head", "body", "belt", "back"];
    let items = slots.map(|it| (format!("{it}_gear"), json!({ "worn": it, "layer": it })));
    let owned = Value::from_iter(items.iter().map(|it| (it.0.clone(), 1)));
    let data = json!({ "slots": { "belt": {}, "back": { "layer_order": -2 } }, "items": Value::from_iter(items) });
    let play = Sketch::new("@")
        .data(data)
        .manifest(json!({ "items": owned }))
        .play();

    let painted = ["back", "body", "belt", "shield", "head", "weapon"];
    assert_eq!(
        play.appearance(play.hero().id).unwrap().layers,
        painted.map(Into::into)
    );
    assert_eq!(
        play.slots(play.hero().id)[..4],
        ["weapon", "shield", "head", "body"].map(Into::into)
    );
}
