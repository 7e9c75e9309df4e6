//! Telling bodies where to go, and hearing where they have gone.

use super::Sim;
use super::grid::Pin;
use crate::game::state::{Duty, Mind, Side};
use crate::game::units::{CELL, percent};
use crate::nav::{Crowd, Order, Unit};
use crate::space::{Facing, GroundPoint};

/// A companion this far behind the hero runs at this percentage of its speed, so none is ever
/// left behind.
const LAG: i32 = 8 * CELL;
const HURRY_PERCENT: u32 = 150;

impl Sim {
    pub fn direct(&mut self, who: usize, order: Order) {
        let actor = &mut self.world.area.actors[who];
        actor.pursues = None;
        actor.bound_for = match order {
            Order::Walk(goal) => Some(goal),
            _ => None,
        };
        if let Some(id) = actor.body {
            self.bodies.of_mut(actor).order(id, order);
        }
    }

    /// Keeps an actor walking to a point. Says whether it has got as near as it will.
    pub fn walk_to(&mut self, who: usize, goal: GroundPoint) -> bool {
        if !self[who].can_walk() {
            return true;
        }
        if self[who].bound_for != Some(goal) {
            self.direct(who, Order::Walk(goal));
            return false;
        }
        self.unit(who).is_none_or(Unit::is_settled)
    }

    pub fn face(&mut self, who: usize, point: GroundPoint) {
        if let Some(facing) = Facing::along(point - self[who].position) {
            self.turn(who, facing);
        }
    }

    pub fn turn(&mut self, who: usize, facing: Facing) {
        let actor = &mut self.world.area.actors[who];
        if let Some(id) = actor.body {
            actor.facing = facing;
            self.bodies.of_mut(actor).face(id, facing);
        }
    }

    /// Throws an actor, and gives the length of the throw that a wall is set to stop.
    pub fn shove(&mut self, who: usize, offset: GroundPoint, ticks: u32) -> i32 {
        let actor = &self.world.area.actors[who];
        actor.body.map_or(0, |id| {
            let crowd = self.bodies.of_mut(actor);
            crowd.shove(id, offset, ticks);
            crowd.impact(id)
        })
    }

    /// Gives an actor's body the speed that it should have now.
    #[inline]
    pub fn set_pace(&mut self, who: usize) {
        let actor = &self[who];
        let is_lagging = || {
            actor.side == Side::Companion
                && !actor.on_guard
                && actor.position.distance(self.hero().position) > LAG
        };
        let speed = match (actor.mind, actor.duties.first()) {
            (Mind::Idle, Some(Duty { pace: Some(it), .. })) => actor.stats.speed.min(*it),
            (Mind::Idle, None) if is_lagging() => {
                percent(actor.stats.speed as u32, HURRY_PERCENT) as i32
            }
            _ => actor.stats.speed,
        };
        if let Some(id) = actor.body.filter(|_| actor.pace != Some(speed)) {
            let actor = &mut self.world.area.actors[who];
            actor.pace = Some(speed);
            let crowd = self.bodies.of_mut(actor);
            if crowd.unit(id).is_some_and(|it| it.body().speed != speed) {
                crowd.set_speed(id, speed);
            }
        }
    }

    pub fn move_bodies(&mut self) {
        let before = self.hero().position.cell();
        self.bodies.both().for_each(Crowd::tick);
        self.follow_bodies();
        if self.hero().position.cell() != before {
            self.explore();
        }
    }

    /// Uncovers the map round the hero.
    pub(super) fn explore(&mut self) {
        let (cell, walls) = (self.hero().position.cell(), self.bodies.tall_walls());
        (self.world.area.explored).look_from(cell, |it| walls.is_solid(it));
    }

    pub(super) fn follow_bodies(&mut self) {
        let (bodies, actors) = (&self.bodies, &mut self.world.area.actors);
        for (crowd, is_air) in [&bodies.ground]
            .into_iter()
            .chain(&bodies.air)
            .zip([false, true])
        {
            for unit in crowd.stirring() {
                let Some(who) = bodies
                    .owners
                    .get(&(is_air, unit.id()))
                    .map(|it| *it as usize)
                else {
                    continue;
                };
                let (at, moving) = (unit.position(), unit.is_moving() && !unit.is_shoved());
                let actor = &actors[who];
                if (actor.position, actor.facing, actor.moving) == (at, unit.facing(), moving) {
                    continue;
                }
                let actor = &mut actors[who];
                (actor.position, actor.facing, actor.moving) = (at, unit.facing(), moving);
                self.grid
                    .set(who, self.grid.pin(who).map(|it| Pin { at, ..*it }));
                self.trace
                    .note(actor.id, [at.x, at.y].map(i32::cast_unsigned));
            }
        }
    }
}
