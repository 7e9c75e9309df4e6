//! The link between actors and their bodies in the crowds, which do all the moving.

use rustc_hash::FxHashMap;

use super::Sim;
use super::grid::Pin;
use crate::content::data::State;
use crate::game::campaign::Role;
use crate::game::state::{Actor, Duty, Mind, Side};
use crate::game::units::{CELL, percent};
use crate::nav::{Body, Crowd, CrowdState, Manner, Occupancy, Order, Target, Unit, UnitId};
use crate::space::{Cell, Facing, GroundPoint};

/// A companion this far behind the hero runs at this percentage of its speed, so none is ever
/// left behind.
const LAG: i32 = 8 * CELL;
const HURRY_PERCENT: u32 = 150;

/// Those who walk and, in a map with water, chasms or costs, those who fly.
pub(in crate::game) struct Bodies {
    pub ground: Crowd,
    pub air: Option<Crowd>,
    /// The actor of each unit, by whether it flies.
    pub(super) owners: FxHashMap<(bool, UnitId), u32>,
}

impl Default for Bodies {
    fn default() -> Self {
        Self {
            ground: Crowd::new(Occupancy::new(0, 0)),
            air: None,
            owners: FxHashMap::default(),
        }
    }
}

impl Bodies {
    pub fn of(&self, actor: &Actor) -> &Crowd {
        self.air
            .as_ref()
            .filter(|_| actor.is_airborne)
            .unwrap_or(&self.ground)
    }

    fn of_mut(&mut self, actor: &Actor) -> &mut Crowd {
        self.air
            .as_mut()
            .filter(|_| actor.is_airborne)
            .unwrap_or(&mut self.ground)
    }

    pub fn both(&mut self) -> impl Iterator<Item = &mut Crowd> {
        std::iter::once(&mut self.ground).chain(&mut self.air)
    }

    /// What stops sight and missiles.
    pub fn tall_walls(&self) -> &Occupancy {
        self.air.as_ref().unwrap_or(&self.ground).walls()
    }

    pub fn states(&self) -> (&CrowdState, Option<&CrowdState>) {
        (self.ground.state(), self.air.as_ref().map(Crowd::state))
    }
}

/// A point, as something to walk up to.
pub(in crate::game) fn spot(point: GroundPoint) -> Target {
    let (min, max) = (point.cell(), point.cell());
    Target::Cells { min, max }
}

impl Sim {
    /// Builds the crowds from saved ones or from nothing, with whatever is still shut in the way.
    pub fn build_bodies(&mut self, ground: CrowdState, air: CrowdState) {
        let shut = self.site.placements.iter();
        let shut = shut.filter(|it| !(it.gives_way() && self.world.area.is_open(it)));
        let build = |walls: &Occupancy, state| {
            let mut walls = walls.clone();
            (shut.clone().flat_map(|it| it.blocks())).for_each(|cell| walls.block(*cell));
            Crowd::restore(walls, state)
        };
        self.bodies = Bodies {
            ground: build(&self.site.terrain.walls, ground),
            air: self
                .site
                .terrain
                .tall
                .as_ref()
                .map(|walls| build(walls, air)),
            owners: FxHashMap::default(),
        };
    }

    /// The body that an actor should have.
    pub fn body_for(&self, actor: &Actor) -> (Body, bool) {
        let body = Body {
            width: actor.stats.kind.size as i32,
            speed: actor.stats.speed,
            // All who do not fight the party are of one team, so that they step aside for it.
            team: if self.is_hostile(actor) {
                actor.stats.team
            } else {
                0
            },
            manner: match actor.side {
                Side::Hero => Manner::Player,
                _ if actor.stats.kind.boss => Manner::Firm,
                _ => Manner::Yields,
            },
        };
        (
            body,
            self.bodies.air.is_some() && actor.stats.is(State::Flying),
        )
    }

    /// Whether an actor has the body that it should, speed aside.
    pub fn has_fitting_body(&self, who: usize) -> bool {
        let (wanted, flies) = self.body_for(&self[who]);
        let fits = |unit: &Unit| {
            Body {
                speed: wanted.speed,
                ..unit.body()
            } == wanted
        };
        flies == self[who].is_airborne && self.unit(who).is_some_and(fits)
    }

    /// Gives an actor a new body at the free place nearest to its position, if the map has one.
    pub fn embody(&mut self, who: usize) {
        self.drop_body(who);
        let (body, flies) = self.body_for(&self[who]);
        let actor = &mut self.world.area.actors[who];
        actor.is_airborne = flies;
        let crowd = self.bodies.of_mut(actor);
        (actor.body, actor.bound_for) = (crowd.add(body, actor.position), None);
        if let Some(id) = actor.body {
            crowd.face(id, actor.facing);
            actor.position = crowd.unit(id).map_or(actor.position, Unit::position);
            self.bodies.owners.insert((flies, id), who as u32);
        }
        (actor.pace, actor.pursues) = (None, None);
        self.chores.bodiless |= actor.body.is_none();
        self.note_change(who, true);
    }

    /// Tries again for each of the living who has no body, as when a map had no room left.
    pub fn embody_the_rest(&mut self) {
        if std::mem::take(&mut self.chores.bodiless) {
            for who in self.those(|actor| actor.body.is_none() && actor.is_alive()) {
                self.embody(who);
            }
        }
    }

    /// Takes an actor off the map, as when it dies.
    pub fn disembody(&mut self, who: usize) {
        self.drop_body(who);
        self.note_change(who, false);
        self.chores.litter = true;
    }

    fn drop_body(&mut self, who: usize) {
        let actor = &mut self.world.area.actors[who];
        if let Some(id) = actor.body.take() {
            self.bodies.of_mut(actor).remove(id);
            self.bodies.owners.remove(&(actor.is_airborne, id));
        }
    }

    /// Puts an actor at the free place nearest to a point.
    pub fn teleport(&mut self, who: usize, to: GroundPoint) {
        // The hero of an army does not walk back.
        let is_hero = who == self.hero;
        self[who].on_guard &= !is_hero;
        self[who].position = to;
        self.embody(who);
    }

    /// Shuts cells. Whoever stands there is moved aside.
    pub fn block(&mut self, cells: &[Cell]) {
        self.bodies
            .both()
            .for_each(|crowd| crowd.block(cells.iter().copied()));
        self.follow_bodies();
        // With no room anywhere, a unit is removed.
        if self.bodies.both().map(|it| it.units().len()).sum::<usize>() < self.bodies.owners.len() {
            for who in self.those(|it| {
                it.body
                    .is_some_and(|id| self.bodies.of(it).unit(id).is_none())
            }) {
                self.drop_body(who);
                self.chores.bodiless = true;
            }
        }
    }

    pub fn unblock(&mut self, cells: &[Cell]) {
        self.bodies
            .both()
            .for_each(|crowd| crowd.unblock(cells.iter().copied()));
    }

    pub fn unit(&self, who: usize) -> Option<&Unit> {
        self.bodies.of(&self[who]).unit(self[who].body?)
    }

    /// `other`, as something for `who` to walk up to.
    pub fn as_target(&self, who: usize, other: usize) -> Target {
        let body = self[other]
            .body
            .filter(|_| self[who].is_airborne == self[other].is_airborne);
        body.map_or(spot(self[other].position), Target::Unit)
    }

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

    /// Whether the target is in sight, with at most `reach` of ground between the two.
    pub fn can_reach(&self, who: usize, target: Target, reach: i32) -> bool {
        let actor = &self[who];
        actor
            .body
            .is_some_and(|id| self.bodies.of(actor).in_reach(id, target, reach))
    }

    /// The same of a character, who may be across water.
    pub fn can_strike(&self, who: usize, other: usize, reach: i32) -> bool {
        let (actor, target) = (&self[who], &self[other]);
        !self.is_well_beyond(who, other, reach)
            && (self.can_reach(who, self.as_target(who, other), reach)
                || self.bodies.air.is_some()
                    && actor.gap_to(target) <= reach
                    && self.in_sight(actor.position, target.position))
    }

    /// A quick test that, if it passes, rules out [`can_strike`](Self::can_strike).
    #[inline]
    pub fn is_well_beyond(&self, who: usize, other: usize, reach: i32) -> bool {
        // The crowd counts whole cells, which comes to at most this much less.
        const ROUNDING: i32 = 4 * CELL;
        let (actor, target) = (&self[who], &self[other]);
        let apart = target.position - actor.position;
        apart.x.abs().max(apart.y.abs()) > reach + actor.radius() + target.radius() + ROUNDING
    }

    pub fn in_sight(&self, from: GroundPoint, to: GroundPoint) -> bool {
        self.bodies.tall_walls().in_sight(from, to)
    }

    /// The end of a line that stops at the first wall.
    pub fn short_of_walls(&self, from: GroundPoint, to: GroundPoint) -> GroundPoint {
        self.bodies.tall_walls().sweep(from, to, 0).end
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

    /// A random open point in sight of `centre` and at most `radius` from it, or else `centre`.
    pub fn open_point_near(&mut self, centre: GroundPoint, radius: i32) -> GroundPoint {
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
    pub fn spaced_point_near(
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
    pub fn is_open_from(&self, from: GroundPoint, point: GroundPoint) -> bool {
        let ground = &self.bodies.ground;
        !ground.walls().is_solid(point.cell())
            && ground.router().connected(from.cell(), point.cell())
            && ground.walls().in_sight(from, point)
    }

    /// Brings a wild point near enough to the map that sums of points cannot overflow.
    pub fn near_map(&self, point: GroundPoint) -> GroundPoint {
        const MARGIN: i32 = 256;
        let walls = self.bodies.ground.walls();
        let clamp = |steps: i32, cells: i32| steps.clamp(-MARGIN * CELL, (cells + MARGIN) * CELL);
        GroundPoint::new(
            clamp(point.x, walls.width()),
            clamp(point.y, walls.height()),
        )
    }

    /// Notes the hero as being inside any exit underfoot.
    pub fn stand_in_exits(&mut self) {
        let (id, cell) = (self.hero().id, self.hero().position.cell());
        let exits = self
            .site
            .placements
            .iter()
            .filter(|it| matches!(it.role, Role::Exit(_)) && it.covers(cell));
        self.world
            .area
            .inside
            .extend(exits.map(|exit| (exit.object, id)));
        self.world.area.explored.look_from(cell);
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
        let now = self.hero().position.cell();
        if now != before {
            self.world.area.explored.look_from(now);
        }
    }

    fn follow_bodies(&mut self) {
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
