//! The examples do what they say. `cargo test` builds them before it runs any test.

use std::path::Path;
use std::process::Command;

use crate::desktop::Desktop;

fn example(name: &str) -> Command {
    let path = Path::new(env!("CARGO_BIN_EXE_flagstone"))
        .with_file_name("examples")
        .join(name);
    assert!(
        path.exists(),
        "build the examples first: cargo build --examples"
    );
    Command::new(path)
}

/// Clicks until the example says something, since it may not have drawn anything yet.
fn click_until(desktop: &Desktop, clicks: &str, said: &str) {
    desktop.until(said, || {
        desktop.xdotool(&format!("{clicks} sleep 1"));
        desktop.log().contains(said).then_some(())
    });
}

#[test]
fn culling_sorts_and_picks_with_no_window() {
    let output = example("culling").output().unwrap();

    let expected = "224 quads in view; back to front: true\n\
        where two overlap: Some(9212)\n\
        between them: None\n\
        after one moves in front: Some(0)\n";
    assert_eq!(String::from_utf8(output.stdout).unwrap(), expected);
}

#[test]
#[ignore = "needs Xvfb, xdotool and a graphics driver"]
fn the_walker_goes_where_it_is_sent() {
    let mut desktop = Desktop::new();
    desktop.launch(example("walker"), "");

    click_until(&desktop, "mousemove 500 340 click 1", "arrived at");

    desktop.xdotool("key Escape");
    assert!(desktop.wait_for_exit().success());
}

#[test]
#[ignore = "needs Xvfb, xdotool and a graphics driver"]
fn a_squad_moves_and_shoots() {
    let mut desktop = Desktop::new();
    desktop.launch(example("squad"), "");

    click_until(
        &desktop,
        "mousemove 400 250 click 1 mousemove 752 250 click 1",
        "A skeleton is hit",
    );
    click_until(&desktop, "mousemove 300 400 click 1", "The archer moves");
}
