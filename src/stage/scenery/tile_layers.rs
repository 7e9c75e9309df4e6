//! Puts a tile layer into a scene: as a grid, and as sprites where a grid will not do.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::builder::{Look, SceneryBuilder, Standing};
use super::stack::Target;
use crate::content::Fault;
use crate::content::map::{Chunk, Gid};
use crate::scene::TileGrid;
use crate::space::{Affine, WorldPoint};

/// One of the different tiles on a layer.
struct Entry {
    look: Rc<Look>,
    /// From the top-left corner of its square.
    place: Affine,
    /// Its cell in the scene's grid, or 0 if it is drawn as a sprite.
    cell: u32,
}

impl Entry {
    fn is_only_a_cell(&self) -> bool {
        self.cell != 0 && self.look.shadow.is_none() && self.look.markup.lamps.is_empty()
    }
}

impl SceneryBuilder<'_> {
    pub fn add_tiles(&mut self, target: Target, chunks: &[Chunk]) -> Result<(), Fault> {
        let entries = self.add_grid(target, chunks)?;
        if entries.values().all(Entry::is_only_a_cell) {
            return Ok(());
        }
        let (square, [across, down]) = (self.map.square(), self.map.render_order.steps());
        let tiles = chunks.iter().flat_map(Chunk::tiles);
        let mut tiles: Vec<_> = tiles
            .filter(|(_, _, gid)| !entries[gid].is_only_a_cell())
            .collect();
        tiles.sort_by_key(|(column, row, _)| (row * down, column * across));
        for (column, row, gid) in tiles {
            let Entry { look, place, cell } = &entries[&gid];
            let corner = self.map.corner(column, row) + target.layer.offset;
            let place = place.moved(corner);
            let bottom = corner + WorldPoint::new(square.x / 2.0, square.y);
            let foot = (look.markup.stance.foot).map_or(bottom, |foot| place.apply(foot));
            let tile = Standing { look, place, foot };
            if *cell == 0 {
                self.add_body(target, tile, drop);
            }
            self.add_shadow(target, tile, drop);
            self.add_lamps(look, place);
        }
        Ok(())
    }

    /// Adds the tiles that a grid can hold, and returns every different tile of the layer.
    fn add_grid(
        &mut self,
        target: Target,
        chunks: &[Chunk],
    ) -> Result<FxHashMap<Gid, Entry>, Fault> {
        let (map, square) = (self.map, self.map.square());
        let mut entries = FxHashMap::default();
        let mut looks = Vec::new();
        for gid in chunks.iter().flat_map(|chunk| &chunk.gids) {
            if gid.id() != 0
                && !entries.contains_key(gid)
                && let Some(tile) = map.tile(*gid)
            {
                let look = self.look(tile, target.tinting())?;
                let place = tile.fill(tile.box_on_grid(square));
                looks.push(target.quad(look.body[0].picture, place));
                let has_own_foot = target.is_by_foot && look.markup.stance.foot.is_some();
                let cell = if has_own_foot { 0 } else { looks.len() as u32 };
                entries.insert(*gid, Entry { look, place, cell });
            }
        }
        // A tile in several pictures must be a sprite, and to keep their order so must the rest.
        if entries.values().any(|entry| entry.look.body.len() > 1) {
            entries.values_mut().for_each(|entry| entry.cell = 0);
            return Ok(entries);
        }
        let grid = TileGrid {
            origin: target.layer.offset,
            tile_width: square.x,
            tile_height: square.y,
            order: map.render_order,
            parallax: target.parallax,
            looks,
        };
        let grid = self.scene.add_tile_grid(target.bodies, grid);
        for Chunk { area, gids } in chunks {
            let cell = |gid| entries.get(gid).map_or(0, |entry| entry.cell);
            let cells: Vec<u32> = gids.iter().map(cell).collect();
            (self.scene).add_tiles(grid, [area.x, area.y], area.width as usize, &cells);
        }
        Ok(entries)
    }
}
