//! The ground that the bot expects a skill to cover, with a margin for its own safety.

use super::CELL;
use crate::space::GroundPoint;

/// A circle, a fan of one or a line, and all within a margin of it.
#[derive(Clone, Copy)]
pub(super) struct Area {
    pub centre: GroundPoint,
    pub radius: i32,
    pub direction: GroundPoint,
    pub degrees: u32,
    pub margin: i32,
}

impl Area {
    pub fn circle(centre: GroundPoint, radius: i32) -> Self {
        Self::fan(centre, centre, radius, 360)
    }

    pub fn fan(centre: GroundPoint, towards: GroundPoint, radius: i32, degrees: u32) -> Self {
        Self {
            centre,
            radius,
            direction: towards - centre,
            degrees,
            margin: 0,
        }
    }

    pub fn grown(self, by: i32) -> Self {
        let margin = self.margin + by;
        Self { margin, ..self }
    }

    pub fn covers(self, point: GroundPoint) -> bool {
        let (offset, way) = (point - self.centre, self.direction);
        if !point.is_within(self.centre, self.radius + self.margin) {
            return false;
        }
        if self.degrees >= 360 {
            return true;
        }
        let [x, y, dx, dy] = [offset.x, offset.y, way.x, way.y].map(|it| it as f32 / CELL as f32);
        let angle = libm::atan2f(x * dy - y * dx, x * dx + y * dy).abs();
        let outside = angle - (self.degrees as f32 / 2.0).to_radians();
        let to_edge = libm::sinf(outside.clamp(0.0, std::f32::consts::FRAC_PI_2));
        to_edge * offset.length() as f32 <= self.margin as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fan_covers_its_margin_and_nothing_else_of_its_circle() {
        let at = |x, y| GroundPoint::new(x * CELL, y * CELL);
        let lane = Area::fan(at(0, 0), at(1, 0), 10 * CELL, 0).grown(CELL * 3 / 2);
        let half = Area::fan(at(0, 0), at(0, 1), 10 * CELL, 180);

        assert!([at(9, 1), at(11, 0), at(-1, 0)].map(|it| lane.covers(it)) == [true; 3]);
        assert!([at(9, 2), at(12, 0), at(-2, 0)].map(|it| lane.covers(it)) == [false; 3]);
        assert!(half.covers(at(9, 1)) && !half.covers(at(9, -1)));
    }
}
