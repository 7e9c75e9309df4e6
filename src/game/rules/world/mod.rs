//! What goes on in a map, and between maps.

pub mod fixtures;
pub mod spawning;
pub mod summoning;
pub mod travel;
pub mod zones;
