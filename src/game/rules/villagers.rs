//! Villagers stroll about, and stop for the hero.

use crate::game::campaign::Role;
use crate::game::state::{HERO, Intent};
use crate::game::{CELL, Game, SECOND};
use crate::nav::Order;

/// A villager turns to a hero who is this near.
const NOTICE: i32 = 4 * CELL;
/// One who is standing sets off once in this many ticks, on average.
const DAWDLE_TICKS: u32 = 4 * SECOND as u32;

impl Game {
    pub(super) fn guide_villager(&mut self, who: usize) {
        let (actor, hero) = (self.actor(who), self.actor(HERO));
        let (home, hero_at) = (actor.home, hero.position);
        let is_standing = self.unit(who).is_none_or(|unit| unit.is_settled());
        let is_met = actor.gap_to(hero) <= NOTICE && (is_standing || !hero.moving);
        let placement = actor.object.and_then(|object| self.site.placement(object));
        if is_met || self.is_addressed(who) {
            self.direct(who, Order::Stand);
            if !self.actor(who).moving {
                self.face(who, hero_at);
            }
        } else if let Some(&Role::Npc { wander, .. }) = placement.map(|it| &it.role)
            && wander > 0
            && is_standing
            && self.world.dice.below(DAWDLE_TICKS) == 0
        {
            let goal = self.open_point_near(home, wander);
            self.direct(who, Order::Walk(goal));
        }
    }

    /// Whether the hero is talking to an actor, or coming to.
    pub(super) fn is_addressed(&self, who: usize) -> bool {
        let id = self.actor(who).id;
        self.world.hero.intent == Some(Intent::Interact(id))
            || self.world.talk.as_ref().is_some_and(|talk| talk.with == id)
    }
}
