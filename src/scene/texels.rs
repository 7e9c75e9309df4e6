//! A picture's pixels, in as little memory as holds them exactly.

use image::{GenericImageView, Rgba, RgbaImage};
use rustc_hash::FxHashMap;

use super::Pictures;
use crate::space::PixelRect;

/// Narrower or smaller pictures gain less than their palette costs.
const LEAST_WIDTH: u32 = 16;
const LEAST_AREA: u32 = 1024;
const PALETTE: u32 = 256;

/// One picture's pixels, with straight alpha.
///
/// Most game art has at most 256 colours in any one picture. Such a picture is kept as one byte
/// for each pixel, here and on the GPU, which is a quarter of the memory.
#[derive(Clone, Debug)]
pub struct Texels {
    size: [u32; 2],
    stored: RgbaImage,
}

impl Texels {
    pub(super) fn new(image: &RgbaImage, rect: PixelRect) -> Self {
        let PixelRect {
            x,
            y,
            width,
            height,
        } = rect;
        let pays = width >= LEAST_WIDTH && width * height >= LEAST_AREA;
        let has_room = height + PALETTE / (LEAST_WIDTH / 4) <= Pictures::MAX_SIDE;
        let indexed = (pays && has_room).then(|| index(image, rect)).flatten();
        Self {
            size: [width, height],
            stored: indexed.unwrap_or_else(|| image.view(x, y, width, height).to_image()),
        }
    }

    /// The picture's width and height.
    pub fn size(&self) -> [u32; 2] {
        self.size
    }

    /// Whether [`Self::stored`] holds indices and a palette, and not the pixels themselves.
    pub fn is_indexed(&self) -> bool {
        self.stored.width() < self.size[0]
    }

    /// What a renderer uploads. If it is indexed, each of its pixels holds the indices of four of
    /// the picture's, and below those rows comes the palette, in reading order.
    pub fn stored(&self) -> &RgbaImage {
        &self.stored
    }

    /// The colour of one pixel.
    pub fn pixel(&self, x: u32, y: u32) -> Rgba<u8> {
        if !self.is_indexed() {
            return self.stored[(x, y)];
        }
        let index = u32::from(self.stored[(x / 4, y)][x as usize % 4]);
        let columns = self.stored.width();
        self.stored[(index % columns, self.size[1] + index / columns)]
    }
}

/// The indices and the palette of a block, unless it has too many colours.
fn index(image: &RgbaImage, rect: PixelRect) -> Option<RgbaImage> {
    let (pixels, _) = image.as_raw().as_chunks::<4>();
    let columns = rect.width.div_ceil(4);
    let mut bytes = Vec::with_capacity((columns * (rect.height + 1) + PALETTE) as usize * 4);
    bytes.resize((columns * rect.height) as usize * 4, 0);
    let (mut indices, mut palette) = (FxHashMap::default(), Vec::new());
    // Clear margins and flat colour come in runs, which need no look-up.
    let mut last = None;
    for (y, row) in (rect.y as usize..).zip(bytes.chunks_mut(columns as usize * 4)) {
        let source = &pixels[y * image.width() as usize + rect.x as usize..][..rect.width as usize];
        for (&pixel, byte) in source.iter().zip(row) {
            *byte = match last {
                Some((colour, index)) if colour == pixel => index,
                _ => u8::try_from(
                    *indices.entry(u32::from_ne_bytes(pixel)).or_insert_with(|| {
                        palette.push(pixel);
                        palette.len() - 1
                    }),
                )
                .ok()?,
            };
            last = Some((pixel, *byte));
        }
    }
    let rows = rect.height + (palette.len() as u32).div_ceil(columns);
    bytes.extend(palette.as_flattened());
    bytes.resize((columns * rows) as usize * 4, 0);
    RgbaImage::from_raw(columns, rows, bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn up_to_256_colours_are_indexed_and_every_pixel_is_kept() {
        for (colours, is_indexed) in [(1, true), (256, true), (257, false)] {
            let colour = |x, y| Rgba(u32::to_le_bytes((x + y * 37) % colours));
            let texels = Texels::new(
                &RgbaImage::from_fn(50, 60, colour),
                PixelRect::new(3, 5, 37, 50),
            );

            assert_eq!(texels.is_indexed(), is_indexed);
            for (x, y) in (0..37).flat_map(|x| (0..50).map(move |y| (x, y))) {
                assert_eq!(texels.pixel(x, y), colour(x + 3, y + 5));
            }
        }
    }
}
