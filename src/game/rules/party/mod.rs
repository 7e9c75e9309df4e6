//! The party's members: how they grow, what they learn, and who is played.

pub mod bar;
pub mod formation;
mod formation_ground;
pub mod growth;
pub mod members;
pub mod orders;
pub mod places;
pub mod talents;
