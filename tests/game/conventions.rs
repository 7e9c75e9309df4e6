//! Conventions and sheets that would silently do nothing are reported where the slip is.

use std::fs;

use flagstone::game::Campaign;
use serde_json::{Value, json};

use crate::check::story::{assert_faults, faults_of};
use crate::sketch::Sketch;

const FILE: &str = "maps/conventions.json";

/// A game with the layer `things`, a statue in its home, and an urn in another map.
fn game(conventions: Value) -> Sketch {
    let sketch = (Sketch::new("@......x#").map("cave.tmj", "@......u#"))
        .object(
            'x',
            json!({ "class": "Statue", "name": "Old King", "heavy": true }),
        )
        .object('u', json!({ "class": "Urn", "stuff": "clay" }));
    sketch.put(FILE, format!("{conventions:#}"));
    sketch
}

fn notes(sketch: &Sketch) -> Vec<String> {
    Vec::from_iter(sketch.campaign().advice().iter().map(ToString::to_string))
}

#[test]
fn a_word_that_matches_nothing_is_a_note_and_also_a_fault_if_it_is_plainly_a_slip() {
    for (words, hint) in [
        (json!({ "layers": ["Thigns"] }), "did you mean \"things\"?"),
        (json!({ "classes": ["Statu"] }), "did you mean \"Statue\"?"),
        (
            json!({ "objects": ["OldKing"] }),
            "did you mean \"Old King\"?",
        ),
        (
            json!({ "properties": ["haevy"] }),
            "did you mean \"heavy\"?",
        ),
        (
            json!({ "properties": ["stuff=caly"] }),
            "did you mean \"stuff=clay\"?",
        ),
        (json!({ "layers": ["Urn"] }), "list it in \"classes\"?"),
    ] {
        let sketch = game(json!({ "solid": words }));
        assert_faults(&sketch, &[hint]);
        assert_eq!(notes(&sketch), faults_of(&sketch));
        assert!(notes(&sketch)[0].contains("conventions.json:4: solid."));
    }
    let words = json!({ "classes": ["urn", "Stat*", "Urns", "Roof"], "properties": ["stuff=c*"] });
    let sketch = game(json!({ "solid": words }));
    assert_faults(&sketch, &[]);
    let notes = notes(&sketch);
    assert!(
        notes.len() == 2 && notes[1].ends_with("\"Roof\", so it does nothing"),
        "{notes:?}"
    );
}

#[test]
fn a_word_may_be_for_a_scenarios_map_alone() {
    let sketch = game(json!({ "solid": { "classes": ["Urns", "Statue"] } }))
        .manifest(json!({ "scenarios": ["duel"] }));
    let ring = Sketch::new("@......u#").object('u', json!({ "class": "Urns" }));
    ring.source();
    sketch.put(
        "scenarios/duel/maps/ring.tmj",
        fs::read(ring.folder.path().join("maps/home.tmj")).unwrap(),
    );
    sketch.put(
        "scenarios/duel/assets/game.json",
        r#"{ "start": { "map": "ring.tmj" } }"#,
    );

    assert_faults(&sketch, &[]);
    assert_eq!(notes(&sketch), [""; 0]);
}

#[test]
fn conventions_that_are_not_read_are_reported() {
    for path in [
        "conventions.json",
        "assets/conventions.json",
        "maps/caves/conventions.json",
        "maps/convention.json",
        "maps/conventions.json.txt",
    ] {
        let sketch = Sketch::new("@");
        sketch.put(path, "{}");
        let text = Campaign::check(sketch.source()).to_string();
        assert!(text.contains(&format!("{path}: is not read")), "{text}");
        assert_eq!(notes(&sketch).len(), 1);
    }
}

#[test]
fn a_slip_in_the_defaults_for_maps_is_one_fault_of_the_conventions() {
    let sketch = game(json!({ "map": { "cellwidth": 8, "author": "me" } }));
    assert_faults(
        &sketch,
        &["conventions.json:4: map.cellwidth: unknown property"],
    );
}

#[test]
fn a_misspelt_solid_is_a_fault_and_the_game_still_loads() {
    let sketch = Sketch::new("@.x").object('x', json!({ "class": "", "soild": true }));
    assert_faults(&sketch, &["did you mean \"solid\"?"]);
}

#[test]
fn a_misspelt_animation_is_a_fault_of_its_sheet() {
    let faults = |names: &[&str]| {
        let sketch = Sketch::new("@")
            .data(json!({ "characters": { "hero": { "look": { "sheet": "imp" } } } }));
        let animations = Value::from_iter(names.iter().map(|it| (*it, json!({ "count": 1 }))));
        let sheet = json!({ "image": "imp.png", "grid": { "width": 4, "height": 4 }, "animations": animations });
        sketch.put(
            "assets/sprites/imp.png",
            fs::read("assets/sprites/click.png").unwrap(),
        );
        if !names.is_empty() {
            sketch.put("assets/sprites/imp.json", sheet.to_string());
        }
        let faults = Campaign::check(sketch.source());
        let all = faults.iter().map(ToString::to_string);
        Vec::from_iter(all.filter(|it| it.contains("imp.json")))
    };
    for (names, fault) in [
        (
            &["idle", "atack"][..],
            "imp.json: nothing shows the animation \"atack\"; did you mean \"attack\"?",
        ),
        (
            &["idle", "imp_wlak"],
            "imp.json: nothing shows the animation \"imp_wlak\"; did you mean \"walk\"?",
        ),
        (&["marche", "repos"], "imp.json are marche, repos"),
        (&[], "where the frames of assets/sprites/imp.png are"),
    ] {
        let faults = faults(names);
        assert!(faults.len() == 1 && faults[0].contains(fault), "{faults:?}");
    }
    assert_eq!(
        faults(&["idle", "talk", "sit", "attack", "attacks"]),
        [""; 0]
    );
}
