//! No mishap loses a saved game.

use std::fs;
use std::path::Path;

use flagstone::game::{Aim, Command, Game, Loaded, SaveSlot, Saves, Wanted};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::campaign::demo;
use crate::sketch::{Play, SECOND, Sketch, at};

const FIXTURE: &str = "tests/game/version-1.save";

/// A folder with two quick saves, of ticks 1 and 2, and the path of the second.
fn two_saves(play: &mut Play) -> (TempDir, Saves, std::path::PathBuf) {
    let folder = TempDir::new().unwrap();
    let saves = Saves::new(folder.path());
    let [_, newest] = [(); 2].map(|()| {
        play.wait(1);
        saves.write(SaveSlot::Quick, &play.snapshot()).unwrap()
    });
    (folder, saves, newest)
}

fn file_count(folder: &Path) -> usize {
    fs::read_dir(folder).unwrap().count()
}

#[test]
fn a_game_saved_with_a_missile_in_flight_goes_on_as_if_it_never_stopped() {
    let mut play = Sketch::new("@............r .q............").play();
    let aim = Aim::Point(at(13, 0));
    play.send(Command::Cast { slot: 1, aim });
    play.until(|play| play.missiles().count() == 1);
    let text = play.snapshot().to_text();
    let mut loaded = Loaded::from_bytes(play.campaign(), text.as_bytes())
        .unwrap()
        .game;

    for _ in 0..5 * SECOND {
        assert_eq!(loaded.tick(&[]), play.game.tick(&[]));
        assert_eq!(loaded.state_hash(), play.state_hash());
    }
    assert_eq!(play.count("rat"), 0);
}

#[test]
fn a_save_cut_at_any_byte_or_with_any_byte_flipped_is_refused() {
    let play = Sketch::new("@.r").play();
    let whole = play.snapshot().to_text().into_bytes();
    for at in 0..whole.len() {
        assert!(
            Loaded::from_bytes(play.campaign(), &whole[..at]).is_err(),
            "cut at {at}"
        );
        for mask in [1, 2, 0x20, 0x80, 0xff] {
            let mut flipped = whole.clone();
            flipped[at] ^= mask;
            assert!(
                Loaded::from_bytes(play.campaign(), &flipped).is_err(),
                "flipped at {at}"
            );
        }
    }
}

#[test]
fn a_damaged_or_newer_save_is_named_passed_over_and_never_touched() {
    type Spoil = fn(String) -> String;
    let spoilers: [(Spoil, &str); 3] = [
        (|text| text[..text.len() / 2].to_owned(), "damaged"),
        (|_| String::new(), "damaged"),
        (
            |text| text.replacen("save ", "save 9", 1),
            "newer Flagstone",
        ),
    ];
    for (spoil, complaint) in spoilers {
        let mut play = Sketch::new("@..").play();
        let (folder, saves, newest) = two_saves(&mut play);
        let spoilt = spoil(fs::read_to_string(&newest).unwrap());
        fs::write(&newest, &spoilt).unwrap();

        let listings = saves.list();
        assert!(listings[0].summary.is_err() && listings[1].summary.is_ok());
        for wanted in [
            Wanted::Newest,
            Wanted::Slot(SaveSlot::Quick),
            Wanted::Listed(&listings[0]),
        ] {
            let Loaded { game, notes } = saves.load(play.campaign(), wanted).unwrap();
            assert_eq!(game.ticks(), 1);
            assert!(
                notes[0].contains(complaint) && notes[0].contains("-2.save"),
                "{notes:?}"
            );
        }
        for _ in 0..4 {
            saves.write(SaveSlot::Quick, &play.snapshot()).unwrap();
        }
        assert_eq!(
            (
                fs::read_to_string(&newest).unwrap(),
                file_count(folder.path())
            ),
            (spoilt, 3)
        );
    }
}

#[test]
fn a_new_game_never_replaces_anothers_automatic_saves() {
    let sketch = Sketch::new("@..");
    let (folder, saves, _) = two_saves(&mut sketch.play());
    let second = sketch.play();
    for slot in [
        SaveSlot::Quick,
        SaveSlot::Quick,
        SaveSlot::Quick,
        SaveSlot::Manual(3),
    ] {
        saves.write(slot, &second.snapshot()).unwrap();
    }

    let listed = saves
        .list()
        .into_iter()
        .map(|it| (it.slot.unwrap(), it.summary.unwrap().ticks));
    let expected = [
        (SaveSlot::Manual(3), 0),
        (SaveSlot::Quick, 0),
        (SaveSlot::Quick, 2),
    ];
    assert_eq!(
        (listed.collect::<Vec<_>>(), file_count(folder.path())),
        (expected.into(), 5)
    );
}

#[test]
fn another_games_save_and_an_empty_folder_are_refused() {
    let (_folder, saves, _) = two_saves(&mut Sketch::new("@").play());
    let other = Sketch::new("@")
        .manifest(json!({ "id": "other" }))
        .campaign();
    let cause = |wanted| saves.load(&other, wanted).err().unwrap().cause;

    assert_eq!(
        cause(Wanted::Newest),
        "the save belongs to the game \"sketch\""
    );
    assert_eq!(
        cause(Wanted::Slot(SaveSlot::Auto)),
        "there is no save to load"
    );
}

/// The file is the bot's, from the last fight of the demo.
#[test]
fn the_version_1_save_loads_whole() {
    let Loaded { game, notes } = Loaded::from_bytes(&demo(), &fs::read(FIXTURE).unwrap()).unwrap();
    assert_eq!(notes, [""; 0]);

    // What balance and map edits may change aside, saving again must keep every value.
    const MAY_CHANGE: [&str; 13] = [
        "last_id",
        "goal",
        "before",
        "health",
        "full_health",
        "mana",
        "level",
        "position",
        "origin",
        "home",
        "at",
        "body",
        "bound_for",
    ];
    fn assert_kept(old: &Value, new: &Value, path: &str) {
        match old {
            Value::Object(members) => {
                for (key, old) in members
                    .iter()
                    .filter(|(key, _)| !MAY_CHANGE.contains(&key.as_str()))
                {
                    assert_kept(old, &new[key], &format!("{path}.{key}"));
                }
            }
            Value::Array(items) => {
                for (at, old) in items.iter().enumerate() {
                    assert_kept(old, &new[at], &format!("{path}[{at}]"));
                }
            }
            _ => assert_eq!(old, new, "{path}"),
        }
    }
    let state = |text: String| text.lines().last().unwrap().parse::<Value>().unwrap();
    let (old, new) = (
        state(fs::read_to_string(FIXTURE).unwrap()),
        state(game.snapshot().to_text()),
    );
    let mut moved = old["world"].clone();
    let mut party = moved.as_object_mut().unwrap().remove("hero").unwrap();
    for key in ["worn", "points", "spent"] {
        moved["area"]["actors"][0]["member"][key] =
            party.as_object_mut().unwrap().remove(key).unwrap();
    }
    // The demo's knight has no mana, so a mod gives him some to keep.
    let folder = tempfile::tempdir().unwrap();
    let bonus = json!({ "characters": { "hero": { "bonus": { "mana": 100 } } } });
    fs::create_dir_all(folder.path().join("assets/data")).unwrap();
    fs::write(
        folder.path().join("assets/data/mana.json"),
        bonus.to_string(),
    )
    .unwrap();
    let setup = flagstone::game::Setup::default().with_mod(folder.path());
    let modded =
        flagstone::game::Campaign::load_with(flagstone::game::Source::Demo, setup).unwrap();
    let kept = Loaded::from_bytes(&modded, &fs::read(FIXTURE).unwrap())
        .unwrap()
        .game;
    assert_eq!(json!(kept.hero().mana), party["mana"]);
    moved["party"] = party;
    // These have other forms now, which the next test holds.
    for missile in moved["area"]["missiles"].as_array_mut().unwrap() {
        let blow = missile.as_object_mut().unwrap().remove("blow").unwrap();
        missile["cause"] =
            json!({ "source": blow["by"], "skill": [blow["skill"], blow["damage"]] });
    }
    moved["area"]["inside"] = json!([]);
    for area in moved["elsewhere"].as_object_mut().unwrap().values_mut() {
        area["inside"] = json!([]);
    }
    assert_kept(&moved, &new["world"], "world");
    // The only new ids are of what the map has gained since.
    let last_id = |state: &Value| state["world"]["last_id"].as_u64().unwrap();
    let area = &new["world"]["area"];
    let things = ["actors", "loot"].map(|key| area[key].as_array().unwrap());
    let is_new = |it: &&Value| it["id"].as_u64().unwrap() > last_id(&old);
    let gained = Vec::from_iter(things.into_iter().flatten().filter(is_new));
    assert_eq!(last_id(&new), last_id(&old) + gained.len() as u64);
    for thing in gained {
        let object = thing["object"].as_u64().unwrap().to_string();
        assert!(old["world"]["area"]["placed"][object].is_null(), "{thing}");
    }
    let hero = &old["world"]["area"]["actors"][0];
    assert_eq!(
        (json!(game.hero().position), json!(game.hero().level)),
        (hero["position"].clone(), hero["level"].clone())
    );
    assert!(game.in_combat() && old["world"]["elsewhere"].as_object().unwrap().len() == 2);
}

#[test]
fn what_a_version_1_save_had_in_flight_goes_on() {
    let text = fs::read_to_string(FIXTURE).unwrap();
    let mut state: Value = text.lines().last().unwrap().parse().unwrap();
    let (now, area) = (
        state["world"]["tick"].as_u64().unwrap(),
        &mut state["world"]["area"],
    );
    let at = area["actors"][0]["position"].clone();
    let blow = |skill| json!({ "by": 374, "hostile": true, "skill": skill, "damage": [7, 7], "critical": 0 });
    area["actors"][0]["slow"] = json!({ "percent": 40, "until": now + 90 });
    area["actors"][0]["action"] =
        json!({ "doing": "stun", "elapsed": 10, "wind_up": 0, "total": 40 });
    area["blasts"] = json!([{ "blow": blow("grave_fire"), "centre": at, "radius": 4096, "elapsed": 5, "delay": 10 }]);
    area["missiles"] = json!([{
        "id": 9000, "blow": blow("bone_bow"), "position": at, "velocity": { "x": 9, "y": 0 }, "range": 9000,
    }]);
    let inside = area["inside"].as_array().unwrap().len();
    let body = format!("{}\n{state}\n", text.lines().nth(1).unwrap());
    let text = format!(
        "flagstone save 1 {:016x}\n{body}",
        xxhash_rust::xxh3::xxh3_64(body.as_bytes())
    );
    let game = Loaded::from_bytes(&demo(), text.as_bytes()).unwrap().game;

    let statuses = game
        .statuses(game.hero().id)
        .map(|it| (it.id.to_string(), it.stacks, it.time.unwrap().0));
    assert_eq!(
        statuses.collect::<Vec<_>>(),
        [("slow".into(), 40, 90), ("stun".into(), 1, 30)]
    );
    assert_eq!(game.missiles().count(), 1);
    assert!(
        game.telegraphs()
            .any(|it| it.hostile && it.progress == 0.5 && json!(it.centre) == at)
    );
    let saved: Value = game
        .snapshot()
        .to_text()
        .lines()
        .last()
        .unwrap()
        .parse()
        .unwrap();
    assert_eq!(
        saved["world"]["area"]["inside"].as_array().unwrap().len(),
        inside
    );
}

/// Each of these runs [`child`] in a process that the system keeps from finishing a save.
#[cfg(target_os = "linux")]
mod mishaps {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;
    use std::process::Command;

    use super::*;

    const FOLDER: &str = "FLAGSTONE_TEST_SAVES";

    /// Alone, it checks that a folder which cannot be made is reported.
    #[test]
    fn child() {
        let folder = std::env::var_os(FOLDER).unwrap_or("Cargo.toml/saves".into());
        let game = Game::new(demo(), 1, None).unwrap();
        let fault = Saves::new(folder)
            .write(SaveSlot::Quick, &game.snapshot())
            .unwrap_err();
        println!("{fault}");
        assert!(fault.cause.starts_with("cannot save"));
    }

    /// Gives what the child printed, having checked that the earlier saves are as they were.
    fn survive(command: impl FnOnce(&Path) -> Command) -> String {
        let mut play = Play::from(Game::new(demo(), 1, None).unwrap());
        let (folder, saves, _) = two_saves(&mut play);
        let mut command = command(folder.path());
        command.args(["--exact", "saves::mishaps::child", "--nocapture"]);
        let output = command.env(FOLDER, folder.path()).output().unwrap();
        fs::set_permissions(&folder, PermissionsExt::from_mode(0o700)).unwrap();

        let Loaded { game, notes } = saves.load(&demo(), Wanted::Newest).unwrap();
        assert_eq!((game.state_hash(), notes.len()), (play.state_hash(), 0));
        format!(
            "{} {}",
            output.status,
            String::from_utf8_lossy(&output.stdout)
        )
    }

    fn with_small_files(prelude: &str) -> Command {
        let mut command = Command::new("sh");
        command.args([
            "-c",
            &format!("{prelude} ulimit -c 0; ulimit -f 2; exec \"$0\" \"$@\""),
        ]);
        command.arg(std::env::current_exe().unwrap());
        command
    }

    #[test]
    fn a_disk_that_fills_in_mid_write_is_reported() {
        let output = survive(|_| with_small_files("trap '' XFSZ;"));
        assert!(output.contains("cannot save: File too large"), "{output}");
    }

    #[test]
    fn a_process_killed_in_mid_write_leaves_the_last_save() {
        let output = survive(|_| with_small_files(""));
        assert!(output.contains("SIGXFSZ"), "{output}");
    }

    #[test]
    fn a_read_only_folder_is_reported() {
        let output = survive(|folder| {
            fs::set_permissions(folder, PermissionsExt::from_mode(0o555)).unwrap();
            let mut command = Command::new("/proc/self/exe");
            // Permissions do not bind root, so the child then runs as nobody.
            if folder.metadata().unwrap().uid() == 0 {
                command.uid(65_534);
            }
            command
        });
        assert!(
            output.contains("cannot save: Permission denied"),
            "{output}"
        );
    }
}

#[test]
fn a_quick_load_keeps_to_its_own_playthrough() {
    let sketch = Sketch::new("@..");
    let (mut ours, theirs) = (sketch.play(), sketch.play());
    let (_folder, saves, _) = two_saves(&mut ours);
    let load = |game: &Game| saves.load(game.campaign(), Wanted::Quick(game.playthrough()));
    assert!(load(&theirs).is_err());

    saves.write(SaveSlot::Quick, &theirs.snapshot()).unwrap();

    assert_eq!(load(&ours).unwrap().game.state_hash(), ours.state_hash());
}
