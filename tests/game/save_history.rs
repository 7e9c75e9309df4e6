//! Which saves are kept, which one Continue picks, and what is swept away.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use flagstone::game::{Command, Loaded, SaveSlot, Saves, Snapshot, Wanted};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};
use tempfile::TempDir;
use xxhash_rust::xxh3::xxh3_64;

use crate::campaign::demo;
use crate::sketch::{Play, SECOND, Sketch, at};

const HALF_HOUR: u64 = 30 * 60 * SECOND as u64;

fn folder() -> (TempDir, Saves) {
    let folder = TempDir::new().unwrap();
    let saves = Saves::new(folder.path());
    (folder, saves)
}

/// The text of a save, after an edit of its summary and its world.
fn edited(snapshot: &Snapshot, edit: impl FnOnce(&mut Value, &mut Value)) -> String {
    let text = snapshot.to_text();
    let [mut summary, mut state] =
        [1, 2].map(|line| text.lines().nth(line).unwrap().parse::<Value>().unwrap());
    edit(&mut summary, &mut state["world"]);
    let body = format!("{summary}\n{state}\n");
    format!("flagstone save 2 {:016x}\n{body}", xxh3_64(body.as_bytes()))
}

/// Saves as Flagstone 0.1 did, whose summary says less.
fn write_released(saves: &Saves, play: &Play) -> PathBuf {
    let path = saves.write(SaveSlot::Auto, &play.snapshot()).unwrap();
    let text = edited(&play.snapshot(), |summary, _| {
        summary.as_object_mut().unwrap().remove("achieved").unwrap();
    });
    fs::write(&path, text).unwrap();
    path
}

fn kill_the_rat(play: &mut Play) {
    play.send(Command::Interact(play.the("rat").id));
    play.until(|play| play.hero().kills == 1);
}

#[test]
fn idling_in_an_old_save_for_longer_does_not_bury_the_later_play() {
    let fight: fn(&mut Play) = kill_the_rat;
    let explore: fn(&mut Play) = |play| play.walk(at(30, 0));
    for (picture, further) in [("@.r", fight), (&*format!("@{}", ".".repeat(40)), explore)] {
        for is_released in [false, true] {
            let (_folder, saves) = folder();
            let sketch = Sketch::new(picture)
                .data(json!({ "characters": { "rat": { "damage": [0, 0], "speed": 0 } } }));
            let mut play = sketch.play();
            let early = play.snapshot();
            further(&mut play);
            let later = match is_released {
                true => write_released(&saves, &play),
                false => saves.write(SaveSlot::Auto, &play.snapshot()).unwrap(),
            };

            let mut idle = Play::from(early.restore(play.campaign().clone()).game);
            for _ in 0..15 {
                idle.wait(play.ticks() as u32);
                saves.write(SaveSlot::Auto, &idle.snapshot()).unwrap();
            }

            let history = saves.history();
            let furthest: Vec<_> = history.iter().filter(|it| it.is_furthest).collect();
            assert_eq!((history.len(), furthest.len()), (11, 1));
            assert_eq!(furthest[0].path, later);
            let loaded = saves.load(play.campaign(), Wanted::Listed(furthest[0]));
            assert_eq!(loaded.unwrap().game.state_hash(), play.state_hash());
        }
    }
}

#[test]
fn a_version_1_save_is_ranked_by_what_its_state_holds() {
    let (folder, saves) = folder();
    let old = folder.path().join("old.save");
    fs::copy("tests/game/version-1.save", old).unwrap();
    let game = saves.load(&demo(), Wanted::Newest).unwrap().game;
    saves.write(SaveSlot::Auto, &game.snapshot()).unwrap();

    let achieved = |at: usize| {
        saves
            .history()
            .remove(at)
            .summary
            .unwrap()
            .achieved
            .unwrap()
    };
    assert_eq!(
        (achieved(1).steps, achieved(1).kills),
        (achieved(0).steps, game.hero().kills)
    );
    assert!(achieved(1).steps > 1);
}

#[test]
fn overwriting_a_slot_keeps_another_playthroughs_only_save() {
    let ((_folder, saves), sketch) = (folder(), Sketch::new("@.."));
    let (theirs, ours) = (sketch.play(), sketch.play());
    let only = saves.write(SaveSlot::Manual(1), &theirs.snapshot());
    for _ in 0..4 {
        saves.write(SaveSlot::Manual(1), &ours.snapshot()).unwrap();
    }

    let history = saves.history();
    let marks: Vec<_> = (history.iter().map(|it| (it.is_earlier, it.is_furthest))).collect();
    assert_eq!(marks, [(false, true), (true, false), (true, true)]);
    assert_eq!(history[2].path, only.unwrap());
}

#[test]
fn a_damaged_save_does_not_count_as_the_furthest() {
    let ((_folder, saves), mut play) = (folder(), Sketch::new("@..").play());
    let early = play.snapshot();
    let [good, spoilt] = [(); 2].map(|()| {
        play.wait(1);
        saves.write(SaveSlot::Quick, &play.snapshot()).unwrap()
    });
    let text = fs::read(&spoilt).unwrap();
    fs::write(&spoilt, &text[..text.len() - 9]).unwrap();
    for _ in 0..3 {
        saves.write(SaveSlot::Quick, &early).unwrap();
    }

    assert!(good.exists());
    // The history does not read that far into a file until it is asked to.
    let mut listing = saves.history().remove(2);
    assert!(listing.path == spoilt && listing.summary.is_ok());
    listing.verify();
    assert!(listing.summary.is_err() && !listing.is_furthest);
}

/// A save as the oracle knows it. Its scores are experience, kills, ticks and gold.
#[derive(Clone, Debug)]
struct Written {
    slot: SaveSlot,
    playthrough: u32,
    scores: [u64; 4],
}

impl Written {
    fn shares_a_slot_with(&self, other: &Self) -> bool {
        self.slot == other.slot
            && (matches!(self.slot, SaveSlot::Manual(_)) || self.playthrough == other.playthrough)
    }

    fn period(&self) -> u64 {
        self.scores[2] / HALF_HOUR
    }
}

/// The rule as the manual gives it, for one of all the saves ever written, of which `left` remain.
fn is_kept(this: usize, left: &BTreeSet<usize>, all: &[Written]) -> bool {
    let save = &all[this];
    let in_slot = || left.iter().filter(|it| all[**it].shares_a_slot_with(save));
    let newer = || in_slot().filter(|it| **it > this);
    let is_furthest = (0..4).any(|score| {
        let rank = |it: usize| (all[it].scores[score], all[it].scores, it);
        let mut rivals = (0..all.len()).filter(|it| all[*it].playthrough == save.playthrough);
        rivals.all(|rival| rank(rival) <= rank(this))
    });
    let periods = in_slot().map(|it| all[*it].period());
    let later_periods: BTreeSet<_> = periods.filter(|it| *it > save.period()).collect();
    let ends_a_period = newer().all(|it| all[*it].period() != save.period());
    is_furthest
        || match save.slot {
            SaveSlot::Auto => newer().count() < 10 || (ends_a_period && later_periods.len() < 8),
            _ => newer().count() < 2,
        }
}

fn any_save() -> impl Strategy<Value = Written> {
    let slot = prop_oneof![
        6 => Just(SaveSlot::Auto),
        1 => Just(SaveSlot::Quick),
        2 => (1..3_u32).prop_map(SaveSlot::Manual),
    ];
    let playthrough = prop_oneof![4 => Just(1), 1 => 2..5_u32];
    let scores = [0..3, 0..4, 0..28_u64, 0..5];
    (slot, playthrough, scores).prop_map(|(slot, playthrough, mut scores)| {
        scores[2] *= HALF_HOUR / 2;
        Written {
            slot,
            playthrough,
            scores,
        }
    })
}

proptest! {
    #![proptest_config(Config { cases: 8, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 50, ..Config::default() })]

    #[test]
    fn the_saves_that_remain_are_those_that_the_plain_rule_keeps(
        all in prop::collection::vec(any_save(), 60..90),
    ) {
        let ((_folder, saves), play) = (folder(), Sketch::new("@..").play());
        let (mut left, mut paths) = (BTreeSet::new(), Vec::new());
        for (newest, save) in all.iter().enumerate() {
            let text = edited(&play.snapshot(), |summary, world| {
                let [experience, kills, ticks, gold] = save.scores.map(Value::from);
                summary["playthrough"] = save.playthrough.into();
                world["tick"] = ticks;
                let hero = &mut world["party"];
                (hero["experience"], hero["kills"], hero["gold"]) = (experience, kills, gold);
            });
            let game = Loaded::from_bytes(play.campaign(), text.as_bytes()).unwrap().game;
            paths.push(saves.write(save.slot, &game.snapshot()).unwrap());

            left.insert(newest);
            let before = left.clone();
            left.retain(|it| !all[*it].shares_a_slot_with(save) || is_kept(*it, &before, &all[..=newest]));
            let listed: Vec<_> = saves.history().into_iter().map(|it| it.path).collect();
            let expected: Vec<_> = left.iter().rev().map(|it| paths[*it].clone()).collect();
            prop_assert_eq!(listed, expected);
        }
    }
}

#[test]
fn a_death_costs_its_toll_and_nothing_else_however_it_was_saved() {
    let ogre = json!({ "health": 1000, "damage": [500, 500], "speed": 5, "attack": "jab" });
    let mut play = Sketch::new("@.r..................................o")
        .object('o', json!({ "class": "monster", "kind": "ogre" }))
        .data(json!({ "characters": { "ogre": ogre } }))
        .play();
    kill_the_rat(&mut play);
    play.send(Command::Interact(play.the("ogre").id));
    play.until(|play| play.hero().health == 0);

    let (_folder, saves) = folder();
    let load = |wanted: Wanted| saves.load(play.campaign(), wanted).unwrap().game;
    write_released(&saves, &play);
    let (continued, whole) = (load(Wanted::Newest), load(Wanted::Slot(SaveSlot::Auto)));
    saves
        .write(SaveSlot::Auto, &play.living_snapshot())
        .unwrap();
    let woken = load(Wanted::Slot(SaveSlot::Auto));

    assert_eq!(whole.state_hash(), play.state_hash());
    play.send(Command::Respawn);
    assert_eq!((play.hero().kills, play.hero().deaths), (1, 1));
    assert_eq!([continued.hero(), woken.hero()], [play.hero(); 2]);
}

#[test]
fn only_temporary_files_that_were_abandoned_are_swept() {
    let (folder, saves) = folder();
    let save = Sketch::new("@").play().snapshot().to_text();
    let abandoned = [
        (".tmpAb12Cd", &save[..200]),
        (".tmpwhole1", &save),
        (".tmpshort1", &save[..4]),
        (".tmpempty1", ""),
        (".tmpprefs1", "{\n  \"version\": 1,\n  \"eff"),
    ];
    let others = [
        (".tmpbackup", "my notes"),
        (".tmplocked", &save[..200]),
        (".tmp-mine1", &save),
        (".tmpmy.save", &save),
        ("copy.tmp", &save),
    ];
    let path = |name: &str| folder.path().join(name);
    for (name, text) in abandoned.iter().chain(&others) {
        fs::write(path(name), text).unwrap();
    }
    let writer = File::open(path(".tmplocked")).unwrap();
    writer.lock().unwrap();
    let hour = Duration::from_secs(3600);
    let old = File::options().write(true).open(path(".tmpAb12Cd"));
    (old.unwrap().set_modified(SystemTime::now() - 2 * hour)).unwrap();
    let remain = |files: [(&str, &str); 5]| files.map(|(name, _)| path(name).exists());

    saves.sweep(hour);
    assert_eq!(remain(abandoned), [false, true, true, true, true]);
    saves.sweep(Duration::ZERO);
    assert_eq!((remain(abandoned), remain(others)), ([false; 5], [true; 5]));
}

#[test]
fn sweeping_never_spoils_a_save_that_is_being_written() {
    let ((_folder, saves), snapshot) = (folder(), Sketch::new("@").play().snapshot());
    std::thread::scope(|scope| {
        let writer = scope
            .spawn(|| (0..40).try_for_each(|_| saves.write(SaveSlot::Quick, &snapshot).map(drop)));
        while !writer.is_finished() {
            saves.sweep(Duration::ZERO);
        }
        writer.join().unwrap().unwrap();
    });
}

#[test]
fn a_summary_names_the_class_only_in_a_game_that_has_several() {
    let class_in = |heroes: Value| {
        let sketch = Sketch::new("@..")
            .data(json!({ "characters": { "monk": { "name": "The Monk", "health": 50, "attack": "jab" } } }))
            .manifest(json!({ "hero": heroes }));
        let (_folder, saves) = folder();
        saves
            .write(SaveSlot::Quick, &sketch.play().snapshot())
            .unwrap();
        saves.list().remove(0).summary.unwrap().class
    };

    assert_eq!(
        class_in(json!(["monk", "hero"])).as_deref(),
        Some("The Monk")
    );
    assert_eq!(class_in(json!("monk")), None);
}
