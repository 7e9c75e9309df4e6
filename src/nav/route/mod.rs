//! Cheapest routes over the occupancy grid, for bodies of any width.
//!
//! | File | Job |
//! | --- | --- |
//! | `floor`, `lanes`, `ground` | the map as a body of one width sees it: walls, scans and costs |
//! | `regions` | which cells are connected |
//! | `search`, `jump`, `landmarks` | A* that can pause, its successors and its estimate |

mod floor;
mod ground;
mod jump;
mod landmarks;
mod lanes;
mod regions;
mod search;
mod steps;

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

pub(super) use floor::{Floor, square};
pub(super) use search::{Progress, Search};
pub(super) use steps::{DIAGONAL, STRAIGHT, octile, step_towards};

use super::Occupancy;
use crate::space::Cell;
use landmarks::Landmarks;

/// The widest body, in cells.
pub(super) const MAX_WIDTH: i32 = 8;

/// The most steps of a search round units. Regions know nothing of units, so without a limit a
/// goal that they seal off would flood the map.
const AVOIDING_LIMIT: u64 = 32_000;

/// A cheapest way from one cell to another, in straight and diagonal steps that cut no corner.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    /// Whether it ends at the goal. If not, it ends at the reachable cell nearest to the goal.
    pub reached: bool,
    /// The start, each cell at which it may turn, and the end.
    pub corners: Vec<Cell>,
}

impl Route {
    /// Every cell of the route, the start included.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        let stretches = self.corners.windows(2).flat_map(|pair| {
            let (step, offset) = (step_towards(pair[0], pair[1]), pair[1] - pair[0]);
            (1..=offset.x.abs().max(offset.y.abs())).map(move |steps| pair[0] + step * steps)
        });
        self.corners.first().copied().into_iter().chain(stretches)
    }
}

/// Finds routes over an [`Occupancy`]. Its tables are built on first use, and kept up to date as
/// doors open and close.
#[derive(Clone, Debug)]
pub struct Router {
    walls: Occupancy,
    floors: [OnceLock<Box<Floor>>; MAX_WIDTH as usize],
    shared: Arc<Shared>,
}

/// What the copies of a router have in common.
#[derive(Debug, Default)]
struct Shared {
    landmarks: OnceLock<Landmarks>,
    /// The memory of searches that are over.
    spares: Mutex<Vec<Search>>,
}

impl Router {
    /// A router over `walls`.
    pub fn new(walls: Occupancy) -> Self {
        Self {
            walls,
            floors: Default::default(),
            shared: Arc::default(),
        }
    }

    /// The solid cells.
    pub fn walls(&self) -> &Occupancy {
        &self.walls
    }

    /// A cheapest route for a one-cell body. From a solid cell it leads nowhere.
    pub fn route(&self, start: Cell, goal: Cell) -> Route {
        self.route_for(1, [start, goal], &mut 0)
    }

    /// A cheapest route for the top-left cell of a square body. A width past its limit counts as
    /// the limit.
    pub fn wide_route(&self, width: i32, start: Cell, goal: Cell) -> Route {
        self.route_for(width.clamp(1, MAX_WIDTH), [start, goal], &mut 0)
    }

    /// As [`Self::wide_route`]. Adds the steps of its search to `work`.
    pub(super) fn route_for(&self, width: i32, [start, goal]: [Cell; 2], work: &mut u32) -> Route {
        let floor = self.floor(width);
        let direct = |end| {
            let open = !floor.is_solid(start) && !floor.is_solid(end);
            open.then(|| floor.direct_route(start, end))?
        };
        let search = |end, work: &mut _| self.search(width, [start, end], u64::MAX, work);
        let corners = direct(goal).or_else(|| match floor.nearest_reachable(start, goal, work) {
            end if end == start => None,
            end if end == goal => search(end, work),
            end => direct(end).or_else(|| search(end, work)),
        });
        let corners = corners.unwrap_or_else(|| vec![start]);
        let reached = corners.last() == Some(&goal) && !floor.is_solid(goal);
        Route { reached, corners }
    }

    /// The corners of a cheapest route between two open cells, if it is found within `limit` steps.
    fn search(&self, width: i32, ends: [Cell; 2], limit: u64, work: &mut u32) -> Option<Vec<Cell>> {
        let (floor, landmarks) = (self.floor(width), self.landmarks());
        let spares = || {
            self.shared
                .spares
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
        };
        let mut search = spares().pop().unwrap_or_default();
        search.begin(floor, landmarks, ends);
        let corners = (search.run(floor, landmarks, limit) == Progress::Found).then(|| {
            let mut corners = Vec::with_capacity(32);
            corners.extend(search.way_back());
            corners.reverse();
            corners
        });
        *work = work.saturating_add(search.steps().try_into().unwrap_or(u32::MAX));
        spares().push(search);
        corners
    }

    /// Builds now what the first route for a body of this width would have to wait for.
    pub(super) fn prepare(&self, width: i32) {
        self.floor(width);
        self.landmarks();
    }

    fn landmarks(&self) -> &Landmarks {
        (self.shared.landmarks).get_or_init(|| Landmarks::new(&self.walls))
    }

    /// Whether both cells are open, and a one-cell body can walk from one to the other.
    pub fn connected(&self, a: Cell, b: Cell) -> bool {
        self.floor(1).connected(a, b)
    }

    /// Each run of open cells in a row, with a number that it shares with all connected to it.
    pub(crate) fn open_runs(&self, y: i32) -> impl Iterator<Item = (std::ops::Range<i32>, u32)> {
        self.floor(1).regions().runs(y)
    }

    /// A number that open cells share if they are [connected](Self::connected).
    pub(crate) fn region(&self, cell: Cell) -> Option<u32> {
        self.floor(1).regions().of(cell)
    }

    /// The cell nearest to `goal` that a one-cell body can walk to from `start`.
    pub fn nearest_reachable(&self, start: Cell, goal: Cell) -> Cell {
        self.floor(1).nearest_reachable(start, goal)
    }

    /// The open cell nearest to `cell`, if the map has any.
    pub fn nearest_open(&self, cell: Cell) -> Option<Cell> {
        self.floor(1).regions().nearest_open(cell)
    }

    /// A cell near the middle of the largest connected area, if the map has any open cell.
    pub fn largest_area(&self) -> Option<Cell> {
        self.floor(1).regions().middle_of_largest()
    }

    /// As [`Occupancy::block`].
    pub fn block(&mut self, cell: Cell) {
        self.walls.block(cell);
        self.refresh(cell);
    }

    /// As [`Occupancy::unblock`].
    pub fn unblock(&mut self, cell: Cell) {
        self.walls.unblock(cell);
        self.refresh(cell);
    }

    fn refresh(&mut self, cell: Cell) {
        if !self.walls.contains(cell) {
            return;
        }
        for (width, floor) in (1..).zip(&mut self.floors) {
            let Some(floor) = floor.get_mut() else {
                continue;
            };
            for anchor in square(cell - Cell::new(width - 1, width - 1), width) {
                floor.set(
                    anchor,
                    square(anchor, width).any(|cell| self.walls.is_solid(cell)),
                );
            }
        }
    }

    #[inline]
    pub(super) fn floor(&self, width: i32) -> &Floor {
        self.floors[width as usize - 1].get_or_init(|| Floor::new(&self.walls, width).into())
    }

    /// The corners of a shortest route on which the body's top-left cell keeps out of `avoid`.
    pub(super) fn route_avoiding(
        &mut self,
        width: i32,
        [start, goal]: [Cell; 2],
        mut avoid: Vec<Cell>,
        work: &mut u32,
    ) -> Option<Vec<Cell>> {
        let floor = self.floor(width);
        if !floor.connected(start, goal) {
            return None;
        }
        if start == goal {
            return Some(vec![start]);
        }
        avoid.retain(|&cell| cell != start && cell != goal && !floor.is_solid(cell));
        *work += avoid.len() as u32 / 4;
        let mark = |router: &mut Self, solid| {
            if let Some(floor) = router.floors[width as usize - 1].get_mut() {
                avoid.iter().for_each(|&cell| floor.mark(cell, solid));
            }
        };
        mark(self, true);
        let corners = self.search(width, [start, goal], AVOIDING_LIMIT, work);
        mark(self, false);
        corners
    }
}

impl Floor {
    pub fn connected(&self, a: Cell, b: Cell) -> bool {
        let region = self.regions().of(a);
        region.is_some() && region == self.regions().of(b)
    }

    /// The cell nearest to `goal` that can be reached from `start`.
    pub fn nearest_reachable(&self, start: Cell, goal: Cell, work: &mut u32) -> Cell {
        match self.connected(start, goal) {
            true => goal,
            false => (self.regions().nearest(goal, Some(start), work)).unwrap_or(start),
        }
    }
}
