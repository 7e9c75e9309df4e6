//! Recordings: a save to start from, and then each tick's commands and state hash.
//!
//! A recording is lines of JSON, each written whole as the game goes. A last line that is cut
//! short is ignored, so whatever a crash leaves behind replays.

mod player;
mod recorder;

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

pub use player::{Replay, ReplayStep};
pub use recorder::Recorder;

use super::{Command, Source};

/// Raised by any change to the rules or the state, since either changes the hashes.
const VERSION: u32 = 2;

/// The first line.
#[derive(Serialize, Deserialize)]
struct Header {
    flagstone_recording: u32,
    source: Source,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    mods: Vec<PathBuf>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    scenario: Option<String>,
}

/// Every other line.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Line {
    /// The game goes on from the text of this save.
    Save(String),
    /// A tick's number, the hash after it, and the commands sent to it.
    Tick(u64, String, Vec<Command>),
}

fn hash_text(hash: u64) -> String {
    format!("{hash:016x}")
}
