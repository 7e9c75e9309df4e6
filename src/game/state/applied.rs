//! The statuses that a character is under.

use serde::{Deserialize, Serialize};

use crate::content::data::StatusId;
use crate::game::entity::EntityId;

/// One application of a status.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(in crate::game) struct Applied {
    pub id: StatusId,
    pub stacks: u32,
    /// The ticks that it has left, unless it lasts for good, and those that it began with.
    pub left: Option<u32>,
    pub total: u32,
    /// The ticks until its effects next run, or 0 if it has none.
    pub pulse: u32,
    /// As in the [`Cause`](super::Cause) that applied it. What it absorbs comes off the amount.
    pub source: Option<EntityId>,
    pub team: u8,
    pub amount: u32,
}
