//! What is at a place in the window.

use super::WorldView;
use crate::game::EntityId;
use crate::space::{GroundPoint, ScreenPoint, WorldRect};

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
