//! The id of anything that can be pointed at.

use serde::{Deserialize, Serialize};

/// Names a character, a missile, an item on the ground or a fixture, in commands and in saves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct EntityId(pub u32);

impl EntityId {
    /// Ids with this bit are fixtures and exits, and the rest of the id is the Tiled object's.
    pub(super) const OBJECT: u32 = 1 << 31;

    pub(super) fn of_object(object: u32) -> Self {
        Self(object | Self::OBJECT)
    }

    pub(super) fn object(self) -> Option<u32> {
        self.0.checked_sub(Self::OBJECT)
    }
}
