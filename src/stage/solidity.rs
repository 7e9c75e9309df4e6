//! What a layer, a tile or a shape says about walking on it.

use super::is_one_of;
use crate::content::Map;
use crate::content::map::{Layer, Object, Properties, Tile};

/// The property that says how hard ground is to cross.
pub const COST: &str = "cost";

/// The properties by which a layer says what the ground under it is like.
pub const GROUND_WORDS: [&str; 5] = ["solid", "collides", "blocks_feet", "bridge", COST];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Saying {
    /// Whether it is solid, if it says either way.
    pub solid: Option<bool>,
    /// It stops feet, but not sight, missiles or fliers: water, or a chasm.
    pub is_low: bool,
    /// It opens what the layers below it block.
    pub is_bridge: bool,
}

impl Saying {
    pub fn of(class: &str, properties: &Properties) -> Self {
        if class.is_empty() && properties.is_empty() {
            return Self::default();
        }
        let is_solid =
            is_one_of(class, &["solid"]) || properties.flag("solid") || properties.flag("collides");
        Self {
            solid: (is_solid || properties.denies("solid")).then_some(is_solid),
            is_low: properties.flag("blocks_feet"),
            is_bridge: properties.flag("bridge"),
        }
    }

    pub fn of_tile(tile: Tile) -> Self {
        Self::of(&tile.notes.class, &tile.notes.properties)
    }

    pub fn of_object(map: &Map, object: &Object) -> Self {
        Self::of(map.class_of(object), &map.properties_of(object))
    }
}

/// Whether a shape in a tile's collision editor blocks.
pub fn is_solid_shape(shape: &Object) -> bool {
    let says = Saying::of("", shape.properties());
    !is_one_of(shape.class(), &["footprint", "foot", "light"])
        && shape.properties().text(COST).is_none()
        && !says.is_bridge
        && (says.solid != Some(false) || says.is_low)
}

/// Whether a tile stops walkers anywhere.
pub fn is_blocker(tile: Tile) -> bool {
    let says = Saying::of_tile(tile);
    says.solid == Some(true) || says.is_low || tile.notes.shapes.iter().any(is_solid_shape)
}

/// Whether an object is a bridge or a solid shape, and so no piece of furniture.
pub fn shapes_the_ground(map: &Map, layer: &Layer, object: &Object) -> bool {
    let (own, of_layer) = (
        Saying::of_object(map, object),
        Saying::of("", &layer.properties),
    );
    let is_wall = map.tile_of(object).is_none() && own.solid.or(of_layer.solid) == Some(true);
    is_wall || own.is_bridge || of_layer.is_bridge
}
