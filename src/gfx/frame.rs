//! Everything that one picture of the world is made from.

use crate::scene::{Light, Quad, Silhouette};
use crate::space::{Camera, Colour};

/// What to draw.
#[derive(Clone, Copy, Debug)]
pub struct Frame<'a> {
    /// The part of the world to show.
    pub camera: Camera,
    /// The world, back to front.
    pub quads: &'a [Quad],
    /// Shapes of hidden sprites, drawn over the quads.
    pub silhouettes: &'a [Silhouette],
    /// The quads that the silhouettes name as hiding them.
    pub covers: &'a [Quad],
    /// What shows where nothing is drawn.
    pub background: Colour,
    /// The light that multiplies the world.
    pub lighting: Lighting<'a>,
    /// Whether zooming in keeps pixels square, as pixel art wants, rather than blending them.
    pub crisp: bool,
    /// The interface: quads in screen pixels, unlit, from the overlay's own pictures.
    pub overlay: &'a [Quad],
}

impl<'a> Frame<'a> {
    /// Just these quads: unlit, on a clear background.
    pub fn new(camera: Camera, quads: &'a [Quad]) -> Self {
        Self {
            camera,
            quads,
            silhouettes: &[],
            covers: &[],
            background: Colour::CLEAR,
            lighting: Lighting::NONE,
            crisp: false,
            overlay: &[],
        }
    }
}

/// A map's light.
#[derive(Clone, Copy, Debug)]
pub struct Lighting<'a> {
    /// The light everywhere. White leaves the art as it is.
    pub ambient: Colour,
    /// Pools of light. Where they pile up they approach twice the brightness of white.
    pub lights: &'a [Light],
}

impl Lighting<'_> {
    /// Leaves the art as it is.
    pub const NONE: Self = Self {
        ambient: Colour::WHITE,
        lights: &[],
    };
}
