//! The menus from the keyboard alone, on another layout than the US one.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};

use crate::desktop::Desktop;

#[test]
#[ignore = "needs Xvfb and a graphics driver"]
fn settings_are_changed_by_keys_a_mouse_button_is_bound_and_azerty_is_known() {
    let mut desktop = Desktop::new();
    let layout = desktop.here(Command::new("setxkbmap"), "fr").status();
    assert!(layout.unwrap().success());
    desktop.link("brawl");
    desktop.play("brawl --window 640x360");

    // The second button from the end of the title, and the slider that moves the menu itself.
    desktop.xdotool("sleep 5 key Up Up Return sleep 2 key Down Down Left sleep 1 key Left sleep 1");
    // Round to the buttons at the bottom, the left of them, and the first action.
    desktop.xdotool("key Up Up Up Left Return sleep 2 key Return sleep 1 mousemove 20 20 click 8");

    let settings = desktop.until("the button is bound", || {
        let text = fs::read_to_string(desktop.path("data/settings.json")).ok()?;
        let settings: Value = serde_json::from_str(&text).ok()?;
        (settings["keys"] == json!({ "primary": "MouseBack" })).then_some(settings)
    });
    assert_eq!(settings["scale"], 0.9);
    let letters = ["KeyW", "KeyA", "KeyS"].map(|key| settings["letters"][key].as_str());
    assert_eq!(letters, [Some("Z"), Some("Q"), None]);
}
