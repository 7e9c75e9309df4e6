//! Everything that can be wrong with a map that loads.

use rustc_hash::FxHashMap;

use super::lamps::ambient;
use super::markup::{Markup, placed_lamps};
use super::plan::{BANDS, marked_band};
use super::{Setting, Terrain};
use crate::content::map::{Content, Image};
use crate::content::{Fault, Faults, Map, unknown};

/// The images of one game that have been decoded, each with its fault if it has one.
pub(crate) type Decoded = FxHashMap<Image, Option<Fault>>;

/// The faults of a map that loading lets pass: missing things that it does not show, damaged
/// images, a start in a wall and, in a game, markup that makes no sense.
pub fn check(map: &Map, setting: Setting) -> Faults {
    check_sharing(map, setting, &mut Decoded::default())
}

/// The same, for one of several maps that share images.
pub(crate) fn check_sharing(map: &Map, setting: Setting, decoded: &mut Decoded) -> Faults {
    let mut faults = map.flaws.clone();
    let shadows = if setting == Setting::Game {
        check_markup(map, &mut faults)
    } else {
        Vec::new()
    };
    check_images(map, &shadows, decoded, &mut faults);
    if let Some(terrain) = faults.keep(Terrain::new(map, setting)) {
        faults.append(terrain.flaws.clone());
        for start in terrain
            .markers
            .iter()
            .filter(|marker| marker.class == "start")
        {
            if !terrain.walls.contains(start.at.cell()) {
                faults.push(start.fault("the start lies outside the map"));
            } else if terrain.is_low(start.at.cell()) {
                faults.push(start.fault("the start lies on ground that blocks feet"));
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
    let markups = map.noted_tiles().map(|tile| Markup::of(map, tile, faults));
    markups.filter_map(|it| Some(it.shadow?.0)).collect()
}

/// Decodes each new image in turn, and keeps no pixels.
fn check_images(map: &Map, shadows: &[Image], decoded: &mut Decoded, faults: &mut Faults) {
    let of_layers = map.layers.iter().filter_map(|layer| match &layer.content {
        Content::Image(image, _) => Some(image),
        _ => None,
    });
    let of_tilesets = map.tilesets.iter().flat_map(|tileset| tileset.images());
    for image in of_tilesets.chain(of_layers).chain(shadows) {
        let fault =
            (decoded.entry(image.clone())).or_insert_with(|| image.decode(&map.files).err());
        faults.extend(fault.as_ref().map(|it| map.fault(it)));
    }
}
