//! The window: input, the interface, and sound.
//!
//! | Part | Job |
//! | --- | --- |
//! | `window`, `input`, `signals` | the window, its events, and the system's requests to quit |
//! | `gamepads`, `hands`, `keys` | keys and buttons into actions, and the focus that leads the pointer |
//! | `shell`, `menus` | which screen is up, and what its buttons do |
//! | `play` | one game on screen, tick by tick |
//! | `controls` | clicks and actions into commands |
//! | `chart` | where the world lies on a map, for drawing and for clicks |
//! | `world` | the game into sprites, lights and effects |
//! | `hud`, `panels`, `ui` | the interface, as overlay quads |
//! | `describe` | the game's data into the words of tooltips |
//! | `archive`, `settings`, `watch` | what is written to disk, and what is read again when it changes |
//! | `stress`, `onlooker`, `playback` | the live benchmark; frames with no window, for timing and screenshots |

mod archive;
mod chart;
mod controls;
mod cursor;
mod describe;
mod gamepads;
mod hands;
mod heap;
mod hints;
mod hud;
mod input;
mod keys;
mod loot_filter;
mod menus;
mod onlooker;
mod panels;
mod play;
mod playback;
mod services;
mod settings;
mod shell;
mod signals;
mod sound;
mod stress;
mod timings;
mod toasts;
mod ui;
mod watch;
mod widget;
mod window;
#[cfg(test)]
mod workshop;
mod world;

use std::path::PathBuf;

use image::RgbaImage;

use crate::game::{Campaign, Replay, Setup, Source};
use crate::gfx::Gpu;
pub use onlooker::Onlooker;
pub use playback::Playback;
use shell::Shell;
pub use stress::{MOST_SPRITES, stress};
use window::Fallible;

/// How to play.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Begins a new game at once, at the object or the map of this name.
    pub start: Option<String>,
    /// The class of a new game. By default the player is asked, if the game has several.
    pub class: Option<String>,
    /// The same for its difficulty.
    pub difficulty: Option<String>,
    /// Where to record the game. By default that is beside the saves.
    pub record: Option<PathBuf>,
    /// The seed of a new game. By default each has another.
    pub seed: Option<u64>,
    /// The window's size in physical pixels.
    pub window: Option<[u32; 2]>,
    /// The folder of saves and settings. By default, the platform's usual one.
    pub data_dir: Option<PathBuf>,
}

/// Plays a game in a window, until the player quits. Call it once, on the main thread.
///
/// On Ctrl+C, SIGTERM or SIGHUP it saves and returns, and the process has ten seconds to end.
pub fn play(source: Source, options: Options) -> Fallible {
    play_with(source, Setup::default(), options)
}

/// The same, with mods or with rules of the game's own.
pub fn play_with(source: Source, setup: Setup, options: Options) -> Fallible {
    Shell::run(Campaign::load_with(source, setup)?, options, None)
}

/// Shows a recording in a window. It fails at the first tick that differs from the recorded one.
pub fn watch(replay: Replay) -> Fallible {
    Shell::run(
        replay.game().campaign().clone(),
        Options::default(),
        Some(replay),
    )
}

/// What a player would see at the end of a recording. It needs no display.
pub fn shot(replay: Replay, size: [u32; 2]) -> Fallible<RgbaImage> {
    let mut playback = Playback::new(&Gpu::headless()?, replay)?;
    while playback.tick()? {}
    let (renderer, frame) = playback.frame(size)?;
    Ok(renderer.picture(&frame)?)
}
