//! The party's members: how they grow, what they learn, and who is played.

pub mod bar;
mod drill_ground;
pub mod formation;
pub mod growth;
pub mod members;
pub mod orders;
pub mod places;
pub mod talents;
