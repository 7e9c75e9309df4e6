//! Whether a thing blocks or opens, by what it says and what its layer says.

use crate::content::map::{Object, Tile};
use crate::stage::outline::Outline;
use crate::stage::plan::Placing;
use crate::stage::solidity::{Saying, is_solid_shape};

/// What is done to some cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// What lies below is opened.
    Bridge,
    /// Only feet are stopped.
    Low,
    Wall,
}

/// What a tileset says of one tile.
#[derive(Default)]
pub struct Notes {
    pub says: Saying,
    /// In the tile's pixels, each with whether it is boxy.
    pub shapes: Vec<(Outline, Mark, bool)>,
}

impl Notes {
    pub fn of(tile: Tile) -> Option<(u32, Self)> {
        let marked = |shape: &Object| {
            let mark = match Saying::of("", shape.properties()) {
                says if says.is_bridge => Mark::Bridge,
                _ if !is_solid_shape(shape) => return None,
                says if says.is_low => Mark::Low,
                _ => Mark::Wall,
            };
            let outline = Outline::placed(shape)?;
            let is_boxy = outline.is_boxy();
            Some((outline, mark, is_boxy))
        };
        let shapes = Vec::from_iter(tile.notes.shapes.iter().filter_map(marked));
        let says = Saying::of_tile(tile);
        (says != Saying::default() || !shapes.is_empty())
            .then(|| (tile.gid.id(), Self { says, shapes }))
    }

    pub fn has_walls(&self) -> bool {
        self.shapes.iter().any(|it| it.1 != Mark::Bridge)
    }

    pub fn has_bridges(&self) -> bool {
        self.says.is_bridge
            || self.says.solid == Some(false)
            || self.shapes.iter().any(|it| it.1 == Mark::Bridge)
    }
}

/// One pass over a layer. Its bridges come before its walls, so that no plank opens a railing.
#[derive(Clone, Copy)]
pub struct Pass<'a> {
    pub placing: Placing<'a>,
    pub says: Saying,
    pub is_collision: bool,
    pub is_for_bridges: bool,
}

impl<'a> Pass<'a> {
    pub fn for_walls(placing: Placing<'a>) -> Self {
        Self {
            placing,
            says: Saying::of("", &placing.layer.properties),
            is_collision: placing.is_collision(),
            is_for_bridges: false,
        }
    }

    /// Whether the layer itself speaks for all that is on it, even if that is hidden.
    pub fn is_total(self) -> bool {
        match self.is_for_bridges {
            true => self.says.is_bridge,
            false => self.is_collision || self.says.is_low || self.says.solid == Some(true),
        }
    }

    pub fn is_idle(self) -> bool {
        match self.is_for_bridges {
            true => self.is_collision || !(self.is_total() || self.placing.can_block()),
            false if self.says.solid == Some(false) => !self.says.is_low,
            false => !(self.is_total() || self.placing.can_block()),
        }
    }

    /// What becomes of a mark of a thing that says `own`, if it belongs to this pass.
    pub fn mark(self, mark: Mark, own: Saying) -> Option<Mark> {
        let is_low = mark == Mark::Wall && (own.is_low || self.says.is_low);
        ((mark == Mark::Bridge) == self.is_for_bridges).then_some(if is_low {
            Mark::Low
        } else {
            mark
        })
    }

    /// The mark for the whole of a tile or an object.
    pub fn whole(self, own: Saying, has_shapes: bool, is_painted: bool) -> Option<Mark> {
        let is_solid = own.solid == Some(true) || own.is_low && !has_shapes;
        if self.is_for_bridges {
            let is_plank = is_painted && own.solid == Some(false) && self.placing.can_block();
            return (self.says.is_bridge || own.is_bridge || is_plank).then_some(Mark::Bridge);
        }
        // A tree on a solid layer blocks by its trunk.
        let by_layer = self.says.solid == Some(true) && (is_painted || !has_shapes);
        let is_exempt = own.is_bridge || own.solid == Some(false);
        let by_layer =
            self.is_collision || self.says.is_low && !own.is_bridge || by_layer && !is_exempt;
        self.mark(Mark::Wall, own).filter(|_| is_solid || by_layer)
    }
}
