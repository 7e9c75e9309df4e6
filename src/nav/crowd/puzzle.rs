//! Push and swap (Luna and Bekris): moves that take pieces to their goals, one piece at a time.
//!
//! A piece pushes aside those that are not yet home. One that cannot be pushed is taken along to a
//! fork, where the two change places, and then every move that led there is undone. So a swap
//! disturbs nobody else, and a piece that is home stays so.

use std::collections::VecDeque;

use pathfinding::directed::astar::astar;
use pathfinding::directed::bfs::bfs;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use super::aside::beside;
use super::order::UnitId;
use super::tuning::{KNOT_REACH, SWAP_LIMIT};
use crate::space::Cell;

/// What it costs a way, in cells, to lead through a piece that must be pushed, or swapped with.
const PUSH: u32 = 3;
const SWAP: u32 = 40;

/// One step of a piece to a straight neighbour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    pub who: UnitId,
    pub from: Cell,
    pub to: Cell,
}

/// What stands on a cell before any move.
pub enum Ground {
    Empty,
    Piece(UnitId),
    Shut,
}

/// The pieces as they will stand after `moves`.
pub struct Puzzle<'a, F> {
    pub ground: F,
    /// What differs from the ground.
    pub pieces: FxHashMap<Cell, Option<UnitId>>,
    /// The pieces that are home.
    pub done: FxHashSet<UnitId>,
    pub moves: &'a mut VecDeque<Move>,
    pub work: u32,
}

impl<F: Fn(Cell) -> Ground> Puzzle<'_, F> {
    fn is_open(&self, cell: Cell) -> bool {
        !matches!((self.ground)(cell), Ground::Shut)
    }

    fn piece(&self, cell: Cell) -> Option<UnitId> {
        let unmoved = || match (self.ground)(cell) {
            Ground::Piece(id) => Some(id),
            _ => None,
        };
        self.pieces.get(&cell).copied().unwrap_or_else(unmoved)
    }

    fn is_done(&self, cell: Cell) -> bool {
        self.piece(cell).is_some_and(|id| self.done.contains(&id))
    }

    /// Moves whatever stands on one cell to the next. A step back cancels the step before it, if
    /// nobody used the gap meanwhile.
    fn step(&mut self, from: Cell, to: Cell) {
        let Some(who) = self.piece(from) else { return };
        self.pieces.extend([(from, None), (to, Some(who))]);
        let last = self
            .moves
            .iter()
            .rposition(|it| it.who == who || it.to == to);
        self.work += 1 + (self.moves.len() - last.unwrap_or(0)) as u32 / 32;
        match last.filter(|&it| (self.moves[it].who, self.moves[it].from) == (who, to)) {
            Some(undone) => drop(self.moves.remove(undone)),
            None => self.moves.push_back(Move { who, from, to }),
        }
    }

    /// The shortest way through open cells that `may_pass`, to one that `is_goal`.
    fn way(
        &mut self,
        start: Cell,
        may_pass: impl Fn(&Self, Cell) -> bool,
        is_goal: impl Fn(&Self, Cell) -> bool,
    ) -> Option<Vec<Cell>> {
        let (this, mut visited) = (&*self, 0);
        let onwards =
            |&cell: &Cell| beside(cell).filter(|&it| this.is_open(it) && may_pass(this, it));
        let way = bfs(&start, onwards, |&cell| {
            visited += 1;
            is_goal(this, cell) || visited == KNOT_REACH
        });
        self.work += visited as u32;
        way.filter(|_| visited < KNOT_REACH)
    }

    /// Takes the piece on `at` towards `goal`, until it has done about `budget` of work. Returns where
    /// it got to, unless it is stuck.
    pub fn walk(&mut self, mut at: Cell, goal: Cell, budget: u32) -> Option<Cell> {
        let (this, mut visited) = (&*self, 0);
        let cost = |cell| match this.piece(cell) {
            None => (cell, 1),
            Some(id) if this.done.contains(&id) => (cell, SWAP),
            Some(_) => (cell, PUSH),
        };
        let found = astar(
            &at,
            |&cell| beside(cell).filter(|&it| this.is_open(it)).map(cost),
            |cell| cell.x.abs_diff(goal.x) + cell.y.abs_diff(goal.y),
            |&cell| {
                visited += 1;
                cell == goal || visited == KNOT_REACH
            },
        );
        self.work += 2 * visited as u32;
        let (way, _) = found.filter(|_| visited < KNOT_REACH && !self.is_done(goal))?;

        // Those who are home, and were swapped with, stand one cell back along the way.
        let mut trail = Vec::new();
        let mut ahead: FxHashSet<_> = way.iter().copied().collect();
        for &next in &way[1..] {
            let passes_one = self.is_done(next);
            self.advance(at, next, goal, &ahead)?;
            ahead.remove(&at);
            if passes_one {
                trail.push((at, next));
            } else {
                while let Some((cell, home)) = trail.pop() {
                    match self.piece(home) {
                        None => self.step(cell, home),
                        Some(_) => self.swap(cell, home)?,
                    }
                }
            }
            at = next;
            if trail.is_empty() && self.work > budget {
                break;
            }
        }
        Some(at)
    }

    fn advance(&mut self, at: Cell, next: Cell, goal: Cell, ahead: &FxHashSet<Cell>) -> Option<()> {
        if self.is_done(next) {
            return self.swap(at, next);
        }
        // One that is pushed on past the goal would only be shut in there.
        let is_free = self.piece(next).is_none() || self.push(at, next, Some(goal), ahead);
        if !is_free && self.swap(at, next).is_some() {
            return Some(());
        }
        (is_free || self.push(at, next, None, &FxHashSet::default())).then(|| self.step(at, next))
    }

    /// Moves the piece on `cell`, and those behind it, one step towards a gap that is not `ahead`.
    fn push(
        &mut self,
        pusher: Cell,
        cell: Cell,
        goal: Option<Cell>,
        ahead: &FxHashSet<Cell>,
    ) -> bool {
        let is_corner = |this: &Self, goal| beside(goal).filter(|&it| this.is_open(it)).count() < 3;
        let goal = goal.filter(|&goal| is_corner(self, goal));
        let may_pass = |this: &Self, it| it != pusher && Some(it) != goal && !this.is_done(it);
        let is_gap = |this: &Self, it| this.piece(it).is_none() && !ahead.contains(&it);
        let Some(way) = (Some(cell) != goal)
            .then(|| self.way(cell, may_pass, is_gap))
            .flatten()
        else {
            return false;
        };
        let gap = way
            .iter()
            .position(|&it| self.piece(it).is_none())
            .unwrap_or(0);
        (0..gap)
            .rev()
            .for_each(|it| self.step(way[it], way[it + 1]));
        true
    }

    /// Exchanges the pieces on two neighbouring cells, at the nearest fork that has the room.
    fn swap(&mut self, a: Cell, b: Cell) -> Option<()> {
        let (mut tried, limit) = (Vec::new(), self.work + SWAP_LIMIT);
        while self.work < limit {
            let arms = |this: &Self, fork| {
                beside(fork)
                    .filter(|&it| this.is_open(it))
                    .collect::<Vec<_>>()
            };
            let is_fork = |this: &Self, it| arms(this, it).len() > 2 && !tried.contains(&it);
            let mut way = self.way(a, |_, _| true, is_fork)?;
            if way.get(1) != Some(&b) {
                way.insert(0, b);
            }
            let [.., before, fork] = way[..] else {
                return None;
            };
            tried.push(fork);
            let mut arms = arms(self, fork);
            arms.retain(|arm| !way.contains(arm));
            arms.sort_by_key(|&arm| self.piece(arm).is_some());
            for (first, second) in [(0, 1), (0, 2), (1, 2)] {
                let Some((&left, &right)) = arms.get(first).zip(arms.get(second)) else {
                    continue;
                };
                let Some(steps) = self.steps_to_fork(&way, [left, right]) else {
                    continue;
                };
                let turn = [
                    (fork, left),
                    (before, fork),
                    (fork, right),
                    (left, fork),
                    (fork, before),
                    (right, fork),
                ];
                let back = steps.iter().rev().map(|&(from, to)| (to, from));
                for (from, to) in steps.iter().copied().chain(turn).chain(back) {
                    self.step(from, to);
                }
                return Some(());
            }
        }
        None
    }

    /// The steps that empty `way` and two `arms` at its end, and take the pair at its start there.
    fn steps_to_fork(&mut self, way: &[Cell], arms: [Cell; 2]) -> Option<Vec<(Cell, Cell)>> {
        let (pair, mut steps) = (&way[..2], Vec::new());
        let needed: FxHashSet<_> = way.iter().copied().chain(arms).collect();
        let [mut emptied, mut filled]: [FxHashSet<Cell>; 2] = Default::default();
        for &cell in arms.iter().chain(way[2..].iter().rev()) {
            let is_full = |this: &Self, it| {
                filled.contains(&it) || !emptied.contains(&it) && this.piece(it).is_some()
            };
            if !is_full(self, cell) {
                continue;
            }
            let is_gap = |this: &Self, it| !is_full(this, it) && !needed.contains(&it);
            let chain = self.way(cell, |_, it| !pair.contains(&it), is_gap)?;
            // Each moves up to where the next stood, so only the two ends change.
            let mut end = chain.len() - 1;
            for start in (0..end).rev().filter(|&it| is_full(self, chain[it])) {
                steps.extend(chain[start..=end].windows(2).map(|it| (it[0], it[1])));
                end = start;
            }
            emptied.insert(cell);
            filled.extend(chain.last());
        }
        for cells in way.windows(3) {
            steps.extend([(cells[1], cells[2]), (cells[0], cells[1])]);
        }
        Some(steps)
    }
}
