//! Recordings replay exactly, or say where they do not.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use assert_cmd::cargo::cargo_bin_cmd;
use flagstone::content::Faults;
use flagstone::game::{Command, Game, Recorder, Replay, ReplayStep};
use flagstone::space::Clock;
use serde_json::json;

use crate::monkey::Monkey;
use crate::sketch::{Sketch, at};

/// Records random play, in the middle of which an earlier save is loaded.
fn record(sketch: &Sketch, ticks: u32) -> (PathBuf, Game) {
    let path = sketch.folder.path().join("play.rec");
    let (mut game, mut monkey) = (sketch.play().game, Monkey::new(3));
    let mut recorder = Recorder::create(&path, &game).unwrap();
    let mut save = game.snapshot();
    for tick in 0..ticks {
        if tick == ticks / 4 {
            save = game.snapshot();
        } else if tick == ticks / 2 {
            game = save.clone().restore(game.campaign().clone()).game;
            recorder.resume(&game).unwrap();
        }
        let commands = monkey.commands(&game);
        game.tick(&commands);
        recorder.record(&commands, &game).unwrap();
    }
    (path, game)
}

fn last_tick(path: &Path) -> Result<u64, Faults> {
    let mut replay = Replay::open(path, None)?;
    while replay.step()? != ReplayStep::End {}
    Ok(replay.game().ticks())
}

#[test]
fn the_command_prints_the_last_tick_and_hash() {
    let sketch = Sketch::new("@....r.. .q....r. ...s....");
    let (path, game) = record(&sketch, 2000);

    let expected = format!("tick 1500 hash {:016x}\n", game.state_hash());
    cargo_bin_cmd!("flagstone")
        .arg("replay")
        .arg(path)
        .assert()
        .success()
        .stdout(expected);
}

#[test]
fn a_recording_cut_at_any_byte_after_its_start_replays() {
    let sketch = Sketch::new("@.");
    let (path, _) = record(&sketch, 8);
    let whole = fs::read_to_string(&path).unwrap();
    let begun = whole.find("{\"tick\"").unwrap();
    // Inside the save in the middle, one cut is as good as another.
    let cuts = (begun..=whole.len()).filter(|cut| cut.is_multiple_of(40) || whole.len() - cut < 80);
    for cut in cuts {
        fs::write(&path, &whole[..cut]).unwrap();
        let lines = whole[begun..cut].matches('\n').count();

        assert_eq!(
            last_tick(&path),
            Ok([0, 1, 2, 3, 4, 2, 3, 4, 5, 6][lines]),
            "cut at {cut}"
        );
    }
}

#[test]
fn a_replay_that_differs_names_the_first_tick_that_does() {
    let sketch = Sketch::new("@.......");
    let path = sketch.folder.path().join("play.rec");
    let mut game = sketch.play().game;
    let mut recorder = Recorder::create(&path, &game).unwrap();
    for tick in 1..=60 {
        let commands = Vec::from_iter((tick == 25).then_some(Command::Walk(at(7, 0))));
        game.tick(&commands);
        recorder.record(&commands, &game).unwrap();
    }
    let whole = fs::read_to_string(&path).unwrap();
    fs::write(&path, whole.replace("\"walk\"", "\"attack_at\"")).unwrap();

    let output = cargo_bin_cmd!("flagstone")
        .arg("replay")
        .arg(&path)
        .assert()
        .code(1);
    let message = String::from_utf8_lossy(&output.get_output().stderr).into_owned();
    assert!(
        message.contains("play.rec:27: the replay first differs at tick 25:"),
        "{message}"
    );

    fs::write(&path, whole).unwrap();
    let edited = sketch.data(json!({ "characters": { "hero": { "speed": 3 } } }));
    edited.source();
    assert!(
        last_tick(&path)
            .unwrap_err()
            .to_string()
            .contains("differs at tick 1:")
    );
}

#[test]
fn what_is_not_a_recording_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("play.rec");
    let cases = [
        ("", "not a Flagstone recording"),
        ("hello\n", "not a Flagstone recording"),
        (
            "{\"flagstone_recording\":99,\"source\":\"demo\"}\n",
            "newer Flagstone",
        ),
        (
            "{\"flagstone_recording\":1,\"source\":\"demo\"}\n",
            "older Flagstone",
        ),
        (
            "{\"flagstone_recording\":2,\"source\":\"demo\"}\n{\"sa",
            "ends before its game begins",
        ),
    ];
    for (text, cause) in cases {
        fs::write(&path, text).unwrap();
        assert!(
            last_tick(&path).unwrap_err().to_string().contains(cause),
            "{text}"
        );
    }
}

#[test]
fn the_same_commands_give_the_same_hash_at_10_60_and_144_frames_a_second() {
    let sketch = Sketch::new("@....r.. .q....r. ...s....");
    let hash_at = |rate: u32| {
        let (mut game, mut monkey, mut clock) =
            (sketch.play().game, Monkey::new(3), Clock::default());
        for _ in 0..20 * rate {
            for _ in 0..clock.ticks(Duration::from_micros(1_000_200) / rate) {
                game.tick(&monkey.commands(&game));
            }
        }
        (game.ticks(), game.state_hash())
    };

    assert_eq!(hash_at(10).0, 1200);
    assert_eq!([hash_at(60), hash_at(144)], [hash_at(10); 2]);
}
