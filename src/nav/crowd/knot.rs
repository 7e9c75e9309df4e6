//! A jam that stepping aside does not end becomes a knot: its units stop deciding for themselves,
//! and are led through moves that are planned for them all.

use std::collections::VecDeque;

use pathfinding::directed::bfs::bfs_reach;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use super::aside::beside;
use super::leg::length_of;
use super::order::{Order, UnitId};
use super::puzzle::Move;
use super::tuning::{CELL, KNOT_REACH, KNOT_TICKS, LOOK_AHEAD, RIGHT_OF_WAY, Tick};
use super::unit::{Stage, Unit};
use super::{Crowd, Slot};
use crate::space::Cell;

/// Cells round a unit in which nobody may be getting on, for its jam to be a knot.
const NEIGHBOURHOOD: usize = 200;

/// Knots that may fail a unit before it gives up.
const KNOT_TRIES: u8 = 2;

/// Units that are led out of a jam together.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Knot {
    /// The units and their goals, in the order in which they are taken there.
    pub members: Vec<(UnitId, Cell)>,
    /// How many of them have all their moves.
    pub planned: usize,
    /// The moves that are not yet begun.
    pub moves: VecDeque<Move>,
    pub tied_at: Tick,
    pub moved_at: Tick,
}

impl Unit {
    fn is_stuck(&self, now: Tick) -> bool {
        now.saturating_sub(self.trouble.gained_at) >= KNOT_TICKS
    }

    /// Whether it is only coming through, and is getting on.
    fn is_passing(&self, now: Tick) -> bool {
        let is_hindered = now.saturating_sub(self.trouble.hindered_at) < KNOT_TICKS;
        let has_far_to_go = length_of(self.at, &self.route) > LOOK_AHEAD as i64 * i64::from(CELL);
        self.stage == Stage::Going
            && self.order != Order::Stand
            && has_far_to_go
            && !(is_hindered && self.is_stuck(now))
    }
}

impl Crowd {
    /// If nobody round a unit is getting anywhere, takes them all in hand. As its `last_chance`, it
    /// does so however they fare. Returns whether it did.
    pub(super) fn tie_knot(&mut self, slot: Slot, last_chance: bool, work: &mut u32) -> bool {
        let (now, unit) = (self.state.now, &self[slot]);
        // In the open, jostling gets further than it seems to, and a knot would stand in its way.
        let is_open = |&cell: &Cell| !self.floor_of(slot).is_solid(cell);
        let is_cramped = || beside(unit.anchor()).filter(is_open).count() < 3;
        let patience = || KNOT_TICKS * if is_cramped() { 1 } else { 2 };
        if unit.trouble.vain_knots > 2 * KNOT_TRIES
            || !unit.is_stuck(now)
            || now.saturating_sub(unit.trouble.gained_at) < patience()
            || unit.place_in_ranks.is_some()
            || now < unit.trouble.may_tie_at
            || !unit.is_biddable_by(unit)
        {
            return false;
        }
        self[slot].trouble.may_tie_at = now + KNOT_TICKS;
        if self.open_ranks(slot, work) {
            return true;
        }
        let mut members = Vec::new();
        for cell in self
            .cells_round(slot, self[slot].anchor())
            .take(NEIGHBOURHOOD)
        {
            *work += 1;
            let friend = self.unit_at(cell).and_then(|id| self.slot(id));
            let friend =
                friend.filter(|&it| self[it].yields_to(&self[slot]) && self[it].is_under_way());
            match friend {
                Some(it) if !last_chance && self[it].is_passing(now) => return false,
                Some(it) if self[it].is_biddable_by(&self[slot]) => members.push(it),
                _ => {}
            }
        }
        self.lead(members, now, work);
        true
    }

    /// The cells that the unit could get to from `start` if friends made way, nearest first.
    fn cells_round(&self, slot: Slot, start: Cell) -> impl Iterator<Item = Cell> {
        bfs_reach(start, move |&cell| {
            beside(cell).filter(move |&it| self.is_passable(slot, it))
        })
    }

    /// Makes a knot of these units, and of the friends who stand packed round them and their goals.
    pub(super) fn lead(&mut self, mut members: Vec<Slot>, tied_at: Tick, work: &mut u32) {
        let Some(&first) = members.first() else {
            return;
        };
        let mut seen: FxHashSet<_> = members.iter().map(|it| it.0).collect();
        for index in 0..KNOT_REACH {
            let Some(unit) = members.get(index).map(|&it| &self[it]) else {
                break;
            };
            let cells = beside(unit.anchor()).chain(beside(unit.home.cell()));
            let friends = cells
                .chain([unit.home.cell()])
                .filter_map(|it| self.slot(self.unit_at(it)?));
            members.extend(friends.filter(|&it| {
                self[it].is_biddable_by(unit) && !self[it].is_gathered() && seen.insert(it.0)
            }));
        }

        // Goals are filled from the far end, so that none shuts off another.
        let homes: FxHashSet<_> = members.iter().map(|&it| self[it].home.cell()).collect();
        let is_fork = |cell| {
            beside(cell)
                .filter(|&it| self.is_passable(first, it))
                .count()
                > 2
        };
        let mut around = self
            .cells_round(first, self[first].anchor())
            .take(KNOT_REACH);
        let root = around.find(|&it| !homes.contains(&it) && is_fork(it));
        drop(around);
        let mut order = FxHashMap::default();
        let cells = self.cells_round(first, root.unwrap_or(self[first].anchor()));
        for (index, cell) in cells.take(KNOT_REACH).enumerate() {
            *work += 1;
            if homes.contains(&cell)
                && order.insert(cell, index).is_none()
                && order.len() == homes.len()
            {
                break;
            }
        }
        let goal = |slot: Slot| {
            let home = self[slot].home.cell();
            // One who has far to go is only led clear of the jam.
            let clear = || self.cells_ahead(slot).take(2 * RIGHT_OF_WAY).last();
            let on_the_way = (!order.contains_key(&home)).then(clear).flatten();
            (self[slot].id, on_the_way.map_or(home, |it| it.0))
        };
        members.sort_by_key(|&it| order.get(&self[it].home.cell()).map(|it| usize::MAX - it));
        let now = self.state.now;
        let knot = Knot {
            members: members.iter().map(|&it| goal(it)).collect(),
            planned: 0,
            moves: VecDeque::new(),
            tied_at,
            moved_at: now,
        };
        self.state.knots.push(knot);
        members.into_iter().for_each(|it| self.take_in_hand(it));
    }

    pub(super) fn take_in_hand(&mut self, slot: Slot) {
        self.halt(slot);
        let unit = &mut self[slot];
        (unit.stage, unit.hopping, unit.loan) = (Stage::Led, true, None);
    }

    /// Lets the members go on by themselves, and returns them.
    pub(super) fn untie(&mut self, knot: &Knot) -> Vec<Slot> {
        let now = self.state.now;
        let members = knot.members.iter().filter_map(|it| self.slot(it.0));
        let members: Vec<_> = members.filter(|&it| self[it].stage == Stage::Led).collect();
        for &slot in &members {
            self[slot].trouble.may_tie_at = now + KNOT_TICKS;
            self.let_go(slot);
        }
        members
    }

    /// Stops a unit that one knot after another has failed to take to its goal.
    pub(super) fn judge(&mut self, slot: Slot, goal: Cell, tied_at: Tick) {
        let now = self.state.now;
        let unit = &mut self[slot];
        // The time in hand does not count towards giving up.
        unit.trouble.gained_at =
            (unit.trouble.gained_at).saturating_add(now.saturating_sub(tied_at));
        if unit.origin().cell() == goal {
            unit.trouble.vain_knots = unit.trouble.vain_knots.saturating_add(1);
            if unit.trouble.vain_knots <= KNOT_TRIES {
                unit.trouble.nearest = None;
            }
        } else {
            unit.trouble.failed_knots = unit.trouble.failed_knots.saturating_add(1);
            if unit.trouble.failed_knots >= KNOT_TRIES {
                self.settle(slot, Stage::Thwarted);
            }
        }
    }

    /// Drops the knots of a restored state that are damaged, and frees whoever is in none.
    pub(super) fn take_up_knots(&mut self) {
        let walls = self.router.walls();
        self.state.knots.retain(|knot| {
            let moves = knot.moves.iter().flat_map(|it| [it.from, it.to]);
            let mut cells = moves.chain(knot.members.iter().map(|it| it.1));
            knot.planned <= knot.members.len() && cells.all(|cell| walls.contains(cell))
        });
        let members = self.state.knots.iter().flat_map(|knot| &knot.members);
        let members: FxHashSet<_> = members.map(|it| it.0).collect();
        for slot in self.every_slot() {
            if self[slot].stage == Stage::Led && !members.contains(&self[slot].id) {
                self.let_go(slot);
            }
        }
    }

    /// Lets a unit that was led find its own way again.
    fn let_go(&mut self, slot: Slot) {
        self[slot].stage = Stage::Going;
        self[slot].route.clear();
        self.request_route(slot);
    }
}
