//! What a maker draws in a room, and what comes of it in a level.

use std::collections::BTreeSet;

use flagstone::content::map::Shape;
use flagstone::dungeon::{Level, Role};
use flagstone::space::Cell;
use serde_json::{Value, json};

use super::kit::{self, CAVE, Kit, PEBBLE, PILLAR, add, layer, object, properties, room};

/// The names that each use of a room has within a few cells of its middle, joined by spaces.
fn names_in_each(levels: &[Level], role: Role) -> Vec<String> {
    let uses = levels
        .iter()
        .flat_map(|level| level.layout.rooms.iter().map(move |it| (level, it)));
    let names = uses.filter(|(_, it)| it.role == role).map(|(level, room)| {
        let near = level
            .terrain
            .markers
            .iter()
            .filter(|it| it.at.distance(room.middle.centre()) < 4 * 4096);
        Vec::from_iter(near.map(|it| &*it.name).filter(|it| !it.is_empty())).join(" ")
    });
    names.collect()
}

fn named(id: usize, name: &str, values: serde_json::Value) -> serde_json::Value {
    let mut point = object(id, [4, 3], "", None, values);
    point["name"] = json!(name);
    point
}

#[test]
fn three_rooms_with_only_doorways_marked_make_a_level() {
    let kit = Kit::new(json!({ "size": 5, "keys": null, "bosses": null }));
    kit.erase(&[
        "gallery",
        "nook",
        "shrine",
        "lair",
        "vault",
        "across",
        "down",
        "north_east",
        "north_west",
        "south_east",
        "south_west",
    ]);

    assert_eq!(
        flagstone::game::Campaign::check(kit.source())
            .iter()
            .filter(|it| it.file.contains("rooms"))
            .count(),
        0
    );
    for level in kit.levels(1, 20) {
        assert_eq!(level.layout.rooms.len(), 5);
        // An unused doorway gets the wall beside it, so no floor touches the emptiness outside.
        let ground = &level.map.layers[0].chunks()[0];
        for (x, y, _) in ground.tiles().filter(|it| it.2.0 == kit::FLOOR) {
            assert!(
                [[1, 0], [-1, 0], [0, 1], [0, -1]]
                    .iter()
                    .all(|[dx, dy]| ground.get([x + dx, y + dy]).unwrap().0 != 0)
            );
        }
    }
}

#[test]
fn chance_and_one_of_vary_a_room_between_uses() {
    let kit = Kit::new(json!({}));
    kit.edit("shrine", |map| {
        add(map, 1, named(901, "a", json!({ "one_of": "altar" })));
        add(map, 1, named(902, "b", json!({ "one_of": "altar" })));
        add(map, 1, named(903, "never", json!({ "chance": 0 })));
        let layers = map["layers"].as_array_mut().unwrap();
        for (id, name, arrangement) in [
            (904, "pew", "chapel"),
            (905, "rug", "chapel"),
            (906, "rack", "armoury"),
        ] {
            layers.push(layer(
                arrangement,
                json!({ "one_of": "furniture" }),
                vec![named(id, name, json!({}))],
            ));
        }
    });

    let uses = BTreeSet::from_iter(names_in_each(&kit.levels(1, 40), Role::SetPiece));

    assert_eq!(
        Vec::from_iter(uses),
        ["a pew rug", "a rack", "b pew rug", "b rack"]
    );
}

#[test]
fn a_lever_and_an_ambush_belong_to_one_use_of_their_room_unless_the_story_speaks_of_them() {
    let kit = Kit::new(json!({ "size": 20 }));
    let lay_ambush = |map: &mut Value| {
        add(
            map,
            1,
            object(901, [2, 2], "zone", None, json!({ "sets": "ambush" })),
        );
        add(
            map,
            1,
            object(
                902,
                [4, 4],
                "monster",
                None,
                json!({ "kind": "rat", "when": "ambush" }),
            ),
        );
    };
    kit.edit("hall", lay_ambush);
    let flags = |kit: &Kit, property| {
        let markers = kit.levels(1, 1).remove(0).terrain.markers.into_iter();
        BTreeSet::from_iter(
            markers.filter_map(|it| Some(it.properties.text(property)?.to_lowercase())),
        )
    };

    assert!(flags(&kit, "sets").len() > 1);
    assert_eq!(flags(&kit, "sets"), flags(&kit, "when"));
    let told = kit.data(json!({ "triggers": { "cry": { "on": { "flag": "ambush" }, "do": [{ "say": "Rats!" }] } } }));
    told.edit("hall", lay_ambush);
    assert_eq!(Vec::from_iter(flags(&told, "sets")), ["ambush"]);
}

#[test]
fn packs_rooms_and_levels_go_by_depth() {
    let kit = Kit::new(json!({
        "endless": true, "level": 3, "level_step": 0.5,
        "looks": [{ "rooms": ["rooms", { "map": "rooms/shrine.tmj", "depths": { "from": 3, "every": 2 } }] }],
        "packs": [{ "monsters": { "dummy": 2 }, "depths": { "to": 2 } }, { "monsters": { "rat": 3 }, "depths": { "from": 3 } }],
    }));
    let facts = |depth| {
        let level = kit.levels(depth, 1).remove(0);
        let kinds = level
            .terrain
            .markers
            .iter()
            .filter(|it| it.class == "monster");
        let kinds = BTreeSet::from_iter(kinds.map(|it| it.properties.text("kind").unwrap()));
        let has_shrine = level
            .layout
            .rooms
            .iter()
            .any(|it| it.role == Role::SetPiece);
        let [title, own] = ["title", "level"].map(|it| level.map.properties.text(it).unwrap());
        format!("{title} {own} {kinds:?} {has_shrine}")
    };

    assert_eq!(facts(1), r#"Pit 1 3 {"dummy"} false"#);
    assert_eq!(facts(3), r#"Pit 3 4 {"rat"} true"#);
    assert_eq!(facts(4), r#"Pit 4 4 {"rat", "warden"} false"#);
    assert_eq!(facts(9_999), r#"Pit 9999 200 {"rat"} true"#);
}

#[test]
fn rooms_may_embed_their_tileset_number_it_otherwise_and_be_infinite() {
    let plain = Kit::new(json!({})).levels(1, 3);
    let kit = Kit::new(json!({}));
    kit.edit("across", |map| {
        let mut own = kit::tileset();
        (own["firstgid"], own["image"]) = (json!(101), json!("../tiles.png"));
        map["tilesets"] = json!([own]);
        let gids = Vec::from_iter(map["layers"][0]["data"].as_array().unwrap().iter().map(|it| it.as_u64().unwrap() + 100));
        map["layers"][0] = json!({ "type": "tilelayer", "name": "ground", "chunks": [{ "x": -16, "y": -16, "width": 2, "height": 3, "data": gids }] });
        (map["infinite"], map["layers"][1]["offsetx"], map["layers"][1]["offsety"]) = (json!(true), json!(-256), json!(-256));
    });

    for (level, plain) in kit.levels(1, 3).iter().zip(plain) {
        assert_eq!(level.layout, plain.layout);
        assert_eq!(level.terrain.walls, plain.terrain.walls);
    }
}

#[test]
fn a_caves_tiles_agree_at_every_corner_and_its_props_keep_their_rules() {
    for level in Kit::caves(json!({})).levels(1, 6) {
        let ground = &level.map.layers[0].chunks()[0];
        // The terrain at a corner of a square, clockwise from the top right.
        let corner = |x, y, bit: u32| {
            let nth = ground.get([x, y])?.0.checked_sub(CAVE)?;
            Some((nth >> bit & 1) * (1 + nth / 16))
        };
        let agree = |a: Option<u32>, b: Option<u32>| a.zip(b).is_none_or(|(a, b)| a == b);
        for (x, y, _) in ground.tiles() {
            assert!(
                agree(corner(x, y, 0), corner(x + 1, y, 3))
                    && agree(corner(x, y, 1), corner(x, y + 1, 0))
            );
        }
        let cells = |gid| {
            let own = level
                .map
                .objects()
                .filter(move |(_, it)| matches!(it.shape, Shape::Tile(own) if own.0 == gid));
            Vec::from_iter(
                own.map(|(_, it)| Cell::new((it.at.x + 8.0) as i32 / 16, it.at.y as i32 / 16)),
            )
        };
        assert!(
            ground.tiles().any(|it| it.2.0 == CAVE + 31),
            "there is water"
        );
        assert!(cells(PILLAR).len() > 5 && cells(PEBBLE).len() > 20);
        let is_by_rock = |cell: &Cell| {
            (-2..=2)
                .any(|x| (-2..=2).any(|y| level.terrain.walls.is_solid(*cell + Cell::new(x, y))))
        };
        assert!(cells(PEBBLE).iter().all(is_by_rock));
    }
}

#[test]
fn open_country_is_walled_in_though_no_tile_of_it_is_solid() {
    let kit = Kit::caves(json!({}));
    let mut tileset = kit::tileset();
    tileset["tiles"].as_array_mut().unwrap().truncate(4);
    kit.put("maps/tiles.tsj", tileset.to_string());

    for level in kit.levels(1, 3) {
        let walls = &level.terrain.walls;
        assert!((0..walls.width()).all(|x| walls.is_solid(Cell::new(x, 1))));
        assert!(level.layout.rooms.len() >= 10);
    }
}

#[test]
fn rooms_that_share_squares_have_their_floors_put_together() {
    // Each doorway is a line on a square's middle, so both rooms paint half of that square.
    let kit = Kit::new(
        json!({ "size": 2, "bosses": null, "looks": [{ "rooms": ["halves"], "wall": "rock" }] }),
    );
    let mut tileset = kit::tileset();
    let half = |bits: u32, x| json!({ "id": CAVE - 1 + bits, "objectgroup": { "type": "objectgroup", "objects": [{ "id": 1, "x": x, "y": 0, "width": 8, "height": 16 }] } });
    tileset["tiles"] =
        json!([half(0b0011, 8), half(0b1100, 0), { "id": CAVE + 14, "type": "solid" }]);
    kit.put("maps/tiles.tsj", tileset.to_string());
    for (role, picture, tiles, x) in [
        ("entrance", "@..", [0b1100, 0, 0b0011], 40),
        ("exit", "..>", [0b1100, 0, 0b0011], 8),
    ] {
        let mut map = room(role, picture);
        map["layers"][0]["data"] = json!(tiles.map(|it| CAVE + it));
        map["properties"] = properties(json!({ "role": role, "cell_width": 8, "cell_height": 8 }));
        map["layers"][1]["objects"][0]["x"] = json!(16);
        add(
            &mut map,
            1,
            json!({ "id": 9, "type": "doorway", "x": x, "y": 0, "polyline": [{ "x": 0, "y": 0 }, { "x": 0, "y": 16 }] }),
        );
        kit.put(&format!("maps/halves/{role}.tmj"), map.to_string());
    }

    let level = kit.levels(1, 1).remove(0);

    let painted = level.map.layers[0].chunks()[0]
        .tiles()
        .map(|it| (it.2.0 - CAVE) % 16)
        .filter(|it| *it != 15);
    assert_eq!(Vec::from_iter(painted), [0b1100, 0, 0, 0, 0b0011]);
}

#[test]
fn each_room_keeps_the_order_of_its_layers_whatever_they_are_called() {
    let kit = Kit::new(json!({ "size": 20 }));
    for (name, layers) in [
        ("hall", ["ground", "rugs", "dust"]),
        ("nook", ["floor", "dust", "rugs"]),
    ] {
        kit.edit(name, |map| {
            let mut base = map["layers"][0].clone();
            map["layers"][0]["name"] = json!(layers[0]);
            for (nth, name) in layers.into_iter().enumerate().skip(1) {
                let count = base["data"].as_array().unwrap().len();
                (base["name"], base["data"]) = (json!(name), json!(vec![0; count]));
                base["data"][16] = json!(PEBBLE + nth as u32);
                map["layers"]
                    .as_array_mut()
                    .unwrap()
                    .insert(nth, base.clone());
            }
        });
    }

    let level = kit.levels(1, 1).remove(0);

    let mut stacks = std::collections::BTreeMap::<_, Vec<_>>::new();
    for (x, y, gid) in level
        .map
        .layers
        .iter()
        .flat_map(|it| it.chunks())
        .flat_map(|it| it.tiles())
    {
        stacks.entry((x, y)).or_default().push(gid.0);
    }
    let tall = BTreeSet::from_iter(stacks.into_values().filter(|it| it.len() > 1));
    assert_eq!(Vec::from_iter(tall), [[kit::FLOOR, PEBBLE + 1, PEBBLE + 2]]);
}

#[test]
fn a_maker_s_conventions_and_class_defaults_give_levels_the_same_walls() {
    let [usual, own] = [false, true].map(|has_own_words| {
        let kit = Kit::new(json!({}));
        // Two posts: solid tiles, or pebbles on a layer that the maker calls solid.
        let post = |id, x| {
            object(
                id,
                [x, 2],
                "",
                Some([PILLAR, PEBBLE][usize::from(has_own_words)]),
                json!({}),
            )
        };
        let posts = layer(
            "Posts",
            json!({ "layer": "object" }),
            vec![post(900, 2), post(901, 6)],
        );
        kit.edit("shrine", |it| {
            it["layers"].as_array_mut().unwrap().insert(1, posts)
        });
        if has_own_words {
            let mut tileset = kit::tileset();
            tileset["tiles"][0] = json!({ "id": kit::WALL - 1, "type": "Rock" });
            kit.put("maps/tiles.tsj", tileset.to_string());
            let rock = json!({ "name": "Rock", "members": properties(json!({ "solid": true })) });
            kit.put(
                "my.tiled-project",
                json!({ "propertyTypes": [rock] }).to_string(),
            );
            // No room has a layer `objects`, but every level does.
            kit.put(
                "maps/conventions.json",
                r#"{"solid": {"layers": ["Posts", "objects"]}}"#,
            );
        }
        kit.levels(1, 12)
    });
    let mut rooms = usual.iter().flat_map(|it| &it.layout.rooms);
    assert!(rooms.any(|it| it.role == Role::SetPiece));
    for (usual, own) in usual.iter().zip(&own) {
        assert!(usual.terrain.walls == own.terrain.walls);
    }
}
