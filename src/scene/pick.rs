//! Finding the sprite under the pointer.

use std::cmp::Reverse;

use super::pixel::pixel_of;
use super::tree::{Home, Kind};
use super::wide::Depth;
use super::{Scene, SpriteKey};
use crate::space::{WorldPoint, WorldRect};

/// A selectable sprite that was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hit {
    /// The sprite.
    pub key: SpriteKey,
    /// What it was made selectable with.
    pub tag: u32,
}

/// A sprite with a pixel at or near the pointer.
#[derive(Clone, Copy)]
struct Candidate {
    /// The caller's rank, then nearness. Among equals the one in front wins.
    merit: (u8, Reverse<u64>),
    slot: u32,
    /// The middle of that pixel.
    pixel: WorldPoint,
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
        let pixel = WorldPoint::new(pixel_of(at.x) as f32 + 0.5, pixel_of(at.y) as f32 + 0.5);
        let exact = |slot| {
            self.quad_of(slot)
                .shows_at(&self.pictures, pixel)
                .then_some(pixel)
        };
        let near = |slot| self.nearest_pixel(slot, pixel, slop);
        let best = self.best(pixel, 0.0, &rank, exact);
        let best = best.or_else(|| (slop >= 1.0).then(|| self.best(pixel, slop, &rank, near))?);
        best.map(|best| self.hit(best.slot))
    }

    /// The selectable sprites that have a pixel in `area`, in a fixed order.
    pub fn select(&self, area: WorldRect) -> Vec<Hit> {
        let mut hits = Vec::new();
        self.overlapping(Kind::SELECTABLE, area, |slot| {
            if self.pixels_in(slot, area).next().is_some() {
                hits.push(self.hit(slot));
            }
        });
        hits.sort_unstable_by_key(|hit| hit.key.slot());
        hits
    }

    /// The best of the sprites within `reach` of `centre` for which `find` gives a pixel.
    #[inline]
    fn best(
        &self,
        centre: WorldPoint,
        reach: f32,
        rank: impl Fn(u32) -> Option<u8>,
        find: impl Fn(u32) -> Option<WorldPoint>,
    ) -> Option<Candidate> {
        let mut best: Option<Candidate> = None;
        self.near(Kind::SELECTABLE, around(centre, reach), |slot| {
            let Some(rank) = rank(self.hit(slot).tag) else {
                return;
            };
            let Some(pixel) = find(slot) else { return };
            let merit = (rank, Reverse(miss(centre, pixel)));
            let found = Candidate { merit, slot, pixel };
            let by_place = |best| self.place_in_queue(found).cmp(&self.place_in_queue(best));
            if best.is_none_or(|best| merit.cmp(&best.merit).then_with(|| by_place(best)).is_gt()) {
                best = Some(found);
            }
        });
        best
    }

    /// Grows from back to front, exactly as the queue orders quads.
    fn place_in_queue(&self, Candidate { slot, pixel, .. }: Candidate) -> (u16, Depth, bool, u32) {
        let spot = self.spots[slot as usize];
        let is_wide = spot.home.is_some_and(Home::is_wide);
        let depth = if is_wide {
            self.strip_depth(slot, pixel.x)
        } else {
            self.depth_of(slot)
        };
        (self.layers[spot.layer].rank, depth, !is_wide, slot)
    }

    #[inline]
    fn hit(&self, slot: u32) -> Hit {
        let tag = self.looks[slot as usize].selectable.unwrap_or_default();
        Hit {
            key: self.key_of(slot),
            tag,
        }
    }

    fn nearest_pixel(&self, slot: u32, centre: WorldPoint, slop: f32) -> Option<WorldPoint> {
        let pixels = self.pixels_in(slot, around(centre, slop));
        let nearest = pixels.min_by_key(|&pixel| miss(centre, pixel));
        nearest.filter(|&pixel| miss(centre, pixel) as f32 <= slop * slop)
    }

    /// The middles of the world pixels in `area` that a sprite draws.
    fn pixels_in(&self, slot: u32, area: WorldRect) -> impl Iterator<Item = WorldPoint> {
        let quad = self.quad_of(slot);
        let pixels = area.intersection(self.box_of(slot).grown(1.0)).pixels(1);
        pixels.filter(move |&pixel| quad.shows_at(&self.pictures, pixel))
    }
}

/// The box round the pixels within `reach` of the one at `centre`.
#[inline]
fn around(centre: WorldPoint, reach: f32) -> WorldRect {
    WorldRect {
        min: centre,
        max: centre,
    }
    .grown(reach + 0.5)
}

/// The squared distance between the middles of two pixels.
#[inline]
fn miss(centre: WorldPoint, pixel: WorldPoint) -> u64 {
    let WorldPoint { x, y } = pixel - centre;
    (x * x + y * y) as u64
}
