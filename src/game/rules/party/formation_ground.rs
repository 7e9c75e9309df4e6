//! The ground on which a formation is drawn up: what can be reached, and what is taken.

use crate::nav::Occupancy;
use crate::space::{Cell, Facing};

/// How far from a place that will not do another is looked for, before any other is taken.
const NUDGE: i32 = 3;

#[derive(Clone, Copy, Default)]
struct Patch {
    /// One more than the steps that lead to it, or 0 if none do.
    steps: u16,
    /// Someone stands on it, or too near it for a newcomer.
    is_taken: bool,
    is_crowded: bool,
}

/// A rectangle of the map round a formation.
pub struct FormationGround {
    corner: Cell,
    size: Cell,
    patches: Vec<Patch>,
    /// The cells that can be reached, nearest first, and how many of them are known to be crowded.
    reached: Vec<Cell>,
    tried: usize,
}

impl FormationGround {
    /// Walks out from some open cells, to at most `margin` beyond them.
    pub fn survey(walls: &Occupancy, starts: &[Cell], margin: i32) -> Self {
        let bound = |side: fn(&Cell) -> i32, end: i32| {
            let sides = || starts.iter().map(side);
            let first = (sides().min().unwrap_or(0) - margin).max(0);
            let last = (sides().max().unwrap_or(0) + margin).min(end - 1);
            (first, (last + 1 - first).max(0))
        };
        let (left, width) = bound(|it| it.x, walls.width());
        let (top, height) = bound(|it| it.y, walls.height());
        let mut ground = Self {
            corner: Cell::new(left, top),
            size: Cell::new(width, height),
            patches: vec![Patch::default(); width as usize * height as usize],
            reached: Vec::new(),
            tried: 0,
        };
        starts.iter().for_each(|cell| ground.reach(*cell, 1));
        let mut next = 0;
        while let Some(&cell) = ground.reached.get(next) {
            let steps = ground.patch(cell).steps.saturating_add(1);
            for step in Facing::ALL.map(Facing::step) {
                let to = cell + step;
                let corners = [to, Cell::new(to.x, cell.y), Cell::new(cell.x, to.y)];
                if i32::from(steps) <= margin
                    && ground.patch(to).steps == 0
                    && !corners.iter().any(|it| walls.is_solid(*it))
                {
                    ground.reach(to, steps);
                }
            }
            next += 1;
        }
        ground
    }

    fn index(&self, cell: Cell) -> Option<usize> {
        let at = cell - self.corner;
        let is_inside = (0..self.size.x).contains(&at.x) && (0..self.size.y).contains(&at.y);
        is_inside.then(|| at.y as usize * self.size.x as usize + at.x as usize)
    }

    fn patch(&self, cell: Cell) -> Patch {
        self.index(cell)
            .map_or_else(Patch::default, |it| self.patches[it])
    }

    fn reach(&mut self, cell: Cell, steps: u16) {
        if let Some(index) = self.index(cell).filter(|it| self.patches[*it].steps == 0) {
            self.patches[index].steps = steps;
            self.reached.push(cell);
        }
    }

    /// Marks as taken the cells within `body` of one, and as crowded those within `room`.
    pub fn take(&mut self, cell: Cell, body: Cell, room: Cell) {
        for y in -room.y..=room.y {
            for x in -room.x..=room.x {
                if let Some(index) = self.index(cell + Cell::new(x, y)) {
                    let patch = &mut self.patches[index];
                    patch.is_crowded = true;
                    patch.is_taken |= x.abs() <= body.x && y.abs() <= body.y;
                }
            }
        }
    }

    /// `wanted` if it is free and at most so many steps away, or else a cell beside it that is.
    pub fn place_near(&self, wanted: Cell, steps: i32) -> Option<Cell> {
        let is_near = |it: Patch| it.steps > 0 && i32::from(it.steps) <= steps;
        if is_near(self.patch(wanted)) && !self.patch(wanted).is_taken {
            return Some(wanted);
        }
        let offsets = (-NUDGE..=NUDGE).flat_map(|y| (-NUDGE..=NUDGE).map(move |x| Cell::new(x, y)));
        offsets
            .filter(|it| is_near(self.patch(wanted + *it)) && !self.patch(wanted + *it).is_crowded)
            .min_by_key(|it| it.x * it.x + it.y * it.y)
            .map(|it| wanted + it)
    }

    /// The nearest cell on foot that has room round it.
    pub fn spare_place(&mut self) -> Option<Cell> {
        let untried = self.reached[self.tried..].iter();
        self.tried += untried.take_while(|it| self.patch(**it).is_crowded).count();
        self.reached.get(self.tried).copied()
    }
}
