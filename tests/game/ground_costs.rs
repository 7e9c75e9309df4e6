//! Roads and mud, in a game.

use flagstone::game::Command;
use serde_json::json;

use crate::sketch::{Sketch, at};

#[test]
fn mud_slows_those_who_walk_and_not_those_who_fly() {
    let cells_in_a_second = |hero| {
        let mut play = Sketch::new("@~~~~~~~~~~~~~~~")
            .object('~', json!({ "class": "ground", "cost": 4 }))
            .data(json!({ "characters": { "hero": hero } }))
            .play();
        play.send(Command::Walk(at(15, 0)));
        play.wait(60);
        play.hero().position.cell().x
    };
    assert_eq!(cells_in_a_second(json!({ "speed": 8 })), 2);
    assert_eq!(
        cells_in_a_second(json!({ "speed": 8, "states": ["flying"] })),
        8
    );
}
