//! One tile of a tileset, and how Tiled places it.

use bytemuck::{Pod, Zeroable};
use serde::Deserialize;

use super::{Image, Object, Properties, Sides, Tileset};
use crate::space::{Affine, PixelRect, WorldPoint, WorldRect};

/// A tile as a map names it: an id across all the map's tilesets, and flips in the top bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Pod, Zeroable)]
#[repr(transparent)]
pub struct Gid(pub u32);

impl Gid {
    /// The bits of the id. The lowest flag above them turns hexagons, and means nothing here.
    pub const ID_BITS: u32 = 0x0fff_ffff;
    const HORIZONTAL: u32 = 1 << 31;
    const VERTICAL: u32 = 1 << 30;
    const DIAGONAL: u32 = 1 << 29;

    /// The id without its flips. 0 is no tile.
    #[inline]
    pub const fn id(self) -> u32 {
        self.0 & Self::ID_BITS
    }

    /// Another tile, flipped as this one is.
    pub const fn with_id(self, id: u32) -> Self {
        Self(self.0 & !Self::ID_BITS | id & Self::ID_BITS)
    }

    /// The terrains round a tile that is flipped as this one is.
    pub fn flip_sides(self, mut sides: Sides) -> Sides {
        for (flag, mirror) in [
            (Self::DIAGONAL, 14),
            (Self::HORIZONTAL, 8),
            (Self::VERTICAL, 12),
        ] {
            if self.has(flag) {
                sides = std::array::from_fn(|side| sides[(mirror - side) % 8]);
            }
        }
        sides
    }

    const fn has(self, flag: u32) -> bool {
        self.0 & flag != 0
    }
}

/// What a tileset says about one of its tiles.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TileNotes {
    /// Its class, which objects that show it inherit.
    pub class: String,
    /// Its properties, which objects that show it inherit.
    pub properties: Properties,
    /// What its collision editor holds, in the tile's own pixels.
    pub shapes: Vec<Object>,
    /// Its animation, if it has one.
    pub frames: Vec<TileFrame>,
}

/// One step of a tile's animation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct TileFrame {
    /// The id, in the same tileset, of the tile shown.
    #[serde(rename = "tileid")]
    pub tile: u32,
    /// For how many milliseconds.
    pub duration: u32,
}

/// A tile, looked up in its tileset.
#[derive(Clone, Copy, Debug)]
pub struct Tile<'a> {
    /// The map's name for it, with its flips.
    pub gid: Gid,
    /// Its tileset.
    pub tileset: &'a Tileset,
    /// The image that holds its pixels.
    pub image: &'a Image,
    /// Where in the image they are.
    pub rect: PixelRect,
    /// Its class, properties, shapes and animation.
    pub notes: &'a TileNotes,
}

impl Tile<'_> {
    /// Its id within its tileset.
    pub fn id(self) -> u32 {
        self.gid.id() - self.tileset.first_gid
    }

    /// Another tile of the same tileset, flipped as this one is.
    pub fn sibling(self, id: u32) -> Option<Self> {
        let id = (self.tileset.first_gid.checked_add(id)).filter(|id| *id <= Gid::ID_BITS)?;
        self.tileset.tile(self.gid.with_id(id))
    }

    /// Its width and height in pixels.
    pub fn size(self) -> WorldPoint {
        WorldPoint::new(self.rect.width as f32, self.rect.height as f32)
    }

    /// The box that it fills on a tile layer, from the top-left corner of its square of the grid.
    pub fn box_on_grid(self, square: WorldPoint) -> WorldRect {
        let size = if self.tileset.fits_grid {
            square
        } else {
            self.size()
        };
        WorldRect::new(0.0, square.y - size.y, size.x, size.y)
    }

    /// The box that it fills as an object of this size, from the object's position.
    pub fn box_as_object(self, size: WorldPoint) -> WorldRect {
        let anchor = self.tileset.anchor;
        WorldRect::new(-size.x * anchor.x, -size.y * anchor.y, size.x, size.y)
    }

    /// Maps its pixels into the layer of an object that shows it.
    pub fn place_as(self, object: &Object) -> Affine {
        self.fill(self.box_as_object(object.size))
            .then(object.frame())
    }

    /// Maps its pixels onto a box, with its flips and its tileset's offset.
    pub fn fill(self, target: WorldRect) -> Affine {
        let own = self.size();
        let (mut across, mut down) = (target.width() / own.x, target.height() / own.y);
        if self.tileset.keeps_aspect {
            (across, down) = (across.min(down), across.min(down));
        }
        let offset = self.tileset.offset;
        let mut centre = target.centre() + WorldPoint::new(offset.x * across, offset.y * down);
        let mut place = Affine::shift(-own.x / 2.0, -own.y / 2.0).then(Affine::scale(across, down));
        if self.gid.has(Gid::DIAGONAL) {
            // Width and height change places, and the bottom-left corner stays.
            let shift = (target.height() - target.width()) / 2.0;
            centre = centre + WorldPoint::new(shift, shift);
            place = place
                .then(Affine::turn(90.0))
                .then(Affine::scale(-1.0, 1.0));
        }
        let sign = |flag| if self.gid.has(flag) { -1.0 } else { 1.0 };
        (place.then(Affine::scale(sign(Gid::HORIZONTAL), sign(Gid::VERTICAL)))).moved(centre)
    }
}
