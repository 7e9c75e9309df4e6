//! Finding the sprite under the pointer.

use std::cmp::{Ordering, Reverse};
use std::hint::select_unpredictable;

use super::pixel::pixel_of;
use super::tree::{Home, Kind};
use super::{Order, Scene, SpriteKey};
use crate::space::{WorldPoint, WorldRect};

/// A selectable sprite that was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hit {
    /// The sprite.
    pub key: SpriteKey,
    /// What it was made selectable with.
    pub tag: u32,
}

/// A sprite's claim to be picked, as one number: the greatest wins. From the top it holds the
/// caller's rank plus one, and then the place in the queue, which ends with the slot.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Claim(u128);

impl Claim {
    const NONE: Self = Self(0);

    /// Among equal ranks it grows from back to front, as the queue sorts quads.
    #[inline]
    fn new(rank: u8, layer_rank: u16, row: i32, is_wide: bool, slot: u32) -> Self {
        let unsigned = |row: i32| u64::from(row.abs_diff(i32::MIN));
        let fields = [
            (u64::from(rank) + 1, 9),
            (layer_rank.into(), 16),
            (unsigned(row), 32),
            ((!is_wide).into(), 1),
            (slot.into(), 32),
        ];
        Self(
            fields
                .into_iter()
                .fold(0, |all, (field, bits)| all << bits | u128::from(field)),
        )
    }

    /// Whether two have the same rank, and are in the same layer.
    fn is_beside(self, other: Self) -> bool {
        (self.0 ^ other.0) >> (32 + 1 + 32) == 0
    }

    #[inline]
    fn slot(self) -> Option<u32> {
        (self != Self::NONE).then_some(self.0 as u32)
    }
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
        let near_miss = || (slop >= 1.0).then(|| self.best_near(pixel, slop, &rank))?;
        let slot = self.best_at(pixel, &rank).or_else(near_miss)?;
        Some(self.hit(slot))
    }

    /// The selectable sprites that have a pixel in `area`, in a fixed order.
    pub fn select(&self, area: WorldRect) -> Vec<Hit> {
        let mut hits = Vec::new();
        self.overlapping(Kind::SELECTABLE, area, |slot| {
            if self.pixels_in(slot, area).next().is_some() {
                hits.push(self.hit(slot));
            }
        });
        hits.sort_unstable_by_key(|hit| hit.key.slot);
        hits
    }

    /// The best of the sprites that draw `pixel`.
    #[inline]
    fn best_at(&self, pixel: WorldPoint, rank: impl Fn(u32) -> Option<u8>) -> Option<u32> {
        let mut best = Claim::NONE;
        self.near(
            Kind::SELECTABLE,
            around(pixel, 0.0),
            &self.targets,
            #[inline(always)]
            |slot| {
                let Some(rank) = rank(self.hit(slot).tag) else {
                    return;
                };
                let spot = &self.spots[slot as usize];
                let layer = &self.layers[spot.layer];
                let claim = Claim::new(rank, layer.rank, pixel_of(spot.foot.y), false, slot);
                if layer.by_row && claim < best {
                    return;
                }
                let quad = match self.targets[slot as usize].quad() {
                    Some(quad) => quad.moved(spot.foot),
                    None => self.quad_of(slot),
                };
                let shows = quad.shows_at_branchless(&self.pictures, pixel);
                if layer.by_row {
                    best = select_unpredictable(shows, claim, best);
                } else if shows {
                    let claim = self.claim(rank, slot, pixel);
                    if self.order((claim, pixel), (best, pixel)).is_gt() {
                        best = claim;
                    }
                }
            },
        );
        best.slot()
    }

    /// The best of the sprites with a pixel within `slop` of `centre`: by rank, then by nearness.
    fn best_near(
        &self,
        centre: WorldPoint,
        slop: f32,
        rank: impl Fn(u32) -> Option<u8>,
    ) -> Option<u32> {
        let merit = |slot| {
            let rank = rank(self.hit(slot).tag)?;
            let pixel = self.nearest_pixel(slot, centre, slop)?;
            Some((
                (rank, Reverse(miss(centre, pixel))),
                (self.claim(rank, slot, pixel), pixel),
            ))
        };
        let mut best = None;
        self.near(
            Kind::SELECTABLE,
            around(centre, slop),
            &self.looks,
            |slot| {
                let both = best.into_iter().chain(merit(slot));
                best = both.max_by(|a, b| a.0.cmp(&b.0).then_with(|| self.order(a.1, b.1)));
            },
        );
        best.and_then(|(_, (claim, _))| claim.slot())
    }

    /// The claim of any sprite, at one of its pixels.
    fn claim(&self, rank: u8, slot: u32, pixel: WorldPoint) -> Claim {
        let spot = self.spots[slot as usize];
        let is_wide = spot.home.is_some_and(Home::is_wide);
        let row = match is_wide {
            true => pixel_of(self.stand_at(slot, pixel).at.y),
            false => self.row_of(slot),
        };
        Claim::new(rank, self.layers[spot.layer].rank, row, is_wide, slot)
    }

    /// Compares two claims, each made at a pixel, by what footprints say before their rows.
    fn order(&self, one: (Claim, WorldPoint), other: (Claim, WorldPoint)) -> Ordering {
        let by_footprints = || {
            let slots = [one.0.slot()?, other.0.slot()?];
            let layer = self.layers[self.spots[slots[0] as usize].layer];
            if !one.0.is_beside(other.0) || layer.by_row || layer.order != Order::ByFoot {
                return None;
            }
            let stands = [
                self.stand_at(slots[0], one.1),
                self.stand_at(slots[1], other.1),
            ];
            let is_over = stands[0].bounds.overlaps(stands[1].bounds);
            is_over.then(|| self.side_or_wall(slots[0], &stands[0], &stands[1]))?
        };
        by_footprints().unwrap_or(one.0.cmp(&other.0))
    }

    #[inline]
    fn hit(&self, slot: u32) -> Hit {
        let tag = self.targets[slot as usize].tag;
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
