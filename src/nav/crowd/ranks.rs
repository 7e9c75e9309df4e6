//! Friends whose places form a solid block open ranks to let the rest in.
//!
//! Each waits twice as far from the middle as its place is, which leaves a lane round everyone. When
//! all are there they walk straight in, and nobody has to pass anybody.

use pathfinding::directed::bfs::bfs_reach;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use super::aside::beside;
use super::order::{Order, UnitId};
use super::tuning::{HALF_BOX, LATECOMER_TICKS, REROUTE_TICKS, RETHINK_TICKS, Tick};
use super::unit::{Stage, Unit};
use super::{Crowd, Slot};
use crate::nav::route::square;
use crate::nav::sweep::sweep;
use crate::space::{Cell, GroundPoint};

/// The fewest who must still be outside. For fewer, it is enough that some step aside.
const LATECOMERS: usize = 3;
/// Members whose way out is tried, to choose where the block has room.
const SAMPLES: usize = 48;

/// A block whose ranks are open.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OpenRanks {
    members: Vec<UnitId>,
    /// The fewest that have yet been on their way.
    missing: usize,
    /// When they became so few.
    since: Tick,
}

impl Unit {
    /// Whether it is bound for a cell of its own, or stands on one, and may be sent elsewhere first.
    pub(super) fn is_biddable_by(&self, friend: &Self) -> bool {
        self.yields_to(friend)
            && self.body.width == 1
            && matches!(self.order, Order::Stand | Order::Walk(_))
    }
}

impl Crowd {
    /// Opens the ranks of the block in which the unit has its place, if there is one and it has the
    /// room. Returns whether it did.
    pub(super) fn open_ranks(&mut self, slot: Slot, work: &mut u32) -> bool {
        let (now, unit) = (self.state.now, &self[slot]);
        let is_free =
            |it: &Unit| it.is_biddable_by(unit) && it.place_in_ranks.is_none() && !it.is_gathered();
        let home = unit.home.cell();
        let is_stood_on = |&cell: &Cell| self.unit_at(cell).is_some();
        if now < unit.trouble.may_open_at
            || !is_free(unit)
            || square(home - Cell::new(2, 2), 5)
                .filter(is_stood_on)
                .count()
                < 10
        {
            return false;
        }
        let friends = self.every_slot().filter(|&it| is_free(&self[it]));
        let homes: FxHashMap<_, _> = friends.map(|it| (self[it].home.cell(), it)).collect();
        // A file of one cell's width joins nothing to a block.
        let is_solid = |&cell: &Cell| {
            let is_full = |corner| square(corner, 2).all(|it| homes.contains_key(&it));
            square(cell - Cell::new(1, 1), 2).any(is_full)
        };
        let block: Vec<_> = bfs_reach(home, |&cell| beside(cell).filter(is_solid)).collect();
        *work += homes.len() as u32 / 2 + 4 * block.len() as u32;
        let members: Vec<_> = block.iter().map(|cell| homes[cell]).collect();
        let missing = members
            .iter()
            .filter(|&&it| self[it].is_under_way())
            .count();
        let is_deep =
            |&cell: &Cell| square(cell - Cell::new(1, 1), 3).all(|it| homes.contains_key(&it));
        let middle = (missing >= LATECOMERS && block.iter().any(is_deep))
            .then(|| self.roomiest_middle(slot, &block, work))
            .flatten();
        let Some(middle) = middle else {
            for member in members.into_iter().chain([slot]) {
                self[member].trouble.may_open_at = now + 4 * REROUTE_TICKS;
            }
            return false;
        };
        for (&member, &place) in members.iter().zip(&block) {
            let post = self.post_in_open_ranks(member, place, middle);
            self[member].place_in_ranks = Some(self[member].home);
            self.send_home(member, post.centre());
        }
        self.state.open_ranks.push(OpenRanks {
            members: members.iter().map(|&it| self[it].id).collect(),
            missing: usize::MAX,
            since: now,
        });
        true
    }

    /// Where the owner of `place` waits: as far out as it should, or as the walls allow.
    fn post_in_open_ranks(&self, slot: Slot, place: Cell, middle: Cell) -> Cell {
        let (post, floor) = (place + place - middle, self.floor_of(slot));
        let swept = sweep(place.centre(), post.centre(), HALF_BOX, |it| {
            floor.is_solid(it)
        });
        swept.end.cell()
    }

    /// The middle of a block, or else that of a side or a corner, from which most can spread out.
    fn roomiest_middle(&self, slot: Slot, block: &[Cell], work: &mut u32) -> Option<Cell> {
        let marks = |side: fn(&Cell) -> i32| {
            let (min, max) = (block.iter().map(side).min()?, block.iter().map(side).max()?);
            Some([(min + max) / 2, min, max])
        };
        let (columns, rows) = (marks(|cell| cell.x)?, marks(|cell| cell.y)?);
        let samples = block.iter().step_by(block.len().div_ceil(SAMPLES));
        let cramped = |middle: Cell| {
            let is_short =
                |&&it: &&Cell| self.post_in_open_ranks(slot, it, middle) != it + it - middle;
            samples.clone().filter(is_short).count()
        };
        *work += 9 * SAMPLES as u32;
        let middles = rows
            .into_iter()
            .flat_map(|y| columns.map(|x| Cell::new(x, y)));
        let (cramped, middle) = middles.map(|it| (cramped(it), it)).min_by_key(|it| it.0)?;
        (cramped * 5 <= samples.len()).then_some(middle)
    }

    fn send_home(&mut self, slot: Slot, home: GroundPoint) {
        let now = self.state.now;
        let unit = &mut self[slot];
        unit.set_off(now);
        (unit.home, unit.aim, unit.placed) = (home, home.cell(), true);
        (unit.rest_until, unit.trouble.nearest) = (0, None);
        self.request_route(slot);
    }

    /// Closes the ranks in which all have come, or nobody has for some time.
    pub(super) fn close_ranks(&mut self) {
        let now = self.state.now;
        if !now.is_multiple_of(2 * RETHINK_TICKS) {
            return;
        }
        let mut blocks = std::mem::take(&mut self.state.open_ranks);
        blocks.retain_mut(|block| {
            let waits = |id| {
                self.slot(id)
                    .filter(|&it| self[it].place_in_ranks.is_some())
            };
            let members: Vec<_> = block.members.iter().copied().filter_map(waits).collect();
            let missing = members
                .iter()
                .filter(|&&it| self[it].is_under_way())
                .count();
            if missing < block.missing {
                (block.missing, block.since) = (missing, now);
            }
            let stays_open = missing > 0 && now.saturating_sub(block.since) < LATECOMER_TICKS;
            if !stays_open {
                members.into_iter().for_each(|it| self.leave_open_ranks(it));
            }
            stays_open
        });
        self.state.open_ranks = blocks;
    }

    /// Frees whoever waits, in a restored state that is damaged, for ranks that would never close.
    pub(super) fn take_up_ranks(&mut self) {
        let members = self.state.open_ranks.iter().flat_map(|it| &it.members);
        let members: FxHashSet<_> = members.copied().collect();
        for slot in self.every_slot() {
            if !members.contains(&self[slot].id) {
                self.leave_open_ranks(slot);
            }
        }
    }

    /// Sends a unit that waits in open ranks to its own place.
    fn leave_open_ranks(&mut self, slot: Slot) {
        if let Some(place) = self[slot].place_in_ranks.take() {
            self[slot].trouble.may_open_at = self.state.now + LATECOMER_TICKS;
            if self[slot].stage == Stage::Led {
                self[slot].home = place;
            } else {
                self.send_home(slot, place);
            }
        }
    }
}
