//! A* that can pause.
//!
//! `pathfinding::astar` runs to its end, and its tables grow by doubling. So a search is a series
//! of short *rounds* of it. Each is handed the most promising of the jump points that wait, and
//! hands back those that it has not got to. What a round does depends on nothing but the rounds
//! before it, so a search that is begun again and run as far is the same search.

use std::cell::RefCell;
use std::fmt;
use std::ops::Range;

use fearless_simd::{Level, Simd, dispatch};
use pathfinding::directed::astar::astar;

use super::floor::Floor;
use super::frontier::Frontier;
use super::graph::{GOAL, Graph, Point, PointId, START};
use super::ground::Ground;
use super::jump::{ANY_STEP, passes};
use super::landmarks::{Distances, Landmarks};
use super::steps::{STRAIGHT, bend, octile};
use crate::nav::Cost;
use crate::space::Cell;

/// Effort is work in finer units: this many make a search step.
const EFFORT_PER_STEP: u64 = 16;
/// The effort after which a round ends.
const ROUND: u64 = 512 * EFFORT_PER_STEP;
/// The effort of starting a round, of passing a point through one, and of meeting a point.
const ROUND_EFFORT: u64 = 64;
const TAKE_EFFORT: u64 = 16;
const MEET_EFFORT: u64 = 6;
/// After this much a search waits on memory, so its effort counts double.
const CACHED_EFFORT: u64 = 6000 * EFFORT_PER_STEP;
/// How much worse than its best a point may be for a round to take it, in cells.
const MARGIN: u64 = 2;

/// What leads to the points that a round starts with.
const ROOT: PointId = PointId::MAX;

/// How far a search has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Progress {
    Unfinished,
    Found,
    #[default]
    NoWay,
}

/// One search at a time, and what it keeps for the next.
#[derive(Clone, Default)]
pub struct Search {
    /// That of the body, and so which floor it is on.
    pub(super) width: i32,
    pub(super) graph: Graph,
    /// Counts searches, so that no point has to be cleared between them.
    number: u32,
    goal: (Cell, Distances),
    frontier: Frontier,
    effort: u64,
    progress: Progress,
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:?} after {} steps", self.progress, self.steps())
    }
}

/// What a search reads. Without `COSTS`, all that deals with them compiles to nothing.
#[derive(Clone, Copy)]
struct Map<'a, const COSTS: bool> {
    floor: &'a Floor,
    landmarks: &'a Landmarks,
}

impl<const COSTS: bool> Map<'_, COSTS> {
    /// What multiplies the length of a way over ground of one cost.
    #[inline(always)]
    fn rate(self, cost: impl Fn(&Ground) -> u64) -> u64 {
        self.floor.ground.as_ref().filter(|_| COSTS).map_or(1, cost)
    }

    /// The same for a jump between two cells.
    #[inline(always)]
    fn rate_between(self, from: Cell, to: Cell) -> u64 {
        let solid = &self.floor.rows.solid;
        self.rate(|it| it.rate(solid.index(from), solid.index(to)))
    }
}

impl Search {
    /// Starts afresh, between two different open cells.
    pub(super) fn begin(&mut self, floor: &Floor, landmarks: &Landmarks, [start, goal]: [Cell; 2]) {
        self.graph.suit(floor);
        self.graph.goes_far = true;
        self.number = self.number.checked_add(1).unwrap_or_else(|| {
            self.graph.clear(floor);
            1
        });
        self.graph.set_ends(floor, landmarks, [start, goal]);
        self.goal = (goal, landmarks.of(floor, goal).unwrap_or_default());
        (self.effort, self.progress) = (0, Progress::Unfinished);
        self.frontier.clear();
        let map = Map::<true> { floor, landmarks };
        dispatch!(Level::baseline(), simd => self.offer(simd, map, [START; 2], ANY_STEP, 0));
        self.frontier.taken.append(&mut self.frontier.ready);
    }

    /// The work that it has done.
    pub fn steps(&self) -> u64 {
        self.effort / EFFORT_PER_STEP
    }

    /// Goes on until it is finished, or to the end of the round in which it has taken `steps` in all.
    pub(super) fn run(&mut self, floor: &Floor, landmarks: &Landmarks, steps: u64) -> Progress {
        while self.progress == Progress::Unfinished && self.steps() < steps {
            let before = self.effort;
            self.progress = match floor.ground {
                None => self.round(Map::<false> { floor, landmarks }),
                Some(_) => self.round(Map::<true> { floor, landmarks }),
            };
            if before > CACHED_EFFORT {
                self.effort += self.effort - before;
            }
        }
        self.progress
    }

    fn round<const COSTS: bool>(&mut self, map: Map<COSTS>) -> Progress {
        let end = self.effort + ROUND;
        let margin = MARGIN * STRAIGHT * map.rate(|_| 2 * u64::from(Cost::PLAIN.0));
        self.frontier.start_round(&self.graph.points, margin);
        if self.frontier.taken.is_empty() {
            return Progress::NoWay;
        }
        self.effort += ROUND_EFFORT + TAKE_EFFORT * self.frontier.taken.len() as u64;
        let root = match self.frontier.taken[..] {
            [only] => only,
            _ => ROOT,
        };
        let (this, level) = (&RefCell::new(self), Level::new());
        let last = astar(
            &root,
            |&id| {
                let (taken, cost) = match id {
                    ROOT => (0..this.borrow().frontier.taken.len(), 0),
                    id => dispatch!(level, simd => this.borrow_mut().follow(simd, map, id, end)),
                };
                taken.filter_map(move |place| {
                    let this = this.borrow();
                    let id = this.frontier.taken[place];
                    let point = this.point(id);
                    point.is_open.then(|| (id, point.cost - cost))
                })
            },
            |&id| this.borrow().point(id).estimate.into(),
            |&id| id == GOAL || this.borrow().effort >= end,
        );
        match last {
            Some((way, _)) if way.last() == Some(&GOAL) => Progress::Found,
            _ => Progress::Unfinished,
        }
    }

    #[inline]
    fn point(&self, id: PointId) -> &Point {
        &self.graph.points[id as usize]
    }

    /// Expands a point, and then its successors for as long as they are as promising. Returns the
    /// places among the taken of those that are not, and the point's own cost.
    #[inline(always)]
    fn follow<const COSTS: bool>(
        &mut self,
        simd: impl Simd,
        map: Map<COSTS>,
        id: PointId,
        end: u64,
    ) -> (Range<usize>, u64) {
        let (Point { cost, estimate, .. }, first) = (*self.point(id), self.frontier.taken.len());
        self.frontier.in_hand = cost + u64::from(estimate);
        let mut next = Some(id);
        while let Some(id) = next {
            if id == GOAL {
                // Nothing can beat it, so the round needs none of the others.
                self.frontier.taken.truncate(first);
                self.frontier.taken.push(id);
                break;
            } else if self.effort >= end {
                self.frontier.taken.push(id);
                self.frontier.taken.append(&mut self.frontier.ready);
                break;
            }
            let known = self.frontier.ready.len();
            self.expand(simd, map, id);
            next = self.frontier.furthest_ready(&self.graph.points, known);
        }
        let taken = first..self.frontier.taken.len();
        self.effort += TAKE_EFFORT * taken.len() as u64;
        (taken, cost)
    }

    /// Offers the jump points that a point sees, unless it has done so.
    #[inline(always)]
    fn expand<const COSTS: bool>(&mut self, simd: impl Simd, map: Map<COSTS>, id: PointId) {
        let point = &mut self.graph.points[id as usize];
        if !std::mem::take(&mut point.is_open) {
            return;
        }
        let (cell, cost, (end, _)) = (point.jump.cell(), point.cost, self.goal);
        // The landmarks often know that the way is not straight.
        let may_see = COSTS || octile(cell, end) >= point.estimate.into();
        if may_see && passes::<COSTS>(map.floor, cell, end) {
            let whole = cost + octile(cell, end) * map.rate_between(cell, end);
            self.offer(simd, map, [id, GOAL], ANY_STEP, whole);
            if whole <= self.frontier.in_hand {
                return;
            }
        }
        let (edges, effort) = (self.graph).successors::<COSTS>(map.floor, map.landmarks, id);
        self.effort += u64::from(effort) + edges.len() as u64;
        for place in edges {
            let edge = self.graph.edges[place];
            let rate = map.rate_between(cell, self.point(edge.to).jump.cell());
            let cost = cost + edge.length() * rate;
            self.offer(simd, map, [id, edge.to], edge.last_step(), cost);
        }
    }

    /// Takes note of a way to a point, if it is the best so far.
    #[inline(always)]
    fn offer<const COSTS: bool>(
        &mut self,
        simd: impl Simd,
        map: Map<COSTS>,
        [from, id]: [PointId; 2],
        last_step: u8,
        cost: u64,
    ) {
        let point = &mut self.graph.points[id as usize];
        if point.search != self.number {
            let (goal, distances) = &self.goal;
            let direct =
                octile(point.jump.cell(), *goal) * map.rate(|it| 2 * u64::from(it.cheapest.0));
            point.estimate = direct.try_into().unwrap_or(u32::MAX);
            if let Some(own) = self.graph.distances.get(id as usize) {
                point.estimate = point.estimate.max(own.bound(simd, distances));
            }
            point.search = self.number;
            self.effort += MEET_EFFORT;
        } else if cost >= point.cost {
            return;
        }
        (point.cost, point.from, point.jump.last_step, point.is_open) =
            (cost, from, last_step, true);
        self.frontier.add(id, cost + u64::from(point.estimate));
    }

    /// The corners of the route that it has found or, if it has not, of the way to the open point
    /// that seems likeliest to lead to the goal.
    pub fn way(&self) -> Vec<Cell> {
        let open = self.frontier.all().filter(|&id| self.point(id).is_open);
        let end = match self.progress {
            Progress::Found => Some(GOAL),
            _ => open.min_by_key(|&id| {
                let point = self.point(id);
                (point.cost + 2 * u64::from(point.estimate), point.jump.cell)
            }),
        };
        let mut corners = self.way_back_from(end.unwrap_or(START), usize::MAX);
        corners.reverse();
        corners
    }

    /// The first corners of the route that it has found, from the goal back to the start.
    pub fn way_back(&self, most: usize) -> Vec<Cell> {
        self.way_back_from(GOAL, most)
    }

    fn way_back_from(&self, mut id: PointId, most: usize) -> Vec<Cell> {
        let (mut cell, mut corners) = (self.point(id).jump.cell(), Vec::with_capacity(64));
        while id != START && corners.len() < most {
            id = self.point(id).from;
            let before = self.point(id).jump.cell();
            let bend = bend(before, cell);
            // Whether a jump bends cannot be predicted, so a corner is written and then taken back.
            // The goal may be in the cell of the point before it.
            corners.extend([cell, bend]);
            let spare = u8::from((bend == cell) | (bend == before)) + u8::from(cell == before);
            corners.truncate(corners.len() - usize::from(spare));
            cell = before;
        }
        corners.push(cell);
        corners.truncate(most);
        corners
    }
}
