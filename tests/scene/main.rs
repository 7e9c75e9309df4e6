//! The scene against plain oracles: brute force, geometry and a software rasteriser.

mod cost;
mod cover;
mod depth;
mod hiding;
mod jumble;
mod order;
mod paint;
mod picking;
mod tiles;
mod wide;
