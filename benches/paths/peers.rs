//! The other route finders, each with the map in the form that suits it.

use flagstone::nav::Occupancy;
use flagstone::space::Cell;
use grid_pathfinding::PathingGrid;
use grid_util::grid::ValueGrid;
use grid_util::point::Point;
use pathfinding::directed::astar::astar;

use crate::lands::cells;

const STRAIGHT: u32 = 2378;
const DIAGONAL: u32 = 3363;

/// The cost of the shortest way over open ground, in the units of the router and of [`CellByCell`].
pub fn octile(across: u32, down: u32) -> u32 {
    STRAIGHT * across.max(down) + (DIAGONAL - STRAIGHT) * across.min(down)
}

/// On a map with costs, a step costs its length times the sum of the weights at its ends.
pub fn weight(walls: &Occupancy, cell: Cell) -> u8 {
    (walls.cost(cell).percent() / 5) as u8
}

/// `pathfinding::astar` over single cells. A node is one 32-bit index, and each cell's legal steps
/// are worked out beforehand.
pub struct CellByCell {
    row_bits: u32,
    legal_steps: Vec<u8>,
    steps: [(i32, u32); 8],
    /// Each cell's [`weight`] and the least of them, if the map has costs.
    weights: Option<(Vec<u8>, u8)>,
}

impl CellByCell {
    pub fn new(walls: &Occupancy) -> Self {
        let row_bits = (walls.width() as u32).next_power_of_two().ilog2();
        let steps = flagstone::space::Facing::ALL.map(|facing| facing.step());
        let legal_steps = |cell: Cell| {
            let is_legal = |step: Cell| {
                let touched = [step, Cell::new(step.x, 0), Cell::new(0, step.y)];
                touched
                    .into_iter()
                    .all(|offset| !walls.is_solid(cell + offset))
            };
            (0..8)
                .map(|side| u8::from(is_legal(steps[side])) << side)
                .sum()
        };
        let offset_and_cost = |Cell { x, y }| {
            (
                (y << row_bits) + x,
                octile(x.unsigned_abs(), y.unsigned_abs()),
            )
        };
        let weights = walls.has_costs().then(|| {
            let cells = cells(1 << row_bits, walls.height());
            let weights: Vec<_> = cells.map(|cell| weight(walls, cell)).collect();
            let least = weights.iter().copied().min().unwrap_or(0);
            (weights, least)
        });
        Self {
            row_bits,
            weights,
            legal_steps: cells(1 << row_bits, walls.height())
                .map(legal_steps)
                .collect(),
            steps: steps.map(offset_and_cost),
        }
    }

    pub fn route(&self, start: Cell, goal: Cell) -> Option<(Vec<u32>, u32)> {
        match &self.weights {
            None => self.search(start, goal, 1, |_, _| 1),
            Some((weights, least)) => self.search(start, goal, 2 * u32::from(*least), |a, b| {
                u32::from(weights[a as usize]) + u32::from(weights[b as usize])
            }),
        }
    }

    fn search(
        &self,
        start: Cell,
        goal: Cell,
        least_rate: u32,
        rate: impl Fn(u32, u32) -> u32 + Copy,
    ) -> Option<(Vec<u32>, u32)> {
        let index = |cell: Cell| ((cell.y << self.row_bits) + cell.x) as u32;
        let successors = |&node: &u32| {
            let mut legal = self.legal_steps[node as usize];
            std::iter::from_fn(move || {
                let (offset, cost) = *self.steps.get(legal.trailing_zeros() as usize)?;
                legal &= legal - 1;
                let next = node.wrapping_add_signed(offset);
                Some((next, cost * rate(node, next)))
            })
        };
        let estimate = |&node: &u32| {
            let (x, y) = (node & ((1 << self.row_bits) - 1), node >> self.row_bits);
            least_rate * octile(x.abs_diff(goal.x as u32), y.abs_diff(goal.y as u32))
        };
        let end = index(goal);
        astar(&index(start), successors, estimate, |&node| node == end)
    }
}

/// `grid_pathfinding`, with its jump points and components ready.
pub struct JumpPoints(PathingGrid);

impl JumpPoints {
    pub fn new(walls: &Occupancy) -> Self {
        let mut grid = PathingGrid::new(walls.width() as usize, walls.height() as usize, false);
        for cell in cells(walls.width(), walls.height()) {
            grid.grid.set(cell.x, cell.y, walls.is_solid(cell));
        }
        // It is faster without its default pruning, by up to six times on open ground.
        grid.improved_pruning = false;
        grid.initialize();
        grid.generate_components();
        Self(grid)
    }

    /// Only the turns, as the router gives them.
    pub fn route(&self, start: Cell, goal: Cell) -> Option<Vec<Point>> {
        let [start, goal] = [start, goal].map(|cell| Point::new(cell.x, cell.y));
        self.0.get_waypoints_single_goal(start, goal, false)
    }
}
