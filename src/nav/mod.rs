//! Occupancy, box collision, routes and crowd movement, in whole numbers only.
//!
//! - [`Occupancy`] holds the solid cells and the [`Cost`] of the rest, and tests boxes and lines.
//! - [`Router`] finds cheapest routes, and knows which cells are connected.
//! - [`Crowd`] moves units, one tick at a time, so that no two ever hold one cell.
//!
//! ```
//! use flagstone::nav::{Body, Crowd, Occupancy, Order};
//! use flagstone::space::Cell;
//!
//! let mut walls = Occupancy::new(20, 10);
//! walls.add_wall_row(5, 0..15);
//! let mut crowd = Crowd::new(walls);
//! let unit = crowd.add(Body::default(), Cell::new(2, 2).centre()).unwrap();
//!
//! crowd.order(unit, Order::Walk(Cell::new(2, 8).centre()));
//! while !crowd.is_settled() {
//!     crowd.tick();
//! }
//! assert_eq!(crowd.unit_at(Cell::new(2, 8)), Some(unit));
//! ```

mod bits;
mod cost;
mod crowd;
mod occupancy;
mod roster;
mod route;
mod sweep;

pub use cost::Cost;
pub use crowd::{Body, Crowd, CrowdState, Hit, Manner, Order, Shot, Target, Unit, UnitId};
pub use occupancy::Occupancy;
pub(crate) use roster::Roster;
pub use route::{Route, Router};
pub use sweep::Sweep;
