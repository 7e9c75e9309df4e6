//! A character and the gear that shows on it, painted into one picture for each frame.
//!
//! To the scene that is one sprite, so it sorts, fades and is picked as one, with one outline, one
//! silhouette and one shadow.

use std::rc::Rc;

use image::{Pixel, Rgba, RgbaImage};
use rustc_hash::FxHashMap;

use super::sheet_layer::Choice;
use super::{Pose, SheetLayer};
use crate::scene::Pictures;
use crate::space::{Affine, Facing, WorldPoint, WorldRect};

/// A body, and the sheets that are drawn over it. Each frame is painted when it is first shown.
pub struct Outfit {
    layers: Vec<Rc<SheetLayer>>,
    painted: FxHashMap<(String, Vec<Option<Choice>>), Pose>,
}

impl Outfit {
    /// The first layer is the body, whose animations and timing count.
    pub fn new(layers: Vec<Rc<SheetLayer>>) -> Self {
        Self {
            layers,
            painted: FxHashMap::default(),
        }
    }

    /// One frame of an animation, if the body has it. Always pass the same `pictures`.
    pub fn pose(
        &mut self,
        name: &str,
        facing: Facing,
        frame: usize,
        pictures: &mut Pictures,
    ) -> Option<Pose> {
        let count = self
            .layers
            .first()?
            .sheet
            .animations
            .get(name)?
            .towards(facing)
            .frame_count();
        let choices = self
            .layers
            .iter()
            .map(|it| it.choose(name, facing, frame, count));
        let key = (name.to_owned(), choices.collect::<Vec<_>>());
        let known = self.painted.get(&key);
        let mut place = known.map(|it| it.place);
        let picture = pictures.cached(known.map(|it| it.picture), || {
            let (image, at) = self.paint(name, &key.1)?;
            place = Some(at);
            Some(image)
        })?;
        let pose = Pose {
            picture,
            place: place?,
            style: self.layers[0].style(),
            fit: self.layers[0].fits(),
        };
        self.painted.insert(key, pose);
        Some(pose)
    }

    /// The picture lies on the body's own grid of pixels, made as fine as the finest layer's.
    fn paint(&self, name: &str, choices: &[Option<Choice>]) -> Option<(RgbaImage, Affine)> {
        let frames: Vec<_> = (self.layers.iter().zip(choices))
            .filter_map(|(layer, choice)| Some((&layer.sheet, layer.cut(name, (*choice)?)?)))
            .collect();
        let (body, (_, body_place)) = frames.first()?;
        let corners = frames.iter().flat_map(|(_, (image, place))| {
            place
                .bounds(image.width() as f32, image.height() as f32)
                .corners()
        });
        let area = WorldRect::around(corners.map(|corner| body_place.unapply(corner)));
        let finest = frames
            .iter()
            .map(|(sheet, _)| sheet.scale)
            .fold(body.scale, f32::min);
        let room = (Pictures::MAX_SIDE - 2) as f32;
        let step = (finest / body.scale).max(area.width().max(area.height()) / room);
        let [left, top] = [area.min.x, area.min.y].map(|it| (it / step).floor());
        let [right, bottom] = [area.max.x, area.max.y].map(|it| (it / step).ceil());
        let place = Affine::shift(left, top)
            .then(Affine::scale(step, step))
            .then(*body_place);

        let mut canvas = RgbaImage::new((right - left) as u32, (bottom - top) as u32);
        for (sheet, (image, own_place)) in &frames {
            for (x, y, under) in canvas.enumerate_pixels_mut() {
                let at =
                    own_place.unapply(place.apply(WorldPoint::new(x as f32 + 0.5, y as f32 + 0.5)));
                if at.x.min(at.y) >= 0.0
                    && let Some(over) = image.get_pixel_checked(at.x as u32, at.y as u32)
                {
                    lay(under, *over, sheet.glow && !body.glow);
                }
            }
        }
        Some((canvas, place))
    }
}

fn lay(under: &mut Rgba<u8>, over: Rgba<u8>, glows: bool) {
    match (under[3], over[3]) {
        (_, 0) => {}
        (0, _) => *under = over,
        (u8::MAX, alpha) => {
            let share =
                |channel: u8, alpha: u8| (u32::from(channel) * u32::from(alpha) + 127) / 255;
            let kept = if glows { u8::MAX } else { u8::MAX - alpha };
            for at in 0..3 {
                under[at] = (share(under[at], kept) + share(over[at], alpha)).min(255) as u8;
            }
        }
        _ => under.blend(&over),
    }
}
