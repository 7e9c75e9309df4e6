//! Which cells a shape overlaps.

use std::ops::Range;

use crate::content::Map;
use crate::content::map::{Object, Plots};
use crate::space::{Affine, Cell, CellFrame, WorldPoint, WorldRect};
use crate::stage::outline::Outline;

/// An overlap of less than this share of a cell's side is rounding error.
const SLACK: f64 = 1e-4;

/// Finds the cells under shapes, as runs within rows. Runs may overlap, and may reach past the
/// sides of the grid.
pub struct Raster {
    frame: CellFrame,
    rows: Range<i32>,
    /// The share of a cell's side that a box may reach into without taking it.
    overhang: f64,
    /// Where the edges of the shape in hand cross the middle of each row.
    crossings: Vec<(i32, f64)>,
}

impl Raster {
    pub fn new(frame: CellFrame, rows: i32) -> Self {
        let crossings = Vec::new();
        Self {
            frame,
            rows: 0..rows,
            overhang: 0.0,
            crossings,
        }
    }

    /// The same, leaving out the cells that a box overlaps by less than this share of their side.
    pub fn ignoring(self, overhang: f32) -> Self {
        let overhang = overhang.into();
        Self { overhang, ..self }
    }

    /// The same, taking every cell that is overlapped at all.
    pub fn exact(&self) -> Self {
        Self::new(self.frame, self.rows.end)
    }

    /// The cell whose top-left corner is exactly at a point, if any.
    #[inline]
    pub fn cell_at_corner(&self, at: WorldPoint) -> Option<Cell> {
        let (x, y) = self.in_cells(Affine::IDENTITY, at);
        let cell = Cell::new(x as i32, y as i32);
        ((f64::from(cell.x), f64::from(cell.y)) == (x, y)).then_some(cell)
    }

    #[inline]
    pub fn has_row(&self, row: i32) -> bool {
        self.rows.contains(&row)
    }

    /// The runs that something fills if the point (0, 0) is the corner of cell (0, 0), in order and apart.
    pub fn stamp(
        &self,
        fill: impl FnOnce(&mut Self, &mut dyn FnMut(i32, Range<i32>)),
    ) -> Vec<(i32, Range<i32>)> {
        let frame = CellFrame {
            origin: WorldPoint::default(),
            ..self.frame
        };
        let (rows, mut runs) = (-self.rows.end..self.rows.end, Vec::new());
        let mut own = Self {
            frame,
            rows,
            overhang: self.overhang,
            crossings: Vec::new(),
        };
        fill(&mut own, &mut |row, columns| {
            runs.extend((!columns.is_empty()).then_some((row, columns)))
        });
        runs.sort_unstable_by_key(|(row, columns)| (*row, columns.start));
        runs.dedup_by(|(row, next), (last_row, last)| {
            let touches = row == last_row && next.start <= last.end;
            last.end = last.end.max(if touches { next.end } else { last.end });
            touches
        });
        runs
    }

    /// The cells that an upright box overlaps.
    #[inline]
    pub fn fill_box(&self, area: WorldRect, mut run: impl FnMut(i32, Range<i32>)) {
        let [columns, rows] = self.taken_by(area);
        self.clip(rows).for_each(|row| run(row, columns.clone()));
    }

    /// The columns and the rows of a box, less those that it only overhangs, unless those are all.
    #[inline]
    fn taken_by(&self, area: WorldRect) -> [Range<i32>; 2] {
        let [(left, top), (right, bottom)] =
            [area.min, area.max].map(|at| self.in_cells(Affine::IDENTITY, at));
        [(left, right), (top, bottom)].map(|(low, high)| {
            match overlapped(low + self.overhang, high - self.overhang) {
                cells if cells.is_empty() => overlapped(low, high),
                cells => cells,
            }
        })
    }

    /// The cells under the ground that a tile covers, if its square has this corner.
    #[inline]
    pub fn fill_plot(&mut self, map: &Map, corner: WorldPoint, run: impl FnMut(i32, Range<i32>)) {
        match map.plots {
            Plots::Squares => self.fill_box(map.plot_box().moved(corner), run),
            Plots::Diamonds => self.fill(&map.plot(), true, Affine::IDENTITY.moved(corner), run),
        }
    }

    /// As [`Self::fill`], less the cells that an area only overhangs: all round one that is much like an
    /// upright box, and for any other outside its `home`, the square of its tile.
    pub fn fill_trimmed(
        &mut self,
        (points, is_closed, is_boxy): (&[WorldPoint], bool, bool),
        place: Affine,
        home: Option<WorldRect>,
        mut run: impl FnMut(i32, Range<i32>),
    ) {
        // A box that is turned by no more than a degree or two is still one.
        let lean = place.across.x.abs().min(place.across.y.abs());
        let is_boxy = is_boxy && lean * 30.0 <= place.across.x.abs() + place.across.y.abs();
        if self.overhang == 0.0 || !(is_boxy || is_closed && home.is_some()) {
            return self.fill(points, is_closed, place, run);
        }
        let whole = WorldRect::around(points.iter().map(|it| place.apply(*it)));
        let home = home.filter(|it| !is_boxy && it.overlaps(whole));
        let [columns, rows] = self.taken_by(home.map_or(whole, |it| it.union(whole)));
        self.fill(points, is_closed, place, |row, found| {
            if rows.contains(&row) {
                run(
                    row,
                    found.start.max(columns.start)..found.end.min(columns.end),
                );
            }
        });
    }

    /// The cells under the whole of an object, on a layer that lies at `offset`.
    pub fn fill_under(
        &mut self,
        map: &Map,
        object: &Object,
        offset: WorldPoint,
        run: impl FnMut(i32, Range<i32>),
    ) {
        if let Some(tile) = map.tile_of(object) {
            let corners = WorldRect {
                max: tile.size(),
                ..WorldRect::default()
            }
            .corners();
            self.fill_trimmed(
                (&corners, true, true),
                tile.place_as(object).moved(offset),
                None,
                run,
            );
        } else if let Some(it) = Outline::of(object) {
            self.fill_trimmed(
                (&it.points, it.is_closed, it.is_boxy()),
                object.frame().moved(offset),
                None,
                run,
            );
        }
    }

    /// The cells that a placed polygon overlaps, or that a placed line crosses.
    ///
    /// A cell overlaps a polygon if an edge passes through it or its middle is inside. A line
    /// that runs along the grid takes the cells below it or to its right, so it still makes a wall.
    pub fn fill(
        &mut self,
        points: &[WorldPoint],
        is_closed: bool,
        place: Affine,
        mut run: impl FnMut(i32, Range<i32>),
    ) {
        let span = |a: f64, b: f64| match overlapped(a.min(b), a.max(b)) {
            cells if cells.is_empty() && !is_closed => cells.start..cells.start.saturating_add(1),
            cells => cells,
        };
        let Some(first) = (if is_closed {
            points.last()
        } else {
            points.first()
        }) else {
            return;
        };
        let mut from = self.in_cells(place, *first);
        for point in points {
            let to = self.in_cells(place, *point);
            let ((x0, y0), (x1, y1)) = if from.1 <= to.1 {
                (from, to)
            } else {
                (to, from)
            };
            if std::mem::replace(&mut from, to) == to {
                continue;
            }
            let slope = (x1 - x0) / (y1 - y0);
            for row in self.clip(span(y0, y1)) {
                let x_at = |y: f64| x0 + (y.clamp(y0, y1) - y0) * slope;
                let top = f64::from(row);
                let is_level = y1 - y0 <= 2.0 * SLACK;
                run(
                    row,
                    if is_level {
                        span(x0, x1)
                    } else {
                        span(x_at(top), x_at(top + 1.0))
                    },
                );
                if is_closed && (y0..y1).contains(&(top + 0.5)) {
                    self.crossings.push((row, x_at(top + 0.5)));
                }
            }
        }
        (self.crossings).sort_unstable_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
        for [(row, left), (_, right)] in self.crossings.as_chunks().0 {
            run(*row, overlapped(*left, *right));
        }
        self.crossings.clear();
    }

    #[inline]
    fn in_cells(&self, place: Affine, at: WorldPoint) -> (f64, f64) {
        let CellFrame {
            origin,
            width,
            height,
        } = self.frame;
        let offset = place.across * at.x + place.down * at.y;
        let cells = |start: f32, offset: f32, origin: f32, side: f32| {
            (f64::from(start) + f64::from(offset) - f64::from(origin)) / f64::from(side)
        };
        (
            cells(place.origin.x, offset.x, origin.x, width),
            cells(place.origin.y, offset.y, origin.y, height),
        )
    }

    #[inline]
    fn clip(&self, rows: Range<i32>) -> Range<i32> {
        rows.start.max(self.rows.start)..rows.end.min(self.rows.end)
    }
}

/// The cells along one axis that the stretch from `low` to `high` reaches into.
#[inline]
fn overlapped(low: f64, high: f64) -> Range<i32> {
    (low + SLACK).floor() as i32..(high - SLACK).ceil() as i32
}
