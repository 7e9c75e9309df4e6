//! A saved tileset, image, room or data file gives the game that loading afresh gives, and spares the rest.

use std::sync::Arc;

use flagstone::game::Campaign;
use serde_json::json;

use super::kit::{Kit, PEBBLE, properties, room, tileset};

fn level(campaign: &Campaign) -> impl PartialEq + use<> {
    let level = campaign.first_dungeon().unwrap().generate(1, 7);
    let maps = Vec::from_iter(campaign.sites.keys().copied());
    (level.text, level.map.tilesets, maps)
}

/// Whether the home and the dungeon were read again.
fn read_again(kit: &Kit, path: &str, contents: impl AsRef<[u8]>) -> [bool; 2] {
    let earlier = kit.campaign();
    kit.put(path, contents);
    earlier.files.forget_names();
    let quick = earlier.with_maps_read_again(&|it| it == path).unwrap();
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

#[test]
fn saved_data_has_a_dungeon_read_again_only_if_it_changes_it() {
    let is_read_again = |edit| {
        let kit = Kit::new(json!({ "size": 4 }));
        let (earlier, kit) = (kit.campaign(), kit.data(edit));
        let afresh = kit.campaign();
        let quick = earlier.with_data_read_again().unwrap();
        assert!(level(&quick) == level(&afresh));
        assert_eq!(format!("{:?}", quick.data), format!("{:?}", afresh.data));
        let room =
            |it: &Campaign| std::ptr::from_ref(it.first_dungeon().unwrap().maps().next().unwrap());
        room(&earlier) != room(&quick)
    };
    let trigger = json!({ "on": { "kill": "dummy" }, "do": [{ "set": "pulled" }] });

    assert!(!is_read_again(
        json!({ "characters": { "dummy": { "health": 9 } } })
    ));
    assert!(is_read_again(
        json!({ "dungeons": { "pit": { "size": 6 } } })
    ));
    assert!(is_read_again(json!({ "triggers": { "lever": trigger } })));
}
