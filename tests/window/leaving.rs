//! However a game is left, a save holds it.

use std::fs;
use std::process::Command;
use std::sync::Arc;

use flagstone::game::{Campaign, Game, SaveSlot, Saves, Source, Summary, Wanted};
use serde_json::json;

use crate::desktop::{Desktop, flagstone};

/// Writes the game `field`, in which key 1 kills a rat, and an ogre to the south kills the hero.
fn field(desktop: &Desktop) -> Arc<Campaign> {
    let monster = |id, kind, y| {
        let kind = json!([{ "name": "kind", "value": kind }]);
        json!({ "id": id, "type": "monster", "point": true, "x": 176, "y": y, "properties": kind })
    };
    let start = json!({ "id": 1, "type": "start", "point": true, "x": 112, "y": 112 });
    let objects = [start, monster(2, "rat", 112), monster(3, "ogre", 1100)];
    let files = json!({
        "assets/game.json": { "id": "field", "title": "Field", "hero": "hero", "start": { "map": "field.tmj" } },
        "assets/data/all.json": {
            "characters": {
                "hero": { "health": 10, "damage": [50, 50], "speed": 12, "attack": "jab", "skills": ["nova"] },
                "rat": { "health": 5, "speed": 0, "tactics": { "sight": 0 } },
                "ogre": { "health": 9000, "damage": [99, 99], "speed": 9, "attack": "jab" },
            },
            "skills": {
                "jab": { "icon": "cleave" },
                "nova": { "icon": "cleave", "shape": { "nova": { "radius": 5 } } },
            },
        },
        "maps/field.tmj": {
            "orientation": "orthogonal", "width": 12, "height": 36, "tilewidth": 32, "tileheight": 32, "tilesets": [],
            "layers": [{ "type": "objectgroup", "name": "Markers", "objects": objects }],
        },
    });
    for (name, contents) in files.as_object().unwrap() {
        let path = desktop.path("field").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents.to_string()).unwrap();
    }
    Campaign::load(Source::at(desktop.path("field"))).unwrap_or_else(|faults| panic!("{faults}"))
}

const BEGIN: &str = "field --start field.tmj --window 640x360";
const TITLE: &str = "field --window 640x360";

fn saves(desktop: &Desktop) -> Saves {
    Saves::new(desktop.path("data"))
}

fn summaries(desktop: &Desktop) -> Vec<Summary> {
    let history = saves(desktop).history().into_iter();
    history.filter_map(|it| it.summary.ok()).collect()
}

/// The kills in each save, newest first.
fn kills(desktop: &Desktop) -> Vec<u32> {
    let summaries = summaries(desktop).into_iter();
    summaries.map(|it| it.achieved.unwrap().kills).collect()
}

fn kill_the_rat(desktop: &Desktop) {
    desktop.settle();
    desktop.xdotool("key 1");
    desktop.expect("the rat dies", |game| game.hero().kills == 1);
}

#[test]
#[ignore = "needs Xvfb, xdotool and a graphics driver"]
fn each_signal_saves_and_quits_on_any_screen() {
    for (signals, keys) in [
        (&["INT"][..], "sleep 0"),
        (&["TERM"], "key Escape sleep 2"),
        (
            &["HUP", "HUP", "TERM"],
            "key Escape sleep 1 key Down key Return sleep 1",
        ),
    ] {
        let mut desktop = Desktop::new();
        field(&desktop);
        desktop.play(BEGIN);
        kill_the_rat(&desktop);
        desktop.xdotool(keys);

        signals.iter().for_each(|signal| desktop.signal(signal));

        assert!(desktop.wait_for_exit().success(), "{}", desktop.log());
        assert_eq!(kills(&desktop), [1, 0], "{signals:?}");
        assert_eq!(fs::read(desktop.path("data/playing")).unwrap(), b"");
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and a graphics driver"]
fn a_signal_ends_a_game_that_can_neither_save_nor_print() {
    let mut desktop = Desktop::new();
    field(&desktop);
    fs::write(desktop.path("data"), "not a folder").unwrap();
    let mut shell = Command::new("sh");
    shell.args(["-c", "exec \"$0\" \"$@\" >/dev/full 2>&1"]);
    shell.arg(flagstone().get_program());
    desktop.launch(
        shell,
        &format!("play --data-dir data --record game.replay {BEGIN}"),
    );
    kill_the_rat(&desktop);

    desktop.signal("HUP");

    assert_eq!(desktop.wait_for_exit().code(), Some(1));
}

#[test]
#[ignore = "needs Xvfb, xdotool and a graphics driver"]
fn a_window_that_is_destroyed_leaves_a_save() {
    let mut desktop = Desktop::new();
    field(&desktop);
    desktop.play(BEGIN);
    kill_the_rat(&desktop);

    desktop.xdotool("search --onlyvisible --class flagstone windowclose");

    desktop.wait_for_exit();
    assert_eq!(kills(&desktop), [1, 0]);
}

#[test]
#[ignore = "needs Xvfb, xdotool and a graphics driver"]
fn the_play_that_a_quick_load_left_is_in_the_load_menu() {
    let mut desktop = Desktop::new();
    field(&desktop);
    desktop.play(BEGIN);
    desktop.settle();
    desktop.xdotool("key F5");
    kill_the_rat(&desktop);

    desktop.xdotool("key F9");
    desktop.expect("the rat is back", |game| game.hero().kills == 0);
    assert_eq!(kills(&desktop), [1, 0, 0]);

    desktop.xdotool("key Escape sleep 2 key Down key Down key Return sleep 2 key Return");
    desktop.expect("the later play is back", |game| game.hero().kills == 1);
}

#[test]
#[ignore = "needs Xvfb, xdotool and a graphics driver"]
fn the_load_menu_pages_by_keys_wheel_and_clicks() {
    let mut desktop = Desktop::new();
    let campaign = field(&desktop);
    let playthroughs: Vec<u32> = (0..30)
        .map(|seed| {
            let game = Game::new(campaign.clone(), seed, None).unwrap();
            saves(&desktop)
                .write(SaveSlot::Auto, &game.snapshot())
                .unwrap();
            game.playthrough()
        })
        .collect();
    for (inputs, row) in [
        ("key End sleep 1 key Left sleep 1 key Down key Return", 22),
        (
            "mousemove 320 120 click 5 sleep 1 mousemove 218 282 sleep 1 click 1 sleep 1 mousemove 320 110 sleep 1 click 1",
            14,
        ),
    ] {
        fs::remove_file(desktop.path("game.replay")).ok();
        desktop.play(TITLE);
        desktop.xdotool(&format!(
            "sleep 5 key Down key Down key Return sleep 2 {inputs}"
        ));

        let loaded = desktop.see("a save is loaded", |game| Some(game.playthrough()));
        assert_eq!(
            playthroughs.iter().rev().position(|it| *it == loaded),
            Some(row)
        );
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and a graphics driver"]
fn a_dead_hero_is_saved_alive_and_cannot_spoil_the_quick_save() {
    let mut desktop = Desktop::new();
    let campaign = field(&desktop);
    desktop.play(BEGIN);
    kill_the_rat(&desktop);
    desktop.xdotool("keydown s");
    desktop.expect("the hero dies", |game| game.hero().health == 0);
    desktop.xdotool("keyup s key F5 sleep 1");

    desktop.signal("TERM");

    assert!(desktop.wait_for_exit().success());
    let saved = saves(&desktop).load(&campaign, Wanted::Slot(SaveSlot::Auto));
    let hero = saved.unwrap().game.hero();
    assert_eq!((hero.health, hero.kills, hero.deaths), (10, 1, 1));
    assert_eq!(kills(&desktop), [1, 0]);
}

#[test]
#[ignore = "needs Xvfb, xdotool and a graphics driver"]
fn three_minutes_in_one_map_are_saved_and_a_kills_litter_is_swept() {
    const DUE: u64 = 3 * 60 * 60;
    let mut desktop = Desktop::new();
    let mut game = Game::new(field(&desktop), 1, None).unwrap();
    while game.ticks() < DUE - 30 {
        game.tick(&[]);
    }
    saves(&desktop)
        .write(SaveSlot::Auto, &game.snapshot())
        .unwrap();
    let litter = desktop.path("data/.tmpAb12Cd");
    fs::write(&litter, &game.snapshot().to_text()[..99]).unwrap();

    desktop.play(TITLE);
    desktop.leave_title();

    desktop.until("the game saves", || {
        (summaries(&desktop)[0].ticks == DUE).then_some(())
    });
    assert!(!litter.exists());
}
