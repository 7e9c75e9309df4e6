//! A folder of saves.
//!
//! No file is ever written over. Each save is a new file with the next number, put in place by one
//! rename once it is whole. After that, a slot's older saves are deleted, but never the one before
//! it, and never one that cannot be read.

use std::cmp::Reverse;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fmt, fs, io};

use tempfile::NamedTempFile;

use super::{Loaded, Snapshot, Summary, format};
use crate::content::data::Manifest;
use crate::content::{Fault, Files};
use crate::game::Campaign;

/// The saves kept in a slot: the newest and the one before.
const KEPT: usize = 2;

/// A place to save in. Each playthrough has quick and automatic saves of its own, so a new game
/// never replaces another's unasked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveSlot {
    /// The quick save.
    Quick,
    /// Made on changing area and on quitting.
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
    /// The newest of all, as for Continue.
    Newest,
    /// The newest in a slot.
    Slot(SaveSlot),
    /// The quick save of one playthrough, by [`Game::playthrough`](crate::game::Game::playthrough).
    Quick(u32),
    /// One from [`Saves::list`], or else the one before it.
    Listed(&'a Listing),
}

/// One line of a list of saves.
#[derive(Clone, Debug)]
pub struct Listing {
    /// The file.
    pub path: PathBuf,
    /// Its slot. A file that someone has named for themselves is in none, and is never deleted.
    pub slot: Option<SaveSlot>,
    /// What it holds, or why it cannot be loaded.
    pub summary: Result<Summary, Fault>,
}

/// A save file, known by a name such as `quick-1f2e3d4c-12.save`.
struct Entry {
    path: PathBuf,
    /// Its slot, and the playthrough unless the slot is shared.
    shelf: Option<(SaveSlot, Option<u32>)>,
    number: u64,
}

impl Entry {
    fn at(path: PathBuf) -> Self {
        let parse = || {
            let parts: Vec<&str> = path.file_stem()?.to_str()?.split('-').collect();
            let [slot, playthrough, number] = parts[..] else {
                return None;
            };
            let playthrough = u32::from_str_radix(playthrough, 16).ok()?;
            let shelf = match slot {
                "quick" => (SaveSlot::Quick, Some(playthrough)),
                "auto" => (SaveSlot::Auto, Some(playthrough)),
                _ => (
                    SaveSlot::Manual(slot.strip_prefix("slot")?.parse().ok()?),
                    None,
                ),
            };
            Some((shelf, number.parse::<u32>().ok()?))
        };
        let (shelf, number) = parse().unzip();
        let number = number.unwrap_or(0).into();
        Self {
            path,
            shelf,
            number,
        }
    }

    fn slot(&self) -> Option<SaveSlot> {
        self.shelf.map(|(slot, _)| slot)
    }

    fn read<T>(&self, parse: impl FnOnce(&[u8]) -> Result<T, String>) -> Result<T, Fault> {
        let (files, name) = Files::around(&self.path);
        parse(&files.bytes(&name)?).map_err(|cause| files.fault(&name, cause))
    }

    fn summary(&self) -> Result<Summary, Fault> {
        self.read(|bytes| Ok(format::open(bytes)?.0))
    }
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

    /// A game's own folder for saves and settings, in the place that is usual on this platform.
    /// There is none if the user has no home.
    pub fn usual_folder(manifest: &Manifest) -> Option<PathBuf> {
        let folders = directories::ProjectDirs::from("", "", "flagstone")?;
        Some(folders.data_dir().join(&manifest.id))
    }

    /// Newest first.
    fn entries(&self) -> Vec<Entry> {
        let files = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let paths = files.map(|file| file.path());
        let saves = paths.filter(|path| path.extension().is_some_and(|it| it == "save"));
        let mut entries: Vec<Entry> = saves.map(Entry::at).collect();
        entries.sort_by_cached_key(|entry| Reverse((entry.number, entry.path.clone())));
        entries
    }

    /// Saves, and gives the new file. If it fails, every earlier save is as it was.
    pub fn write(&self, slot: SaveSlot, snapshot: &Snapshot) -> Result<PathBuf, Fault> {
        let number = self.entries().first().map_or(0, |newest| newest.number) + 1;
        let playthrough = snapshot.summary.playthrough;
        let new = Entry::at(
            self.folder
                .join(format!("{slot}-{playthrough:08x}-{number}.save")),
        );
        let file = self.stage(&snapshot.to_text())?;
        (file.persist_noclobber(&new.path)).map_err(|failed| self.cannot_save(failed.error))?;
        let same_shelf = self
            .entries()
            .into_iter()
            .filter(|it| it.shelf.is_some() && it.shelf == new.shelf);
        for old in same_shelf.filter(|it| it.summary().is_ok()).skip(KEPT) {
            // One that cannot be deleted does no harm, and the save itself has succeeded.
            fs::remove_file(old.path).ok();
        }
        Ok(new.path)
    }

    /// Replaces another file of the folder, such as the settings, in one step.
    pub fn write_beside(&self, name: &str, text: &str) -> Result<(), Fault> {
        let placed = self.stage(text)?.persist(self.folder.join(name));
        placed
            .map(drop)
            .map_err(|failed| self.cannot_save(failed.error))
    }

    /// A nameless file that is whole on the disk, and goes away unless it is given a name.
    fn stage(&self, text: &str) -> Result<NamedTempFile, Fault> {
        let write = || {
            fs::create_dir_all(&self.folder)?;
            let mut file = NamedTempFile::new_in(&self.folder)?;
            file.as_file_mut().write_all(text.as_bytes())?;
            file.as_file().sync_all().map(|()| file)
        };
        write().map_err(|error| self.cannot_save(error))
    }

    fn cannot_save(&self, error: io::Error) -> Fault {
        Fault::new(self.folder.display(), format!("cannot save: {error}"))
    }

    /// The newest good save of each slot, and any newer ones that cannot be loaded. Newest first.
    pub fn list(&self) -> Vec<Listing> {
        let (mut listings, mut served) = (Vec::new(), Vec::new());
        for entry in self.entries() {
            if entry.shelf.is_some_and(|shelf| served.contains(&shelf)) {
                continue;
            }
            let summary = entry.summary();
            served.extend(entry.shelf.filter(|_| summary.is_ok()));
            listings.push(Listing {
                slot: entry.slot(),
                path: entry.path,
                summary,
            });
        }
        listings
    }

    /// Loads the newest good save among those wanted. Its notes name any that were passed over.
    pub fn load(&self, campaign: &Arc<Campaign>, wanted: Wanted) -> Result<Loaded, Fault> {
        let is_wanted = |entry: &Entry| match wanted {
            Wanted::Newest => true,
            Wanted::Slot(slot) => entry.slot() == Some(slot),
            Wanted::Quick(playthrough) => entry.shelf == Some((SaveSlot::Quick, Some(playthrough))),
            Wanted::Listed(listing) => {
                let listed = Entry::at(listing.path.clone());
                let is_earlier = entry.shelf == listed.shelf && entry.number < listed.number;
                entry.path == listed.path || is_earlier
            }
        };
        let mut faults: Vec<Fault> = Vec::new();
        for entry in self.entries().into_iter().filter(is_wanted) {
            match entry.read(|bytes| Loaded::from_bytes(campaign, bytes)) {
                Ok(mut loaded) => {
                    loaded.notes.splice(..0, faults.iter().map(passed_over));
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
