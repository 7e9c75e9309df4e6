//! Using a skill: the wind-up, the effect and the recovery.

use std::sync::Arc;

use super::fan::Fan;
use crate::content::data::{Shape, Skill, SkillId, Stat};
use crate::game::state::{Action, Blow, Doing, HERO};
use crate::game::stats::percent;
use crate::game::{CELL, EntityId, Game};
use crate::nav::{Hit, Order, Unit};
use crate::space::GroundPoint;

/// How far a target can get during the wind-up and still be struck: by anyone, and by the hero.
const SLACK: i32 = CELL;
const HERO_SLACK: i32 = 3 * CELL;
/// The width of a strike at no one in particular, in degrees.
const BLIND_STRIKE: u32 = 120;
/// How far from its end a dash hits.
const DASH_RADIUS: i32 = 2 * CELL;
/// The turns that a dash tries to get past a friend, in quarters of its length to one side.
const SWERVES: [i32; 10] = [1, -1, 2, -2, 3, -3, 4, -4, 8, -8];

impl Game {
    /// The ticks until an actor's skill is ready.
    pub(in crate::game) fn wait_for(&self, who: usize, skill: &SkillId) -> u32 {
        self.ticks_until(self.actor(who).ready.get(skill))
    }

    pub(super) fn begin_skill(
        &mut self,
        who: usize,
        id: &SkillId,
        at: GroundPoint,
        target: Option<EntityId>,
    ) {
        let skill = Arc::clone(&self.data().skills[id]);
        let now = self.world.tick;
        self.direct(who, Order::Hold);
        self.face(who, at);
        let actor = self.actor_mut(who);
        let at = match at == actor.position {
            true => at + (actor.facing.step().centre() - GroundPoint::new(CELL / 2, CELL / 2)),
            false => at,
        };
        // A warning always lasts as long as it says, or it could not be learned.
        let haste = match skill.spell || skill.telegraph {
            true => 100,
            false => actor.stats.factor(Stat::AttackSpeed),
        };
        let slowing = actor.slow.map_or(0, |slow| slow.percent);
        let pace = percent(haste, 100u32.saturating_sub(slowing / 2)).max(1);
        let wind_up = (skill.wind_up.ticks() * 100 / pace).max(1);
        if skill.cooldown.ticks() > 0 {
            let ready = now + u64::from(skill.cooldown.ticks());
            actor.ready.insert(id.clone(), ready);
        }
        let skill_id = id.clone();
        actor.action = Some(Action {
            doing: Doing::Skill {
                skill: skill_id,
                at,
                target,
            },
            elapsed: 0,
            wind_up,
            total: wind_up + skill.recovery.ticks() * 100 / pace,
        });
    }

    /// Moves an actor's action on by a tick.
    pub(super) fn carry_on(&mut self, who: usize) {
        let is_shoved = self.unit(who).is_some_and(|unit| unit.is_shoved());
        let Some(action) = &mut self.actor_mut(who).action else {
            return;
        };
        action.elapsed += 1;
        match action.doing.clone() {
            Doing::Skill { skill, at, target } if action.elapsed == action.wind_up => {
                self.release(who, &skill, at, target);
            }
            Doing::Dash(_) if is_shoved => action.total = action.total.max(action.elapsed + 1),
            Doing::Dash(skill) => self.end_dash(who, skill),
            _ => {}
        }
        let is_over = |action: &mut Action| action.elapsed >= action.total;
        if let Some(action) = self.actor_mut(who).action.take_if(is_over) {
            self.direct(who, Order::Stand);
            if action.doing.skill().is_some() {
                self.follow_through(who);
            }
        }
    }

    fn blow_of(&self, who: usize, skill: &SkillId) -> Blow {
        let actor = self.actor(who);
        let damage = actor.stats.blow(&self.data().skills[skill]);
        Blow {
            by: actor.id,
            hostile: actor.is_hostile(),
            skill: skill.clone(),
            damage: [damage.least, damage.most],
            critical: actor.stats.amount(Stat::Critical),
        }
    }

    fn release(&mut self, who: usize, id: &SkillId, at: GroundPoint, target: Option<EntityId>) {
        let skill = Arc::clone(&self.data().skills[id]);
        let blow = self.blow_of(who, id);
        let from = self.actor(who).position;
        // A blow follows its target through the wind-up, unless it has marked the ground.
        let victim = target.and_then(|id| self.find(id));
        let at = match victim.filter(|_| !skill.telegraph) {
            Some(victim) => self.actor(victim).position,
            None => at,
        };
        let way = at - from;
        let within_range = way.with_length(way.length().min(skill.range.steps()));
        self.face(who, at);
        self.show(&skill.release, from, self.actor(who).facing);
        // The hero has walked up to it, so an attack of any shape breaks it.
        if let Some(barrel) = target.and_then(|id| self.site.index_of(id.object()?)) {
            return self.use_fixture(barrel);
        }
        match &skill.shape {
            Shape::Strike => self.strike(who, &skill, &blow, way, target),
            Shape::Arc { radius, degrees } => {
                let fan = Fan {
                    direction: way,
                    degrees: *degrees,
                    ..Fan::circle(from, radius.steps())
                };
                self.hit_all(&blow, fan);
            }
            Shape::Nova { radius } => self.hit_all(&blow, Fan::circle(from, radius.steps())),
            Shape::Blast {
                radius,
                delay,
                count,
            } => {
                let first = self
                    .crowd
                    .shoot(from, from + within_range, 0, |_| false)
                    .end;
                self.mark_blasts(&blow, first, radius.steps(), delay.ticks(), *count);
            }
            Shape::Missile { speed, count, .. } => {
                let velocity = way.with_length(speed.steps_per_tick());
                self.launch(&blow, from, velocity, *count, skill.range.steps());
            }
            Shape::Dash { speed } => {
                // A pointer that rests close to the hero must not waste the dash.
                let length = within_range.length().max(skill.range.steps() / 2);
                let ticks = (length / speed.steps_per_tick().max(1) + 1) as u32;
                self.shove(who, self.past_friends(who, way.with_length(length)), ticks);
                if let Some(action) = &mut self.actor_mut(who).action {
                    action.doing = Doing::Dash(id.clone());
                    action.total += ticks;
                }
            }
            Shape::Summon { kind, count } => self.summon(who, kind, *count, &skill.impact),
            Shape::Heal { radius } => {
                for friend in self.caught_in(Fan::circle(from, radius.steps()), !blow.hostile) {
                    let amount = self.world.dice.roll(blow.damage);
                    self.heal(friend, amount);
                    self.show(
                        &skill.impact,
                        self.actor(friend).position,
                        Default::default(),
                    );
                }
            }
        }
    }

    fn strike(
        &mut self,
        who: usize,
        skill: &Skill,
        blow: &Blow,
        way: GroundPoint,
        target: Option<EntityId>,
    ) {
        let from = self.actor(who).position;
        let reach = skill.range.steps() + if who == HERO { HERO_SLACK } else { SLACK };
        let aimed_at = target.and_then(|id| self.find(id)).filter(|victim| {
            self.actor(*victim).is_prey(blow.hostile)
                && self.can_reach(who, self.as_target(*victim), reach)
        });
        let fan = Fan {
            direction: way,
            degrees: BLIND_STRIKE,
            ..Fan::circle(from, self.actor(who).radius() + skill.range.steps() + SLACK)
        };
        let in_the_way = || {
            let distance = |victim: &usize| self.actor(*victim).position.distance(from);
            self.caught_in(fan, blow.hostile)
                .into_iter()
                .min_by_key(distance)
        };
        match aimed_at.or_else(in_the_way) {
            Some(victim) => self.hit(blow, victim, from),
            None if who == HERO => self.break_barrels(fan),
            None => {}
        }
    }

    /// A dash that a friend would stop, turned as little as it takes to get further.
    fn past_friends(&self, who: usize, way: GroundPoint) -> GroundPoint {
        let Some(dasher) = self.unit(who) else {
            return way;
        };
        let from = dasher.position();
        let is_friend = |unit: &Unit| unit.body().team == dasher.body().team;
        // How far a dash gets, and whether it is a friend that stops it.
        let outcome = |way: GroundPoint| {
            let shot = self
                .crowd
                .shoot(from, from + way, CELL / 8, |it| it.id() != dasher.id());
            let is_balked = matches!(shot.hit, Some(Hit::Unit(id)) if self.crowd.unit(id).is_some_and(is_friend));
            (shot.end.distance(from), is_balked)
        };
        let (straight, true) = outcome(way) else {
            return way;
        };
        let aside = GroundPoint::new(-way.y / 4, way.x / 4);
        let swerves = SWERVES.map(|quarters| (way + aside * quarters).with_length(way.length()));
        let is_better = |way: &GroundPoint| matches!(outcome(*way), (length, false) if length > straight + CELL);
        swerves.into_iter().find(is_better).unwrap_or(way)
    }

    fn end_dash(&mut self, who: usize, id: SkillId) {
        let skill = Arc::clone(&self.data().skills[&id]);
        let (at, radius) = (self.actor(who).position, self.actor(who).radius());
        if skill.power > 0 {
            self.hit_all(
                &self.blow_of(who, &id),
                Fan::circle(at, radius + DASH_RADIUS),
            );
        }
        self.show(&skill.impact, at, self.actor(who).facing);
        if let Some(action) = &mut self.actor_mut(who).action {
            let target = None;
            action.doing = Doing::Skill {
                skill: id,
                at,
                target,
            };
            action.total = action.elapsed + skill.recovery.ticks();
        }
    }
}
