//! The render queue: what is in view, from back to front.

use std::time::{Duration, Instant};

use super::tiles::Run;
use super::tree::Kind;
use super::wide::row_of;
use super::{Order, Quad, Scene, Silhouette, SpriteKey, Style};
use crate::space::WorldRect;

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
    /// Orders them by counting, not by comparing.
    pub counting_sort: bool,
    /// Leaves out quads that opaque ones in front cover wholly.
    pub skip_covered: bool,
    /// Marks the quads that need no blending with [`Style::OPAQUE`].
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
    /// Giving each a key, and sorting.
    pub sort: Duration,
    /// Writing the quads, fading and finding silhouettes.
    pub emit: Duration,
    /// Leaving out covered quads.
    pub cover: Duration,
    /// The lists and the sprites that culling looked at.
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
    runs: Vec<Run>,
    keyed: Vec<((u16, i32, usize), Quad)>,
    quads: Vec<Quad>,
    silhouettes: Vec<Silhouette>,
    covers: Vec<Quad>,
}

impl RenderQueue {
    /// Fills the queue with what `view` shows of `scene`.
    pub fn build(&mut self, scene: &Scene, view: &View) {
        let started = Instant::now();
        let mut slots = Vec::new();
        for kind in [Kind::Plain, Kind::Selectable] {
            scene.overlapping(kind, view.area, |slot| slots.push(slot));
        }
        slots.sort_unstable();
        scene.find_runs(view, &mut self.runs);
        self.stats.sprites = slots.len();
        self.stats.cull = started.elapsed();

        self.keyed.clear();
        let mut push = |rank, depth, quad| self.keyed.push(((rank, depth, self.keyed.len()), quad));
        for (layer, backdrop) in &scene.backdrops {
            (backdrop.copies(&scene.pictures, view))
                .for_each(|quad| push(scene.layers[*layer].rank, i32::MIN, quad));
        }
        for run in &self.runs {
            let by_foot = scene.layers[scene.layer_of(run)].order == Order::ByFoot;
            scene.tiles_of(run, view, |tile| {
                push(
                    run.rank,
                    if by_foot {
                        row_of(tile.foot_y)
                    } else {
                        i32::MIN
                    },
                    tile.quad,
                )
            });
        }
        for slot in slots {
            let (spot, record) = (scene.spots[slot as usize], scene.record(slot));
            let (layer, quad) = (scene.layers[spot.layer], record.sprite.quad_at(spot.foot));
            match record
                .wide
                .as_ref()
                .filter(|_| layer.order == Order::ByFoot)
            {
                Some(wide) => (wide.strips.iter()).for_each(|strip| {
                    push(
                        layer.rank,
                        row_of(spot.foot.y + strip.depth),
                        strip.of(quad),
                    )
                }),
                None => push(layer.rank, scene.depth_at(slot, 0.0), quad),
            }
        }
        self.keyed.sort_unstable_by_key(|&(key, _)| key);
        self.quads.clear();
        self.quads.extend(self.keyed.iter().map(|&(_, mut quad)| {
            quad.picture = scene.pictures.frame(quad.picture);
            if scene.pictures.is_opaque(quad.picture)
                && quad.tint.a == u8::MAX
                && quad.style.is_empty()
            {
                quad.style = Style::OPAQUE;
            }
            quad
        }));
        self.stats.sort = started.elapsed() - self.stats.cull;
    }

    /// What to draw, from back to front. Every picture is a still one.
    pub fn quads(&self) -> &[Quad] {
        &self.quads
    }

    /// The marked sprites that scenery hides.
    pub fn silhouettes(&self) -> &[Silhouette] {
        &self.silhouettes
    }

    /// The scenery in front of the silhouettes, which name ranges of it.
    pub fn covers(&self) -> &[Quad] {
        &self.covers
    }

    /// What the last frame took.
    pub fn stats(&self) -> Stats {
        self.stats
    }
}
