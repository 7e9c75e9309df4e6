//! A saved tileset, image or room gives the game that loading afresh gives, and spares the rest.

use std::sync::Arc;

use flagstone::game::Campaign;
use serde_json::json;

use super::kit::{Kit, PEBBLE, properties, room, tileset};

/// Whether the home and the dungeon were read again.
fn read_again(kit: &Kit, path: &str, contents: impl AsRef<[u8]>) -> [bool; 2] {
    let earlier = kit.campaign();
    kit.put(path, contents);
    earlier.files.forget_names();
    let quick = earlier.with_maps_read_again(&|it| it == path).unwrap();
    let level = |it: &Campaign| {
        let level = it.first_dungeon().unwrap().generate(1, 7);
        (
            level.text,
            level.map.tilesets,
            Vec::from_iter(it.sites.keys().copied()),
        )
    };
    assert!(level(&quick) == level(&kit.campaign()), "{path}");
    ["home.tmj", "pit"].map(|it| !Arc::ptr_eq(&earlier.sites[it], &quick.sites[it]))
}

#[test]
fn only_what_is_made_of_a_saved_file_is_read_again() {
    let (kit, mut tiles) = (Kit::new(json!({ "size": 4 })), tileset());
    let image = |height| {
        let mut png = std::io::Cursor::new(Vec::new());
        (image::RgbaImage::new(128, height).write_to(&mut png, image::ImageFormat::Png)).unwrap();
        png.into_inner()
    };
    let rock = json!({ "id": PEBBLE - 1, "properties": properties(json!({ "solid": true })) });
    tiles["tiles"].as_array_mut().unwrap().push(rock);
    let cell = room("room", "##+## #...# +.m.+ #...# ##+##");

    assert_eq!(
        read_again(&kit, "maps/tiles.png", image(80)),
        [false, false]
    );
    assert_eq!(read_again(&kit, "maps/tiles.png", image(96)), [false, true]);
    assert_eq!(
        read_again(&kit, "maps/tiles.tsj", tiles.to_string()),
        [false, true]
    );
    assert_eq!(
        read_again(&kit, "maps/spare.tsj", tiles.to_string()),
        [false, false]
    );
    assert_eq!(
        read_again(&kit, "maps/rooms/cell.tmj", cell.to_string()),
        [false, true]
    );
}
