//! Fighting. A skill is *cast*, its shape *delivers* it, and it *lands* on those that it reaches,
//! whose effects are then queued.

pub mod casting;
pub mod damage;
pub mod death;
pub mod delivery;
pub mod landing;
pub mod missiles;
pub mod patches;
pub mod statuses;
pub mod upkeep;
