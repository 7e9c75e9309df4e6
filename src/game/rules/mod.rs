//! The rules, by subject. Each is plain functions that take what they need, and uses only the
//! subjects above it in this table. What a rule sets off in a later one goes through the queue.
//!
//! | Subject | Holds |
//! | --- | --- |
//! | `items` | the bag, gear, loot, shops and crafting |
//! | `party` | levels, attributes, talents, the skill bar, and who is played |
//! | `world` | spawning, doors and chests, zones, and travel |
//! | `combat` | skills, missiles, damage, statuses and procs |
//! | `story` | deeds, counters, timers and quests |
//! | `effects` | runs the queue, and hands each effect to its subject |
//! | `ai` | everyone who is not being played |
//! | `player` | commands, and the hero who carries them out |
//! | `tick` | the order of it all |

pub(super) mod ai;
pub(super) mod combat;
pub(super) mod effects;
pub(super) mod items;
pub(super) mod party;
pub(super) mod player;
pub(super) mod story;
pub(super) mod tick;
pub(super) mod world;

use super::event::Refusal;

/// Whether something is allowed, and if not, why.
type Verdict = Result<(), Refusal>;

fn require(holds: bool, otherwise: Refusal) -> Verdict {
    if holds { Ok(()) } else { Err(otherwise) }
}

fn valid(holds: bool) -> Verdict {
    require(holds, Refusal::Invalid)
}
