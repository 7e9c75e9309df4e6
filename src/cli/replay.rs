//! `flagstone replay`: runs a recording, and fails if the state differs from the recorded one.

use std::path::PathBuf;

use super::Outcome;
use crate::game::{Replay, ReplayStep, Setup, Source};

/// Runs a recording with no window, and prints its last tick and state hash.
#[derive(clap::Args)]
pub struct Arguments {
    /// A recording made by `play --record`.
    file: PathBuf,
    /// The game's folder or the map, if it has moved since the recording was made.
    #[arg(long, value_name = "PATH")]
    game: Option<PathBuf>,
    /// A mod's folder, in place of those that the recording names. Give them all, in order.
    #[arg(long = "mod", value_name = "DIR")]
    mods: Vec<PathBuf>,
    /// Show it in a window first.
    #[cfg(feature = "graphics")]
    #[arg(long)]
    watch: bool,
    /// Save the last view as a picture.
    #[cfg(feature = "graphics")]
    #[arg(long, value_name = "OUT.png")]
    shot: Option<PathBuf>,
}

pub fn run(arguments: Arguments, mut setup: Setup) -> Outcome {
    match arguments.mods.is_empty() {
        // The recording names them all, the program's own too.
        true => setup.mods.clear(),
        false => setup.mods.extend(arguments.mods),
    }
    let source = arguments.game.as_ref().map(Source::at);
    let open = || Replay::open_with(&arguments.file, source.clone(), setup.clone());
    #[cfg(feature = "graphics")]
    if arguments.watch {
        crate::app::watch(open()?)?;
    }
    let mut replay = open()?;
    while replay.step()? != ReplayStep::End {}
    #[cfg(feature = "graphics")]
    if let Some(path) = &arguments.shot {
        let saved = crate::app::shot(open()?, [1280, 720])?.save(path);
        saved.map_err(|error| crate::content::Fault::new(path.display(), error))?;
    }
    let game = replay.game();
    println!("tick {} hash {:016x}", game.ticks(), game.state_hash());
    Ok(())
}
