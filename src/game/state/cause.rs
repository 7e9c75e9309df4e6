//! Who and what an effect comes from, and whom and where it is for.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::content::data::{Effect, SkillId, StatusId};
use crate::game::campaign::NOBODY;
use crate::game::entity::EntityId;
use crate::space::GroundPoint;

/// It travels with a missile or waits with a delayed effect, and so outlives its source.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(in crate::game) struct Cause {
    /// Who acts. For the story and for traps, nobody does.
    pub source: Option<EntityId>,
    /// The side that it acts for.
    pub team: u8,
    /// The skill that has reached the target, and the range of its damage.
    pub skill: Option<(SkillId, [u32; 2])>,
    /// The skill that set off the proc whose effects these are.
    #[serde(default)]
    pub occasion: Option<SkillId>,
    /// The status whose own effects these are.
    pub status: Option<StatusId>,
    pub target: Option<EntityId>,
    /// Where it happens, and the direction that it comes from.
    pub at: GroundPoint,
    pub from: GroundPoint,
    /// The way that its skill is going, or that an `at` has turned. It may be nothing.
    #[serde(default)]
    pub heading: GroundPoint,
    /// An `at` has chosen its place, which so comes before where the target stands.
    #[serde(default)]
    pub is_placed: bool,
    #[serde(default)]
    pub count: Counts,
    /// What formulas read by these names.
    pub amount: u32,
    pub stacks: u32,
    pub rank: u32,
    pub charge: u8,
    /// The percentage of the damage that was blocked.
    pub blocked: u8,
    /// How many procs and repeating triggers have led to it, one after another.
    pub depth: u8,
}

/// What formulas read as `index`, and in ticks as `held` and `age`.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(in crate::game) struct Counts {
    pub index: u16,
    pub held: u16,
    pub age: u16,
}

impl Cause {
    /// Something that the story does to a target at a place.
    pub fn story(target: EntityId, at: GroundPoint) -> Self {
        Self {
            source: None,
            team: NOBODY,
            skill: None,
            occasion: None,
            status: None,
            target: Some(target),
            at,
            from: at,
            heading: GroundPoint::default(),
            is_placed: false,
            count: Counts::default(),
            amount: 0,
            stacks: 1,
            rank: 1,
            charge: 0,
            blocked: 0,
            depth: 0,
        }
    }
}

/// An effect that waits for a tick.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::game) struct Pending {
    pub due: u64,
    /// How often it has yet to happen.
    pub times: u32,
    /// It is saved as it was written, so that an edit to the game cannot turn it into another.
    #[serde(serialize_with = "write", deserialize_with = "read")]
    pub effect: Arc<Effect>,
    pub cause: Cause,
}

fn write<S: Serializer>(effect: &Arc<Effect>, output: S) -> Result<S::Ok, S::Error> {
    output.serialize_str(effect.written.as_deref().unwrap_or_default())
}

fn read<'de, D: Deserializer<'de>>(input: D) -> Result<Arc<Effect>, D::Error> {
    serde_json::from_str(&String::deserialize(input)?).map_err(de::Error::custom)
}
