//! The ground that a skill covers.

use crate::game::units::CELL;
use crate::space::GroundPoint;

/// A circle, or a fan of one.
#[derive(Clone, Copy, Debug)]
pub(in crate::game) struct Fan {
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
        let cosine = || {
            let (one, other) = (offset.with_length(CELL), self.direction.with_length(CELL));
            (one.x * other.x + one.y * other.y) / CELL
        };
        offset.length() <= self.radius + radius
            && (self.degrees >= 360 || cosine() >= cosine_of(self.degrees as i32 / 2))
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

/// An offset turned clockwise by up to half a turn either way.
pub(in crate::game) fn turned(way: GroundPoint, degrees: i32) -> GroundPoint {
    let cosine = i64::from(cosine_of(degrees.abs()));
    let sine = i64::from(cosine_of((90 - degrees.abs()).abs()) * degrees.signum());
    let (x, y) = (i64::from(way.x), i64::from(way.y));
    let [x, y] =
        [x * cosine - y * sine, x * sine + y * cosine].map(|it| (it / i64::from(CELL)) as i32);
    GroundPoint::new(x, y).with_length(way.length())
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
