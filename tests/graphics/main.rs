//! The renderer, drawing offscreen.
#![cfg(feature = "graphics")]

mod dirty;
mod light;
mod quads;
mod seams;
mod studio;
