//! Tiles that a map names and its tilesets lack.

use std::ops::Range;

use super::{Chunk, Gid, Map, Tileset};

/// The ids that are empty or name a tile, as sorted ranges that do not touch. The first holds 0.
pub struct KnownIds(Vec<Range<u32>>);

impl KnownIds {
    pub fn of(tilesets: &[Tileset]) -> Self {
        let mut known: Vec<Range<u32>> = Vec::new();
        let mut run = 0..1;
        for (index, tileset) in tilesets.iter().enumerate() {
            let next = tilesets
                .get(index + 1)
                .map_or(u32::MAX, |next| next.first_gid);
            let global = |id: u32| id.saturating_add(tileset.first_gid).min(next);
            for ids in tileset.ids().map(|ids| global(ids.start)..global(ids.end)) {
                if ids.start <= run.end {
                    run.end = run.end.max(ids.end);
                } else {
                    known.push(std::mem::replace(&mut run, ids));
                }
            }
        }
        known.push(run);
        Self(known)
    }

    fn has(&self, gid: Gid) -> bool {
        let next = self.0.partition_point(|ids| ids.start <= gid.id());
        gid.id() < self.0[next - 1].end
    }

    /// Empties the cells whose tiles [did not load](is_unloaded), and says whether there were any.
    pub fn drop_unloaded(&self, map: &Map, chunk: &mut Chunk) -> bool {
        if !map.tilesets.iter().any(|it| it.is_flawed) {
            return false;
        }
        let gids = chunk.gids.iter_mut();
        let unloaded = gids.filter(|it| !self.has(**it) && is_unloaded(map, **it));
        unloaded.fold(false, |_, gid| {
            *gid = Gid(0);
            true
        })
    }

    /// Refuses a block with a tile that never existed. Those that an image has lost are taken out, as
    /// Tiled draws the rest, and the first is described. `keeps_walls` puts another tile in their place.
    pub fn check(
        &self,
        map: &Map,
        chunk: &mut Chunk,
        keeps_walls: bool,
    ) -> Result<Option<String>, String> {
        // Ids seldom have gaps, and then one vectorised pass for the largest settles it.
        let largest = (chunk.gids.iter()).fold(0, |largest, gid| largest.max(gid.id() as i32));
        if self.0[0].contains(&(largest as u32)) {
            return Ok(None);
        }
        let describe = |lost: bool| {
            let is_meant = |gid: Gid| !self.has(gid) && is_lost(map, gid) == lost;
            let mut strays = chunk.tiles().filter(|it| is_meant(it.2));
            let (x, y, gid) = strays.next()?;
            let others = match strays.count() {
                0 => String::new(),
                count => format!(" (and {count} more tiles are missing)"),
            };
            Some(format!(
                "at column {x}, row {y}, {}{others}",
                why_missing(map, gid)
            ))
        };
        if let Some(cause) = describe(false) {
            return Err(cause);
        }
        let flaw = describe(true);
        for gid in chunk.gids.iter_mut().filter(|it| !self.has(**it)) {
            let first = map.tileset_of(*gid).filter(|_| keeps_walls);
            *gid = Gid(first.map_or(0, |it| it.first_gid));
        }
        Ok(flaw)
    }
}

/// Whether a missing tile was in its tileset's image before that shrank: it is within the saved count,
/// or below the ids that the map gave to the next tileset.
pub fn is_lost(map: &Map, gid: Gid) -> bool {
    let has_next = || map.tilesets.iter().any(|it| it.first_gid > gid.id());
    let tileset = map.tileset_of(gid).filter(|it| it.grid.is_some());
    tileset.is_some_and(|it| gid.id() - it.first_gid < it.saved_count || has_next())
}

/// Whether a flaw of its tileset explains a missing tile.
pub fn is_unloaded(map: &Map, gid: Gid) -> bool {
    !is_lost(map, gid) && map.tileset_of(gid).is_some_and(|it| it.is_flawed)
}

pub fn why_missing(map: &Map, gid: Gid) -> String {
    let id = gid.id();
    match map.tileset_of(gid) {
        Some(Tileset { name, .. }) if is_lost(map, gid) => {
            format!(
                "tile {id} lies past the end of the image of tileset \"{name}\", and is not drawn"
            )
        }
        _ => format!("tile {id} is in none of the tilesets"),
    }
}
