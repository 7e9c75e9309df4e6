//! Which layers lie under, among and over the characters.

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
    /// Whether it is ordered together with the characters.
    pub has_characters: bool,
}

impl Placing<'_> {
    /// Whether everything on it is solid.
    pub fn is_collision(self) -> bool {
        self.layer.is_collision()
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
    // The lowest layer is what there is to stand on, whatever it is called.
    let is_above =
        |(index, it): (usize, &Layer)| index > 0 && is_unmarked(it) && it.is_named_above();
    let above = layers().enumerate().position(is_above);
    let joined = match (marked, above) {
        (None, None) => layers().rposition(|layer| is_unmarked(layer) && shows_tile_objects(layer)),
        _ => marked,
    };
    let first_above = joined
        .map(|index| index + 1)
        .or(above)
        .unwrap_or(usize::MAX);
    layers().enumerate().map(move |(index, layer)| {
        let has_characters = joined == Some(index) || marked_band(layer) == Some(Band::Object);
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

/// The value of the property `layer` that would keep each layer in its band. Those that pass
/// `stands` and have none are taken to be among the characters, and do not move the others.
pub fn bands(map: &Map, stands: impl Fn(&Layer) -> bool) -> Vec<&'static str> {
    let rest = Map {
        layers: map
            .layers
            .iter()
            .filter(|it| !stands(it))
            .cloned()
            .collect(),
        ..map.without_layers()
    };
    let mut planned = plan(&rest).map(|it| it.band);
    let band = |layer| match stands(layer) {
        true => marked_band(layer).unwrap_or(Band::Object),
        false => planned.next().unwrap_or(Band::Object),
    };
    let name = |band| BANDS.iter().find(|it| it.1 == band).map_or("", |it| it.0);
    map.layers.iter().map(band).map(name).collect()
}

pub fn marked_band(layer: &Layer) -> Option<Band> {
    let value = layer.properties.text("layer")?.trim();
    let known = BANDS
        .iter()
        .find(|(name, _)| name.eq_ignore_ascii_case(value));
    known.map(|(_, band)| *band)
}

fn shows_tile_objects(layer: &Layer) -> bool {
    let mut shapes = layer.objects().iter().map(|object| &object.shape);
    layer.visible && !layer.is_collision() && shapes.any(|shape| matches!(shape, Shape::Tile(_)))
}
