//! What a tick reports.

use serde::Serialize;

use super::entity::EntityId;
use crate::content::data::{DamageTypeId, Flourish, ItemId, MapId, QuestId, ResourceId, SkillId};
use crate::space::{Facing, GroundPoint};

/// Something that happened during a tick. What lasts can also be read from the views.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A command was not obeyed. A held button repeats it every tick.
    Refused(Refusal),
    /// An effect to show or a sound to play. Every sound and effect of the world comes this way.
    Flourish {
        /// What to show and play.
        flourish: Flourish,
        /// Where.
        at: GroundPoint,
        /// Which way the effect points.
        facing: Facing,
    },
    /// A character lost health. Its kind says what its blood looks like.
    Hit {
        /// Who was hit.
        target: EntityId,
        /// Who dealt the blow. For a trap or the story, it is the target itself.
        by: EntityId,
        /// The damage, after armour and shields.
        amount: u32,
        /// What shields soaked up.
        absorbed: u32,
        /// Its type.
        kind: DamageTypeId,
        /// Whether it was critical.
        critical: bool,
        /// Whether a skill dealt it, and not a status, a proc or the story.
        direct: bool,
    },
    /// A character dodged a skill.
    Dodged(EntityId),
    /// A character blocked a skill.
    Blocked(EntityId),
    /// A beam shone.
    Beam {
        /// Whose shape says how it looks.
        skill: SkillId,
        /// One end.
        from: GroundPoint,
        /// The other.
        to: GroundPoint,
        /// Its width, in the steps of a [`GroundPoint`].
        width: i32,
    },
    /// A character was healed at a stroke.
    Healed {
        /// Who.
        target: EntityId,
        /// By how much.
        amount: u32,
    },
    /// A character died or, if a companion, fell until the fight is over.
    Died(EntityId),
    /// A line of the story.
    Message(String),
    /// The party arrived in a map, perhaps the one that it was in. Nothing drawn before holds.
    Entered(MapId),
    /// The door, chest or barrel with this Tiled id was opened or broken.
    Opened(u32),
    /// The one with this Tiled id is shut or whole again.
    Closed(u32),
    /// Another member of the party is the hero now.
    Played(EntityId),
    /// Something new fell to the ground.
    Dropped(EntityId),
    /// The hero's gold rose or fell.
    Gold(i64),
    /// The hero found, bought or was given an item.
    Gained {
        /// Its kind.
        item: ItemId,
        /// Its full name, as its tooltip has it.
        name: String,
    },
    /// The hero used up, sold, dropped or handed over an item.
    Lost(ItemId),
    /// The hero gained experience.
    Experience(u32),
    /// The hero reached this level.
    LevelUp(u32),
    /// A quest began.
    QuestBegun(QuestId),
    /// A quest moved on to its next step.
    QuestAdvanced(QuestId),
    /// A quest was finished.
    QuestDone(QuestId),
    /// A quest failed.
    QuestFailed(QuestId),
    /// The journal has a new line.
    Noted,
    /// The trigger, the map, or the procs of the character of this id kept setting itself off, and was cut short.
    Loop(String),
    /// The game was won, with these closing words. It can be played on.
    Won(String),
    /// The game was lost, with these closing words. It can no longer be won.
    Defeated(String),
}

/// Why a command was not obeyed. It serialises to a word that can be the key of a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    /// The hero is dead.
    Dead,
    /// The command names something that is not there, or makes no sense now.
    Invalid,
    /// There is no way to get to it.
    Unreachable,
    /// It needs a key, or the story has not opened it yet.
    Locked,
    /// The hero's level is too low for the skill.
    NotLearned,
    /// The skill or the belt item was used too recently.
    NotReady,
    /// The skill costs more mana than the hero has.
    NoMana,
    /// It costs more of another resource than the hero has.
    NoResource(ResourceId),
    /// The hero is stunned, silenced or the like.
    Disabled,
    /// Its `when`, its `requires` or its level does not allow it.
    NotAllowed,
    /// It needs items that the party lacks.
    NoItems,
    /// The skill works on a corpse, and none is within reach.
    NoCorpse,
    /// The gem has no empty socket to go in.
    NoSocket,
    /// The belt has none of that item.
    NoneLeft,
    /// The item would do nothing: health is full, or the party is in town.
    NotNeeded,
    /// The bag has no free slot.
    BagFull,
    /// The item cannot be worn there.
    DoesNotFit,
    /// It costs more gold than the hero has.
    NoGold,
    /// There are no points to spend.
    NoPoints,
}
