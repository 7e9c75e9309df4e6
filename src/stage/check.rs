//! Everything that can be wrong with a map that loads.

use rustc_hash::FxHashSet;

use super::lamps::ambient;
use super::markup::{Markup, footprint_shapes, placed_lamps, tile_fault};
use super::outline::{area, hull};
use super::plan::{BANDS, marked_band, plan};
use super::{Setting, Terrain};
use crate::content::map::{Content, Image};
use crate::content::{Faults, Map, unknown};

/// How much of its convex hull a footprint must fill. A dent smaller than this misorders nobody.
const LEAST_FILL: f32 = 0.95;

/// The faults of a map that loading lets pass: missing things that it does not show, damaged
/// images, a start in a wall and, in a game, markup that makes no sense.
pub fn check(map: &Map, setting: Setting) -> Faults {
    let mut faults = map.flaws.clone();
    let shadows = if setting == Setting::Game {
        check_markup(map, &mut faults)
    } else {
        Vec::new()
    };
    check_images(map, &shadows, &mut faults);
    if let Some(terrain) = faults.keep(Terrain::new(map, setting)) {
        faults.append(terrain.flaws);
        for start in terrain
            .markers
            .iter()
            .filter(|marker| marker.class == "start")
        {
            if !terrain.walls.contains(start.at.cell()) {
                faults.push(start.fault("the start lies outside the map"));
            } else if terrain.walls.is_solid(start.at.cell()) {
                faults.push(start.fault("the start lies inside a wall"));
            }
        }
    }
    faults
}

/// The faults of a game's map that are not those of its tilesets or its walls.
pub(crate) fn check_layers(map: &Map) -> Faults {
    let mut faults = Faults::default();
    faults.keep(ambient(map));
    placed_lamps(map, &mut faults);
    for layer in map
        .layers
        .iter()
        .filter(|layer| marked_band(layer).is_none())
    {
        if let Some(value) = layer.properties.text("layer") {
            let cause = unknown("value", value, BANDS.map(|(name, _)| name));
            faults.push(map.layer_fault(layer, format!("property layer: {cause}")));
        }
    }
    faults
}

/// Returns the images of the shadows.
fn check_markup(map: &Map, faults: &mut Faults) -> Vec<Image> {
    faults.append(check_layers(map));
    let props: FxHashSet<u32> = plan(map)
        .filter(|placing| placing.has_characters)
        .flat_map(|placing| placing.layer.objects())
        .filter_map(|object| Some(map.tile_of(object)?.gid.id()))
        .collect();
    let mut shadows = Vec::new();
    for tile in map.noted_tiles() {
        shadows.extend(Markup::of(map, tile, faults).shadow.map(|(image, _)| image));
        let mut areas = footprint_shapes(tile)
            .into_iter()
            .filter(|shape| shape.is_closed);
        if props.contains(&tile.gid.id())
            && areas
                .any(|shape| area(&shape.points) < LEAST_FILL * area(&hull(shape.points.clone())))
        {
            let cause = "its footprint is concave, so characters cannot be ordered round it; \
                split the prop into convex parts, each with its own image";
            let line = tile.notes.shapes[0].line;
            faults.push(tile_fault(map, tile, cause.to_owned()).on_line(line));
        }
    }
    shadows
}

/// Decodes each image in turn, and keeps none.
fn check_images(map: &Map, shadows: &[Image], faults: &mut Faults) {
    let of_layers = map.layers.iter().filter_map(|layer| match &layer.content {
        Content::Image(image, _) => Some(image),
        _ => None,
    });
    let of_tilesets = map.tilesets.iter().flat_map(|tileset| tileset.images());
    let mut seen = FxHashSet::default();
    for image in of_tilesets
        .chain(of_layers)
        .chain(shadows)
        .filter(|image| seen.insert(*image))
    {
        faults.keep(image.decode(&map.files).map_err(|fault| map.fault(fault)));
    }
}
