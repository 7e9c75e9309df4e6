//! Shapes on the ground: contact shadows, selection rings and the warnings of attacks.

use std::collections::HashMap;

use image::{Rgba, RgbaImage};

use super::{Part, WorldView};
use crate::game::Game;
use crate::scene::{PictureId, Pictures, Sprite, Style};
use crate::space::{Affine, Colour, GroundPoint, PixelRect, WorldPoint};

/// The pixels from the middle of each shape's picture to its edge.
pub const RADIUS: u32 = 96;

/// White shapes to tint, each seen from above.
#[derive(Clone)]
pub struct Marks {
    pub blot: PictureId,
    pub ring: PictureId,
    /// A soft line from west to east.
    pub streak: PictureId,
    /// A soft shaft that fades upwards.
    pub shaft: PictureId,
    /// Fans that point east, by their width in degrees.
    fans: HashMap<u32, PictureId>,
    /// Ovals with hard edges, by half their width in pixels and whether they are hollow.
    ovals: HashMap<(u32, bool), PictureId>,
    /// Lanes from west to east with round ends, by half their width in pixels.
    lanes: HashMap<u32, PictureId>,
}

impl Marks {
    pub fn new(pictures: &mut Pictures) -> Self {
        Self {
            blot: shape(pictures, |reach, _| ((1.0 - reach) * 1.8).min(1.0)),
            ring: shape(pictures, |reach, _| 1.6 - (reach - 0.88).abs() * 16.0),
            streak: shape(pictures, |reach, angle| {
                let (across, along) = (reach * angle.sin(), reach * angle.cos());
                (1.0 - across.abs()).max(0.0).powi(2) * ((1.0 - along.abs()) * 12.0).min(1.0)
            }),
            shaft: shape(pictures, |reach, angle| {
                let (across, down) = (reach * angle.cos(), (reach * angle.sin() + 1.0) / 2.0);
                (1.0 - across.abs()).max(0.0).powi(2) * down * ((1.0 - down) * 40.0).min(1.0)
            }),
            fans: HashMap::new(),
            ovals: HashMap::new(),
            lanes: HashMap::new(),
        }
    }

    pub fn fan(&mut self, degrees: u32, pictures: &mut Pictures) -> PictureId {
        *self.fans.entry(degrees).or_insert_with(|| {
            shape(pictures, |reach, angle| {
                let from_side = if degrees < 360 {
                    ((degrees as f32).to_radians() / 2.0 - angle.abs()) * reach
                } else {
                    1.0
                };
                rimmed((1.0 - reach).min(from_side))
            })
        })
    }

    /// A lane that is so wide for its length.
    fn lane(&mut self, share: f32, pictures: &mut Pictures) -> PictureId {
        let pixels = ((share * RADIUS as f32 / 2.0).ceil() as u32).clamp(1, RADIUS / 2) * 2;
        let half = pixels as f32 / RADIUS as f32;
        *self.lanes.entry(pixels).or_insert_with(|| {
            shape(pictures, |reach, angle| {
                let past_end = ((reach * angle.cos()).abs() - (1.0 - half)).max(0.0);
                rimmed(half - past_end.hypot(reach * angle.sin()))
            })
        })
    }
}

/// The opacity of a warning at some way in from its edge.
fn rimmed(inside: f32) -> f32 {
    let pixels = inside * RADIUS as f32;
    pixels.min(0.3 + 1.4 * (-pixels / 3.0).exp())
}

/// A picture whose opacity is a function of the distance from its middle, which is 1 at its edge,
/// and of the angle from east.
fn shape(pictures: &mut Pictures, opacity: impl Fn(f32, f32) -> f32) -> PictureId {
    let image = RgbaImage::from_fn(2 * RADIUS, 2 * RADIUS, |x, y| {
        let [x, y] = [x, y].map(|at| (at as f32 + 0.5) / RADIUS as f32 - 1.0);
        Rgba([
            255,
            255,
            255,
            (255.0 * opacity(x.hypot(y), y.atan2(x)).clamp(0.0, 1.0)) as u8,
        ])
    });
    pictures.add(&image, PixelRect::new(0, 0, 2 * RADIUS, 2 * RADIUS))
}

impl WorldView {
    /// A shape lying on the ground, reaching `cells` from `foot` and turned by `degrees`.
    pub(super) fn mark(
        &self,
        picture: PictureId,
        foot: WorldPoint,
        cells: f32,
        degrees: f32,
        tint: Colour,
    ) -> Sprite {
        let (radius, frame) = (RADIUS as f32, self.frame);
        let to_ground = Affine::scale(cells * frame.width / radius, cells * frame.height / radius);
        let place = Affine::shift(-radius, -radius)
            .then(Affine::turn(degrees))
            .then(to_ground);
        Sprite {
            place,
            tint,
            style: Style::SMOOTH,
            ..Sprite::new(self.scenery.slots.shadows, picture, foot)
        }
    }

    /// A shadow or a ring under pixel art, drawn in the same pixels, and reaching `half` of them to
    /// either side.
    pub(super) fn oval(
        &mut self,
        foot: WorldPoint,
        half: f32,
        is_hollow: bool,
        tint: Colour,
    ) -> Sprite {
        let across = (half.round() as u32).clamp(2, RADIUS);
        let (down, pictures) = (across.div_ceil(2), &mut self.scenery.scene.pictures);
        let is_within = |x: u32, y: u32| {
            let [x, y] =
                [(x, across), (y, down)].map(|(at, half)| (at as f32 + 0.5) / half as f32 - 1.0);
            x.hypot(y) <= 1.0
        };
        let picture = *self
            .marks
            .ovals
            .entry((across, is_hollow))
            .or_insert_with(|| {
                let image = RgbaImage::from_fn(2 * across, 2 * down, |x, y| {
                    let round = [
                        (x + 1, y),
                        (x.wrapping_sub(1), y),
                        (x, y + 1),
                        (x, y.wrapping_sub(1)),
                    ];
                    let is_rim = !round.into_iter().all(|(x, y)| is_within(x, y));
                    Rgba([
                        255,
                        255,
                        255,
                        255 * u8::from(is_within(x, y) && (is_rim || !is_hollow)),
                    ])
                });
                pictures.add(&image, PixelRect::new(0, 0, 2 * across, 2 * down))
            });
        Sprite {
            place: Affine::shift(-(across as f32), -(down as f32)),
            tint,
            ..Sprite::new(self.scenery.slots.shadows, picture, foot)
        }
    }

    pub(super) fn arrange_telegraphs(&mut self, game: &Game) {
        for (index, telegraph) in game.telegraphs().enumerate() {
            // A lane is drawn about its own middle.
            let (is_lane, half) = (telegraph.degrees == 0, telegraph.radius / 2);
            let (middle, reach) = match is_lane {
                true => (
                    telegraph.centre + telegraph.direction.with_length(half),
                    half + telegraph.half_width,
                ),
                false => (telegraph.centre, telegraph.radius),
            };
            let foot = self.frame.to_world(middle).round();
            let cells = reach as f32 / GroundPoint::PER_CELL as f32;
            let light = cells * self.frame.width * 1.8;
            if !self.camera.view().grown(light).contains(foot) {
                continue;
            }
            let pictures = &mut self.scenery.scene.pictures;
            let fan = match is_lane {
                true => {
                    (self.marks).lane(telegraph.half_width as f32 / reach.max(1) as f32, pictures)
                }
                false => self.marks.fan(telegraph.degrees, pictures),
            };
            let degrees = (telegraph.direction.y as f32)
                .atan2(telegraph.direction.x as f32)
                .to_degrees();
            let tint = if telegraph.hostile {
                Colour::rgb(255, 50, 25)
            } else {
                Colour::rgb(120, 180, 255)
            };
            self.put(
                Part::Warning(index),
                self.mark(fan, foot, cells, degrees, tint),
            );
            let progress = telegraph.progress.max(0.02);
            let mut countdown = self.mark(fan, foot, cells * progress, degrees, tint);
            if is_lane {
                let whole = self.mark(fan, foot, cells, degrees, tint).place;
                countdown.place = Affine::scale(progress, 1.0).then(whole);
            }
            self.put(Part::Countdown(index), countdown);
            // A press of bodies hides the ground, so a danger is also drawn faintly over them.
            if telegraph.hostile && self.fight.is_on() {
                let veil = self.mark(fan, foot, cells, degrees, tint.faded(0.4));
                let layer = self.scenery.slots.air;
                self.put(Part::Veil(index), Sprite { layer, ..veil });
            }
            // It must be seen in the darkest room.
            self.shine(foot, light, tint, 0.6);
        }
    }
}
