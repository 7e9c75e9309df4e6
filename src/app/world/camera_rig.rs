//! How the camera follows, roams, zooms and shakes.

use super::{Sizing, WorldView};
use crate::space::{Camera, TICKS_PER_SECOND, WorldPoint, WorldRect};

/// The wheel's notches to double the zoom, and the most to either side of normal.
const NOTCHES_TO_DOUBLE: f32 = 4.0;
/// The notches at which an army is first seen, and the furthest out that it can be.
const ARMY_NOTCHES: [f32; 2] = [-2.0, -6.0];
/// How much of a window of 720 lines an army's console hides. The camera can go that far off the map.
const CONSOLE: f32 = 150.0;

/// The player's zoom, which outlasts a change of area, and where the player looks.
#[derive(Clone, Debug, Default)]
pub struct CameraRig {
    /// The middle of the view, while the camera has left the hero.
    pub free: Option<WorldPoint>,
    is_army: bool,
    wanted: f32,
    notches: f32,
    /// In the pixels of a map with the usual cells.
    shake: f32,
    ticks: u32,
}

impl CameraRig {
    pub fn new(is_army: bool) -> Self {
        let notches = if is_army { ARMY_NOTCHES[0] } else { 0.0 };
        Self {
            is_army,
            wanted: notches,
            notches,
            ..Self::default()
        }
    }

    pub fn zoom_by(&mut self, notches: f32) {
        let least = match self.is_army {
            true => ARMY_NOTCHES[1],
            false => -NOTCHES_TO_DOUBLE,
        };
        self.wanted = (self.wanted + notches).clamp(least, NOTCHES_TO_DOUBLE);
    }

    pub fn keep_zoom(&mut self, earlier: &Self) {
        (self.wanted, self.notches) = (earlier.wanted, earlier.wanted);
    }

    /// Moves the camera by world pixels. What it was asked to see past the map's edge is forgotten.
    pub fn pan(&mut self, by: WorldPoint, view: &WorldView) {
        let mut camera = view.camera;
        camera.centre = self.free.unwrap_or(camera.centre);
        camera.keep_inside(self.range(camera, view.bounds()));
        self.free = Some(camera.centre + by);
    }

    fn range(&self, camera: Camera, mut bounds: WorldRect) -> WorldRect {
        if self.is_army {
            bounds.max.y += CONSOLE * camera.height as f32 / 720.0 / camera.zoom;
        }
        bounds
    }

    pub fn shake(&mut self, pixels: f32) {
        self.shake = self.shake.max(pixels);
    }

    pub fn tick(&mut self) {
        self.shake = (self.shake * 0.88 - 0.05).max(0.0);
        self.ticks += 1;
    }

    /// Eases the zoom, which goes on in a pause.
    pub fn advance(&mut self, seconds: f32) {
        let left = (self.wanted - self.notches) * 0.7_f32.powf(seconds * TICKS_PER_SECOND as f32);
        self.notches = self.wanted - if left.abs() < 0.02 { 0.0 } else { left };
    }

    /// The zoom in a window of some height. Until the wheel is turned it is a whole number, so that no
    /// art is stretched, unless an army needs a wider view than that gives.
    pub(super) fn zoom(&self, height: u32, sizing: Sizing) -> f32 {
        let usual = if self.is_army { ARMY_NOTCHES[0] } else { 0.0 };
        let factor = |notches: f32| (notches / NOTCHES_TO_DOUBLE).exp2();
        let normal = sizing.zoom(height).max(1.0) * factor(usual);
        let (normal, notches) = (normal.floor().max(normal.min(1.0)), self.notches - usual);
        let free = normal * factor(notches);
        if !sizing.is_pixel_art || free < 1.0 {
            return free;
        }
        // Only at a whole zoom are all pixels alike. Each notch is a step, where there is one to take.
        let stepped = normal + notches * (normal / NOTCHES_TO_DOUBLE).max(1.0);
        stepped.max(normal / 2.0).round().max(1.0)
    }

    /// The camera, on `subject` unless it is free.
    pub(super) fn camera(
        &self,
        subject: WorldPoint,
        [width, height]: [u32; 2],
        sizing: Sizing,
        bounds: WorldRect,
    ) -> Camera {
        let (zoom, shake) = (
            self.zoom(height, sizing),
            self.shake * sizing.scale.min(1.0),
        );
        let mut camera = Camera {
            centre: self.free.map_or(subject, WorldPoint::round),
            zoom,
            width,
            height,
        };
        camera.keep_inside(self.range(camera, bounds).grown(-shake.ceil()));
        let phase = self.ticks as f32;
        camera.centre = camera.centre
            + (WorldPoint::new((phase * 1.7).sin(), (phase * 2.3).cos()) * shake).round();
        camera
    }
}
