//! Gaining and spending health and other resources.

use super::Sim;
use crate::content::data::ResourceId;
use crate::game::event::Event;
use crate::game::units::percent;

impl Sim {
    /// Gives a living actor health, and says how much it had room for.
    pub fn heal(&mut self, who: usize, amount: u32) -> u32 {
        let actor = &mut self[who];
        let amount = amount.min(actor.full_health - actor.health) * u32::from(actor.is_alive());
        if amount > 0 {
            actor.health += amount;
            let target = actor.id;
            self.events.push(Event::Healed { target, amount });
        }
        amount
    }

    /// Changes how much of a resource a living actor has. Paying in health never kills.
    pub fn gain(&mut self, who: usize, id: ResourceId, change: i64) {
        let actor = &mut self[who];
        let (now, full) = actor.pool(id);
        let after = (i64::from(now) + change).clamp(0, full.into()) as u32;
        match actor.pools.get_mut(&id) {
            _ if actor.died.is_some() => {}
            Some(amount) => *amount = after,
            None if id == ResourceId::Health => actor.health = after.max(now.min(1)),
            None => {}
        }
    }

    /// Gives the living of the party their full health, and at least what they start with of all else.
    pub fn restore_party(&mut self) {
        for who in self.those(|actor| actor.side.is_party()) {
            self.heal(who, u32::MAX);
            for pool in self[who].stats.pools.clone() {
                let start = percent(pool.full, self.data().resources[&pool.id].start);
                self.gain(
                    who,
                    pool.id,
                    start.saturating_sub(self[who].pool(pool.id).0).into(),
                );
            }
        }
    }
}
