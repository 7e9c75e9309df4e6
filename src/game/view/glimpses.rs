//! What can be told of a character at a glance, which is cheap enough to ask of thousands.

use crate::content::data::{KindId, State};
use crate::game::state::Actor;
use crate::game::{EntityId, Game, Side};
use crate::space::GroundPoint;

/// The part of a [`CharacterView`](super::CharacterView) that takes no working out.
#[derive(Clone, Copy, Debug)]
pub struct Glimpse {
    /// For [`Game::character`].
    pub id: EntityId,
    /// The id of its kind.
    pub kind: KindId,
    /// How it stands to the party now.
    pub side: Side,
    /// The middle of its body.
    pub position: GroundPoint,
    /// Its health now.
    pub health: u32,
    /// Its health when whole.
    pub full_health: u32,
    /// Whether its enemies cannot see it.
    pub hidden: bool,
    /// Whether its kind is a boss.
    pub boss: bool,
    /// Whether its kind is scenery.
    pub scenery: bool,
}

impl Game {
    /// Everyone in the area.
    pub fn glimpses(&self) -> impl Iterator<Item = Glimpse> {
        self.sim.actors().iter().map(|it| self.glimpse_of(it))
    }

    /// One character, if it is in the area.
    pub fn glimpse(&self, id: EntityId) -> Option<Glimpse> {
        Some(self.glimpse_of(&self.sim[self.sim.find(id)?]))
    }

    #[inline]
    fn glimpse_of(&self, actor: &Actor) -> Glimpse {
        Glimpse {
            id: actor.id,
            kind: actor.kind,
            side: self.sim.side_of(actor),
            position: actor.position,
            health: actor.health,
            full_health: actor.full_health,
            hidden: actor.stats.is(State::Hidden),
            boss: actor.stats.kind.boss,
            scenery: actor.stats.kind.scenery,
        }
    }
}
