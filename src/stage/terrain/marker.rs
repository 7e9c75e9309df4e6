//! An object that a game may act on.

use std::fmt::Display;

use crate::content::map::{Layer, Object, Properties};
use crate::content::{Fault, Map};
use crate::space::{Cell, CellFrame, GroundPoint};
use crate::stage::markup::{Stance, middle_of};

/// A map's object as the rules see it: who it is, and where on the ground.
#[derive(Clone, Debug, PartialEq)]
pub struct Marker {
    /// The object's id in Tiled, by which [`Scenery`](crate::stage::Scenery) knows it too.
    pub id: u32,
    /// Its class or its tile's, in lower case.
    pub class: String,
    /// Its name, as it is written.
    pub name: String,
    /// Its properties, over its tile's.
    pub properties: Properties,
    /// A point's place, a shape's middle or a tile's foot.
    pub at: GroundPoint,
    /// In order, the cells under a shape, or those that a door, chest, barrel or prop blocks.
    /// Those are left out of the terrain's walls, for the game to block.
    pub cells: Vec<Cell>,
    /// Whether it is a tile, and not a shape.
    pub is_tile: bool,
    /// A fault with no cause yet.
    source: Fault,
}

impl Marker {
    /// A marker with no cells. `file` names its map in faults.
    pub(super) fn new(
        map: &Map,
        layer: &Layer,
        object: &Object,
        frame: CellFrame,
        file: &str,
    ) -> Self {
        let at = map.tile_of(object).map_or(middle_of(object), |tile| {
            let stance = Stance::of(tile);
            let mut foot = stance.foot_as(tile, object);
            if stance.foot.is_none() {
                // A bottom edge on the grid belongs to the row below, so go half a cell up.
                foot.y -= frame.height.min(object.size.y) / 2.0;
            }
            foot
        });
        Self {
            id: object.id,
            class: map.class_of(object).to_lowercase(),
            name: object.name().to_owned(),
            properties: map.properties_of(object),
            at: frame.to_ground(at + layer.offset),
            cells: Vec::new(),
            is_tile: map.tile_of(object).is_some(),
            source: layer.pin(object, Fault::new(file, "")),
        }
    }

    /// Whether it has this name, in any letter case.
    pub fn is_named(&self, name: &str) -> bool {
        self.name.trim().to_lowercase() == name.trim().to_lowercase()
    }

    /// Whether a cell is one of its [`cells`](Self::cells), or the one that it stands on.
    pub fn covers(&self, cell: Cell) -> bool {
        cell == self.at.cell() || self.cells.binary_search(&cell).is_ok()
    }

    /// Has its faults name the place of another, such as the room that it was copied from.
    pub fn blame(&mut self, source: Fault) {
        self.source = source;
    }

    /// A fault that names its file, line, layer and id.
    pub fn fault(&self, cause: impl Display) -> Fault {
        self.source.because(cause)
    }
}
