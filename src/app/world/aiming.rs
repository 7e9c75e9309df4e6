//! Whom a near miss was meant for. A player aims at what was on the screen a moment ago.

use super::WorldView;
use crate::game::EntityId;
use crate::scene::Quad;
use crate::space::{Camera, ScreenPoint, WorldPoint, WorldRect};

/// Frames are remembered for this many ticks, which is a player's reaction. However slowly or quickly
/// they come, or in a pause, their number stays within the range.
const REACTION_TICKS: u32 = 15;
const FRAMES: [usize; 2] = [3, 36];
/// However small a figure is drawn, it is as easy to click as a circle of this radius, in pixels of a
/// window of 720 lines.
const LEAST_RADIUS: f32 = 20.0;
/// Nobody aims by what was seen before the camera jumped this far.
const CAMERA_JUMP: f32 = 160.0;

/// The characters who stood or were falling, as one frame drew them.
pub struct Glance {
    camera: Camera,
    tick: u32,
    pub figures: Vec<Figure>,
}

pub struct Figure {
    pub id: EntityId,
    pub quad: Quad,
    /// The box round its trunk and head, and how far past its middle any of it reaches.
    pub body: WorldRect,
    pub reach: f32,
    /// Whether it is in the air, and how far down the map it stands. The greater is in front.
    pub depth: (bool, f32),
}

impl Figure {
    /// How far a point is from its middle, where 1 is the edge of its oval.
    fn miss(&self, aim: WorldPoint, least_radius: f32, margin: f32) -> f32 {
        let WorldPoint { x, y } = aim - self.body.centre();
        let [wide, high] = [self.body.width(), self.body.height()]
            .map(|side| (side / 2.0).max(least_radius) + margin);
        ((x / wide).powi(2) + (y / high).powi(2)).sqrt()
    }
}

impl WorldView {
    /// Begins to remember a frame, and forgets those that are too old.
    pub(super) fn begin_glance(&mut self) {
        let (camera, tick, mut figures) = (self.camera, self.tick, Vec::new());
        while let count = self.glances.len()
            && let Some(old) = self.glances.pop_back_if(|it| {
                count >= FRAMES[1] || (count >= FRAMES[0] && tick - it.tick > REACTION_TICKS)
            })
        {
            figures = old.figures;
        }
        figures.clear();
        self.glances.push_front(Glance {
            camera,
            tick,
            figures,
        });
    }

    /// The `wanted` character that was in front at a place in the window for most of the last moment.
    /// Failing that, the one that was missed by least, where each is an oval that is wider by `margin`.
    pub fn pick_near(
        &self,
        at: ScreenPoint,
        margin: f32,
        wanted: impl Fn(EntityId) -> bool,
    ) -> Option<EntityId> {
        let (pixel, here) = (self.pixel(), self.camera.to_world(at));
        let (mut seen, mut misses) = (Vec::new(), Vec::new());
        for glance in &self.glances {
            let WorldPoint { x, y } = glance.camera.to_world(at);
            let aim = WorldPoint::new(x.floor() + 0.5, y.floor() + 0.5);
            if aim.distance(here) > CAMERA_JUMP * pixel {
                break;
            }
            let is_near = |it: &&Figure| {
                let WorldPoint { x, y } = aim - it.body.centre();
                x.abs().max(y.abs()) < it.reach + (LEAST_RADIUS + margin) * pixel
            };
            // Where it was longest ago counts as much as missing it by half its size.
            let staleness = 0.5 * (self.tick - glance.tick) as f32 / REACTION_TICKS as f32;
            let mut front: Option<&Figure> = None;
            for figure in glance.figures.iter().filter(is_near) {
                let miss = figure.miss(aim, LEAST_RADIUS * pixel, margin * pixel);
                let shows = figure.quad.shows_at(&self.scenery.scene.pictures, aim);
                if (shows || miss <= 1.0) && wanted(figure.id) && !self.is_corpse(figure.id) {
                    misses.push((miss + staleness, figure.id));
                    if shows && front.is_none_or(|it| it.depth < figure.depth) {
                        front = Some(figure);
                    }
                }
            }
            seen.extend(front.map(|it| it.id));
        }
        let frames = |id: &&EntityId| seen.iter().filter(|it| it == id).count();
        let nearest = misses.into_iter().min_by(|a, b| a.0.total_cmp(&b.0));
        (seen.iter().rev().max_by_key(frames).copied()).or(nearest.map(|it| it.1))
    }
}
