//! What to tell a maker whose map loads, but is likely not as it was meant.

use std::collections::BTreeSet;

use super::Terrain;
use super::plan::plan;
use super::solidity::is_blocker;
use crate::content::map::{Layer, Tile};
use crate::content::{Fault, Faults, Map};
use crate::space::Cell;

/// So many names of each kind are listed.
const MOST_NAMES: usize = 8;

/// Notes on a map: words for walls that are nearly right, tilesets whose images have changed their
/// width, and a lack of walls or of room. Any of those may be meant, so none stops it from playing.
pub fn advice(map: &Map, terrain: &Terrain) -> Faults {
    let mut notes = super::typos(map);
    notes.extend(map.reflows());
    notes.extend(on_walls(map, terrain));
    notes
}

/// What was seen and what to set, if a map has no room to walk in, or shows tiles and has no walls.
fn on_walls(map: &Map, terrain: &Terrain) -> Option<Fault> {
    if let Some(causes) = &terrain.causes {
        return Some(map.fault(format!("there is no room to walk{causes}")));
    }
    let shown = map.layers.iter().flat_map(|it| {
        let placed = it
            .objects()
            .iter()
            .filter_map(|it| Some(map.tile_of(it)?.gid));
        it.chunks()
            .iter()
            .flat_map(|it| it.tiles().map(|it| it.2))
            .chain(placed)
    });
    if has_walls(map, terrain) {
        return None;
    }
    let ids: BTreeSet<u32> = shown.map(|it| it.id()).collect();
    if ids.is_empty() {
        return None;
    }
    let tiles = || map.noted_tiles().filter(|it| ids.contains(&it.gid.id()));
    let is_solid = |it: Option<Tile>| it.is_some_and(is_blocker);
    let idle = plan(map)
        .filter(|it| !it.can_block())
        .map(|it| it.layer)
        .filter(|layer| {
            let mut painted = layer.chunks().iter().flat_map(|it| it.tiles());
            painted.any(|it| is_solid(map.tile(it.2)))
                || layer.objects().iter().any(|it| is_solid(map.tile_of(it)))
        });
    let (layers, objects) = (own_layers(map), map.objects().map(|it| it.1));
    let classes = tiles()
        .map(|it| &*it.notes.class)
        .chain(objects.clone().map(|it| it.class()));
    let properties = (tiles().map(|it| &it.notes.properties))
        .chain(objects.map(|it| it.properties()))
        .flat_map(|it| it.iter().map(|it| it.0));
    let seen = [
        listed("Its layers are", layers.map(Layer::name)),
        listed("Its classes are", classes),
        listed("Its tiles and objects have the properties", properties),
        listed(
            "Solid tiles block nothing while hidden or above the characters, as on",
            idle.map(Layer::name),
        ),
    ];
    Some(map.fault(format!(
        "nothing blocks, so there are no walls.{} Give a layer, a tile or a shape a true property \
         \"solid\", or name your own words once, in a conventions.json beside the maps: \
         {{\"solid\": {{\"layers\": [\"Walls\"], \"classes\": [], \"properties\": []}}}}",
        seen.concat()
    )))
}

/// The layers of the file, without the edge that the loader gives to a map of diamonds.
fn own_layers(map: &Map) -> impl Iterator<Item = &Layer> {
    map.layers.iter().filter(|it| it.line > 0)
}

fn has_walls(map: &Map, terrain: &Terrain) -> bool {
    let edge = Map {
        layers: map
            .layers
            .iter()
            .filter(|it| it.line == 0)
            .cloned()
            .collect(),
        ..map.without_layers()
    };
    let (walls, edge) = (&terrain.walls, Terrain::new(&edge, super::Setting::Loose));
    let is_edge = |cell| edge.as_ref().is_ok_and(|it| it.walls.is_solid(cell));
    let mut cells =
        (0..walls.height()).flat_map(|y| (0..walls.width()).map(move |x| Cell::new(x, y)));
    cells.any(|it| walls.is_solid(it) && !is_edge(it))
        || terrain
            .markers
            .iter()
            .any(|it| it.is_tile && !it.cells.is_empty())
}

/// A sentence that lists some names, if there are any.
fn listed<'a>(opening: &str, names: impl Iterator<Item = &'a str>) -> String {
    let names = BTreeSet::from_iter(names.filter(|it| !it.is_empty()));
    let quoted = Vec::from_iter(names.iter().take(MOST_NAMES).map(|it| format!("\"{it}\"")));
    match names.len() {
        0 => String::new(),
        1..=MOST_NAMES => format!(" {opening} {}.", quoted.join(", ")),
        all => format!(
            " {opening} {} and {} more.",
            quoted.join(", "),
            all - MOST_NAMES
        ),
    }
}
