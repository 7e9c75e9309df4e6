//! A maker's own words and class defaults, and what is said of a map with no walls.

use flagstone::content::map::Gid;
use flagstone::content::{Faults, Map};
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
        "solid": {"layers": ["Walls*"], "classes": ["Rock"], "properties": ["block*", "kind = tree"]},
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
    advice_on(&map)
}

fn advice_on(map: &Map) -> Result<(), String> {
    let advice = stage::advice(map, &Terrain::new(map, Setting::Loose).unwrap());
    advice.or_ok(()).map_err(|it| it.to_string())
}

#[test]
fn a_start_in_water_or_a_wall_is_no_lack_of_room_unless_there_is_none() {
    let notes = json!([{"id": 1, "type": "solid"}, with(json!({"id": 2}), properties(json!({"blocks_feet": true})))]);
    let start = objects(
        "Things",
        json!([{"type": "start", "point": true, "x": 4, "y": 4}]),
    );
    let advice = |board| advice(notes.clone(), json!([drawn_tiles("Floor", board), start]));
    assert_eq!([advice("33111111"), advice("22111111")], [Ok(()), Ok(())]);
    assert_says(advice("33333333"), &["no room"]);
    assert_says(advice("12111111"), &["no room"]);
}

#[test]
fn a_word_for_the_ground_that_is_nearly_right_is_noted_wherever_it_is_read() {
    for (values, note) in [
        (json!({"Soild": true}), Some("did you mean \"solid\"?")),
        (json!({"colides": true}), Some("did you mean \"collides\"?")),
        (
            json!({"blocks feet": true}),
            Some("did you mean \"blocks_feet\"?"),
        ),
        (json!({"brige": "1"}), Some("did you mean \"bridge\"?")),
        (
            json!({"solid": "yes"}),
            Some("\"yes\" is not true or false"),
        ),
        (json!({"soild": true, "solid": true}), None),
        (json!({"soild": false}), None),
        (json!({"sold": true, "ridge": true, "solid2": true}), None),
        (json!({"bridge": "north"}), None),
    ] {
        let said = |thing| with(thing, properties(values.clone()));
        let shapes = objects("", json!([said(square(0, json!({})))]));
        let notes = json!([said(json!({"id": 0})), {"id": 1, "objectgroup": shapes}, {"id": 2, "type": "solid"}]);
        let things = objects("Things", json!([said(square(7, json!({"id": 9})))]));
        let layers = json!([
            drawn_tiles("Floor", "......3."),
            said(drawn_tiles("Trees", "........")),
            things
        ]);
        let text = advice(notes, layers).err().unwrap_or_default();
        assert_eq!(text.is_empty(), note.is_none(), "{values}: {text}");
        for place in ["tile 0:", "tile 1:", "\"Trees\":", "object 9:"] {
            let line = text.lines().find(|it| it.contains(place));
            assert!(note.is_none_or(|it| line.unwrap().contains(it)), "{text}");
        }
    }
    let (notes, layers) = (
        json!([{"id": 0, "type": "Soild"}]),
        json!([objects("Colision", json!([]))]),
    );
    assert_says(
        advice(notes, layers),
        &["unknown class \"Soild\"", "name it \"collision\""],
    );
}

#[test]
fn a_tileset_whose_image_has_another_width_is_noted_and_cut_as_tiled_cuts_it() {
    let (folder, notes) = (Folder::new(), json!([{"id": 0, "type": "solid"}]));
    let mut map = map([8, 1], notes, json!([drawn_tiles("Floor", "14444444")]));
    map["tilesets"][0] = with(
        map["tilesets"][0].take(),
        json!({"columns": 3, "tilecount": 6}),
    );
    let resized = |size| {
        folder.image("parts/letters.png", size, [9; 4]);
        folder.load(&map).unwrap()
    };
    for size in [[24, 16], [24, 64], [31, 16]] {
        assert_eq!(advice_on(&resized(size)), Ok(()));
    }
    let wider = resized([32, 16]);
    assert_says(
        advice_on(&wider),
        &["3 tiles in a row", "parts/letters.png now has 4"],
    );
    let fourth = wider.tile(Gid(4)).unwrap().rect;
    assert_eq!((fourth.x, fourth.y), (24, 0));
}

#[test]
fn a_fault_in_the_conventions_says_how_to_write_it_and_is_not_blamed_on_a_map() {
    let (folder, map) = (Folder::new(), map([1, 1], json!([]), json!([])));
    let terrain = |words: Value, map| {
        folder.write("conventions.json", format!("{words:#}"));
        Terrain::new(&folder.load(map)?, Setting::Loose).map_err(Faults::from)
    };
    for (words, fault) in [
        (
            json!({"solid": ["Walls"]}),
            ["json:2: solid: ", "{\"layers\": [\"Walls\"]"],
        ),
        (
            json!({"solid": "Walls"}),
            ["json:2: solid: ", "{\"layers\": [\"Walls\"]"],
        ),
        (
            json!({"solid": {"layers": "Walls"}}),
            ["json:3: solid.layers", "square brackets"],
        ),
        (
            json!({"map": {"cell_width": 0}}),
            ["conventions.json:3: map.cell_width", "not a number"],
        ),
    ] {
        assert_says(terrain(words, &map), &fault);
    }
    let own = with(map.clone(), properties(json!({"cell_width": 0})));
    assert_says(
        terrain(json!({"map": {"cell_width": 4}}), &own),
        &["map.tmj"],
    );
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
