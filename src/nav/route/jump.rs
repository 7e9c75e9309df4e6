//! The successors of a jump point (Harabor and Grastien), which bit scans find.
//!
//! Of all cheapest routes there is one that goes diagonally first, and turns only just past the end
//! of a wall or on a verge, where the ground's cost changes. The search visits those turns alone.

use super::floor::Floor;
use super::ground::Ground;
use super::landmarks::Landmarks;
use super::lanes::flipped;
use super::search::{Point, PointId, Search};
use super::steps::{STEPS, octile};
use crate::nav::Cost;
use crate::space::Cell;

/// The effort of expanding a point, of weighing the ways on from a verge, and of meeting a point.
/// A jump is 1, and 1 more for each 64 cells.
const EXPAND_EFFORT: u64 = 4;
const VERGE_EFFORT: u64 = 12;
const MEET_EFFORT: u64 = 6;

/// The `last_step` of the start.
const ANY_STEP: u8 = 8;

/// The place of a step in [`STEPS`].
const fn place_of(x: i32, y: i32) -> u8 {
    [[5, 6, 7], [4, ANY_STEP, 0], [3, 2, 1]][(y + 1) as usize][(x + 1) as usize]
}

/// Finds successors for a search. Without `COSTS`, all that deals with them compiles to nothing.
pub struct Scout<'a, const COSTS: bool> {
    pub search: &'a mut Search,
    floor: &'a Floor,
    landmarks: &'a Landmarks,
    /// The point that is being expanded, its cell and its cost.
    from: (PointId, Cell, u64),
}

impl<'a, const COSTS: bool> Scout<'a, COSTS> {
    pub fn new(search: &'a mut Search, floor: &'a Floor, landmarks: &'a Landmarks) -> Self {
        Self {
            search,
            floor,
            landmarks,
            from: Default::default(),
        }
    }

    #[inline(always)]
    fn ground(&self) -> Option<&'a Ground> {
        self.floor.ground.as_ref().filter(|_| COSTS)
    }

    /// What multiplies the length of a step on plain ground.
    pub fn plain_rate(&self) -> u64 {
        self.ground().map_or(1, |_| 2 * u64::from(Cost::PLAIN.0))
    }

    #[inline(always)]
    fn is_verge(&self, index: usize) -> bool {
        COSTS && (self.floor.rows.verges.as_ref()).is_some_and(|verges| verges.bit(index))
    }

    /// Offers the jump points that a point sees, unless it has done so. Directions are constants
    /// from here on, so each scan compiles to a few instructions with no choice to make.
    pub fn expand(&mut self, id: PointId) {
        let point = &mut self.search.points[id as usize];
        if !std::mem::take(&mut point.is_open) {
            return;
        }
        let (cell, last_step) = (point.cell(), point.last_step);
        self.from = (id, cell, point.cost);
        self.search.effort += EXPAND_EFFORT;
        let solid = &self.floor.rows.solid;
        match (last_step, self.ground()) {
            (ANY_STEP, _) => self.go(cell, u8::MAX),
            (_, Some(ground)) if self.is_verge(solid.index(cell)) => {
                self.search.effort += VERGE_EFFORT;
                self.go(
                    cell,
                    ground.ways_on(solid, solid.index(cell), last_step.into()),
                );
            }
            (0, _) => self.go_on::<1, 0>(cell),
            (1, _) => self.fan_out::<1, 1>(cell),
            (2, _) => self.go_on::<0, 1>(cell),
            (3, _) => self.fan_out::<-1, 1>(cell),
            (4, _) => self.go_on::<-1, 0>(cell),
            (5, _) => self.fan_out::<-1, -1>(cell),
            (6, _) => self.go_on::<0, -1>(cell),
            _ => self.fan_out::<1, -1>(cell),
        }
    }

    /// Sets out by each of [`STEPS`] that has a bit in `ways`.
    fn go(&mut self, cell: Cell, ways: u8) {
        for way in (0..8).filter(|way| ways >> way & 1 == 1) {
            match way {
                1 => self.slant::<1, 1>(cell),
                3 => self.slant::<-1, 1>(cell),
                5 => self.slant::<-1, -1>(cell),
                7 => self.slant::<1, -1>(cell),
                _ => self.jump(cell, STEPS[way]),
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
    /// points. Once it leads away from the goal, the rest is put off, and most often never needed.
    fn slant<const X: i32, const Y: i32>(&mut self, mut cell: Cell) {
        /// Steps that cost less to take than to put off.
        const SHORT: i32 = 4;
        // A diagonal is also put off at every so many columns. That bounds the work of one
        // expansion, and those that set out along one diagonal from several verges meet there.
        let span = if COSTS { 16 } else { 128 };
        let (step, goal) = (Cell::new(X, Y), self.search.goal);
        let (x, y) = ((goal.x - cell.x) * X, (goal.y - cell.y) * Y);
        let mut left = x.min(y).max(0) + if x.max(y) > 0 { SHORT } else { 0 };
        while self.floor.allows_diagonal(cell, step) {
            cell = cell + step;
            let goes_on =
                || (0..SHORT).all(|steps| self.floor.allows_diagonal(cell + step * steps, step));
            if cell == goal
                || self.is_verge(self.floor.rows.solid.index(cell))
                || (left == 0 || cell.x % span == 0) && goes_on()
            {
                return self.offer(cell, step);
            }
            self.jump(cell, Cell::new(X, 0));
            self.jump(cell, Cell::new(0, Y));
            left -= 1;
        }
    }

    /// Goes straight to the goal or to the next jump point, and offers it, unless a wall comes first.
    #[inline(always)]
    fn jump(&mut self, from: Cell, step: Cell) {
        let (lanes, at, goal, sign) = match step.y {
            0 => (&self.floor.rows, from, self.search.goal, step.x),
            _ => (
                &self.floor.columns,
                flipped(from),
                flipped(self.search.goal),
                step.y,
            ),
        };
        let (steps, is_wall) = lanes.jump::<COSTS>(lanes.solid.index(at), sign > 0);
        self.search.effort += 1 + steps as u64 / 64;
        if at.y == goal.y && (1..steps).contains(&((goal.x - at.x) * sign)) {
            self.offer(self.search.goal, step);
        } else if !is_wall {
            self.offer(from + step * steps, step);
        }
    }

    /// All of the way to `cell` has one cost, unless it is a single step, so its ends give its rate.
    fn offer(&mut self, cell: Cell, step: Cell) {
        let ((from, origin, cost), solid) = (self.from, &self.floor.rows.solid);
        let index = solid.index(cell);
        let rate = self
            .ground()
            .map_or(1, |it| it.rate(solid.index(origin), index));
        let (id, cost) = (
            self.point_at(cell, index),
            cost + rate * octile(origin, cell),
        );
        let point = &mut self.search.points[id as usize];
        if cost < point.cost {
            (point.cost, point.from, point.is_open) = (cost, from, true);
            point.last_step = place_of(step.x, step.y);
            let total = cost + point.estimate;
            self.search.open(id, total);
        }
    }

    /// The point in a cell. A new one has no way to it yet.
    #[inline]
    pub fn point_at(&mut self, cell: Cell, index: usize) -> PointId {
        let least_rate = self.ground().map_or(1, |it| 2 * u64::from(it.cheapest.0));
        let (search, packed) = (&mut *self.search, [cell.x as u16, cell.y as u16]);
        let id = search.ids.of(packed);
        search.effort += 1;
        if (search.points.get(*id as usize)).is_some_and(|point| point.cell == packed) {
            return *id;
        }
        *id = search.points.len() as PointId;
        let id = *id;
        let bound = self
            .landmarks
            .of(self.floor, index)
            .bound(search.goal_distances);
        search.points.push(Point {
            cost: u64::MAX,
            estimate: bound.max(least_rate * octile(cell, search.goal)),
            cell: packed,
            from: id,
            last_step: ANY_STEP,
            is_open: false,
        });
        search.effort += MEET_EFFORT;
        id
    }
}
