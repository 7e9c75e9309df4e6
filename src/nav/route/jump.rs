//! A* over jump points (Harabor and Grastien), which bit scans find.
//!
//! Of all shortest routes there is one that goes diagonally first and turns only just past the end
//! of a wall. The search visits those turns alone, and skips up to 56 cells with each read.

use std::cell::RefCell;

use pathfinding::directed::astar::astar;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::floor::{Floor, Lanes, flipped};
use super::landmarks::{Distances, Landmarks};
use super::steps::{STRAIGHT, bend, octile, step_towards};
use crate::space::Cell;

impl Lanes {
    /// Steps from `from` along its lane, forward if `sign` is positive, to the goal or the next
    /// jump point; none if a wall comes first.
    #[inline(always)]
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
    /// looked at to `work`, and gives up after `limit` of them.
    pub fn search(
        &self,
        [start, goal]: [Cell; 2],
        landmarks: &Landmarks,
        limit: usize,
        work: &mut u32,
    ) -> Option<Vec<Cell>> {
        // Room for as many jump points as a route of this length usually meets.
        let expected = (2 * octile(start, goal) / STRAIGHT).clamp(56, 1792) as usize;
        let goal_distances = landmarks.of(goal);
        let search = RefCell::new(Search {
            floor: self,
            landmarks,
            goal,
            goal_distances,
            from: (start, 0),
            arrivals: FxHashMap::with_capacity_and_hasher(expected, FxBuildHasher),
            found: Vec::with_capacity(32),
        });
        let found = astar(
            &Node::at(start),
            |&node| {
                let cost = search.borrow_mut().successors(node);
                let search = &search;
                std::iter::from_fn(move || search.borrow_mut().found.pop())
                    .map(move |next| (next.node, next.cost - cost))
            },
            |node| search.borrow().estimate(node.cell()),
            |&node| node == Node::at(goal) || search.borrow().arrivals.len() > limit,
        );
        let arrivals = search.into_inner().arrivals;
        *work += arrivals.len() as u32;
        let (nodes, _) = found.filter(|_| arrivals.len() <= limit)?;
        let mut corners = Vec::with_capacity(4 * nodes.len());
        let mut cell = goal;
        while cell != start {
            let before = arrivals[&Node::at(cell)].from.cell();
            corners.extend([cell, bend(before, cell)]);
            cell = before;
        }
        corners.push(start);
        corners.dedup();
        corners.reverse();
        Some(corners)
    }
}

/// A cell in one word, which is quicker to hash and to compare.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Node(u32);

impl Node {
    #[inline]
    fn at(cell: Cell) -> Self {
        Self((cell.y as u32) << 16 | cell.x as u32)
    }

    #[inline]
    fn cell(self) -> Cell {
        Cell::new((self.0 & 0xffff) as i32, (self.0 >> 16) as i32)
    }
}

/// The best way to a jump point so far.
#[derive(Clone, Copy, Default)]
struct Arrival {
    cost: u64,
    from: Node,
    last_step: [i8; 2],
}

/// A jump point to which a better way has just been found.
struct Successor {
    node: Node,
    cost: u64,
    /// The least that a whole route through it can cost.
    total: u64,
}

struct Search<'a> {
    floor: &'a Floor,
    landmarks: &'a Landmarks,
    goal: Cell,
    goal_distances: Distances,
    /// The cell that is being expanded, and its cost from the start.
    from: (Cell, u64),
    /// Kept apart from the nodes, so that a cell reached from two sides is still one node.
    arrivals: FxHashMap<Node, Arrival>,
    /// One buffer serves the whole search.
    found: Vec<Successor>,
}

impl Search<'_> {
    #[inline]
    fn estimate(&self, cell: Cell) -> u64 {
        octile(cell, self.goal).max(self.landmarks.of(cell).bound(self.goal_distances))
    }

    /// Fills `found`, and returns the node's own cost. A successor that is as promising as the node
    /// would come straight back off the heap, so its own successors take its place. Of several, the
    /// furthest along goes first, as on the heap.
    fn successors(&mut self, node: Node) -> u64 {
        self.expand(node);
        let cost = self.from.1;
        let (total, goal) = (cost + self.estimate(node.cell()), Node::at(self.goal));
        let mut seen = 0;
        loop {
            let as_promising =
                (seen..self.found.len()).filter(|&next| self.found[next].total <= total);
            match as_promising.max_by_key(|&next| self.found[next].cost) {
                Some(next) if self.found[next].node != goal => {
                    let next = self.found.swap_remove(next);
                    seen = self.found.len();
                    self.expand(next.node);
                }
                _ => return cost,
            }
        }
    }

    /// Offers the jump points that a node sees. Directions are constants from here on, so each scan compiles
    /// to a few instructions with no choice to make.
    fn expand(&mut self, node: Node) {
        let Arrival {
            cost, last_step, ..
        } = *self.arrivals.entry(node).or_default();
        let cell = node.cell();
        self.from = (cell, cost);
        match last_step {
            [1, 0] => self.go_on::<1, 0>(cell),
            [-1, 0] => self.go_on::<-1, 0>(cell),
            [0, 1] => self.go_on::<0, 1>(cell),
            [0, -1] => self.go_on::<0, -1>(cell),
            [1, 1] => self.fan_out::<1, 1>(cell),
            [1, -1] => self.fan_out::<1, -1>(cell),
            [-1, 1] => self.fan_out::<-1, 1>(cell),
            [-1, -1] => self.fan_out::<-1, -1>(cell),
            _ => {
                for step in [[1, 0], [0, 1], [-1, 0], [0, -1]] {
                    self.jump(cell, step.into());
                }
                self.slant::<1, 1>(cell);
                self.slant::<1, -1>(cell);
                self.slant::<-1, 1>(cell);
                self.slant::<-1, -1>(cell);
            }
        }
    }

    /// Goes straight on, and turns to each side on which a wall has just ended.
    #[inline]
    fn go_on<const X: i32, const Y: i32>(&mut self, cell: Cell) {
        self.jump(cell, Cell::new(X, Y));
        let solid = &self.floor.rows.solid;
        let wall_ends = |side| {
            solid.bit(solid.index(cell + side - Cell::new(X, Y)))
                & !solid.bit(solid.index(cell + side))
        };
        let side = Cell::new(Y.abs(), X.abs());
        if wall_ends(side) {
            self.jump(cell, side);
            if X == 0 {
                self.slant::<1, Y>(cell)
            } else {
                self.slant::<X, 1>(cell)
            }
        }
        if wall_ends(side * -1) {
            self.jump(cell, side * -1);
            if X == 0 {
                self.slant::<-1, Y>(cell)
            } else {
                self.slant::<X, -1>(cell)
            }
        }
    }

    /// Takes up a diagonal that was put off.
    fn fan_out<const X: i32, const Y: i32>(&mut self, cell: Cell) {
        self.jump(cell, Cell::new(X, 0));
        self.jump(cell, Cell::new(0, Y));
        self.slant::<X, Y>(cell);
    }

    /// Walks a diagonal and offers what each of its cells sees, so that those cells need not be
    /// nodes. Once it leads away from the goal, the rest is put off, and most often never needed.
    fn slant<const X: i32, const Y: i32>(&mut self, mut cell: Cell) {
        /// Steps that cost less to take than to put off.
        const SHORT: i32 = 4;
        let step = Cell::new(X, Y);
        let (x, y) = ((self.goal.x - cell.x) * X, (self.goal.y - cell.y) * Y);
        let mut left = x.min(y).max(0) + if x.max(y) > 0 { SHORT } else { 0 };
        while self.floor.allows_diagonal(cell, step) {
            cell = cell + step;
            let goes_on =
                || (0..SHORT).all(|steps| self.floor.allows_diagonal(cell + step * steps, step));
            if cell == self.goal || left == 0 && goes_on() {
                return self.offer(cell, step);
            }
            self.jump(cell, Cell::new(X, 0));
            self.jump(cell, Cell::new(0, Y));
            left -= 1;
        }
    }

    #[inline(always)]
    fn jump(&mut self, from: Cell, step: Cell) {
        let steps = if step.y == 0 {
            self.floor.rows.jump(from, step.x, self.goal)
        } else {
            (self.floor.columns).jump(flipped(from), step.y, flipped(self.goal))
        };
        if let Some(steps) = steps {
            self.offer(from + step * steps, step);
        }
    }

    fn offer(&mut self, cell: Cell, step: Cell) {
        let (node, cost) = (Node::at(cell), self.from.1 + octile(self.from.0, cell));
        let unknown = Arrival {
            cost: u64::MAX,
            ..Arrival::default()
        };
        let best = self.arrivals.entry(node).or_insert(unknown);
        if cost < best.cost {
            let (from, last_step) = (Node::at(self.from.0), [step.x as i8, step.y as i8]);
            *best = Arrival {
                cost,
                from,
                last_step,
            };
            let total = cost + self.estimate(cell);
            self.found.push(Successor { node, cost, total });
        }
    }
}
