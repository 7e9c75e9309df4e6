//! `check` reports what a maker plainly meant, and leaves alone what is the maker's own.

use std::fs;

use flagstone::game::Campaign;
use serde_json::{Value, json};

use crate::check::story::assert_faults;
use crate::sketch::Sketch;

#[test]
fn an_object_with_our_properties_needs_a_class() {
    for (object, fault) in [
        (
            json!({ "class": "", "kind": "rat" }),
            Some("such as npc or monster"),
        ),
        (json!({ "class": "", "kind": "key" }), Some("such as item")),
        (
            json!({ "class": "", "map": "home.tmj" }),
            Some("such as exit"),
        ),
        (
            json!({ "class": "", "name": "trap", "sets": "sprung" }),
            Some("\"sets\" but no class"),
        ),
        (
            json!({ "class": "light", "colour": "#ffffff" }),
            Some("did you mean \"color\"?"),
        ),
        (json!({ "class": "", "kind": "oak" }), None),
        (json!({ "class": "statue", "kind": "rat" }), None),
    ] {
        assert_faults(&Sketch::new("@.x").object('x', object), fault.as_slice());
    }
}

#[test]
fn a_map_property_that_is_nearly_ours_is_reported() {
    let sketch = Sketch::new("@");
    let source = sketch.source();
    let text = fs::read_to_string(sketch.folder.path().join("maps/home.tmj")).unwrap();
    let mut map: Value = serde_json::from_str(&text).unwrap();
    let property = |name| json!({ "name": name, "value": "3" });
    map["properties"] = ["levle", "Title", "author"]
        .map(property)
        .into_iter()
        .collect();
    sketch.put("maps/home.tmj", map.to_string());

    let text = Campaign::check(source).to_string();

    assert!(
        text.contains(
            "home.tmj: map properties: unknown property \"levle\"; did you mean \"level\"?"
        ),
        "{text}"
    );
    assert_eq!(text.matches("unknown property").count(), 1, "{text}");
}

#[test]
fn a_phrase_holds_only_the_values_that_it_is_given() {
    for (phrases, fault) in [
        (
            json!({ "gold": "{glod} écus" }),
            Some("text.json:1: gold: unknown value \"{glod}\"; did you mean \"{gold}\"?"),
        ),
        (json!({ "gold": "{} écus" }), Some("unknown value \"{}\"")),
        (
            json!({ "saved": "Saved in {slot}" }),
            Some("this phrase has no values"),
        ),
        (
            json!({ "hint_bag": "Press {bags}" }),
            Some("did you mean \"{bag}\"?"),
        ),
        (
            json!({ "hint_bag": "Press {quick_save}", "gold": "{ écus }", "stat_mana": "{n}" }),
            None,
        ),
    ] {
        let sketch = Sketch::new("@");
        sketch.put("assets/ui/text.json", phrases.to_string());
        assert_faults(&sketch, fault.as_slice());
    }
}

#[test]
fn the_story_has_no_values_and_its_braces_are_text() {
    let said = |line| json!({ "characters": { "sage": { "lines": [line] } } });
    let elite = |name| json!({ "elites": { "big": { "name": name } } });
    for (data, fault) in [
        (
            said("Welcome, {hero}."),
            Some("characters.sage.lines[0]: \"{hero}\" is shown as it is written"),
        ),
        (said("Press {skill_1}."), Some("\"{skill_1}\" is shown")),
        (said("{sighs} A set is {1, 2}, or {}, or {...}. :-{"), None),
        (
            elite("Big {name}"),
            Some("elites.big.name: unknown value \"{name}\"; write {}"),
        ),
        (elite("Big {}"), None),
    ] {
        assert_faults(&Sketch::new("@").data(data), fault.as_slice());
    }
    let sign = json!({ "class": "prop", "says": "Turn back, {Player}!" });
    assert_faults(
        &Sketch::new("@.x").object('x', sign),
        &["property says: \"{Player}\""],
    );
}

#[test]
fn a_character_needs_a_class_that_places_it() {
    let pike = json!({ "characters": { "pike": { "soldier": true } } });
    for (class, kind, army, is_fault) in [
        ("soldier", "pike", false, true),
        ("phalanx", "pike", false, true),
        ("Enemy", "rat", false, true),
        ("horde", "rat", true, true),
        ("statue", "rat", false, false),
        ("soldier", "tin", true, false),
    ] {
        let sketch = Sketch::new("@.x")
            .object('x', json!({ "class": class, "kind": kind }))
            .manifest(json!({ "rules": { "army": army } }))
            .data(pike.clone());
        let fault = format!(
            "object 120000: the class \"{}\" places nobody, so \"{kind}\" never appears",
            class.to_lowercase()
        );
        assert_faults(&sketch, is_fault.then_some(&*fault).as_slice());
    }
}

#[test]
fn a_count_must_count_something() {
    for (object, fault) in [
        (
            json!({ "class": "npc", "kind": "sage", "count": 3 }),
            Some("property count: an npc is one character"),
        ),
        (
            json!({ "class": "item", "kind": "cap", "count": 3 }),
            Some("property count: this places one item"),
        ),
        (json!({ "class": "npc", "kind": "sage", "count": 1 }), None),
        (
            json!({ "class": "npc", "kind": "sage", "count": 3, "spawns": "rat" }),
            None,
        ),
    ] {
        assert_faults(&Sketch::new("@.x").object('x', object), fault.as_slice());
    }
}

#[test]
fn a_misspelt_cost_is_reported_wherever_a_cost_is_read() {
    for (name, value, is_fault) in [
        ("costs", "0.7", true),
        ("Cots", "3", true),
        ("cost", "3", false),
        ("costs", "250", false),
        ("coast", "1", false),
    ] {
        let sketch = Sketch::new("@.x").object('x', json!({ "class": "", name: value }));
        let source = sketch.source();
        let text = fs::read_to_string(sketch.folder.path().join("maps/home.tmj")).unwrap();
        let mut map: Value = serde_json::from_str(&text).unwrap();
        let properties = json!([{ "name": name, "value": value }]);
        let shape =
            json!({ "id": 1, "x": 0, "y": 0, "width": 8, "height": 8, "properties": properties });
        map["layers"][0]["properties"] = properties.clone();
        map["tilesets"] = json!([{
            "firstgid": 1, "name": "turf", "image": "turf.png", "imagewidth": 64, "imageheight": 16,
            "tilewidth": 32, "tileheight": 16, "tilecount": 2, "columns": 2,
            "tiles": [
                { "id": 0, "properties": properties },
                { "id": 1, "objectgroup": { "type": "objectgroup", "objects": [shape] } },
            ],
        }]);
        sketch.put(
            "maps/turf.png",
            fs::read("assets/sprites/wolf.png").unwrap(),
        );
        sketch.put("maps/home.tmj", map.to_string());

        let text = Campaign::check(source).to_string();

        for place in ["tile 0", "tile 1", "layer \"collision\"", "object 120000"] {
            let fault = format!("{place}: unknown property \"{name}\"; did you mean \"cost\"?");
            assert_eq!(text.contains(&fault), is_fault, "{fault}\n{text}");
        }
    }
}

#[test]
fn a_fair_guess_is_told_what_to_write() {
    let rat = |key: &str| json!({ "characters": { "rat": { key: true } } });
    let order = |it: Value| json!({ "skills": { "jab": { "do": [{ "order": it }] } } });
    let (flying, go) = (
        "write \"states\": [\"flying\"]",
        "{\"go\": NAME} fights on the way",
    );
    for (data, advice) in [
        (rat("flying"), flying),
        (rat("fly"), flying),
        (rat("hidden"), "write \"states\": [\"hidden\"]"),
        (order(json!("attack_move")), go),
        (order(json!({ "attack_move": "start" })), go),
        (order(json!("folow")), "did you mean \"follow\"?"),
    ] {
        let sketch = Sketch::new("@").data(data);
        let said = Campaign::load(sketch.source()).unwrap_err().to_string();
        assert!(said.ends_with(advice), "{said}");
    }
}
