//! A jam that stepping aside does not end is solved as a [`Puzzle`], and its units are led through
//! the moves. Moves that have no cell in common are made at the same time.

use std::collections::VecDeque;

use pathfinding::directed::bfs::bfs_reach;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use super::aside::beside;
use super::claims::Obstacle;
use super::gather::length_of;
use super::order::{Order, UnitId};
use super::puzzle::{Ground, Move, Puzzle};
use super::tuning::{
    CELL, KNOT_BUDGET, KNOT_MOVES, KNOT_REACH, KNOT_TICKS, LOOK_AHEAD, RIGHT_OF_WAY, STALL_TICKS,
    STANDOFF_TICKS, Tick,
};
use super::unit::{Stage, Unit};
use super::{Crowd, Slot};
use crate::space::Cell;

/// Cells round a unit in which nobody may be getting on, for its jam to be a knot.
const NEIGHBOURHOOD: usize = 200;

/// Knots that may fail a unit before it gives up.
const KNOT_TRIES: u8 = 3;

/// Units that are led out of a jam together.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Knot {
    /// The units and their goals, in the order in which they are taken there.
    members: Vec<(UnitId, Cell)>,
    /// How many of them have all their moves.
    planned: usize,
    /// The moves that are not yet begun.
    moves: VecDeque<Move>,
    tied_at: Tick,
    moved_at: Tick,
}

impl Unit {
    /// The cell that it is in, or is stepping to.
    fn next_stop(&self) -> Cell {
        self.origin().cell()
    }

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
    /// If nobody round a unit is getting anywhere, takes them all in hand. Returns whether it did.
    pub(super) fn tie_knot(&mut self, slot: Slot, work: &mut u32) -> bool {
        let (now, unit) = (self.state.now, &self[slot]);
        // In the open, jostling gets further than it seems to, and a knot would stand in its way.
        let is_open = |&cell: &Cell| !self.floor_of(slot).is_solid(cell);
        let is_cramped = || beside(unit.anchor()).filter(is_open).count() < 3;
        let patience = || KNOT_TICKS * if is_cramped() { 1 } else { 2 };
        if !unit.is_stuck(now)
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
                Some(it) if self[it].is_passing(now) => return false,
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
    fn lead(&mut self, mut members: Vec<Slot>, tied_at: Tick, work: &mut u32) {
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

    fn take_in_hand(&mut self, slot: Slot) {
        self.halt(slot);
        let unit = &mut self[slot];
        (unit.stage, unit.hopping, unit.loan) = (Stage::Led, true, None);
    }

    /// Plans a few more moves of one knot, and begins those of all knots that are due.
    pub(super) fn work_knots(&mut self) {
        let mut work = 0;
        for mut knot in std::mem::take(&mut self.state.knots) {
            let is_led =
                |it: &Unit| it.stage == Stage::Led && it.shove.is_none() && it.body.speed > 0;
            let members = knot
                .members
                .iter()
                .map(|it| self.slot(it.0).filter(|&it| is_led(&self[it])));
            let Some(members) = members.collect::<Option<Vec<_>>>() else {
                self.untie(&knot);
                continue;
            };
            let is_planned = knot.planned >= knot.members.len();
            let is_walking = members
                .iter()
                .any(|&it| self[it].hopping && self[it].wait.is_none());
            if is_walking || knot.moves.is_empty() {
                knot.moved_at = self.state.now;
            }
            if !is_planned && knot.moves.len() < KNOT_MOVES && work == 0 {
                work = self.plan_moves(&mut knot, &members);
            }
            let intruder = self.begin_moves(&mut knot);
            let stalled = self.state.now.saturating_sub(knot.moved_at);
            if let Some(intruder) = intruder.filter(|_| stalled >= STALL_TICKS && work == 0) {
                let members = self.untie(&knot);
                self.lead(
                    members.into_iter().chain([intruder]).collect(),
                    knot.tied_at,
                    &mut work,
                );
            } else if stalled >= STANDOFF_TICKS {
                self.untie(&knot);
            } else if is_planned && knot.moves.is_empty() && !is_walking {
                self.untie(&knot);
                for (slot, &(_, goal)) in members.into_iter().zip(&knot.members) {
                    self.judge(slot, goal, knot.tied_at);
                }
            } else {
                self.state.knots.push(knot);
            }
        }
    }

    /// Takes the next members towards their goals, and returns the work that this took.
    fn plan_moves(&mut self, knot: &mut Knot, members: &[Slot]) -> u32 {
        let mut ends: FxHashMap<_, _> = members
            .iter()
            .map(|&it| (self[it].id, self[it].next_stop()))
            .collect();
        ends.extend(knot.moves.iter().map(|it| (it.who, it.to)));
        // Only a member's team and width matter to what is in its way.
        let member = Unit {
            stage: Stage::Going,
            ..self[members[0]].clone()
        };
        let floor = self.floor_of(members[0]);
        let ground = |cell| match self.stander_at(cell) {
            _ if floor.is_solid(cell) => Ground::Shut,
            None => Ground::Empty,
            Some(it) if ends.contains_key(&it.id) => Ground::Empty,
            Some(it) if it.is_biddable_by(&member) && it.is_settled() => Ground::Piece(it.id),
            Some(it) if it.is_settled() => Ground::Shut,
            Some(_) => Ground::Empty,
        };
        let is_home = |it: &&(UnitId, Cell)| {
            ends[&it.0] == it.1 && self.unit(it.0).is_some_and(|unit| unit.home.cell() == it.1)
        };
        let mut puzzle = Puzzle {
            ground,
            pieces: knot
                .members
                .iter()
                .map(|it| (ends[&it.0], Some(it.0)))
                .collect(),
            done: knot.members[..knot.planned]
                .iter()
                .filter(is_home)
                .map(|it| it.0)
                .collect(),
            moves: &mut knot.moves,
            work: 1 + members.len() as u32 / 4,
        };
        for member in &knot.members[knot.planned..] {
            let (at, goal) = (ends[&member.0], member.1);
            if at != goal {
                let end = puzzle.walk(at, goal, KNOT_BUDGET);
                knot.planned += usize::from(end.is_none_or(|end| end == goal));
                break;
            }
            puzzle.done.extend(is_home(&member).then_some(member.0));
            knot.planned += 1;
        }
        let work = puzzle.work;
        // Idle friends who were moved join the knot, to be brought back.
        for index in 0..knot.moves.len() {
            let who = knot.moves[index].who;
            if let Some(slot) = self.slot(who).filter(|&it| self[it].is_settled()) {
                knot.members.push((who, self[slot].home.cell()));
                self.take_in_hand(slot);
            }
        }
        work
    }

    /// Begins each move that waits for no earlier one. Returns a friend who is in the way of one.
    fn begin_moves(&mut self, knot: &mut Knot) -> Option<Slot> {
        let (mut busy, mut promised) = (FxHashSet::default(), FxHashSet::default());
        let (mut intruder, mut looks) = (None, KNOT_MOVES);
        knot.moves.retain(|&Move { who, from, to }| {
            looks = looks.saturating_sub(1);
            let is_next = looks > 0 && busy.insert(who) & promised.insert(to);
            let is_ready = |it: &Unit| it.stage == Stage::Led && !it.hopping && it.anchor() == from;
            let slot = is_next.then(|| self.slot(who)).flatten();
            let Some(slot) =
                slot.filter(|&it| is_ready(&self[it]) && beside(from).any(|it| it == to))
            else {
                return true;
            };
            match self.obstacle(slot, to) {
                None => self.hop(slot, to),
                Some(Obstacle::Unit(it)) if self[it].is_biddable_by(&self[slot]) => {
                    intruder = Some(it)
                }
                Some(_) => {}
            }
            !self[slot].hopping
        });
        intruder
    }

    /// Lets the members go on by themselves, and returns them.
    fn untie(&mut self, knot: &Knot) -> Vec<Slot> {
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
    fn judge(&mut self, slot: Slot, goal: Cell, tied_at: Tick) {
        let now = self.state.now;
        let unit = &mut self[slot];
        // The time in hand does not count towards giving up.
        unit.trouble.gained_at =
            (unit.trouble.gained_at).saturating_add(now.saturating_sub(tied_at));
        if unit.next_stop() != goal {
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
