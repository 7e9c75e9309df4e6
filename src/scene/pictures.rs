//! The table of everything that can be drawn.

use std::sync::Arc;

use bytemuck::{Pod, Zeroable};
use image::RgbaImage;

use crate::space::PixelRect;

/// Names one entry of a [`Pictures`] table. Ids count up from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Pod, Zeroable)]
#[repr(transparent)]
pub struct PictureId(u32);

impl PictureId {
    /// The picture's place in its table.
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// Where a new picture's pixels are, for a renderer to upload.
#[derive(Clone, Debug)]
pub enum Pixels {
    /// In an image with straight alpha.
    Image(Arc<RgbaImage>, PixelRect),
    /// Within an earlier picture.
    Part(PictureId, PixelRect),
}

/// Tiles, frames and props, each a block of some image.
#[derive(Debug, Default)]
pub struct Pictures {
    sizes: Vec<[u32; 2]>,
    fresh: Vec<(PictureId, Pixels)>,
}

impl Pictures {
    /// The longest side of one picture. Larger images are added in pieces.
    pub const MAX_SIDE: u32 = 2048;

    /// Adds a block of an image. It must lie within the image and within [`Self::MAX_SIDE`].
    pub fn add(&mut self, image: &Arc<RgbaImage>, rect: PixelRect) -> PictureId {
        self.push(rect, Pixels::Image(Arc::clone(image), rect))
    }

    /// Adds a block of another picture, sharing its pixels.
    pub fn part(&mut self, whole: PictureId, rect: PixelRect) -> PictureId {
        self.push(rect, Pixels::Part(whole, rect))
    }

    fn push(&mut self, rect: PixelRect, pixels: Pixels) -> PictureId {
        let id = PictureId(self.sizes.len() as u32);
        self.sizes.push([rect.width, rect.height]);
        self.fresh.push((id, pixels));
        id
    }

    /// A picture's width and height.
    #[inline]
    pub fn size(&self, picture: PictureId) -> [u32; 2] {
        self.sizes[picture.index()]
    }

    /// Hands over the pixels added since the last call. Images are freed as the caller drops
    /// them, so a game does not hold its art twice.
    pub fn take_pixels(&mut self) -> Vec<(PictureId, Pixels)> {
        std::mem::take(&mut self.fresh)
    }
}
