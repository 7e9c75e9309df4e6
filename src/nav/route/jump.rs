//! The successors of a jump point (Harabor and Grastien), which bit scans find.
//!
//! Of all cheapest routes there is one that goes diagonally first, and turns only just past the end
//! of a wall or on a verge, where the ground's cost changes. The search visits those turns alone.

use super::floor::Floor;
use super::lanes::flipped;
use super::steps::{STEPS, step_towards};
use crate::space::Cell;

/// The effort of a scan, and of weighing the ways on from a verge. A jump is 1, and 1 more for each
/// 64 cells.
const SCAN_EFFORT: u32 = 4;
const VERGE_EFFORT: u32 = 12;

/// A diagonal ends at every so many columns, so the rest of one that leads astray is never walked,
/// and those that set out along it from several points meet there.
const SPAN: i32 = 16;
/// It goes on if a wall ends it within this many steps, which cost less to take than to put off.
const SHORT: i32 = 4;
/// In a scan that `goes_far` it also goes on while it has found few points, up to `FAR` steps. If that
/// is stored, walking it once costs less than stopping all across every wide room.
const FEW: usize = 6;
const FAR: i32 = 5 * SPAN;

/// The `last_step` of a search's start.
pub const ANY_STEP: u8 = 8;

/// A jump point that another sees: diagonally, then straight, and over ground of one cost unless it
/// is a single step away.
#[derive(Clone, Copy)]
pub struct Jump {
    pub cell: [u16; 2],
    /// The place in [`STEPS`] of its last step.
    pub last_step: u8,
}

impl Jump {
    #[inline]
    pub fn to(cell: Cell, step: Cell) -> Self {
        const PLACES: [[u8; 3]; 3] = [[5, 6, 7], [4, ANY_STEP, 0], [3, 2, 1]];
        Self {
            cell: [cell.x as u16, cell.y as u16],
            last_step: PLACES[(step.y + 1) as usize][(step.x + 1) as usize],
        }
    }

    #[inline]
    pub fn cell(self) -> Cell {
        Cell::from(self.cell.map(i32::from))
    }
}

/// Adds to `found` the jump points to go on to after `jump`, and returns the effort. Neither depends on
/// whether cells are changed or only marked. Without `COSTS`, all that deals with them compiles to nothing.
pub fn scan<const COSTS: bool>(
    floor: &Floor,
    jump: Jump,
    goes_far: bool,
    found: &mut Vec<Jump>,
) -> u32 {
    let (cell, solid, effort) = (jump.cell(), &floor.rows.solid, SCAN_EFFORT);
    let mut scout = Scout::<COSTS> {
        floor,
        found,
        effort,
        goes_far: goes_far && jump.last_step != ANY_STEP,
    };
    // Directions are constants from here on, so each scan compiles to a few instructions with no
    // choice to make.
    match (jump.last_step, &floor.ground) {
        (ANY_STEP, _) => scout.go(cell, u8::MAX),
        (last, Some(ground)) if floor.is_verge::<COSTS>(cell) => {
            scout.effort += VERGE_EFFORT;
            scout.go(cell, ground.ways_on(solid, solid.index(cell), last.into()));
        }
        (0, _) => scout.go_on::<1, 0>(cell),
        (1, _) => scout.fan_out::<1, 1>(cell),
        (2, _) => scout.go_on::<0, 1>(cell),
        (3, _) => scout.fan_out::<-1, 1>(cell),
        (4, _) => scout.go_on::<-1, 0>(cell),
        (5, _) => scout.fan_out::<-1, -1>(cell),
        (6, _) => scout.go_on::<0, -1>(cell),
        _ => scout.fan_out::<1, -1>(cell),
    }
    scout.effort
}

/// Whether a scan is likely to be needed again.
#[inline]
pub fn is_stored(floor: &Floor, jump: Jump) -> bool {
    floor.version.is_some() && jump.last_step != ANY_STEP
}

/// Whether a scan from one cell could pass over another. Scans know nothing of a search's goal, so
/// this is what finds it.
#[inline(always)]
pub fn passes<const COSTS: bool>(floor: &Floor, from: Cell, to: Cell) -> bool {
    let slant = (to.x - from.x).abs().min((to.y - from.y).abs());
    slant <= FAR + SHORT && leads_to::<COSTS>(floor, from, slant, to)
}

/// Whether nothing ends a scan within `slant` diagonal steps, and then straight ones, that lead to `to`.
#[inline]
fn leads_to<const COSTS: bool>(floor: &Floor, from: Cell, slant: i32, to: Cell) -> bool {
    let step = step_towards(from, to);
    let bend = from + step * slant;
    let left = (to.x - bend.x).abs() + (to.y - bend.y).abs();
    let goes_on = |cell: Cell| cell == from || !floor.is_verge::<COSTS>(cell);
    // The straight part takes one read, so it is tried first.
    (left == 0 || goes_on(bend) && floor.jump::<COSTS>(bend, step_towards(bend, to)).0 >= left)
        && (0..slant)
            .map(|steps| from + step * steps)
            .all(|cell| floor.allows_diagonal(cell, step) && goes_on(cell))
}

impl Floor {
    #[inline(always)]
    fn is_verge<const COSTS: bool>(&self, cell: Cell) -> bool {
        COSTS && (self.rows.verges.as_ref()).is_some_and(|verges| verges.bit(verges.index(cell)))
    }

    /// The straight steps from a cell to the next stop, and whether that is a wall.
    #[inline(always)]
    fn jump<const COSTS: bool>(&self, from: Cell, step: Cell) -> (i32, bool) {
        let (lanes, at) = match step.y {
            0 => (&self.rows, from),
            _ => (&self.columns, flipped(from)),
        };
        lanes.jump::<COSTS>(lanes.solid.index(at), step.x + step.y > 0)
    }
}

struct Scout<'a, const COSTS: bool> {
    floor: &'a Floor,
    found: &'a mut Vec<Jump>,
    effort: u32,
    goes_far: bool,
}

impl<const COSTS: bool> Scout<'_, COSTS> {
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

    /// Walks a diagonal and jumps on from each of its cells, so that those need not be jump points.
    fn slant<const X: i32, const Y: i32>(&mut self, mut cell: Cell) {
        let (step, floor) = (Cell::new(X, Y), self.floor);
        let (column, known) = (cell.x, self.found.len());
        // Cells that are only marked have not changed the leads.
        let leads = (floor.rows.leads.as_ref())
            .zip(floor.columns.leads.as_ref())
            .filter(|_| floor.version.is_some())
            .map(|(rows, columns)| [&rows[usize::from(X > 0)], &columns[usize::from(Y > 0)]]);
        while floor.allows_diagonal(cell, step) {
            cell = cell + step;
            let goes_on =
                || (0..SHORT).all(|steps| floor.allows_diagonal(cell + step * steps, step));
            let is_sparse = self.goes_far
                && self.found.len() < known + FEW
                && (cell.x - column).abs() <= FAR - SPAN;
            if floor.is_verge::<COSTS>(cell) || cell.x % SPAN == 0 && !is_sparse && goes_on() {
                return self.found.push(Jump::to(cell, step));
            }
            match leads.is_none_or(|[rows, _]| rows.bit(rows.index(cell))) {
                true => self.jump(cell, Cell::new(X, 0)),
                false => self.effort += 1,
            }
            match leads.is_none_or(|[_, columns]| columns.bit(columns.index(flipped(cell)))) {
                true => self.jump(cell, Cell::new(0, Y)),
                false => self.effort += 1,
            }
        }
    }

    /// Goes straight to the next jump point, unless a wall comes first.
    #[inline(always)]
    fn jump(&mut self, from: Cell, step: Cell) {
        let (steps, is_wall) = self.floor.jump::<COSTS>(from, step);
        // One that the leads can rule out counts the same whether it is made or not.
        let is_needed = !is_wall || self.floor.rows.leads.is_none();
        self.effort += 1 + u32::from(is_needed) * (steps as u32 / 64);
        if !is_wall {
            self.found.push(Jump::to(from + step * steps, step));
        }
    }
}

#[cfg(test)]
mod tests {
    use rand_pcg::Pcg32;
    use rand_pcg::rand_core::Rng;

    use super::*;
    use crate::nav::Occupancy;

    /// A search that is saved goes on over marks, where it began over cells that had changed.
    #[test]
    fn a_scan_is_the_same_over_changed_cells_as_over_marked_ones() {
        let mut dice = Pcg32::new(1, 1);
        let mut any = || {
            Cell::new(
                (dice.next_u32() % 150) as i32,
                (dice.next_u32() % 90) as i32,
            )
        };
        for rocks in [0, 10, 100, 3_000] {
            let mut walls = Occupancy::new(150, 90);
            (0..rocks).for_each(|_| walls.add_wall(any()));
            let [mut changed, mut marked] = [(); 2].map(|()| Floor::new(&walls, 1));
            marked.version = None;
            for cell in (0..40).map(|_| any()) {
                changed.set(cell, !changed.is_solid(cell));
                marked.mark(cell, !marked.is_solid(cell));
            }
            for cell in (0..300).map(|_| any()).filter(|it| !changed.is_solid(*it)) {
                for step in STEPS.into_iter().chain([Cell::default()]) {
                    let [one, other] = [&changed, &marked].map(|floor| {
                        let mut found = Vec::new();
                        let effort = scan::<false>(floor, Jump::to(cell, step), true, &mut found);
                        (effort, Vec::from_iter(found.into_iter().map(Jump::cell)))
                    });
                    assert_eq!(one, other, "from {cell:?} by {step:?}");
                }
            }
        }
    }
}
