//! Friends whose places form a solid block open ranks to let the rest in.
//!
//! Each waits up to twice as far from the middle as its place is, which leaves lanes between them.
//! When all are there they walk straight in, and nobody has to pass anybody.

use pathfinding::directed::bfs::bfs_reach;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use super::aside::beside;
use super::order::{Order, UnitId};
use super::tuning::{
    CELL, HALF_BOX, LATECOMER_TICKS, REROUTE_TICKS, RETHINK_TICKS, RIGHT_OF_WAY, Tick,
};
use super::unit::{Stage, Unit};
use super::{Crowd, Slot};
use crate::nav::route::square;
use crate::nav::sweep::sweep;
use crate::space::{Cell, GroundPoint};

/// The fewest who must still be outside. For fewer, it is enough that some step aside.
const LATECOMERS: usize = 3;
/// How often ranks open before something else is tried.
const OPENINGS: u8 = 3;
/// Members whose way out is tried, to choose where the block has room.
const SAMPLES: usize = 48;

/// The gaps for every two columns and for every two rows, in the order in which they are tried.
const GAPS: [[i32; 2]; 4] = [[2, 2], [2, 1], [1, 2], [1, 1]];

/// How a block is stretched.
#[derive(Clone, Copy)]
struct Spread {
    middle: Cell,
    gaps: [i32; 2],
}

impl Spread {
    fn post(self, place: Cell) -> Cell {
        let (out, [across, down]) = (place - self.middle, self.gaps);
        place + Cell::new((out.x * across).div_euclid(2), (out.y * down).div_euclid(2))
    }
}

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
        if now < unit.may_open_at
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
        let spread = (missing >= LATECOMERS && block.iter().any(is_deep))
            .then(|| self.widest_spread(slot, &block, work))
            .flatten();
        let Some(spread) = spread else {
            for member in members.into_iter().chain([slot]) {
                self[member].may_open_at = self[member].may_open_at.max(now + 4 * REROUTE_TICKS);
            }
            return false;
        };
        for (&member, &place) in members.iter().zip(&block) {
            let post = self.post_in_open_ranks(member, place, spread);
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
    fn post_in_open_ranks(&self, slot: Slot, place: Cell, spread: Spread) -> Cell {
        let (post, floor) = (spread.post(place), self.floor_of(slot));
        let swept = sweep(place.centre(), post.centre(), HALF_BOX, |it| {
            floor.is_solid(it)
        });
        swept.end.cell()
    }

    /// The widest spread that a block has room for: from its middle, or that of a side or a corner.
    fn widest_spread(&self, slot: Slot, block: &[Cell], work: &mut u32) -> Option<Spread> {
        let marks = |side: fn(&Cell) -> i32| {
            let (min, max) = (block.iter().map(side).min()?, block.iter().map(side).max()?);
            Some([(min + max) / 2, min, max])
        };
        let (columns, rows) = (marks(|cell| cell.x)?, marks(|cell| cell.y)?);
        let samples = block.iter().step_by(block.len().div_ceil(SAMPLES));
        let middles = rows.map(|y| columns.map(|x| Cell::new(x, y)));
        let mut spreads = GAPS.into_iter().flat_map(|gaps| {
            (middles.into_iter().flatten()).map(move |middle| Spread { middle, gaps })
        });
        spreads.find(|&spread| {
            let is_short =
                |&&it: &&Cell| self.post_in_open_ranks(slot, it, spread) != spread.post(it);
            let tried = samples.clone().rev().inspect(|_| *work += 1);
            tried.filter(is_short).nth(samples.len() / 16).is_none()
        })
    }

    fn send_home(&mut self, slot: Slot, home: GroundPoint) {
        let now = self.state.now;
        let unit = &mut self[slot];
        unit.set_off(now);
        (unit.home, unit.aim, unit.placed) = (home, home.cell(), true);
        (unit.rest_until, unit.trouble.nearest) = (0, None);
        self.request_route(slot);
    }

    /// Closes the ranks in which all have come, and nobody is walking through, or that have waited too long.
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
            let missing = || {
                members
                    .iter()
                    .map(|&it| &self[it])
                    .filter(|it| it.is_under_way())
            };
            if missing().count() < block.missing {
                (block.missing, block.since) = (missing().count(), now);
            }
            let is_near = |it: &Unit| it.at.distance(it.home) < RIGHT_OF_WAY as i32 * CELL;
            let is_passed = |&member: &Slot| {
                let mut neighbours =
                    beside(self[member].anchor()).filter_map(|it| self.stander_at(it));
                neighbours.any(|it| it.is_moving() && it.place_in_ranks.is_none())
            };
            let waited = now.saturating_sub(block.since);
            let stays_open = waited < LATECOMER_TICKS && missing().next().is_some()
                || waited < 4 * LATECOMER_TICKS
                    && (missing().any(is_near) || members.iter().any(is_passed));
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
            let now = self.state.now;
            let unit = &mut self[slot];
            let is_repeat = now.saturating_sub(unit.may_open_at) < 8 * LATECOMER_TICKS;
            unit.openings = if is_repeat {
                unit.openings.saturating_add(1)
            } else {
                1
            };
            // If opening them again and again has not helped, a knot gets its turn.
            let pause = if unit.openings < OPENINGS { 1 } else { 16 };
            unit.may_open_at = now + pause * LATECOMER_TICKS / 2;
            if self[slot].stage == Stage::Led {
                self[slot].home = place;
            } else {
                self.send_home(slot, place);
            }
        }
    }
}
