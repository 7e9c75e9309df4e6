//! Fighting. A skill is *cast*, its shape *delivers* it, and it *lands* on those that it reaches,
//! whose effects are then queued.

pub mod casting;
pub mod damage;
pub mod death;
pub mod delivery;
pub mod flight;
pub mod landing;
pub mod missiles;
mod mitigation;
pub mod patches;
pub mod statuses;
pub mod upkeep;
