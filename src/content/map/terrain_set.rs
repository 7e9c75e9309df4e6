//! A tileset's terrain sets, which Tiled's files call Wang sets.

use std::collections::BTreeMap;

use super::format;

/// The terrain at each edge and corner of a tile, clockwise from the top edge. 0 is none.
pub type Sides = [u8; 8];

/// Tiles that are marked with the terrains round them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TerrainSet {
    /// Its name.
    pub name: String,
    /// The names of its terrains, which are numbered from 1.
    pub terrains: Vec<String>,
    /// Its tiles, by their ids in the tileset.
    pub tiles: BTreeMap<u32, TerrainTile>,
}

/// One tile of a terrain set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TerrainTile {
    /// The terrains round it.
    pub sides: Sides,
    /// A thousand times its probability.
    pub weight: u32,
}

impl TerrainSet {
    /// The number of a terrain, whose name may be in any letter case.
    pub fn terrain(&self, name: &str) -> Option<u8> {
        let is_it = |own: &String| own.trim().to_lowercase() == name.trim().to_lowercase();
        u8::try_from(self.terrains.iter().position(is_it)? + 1).ok()
    }

    /// `probability` is that of a tile, if there is such a tile.
    pub(super) fn read(saved: format::WangSet, probability: impl Fn(u32) -> Option<f32>) -> Self {
        let tile = |it: format::WangTile| {
            let sides = it.wangid.into_iter().map(|it| u8::try_from(it).ok());
            let sides = sides.collect::<Option<Vec<_>>>()?.try_into().ok()?;
            let weight = (probability(it.tileid)?.min(1000.0) * 1000.0) as u32;
            Some((it.tileid, TerrainTile { sides, weight }))
        };
        Self {
            name: saved.name,
            terrains: saved.colors.into_iter().map(|it| it.name).collect(),
            tiles: saved.wangtiles.into_iter().filter_map(tile).collect(),
        }
    }
}
