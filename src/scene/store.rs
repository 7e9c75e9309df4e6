//! The scene itself: the sprite pool, and keeping the tree in step with it.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i32x4};

use super::backdrop::Backdrop;
use super::footprint::Footprint;
use super::layers::Layers;
use super::pixel::RoughBox;
use super::pool::Pool;
use super::prefetch::prefetch;
use super::shortlist::Shortlist;
use super::target::Target;
use super::tiles::Tiles;
use super::tree::{Home, Kind, Tree};
use super::wide::Wide;
use super::{Band, LayerId, Order, Pictures, Quad, Role, Sprite, SpriteKey};
use crate::space::{WorldPoint, WorldRect};

/// All that a move within a leaf touches, and all that ordering reads of most sprites.
#[derive(Clone, Copy, Debug)]
pub(super) struct Spot {
    pub foot: WorldPoint,
    /// The version of the key of the sprite here, or 0 in an empty slot.
    pub version: u32,
    pub layer: LayerId,
    /// Where the tree lists it, unless it is hidden.
    pub home: Option<Home>,
}

impl Spot {
    const EMPTY: Self = Self {
        foot: WorldPoint::new(0.0, 0.0),
        version: 0,
        layer: LayerId(0),
        home: None,
    };
}

/// All that drawing reads of a sprite besides its [`Spot`], in one cache line.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub(super) struct Look {
    /// Placed from the foot.
    pub quad: Quad,
    pub role: Role,
    pub selectable: Option<u32>,
}

/// The rest of a sprite.
#[derive(Debug)]
pub(super) struct Record {
    /// How many sprites its layer had been given before it.
    pub turn: u32,
    /// The box round every picture that it has shown while at `stand`, as offsets from it. What it overlaps
    /// goes by this, so that animations do not shuffle a standing crowd.
    pub sweep: WorldRect,
    pub stand: WorldPoint,
    pub wide: Option<Box<Wide>>,
}

/// Everything that can be drawn or picked on one map.
///
/// Sprites live in one pool. The parts of them that every frame reads lie beside it in dense arrays,
/// by slot, so that each stage touches only the bytes that it needs.
#[derive(Debug)]
pub struct Scene {
    /// The pictures that the scene's contents name.
    pub pictures: Pictures,
    bounds: WorldRect,
    pub(super) layers: Layers,
    pub(super) tree: Tree,
    pool: Pool<Record>,
    pub(super) spots: Vec<Spot>,
    /// Each sprite's box as offsets from its foot.
    pub(super) extents: Vec<WorldRect>,
    pub(super) looks: Vec<Look>,
    /// Kept only for selectable sprites, so scenery does not make it grow.
    pub(super) targets: Vec<Target>,
    pub(super) rough_boxes: Vec<RoughBox>,
    pub(super) shortlist: Shortlist,
    pub(super) tiles: Tiles,
    pub(super) backdrops: Vec<(LayerId, Backdrop)>,
}

impl Scene {
    /// An empty scene whose leaves cover `bounds`. Things outside the bounds work as well, but
    /// share the leaves at the edge.
    pub fn new(bounds: WorldRect) -> Self {
        Self {
            pictures: Pictures::default(),
            bounds,
            layers: Layers::default(),
            tree: Tree::new(bounds),
            pool: Pool::new(),
            spots: Vec::new(),
            extents: Vec::new(),
            looks: Vec::new(),
            targets: Vec::new(),
            rough_boxes: Vec::new(),
            shortlist: Shortlist::default(),
            tiles: Tiles::default(),
            backdrops: Vec::new(),
        }
    }

    /// The area that the scene was made for.
    pub fn bounds(&self) -> WorldRect {
        self.bounds
    }

    /// Adds a layer in front of the others of its band.
    ///
    /// # Panics
    /// Past 65,536 layers.
    pub fn add_layer(&mut self, band: Band, order: Order) -> LayerId {
        self.shortlist.table().forget();
        self.layers.add(band, order)
    }

    /// The leaves that meet `area`, each with the number of sprites listed in it.
    pub fn leaves(&self, area: WorldRect) -> impl Iterator<Item = (WorldRect, usize)> {
        self.tree.leaves(area)
    }

    /// Adds a sprite.
    pub fn insert(&mut self, sprite: Sprite) -> SpriteKey {
        self.insert_wide(sprite, &[])
    }

    /// Adds a sprite that is ordered by the ground that it stands on, such as a house or a wall.
    /// `footprint` is a polygon, as offsets from the foot.
    pub fn insert_wide(&mut self, sprite: Sprite, footprint: &[WorldPoint]) -> SpriteKey {
        self.insert_on(sprite, &[footprint])
    }

    /// The same for one that stands on several polygons, which may overlap or lie apart.
    pub fn insert_on(
        &mut self,
        sprite: Sprite,
        polygons: &[impl AsRef<[WorldPoint]>],
    ) -> SpriteKey {
        let wide = Footprint::new(polygons).map(|it| Wide::new(it, &sprite, &mut self.pictures));
        let key = self.pool.insert(Record {
            stand: sprite.foot,
            turn: self.layers[sprite.layer].next_turn(),
            sweep: WorldRect::around([]),
            wide: wide.map(Box::new),
        });
        let slots = self.spots.len().max(key.slot as usize + 1);
        self.spots.resize(slots, Spot::EMPTY);
        self.extents.resize(slots, WorldRect::default());
        self.rough_boxes.resize(slots, RoughBox::default());
        self.settle(key, &sprite);
        key
    }

    /// Takes a sprite out of the scene.
    pub fn remove(&mut self, key: SpriteKey) -> Option<Sprite> {
        let sprite = self.get(key)?;
        self.pool.remove(key);
        self.relist(key.slot, Spot::EMPTY);
        Some(sprite)
    }

    /// A sprite as it is now.
    #[inline]
    pub fn get(&self, key: SpriteKey) -> Option<Sprite> {
        let slot = key.slot as usize;
        let spot = self
            .spots
            .get(slot)
            .filter(|spot| spot.version == key.version)?;
        let Look {
            quad,
            role,
            selectable,
        } = self.looks[slot];
        Some(Sprite {
            foot: spot.foot,
            picture: quad.picture,
            place: quad.place,
            tint: quad.tint,
            style: quad.style,
            layer: spot.layer,
            role,
            selectable,
            visible: spot.home.is_some(),
        })
    }

    /// Changes anything about a sprite. It is cheap enough for every unit in every frame.
    pub fn update(&mut self, key: SpriteKey, change: impl FnOnce(&mut Sprite)) {
        let Some(before) = self.get(key) else { return };
        let mut sprite = before;
        change(&mut sprite);
        if sprite == before && self.pool[key.slot].stand == sprite.foot {
            return;
        }
        let record = &mut self.pool[key.slot];
        if sprite.foot != record.stand {
            (record.stand, record.sweep) = (sprite.foot, WorldRect::around([]));
        }
        if sprite.layer != before.layer {
            record.turn = self.layers[sprite.layer].next_turn();
        }
        if let Some(wide) = &mut record.wide
            && (sprite.picture, sprite.place) != (before.picture, before.place)
        {
            wide.cut(&sprite, &mut self.pictures);
        }
        self.settle(key, &sprite);
    }

    /// Writes a sprite into the dense arrays and the tree.
    fn settle(&mut self, key: SpriteKey, sprite: &Sprite) {
        let record = &mut self.pool[key.slot];
        let quad = sprite.quad_at(WorldPoint::default());
        let extent = quad.bounds(&self.pictures);
        record.sweep = record.sweep.union(extent);
        let layer = &mut self.layers[sprite.layer];
        let is_wide = record.wide.is_some() && layer.order == Order::ByFoot;
        layer.by_row &= !is_wide;
        let kinds = if is_wide { Kind::WIDE } else { Kind::NARROW };
        let kind = kinds[usize::from(sprite.selectable.is_some())];
        let admitted = sprite.visible.then(|| self.tree.admit(kind, extent));
        if admitted.is_some_and(|(_, widens)| widens) {
            self.shortlist.table().forget();
        }
        let spot = Spot {
            foot: sprite.foot,
            version: key.version,
            layer: sprite.layer,
            home: admitted.map(|(home, _)| home),
        };
        let look = Look {
            quad,
            role: sprite.role,
            selectable: sprite.selectable,
        };
        self.looks.resize(self.spots.len(), look);
        self.looks[key.slot as usize] = look;
        if let Some(tag) = sprite.selectable {
            self.targets.resize(self.spots.len(), Target::default());
            self.targets[key.slot as usize] = Target::new(quad, tag);
        }
        self.extents[key.slot as usize] = extent;
        self.rough_boxes[key.slot as usize] = RoughBox::new(self.tree.offset(spot.foot), extent);
        self.relist(key.slot, spot);
    }

    /// Replaces a spot, and moves it to its new list if it has one.
    fn relist(&mut self, slot: u32, new: Spot) {
        let old = std::mem::replace(&mut self.spots[slot as usize], new);
        let [from, to] = self.tree.offsets([old.foot, new.foot]);
        self.shortlist.table().note_change(slot, to);
        let crosses = dispatch!(Level::baseline(), simd => {
            Tree::crosses(i32x4::load_array(simd, bytemuck::cast([from, to])))
        });
        if old.home == new.home && !crosses {
            return;
        }
        if let Some(home) = old.home {
            self.tree.unlist(home, from, slot);
        }
        if let Some(home) = new.home {
            self.tree.list(home, to, slot);
        }
    }

    #[inline]
    pub(super) fn key_of(&self, slot: u32) -> SpriteKey {
        let version = self.spots[slot as usize].version;
        SpriteKey { slot, version }
    }

    #[inline]
    pub(super) fn record(&self, slot: u32) -> &Record {
        &self.pool[slot]
    }

    /// Asks for the memory that drawing a sprite reads.
    #[inline]
    pub(super) fn prefetch(&self, slot: u32) {
        prefetch(&self.spots[slot as usize]);
        prefetch(&self.looks[slot as usize]);
    }

    /// The box round the sprite in a slot.
    #[inline]
    pub(super) fn box_of(&self, slot: u32) -> WorldRect {
        self.extents[slot as usize].moved(self.spots[slot as usize].foot)
    }

    /// The sprite in a slot as it is drawn.
    #[inline]
    pub(super) fn quad_of(&self, slot: u32) -> Quad {
        self.looks[slot as usize]
            .quad
            .moved(self.spots[slot as usize].foot)
    }
}
