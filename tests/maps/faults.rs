//! A broken map gives the file, the place and the cause.

use std::fs;

use flagstone::stage::{self, Scenery, Setting, Terrain};
use serde_json::{Value, json};

use crate::support::*;

fn plain() -> Value {
    map([2, 1], json!([]), json!([tiles("Ground", &[1, 2])]))
}

/// The plain map with members of its layer replaced.
fn with_layer(more: Value) -> Value {
    map(
        [2, 1],
        json!([]),
        json!([with(tiles("Ground", &[1, 2]), more)]),
    )
}

fn tmx(body: &str) -> String {
    format!(
        "<map orientation='orthogonal' width='1' height='1' tilewidth='8' tileheight='8'>\n{body}\n</map>"
    )
}

#[test]
fn what_cannot_be_drawn_is_named() {
    let folder = Folder::new();
    for orientation in ["hexagonal", "oblique"] {
        assert_says(
            folder.load(&with(plain(), json!({"orientation": orientation}))),
            &["map.tmj", orientation],
        );
    }
    assert_says(
        folder.load(&with_layer(json!({"mode": "multiply"}))),
        &["layer \"Ground\"", "multiply"],
    );
}

#[test]
fn a_file_that_is_no_map_says_what_it_is() {
    let folder = Folder::new();
    assert_says(
        load(folder.path("parts/letters.tsx")),
        &["letters.tsx:2", "<tileset>"],
    );
    assert_says(folder.load(&json!({"type": "tileset"})), &["is a tileset"]);
    assert_says(
        folder.load(&json!({"name": "package"})),
        &["not a Tiled map"],
    );
    assert_says(
        load(folder.path("parts/post.png")),
        &["post.png", "not UTF-8"],
    );
    assert_says(
        load(folder.write("blank.tmx", " \n")),
        &["blank.tmx", "empty"],
    );
    assert_says(load(folder.path("gone.tmx")), &["gone.tmx", "no such file"]);
}

#[test]
fn a_bad_value_in_a_layer_names_the_layer_the_line_and_the_key() {
    let folder = Folder::new();
    let group = json!({"type": "group", "name": "Outer", "layers": with_layer(json!({"opacity": "half"}))["layers"]});
    let nested = with(plain(), json!({"layers": [group]}));
    assert_says(
        folder.load(&nested),
        &["map.tmj:12: layer \"Ground\": opacity", "half"],
    );

    let xml = tmx("<group name='Outer'>\n<layer name='Ground' opacity='half'/></group>");
    assert_says(
        load(folder.write("map.tmx", xml)),
        &["map.tmx:3: layer \"Ground\": opacity", "half"],
    );
}

#[test]
fn one_run_reports_every_fault() {
    let things = json!([
        {"id": 4, "gid": 99}, {"id": 5, "x": "left"}, {"id": 6, "template": "gone.tx"}, {"id": 7, "y": 1e30},
    ]);
    let layers = json!([
        tiles("Short", &[1]),
        tiles("Stray", &[1, 777]),
        objects("Things", things),
        {"type": "imagelayer", "name": "Sky", "image": "sky.png"},
    ]);
    assert_says(
        Folder::new().load(&map([2, 1], json!([]), layers)),
        &[
            "7 faults",
            "layer \"Short\": the data holds 1 tiles",
            "layer \"Stray\": at column 1, row 0, tile 777",
            "layer \"Things\", object 4: tile 99",
            "layer \"Things\", x: invalid type: string \"left\", expected a number",
            "gone.tx: no such file",
            "object 7: its position",
            "sky.png: no such file",
        ],
    );
}

#[test]
fn something_missing_stops_the_map_only_if_the_map_shows_it() {
    let folder = Folder::new();
    let mut map = plain();
    map["tilesets"]
        .as_array_mut()
        .unwrap()
        .push(json!({"firstgid": 7, "source": "gone.tsj"}));
    let sketch =
        json!({"type": "imagelayer", "name": "Sketch", "image": "sketch.png", "visible": false});
    map["layers"].as_array_mut().unwrap().push(sketch);
    let loaded = folder.load(&map).unwrap();
    assert_says(
        stage::check(&loaded, Setting::Loose).or_ok(()),
        &["gone.tsj", "sketch.png"],
    );

    map["layers"][0]["data"][0] = json!(7);
    assert_says(folder.load(&map), &["2 faults", "gone.tsj: no such file"]);
}

#[test]
fn a_missing_tileset_image_is_one_fault_however_many_maps_and_tiles_show_it() {
    let folder = Folder::new();
    let tileset = json!({"name": "steel", "image": "gone.png", "tilewidth": 8, "tileheight": 8});
    folder.write("steel.tsj", tileset.to_string());
    let things =
        json!({"type": "objectgroup", "objects": [{"id": 1, "gid": 8}, {"id": 2, "gid": 9}]});
    let mut faults = flagstone::content::Faults::default();
    for (name, layer) in [("a.tmj", tiles("Ground", &[7, 8])), ("b.tmj", things)] {
        let mut map = map([2, 1], json!([]), json!([layer]));
        map["tilesets"] = json!([{"firstgid": 7, "source": "steel.tsj"}]);
        assert!(
            faults
                .keep(load(folder.write(name, map.to_string())))
                .is_none()
        );
    }

    assert_eq!(faults.iter().count(), 1, "{faults}");
    assert_says(
        faults.or_ok(()),
        &["steel.tsj: tileset \"steel\"", "gone.png: no such file"],
    );
}

#[test]
fn a_damaged_image_is_named_by_check_and_by_staging() {
    let folder = Folder::new();
    let bytes = fs::read(folder.path("parts/letters.png")).unwrap();
    folder.write("parts/letters.png", &bytes[..bytes.len() - 40]);
    let map = folder.load(&plain()).unwrap();

    assert_says(
        stage::check(&map, Setting::Loose).or_ok(()),
        &["letters.png", "damaged"],
    );
    assert_says(
        Scenery::new(&map, Setting::Loose),
        &["layer \"Ground\"", "letters.png", "damaged"],
    );
}

#[test]
fn a_template_cannot_refer_to_itself() {
    let folder = Folder::new();
    folder.write(
        "loop.tx",
        "<template><object template='loop.tx'/></template>",
    );
    let xml = tmx("<objectgroup><object id='1' template='loop.tx'/></objectgroup>");
    assert_says(
        load(folder.write("map.tmx", xml)),
        &["map.tmx:2", "loop.tx"],
    );
}

#[test]
fn input_past_a_limit_is_refused() {
    let folder = Folder::new();
    let sized = |width: u32, height: u32| json!({"width": width, "height": height});
    let far = json!({"data": null, "chunks": [{"x": 2_000_000_000, "width": 1, "height": 1, "data": [1]}]});
    for map in [
        with(plain(), sized(16_385, 1)),
        with_layer(sized(16_000, 16_000)),
        with_layer(far),
    ] {
        assert_says(folder.load(&map), &["limit"]);
    }
    let many_cells = with(
        plain(),
        json!({"tilewidth": 256, "tileheight": 128, "width": 3000, "layers": []}),
    );
    assert_says(
        Terrain::new(&folder.load(&many_cells).unwrap(), Setting::Loose),
        &["24000x8 cells", "limit"],
    );

    let mut header = fs::read(folder.path("parts/post.png")).unwrap();
    header[16..24].copy_from_slice(&[0, 0, 0x80, 0, 0, 0, 0x80, 0]);
    let sum = crc32fast::hash(&header[12..29]);
    header[29..33].copy_from_slice(&sum.to_be_bytes());
    folder.write("parts/letters.png", header);
    assert_says(folder.load(&plain()), &["32768x32768", "limit"]);
}

#[test]
fn groups_nest_fifty_deep_and_no_deeper() {
    let folder = Folder::new();
    let xml = |depth| {
        tmx(&format!(
            "{}<objectgroup/>{}",
            "<group>".repeat(depth),
            "</group>".repeat(depth)
        ))
    };
    let json = |depth| {
        let nest = format!(
            "{}{}",
            r#"{"type":"group","layers":["#.repeat(depth),
            "]}".repeat(depth)
        );
        with(plain(), json!({"layers": ["nest"]}))
            .to_string()
            .replace("\"nest\"", &nest)
    };
    for text in [&xml as &dyn Fn(usize) -> String, &json] {
        assert!(load(folder.write("map", text(50))).is_ok());
        assert_says(load(folder.write("map", text(51))), &["limit"]);
        assert_says(load(folder.write("map", text(50_000))), &["limit"]);
    }
}
