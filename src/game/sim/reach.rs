//! What can be seen, struck and stood on from where.

use super::Sim;
use crate::game::units::CELL;
use crate::nav::{Sweep, Target};
use crate::space::GroundPoint;

impl Sim {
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
        // The crowd measures between whole cells of square bodies, which comes to at most this less.
        let (actor, target) = (&self[who], &self[other]);
        let rounding = 2 * (actor.radius() + target.radius() + CELL);
        !actor.position.is_within(target.position, reach + rounding)
    }

    pub fn in_sight(&self, from: GroundPoint, to: GroundPoint) -> bool {
        self.bodies.tall_walls().in_sight(from, to)
    }

    /// The end of a line that stops at the first wall.
    pub fn short_of_walls(&self, from: GroundPoint, to: GroundPoint) -> GroundPoint {
        self.sweep_out_of(from, from, to, 0).end
    }

    /// A move of something that set out from `origin`. A fixture that stands there is not in its way.
    #[inline]
    pub fn sweep_out_of(
        &self,
        origin: GroundPoint,
        from: GroundPoint,
        to: GroundPoint,
        half: i32,
    ) -> Sweep {
        let (walls, cell) = (self.bodies.tall_walls(), origin.cell());
        let swept = walls.sweep(from, to, half);
        if swept.hit.is_none() || !walls.is_solid(cell) {
            return swept;
        }
        let mut fixtures = self.site.placements.iter().map(|it| it.blocks());
        let own = fixtures.find(|cells| cells.binary_search(&cell).is_ok());
        own.map_or(swept, |cells| walls.sweep_past(from, to, half, cells))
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
}
