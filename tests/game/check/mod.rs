//! What `check` reports of a game, and what it leaves alone.

mod faults;
mod near_misses;
mod own_properties;
pub mod story;
mod story_effects;
mod unmatched;
