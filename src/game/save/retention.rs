//! Which saves are kept.

use std::collections::{BTreeMap, BTreeSet};

use super::entry::{Entry, Shelf};
use super::progress::MEASURES;
use super::{SaveSlot, Summary};
use crate::game::units::SECOND;

/// The saves kept in a quick or numbered slot: the newest and the one before.
const IN_A_SLOT: usize = 2;
const NEWEST_AUTOSAVES: usize = 10;
/// Further back, one autosave is kept from each of the latest periods of play.
const PERIODS: usize = 8;
const PERIOD_TICKS: u64 = 30 * 60 * SECOND;

/// The saves on a shelf that there is no reason to keep. `saves` are all the whole ones of every
/// playthrough on that shelf, newest first.
pub(super) fn surplus(saves: &[(Entry, Summary)], shelf: Shelf) -> Vec<&Entry> {
    let on_shelf = || (0..saves.len()).filter(|it| saves[*it].0.shelf() == Some(shelf));
    let mut kept = BTreeSet::new();
    if let (SaveSlot::Auto, _) = shelf {
        kept.extend(on_shelf().take(NEWEST_AUTOSAVES));
        // A newer save takes its period's place from an older.
        let periods: BTreeMap<u64, usize> = (on_shelf().rev())
            .map(|it| (saves[it].1.ticks / PERIOD_TICKS, it))
            .collect();
        kept.extend(periods.into_values().rev().take(PERIODS));
    } else {
        kept.extend(on_shelf().take(IN_A_SLOT));
    }
    for measure in 0..MEASURES {
        let summaries = saves.iter().map(|(_, summary)| summary).enumerate();
        kept.extend(furthest(summaries, measure));
    }
    let surplus = on_shelf().filter(|it| !kept.contains(it));
    surplus.map(|it| &saves[it].0).collect()
}

/// The number of each playthrough's furthest save by one measure. A tie goes by the other
/// measures, and then to the save that comes first.
pub(super) fn furthest<'a>(
    saves: impl Iterator<Item = (usize, &'a Summary)>,
    measure: usize,
) -> Vec<usize> {
    let mut leaders = BTreeMap::new();
    for (number, summary) in saves {
        let measures = summary.measures();
        let rank = (measures[measure], measures);
        let leader = leaders.entry(summary.playthrough).or_insert((rank, number));
        if rank > leader.0 {
            *leader = (rank, number);
        }
    }
    leaders.into_values().map(|(_, number)| number).collect()
}
