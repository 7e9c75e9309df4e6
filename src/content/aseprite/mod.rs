//! Aseprite's own files, `.aseprite` and `.ase`, read in place.

mod paint;

use aseprite_loader::binary::chunk::Chunk;
use aseprite_loader::binary::chunks::cel::{CelChunk, CelContent};
use aseprite_loader::binary::chunks::layer::LayerChunk;
use aseprite_loader::binary::chunks::tileset::TilesetChunk;
use aseprite_loader::binary::header::{Header, parse_header};
use aseprite_loader::binary::raw_file::parse_raw_file;
use aseprite_loader::binary::raw_frame::RawFrame;
use rustc_hash::FxHashMap;

use super::limits;
use crate::space::PixelRect;

/// Of a layer's flags.
const VISIBLE: u16 = 1;
const REFERENCE: u16 = 64;

/// A parsed file. No pixel is decoded until a frame is painted.
pub(super) struct Drawing<'a> {
    header: Header,
    pub frames: Vec<RawFrame<'a>>,
}

/// The layers of a drawing, and what is on them.
pub(super) struct Stack<'a> {
    drawing: &'a Drawing<'a>,
    layers: Vec<Layer<'a>>,
    tilesets: FxHashMap<u32, &'a TilesetChunk<'a>>,
    /// By frame and layer.
    cels: FxHashMap<(usize, u16), &'a CelChunk<'a>>,
}

struct Layer<'a> {
    chunk: &'a LayerChunk<'a>,
    group: Option<usize>,
    /// It and all groups round it are visible, and it is not a reference to trace from.
    is_shown: bool,
}

/// A cel that shows in a frame, with any link followed.
struct Shown<'a> {
    cel: &'a CelChunk<'a>,
    layer: usize,
    size: [u32; 2],
}

impl<'a> Drawing<'a> {
    pub fn parse(bytes: &'a [u8]) -> Result<Self, String> {
        let (_, header) = parse_header(bytes).map_err(|_| "is not an Aseprite file")?;
        let file = parse_raw_file(bytes).map_err(|error| {
            match error.to_string().contains("ColorIndexOutOfBounds") {
                true => "its palette is past the limit of 256 colours",
                false => "the file is damaged or cut short",
            }
        })?;
        let (width, height) = (header.width, header.height);
        if file.frames.len() != usize::from(header.frames) || width == 0 || height == 0 {
            return Err("the file is damaged or cut short".to_owned());
        }
        let drawing = Self {
            header,
            frames: file.frames,
        };
        area_of(drawing.size())?;
        Ok(drawing)
    }

    /// The canvas's width and height.
    pub fn size(&self) -> [u32; 2] {
        [self.header.width, self.header.height].map(u32::from)
    }

    pub fn chunks(&self) -> impl Iterator<Item = &Chunk<'a>> {
        self.frames.iter().flat_map(|frame| &frame.chunks)
    }

    pub fn stack(&'a self) -> Result<Stack<'a>, String> {
        let (mut layers, mut tilesets) = (Vec::<Layer>::new(), FxHashMap::default());
        // The latest layer at each depth.
        let mut path = Vec::new();
        for chunk in self.chunks() {
            match chunk {
                Chunk::Tileset(tileset) => drop(tilesets.insert(tileset.id, tileset)),
                Chunk::Layer(chunk) => {
                    path.truncate(chunk.child_level.into());
                    if path.len() > limits::GROUP_DEPTH {
                        let limit = limits::GROUP_DEPTH;
                        return Err(format!("groups are nested past the limit of {limit}"));
                    }
                    let group: Option<usize> = path.last().copied();
                    let is_shown = chunk.flags.bits() & (VISIBLE | REFERENCE) == VISIBLE
                        && group.is_none_or(|it| layers[it].is_shown);
                    path.push(layers.len());
                    layers.push(Layer {
                        chunk,
                        group,
                        is_shown,
                    });
                }
                _ => {}
            }
        }
        let cels = self.frames.iter().enumerate().flat_map(|(number, frame)| {
            (frame.cels()).map(move |cel| ((number, cel.layer_index), cel))
        });
        Ok(Stack {
            drawing: self,
            layers,
            tilesets,
            cels: cels.collect(),
        })
    }
}

impl<'a> Stack<'a> {
    /// The part of the canvas that a frame's cels cover, unless it is blank.
    pub fn bounds(&self, frame: usize) -> Result<Option<PixelRect>, String> {
        let (canvas, shown) = (self.drawing.size().map(i64::from), self.shown(frame)?);
        let boxes = shown.iter().map(|Shown { cel, size, .. }| {
            let low = [cel.x, cel.y].map(i64::from);
            let high = [0, 1].map(|axis| (low[axis] + i64::from(size[axis])).min(canvas[axis]));
            (low.map(|it| it.max(0)), high)
        });
        let union = boxes
            .filter(|(low, high)| low[0] < high[0] && low[1] < high[1])
            .reduce(|one, other| {
                let low = [0, 1].map(|axis| one.0[axis].min(other.0[axis]));
                (low, [0, 1].map(|axis| one.1[axis].max(other.1[axis])))
            });
        Ok(union.map(|(low, high)| {
            let ([x, y], [right, bottom]) = (low.map(|it| it as u32), high.map(|it| it as u32));
            PixelRect::new(x, y, right - x, bottom - y)
        }))
    }

    /// A frame's cels from the bottom up, as their layers and their z-indices order them.
    fn shown(&self, frame: usize) -> Result<Vec<Shown<'a>>, String> {
        let damaged = || format!("frame {} is damaged", frame + 1);
        let mut shown = Vec::new();
        for own in self.drawing.frames[frame].cels() {
            let layer = usize::from(own.layer_index);
            if !self.layers.get(layer).ok_or_else(damaged)?.is_shown {
                continue;
            }
            let cel = match own.content {
                CelContent::LinkedCel { frame_position } => {
                    let linked = self.cels.get(&(frame_position.into(), own.layer_index));
                    *linked.ok_or_else(damaged)?
                }
                _ => own,
            };
            let size = match cel.content {
                CelContent::Image(ref image) => [image.width, image.height].map(u32::from),
                CelContent::CompressedTilemap { width, height, .. } => {
                    let tileset = self.tileset(layer).ok_or_else(damaged)?;
                    [(width, tileset.width), (height, tileset.height)]
                        .map(|(tiles, side)| u32::from(tiles) * u32::from(side))
                }
                _ => return Err(damaged()),
            };
            area_of(size)?;
            let order = (layer as i32 + i32::from(own.z_index), own.z_index);
            shown.push((order, Shown { cel, layer, size }));
        }
        shown.sort_by_key(|(order, _)| *order);
        Ok(shown.into_iter().map(|(_, it)| it).collect())
    }

    fn tileset(&self, layer: usize) -> Option<&'a TilesetChunk<'a>> {
        (self.tilesets.get(&self.layers[layer].chunk.tileset_index?)).copied()
    }
}

/// The pixels in a picture, unless they are too many.
fn area_of([width, height]: [u32; 2]) -> Result<usize, String> {
    let (area, limit) = (u64::from(width) * u64::from(height), limits::IMAGE_PIXELS);
    (area <= limit && width.max(height) <= u16::MAX.into())
        .then_some(area as usize)
        .ok_or_else(|| format!("a picture of {width}x{height} is past the limit of {limit} pixels"))
}
