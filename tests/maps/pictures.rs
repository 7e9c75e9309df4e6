//! Maps look as Tiled draws them, however their files were saved.

use std::fs;

use flagstone::content::Map;
use flagstone::scene::{Quad, RenderQueue, View};
use flagstone::space::WorldRect;
use flagstone::stage::{Overlays, Scenery, Setting};
use image::{Rgba, RgbaImage};
use serde_json::json;

use crate::support::*;

#[track_caller]
fn assert_as_in_tiled(map: &Map, name: &str, origin: [i32; 2]) {
    let expected = tiled_picture(name);
    let mut scenery = Scenery::new(map, Setting::Export).unwrap();
    let picture = paint(&mut scenery.scene, origin, expected.dimensions());
    assert_eq!(differences(&picture, &expected), [], "{}", map.path);
}

/// Each fixture's name, origin, file name and text, in both formats.
fn saved_maps() -> impl Iterator<Item = (&'static str, [i32; 2], String, String)> {
    DRAWN_BY_TILED.into_iter().flat_map(|(name, origin)| {
        ["tmx", "tmj"].map(|ending| {
            let file = format!("{name}.{ending}");
            let text = fs::read_to_string(fixtures().join(&file)).unwrap();
            (name, origin, file, text)
        })
    })
}

#[test]
fn every_fixture_looks_as_in_tiled() {
    for (name, origin, file, _) in saved_maps() {
        assert_as_in_tiled(&fixture(&file), name, origin);
    }
}

#[test]
fn a_byte_order_mark_windows_lines_and_backslashes_change_nothing() {
    let folder = Folder::new();
    let tileset = fs::read_to_string(folder.path("parts/letters.tsx")).unwrap();
    folder.write(
        "parts/letters.tsx",
        format!("\u{feff}{}", tileset.replace('\n', "\r\n")),
    );
    for (name, origin, file, text) in saved_maps() {
        let backslash = if file.ends_with("tmj") {
            r"..\\parts\\"
        } else {
            r"..\parts\"
        };
        let text = text
            .replace(r"parts\/", "parts/")
            .replace("parts/", backslash);
        let text = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let path = folder.write(&format!("meine Karten/地图 {}", file.to_uppercase()), text);
        assert_as_in_tiled(&load(path).unwrap(), name, origin);
    }
}

#[test]
fn a_map_saved_as_utf16_looks_the_same() {
    let folder = Folder::new();
    for (name, origin, file, text) in saved_maps().take(2) {
        let units = [0xfeff].into_iter().chain(text.encode_utf16());
        let bytes: Vec<u8> = units.flat_map(u16::to_le_bytes).collect();
        assert_as_in_tiled(&load(folder.write(&file, bytes)).unwrap(), name, origin);
    }
}

#[test]
fn an_image_larger_than_a_texture_draws_whole_in_every_use() {
    let folder = Folder::new();
    let stripes = RgbaImage::from_fn(9000, 8, |x, _| Rgba([x as u8, (x >> 8) as u8, 0, 255]));
    stripes.save(folder.path("wide.png")).unwrap();
    let layers = [
        json!({"type": "imagelayer", "name": "Wide", "image": "wide.png"}),
        tiles("Wide", &[1]),
        objects("Wide", json!([{"gid": 1, "y": 8}])),
    ];
    for layer in layers {
        let tilesets = json!([{"firstgid": 1, "tiles": [{"id": 0, "image": "wide.png"}]}]);
        let map = with(
            map([1, 1], json!([]), json!([layer])),
            json!({"tilesets": tilesets}),
        );
        let mut scenery = Scenery::new(&folder.load(&map).unwrap(), Setting::Export).unwrap();
        assert!(paint(&mut scenery.scene, [0, 0], (9000, 8)) == stripes);
    }
}

#[test]
fn a_saved_image_is_decoded_again_and_no_other() {
    let folder = Folder::new();
    let backdrop = json!({"type": "imagelayer", "name": "Sky", "image": "sky.png", "offsetx": 8});
    folder.image("sky.png", [8, 8], [0, 0, 255, 255]);
    let layers = json!([drawn_tiles("Floor", "1."), backdrop]);
    let map = folder.load(&map([2, 1], json!([]), layers)).unwrap();
    let mut scenery = Scenery::new(&map, Setting::Loose).unwrap();
    folder.image("sky.png", [8, 8], [255, 0, 0, 255]);
    folder.image("parts/letters.png", [24, 16], [0, 255, 0, 255]);

    assert_eq!(scenery.forget(&|it| it == "parts/letters.png"), 64);
    let mut scenery = scenery.restaged(&map, Setting::Loose).unwrap();

    let picture = paint(&mut scenery.scene, [0, 0], (16, 8));
    assert_eq!(
        [picture[(4, 4)].0, picture[(12, 4)].0],
        [[0, 255, 0, 255], [0, 0, 255, 255]]
    );
    assert_eq!(scenery.forget(&|it| it == "sky.png"), 128);
}

#[test]
fn the_order_shows_each_row_of_tiles_as_one_thing_and_no_number_over_another() {
    let folder = Folder::new();
    let among = |layer| {
        with(
            layer,
            properties(json!({"layer": "object", "stacks": false})),
        )
    };
    let props = json!([{"gid": 1, "x": 40, "y": 30}, {"gid": 1, "x": 41, "y": 31}]);
    let layers = json!([
        among(drawn_tiles("Walls", "111..1 ...... 1..... ......")),
        among(objects("Props", props))
    ]);
    let map = folder.load(&map([6, 4], json!([]), layers)).unwrap();
    let Scenery {
        mut scene, slots, ..
    } = Scenery::new(&map, Setting::Loose).unwrap();
    let overlays = Overlays::new(&mut scene.pictures).for_tiles(8);
    let (mut queue, mut quads) = (RenderQueue::default(), Vec::new());
    queue.arrange(&scene, &View::new(map.bounds()));
    overlays.order(queue.standing(&scene, slots.characters), &mut quads);

    let boxes = |is_meant: fn(&Quad, WorldRect) -> bool| {
        let all = quads.iter().map(|it| (it, it.bounds(&scene.pictures)));
        Vec::from_iter(all.filter(|it| is_meant(it.0, it.1)).map(|it| it.1))
    };
    let lines = boxes(|_, it| it.height() == 1.0)
        .into_iter()
        .map(|it| (it.max.y, it.width()));
    assert_eq!(
        Vec::from_iter(lines),
        [
            (8.0, 21.0),
            (8.0, 5.0),
            (24.0, 5.0),
            (30.0, 5.0),
            (31.0, 5.0)
        ]
    );
    assert_eq!(boxes(|it, _| it.tint.a < 255).len(), 4);
}
