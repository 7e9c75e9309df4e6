//! The hero's sheet, skill bar and belt.

use crate::content::data::{Attribute, Item, ItemId, Skill, Span, Stat};
use crate::game::state::{HERO, Intent};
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

/// One place in the skill bar.
#[derive(Clone, Copy, Debug)]
pub struct SkillView<'a> {
    /// Its name, icon, cost and cooldown.
    pub skill: &'a Skill,
    /// Whether the hero's level allows it.
    pub learned: bool,
    /// Ticks until it is ready.
    pub wait: u32,
    /// Its damage, with all bonuses.
    pub damage: Span,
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
    /// The hero's numbers.
    pub fn hero(&self) -> HeroView {
        let (actor, hero) = (self.actor(HERO), &self.world.hero);
        HeroView {
            id: actor.id,
            position: actor.position,
            level: actor.level,
            experience: hero.experience,
            next_level: self.experience_needed(),
            points: hero.points,
            health: actor.health,
            full_health: actor.full_health,
            mana: hero.mana,
            full_mana: actor.stats.mana,
            damage: actor.stats.blow(&Skill::default()),
            gold: hero.gold,
            target: match hero.intent {
                Some(Intent::Interact(id) | Intent::KeepStriking(id)) => Some(id),
                _ => None,
            },
            kills: hero.kills,
            deaths: hero.deaths,
        }
    }

    /// The sum of the hero's bonuses to a stat.
    pub fn stat(&self, stat: Stat) -> i32 {
        self.actor(HERO).stats.bonus(stat)
    }

    /// Each attribute, with the points spent on it.
    pub fn attributes(&self) -> impl Iterator<Item = (&Attribute, u32)> {
        let spent = &self.world.hero.spent;
        let attributes = self.campaign.manifest.attributes.iter();
        attributes.map(|it| (it, spent.get(&it.id).copied().unwrap_or(0)))
    }

    /// The skill bar.
    pub fn skills(&self) -> impl Iterator<Item = SkillView<'_>> {
        let hero = self.actor(HERO);
        hero.stats.kind.skills.iter().map(|id| {
            let skill = &self.data().skills[id];
            SkillView {
                skill,
                learned: hero.level >= skill.level,
                wait: self.wait_for(HERO, id),
                damage: hero.stats.blow(skill),
            }
        })
    }

    /// The potions and scrolls that are counted outside the bag.
    pub fn belt(&self) -> impl Iterator<Item = BeltView<'_>> {
        self.campaign.manifest.belt.iter().map(|id| BeltView {
            id,
            item: &self.data().items[id],
            count: self.held(id),
            wait: self.ticks_until(self.world.hero.belt_ready.get(id)),
        })
    }
}
