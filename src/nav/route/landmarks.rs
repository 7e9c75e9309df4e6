//! A lower bound on the length of a route that knows about walls (Goldberg and Harrelson).
//!
//! Each cell stores how far it is on foot from a few landmarks. Two cells are at least as far apart
//! as the difference of those distances, so the search stays out of most dead ends. Only lasting
//! walls count: a closed door or a wide body makes routes longer, never shorter, so the bound holds
//! whatever happens in play and the table never changes.

use super::regions::Regions;
use super::steps::{DIAGONAL, STRAIGHT};
use crate::nav::Occupancy;
use crate::nav::bits::BitGrid;
use crate::space::{Cell, Facing};

/// A larger map gets no table. At this size it takes 32 MiB, and any distance fits in 32 bits.
const MAX_CELLS: i32 = 1 << 20;
const COUNT: usize = 8;

/// How far one cell is from each landmark.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(32))]
pub struct Distances([u32; COUNT]);

impl Distances {
    /// A cost that no route between the two cells can beat.
    #[inline]
    pub fn bound(self, other: Self) -> u64 {
        let difference = |landmark: usize| self.0[landmark].abs_diff(other.0[landmark]);
        (0..COUNT).map(difference).fold(0, u32::max).into()
    }
}

#[derive(Debug, Default)]
pub struct Landmarks {
    width: usize,
    cells: Vec<Distances>,
}

impl Landmarks {
    /// Puts the landmarks round the rim of the largest open area.
    pub fn new(walls: &Occupancy) -> Self {
        let (width, height) = (walls.width(), walls.height());
        if width * height > MAX_CELLS {
            return Self::default();
        }
        let solid = walls.lasting_walls();
        let regions = Regions::new(&solid);
        let largest = regions
            .middle_of_largest()
            .and_then(|cell| regions.of(cell));
        let mut flood = Flood::new(&solid);
        let mut cells = vec![Distances::default(); (width * height) as usize];
        for (landmark, side) in Facing::ALL.into_iter().enumerate() {
            let Cell { x, y } = side.step() + Cell::new(1, 1);
            let rim = Cell::new(x * width / 2, y * height / 2);
            let Some(start) = regions.nearest(largest, rim, rim) else {
                break;
            };
            let costs = flood.from(solid.index(start));
            for (y, row) in (0..).zip(cells.chunks_mut(width as usize)) {
                for (cell, &cost) in row.iter_mut().zip(&costs[solid.index(Cell::new(0, y))..]) {
                    cell.0[landmark] = cost;
                }
            }
        }
        Self {
            width: width as usize,
            cells,
        }
    }

    /// The distances of a cell that is on the map. Without a table they bound nothing.
    #[inline]
    pub fn of(&self, cell: Cell) -> Distances {
        let index = cell.y as usize * self.width + cell.x as usize;
        self.cells.get(index).copied().unwrap_or_default()
    }
}

/// Cells that wait to be expanded, as cost and index. No cell enters one queue twice.
struct Queue {
    entries: Vec<(u32, u32)>,
    first: usize,
    end: usize,
}

/// Dijkstra over a whole grid, by the grid's own indices. There are only two step costs, so a queue
/// for each stays sorted with no heap.
struct Flood {
    /// Zero for a solid cell, so that no route ever improves on it.
    unvisited: Vec<u32>,
    row: isize,
    queues: [Queue; 2],
}

impl Flood {
    fn new(solid: &BitGrid) -> Self {
        let size = solid.index(Cell::new(0, solid.height + 1));
        let queue = |()| Queue {
            entries: vec![(0, 0); size],
            first: 0,
            end: 0,
        };
        Self {
            unvisited: (0..size)
                .map(|index| if solid.bit(index) { 0 } else { u32::MAX })
                .collect(),
            row: solid.stride as isize,
            queues: [(); 2].map(queue),
        }
    }

    /// One more than the cost of reaching each cell from `start`.
    fn from(&mut self, start: usize) -> Vec<u32> {
        let mut costs = self.unvisited.clone();
        let [straight, diagonal] = &mut self.queues;
        (straight.first, straight.end, diagonal.first, diagonal.end) = (0, 0, 0, 0);
        straight.offer(&mut costs, start, 1);
        loop {
            let queue = if diagonal.peek() < straight.peek() {
                &mut *diagonal
            } else {
                &mut *straight
            };
            let Some((cost, index)) = queue.pop() else {
                return costs;
            };
            if cost > costs[index] {
                continue;
            }
            let at = |offset: isize| index.wrapping_add_signed(offset);
            for (x, y) in [
                (1, self.row),
                (self.row, -1),
                (-1, -self.row),
                (-self.row, 1),
            ] {
                let cuts_a_corner = (costs[at(x)] == 0) | (costs[at(y)] == 0);
                straight.offer(&mut costs, at(x), cost + STRAIGHT as u32);
                diagonal.offer(
                    &mut costs,
                    at(x + y),
                    if cuts_a_corner {
                        u32::MAX
                    } else {
                        cost + DIAGONAL as u32
                    },
                );
            }
        }
    }
}

impl Queue {
    /// Always writes, and keeps the entry only if it improves: a branch here is a coin toss.
    #[inline]
    fn offer(&mut self, costs: &mut [u32], index: usize, cost: u32) {
        self.entries[self.end] = (cost, index as u32);
        self.end += usize::from(cost < costs[index]);
        costs[index] = costs[index].min(cost);
    }

    #[inline]
    fn peek(&self) -> u32 {
        if self.first < self.end {
            self.entries[self.first].0
        } else {
            u32::MAX
        }
    }

    #[inline]
    fn pop(&mut self) -> Option<(u32, usize)> {
        let (cost, index) = *self.entries[..self.end].get(self.first)?;
        self.first += 1;
        Some((cost, index as usize))
    }
}
