//! A* that can pause.
//!
//! `pathfinding::astar` runs to its end, and its tables grow by doubling. So a search is a series
//! of short *rounds* of it. Each is handed the most promising of the jump points that wait, and
//! hands back those that it has not got to. What a round does depends on nothing but the rounds
//! before it, so a search that is begun again and run as far is the same search.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::fmt;

use pathfinding::directed::astar::astar;

use super::floor::Floor;
use super::ids::Ids;
use super::jump::Scout;
use super::landmarks::{Distances, Landmarks};
use super::steps::{STRAIGHT, bend};
use crate::space::Cell;

/// Effort is work in finer units: this many make a search step.
const EFFORT_PER_STEP: u64 = 16;
/// The effort after which a round ends.
const ROUND: u64 = 256 * EFFORT_PER_STEP;
/// The effort of starting a round, and of passing a point through it or through the heap.
const ROUND_EFFORT: u64 = 64;
const QUEUE_EFFORT: u64 = 8;
/// A search with more points than this waits on memory, so its effort counts double.
const CACHED_POINTS: usize = 1 << 13;
/// The most points that a round starts with.
const BATCH: usize = 24;
/// How much worse than its best a point may be for a round to take it, in cells.
const MARGIN: u64 = 8;

/// Names a jump point by the order in which it was found.
pub type PointId = u32;
const START: PointId = 0;
const GOAL: PointId = 1;
/// What leads to the points that a round starts with.
const ROOT: PointId = PointId::MAX;

/// A jump point, and the best way to it so far.
#[derive(Clone, Copy)]
pub struct Point {
    pub cost: u64,
    /// The least that the rest of the way can cost.
    pub estimate: u64,
    pub cell: [u16; 2],
    pub from: PointId,
    /// The place in `STEPS` of the step that led here.
    pub last_step: u8,
    /// Whether its successors are yet to be found.
    pub is_open: bool,
}

impl Point {
    #[inline]
    pub fn cell(&self) -> Cell {
        Cell::from(self.cell.map(i32::from))
    }

    #[inline]
    fn total(&self) -> u64 {
        self.cost + self.estimate
    }
}

/// How far a search has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Progress {
    Unfinished,
    Found,
    #[default]
    NoWay,
}

/// One search at a time, and the memory that it keeps for the next.
#[derive(Clone, Default)]
pub struct Search {
    pub(super) goal: Cell,
    pub(super) goal_distances: Distances,
    pub(super) points: Vec<Point>,
    pub(super) ids: Ids,
    pub(super) effort: u64,
    progress: Progress,
    /// The total of the point in hand, and the most that this round takes.
    totals: [u64; 2],
    /// Points as promising as the one in hand. They would come straight back off the heap.
    ready: Vec<PointId>,
    /// Those that this round has taken.
    taken: Vec<PointId>,
    /// The rest: the least total first, and of equals the one that was found last.
    waiting: BinaryHeap<(Reverse<u64>, PointId)>,
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:?} after {} steps", self.progress, self.steps())
    }
}

impl Search {
    /// Starts afresh, between two different open cells.
    pub(super) fn begin(&mut self, floor: &Floor, landmarks: &Landmarks, [start, goal]: [Cell; 2]) {
        (self.ids).reset(floor.rows.solid.width, floor.rows.solid.height);
        self.points.clear();
        self.waiting.clear();
        (self.goal, self.goal_distances) =
            (goal, landmarks.of(floor, floor.rows.solid.index(goal)));
        (self.effort, self.progress) = (0, Progress::Unfinished);
        let mut scout = Scout::<true>::new(self, floor, landmarks);
        for cell in [start, goal] {
            scout.point_at(cell, floor.rows.solid.index(cell));
        }
        let first = &mut self.points[START as usize];
        (first.cost, first.is_open) = (0, true);
        self.waiting.push((Reverse(first.total()), START));
    }

    /// The work that it has done.
    pub fn steps(&self) -> u64 {
        self.effort / EFFORT_PER_STEP
    }

    /// Goes on until it is finished, or to the end of the round in which it has taken `steps` in all.
    pub(super) fn run(&mut self, floor: &Floor, landmarks: &Landmarks, steps: u64) -> Progress {
        while self.progress == Progress::Unfinished && self.steps() < steps {
            let before = self.effort;
            match floor.ground {
                None => Self::round(Scout::<false>::new(self, floor, landmarks)),
                Some(_) => Self::round(Scout::<true>::new(self, floor, landmarks)),
            }
            if self.points.len() > CACHED_POINTS {
                self.effort += self.effort - before;
            }
        }
        self.progress
    }

    fn round<const COSTS: bool>(scout: Scout<COSTS>) {
        let end = scout.search.effort + ROUND;
        scout
            .search
            .take_batch(MARGIN * STRAIGHT * scout.plain_rate());
        let scout = RefCell::new(scout);
        let last = astar(
            &ROOT,
            |&id| {
                let (taken, cost) = match id {
                    ROOT => (0..scout.borrow().search.taken.len(), 0),
                    id => Self::follow(&mut scout.borrow_mut(), id, end),
                };
                let scout = &scout;
                taken.filter_map(move |place| {
                    let search = &scout.borrow().search;
                    let id = search.taken[place];
                    let point = &search.points[id as usize];
                    point.is_open.then(|| (id, point.cost - cost))
                })
            },
            |&id| scout.borrow().search.points[id as usize].estimate,
            |&id| id == GOAL || scout.borrow().search.effort >= end,
        );
        let search = scout.into_inner().search;
        if last.is_some_and(|(way, _)| way.last() == Some(&GOAL)) {
            search.progress = Progress::Found;
            return;
        }
        for &id in &search.taken {
            let point = &search.points[id as usize];
            if point.is_open {
                search.waiting.push((Reverse(point.total()), id));
            }
        }
        if search.waiting.is_empty() {
            search.progress = Progress::NoWay;
        }
    }

    /// Takes the best of the points that wait. None that is left is better than any it takes.
    fn take_batch(&mut self, margin: u64) {
        let next = |waiting: &BinaryHeap<(Reverse<u64>, _)>| waiting.peek().map(|it| it.0.0);
        let most = next(&self.waiting).unwrap_or(0) + margin;
        self.taken.clear();
        while self.taken.len() < BATCH && next(&self.waiting).is_some_and(|total| total <= most) {
            self.taken.extend(self.waiting.pop().map(|(_, id)| id));
        }
        self.totals[1] = next(&self.waiting).map_or(most, |total| total.min(most));
        let depth = u64::from(self.waiting.len().max(1).ilog2());
        self.effort += ROUND_EFFORT + (QUEUE_EFFORT + depth) * self.taken.len() as u64;
    }

    /// Expands a point, and then its successors for as long as they are as promising, the furthest
    /// along first. Returns the places in `taken` of the others, and the point's own cost.
    #[inline]
    fn follow<const COSTS: bool>(
        scout: &mut Scout<COSTS>,
        id: PointId,
        end: u64,
    ) -> (std::ops::Range<usize>, u64) {
        let (point, first) = (scout.search.points[id as usize], scout.search.taken.len());
        scout.search.totals[0] = point.total();
        let mut next = Some(id);
        while let Some(id) = next {
            if id == GOAL || scout.search.effort >= end {
                let search = &mut *scout.search;
                search.taken.push(id);
                search.taken.append(&mut search.ready);
                break;
            }
            let known = scout.search.ready.len();
            scout.expand(id);
            let Search { ready, points, .. } = &mut *scout.search;
            let furthest = (known..ready.len()).max_by_key(|&it| points[ready[it] as usize].cost);
            next = furthest
                .map(|it| ready.swap_remove(it))
                .or_else(|| ready.pop());
        }
        let taken = first..scout.search.taken.len();
        scout.search.effort += QUEUE_EFFORT * taken.len() as u64;
        (taken, point.cost)
    }

    /// Queues a point to which a better way has just been found.
    #[inline]
    pub(super) fn open(&mut self, id: PointId, total: u64) {
        if total <= self.totals[0] {
            self.ready.push(id);
        } else if total <= self.totals[1] {
            self.taken.push(id);
        } else {
            self.waiting.push((Reverse(total), id));
        }
    }

    /// The corners of the route that it has found, from the goal back to the start.
    pub fn way_back(&self) -> impl Iterator<Item = Cell> {
        self.way_back_from(GOAL)
    }

    /// The same for the point that seems likeliest to lead to the goal, of those that it has met.
    pub fn likeliest_way_back(&self) -> impl Iterator<Item = Cell> {
        let met = (0..).zip(&self.points).filter(|(_, it)| it.is_open);
        let likeliest = met.min_by_key(|(_, it)| it.total() + it.estimate);
        self.way_back_from(likeliest.map_or(START, |(id, _)| id))
    }

    fn way_back_from(&self, mut id: PointId) -> impl Iterator<Item = Cell> {
        let mut next = Some(self.points[id as usize].cell());
        std::iter::from_fn(move || {
            let (corner, point) = (next?, &self.points[id as usize]);
            let before = self.points[point.from as usize].cell();
            let bend = bend(before, point.cell());
            next = if id == START {
                None
            } else if corner != bend && bend != before {
                Some(bend)
            } else {
                id = point.from;
                Some(before)
            };
            Some(corner)
        })
    }
}
