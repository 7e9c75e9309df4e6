//! Pictures that bypass the tree, because they repeat or drift with the camera.

use super::{LayerId, Pictures, Quad, Scene, View};
use crate::space::{WorldPoint, WorldRect};

/// How a layer scrolls, as in Tiled.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Parallax {
    /// Its speed on each axis: 1 moves with the world, 0 stays on the screen.
    pub factor: WorldPoint,
    /// While the middle of the view is here, the layer is where it was put.
    pub origin: WorldPoint,
}

impl Parallax {
    /// Moves with the world.
    pub const NONE: Self = Self {
        factor: WorldPoint::new(1.0, 1.0),
        origin: WorldPoint::new(0.0, 0.0),
    };

    /// How far the layer is drawn from where it was put.
    pub(super) fn drift(self, view: &View) -> WorldPoint {
        if !view.parallax {
            return WorldPoint::default();
        }
        let away = view.area.centre() - self.origin;
        WorldPoint::new(
            away.x * (1.0 - self.factor.x),
            away.y * (1.0 - self.factor.y),
        )
        .round()
    }
}

/// A picture that may repeat and may have parallax. It is never picked and never fades.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Backdrop {
    /// One copy, in the world.
    pub quad: Quad,
    /// The distance between copies across and down, on the axes on which it repeats.
    pub period: [Option<f32>; 2],
    /// How it scrolls.
    pub parallax: Parallax,
}

impl Backdrop {
    /// The copies that reach into the view.
    pub(super) fn copies(
        &self,
        pictures: &Pictures,
        view: &View,
    ) -> impl Iterator<Item = Quad> + use<> {
        let quad = self.quad.moved(self.parallax.drift(view));
        let (WorldRect { min, max }, area) = (quad.bounds(pictures), view.area);
        let across = shifts(self.period[0], area.min.x - max.x, area.max.x - min.x);
        let down = shifts(self.period[1], area.min.y - max.y, area.max.y - min.y);
        down.flat_map(move |y| {
            across
                .clone()
                .map(move |x| quad.moved(WorldPoint::new(x, y)))
        })
    }
}

/// The multiples of `period` between `low` and `high`. With no period the only multiple is 0.
fn shifts(period: Option<f32>, low: f32, high: f32) -> impl Iterator<Item = f32> + Clone {
    let (step, counts) = match period {
        Some(step) if step > 0.0 => (
            step,
            (low / step).floor() as i32..=(high / step).ceil() as i32,
        ),
        _ => (0.0, 0..=0),
    };
    counts
        .map(move |count| count as f32 * step)
        .filter(move |&shift| low < shift && shift < high)
}

impl Scene {
    /// Adds a backdrop. A layer's backdrops are drawn in the order added, behind its tiles and
    /// sprites.
    pub fn add_backdrop(&mut self, layer: LayerId, backdrop: Backdrop) {
        let rank = self.layers[layer].rank;
        let place = (self.backdrops).partition_point(|&(other, _)| self.layers[other].rank <= rank);
        self.backdrops.insert(place, (layer, backdrop));
    }
}
