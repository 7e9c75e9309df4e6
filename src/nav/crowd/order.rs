//! What a unit is, and what it can be told to do.

use serde::{Deserialize, Serialize};

use super::tuning::{CELL, MAX_STRIDE};
use crate::nav::route::MAX_WIDTH;
use crate::space::{Cell, GroundPoint, TICKS_PER_SECOND};

/// Names a unit. It is a serial number, never reused, and the same after a save and a load.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct UnitId(pub(super) u32);

/// How a unit treats its friends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Manner {
    /// Steps aside for them, and then returns.
    #[default]
    Yields,
    /// Never yields.
    Firm,
    /// Never yields, and its searches never wait for a budget.
    Player,
}

/// The lasting traits of a unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Body {
    /// The side of its square in cells, from 1 to [`Body::MAX_WIDTH`].
    pub width: i32,
    /// Ground steps in a tick, up to [`Body::MAX_SPEED`].
    pub speed: i32,
    /// Units of one team are friends. Nobody yields to another team.
    pub team: u8,
    /// Whether it yields to friends.
    pub manner: Manner,
}

impl Body {
    /// The widest body.
    pub const MAX_WIDTH: i32 = MAX_WIDTH;
    /// The highest speed: 20 cells a second.
    pub const MAX_SPEED: i32 = MAX_STRIDE;

    pub(super) fn within_limits(self) -> Self {
        Self {
            width: self.width.clamp(1, Self::MAX_WIDTH),
            speed: self.speed.clamp(0, Self::MAX_SPEED),
            ..self
        }
    }

    /// From the middle of its top-left cell to its own middle.
    pub(super) fn middle(self) -> GroundPoint {
        GroundPoint::new(1, 1) * ((self.width - 1) * CELL / 2)
    }
}

impl Default for Body {
    /// One cell wide, walks at 8 cells a second, and yields.
    fn default() -> Self {
        Self {
            width: 1,
            speed: 8 * CELL / TICKS_PER_SECOND as i32,
            team: 0,
            manner: Manner::Yields,
        }
    }
}

/// Something to walk up to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Target {
    /// A unit, wherever it goes.
    Unit(UnitId),
    /// A rectangle of cells, solid or not: a door, a chest, an item.
    Cells {
        /// Its top-left cell.
        min: Cell,
        /// Its bottom-right cell.
        max: Cell,
    },
}

/// What a unit does until it is told otherwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    /// Stay here. If a friend asks it aside, it comes back.
    #[default]
    Stand,
    /// Stay here and yield to nobody, as during a swing.
    Hold,
    /// Walk to a point, or as near as walls and others allow, and then [`Order::Stand`]. Units that
    /// are sent to one point spread round it.
    Walk(GroundPoint),
    /// Move freely in this direction, sliding along whatever is in the way.
    Steer(GroundPoint),
    /// Get within reach of a target and stay so. Units with one target surround it.
    Approach {
        /// What to walk up to. If it is removed, the order becomes [`Order::Stand`].
        target: Target,
        /// As for [`Crowd::in_reach`](super::Crowd::in_reach).
        reach: i32,
    },
    /// Keep up with a leader, at the leader's pace.
    Follow {
        /// Whom to follow. If they are removed, the order becomes [`Order::Stand`].
        leader: UnitId,
        /// The ground to leave between the two.
        gap: i32,
    },
}

impl Order {
    /// [`Order::Walk`] to the middle of a cell, which may lie any distance outside the map.
    pub fn walk_to(cell: Cell) -> Self {
        Self::Walk(bounded_cell(cell).centre())
    }

    /// The target and the reach, if this order has them.
    pub(super) fn chase(self) -> Option<(Target, i32)> {
        match self {
            Self::Approach { target, reach } => Some((target, reach.clamp(0, FAR))),
            Self::Follow { leader, gap } => Some((Target::Unit(leader), gap.clamp(0, FAR))),
            _ => None,
        }
    }
}

/// Far past any map's edge, and yet safe to add and subtract.
const FAR: i32 = 1 << 28;

/// Any point, pulled in until arithmetic on it cannot overflow.
pub fn bounded(point: GroundPoint) -> GroundPoint {
    GroundPoint::new(point.x.clamp(-FAR, FAR), point.y.clamp(-FAR, FAR))
}

/// As [`bounded`], for a cell.
pub fn bounded_cell(cell: Cell) -> Cell {
    Cell::from([cell.x, cell.y].map(|side| side.clamp(-FAR / CELL, FAR / CELL)))
}
