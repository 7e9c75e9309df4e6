//! Isometric and staggered maps, against Tiled's formulas.

use flagstone::nav::Occupancy;
use flagstone::scene::{Sprite, View};
use flagstone::space::{Affine, Cell, Colour, WorldPoint, WorldRect};
use flagstone::stage::{Overlays, Scenery, Setting, Terrain};
use proptest::collection::vec;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::*;

const KINDS: [[&str; 3]; 5] = [
    ["isometric", "", ""],
    ["staggered", "y", "odd"],
    ["staggered", "y", "even"],
    ["staggered", "x", "odd"],
    ["staggered", "x", "even"],
];

/// A map of 5×4 diamonds of 64×32, whose tile 1 is a floor and tile 2 a solid block.
fn diamonds(folder: &Folder, [orientation, axis, index]: [&str; 3], layers: Value) -> Value {
    folder.image("floor.png", [64, 32], [0, 99, 0, 255]);
    folder.image("block.png", [64, 96], [99, 0, 0, 255]);
    let tiles =
        json!([{"id": 0, "image": "floor.png"}, {"id": 1, "image": "block.png", "type": "solid"}]);
    json!({
        "orientation": orientation, "staggeraxis": axis, "staggerindex": index,
        "width": 5, "height": 4, "tilewidth": 64, "tileheight": 32, "layers": layers,
        "tilesets": [{"firstgid": 1, "tiles": tiles}],
    })
}

/// The middle of the diamond of the tile at an index.
fn middle([_, axis, index]: [&str; 3], tile: usize) -> WorldPoint {
    let (x, y) = ((tile % 5) as f32, (tile / 5) as f32);
    let shift = |it: f32| f32::from((it % 2.0 == 1.0) == (index == "odd"));
    match axis {
        "y" => WorldPoint::new(x * 64.0 + shift(y) * 32.0 + 32.0, y * 16.0 + 16.0),
        "x" => WorldPoint::new(x * 32.0 + 32.0, y * 32.0 + shift(x) * 16.0 + 16.0),
        _ => WorldPoint::new((x - y + 4.0) * 32.0, (x + y + 1.0) * 16.0),
    }
}

fn reached(walls: &Occupancy, from: Cell) -> Vec<Cell> {
    let (mut found, mut next) = (vec![from], 0);
    while let Some(&Cell { x, y }) = found.get(next) {
        for cell in [(1, 0), (0, 1), (-1, 0), (0, -1)].map(|it| Cell::new(x + it.0, y + it.1)) {
            if !walls.is_solid(cell) && !found.contains(&cell) {
                found.push(cell);
            }
        }
        next += 1;
    }
    found
}

#[test]
fn tiles_are_drawn_where_and_in_the_order_that_tiled_draws_them() {
    let folder = Folder::new();
    for kind in KINDS {
        let map = folder
            .load(&diamonds(&folder, kind, json!([tiles("A", &[2; 20])])))
            .unwrap();
        let scene = Scenery::new(&map, Setting::Export).unwrap().scene;
        let drawn = quads(&scene, &View::new(map.bounds()));
        let mut corners =
            Vec::from_iter((0..20).map(|it| middle(kind, it) - WorldPoint::new(32.0, 80.0)));
        corners.sort_by_key(|it| (it.y as i32, it.x as i32));
        assert_eq!(
            Vec::from_iter(drawn.iter().map(|it| it.place.origin)),
            corners,
            "{kind:?}"
        );
        let middles = WorldRect::around((0..20).map(|it| middle(kind, it)));
        assert_eq!(
            map.bounds().max,
            middles.max + WorldPoint::new(32.0, 16.0),
            "{kind:?}"
        );
    }
}

#[test]
fn a_walker_reaches_exactly_the_open_diamonds_that_share_edges() {
    let (folder, kind) = (Folder::new(), KINDS[0]);
    proptest!(seeded(100), |(mut data in vec(prop_oneof![3 => Just(1_u32), 2 => Just(2)], 20))| {
        data[7] = 1;
        let terrain = folder.terrain(&diamonds(&folder, kind, json!([tiles("A", &data)])), Setting::Loose);
        let mut plain = Occupancy::new(5, 4);
        let tile = |it: usize| Cell::new(it as i32 % 5, it as i32 / 5);
        (0..20).filter(|it| data[*it] == 2).for_each(|it| plain.add_wall(tile(it)));
        let cell = |it| terrain.frame.to_ground(middle(kind, it)).cell();
        let (ours, theirs) = (reached(&terrain.walls, cell(7)), reached(&plain, tile(7)));
        for it in 0..20 {
            assert_eq!(ours.contains(&cell(it)), theirs.contains(&tile(it)), "{}", board(&terrain));
        }
        assert!(terrain.walls.is_solid(Cell::new(0, 0)));
    });
}

#[test]
fn objects_and_a_tileset_s_shapes_are_measured_along_the_diamonds() {
    let (folder, kind) = (Folder::new(), KINDS[0]);
    let diamond = |x, y| json!({"x": x, "y": y, "width": 32, "height": 32});
    let walls = |map: &Value| board(&folder.terrain(map, Setting::Loose));
    let mut painted = [0; 20];
    painted[7] = 2;
    let mut map = diamonds(&folder, kind, json!([tiles("A", &painted)]));
    let expected = walls(&map);
    assert_eq!(
        walls(&diamonds(
            &folder,
            kind,
            json!([objects("Collision", json!([diamond(64, 32)]))])
        )),
        expected
    );

    map["tilesets"][0]["grid"] = json!({"orientation": "isometric", "width": 64, "height": 32});
    map["tilesets"][0]["tiles"][1] =
        json!({"id": 1, "image": "block.png", "objectgroup": objects("", json!([diamond(0, 0)]))});
    assert_eq!(walls(&map), expected);

    // A tile object stands by the middle of its bottom edge.
    let start = json!({"type": "start", "point": true, "x": 16, "y": 16});
    map["layers"] = json!([objects("A", json!([{"gid": 2, "x": 96, "y": 64}, start]))]);
    let terrain = Terrain::new(&folder.load(&map).unwrap(), Setting::Loose).unwrap();
    assert_eq!(board(&terrain), expected);
    assert_eq!(
        terrain.frame.to_world(terrain.start(None).unwrap()),
        middle(kind, 0)
    );
}

#[test]
fn a_character_is_over_every_floor_and_on_the_right_side_of_a_block_in_the_same_layer() {
    let folder = Folder::new();
    let mut data = [1; 20];
    data[7] = 2;
    for kind in KINDS {
        let map = folder
            .load(&diamonds(&folder, kind, json!([tiles("A", &data)])))
            .unwrap();
        for ([x, y], is_in_front) in [
            ([-28.0, 8.0], true),
            ([28.0, -8.0], false),
            ([0.0, -20.0], false),
        ] {
            let Scenery {
                mut scene, slots, ..
            } = Scenery::new(&map, Setting::Loose).unwrap();
            let dot = Overlays::new(&mut scene.pictures)
                .fill(map.bounds(), Colour::WHITE)
                .picture;
            scene.insert(Sprite {
                place: Affine::shift(0.0, -1.0),
                ..Sprite::new(
                    slots.characters,
                    dot,
                    middle(kind, 7) + WorldPoint::new(x, y),
                )
            });
            let drawn = quads(&scene, &View::new(map.bounds()));
            let place = drawn.iter().position(|it| it.picture == dot);
            assert_eq!(
                (drawn.len(), place),
                (22, Some(20 + usize::from(is_in_front))),
                "{kind:?}"
            );
        }
    }
}
