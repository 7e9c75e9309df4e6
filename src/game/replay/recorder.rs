//! Writes a recording.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::{Header, Line, VERSION, hash_text};
use crate::content::Fault;
use crate::game::{Command, Game, Source};

/// Records a game as it is played. Nothing is held back in a buffer, so a kill loses no tick.
#[derive(Debug)]
pub struct Recorder {
    path: PathBuf,
    file: File,
}

impl Recorder {
    /// Starts a recording, in place of any file at `path`, from a new game or a loaded one.
    /// Start afresh when the content is edited, since a replay has only the content as it is at last.
    pub fn create(path: impl Into<PathBuf>, game: &Game) -> Result<Self, Fault> {
        let path = path.into();
        let start = || {
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            let source = match &game.campaign().source {
                Source::Demo => Source::Demo,
                Source::Folder(folder) => Source::Folder(std::path::absolute(folder)?),
                Source::Map(file) => Source::Map(std::path::absolute(file)?),
            };
            let mods = game.campaign().setup.mods.iter().map(std::path::absolute);
            let header = Header {
                flagstone_recording: VERSION,
                source,
                mods: mods.collect::<io::Result<_>>()?,
                scenario: game.campaign().setup.scenario.clone(),
            };
            let mut file = File::create(&path)?;
            write_line(&mut file, &header).map(|()| file)
        };
        let file = start().map_err(|error| cannot_record(&path, error))?;
        let mut recorder = Self { path, file };
        recorder.resume(game)?;
        Ok(recorder)
    }

    /// Goes on with another game on the same content, as after loading a save.
    pub fn resume(&mut self, game: &Game) -> Result<(), Fault> {
        self.write(&Line::Save(game.snapshot().to_text()))
    }

    /// Notes the tick that `game` has just played with these commands.
    pub fn record(&mut self, commands: &[Command], game: &Game) -> Result<(), Fault> {
        let hash = hash_text(game.state_hash());
        self.write(&Line::Tick(game.ticks(), hash, commands.to_vec()))
    }

    /// The file being written.
    pub fn path(&self) -> &Path {
        &self.path
    }

    fn write(&mut self, line: &Line) -> Result<(), Fault> {
        write_line(&mut self.file, line).map_err(|error| cannot_record(&self.path, error))
    }
}

fn write_line(file: &mut File, line: &impl Serialize) -> io::Result<()> {
    let mut bytes = serde_json::to_vec(line)?;
    bytes.push(b'\n');
    file.write_all(&bytes)
}

fn cannot_record(path: &Path, error: io::Error) -> Fault {
    Fault::new(path.display(), format!("cannot record: {error}"))
}
