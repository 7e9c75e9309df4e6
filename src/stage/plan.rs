//! Which layers lie under, among and over the characters.

use super::is_one_of;
use crate::content::Map;
use crate::content::map::{Layer, Shape};
use crate::scene::Band;

/// The values of the property `layer`.
pub const BANDS: [(&str, Band); 3] = [
    ("ground", Band::Ground),
    ("object", Band::Object),
    ("sky", Band::Sky),
];

/// One layer's place in the stack.
#[derive(Clone, Copy)]
pub struct Placing<'a> {
    pub layer: &'a Layer,
    pub band: Band,
    /// Whether the characters join it.
    pub has_characters: bool,
}

impl Placing<'_> {
    /// Whether everything on it is solid.
    pub fn is_collision(self) -> bool {
        is_collision(self.layer)
    }

    /// Whether solid tiles on it block.
    pub fn can_block(self) -> bool {
        self.layer.visible && self.band != Band::Sky
    }
}

/// The place of each of a map's layers, in file order.
pub fn plan(map: &Map) -> impl Iterator<Item = Placing<'_>> + Clone {
    let layers = || map.layers.iter();
    let is_unmarked = |layer: &Layer| marked_band(layer).is_none();
    let marked = layers().rposition(|layer| marked_band(layer) == Some(Band::Object));
    let above = layers().position(|layer| is_unmarked(layer) && is_named_above(layer));
    let joined = match (marked, above) {
        (None, None) => layers().rposition(|layer| is_unmarked(layer) && shows_tile_objects(layer)),
        _ => marked,
    };
    let first_above = joined
        .map(|index| index + 1)
        .or(above)
        .unwrap_or(usize::MAX);
    layers().enumerate().map(move |(index, layer)| {
        let has_characters = joined == Some(index);
        let by_position = match index < first_above {
            true if has_characters => Band::Object,
            true => Band::Ground,
            false => Band::Sky,
        };
        let band = marked_band(layer).unwrap_or(by_position);
        Placing {
            layer,
            band,
            has_characters,
        }
    })
}

pub fn marked_band(layer: &Layer) -> Option<Band> {
    let value = layer.properties.text("layer")?.trim();
    let known = BANDS
        .iter()
        .find(|(name, _)| name.eq_ignore_ascii_case(value));
    known.map(|(_, band)| *band)
}

fn is_collision(layer: &Layer) -> bool {
    (layer.names.iter()).any(|name| is_one_of(name.trim(), &["collision", "collisions"]))
}

fn is_named_above(layer: &Layer) -> bool {
    let starts = |name: &str, word: &str| {
        name.trim()
            .get(..word.len())
            .is_some_and(|start| start.eq_ignore_ascii_case(word))
    };
    let words = ["above", "over", "front", "foreground"];
    (layer.names.iter()).any(|name| words.iter().any(|word| starts(name, word)))
}

fn shows_tile_objects(layer: &Layer) -> bool {
    let mut shapes = layer.objects().iter().map(|object| &object.shape);
    layer.visible && !is_collision(layer) && shapes.any(|shape| matches!(shape, Shape::Tile(_)))
}
