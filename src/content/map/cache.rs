//! What the maps of a game share, so that it is read once.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use super::conventions::Conventions;
use super::{Doubt, Tileset};
use crate::content::{Fault, Files};

/// The tileset files, each with what is wrong with it.
type Read = HashMap<String, (Tileset, Vec<String>)>;

/// The tilesets and the conventions of a game's maps.
#[derive(Debug, Default)]
pub struct Tilesets {
    read: Mutex<Read>,
    conventions: Arc<OnceLock<Result<Conventions, Fault>>>,
}

impl Tilesets {
    pub(super) fn conventions(&self, files: &Files, map: &str) -> Result<&Conventions, Fault> {
        let found = (self.conventions).get_or_init(|| Conventions::find(files, map));
        found.as_ref().map_err(Clone::clone)
    }

    pub(super) fn read(&self) -> MutexGuard<'_, Read> {
        self.read.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The words of the conventions that have matched nothing in the maps loaded with these.
    pub(crate) fn idle_words(&self) -> Vec<Doubt> {
        let found = self.conventions.get().and_then(|it| it.as_ref().ok());
        found.map(Conventions::idle_words).unwrap_or_default()
    }

    /// Those that still hold, now that the files whose paths pass a test have been saved.
    pub(crate) fn still_good(&self, files: &Files, is_saved: &dyn Fn(&str) -> bool) -> Self {
        let mut read = self.read().clone();
        read.retain(|_, (tileset, _)| !tileset.is_outdated(files, is_saved));
        Self {
            read: Mutex::new(read),
            conventions: Arc::clone(&self.conventions),
        }
    }
}
