//! Searches that are over, kept for their memory and for the jumps that they have stored.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::search::Search;

/// Boxed, since each is taken out and put back many times a tick.
type Pile = Vec<Box<Search>>;

/// A copy starts with none.
#[derive(Debug, Default)]
pub struct Spares(Mutex<Pile>);

impl Clone for Spares {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Spares {
    /// A search for a floor that is to last, or for one that is not. The second kind would wipe out
    /// the jumps that the first has stored.
    pub fn take(&self, lasts: bool) -> Box<Search> {
        let mut pile = self.pile();
        let suits = pile
            .iter()
            .rposition(|it| it.graph.version.is_some() == lasts);
        suits
            .map(|place| pile.swap_remove(place))
            .unwrap_or_default()
    }

    pub fn put(&self, search: Box<Search>) {
        self.pile().push(search);
    }

    fn pile(&self) -> MutexGuard<'_, Pile> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
