//! The hero's sheet and belt.

use crate::content::data::{Attribute, DifficultyId, Item, ItemId, ResourceId, Span, Stat};
use crate::game::rules::party::growth::experience_needed;
use crate::game::state::Intent;
use crate::game::{EntityId, Game};
use crate::space::GroundPoint;

/// The hero's numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HeroView {
    /// For [`Game::character`].
    pub id: EntityId,
    /// Where the hero stands.
    pub position: GroundPoint,
    /// The hero's level.
    pub level: u32,
    /// Experience gained in this level.
    pub experience: u32,
    /// Experience that this level needs. The top level has none.
    pub next_level: Option<u32>,
    /// Points not yet spent.
    pub points: u32,
    /// Health now. At 0 the hero is dead, until [`Command::Respawn`](crate::game::Command).
    pub health: u32,
    /// Health when whole.
    pub full_health: u32,
    /// Mana now.
    pub mana: u32,
    /// Mana when full.
    pub full_mana: u32,
    /// The damage of an ordinary blow, with all bonuses.
    pub damage: Span,
    /// Gold carried.
    pub gold: u32,
    /// What the hero is attacking or walking up to.
    pub target: Option<EntityId>,
    /// Monsters killed by the party.
    pub kills: u32,
    /// Times that the hero has died.
    pub deaths: u32,
}

/// One place in the belt.
#[derive(Clone, Copy, Debug)]
pub struct BeltView<'a> {
    /// The id of the kind of item.
    pub id: &'a ItemId,
    /// The kind of item.
    pub item: &'a Item,
    /// How many the hero has.
    pub count: u32,
    /// Ticks until the next can be used.
    pub wait: u32,
}

impl Game {
    /// The numbers of whoever is being played.
    pub fn hero(&self) -> HeroView {
        let (actor, party) = (self.sim.hero(), &self.sim.world.party);
        let (mana, full_mana) = actor.pool(ResourceId::Mana);
        HeroView {
            id: actor.id,
            position: actor.position,
            level: actor.level,
            experience: party.experience,
            next_level: experience_needed(&self.sim),
            points: actor.member.as_ref().map_or(0, |it| it.points),
            health: actor.health,
            full_health: actor.full_health,
            mana,
            full_mana,
            damage: self.damage_of(actor.id),
            gold: party.gold,
            target: match party.intent {
                Some(Intent::Interact(id) | Intent::KeepStriking(id)) => Some(id),
                _ => None,
            },
            kills: party.kills,
            deaths: party.deaths,
        }
    }

    /// The place in [`Game::skills`] of a skill that has been asked for, and has yet to begin.
    pub fn next_skill(&self) -> Option<usize> {
        let id = self.sim.world.party.cast?.skill;
        (self.sim.hero().stats.skills.iter()).position(|it| it.skill.id == id)
    }

    /// How far the hero's grants raise a stat.
    pub fn stat(&self, stat: Stat) -> i32 {
        self.stat_of(self.sim.hero().id, stat)
    }

    /// Each attribute, with the points that the hero has spent on it.
    pub fn attributes(&self) -> impl Iterator<Item = (&Attribute, u32)> {
        let spent = |id| self.sim.hero().member.as_ref()?.spent.get(id).copied();
        let attributes = self.sim.campaign.manifest.attributes.iter();
        attributes.map(move |it| (it, spent(&it.id).unwrap_or(0)))
    }

    /// The potions and scrolls that are counted outside the bag.
    pub fn belt(&self) -> impl Iterator<Item = BeltView<'_>> {
        self.sim.campaign.manifest.belt.iter().map(|id| BeltView {
            id,
            item: &self.sim.data().items[id],
            count: self.sim.held(*id),
            wait: self
                .sim
                .ticks_until(self.sim.world.party.belt_ready.get(id)),
        })
    }

    /// The difficulty, if the game has any.
    pub fn difficulty(&self) -> Option<DifficultyId> {
        self.sim
            .world
            .difficulty
            .filter(|id| self.sim.data().difficulties.contains_key(id))
    }
}
