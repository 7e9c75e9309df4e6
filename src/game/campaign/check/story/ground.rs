//! A map's ground, cut into the pieces that doors and barrels keep apart.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use crate::game::campaign::Site;
use crate::game::campaign::rooms::cut;
use crate::game::units::CELL;
use crate::nav::Occupancy;
use crate::space::{Cell, GroundPoint};

/// A room of connected open cells, or one cell that a door or a barrel blocks.
pub(super) type Spot = usize;

/// Neighbouring cells of one spot in one row.
type Run = (Range<i32>, Spot);

pub(super) struct Ground {
    rows: Vec<Vec<Run>>,
    /// For each spot, the placements that must give way before it is open.
    pub covers: Vec<Vec<usize>>,
    /// For each spot, how many cells it has.
    areas: Vec<u32>,
}

impl Ground {
    pub fn of(site: &Site, walls: &Occupancy) -> Self {
        let (height, (router, blocked)) = (walls.height(), cut(site, walls));
        let mut rooms = BTreeMap::new();
        let mut number = |(columns, region)| {
            let next = rooms.len();
            (columns, *rooms.entry(region).or_insert(next))
        };
        let row = |y| router.open_runs(y).map(&mut number).collect();
        let mut rows: Vec<Vec<Run>> = (0..height).map(row).collect();
        let mut covers = vec![Vec::new(); rooms.len()];
        for (cell, placements) in blocked {
            rows[cell.y as usize].push((cell.x..cell.x + 1, covers.len()));
            covers.push(placements);
        }
        let mut areas = vec![0; covers.len()];
        for row in &mut rows {
            row.sort_by_key(|(columns, _)| columns.start);
            (row.iter()).for_each(|(columns, spot)| areas[*spot] += columns.len() as u32);
        }
        Self {
            rows,
            covers,
            areas,
        }
    }

    /// The runs of a row that have any of these columns.
    fn runs(&self, y: i32, columns: Range<i32>) -> impl Iterator<Item = &Run> {
        let row = self.rows.get(y as usize).map_or(&[][..], |row| row);
        let first = row.partition_point(|(run, _)| run.end <= columns.start);
        (row[first..].iter()).take_while(move |(run, _)| run.start < columns.end)
    }

    pub fn spot(&self, cell: Cell) -> Option<Spot> {
        Some(self.runs(cell.y, cell.x..cell.x + 1).next()?.1)
    }

    /// Each spot, with the spot that it is a part of in ground that has fewer walls.
    pub fn within_those_of(&self, wider: &Self) -> BTreeSet<(Spot, Spot)> {
        let rows = (0..).zip(&self.rows);
        let runs = rows.flat_map(|(y, row)| {
            row.iter()
                .map(move |(run, spot)| (Cell::new(run.start, y), *spot))
        });
        runs.filter_map(|(cell, spot)| Some((spot, wider.spot(cell)?)))
            .collect()
    }

    /// Every two spots that touch, and whether that is along a side. A body needs a side, but a
    /// blow can slip past a corner.
    pub fn borders(&self) -> BTreeMap<[Spot; 2], bool> {
        let mut borders = BTreeMap::new();
        for (y, row) in (0..).zip(&self.rows) {
            for (run, spot) in row {
                let beside = self.runs(y, run.end..run.end + 1);
                let below = self.runs(y + 1, run.start - 1..run.end + 1);
                let is_under = |other: &Range<i32>| other.start < run.end && run.start < other.end;
                let below = below.map(|(columns, other)| (other, is_under(columns)));
                for (other, is_side) in beside.map(|(_, other)| (other, true)).chain(below) {
                    if other != spot {
                        let pair = [*spot.min(other), *spot.max(other)];
                        *borders.entry(pair).or_default() |= is_side;
                    }
                }
            }
        }
        borders
    }

    /// The spots that have any cell in a box.
    pub fn within(&self, min: Cell, max: Cell) -> impl Iterator<Item = Spot> {
        let runs = (min.y..=max.y).flat_map(move |y| self.runs(y, min.x..max.x + 1));
        runs.map(|(_, spot)| *spot)
    }

    /// The parts of runs that a circle touches.
    fn circle(&self, centre: GroundPoint, radius: i32) -> impl Iterator<Item = Run> {
        let cell = |steps: i32| steps.div_euclid(CELL);
        let last = cell(centre.y + radius).min(self.rows.len() as i32);
        (cell(centre.y - radius).max(0)..=last).flat_map(move |y| {
            let rise = centre.y.clamp(y * CELL, (y + 1) * CELL) - centre.y;
            let half = (i64::from(radius).pow(2) - i64::from(rise).pow(2)).isqrt() as i32;
            let (left, right) = (cell(centre.x - half), cell(centre.x + half) + 1);
            let clip = move |(run, spot): &Run| (run.start.max(left)..run.end.min(right), *spot);
            self.runs(y, left..right).map(clip)
        })
    }

    pub fn around(&self, centre: GroundPoint, radius: i32) -> BTreeSet<Spot> {
        self.circle(centre, radius).map(|(_, spot)| spot).collect()
    }

    /// How far from its point a body may be put, if bodies that cover `crowd` cells are put in the
    /// same room. One that is in a wall, or has no room, goes to the nearest free place.
    pub fn drift(&self, at: GroundPoint, width: u32, crowd: u32) -> i32 {
        let (cell, side) = (at.cell(), width as i32 - 1);
        let room = self.spot(cell).filter(|it| self.covers[*it].is_empty());
        let fits = |y| {
            let mut runs = self.runs(y, cell.x..cell.x + 1);
            runs.any(|(run, _)| run.start <= cell.x - side && cell.x + side < run.end)
        };
        if room.is_some_and(|it| self.areas[it] >= crowd)
            && (cell.y - side..=cell.y + side).all(fits)
        {
            return 0;
        }
        let has_room = |radius: &i32| {
            let is_free =
                |(run, spot): &Run| self.covers[*spot].is_empty() && run.len() >= width as usize;
            let runs = self.circle(at, *radius).filter(is_free);
            runs.map(|(run, _)| run.len()).sum::<usize>() >= (crowd * width) as usize
        };
        // The last is longer than any map.
        let mut radii = (0..16).map(|doublings| CELL << doublings);
        radii.find(has_room).unwrap_or(CELL << 15) + (side + 2) * CELL
    }
}
