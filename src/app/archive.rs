//! What a running game writes: saves, off the main thread, and its recording.

use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};
use std::thread::JoinHandle;
use std::time::Duration;

use super::toasts;
use crate::content::Fault;
use crate::game::{Campaign, Command, Game, Recorder, SaveSlot, Saves, Source};

/// While a game runs, this file is locked and holds the path of its recording. A path that is found
/// there later was left by a crash.
const MARKER: &str = "playing";
const USUAL_RECORDING: &str = "last.replay";
const CRASH_RECORDING: &str = "crash.replay";
/// No save takes this long to write.
const LONGEST_WRITE: Duration = Duration::from_secs(600);

/// How a save turned out.
pub type Saved = (SaveSlot, Result<PathBuf, Fault>);

/// A game's folder of saves and recordings.
pub struct Archive {
    pub folder: PathBuf,
    /// There are none when one map is tried out, so that a real game's saves are left alone.
    pub saves: Option<Saves>,
    writing: Vec<JoinHandle<Saved>>,
    /// Closes when the newest save is written.
    turn: Option<Receiver<()>>,
    /// The playthrough and the tick of the last save begun or loaded, unless that save failed.
    kept: Option<(u32, u64)>,
    recording: PathBuf,
    /// The player chose the recording's name, so none of its play may be lost.
    is_named: bool,
    /// This run has recorded play into the file.
    has_play: bool,
    recorder: Option<Recorder>,
    marker: Option<File>,
}

impl Archive {
    /// Opens a folder. If the last game there crashed, also gives the path of its recording.
    pub fn open(
        folder: PathBuf,
        record: Option<PathBuf>,
        campaign: &Campaign,
    ) -> (Self, Option<PathBuf>) {
        let marker = claim(&folder);
        let crash = marker.as_ref().and_then(|marker| rescue(marker, &folder));
        // If another copy is running, it may be of Flagstone 0.1, which does not lock what it writes.
        let age = marker.as_ref().map_or(LONGEST_WRITE, |_| Duration::ZERO);
        Saves::new(&folder).sweep(age);
        Saves::of(campaign, &folder).sweep(age);
        // Another copy of the game may be running, and recording to the usual file.
        let usual = if marker.is_some() {
            USUAL_RECORDING
        } else {
            "second.replay"
        };
        let is_named = record.is_some();
        let recording = record.unwrap_or_else(|| folder.join(usual));
        let saves =
            (!matches!(campaign.source, Source::Map(_))).then(|| Saves::of(campaign, &folder));
        (
            Self {
                folder,
                saves,
                writing: Vec::new(),
                turn: None,
                kept: None,
                recording,
                is_named,
                has_play: false,
                recorder: None,
                marker,
            },
            crash,
        )
    }

    /// Goes over to the saves of a scenario, or back to the game's own, and to a new recording.
    pub fn turn_to(&mut self, campaign: &Campaign) {
        let saves = Saves::of(campaign, &self.folder);
        saves.sweep(LONGEST_WRITE);
        (self.saves, self.kept, self.recorder) = (Some(saves), None, None);
    }

    /// Notes that a save holds the game as it is now.
    pub fn note_saved(&mut self, game: &Game) {
        self.kept = Some((game.playthrough(), game.ticks()));
    }

    pub fn is_saved(&self, game: &Game) -> bool {
        self.kept == Some((game.playthrough(), game.ticks()))
    }

    /// Starts to write a save, which never holds a dead hero or a lost game.
    pub fn save(&mut self, slot: SaveSlot, game: &Game) {
        let Some(saves) = self.saves.clone().filter(|_| !game.is_lost()) else {
            return;
        };
        self.note_saved(game);
        let (snapshot, earlier) = (game.living_snapshot(), self.turn.take());
        let (done, turn) = channel();
        self.turn = Some(turn);
        self.writing.push(std::thread::spawn(move || {
            // Saves are numbered as they are written, so each waits for the one before.
            earlier.into_iter().flatten().for_each(drop);
            let written = saves.write(slot, &snapshot);
            drop(done);
            (slot, written)
        }));
    }

    /// The saves that have been written since the last call. With `wait`, that is all of them.
    pub fn finished(&mut self, wait: bool) -> Vec<Saved> {
        let finished = self
            .writing
            .extract_if(.., |writer| wait || writer.is_finished());
        let finished: Vec<Saved> = finished
            .map(|writer| writer.join().expect("writing a save does not panic"))
            .collect();
        if finished.iter().any(|(_, written)| written.is_err()) {
            self.kept = None;
        }
        finished
    }

    /// Has the next game start a new recording, since one holds only one state of the content.
    pub fn end_recording(&mut self) {
        self.recorder = None;
    }

    /// Records `game` from here on. If that starts a named file afresh, gives where its play now is.
    pub fn record_from(&mut self, game: &Game) -> Result<Option<PathBuf>, Fault> {
        if let Some(mut recorder) = self.recorder.take() {
            recorder.resume(game)?;
            self.recorder = Some(recorder);
            return Ok(None);
        }
        let is_precious = self.is_named && self.has_play && self.recording.is_file();
        let earlier = is_precious.then(|| copy_aside(&self.recording)).transpose();
        let earlier = earlier.map_err(|error| {
            let cause = format!("cannot keep the play so far under another name: {error}");
            Fault::new(self.recording.display(), cause)
        })?;
        self.has_play = false;
        self.recorder = Some(Recorder::create(&self.recording, game)?);
        let path = std::path::absolute(&self.recording).unwrap_or_else(|_| self.recording.clone());
        if let Some(mut marker) = self
            .marker
            .as_ref()
            .filter(|marker| marker.metadata().is_ok_and(|it| it.len() == 0))
        {
            // Without the marker a crash goes unmentioned, but its recording is still there.
            marker.write_all(path.to_string_lossy().as_bytes()).ok();
        }
        Ok(earlier)
    }

    /// Notes a tick. After a failure nothing more is recorded.
    pub fn record(&mut self, commands: &[Command], game: &Game) -> Result<(), Fault> {
        self.has_play |= self.recorder.is_some();
        let recorded = self
            .recorder
            .as_mut()
            .map_or(Ok(()), |recorder| recorder.record(commands, game));
        recorded.inspect_err(|_| self.recorder = None)
    }
}

impl Drop for Archive {
    fn drop(&mut self) {
        self.finished(true);
        match (&self.recorder, &self.marker) {
            (Some(recorder), _) if std::thread::panicking() => {
                let path = recorder.path().display();
                toasts::print(format!("The game has crashed. Its recording is in {path}"));
            }
            (_, Some(marker)) => drop(marker.set_len(0)),
            (_, None) => {}
        }
    }
}

/// Copies `run.rec` to the first of `run.1.rec`, `run.2.rec` and so on that is free.
fn copy_aside(path: &Path) -> io::Result<PathBuf> {
    let mut number = 0;
    loop {
        number += 1;
        let copy = path.with_extension(match path.extension() {
            Some(ending) => format!("{number}.{}", ending.display()),
            None => number.to_string(),
        });
        match File::create_new(&copy) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
            file => return io::copy(&mut File::open(path)?, &mut file?).map(|_| copy),
        }
    }
}

/// The locked marker, unless another copy of the game holds it or the folder cannot be written.
fn claim(folder: &Path) -> Option<File> {
    fs::create_dir_all(folder).ok()?;
    let marker = File::options()
        .read(true)
        .write(true)
        .create(true)
        .truncate(false)
        .open(folder.join(MARKER))
        .ok()?;
    marker.try_lock().ok().map(|()| marker)
}

/// Copies the recording that the marker names out of the next one's way, and gives its path.
fn rescue(mut marker: &File, folder: &Path) -> Option<PathBuf> {
    let mut named = String::new();
    marker.read_to_string(&mut named).ok()?;
    marker.set_len(0).and(marker.rewind()).ok()?;
    let kept = folder.join(CRASH_RECORDING);
    fs::copy(named, &kept).ok().map(|_| kept)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::workshop::workshop;

    #[test]
    fn a_named_recording_that_starts_afresh_keeps_its_play_under_a_free_name() {
        let (mut game, folder) = workshop(|_| {});
        let path = |name| folder.path().join(name);
        let campaign = Campaign::load(Source::at(folder.path())).unwrap();
        let (mut archive, _) = Archive::open(path("saves"), Some(path("run.rec")), &campaign);
        fs::write(path("run.1.rec"), "another's").unwrap();
        assert_eq!(archive.record_from(&game).unwrap(), None);

        let ends: [fn(&mut Archive, &Campaign); 2] = [|it, _| it.end_recording(), Archive::turn_to];
        for (end, name) in ends.into_iter().zip(["run.2.rec", "run.3.rec"]) {
            game.tick(&[]);
            archive.record(&[], &game).unwrap();
            let played = fs::read(path("run.rec")).unwrap();
            end(&mut archive, &campaign);

            assert_eq!(archive.record_from(&game).unwrap(), Some(path(name)));
            assert_eq!(fs::read(path(name)).unwrap(), played);
        }
        archive.end_recording();
        assert_eq!(archive.record_from(&game).unwrap(), None, "no play is new");
        assert_eq!(fs::read(path("run.1.rec")).unwrap(), b"another's");
    }
}
