//! A large image that is only needed a block at a time.

use image::imageops::replace;
use image::{GenericImageView, Rgba, RgbaImage};
use png::{BitDepth, ColorType};

use super::names::is_aseprite;
use super::{Fault, Files};
use crate::space::PixelRect;

/// A decoded image. One that was saved with a palette stays at a byte for each pixel that is not
/// clear, since the sheets of a fight would otherwise be the peak of a game's memory.
pub struct Bitmap(Kept);

enum Kept {
    Direct(RgbaImage),
    Indexed {
        size: (u32, u32),
        rows: Vec<Row>,
        /// The index of all that the rows leave out.
        clear: u8,
        palette: Box<[Rgba<u8>; 256]>,
    },
    /// An Aseprite file's canvases, one below the other, each cut down to what is drawn on it.
    Strip {
        canvas: [u32; 2],
        frames: Vec<(PixelRect, RgbaImage)>,
    },
}

/// Clear pixels are left out in blocks of this many.
const BLOCK: usize = 8;

/// The blocks of a row that have anything in them, each with its column.
struct Row(Box<[(u16, [u8; BLOCK])]>);

impl Row {
    fn new(indices: &[u8], clear: u8, scratch: &mut Vec<(u16, [u8; BLOCK])>) -> Self {
        let (whole, rest) = indices.as_chunks();
        let mut last = [clear; BLOCK];
        last[..rest.len()].copy_from_slice(rest);
        let blocks = (0..).zip(whole.iter().copied().chain([last]));
        scratch.clear();
        scratch.extend(blocks.filter(|(_, it)| *it != [clear; BLOCK]));
        Self(scratch[..].into())
    }

    /// The pixels that it keeps of some columns, each counted from the first of those.
    fn within(&self, left: usize, width: usize) -> impl Iterator<Item = (usize, u8)> {
        let start = |block: &(u16, _)| usize::from(block.0) * BLOCK;
        let first = self.0.partition_point(|it| start(it) + BLOCK <= left);
        let blocks = self.0[first..]
            .iter()
            .take_while(move |it| start(it) < left + width);
        let pixels = blocks.flat_map(move |it| (start(it)..).zip(it.1));
        pixels.filter_map(move |(x, index)| {
            Some((x.checked_sub(left).filter(|it| *it < width)?, index))
        })
    }
}

impl Files {
    /// An image to cut blocks from. An Aseprite file gives its frames, one below the other.
    pub fn bitmap(&self, path: &str) -> Result<Bitmap, Fault> {
        if is_aseprite(&self.spelling(path)) {
            return self.drawing(path, |drawing| {
                let (canvas, frames) = (drawing.size(), drawing.stack()?.paint_all()?);
                Ok(Bitmap(Kept::Strip { canvas, frames }))
            });
        }
        // This holds the image to the limits before any of it is decoded.
        self.image_size(path)?;
        Ok(Bitmap(match indexed(png::Decoder::new(self.open(path)?)) {
            Some(indexed) => indexed,
            None => Kept::Direct(self.image(path)?),
        }))
    }
}

/// The image, if it is a sound, plain PNG with 8-bit indices.
fn indexed(decoder: png::Decoder<impl std::io::BufRead + std::io::Seek>) -> Option<Kept> {
    let mut reader = decoder.read_info().ok()?;
    let info = reader.info();
    if (
        info.color_type,
        info.bit_depth,
        info.is_animated() || info.interlaced,
    ) != (ColorType::Indexed, BitDepth::Eight, false)
    {
        return None;
    }
    let (colours, alphas) = (
        info.palette.as_ref()?.as_chunks().0,
        info.trns.as_deref().unwrap_or_default(),
    );
    let clear = alphas.iter().position(|it| *it == 0).unwrap_or(0) as u8;
    let palette = Box::new(std::array::from_fn(|index| {
        let [r, g, b] = colours.get(index).copied().unwrap_or_default();
        Rgba([r, g, b, alphas.get(index).copied().unwrap_or(u8::MAX)])
    }));
    // Row by row, since a sheet is mostly clear and many times as large whole.
    let (size, mut rows, mut blocks) = (info.size(), Vec::new(), Vec::new());
    while let Some(row) = reader.next_row().ok()? {
        rows.push(Row::new(row.data(), clear, &mut blocks));
    }
    Some(Kept::Indexed {
        size,
        rows,
        clear,
        palette,
    })
}

impl Bitmap {
    /// One clear pixel, which every bitmap has. It stands for a frame with nothing in it.
    pub const BLANK: PixelRect = PixelRect::new(1 << 30, 0, 1, 1);

    /// A copy of a block, unless that reaches outside the image, or across two of Aseprite's frames.
    pub fn cut(&self, rect: PixelRect) -> Option<RgbaImage> {
        let PixelRect {
            x,
            y,
            width,
            height,
        } = rect;
        match &self.0 {
            _ if rect == Self::BLANK => Some(RgbaImage::new(1, 1)),
            Kept::Strip { canvas, frames } => {
                let ((part, drawn), y) = (frames.get((y / canvas[1]) as usize)?, y % canvas[1]);
                (x + width <= canvas[0] && y + height <= canvas[1]).then(|| {
                    let mut block = RgbaImage::new(width, height);
                    let [x, y] = [(part.x, x), (part.y, y)]
                        .map(|(drawn, wanted)| i64::from(drawn) - i64::from(wanted));
                    replace(&mut block, drawn, x, y);
                    block
                })
            }
            Kept::Direct(image) => Some(image.try_view(x, y, width, height).ok()?.to_image()),
            Kept::Indexed {
                size,
                rows,
                clear,
                palette,
            } => {
                let rows = rows
                    .get(y as usize..(y + height) as usize)
                    .filter(|_| x + width <= size.0)?;
                let mut image = RgbaImage::from_pixel(width, height, palette[usize::from(*clear)]);
                for (down, row) in (0..).zip(rows) {
                    for (across, index) in row.within(x as usize, width as usize) {
                        image[(across as u32, down)] = palette[usize::from(index)];
                    }
                }
                Some(image)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_block_of_any_of_the_demos_images_equals_a_plain_decoding() {
        let demo = Files::demo();
        let paths = ["assets/tiles", "assets/props", "assets/ui"]
            .map(|folder| demo.list(folder))
            .concat();
        let mut indexed = 0;
        for path in paths
            .iter()
            .filter(|path| !path.ends_with(".json"))
            .step_by(9)
        {
            let (bitmap, image) = (demo.bitmap(path).unwrap(), demo.image(path).unwrap());
            let (width, height) = (image.width() - 1, image.height() - 2);

            assert!(
                bitmap.cut(PixelRect::new(1, 2, width, height))
                    == Some(image.view(1, 2, width, height).to_image()),
                "{path}"
            );
            assert!(bitmap.cut(PixelRect::new(2, 2, width, height)).is_none());
            indexed += usize::from(matches!(bitmap.0, Kept::Indexed { .. }));
        }
        assert!(indexed > 0);
    }
}
