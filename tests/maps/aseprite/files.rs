//! `.aseprite` files, read directly.

use flagstone::content::{Fault, Sheet};
use flagstone::space::Facing;
use proptest::prelude::*;
use proptest::sample::Index;

use super::writer::*;
use super::{Picture, pictures};
use crate::support::{Folder, assert_says, seeded};

const RED: [u8; 4] = [255, 0, 0, 255];
const GREEN: [u8; 4] = [0, 255, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];
const WHITE: [u8; 4] = [255; 4];
const GROUP: Layer = Layer { kind: 1, ..LAYER };
const WITHIN: Layer = Layer { depth: 1, ..LAYER };

fn load(folder: &Folder, file: &[u8]) -> Result<Sheet, Fault> {
    folder.write("assets/sprites/Imp.aseprite", file);
    Sheet::load(&folder.files(), "assets/sprites/imp.json")
}

fn played(file: &[u8], name: &str) -> Vec<Picture> {
    let folder = Folder::new();
    let sheet = load(&folder, file).unwrap();
    pictures(&folder.files(), &sheet, name)
}

/// The colours of a file's one frame, row by row.
fn colours(depth: i32, flags: u32, chunks: Vec<Chunk>) -> Vec<[u8; 4]> {
    let frames = played(&file(depth, flags, &[chunks]), "idle");
    frames[0].iter().map(|(_, colour)| *colour).collect()
}

fn imp() -> Vec<u8> {
    let first = vec![
        layer(LAYER),
        tags(&[("Idle", [0, 0], 0, 0), ("Attack", [1, 3], 3, 1)]),
        user_data(""),
        user_data("strike=1 glow"),
        on(0, [4, 7]).dot(RED),
        user_data("strike=9"),
        pivot([2, 3], [1, 4]),
    ];
    let overhanging = on(0, [-1, 0]).image([2, 1], [GREEN, BLUE].as_flattened());
    let linked = on(0, [4, 7]).link(0);
    file(32, 1, &[first, vec![overhanging], vec![], vec![linked]])
}

#[test]
fn a_file_gives_its_tags_times_user_data_and_pivot() {
    let sheet = load(&Folder::new(), &imp()).unwrap();
    let attack = sheet.animations["attack"].towards(Facing::South);
    let (red, blue) = (vec![([1, 0], RED)], vec![([-3, -7], BLUE)]);

    assert_eq!(played(&imp(), "attack"), [red, vec![], blue, vec![]]);
    assert_eq!((attack.strike, attack.frame_at(9.0)), (Some(1), 3));
    assert!((attack.seconds() - 0.408).abs() < 1e-6);
    assert!(sheet.glow && sheet.animations["idle"].strike.is_none());
}

#[test]
fn hidden_layers_those_in_hidden_groups_and_references_are_left_out() {
    let hidden = |it| Layer { flags: 2, ..it };
    let reference = Layer { flags: 65, ..LAYER };
    let layers = [LAYER, hidden(LAYER), hidden(GROUP), WITHIN, reference];
    let mut chunks = layers.map(layer).to_vec();
    chunks.push(on(0, [0, 0]).dot(RED));
    chunks.extend([1, 3, 4].map(|layer| on(layer, [layer, 0]).dot(BLUE)));

    assert_eq!(colours(32, 1, chunks), [RED]);
}

#[test]
fn cels_are_blended_in_the_order_of_their_layers_and_z_indices() {
    let over_red = |top: Layer, cel: Cel, colour| {
        let cels = [cel.dot(colour), on(0, [0, 0]).dot(RED)];
        colours(32, 1, [[layer(LAYER), layer(top)], cels].concat())[0]
    };
    let (top, half) = (on(1, [0, 0]), 128);
    let faint = Layer {
        opacity: half,
        ..LAYER
    };
    let fainter = Cel {
        opacity: half,
        ..top
    };
    let addition = Layer { blend: 16, ..LAYER };

    assert_eq!(over_red(LAYER, top, BLUE), BLUE);
    assert_eq!(over_red(LAYER, Cel { z: -1, ..top }, BLUE), RED);
    assert_eq!(over_red(faint, top, WHITE), [255, 128, 128, 255]);
    assert_eq!(over_red(faint, fainter, WHITE), [255, 64, 64, 255]);
    assert_eq!(over_red(addition, top, BLUE), [255, 0, 255, 255]);
}

#[test]
fn a_group_has_an_opacity_only_in_a_file_that_says_so() {
    let faint = Layer {
        opacity: 100,
        ..GROUP
    };
    let mut chunks = [faint, WITHIN, WITHIN, LAYER].map(layer).to_vec();
    chunks.extend([on(1, [0, 0]).dot(RED), on(2, [0, 0]).dot(BLUE)]);
    chunks.push(on(3, [1, 0]).dot(GREEN));

    assert_eq!(colours(32, 1, chunks.clone()), [BLUE, GREEN]);
    assert_eq!(colours(32, 3, chunks), [[0, 0, 255, 100], GREEN]);
}

#[test]
fn indexed_and_grey_files_have_their_colours() {
    let indexed = |flags| {
        let cel = on(0, [0, 0]).image([2, 1], &[0, 1]);
        let layer = layer(Layer { flags, ..LAYER });
        colours(8, 1, vec![palette(&[RED, BLUE]), layer, cel])
    };
    let grey = vec![layer(LAYER), on(0, [0, 0]).image([1, 1], &[70, 200])];

    assert_eq!(indexed(1), [BLUE]);
    assert_eq!(indexed(9), [RED, BLUE], "a background has no clear colour");
    assert_eq!(colours(16, 1, grey), [[70, 70, 70, 200]]);
}

#[test]
fn a_tilemap_is_drawn_with_its_flips() {
    let drawn = |tile| {
        let tiles = tileset(&[[[0; 4]; 4], [RED, GREEN, BLUE, WHITE]].concat());
        let map = layer(Layer { kind: 2, ..LAYER });
        colours(32, 1, vec![tiles, map, on(0, [0, 0]).tiles(&[0, tile])])
    };

    assert_eq!(drawn(1), [RED, GREEN, BLUE, WHITE]);
    assert_eq!(drawn(1 | 1 << 31), [GREEN, RED, WHITE, BLUE]);
    assert_eq!(drawn(1 | 1 << 30), [BLUE, WHITE, RED, GREEN]);
    assert_eq!(drawn(1 | 1 << 29), [RED, BLUE, GREEN, WHITE]);
}

#[test]
fn as_a_picture_a_file_is_its_first_frame() {
    let folder = Folder::new();
    folder.write("assets/ui/icons/imp.ase", imp());
    let image = folder.files().image("assets/ui/icons/imp.png").unwrap();

    assert_eq!((image.dimensions(), image[(4, 7)].0), ((8, 8), RED));
}

#[test]
fn a_broken_file_is_named_with_its_cause() {
    let (folder, imp) = (Folder::new(), imp());
    let colourful = file(32, 1, &[vec![palette(&[RED; 300])]]);

    assert_says(load(&folder, b"{}"), &["Imp.aseprite", "not an Aseprite"]);
    assert_says(load(&folder, &imp[..imp.len() - 3]), &["cut short"]);
    assert_says(load(&folder, &colourful), &["limit of 256 colours"]);
}

#[test]
fn no_damaged_file_panics() {
    let folder = Folder::new();
    let tiled = vec![
        palette(&[RED, BLUE]),
        tileset(&[RED; 8]),
        layer(GROUP),
        layer(Layer { kind: 2, ..WITHIN }),
        on(1, [1, 1]).tiles(&[1, 1]),
    ];
    let files = prop::sample::select(vec![imp(), file(32, 3, &[tiled])]);
    let changes = prop::collection::vec(any::<(Index, u8)>(), 1..4);
    proptest!(seeded(1000), |(mut file in files, changes in changes)| {
        for (at, byte) in changes {
            *at.get_mut(&mut file) = byte;
        }
        let files = folder.files();
        match load(&folder, &file).and_then(|it| Ok((files.bitmap(&it.image)?, it))) {
            Ok((bitmap, sheet)) => {
                let mut frames = sheet.animations.values().flat_map(|it| it.frames());
                prop_assert!(frames.all(|it| bitmap.cut(it.rect).is_some()));
            }
            Err(fault) => prop_assert!(fault.file.ends_with("Imp.aseprite")),
        }
    });
}
