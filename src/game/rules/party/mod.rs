//! The party's members: how they grow, what they learn, and who is played.

pub mod bar;
pub mod growth;
pub mod members;
pub mod places;
pub mod talents;
