//! Flagstone: an engine for 2.5D action RPGs on rectangular tiles.

#[cfg(feature = "graphics")]
pub mod app;
pub mod cli;
pub mod content;
pub mod game;
#[cfg(feature = "graphics")]
pub mod gfx;
pub mod nav;
pub mod scene;
pub mod space;
pub mod stage;
