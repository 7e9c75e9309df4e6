//! A maker edits a map while walking round it.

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
