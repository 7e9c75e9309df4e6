//! `flagstone stress`: a live crowd, with the time of each stage.

use super::Outcome;
use crate::app;

/// Shows a live crowd with the time of each stage, and prints the medians on exit.
#[derive(clap::Args)]
pub struct Arguments {
    /// How many sprites there are at first. A tenth of them walk at any time.
    #[arg(long, value_name = "N", default_value_t = 100_000, value_parser = clap::value_parser!(u32).range(..=i64::from(app::MOST_SPRITES)))]
    sprites: u32,
    /// Quit after this many frames.
    #[arg(long, value_name = "N")]
    frames: Option<u64>,
}

pub fn run(Arguments { sprites, frames }: Arguments) -> Outcome {
    app::stress(sprites, frames)
}
