//! Which of a map's layers the characters walk on, among and under.

use flagstone::scene::{Quad, Sprite, View};
use flagstone::space::{Affine, Colour, WorldPoint};
use flagstone::stage::{Overlays, Scenery, Setting};
use serde_json::{Value, json};

use crate::support::*;

/// A layer that shows one tile, in its own column.
fn layer(name: &str, column: usize) -> Value {
    let mut row = [0; 5];
    row[column] = 1;
    tiles(name, &row)
}

fn prop(column: usize, y: f32) -> Value {
    json!({"gid": 1, "x": column * 8, "y": y})
}

fn marked(layer: Value, band: &str) -> Value {
    with(layer, properties(json!({"Layer": band})))
}

/// The columns of what is drawn, from back to front, with `@` for a character at y = 6.
fn order(layers: Value, setting: Setting) -> String {
    let folder = Folder::new();
    let map = folder.load(&map([5, 1], json!([]), layers)).unwrap();
    let Scenery {
        mut scene, slots, ..
    } = Scenery::new(&map, setting).unwrap();
    let dot = Overlays::new(&mut scene.pictures)
        .fill(map.bounds(), Colour::WHITE)
        .picture;
    scene.insert(Sprite {
        place: Affine::shift(0.0, -1.0),
        ..Sprite::new(slots.characters, dot, WorldPoint::new(1.0, 6.0))
    });
    let name = |quad: &Quad| match quad.picture == dot {
        true => "@".to_owned(),
        false => (quad.place.origin.x / 8.0).to_string(),
    };
    quads(&scene, &View::new(map.bounds()))
        .iter()
        .map(name)
        .collect()
}

#[test]
fn with_no_hint_characters_go_on_top() {
    assert_eq!(
        order(json!([layer("A", 0), layer("B", 1)]), Setting::Loose),
        "01@"
    );
}

#[test]
fn characters_join_the_last_visible_layer_of_tile_objects() {
    let hidden = with(
        objects("C", json!([prop(4, 8.0)])),
        json!({"visible": false}),
    );
    let joined = objects("B", json!([prop(2, 8.0), prop(1, 4.0)]));
    let layers = json!([
        objects("A", json!([prop(0, 8.0)])),
        joined,
        layer("Roofs", 3),
        hidden
    ]);
    assert_eq!(order(layers, Setting::Loose), "01@23");
}

#[test]
fn characters_go_below_the_first_layer_named_as_above_them() {
    for name in ["Above Player", "OVERHEAD", "front", "Foreground 2"] {
        let layers = json!([
            objects("A", json!([prop(0, 8.0)])),
            layer(name, 1),
            layer("C", 2)
        ]);
        assert_eq!(order(layers, Setting::Loose), "0@12", "{name}");
    }
}

#[test]
fn a_group_s_name_and_properties_hold_for_its_layers() {
    let group = |name| json!({"type": "group", "name": name, "layers": [layer("B", 1)]});
    assert_eq!(
        order(json!([layer("A", 0), group("Above")]), Setting::Loose),
        "0@1"
    );
    assert_eq!(
        order(
            json!([marked(group("G"), "sky"), layer("A", 0)]),
            Setting::Loose
        ),
        "0@1"
    );
}

#[test]
fn the_layer_property_overrides_names_and_file_order() {
    let layers = json!([
        marked(layer("Clouds", 0), "Sky"),
        layer("Above", 1),
        marked(objects("Props", json!([prop(2, 8.0)])), "object"),
        layer("Roofs", 3),
        marked(layer("Puddles", 4), "ground"),
    ]);
    assert_eq!(order(layers, Setting::Game), "14@203");
}

#[test]
fn tiles_of_the_characters_layer_stand_at_the_bottom_of_their_squares() {
    let layers = json!([marked(layer("Walls", 0), "object")]);
    assert_eq!(order(layers, Setting::Loose), "@0");
}

#[test]
fn only_an_export_draws_the_collision_layer() {
    let layers = json!([layer("A", 0), layer("Collisions", 1)]);
    assert_eq!(order(layers.clone(), Setting::Export), "01@");
    assert_eq!(order(layers, Setting::Loose), "0@");
}

#[test]
fn tile_objects_that_stand_for_characters_are_drawn_only_where_they_mean_nothing() {
    let of_class = |column, class| with(prop(column, 4.0), json!({"type": class}));
    let layers = json!([objects(
        "A",
        json!([
            of_class(0, "Start"),
            of_class(1, "npc"),
            of_class(2, "tree")
        ])
    )]);
    let drawn = [Setting::Export, Setting::Loose, Setting::Game]
        .map(|setting| order(layers.clone(), setting));
    assert_eq!(drawn, ["012@", "12@", "2@"]);
}

#[test]
fn a_name_that_only_starts_alike_is_not_above_and_nor_is_the_lowest_layer() {
    for name in [
        "Overworld",
        "OVERWORLD",
        "Over World",
        "overgrowth",
        "Frontier",
    ] {
        assert_eq!(
            order(json!([layer("A", 0), layer(name, 1)]), Setting::Loose),
            "01@",
            "{name}"
        );
    }
    assert_eq!(order(json!([layer("Foreground", 0)]), Setting::Loose), "0@");
}

#[test]
fn several_layers_among_the_characters_are_ordered_together() {
    let of = |props| marked(objects("A", props), "object");
    let layers = json!([
        of(json!([prop(0, 8.0), prop(1, 2.0)])),
        of(json!([prop(2, 4.0), prop(3, 7.0)]))
    ]);
    assert_eq!(order(layers, Setting::Loose), "12@30");
}

/// For each tile of some layers of 3×4, row by row, the lowest row of a character that it is drawn over.
fn depths(notes: Value, layers: &[Value]) -> Vec<i32> {
    let folder = Folder::new();
    folder.image("all.png", [48, 8], [9, 9, 9, 255]);
    let mut map = map([3, 4], notes, json!(layers));
    map["tilesets"][0]["image"] = json!("all.png");
    let map = folder.load(&map).unwrap();
    let Scenery {
        mut scene, slots, ..
    } = Scenery::new(&map, Setting::Loose).unwrap();
    let dot = Overlays::new(&mut scene.pictures)
        .fill(map.bounds(), Colour::WHITE)
        .picture;
    for row in 0..4 {
        scene.insert(Sprite::new(
            slots.characters,
            dot,
            WorldPoint::new(1.0, row as f32 * 8.0 + 4.0),
        ));
    }
    let (mut row, mut tiles) = (-1, Vec::new());
    for quad in quads(&scene, &View::new(map.bounds())) {
        match quad.picture == dot {
            true => row += 1,
            false => tiles.push((quad.place.origin.y as i32, quad.place.origin.x as i32, row)),
        }
    }
    tiles.sort();
    tiles.into_iter().map(|it| it.2).collect()
}

#[test]
fn what_is_painted_from_several_tiles_stands_as_one_thing() {
    let painted = |board| marked(drawn_tiles("A", board), "object");
    let trunk = || json!([{"id": 4, "type": "solid"}]);
    let tree = painted("123 .5. ... ...");
    assert_eq!(depths(trunk(), std::slice::from_ref(&tree)), [1; 4]);
    // One tree stands before another, with or without solid trunks.
    for notes in [trunk(), json!([])] {
        assert_eq!(depths(notes, &[painted(".2. .5. .2. .5.")]), [1, 1, 3, 3]);
    }
    // A field is no one thing, and fruit on a later layer stays on its tree.
    assert_eq!(depths(trunk(), &[painted("1.. 1.. 1.. ...")]), [0, 1, 2]);
    assert_eq!(
        depths(trunk(), &[tree.clone(), painted("6.. ... ... ...")]),
        [1; 5]
    );
    let apart = with(
        tree,
        properties(json!({"layer": "object", "stacks": false})),
    );
    assert_eq!(depths(trunk(), &[apart]), [0, 0, 0, 1]);
}
