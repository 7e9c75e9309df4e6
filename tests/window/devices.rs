//! Commands that need a display or a driver, with and without them.

use std::collections::BTreeSet;
use std::fs;
use std::process::Command;
use std::time::Duration;

use serde_json::json;

use crate::desktop::{Desktop, Process, flagstone};

/// A small game that begins at once, in a small window.
const FIELD: &str = "classes --start field.tmj --window 640x360";

fn assert_fails_naming(command: &mut Command, missing: &str) {
    let output = command.output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.code() == Some(1) && said.contains(missing),
        "{output:?}"
    );
}

#[test]
fn with_no_display_the_game_says_so() {
    for arguments in [&[][..], &["play"], &["stress"]] {
        assert_fails_naming(
            flagstone()
                .args(arguments)
                .env_remove("DISPLAY")
                .env_remove("WAYLAND_DISPLAY"),
            "no display",
        );
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn with_no_driver_the_game_says_what_to_install() {
    let desktop = Desktop::new();
    let nothing = desktop.path("no-driver.json");
    let mut command = desktop.command("play --data-dir data");
    assert_fails_naming(
        command
            .env("VK_DRIVER_FILES", &nothing)
            .env("VK_ICD_FILENAMES", &nothing)
            .env("__EGL_VENDOR_LIBRARY_FILENAMES", &nothing),
        "mesa-vulkan-drivers",
    );
}

#[test]
#[ignore = "needs Xvfb and a graphics driver"]
fn the_stress_test_prints_the_median_of_each_stage() {
    let output = Desktop::new()
        .command("stress --sprites 5000 --frames 5")
        .output()
        .unwrap();

    let said = String::from_utf8_lossy(&output.stdout);
    assert!(
        output.status.success() && said.starts_with("5000 sprites"),
        "{output:?}"
    );
    for stage in ["frame", "move", "cull", "sort", "submit"] {
        let line = said
            .lines()
            .find_map(|line| line.strip_prefix(stage))
            .unwrap();
        assert!(line.trim().parse::<f32>().is_ok(), "{said}");
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and a graphics driver"]
fn at_any_display_scale_the_window_leaves_room_on_the_screen() {
    let mut desktop = Desktop::new();
    for (scale, expected) in [(1.0, "1280x720"), (1.5, "1653x930"), (2.0, "1564x880")] {
        desktop.display_scale = scale;
        desktop.play("");

        let said = desktop.xdotool("search --onlyvisible --class flagstone getwindowgeometry");
        assert!(said.contains(expected), "at {scale}: {said}");
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and a graphics driver"]
fn a_window_wider_than_any_texture_plays_on() {
    let mut desktop = Desktop::new();
    desktop.link("classes");
    desktop.play(FIELD);
    for width in [9000, 20000, 640] {
        desktop.xdotool(&format!("search --class flagstone windowsize {width} 200"));
        desktop.settle();
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool, and drivers for Vulkan and OpenGL"]
fn with_no_vulkan_or_by_choice_opengl_shows_the_same_title() {
    let mut desktop = Desktop::new();
    let nothing = desktop.path("no-driver.json");
    let mut title = |backend: &str, has_vulkan: bool, expected: Option<&[u8]>| {
        fs::write(
            desktop.path("settings.json"),
            json!({ "backend": backend }).to_string(),
        )
        .unwrap();
        let mut game = flagstone();
        if !has_vulkan {
            game.envs(["VK_DRIVER_FILES", "VK_ICD_FILENAMES"].map(|it| (it, &nothing)));
        }
        desktop.launch(game, "play --data-dir . --window 640x360");
        let pixels = desktop.until("the title is drawn", || {
            let screen = desktop.screen();
            let pixels =
                Vec::from_iter((0..640 * 360).flat_map(|it| screen.at([it % 640, it / 640])));
            // A picture may be caught half drawn.
            let is_whole = match expected {
                Some(expected) => (expected.iter().zip(&pixels)).all(|(a, b)| a.abs_diff(*b) <= 2),
                None => {
                    std::thread::sleep(std::time::Duration::from_secs(1));
                    pixels.iter().any(|it| *it > 0) && desktop.screen() == screen
                }
            };
            is_whole.then_some(pixels)
        });
        (pixels, desktop.has_loaded("libEGL"))
    };

    let (vulkan, is_opengl) = title("auto", true, None);
    assert!(!is_opengl);
    for (backend, has_vulkan) in [("auto", false), ("vulkan", false), ("opengl", true)] {
        assert!(title(backend, has_vulkan, Some(&vulkan)).1, "{backend}");
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and a graphics driver"]
fn a_missing_sound_card_takes_at_most_one_line() {
    let mut desktop = Desktop::new();
    desktop.link("classes");
    desktop.play(FIELD);
    desktop.settle();

    let log = desktop.log();
    assert!(
        !log.contains("ALSA") && log.matches("sound").count() <= 1,
        "{log}"
    );
}

/// Waits until a game stands still, or until it runs.
fn wait_until_running(desktop: &Desktop, wanted: bool) {
    let ticks = || desktop.see("the game begins", |game| Some(game.ticks()));
    desktop.until("the game stops or starts", || {
        let before = ticks();
        std::thread::sleep(Duration::from_secs(3));
        ((ticks() > before) == wanted).then_some(())
    });
}

#[test]
#[ignore = "needs Xvfb, xdotool and a graphics driver"]
fn under_x11_a_covered_game_rests() {
    let mut desktop = Desktop::new();
    desktop.link("classes");
    desktop.play(FIELD);
    wait_until_running(&desktop, true);

    let cover = desktop
        .command("play --data-dir cover --window 800x450")
        .spawn()
        .map(Process);
    wait_until_running(&desktop, false);
    drop(cover);
    wait_until_running(&desktop, true);
}

#[test]
#[ignore = "needs Xvfb, Weston and a graphics driver"]
fn under_wayland_the_game_runs_and_rests_while_hidden() {
    let mut desktop = Desktop::new();
    let folder = desktop.path("");
    let on_wayland = |mut command: Command, arguments: &str| {
        command
            .args(arguments.split_whitespace())
            .current_dir(&folder);
        command
            .env_remove("DISPLAY")
            .env("XDG_RUNTIME_DIR", &folder);
        command.env("WAYLAND_DISPLAY", "screen");
        command
    };
    let flags = "--backend=headless-backend.so --use-pixman --socket=screen --no-config --idle-time=0 --log=weston.log";
    let weston = on_wayland(Command::new("weston"), flags).spawn();
    let weston = Process(weston.expect("Weston is installed; scripts/test installs it"));
    desktop.until("Weston listens", || {
        folder.join("screen").exists().then_some(())
    });
    desktop.link("classes");
    desktop.start(on_wayland(
        flagstone(),
        &format!("play --data-dir data --record game.replay {FIELD}"),
    ));

    // A stopped compositor gives no turn to draw, which is all that a hidden window is told.
    for signal in ["CONT", "STOP", "CONT", "STOP"] {
        weston.signal(signal);
        wait_until_running(&desktop, signal == "CONT");
    }

    let saves = || {
        BTreeSet::from_iter(
            fs::read_dir(folder.join("data"))
                .unwrap()
                .map(|it| it.unwrap().path()),
        )
    };
    let before = saves();
    desktop.signal("TERM");
    desktop.until("the hidden game is saved", || {
        (saves() != before).then_some(())
    });
    weston.signal("CONT");
    assert!(desktop.wait_for_exit().success(), "{}", desktop.log());
}

#[test]
#[ignore = "needs Xvfb, xdotool and a graphics driver"]
fn a_shipped_game_is_unpacked_and_played() {
    let mut desktop = Desktop::new();
    for step in ["new Moor", "ship Moor"] {
        assert!(desktop.command(step).status().unwrap().success());
    }
    fs::remove_dir_all(desktop.path("Moor")).unwrap();
    let archive = fs::File::open(desktop.path("moor-linux.zip")).unwrap();
    zip::ZipArchive::new(archive)
        .unwrap()
        .extract(desktop.path("player"))
        .unwrap();

    let mut game = Command::new(desktop.path("player/Moor/moor.bin"));
    game.env("XDG_DATA_HOME", desktop.path("home"));
    desktop.launch(game, "");

    let name = desktop.xdotool("search --onlyvisible --class flagstone getwindowname");
    assert_eq!(name.trim(), "Moor");

    fs::rename(desktop.path("player/Moor/moor.bin"), desktop.path("alone")).unwrap();
    let alone = Command::new(desktop.path("alone"))
        .arg("bot")
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&alone.stderr).contains("unpack the whole archive"));
}
