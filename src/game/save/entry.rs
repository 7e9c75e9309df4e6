//! One file in a folder of saves: what its name says, and what it holds.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::PathBuf;

use super::{Achieved, SaveSlot, Summary, format};
use crate::content::{Fault, Files};

/// A skim gives up if a summary has not ended within this many bytes.
const SKIMMED: u64 = 1 << 16;

/// A slot, and the playthrough unless the slot is shared. A save replaces only those on its shelf.
pub(super) type Shelf = (SaveSlot, Option<u32>);

/// A save file, known by a name such as `quick-1f2e3d4c-12.save`.
pub(super) struct Entry {
    pub path: PathBuf,
    /// These two are unknown if someone has named the file for themselves.
    pub slot: Option<SaveSlot>,
    pub playthrough: Option<u32>,
    pub number: u64,
}

impl Entry {
    pub fn at(path: PathBuf) -> Self {
        let parse = || {
            let parts: Vec<&str> = path.file_stem()?.to_str()?.split('-').collect();
            let [slot, playthrough, number] = parts[..] else {
                return None;
            };
            let slot = match slot {
                "quick" => SaveSlot::Quick,
                "auto" => SaveSlot::Auto,
                _ => SaveSlot::Manual(slot.strip_prefix("slot")?.parse().ok()?),
            };
            let playthrough = u32::from_str_radix(playthrough, 16).ok()?;
            Some(((slot, playthrough), number.parse::<u32>().ok()?))
        };
        let (owner, number) = parse().unzip();
        let (slot, playthrough) = owner.unzip();
        Self {
            path,
            slot,
            playthrough,
            number: number.unwrap_or(0).into(),
        }
    }

    pub fn shelf(&self) -> Option<Shelf> {
        let is_own = !matches!(self.slot?, SaveSlot::Manual(_));
        Some((self.slot?, self.playthrough.filter(|_| is_own)))
    }

    pub fn read<T>(&self, parse: impl FnOnce(&[u8]) -> Result<T, String>) -> Result<T, Fault> {
        let (files, name) = Files::around(&self.path);
        parse(&files.bytes(&name)?).map_err(|cause| files.fault(&name, cause))
    }

    /// The summary, from the first lines alone, so the rest may yet be damaged.
    pub fn skim(&self) -> Result<Summary, Fault> {
        let skimmed = || {
            let file = File::open(Some(&self.path).filter(|it| it.is_file())?).ok()?;
            let start = BufReader::new(file.take(SKIMMED));
            serde_json::from_str(&start.lines().nth(1)?.ok()?).ok()
        };
        skimmed().map_or_else(|| self.verify(), Ok)
    }

    /// The summary of a save that is whole.
    pub fn verify(&self) -> Result<Summary, Fault> {
        self.read(|bytes| Ok(format::open(bytes)?.0))
    }

    /// The summary of a save that is whole, with what was achieved even if only its state says so.
    pub fn appraise(&self) -> Result<Summary, Fault> {
        self.read(|bytes| {
            let (mut summary, state) = format::open(bytes)?;
            if summary.achieved.is_none() {
                let (world, _) = format::decode(state)?;
                summary.achieved = Some(Achieved::in_world(&world));
            }
            Ok(summary)
        })
    }
}
