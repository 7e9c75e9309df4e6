//! `flagstone bot`.

use std::fs;

use assert_cmd::Command;
use assert_cmd::cargo::cargo_bin_cmd;
use flagstone::bot::{Playtest, Style};
use serde_json::{Value, json};

use super::{duel, journey};
use crate::campaign::MINUTE;
use crate::sketch::Sketch;

fn game() -> Sketch {
    let brute = json!({ "health": 200, "attack": "jab", "experience": 100, "loot": "hoard" });
    let sketch = duel("@....r.........B", brute)
        .data(json!({ "loot": { "hoard": [{ "gold": [1, 99] }] } }))
        .manifest(json!({ "items": { "club": 2, "cap": 1, "potion": 1 } }));
    sketch.source();
    sketch
}

fn flagstone(sketch: &Sketch, words: &str) -> Command {
    let mut command = cargo_bin_cmd!("flagstone");
    command
        .current_dir(sketch.folder.path())
        .args(words.split(' '));
    command
}

fn output(sketch: &Sketch, words: &str) -> String {
    let outcome = flagstone(sketch, words).assert().success();
    String::from_utf8(outcome.get_output().stdout.clone()).unwrap()
}

fn report(sketch: &Sketch, flags: &str) -> Value {
    serde_json::from_str(&output(sketch, &format!("bot . --json {flags}"))).unwrap()
}

#[test]
fn a_seed_always_gives_the_same_game_and_its_recording_replays() {
    let game = game();
    let first = report(&game, "--seed 3 --record bot.rec");

    assert_eq!(
        (&first["won"], &first["stuck"]),
        (&json!(true), &Value::Null)
    );
    assert_eq!(first["gear"], json!(["cap", "club", "club"]));
    assert!(first["tick_ms"]["p99"].as_f64() >= first["tick_ms"]["median"].as_f64());
    assert_eq!(
        report(&game, "--seed 3 --class hero")["hash"],
        first["hash"]
    );
    assert_ne!(report(&game, "--seed 4")["hash"], first["hash"]);
    assert!(output(&game, "replay bot.rec").contains(first["hash"].as_str().unwrap()));
}

#[test]
fn the_readable_report_has_a_row_for_each_step() {
    let text = output(&game(), "bot .");

    for words in [
        "Time  Level  Deaths  Potions",
        "Main: Do it",
        "Won after 0:",
    ] {
        assert!(text.contains(words), "{text}");
    }
}

#[test]
fn a_save_is_reported_or_played_on_and_never_changed() {
    let game = game();
    let mut play = game.play();
    play.interact(play.the("rat").id);
    let save = play.snapshot().to_text();
    game.put("my.save", &save);

    let loaded = report(&game, "--load my.save --minutes 0");
    assert_eq!(
        (&loaded["kills"], &loaded["minutes"]),
        (&json!(1), &json!(0.0))
    );
    assert_eq!(loaded["hash"], format!("{:016x}", play.state_hash()));
    let played = report(&game, "--load my.save --record on.rec");
    assert_eq!(
        (&played["kills"], &played["won"]),
        (&json!(2), &json!(true))
    );
    assert!(output(&game, "replay on.rec").contains(played["hash"].as_str().unwrap()));
    flagstone(&game, "bot . --load my.save --record ./my.save")
        .assert()
        .code(1);
    assert_eq!(
        fs::read_to_string(game.folder.path().join("my.save")).unwrap(),
        save
    );
}

#[test]
fn bad_input_and_wrong_usage_are_told_apart() {
    let game = game();
    for (flags, code, words) in [
        ("--minutes -1", 2, "not negative"),
        ("--minutes NaN", 2, "not negative"),
        ("--style bold", 2, "reckless"),
        ("--class witch", 1, "the choices are hero"),
        ("--load none.save", 1, "none.save"),
        ("--load assets/game.json", 1, "game.json"),
        ("--start nowhere", 1, "nowhere"),
    ] {
        let outcome = flagstone(&game, &format!("bot . {flags}"))
            .assert()
            .code(code);
        let said = String::from_utf8_lossy(&outcome.get_output().stderr);
        assert!(said.contains(words), "{flags}: {said}");
    }
}

#[test]
fn memory_does_not_grow_with_the_minutes() {
    let again = json!({ "on": { "enter": "end" }, "count": 1000, "do": [{ "win": "." }] });
    let sketch = journey("@...*..").data(json!({ "triggers": { "again": again } }));
    let peak = |minutes| {
        let (mut game, ticks) = (sketch.play().game, minutes * MINUTE);
        let playtest = Playtest {
            style: Style::Careful,
            seed: 1,
            ticks,
        };
        let run = || {
            assert_eq!(
                playtest.run(&mut game, None).unwrap().minutes,
                minutes as f64
            )
        };
        allocation_counter::measure(run).bytes_max
    };

    assert!(peak(8) < peak(1) + 16_000);
}
