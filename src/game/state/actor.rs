//! One character.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::EntityId;
use crate::content::data::{EliteId, KindId, Name, Phase, SkillId};
use crate::game::stats::Stats;
use crate::nav::UnitId;
use crate::space::{Facing, GroundPoint};

/// Whose side a character is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    /// The player's own character.
    Hero,
    /// Follows the hero, fights, and takes orders.
    Companion,
    /// Talks, and is never attacked.
    Villager,
    /// Attacks the party.
    Monster,
}

impl Side {
    /// Whether it is the hero or a companion.
    pub fn is_party(self) -> bool {
        matches!(self, Self::Hero | Self::Companion)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::game) struct Actor {
    pub id: EntityId,
    pub kind: KindId,
    pub side: Side,
    pub level: u32,
    pub elite: Option<EliteId>,
    /// The map object that placed it, and that object's name.
    pub object: Option<u32>,
    pub name: Option<Name>,
    pub summoner: Option<EntityId>,
    /// Its unit in the crowd. The dead, and those in other maps, have none.
    pub body: Option<UnitId>,
    pub position: GroundPoint,
    pub facing: Facing,
    pub moving: bool,
    /// The point that it was last sent to. The crowd forgets it on arrival.
    pub bound_for: Option<GroundPoint>,
    /// The post that a monster or a villager returns to.
    pub home: GroundPoint,
    /// A companion keeps to its home instead of following.
    pub on_guard: bool,
    /// Where the hero stood when this companion made a place nearby its home, for the time being.
    #[serde(default)]
    pub waits_by: Option<GroundPoint>,
    pub health: u32,
    pub full_health: u32,
    /// The tick of its death.
    pub died: Option<u64>,
    /// How many of its kind's phases have begun.
    pub phase: usize,
    pub mind: Mind,
    pub action: Option<Action>,
    pub slow: Option<Slowed>,
    /// The tick at which each skill that it has used is ready again.
    pub ready: BTreeMap<SkillId, u64>,
    #[serde(skip)]
    pub stats: Stats,
}

impl Actor {
    pub fn new(id: EntityId, kind: KindId, side: Side, at: GroundPoint) -> Self {
        Self {
            id,
            kind,
            side,
            level: 1,
            elite: None,
            object: None,
            name: None,
            summoner: None,
            body: None,
            position: at,
            facing: Facing::default(),
            moving: false,
            bound_for: None,
            home: at,
            on_guard: false,
            waits_by: None,
            health: 0,
            full_health: 0,
            died: None,
            phase: 0,
            mind: Mind::Idle,
            action: None,
            slow: None,
            ready: BTreeMap::new(),
            stats: Stats::default(),
        }
    }

    pub fn is_alive(&self) -> bool {
        self.died.is_none()
    }

    /// Whether it can be hurt by a monster's blow, if `hostile`, or else by the party's.
    pub fn is_prey(&self, hostile: bool) -> bool {
        let is_enemy = match hostile {
            true => self.side.is_party(),
            false => self.side == Side::Monster,
        };
        is_enemy && self.is_alive()
    }

    pub fn can_walk(&self) -> bool {
        self.stats.kind.speed.steps_per_tick() > 0
    }

    pub fn is_hostile(&self) -> bool {
        self.side == Side::Monster
    }

    /// Half the width of its body.
    pub fn radius(&self) -> i32 {
        self.stats.kind.size as i32 * GroundPoint::PER_CELL / 2
    }

    /// The distance between its body and another's.
    pub fn gap_to(&self, other: &Self) -> i32 {
        self.position.distance(other.position) - self.radius() - other.radius()
    }

    /// The phases that have begun.
    pub fn phases(&self) -> &[Phase] {
        let phases = &self.stats.kind.phases;
        &phases[..self.phase.min(phases.len())]
    }

    /// What the story can call it: its kind, and its name if that differs.
    pub fn names(&self) -> impl Iterator<Item = Name> + use<> {
        let kind = Name::from(&*self.kind);
        let name = self.name.clone().filter(|name| *name != kind);
        std::iter::once(kind).chain(name)
    }

    /// Drops whatever it was doing or suffering.
    pub fn calm(&mut self) {
        self.mind = Mind::Idle;
        (self.moving, self.on_guard) = (false, false);
        (self.action, self.slow, self.waits_by) = (None, None, None);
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
    /// Backs off until a tick, and then fights on.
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
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::game) struct Action {
    pub doing: Doing,
    pub elapsed: u32,
    pub wind_up: u32,
    pub total: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::game) enum Doing {
    Skill {
        skill: SkillId,
        at: GroundPoint,
        target: Option<EntityId>,
    },
    /// The rush of a dash, which lasts until the crowd stops moving the dasher.
    Dash(SkillId),
    /// The hero shrugs it off at the next order.
    Flinch,
    Stun,
}

impl Doing {
    pub fn skill(&self) -> Option<&SkillId> {
        match self {
            Self::Skill { skill, .. } | Self::Dash(skill) => Some(skill),
            Self::Flinch | Self::Stun => None,
        }
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(in crate::game) struct Slowed {
    pub percent: u32,
    pub until: u64,
}
