//! Saves and recordings, as a player meets them.

use std::fs;

use flagstone::game::{Listing, Saves};

use crate::desktop::Desktop;

fn has_save(desktop: &Desktop, slot: &str) -> bool {
    let mut files = fs::read_dir(desktop.path("data")).unwrap();
    files.any(|file| {
        file.unwrap()
            .file_name()
            .to_string_lossy()
            .starts_with(slot)
    })
}

#[test]
#[ignore = "needs Xvfb, xdotool and a graphics driver"]
fn a_killed_game_leaves_a_recording_and_its_quick_save_continues() {
    let mut desktop = Desktop::new();
    desktop.play("");
    desktop.leave_title();
    let start = desktop.see("the game runs", |game| Some(game.hero().position));
    desktop.xdotool("keydown s");
    desktop.expect("the hero walks south", |game| {
        game.hero().position.y > start.y
    });
    desktop.xdotool("keyup s");
    desktop.settle();
    let saved = desktop.see("the game runs", |game| Some(game.hero().position));
    desktop.xdotool("key F5");
    desktop.until("the save is written", || {
        has_save(&desktop, "quick").then_some(())
    });

    desktop.play("");

    desktop.until("the crash is mentioned", || {
        desktop.log().contains("crash.replay").then_some(())
    });
    let replayed = desktop
        .command("replay data/crash.replay --shot last.png")
        .output()
        .unwrap();
    assert!(
        replayed.status.success() && replayed.stdout.starts_with(b"tick "),
        "{replayed:?}"
    );
    let shot = image::open(desktop.path("last.png")).unwrap().into_rgb8();
    assert!(shot.pixels().filter(|pixel| pixel.0 != [0; 3]).count() > 1280 * 600);

    fs::remove_file(desktop.path("game.replay")).unwrap();
    desktop.leave_title();
    assert_eq!(
        desktop.see("the game goes on", |game| Some(game.hero().position)),
        saved
    );
}

#[test]
#[ignore = "needs Xvfb, xdotool and a graphics driver"]
fn quitting_saves_and_exits_cleanly() {
    let mut desktop = Desktop::new();
    desktop.play("");
    desktop.leave_title();
    desktop.settle();

    // The pause menu's last button quits. It takes keys once it has been drawn.
    desktop.xdotool("key Escape sleep 2 key Up key Return");

    assert!(desktop.wait_for_exit().success());
    assert!(has_save(&desktop, "auto"));
    assert_eq!(fs::read(desktop.path("data/playing")).unwrap(), b"");
}

#[test]
#[ignore = "needs Xvfb, xdotool and a graphics driver"]
fn a_scenario_begins_from_the_title_saves_apart_and_can_be_tried_again() {
    let mut desktop = Desktop::new();
    let data = desktop.path("doom/scenarios/siege/assets/data");
    fs::create_dir_all(&data).unwrap();
    let doom = r#"{ "triggers": { "doom": {
        "on": { "enter": "siege.tmj" }, "do": [{ "lose": "No.", "after": 0.5 }] } } }"#;
    fs::write(data.join("doom.json"), doom).unwrap();
    desktop.play("--mod doom");

    desktop.xdotool("sleep 5 key Down key Return");
    desktop.leave_title();
    let first = desktop.see("the scenario is lost", |game| {
        (game.is_lost() && game.campaign().scenario().is_some()).then(|| game.playthrough())
    });
    desktop.expect("it is tried again", |game| {
        desktop.xdotool("key Return");
        game.playthrough() != first
    });

    assert!(!has_save(&desktop, "auto"));
    let saves = Saves::new(desktop.path("data/scenarios/siege")).history();
    let ticks = |it: &Listing| it.summary.as_ref().unwrap().ticks;
    assert!(!saves.is_empty() && saves.iter().all(|it| ticks(it) == 0));
}
