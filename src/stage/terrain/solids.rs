//! What on a map is solid.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::raster::Raster;
use crate::content::Map;
use crate::content::map::{Gid, Object, Properties, Tile};
use crate::space::{Cell, WorldPoint, WorldRect};
use crate::stage::markup::is_solid_shape;
use crate::stage::outline::Outline;
use crate::stage::plan::Placing;
use crate::stage::{Setting, is_one_of};

const BLOCKS_FEET: &str = "blocks_feet";

/// How a tile blocks.
struct Blocker {
    /// By a property or by its class.
    is_solid: bool,
    /// It stops only feet.
    is_low: bool,
    /// In the tile's pixels, each with whether it stops only feet by a property of its own.
    shapes: Vec<(Outline, bool)>,
}

/// Finds the cells that tiles and objects block, as runs within rows.
pub struct Solids<'a> {
    map: &'a Map,
    raster: Raster,
    /// The tiles that block at all, by their ids in the map.
    blockers: FxHashMap<u32, Blocker>,
    /// Whether what stops only feet is left out, and whether any has been met.
    pub skips_low: bool,
    pub has_low: bool,
}

impl<'a> Solids<'a> {
    pub fn new(map: &'a Map, raster: Raster) -> Self {
        let blocker = |tile: Tile| {
            let solid = tile.notes.shapes.iter().filter(|it| is_solid_shape(it));
            let placed = |it: &Object| Some((Outline::placed(it)?, says_low(it.properties())));
            let shapes: Vec<_> = solid.filter_map(placed).collect();
            let is_low = says_low(&tile.notes.properties);
            let is_solid = says_solid(&tile.notes.class, &tile.notes.properties)
                || is_low && shapes.is_empty();
            (is_solid || !shapes.is_empty()).then_some((
                tile.gid.id(),
                Blocker {
                    is_solid,
                    is_low,
                    shapes,
                },
            ))
        };
        let blockers = map.noted_tiles().filter_map(blocker).collect();
        Self {
            map,
            raster,
            blockers,
            skips_low: false,
            has_low: false,
        }
    }

    /// What the tiles of a layer block. A solid tile blocks its square of the grid, however large
    /// its picture is.
    pub fn of_tiles(&mut self, placing: Placing, mut run: impl FnMut(i32, Range<i32>)) {
        let is_low_layer = says_low(&placing.layer.properties);
        let is_collision = placing.is_collision() || is_low_layer;
        if !is_collision && (!placing.can_block() || self.blockers.is_empty()) {
            return;
        }
        let (map, layer) = (self.map, placing.layer);
        let mut stamps = FxHashMap::default();
        let mut block = |(column, row, gid): (i32, i32, Gid)| {
            let blocker = self.blockers.get(&gid.id());
            let is_low = is_low_layer || blocker.is_some_and(|blocker| blocker.is_low);
            self.has_low |= is_low;
            if is_low && self.skips_low {
                return;
            }
            let corner = map.corner(column, row) + layer.offset;
            if is_collision || blocker.is_some_and(|blocker| blocker.is_solid) {
                self.raster.fill_box(
                    WorldRect {
                        min: corner,
                        max: corner + map.square(),
                    },
                    &mut run,
                );
            }
            let Some(blocker) = blocker.filter(|blocker| !blocker.shapes.is_empty()) else {
                return;
            };
            self.has_low |= blocker.shapes.iter().any(|(_, is_low)| *is_low);
            let fill = |raster: &mut Raster, corner, run: &mut dyn FnMut(i32, Range<i32>)| {
                let place = map
                    .tile(gid)
                    .map(|it| it.fill(it.box_on_grid(map.square())).moved(corner));
                let shapes = blocker
                    .shapes
                    .iter()
                    .filter(|(_, is_low)| !(*is_low && self.skips_low));
                for (shape, place) in shapes.filter_map(|(shape, _)| Some((shape, place?))) {
                    raster.fill(&shape.points, shape.is_closed, place, &mut *run);
                }
            };
            // On squares of whole cells a tile always blocks the same ones, so they are found once.
            let Some(first) = self.raster.cell_at_corner(corner) else {
                return fill(&mut self.raster, corner, &mut run);
            };
            let runs = (stamps.entry(gid)).or_insert_with(|| {
                self.raster
                    .stamp(|raster, run| fill(raster, WorldPoint::default(), run))
            });
            for (row, columns) in runs.iter().filter(|it| self.raster.has_row(first.y + it.0)) {
                run(
                    first.y + row,
                    first.x.saturating_add(columns.start)..first.x.saturating_add(columns.end),
                );
            }
        };
        layer
            .chunks()
            .iter()
            .for_each(|chunk| chunk.tiles().for_each(&mut block));
    }

    /// What an object blocks.
    pub fn of_object(
        &mut self,
        placing: Placing,
        object: &Object,
        mut run: impl FnMut(i32, Range<i32>),
    ) {
        let is_low_layer = says_low(&placing.layer.properties);
        let is_collision = placing.is_collision() || is_low_layer;
        let blocker = self
            .map
            .tile_of(object)
            .and_then(|tile| self.blockers.get(&tile.gid.id()));
        let is_marked = match object.properties().text(BLOCKS_FEET) {
            Some(_) => says_low(object.properties()),
            None => blocker.is_some_and(|blocker| blocker.is_low),
        };
        let is_low = is_low_layer || is_marked;
        self.has_low |= is_low;
        if is_low && self.skips_low || !(is_collision || (placing.can_block() && object.visible)) {
            return;
        }
        let Some(tile) = self.map.tile_of(object) else {
            return if is_collision || is_marked {
                self.under(placing, object, run)
            };
        };
        let is_solid = match object.class().is_empty() && object.properties().is_empty() {
            true => blocker.is_some_and(|blocker| blocker.is_solid),
            false => says_solid(self.map.class_of(object), &self.map.properties_of(object)),
        };
        if let Some(blocker) = blocker {
            let place = tile.place_as(object).moved(placing.layer.offset);
            for (shape, is_low) in &blocker.shapes {
                self.has_low |= is_low;
                if !(*is_low && self.skips_low) {
                    self.raster
                        .fill(&shape.points, shape.is_closed, place, &mut run);
                }
            }
        }
        let has_shapes = blocker.is_some_and(|blocker| !blocker.shapes.is_empty());
        if is_collision || is_solid || is_marked && !has_shapes {
            self.under(placing, object, run);
        }
    }

    /// In order, the cells under a shape, or those that a game's fixture blocks.
    pub fn cells_of(&mut self, placing: Placing, object: &Object, columns: i32) -> Vec<Cell> {
        let mut runs = Vec::new();
        let (class, is_shape) = (
            self.map.class_of(object),
            self.map.tile_of(object).is_none(),
        );
        if !is_shape && Setting::Game.is_fixture(class) {
            self.of_object(placing, object, |row, run| runs.push((row, run)));
        }
        // A door whose tile has no shapes would otherwise keep nobody out.
        let is_bare_door = runs.is_empty() && is_one_of(class, &["door"]);
        if is_shape || (is_bare_door && placing.can_block() && object.visible) {
            self.under(placing, object, |row, run| runs.push((row, run)));
        }
        let cells_in = |(y, run): (i32, Range<i32>)| {
            (run.start.max(0)..run.end.min(columns)).map(move |x| Cell::new(x, y))
        };
        let mut cells: Vec<Cell> = runs.into_iter().flat_map(cells_in).collect();
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// The cells under the whole of an object.
    fn under(&mut self, placing: Placing, object: &Object, run: impl FnMut(i32, Range<i32>)) {
        (self.raster).fill_under(self.map, object, placing.layer.offset, run);
    }
}

/// Whether a tile stops walkers anywhere.
pub fn is_blocker(tile: Tile) -> bool {
    let notes = tile.notes;
    says_solid(&notes.class, &notes.properties)
        || says_low(&notes.properties)
        || notes.shapes.iter().any(is_solid_shape)
}

fn says_solid(class: &str, properties: &Properties) -> bool {
    is_one_of(class, &["solid"]) || properties.flag("solid") || properties.flag("collides")
}

/// Water and chasms stop feet, but not sight, missiles or fliers.
fn says_low(properties: &Properties) -> bool {
    properties.flag(BLOCKS_FEET)
}
