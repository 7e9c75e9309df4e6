//! Changing the language in the middle of a game.

use std::fs;

use flagstone::game::{Campaign, SaveSlot, Saves, Source, Wanted};

use crate::desktop::Desktop;

#[test]
#[ignore = "needs Xvfb, xdotool and a graphics driver"]
fn a_game_played_in_two_languages_saves_and_hashes_as_it_replays_in_none() {
    let mut desktop = Desktop::new();
    fs::create_dir(desktop.path("data")).unwrap();
    fs::write(desktop.path("data/settings.json"), r#"{"language": "de"}"#).unwrap();
    desktop.play("--start wilds.tmj --window 640x360");
    let title = || desktop.xdotool("search --onlyvisible --class flagstone getwindowname");
    desktop.settle();
    let german = title();

    // The fourth button of the pause menu, and the last of the settings.
    desktop.xdotool("key Escape sleep 2 key Down Down Down Return sleep 2 key Up Up Return");
    desktop.until("the title changes", || (title() != german).then_some(()));
    desktop.xdotool("key Escape sleep 1 key Escape");
    desktop.settle();
    desktop.xdotool("key F5");
    let (saves, demo) = (
        Saves::new(desktop.path("data")),
        Campaign::load(Source::Demo).unwrap(),
    );
    let saved = desktop.until("the save is written", || {
        Some(saves.load(&demo, Wanted::Slot(SaveSlot::Quick)).ok()?.game)
    });
    desktop.expect("the game goes on", |game| game.ticks() > saved.ticks());

    // A replay has no language, and fails at the first tick whose hash is not the recorded one.
    let mut replayed = None;
    desktop.review(|game| {
        if game.ticks() == saved.ticks() {
            replayed = Some(game.state_hash());
        }
    });
    assert_eq!(replayed, Some(saved.state_hash()));
    for listing in saves.history() {
        assert_eq!(listing.summary.unwrap().area, saved.site().title);
    }
}
