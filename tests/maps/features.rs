//! What a picture cannot show: old and new formats, templates, animation and parallax.

use std::fs;

use base64::prelude::*;
use flagstone::scene::View;
use flagstone::space::{Cell, Colour, WorldPoint, WorldRect};
use flagstone::stage::{Scenery, Setting, Terrain};
use serde_json::json;

use crate::support::*;

#[test]
fn json_from_before_tiled_1_keeps_its_properties_sizes_and_animations() {
    let map = fixture("old.json");
    let terrain = Terrain::new(&map, Setting::Loose).unwrap();
    let things = map.layers[1].objects();

    assert_eq!(map.properties.text("Title"), Some("Old road"));
    assert_eq!(board(&terrain), ".#");
    assert_eq!(terrain.start(None).unwrap(), Cell::new(0, 0).centre());
    assert_eq!([things[0].id, things[1].id], [1, 2]);
    assert_eq!(things[1].size, WorldPoint::new(8.0, 8.0));
    assert_eq!(map.tilesets[0].notes[&0].frames[0].tile, 2);
}

#[test]
fn the_newest_format_fits_tiles_to_the_grid_and_fades_objects() {
    let map = fixture("newest.tmx");
    let scene = Scenery::new(&map, Setting::Export).unwrap().scene;
    let quads = quads(&scene, &View::new(map.bounds()));
    let boxes: Vec<_> = quads
        .iter()
        .map(|quad| quad.bounds(&scene.pictures))
        .collect();

    assert_eq!(boxes[0], WorldRect::new(0.0, 4.0, 16.0, 8.0));
    assert_eq!(boxes[1], WorldRect::new(16.0, 0.0, 16.0, 16.0));
    assert_eq!(quads[2].tint, Colour::WHITE.with_alpha(128));
    assert_eq!(
        map.properties.text("story"),
        Some("\"Once\" & for all,\nin two lines")
    );
    assert_eq!(
        board(&Terrain::new(&map, Setting::Loose).unwrap()),
        "#... .###"
    );
}

#[test]
fn parallax_moves_a_layer_by_the_view_s_distance_from_the_origin() {
    let scene = Scenery::new(&fixture("newest.tmx"), Setting::Loose)
        .unwrap()
        .scene;
    let left_edge = |view_x: f32| {
        let view = View::new(WorldRect::new(view_x, 0.0, 64.0, 32.0));
        quads(&scene, &view).last().unwrap().place.origin.x
    };
    assert_eq!([left_edge(0.0), left_edge(20.0)], [48.0, 58.0]);
}

#[test]
fn an_object_inherits_from_its_template_and_its_tile() {
    for name in ["templates.tmx", "templates.tmj"] {
        let map = fixture(name);
        let [plain, painted, _] = map.layers[0].objects() else {
            panic!("{name} has three objects");
        };
        let properties = map.properties_of(painted);

        assert_eq!([plain.name(), painted.name()], ["gatepost", "painted"]);
        assert_eq!(map.class_of(plain), "post");
        assert_eq!(
            ["paint", "height", "wood"].map(|name| properties.text(name)),
            [Some("red"), Some("2"), Some("oak")]
        );
    }
}

#[test]
fn a_template_brings_its_tileset_if_the_map_lacks_it() {
    let layer = objects(
        "Posts",
        json!([{"template": "parts/post.tx", "x": 8, "y": 8}]),
    );
    let map = Folder::new()
        .load(&map([1, 1], json!([]), json!([layer])))
        .unwrap();
    let tile = map.tile_of(&map.layers[0].objects()[0]).unwrap();
    assert_eq!(tile.image.path, "parts/post.png");
}

#[test]
fn an_animated_tile_follows_the_clock() {
    let map = fixture("flips.tmx");
    let mut scene = Scenery::new(&map, Setting::Loose).unwrap().scene;
    let mut shown = |milliseconds, row: f32| {
        scene.pictures.set_clock(milliseconds);
        quads(&scene, &View::new(WorldRect::new(0.0, row * 8.0, 8.0, 8.0)))[0].picture
    };
    let first = shown(0, 2.0);

    assert_eq!([shown(0, 3.0), shown(99, 3.0), shown(150, 3.0)], [first; 3]);
    assert_ne!(shown(100, 3.0), first);
}

#[test]
fn the_background_colour_is_kept() {
    let scenery = Scenery::new(&fixture("flips.tmj"), Setting::Loose).unwrap();
    assert_eq!(scenery.background, Colour::rgb(0x20, 0x30, 0x40));
}

#[test]
fn an_infinite_map_covers_the_blocks_that_hold_tiles() {
    let map = fixture("infinite.tmj");
    let terrain = Terrain::new(&map, Setting::Loose).unwrap();

    assert_eq!(map.bounds(), WorldRect::new(-128.0, -128.0, 256.0, 256.0));
    assert_eq!(terrain.corner(), Cell::new(-16, -16));
}

#[test]
fn an_image_may_be_embedded_in_the_map() {
    let folder = Folder::new();
    let plank = BASE64_STANDARD.encode(fs::read(folder.path("parts/plank.png")).unwrap());
    let text = format!(
        r#"<map orientation="orthogonal" width="1" height="1" tilewidth="20" tileheight="9">
         <imagelayer><image format="png"><data encoding="base64">{plank}</data></image></imagelayer>
        </map>"#
    );
    let map = load(folder.write("map.tmx", text)).unwrap();
    let mut scene = Scenery::new(&map, Setting::Export).unwrap().scene;
    assert!(paint(&mut scene, [0, 0], (20, 9)) == folder.files().image("parts/plank.png").unwrap());
}

#[test]
fn a_pixel_that_repeats_does_not_take_a_quad_for_each_copy() {
    let folder = Folder::new();
    folder.image("dot.png", [1, 1], [9, 9, 9, 255]);
    let layer = json!({"type": "imagelayer", "image": "dot.png", "repeatx": true, "repeaty": true});
    let map = folder
        .load(&map([1, 1], json!([]), json!([layer])))
        .unwrap();
    let scene = Scenery::new(&map, Setting::Loose).unwrap().scene;
    assert_eq!(
        quads(&scene, &View::new(WorldRect::new(0.0, 0.0, 1024.0, 512.0))).len(),
        8
    );
}
