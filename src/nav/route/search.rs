//! A* that can pause.
//!
//! `pathfinding::astar` runs to its end, and its tables grow by doubling. So a search is a series
//! of short *rounds* of it. Each is handed the most promising of the jump points that wait, and
//! hands back those that it has not got to. What a round does depends on nothing but the rounds
//! before it, so a search that is begun again and run as far is the same search.

use std::cell::RefCell;
use std::fmt;
use std::ops::Range;

use pathfinding::directed::astar::astar;

use super::floor::Floor;
use super::frontier::Frontier;
use super::graph::{Graph, Point, PointId};
use super::ground::Ground;
use super::jump::{Jump, passes};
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
const MARGIN: u64 = 8;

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
    start: PointId,
    goal: (PointId, Cell, Distances),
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

    #[inline(always)]
    fn cost(self, from: Cell, to: Cell) -> u64 {
        let solid = &self.floor.rows.solid;
        octile(from, to) * self.rate(|it| it.rate(solid.index(from), solid.index(to)))
    }

    #[inline(always)]
    fn distances(self, cell: Cell) -> Distances {
        let to_middle = self
            .floor
            .ground
            .as_ref()
            .filter(|_| COSTS)
            .map_or(0, |it| it.to_middle);
        self.landmarks
            .of(self.floor.rows.solid.index(cell) + to_middle)
    }

    #[inline(always)]
    fn estimate(self, cell: Cell, (_, goal, distances): &(PointId, Cell, Distances)) -> u32 {
        let direct = octile(cell, *goal) * self.rate(|it| 2 * u64::from(it.cheapest.0));
        (self.distances(cell).bound(*distances)).max(direct.try_into().unwrap_or(u32::MAX))
    }
}

impl Search {
    /// Starts afresh, between two different open cells.
    pub(super) fn begin(&mut self, floor: &Floor, landmarks: &Landmarks, [start, goal]: [Cell; 2]) {
        self.graph.suit(floor);
        self.number = self.number.checked_add(1).unwrap_or_else(|| {
            self.graph.clear(floor);
            1
        });
        let map = Map::<true> { floor, landmarks };
        let [first, last] = [start, goal].map(|cell| Jump::to(cell, Cell::default()));
        self.start = self.graph.point(first);
        self.goal = (self.graph.point(last), goal, map.distances(goal));
        self.frontier.clear();
        (self.effort, self.progress) = (0, Progress::Unfinished);
        self.offer(map, (self.start, first), self.start, 0);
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
        let (end, goal) = (self.effort + ROUND, self.goal.0);
        let margin = MARGIN * STRAIGHT * map.rate(|_| 2 * u64::from(Cost::PLAIN.0));
        self.frontier.start_round(&self.graph.points, margin);
        if self.frontier.taken.is_empty() {
            return Progress::NoWay;
        }
        self.effort += ROUND_EFFORT + TAKE_EFFORT * self.frontier.taken.len() as u64;
        let this = &RefCell::new(self);
        let last = astar(
            &ROOT,
            |&id| {
                let (taken, cost) = match id {
                    ROOT => (0..this.borrow().frontier.taken.len(), 0),
                    id => this.borrow_mut().follow(map, id, end),
                };
                taken.filter_map(move |place| {
                    let this = this.borrow();
                    let id = this.frontier.taken[place];
                    let point = this.point(id);
                    point.is_open.then(|| (id, point.cost - cost))
                })
            },
            |&id| this.borrow().point(id).estimate.into(),
            |&id| id == goal || this.borrow().effort >= end,
        );
        match last {
            Some((way, _)) if way.last() == Some(&goal) => Progress::Found,
            _ => Progress::Unfinished,
        }
    }

    #[inline]
    fn point(&self, id: PointId) -> &Point {
        &self.graph.points[id as usize]
    }

    /// Expands a point, and then its successors for as long as they are as promising. Returns the
    /// places among the taken of those that are not, and the point's own cost.
    #[inline]
    fn follow<const COSTS: bool>(
        &mut self,
        map: Map<COSTS>,
        id: PointId,
        end: u64,
    ) -> (Range<usize>, u64) {
        let (Point { cost, estimate, .. }, first) = (*self.point(id), self.frontier.taken.len());
        self.frontier.in_hand = cost + u64::from(estimate);
        let mut next = Some(id);
        while let Some(id) = next {
            if id == self.goal.0 || self.effort >= end {
                self.frontier.taken.push(id);
                self.frontier.taken.append(&mut self.frontier.ready);
                break;
            }
            let known = self.frontier.ready.len();
            self.expand(map, id);
            next = self.frontier.furthest_ready(&self.graph.points, known);
        }
        let taken = first..self.frontier.taken.len();
        self.effort += TAKE_EFFORT * taken.len() as u64;
        (taken, cost)
    }

    /// Offers the jump points that a point sees, unless it has done so.
    #[inline]
    fn expand<const COSTS: bool>(&mut self, map: Map<COSTS>, id: PointId) {
        let point = &mut self.graph.points[id as usize];
        if !std::mem::take(&mut point.is_open) {
            return;
        }
        let (cell, cost, (goal, goal_cell, _)) = (point.jump.cell(), point.cost, self.goal);
        if passes::<COSTS>(map.floor, cell, goal_cell) {
            let jump = Jump::to(goal_cell, Cell::default());
            self.offer(map, (goal, jump), id, cost + map.cost(cell, goal_cell));
            if self.point(goal).cost <= self.frontier.in_hand {
                return;
            }
        }
        let (edges, effort) = self.graph.successors::<COSTS>(map.floor, id);
        self.effort += u64::from(effort) + edges.len() as u64;
        for edge in edges {
            let edge = self.graph.edges[edge as usize];
            self.offer(map, edge, id, cost + map.cost(cell, edge.1.cell()));
        }
    }

    #[inline(always)]
    fn offer<const COSTS: bool>(
        &mut self,
        map: Map<COSTS>,
        (id, jump): (PointId, Jump),
        from: PointId,
        cost: u64,
    ) {
        let point = &mut self.graph.points[id as usize];
        if point.search != self.number {
            (point.search, point.estimate) = (self.number, map.estimate(jump.cell(), &self.goal));
            self.effort += MEET_EFFORT;
        } else if cost >= point.cost {
            return;
        }
        (point.cost, point.from, point.jump, point.is_open) = (cost, from, jump, true);
        self.frontier.add(id, cost + u64::from(point.estimate));
    }

    /// The corners of the route that it has found, from the goal back to the start.
    pub fn way_back(&self) -> impl Iterator<Item = Cell> {
        self.way_back_from(self.goal.0)
    }

    /// The same for the open point that seems likeliest to lead to the goal.
    pub fn likeliest_way_back(&self) -> impl Iterator<Item = Cell> {
        let open = self.frontier.all().filter(|&id| self.point(id).is_open);
        let likeliest = open.min_by_key(|&id| {
            let point = self.point(id);
            (point.cost + 2 * u64::from(point.estimate), point.jump.cell)
        });
        self.way_back_from(likeliest.unwrap_or(self.start))
    }

    fn way_back_from(&self, mut id: PointId) -> impl Iterator<Item = Cell> {
        let mut next = Some(self.point(id).jump.cell());
        std::iter::from_fn(move || {
            let (corner, point) = (next?, self.point(id));
            let before = self.point(point.from).jump.cell();
            let bend = bend(before, point.jump.cell());
            next = if id == self.start {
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
