//! The bot, on small games that it has not seen.

mod builds;
mod command;
mod fights;
mod markers;
mod puzzles;
mod stories;
mod stuck;
mod tactics;

use flagstone::bot::{Playtest, Report, Style};
use serde_json::{Value, json};

use crate::campaign::MINUTE;
use crate::sketch::Sketch;

/// A quest with a step for each goal.
fn quest(goals: &[Value]) -> Value {
    let steps = goals
        .iter()
        .map(|goal| json!({ "text": "Do it", "goal": goal }));
    json!({ "quests": { "main": { "name": "Main", "steps": Vec::from_iter(steps) } } })
}

/// A game whose one goal is to walk to `*`. `D` is a door that needs the key `k`.
fn journey(picture: &str) -> Sketch {
    Sketch::new(picture)
        .object('*', json!({ "class": "zone", "name": "end" }))
        .object('k', json!({ "class": "item", "kind": "key" }))
        .object(
            'D',
            json!({ "class": "door", "name": "gate", "key": "key" }),
        )
        .object('+', json!({ "class": "door" }))
        .object('o', json!({ "class": "barrel" }))
        .data(quest(&[json!({ "enter": "end" })]))
}

/// A game whose one goal is to kill `B`, a brute with these keys.
fn duel(picture: &str, brute: Value) -> Sketch {
    Sketch::new(picture)
        .object('B', json!({ "class": "monster", "kind": "brute" }))
        .data(json!({ "characters": { "brute": brute } }))
        .data(quest(&[json!({ "kill": "brute" })]))
}

pub fn play(sketch: &Sketch, style: Style, minutes: u64) -> Report {
    let (seed, ticks) = (1, minutes * MINUTE);
    let playtest = Playtest { style, seed, ticks };
    playtest.run(&mut sketch.play().game, None).unwrap()
}

#[track_caller]
fn wins(sketch: &Sketch) -> Report {
    let report = play(sketch, Style::Careful, 30);
    assert!(report.won && report.stuck.is_none(), "{report}");
    report
}
