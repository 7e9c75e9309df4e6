//! Reading files and JSON, and staying inside a game's folder.

use std::collections::BTreeMap;

use flagstone::content::{Fault, Faults, Files};
use serde::Deserialize;

use crate::support::*;

#[derive(Debug, Deserialize, PartialEq)]
#[serde(deny_unknown_fields)]
struct Monster {
    health: u32,
}

type Monsters = BTreeMap<String, Vec<Monster>>;

#[test]
fn references_are_resolved_from_the_file_that_holds_them() {
    let cases = [
        ("maps/a.tmj", "../assets/b.png", "assets/b.png"),
        ("maps/a.tmj", r".\sets\\b.tsj", "maps/sets/b.tsj"),
        ("a.tmj", "../../b.png", "../../b.png"),
        ("maps/a.tmj", "/art/b.png", "/art/b.png"),
    ];
    for (from, reference, path) in cases {
        assert_eq!(Files::resolve(from, reference), path);
    }
}

#[test]
fn a_game_cannot_read_outside_its_folder_but_a_loose_map_can() {
    let folder = Folder::new();
    let secret = folder.write("secret.txt", "hidden");
    let map = folder.write("game/maps/a.tmj", "inside");
    let game = Files::folder(folder.path("game")).unwrap();

    assert_eq!(game.text("assets/../maps/a.tmj").unwrap(), "inside");
    for path in [
        "../secret.txt",
        r"maps\..\..\secret.txt",
        secret.to_str().unwrap(),
    ] {
        assert_says(game.text(path), &["outside the game's folder"]);
        assert!(!game.exists(path));
    }
    assert_eq!(
        Files::around(map).0.text("../../secret.txt").unwrap(),
        "hidden"
    );
}

#[cfg(unix)]
#[test]
fn a_link_does_not_lead_out_of_a_game_s_folder() {
    let folder = Folder::new();
    folder.write("game/maps/a.tmj", "inside");
    std::os::unix::fs::symlink(folder.path("parts"), folder.path("game/maps/parts")).unwrap();
    let game = Files::folder(folder.path("game")).unwrap();

    assert_says(
        game.image("maps/parts/post.png"),
        &["outside the game's folder"],
    );
    assert_eq!(game.list("maps/parts"), [""; 0]);
}

#[test]
fn the_demo_holds_its_maps_and_art_but_not_their_sources() {
    let demo = Files::demo();
    assert!(!demo.list("maps").is_empty() && !demo.list("assets/sprites").is_empty());
    assert_eq!(demo.list("assets/source"), [""; 0]);
}

#[test]
fn the_schema_key_is_skipped_wherever_it_stands() {
    let folder = Folder::new();
    for text in [
        r#"{"$schema": "s", "health": 3}"#,
        "\u{feff}{\"health\": 3,\r\n\"$schema\": \"é\"}",
    ] {
        folder.write("wolf.json", text);
        assert_eq!(folder.files().json("wolf.json"), Ok(Monster { health: 3 }));
    }
}

#[test]
fn a_misspelt_key_gets_its_line_its_path_and_the_right_spelling() {
    let folder = Folder::new();
    folder.write(
        "a.json",
        "{\"$schema\":\n\"s\",\n\"pack\": [{\"health\": 1},\n{\"helth\": 1}]}",
    );
    let words = ["a.json:4: pack[1].helth", "did you mean \"health\"?"];
    assert_says(folder.files().json::<Monsters>("a.json"), &words);
}

#[test]
fn a_key_written_twice_is_refused_rather_than_lost() {
    let folder = Folder::new();
    folder.write("a.json", "{\"pack\": [],\n\"herd\": [],\n\"pack\": []}");
    assert_says(
        folder.files().json::<Monsters>("a.json"),
        &["a.json:3", "\"pack\" is written twice"],
    );
}

#[test]
fn a_fault_found_later_gets_the_line_of_its_key_path() {
    let folder = Folder::new();
    folder.write(
        "a.json",
        "{\"old\": 1,\n\"old.map\": [\n1,\n{\"health\":\n2}]}",
    );
    let line = |keys| folder.files().fault_at("a.json", keys, "wrong").line;
    let paths = [
        "old",
        "old.map[0]",
        "old.map[1].health",
        "old.map[1].absent",
    ];
    assert_eq!(paths.map(line), [1, 3, 5, 4].map(Some));
}

#[test]
fn every_value_s_line_is_found_and_follows_the_file_when_it_is_read_again() {
    let folder = Folder::new();
    let files = folder.files();
    for blank in [0, 3] {
        let entries =
            (0..2000).map(|at| format!("\"k{at}\": [{{}}, [], /* ] */\n{{\"a\": \"b\"}}],"));
        let entries = entries.collect::<Vec<_>>().join("\n");
        folder.write("a.json", format!("{}{{{entries}}}", "\n".repeat(blank)));
        files.json::<serde_json::Value>("a.json").unwrap();

        for at in 0..2000 {
            let line = |rest| files.line_at("a.json", &format!("k{at}{rest}"));
            let first = blank as u32 + 2 * at + 1;
            assert_eq!(
                ["", "[1]", "[2].a"].map(line),
                [first, first, first + 1].map(Some)
            );
        }
    }
}

#[test]
fn faults_past_those_listed_are_counted_but_never_worded() {
    let (mut faults, mut worded) = (Faults::default(), 0);
    for at in 0..50_000 {
        faults.push_with(|| {
            worded += 1;
            Fault::new("a.json", at)
        });
    }
    assert!(worded == 200 && faults.to_string().starts_with("50000 faults"));
}
