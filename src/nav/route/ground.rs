//! What steps and lines cost a body of one width, on a map whose ground is not all plain.

use std::sync::Arc;

use super::steps::{DIAGONAL, STEPS, STRAIGHT};
use crate::nav::bits::{BitGrid, WINDOW};
use crate::nav::{Cost, Occupancy};
use crate::space::{Cell, GroundPoint};

/// The costs of a floor, by its indices. A body pays for the cell under its middle, and a step
/// costs its length times the sum of the costs at its two ends.
#[derive(Clone, Debug)]
pub struct Ground {
    costs: Arc<Vec<Cost>>,
    /// From the index of a body's top-left cell to that of its middle.
    pub to_middle: usize,
    stride: usize,
    /// The least that any cell costs.
    pub cheapest: Cost,
}

/// What it costs to walk a line, or several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Toll {
    /// Length times cost, summed over the cells.
    pub total: u64,
    pub dearest: Cost,
}

impl Toll {
    pub const NONE: Self = Self {
        total: 0,
        dearest: Cost::MIN,
    };

    pub fn and(self, other: Self) -> Self {
        Self {
            total: self.total + other.total,
            dearest: self.dearest.max(other.dearest),
        }
    }

    /// Whether it takes no longer, rounding aside, and crosses no worse ground.
    pub fn is_within(self, other: Self) -> bool {
        self.total <= other.total + other.total / 1024 && self.dearest <= other.dearest
    }
}

impl Ground {
    pub fn new(walls: &Occupancy, width: i32) -> Option<Self> {
        let (costs, stride) = (walls.costs.clone()?, walls.solid.stride);
        let row = |y| &costs[walls.solid.index(Cell::new(0, y))..][..walls.width() as usize];
        let least = |y| row(y).iter().fold(u8::MAX, |least, cost| least.min(cost.0));
        Some(Self {
            cheapest: Cost((0..walls.height()).map(least).min()?),
            to_middle: width as usize / 2 * (stride + 1),
            stride,
            costs,
        })
    }

    #[inline]
    pub fn at(&self, index: usize) -> Cost {
        self.costs[index + self.to_middle]
    }

    /// What multiplies the length of a step between two cells.
    #[inline]
    pub fn rate(&self, from: usize, to: usize) -> u64 {
        u64::from(self.at(from).0) + u64::from(self.at(to).0)
    }

    /// The cells that have a neighbour of another cost. A route may bend at any of them.
    pub fn verges(&self, solid: &BitGrid) -> BitGrid {
        BitGrid::new(solid.width, solid.height).with(|index| {
            let from = |index: usize| &self.costs[index + self.to_middle..][..WINDOW];
            let around = STEPS.map(|step| from(index.wrapping_add_signed(self.offset(step))));
            let differing = around.into_iter().filter(|&near| near != from(index));
            differing.fold(0, |bits, near| {
                let pairs = near.iter().zip(from(index)).rev();
                bits | pairs.fold(0, |bits, (a, b)| bits << 1 | u64::from(a != b))
            })
        })
    }

    #[inline]
    fn offset(&self, step: Cell) -> isize {
        step.y as isize * self.stride as isize + step.x as isize
    }

    /// The steps worth taking from a verge that was entered by step `last`, a bit for each of
    /// [`STEPS`]. A neighbour is left out if it is cheaper to get to without the verge, or as
    /// cheap by a way that ends straight where this one ends diagonally (Carlson and others).
    pub fn ways_on(&self, solid: &BitGrid, index: usize, last: usize) -> u8 {
        /// More than any way costs, and safe to add up.
        const WALL: u32 = 1 << 28;
        let near = STEPS.map(|step| index.wrapping_add_signed(self.offset(step)));
        let walls = near.map(|index| if solid.bit(index) { WALL } else { 0 });
        let costs = near.map(|index| u32::from(self.at(index).0));
        let own = u32::from(self.at(index).0);
        let (straight, diagonal) = (STRAIGHT as u32, DIAGONAL as u32);
        let spoke = |side: usize| match side % 2 {
            0 => straight * (own + costs[side]) + walls[side],
            _ => {
                diagonal * (own + costs[side])
                    + (walls[side - 1] | walls[side] | walls[(side + 1) % 8])
            }
        };

        // Costs round the ring, doubled, and odd if the last step is diagonal.
        let back = (last + 4) % 8;
        let mut around = [u32::MAX; 8];
        for turn in [1, 7] {
            let side = |steps: usize| (back + steps * turn) % 8;
            let (mut before, mut best) = (WALL, 0);
            for steps in 1..=4 {
                let to = side(steps);
                let mut cost = best + straight * (costs[side(steps - 1)] + costs[to]);
                let mut key = 2 * cost;
                if to % 2 == 0 && steps >= 2 {
                    let cut = before
                        + walls[side(steps - 1)]
                        + diagonal * (costs[side(steps - 2)] + costs[to]);
                    (cost, key) = (cost.min(cut), key.min(2 * cut + 1));
                }
                around[to] = around[to].min(key);
                (before, best) = (best, (cost + walls[to]).min(WALL));
            }
        }
        let is_worth = |&side: &usize| {
            let through = 2 * (spoke(back) + spoke(side)) + side as u32 % 2;
            side != back && spoke(side) < WALL && through <= around[side]
        };
        (0..8)
            .filter(is_worth)
            .fold(0, |ways, side| ways | 1 << side)
    }

    /// The toll of a line between two points of the map, cell by cell.
    pub fn toll(&self, solid: &BitGrid, from: GroundPoint, to: GroundPoint) -> Toll {
        const SIDE: i64 = GroundPoint::PER_CELL as i64;
        // Progress is counted in parts of `whole`, on which every border falls exactly.
        let [across, down] = [to.x - from.x, to.y - from.y].map(|by| i64::from(by.abs()).max(1));
        let whole = across * down;
        let first_border = |from: i32, to: i32, scale: i64| match to.cmp(&from) {
            std::cmp::Ordering::Less => i64::from(from) % SIDE * scale,
            std::cmp::Ordering::Equal => whole,
            std::cmp::Ordering::Greater => (SIDE - i64::from(from) % SIDE) * scale,
        };
        let (mut x, mut y) = (
            first_border(from.x, to.x, down),
            first_border(from.y, to.y, across),
        );
        let step = Cell::new((to.x - from.x).signum(), (to.y - from.y).signum());
        let (mut cell, mut done, mut sum, mut dearest) = (from.cell(), 0, 0, Cost::MIN);
        while done < whole {
            let (next, cost) = (x.min(y).min(whole), self.at(solid.index(cell)));
            if next > done {
                sum += (next - done) as u128 * u128::from(cost.0);
                dearest = dearest.max(cost);
            }
            done = next;
            if x == next {
                (cell.x, x) = (cell.x + step.x, x + SIDE * down);
            } else {
                (cell.y, y) = (cell.y + step.y, y + SIDE * across);
            }
        }
        let total = (sum * from.distance(to) as u128 / whole as u128) as u64;
        Toll { total, dearest }
    }
}
