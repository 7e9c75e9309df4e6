//! What is where, and in which order it is drawn.
//!
//! A [`Scene`] holds layers, and in them tiles, sprites and backdrops. Each frame a
//! [`RenderQueue`] turns the part in view into [`Quad`]s, from back to front.
//!
//! ```
//! # use flagstone::{scene::*, space::*};
//! # let image = image::RgbaImage::from_pixel(32, 64, image::Rgba([255; 4]));
//! let mut scene = Scene::new(WorldRect::new(0.0, 0.0, 4096.0, 2048.0));
//! let characters = scene.add_layer(Band::Object, Order::ByFoot);
//! let picture = scene.pictures.add(&image, PixelRect::new(0, 0, 32, 64));
//! let knight = scene.insert(Sprite {
//!     place: Affine::shift(-16.0, -64.0),
//!     selectable: Some(7),
//!     ..Sprite::new(characters, picture, WorldPoint::new(100.0, 100.0))
//! });
//! scene.move_to(knight, WorldPoint::new(300.0, 200.0));
//!
//! let mut queue = RenderQueue::default();
//! queue.build(&scene, &View::new(WorldRect::new(0.0, 0.0, 1280.0, 720.0)));
//! assert_eq!(queue.quads().len(), 1);
//! let hit = scene.pick(WorldPoint::new(300.0, 180.0), 4.0);
//! assert_eq!(hit.map(|hit| hit.tag), Some(7));
//! ```

mod backdrop;
mod footprint;
mod layers;
mod lists;
mod moves;
mod near;
mod pick;
mod pictures;
mod pixel;
mod pool;
mod prefetch;
mod quad;
mod queue;
mod shortlist;
mod sprite;
mod store;
mod target;
mod texels;
mod tiles;
mod tree;
mod wide;

pub use backdrop::{Backdrop, Parallax};
pub use layers::{Band, LayerId, Order};
pub use pick::Hit;
pub use pictures::{PictureId, Pictures, Pixels};
pub use pool::SpriteKey;
pub use quad::{Light, Quad, Silhouette, Style};
pub use queue::{Optimisations, RenderQueue, Sorter, Stats, View};
pub use sprite::{Role, Sprite};
pub use store::Scene;
pub use texels::Texels;
pub use tiles::{TileGrid, TileGridId};
