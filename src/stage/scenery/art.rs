//! From a map's tiles and images to a scene's pictures.

use std::rc::Rc;
use std::sync::Arc;

use image::{RgbaImage, imageops};
use rustc_hash::FxHashMap;

use crate::content::map::{Image, Tile};
use crate::content::{Fault, Map, limits};
use crate::scene::{PictureId, Pictures};
use crate::space::{Affine, PixelRect};

/// A picture, and how it lies within the whole that it is a piece of.
#[derive(Clone, Copy, Debug)]
pub struct Piece {
    pub picture: PictureId,
    pub within: Affine,
}

/// Something drawn, in one piece unless it is larger than a picture can be.
pub type Pieces = Arc<[Piece]>;

/// The blocks of images that are among a scene's pictures.
pub type Stills = FxHashMap<(Image, PixelRect, Tinting), Pieces>;

/// Whether art is for a layer with a tint colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tinting {
    Plain,
    Tinted,
}

/// Decodes each image once, when something on the map first shows it.
pub struct Art<'a> {
    map: &'a Map,
    decoded: FxHashMap<(Image, Tinting), Result<Rc<RgbaImage>, Fault>>,
    stills: &'a mut Stills,
    pixels: u64,
}

impl<'a> Art<'a> {
    pub fn new(map: &'a Map, stills: &'a mut Stills) -> Self {
        Self {
            map,
            decoded: FxHashMap::default(),
            stills,
            pixels: 0,
        }
    }

    /// A tile, with its animation.
    pub fn tile(
        &mut self,
        pictures: &mut Pictures,
        tile: Tile,
        tinting: Tinting,
    ) -> Result<Pieces, Fault> {
        let mut frames = Vec::new();
        for frame in &tile.notes.frames {
            let shown = tile.sibling(frame.tile).unwrap_or(tile);
            let pieces = if shown.size() == tile.size() {
                self.still(pictures, shown.image, shown.rect, tinting)?
            } else {
                // Tiled stretches every frame to the size of the tile that is animated.
                let PixelRect {
                    x,
                    y,
                    width,
                    height,
                } = shown.rect;
                let pixels = self.decode(shown.image, tinting)?;
                let own = imageops::crop_imm(&*pixels, x, y, width, height).to_image();
                self.count([tile.rect.width, tile.rect.height])?;
                let stretched =
                    imageops::resize(&own, tile.rect.width, tile.rect.height, imageops::Nearest);
                cut(
                    pictures,
                    &stretched,
                    PixelRect {
                        x: 0,
                        y: 0,
                        ..tile.rect
                    },
                )
            };
            frames.push((pieces, frame.duration));
        }
        let Some((first, _)) = frames.first() else {
            return self.still(pictures, tile.image, tile.rect, tinting);
        };
        let animate = |(index, piece): (usize, &Piece)| {
            let steps = frames
                .iter()
                .map(|(pieces, duration)| (pieces[index].picture, *duration));
            Piece {
                picture: pictures.animate(&steps.collect::<Vec<_>>()),
                ..*piece
            }
        };
        Ok(first.iter().enumerate().map(animate).collect())
    }

    /// A whole image.
    pub fn image(
        &mut self,
        pictures: &mut Pictures,
        image: &Image,
        tinting: Tinting,
    ) -> Result<Pieces, Fault> {
        let [width, height] = image.size;
        self.still(
            pictures,
            image,
            PixelRect::new(0, 0, width, height),
            tinting,
        )
    }

    /// An image that repeats, and its size. A small one is first laid side by side, so that a
    /// screen is filled by dozens of quads and not by millions.
    pub fn pattern(
        &mut self,
        pictures: &mut Pictures,
        image: &Image,
        repeats: [bool; 2],
        tinting: Tinting,
    ) -> Result<(Pieces, [u32; 2]), Fault> {
        const LEAST_SIDE: u32 = 256;
        let widened = |axis: usize| match image.size[axis] {
            side if repeats[axis] => LEAST_SIDE.next_multiple_of(side.max(1)),
            side => side,
        };
        let [width, height] = [0, 1].map(widened);
        if [width, height] == image.size {
            return Ok((self.image(pictures, image, tinting)?, image.size));
        }
        let one = self.decode(image, tinting)?;
        self.count([width, height])?;
        let many = RgbaImage::from_fn(width, height, |x, y| {
            one[(x % one.width(), y % one.height())]
        });
        Ok((
            cut(pictures, &many, PixelRect::new(0, 0, width, height)),
            [width, height],
        ))
    }

    fn still(
        &mut self,
        pictures: &mut Pictures,
        image: &Image,
        rect: PixelRect,
        tinting: Tinting,
    ) -> Result<Pieces, Fault> {
        let key = (image.clone(), rect, tinting);
        if let Some(pieces) = self.stills.get(&key) {
            return Ok(Arc::clone(pieces));
        }
        let pieces = cut(pictures, &*self.decode(image, tinting)?, rect);
        if [rect.width, rect.height] == image.size {
            // Nothing else will be cut from it, and a map's props add up to tens of megabytes.
            self.decoded.remove(&(image.clone(), tinting));
        }
        self.stills.insert(key, Arc::clone(&pieces));
        Ok(pieces)
    }

    fn decode(&mut self, image: &Image, tinting: Tinting) -> Result<Rc<RgbaImage>, Fault> {
        let key = (image.clone(), tinting);
        if let Some(known) = self.decoded.get(&key) {
            return known.clone();
        }
        let pixels = self
            .count(image.size)
            .and_then(|()| image.decode(&self.map.files));
        let pixels = pixels.map(|mut pixels| {
            if tinting == Tinting::Tinted {
                lay_on_white(&mut pixels);
            }
            Rc::new(pixels)
        });
        self.decoded.insert(key, pixels.clone());
        pixels
    }

    fn count(&mut self, [width, height]: [u32; 2]) -> Result<(), Fault> {
        self.pixels += u64::from(width) * u64::from(height);
        if self.pixels > limits::MAP_IMAGE_PIXELS {
            let limit = limits::MAP_IMAGE_PIXELS;
            return Err(self.map.fault(format!(
                "its images are past the limit of {limit} pixels in all"
            )));
        }
        Ok(())
    }
}

/// Tiled tints a translucent pixel as if it lay on white, and only then gives it back its alpha.
fn lay_on_white(image: &mut RgbaImage) {
    for image::Rgba([colour @ .., alpha]) in image.pixels_mut() {
        let darkness = |channel: u8| (u16::from(!channel) * u16::from(*alpha) + 127) / 255;
        *colour = colour.map(|channel| !(darkness(channel) as u8));
    }
}

fn cut(pictures: &mut Pictures, image: &RgbaImage, rect: PixelRect) -> Pieces {
    const SIDE: u32 = Pictures::MAX_SIDE;
    let starts = |length: u32| (0..length).step_by(SIDE as usize);
    let corners = starts(rect.height).flat_map(|y| starts(rect.width).map(move |x| (x, y)));
    let piece = |(x, y): (u32, u32)| {
        let block = PixelRect::new(
            rect.x + x,
            rect.y + y,
            SIDE.min(rect.width - x),
            SIDE.min(rect.height - y),
        );
        Piece {
            picture: pictures.add(image, block),
            within: Affine::shift(x as f32, y as f32),
        }
    };
    corners.map(piece).collect()
}
