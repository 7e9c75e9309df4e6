//! How far a map reaches.

use super::{Layer, Map, TileArea};
use crate::content::limits;

/// A block of tiles, unless it is too large or too far out.
pub fn area(corner: [i64; 2], size: [i64; 2], tile_size: [u32; 2]) -> Result<TileArea, String> {
    let ([x, y], [width, height]) = (corner, size);
    let (side, pixels) = (limits::MAP_SIDE, limits::MAP_PIXELS);
    if width.max(height) > i64::from(side) {
        return Err(format!(
            "{width}x{height} tiles is past the limit of {side} a side"
        ));
    }
    let reach = |start: i64, length: i64, tile: u32| {
        start
            .abs()
            .max((start + length).abs())
            .max(length)
            .saturating_mul(tile.into())
    };
    if reach(x, width, tile_size[0]).max(reach(y, height, tile_size[1])) > i64::from(pixels) {
        return Err(format!("the tiles reach past the limit of {pixels} pixels"));
    }
    Ok(TileArea {
        x: x as i32,
        y: y as i32,
        width: width as u32,
        height: height as u32,
    })
}

pub fn too_many_tiles() -> String {
    let limit = limits::MAP_TILES;
    format!("the layers hold more than the limit of {limit} tiles")
}

/// The area of an infinite map: as in Tiled, the blocks of 16×16 tiles that hold any. With no tile
/// anywhere it is the size that the map was created with.
pub fn of_content(map: &Map) -> Result<TileArea, String> {
    const BLOCK: i64 = 16;
    let (mut low, mut high) = ([i64::MAX; 2], [i64::MIN; 2]);
    for chunk in map.layers.iter().flat_map(Layer::chunks) {
        chunk.tiles().for_each(|(x, y, _)| {
            low = [low[0].min(x.into()), low[1].min(y.into())];
            high = [high[0].max(x.into()), high[1].max(y.into())];
        });
    }
    if low > high {
        let size = [map.area.width, map.area.height].map(|side| i64::from(side.max(1)));
        return area([0, 0], size, map.tile_size);
    }
    let corner = low.map(|first| first.div_euclid(BLOCK) * BLOCK);
    let size = [0, 1].map(|axis| (high[axis].div_euclid(BLOCK) + 1) * BLOCK - corner[axis]);
    area(corner, size, map.tile_size)
}
