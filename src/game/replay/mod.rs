//! Recordings: a save to start from, and then each tick's commands and checksum.
//!
//! After a line of JSON come [entries](entry), each written whole as the game goes. A last one that
//! is cut short is ignored, so whatever a crash leaves behind replays.

mod entry;
mod player;
mod recorder;

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

pub use player::{Replay, ReplayStep};
pub use recorder::Recorder;

use super::Source;

/// Raised by any change to the rules or the state, since either changes the hashes.
const VERSION: u32 = 5;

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
