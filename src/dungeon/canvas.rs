//! A level while it is being painted.

use rustc_hash::FxHashSet;

use super::look::Look;
use super::noise::mix;
use super::palette::empty_chunk;
use super::region::Bounds;
use crate::content::Map;
use crate::content::map::{Content, Gid, Layer, Object, Shape};
use crate::space::{Cell, WorldPoint};

/// What an object was made from: a piece, and the layer and the place of an object in it.
pub type Source = (usize, Option<(usize, usize)>);

pub struct Canvas<'a> {
    pub look: &'a Look,
    /// In tiles.
    pub size: Cell,
    /// Its layers are in the palette's order of slots until it is finished.
    map: Map,
    /// The pictures of image layers, each with its slot.
    images: Vec<(usize, Layer)>,
    /// For each object that has an id, from 1 up.
    pub sources: Vec<Option<Source>>,
    /// The tile objects, so that two rooms may both bring the pier between them.
    standing: FxHashSet<(Gid, [u32; 2])>,
    seed: u64,
}

impl<'a> Canvas<'a> {
    pub fn new(look: &'a Look, size: Cell, seed: u64) -> Self {
        let mut map = look.palette.blank.clone();
        map.area = empty_chunk(Cell::default()).area;
        (map.area.width, map.area.height) = (size.x as u32, size.y as u32);
        Self {
            look,
            size,
            map,
            images: Vec::new(),
            sources: Vec::new(),
            standing: FxHashSet::default(),
            seed,
        }
    }

    pub fn roll(&self, square: Cell) -> u64 {
        mix(self.seed, (square.y as u64) << 32 | square.x as u64)
    }

    fn square(&mut self, slot: usize, square: Cell) -> Option<&mut Gid> {
        let Content::Tiles(chunks) = &mut self.map.layers[slot].content else {
            return None;
        };
        if chunks.is_empty() {
            chunks.push(empty_chunk(self.size));
        }
        let index = square.y as usize * self.size.x as usize + square.x as usize;
        (Bounds::of_size(self.size).contains(square)).then(|| &mut chunks[0].gids[index])
    }

    pub fn set(&mut self, slot: usize, square: Cell, gid: Gid) {
        self.square(slot, square)
            .into_iter()
            .for_each(|it| *it = gid);
    }

    /// Paints a piece's tile. Where another room has painted, their floors are put together. A cave
    /// has painted its pieces' terrains already.
    pub fn paint(&mut self, slot: usize, square: Cell, new: Gid) {
        let (look, roll) = (self.look, self.roll(square));
        let (brush, is_cave) = (look.brush.as_ref(), look.data.cave.is_some());
        if let Some(old) = self.square(slot, square) {
            let is_only_wall = |gid| brush.is_some_and(|it| it.is_all_wall(gid));
            *old = match brush.and_then(|it| it.merge(*old, new, roll)) {
                Some(_) if is_cave => *old,
                Some(both) => both,
                None if old.id() == 0 || is_cave || is_only_wall(*old) => new,
                None => *old,
            };
        }
    }

    /// Paints the wall terrain on whatever ground is still empty.
    pub fn fill(&mut self) {
        let look = self.look;
        if let (Some(brush), Some(ground)) = (&look.brush, look.palette.ground()) {
            for square in Bounds::of_size(self.size).cells() {
                let roll = self.roll(square);
                let empty = self.square(ground, square).filter(|it| it.id() == 0);
                empty
                    .into_iter()
                    .for_each(|it| *it = brush.paint([brush.wall; 8], roll));
            }
        }
    }

    /// Adds an object. Only one that may mean something to a game gets an id.
    pub fn add(&mut self, slot: usize, mut object: Object, source: Option<Source>) {
        if let Shape::Tile(gid) = object.shape
            && !self
                .standing
                .insert((gid, [object.at.x, object.at.y].map(f32::to_bits)))
        {
            return;
        }
        object.id = 0;
        if !(object.name().is_empty() && self.map.class_of(&object).is_empty()) {
            self.sources.push(source);
            object.id = self.sources.len() as u32;
        }
        if let Content::Objects(objects, _) = &mut self.map.layers[slot].content {
            objects.push(object);
        }
    }

    pub fn block(&mut self, cells: Bounds) {
        let [min, end] = [cells.min, cells.end].map(|it| self.look.palette.corner(it));
        let wall = Object::new(Shape::Rectangle, min, end - min);
        self.add(self.look.collision, wall, None);
    }

    pub fn add_image(&mut self, slot: usize, shift: WorldPoint) {
        let mut layer = self.map.layers[slot].clone();
        layer.offset = layer.offset + shift;
        self.images.push((slot, layer));
    }

    /// The level as it is so far, without its empty layers.
    pub fn to_map(&self) -> Map {
        let mut layers = Vec::new();
        for slot in &self.look.palette.order {
            let layer = &self.map.layers[*slot];
            let is_used = !(layer.chunks().is_empty() && layer.objects().is_empty());
            layers.extend(is_used.then(|| layer.clone()));
            layers.extend((self.images.iter().filter(|it| it.0 == *slot)).map(|it| it.1.clone()));
        }
        let bands = [Some("ground"), Some("object"), Some("sky"), None];
        layers.sort_by_key(|it| {
            bands
                .iter()
                .position(|band| *band == it.properties.text("layer"))
        });
        Map {
            layers,
            ..self.map.without_layers()
        }
    }

    /// The tile on a square of the ground.
    pub fn ground_at(&self, square: Cell) -> Option<Gid> {
        let layer = &self.map.layers[self.look.palette.ground()?];
        layer.chunks().first()?.get(square.into())
    }
}
