//! What the names of tags mean.

use flagstone::content::{Fault, Sheet};
use flagstone::scene::Pictures;
use flagstone::space::Facing;
use flagstone::stage::Poses;

use super::writer::*;
use crate::support::{Folder, assert_says};

fn load(folder: &Folder, spans: &[(&str, [i32; 2])]) -> Result<Sheet, Fault> {
    let mut frames = vec![vec![on(0, [0, 0]).dot([255; 4])]; 10];
    let spans: Vec<_> = spans.iter().map(|&(name, it)| (name, it, 0, 0)).collect();
    frames[0].extend([layer(LAYER), tags(&spans), user_data("strike=0")]);
    folder.write("imp.ase", file(32, 1, &frames));
    Sheet::load(&folder.files(), "imp.ase")
}

/// The first frame towards each way, clockwise from east, and a `'` if it is mirrored.
fn compass(spans: &[(&str, [i32; 2])], name: &str) -> String {
    let folder = Folder::new();
    let sheet = load(&folder, spans).unwrap();
    let poses = Poses::new(&folder.files(), &sheet, &mut Pictures::default()).unwrap();
    let animation = &sheet.animations[name];
    let first = |facing| {
        let number = animation.frames()[animation.index(facing, 0)].rect.y / 8;
        let is_mirrored = poses.pose(name, facing, 0).unwrap().place.origin.x > 0.0;
        format!("{number}{}", if is_mirrored { "'" } else { "" })
    };
    Facing::ALL.map(first).join(" ")
}

/// The same for tags of one frame each, with commas between them.
fn compass_of(names: &str, name: &str) -> String {
    let spans: Vec<_> = (names.split(',').zip(0..).map(|(name, at)| (name, [at, at]))).collect();
    compass(&spans, name)
}

#[test]
fn a_direction_is_found_however_it_is_written() {
    for names in [
        "WalkRight,WalkDown,WalkLeft,WalkUp",
        "run-right,run-down,run-left,run-up",
        "walkE,walkS,walkW,walkN",
        "WALK_R,WALK_D,WALK_L,WALK_U",
        "Right Walk,Front Walk,Left Walk,Back Walk",
        "walkright,walkdown,walkleft,walkup",
        "imp/move.east.1,imp/move.south.1,imp/move.west.1,imp/move.north.1",
        "right,down,left,up",
    ] {
        assert_eq!(compass_of(names, "walk"), "0 0 1 2 2 2 3 0", "{names}");
    }
}

#[test]
fn directions_that_are_not_drawn_are_mirrored_or_borrowed() {
    for (names, seen) in [
        ("walk_side,walk_down,walk_up", "0 0 1 0' 0' 0' 2 0"),
        ("walk_left,walk_right", "1 1 1 0 0 0 1 1"),
        ("walk_left", "0' 0' 0' 0 0 0 0' 0'"),
        ("walk_down,walk_up", "0 0 0 0 0 0 1 0"),
        ("walk,walk_up", "0 0 0 0 0 0 1 0"),
        ("walk_se,WalkUpRight", "0 0 0 0' 0' 1' 1 1"),
        ("walk_n,walk_ne,walk_e,walk_se,walk_s", "2 3 4 3' 2' 1' 0 1"),
    ] {
        assert_eq!(compass_of(names, "walk"), seen, "{names}");
    }
}

#[test]
fn a_tag_within_another_takes_what_it_lacks_from_it() {
    let [down, up] = [[0, 1], [2, 3]];
    for spans in [
        &[("walk", [0, 3]), ("down", down), ("up", up)][..],
        &[("walk", [0, 3]), ("walk_down", down), ("walk_up", up)],
        &[("down", down), ("walk", down), ("up", up), ("walk", up)],
    ] {
        assert_eq!(compass(spans, "walk"), "0 0 0 0 0 0 2 0", "{spans:?}");
    }
}

#[test]
fn the_usual_other_names_serve_and_helper_tags_do_no_harm() {
    let names = "Loop,Imp Idle,run,Attack1,Attack2,TakeHit,die,Loop,power_up,power";
    for (name, frame) in [
        ("idle", "1"),
        ("walk", "2"),
        ("attack", "3"),
        ("attack2", "4"),
        ("hit", "5"),
        ("death", "6"),
        ("power_up", "8"),
    ] {
        assert_eq!(compass_of(names, name), [frame; 8].join(" "), "{name}");
    }
    assert!(compass_of("run,walk", "walk").starts_with('1'));
    assert!(compass_of("Explode", "play").starts_with('0'));
}

#[test]
fn each_direction_keeps_its_own_length_and_pace() {
    let spans = [("walk_down", [0, 2]), ("walk_right", [3, 4])];
    let sheet = load(&Folder::new(), &spans).unwrap();
    let frames = |facing| {
        let cycle = sheet.animations["walk"].towards(facing);
        [0.05, 0.15, 0.25, 0.35].map(|time| cycle.frame_at(time))
    };

    assert_eq!(frames(Facing::South), [0, 1, 2, 0]);
    assert_eq!(frames(Facing::West), [0, 1, 0, 1]);
}

#[test]
fn two_tags_for_one_thing_that_is_shown_are_a_fault() {
    let twins = load(&Folder::new(), &[("walk_n", [0, 0]), ("Walk Up", [1, 1])]);
    assert_says(twins, &["imp.ase", "the tag Walk Up", "rename"]);
}
