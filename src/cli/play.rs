//! `flagstone play`: a game or a map, in a window.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use super::{Mods, Outcome, source_at};
use crate::app::{self, Options};
use crate::game::Setup;

const WINDOW_SIDES: RangeInclusive<u32> = 200..=8000;

/// Plays a game's folder, or walks round one Tiled map. Files are reloaded as they are saved.
#[derive(clap::Args, Default)]
pub struct Arguments {
    /// A game's folder or a map. By default, the folder `game` beside the binary, or else the demo.
    path: Option<PathBuf>,
    #[command(flatten)]
    mods: Mods,
    /// Begin a new game at once, at the object or in the map of this name.
    #[arg(long, value_name = "OBJECT")]
    start: Option<String>,
    /// Play a new game as this one of the manifest's `hero`, without being asked.
    #[arg(long, value_name = "ID")]
    class: Option<String>,
    /// Play a new game on this difficulty, without being asked.
    #[arg(long, value_name = "ID")]
    difficulty: Option<String>,
    /// Record the game to this file, for `flagstone replay`.
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// The seed of a new game's luck.
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The window's size in pixels.
    #[arg(long, value_name = "WxH", value_parser = window_size)]
    window: Option<[u32; 2]>,
    /// The folder for saves and settings.
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

pub fn run(
    Arguments {
        path,
        mods,
        start,
        class,
        difficulty,
        record,
        seed,
        window,
        data_dir,
    }: Arguments,
    setup: Setup,
) -> Outcome {
    let source = source_at(path)?;
    app::play_with(
        source,
        mods.over(setup),
        Options {
            start,
            class,
            difficulty,
            record,
            seed,
            window,
            data_dir,
        },
    )
}

/// Plays with no arguments, as when the program has been double-clicked. Windows and macOS then show
/// no terminal, so a failure is told in a box.
pub fn run_by_itself(setup: Setup) -> Outcome {
    run(Arguments::default(), setup).inspect_err(|_error| {
        #[cfg(any(windows, target_os = "macos"))]
        if !std::io::IsTerminal::is_terminal(&std::io::stderr()) {
            let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
            dialog.set_description(_error.to_string()).show();
        }
    })
}

fn window_size(text: &str) -> Result<[u32; 2], String> {
    let side = |text: &str| text.parse().ok().filter(|side| WINDOW_SIDES.contains(side));
    let size = text
        .split_once(['x', 'X', '×'])
        .and_then(|(width, height)| Some([side(width)?, side(height)?]));
    size.ok_or_else(|| {
        format!(
            "write it as 1280x720, with sides from {} to {}",
            WINDOW_SIDES.start(),
            WINDOW_SIDES.end()
        )
    })
}
