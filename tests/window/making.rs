//! A maker edits a game while playing it.

use std::fs;

use flagstone::space::Cell;
use serde_json::json;

use crate::desktop::Desktop;

/// Open ground, with a wall down one column.
fn map(wall: i32) -> String {
    let shapes = json!([{ "id": 1, "x": wall * 32, "y": 0, "width": 32, "height": 640 }]);
    let start = json!([{ "id": 2, "type": "start", "point": true, "x": 176, "y": 176 }]);
    let layers = json!([
        { "type": "objectgroup", "name": "Collision", "objects": shapes },
        { "type": "objectgroup", "name": "Markers", "objects": start },
    ]);
    json!({ "orientation": "orthogonal", "width": 20, "height": 20, "tilewidth": 32, "tileheight": 32, "tilesets": [], "layers": layers }).to_string()
}

#[test]
#[ignore = "needs Xvfb, xdotool and a graphics driver"]
fn a_saved_edit_is_played_at_once_and_a_broken_one_is_survived() {
    let mut desktop = Desktop::new();
    let path = desktop.path("field.tmj");
    fs::write(&path, map(8)).unwrap();
    desktop.play("field.tmj");
    desktop.settle();
    desktop.xdotool("keydown d");
    desktop.expect("the wall stops the hero", |game| {
        game.hero().position.cell() == Cell::new(7, 5)
    });
    desktop.xdotool("keyup d");

    fs::write(&path, &map(12)[..50]).unwrap();
    desktop.until("the fault is shown", || {
        desktop.log().contains("field.tmj:1").then_some(())
    });
    fs::write(&path, map(12)).unwrap();

    desktop.expect("the wall has moved, and the hero has not", |game| {
        game.crowd().walls().is_solid(Cell::new(12, 5))
            && game.hero().position.cell() == Cell::new(7, 5)
    });
    desktop.xdotool("keydown d");
    desktop.expect("the hero walks on", |game| {
        game.hero().position.cell() == Cell::new(11, 5)
    });
}

#[test]
#[ignore = "needs Xvfb, xdotool and a graphics driver"]
fn a_saved_room_is_in_the_level_at_once() {
    let mut desktop = Desktop::new();
    let (game, mut new) = (desktop.path("game"), crate::desktop::flagstone());
    assert!(new.arg("new").arg(&game).status().unwrap().success());
    desktop.play("game --start cellar");
    desktop.settle();

    let path = game.join("maps/cellar/entrance.tmj");
    let mut room: serde_json::Value = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
    let note = json!([{ "id": 900, "name": "note", "point": true, "x": 900, "y": 400 }]);
    let layers = room["layers"].as_array_mut().unwrap();
    layers.push(json!({ "type": "objectgroup", "name": "notes", "objects": note }));
    fs::write(&path, room.to_string()).unwrap();

    desktop.expect("the level has the room's new object", |game| {
        game.site()
            .terrain
            .markers
            .iter()
            .any(|it| it.name == "note")
    });
}

#[test]
#[ignore = "needs Xvfb, xdotool and a graphics driver"]
fn saved_data_is_played_at_once_and_a_missing_sheet_is_named() {
    let mut desktop = Desktop::new();
    let (game, mut new) = (desktop.path("game"), crate::desktop::flagstone());
    assert!(new.arg("new").arg(&game).status().unwrap().success());
    desktop.play("game --start cellar");
    desktop.settle();

    let path = game.join("assets/data/hero.json");
    let mut data: serde_json::Value = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
    data["characters"]["hero"]["health"] = json!(777);
    fs::write(&path, data.to_string()).unwrap();
    desktop.expect("the hero has the new health", |game| {
        game.hero().health > 700
    });

    data["characters"]["hero"]["look"]["sheet"] = json!("nobody");
    fs::write(&path, data.to_string()).unwrap();
    desktop.until("the fault is shown", || {
        desktop.log().contains("nobody").then_some(())
    });
}
