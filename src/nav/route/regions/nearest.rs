//! The cell of a region that is nearest to another.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::square::{BLOCK, Piece, runs};
use super::{Place, Region, Regions};
use crate::nav::route::square;
use crate::space::Cell;

/// How far round the goal cells are simply tried, before any square is looked into.
const NEAR: i32 = 2;
/// Pieces or runs that are looked at for the cost of one search step.
const LOOKS_PER_STEP: usize = 16;

/// The square of the straight distance between two cells.
#[inline]
fn distance_squared(a: Cell, b: Cell) -> u64 {
    let square = |a: i32, b: i32| u64::from(a.abs_diff(b)).pow(2);
    square(a.x, b.x).saturating_add(square(a.y, b.y))
}

/// A descent through the squares, nearest first, which leaves out those that cannot win.
struct Descent<'a> {
    regions: &'a Regions,
    goal: Cell,
    start: Cell,
    best: Option<(u64, u64, Cell)>,
    looks: usize,
}

impl Descent<'_> {
    fn could_win(&self, cell: Cell) -> bool {
        (self.best).is_none_or(|best| distance_squared(cell, self.goal) <= best.0)
    }

    fn offer(&mut self, cell: Cell) {
        let [to_goal, to_start] = [self.goal, self.start].map(|it| distance_squared(cell, it));
        let rank = (to_goal, to_start, cell);
        self.best = Some(self.best.map_or(rank, |best| best.min(rank)));
    }

    /// Looks into a square, at the pieces that are `wanted` or else at all.
    fn visit(&mut self, place: Place, wanted: Option<&[bool]>) {
        let (regions, goal) = (self.regions, self.goal);
        let square = regions.square(place);
        let is_wanted =
            |&piece: &u32| wanted.is_none_or(|it| it.get(piece as usize) == Some(&true));
        if place.level == 0 {
            let (block, corner) = (&regions.blocks[regions.index(place)], place.at * BLOCK);
            let (x, middle) = (
                goal.x.clamp(corner.x, corner.x + BLOCK - 1),
                goal.y.clamp(corner.y, corner.y + BLOCK - 1) - corner.y,
            );
            for y in (middle..BLOCK).chain((0..middle).rev()) {
                if self.could_win(Cell::new(x, corner.y + y)) {
                    let pieces = &square.piece_of[block.before[y as usize].into()..];
                    for (run, piece) in runs(block.open[y as usize]).zip(pieces) {
                        self.looks += 2;
                        if is_wanted(piece) {
                            self.offer(
                                corner + Cell::new((x - corner.x).clamp(run.start, run.end - 1), y),
                            );
                        }
                    }
                }
            }
            self.looks += BLOCK as usize;
            return;
        }
        let mut quarters = [0, 1, 2, 3].map(|index| {
            let quarter = regions.quarter(place, index)?;
            let parts = &square.piece_of[square.quarters[index]..][..quarter.reaching_out];
            let wanted: Option<Vec<bool>> = wanted.map(|_| parts.iter().map(is_wanted).collect());
            let bounds = wanted.as_ref().map_or(quarter.bounds, |wanted| {
                let pieces = quarter.pieces.iter().zip(wanted);
                pieces
                    .filter(|it| *it.1)
                    .map(|it| *it.0)
                    .reduce(Piece::with)
            });
            Some((bounds?.nearest_to(goal), index, wanted))
        });
        self.looks += square.piece_of.len() + 2 * LOOKS_PER_STEP;
        quarters.sort_by_key(|it| it.as_ref().map(|it| distance_squared(it.0, goal)));
        for (nearest, index, wanted) in quarters.into_iter().flatten() {
            if self.could_win(nearest) {
                self.visit(place.quarter(index), wanted.as_deref());
            }
        }
    }
}

impl Regions {
    /// The open cell that is nearest to `goal`.
    pub fn nearest_open(&self, goal: Cell) -> Option<Cell> {
        self.nearest(goal, None, &mut 0)
    }

    /// The cell nearest to `goal` that is connected to `start`, if one is given. Of equals it takes
    /// the one nearest to `start`, so a unit that asks again on arrival stays where it is.
    pub fn nearest(&self, goal: Cell, start: Option<Cell>, work: &mut u32) -> Option<Cell> {
        let region = start.map(|start| self.of(start));
        let mut descent = Descent {
            regions: self,
            goal,
            start: start.unwrap_or(goal),
            best: None,
            looks: 0,
        };
        if (0..self.width).contains(&goal.x) && (0..self.height).contains(&goal.y) {
            for cell in square(goal - Cell::new(NEAR, NEAR), 2 * NEAR + 1) {
                let is_wanted = |found| region.is_none_or(|region| region == Some(found));
                if descent.could_win(cell) && self.of(cell).is_some_and(is_wanted) {
                    descent.offer(cell);
                }
            }
        }
        if descent.best.is_none() {
            match start {
                None => descent.visit(self.top(), None),
                Some(start) => {
                    let (place, piece) = self.whole_piece(start)?;
                    let wanted: Vec<_> = (0..=piece).map(|it| it == piece).collect();
                    descent.visit(place, Some(&wanted));
                }
            }
        }
        *work += 4 + (descent.looks / LOOKS_PER_STEP) as u32;
        descent.best.map(|(_, _, cell)| cell)
    }

    /// The cell of the largest region that is nearest to its centre of mass.
    pub fn middle_of_largest(&self) -> Option<Cell> {
        #[derive(Clone, Copy, Default)]
        struct Mass {
            cells: i64,
            sum_x: i64,
            sum_y: i64,
            last: Cell,
        }
        let mut masses = FxHashMap::<Region, Mass>::default();
        for y in 0..self.height {
            for (run, region) in self.runs(y) {
                let (mass, cells) = (masses.entry(region).or_default(), run.len() as i64);
                mass.cells += cells;
                mass.sum_x += cells * i64::from(run.start + run.end) / 2;
                mass.sum_y += cells * i64::from(y);
                mass.last = Cell::new(run.start, y);
            }
        }
        let mass = (masses.into_values()).max_by_key(|mass| (mass.cells, Reverse(mass.last)))?;
        let centre = Cell::from([mass.sum_x, mass.sum_y].map(|sum| (sum / mass.cells) as i32));
        self.nearest(centre, Some(mass.last), &mut 0)
    }
}
