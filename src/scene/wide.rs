//! Houses and walls, which have no one depth, and the rule for which of two things is in front.
//!
//! A wide thing is cut into upright strips, each at the depth of the middle of the footprint below
//! it. Sorting by that depth is nearly right, and `queue::untangle` mends the rest by [`Scene::side`].

use std::cmp::Ordering;

use super::footprint::Footprint;
use super::pixel::pixel_of;
use super::tree::Kind;
use super::{Order, PictureId, Pictures, Quad, Scene, Sprite};
use crate::space::{Affine, PixelRect, WorldPoint, WorldRect};

/// The width of a strip in world pixels: one cell.
const STRIP_WIDTH: f32 = 32.0;
/// The same where strips are cut across too, so that the cut follows a slanting arm.
const FINE_STRIP_WIDTH: f32 = 8.0;

/// An upright slice of a wide thing, or of one of its arms. Lengths are offsets from its foot.
#[derive(Clone, Copy, Debug)]
pub(super) struct Strip {
    picture: PictureId,
    /// The first column and row of the whole picture that it shows.
    corner: [u32; 2],
    bounds: WorldRect,
    depth: f32,
}

impl Strip {
    /// This strip's share of the quad of the whole thing.
    pub fn of(&self, whole: Quad) -> Quad {
        Quad {
            picture: self.picture,
            place: Affine::shift(self.corner[0] as f32, self.corner[1] as f32).then(whole.place),
            ..whole
        }
    }
}

#[derive(Debug)]
pub(super) struct Wide {
    footprint: Footprint,
    strips: Vec<Strip>,
}

impl Wide {
    pub fn new(footprint: Footprint, sprite: &Sprite, pictures: &mut Pictures) -> Self {
        let strips = Vec::new();
        let mut wide = Self { footprint, strips };
        wide.cut(sprite, pictures);
        wide
    }

    /// Cuts the sprite's picture into strips. Neighbours at one depth stay joined, and a turned
    /// picture, whose columns are not upright, stays whole.
    pub fn cut(&mut self, sprite: &Sprite, pictures: &mut Pictures) {
        let ([width, height], place) = (pictures.size(sprite.picture), sprite.place);
        let (footprint, upright) = (&self.footprint, place.down.x == 0.0);
        let has_arms = footprint.has_arms && upright && place.down.y > 0.0;
        let pixels = if has_arms {
            FINE_STRIP_WIDTH
        } else {
            STRIP_WIDTH
        };
        let step = if upright {
            ((pixels / place.across.x.abs()) as u32).max(1)
        } else {
            width
        };
        let bounds = |it: PixelRect| {
            (Affine::shift(it.x as f32, it.y as f32).then(place))
                .bounds(it.width as f32, it.height as f32)
        };
        let mut blocks: Vec<(PixelRect, f32)> = Vec::new();
        for column in (0..width).step_by(step.max(1) as usize) {
            let whole = PixelRect::new(column, 0, step.min(width - column), height);
            let x = footprint.nearest(bounds(whole).centre().x);
            let arms = footprint.arms(x);
            let arms = if has_arms {
                arms
            } else {
                &arms[arms.len().saturating_sub(1)..]
            };
            let mask = pictures.mask(sprite.picture);
            // The arms are taken to be equally tall, so each begins as far below the picture's top
            // as it stands in front of the first.
            let start = |arm: usize| match arms.get(arm) {
                _ if arm == 0 => 0,
                Some(own) => {
                    let top = (0..height).find(|y| mask.get(column + whole.width / 2, *y));
                    let lower = (own.at(x)[0] - arms[0].at(x)[0]) / place.down.y;
                    top.unwrap_or(0).saturating_add(lower as u32).min(height)
                }
                None => height,
            };
            for (arm, span) in arms.iter().enumerate() {
                let (y, depth) = (start(arm), span.middle(x).round());
                let height = start(arm + 1).saturating_sub(y);
                match blocks.last_mut() {
                    _ if height == 0 => {}
                    Some((last, its)) if (last.y, last.height, *its) == (y, height, depth) => {
                        last.width += whole.width
                    }
                    _ => blocks.push((PixelRect { y, height, ..whole }, depth)),
                }
            }
        }
        self.strips.clear();
        self.strips
            .extend(blocks.into_iter().map(|(block, depth)| Strip {
                picture: pictures.part(sprite.picture, block),
                corner: [block.x, block.y],
                bounds: bounds(block),
                depth,
            }));
    }
}

/// Something that stands in a layer which is ordered by foot.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stand {
    /// The box that it is judged by.
    pub bounds: WorldRect,
    /// Its foot, or the middle of the ground below a strip.
    pub at: WorldPoint,
    /// The slot of the wide sprite that it is a strip of.
    pub wide: Option<u32>,
}

impl Scene {
    /// The strips of a sprite that is listed as wide, each with how it stands.
    pub(super) fn strips_of(&self, slot: u32) -> impl Iterator<Item = (&Strip, Stand)> {
        let foot = self.spots[slot as usize].foot;
        let strips = self.record(slot).wide.iter().flat_map(|wide| &wide.strips);
        strips.map(move |strip| {
            let at = foot + WorldPoint::new(strip.bounds.centre().x, strip.depth);
            let (bounds, wide) = (strip.bounds.moved(foot), Some(slot));
            (strip, Stand { bounds, at, wide })
        })
    }

    /// How any other sprite stands.
    pub(super) fn stand_of(&self, slot: u32) -> Stand {
        let (at, record) = (self.spots[slot as usize].foot, self.record(slot));
        let bounds = match at == record.stand {
            true => record.sweep.moved(at),
            false => self.box_of(slot),
        };
        let wide = None;
        Stand { bounds, at, wide }
    }

    /// How a sprite stands at one of its pixels.
    pub(super) fn stand_at(&self, slot: u32, pixel: WorldPoint) -> Stand {
        let gap = |Stand { bounds, .. }: &Stand| {
            let (before, after) = (bounds.min - pixel, pixel - bounds.max);
            before.x.max(after.x).max(before.y).max(after.y)
        };
        let strips = self.strips_of(slot).map(|it| it.1);
        let nearest = strips.min_by(|a, b| gap(a).total_cmp(&gap(b)));
        nearest.unwrap_or_else(|| self.stand_of(slot))
    }

    /// What the queue sorts a sprite by, in its layer.
    #[inline]
    pub(super) fn row_of(&self, slot: u32) -> i32 {
        let spot = self.spots[slot as usize];
        match self.layers[spot.layer].order {
            Order::ByFoot => pixel_of(spot.foot.y),
            Order::AsAdded => self.record(slot).turn as i32,
        }
    }

    /// Whether `one` is behind (less) or in front of `other`, if either is a strip and a footprint
    /// decides. They are compared in the column of both footprints that is nearest to where their
    /// pictures overlap or, if they share none, at their nearest ends.
    pub(super) fn side(&self, one: &Stand, other: &Stand) -> Option<Ordering> {
        if one.wide == other.wide {
            return None;
        }
        let ground = |it: &Stand| {
            let slot = it.wide?;
            Some((
                &self.record(slot).wide.as_ref()?.footprint,
                self.spots[slot as usize].foot,
            ))
        };
        let both = [one, other].map(|it| (it, ground(it)));
        let [ours, theirs] = both.map(|(it, ground)| {
            ground.map_or([it.at.x; 2], |(footprint, foot)| {
                footprint.ends.map(|x| x + foot.x)
            })
        });
        let (left, right) = (ours[0].max(theirs[0]), ours[1].min(theirs[1]));
        let x = one.bounds.intersection(other.bounds).centre().x;
        let x = x.max(left.min(right)).min(left.max(right));
        let [ours, theirs] = both.map(|(it, ground)| {
            let row = |(footprint, foot): (&Footprint, WorldPoint)| {
                foot.y + footprint.follow(it.at - foot, x - foot.x)
            };
            ground.map_or(it.at.y, row)
        });
        // A foot on the very line is in front, or each strip would decide for itself and slice it.
        let on_the_line = one.wide.is_none().cmp(&other.wide.is_none());
        let side = pixel_of(ours).cmp(&pixel_of(theirs)).then(on_the_line);
        (on_the_line.is_ne() || (ours - theirs).abs() >= 1.0).then_some(side)
    }

    /// The same for any two things of the layer of the sprite in `slot`, which a wall between them
    /// decides too.
    pub(super) fn side_or_wall(&self, slot: u32, one: &Stand, other: &Stand) -> Option<Ordering> {
        let (mut side, layer) = (self.side(one, other), self.spots[slot as usize].layer);
        let shared = one.bounds.intersection(other.bounds);
        self.overlapping(Kind::WIDE, shared, |wall| {
            let is_beside = |_: &_| self.spots[wall as usize].layer == layer;
            let strips = self.strips_of(wall).map(|it| it.1).take_while(is_beside);
            for strip in strips.filter(|it| it.bounds.overlaps(shared)) {
                let sides = self.side(one, &strip).zip(self.side(&strip, other));
                side = side.or(sides.filter(|(a, b)| a == b).map(|it| it.0));
            }
        });
        side
    }
}
