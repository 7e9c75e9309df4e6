//! `flagstone new`, and the game that the manual makes of it.

use std::fs;

use serde_json::{Value, json};

use crate::command_line::{flagstone, refusal};
use crate::support::*;

pub fn new_game(folder: &Folder, name: &str) {
    flagstone("new").arg(folder.path(name)).assert().success();
}

pub fn read(folder: &Folder, path: &str) -> Value {
    serde_json::from_slice(&fs::read(folder.path(path)).unwrap()).unwrap()
}

/// The bot's report on a game.
fn bot(folder: &Folder, name: &str) -> Value {
    let mut command = flagstone("bot");
    let outcome = command
        .arg(folder.path(name))
        .arg("--json")
        .assert()
        .success();
    serde_json::from_slice(&outcome.get_output().stdout).unwrap()
}

#[test]
fn the_bot_wins_a_new_game() {
    let folder = Folder::new();
    new_game(&folder, "game");
    let report = bot(&folder, "game");

    assert_eq!(report["won"], true, "{report}");
    assert_eq!(report["steps"].as_array().unwrap().len(), 2);
}

#[test]
fn a_new_game_plays_without_its_glade_and_passes_check_without_its_cellar_too() {
    let (folder, manifest) = (Folder::new(), "game/assets/game.json");
    new_game(&folder, "game");
    for path in ["game/assets/data/glade.json", "game/maps/glade.tmj"] {
        fs::remove_file(folder.path(path)).unwrap();
    }
    let own = with(map([4, 4], json!([]), json!([])), json!({"tilesets": []}));
    folder.write("game/maps/own.tmj", own.to_string());
    let start = json!({"start": {"map": "own.tmj"}});
    folder.write(manifest, with(read(&folder, manifest), start).to_string());

    assert_eq!(bot(&folder, "game")["map"], "own.tmj");
    fs::remove_dir_all(folder.path("game/maps/cellar")).unwrap();
    flagstone("check")
        .arg(folder.path("game"))
        .assert()
        .success();
}

#[test]
fn a_new_pixel_game_passes_check_and_the_bot_wins_it() {
    let (folder, name) = (Folder::new(), "garden");
    for command in ["new", "check"] {
        let flags = (command == "new").then_some("--pixel");
        flagstone(command)
            .args(flags)
            .arg(folder.path(name))
            .assert()
            .success();
    }
    let sheet = read(&folder, "garden/assets/sprites/pip.json");

    assert_eq!(bot(&folder, name)["won"], true);
    assert_eq!(sheet["$schema"], "../../schemas/sheet.json");
    assert!(folder.path("garden/game.tiled-project").is_file());
}

#[test]
fn a_new_game_passes_check_and_is_named_after_its_folder() {
    let folder = Folder::new();
    new_game(&folder, "Über Wölfe");
    flagstone("check")
        .arg(folder.path("Über Wölfe"))
        .assert()
        .success();
    assert_eq!(
        read(&folder, "Über Wölfe/assets/game.json")["title"],
        "Über Wölfe"
    );
}

#[test]
fn a_new_game_s_files_name_schemas_that_know_their_keys() {
    let folder = Folder::new();
    new_game(&folder, "game");
    for path in [
        "assets/game.json",
        "assets/data/glade.json",
        "assets/sprites/hero.json",
    ] {
        let file = read(&folder, &format!("game/{path}"));
        let schema = flagstone::content::Files::resolve(path, file["$schema"].as_str().unwrap());
        let known = &read(&folder, &format!("game/{schema}"))["properties"];
        assert!(
            file.as_object()
                .unwrap()
                .keys()
                .all(|key| known.get(key).is_some()),
            "{path}"
        );
    }
}

#[test]
fn nothing_is_written_if_any_file_is_in_the_way() {
    let folder = Folder::new();
    let mine = folder.write("game/maps/glade.tmj", "mine");

    assert_says(
        refusal(flagstone("new").arg(folder.path("game")), 1),
        &["glade.tmj", "already there"],
    );
    assert_eq!(fs::read_to_string(mine).unwrap(), "mine");
    assert!(!folder.path("game/assets").exists());
}

#[test]
fn a_map_is_checked_against_the_game_only_if_it_is_among_its_maps() {
    let folder = Folder::new();
    new_game(&folder, "game");
    let stranger = with(
        json!({"type": "monster", "x": 8, "y": 8}),
        properties(json!({"kind": "wlof"})),
    );
    let layers = json!([objects("markers", json!([stranger]))]);
    let text = with(map([4, 4], json!([]), layers), json!({"tilesets": []})).to_string();

    let loose = folder.write("game/drafts/den.tmj", &text);
    flagstone("check").arg(loose).assert().success();

    let inside = folder.write("game/maps/den.tmj", &text);
    assert_says(
        refusal(flagstone("check").arg(inside), 1),
        &["den.tmj", "wlof", "wolf"],
    );
}

#[test]
fn the_data_file_in_the_manual_makes_a_sound_game_of_two_maps_that_the_bot_wins() {
    let folder = Folder::new();
    new_game(&folder, "game");
    let manual = include_str!("../../docs/making-a-game.md");
    let block = manual
        .split("```json")
        .nth(1)
        .and_then(|rest| rest.split("```").next());
    folder.write("game/assets/data/hollow.json", block.unwrap());

    let object = |class, name, [x, y]: [u32; 2], values| {
        with(
            json!({"type": class, "name": name, "x": x, "y": y, "width": 64, "height": 64}),
            properties(values),
        )
    };
    let mut glade = read(&folder, "game/maps/glade.tmj");
    let markers = json!([
        object("start", "from_glade", [300, 500], json!({})),
        object(
            "exit",
            "",
            [0, 500],
            json!({"map": "glade.tmj", "start": "from_hollow"})
        ),
        object(
            "monster",
            "queen",
            [1600, 500],
            json!({"kind": "spider_queen"})
        ),
    ]);
    let layers = json!({"layers": [glade["layers"][0], objects("markers", markers)]});
    folder.write(
        "game/maps/hollow.tmj",
        with(glade.clone(), layers).to_string(),
    );
    glade["layers"].as_array_mut().unwrap().push(objects(
        "ways",
        json!([
            object(
                "exit",
                "",
                [2496, 640],
                json!({"map": "hollow.tmj", "start": "from_glade"})
            ),
            object("start", "from_hollow", [2300, 640], json!({})),
        ]),
    ));
    folder.write("game/maps/glade.tmj", glade.to_string());
    let mut hero = read(&folder, "game/assets/data/hero.json");
    hero["characters"]["hero"]["skills"] = json!(["cleave", "fireball"]);
    folder.write("game/assets/data/hero.json", hero.to_string());

    flagstone("check")
        .arg(folder.path("game"))
        .assert()
        .success();
    let report = bot(&folder, "game");
    assert_eq!(
        (&report["won"], &report["map"]),
        (&json!(true), &json!("hollow.tmj")),
        "{report}"
    );
}

#[test]
fn an_icon_that_is_named_by_its_file_is_given_its_id() {
    let folder = Folder::new();
    flagstone("new")
        .arg("--pixel")
        .arg(folder.path("game"))
        .assert()
        .success();
    let skills = r#"{"skills": {"a": {"icon": "icons/Sword.png"}}}"#;
    std::fs::write(folder.path("game/assets/data/more.json"), skills).unwrap();

    let said = crate::command_line::refusal(flagstone("check").arg(folder.path("game")), 1);
    assert!(
        said.unwrap_err()
            .contains("write \"Sword\", with no folder and no ending")
    );
}
