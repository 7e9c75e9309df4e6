//! Isometric and staggered maps, laid on a rectangular grid as they load.
//!
//! A square of that grid is half a diamond wide and half a diamond high. Each tile goes in the square
//! at the bottom left of its diamond, which is where Tiled anchors its picture, and then drawing
//! row by row is Tiled's order too.

use std::f32::consts::TAU;

use super::{
    Chunk, Content, DrawOrder, Gid, Layer, Map, Object, Plots, Properties, Shape, TileArea, extent,
    format,
};
use crate::content::limits;
use crate::space::{RenderOrder, WorldPoint, WorldRect};

/// The corners that stand for an ellipse.
const ELLIPSE_CORNERS: u16 = 32;

/// How Tiled numbers a map's diamonds.
#[derive(Clone, Copy)]
pub enum Diamonds {
    /// Along their edges, with so many rows.
    Isometric(u32),
    /// Across and down, with every other row or column shifted: the odd ones, or the even.
    Staggered { columns: bool, even: bool },
}

impl Diamonds {
    pub fn of(saved: &format::Map) -> Option<Self> {
        match saved.orientation.as_deref()? {
            "isometric" => Some(Self::Isometric(saved.height)),
            "staggered" => Some(Self::Staggered {
                columns: saved.staggeraxis == "x",
                even: saved.staggerindex == "even",
            }),
            _ => None,
        }
    }

    /// The square for the tile in a column and row.
    fn square(self, x: i32, y: i32) -> [i64; 2] {
        let (x, y) = (i64::from(x), i64::from(y));
        match self {
            Self::Isometric(rows) => [x - y + i64::from(rows) - 1, x + y + 1],
            Self::Staggered { columns, even } => {
                let shift = |index: i64| (index & 1) ^ i64::from(even);
                match columns {
                    true => [x, 2 * y + shift(x) + 1],
                    false => [2 * x + shift(y), y + 1],
                }
            }
        }
    }

    /// The squares that Tiled's picture of so many tiles takes.
    fn size(self, TileArea { width, height, .. }: TileArea) -> [i64; 2] {
        let (width, height) = (i64::from(width), i64::from(height));
        match self {
            Self::Isometric(_) => [width + height; 2],
            Self::Staggered { columns: true, .. } => [width + 1, 2 * height + i64::from(width > 1)],
            Self::Staggered { .. } => [2 * width + i64::from(height > 1), height + 1],
        }
    }

    /// Makes a rectangular map of one that is numbered in diamonds.
    pub fn convert(self, map: &mut Map, is_infinite: bool) -> Result<(), String> {
        (map.plots, map.render_order) = (Plots::Diamonds, RenderOrder::default());
        if let Self::Staggered { .. } = self {
            map.tile_size = map.tile_size.map(|side| (side & !1).max(2));
        }
        let (half, mut tiles_left) = (map.tile_size.map(|it| it.div_ceil(2)), limits::MAP_TILES);
        let mut reach = None;
        for layer in &mut map.layers {
            match (&mut layer.content, self) {
                (Content::Tiles(chunks), _) => {
                    *chunks = Vec::from_iter(self.relaid(chunks, half, &mut tiles_left)?);
                    for TileArea {
                        x,
                        y,
                        width,
                        height,
                    } in chunks.iter().map(|it| it.area)
                    {
                        let (x, y) = (i64::from(x), i64::from(y));
                        let far = [x + i64::from(width) + 1, y + i64::from(height)];
                        reach = [[x, y - 1], far].into_iter().fold(reach, widen);
                    }
                }
                (Content::Objects(objects, _), Self::Isometric(rows)) => {
                    let size = map.tile_size.map(|it| it as f32);
                    let top = WorldPoint::new(rows as f32 * size[0] / 2.0, 0.0);
                    objects.iter_mut().for_each(|it| project(it, size, top));
                }
                _ => {}
            }
        }
        map.area = match reach.filter(|_| is_infinite) {
            Some([low, high]) => extent::area(low, [high[0] - low[0], high[1] - low[1]], half),
            None => extent::area([0, 0], self.size(map.area).map(|it| it.max(1)), half),
        }?;
        if let Self::Isometric(_) = self {
            let unaligned = map.tilesets.iter_mut().filter(|it| !it.is_aligned);
            unaligned.for_each(|it| it.anchor = WorldPoint::new(0.5, 1.0));
        }
        // With coarser cells, the walls on either side of a passage one tile wide would meet.
        let cuts = if map.tile_size[0] >= 256 { 8.0 } else { 4.0 };
        for (name, side) in ["cell_width", "cell_height"].into_iter().zip(map.tile_size) {
            if map.properties.text(name).is_none() {
                map.properties = map.properties.with(name, (side as f32 / cuts).max(1.0));
            }
        }
        raise_layers(&mut map.layers);
        if !is_infinite {
            map.layers
                .push(self.fence(map.bounds(), map.square(), map.area));
        }
        Ok(())
    }

    /// A layer's tiles in one block of squares, unless it has none.
    fn relaid(
        self,
        chunks: &[Chunk],
        half: [u32; 2],
        tiles_left: &mut u64,
    ) -> Result<Option<Chunk>, String> {
        let tiles = || chunks.iter().flat_map(Chunk::tiles);
        let squares = tiles().map(|(x, y, _)| self.square(x, y));
        let Some([low, high]) = squares.fold(None, widen) else {
            return Ok(None);
        };
        let area = extent::area(low, [0, 1].map(|axis| high[axis] - low[axis] + 1), half)?;
        let count = u64::from(area.width) * u64::from(area.height);
        *tiles_left = tiles_left
            .checked_sub(count)
            .ok_or_else(extent::too_many_tiles)?;
        let mut gids = vec![Gid(0); count as usize];
        for (x, y, gid) in tiles() {
            let index = area.index(self.square(x, y).map(|it| it as i32));
            index.into_iter().for_each(|index| gids[index] = gid);
        }
        Ok(Some(Chunk { area, gids }))
    }

    /// A collision layer over the parts of the map's box that no diamond fills.
    fn fence(self, bounds: WorldRect, half: WorldPoint, area: TileArea) -> Layer {
        let ([width, height], at) = ([bounds.width(), bounds.height()], WorldPoint::new);
        let outlines = match self {
            Self::Isometric(rows) => {
                let (rows, columns) = (rows as f32, area.width as f32 - rows as f32);
                let (top, right) = (at(rows * half.x, 0.0), at(width, columns * half.y));
                let (bottom, left) = (at(columns * half.x, height), at(0.0, rows * half.y));
                let tips = [left, top, right, bottom, left];
                let corners = [
                    at(0.0, 0.0),
                    at(width, 0.0),
                    at(width, height),
                    at(0.0, height),
                ];
                [0, 1, 2, 3].map(|it| vec![tips[it], corners[it], tips[it + 1]])
            }
            Self::Staggered { .. } => [
                WorldRect::new(0.0, 0.0, width, half.y),
                WorldRect::new(0.0, 0.0, half.x, height),
                WorldRect::new(0.0, height - half.y, width, half.y),
                WorldRect::new(width - half.x, 0.0, half.x, height),
            ]
            .map(|it| it.corners().to_vec()),
        };
        let origin = WorldPoint::default();
        let walls = outlines.map(|it| Object::new(Shape::Polygon(it.into()), origin, origin));
        Layer {
            visible: false,
            ..Layer::new(
                "collision",
                Content::Objects(walls.into(), DrawOrder::Index),
            )
        }
    }
}

/// The least and the greatest on each axis, with one more point.
fn widen(reach: Option<[[i64; 2]; 2]>, [x, y]: [i64; 2]) -> Option<[[i64; 2]; 2]> {
    let [low, high] = reach.unwrap_or([[x, y]; 2]);
    Some([
        [low[0].min(x), low[1].min(y)],
        [high[0].max(x), high[1].max(y)],
    ])
}

/// On diamonds any layer may hold walls and floors together. So unless the maker has chosen, all below
/// the sky are among the characters, with what is flat in them left on the ground.
fn raise_layers(layers: &mut [Layer]) {
    let is_chosen = |it: &Layer| {
        (it.properties.text("layer")).is_some_and(|it| it.trim().eq_ignore_ascii_case("object"))
    };
    if layers.iter().any(is_chosen) {
        return;
    }
    let is_unmarked = |it: &Layer| it.properties.text("layer").is_none();
    let is_sky = |(index, it): (usize, &Layer)| index > 0 && is_unmarked(it) && it.is_named_above();
    let sky = layers
        .iter()
        .enumerate()
        .position(is_sky)
        .unwrap_or(layers.len());
    let is_backdrop = |it: &&mut Layer| matches!(it.content, Content::Image(..));
    for layer in layers[..sky].iter_mut().skip_while(is_backdrop) {
        if is_unmarked(layer) && !layer.is_collision() {
            let usual = Properties::default().with("has_floor", true);
            layer.properties = layer.properties.over(&usual).with("layer", "object");
        }
    }
}

/// Moves an object from Tiled's isometric pixels, in which a tile is its height along both edges, to
/// the screen's. `top` is the top corner of the first diamond.
pub fn project(object: &mut Object, [width, height]: [f32; 2], top: WorldPoint) {
    let slant = |it: WorldPoint| {
        WorldPoint::new((it.x - it.y) * width / (2.0 * height), (it.x + it.y) / 2.0)
    };
    object.at = top + slant(object.at);
    let (size, half) = (object.size, object.size * 0.5);
    let round = |radii: WorldPoint| {
        let corner = move |step: u16| {
            let (sin, cos) =
                libm::sincosf(TAU * (f32::from(step) + 0.5) / f32::from(ELLIPSE_CORNERS));
            let straight = half - radii;
            let x = straight.x.copysign(cos) + radii.x * cos;
            slant(half + WorldPoint::new(x, straight.y.copysign(sin) + radii.y * sin))
        };
        Shape::Polygon((0..ELLIPSE_CORNERS).map(corner).collect())
    };
    let shorter = half.x.min(half.y);
    object.shape = match &object.shape {
        Shape::Tile(_) | Shape::Point | Shape::Text => return,
        Shape::Polygon(points) => Shape::Polygon(points.iter().copied().map(slant).collect()),
        Shape::Polyline(points) => Shape::Polyline(points.iter().copied().map(slant).collect()),
        _ if size == WorldPoint::default() => return,
        _ if shorter == 0.0 => Shape::Polyline([WorldPoint::default(), slant(size)].into()),
        Shape::Rectangle => Shape::Polygon(
            WorldRect::new(0.0, 0.0, size.x, size.y)
                .corners()
                .map(slant)
                .into(),
        ),
        Shape::Ellipse => round(half),
        Shape::Capsule => round(WorldPoint::new(shorter, shorter)),
    };
    object.size = WorldPoint::default();
}
