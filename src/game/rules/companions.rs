//! Companions follow the hero, join fights, obey orders and get up again.

use crate::content::data::Cue;
use crate::game::state::{Actor, HERO, Mind};
use crate::game::{CELL, Game, Order, SECOND, Side};
use crate::nav;

/// The ground that a companion leaves between itself and the hero.
const FOLLOW_GAP: i32 = 3 * CELL;
/// One that has stopped this near to the hero has caught up.
const AT_HEEL: i32 = 8 * CELL;
/// It keeps the place where it waits until the hero has moved this far.
const FIDGET: i32 = CELL / 2;
/// Unbidden, a companion fights only monsters this near to the hero.
const FOLLOW_LEASH: i32 = 20 * CELL;
/// One on guard fights monsters this near to its post, or in range of its attack.
const GUARD_LEASH: i32 = 8 * CELL;
/// Orders lapse when the hero is this far away.
const ORDER_LEASH: i32 = 50 * CELL;
/// A fallen companion lies for at least this long.
const DOWN_TICKS: u32 = 3 * SECOND as u32;

impl Game {
    pub(in crate::game) fn order_companions(&mut self, mut group: Vec<usize>, order: Order) {
        if let Order::Move(point) = order {
            // The posts that they leave are free, and the nearest of them gets the point itself.
            for who in &group {
                self.order_companion(*who, Order::Follow);
            }
            group.sort_by_key(|who| self.actor(*who).position.distance(point));
        }
        for who in group {
            self.order_companion(who, order);
        }
    }

    fn order_companion(&mut self, who: usize, order: Order) {
        self.actor_mut(who).waits_by = None;
        match order {
            Order::Attack(id) => {
                if let Some(enemy) = self.find(id) {
                    self.engage(who, enemy, true);
                }
            }
            Order::Move(point) => {
                let post = self.post_near(who, point);
                let actor = self.actor_mut(who);
                (actor.mind, actor.home, actor.on_guard) = (Mind::Return, post, true);
            }
            Order::Follow => {
                let actor = self.actor_mut(who);
                (actor.mind, actor.on_guard) = (Mind::Idle, false);
            }
        }
    }

    pub(super) fn guide_companion(&mut self, who: usize) {
        let hero = self.actor(HERO).position;
        let waits_by = &mut self.actor_mut(who).waits_by;
        waits_by.take_if(|stood| stood.distance(hero) > FIDGET);
        let is_on_its_way = self.actor(who).mind == Mind::Return;
        if self.actor(who).position.distance(hero) > ORDER_LEASH && !is_on_its_way {
            self.order_companion(who, Order::Follow);
        }
        match self.actor(who).mind {
            Mind::Return => {
                if self.walk_to(who, self.actor(who).home) {
                    self.actor_mut(who).mind = Mind::Idle;
                }
            }
            Mind::Idle => self.escort(who),
            Mind::Fight { ordered, .. } | Mind::Veer { ordered, .. } => {
                let is_fair_game =
                    |enemy: &usize| ordered || self.is_threat(who, self.actor(*enemy));
                match self.enemy_of(who).filter(is_fair_game) {
                    Some(enemy) => self.fight(who, enemy),
                    None => self.actor_mut(who).mind = Mind::Idle,
                }
            }
        }
    }

    fn escort(&mut self, who: usize) {
        let actor = self.actor(who);
        let is_armed = !actor.stats.skills.is_empty();
        if is_armed
            && self.in_combat()
            && let Some(enemy) = self.spot_enemy(who, |other| self.is_threat(who, other))
        {
            return self.engage(who, enemy, false);
        }
        if actor.on_guard || actor.waits_by.is_some() {
            self.walk_to(who, actor.home);
            return;
        }
        let order = match self.actor(HERO).body {
            _ if self.is_addressed(who) => nav::Order::Stand,
            Some(leader) => nav::Order::Follow {
                leader,
                gap: FOLLOW_GAP,
            },
            None => nav::Order::Stand,
        };
        let hero = self.actor(HERO);
        let has_caught_up = !hero.moving
            && actor.position.distance(hero.position) <= AT_HEEL
            && (self.unit(who)).is_some_and(|unit| unit.order() == order && unit.is_settled());
        if has_caught_up && !self.is_addressed(who) {
            let (stood, place) = (hero.position, self.place_to_wait(who));
            let actor = self.actor_mut(who);
            (actor.waits_by, actor.home) = (Some(stood), place);
        } else {
            self.direct(who, order);
        }
    }

    /// Companions start no fights: they take on only monsters that are already in one.
    fn is_threat(&self, who: usize, monster: &Actor) -> bool {
        let actor = self.actor(who);
        let (anchor, leash) = match actor.on_guard {
            true => {
                let attack = actor.stats.skills.last();
                let range = attack.map_or(0, |it| self.data().skills[it].range.steps());
                (actor.home, GUARD_LEASH.max(range))
            }
            false => (self.actor(HERO).position, FOLLOW_LEASH),
        };
        monster.mind.target().is_some() && monster.position.distance(anchor) <= leash
    }

    pub(super) fn lie_dead(&mut self, who: usize) {
        let actor = self.actor(who);
        let has_rested = actor
            .died
            .is_some_and(|it| self.ticks_since(it) > DOWN_TICKS);
        let can_rise = actor.side == Side::Companion && actor.summoner.is_none();
        if can_rise && has_rested && !self.in_combat() && self.actor(HERO).is_alive() {
            self.revive(who);
            self.embody(who);
            self.cue(Cue::Heal, self.actor(who).position);
        }
    }

    /// Brings one of the party back to life, if it is dead, at half health and with no body.
    pub(super) fn revive(&mut self, who: usize) {
        let actor = self.actor_mut(who);
        if actor.died.take().is_some() {
            (actor.health, actor.on_guard) = (actor.full_health.div_ceil(2), false);
        }
    }
}
