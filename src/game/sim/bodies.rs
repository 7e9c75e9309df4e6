//! The link between actors and their bodies in the crowds, which do all the moving.

use rustc_hash::FxHashMap;

use super::Sim;
use crate::content::data::State;
use crate::game::campaign::Role;
use crate::game::state::{Actor, Side};
use crate::nav::{Body, Crowd, CrowdState, Manner, Occupancy, Target, Unit, UnitId};
use crate::space::{Cell, GroundPoint};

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

    pub(super) fn of_mut(&mut self, actor: &Actor) -> &mut Crowd {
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
        self.explore();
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
        self.explore();
    }
}
