//! Flagstone: an engine for 2.5D action RPGs on rectangular tiles.
//!
//! A game made in Tiled and JSON needs no Rust: see `flagstone new`. To add an effect or a condition
//! of your own to it, hand a [`Setup`](game::Setup) to [`run`], as the example `bestiary` does. To
//! write all of the rules, take the parts that you want, from the top of this list down.
//!
//! | Module | Gives |
//! | --- | --- |
//! | [`space`] | points, cells, the camera and the fixed-tick clock |
//! | [`scene`] | sprites in a quadtree, the render queue, and picking |
//! | [`nav`] | solid cells, shortest routes, and crowds |
//! | [`content`] | Tiled maps and sprite sheets |
//! | [`stage`] | a map as a scene and as ground to walk on |
//! | [`dungeon`] | generated levels |
//! | `gfx` | a renderer for a ggez window, or for no window |
//! | [`game`] | the rules of an action RPG, with saves and replays |
//! | [`bot`] | a player that shows whether such a game can be won |
//! | `app` | the window and interface that play such a game |
//!
//! `gfx` and `app` need the default feature `graphics`. The examples `culling`, `walker` and
//! `squad` go from a scene with no window to a whole game with other rules.

#[cfg(feature = "graphics")]
pub mod app;
pub mod bot;
#[doc(hidden)]
pub mod cli;
#[deny(clippy::disallowed_methods)]
pub mod content;
mod dice;
#[deny(clippy::disallowed_methods)]
pub mod dungeon;
#[deny(clippy::disallowed_methods)]
pub mod game;
#[cfg(feature = "graphics")]
pub mod gfx;
#[deny(clippy::disallowed_methods)]
pub mod nav;
pub mod scene;
#[deny(clippy::disallowed_methods)]
pub mod space;
#[deny(clippy::disallowed_methods)]
pub mod stage;

pub use cli::run;
