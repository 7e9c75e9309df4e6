//! What a character has been told, has in mind, and is doing.

use serde::{Deserialize, Serialize};

use crate::content::data::SkillId;
use crate::game::command::Order;
use crate::game::entity::EntityId;
use crate::space::{Facing, GroundPoint};

/// One character's part in an order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::game) struct Duty {
    pub order: Order,
    /// Its own place in the formation, and the way that it faces there.
    pub place: GroundPoint,
    pub facing: Option<Facing>,
    /// The speed of the slowest of those who march with it.
    pub pace: Option<i32>,
    /// It leads a patrol back to where that began.
    #[serde(default)]
    pub is_way_back: bool,
}

impl Duty {
    /// One that needs no formation.
    pub fn plain(order: Order, place: GroundPoint) -> Self {
        Self {
            order,
            place,
            facing: None,
            pace: None,
            is_way_back: false,
        }
    }
}

/// What a character that no player guides is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::game) enum Mind {
    /// A monster keeps watch, a villager wanders, a companion follows.
    Idle,
    /// After an enemy, last seen at a tick. A companion that was `ordered` keeps to it.
    Fight {
        target: EntityId,
        seen: u64,
        ordered: bool,
    },
    /// Backs off, or gathers its wits, until a tick, and then fights on.
    Veer {
        target: EntityId,
        until: u64,
        ordered: bool,
    },
    /// Walks to its home and heeds nothing on the way.
    Return,
}

impl Mind {
    pub fn target(self) -> Option<EntityId> {
        match self {
            Self::Fight { target, .. } | Self::Veer { target, .. } => Some(target),
            _ => None,
        }
    }
}

/// Something that takes time, during which a character does nothing else.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(in crate::game) struct Action {
    pub doing: Doing,
    pub elapsed: u32,
    pub wind_up: u32,
    pub total: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::game) enum Doing {
    Skill {
        skill: SkillId,
        at: GroundPoint,
        target: Option<EntityId>,
        /// The ticks for which it has been held or charged.
        #[serde(default)]
        held: u32,
    },
    /// The rush of a dash, which lasts until the crowd stops moving the dasher.
    Dash(SkillId),
    /// The hero shrugs it off at the next order.
    Flinch,
}

impl Doing {
    pub fn skill(&self) -> Option<SkillId> {
        match *self {
            Self::Skill { skill, .. } | Self::Dash(skill) => Some(skill),
            Self::Flinch => None,
        }
    }
}
