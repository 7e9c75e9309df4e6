//! Lines and rings, with soft edges.

use image::{Rgba, RgbaImage};

use super::{Area, Canvas};
use crate::scene::{PictureId, Quad, Style};
use crate::space::{Affine, Colour, WorldPoint};

impl<W: Copy + PartialEq> Canvas<W> {
    /// A white square, whose opacity is a function of the place in it, from -1 to 1 each way.
    fn shape(&mut self, name: &str, side: u32, opacity: fn(f32, f32) -> f32) -> PictureId {
        let Ok(picture) = self.skin.made(name, || {
            Ok::<_, std::convert::Infallible>(RgbaImage::from_fn(side, side, |x, y| {
                let [x, y] = [x, y].map(|at| (2 * at + 1) as f32 / side as f32 - 1.0);
                Rgba([255, 255, 255, (255.0 * opacity(x, y).clamp(0.0, 1.0)) as u8])
            }))
        });
        picture
    }

    pub fn line(&mut self, from: [f32; 2], to: [f32; 2], width: f32, colour: Colour) {
        const SIDE: f32 = 8.0;
        let picture = self.shape("line", SIDE as u32, |_, y| (0.9 - y.abs()) * 2.0);
        let [from, to] = [from, to].map(|[x, y]| WorldPoint::new(x, y) * self.scale);
        let (way, thickness) = (to - from, width * self.scale + 1.5);
        if from.distance(to) >= 1.0 {
            let place = Affine::shift(0.0, -SIDE / 2.0)
                .then(Affine::scale(from.distance(to) / SIDE, thickness / SIDE))
                .then(Affine::turn(way.y.atan2(way.x).to_degrees()))
                .moved(from);
            self.quads.push(Quad {
                place,
                picture,
                tint: colour,
                style: Style::SMOOTH,
            });
        }
    }

    /// The outline of the oval that fills an area.
    pub fn ring(&mut self, area: Area, colour: Colour) {
        let picture = match area.w * self.scale < 36.0 {
            true => self.shape("small ring", 24, |x, y| {
                1.5 - (x.hypot(y) - 0.78).abs() * 7.0
            }),
            false => self.shape("ring", 64, |x, y| 1.5 - (x.hypot(y) - 0.9).abs() * 17.0),
        };
        self.picture(picture, area, colour);
    }
}
