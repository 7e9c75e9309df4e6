//! The render queue: what is in view, from back to front.
//!
//! A frame passes through [`cull`], [`order`], [`untangle`], [`emit`], [`fade`], [`silhouettes`] and [`cover`].

mod chains;
mod cover;
mod cull;
mod emit;
mod fade;
mod order;
mod silhouettes;
mod sort;
mod untangle;

use std::time::{Duration, Instant};

pub use sort::Sorter;

use super::{LayerId, Quad, Scene, Silhouette, Sprite, SpriteKey};
use crate::space::{WorldPoint, WorldRect};

/// What one frame looks at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    /// The part of the world to draw.
    pub area: WorldRect,
    /// Whether layers with parallax drift with the camera.
    pub parallax: bool,
    /// Scenery that hides this sprite fades, at the pace of the pictures' clock.
    pub hero: Option<SpriteKey>,
}

impl View {
    /// A view of `area`, with parallax and no hero.
    pub fn new(area: WorldRect) -> Self {
        Self {
            area,
            parallax: true,
            hero: None,
        }
    }
}

/// Switches for comparing speeds. None of them changes the picture, and all start on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Optimisations {
    /// Finds the sprites in view with the quadtree, not by testing every one.
    pub quadtree: bool,
    /// Orders them with the [`Sorter`], not with the standard library's sort.
    pub counting_sort: bool,
    /// Leaves out quads that opaque ones in front cover wholly.
    pub skip_covered: bool,
    /// Marks the quads that need no blending with [`Style::OPAQUE`](super::Style::OPAQUE).
    pub mark_opaque: bool,
}

impl Default for Optimisations {
    fn default() -> Self {
        Self {
            quadtree: true,
            counting_sort: true,
            skip_covered: true,
            mark_opaque: true,
        }
    }
}

/// What the last frame took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    /// Finding the sprites and tiles in view.
    pub cull: Duration,
    /// Giving each a key, sorting and untangling.
    pub sort: Duration,
    /// Writing the quads, fading and finding silhouettes.
    pub emit: Duration,
    /// Leaving out covered quads.
    pub cover: Duration,
    /// The lists and the sprites that culling looked at. Most frames need no list.
    pub visited: usize,
    /// The sprites in view.
    pub sprites: usize,
    /// The quads left out as covered.
    pub covered: usize,
}

/// Turns a scene into quads, frame after frame. It keeps its buffers, so once they have grown it
/// allocates nothing.
#[derive(Debug, Default)]
pub struct RenderQueue {
    /// The optimisations in use.
    pub optimisations: Optimisations,
    stats: Stats,
    in_view: cull::InView,
    order: order::DrawOrder,
    drawn: emit::Drawn,
    fades: fade::Fades,
    silhouettes: silhouettes::Silhouettes,
    cover: cover::Cover,
}

impl RenderQueue {
    /// Fills the queue with what `view` shows of `scene`.
    pub fn build(&mut self, scene: &Scene, view: &View) {
        let mut last = Instant::now();
        let mut lap = || {
            let before = std::mem::replace(&mut last, Instant::now());
            last - before
        };
        self.cull(scene, view);
        self.stats.cull = lap();
        self.sort(scene, view);
        self.stats.sort = lap();

        self.drawn.emit(scene, view, &self.in_view, &self.order);
        self.fades.apply(&scene.pictures, &mut self.drawn);
        self.silhouettes
            .find(&scene.pictures, view.area, &self.drawn);
        if self.optimisations.mark_opaque {
            self.drawn.mark_opaque(&scene.pictures);
        }
        self.stats.emit = lap();

        let all = self.drawn.quads.len();
        if self.optimisations.skip_covered {
            self.cover
                .remove_covered(&scene.pictures, view.area, &mut self.drawn.quads);
        }
        self.stats.covered = all - self.drawn.quads.len();
        self.stats.cover = lap();
    }

    /// The first stages of [`Self::build`] alone: finds what is in view and puts it in order, but
    /// writes no quads. [`Self::sprites`] reads the result.
    pub fn arrange(&mut self, scene: &Scene, view: &View) {
        self.cull(scene, view);
        self.sort(scene, view);
    }

    fn cull(&mut self, scene: &Scene, view: &View) {
        self.stats.visited = self.in_view.find(scene, view, self.optimisations.quadtree);
        self.stats.sprites = self.in_view.narrow.ids.len() + self.in_view.wide.len();
    }

    fn sort(&mut self, scene: &Scene, view: &View) {
        self.order.sort(
            scene,
            view,
            &mut self.in_view,
            self.optimisations.counting_sort,
        );
    }

    /// The sprites in view from back to front, a wide one once for each strip. The scene must not
    /// have changed since the queue was built or arranged.
    pub fn sprites(&self, scene: &Scene) -> impl Iterator<Item = SpriteKey> {
        let slots = self.order.items().filter_map(order::Item::slot);
        slots.map(|slot| scene.key_of(slot))
    }

    /// As [`Self::sprites`] for one layer that is ordered by foot, with its tiles as sprites too.
    pub fn standing(&self, scene: &Scene, layer: LayerId) -> impl Iterator<Item = Sprite> {
        let items = self.order.items().zip(self.order.ranks(scene));
        let items = items.filter(move |it| it.1 == scene.layers[layer].rank);
        items.filter_map(move |(item, _)| match item {
            order::Item::Tile(tile) => {
                let foot =
                    WorldPoint::new(tile.quad.bounds(&scene.pictures).centre().x, tile.foot_y);
                let place = tile.quad.place.moved(foot * -1.0);
                Some(Sprite {
                    place,
                    ..Sprite::new(layer, tile.quad.picture, foot)
                })
            }
            _ => scene.get(scene.key_of(item.slot()?)),
        })
    }

    /// What to draw, from back to front. Every picture is a still one.
    pub fn quads(&self) -> &[Quad] {
        &self.drawn.quads
    }

    /// The marked sprites that scenery hides.
    pub fn silhouettes(&self) -> &[Silhouette] {
        &self.silhouettes.found
    }

    /// The scenery in front of the silhouettes, which name ranges of it.
    pub fn covers(&self) -> &[Quad] {
        &self.silhouettes.covers
    }

    /// What the last frame took.
    pub fn stats(&self) -> Stats {
        self.stats
    }
}
