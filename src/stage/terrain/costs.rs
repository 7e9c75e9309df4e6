//! What the ground of a map costs to cross.

use rustc_hash::FxHashMap;

use super::raster::Raster;
use crate::content::map::{Gid, Object, Properties, Tile};
use crate::content::{Faults, Map};
use crate::nav::{Cost, Occupancy};
use crate::space::Affine;
use crate::stage::Setting;
use crate::stage::markup::tile_fault;
use crate::stage::outline::Outline;
use crate::stage::plan::{Placing, plan};
use crate::stage::solidity::COST;

/// What a tile says of the ground.
struct Paving {
    whole: Option<Cost>,
    /// In the tile's pixels.
    shapes: Vec<(Outline, Cost)>,
}

impl Paving {
    fn of(map: &Map, tile: Tile, faults: &mut Faults) -> Option<(u32, Self)> {
        let refuse = |cause| tile_fault(map, tile, cause);
        let whole = faults.keep(read(&tile.notes.properties).map_err(refuse));
        let placed = |shape: &Object| {
            let cost = read(shape.properties()).map_err(|cause| refuse(cause).on_line(shape.line));
            let cost = faults.keep(cost)??;
            Some((Outline::placed(shape)?, cost))
        };
        let shapes: Vec<_> = tile.notes.shapes.iter().filter_map(placed).collect();
        let whole = whole.flatten();
        (whole.is_some() || !shapes.is_empty()).then_some((tile.gid.id(), Self { whole, shapes }))
    }
}

/// Lays costs on the ground in the order of the layers, each over those before it.
struct Paver<'a> {
    map: &'a Map,
    raster: Raster,
    ground: &'a mut Occupancy,
}

/// Gives the cells of `ground` their costs. A value that makes no sense is left out, and returned.
pub fn pave(map: &Map, setting: Setting, raster: Raster, ground: &mut Occupancy) -> Faults {
    let mut faults = Faults::default();
    let tiles = map.noted_tiles();
    let pavings: FxHashMap<_, _> = tiles
        .filter_map(|it| Paving::of(map, it, &mut faults))
        .collect();
    let mut paver = Paver {
        map,
        raster,
        ground,
    };
    for placing in plan(map) {
        let layer = placing.layer;
        let of_layer = read(&layer.properties).map_err(|cause| map.layer_fault(layer, cause));
        let of_layer = faults.keep(of_layer).flatten();
        if of_layer.is_some() || placing.can_block() && !pavings.is_empty() {
            for (column, row, gid) in layer.chunks().iter().flat_map(|chunk| chunk.tiles()) {
                paver.tile(
                    placing,
                    (column, row, gid),
                    pavings.get(&gid.id()),
                    of_layer,
                );
            }
        }
        for object in layer.objects() {
            let class = map.class_of(object);
            if setting.is_actor(class) || setting.is_fixture(class) {
                continue;
            }
            let own = read(object.properties()).map_err(|it| map.object_fault(layer, object, it));
            let own = faults.keep(own).flatten();
            if of_layer.is_some() || placing.can_block() && object.visible {
                let paving = map.tile_of(object).and_then(|it| pavings.get(&it.gid.id()));
                let whole = own.or(paving.and_then(|it| it.whole)).or(of_layer);
                paver.object(placing, object, paving, whole);
            }
        }
    }
    faults
}

impl Paver<'_> {
    fn tile(
        &mut self,
        placing: Placing,
        (column, row, gid): (i32, i32, Gid),
        paving: Option<&Paving>,
        of_layer: Option<Cost>,
    ) {
        let min = self.map.corner(column, row) + placing.layer.offset;
        if let Some(cost) = paving.and_then(|it| it.whole).or(of_layer) {
            let run = |y, columns| self.ground.set_cost_row(y, columns, cost);
            self.raster.fill_plot(self.map, min, run);
        }
        if let Some(paving) = paving.filter(|it| !it.shapes.is_empty())
            && let Some(tile) = self.map.tile(gid)
        {
            self.shapes(paving, self.map.place_on_grid(tile).moved(min));
        }
    }

    fn object(
        &mut self,
        placing: Placing,
        object: &Object,
        paving: Option<&Paving>,
        whole: Option<Cost>,
    ) {
        let offset = placing.layer.offset;
        if let Some(cost) = whole {
            let run = |y, columns| self.ground.set_cost_row(y, columns, cost);
            self.raster.fill_under(self.map, object, offset, run);
        }
        if let Some((paving, tile)) = paving.zip(self.map.tile_of(object)) {
            self.shapes(paving, tile.place_as(object).moved(offset));
        }
    }

    fn shapes(&mut self, paving: &Paving, place: Affine) {
        for (shape, cost) in &paving.shapes {
            let run = |y, columns| self.ground.set_cost_row(y, columns, *cost);
            self.raster.fill(&shape.points, shape.is_closed, place, run);
        }
    }
}

fn read(properties: &Properties) -> Result<Option<Cost>, String> {
    cost_of(properties, COST)
}

/// A property, read as a cost.
pub fn cost_of(properties: &Properties, name: &str) -> Result<Option<Cost>, String> {
    let [least, most] = [Cost::MIN, Cost::MAX].map(|cost| cost.percent() as f32 / 100.0);
    let times = properties.number(name, least..=most)?;
    Ok(times.map(|times| Cost::from_percent((times * 100.0).round() as u32)))
}
