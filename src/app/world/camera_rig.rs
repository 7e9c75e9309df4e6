//! How the camera follows, zooms and shakes.

use crate::space::{Camera, WorldPoint, WorldRect};

/// The wheel's notches to double the zoom, and the most to either side of normal.
const NOTCHES_TO_DOUBLE: f32 = 4.0;

/// The player's zoom, which outlasts a change of area.
#[derive(Debug, Default)]
pub struct CameraRig {
    wanted: f32,
    notches: f32,
    /// In world pixels.
    shake: f32,
    ticks: u32,
}

impl CameraRig {
    pub fn zoom_by(&mut self, notches: f32) {
        self.wanted = (self.wanted + notches).clamp(-NOTCHES_TO_DOUBLE, NOTCHES_TO_DOUBLE);
    }

    pub fn shake(&mut self, pixels: u32) {
        self.shake = self.shake.max(pixels as f32);
    }

    pub fn tick(&mut self) {
        let left = (self.wanted - self.notches) * 0.7;
        self.notches = self.wanted - if left.abs() < 0.02 { 0.0 } else { left };
        self.shake = (self.shake * 0.88 - 0.05).max(0.0);
        self.ticks += 1;
    }

    /// The camera on `subject`. Characters drawn at `scale` look about the same size in any window.
    pub(super) fn camera(
        &self,
        subject: WorldPoint,
        [width, height]: [u32; 2],
        scale: f32,
        bounds: WorldRect,
    ) -> Camera {
        let fitting = height as f32 / 720.0 / scale;
        // Art is sharpest at a round zoom, and pixel art at a whole one.
        let normal = if scale == 1.0 {
            (fitting * 4.0).floor() / 4.0
        } else {
            fitting.round()
        };
        let zoom = normal.max(1.0) * (self.notches / NOTCHES_TO_DOUBLE).exp2();
        let mut camera = Camera {
            centre: subject,
            zoom,
            width,
            height,
        };
        camera.keep_inside(bounds.grown(-self.shake.ceil()));
        let phase = self.ticks as f32;
        camera.centre = camera.centre
            + (WorldPoint::new((phase * 1.7).sin(), (phase * 2.3).cos()) * self.shake).round();
        camera
    }
}
