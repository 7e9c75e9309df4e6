//! Monsters keep watch, rouse their pack, chase, and give up.

use std::sync::Arc;

use crate::game::state::{HERO, Mind};
use crate::game::{CELL, Game, SECOND};
use crate::nav::Order;

/// A monster that joins a fight brings its own pack, and any others in sight this near.
const EARSHOT: i32 = 9 * CELL;
/// It gives up on an enemy that it has not seen for this long.
const PATIENCE: u64 = 6 * SECOND;

impl Game {
    pub(super) fn guide_monster(&mut self, who: usize) {
        match self.actor(who).mind {
            Mind::Idle => self.keep_watch(who),
            Mind::Return => self.go_home(who),
            mind => {
                let enemy = self.enemy_of(who);
                let here = self.actor(who).position;
                let is_lost = matches!(mind, Mind::Fight { seen, .. } if self.world.tick > seen + PATIENCE)
                    && enemy.is_some_and(|it| !self.in_sight(here, self.actor(it).position));
                // With the hero dead the fight is lost, whatever the companions might yet do.
                let is_over = is_lost || self.has_strayed(who) || !self.actor(HERO).is_alive();
                match enemy {
                    _ if is_over => self.actor_mut(who).mind = Mind::Return,
                    Some(enemy) => self.fight(who, enemy),
                    None => self.engage(who, self.spot_enemy(who, |_| true).unwrap_or(HERO), false),
                }
            }
        }
    }

    fn has_strayed(&self, who: usize) -> bool {
        let actor = self.actor(who);
        actor.can_walk()
            && actor.position.distance(actor.home) > actor.stats.kind.tactics.leash.steps()
    }

    fn keep_watch(&mut self, who: usize) {
        if self.is_glancing(who)
            && self.actor(HERO).is_alive()
            && let Some(enemy) = self.spot_enemy(who, |_| true)
        {
            self.rouse(who, enemy);
        }
    }

    fn go_home(&mut self, who: usize) {
        if self.walk_to(who, self.actor(who).home) {
            self.direct(who, Order::Stand);
            // With no way home it would give up, and heal, at the start of every fight.
            if self.has_strayed(who) {
                self.actor_mut(who).home = self.actor(who).position;
            }
            let actor = self.actor_mut(who);
            (actor.mind, actor.health, actor.phase) = (Mind::Idle, actor.full_health, 0);
            self.refresh(who);
        }
    }

    /// A monster that is hit fights back, unless it is at the end of its leash.
    pub(super) fn provoke(&mut self, who: usize, dealer: usize) {
        let actor = self.actor(who);
        if actor.is_hostile() && actor.mind.target().is_none() && !self.has_strayed(who) {
            self.rouse(who, dealer);
        }
    }

    fn rouse(&mut self, who: usize, enemy: usize) {
        let first = self.actor(who);
        let kind = Arc::clone(&first.stats.kind);
        let pack = self.those(|other| {
            let is_packmate = other.object.is_some() && other.object == first.object;
            let is_near = other.position.distance(first.position) <= EARSHOT;
            other.is_prey(false)
                && other.mind == Mind::Idle
                && (is_packmate || is_near && self.in_sight(first.position, other.position))
        });
        for member in pack.into_iter().chain([who]) {
            self.engage(member, enemy, false);
        }
        self.voice(who, &kind.sounds.alert);
    }
}
