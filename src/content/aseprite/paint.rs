//! Flattens a frame's layers, as Aseprite does when it exports.
//!
//! `aseprite_loader` parses and blends. Which cels show, in what order and how strongly is decided
//! here, since its own loader passes over groups, cel opacity, z-indices and tilemaps.

use std::borrow::Cow;

use aseprite_loader::binary::blend_mode::BlendMode;
use aseprite_loader::binary::chunks::cel::CelContent;
use aseprite_loader::binary::chunks::layer::LayerType;
use aseprite_loader::binary::color_depth::ColorDepth;
use aseprite_loader::binary::file::File;
use aseprite_loader::binary::image::Image;
use aseprite_loader::binary::palette::{Palette, create_palette};
use aseprite_loader::loader::{self, AsepriteFile, FrameCel, LayerSelection, decompress};
use image::RgbaImage;

use super::{Shown, Stack, area_of};
use crate::content::limits;
use crate::space::PixelRect;

/// Of the header's flags: layers have an opacity, and groups are flattened apart with their own.
const HAS_OPACITY: u32 = 1;
const COMPOSES_GROUPS: u32 = 2;
/// Of a layer's flags.
const BACKGROUND: u16 = 8;
/// Of a tile in a tilemap.
const FLIPS: [u32; 3] = [1 << 31, 1 << 30, 1 << 29];

impl Stack<'_> {
    /// The first frame, on the whole canvas.
    pub fn still(&self) -> Result<RgbaImage, String> {
        let [width, height] = self.drawing.size();
        self.paint(0, PixelRect::new(0, 0, width, height), &self.palette()?)
    }

    /// Each frame, cut down to its [bounds](Self::bounds).
    pub fn paint_all(&self) -> Result<Vec<(PixelRect, RgbaImage)>, String> {
        let all = (0..self.drawing.frames.len()).map(|it| Ok(self.bounds(it)?.unwrap_or_default()));
        let all = all.collect::<Result<Vec<_>, String>>()?;
        let areas = all
            .iter()
            .map(|it| u64::from(it.width) * u64::from(it.height));
        if areas.sum::<u64>() > limits::IMAGE_PIXELS {
            let limit = limits::IMAGE_PIXELS;
            return Err(format!("its frames are past the limit of {limit} pixels"));
        }
        let palette = self.palette()?;
        (all.into_iter().enumerate())
            .map(|(frame, part)| Ok((part, self.paint(frame, part, &palette)?)))
            .collect()
    }

    fn palette(&self) -> Result<Palette, String> {
        let (header, frames) = (&self.drawing.header, &self.drawing.frames);
        match header.color_depth {
            ColorDepth::Indexed => create_palette(header, frames).map_err(|it| it.to_string()),
            _ => Ok(Palette::default()),
        }
    }

    fn paint(&self, frame: usize, part: PixelRect, palette: &Palette) -> Result<RgbaImage, String> {
        let blank = || RgbaImage::new(part.width, part.height);
        // The whole picture, and then that of each group round the cel in hand.
        let (mut whole, mut open) = (blank(), Vec::<(usize, RgbaImage)>::new());
        let shown = self.shown(frame)?;
        for shown in shown.iter().map(Some).chain([None]) {
            let groups = shown.map_or(Vec::new(), |it| self.groups_round(it.layer));
            let kept = (open.iter().zip(&groups)).take_while(|((one, _), other)| one == *other);
            let kept = kept.count();
            while open.len() > kept
                && let Some((group, picture)) = open.pop()
            {
                let under = open.last_mut().map_or(&mut whole, |it| &mut it.1);
                self.blend(under, &picture, [0, 0], group, u8::MAX)?;
            }
            open.extend(groups[kept..].iter().map(|group| (*group, blank())));
            if let Some(shown @ Shown { cel, layer, .. }) = shown {
                let picture = (self.decode(shown, palette))
                    .ok_or_else(|| format!("frame {} is damaged", frame + 1))?;
                let at = [(cel.x, part.x), (cel.y, part.y)]
                    .map(|(at, low)| i16::try_from(i32::from(at) - low as i32).unwrap_or(i16::MIN));
                let under = open.last_mut().map_or(&mut whole, |it| &mut it.1);
                self.blend(under, &picture, at, *layer, cel.opacity)?;
            }
        }
        Ok(whole)
    }

    /// Those that are flattened apart, the outermost first.
    fn groups_round(&self, layer: usize) -> Vec<usize> {
        let nearest = self.layers[layer].group;
        let nearest = nearest.filter(|_| self.drawing.header.flags & COMPOSES_GROUPS != 0);
        let mut groups: Vec<_> =
            std::iter::successors(nearest, |it| self.layers[*it].group).collect();
        groups.reverse();
        groups
    }

    fn decode(&self, shown: &Shown, palette: &Palette) -> Option<RgbaImage> {
        let [width, height] = shown.size;
        let pixels = |data, is_packed, size: [u32; 2]| {
            let depth = self.drawing.header.color_depth.pixel_size()?;
            let bytes = unpack(data, is_packed, area_of(size).ok()? * depth)?;
            let is_opaque = self.layers[shown.layer].chunk.flags.bits() & BACKGROUND != 0;
            let colours = bytes.chunks(depth).map(|pixel| match *pixel {
                [red, green, blue, alpha] => [red, green, blue, alpha],
                [grey, alpha] => [grey, grey, grey, alpha],
                _ => {
                    let it = palette.colors[usize::from(pixel[0])];
                    let alpha = if is_opaque { u8::MAX } else { it.alpha };
                    [it.red, it.green, it.blue, alpha]
                }
            });
            Some(colours.collect::<Vec<_>>())
        };
        let colours = match shown.cel.content {
            CelContent::Image(ref image) => pixels(image.data, image.compressed, shown.size)?,
            CelContent::CompressedTilemap {
                width: columns,
                height: rows,
                data,
                bitmask_tile_id,
                ..
            } => {
                let tileset = self.tileset(shown.layer)?;
                let [across, down] = [tileset.width, tileset.height].map(u32::from);
                let tile_area = area_of([across, down]).ok()?;
                let tiles = tileset.tiles.as_ref()?.data;
                let size = [across, down.checked_mul(tileset.number_of_tiles)?];
                let tiles = pixels(tiles, true, size)?;
                let map = unpack(
                    data,
                    true,
                    4 * area_of([columns, rows].map(u32::from)).ok()?,
                )?;
                let colour = |(x, y): (u32, u32)| {
                    let square = y / down * u32::from(columns) + x / across;
                    let tile = u32::from_le_bytes(map.as_chunks().0[square as usize]);
                    let [is_across, is_down, is_diagonal] = FLIPS.map(|bit| tile & bit != 0);
                    let (x, y) = (x % across, y % down);
                    let x = if is_across { across - 1 - x } else { x };
                    let y = if is_down { down - 1 - y } else { y };
                    let (x, y) = if is_diagonal { (y, x) } else { (x, y) };
                    let at = (tile & bitmask_tile_id) as usize * tile_area;
                    let colour = tiles.get(at + (y * across + x) as usize);
                    (colour.copied().filter(|_| x < across && y < down)).unwrap_or_default()
                };
                let places = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
                places.map(colour).collect()
            }
            _ => return None,
        };
        RgbaImage::from_raw(width, height, colours.into_flattened())
    }

    /// Lays one picture on another, with a layer's blend mode and opacity.
    fn blend(
        &self,
        under: &mut RgbaImage,
        over: &RgbaImage,
        [x, y]: [i16; 2],
        layer: usize,
        opacity: u8,
    ) -> Result<(), String> {
        let (chunk, mut header) = (self.layers[layer].chunk, self.drawing.header);
        if let BlendMode::Unknown(_) = chunk.blend_mode {
            return Err(format!(
                "the layer {} has an unknown blend mode",
                chunk.name
            ));
        }
        let opacity = match header.flags & HAS_OPACITY {
            0 => opacity,
            _ => ((u32::from(opacity) * u32::from(chunk.opacity) + 127) / 255) as u8,
        };
        (header.width, header.height) = (under.width() as u16, under.height() as u16);
        header.color_depth = ColorDepth::Rgba;
        let (width, height) = (over.width() as u16, over.height() as u16);
        // The crate offers its blend modes only through a file, so this is a file of one cel.
        let file = AsepriteFile {
            file: File {
                header,
                palette: None,
                layers: Vec::new(),
                frames: Vec::new(),
                tags: Vec::new(),
                slices: Vec::new(),
            },
            layers: vec![loader::Layer {
                name: String::new(),
                opacity,
                blend_mode: chunk.blend_mode,
                visible: true,
                layer_type: LayerType::Normal,
            }],
            frames: vec![loader::Frame {
                duration: 0,
                origin: (0, 0),
                cels: vec![FrameCel {
                    origin: (x, y),
                    size: (width, height),
                    layer_index: 0,
                    image_index: 0,
                }],
            }],
            tags: Vec::new(),
            images: vec![Image {
                width,
                height,
                data: over.as_raw(),
                compressed: false,
            }],
        };
        (file.render_frame(0, under, &LayerSelection::All)).map_err(|error| error.to_string())
    }
}

fn unpack(data: &[u8], is_packed: bool, length: usize) -> Option<Cow<'_, [u8]>> {
    if !is_packed {
        return data.get(..length).map(Cow::from);
    }
    let mut bytes = vec![0; length];
    decompress(data, &mut bytes).ok().map(|()| bytes.into())
}
