//! The hero carries out the player's orders.

use std::sync::Arc;

use super::motion::spot;
use crate::content::data::Shape;
use crate::game::campaign::Role;
use crate::game::state::{Cast, Doing, HERO, Intent};
use crate::game::{Aim, CELL, EntityId, FixtureKind, Game, Refusal};
use crate::nav::{Order, Target, Unit};
use crate::space::GroundPoint;

/// The ground that may lie between the hero and what is talked to, opened or picked up.
const ARM_REACH: i32 = CELL * 3 / 2;
/// A prop is worked by hand, so the hero steps right up to it where there is room.
const HAND_REACH: i32 = CELL / 2;
/// With no way to get nearer, the hero can still talk across a counter or reach into a nook.
pub(in crate::game) const STRETCH: i32 = 4 * CELL;

/// What the hero can be sent to deal with, by its index among its like.
#[derive(Clone, Copy, Debug)]
pub(in crate::game) enum Subject {
    Monster(usize),
    Friend(usize),
    Loot(usize),
    Fixture(usize),
    Portal(GroundPoint),
}

impl Game {
    pub(in crate::game) fn subject(&self, id: EntityId) -> Option<Subject> {
        if let Some(object) = id.object() {
            let index = self.site.index_of(object)?;
            let is_shut = !self.world.area.opened.contains(&object);
            return (self.site.placements[index].fixture().filter(|_| is_shut))
                .map(|_| Subject::Fixture(index));
        }
        if let Some(who) = self.find(id) {
            return match self.actor(who) {
                actor if who == HERO || !actor.is_alive() => None,
                actor if actor.is_hostile() => Some(Subject::Monster(who)),
                _ => Some(Subject::Friend(who)),
            };
        }
        let portal = self.portal().filter(|(portal, _)| *portal == id);
        let loot = self.world.area.loot.iter().position(|loot| loot.id == id);
        (loot.map(Subject::Loot)).or(portal.map(|(_, at)| Subject::Portal(at)))
    }

    fn locate(&self, subject: Subject) -> (Target, GroundPoint) {
        let point = match subject {
            Subject::Monster(who) | Subject::Friend(who) => {
                return (self.as_target(who), self.actor(who).position);
            }
            Subject::Fixture(index) => {
                let placement = &self.site.placements[index];
                return (placement.target(), placement.at);
            }
            Subject::Loot(index) => self.world.area.loot[index].position,
            Subject::Portal(point) => point,
        };
        (spot(point), point)
    }

    pub(in crate::game) fn intend(&mut self, intent: Intent) {
        self.world.talk = None;
        // A skill that waits on a swing is kept, but one that waits on a walk is called off.
        let hero = &mut self.world.hero;
        hero.cast.take_if(|cast| {
            let is_same_target =
                matches!(intent, Intent::Interact(id) if cast.aim == Aim::Target(id));
            cast.is_walking_up && !is_same_target
        });
        // A held Shift-attack would otherwise always leave one swing too many in store.
        let action = self.world.area.actors[HERO].action.as_ref();
        let is_winding_up = action.is_some_and(|it| it.elapsed < it.wind_up);
        if !(is_winding_up && matches!(intent, Intent::AttackAt(_))) {
            hero.intent = Some(intent);
        }
    }

    pub(super) fn guide_hero(&mut self) {
        self.cut_action_short();
        let intent = self.world.hero.intent;
        if matches!(intent, Some(Intent::Steer(_))) {
            self.world.hero.intent = None;
        }
        if self.actor(HERO).action.is_some() || self.try_cast() {
            return;
        }
        let next = match intent {
            Some(Intent::Walk(point)) => intent.filter(|_| !self.walk_to(HERO, point)),
            Some(Intent::Steer(way)) => {
                self.direct(HERO, Order::Steer(way));
                None
            }
            Some(Intent::Interact(id)) => self.go_and_interact(id),
            Some(Intent::KeepStriking(id)) => self.keep_striking(id),
            Some(Intent::AttackAt(point)) => {
                self.attack(point, None);
                None
            }
            None => {
                self.direct(HERO, Order::Stand);
                None
            }
        };
        self.world.hero.intent = next;
    }

    /// Any order ends a flinch, and a skill need not wait for an ordinary attack's recovery.
    fn cut_action_short(&mut self) {
        let (hero, actor) = (&self.world.hero, &mut self.world.area.actors[HERO]);
        let attack = actor.stats.kind.attack.as_ref();
        actor.action.take_if(|action| match &action.doing {
            Doing::Flinch => hero.intent.is_some() || hero.cast.is_some(),
            Doing::Skill { skill, .. } => {
                hero.cast.is_some() && Some(skill) == attack && action.elapsed >= action.wind_up
            }
            Doing::Dash(_) | Doing::Stun => false,
        });
    }

    /// Uses the skill in store, or walks up to do so. Says whether that takes up this tick.
    fn try_cast(&mut self) -> bool {
        let Some(cast) = self.world.hero.cast.take() else {
            return false;
        };
        let skill = Arc::clone(&self.data().skills[&cast.skill]);
        let (at, target) = match cast.aim {
            Aim::Point(point) => (point, None),
            Aim::Target(id) => match self.find(id) {
                Some(who) => (self.actor(who).position, Some(who)),
                None => return false,
            },
        };
        let target = target.filter(|who| self.actor(*who).is_prey(false));
        if self.wait_for(HERO, &cast.skill) > 0 {
            self.world.hero.cast = Some(cast);
            return false;
        }
        if let (Some(who), Shape::Strike | Shape::Arc { .. }) = (target, &skill.shape) {
            match self.walk_up(self.as_target(who), skill.range.steps()) {
                Ok(true) => {}
                Ok(false) => {
                    let is_walking_up = true;
                    self.world.hero.cast = Some(Cast {
                        is_walking_up,
                        ..cast
                    });
                    return true;
                }
                Err(refusal) => {
                    self.refuse(refusal);
                    return false;
                }
            }
        }
        let Some(mana) = self.world.hero.mana.checked_sub(skill.mana) else {
            self.refuse(Refusal::NoMana);
            return false;
        };
        self.world.hero.mana = mana;
        // After a skill the hero fights on, but does not go on with a walk from before it.
        let hero = &mut self.world.hero;
        hero.intent = match hero.intent {
            Some(Intent::Interact(id) | Intent::KeepStriking(id)) => Some(Intent::KeepStriking(id)),
            _ => None,
        };
        self.begin_skill(HERO, &cast.skill, at, target.map(|who| self.actor(who).id));
        true
    }

    /// Sends the hero towards a target. Says whether it is in reach yet.
    fn walk_up(&mut self, target: Target, reach: i32) -> Result<bool, Refusal> {
        let order = Order::Approach { target, reach };
        let has_stopped = (self.unit(HERO)).is_none_or(|it| it.order() == order && it.is_settled());
        if self.can_reach(HERO, target, reach) {
            Ok(true)
        } else if has_stopped && !self.is_only_crowded_out(target) {
            Err(Refusal::Unreachable)
        } else {
            self.direct(HERO, order);
            Ok(false)
        }
    }

    /// Whether there is a way to a character, so that the hero need only wait for others to move.
    fn is_only_crowded_out(&self, target: Target) -> bool {
        let here = self.actor(HERO).position.cell();
        let is_connected = |unit: &Unit| self.crowd.router().connected(here, unit.cell());
        matches!(target, Target::Unit(id) if self.crowd.unit(id).is_some_and(is_connected))
    }

    /// Gives the intent for the next tick.
    fn go_and_interact(&mut self, id: EntityId) -> Option<Intent> {
        let subject = self.subject(id)?;
        let (target, at) = self.locate(subject);
        let is_monster = matches!(subject, Subject::Monster(_));
        let reach = match subject {
            Subject::Monster(_) => self.attack_reach()?,
            Subject::Fixture(index) if self.site.placements[index].role == Role::Prop => HAND_REACH,
            _ => ARM_REACH,
        };
        match self.walk_up(target, reach) {
            Ok(false) => return Some(Intent::Interact(id)),
            Ok(true) => {}
            Err(_) if !is_monster && at.distance(self.actor(HERO).position) <= STRETCH => {}
            Err(_) if !is_monster && self.can_reach(HERO, target, ARM_REACH) => {}
            Err(refusal) => {
                self.refuse(refusal);
                return None;
            }
        }
        self.direct(HERO, Order::Hold);
        self.face(HERO, at);
        match subject {
            Subject::Monster(_) => return self.keep_striking(id),
            Subject::Friend(who) => self.start_talk(who),
            Subject::Loot(index) => self.pick_up(index),
            Subject::Portal(_) => self.enter_portal(),
            Subject::Fixture(index) => {
                let is_barrel = self.site.placements[index].fixture() == Some(FixtureKind::Barrel);
                match is_barrel && self.attack_reach().is_some() {
                    true => self.attack(at, Some(id)),
                    false => self.use_fixture(index),
                }
            }
        }
        None
    }

    fn keep_striking(&mut self, id: EntityId) -> Option<Intent> {
        let Subject::Monster(who) = self.subject(id)? else {
            return None;
        };
        if self.can_reach(HERO, self.as_target(who), self.attack_reach()?) {
            self.attack(self.actor(who).position, Some(id));
        } else {
            self.direct(HERO, Order::Stand);
        }
        Some(Intent::KeepStriking(id))
    }

    fn attack_reach(&self) -> Option<i32> {
        let attack = self.actor(HERO).stats.kind.attack.as_ref()?;
        Some(self.data().skills[attack].range.steps())
    }

    fn attack(&mut self, at: GroundPoint, target: Option<EntityId>) {
        let attack = self.actor(HERO).stats.kind.attack.clone();
        if let Some(attack) = attack.filter(|attack| self.wait_for(HERO, attack) == 0) {
            self.begin_skill(HERO, &attack, at, target);
        }
    }
}
