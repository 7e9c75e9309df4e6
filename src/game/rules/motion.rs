//! The link between actors and their bodies in the crowd, which does all the moving.

use crate::content::data::Stat;
use crate::game::state::{Actor, HERO, Mind};
use crate::game::stats::percent;
use crate::game::{CELL, Game, Side};
use crate::nav::{Body, Manner, Occupancy, Order, Target, Unit};
use crate::space::{Facing, GroundPoint};

/// The crowd's two teams. Villagers are of the party's, so that they step aside for it.
const PEOPLE: u8 = 0;
pub(super) const MONSTERS: u8 = 1;
/// A companion this far behind the hero runs faster by this percentage, so none is ever left behind.
const LAG: i32 = 8 * CELL;
const HURRY_PERCENT: u32 = 50;

/// The steps that an actor covers in a tick, with its bonuses and any slowing.
fn speed_of(actor: &Actor, hero: GroundPoint) -> i32 {
    let is_lagging = actor.side == Side::Companion
        && actor.mind == Mind::Idle
        && !actor.on_guard
        && actor.position.distance(hero) > LAG;
    let factor = actor.stats.factor(Stat::MoveSpeed) + u32::from(is_lagging) * HURRY_PERCENT;
    let speed = percent(actor.stats.kind.speed.steps_per_tick() as u32, factor);
    let slowing = actor.slow.map_or(0, |slow| slow.percent);
    percent(speed, 100u32.saturating_sub(slowing)) as i32
}

impl Game {
    /// The current map's walls, with whatever is still shut or unbroken.
    pub(in crate::game) fn walls_now(&self) -> Occupancy {
        let mut walls = self.site.terrain.walls.clone();
        for placement in &self.site.placements {
            if !(placement.gives_way() && self.world.area.opened.contains(&placement.object)) {
                placement
                    .blocks()
                    .iter()
                    .for_each(|cell| walls.block(*cell));
            }
        }
        walls
    }

    /// Gives an actor a body at the free place nearest to its position, if the map has one.
    pub(in crate::game) fn embody(&mut self, who: usize) {
        let actor = &mut self.world.area.actors[who];
        let body = Body {
            width: actor.stats.kind.size as i32,
            speed: speed_of(actor, actor.position),
            team: if actor.is_hostile() { MONSTERS } else { PEOPLE },
            manner: match actor.side {
                Side::Hero => Manner::Player,
                _ if actor.stats.kind.boss => Manner::Firm,
                _ => Manner::Yields,
            },
        };
        (actor.body, actor.bound_for) = (self.crowd.add(body, actor.position), None);
        if let Some(id) = actor.body {
            self.crowd.face(id, actor.facing);
            actor.position = self.crowd.unit(id).map_or(actor.position, Unit::position);
        }
    }

    pub(in crate::game) fn disembody(&mut self, who: usize) {
        if let Some(id) = self.actor_mut(who).body.take() {
            self.crowd.remove(id);
        }
    }

    pub(in crate::game) fn unit(&self, who: usize) -> Option<&Unit> {
        self.crowd.unit(self.actor(who).body?)
    }

    /// An actor, as something to walk up to.
    pub(super) fn as_target(&self, who: usize) -> Target {
        let actor = self.actor(who);
        actor.body.map_or(spot(actor.position), Target::Unit)
    }

    pub(super) fn direct(&mut self, who: usize, order: Order) {
        let actor = &mut self.world.area.actors[who];
        actor.bound_for = match order {
            Order::Walk(goal) => Some(goal),
            _ => None,
        };
        if let Some(id) = actor.body {
            self.crowd.order(id, order);
        }
    }

    /// Keeps an actor walking to a point. Says whether it has got as near as it will.
    pub(super) fn walk_to(&mut self, who: usize, goal: GroundPoint) -> bool {
        if !self.actor(who).can_walk() {
            return true;
        }
        if self.actor(who).bound_for != Some(goal) {
            self.direct(who, Order::Walk(goal));
            return false;
        }
        self.unit(who).is_none_or(Unit::is_settled)
    }

    /// Whether the target is in sight, with at most `reach` of ground between the two.
    pub(super) fn can_reach(&self, who: usize, target: Target, reach: i32) -> bool {
        (self.actor(who).body).is_some_and(|id| self.crowd.in_reach(id, target, reach))
    }

    pub(super) fn in_sight(&self, from: GroundPoint, to: GroundPoint) -> bool {
        self.crowd.walls().in_sight(from, to)
    }

    pub(super) fn face(&mut self, who: usize, point: GroundPoint) {
        let actor = &mut self.world.area.actors[who];
        if let (Some(id), Some(facing)) = (actor.body, Facing::along(point - actor.position)) {
            actor.facing = facing;
            self.crowd.face(id, facing);
        }
    }

    pub(super) fn shove(&mut self, who: usize, offset: GroundPoint, ticks: u32) {
        if let Some(id) = self.actor(who).body {
            self.crowd.shove(id, offset, ticks);
        }
    }

    /// A random open point in sight of `centre` and at most `radius` from it, or else `centre`.
    pub(super) fn open_point_near(&mut self, centre: GroundPoint, radius: i32) -> GroundPoint {
        const TRIES: usize = 8;
        for _ in 0..TRIES {
            let point = (centre + self.world.dice.offset(radius)).cell().centre();
            if self.is_open_from(centre, point) {
                return point;
            }
        }
        centre
    }

    /// An open point that is at least `spacing` from every `taken` one, if one turns up within
    /// any of the `radii` from `centre`.
    pub(super) fn spaced_point_near(
        &mut self,
        centre: GroundPoint,
        radii: impl Iterator<Item = i32>,
        taken: &[GroundPoint],
        spacing: i32,
    ) -> GroundPoint {
        let mut point = centre;
        for radius in radii {
            point = self.open_point_near(centre, radius);
            if taken.iter().all(|other| other.distance(point) >= spacing) {
                break;
            }
        }
        point
    }

    /// Sight can slip through a crack that no body fits, so there must be a way as well.
    pub(super) fn is_open_from(&self, from: GroundPoint, point: GroundPoint) -> bool {
        !self.crowd.walls().is_solid(point.cell())
            && self.crowd.router().connected(from.cell(), point.cell())
            && self.in_sight(from, point)
    }

    pub(super) fn move_bodies(&mut self) {
        let hero = self.actor(HERO).position;
        for actor in &self.world.area.actors {
            if let Some(id) = actor.body {
                self.crowd.set_speed(id, speed_of(actor, hero));
            }
        }
        self.crowd.tick();
        for actor in &mut self.world.area.actors {
            if let Some(unit) = actor.body.and_then(|id| self.crowd.unit(id)) {
                actor.position = unit.position();
                actor.facing = unit.facing();
                actor.moving = unit.is_moving() && !unit.is_shoved();
            }
        }
        let now = self.actor(HERO).position.cell();
        if now != hero.cell() {
            self.world.area.explored.look_from(now);
        }
    }
}

/// A point, as something to walk up to.
pub(super) fn spot(point: GroundPoint) -> Target {
    let (min, max) = (point.cell(), point.cell());
    Target::Cells { min, max }
}
