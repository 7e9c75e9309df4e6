//! Commands that need a display or a driver, with and without them.

use std::process::Command;

use crate::desktop::{Desktop, flagstone};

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
