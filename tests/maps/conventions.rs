//! A maker's own words and class defaults, and what is said of a map with no walls.

use flagstone::content::Map;
use flagstone::space::Cell;
use flagstone::stage::{self, Setting, Terrain};
use serde_json::{Value, json};

use crate::support::*;

fn square(x: u32, more: Value) -> Value {
    with(json!({"x": x * 8, "y": 0, "width": 8, "height": 8}), more)
}

fn class(name: &str, users: &[&str], member: &str, value: Value) -> Value {
    json!({"name": name, "type": "class", "useAs": users, "members": [{"name": member, "value": value}]})
}

#[test]
fn a_class_s_defaults_hold_for_tiles_layers_objects_and_maps_unless_they_say_otherwise() {
    let folder = Folder::new();
    let classes = [
        class("Wall", &["tile", "layer", "object"], "solid", json!(true)),
        class("Decor", &["tile"], "solid", json!(false)),
        class("Cave", &["map"], "title", json!("A cave")),
        class("Sign", &["map"], "solid", json!(true)),
    ];
    folder.write(
        "my.tiled-project",
        json!({"propertyTypes": classes}).to_string(),
    );
    let open = with(
        json!({"id": 1, "type": "Wall"}),
        properties(json!({"solid": false})),
    );
    let notes = json!([{"id": 0, "type": "Wall"}, open, {"id": 2, "type": "Decor"}, {"id": 3, "type": "Sign"}]);
    let layers = json!([
        drawn_tiles("A", "1214.."),
        drawn_tiles("B", "..3..."),
        with(drawn_tiles("C", "....5."), json!({"class": "Wall"})),
        objects("D", json!([square(5, json!({"type": "wall"}))])),
    ]);
    let mut map = with(map([6, 1], notes, layers), json!({"class": "Cave"}));
    // The project is found from a folder below it, in a game and outside one.
    map["tilesets"][0]["image"] = json!("../../parts/letters.png");
    let path = folder.write("maps/deep/map.tmj", map.to_string());
    for map in [load(path), Map::load(&folder.files(), "maps/deep/map.tmj")] {
        let terrain = Terrain::new(&map.unwrap(), Setting::Loose).unwrap();
        assert_eq!(board(&terrain), "#.#.##");
        assert_eq!(terrain.properties.text("title"), Some("A cave"));
    }
}

#[test]
fn a_maker_s_own_words_mean_solid_above_and_start() {
    let folder = Folder::new();
    let words = json!({
        "solid": {"layers": ["Walls*"], "classes": ["Rock"], "properties": ["blocked", "kind=tree"]},
        "collision": {"layers": ["Meta"]},
        "passable": {"layers": ["Rugs"]},
        "above": {"layers": ["Roofs"], "properties": ["high"]},
        "start": {"objects": ["Spawn Point"]},
        "map": {"title": "Mine"},
    });
    folder.write("conventions.json", words.to_string());
    let noted = |id: u32, values| with(json!({"id": id}), properties(values));
    let notes = json!([
        {"id": 0, "type": "rock"},
        noted(1, json!({"Blocked": true})),
        noted(2, json!({"kind": "Tree"})),
        noted(3, json!({"high": true, "blocked": true})),
    ]);
    let layers = json!([
        drawn_tiles("Ground", "12345555."),
        drawn_tiles("Rugs", "....1...."),
        drawn_tiles("Walls 2", ".....5..."),
        drawn_tiles("Roofs", "......1.."),
        with(drawn_tiles("meta", ".......5."), json!({"visible": false})),
        objects(
            "Things",
            json!([{"name": "Spawn Point", "point": true, "x": 68, "y": 4}])
        ),
    ]);
    let terrain = folder.terrain(&map([9, 1], notes, layers), Setting::Loose);
    assert_eq!(board(&terrain), "###..#.#.");
    assert_eq!(terrain.start(None).unwrap().cell(), Cell::new(8, 0));
    assert_eq!(terrain.properties.text("title"), Some("Mine"));
}

#[test]
fn a_slip_in_the_conventions_is_a_fault_and_a_broken_project_only_a_flaw() {
    let (folder, map) = (Folder::new(), map([1, 1], json!([]), json!([])));
    folder.write("my.tiled-project", "{");
    assert_says(
        folder.load(&map).unwrap().flaws.or_ok(()),
        &["my.tiled-project"],
    );
    folder.write("conventions.json", "{\n\"solid\": {\"layer\": []}}");
    assert_says(
        folder.load(&map),
        &["conventions.json:2", "did you mean \"layers\""],
    );
}

fn advice(notes: Value, layers: Value) -> Result<(), String> {
    let map = Folder::new().load(&map([8, 1], notes, layers)).unwrap();
    let advice = stage::advice(&map, &Terrain::new(&map, Setting::Loose).unwrap());
    advice.map_or(Ok(()), |it| Err(it.to_string()))
}

#[test]
fn a_map_with_no_walls_or_no_room_is_told_what_was_seen_and_what_to_set() {
    let wall = with(
        json!({"id": 1, "type": "Rock"}),
        properties(json!({"blocked": true})),
    );
    let (ground, solid) = (
        drawn_tiles("Floor", "11111112"),
        json!([{"id": 1, "type": "solid"}]),
    );
    assert_says(
        advice(json!([wall]), json!([ground])),
        &[
            "no walls",
            "\"Floor\"",
            "\"Rock\"",
            "\"blocked\"",
            "conventions.json",
        ],
    );
    assert_says(
        advice(
            solid.clone(),
            json!([
                drawn_tiles("A", "11111111"),
                drawn_tiles("Front", "2.......")
            ]),
        ),
        &["above the characters, as on \"Front\""],
    );
    assert_says(
        advice(solid.clone(), json!([drawn_tiles("Shade", "22122122")])),
        &[
            "no room",
            "layer \"Shade\" blocks 75%",
            "\"solid\" to false",
        ],
    );
    assert_eq!(advice(solid.clone(), json!([ground])), Ok(()));
    let full = map([2, 1], solid, json!([drawn_tiles("Sea", "22")]));
    let terrain = Folder::new().terrain(&full, Setting::Loose);
    assert_says(
        terrain.start(None),
        &["nowhere to stand", "layer \"Sea\" blocks 100%"],
    );
}
