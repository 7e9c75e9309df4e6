//! What is where, and in which order it is drawn.

mod pictures;
mod quad;

pub use pictures::{PictureId, Pictures, Pixels};
pub use quad::{Light, Quad, Silhouette, Style};
