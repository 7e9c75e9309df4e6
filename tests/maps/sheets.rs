//! Sprite sheets: listed frames, grids and Aseprite's exports.

use flagstone::content::{Fault, Sheet};
use flagstone::scene::{Pictures, Style};
use flagstone::space::{Facing, PixelRect, WorldPoint};
use flagstone::stage::Poses;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::damage::{damaged, damages};
use crate::support::*;

fn folder_with_image() -> Folder {
    let folder = Folder::new();
    folder.image("hero.png", [120, 80], [255; 4]);
    folder
}

fn load_sheet(folder: &Folder, sheet: impl AsRef<[u8]>) -> Result<Sheet, Fault> {
    folder.write("hero.json", sheet);
    Sheet::load(&folder.files(), "hero.json")
}

fn sheet(sheet: &Value) -> Result<Sheet, Fault> {
    load_sheet(&folder_with_image(), format!("{sheet:#}"))
}

/// The top-left corner of a frame in the image.
fn corner(sheet: &Sheet, name: &str, facing: Facing, frame: usize) -> [u32; 2] {
    let animation = &sheet.animations[name];
    let PixelRect { x, y, .. } = animation.frames()[animation.index(facing, frame)].rect;
    [x, y]
}

fn grid() -> Value {
    json!({
        "image": "hero.png", "grid": {"width": 10, "height": 10},
        "order": ["south", "west", "east", "north"],
        "animations": {
            "walk": {"row": 1, "column": 2, "count": 3, "fps": 4},
            "death": {"row": 6, "count": 14, "directions": 1, "loop": false},
        },
    })
}

/// An export of twelve trimmed frames. As a hash, its keys do not sort in their order.
fn aseprite(tags: Value, slices: Value) -> String {
    let frame = |index: u32| {
        let cel = json!({
            "frame": {"x": index * 10, "y": 0, "w": 6, "h": 8}, "rotated": false,
            "spriteSourceSize": {"x": 5, "y": 7, "w": 6, "h": 8}, "sourceSize": {"w": 16, "h": 16},
            "duration": 250 * (1 + index % 2),
        });
        format!("\"hero {index}.aseprite\": {cel}")
    };
    let meta = json!({"image": "hero.png", "frameTags": tags, "slices": slices});
    format!(
        "{{\"frames\": {{{}}},\n\"meta\": {meta:#}}}",
        (0..12).map(frame).collect::<Vec<_>>().join(",\n")
    )
}

fn tag(name: &str, from: u32, to: u32) -> Value {
    json!({"name": name, "from": from, "to": to, "direction": "forward"})
}

fn walk_tags() -> Value {
    json!([
        tag("Walk Up", 0, 2),
        tag("walk_e", 3, 5),
        tag("walk-south", 6, 8),
        tag("walk_left", 9, 11)
    ])
}

#[test]
fn listed_frames_run_direction_after_direction_clockwise_from_east() {
    let frames: Vec<_> = (0..16).map(|index| [index, 0, 4, 4, 2, 3]).collect();
    let file =
        json!({"image": "hero.png", "directions": 8, "animations": {"walk": {"frames": frames}}});
    let sheet = sheet(&file).unwrap();

    assert_eq!(corner(&sheet, "walk", Facing::SouthWest, 1), [7, 0]);
    assert_eq!(corner(&sheet, "walk", Facing::NorthEast, 99), [15, 0]);
}

#[test]
fn a_grid_has_a_row_for_each_direction_in_the_order_given() {
    let sheet = sheet(&grid()).unwrap();
    let rows = Facing::ALL.map(|facing| corner(&sheet, "walk", facing, 1)[1] / 10);

    assert_eq!(rows, [3, 3, 1, 2, 2, 2, 4, 3]);
    assert_eq!(corner(&sheet, "walk", Facing::South, 1), [30, 10]);
    assert_eq!(corner(&sheet, "death", Facing::West, 13), [10, 70]);
    assert_eq!(
        sheet.animations["walk"].frames()[0].foot,
        WorldPoint::new(5.0, 10.0)
    );
}

#[test]
fn an_animation_loops_or_stays_on_its_last_frame() {
    let sheet = sheet(&grid()).unwrap();
    assert_eq!(
        [0.0, 0.25, 0.6, 0.8].map(|time| sheet.animations["walk"].frame_at(time)),
        [0, 1, 2, 0]
    );
    assert_eq!(sheet.animations["death"].frame_at(60.0), 13);
}

#[test]
fn aseprite_tags_that_end_in_directions_make_one_animation() {
    let sheet = load_sheet(&folder_with_image(), aseprite(walk_tags(), json!([]))).unwrap();
    let starts = [Facing::East, Facing::South, Facing::West, Facing::North]
        .map(|facing| corner(&sheet, "walk", facing, 0)[0]);

    assert_eq!(starts, [30, 60, 90, 0]);
    assert_eq!(sheet.animations["walk"].seconds(), 1.25);
    assert_eq!(
        sheet.animations["walk"].frames()[0].foot,
        WorldPoint::new(3.0, 9.0)
    );
}

#[test]
fn aseprite_s_play_order_repeat_user_data_and_pivot_are_kept() {
    let swing = with(
        tag("attack", 1, 3),
        json!({"direction": "pingpong", "repeat": "1", "data": "strike=2"}),
    );
    let key =
        json!({"frame": 0, "bounds": {"x": 2, "y": 2, "w": 9, "h": 9}, "pivot": {"x": 5, "y": 10}});
    let sheet = load_sheet(
        &folder_with_image(),
        aseprite(json!([swing]), json!([{"keys": [key]}])),
    )
    .unwrap();
    let attack = &sheet.animations["attack"];

    assert_eq!(
        attack
            .frames()
            .iter()
            .map(|frame| frame.rect.x)
            .collect::<Vec<_>>(),
        [10, 20, 30, 20]
    );
    assert_eq!((attack.loops, attack.strike), (false, Some(2)));
    assert_eq!(attack.frames()[0].foot, WorldPoint::new(2.0, 5.0));
}

#[test]
fn a_pose_puts_the_foot_on_the_sprite_scaled_and_mirrored() {
    let folder = folder_with_image();
    let file = with(grid(), json!({"scale": 2, "mirror": true, "glow": true}));
    let sheet = load_sheet(&folder, file.to_string()).unwrap();
    let poses = Poses::new(&folder.files(), &sheet, &mut Pictures::default()).unwrap();
    let top_left = |name, facing| poses.pose(name, facing, 0).unwrap().place.origin;

    assert_eq!(
        top_left("walk", Facing::West),
        WorldPoint::new(-10.0, -20.0)
    );
    assert_eq!(
        top_left("death", Facing::West),
        WorldPoint::new(10.0, -20.0)
    );
    assert_eq!(
        poses.pose("walk", Facing::East, 0).unwrap().style,
        Style::GLOW
    );
    assert_eq!(poses.pose("dance", Facing::East, 0), None);
}

#[test]
fn a_broken_sheet_names_the_key_and_the_cause() {
    let walk = |entry: Value| sheet(&with(grid(), json!({"animations": {"walk": entry}})));
    assert_says(
        walk(json!({"row": 5})),
        &["hero.json:3: animations.walk", "120x80 image"],
    );
    assert_says(walk(json!({"strike": 12})), &["animations.walk", "0 to 11"]);
    assert_says(walk(json!({"colum": 1})), &["did you mean \"column\""]);
    assert_says(walk(json!({"count": 4_000_000_000_u32})), &["limit"]);
    assert_says(
        walk(json!({"frames": [[0, 0, 1, 1, 0, 0]]})),
        &["do not fill 4 directions"],
    );
    assert_says(sheet(&with(grid(), json!({"directions": 8}))), &["order"]);
    assert_says(
        sheet(&with(grid(), json!({"image": "gone.png"}))),
        &["hero.json", "gone.png"],
    );
}

#[test]
fn no_damaged_sheet_panics() {
    let folder = folder_with_image();
    let texts = vec![format!("{:#}", grid()), aseprite(walk_tags(), json!([]))];
    proptest!(seeded(1000), |(text in prop::sample::select(texts), damages in damages())| {
        match load_sheet(&folder, damages.iter().fold(text.into_bytes(), damaged)) {
            Ok(sheet) => {
                let poses = Poses::new(&folder.files(), &sheet, &mut Pictures::default()).unwrap();
                for (name, animation) in &sheet.animations {
                    prop_assert!(poses.pose(name, Facing::NorthEast, animation.frame_at(1.0)).is_some());
                }
            }
            Err(fault) => prop_assert!(fault.file.ends_with("hero.json")),
        }
    });
}
