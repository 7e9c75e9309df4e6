//! Finding the sprite under the pointer.

use std::cmp::Reverse;

use super::tree::Kind;
use super::{Quad, Scene, SpriteKey};
use crate::space::{WorldPoint, WorldRect};

/// A selectable sprite that was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hit {
    /// The sprite.
    pub key: SpriteKey,
    /// What it was made selectable with.
    pub tag: u32,
}

impl Scene {
    /// The front-most selectable sprite that has a pixel at `at`, however much scenery hides it.
    /// If there is none, the one with the nearest pixel within `slop` world pixels.
    pub fn pick(&self, at: WorldPoint, slop: f32) -> Option<Hit> {
        self.pick_by(at, slop, |_| Some(0))
    }

    /// Picks as [`Self::pick`] does, but `rank` is asked about each tag. `None` leaves a sprite
    /// out, and a higher rank beats being in front or nearer. No near miss beats a hit.
    pub fn pick_by(
        &self,
        at: WorldPoint,
        slop: f32,
        rank: impl Fn(u32) -> Option<u8>,
    ) -> Option<Hit> {
        let search = |slop: f32| {
            let mut best = None;
            self.overlapping(
                Kind::Selectable,
                WorldRect { min: at, max: at }.grown(slop + 1.0),
                |slot| {
                    let (hit, quad) = self.selectable(slot);
                    if let Some(rank) = rank(hit.tag)
                        && let Some((miss, pixel)) = self.nearest_pixel(&quad, at, slop)
                    {
                        let layer = self.layers[self.spots[slot as usize].layer].rank;
                        best = best.max(Some((
                            rank,
                            Reverse(miss),
                            layer,
                            self.depth_at(slot, pixel.x),
                            slot,
                        )));
                    }
                },
            );
            best.map(|(.., slot)| self.selectable(slot).0)
        };
        search(0.0).or_else(|| (slop >= 1.0).then(|| search(slop))?)
    }

    /// The selectable sprites that have a pixel in `area`, in a fixed order.
    pub fn select(&self, area: WorldRect) -> Vec<Hit> {
        let mut hits = Vec::new();
        self.overlapping(Kind::Selectable, area, |slot| {
            let (hit, quad) = self.selectable(slot);
            if area
                .pixels_shared_with(self.box_of(slot))
                .any(|at| quad.shows_at(&self.pictures, at))
            {
                hits.push(hit);
            }
        });
        hits.sort_unstable_by_key(|hit| hit.key.slot());
        hits
    }

    #[inline]
    fn selectable(&self, slot: u32) -> (Hit, Quad) {
        let sprite = &self.record(slot).sprite;
        let hit = Hit {
            key: self.key_of(slot),
            tag: sprite.selectable.unwrap_or_default(),
        };
        (hit, sprite.quad_at(self.spots[slot as usize].foot))
    }

    /// The squared distance to the nearest world pixel within `slop` that a quad draws, and the
    /// middle of that pixel.
    #[inline]
    fn nearest_pixel(&self, quad: &Quad, at: WorldPoint, slop: f32) -> Option<(i64, WorldPoint)> {
        let centre = WorldPoint::new(at.x.floor() + 0.5, at.y.floor() + 0.5);
        let near = WorldRect {
            min: centre,
            max: centre,
        }
        .grown(slop.floor() + 0.5);
        let pixels = near.pixels_shared_with(quad.bounds(&self.pictures));
        let drawn = pixels.filter(|&pixel| quad.shows_at(&self.pictures, pixel));
        let misses = drawn.map(|pixel| {
            let WorldPoint { x, y } = pixel - centre;
            ((x * x + y * y) as i64, pixel)
        });
        misses
            .filter(|&(miss, _)| miss as f32 <= slop * slop)
            .min_by_key(|&(miss, _)| miss)
    }
}
