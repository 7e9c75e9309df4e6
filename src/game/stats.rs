//! A character's numbers, worked out from its kind, level, trait, phase and gear.

use std::sync::Arc;

use super::state::{Actor, HERO};
use super::{Game, Side};
use crate::content::data::{Bonuses, Character, Elite, Skill, SkillId, Span, Stat};

/// No worked-out number passes this, so sums and percentages of them cannot overflow.
const CEILING: u32 = 1_000_000_000;

/// `share` percent of `amount`, to the nearest whole number.
pub(super) fn percent(amount: u32, share: u32) -> u32 {
    ((u64::from(amount) * u64::from(share) + 50) / 100).min(CEILING.into()) as u32
}

/// `amount` at a level, if it gains `growth` percent with each level past the first.
pub(super) fn grown(amount: u32, growth: u32, level: u32) -> u32 {
    let gain = growth.saturating_mul(level.saturating_sub(1));
    percent(amount, gain.saturating_add(100))
}

/// What is not saved of a character, because the content decides it.
#[derive(Clone, Debug, Default)]
pub(super) struct Stats {
    pub kind: Arc<Character>,
    pub mana: u32,
    /// What it tries in a fight, best first.
    pub skills: Vec<SkillId>,
    weapon: Span,
    bonus: [i32; Stat::ALL.len()],
}

impl Stats {
    pub fn bonus(&self, stat: Stat) -> i32 {
        self.bonus[stat as usize]
    }

    /// The bonus to a stat for which less than nothing means nothing.
    pub fn amount(&self, stat: Stat) -> u32 {
        self.bonus(stat).max(0) as u32
    }

    /// A percent bonus as a factor in percent. No penalty stops anything altogether.
    pub fn factor(&self, stat: Stat) -> u32 {
        (100 + self.bonus(stat)).max(10) as u32
    }

    /// The damage of one use of a skill.
    pub fn blow(&self, skill: &Skill) -> Span {
        let boost = self.factor(match skill.spell {
            true => Stat::SpellPower,
            false => Stat::Might,
        });
        let scale = |end| percent(self.raise(end, Stat::Damage), percent(skill.power, boost));
        [self.weapon.least, self.weapon.most].map(scale).into()
    }

    fn raise(&self, amount: u32, stat: Stat) -> u32 {
        amount.saturating_add_signed(self.bonus(stat))
    }

    fn add(&mut self, bonuses: &Bonuses, times: u32) {
        let limit = i64::from(CEILING);
        for (stat, amount) in bonuses {
            let sum = i64::from(self.bonus(*stat)) + i64::from(*amount) * i64::from(times);
            self.bonus[*stat as usize] = sum.clamp(-limit, limit) as i32;
        }
    }
}

impl Game {
    pub(super) fn elite_of(&self, actor: &Actor) -> Option<&Elite> {
        self.data().elites.get(actor.elite.as_ref()?)
    }

    /// Works an actor's numbers out afresh. One that was unhurt stays so.
    pub(super) fn refresh(&mut self, who: usize) {
        let (stats, full_health) = self.work_out(self.actor(who));
        if who == HERO {
            self.world.hero.mana = self.world.hero.mana.min(stats.mana);
        }
        let actor = self.actor_mut(who);
        if actor.is_alive() && actor.health >= actor.full_health.min(full_health) {
            actor.health = full_health;
        }
        (actor.stats, actor.full_health) = (stats, full_health);
    }

    fn work_out(&self, actor: &Actor) -> (Stats, u32) {
        let kind = &self.data().characters[&actor.kind];
        let mut stats = Stats {
            kind: Arc::clone(kind),
            skills: kind.skills.clone(),
            weapon: kind.damage,
            ..Stats::default()
        };
        let mut health = kind.health;
        stats.add(&kind.bonus, 1);
        if actor.side == Side::Hero {
            self.add_hero_bonuses(&mut stats, actor.level);
        } else {
            let grow = |end| grown(end, self.rules().damage_growth, actor.level);
            stats.weapon = [kind.damage.least, kind.damage.most].map(grow).into();
            health = grown(health, self.rules().health_growth, actor.level);
        }
        for phase in kind.phases.iter().take(actor.phase) {
            stats.add(&phase.bonus, 1);
            if !phase.skills.is_empty() {
                stats.skills.clone_from(&phase.skills);
            }
        }
        if let Some(elite) = self.elite_of(actor) {
            stats.add(&elite.bonus, 1);
            stats.skills.splice(..0, elite.skills.iter().cloned());
            health = percent(health, self.rules().elite_percent);
        }
        stats.skills.extend(kind.attack.clone());
        stats.mana = stats.raise(kind.mana, Stat::Mana);
        let health = stats.raise(health, Stat::Health).max(1);
        (stats, health)
    }

    fn add_hero_bonuses(&self, stats: &mut Stats, level: u32) {
        stats.add(&self.rules().level_bonus, level.saturating_sub(1));
        for (attribute, points) in self.attributes() {
            stats.add(&attribute.bonus, points);
        }
        for piece in self.world.hero.worn.values() {
            let worn = self.describe(piece);
            stats.add(&worn.bonus, 1);
            stats.weapon = worn.item.damage.unwrap_or(stats.weapon);
        }
    }
}
