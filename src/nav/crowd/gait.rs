//! What an onlooker sees of a unit's movement, steadied so that its sprite does not flicker.

use serde::{Deserialize, Serialize};

use super::leg::{along, dot};
use super::tuning::{CELL, HITCH_TICKS, TURN_TICKS, Tick};
use crate::space::{Facing, GroundPoint};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gait {
    pub facing: Facing,
    pub moving: bool,
    /// The facing that it will take as soon as it may.
    heading: Facing,
    may_turn_at: Tick,
    moved_at: Tick,
}

impl Gait {
    /// Heads along `offset`. The old heading is kept while it is within 30°, so a course on the
    /// border between two facings does not flip between them.
    pub fn head(&mut self, offset: GroundPoint) {
        const COS_30: i64 = CELL as i64 * 866 / 1000;
        let agreement = dot(offset, along(self.heading.step(), CELL));
        if agreement < COS_30 * i64::from(offset.length()) {
            self.heading = Facing::along(offset).unwrap_or(self.heading);
        }
    }

    /// Turns at once.
    pub fn face(&mut self, facing: Facing) {
        (self.facing, self.heading) = (facing, facing);
    }

    /// Whether it has stopped, and has no turn to make.
    #[inline]
    pub fn is_steady(&self) -> bool {
        !self.moving && self.facing == self.heading
    }

    /// Ends a tick in which the unit `moved` or not, and is `under_way` or not.
    #[inline]
    pub fn update(&mut self, now: Tick, moved: bool, under_way: bool) {
        if moved {
            self.moved_at = now;
        }
        let hitch = self.moving && under_way && now.saturating_sub(self.moved_at) <= HITCH_TICKS;
        self.moving = moved || hitch;
        if self.facing != self.heading && now >= self.may_turn_at && (moved || !under_way) {
            (self.facing, self.may_turn_at) = (self.heading, now + TURN_TICKS);
        }
    }
}
