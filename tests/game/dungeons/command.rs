//! `flagstone generate`.

use std::path::Path;

use assert_cmd::cargo::cargo_bin_cmd;
use flagstone::content::{Files, Map};
use flagstone::game::Game;
use flagstone::stage::{Setting, Terrain};
use serde_json::json;

use super::kit::Kit;

/// The exit code, and all that was printed.
fn flagstone(folder: &Path, arguments: &str) -> (i32, String) {
    let output = cargo_bin_cmd!("flagstone")
        .current_dir(folder)
        .args(arguments.split(' '))
        .output()
        .unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

#[test]
fn a_written_level_is_the_one_that_is_played_and_is_a_map_of_its_game() {
    let kit = Kit::new(json!({ "depth": 3 }));
    let (played, folder) = (
        Game::new(kit.campaign(), 7, Some("pit:2")).unwrap(),
        kit.folder.path(),
    );
    let before = flagstone(folder, "check .");
    std::fs::create_dir(folder.join("maps/kept")).unwrap();

    assert_eq!(
        flagstone(folder, "generate . --depth 2 --seed 7 -o maps/kept/out.tmj").0,
        0
    );

    assert_eq!(flagstone(folder, "check ."), before);
    let game = Game::new(kit.campaign(), 1, Some("kept/out.tmj")).unwrap();
    assert_eq!(game.site().terrain.walls, played.site().terrain.walls);
    assert_eq!(
        Vec::from_iter(game.exits().map(|it| it.label)),
        ["Pit 1", "Pit 3"]
    );
}

#[test]
fn a_level_finds_its_tilesets_from_anywhere() {
    let (kit, elsewhere) = (Kit::caves(json!({})), tempfile::tempdir().unwrap());
    kit.source();

    let (code, _) = flagstone(
        elsewhere.path(),
        &format!("generate {} -o out.tmj", kit.folder.path().display()),
    );

    let (files, path) = Files::around(elsewhere.path().join("out.tmj"));
    let terrain = Terrain::new(&Map::load(&files, &path).unwrap(), Setting::Game).unwrap();
    assert_eq!(
        (code, &terrain.walls),
        (0, &kit.levels(1, 2)[1].terrain.walls)
    );
}

#[test]
fn bad_input_is_refused_and_no_room_is_written_over() {
    let kit = Kit::new(json!({}));
    kit.source();
    for (arguments, code, words) in [
        (
            "--dungeon pti -o a.tmj",
            1,
            "unknown dungeon \"pti\"; did you mean \"pit\"?",
        ),
        (
            "--depth 2 -o a.tmj",
            1,
            "the dungeon \"pit\" ends at depth 1",
        ),
        ("--depth 0 -o a.tmj", 2, "--depth"),
        ("-o nowhere/a.tmj", 1, "nowhere/a.tmj"),
        (
            "-o maps/rooms/hall.tmj",
            1,
            "is one of the dungeon's own maps",
        ),
    ] {
        let found = flagstone(kit.folder.path(), &format!("generate . {arguments}"));
        assert!(found.0 == code && found.1.contains(words), "{found:?}");
    }
}
