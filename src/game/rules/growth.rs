//! Getting better: regeneration, experience and levels.

use crate::content::data::{Cue, Stat};
use crate::game::state::{HERO, Mind};
use crate::game::stats::percent;
use crate::game::{Event, Game, SECOND};

/// Regeneration is counted over this many ticks.
const REGEN_TICKS: u64 = 10 * SECOND;
/// The percentage of its health that a monster regains in a second on its way home.
const RETURN_PERCENT: u32 = 20;

impl Game {
    pub(super) fn recover(&mut self, who: usize) {
        let now = self.world.tick;
        let rest = match self.actor(who) {
            actor if actor.is_hostile() && actor.mind == Mind::Return => RETURN_PERCENT,
            actor if actor.is_hostile() || self.in_combat() => 0,
            _ => self.rules().rest_percent,
        };
        // Each tick gets its whole-number share, so no fraction needs to be stored.
        let regain = |value: u32, full: u32, regen: u32| {
            let total = u64::from(regen + percent(full, rest * 10));
            let by = |tick: u64| total * tick / REGEN_TICKS;
            let gain = by(now % REGEN_TICKS + 1) - by(now % REGEN_TICKS);
            value.saturating_add(gain as u32).min(full)
        };
        let actor = &mut self.world.area.actors[who];
        actor.slow.take_if(|slow| slow.until <= now);
        let stats = &actor.stats;
        actor.health = regain(
            actor.health,
            actor.full_health,
            stats.amount(Stat::HealthRegen),
        );
        if who == HERO {
            let hero = &mut self.world.hero;
            hero.mana = regain(hero.mana, stats.mana, stats.amount(Stat::ManaRegen));
        }
    }

    /// The experience that the hero's level needs, unless it is the top one.
    pub(in crate::game) fn experience_needed(&self) -> Option<u32> {
        let index = self.actor(HERO).level.checked_sub(1)?;
        self.rules().levels.get(index as usize).copied()
    }

    pub(super) fn gain_experience(&mut self, amount: u32) {
        if amount > 0 {
            self.events.push(Event::Experience(amount));
        }
        self.world.hero.experience = self.world.hero.experience.saturating_add(amount);
        while let Some(needed) = self.experience_needed()
            && needed <= self.world.hero.experience
        {
            self.world.hero.experience -= needed;
            self.world.hero.points += self.rules().points_per_level;
            let level = self.actor(HERO).level + 1;
            for who in self.those(|actor| actor.side.is_party()) {
                self.actor_mut(who).level = level;
                self.refresh(who);
            }
            self.restore_party();
            self.events.push(Event::LevelUp(level));
            self.cue_at_hero(Cue::LevelUp);
        }
    }

    /// Gives the living of the party their full health and mana.
    pub(super) fn restore_party(&mut self) {
        for who in self.those(|actor| actor.side.is_party()) {
            self.heal(who, u32::MAX);
        }
        self.world.hero.mana = self.actor(HERO).stats.mana;
    }
}
