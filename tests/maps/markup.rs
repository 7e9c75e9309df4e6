//! Props: their shadows, lights, footprints and used tiles, and what a game is told of them.

use flagstone::content::Map;
use flagstone::scene::{Quad, Sprite, View};
use flagstone::space::{Affine, Cell, Colour, WorldPoint, WorldRect};
use flagstone::stage::{self, Scenery, Setting, Terrain};
use serde_json::{Value, json};

use crate::support::*;

const FLIPPED: u32 = 1 << 31;

/// A map of 16×8 squares. Tile 1 is a chest with a shadow and a light, and tile 2 is it opened.
/// Tile 3 is a long wall that runs down to the right.
fn furnished(folder: &Folder, props: Value) -> Value {
    folder.image("chest.png", [16, 16], [200, 0, 0, 255]);
    folder.image("open.png", [16, 16], [0, 200, 0, 255]);
    folder.image("wall.png", [128, 64], [0, 0, 200, 128]);
    folder.image("shadow.png", [10, 4], [0, 0, 0, 90]);
    let light = with(
        json!({"type": "light", "point": true, "x": 2, "y": 3}),
        properties(json!({"radius": 40, "color": "#ffff8000", "flicker": 0.5})),
    );
    let chest = with(
        json!({"id": 0, "image": "chest.png", "objectgroup": objects("", json!([
            {"x": 0, "y": 8, "width": 8, "height": 8}, light,
        ]))}),
        properties(json!({"shadow": "shadow.png", "shadow_x": 9, "shadow_y": 12, "used": 1})),
    );
    let slant = [[0, 0], [128, 56], [128, 64], [0, 8]].map(|[x, y]| json!({"x": x, "y": y}));
    let wall = json!({"id": 2, "image": "wall.png", "objectgroup": objects("", json!([{"polygon": slant}]))});
    let tileset = json!({"firstgid": 1, "name": "props", "tiles": [chest, {"id": 1, "image": "open.png"}, wall]});
    with(
        map([16, 8], json!([]), json!([objects("Props", props)])),
        json!({"tilesets": [tileset]}),
    )
}

fn load_furnished(props: Value) -> (Folder, Map) {
    let folder = Folder::new();
    let map = folder.load(&furnished(&folder, props)).unwrap();
    (folder, map)
}

fn drawn(scenery: &Scenery) -> Vec<Quad> {
    quads(&scenery.scene, &View::new(scenery.scene.bounds()))
}

#[test]
fn a_shadow_and_a_light_are_flipped_and_scaled_with_their_prop() {
    let (_folder, map) =
        load_furnished(json!([{"gid": 1 | FLIPPED, "x": 32, "y": 32, "width": 32, "height": 32}]));
    let scenery = Scenery::new(&map, Setting::Game).unwrap();
    let boxes: Vec<_> = drawn(&scenery)
        .iter()
        .map(|quad| quad.bounds(&scenery.scene.pictures))
        .collect();
    let lights: Vec<_> = scenery
        .lights(map.bounds())
        .map(|light| (light.at, light.colour))
        .collect();

    assert_eq!(
        boxes,
        [
            WorldRect::new(26.0, 24.0, 20.0, 8.0),
            WorldRect::new(32.0, 0.0, 32.0, 32.0)
        ]
    );
    assert_eq!(
        lights,
        [(WorldPoint::new(60.0, 6.0), Colour::rgb(255, 128, 0))]
    );
    assert_eq!(
        scenery
            .lights(WorldRect::new(200.0, 0.0, 50.0, 50.0))
            .count(),
        0
    );
}

#[test]
fn a_prop_painted_on_a_tile_layer_has_its_shadow_and_light_too() {
    let folder = Folder::new();
    let layers = json!({"width": 2, "height": 2, "layers": [tiles("Ground", &[0, 0, 1, 0])]});
    let map = folder
        .load(&with(furnished(&folder, json!([])), layers))
        .unwrap();
    let scenery = Scenery::new(&map, Setting::Game).unwrap();
    let corners: Vec<_> = drawn(&scenery)
        .iter()
        .map(|quad| quad.place.origin)
        .collect();

    assert_eq!(
        corners,
        [WorldPoint::new(9.0, 12.0), WorldPoint::new(0.0, 0.0)]
    );
    assert_eq!(scenery.lights(map.bounds()).count(), 1);
}

#[test]
fn an_export_has_no_shadow_and_no_light() {
    let (_folder, map) = load_furnished(json!([{"gid": 1, "y": 16}, {"type": "light"}]));
    let count = |setting| {
        let scenery = Scenery::new(&map, setting).unwrap();
        [drawn(&scenery).len(), scenery.lights(map.bounds()).count()]
    };
    assert_eq!(
        [Setting::Export, Setting::Loose, Setting::Game].map(count),
        [[1, 0], [2, 1], [2, 2]]
    );
}

#[test]
fn a_game_owns_the_cells_of_a_chest_and_elsewhere_they_are_walls() {
    let (_folder, map) =
        load_furnished(json!([{"id": 7, "type": "Chest", "gid": 1, "x": 8, "y": 16}]));
    let [game, loose] =
        [Setting::Game, Setting::Loose].map(|setting| Terrain::new(&map, setting).unwrap());
    let (chest, cell) = (&game.markers[0], Cell::new(1, 1));

    assert_eq!(
        (chest.id, chest.class.as_str(), &chest.cells[..]),
        (7, "chest", &[cell][..])
    );
    assert_eq!(chest.at, cell.centre());
    assert!(!game.walls.is_solid(cell) && loose.walls.is_solid(cell));
    assert_says(
        Err::<(), _>(chest.fault("stuck")),
        &["map.tmj:", "layer \"Props\", object 7: stuck"],
    );
}

#[test]
fn a_door_with_no_shapes_blocks_all_under_it_and_a_zone_knows_its_cells() {
    let (_folder, map) = load_furnished(json!([
        {"type": "door", "gid": 2, "x": 0, "y": 8, "width": 16, "height": 8},
        {"type": "zone", "x": 20, "y": 8, "width": 8, "height": 8},
    ]));
    let markers = Terrain::new(&map, Setting::Game).unwrap().markers;

    assert_eq!(markers[0].cells, [Cell::new(0, 0), Cell::new(1, 0)]);
    assert_eq!(
        [1, 2, 3, 4].map(|x| markers[1].covers(Cell::new(x, 1))),
        [false, true, true, false]
    );
}

#[test]
fn a_prop_can_be_picked_used_and_hidden() {
    let (_folder, map) = load_furnished(json!([{"id": 7, "type": "chest", "gid": 1, "y": 16}]));
    let mut scenery = Scenery::new(&map, Setting::Game).unwrap();
    let pick = |scenery: &Scenery| {
        scenery
            .scene
            .pick(WorldPoint::new(8.0, 8.0), 0.0)
            .map(|hit| hit.tag)
    };
    let closed = drawn(&scenery);
    scenery.restyle(7, |sprite| sprite.selectable = Some(70));
    assert_eq!(pick(&scenery), Some(70));

    assert!(scenery.set_used(7, true));
    let open = drawn(&scenery);
    assert!(open.len() == 1 && !closed.contains(&open[0]));
    assert_eq!(pick(&scenery), Some(70));

    scenery.set_hidden(7, true);
    assert_eq!((drawn(&scenery), pick(&scenery)), (vec![], None));
    scenery.set_hidden(7, false);
    scenery.set_used(7, false);
    assert_eq!(drawn(&scenery), closed);
}

#[test]
fn a_footprint_orders_a_character_by_its_side_of_a_slanting_wall() {
    let is_in_front = |gid: u32, foot: WorldPoint| {
        let (_folder, map) = load_furnished(json!([{"gid": gid, "y": 64}, {"gid": 2, "x": 500}]));
        let mut scenery = Scenery::new(&map, Setting::Game).unwrap();
        let picture = quads(
            &scenery.scene,
            &View::new(WorldRect::new(500.0, -8.0, 1.0, 1.0)),
        )[0]
        .picture;
        let place = Affine::shift(-8.0, -16.0);
        scenery.scene.insert(Sprite {
            place,
            ..Sprite::new(scenery.slots.characters, picture, foot)
        });
        let around = View::new(WorldRect::new(foot.x - 1.0, foot.y - 2.0, 1.0, 1.0));
        quads(&scenery.scene, &around).last().unwrap().picture == picture
    };
    let (left, right) = (WorldPoint::new(16.0, 24.0), WorldPoint::new(112.0, 40.0));

    assert!(is_in_front(3, left) && !is_in_front(3, right));
    assert!(!is_in_front(3 | FLIPPED, left) && is_in_front(3 | FLIPPED, right));
}

#[test]
fn nonsense_markup_is_a_fault_in_a_game_and_ignored_elsewhere() {
    let folder = Folder::new();
    let mut map = with(
        furnished(&folder, json!([{"gid": 1, "y": 16}])),
        properties(json!({"ambient": "dusk"})),
    );
    map["tilesets"][0]["tiles"][0]["properties"] =
        properties(json!({"shadow": true, "used": 9}))["properties"].take();
    let map = folder.load(&map).unwrap();
    let words = [
        "3 faults",
        "\"dusk\" is not a colour",
        "tile 0: property shadow",
        "no tile 9",
    ];

    assert_says(Scenery::new(&map, Setting::Game), &words);
    assert_says(stage::check(&map, Setting::Game).or_ok(()), &words);
    assert!(
        Scenery::new(&map, Setting::Loose).is_ok() && stage::check(&map, Setting::Loose).is_empty()
    );
}

#[test]
fn check_finds_a_start_in_a_wall_and_minds_no_concave_footprint() {
    let folder = Folder::new();
    let mut map = furnished(
        &folder,
        json!([{"gid": 3, "y": 64}, {"type": "start", "x": 4, "y": 4}]),
    );
    let corner =
        [[0, 0], [64, 0], [64, 8], [8, 8], [8, 64], [0, 64]].map(|[x, y]| json!({"x": x, "y": y}));
    map["tilesets"][0]["tiles"][2]["objectgroup"] = objects("", json!([{"polygon": corner}]));
    let faults = stage::check(&folder.load(&map).unwrap(), Setting::Game);
    let causes = Vec::from_iter(faults.iter().map(|it| &it.cause));
    assert_eq!(causes, ["the start lies inside a wall"]);
}
