//! `flagstone replay`: runs a recording, and fails if the state differs from the recorded one.

use std::path::PathBuf;

use super::Outcome;
use crate::game::{Replay, ReplayStep, Source};

/// Runs a recording with no window, and prints its last tick and state hash.
#[derive(clap::Args)]
pub struct Arguments {
    /// A recording made by `play --record`.
    file: PathBuf,
    /// The game's folder or the map, if it has moved since the recording was made.
    #[arg(long, value_name = "PATH")]
    game: Option<PathBuf>,
}

pub fn run(Arguments { file, game }: Arguments) -> Outcome {
    let mut replay = Replay::open(&file, game.map(Source::at))?;
    while replay.step()? != ReplayStep::End {}
    let game = replay.game();
    println!("tick {} hash {:016x}", game.ticks(), game.state_hash());
    Ok(())
}
