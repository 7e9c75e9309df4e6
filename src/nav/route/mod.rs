//! Cheapest routes over the occupancy grid, for bodies of any width.
//!
//! | File | Job |
//! | --- | --- |
//! | `floor`, `lanes`, `ground` | the map as a body of one width sees it: walls, scans and costs |
//! | `regions` | which cells are connected |
//! | `jump`, `graph`, `ids` | jump points, and the jumps between them that are stored |
//! | `search`, `frontier`, `spares` | A* that can pause, and its memory |
//! | `landmarks` | its estimates |

mod floor;
mod frontier;
mod graph;
mod ground;
mod ids;
mod jump;
mod landmarks;
mod lanes;
mod regions;
mod search;
mod spares;
mod steps;

use std::sync::{Arc, OnceLock};

pub(super) use floor::{Floor, square};
pub(super) use search::{Progress, Search};
pub(super) use steps::{DIAGONAL, STRAIGHT, cells_through, octile, step_towards};

use super::Occupancy;
use crate::space::Cell;
use landmarks::Landmarks;

/// The widest body, in cells.
pub(super) const MAX_WIDTH: i32 = 8;
/// A map of more cells gets no landmarks and no leads. At this size they take 29 MiB.
const MOST_TABLED: i32 = 1 << 20;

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
        cells_through(&self.corners)
    }
}

/// What came of a search that has a limit.
pub(super) enum Attempt {
    /// The corners of a cheapest route.
    Found(Vec<Cell>),
    NoWay,
    /// The corners of the way that looked likeliest when it stopped.
    Unfinished(Vec<Cell>),
}

/// Finds routes over an [`Occupancy`]. Its tables are built on first use, and kept up to date as
/// doors open and close.
#[derive(Clone, Debug)]
pub struct Router {
    walls: Occupancy,
    floors: [OnceLock<Box<Floor>>; MAX_WIDTH as usize],
    landmarks: Arc<OnceLock<Landmarks>>,
}

impl Router {
    /// A router over `walls`.
    pub fn new(walls: Occupancy) -> Self {
        Self {
            walls,
            floors: Default::default(),
            landmarks: Arc::default(),
        }
    }

    /// The solid cells.
    pub fn walls(&self) -> &Occupancy {
        &self.walls
    }

    /// A cheapest route for a one-cell body. From a solid cell it leads nowhere.
    pub fn route(&self, start: Cell, goal: Cell) -> Route {
        self.wide_route(1, start, goal)
    }

    /// A cheapest route for the top-left cell of a square body. A width past its limit counts as
    /// the limit.
    pub fn wide_route(&self, width: i32, start: Cell, goal: Cell) -> Route {
        let width = width.clamp(1, MAX_WIDTH);
        let floor = self.floor(width);
        let corners = floor.direct_route(start, goal).unwrap_or_else(|| {
            let end = floor.nearest_reachable(start, goal, &mut 0);
            let direct = (end != goal)
                .then(|| floor.direct_route(start, end))
                .flatten();
            match direct.map_or_else(
                || self.search(width, [start, end], u64::MAX, &mut 0),
                Attempt::Found,
            ) {
                Attempt::Found(corners) => corners,
                _ => vec![start],
            }
        });
        let reached = corners.last() == Some(&goal) && !floor.is_solid(goal);
        Route { reached, corners }
    }

    /// Looks for a cheapest route for about `limit` steps at most, and adds those to `work`.
    pub(super) fn attempt(
        &self,
        width: i32,
        [start, goal]: [Cell; 2],
        limit: u32,
        work: &mut u32,
    ) -> Attempt {
        let floor = self.floor(width);
        match floor.direct_route(start, goal) {
            Some(corners) => Attempt::Found(corners),
            None if floor.connected(start, goal) => {
                self.search(width, [start, goal], limit.into(), work)
            }
            None => Attempt::NoWay,
        }
    }

    /// As [`Self::attempt`], between cells that are connected unless they are the same.
    fn search(&self, width: i32, ends: [Cell; 2], limit: u64, work: &mut u32) -> Attempt {
        if ends[0] == ends[1] {
            return Attempt::Found(vec![ends[0]]);
        }
        let mut search = self.begin(width, ends);
        // It does not pause, so it may stop short in scans that will not be stored.
        search.graph.goes_far = search.graph.version.is_some();
        let attempt = match self.run(width, &mut search, limit) {
            Progress::Found => Attempt::Found(search.way()),
            Progress::NoWay => Attempt::NoWay,
            Progress::Unfinished => Attempt::Unfinished(search.way()),
        };
        *work = work.saturating_add(search.steps() as u32);
        self.put_away(search);
        attempt
    }

    /// A search between two different cells of the map, which has yet to [run](Self::run).
    pub(super) fn begin(&self, width: i32, ends: [Cell; 2]) -> Box<Search> {
        let floor = self.floor(width);
        let mut search = floor.spares.take(floor.version.is_some());
        search.width = width;
        search.begin(floor, self.landmarks(), ends);
        search
    }

    /// Goes on with a search until it has taken about `steps` in all. It must see the same floor
    /// each time.
    pub(super) fn run(&self, width: i32, search: &mut Search, steps: u64) -> Progress {
        search.run(self.floor(width), self.landmarks(), steps)
    }

    /// Keeps the memory of a search for another.
    pub(super) fn put_away(&self, search: Box<Search>) {
        self.floor(search.width).spares.put(search);
    }

    /// Builds now what the first route for a body of this width would have to wait for.
    pub(super) fn prepare(&self, width: i32) {
        self.floor(width);
        self.landmarks();
    }

    fn landmarks(&self) -> &Landmarks {
        self.landmarks.get_or_init(|| Landmarks::new(&self.walls))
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
        self.floor(1).nearest_reachable(start, goal, &mut 0)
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

    /// Searches with some cells of a floor solid or open, whatever they are. Regions are unchanged.
    pub(super) fn seeing<T>(
        &mut self,
        width: i32,
        cells: &[(Cell, bool)],
        search: impl FnOnce(&Self) -> T,
    ) -> T {
        let floor = self.floor(width);
        let differs = |&&(cell, solid): &&(Cell, bool)| floor.is_solid(cell) != solid;
        let changes: Vec<_> = cells.iter().filter(differs).collect();
        let version = floor.version;
        let mark = |router: &mut Self, undo: bool| {
            if let Some(floor) = router.floors[width as usize - 1].get_mut() {
                (changes.iter()).for_each(|&&(cell, solid)| floor.mark(cell, solid != undo));
                floor.version = version.filter(|_| undo || changes.is_empty());
            }
        };
        mark(self, false);
        let result = search(self);
        mark(self, true);
        result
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
