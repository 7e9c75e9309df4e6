//! Draws quads with wgpu, onto a ggez frame, straight onto a window, or offscreen.
//!
//! Graphics decides nothing: a [`Frame`] says what is drawn and where, and a [`Renderer`] draws
//! it. Upload [`Pictures`](crate::scene::Pictures) once, then call [`Renderer::draw_in_window`]
//! from a ggez `draw`, [`Renderer::draw`] on a [`Surface`]'s target, or [`Renderer::picture`] with
//! no display.
//!
//! The world is drawn on its own pixel grid, blended in sRGB as Tiled blends, and only then lit and
//! scaled to the window. So tiles cannot show seams at any zoom, and whatever has not changed
//! since the last frame is not drawn again, even while the camera moves.

mod atlas;
mod compose;
mod damage;
mod driver;
mod frame;
mod gpu;
mod lights;
mod painter;
mod plane;
mod readback;
mod renderer;
mod surface;
mod zones;

pub use driver::Backend;
pub use frame::{Frame, Lighting};
pub use gpu::{Gpu, GraphicsError};
pub use renderer::Renderer;
pub use surface::{Surface, Target};
