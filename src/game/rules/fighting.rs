//! How monsters and companions fight, once they have an enemy.

use std::sync::Arc;

use super::fan::Fan;
use crate::content::data::{Shape, Skill, SkillId};
use crate::game::state::{Actor, Mind};
use crate::game::{CELL, EntityId, Game, SECOND};
use crate::nav::Order;
use crate::space::GroundPoint;

/// Looking round for enemies is done once in this many ticks, and not by everyone in the same one.
const GLANCE_TICKS: u64 = 8;
/// A fighter turns to another enemy only if it is this much nearer.
const FICKLENESS: i32 = 4 * CELL;
/// How long one that keeps its distance backs away for.
const RETREAT_TICKS: u64 = SECOND * 3 / 4;
/// How far ahead it picks the point to run to.
const VEER_LENGTH: i32 = 7 * CELL;
/// A fight is over when no monster has been after the party for this long.
const PEACE_TICKS: u64 = 3 * SECOND;

impl Game {
    pub(super) fn is_glancing(&self, who: usize) -> bool {
        (self.world.tick + u64::from(self.actor(who).id.0)).is_multiple_of(GLANCE_TICKS)
    }

    /// The nearest enemy in an actor's sight that passes a test.
    pub(super) fn spot_enemy(&self, who: usize, test: impl Fn(&Actor) -> bool) -> Option<usize> {
        let actor = self.actor(who);
        let view = Fan::circle(actor.position, actor.stats.kind.tactics.sight.steps());
        let seen = self.caught_in(view, actor.is_hostile()).into_iter();
        (seen.filter(|other| test(self.actor(*other))))
            .min_by_key(|other| actor.gap_to(self.actor(*other)))
    }

    pub(super) fn engage(&mut self, who: usize, enemy: usize, ordered: bool) {
        self.actor_mut(who).mind = Mind::Fight {
            target: self.actor(enemy).id,
            seen: self.world.tick,
            ordered,
        };
    }

    /// The index of an actor's enemy, if it has one that still lives.
    pub(super) fn enemy_of(&self, who: usize) -> Option<usize> {
        let enemy = self.find(self.actor(who).mind.target()?)?;
        self.actor(enemy).is_alive().then_some(enemy)
    }

    /// One tick of a fight with `enemy`.
    pub(super) fn fight(&mut self, who: usize, mut enemy: usize) {
        let ordered = match self.actor(who).mind {
            Mind::Veer { until, .. } if self.world.tick < until => return,
            Mind::Veer { ordered, .. } => {
                self.engage(who, enemy, ordered);
                ordered
            }
            mind => matches!(mind, Mind::Fight { ordered: true, .. }),
        };
        // One that strikes without a pause would otherwise miss every turn to look.
        if self.is_glancing(who) || !self.actor(who).moving {
            let actor = self.actor(who);
            let gap = actor.gap_to(self.actor(enemy));
            let is_nearer = |other: &Actor| !ordered && actor.gap_to(other) + FICKLENESS < gap;
            enemy = self.spot_enemy(who, is_nearer).unwrap_or(enemy);
            if self.in_sight(actor.position, self.actor(enemy).position) {
                self.engage(who, enemy, ordered);
            }
        }
        let (at, id) = (self.actor(enemy).position, self.actor(enemy).id);
        let skills = &self.actor(who).stats.skills;
        if let Some(skill) = skills.iter().find(|it| self.suits(who, it, enemy)).cloned() {
            return self.begin_skill(who, &skill, at, Some(id));
        }
        // The last skill is the ordinary attack, whose range is where this fighter belongs.
        let usual = skills.last().map(|skill| &self.data().skills[skill]);
        let reach = usual.map_or(CELL, |skill| skill.range.steps());
        let target = self.as_target(enemy);
        self.direct(who, Order::Approach { target, reach });
        if !self.actor(who).moving && self.can_reach(who, target, reach) {
            self.face(who, at);
        }
    }

    /// Whether a skill is ready, in range and of some use.
    fn suits(&self, who: usize, id: &SkillId, enemy: usize) -> bool {
        let actor = self.actor(who);
        let skill: &Skill = &self.data().skills[id];
        let min_range = skill.min_range.steps();
        self.wait_for(who, id) == 0
            && (min_range == 0 || actor.gap_to(self.actor(enemy)) >= min_range)
            && match skill.shape {
                Shape::Heal { radius } => {
                    let near = Fan::circle(actor.position, radius.steps());
                    let friends = self.caught_in(near, !actor.is_hostile());
                    let mut friends = friends.into_iter().map(|it| self.actor(it));
                    friends.any(|friend| friend.health <= friend.full_health / 2)
                }
                Shape::Summon { .. } if self.servants_of(actor.id) > 0 => false,
                _ => self.can_reach(who, self.as_target(enemy), skill.range.steps()),
            }
    }

    pub(super) fn servants_of(&self, id: EntityId) -> u32 {
        (self.those(|it| it.is_alive() && it.summoner == Some(id))).len() as u32
    }

    /// After an attack, an archer backs off and a flier swoops away.
    pub(super) fn follow_through(&mut self, who: usize) {
        let (
            Some(enemy),
            Mind::Fight {
                target, ordered, ..
            },
        ) = (self.enemy_of(who), self.actor(who).mind)
        else {
            return;
        };
        let kind = Arc::clone(&self.actor(who).stats.kind);
        let gap = self.actor(who).gap_to(self.actor(enemy));
        let keep_away = kind.tactics.keep_away.steps();
        let (ticks, wobble) = match kind.tactics.hit_and_run.ticks() {
            0 if keep_away > 0 && gap < keep_away => (RETREAT_TICKS, VEER_LENGTH / 3),
            0 => return,
            ticks => (u64::from(ticks), VEER_LENGTH),
        };
        let from = self.actor(who).position;
        let away = (from - self.actor(enemy).position).with_length(VEER_LENGTH);
        let way: GroundPoint = (away + self.world.dice.offset(wobble)).with_length(VEER_LENGTH);
        let goal = self.crowd.shoot(from, from + way, CELL / 4, |_| false).end;
        self.direct(who, Order::Walk(goal));
        self.actor_mut(who).mind = Mind::Veer {
            target,
            until: self.world.tick + ticks,
            ordered,
        };
    }

    pub(super) fn watch_for_peace(&mut self) {
        let mut actors = self.world.area.actors.iter();
        if actors.any(|actor| actor.is_hostile() && actor.mind.target().is_some()) {
            self.world.peace_at = self.world.tick + PEACE_TICKS;
        }
    }
}
