//! Finds the property `cost` where it is misspelt.

use crate::content::map::{Properties, Shape};
use crate::content::{Faults, Map, is_near_miss, unknown};
use crate::game::campaign::reader::CLASSES;
use crate::stage::{COST, cost_of, tile_fault};

/// Looks wherever the ground can be given a cost.
pub(super) fn check(map: &Map, faults: &mut Faults) {
    let is_ground = |class: &str| !CLASSES.contains(&&*class.to_lowercase());
    for tile in map.noted_tiles().filter(|it| is_ground(&it.notes.class)) {
        let fault = |cause| tile_fault(map, tile, cause);
        faults.extend(misspelt_cost(&tile.notes.properties).map(fault));
        for shape in &tile.notes.shapes {
            let cause = misspelt_cost(shape.properties());
            faults.extend(cause.map(|it| fault(it).on_line(shape.line)));
        }
    }
    for layer in &map.layers {
        faults.extend(misspelt_cost(&layer.properties).map(|it| map.layer_fault(layer, it)));
        for object in layer.objects() {
            if is_ground(map.class_of(object)) && !matches!(object.shape, Shape::Point) {
                let cause = misspelt_cost(object.properties());
                faults.extend(cause.map(|it| map.object_fault(layer, object, it)));
            }
        }
    }
}

/// A near miss counts only if it is no other word, and its value would do for a cost.
fn misspelt_cost(properties: &Properties) -> Option<String> {
    const WORDS: [&str; 9] = [
        "cast", "coast", "coat", "colt", "cot", "host", "lost", "most", "post",
    ];
    let is_miss = |name: &&str| {
        is_near_miss(name, &[COST])
            && !WORDS.contains(&&*name.to_lowercase())
            && matches!(cost_of(properties, name), Ok(Some(_)))
    };
    let name = properties.iter().map(|(name, _)| name).find(is_miss)?;
    (properties.text(COST).is_none()).then(|| unknown("property", name, [COST]))
}
