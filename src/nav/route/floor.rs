//! Where a body of one width fits, with the tables that make searching it fast.

use super::ground::{Ground, Toll};
use super::lanes::{Lanes, flipped};
use super::regions::Regions;
use super::spares::Spares;
use super::steps::{bend, step_towards};
use crate::nav::{Cost, Occupancy};
use crate::space::{Cell, GroundPoint};

/// The cells of a square body `width` cells wide, whose top-left cell is `anchor`.
#[inline]
pub fn square(anchor: Cell, width: i32) -> impl Iterator<Item = Cell> {
    (0..width).flat_map(move |y| (0..width).map(move |x| anchor + Cell::new(x, y)))
}

/// The map as a body of one width sees it. A cell is open if the body fits with its top-left
/// cell there, so any body moves over its floor as a one-cell body moves over the map.
#[derive(Clone, Debug)]
pub struct Floor {
    pub(super) rows: Lanes,
    pub(super) columns: Lanes,
    pub(super) ground: Option<Ground>,
    regions: Regions,
    /// Counts the changes to its cells. There is none while some are only marked.
    pub(super) version: Option<u64>,
    pub(super) spares: Spares,
}

impl Floor {
    pub fn new(walls: &Occupancy, width: i32) -> Self {
        let bits = &walls.solid;
        let solid = bits.with(|index| {
            let shifted =
                |by: Cell| bits.window(index + by.y as usize * bits.stride + by.x as usize);
            square(Cell::default(), width).fold(0, |bits, by| bits | shifted(by))
        });
        let ground = Ground::new(walls, width);
        let verges = ground.as_ref().map(|ground| ground.verges(&solid));
        let rows = Lanes::new(solid, verges);
        Self {
            regions: Regions::new(&rows.solid),
            columns: rows.transposed(),
            rows,
            ground,
            version: Some(0),
            spares: Spares::default(),
        }
    }

    #[inline]
    pub fn is_solid(&self, cell: Cell) -> bool {
        self.rows.solid.get(cell)
    }

    /// Whether the walls allow a step to a neighbouring cell: it may cut no corner.
    #[inline]
    pub fn allows_step(&self, from: Cell, to: Cell) -> bool {
        !(self.is_solid(to)
            || self.is_solid(Cell::new(to.x, from.y))
            || self.is_solid(Cell::new(from.x, to.y)))
    }

    /// [`Self::allows_step`] for a diagonal step from a cell that is known to be on the map.
    #[inline]
    pub(super) fn allows_diagonal(&self, from: Cell, step: Cell) -> bool {
        let solid = &self.rows.solid;
        let left = Cell::new(from.x + step.x.min(0), from.y);
        let pair = |cell| solid.window(solid.index(cell));
        (pair(left) | pair(left + Cell::new(0, step.y))) & 0b11 == 0
    }

    /// What the ground costs a body at an open `anchor`.
    #[inline]
    pub fn cost(&self, anchor: Cell) -> Cost {
        let cost = |ground: &Ground| ground.at(self.rows.solid.index(anchor));
        self.ground.as_ref().map_or(Cost::PLAIN, cost)
    }

    /// What it costs to walk a line. Where all ground is plain, any line will do and none has a toll.
    #[inline]
    pub fn toll(&self, from: GroundPoint, to: GroundPoint) -> Toll {
        let solid = &self.rows.solid;
        let is_on_the_map = |_: &_| solid.contains(from.cell()) && solid.contains(to.cell());
        let ground = self.ground.as_ref().filter(is_on_the_map);
        ground.map_or(Toll::NONE, |ground| ground.toll(solid, from, to))
    }

    /// Whether a line keeps to the map's cheapest ground, so that no other way can beat it.
    #[inline]
    pub fn is_cheapest(&self, from: GroundPoint, to: GroundPoint) -> bool {
        (self.ground.as_ref()).is_none_or(|ground| self.toll(from, to).dearest <= ground.cheapest)
    }

    /// The corners of a cheapest route between two cells, if one bend will do. Most short
    /// routes are found here, with no search.
    pub(super) fn direct_route(&self, start: Cell, goal: Cell) -> Option<Vec<Cell>> {
        if self.is_solid(start) || self.is_solid(goal) {
            return None;
        }
        let is_open = |from: Cell, to: Cell| {
            let (bend, step) = (bend(from, to), step_towards(from, to));
            let straight = if bend.y == to.y {
                self.rows.is_open(bend, to)
            } else {
                self.columns.is_open(flipped(bend), flipped(to))
            };
            let mut diagonal = (0..(bend.x - from.x).abs()).map(|steps| from + step * steps);
            let is_cheapest = |end: Cell| self.is_cheapest(end.centre(), bend.centre());
            let is_open = straight && diagonal.all(|cell| self.allows_diagonal(cell, step));
            (is_open && is_cheapest(from) && is_cheapest(to)).then_some(bend)
        };
        let bend = is_open(start, goal).or_else(|| is_open(goal, start))?;
        let mut corners = vec![start, bend, goal];
        corners.dedup();
        Some(corners)
    }

    pub fn regions(&self) -> &Regions {
        &self.regions
    }

    /// Opens or closes one cell.
    pub(super) fn set(&mut self, cell: Cell, solid: bool) {
        if self.rows.solid.contains(cell) && self.is_solid(cell) != solid {
            self.mark(cell, solid);
            self.rows.mend_leads(cell);
            self.columns.mend_leads(flipped(cell));
            self.regions.set(cell, solid);
            self.version = self.version.map(|version| version + 1);
        }
    }

    /// Changes a cell for searches only. The caller changes it back.
    #[inline]
    pub(super) fn mark(&mut self, cell: Cell, solid: bool) {
        self.rows.solid.set(cell, solid);
        self.columns.solid.set(flipped(cell), solid);
    }
}
