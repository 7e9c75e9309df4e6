//! Writes a recording.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::entry::{Digest, Entry};
use super::{Header, VERSION};
use crate::content::Fault;
use crate::game::{Command, Game, Source};

/// Records a game as it is played. Nothing is held back in a buffer, so a kill loses no tick.
#[derive(Debug)]
pub struct Recorder {
    path: PathBuf,
    file: File,
    /// Those of the last tick.
    commands: Vec<Command>,
    digest: Digest,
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
            writeln!(file, "{}", serde_json::to_string(&header)?).map(|()| file)
        };
        let file = start().map_err(|error| cannot_record(&path, error))?;
        let mut recorder = Self {
            path,
            file,
            commands: Vec::new(),
            digest: Digest::default(),
        };
        recorder.resume(game)?;
        Ok(recorder)
    }

    /// Goes on with another game on the same content, as after loading a save.
    pub fn resume(&mut self, game: &Game) -> Result<(), Fault> {
        (self.commands, self.digest) = Default::default();
        let save = Entry::save(game).map_err(|error| cannot_record(&self.path, error))?;
        self.write([save])
    }

    /// Notes the tick that `game` has just played with these commands.
    pub fn record(&mut self, commands: &[Command], game: &Game) -> Result<(), Fault> {
        let change = (commands != self.commands).then(|| {
            self.commands = commands.to_vec();
            Entry::Commands(commands.to_vec())
        });
        let tick = Entry::Tick(self.digest.after_tick(game));
        self.write(change.into_iter().chain([tick]))
    }

    /// The file being written.
    pub fn path(&self) -> &Path {
        &self.path
    }

    fn write(&mut self, entries: impl IntoIterator<Item = Entry>) -> Result<(), Fault> {
        let mut bytes = Vec::new();
        (entries.into_iter().try_for_each(|it| it.write(&mut bytes)))
            .and_then(|()| self.file.write_all(&bytes))
            .map_err(|error| cannot_record(&self.path, error))
    }
}

fn cannot_record(path: &Path, error: io::Error) -> Fault {
    Fault::new(path.display(), format!("cannot record: {error}"))
}
