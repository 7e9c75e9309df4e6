//! The window onto the world.

use super::{WorldPoint, WorldRect};

/// A place in the window, in physical pixels from its top-left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ScreenPoint {
    /// Pixels to the right.
    pub x: f32,
    /// Pixels down.
    pub y: f32,
}
super::point!(ScreenPoint, f32);

/// Which part of the world a window shows. Drawing and clicking both go through it, so they
/// cannot disagree.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// The point in the middle of the window.
    pub centre: WorldPoint,
    /// Physical pixels to one world pixel.
    pub zoom: f32,
    /// The window's width in physical pixels.
    pub width: u32,
    /// The window's height in physical pixels.
    pub height: u32,
}

impl Camera {
    /// A camera at zoom 1 that shows exactly this box.
    pub fn showing(view: WorldRect) -> Self {
        let (width, height) = (view.width() as u32, view.height() as u32);
        Self {
            centre: view.centre(),
            zoom: 1.0,
            width,
            height,
        }
    }

    /// The part of the world in the window. Its corner lies on a whole screen pixel, so the
    /// picture does not shimmer as the camera moves.
    pub fn view(&self) -> WorldRect {
        let (width, height) = (
            self.width as f32 / self.zoom,
            self.height as f32 / self.zoom,
        );
        // In a window of odd size the corner is halfway between two pixels, and must not waver.
        let snap =
            |middle: f32, size: f32| ((middle - size / 2.0) * self.zoom + 0.1).round() / self.zoom;
        WorldRect::new(
            snap(self.centre.x, width),
            snap(self.centre.y, height),
            width,
            height,
        )
    }

    /// The world point drawn at a place in the window.
    pub fn to_world(&self, at: ScreenPoint) -> WorldPoint {
        self.view().min + WorldPoint::new(at.x / self.zoom, at.y / self.zoom)
    }

    /// Where in the window a world point is drawn.
    pub fn to_screen(&self, at: WorldPoint) -> ScreenPoint {
        let offset = (at - self.view().min) * self.zoom;
        ScreenPoint::new(offset.x, offset.y)
    }

    /// Moves the camera as little as keeps its view within `bounds`. A smaller map is centred.
    pub fn keep_inside(&mut self, bounds: WorldRect) {
        let clamp = |middle: f32, pixels: u32, min: f32, max: f32| {
            let half = (pixels as f32 / self.zoom).min(max - min) / 2.0;
            middle.max(min + half).min(max - half)
        };
        self.centre = WorldPoint::new(
            clamp(self.centre.x, self.width, bounds.min.x, bounds.max.x),
            clamp(self.centre.y, self.height, bounds.min.y, bounds.max.y),
        );
    }
}
