//! What is not saved of a character, because its grants decide it.

use std::sync::Arc;

use crate::content::data::{
    Aura, Character, Conversion, Modifier, Moment, ONE, Proc, ResourceId, Skill, SkillId, Span,
    Stat, State, Tag,
};
use crate::game::command::Slot;
use crate::space::Colour;

/// It is worked out afresh whenever a grant comes or goes, and at no other time. What every turn
/// reads comes first.
#[derive(Clone, Debug, Default)]
#[repr(C)]
pub(in crate::game) struct Stats {
    pub kind: Arc<Character>,
    /// The side that it fights for now.
    pub team: u8,
    /// It has a status that lasts only while something holds.
    pub is_conditional: bool,
    /// A bit for each [`State`] that it is in, and for each [`Moment`] that it has a proc for.
    pub states: u16,
    pub moments: u32,
    /// Ground steps in a tick, and health in ten seconds.
    pub speed: i32,
    /// How near an enemy must be for any of its moves to be of use, if that is fixed.
    pub longest_range: Option<i32>,
    /// How far it sees.
    pub sight: i32,
    /// Its resources other than health.
    pub pools: Vec<Pool>,

    /// Its own level, with any that the difficulty adds.
    pub level: u32,
    /// It has a status or a resource that soaks up damage.
    pub has_shield: bool,
    /// Whether its speed, its regeneration or a full amount depends on the situation, and so must
    /// be worked out on every tick.
    pub is_changeable: bool,
    pub health_regen: u32,
    pub tint: Option<Colour>,
    pub weapon: Span,
    /// Its full health before any grant.
    pub base_health: u32,
    pub attack: Option<Known>,
    pub skills: Vec<Known>,
    /// Each skill of its own that has become another, and that other.
    pub replaced: Vec<(SkillId, SkillId)>,
    /// The modifiers that always count, summed by stat, and those that count only sometimes.
    pub sums: Vec<(Stat, Sum)>,
    pub situational: Vec<(Arc<Modifier>, Held)>,
    pub procs: Vec<(Arc<Proc>, Held)>,
    /// Each aura, and how many times it is held.
    pub auras: Vec<(Aura, u32)>,
    /// Each resource whose costs it pays in another.
    pub pays: Vec<(ResourceId, ResourceId)>,
    /// Each conversion of damage.
    pub converts: Vec<(Arc<Conversion>, Held)>,
    pub tags: Vec<Tag>,
    pub immune: Vec<Tag>,
}

impl Stats {
    pub fn is(&self, state: State) -> bool {
        self.states & 1 << state as u16 != 0
    }

    pub fn awaits(&self, moment: Moment) -> bool {
        self.moments & 1 << moment as u16 != 0
    }

    /// Whether it has any modifier of a stat.
    pub fn changes(&self, stat: Stat) -> bool {
        self.sums.iter().any(|(id, _)| *id == stat)
            || self.situational.iter().any(|(it, _)| it.stat == stat)
    }

    /// Its skills, and then its ordinary attack.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = &Known> {
        self.skills.iter().chain(&self.attack)
    }

    pub fn is_attack(&self, skill: &Skill) -> bool {
        self.attack
            .as_ref()
            .is_some_and(|it| it.skill.id == skill.id)
    }
}

/// How a grant is held: how many times, and where the item is that gives it.
#[derive(Clone, Copy, Debug)]
pub(in crate::game) struct Held {
    pub count: u32,
    pub item: Option<Slot>,
}

impl From<u32> for Held {
    fn from(count: u32) -> Self {
        Self { count, item: None }
    }
}

/// A skill that a character has, and how many times it has been granted.
#[derive(Clone, Debug)]
pub(in crate::game) struct Known {
    pub skill: Arc<Skill>,
    pub rank: u32,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::game) struct Pool {
    pub id: ResourceId,
    pub full: u32,
    /// In ten seconds, and then the percentage in a second of peace.
    pub regen: i64,
    pub rest: i32,
}

/// Modifiers of one stat, combined. All three are in thousandths.
#[derive(Clone, Copy, Debug)]
pub(in crate::game) struct Sum {
    pub add: i64,
    pub percent: i64,
    pub factor: i64,
}

impl Default for Sum {
    fn default() -> Self {
        Self {
            add: 0,
            percent: 0,
            factor: ONE,
        }
    }
}
