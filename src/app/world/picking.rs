//! What is at a place in the window.

use super::WorldView;
use crate::game::{EntityId, ExitView, Game};
use crate::space::{Cell, GroundPoint, ScreenPoint, WorldPoint, WorldRect};

/// A picture stands on the ground behind this lowest share of it, which is sampled at every
/// fourth column and row.
const BASE: f32 = 0.3;
const STEP: usize = 4;

impl WorldView {
    /// The front-most `wanted` thing drawn at a place in the window, or else the nearest within
    /// `slop` pixels of a window of 720 lines. Corpses are passed over, but for fallen companions.
    pub fn pick(
        &self,
        at: ScreenPoint,
        slop: f32,
        wanted: impl Fn(EntityId) -> bool,
    ) -> Option<EntityId> {
        self.pick_any(at, slop, |id| !self.is_corpse(id) && wanted(id))
    }

    /// The same with corpses, which some skills are aimed at.
    pub fn pick_any(
        &self,
        at: ScreenPoint,
        slop: f32,
        wanted: impl Fn(EntityId) -> bool,
    ) -> Option<EntityId> {
        let slop = slop * self.pixel();
        let hit = self
            .scenery
            .scene
            .pick_by(self.camera.to_world(at), slop, |tag| {
                wanted(EntityId(tag)).then_some(0)
            });
        hit.map(|hit| EntityId(hit.tag))
    }

    /// The exit whose picture is at a place in the window. That is any scenery which stands in the
    /// exit, with the openings in it: the hollow of an arch is what a player clicks.
    pub fn pick_exit(&self, game: &Game, at: ScreenPoint) -> Option<EntityId> {
        let (scene, at, mut found) = (&self.scenery.scene, self.camera.to_world(at), None);
        scene.scenery_in(WorldRect::around([at]).grown(0.5), |quad| {
            let bounds = quad.bounds(&scene.pictures);
            let shows = |at| quad.shows_at(&scene.pictures, at);
            let mut base = bounds;
            base.min.y = bounds.max.y - BASE * bounds.height();
            let stands_on = |cell: &Cell| {
                let shared = base.intersection(self.frame.rect_of(*cell));
                shared.pixels(STEP).any(shows)
            };
            let shows_towards = |y| {
                let column = WorldRect::around([at, WorldPoint::new(at.x, y)]);
                column.grown(0.5).pixels(1).any(shows)
            };
            let is_meant = |exit: &ExitView| {
                let is_above = at.y < self.frame.to_world(exit.position).y;
                (exit.cells.iter().chain([&exit.position.cell()])).any(stands_on)
                    && shows_towards(bounds.min.y)
                    && (is_above || shows_towards(bounds.max.y))
            };
            found = found.or_else(|| Some(game.exits().find(is_meant)?.id));
        });
        found
    }

    /// The world pixels in one pixel of a window of 720 lines.
    pub fn pixel(&self) -> f32 {
        self.camera.height as f32 / 720.0 / self.camera.zoom
    }

    /// The things that have a pixel in a box.
    pub fn select(&self, area: WorldRect) -> impl Iterator<Item = EntityId> {
        self.scenery
            .scene
            .select(area)
            .into_iter()
            .map(|hit| EntityId(hit.tag))
            .filter(|id| !self.is_corpse(*id))
    }

    /// The ground at a place in the window.
    pub fn ground_at(&self, at: ScreenPoint) -> GroundPoint {
        self.frame.to_ground(self.camera.to_world(at))
    }
}
