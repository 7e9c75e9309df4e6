//! A folder of saves.
//!
//! No file is ever written over. Each save is a new file with the next number, put in place by one
//! rename once it is whole. After that, the slot's older saves are deleted, but for those that
//! `retention` keeps and any that cannot be read.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;
use std::{fmt, fs, io};

use tempfile::NamedTempFile;

use super::entry::{Entry, Shelf};
use super::{Listing, Loaded, Snapshot, retention, staging};
use crate::content::Fault;
use crate::content::data::Manifest;
use crate::game::Campaign;

/// A place to save in. Each playthrough has quick and automatic saves of its own, so a new game
/// never replaces another's unasked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SaveSlot {
    /// The quick save.
    Quick,
    /// Made by the game itself. It keeps a history.
    Auto,
    /// One that the player picks, which all playthroughs share.
    Manual(u32),
}

impl fmt::Display for SaveSlot {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Quick => write!(out, "quick"),
            Self::Auto => write!(out, "auto"),
            Self::Manual(number) => write!(out, "slot{number}"),
        }
    }
}

/// Which save to load.
#[derive(Clone, Copy, Debug)]
pub enum Wanted<'a> {
    /// The newest of all, as for Continue. A hero who is dead in it wakes in safety.
    Newest,
    /// The newest in a slot.
    Slot(SaveSlot),
    /// The quick save of one playthrough, by [`Game::playthrough`](crate::game::Game::playthrough).
    Quick(u32),
    /// One from [`Saves::list`] or [`Saves::history`], or else the one before it.
    Listed(&'a Listing),
}

/// The saves of one game. It holds only the folder's path, so a clone can go to another thread.
#[derive(Clone, Debug)]
pub struct Saves {
    folder: PathBuf,
}

impl Saves {
    /// The saves in a folder, which is made when the first is written.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        let folder = folder.into();
        Self { folder }
    }

    /// The saves of a campaign, in its game's folder. A scenario's are kept apart.
    pub fn of(campaign: &Campaign, folder: &Path) -> Self {
        match campaign.scenario() {
            Some(id) => Self::new(folder.join("scenarios").join(id)),
            None => Self::new(folder),
        }
    }

    /// A game's own folder for saves and settings, in the place that is usual on this platform.
    /// There is none if the user has no home.
    pub fn usual_folder(manifest: &Manifest) -> Option<PathBuf> {
        let folders = directories::ProjectDirs::from("", "", "flagstone")?;
        Some(folders.data_dir().join(&manifest.id))
    }

    /// Newest first.
    pub(super) fn entries(&self) -> Vec<Entry> {
        let files = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let paths = files.map(|file| file.path());
        let saves = paths.filter(|path| path.extension().is_some_and(|it| it == "save"));
        let mut entries: Vec<Entry> = saves.map(Entry::at).collect();
        entries.sort_by_cached_key(|entry| Reverse((entry.number, entry.path.clone())));
        entries
    }

    /// Saves, and gives the new file. If it fails, every earlier save is as it was.
    pub fn write(&self, slot: SaveSlot, snapshot: &Snapshot) -> Result<PathBuf, Fault> {
        let file = self.stage(&snapshot.to_text())?;
        let number = self.entries().first().map_or(0, |newest| newest.number) + 1;
        let playthrough = snapshot.summary.playthrough;
        let name = format!("{slot}-{playthrough:08x}-{number}.save");
        let new = Entry::at(self.folder.join(name));
        (file.persist_noclobber(&new.path)).map_err(|failed| self.cannot_save(failed.error))?;
        if let Some(shelf) = new.shelf() {
            self.prune(shelf);
        }
        Ok(new.path)
    }

    /// Only whole saves count, so a damaged one neither goes nor pushes a good one out.
    fn prune(&self, shelf: Shelf) {
        let entries = self.entries();
        let on_shelf = entries.iter().filter(|it| it.shelf() == Some(shelf));
        let playthroughs: BTreeSet<_> = on_shelf.map(|it| it.playthrough).collect();
        let whole: Vec<_> = (entries.into_iter())
            .filter(|it| playthroughs.contains(&it.playthrough))
            .filter_map(|it| it.appraise().ok().map(|summary| (it, summary)))
            .collect();
        for old in retention::surplus(&whole, shelf) {
            // One that cannot be deleted does no harm, and the save itself has succeeded.
            fs::remove_file(&old.path).ok();
        }
    }

    /// Replaces another file of the folder, such as the settings, in one step.
    pub fn write_beside(&self, name: &str, text: &str) -> Result<(), Fault> {
        let placed = self.stage(text)?.persist(self.folder.join(name));
        placed
            .map(drop)
            .map_err(|failed| self.cannot_save(failed.error))
    }

    /// Deletes the temporary files that a kill or a crash left in mid-write, if they are at least
    /// this old. One that is being written is locked, and stays.
    pub fn sweep(&self, age: Duration) {
        staging::sweep(&self.folder, age);
    }

    fn stage(&self, text: &str) -> Result<NamedTempFile, Fault> {
        staging::stage(&self.folder, text).map_err(|error| self.cannot_save(error))
    }

    fn cannot_save(&self, error: io::Error) -> Fault {
        Fault::new(self.folder.display(), format!("cannot save: {error}"))
    }

    /// Loads the newest good save among those wanted. Its notes name any that were passed over.
    pub fn load(&self, campaign: &Arc<Campaign>, wanted: Wanted) -> Result<Loaded, Fault> {
        let is_wanted = |entry: &Entry| match wanted {
            Wanted::Newest => true,
            Wanted::Slot(slot) => entry.slot == Some(slot),
            Wanted::Quick(playthrough) => {
                entry.shelf() == Some((SaveSlot::Quick, Some(playthrough)))
            }
            Wanted::Listed(listing) => {
                let listed = Entry::at(listing.path.clone());
                let is_earlier = entry.shelf() == listed.shelf() && entry.number < listed.number;
                entry.path == listed.path || is_earlier
            }
        };
        let mut faults: Vec<Fault> = Vec::new();
        for entry in self.entries().into_iter().filter(is_wanted) {
            match entry.read(|bytes| Loaded::from_bytes(campaign, bytes)) {
                Ok(mut loaded) => {
                    loaded.notes.splice(..0, faults.iter().map(passed_over));
                    if let Wanted::Newest = wanted {
                        loaded.game.wake();
                    }
                    return Ok(loaded);
                }
                Err(fault) => faults.push(fault),
            }
        }
        let nothing = || Fault::new(self.folder.display(), "there is no save to load");
        Err(faults.into_iter().next().unwrap_or_else(nothing))
    }
}

fn passed_over(fault: &Fault) -> String {
    let name = Path::new(&fault.file)
        .file_name()
        .unwrap_or_default()
        .display();
    format!("{name}: {}. An earlier save was loaded.", fault.cause)
}
