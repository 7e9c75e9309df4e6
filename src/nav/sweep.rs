//! Boxes and lines against solid cells.

use super::Occupancy;
use crate::space::{Cell, GroundPoint};

const SIDE: i64 = GroundPoint::PER_CELL as i64;

/// Fraction bits of a line's slope.
const SLOPE_BITS: u32 = 28;

/// How a moving box fared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sweep {
    /// Where its centre stopped: at the end of the move, or touching what it hit.
    pub end: GroundPoint,
    /// The first solid cell in its way.
    pub hit: Option<Cell>,
}

impl Occupancy {
    /// The first solid cell, in reading order, under a square that reaches `half` each way from
    /// `centre`. A cell that it only touches does not count.
    pub fn first_obstacle(&self, centre: GroundPoint, half: i32) -> Option<Cell> {
        first_under(centre, half, |cell| self.is_solid(cell))
    }

    /// Moves such a square from `from` to `to` until it meets a solid cell. However fast and
    /// small it is, it passes through no wall, nor between two that touch at a corner.
    pub fn sweep(&self, from: GroundPoint, to: GroundPoint, half: i32) -> Sweep {
        match self.is_all_open(from, to, half) {
            true => Sweep { end: to, hit: None },
            false => sweep(from, to, half, |cell| self.is_solid(cell)),
        }
    }

    /// Whether the whole box round a move of no great length is open. That takes one read for each
    /// row, which on open ground is far less than following the line.
    #[inline]
    pub(super) fn is_all_open(&self, from: GroundPoint, to: GroundPoint, half: i32) -> bool {
        const WIDEST: i32 = 112;
        let half = i64::from(half.max(1));
        let span = |one: i32, other: i32| {
            cells_under(
                i64::from(one.min(other)) - half,
                i64::from(one.max(other)) + half,
            )
        };
        let (xs, ys) = (span(from.x, to.x), span(from.y, to.y));
        xs.end - xs.start <= WIDEST
            && (self.solid).is_box_clear(
                Cell::new(xs.start, ys.start),
                Cell::new(xs.end - 1, ys.end - 1),
            )
    }

    /// The same, as if some cells, which are in order, were open.
    pub fn sweep_past(
        &self,
        from: GroundPoint,
        to: GroundPoint,
        half: i32,
        open: &[Cell],
    ) -> Sweep {
        let solid = |cell| self.is_solid(cell) && open.binary_search(&cell).is_err();
        sweep(from, to, half, solid)
    }

    /// Whether no solid cell lies on the line between two points.
    pub fn in_sight(&self, from: GroundPoint, to: GroundPoint) -> bool {
        self.sweep(from, to, 0).hit.is_none()
    }
}

/// The cells along one axis that lie under the span from `low` to `high`.
#[inline]
fn cells_under(low: i64, high: i64) -> std::ops::Range<i32> {
    low.div_euclid(SIDE) as i32..(high + SIDE - 1).div_euclid(SIDE) as i32
}

/// [`Occupancy::first_obstacle`] for any idea of what is solid.
pub fn first_under(centre: GroundPoint, half: i32, solid: impl Fn(Cell) -> bool) -> Option<Cell> {
    let half = i64::from(half.max(1));
    let under = |middle: i32| cells_under(i64::from(middle) - half, i64::from(middle) + half);
    under(centre.y)
        .flat_map(|y| under(centre.x).map(move |x| Cell::new(x, y)))
        .find(|&cell| solid(cell))
}

/// A share of a move, as an exact fraction.
#[derive(Clone, Copy)]
struct Share {
    part: i64,
    whole: i64,
}

impl Share {
    const NONE: Self = Self { part: 0, whole: 1 };
    const ALL: Self = Self { part: 1, whole: 1 };

    fn is_less_than(self, other: Self) -> bool {
        i128::from(self.part) * i128::from(other.whole)
            < i128::from(other.part) * i128::from(self.whole)
    }
}

/// A move along one axis.
#[derive(Clone, Copy)]
struct Axis {
    from: i64,
    by: i64,
}

impl Axis {
    fn new(from: i32, to: i32) -> Self {
        let from = i64::from(from);
        let by = i64::from(to) - from;
        Self { from, by }
    }

    /// How far the box goes before it enters row or column `line`, and before it has left it.
    #[inline]
    fn over(self, line: i32, half: i64) -> (i64, i64) {
        let low = i64::from(line) * SIDE - half - self.from;
        let high = low + SIDE + 2 * half;
        if self.by < 0 {
            (-high, -low)
        } else {
            (low, high)
        }
    }

    /// Rounds towards the start. Cells have whole-number edges, so this never enters one.
    fn at(self, share: Share) -> i32 {
        (self.from + self.by * share.part / share.whole) as i32
    }
}

/// The share of the move at which the box first overlaps a cell, if it ever does.
fn contact(axes: [Axis; 2], cell: [i32; 2], half: i64) -> Option<Share> {
    let (mut first, mut last) = (Share::NONE, Share::ALL);
    for (axis, line) in axes.into_iter().zip(cell) {
        let (enter, leave) = axis.over(line, half);
        let whole = axis.by.abs();
        if enter >= whole || leave <= 0 {
            return None;
        }
        let [enter, leave] = [enter, leave].map(|part| Share { part, whole });
        if first.is_less_than(enter) {
            first = enter;
        }
        if leave.is_less_than(last) {
            last = leave;
        }
    }
    first.is_less_than(last).then_some(first)
}

/// [`Occupancy::sweep`] for any idea of what is solid, so long as all outside the map is.
///
/// It walks the columns (or rows) that the move crosses, estimates generously which cells of each
/// the box covers, and does exact arithmetic only for those that are solid.
pub fn sweep(from: GroundPoint, to: GroundPoint, half: i32, solid: impl Fn(Cell) -> bool) -> Sweep {
    if let hit @ Some(_) = first_under(from, half, &solid) {
        return Sweep { end: from, hit };
    }
    let half = i64::from(half.max(1));
    let (x, y) = (Axis::new(from.x, to.x), Axis::new(from.y, to.y));
    let steep = y.by.abs() > x.by.abs();
    let (long, short) = if steep { (y, x) } else { (x, y) };
    let length = long.by.abs();
    let slope = (short.by << SLOPE_BITS) / length.max(1);
    let across = |gone: i64| short.from + ((gone.clamp(0, length) * slope) >> SLOPE_BITS);

    let forward = if long.by < 0 { -1 } else { 1 };
    let mut line = (long.from - i64::from(forward) * half).div_euclid(SIDE) as i32;
    let (mut share, mut hit, mut stop) = (Share::ALL, None, length);
    loop {
        let (enter, leave) = long.over(line, half);
        if enter >= stop {
            break;
        }
        let (near, far) = (across(enter), across(leave));
        for side in cells_under(near.min(far) - half - 2, near.max(far) + half + 2) {
            let cell = Cell::from(if steep { [side, line] } else { [line, side] });
            if solid(cell)
                && let Some(when) = contact([long, short], [line, side], half)
                && when.is_less_than(share)
            {
                (share, hit) = (when, Some(cell));
                stop = length * when.part / when.whole + 1;
            }
        }
        line += forward;
    }
    let end = GroundPoint::new(x.at(share), y.at(share));
    Sweep { end, hit }
}
