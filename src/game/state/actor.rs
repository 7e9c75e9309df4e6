//! One character.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Action, Applied, Doing, Duty, Member, Mind, Piece, Stats};
use crate::content::data::{
    EliteId, Errand, FactionId, KindId, Name, ResourceId, SkillId, State, StatusId,
};
use crate::game::command::Order;
use crate::game::entity::EntityId;
use crate::nav::UnitId;
use crate::space::{Facing, GroundPoint};

/// Whose side a character is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    /// The member of the party who is being played.
    Hero,
    /// Follows the hero, fights, and takes orders.
    Companion,
    /// Is not of the party, and is no enemy of it.
    Villager,
    /// Attacks the party.
    Monster,
    /// Fights for the party and takes orders, but stays in its map.
    Soldier,
}

impl Side {
    /// Whether it is the hero or a companion.
    pub fn is_party(self) -> bool {
        matches!(self, Self::Hero | Self::Companion)
    }

    /// Whether it is of the party, or a soldier.
    pub fn is_ours(self) -> bool {
        self.is_party() || self == Self::Soldier
    }
}

/// What every turn reads comes first, so that ten thousand turns stay in the processor's cache.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[repr(C)]
pub(in crate::game) struct Actor {
    pub id: EntityId,
    /// Outside the party this says only how it was placed. Whom it fights goes by its faction.
    pub side: Side,
    pub facing: Facing,
    pub moving: bool,
    /// That unit is in the crowd of fliers.
    #[serde(default)]
    pub is_airborne: bool,
    /// It stands far from its enemy in a battle, and thinks again only now and then.
    #[serde(default)]
    pub is_held_up: bool,
    pub position: GroundPoint,
    /// Its unit in the crowd. The dead, and those in other maps, have none.
    pub body: Option<UnitId>,
    pub health: u32,
    pub full_health: u32,
    /// The speed that its body is known to have.
    #[serde(skip)]
    pub pace: Option<i32>,
    /// The unit that its body is known to be walking up to.
    #[serde(skip)]
    pub pursues: Option<UnitId>,
    /// The post that a monster or a villager returns to.
    pub home: GroundPoint,
    /// The tick of its death.
    pub died: Option<u64>,
    /// The tick at which a summoned creature's time is up.
    #[serde(default)]
    pub expires: Option<u64>,
    pub mind: Mind,
    pub action: Option<Action>,
    /// In the order of their ids, and then of their age.
    #[serde(default)]
    pub statuses: Vec<Applied>,
    /// What the player has told it to do, the first in hand.
    #[serde(default)]
    pub duties: Vec<Duty>,
    #[serde(skip)]
    pub stats: Stats,

    pub kind: KindId,
    pub faction: FactionId,
    pub level: u32,
    /// Its first trait, and the rest.
    pub elite: Option<EliteId>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub more_traits: Vec<EliteId>,
    /// The map object that placed it, and that object's name.
    pub object: Option<u32>,
    pub name: Option<Name>,
    pub summoner: Option<EntityId>,
    /// It has died before, so killing it again is no deed and has no reward.
    #[serde(default)]
    pub is_risen: bool,
    /// The point that it was last sent to. The crowd forgets it on arrival.
    pub bound_for: Option<GroundPoint>,
    /// A companion keeps to its home instead of following.
    pub on_guard: bool,
    /// Where the hero stood when this companion made a place nearby its home, for the time being.
    #[serde(default)]
    pub waits_by: Option<GroundPoint>,
    #[serde(default)]
    pub errand: Option<Errand>,
    /// Its resources other than health.
    #[serde(default)]
    pub pools: BTreeMap<ResourceId, u32>,
    /// How many of its kind's phases have begun.
    pub phase: usize,
    /// The tick at which each skill that it has used has all its charges again.
    pub ready: BTreeMap<SkillId, u64>,
    /// The tick at which each proc that has happened can again, by its key.
    #[serde(default)]
    pub procs_ready: BTreeMap<u32, u64>,
    /// The items that it has consumed, and has the grants of.
    #[serde(default)]
    pub consumed: Vec<Piece>,
    /// What it has as one of the party.
    #[serde(default)]
    pub member: Option<Box<Member>>,
    /// Those that it has summoned, living or dead, oldest first.
    #[serde(skip)]
    pub servants: Vec<EntityId>,
    /// It leaves the area when the tick ends.
    #[serde(skip)]
    pub is_gone: bool,
}

impl Actor {
    pub fn new(
        id: EntityId,
        kind: KindId,
        side: Side,
        faction: FactionId,
        at: GroundPoint,
    ) -> Self {
        Self {
            id,
            kind,
            side,
            faction,
            level: 1,
            elite: None,
            more_traits: Vec::new(),
            object: None,
            name: None,
            summoner: None,
            expires: None,
            is_risen: false,
            body: None,
            is_airborne: false,
            is_held_up: false,
            position: at,
            facing: Facing::default(),
            moving: false,
            bound_for: None,
            home: at,
            on_guard: false,
            waits_by: None,
            errand: None,
            duties: Vec::new(),
            health: 0,
            full_health: 0,
            pools: BTreeMap::new(),
            died: None,
            phase: 0,
            mind: Mind::Idle,
            action: None,
            statuses: Vec::new(),
            ready: BTreeMap::new(),
            procs_ready: BTreeMap::new(),
            consumed: Vec::new(),
            member: None,
            stats: Stats::default(),
            pace: None,
            pursues: None,
            servants: Vec::new(),
            is_gone: false,
        }
    }

    pub fn is_alive(&self) -> bool {
        self.died.is_none()
    }

    /// Whether nothing can throw or stun it, by its grants or because it is dashing.
    pub fn is_steady(&self) -> bool {
        let is_dashing = |it: &Action| matches!(it.doing, Doing::Dash(_));
        self.stats.is(State::Steady) || self.action.as_ref().is_some_and(is_dashing)
    }

    /// Whether it is the hero or a companion, and was not summoned.
    pub fn is_member(&self) -> bool {
        self.side.is_party() && self.summoner.is_none()
    }

    /// Whether it can be played, and so grows and pays as a hero does.
    pub fn is_heroic(&self) -> bool {
        let is_leader = self.member.as_ref().is_some_and(|it| it.is_leader);
        self.is_member() && (is_leader || self.stats.kind.playable)
    }

    /// How much of a resource it has, and the full amount.
    pub fn pool(&self, id: ResourceId) -> (u32, u32) {
        if id == ResourceId::Health {
            return (self.health, self.full_health);
        }
        let full = self.stats.pools.iter().find(|it| it.id == id);
        (
            self.pools.get(&id).copied().unwrap_or(0),
            full.map_or(0, |it| it.full),
        )
    }

    /// Each application of a status.
    pub fn under(&self, id: StatusId) -> impl Iterator<Item = &Applied> {
        self.statuses.iter().filter(move |it| it.id == id)
    }

    /// What makes it an elite.
    pub fn traits(&self) -> impl Iterator<Item = EliteId> {
        self.elite.iter().chain(&self.more_traits).copied()
    }

    pub fn is_called(&self, name: Name) -> bool {
        self.name == Some(name) || self.kind.eq_ignore_ascii_case(&name)
    }

    /// Whether it has a tag, or is of that kind, name or faction.
    pub fn is(&self, tag: &str) -> bool {
        self.stats.tags.iter().any(|it| **it == *tag)
            || [&*self.kind, &*self.faction].contains(&tag)
            || self.name.is_some_and(|name| name.eq_ignore_ascii_case(tag))
            || match tag {
                "boss" => self.stats.kind.boss,
                "scenery" => self.stats.kind.scenery,
                "elite" => self.elite.is_some(),
                "summoned" => self.summoner.is_some(),
                "hero" => self.side == Side::Hero,
                _ => false,
            }
    }

    /// One placed as a monster comes on even with nothing to fight with.
    pub fn will_fight(&self) -> bool {
        self.side == Side::Monster && !self.stats.kind.scenery
            || self.stats.moves().next().is_some()
    }

    pub fn can_walk(&self) -> bool {
        self.stats.kind.speed.steps_per_tick() > 0
    }

    /// Half the width of its body.
    pub fn radius(&self) -> i32 {
        self.stats.kind.size as i32 * GroundPoint::PER_CELL / 2
    }

    /// The distance between its body and another's.
    pub fn gap_to(&self, other: &Self) -> i32 {
        self.position.distance(other.position) - self.radius() - other.radius()
    }

    /// What the story can call it: its kind, and its name if that differs.
    pub fn names(&self) -> impl Iterator<Item = Name> + use<> {
        let kind = Name::from(&*self.kind);
        let name = self.name.filter(|name| *name != kind);
        std::iter::once(kind).chain(name)
    }

    /// Drops whatever it was doing.
    pub fn calm(&mut self) {
        self.mind = Mind::Idle;
        (self.moving, self.on_guard) = (false, false);
        (self.action, self.waits_by) = (None, None);
        self.duties.clear();
    }

    /// The place that it keeps, or will when it has carried out its orders.
    pub fn post(&self) -> Option<GroundPoint> {
        let keeps_home = self.on_guard || self.side == Side::Soldier;
        let last = self.duties.last().map(|it| it.place);
        last.or(keeps_home.then_some(self.home))
    }

    /// Whether it turns on whoever attacks it or its neighbours.
    pub fn heeds_alarms(&self) -> bool {
        let duty = self.duties.first();
        !self.side.is_party() && duty.is_none_or(|it| it.order.is_attack_move())
    }

    /// Whether it has been told to hold its ground.
    pub fn is_holding(&self) -> bool {
        self.duties
            .first()
            .is_some_and(|it| it.order == Order::Hold)
    }
}
