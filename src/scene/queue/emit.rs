//! Writing the quads: the sorted items, with backdrops and flat tile layers between them.

use super::View;
use super::cull::InView;
use super::order::{DrawOrder, Item};
use crate::scene::tiles::{PlacedTile, Run};
use crate::scene::{Backdrop, Band, LayerId, Order, Pictures, Quad, Role, Scene, SpriteKey, Style};
use crate::space::Colour;

/// Sprites are drawn in another order than they lie in memory, so each is asked for this early.
const LOOK_AHEAD: usize = 16;

/// What a quad of scenery is a part of. All parts of one owner fade together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Owner {
    Tile(u32),
    Sprite(SpriteKey),
}

/// One frame's quads, and the indices of those that hide or may be hidden, in ascending order.
#[derive(Debug, Default)]
pub(super) struct Drawn {
    pub quads: Vec<Quad>,
    pub scenery: Vec<(usize, Owner)>,
    pub marked: Vec<(usize, Colour)>,
    pub hero: Option<usize>,
}

/// The parts of the layers that need no sorting, and are yet to be drawn.
struct Flats<'a> {
    backdrops: &'a [(LayerId, Backdrop)],
    runs: &'a [Run],
}

impl Drawn {
    pub fn emit(&mut self, scene: &Scene, view: &View, in_view: &InView, order: &DrawOrder) {
        self.quads.clear();
        self.scenery.clear();
        self.marked.clear();
        self.hero = None;
        let mut flats = Flats {
            backdrops: &scene.backdrops,
            runs: &in_view.runs,
        };
        let mut layer = None;
        let mut ahead = order.items().skip(LOOK_AHEAD);
        for (item, rank) in order.items().zip(order.ranks(scene)) {
            if let Some(Item::Sprite(slot)) = ahead.next() {
                scene.prefetch(slot);
            }
            if layer.replace(rank) != Some(rank) {
                self.push_flats(scene, view, &mut flats, rank);
            }
            match item {
                Item::Tile(tile) => self.push_standing(scene, tile),
                Item::Strip(slot, quad) => self.push_sprite(scene, view, slot, quad),
                Item::Sprite(slot) => self.push_sprite(scene, view, slot, scene.quad_of(slot)),
            }
        }
        self.push_flats(scene, view, &mut flats, u16::MAX);
    }

    /// Where in `scenery` the quads drawn after the one at `index` start.
    pub fn scenery_after(&self, index: usize) -> usize {
        self.scenery.partition_point(|&(other, _)| other <= index)
    }

    pub fn mark_opaque(&mut self, pictures: &Pictures) {
        for quad in &mut self.quads {
            if quad.keeps_alpha() && pictures.is_opaque(quad.picture) {
                quad.style.insert(Style::OPAQUE);
            }
        }
    }

    /// Draws the flat parts of the layers up to the one of rank `last`.
    fn push_flats(&mut self, scene: &Scene, view: &View, flats: &mut Flats, last: u16) {
        loop {
            let run = flats.runs.first().filter(|run| run.rank <= last);
            let limit = run.map_or(last, |run| run.rank);
            if let Some(((layer, backdrop), rest)) = flats.backdrops.split_first()
                && scene.layers[*layer].rank <= limit
            {
                backdrop
                    .copies(&scene.pictures, view)
                    .for_each(|quad| self.push(scene, quad));
                flats.backdrops = rest;
            } else if let Some(run) = run {
                let layer = scene.layers[scene.layer_of(run)];
                match (layer.order, layer.band) {
                    (Order::ByFoot, _) => {}
                    (_, Band::Ground) => {
                        scene.tiles_of(run, view, |tile| self.push(scene, tile.quad))
                    }
                    _ => scene.tiles_of(run, view, |tile| self.push_standing(scene, tile)),
                }
                flats.runs = &flats.runs[1..];
            } else {
                return;
            }
        }
    }

    /// Draws a tile that may hide a sprite.
    #[inline]
    fn push_standing(&mut self, scene: &Scene, tile: PlacedTile) {
        self.scenery.push((self.quads.len(), Owner::Tile(tile.id)));
        self.push(scene, tile.quad);
    }

    #[inline]
    fn push_sprite(&mut self, scene: &Scene, view: &View, slot: u32, quad: Quad) {
        let (index, key) = (self.quads.len(), scene.key_of(slot));
        match scene.looks[slot as usize].role {
            Role::Plain => {}
            Role::Scenery => self.scenery.push((index, Owner::Sprite(key))),
            Role::Marked(colour) => self.marked.push((index, colour)),
        }
        if view.hero == Some(key) {
            self.hero = Some(index);
        }
        self.push(scene, quad);
    }

    #[inline]
    fn push(&mut self, scene: &Scene, quad: Quad) {
        let picture = scene.pictures.frame(quad.picture);
        self.quads.push(Quad { picture, ..quad });
    }
}
