//! `check` reports what a maker plainly meant, and leaves alone what is the maker's own.

use std::fs;

use flagstone::game::Campaign;
use serde_json::{Value, json};

use crate::finishing::assert_faults;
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
        text.contains("home.tmj: unknown property \"levle\"; did you mean \"level\"?"),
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
