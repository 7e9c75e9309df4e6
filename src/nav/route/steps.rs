//! Steps between cells, and what they cost.

use crate::space::Cell;

/// The cost of a straight step.
pub const STRAIGHT: u64 = 2378;
/// The cost of a diagonal step. The ratio is √2 to within 7 parts in a hundred million.
pub const DIAGONAL: u64 = 3363;

/// The cost of the shortest route between two cells on open ground.
#[inline]
pub fn octile(a: Cell, b: Cell) -> u64 {
    let (x, y) = (a.x.abs_diff(b.x), a.y.abs_diff(b.y));
    STRAIGHT * u64::from(x.max(y)) + (DIAGONAL - STRAIGHT) * u64::from(x.min(y))
}

/// The step that leads from one cell towards another, diagonally if it can.
#[inline]
pub fn step_towards(from: Cell, to: Cell) -> Cell {
    Cell::new((to.x - from.x).signum(), (to.y - from.y).signum())
}

/// Where the way between two cells turns from its diagonal part to its straight part.
#[inline]
pub fn bend(from: Cell, to: Cell) -> Cell {
    from + step_towards(from, to) * (to.x - from.x).abs().min((to.y - from.y).abs())
}

/// Every cell of a way through corners, each of which lies straight or diagonally from the last.
pub fn cells_through(corners: &[Cell]) -> impl Iterator<Item = Cell> {
    let stretches = corners.windows(2).flat_map(|pair| {
        let (step, offset) = (step_towards(pair[0], pair[1]), pair[1] - pair[0]);
        (1..=offset.x.abs().max(offset.y.abs())).map(move |steps| pair[0] + step * steps)
    });
    corners.first().copied().into_iter().chain(stretches)
}

/// The eight steps, clockwise from east. Those at odd places are diagonal.
pub const STEPS: [Cell; 8] = [
    Cell::new(1, 0),
    Cell::new(1, 1),
    Cell::new(0, 1),
    Cell::new(-1, 1),
    Cell::new(-1, 0),
    Cell::new(-1, -1),
    Cell::new(0, -1),
    Cell::new(1, -1),
];
