//! Puts a tile layer into a scene: as a grid, and as sprites where a grid will not do.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::builder::{Look, SceneryBuilder, Standing};
use super::painted::{self, Part, Square};
use super::stack::Target;
use crate::content::Fault;
use crate::content::map::{Chunk, Gid};
use crate::scene::{LayerId, Quad, TileGrid};
use crate::space::{Affine, WorldPoint};
use crate::stage::solidity::{Saying, is_blocker};

/// One of the different tiles on a layer.
struct Entry {
    look: Rc<Look>,
    /// From the top-left corner of its square.
    place: Affine,
    foot: WorldPoint,
    /// Its place among the layer's looks.
    index: usize,
    /// Its cell in the scene's grid, or 0 if it is drawn as a sprite.
    cell: u32,
    /// Whether it is on the floor of a layer that is among the characters.
    is_flat: bool,
    /// Its cell in the grid of that floor, or 0.
    floor: u32,
    part: Part,
}

type Entries = FxHashMap<Gid, Entry>;

impl Entry {
    fn is_only_a_cell(&self) -> bool {
        self.cell != 0 && self.look.shadow.is_none() && self.look.markup.lamps.is_empty()
    }
}

impl SceneryBuilder<'_> {
    pub fn add_tiles(&mut self, target: Target, chunks: &[Chunk]) -> Result<(), Fault> {
        let (mut entries, looks) = self.entries(target, chunks)?;
        if let Some(floor) = target.floor {
            self.find_flat(target, chunks, &mut entries, &looks);
            let cell = |_, entry: &Entry| entry.floor;
            self.add_grid(target, floor, (chunks, &entries, &looks), cell);
        }
        let lowered = self.lowered(target, chunks, &entries);
        let cell = |square, entry: &Entry| match entry.is_flat || lowered.contains_key(&square) {
            true => 0,
            false => entry.cell,
        };
        self.add_grid(target, target.bodies, (chunks, &entries, &looks), cell);
        if lowered.is_empty() && entries.values().all(Entry::is_only_a_cell) {
            return Ok(());
        }
        let [across, down] = self.map.render_order.steps();
        let tiles = chunks.iter().flat_map(Chunk::tiles);
        let mut tiles: Vec<_> = tiles
            .filter(|(x, y, gid)| !entries[gid].is_only_a_cell() || lowered.contains_key(&[*x, *y]))
            .collect();
        tiles.sort_by_key(|(column, row, _)| (row * down, column * across));
        for (column, row, gid) in tiles {
            let (entry, lowered) = (&entries[&gid], lowered.get(&[column, row]));
            let corner = self.map.corner(column, row) + target.layer.offset;
            let (look, place, mut foot) =
                (&*entry.look, entry.place.moved(corner), entry.foot + corner);
            foot.y = lowered.copied().unwrap_or(foot.y);
            let tile = Standing { look, place, foot };
            if entry.cell == 0 || lowered.is_some() {
                self.add_body(target, tile, drop);
            }
            self.add_shadow(target, tile, drop);
            self.add_lamps(look, place);
        }
        Ok(())
    }

    /// Every different tile of a layer, and the looks that their cells name.
    fn entries(&mut self, target: Target, chunks: &[Chunk]) -> Result<(Entries, Vec<Quad>), Fault> {
        let (map, mut entries, mut looks) = (self.map, Entries::default(), Vec::new());
        let properties = &target.layer.properties;
        let is_solid = Saying::of("", properties).solid == Some(true);
        let stacks = target.is_by_foot && !properties.denies("stacks");
        for gid in chunks.iter().flat_map(|chunk| &chunk.gids) {
            if gid.id() != 0
                && !entries.contains_key(gid)
                && let Some(tile) = map.tile(*gid)
            {
                let (look, place) = (self.look(tile, target.tinting())?, map.place_on_grid(tile));
                let quad = target.quad(look.body[0].picture, place);
                looks.push(quad);
                let foot = look.markup.stance.foot.map(|it| place.apply(it));
                let part = stacks.then(|| Part {
                    edges: painted::edges(&self.scene.pictures, quad, map.square()),
                    is_grounded: is_solid || foot.is_some() || is_blocker(tile),
                });
                let entry = Entry {
                    look,
                    place,
                    foot: foot.unwrap_or(map.plot_foot()),
                    cell: if target.is_by_foot && foot.is_some() {
                        0
                    } else {
                        looks.len() as u32
                    },
                    index: looks.len() - 1,
                    is_flat: false,
                    floor: 0,
                    part: part.unwrap_or_default(),
                };
                entries.insert(*gid, entry);
            }
        }
        // A tile in several pictures must be a sprite, and to keep their order so must the rest.
        if entries.values().any(|entry| entry.look.body.len() > 1) {
            entries.values_mut().for_each(|entry| entry.cell = 0);
        }
        Ok((entries, looks))
    }

    /// Notes the bridges and the tiles that rise no higher than the floor. The lowest layer's may be of thick blocks,
    /// so there it is as high as the lowest of the common tiles.
    fn find_flat(&self, target: Target, chunks: &[Chunk], entries: &mut Entries, looks: &[Quad]) {
        let (plot, pictures) = (self.map.plot_box(), &self.scene.pictures);
        let mut counts = FxHashMap::<Gid, usize>::default();
        (chunks.iter().flat_map(Chunk::tiles)).for_each(|it| *counts.entry(it.2).or_default() += 1);
        let rise = |(gid, count): (Gid, usize)| {
            (
                painted::rise(pictures, looks[entries[&gid].index], plot),
                gid,
                count,
            )
        };
        let mut rises = Vec::from_iter(counts.into_iter().map(rise));
        rises.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut left = rises.iter().map(|it| it.2).sum::<usize>() / 10;
        let common = rises.iter().find(|it| {
            left = left.saturating_sub(it.2);
            left == 0
        });
        let common = common.filter(|_| target.is_lowest);
        let highest = common.map_or(0.0, |it| it.0) + plot.height() / 4.0;
        let under = common.map_or(0, |it| entries[&it.1].index as u32 + 1);
        let inside = self.map.plot().map(|it| it.lerp(plot.centre(), 0.2));
        for (rise, gid, _) in &rises {
            let Some(entry) = entries.get_mut(gid).filter(|it| it.look.body.len() == 1) else {
                continue;
            };
            let is_bridge = (self.map.tile(*gid)).is_some_and(|it| Saying::of_tile(it).is_bridge);
            if *rise <= highest || is_bridge {
                let cell = entry.index as u32 + 1;
                (entry.is_flat, entry.cell, entry.floor) = (true, cell, cell);
            } else if inside
                .iter()
                .all(|at| looks[entry.index].shows_at(pictures, *at))
            {
                // It takes the floor's place, and would show a hole when it fades.
                entry.floor = under;
            }
        }
    }

    /// The rows of the tiles that stand in front of their own squares: as parts of something, or
    /// because they are painted over a tile that does.
    fn lowered(
        &mut self,
        target: Target,
        chunks: &[Chunk],
        entries: &Entries,
    ) -> FxHashMap<Square, f32> {
        let mut lowered = FxHashMap::default();
        if !target.is_by_foot {
            return lowered;
        }
        let tiles = chunks
            .iter()
            .flat_map(Chunk::tiles)
            .map(|(x, y, gid)| ([x, y], gid));
        let mut tiles = Vec::from_iter(tiles.filter(|it| !entries[&it.1].is_flat));
        tiles.sort_by_key(|([x, y], _)| (*y, *x));
        let (map, offset) = (self.map, target.layer.offset);
        let foot = |[x, y]: Square, gid: Gid| (map.corner(x, y) + offset + entries[&gid].foot).y;
        let feet = match entries.values().any(|it| it.part.edges != [0; 4]) {
            true => painted::feet(&tiles, |gid| entries[&gid].part, foot),
            false => FxHashMap::default(),
        };
        for (square, gid) in tiles {
            let own = foot(square, gid);
            let row = self.painted.entry(square).or_insert(own);
            *row = row.max(feet.get(&square).copied().unwrap_or(own));
            if *row > own {
                lowered.insert(square, *row);
            }
        }
        lowered
    }

    fn add_grid(
        &mut self,
        target: Target,
        layer: LayerId,
        (chunks, entries, looks): (&[Chunk], &Entries, &[Quad]),
        cell: impl Fn(Square, &Entry) -> u32,
    ) {
        // A grid's tiles stand at the bottoms of its cells.
        let square = self.map.square();
        let lift = WorldPoint::new(0.0, square.y - self.map.plot_foot().y);
        let grid = TileGrid {
            origin: target.layer.offset - lift,
            tile_width: square.x,
            tile_height: square.y,
            order: self.map.render_order,
            parallax: target.parallax,
            looks: looks.iter().map(|it| it.moved(lift)).collect(),
        };
        let grid = self.scene.add_tile_grid(layer, grid);
        for Chunk { area, gids } in chunks {
            let mut cells = Vec::with_capacity(gids.len());
            for (row, y) in gids.chunks(area.width.max(1) as usize).zip(area.y..) {
                let cell = |(gid, x)| entries.get(gid).map_or(0, |entry| cell([x, y], entry));
                cells.extend(row.iter().zip(area.x..).map(cell));
            }
            (self.scene).add_tiles(grid, [area.x, area.y], area.width as usize, &cells);
        }
    }
}
