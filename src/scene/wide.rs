//! Ordering houses and walls, which have no one depth.
//!
//! A wide thing is cut into upright strips, each at the depth of the middle of the footprint
//! below it. A sprite near it is on one side of it, judged in the column of the sprite's foot, and
//! its depth is clamped to just past every strip that it overlaps. The queue stays a plain sort.

use super::pixel::pixel_of;
use super::tree::Kind;
use super::{Order, PictureId, Pictures, Quad, Scene, Sprite};
use crate::space::{Affine, PixelRect, WorldPoint, WorldRect};

/// The width of a strip in world pixels: one cell.
const STRIP_WIDTH: f32 = 32.0;

/// An upright slice of a wide thing. Lengths are offsets from the thing's foot.
#[derive(Clone, Copy, Debug)]
pub(super) struct Strip {
    picture: PictureId,
    /// The first column of the whole picture that it shows.
    column: u32,
    left: f32,
    right: f32,
    depth: f32,
}

impl Strip {
    /// This strip's share of the quad of the whole thing.
    pub fn of(&self, whole: Quad) -> Quad {
        Quad {
            picture: self.picture,
            place: Affine::shift(self.column as f32, 0.0).then(whole.place),
            ..whole
        }
    }
}

#[derive(Debug)]
pub(super) struct Wide {
    footprint: Vec<WorldPoint>,
    bounds: WorldRect,
    strips: Vec<Strip>,
}

impl Wide {
    pub fn new(footprint: &[WorldPoint], sprite: &Sprite, pictures: &mut Pictures) -> Option<Self> {
        let bounds = WorldRect::around(footprint.iter().copied());
        (bounds.width() > 0.0).then(|| {
            let mut wide = Self {
                footprint: footprint.to_vec(),
                bounds,
                strips: Vec::new(),
            };
            wide.cut(sprite, pictures);
            wide
        })
    }

    /// Halfway between the back and the front of the footprint, in the column nearest to `x`.
    fn middle(&self, x: f32) -> f32 {
        let x = x.max(self.bounds.min.x).min(self.bounds.max.x);
        let ends = self
            .footprint
            .iter()
            .zip(self.footprint.iter().cycle().skip(1));
        let crossed = ends.filter(|(a, b)| a.x != b.x && a.x.min(b.x) <= x && x <= a.x.max(b.x));
        WorldRect::around(crossed.map(|(a, b)| a.lerp(*b, (x - a.x) / (b.x - a.x))))
            .centre()
            .y
    }

    /// Cuts the sprite's picture into strips. Neighbours at one depth stay joined, and a turned
    /// picture, whose columns are not upright, stays whole.
    pub fn cut(&mut self, sprite: &Sprite, pictures: &mut Pictures) {
        let ([width, height], place) = (pictures.size(sprite.picture), sprite.place);
        let upright = place.down.x == 0.0;
        let columns = (STRIP_WIDTH / place.across.x.abs()) as u32;
        let step = if upright { columns.max(1) } else { width };
        let span = |from: u32, to: u32| {
            Affine::shift(from as f32, 0.0)
                .then(place)
                .bounds((to - from) as f32, height as f32)
        };
        let next = |column: u32| column.saturating_add(step).min(width);
        self.strips.clear();
        let mut column = 0;
        while column < width {
            let depth_from =
                |column: u32| self.middle(span(column, next(column)).centre().x).round();
            let (depth, mut end) = (depth_from(column), next(column));
            while end < width && depth_from(end) == depth {
                end = next(end);
            }
            let WorldRect { min, max } = span(column, end);
            let picture = pictures.part(
                sprite.picture,
                PixelRect::new(column, 0, end - column, height),
            );
            self.strips.push(Strip {
                picture,
                column,
                left: min.x,
                right: max.x,
                depth,
            });
            column = end;
        }
    }
}

/// Where a quad comes in its layer. Quads at one depth keep the order in which they are queued:
/// tiles, strips, then sprites, each by its slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Depth {
    /// What the queue sorts by.
    pub row: i32,
    /// The row before it was clamped, which orders sprites that were clamped to one row.
    pub own_row: i32,
}

impl Depth {
    #[inline]
    pub fn at(row: i32) -> Self {
        Self { row, own_row: row }
    }
}

impl Scene {
    /// The strips of a sprite that is listed as wide, each with its row.
    pub(super) fn strips_of(&self, slot: u32) -> impl Iterator<Item = (&Strip, i32)> {
        let foot = self.spots[slot as usize].foot;
        let strips = self.record(slot).wide.iter().flat_map(|wide| &wide.strips);
        strips.map(move |strip| (strip, pixel_of(foot.y + strip.depth)))
    }

    /// The depth of a sprite that is listed as wide, in the column of `x`.
    pub(super) fn strip_depth(&self, slot: u32, x: f32) -> Depth {
        let x = x - self.spots[slot as usize].foot.x;
        let gap = |strip: &Strip| (strip.left - x).max(x - strip.right);
        let nearest = self
            .strips_of(slot)
            .min_by(|a, b| gap(a.0).total_cmp(&gap(b.0)));
        Depth::at(nearest.map_or(0, |(_, row)| row))
    }

    /// The depth of any other sprite. It does not depend on the view.
    pub(super) fn depth_of(&self, slot: u32) -> Depth {
        let spot = self.spots[slot as usize];
        let (layer, own_row) = (&self.layers[spot.layer], pixel_of(spot.foot.y));
        if layer.by_row {
            return Depth::at(own_row);
        }
        let record = self.record(slot);
        if layer.order == Order::AsAdded {
            return Depth::at(record.turn as i32);
        }
        let sweep = if spot.foot == record.stand {
            record.sweep.moved(spot.foot)
        } else {
            self.box_of(slot)
        };
        let (mut least, mut most) = (i32::MIN, i32::MAX);
        self.overlapping(Kind::WIDE, sweep, |other| {
            let base = self.spots[other as usize];
            let wide = self.record(other).wide.as_ref();
            let Some(wide) = wide.filter(|_| base.layer == spot.layer) else {
                return;
            };
            let (foot, reach) = (spot.foot - base.foot, sweep.moved(base.foot * -1.0));
            let in_front = foot.y >= wide.middle(foot.x);
            for (strip, row) in self.strips_of(other) {
                if strip.right <= reach.min.x || reach.max.x <= strip.left {
                    continue;
                } else if in_front {
                    least = least.max(row + 1);
                } else {
                    most = most.min(row - 1);
                }
            }
        });
        Depth {
            row: own_row.min(most).max(least),
            own_row,
        }
    }
}
