//! The lights that stand on a map.

use crate::content::map::Properties;
use crate::content::{Fault, Map};
use crate::scene::Light;
use crate::space::{Colour, WorldPoint, WorldRect};

/// The light everywhere on a map, if it sets one.
pub fn ambient(map: &Map) -> Result<Option<Colour>, Fault> {
    (map.properties.colour("ambient")).map_err(|cause| map.fault_of("ambient", cause))
}

/// A light that may flicker.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lamp {
    pub light: Light,
    /// From 0, steady, to 1.
    flicker: f32,
}

impl Lamp {
    const CANDLELIGHT: Colour = Colour::rgb(255, 214, 160);

    pub fn read(at: WorldPoint, properties: &Properties) -> Result<Self, String> {
        let light = Light {
            at,
            radius: properties
                .number("radius", 1.0..=16_384.0)?
                .unwrap_or(256.0),
            intensity: properties.number("intensity", 0.0..=16.0)?.unwrap_or(1.0),
            colour: properties.colour("color")?.unwrap_or(Self::CANDLELIGHT),
        };
        let flicker = properties.number("flicker", 0.0..=1.0)?.unwrap_or(0.0);
        Ok(Self { light, flicker })
    }

    /// Two waves that never line up, set off by the lamp's place so that no two burn in step.
    fn at_time(self, milliseconds: u64) -> Light {
        let Light {
            at,
            radius,
            intensity,
            ..
        } = self.light;
        let time = milliseconds as f64 / 1000.0 + f64::from(at.x * 0.37 + at.y * 0.61);
        let wave =
            (0.6 * libm::sin(time * 7.3) + 0.4 * libm::sin(time * 17.9)) as f32 * self.flicker;
        Light {
            radius: radius * (1.0 + 0.05 * wave),
            intensity: intensity * (1.0 + 0.3 * wave),
            ..self.light
        }
    }
}

/// Lamps from top to bottom, so that a view reads only its own band of a large map.
#[derive(Debug, Default)]
pub struct Lamps {
    sorted: Vec<Lamp>,
    reach: f32,
}

impl Lamps {
    pub fn new(mut sorted: Vec<Lamp>) -> Self {
        sorted.sort_by(|a, b| a.light.at.y.total_cmp(&b.light.at.y));
        let reach = sorted
            .iter()
            .map(|lamp| lamp.light.radius)
            .fold(0.0, f32::max);
        Self { sorted, reach }
    }

    pub fn shining_on(&self, area: WorldRect, milliseconds: u64) -> impl Iterator<Item = Light> {
        let before = |y: f32| self.sorted.partition_point(|lamp| lamp.light.at.y < y);
        let band = before(area.min.y - self.reach)..before(area.max.y + self.reach);
        let lights = self
            .sorted
            .get(band)
            .into_iter()
            .flatten()
            .map(move |lamp| lamp.at_time(milliseconds));
        lights.filter(move |Light { at, radius, .. }| {
            WorldRect::new(at.x - radius, at.y - radius / 2.0, radius * 2.0, *radius).overlaps(area)
        })
    }
}
