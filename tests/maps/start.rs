//! Where the hero appears, and at what size.

use flagstone::space::Cell;
use flagstone::stage::{Setting, Terrain};
use serde_json::{Value, json};

use crate::support::*;

/// A map on which tile 1 is a wall, and tile 2 is floor.
fn terrain(size: [u32; 2], board: &str, markers: Value) -> Terrain {
    let layers = json!([drawn_tiles("Ground", board), objects("Markers", markers)]);
    Folder::new().terrain(
        &map(size, json!([{"id": 0, "type": "solid"}]), layers),
        Setting::Loose,
    )
}

fn start(terrain: &Terrain, name: Option<&str>) -> Cell {
    terrain.start(name).unwrap().cell()
}

#[test]
fn with_no_start_the_hero_appears_in_the_largest_open_area() {
    let rooms = terrain([9, 1], "221222112", json!([]));
    assert_eq!(start(&rooms, None), Cell::new(4, 0));
}

#[test]
fn the_void_round_a_room_is_no_place_to_start() {
    let room = "
        111......
        121......
        111......";
    assert_eq!(
        start(&terrain([9, 3], room, json!([])), None),
        Cell::new(1, 1)
    );
}

#[test]
fn the_start_named_start_is_the_default_and_any_object_can_be_asked_for() {
    let markers = json!([
        {"type": "start", "name": "from_east", "x": 4, "y": 4},
        {"type": "START", "name": "Start", "x": 12, "y": 4},
        {"name": "Spawn Point", "x": 16, "y": 0, "width": 8, "height": 8},
        {"name": "Übergang", "gid": 3, "x": 24, "y": 8},
    ]);
    let terrain = terrain([4, 1], "2222", markers);
    let cells = [
        None,
        Some("from_east"),
        Some("spawn point"),
        Some("übergang"),
    ]
    .map(|name| start(&terrain, name));

    assert_eq!(cells, [1, 0, 2, 3].map(|x| Cell::new(x, 0)));
    assert_says(
        terrain.start(Some("from_eats")),
        &["map.tmj", "did you mean \"from_east\""],
    );
}

#[test]
fn a_map_that_is_all_wall_says_so() {
    assert_says(
        terrain([2, 1], "11", json!([])).start(None),
        &["nowhere to stand"],
    );
}

#[test]
fn characters_shrink_to_suit_small_square_tiles() {
    let scale = |width: u32, height: u32| {
        let size = json!({"tilewidth": width, "tileheight": height});
        let map = with(map([1, 1], json!([]), json!([])), size);
        Folder::new()
            .terrain(&map, Setting::Loose)
            .character_scale()
    };
    assert_eq!(
        [scale(256, 128), scale(32, 32), scale(16, 16)],
        [1.0, 0.55, 0.275]
    );
}
