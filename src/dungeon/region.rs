//! Boxes and patches of cells, and finding those that are near each other.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::space::Cell;

/// The cells from `min` up to but not including `end`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bounds {
    pub min: Cell,
    pub end: Cell,
}

impl Bounds {
    pub fn of_size(size: Cell) -> Self {
        let min = Cell::default();
        Self { min, end: size }
    }

    /// The cells within `reach` of one, across and down.
    pub fn round(cell: Cell, reach: i32) -> Self {
        Self::of_size(Cell::new(1, 1)).moved(cell).grown(reach)
    }

    pub fn moved(self, by: Cell) -> Self {
        let (min, end) = (self.min + by, self.end + by);
        Self { min, end }
    }

    pub fn grown(self, by: i32) -> Self {
        let (min, end) = (self.min - Cell::new(by, by), self.end + Cell::new(by, by));
        Self { min, end }
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            min: Cell::new(self.min.x.min(other.min.x), self.min.y.min(other.min.y)),
            end: Cell::new(self.end.x.max(other.end.x), self.end.y.max(other.end.y)),
        }
    }

    /// The squares of a coarser grid that it reaches into.
    pub fn in_squares(self, side: Cell) -> Self {
        Self {
            min: divided(self.min, side),
            end: divided(self.end - Cell::new(1, 1), side) + Cell::new(1, 1),
        }
    }

    pub fn size(self) -> Cell {
        self.end - self.min
    }

    pub fn middle(self) -> Cell {
        divided(self.min + self.end, Cell::new(2, 2))
    }

    pub fn contains(self, cell: Cell) -> bool {
        (self.min.x..self.end.x).contains(&cell.x) && (self.min.y..self.end.y).contains(&cell.y)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.min.x < other.end.x
            && other.min.x < self.end.x
            && self.min.y < other.end.y
            && other.min.y < self.end.y
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        let row = move |y| (self.min.x..self.end.x).map(move |x| Cell::new(x, y));
        (self.min.y..self.end.y).flat_map(row)
    }
}

/// Each axis over that of `by`, rounded down.
pub fn divided(cell: Cell, by: Cell) -> Cell {
    Cell::new(cell.x.div_euclid(by.x), cell.y.div_euclid(by.y))
}

pub fn times(cell: Cell, by: Cell) -> Cell {
    Cell::new(cell.x * by.x, cell.y * by.y)
}

/// A value for each cell of a box that starts at (0, 0).
#[derive(Clone, Debug)]
pub struct Field<T> {
    pub size: Cell,
    values: Vec<T>,
}

impl<T: Copy> Field<T> {
    pub fn new(size: Cell, value: T) -> Self {
        let values = vec![value; size.x as usize * size.y as usize];
        Self { size, values }
    }

    #[inline]
    fn index(&self, cell: Cell) -> Option<usize> {
        let is_inside =
            (cell.x as u32) < self.size.x as u32 && (cell.y as u32) < self.size.y as u32;
        is_inside.then(|| cell.y as usize * self.size.x as usize + cell.x as usize)
    }

    #[inline]
    pub fn get(&self, cell: Cell) -> Option<T> {
        Some(self.values[self.index(cell)?])
    }

    /// A cell outside the box is ignored.
    #[inline]
    pub fn set(&mut self, cell: Cell, value: T) {
        if let Some(index) = self.index(cell) {
            self.values[index] = value;
        }
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<T> {
        Bounds::of_size(self.size).cells()
    }
}

/// Any set of cells, as runs within rows, in order and apart.
#[derive(Clone, Debug, Default)]
pub struct Region {
    runs: Vec<(i32, Range<i32>)>,
    pub bounds: Bounds,
}

impl Region {
    pub fn of(cells: impl Iterator<Item = Cell>) -> Self {
        Self::of_runs(cells.map(|it| (it.y, it.x..it.x + 1)))
    }

    fn of_runs(all: impl Iterator<Item = (i32, Range<i32>)>) -> Self {
        let mut runs = joined(all);
        runs.sort_unstable_by_key(|(y, columns)| (*y, columns.start));
        let runs = joined(runs.into_iter());
        let boxes = runs.iter().map(|(y, columns)| Bounds {
            min: Cell::new(columns.start, *y),
            end: Cell::new(columns.end, y + 1),
        });
        let bounds = boxes.reduce(Bounds::union).unwrap_or_default();
        Self { runs, bounds }
    }

    pub fn runs(&self) -> &[(i32, Range<i32>)] {
        &self.runs
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        (self.runs.iter()).flat_map(|(y, columns)| columns.clone().map(|x| Cell::new(x, *y)))
    }

    pub fn contains(&self, cell: Cell) -> bool {
        let next = (self.runs).partition_point(|(y, it)| (*y, it.end) <= (cell.y, cell.x));
        (self.runs.get(next)).is_some_and(|(y, it)| *y == cell.y && it.start <= cell.x)
    }

    /// Its cells, those within `by` of them, and those of another region.
    pub fn grown(&self, by: i32, and: &Self) -> Self {
        let wider = self.runs.iter().flat_map(|(y, columns)| {
            (y - by..=y + by).map(move |y| (y, columns.start - by..columns.end + by))
        });
        Self::of_runs(wider.chain(and.runs.iter().cloned()))
    }

    /// Whether it shares a cell with another that is moved by `shift`, outside some boxes.
    pub fn meets(&self, other: &Self, shift: Cell, except: &[Bounds]) -> bool {
        if !self.bounds.overlaps(other.bounds.moved(shift)) {
            return false;
        }
        let (mut own, mut theirs) = (&self.runs[..], &other.runs[..]);
        while let ([(y, a), own_rest @ ..], [(other_y, b), their_rest @ ..]) = (own, theirs) {
            let (other_y, b) = (other_y + shift.y, b.start + shift.x..b.end + shift.x);
            let mut shared = (a.start.max(b.start)..a.end.min(b.end)).map(|x| Cell::new(x, *y));
            if *y == other_y && shared.any(|cell| !except.iter().any(|it| it.contains(cell))) {
                return true;
            }
            if (*y, a.end) <= (other_y, b.end) {
                own = own_rest;
            } else {
                theirs = their_rest;
            }
        }
        false
    }
}

/// Makes one of the runs that follow each other and touch.
fn joined(all: impl Iterator<Item = (i32, Range<i32>)>) -> Vec<(i32, Range<i32>)> {
    let mut runs: Vec<(i32, Range<i32>)> = Vec::new();
    for (y, columns) in all {
        match runs.last_mut() {
            Some((row, last)) if *row == y && (last.start..=last.end).contains(&columns.start) => {
                last.end = last.end.max(columns.end);
            }
            _ => runs.push((y, columns)),
        }
    }
    runs
}

/// A stack of boxes, filed by where they lie.
#[derive(Default)]
pub struct Buckets {
    boxes: Vec<Bounds>,
    buckets: FxHashMap<Cell, Vec<usize>>,
}

impl Buckets {
    const SIDE: Cell = Cell::new(64, 64);

    pub fn push(&mut self, bounds: Bounds) {
        for bucket in bounds.in_squares(Self::SIDE).cells() {
            (self.buckets.entry(bucket).or_default()).push(self.boxes.len());
        }
        self.boxes.push(bounds);
    }

    pub fn truncate(&mut self, length: usize) {
        for bounds in self.boxes.drain(length..) {
            for bucket in bounds.in_squares(Self::SIDE).cells() {
                self.buckets.entry(bucket).or_default().pop();
            }
        }
    }

    /// In order, the indices of those that overlap a box.
    pub fn near(&self, bounds: Bounds) -> Vec<usize> {
        let buckets = bounds.in_squares(Self::SIDE).cells();
        let all = buckets.filter_map(|it| self.buckets.get(&it)).flatten();
        let mut near: Vec<_> =
            (all.copied().filter(|it| self.boxes[*it].overlaps(bounds))).collect();
        near.sort_unstable();
        near.dedup();
        near
    }

    /// The box round them all.
    pub fn whole(&self) -> Bounds {
        let boxes = self.boxes.iter().copied();
        boxes.reduce(Bounds::union).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::dice::Dice;

    #[test]
    fn regions_meet_when_their_sets_of_cells_do() {
        let dice = &mut Dice::new(1);
        for _ in 0..500 {
            let mut cell = || Cell::new(dice.below(14) as i32 - 4, dice.below(14) as i32 - 4);
            let [one, other] = [9, 4].map(|count| Vec::from_iter((0..count).map(|_| cell())));
            let (shift, except, gap) = (cell(), Bounds::round(cell(), 2), cell().x.rem_euclid(3));
            let halo = other.iter().flat_map(|it| Bounds::round(*it, gap).cells());
            let halo: BTreeSet<_> = halo.collect();
            let is_shared = |it: &Cell| halo.contains(&(*it - shift)) && !except.contains(*it);

            let grown = Region::of(other.into_iter()).grown(gap, &Region::default());
            let meets = Region::of(one.iter().copied()).meets(&grown, shift, &[except]);

            assert_eq!(meets, one.iter().any(is_shared));
            assert!((except.cells()).all(|it| grown.contains(it) == halo.contains(&it)));
        }
    }
}
