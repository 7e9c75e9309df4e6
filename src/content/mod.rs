//! Tiled maps, sprite sheets and game data, read from disk or from the binary.
//!
//! Everything is read through [`Files`], and all bad input comes back as a [`Fault`] that names
//! the file, the place in it and the cause.

mod aseprite;
mod bitmap;
pub mod data;
mod document;
mod embedded;
mod fault;
mod files;
mod folder;
mod images;
mod json;
pub mod language;
pub mod limits;
pub mod map;
mod mods;
pub(crate) mod names;
mod scenarios;
mod sheet;
mod sounds;
mod suggest;
mod tokens;

pub use bitmap::Bitmap;
pub use fault::{Fault, Faults};
pub use files::Files;
pub use language::{FontFile, Fonts, Phrases};
pub use map::Map;
pub use sheet::{Animation, Cycle, Frame, Sheet};
pub use suggest::unknown;
pub(crate) use suggest::{is_near_miss, is_nearly_one};
