//! A* over jump points (Harabor and Grastien), which bit scans find.
//!
//! Of all shortest routes there is one that goes diagonally first and turns only just past the end
//! of a wall. The search visits those turns alone, and skips up to 56 cells with each read.

use std::collections::hash_map::Entry;

use pathfinding::directed::astar::astar;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::floor::{Floor, Lanes, flipped};
use crate::space::Cell;

/// The cost of a straight step.
pub const STRAIGHT: u64 = 2378;
/// The cost of a diagonal step. The ratio is √2 to within 7 parts in a hundred million.
pub const DIAGONAL: u64 = 3363;

/// The cost of the shortest route between two cells on open ground.
#[inline]
pub fn octile(a: Cell, b: Cell) -> u64 {
    let (x, y) = (a.x.abs_diff(b.x), a.y.abs_diff(b.y));
    STRAIGHT * u64::from(x.max(y)) + (DIAGONAL - STRAIGHT) * u64::from(x.min(y))
}

/// The step that leads from one cell towards another, diagonally if it can.
#[inline]
pub fn step_towards(from: Cell, to: Cell) -> Cell {
    Cell::new((to.x - from.x).signum(), (to.y - from.y).signum())
}

/// Where the way between two cells turns from its diagonal part to its straight part.
#[inline]
fn bend(from: Cell, to: Cell) -> Cell {
    from + step_towards(from, to) * (to.x - from.x).abs().min((to.y - from.y).abs())
}

impl Lanes {
    /// Steps from `from` along its lane, forward if `sign` is positive, to the goal or the next
    /// jump point; none if a wall comes first.
    #[inline]
    fn jump(&self, from: Cell, sign: i32, goal: Cell) -> Option<i32> {
        let index = self.solid.index(from);
        let (steps, stop) = if sign > 0 {
            let steps = self.forward_stops.clear_from(index + 1) + 1;
            (steps as i32, index + steps)
        } else {
            let steps = self.backward_stops.clear_back_from(index - 1) + 1;
            (steps as i32, index - steps)
        };
        let to_goal = (goal.x - from.x) * sign;
        if from.y == goal.y && (1..steps).contains(&to_goal) {
            return Some(to_goal);
        }
        (!self.solid.bit(stop)).then_some(steps)
    }

    /// Whether the cells of a lane from `a` to `b` are all open.
    #[inline]
    fn is_open(&self, a: Cell, b: Cell) -> bool {
        self.solid.clear_from(self.solid.index(a.min(b))) > a.x.abs_diff(b.x) as usize
    }
}

impl Floor {
    /// The corners of a shortest route between two open cells, if one bend will do. Most short
    /// routes are found here, with no search.
    pub fn direct_route(&self, start: Cell, goal: Cell) -> Option<Vec<Cell>> {
        let is_open = |from: Cell, to: Cell| {
            let (bend, step) = (bend(from, to), step_towards(from, to));
            let straight = if bend.y == to.y {
                self.rows.is_open(bend, to)
            } else {
                self.columns.is_open(flipped(bend), flipped(to))
            };
            let mut diagonal = (0..(bend.x - from.x).abs()).map(|steps| from + step * steps);
            (straight && diagonal.all(|cell| self.allows_diagonal(cell, step))).then_some(bend)
        };
        let bend = is_open(start, goal).or_else(|| is_open(goal, start))?;
        let mut corners = vec![start, bend, goal];
        corners.dedup();
        Some(corners)
    }

    /// [`Self::allows_step`] from a cell that is known to be on the map.
    #[inline]
    fn allows_diagonal(&self, from: Cell, step: Cell) -> bool {
        let solid = &self.rows.solid;
        let left = Cell::new(from.x + step.x.min(0), from.y);
        let pair = |cell| solid.window(solid.index(cell));
        (pair(left) | pair(left + Cell::new(0, step.y))) & 0b11 == 0
    }

    /// The corners of a shortest route between two open cells. Adds the jump points that it
    /// looked at to `work`.
    pub fn search(&self, start: Cell, goal: Cell, work: &mut u32) -> Option<Vec<Cell>> {
        let mut search = Search {
            floor: self,
            goal,
            arrivals: FxHashMap::with_capacity_and_hasher(28, FxBuildHasher),
        };
        search.arrivals.insert(start, Arrival::default());
        let found = astar(
            &start,
            |&node| search.successors(node),
            |&node| octile(node, goal),
            |&node| node == goal,
        );
        *work += search.arrivals.len() as u32;
        let (nodes, _) = found?;
        let mut corners = Vec::with_capacity(2 * nodes.len());
        corners.push(start);
        corners.extend(
            nodes
                .windows(2)
                .flat_map(|pair| [bend(pair[0], pair[1]), pair[1]]),
        );
        corners.dedup();
        Some(corners)
    }
}

/// The cheapest way to a jump point found so far, and its last step.
#[derive(Clone, Copy, Default)]
struct Arrival {
    cost: u64,
    step: Cell,
}

struct Search<'a> {
    floor: &'a Floor,
    goal: Cell,
    /// Kept apart from the nodes, so that a cell reached from two sides is still one node.
    arrivals: FxHashMap<Cell, Arrival>,
}

impl Search<'_> {
    fn successors(&mut self, node: Cell) -> Vec<(Cell, u64)> {
        let Arrival { cost, step } = self.arrivals[&node];
        let mut found = Vec::new();
        let (floor, goal) = (self.floor, self.goal);
        let mut offer = |to: Cell, step: Cell| {
            let length = octile(node, to);
            let arrival = Arrival {
                cost: cost + length,
                step,
            };
            match self.arrivals.entry(to) {
                Entry::Occupied(known) if known.get().cost <= arrival.cost => return,
                entry => entry.insert_entry(arrival),
            };
            found.push((to, length));
        };
        if step == Cell::default() {
            let mut step = Cell::new(1, 0);
            for _ in 0..4 {
                let side = Cell::new(-step.y, step.x);
                floor.jump_straight(node, step, goal, &mut offer);
                floor.jump_diagonally(node, step + side, goal, &mut offer);
                step = side;
            }
        } else {
            floor.jump_straight(node, step, goal, &mut offer);
            for side in [flipped(step), flipped(step) * -1] {
                let solid = |cell| floor.rows.solid.bit(floor.rows.solid.index(cell));
                if solid(node + side - step) && !solid(node + side) {
                    floor.jump_straight(node, side, goal, &mut offer);
                    floor.jump_diagonally(node, step + side, goal, &mut offer);
                }
            }
        }
        found
    }
}

impl Floor {
    #[inline]
    fn jump_straight(
        &self,
        from: Cell,
        step: Cell,
        goal: Cell,
        offer: &mut impl FnMut(Cell, Cell),
    ) {
        let steps = if step.y == 0 {
            self.rows.jump(from, step.x, goal)
        } else {
            self.columns.jump(flipped(from), step.y, flipped(goal))
        };
        if let Some(steps) = steps {
            offer(from + step * steps, step);
        }
    }

    /// The cells of a diagonal never become nodes: what they see is offered directly.
    #[inline]
    fn jump_diagonally(
        &self,
        mut at: Cell,
        step: Cell,
        goal: Cell,
        offer: &mut impl FnMut(Cell, Cell),
    ) {
        while self.allows_diagonal(at, step) {
            at = at + step;
            if at == goal {
                return offer(at, step);
            }
            self.jump_straight(at, Cell::new(step.x, 0), goal, offer);
            self.jump_straight(at, Cell::new(0, step.y), goal, offer);
        }
    }
}
