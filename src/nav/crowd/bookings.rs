//! The turns that units have booked at doors.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::tuning::{REROUTE_TICKS, Tick};
use crate::space::Cell;

/// One cell of a door.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lane {
    /// When all who have booked it should be through.
    pub busy_until: Tick,
    /// Which way the last who booked it goes through.
    pub is_forwards: bool,
    /// How much longer the way round its door took, for the last who looked.
    pub way_round: Tick,
}

/// The cells of doors that have a queue.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bookings(BTreeMap<u32, Lane>);

impl Bookings {
    fn key(cell: Cell) -> u32 {
        (cell.y as u32) << 16 | cell.x as u32
    }

    pub fn get(&self, cell: Cell) -> Lane {
        self.0.get(&Self::key(cell)).copied().unwrap_or_default()
    }

    pub fn get_mut(&mut self, cell: Cell) -> &mut Lane {
        self.0.entry(Self::key(cell)).or_default()
    }

    pub fn forget_past(&mut self, now: Tick) {
        if now.is_multiple_of(REROUTE_TICKS) {
            self.0.retain(|_, lane| lane.busy_until > now);
        }
    }
}
