//! The ground that a skill covers, and who stands on it.

use crate::game::state::{Actor, Blow, HERO};
use crate::game::{CELL, Game};
use crate::space::GroundPoint;

/// A circle, or a fan of one.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fan {
    pub centre: GroundPoint,
    pub radius: i32,
    pub direction: GroundPoint,
    pub degrees: u32,
}

impl Fan {
    pub fn circle(centre: GroundPoint, radius: i32) -> Self {
        Self {
            centre,
            radius,
            direction: GroundPoint::default(),
            degrees: 360,
        }
    }

    /// Whether it touches a round body.
    pub fn touches(self, point: GroundPoint, radius: i32) -> bool {
        let offset = point - self.centre;
        let (one, other) = (offset.with_length(CELL), self.direction.with_length(CELL));
        let cosine = (one.x * other.x + one.y * other.y) / CELL;
        offset.length() <= self.radius + radius
            && (self.degrees >= 360 || cosine >= cosine_of(self.degrees as i32 / 2))
    }
}

/// The cosine of up to 180 degrees, in steps of a cell. This is Bhaskara's formula, which needs no
/// floating point and is good to a part in 500.
fn cosine_of(degrees: i32) -> i32 {
    match degrees {
        ..=90 => CELL * (32_400 - 4 * degrees * degrees) / (32_400 + degrees * degrees),
        _ => -cosine_of(180 - degrees),
    }
}

impl Game {
    /// The party, if `hostile`, or else the monsters, that a fan touches and no wall shields.
    pub(super) fn caught_in(&self, fan: Fan, hostile: bool) -> Vec<usize> {
        let is_caught = |actor: &Actor| {
            actor.is_prey(hostile)
                && fan.touches(actor.position, actor.radius())
                && self.in_sight(fan.centre, actor.position)
        };
        if !hostile {
            return self.those(is_caught);
        }
        let party = self.party.iter().copied();
        party.filter(|who| is_caught(self.actor(*who))).collect()
    }

    pub(super) fn hit_all(&mut self, blow: &Blow, fan: Fan) {
        for victim in self.caught_in(fan, blow.hostile) {
            self.hit(blow, victim, fan.centre);
        }
        if blow.by == self.actor(HERO).id {
            self.break_barrels(fan);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cosine_is_close_at_every_angle() {
        for degrees in 0..=180 {
            let exact = libm::cos(f64::from(degrees).to_radians());
            let ours = f64::from(cosine_of(degrees)) / f64::from(CELL);
            assert!((ours - exact).abs() < 0.002, "{degrees}");
        }
    }
}
