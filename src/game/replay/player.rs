//! Plays a recording back, and holds each tick against it.

use std::fmt::Display;
use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::entry::{Digest, Entry, unpack};
use super::{Header, VERSION};
use crate::content::{Fault, Faults};
use crate::game::{Campaign, Command, Event, Game, Loaded, Setup, Source};

/// The most bytes in the first line.
const LONGEST_HEADER: u64 = 1 << 20;

/// A recording being played back.
pub struct Replay {
    tape: Tape,
    loaded: Loaded,
    commands: Vec<Command>,
    digest: Digest,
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
        let mut tape = Tape {
            path: path.to_owned(),
            reader: BufReader::new(file),
        };
        let mut line = Vec::new();
        let read = (&mut tape.reader)
            .take(LONGEST_HEADER)
            .read_until(b'\n', &mut line);
        read.map_err(|error| tape.fault(error))?;
        let header: Option<Header> = serde_json::from_slice(&line).ok();
        let header = header.ok_or_else(|| tape.fault("this is not a Flagstone recording"))?;
        if header.flagstone_recording != VERSION {
            let age = match header.flagstone_recording > VERSION {
                true => "a newer",
                false => "an older",
            };
            let cause = format!("the recording is from {age} Flagstone, whose rules differ");
            return Err(tape.fault(cause).into());
        }
        if setup.mods.is_empty() {
            setup.mods = header.mods;
        }
        setup.scenario = header.scenario;
        let campaign = Campaign::load_with(source.unwrap_or(header.source), setup)?;
        let Some(Entry::Save(save)) = tape.next()? else {
            return Err(tape
                .fault("the recording ends before its game begins")
                .into());
        };
        Ok(Self {
            loaded: tape.load(&campaign, &save)?,
            tape,
            commands: Vec::new(),
            digest: Digest::default(),
        })
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        &self.loaded.game
    }

    /// The commands of the tick that was played last.
    pub fn commands(&self) -> &[Command] {
        &self.commands
    }

    /// Plays the next tick. It fails once one is seen not to end as it was recorded.
    pub fn step(&mut self) -> Result<ReplayStep, Fault> {
        let recorded = loop {
            match self.tape.next()? {
                None => return Ok(ReplayStep::End),
                Some(Entry::Commands(commands)) => self.commands = commands,
                Some(Entry::Tick(digest)) => break digest,
                Some(Entry::Save(save)) => {
                    self.loaded = self.tape.load(self.game().campaign(), &save)?;
                    (self.commands, self.digest) = Default::default();
                    return Ok(ReplayStep::Loaded);
                }
            }
        };
        let Loaded { game, notes } = &mut self.loaded;
        let events = game.tick(&self.commands);
        if self.digest.after_tick(game) == recorded {
            return Ok(ReplayStep::Tick(events));
        }
        let edits: String = notes.iter().map(|it| format!(" {it}")).collect();
        let cause = format!("the replay first differs at tick {}.{edits}", game.ticks());
        Err(self.tape.fault(cause))
    }
}

struct Tape {
    path: PathBuf,
    reader: BufReader<File>,
}

impl Tape {
    fn next(&mut self) -> Result<Option<Entry>, Fault> {
        Entry::read(&mut self.reader).map_err(|error| self.fault(error))
    }

    fn load(&self, campaign: &Arc<Campaign>, save: &[u8]) -> Result<Loaded, Fault> {
        let text = unpack(save).map_err(|error| self.fault(error))?;
        Loaded::from_bytes(campaign, &text).map_err(|cause| self.fault(cause))
    }

    fn fault(&self, cause: impl Display) -> Fault {
        Fault::new(self.path.display(), cause)
    }
}
