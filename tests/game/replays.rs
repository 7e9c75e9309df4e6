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

/// How a compressed save begins.
const ZSTD_MAGIC: [u8; 4] = [0x28, 0xb5, 0x2f, 0xfd];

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
    let whole = fs::read(&path).unwrap();
    let mut reached = Vec::new();
    // Inside a save, one cut is as good as another.
    let ticks = |from: usize| from..whole.len().min(from + 150);
    let second = whole.windows(4).rposition(|it| it == ZSTD_MAGIC).unwrap();
    let cuts = ticks(second - 150)
        .chain(ticks(whole.len() - 150))
        .chain([whole.len()]);
    let mut cuts: Vec<_> = cuts.chain((0..whole.len()).step_by(40)).collect();
    cuts.sort();
    for cut in cuts {
        fs::write(&path, &whole[..cut]).unwrap();
        let tick = last_tick(&path).ok();
        assert!(tick.is_some() || reached.is_empty(), "cut at {cut}");
        reached.extend(tick);
    }
    reached.dedup();

    assert_eq!(reached, [0, 1, 2, 3, 4, 2, 3, 4, 5, 6]);
}

#[test]
fn a_replay_that_differs_names_the_first_tick_that_does() {
    let sketch = Sketch::new("@.......");
    let path = sketch.folder.path().join("play.rec");
    let mut game = sketch.play().game;
    let mut recorder = Recorder::create(&path, &game).unwrap();
    for tick in 1..=60 {
        let [sent, noted] = [Command::Walk, Command::AttackAt]
            .map(|command| Vec::from_iter((tick == 25).then(|| command(at(7, 0)))));
        game.tick(&sent);
        recorder.record(&noted, &game).unwrap();
    }

    let output = cargo_bin_cmd!("flagstone")
        .arg("replay")
        .arg(&path)
        .assert()
        .code(1);
    let message = String::from_utf8_lossy(&output.get_output().stderr).into_owned();
    assert!(
        message.contains("play.rec: the replay first differs at tick 25."),
        "{message}"
    );

    let edited = sketch.data(json!({ "characters": { "hero": { "speed": 3 } } }));
    edited.source();
    let fault = last_tick(&path).unwrap_err().to_string();
    assert!(fault.contains("differs at tick 1."), "{fault}");
}

#[test]
fn a_difference_in_one_of_a_thousand_who_sleep_is_found_within_seconds() {
    let row = format!("{} ", ".".repeat(120));
    let sketch = Sketch::new(&format!(
        "@{} {}{}",
        &row[1..],
        row.repeat(90),
        "d...".repeat(30).replacen('.', "r", 1)
    ))
    .object(
        'd',
        json!({ "class": "monster", "kind": "dummy", "count": 33 }),
    );
    let path = sketch.folder.path().join("play.rec");
    let mut game = sketch.play().game;
    let mut recorder = Recorder::create(&path, &game).unwrap();
    for _ in 0..180 {
        game.tick(&[]);
        recorder.record(&[], &game).unwrap();
    }
    assert_eq!(
        (last_tick(&path), game.characters().count()),
        (Ok(180), 992)
    );

    let edited = sketch.data(json!({ "characters": { "rat": { "health": 21 } } }));
    edited.source();
    assert!(
        last_tick(&path)
            .unwrap_err()
            .to_string()
            .contains("differs")
    );
}

#[test]
fn a_damaged_byte_never_panics() {
    let sketch = Sketch::new("@..r");
    let (path, _) = record(&sketch, 60);
    let whole = fs::read(&path).unwrap();
    let fails = |place: &usize| {
        let mut bytes = whole.clone();
        bytes[*place] ^= 0xa5;
        fs::write(&path, bytes).unwrap();
        last_tick(&path) != Ok(45)
    };
    let places: Vec<_> = (0..whole.len()).step_by(23).collect();

    assert!(places.iter().filter(|it| fails(it)).count() * 10 > places.len() * 9);
}

#[test]
fn a_tick_whose_commands_are_those_of_the_last_takes_one_byte() {
    let sketch = Sketch::new("@.......");
    let path = sketch.folder.path().join("play.rec");
    let (mut game, commands) = (sketch.play().game, [Command::Walk(at(7, 0))]);
    let mut recorder = Recorder::create(&path, &game).unwrap();
    let sizes = [0; 3].map(|_| {
        game.tick(&commands);
        recorder.record(&commands, &game).unwrap();
        fs::metadata(&path).unwrap().len()
    });

    assert_eq!(sizes.map(|it| it - sizes[0]), [0, 1, 2]);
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
            "{\"flagstone_recording\":5,\"source\":\"demo\"}\n\u{ff}",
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
