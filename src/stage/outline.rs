//! Tiled's shapes as lists of points.

use std::f32::consts::FRAC_PI_2;

use crate::content::map::{Object, Shape, Tile};
use crate::space::{WorldPoint, WorldRect};

/// The most that the straight edges standing for a curve stray from it, in pixels.
const CURVE_ERROR: f32 = 0.02;

/// An area that fills this share of its box was meant to be that box.
const BOXY: f32 = 0.9;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outline {
    pub points: Vec<WorldPoint>,
    /// Whether it is an area. Otherwise it is a line.
    pub is_closed: bool,
}

impl Outline {
    /// The outline of a shape, from its position and before its rotation. Points and text have
    /// none, and a tile object's depends on its tile.
    pub fn of(object: &Object) -> Option<Self> {
        let whole = WorldRect::around([WorldPoint::default(), object.size]);
        let half = WorldPoint::new(whole.width(), whole.height()) * 0.5;
        let shorter = half.x.min(half.y);
        let (points, is_closed) = match &object.shape {
            Shape::Tile(_) | Shape::Point | Shape::Text => return None,
            Shape::Polygon(points) => (points.to_vec(), points.len() > 2),
            Shape::Polyline(points) => (points.to_vec(), false),
            _ if shorter == 0.0 => (vec![whole.min, whole.max], false),
            Shape::Rectangle => (whole.corners().to_vec(), true),
            Shape::Ellipse => (rounded(whole, half), true),
            Shape::Capsule => (rounded(whole, WorldPoint::new(shorter, shorter)), true),
        };
        let has_extent = points.iter().any(|point| *point != points[0]);
        has_extent.then_some(Self { points, is_closed })
    }

    /// The outlines of those shapes in a tile's collision editor that pass `wanted`, in
    /// the tile's pixels.
    pub fn on_tile(tile: Tile, wanted: impl Fn(&Object) -> bool) -> Vec<Self> {
        let shapes = tile.notes.shapes.iter().filter(|shape| wanted(shape));
        shapes.filter_map(Self::placed).collect()
    }

    /// Whether it is much like an upright box.
    pub fn is_boxy(&self) -> bool {
        let whole = WorldRect::around(self.points.iter().copied());
        self.is_closed && area(&self.points) >= BOXY * whole.width() * whole.height()
    }

    /// Its corners as a polygon. A line goes there and back.
    pub fn into_polygon(mut self) -> Vec<WorldPoint> {
        if !self.is_closed {
            self.points.extend(self.points.clone().into_iter().rev());
        }
        self.points
    }

    /// One of those.
    pub fn placed(shape: &Object) -> Option<Self> {
        let (mut outline, frame) = (Self::of(shape)?, shape.frame());
        outline
            .points
            .iter_mut()
            .for_each(|point| *point = frame.apply(*point));
        Some(outline)
    }
}

/// A box whose corners are quarters of an ellipse.
fn rounded(whole: WorldRect, radii: WorldPoint) -> Vec<WorldPoint> {
    let step = (8.0 * CURVE_ERROR / radii.x.max(radii.y)).sqrt();
    let steps = (FRAC_PI_2 / step).ceil().clamp(2.0, 256.0) as u16;
    let (centre, mut points) = (whole.centre(), Vec::new());
    let straight = whole.max - centre - radii;
    for (across, down, is_backwards) in [
        (1.0, 1.0, false),
        (-1.0, 1.0, true),
        (-1.0, -1.0, false),
        (1.0, -1.0, true),
    ] {
        points.extend((0..=steps).map(|step| {
            let step = if is_backwards { steps - step } else { step };
            let (sin, cos) = libm::sincosf(FRAC_PI_2 * f32::from(step) / f32::from(steps));
            centre
                + WorldPoint::new(
                    (straight.x + radii.x * cos) * across,
                    (straight.y + radii.y * sin) * down,
                )
        }));
    }
    points
}

/// Twice the area of a triangle, which is negative if it turns anticlockwise on the screen.
fn turn(a: WorldPoint, b: WorldPoint, c: WorldPoint) -> f32 {
    (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)
}

/// The area of a polygon.
fn area(corners: &[WorldPoint]) -> f32 {
    let fan = corners
        .windows(2)
        .map(|edge| turn(corners[0], edge[0], edge[1]));
    fan.sum::<f32>().abs() / 2.0
}
