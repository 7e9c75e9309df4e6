//! Which open cells are connected, so that "unreachable" needs no search.
//!
//! Labels go on runs of open cells, not on cells, so time and memory follow the length of the
//! walls and not the map's area. No route cuts a corner, so only straight neighbours connect.

use std::cmp::Reverse;
use std::ops::Range;

use crate::nav::bits::{BitGrid, WINDOW};
use crate::space::{Cell, Facing};

/// Names one connected area, until the walls next change.
pub type Region = u32;

/// The open cells `start..end` of a row.
#[derive(Clone, Copy, Debug)]
struct Run {
    start: i32,
    end: i32,
    label: Region,
}

/// A node of the union-find forest. A root's box holds all of its region.
#[derive(Clone, Copy, Debug)]
struct Label {
    parent: Region,
    depth: u32,
    min: Cell,
    max: Cell,
}

#[derive(Clone, Debug)]
pub struct Regions {
    rows: Vec<Vec<Run>>,
    labels: Vec<Label>,
}

/// The square of the straight distance between two cells.
pub fn distance_squared(a: Cell, b: Cell) -> i128 {
    let square = |a: i32, b: i32| i128::from(a.abs_diff(b)).pow(2);
    square(a.x, b.x) + square(a.y, b.y)
}

/// The start and end of each open run of a row.
fn open_runs(solid: &BitGrid, y: i32) -> impl Iterator<Item = (i32, i32)> {
    let (row, width) = (solid.index(Cell::new(0, y)), solid.width as usize);
    let mut x = 0;
    std::iter::from_fn(move || {
        while x < width && solid.bit(row + x) {
            x += WINDOW.min(solid.window(row + x).trailing_ones() as usize);
        }
        (x < width).then(|| {
            let start = x;
            x += solid.clear_from(row + x);
            (start as i32, x as i32)
        })
    })
}

impl Regions {
    pub fn new(solid: &BitGrid) -> Self {
        let mut regions = Self {
            rows: Vec::with_capacity(solid.height as usize),
            labels: Vec::new(),
        };
        let mut above: Vec<Run> = Vec::new();
        for y in 0..solid.height {
            let mut passed = 0;
            let label = |(start, end)| {
                passed += (above[passed..].iter().take_while(|run| run.end <= start)).count();
                let touching = above[passed..].iter().take_while(|run| run.start < end);
                let label = regions.join(y, start, end, touching.map(|run| run.label));
                Run { start, end, label }
            };
            above = open_runs(solid, y).map(label).collect();
            regions.rows.push(above.clone());
        }
        regions
    }

    /// The region of a cell, unless it is solid.
    #[inline]
    pub fn of(&self, cell: Cell) -> Option<Region> {
        let runs = self.rows.get(cell.y as usize)?;
        let run = runs.get(runs.partition_point(|run| run.end <= cell.x))?;
        (run.start <= cell.x).then(|| self.root(run.label))
    }

    /// The columns and the region of each open run of a row, from the left.
    pub fn runs(&self, y: i32) -> impl Iterator<Item = (Range<i32>, Region)> {
        let runs = self.rows.get(y as usize).into_iter().flatten();
        runs.map(|run| (run.start..run.end, self.root(run.label)))
    }

    #[inline]
    fn root(&self, mut label: Region) -> Region {
        while self.labels[label as usize].parent != label {
            label = self.labels[label as usize].parent;
        }
        label
    }

    /// Makes one region of a run and of those that it touches.
    fn join(
        &mut self,
        y: i32,
        start: i32,
        end: i32,
        touching: impl Iterator<Item = Region>,
    ) -> Region {
        let (min, max) = (Cell::new(start, y), Cell::new(end - 1, y));
        let Some(label) = touching.reduce(|a, b| self.merge(a, b)) else {
            let parent = self.labels.len() as Region;
            self.labels.push(Label {
                parent,
                depth: 0,
                min,
                max,
            });
            return parent;
        };
        let root = self.root(label);
        self.widen(root, min, max);
        root
    }

    fn merge(&mut self, a: Region, b: Region) -> Region {
        let mut roots = [self.root(a), self.root(b)];
        roots.sort_by_key(|&root| self.labels[root as usize].depth);
        let [child, root] = roots;
        if child != root {
            let Label {
                depth, min, max, ..
            } = self.labels[child as usize];
            self.labels[child as usize].parent = root;
            self.labels[root as usize].depth = self.labels[root as usize].depth.max(depth + 1);
            self.widen(root, min, max);
        }
        root
    }

    fn widen(&mut self, root: Region, min: Cell, max: Cell) {
        let label = &mut self.labels[root as usize];
        label.min = Cell::new(label.min.x.min(min.x), label.min.y.min(min.y));
        label.max = Cell::new(label.max.x.max(max.x), label.max.y.max(max.y));
    }

    /// Follows a change to one cell of `solid`. Returns false if that may have split a region,
    /// which only labelling afresh can tell.
    pub fn update(&mut self, solid: &BitGrid, cell: Cell) -> bool {
        let opened = if solid.get(cell) {
            if may_split(solid, cell) {
                return false;
            }
            None
        } else {
            let beside = Facing::ALL.into_iter().step_by(2);
            let touching: Vec<_> = beside
                .filter_map(|side| self.of(cell + side.step()))
                .collect();
            Some(self.join(cell.y, cell.x, cell.x + 1, touching.into_iter()))
        };
        let relabel = |(start, end)| {
            let label = self.of(Cell::new(start, cell.y)).or(opened)?;
            Some(Run { start, end, label })
        };
        self.rows[cell.y as usize] = open_runs(solid, cell.y).filter_map(relabel).collect();
        true
    }

    /// The cell of `region`, or of any, that is nearest to `goal`. Of equals it takes the one
    /// nearest to `start`, so a unit that asks again on arrival stays where it is.
    pub fn nearest(&self, region: Option<Region>, goal: Cell, start: Cell) -> Option<Cell> {
        let whole_map = (
            Cell::default(),
            Cell::new(i32::MAX - 1, self.rows.len() as i32 - 1),
        );
        let label = region.map(|region| self.labels[region as usize]);
        let (min, max) = label.map_or(whole_map, |label| (label.min, label.max));
        let middle = Cell::new(goal.x.clamp(min.x, max.x), goal.y.min(max.y).max(min.y));
        let rank = |cell| {
            (
                distance_squared(cell, goal),
                distance_squared(cell, start),
                cell,
            )
        };
        let wanted = |run: &Run| region.is_none_or(|region| self.root(run.label) == region);

        let mut best: Option<(i128, i128, Cell)> = None;
        // Looks left and right along a row, and says whether rows further out are worth a look.
        let mut search_row = |y: i32| {
            let could_win = |best: Option<(i128, _, _)>, cell| {
                best.is_none_or(|best| distance_squared(cell, goal) <= best.0)
            };
            if y < min.y || y > max.y || !could_win(best, Cell::new(middle.x, y)) {
                return false;
            }
            let runs = &self.rows[y as usize];
            let (left, right) = runs.split_at(runs.partition_point(|run| run.end <= middle.x));
            let sides: [&mut dyn Iterator<Item = &Run>; 2] =
                [&mut left.iter().rev(), &mut right.iter()];
            for side in sides {
                for run in side {
                    let cell = Cell::new(goal.x.clamp(run.start, run.end - 1), y);
                    if run.end <= min.x || run.start > max.x || !could_win(best, cell) {
                        break;
                    }
                    if wanted(run) && best.is_none_or(|best| rank(cell) < best) {
                        best = Some(rank(cell));
                    }
                }
            }
            true
        };
        let mut away = 0;
        while search_row(middle.y - away) | search_row(middle.y + away + 1) {
            away += 1;
        }
        best.map(|(_, _, cell)| cell)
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
        let mut masses = vec![Mass::default(); self.labels.len()];
        for (y, runs) in (0..).zip(&self.rows) {
            for run in runs {
                let mass = &mut masses[self.root(run.label) as usize];
                let cells = i64::from(run.end - run.start);
                mass.cells += cells;
                mass.sum_x += cells * i64::from(run.start + run.end) / 2;
                mass.sum_y += cells * i64::from(y);
                mass.last = Cell::new(run.start, y);
            }
        }
        let mass = (masses.iter().filter(|mass| mass.cells > 0))
            .max_by_key(|mass| (mass.cells, Reverse(mass.last)))?;
        let centre = Cell::from([mass.sum_x, mass.sum_y].map(|sum| (sum / mass.cells) as i32));
        self.nearest(self.of(mass.last), centre, centre)
    }
}

/// Whether the open neighbours of a solid cell fail to meet within the ring round it.
fn may_split(solid: &BitGrid, cell: Cell) -> bool {
    let open = |side: Facing, turn| !solid.get(cell + side.turned(turn).step());
    let ends_a_group = |&side: &Facing| open(side, 0) && !(open(side, 1) && open(side, 2));
    Facing::ALL
        .into_iter()
        .step_by(2)
        .filter(ends_a_group)
        .count()
        > 1
}
