//! Plays a recording back, and holds each tick against it.

use std::fmt::Display;
use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::de::DeserializeOwned;

use super::{Header, Line, VERSION, hash_text};
use crate::content::{Fault, Faults, limits};
use crate::game::{Campaign, Event, Game, Loaded, Setup, Source};

/// A recording being played back.
pub struct Replay {
    lines: Lines,
    loaded: Loaded,
}

/// What one step of a replay did.
#[derive(Clone, Debug, PartialEq)]
pub enum ReplayStep {
    /// A tick was played, with these events.
    Tick(Vec<Event>),
    /// The player loaded a save here, so the game is now another.
    Loaded,
    /// The recording is over.
    End,
}

impl Replay {
    /// Opens a recording, on the content that it was made with unless a `source` is given.
    pub fn open(path: &Path, source: Option<Source>) -> Result<Self, Faults> {
        Self::open_with(path, source, Setup::default())
    }

    /// The same, with rules of the game's own. Unless the setup has mods, the recording's are used.
    pub fn open_with(
        path: &Path,
        source: Option<Source>,
        mut setup: Setup,
    ) -> Result<Self, Faults> {
        let file = File::open(path).map_err(|error| Fault::new(path.display(), error))?;
        let mut lines = Lines {
            path: path.to_owned(),
            reader: BufReader::new(file),
            number: 0,
        };
        let header: Option<Header> = lines.next().ok().flatten();
        let header = header.ok_or_else(|| lines.fault("this is not a Flagstone recording"))?;
        if header.flagstone_recording != VERSION {
            let age = match header.flagstone_recording > VERSION {
                true => "a newer",
                false => "an older",
            };
            let cause = format!("the recording is from {age} Flagstone, whose rules differ");
            return Err(lines.fault(cause).into());
        }
        if setup.mods.is_empty() {
            setup.mods = header.mods;
        }
        setup.scenario = header.scenario;
        let campaign = Campaign::load_with(source.unwrap_or(header.source), setup)?;
        let Some(Line::Save(text)) = lines.next()? else {
            return Err(lines
                .fault("the recording ends before its game begins")
                .into());
        };
        let loaded = lines.load(&campaign, &text)?;
        Ok(Self { lines, loaded })
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        &self.loaded.game
    }

    /// Plays the next line. It fails at the first tick that does not end as it was recorded.
    pub fn step(&mut self) -> Result<ReplayStep, Fault> {
        let game = &mut self.loaded.game;
        match self.lines.next()? {
            None => Ok(ReplayStep::End),
            Some(Line::Save(text)) => {
                self.loaded = self.lines.load(game.campaign(), &text)?;
                Ok(ReplayStep::Loaded)
            }
            Some(Line::Tick(tick, recorded, commands)) => {
                let events = game.tick(&commands);
                let hash = hash_text(game.state_hash());
                if (game.ticks(), &hash) == (tick, &recorded) {
                    return Ok(ReplayStep::Tick(events));
                }
                let edits: String = self
                    .loaded
                    .notes
                    .iter()
                    .map(|it| format!(" {it}"))
                    .collect();
                Err(self.lines.fault(format!(
                    "the replay first differs at tick {}: its state is {hash}, not {recorded}.{edits}",
                    game.ticks()
                )))
            }
        }
    }
}

struct Lines {
    path: PathBuf,
    reader: BufReader<File>,
    number: u32,
}

impl Lines {
    /// The next whole line, if there is one.
    fn next<T: DeserializeOwned>(&mut self) -> Result<Option<T>, Fault> {
        let mut line = Vec::new();
        self.number = self.number.saturating_add(1);
        let read = (&mut self.reader)
            .take(limits::FILE_BYTES)
            .read_until(b'\n', &mut line);
        match (read.map_err(|error| self.fault(error))? as u64, line.last()) {
            (_, Some(b'\n')) => serde_json::from_slice(&line).map_err(|error| {
                self.fault(format!("the line is damaged at column {}", error.column()))
            }),
            (limits::FILE_BYTES, _) => Err(self.fault("the line is longer than the limit")),
            _ => Ok(None),
        }
    }

    fn load(&self, campaign: &Arc<Campaign>, save: &str) -> Result<Loaded, Fault> {
        Loaded::from_bytes(campaign, save.as_bytes()).map_err(|cause| self.fault(cause))
    }

    fn fault(&self, cause: impl Display) -> Fault {
        Fault::new(self.path.display(), cause).on_line(self.number)
    }
}
