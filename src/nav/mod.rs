//! Occupancy, box collision, routes and crowd movement.

mod occupancy;

pub use occupancy::Occupancy;
