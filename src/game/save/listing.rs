//! Lists of saves.

use std::collections::{BTreeSet, HashSet};
use std::path::PathBuf;

use super::entry::Entry;
use super::{SaveSlot, Saves, Summary, retention};
use crate::content::Fault;

/// One line of a list of saves.
#[derive(Clone, Debug)]
pub struct Listing {
    /// The file.
    pub path: PathBuf,
    /// Its slot. A file that someone has named for themselves is in none, and is never deleted.
    pub slot: Option<SaveSlot>,
    /// What it holds, or why it cannot be loaded.
    pub summary: Result<Summary, Fault>,
    /// Whether its slot has a newer save.
    pub is_earlier: bool,
    /// Whether no save of its playthrough has come further. That is not worked out for a
    /// playthrough whose saves are all from Flagstone 0.1.
    pub is_furthest: bool,
}

impl Listing {
    /// Reads the whole file. If it is damaged, the summary then says so.
    pub fn verify(&mut self) {
        if let Err(fault) = Entry::at(self.path.clone()).verify() {
            (self.summary, self.is_furthest) = (Err(fault), false);
        }
    }
}

impl Saves {
    /// Every save, newest first. Only the start of each is read, so the size of the world does not
    /// matter, but it takes [`Listing::verify`] to find damage further in.
    pub fn history(&self) -> Vec<Listing> {
        let entries = self.entries();
        let mut summaries: Vec<_> = entries.iter().map(Entry::skim).collect();
        let ranked: BTreeSet<u32> = (summaries.iter().flatten())
            .filter_map(|it| it.achieved.and(Some(it.playthrough)))
            .collect();
        let is_ranked = |summary: &Summary| ranked.contains(&summary.playthrough);
        for (entry, summary) in entries.iter().zip(&mut summaries) {
            if (summary.as_ref()).is_ok_and(|it| is_ranked(it) && it.achieved.is_none()) {
                *summary = entry.appraise();
            }
        }
        let rivals = (summaries.iter().enumerate())
            .filter_map(|(at, it)| Some((at, it.as_ref().ok().filter(|it| is_ranked(it))?)));
        let furthest = BTreeSet::from_iter(retention::furthest(rivals, 0));

        let mut seen = HashSet::new();
        let listed = entries.into_iter().zip(summaries).enumerate();
        let listings = listed.map(|(at, (entry, summary))| Listing {
            is_earlier: entry.shelf().is_some_and(|shelf| !seen.insert(shelf)),
            is_furthest: furthest.contains(&at),
            slot: entry.slot,
            path: entry.path,
            summary,
        });
        listings.collect()
    }

    /// The newest good save of each slot, and any newer ones that cannot be loaded. Newest first.
    pub fn list(&self) -> Vec<Listing> {
        let (mut listings, mut served) = (self.history(), HashSet::new());
        listings.retain_mut(|listing| {
            let shelf = Entry::at(listing.path.clone()).shelf();
            if shelf.is_some_and(|shelf| served.contains(&shelf)) {
                return false;
            }
            listing.verify();
            served.extend(shelf.filter(|_| listing.summary.is_ok()));
            true
        });
        listings
    }
}
