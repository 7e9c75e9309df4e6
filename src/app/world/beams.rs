//! Beams: a streak in the colour of their damage, or their own art repeated along the line.

use super::marks::RADIUS;
use super::{Part, WorldView};
use crate::content::data::{Look, SkillId};
use crate::game::Game;
use crate::scene::{Sprite, Style};
use crate::space::{Affine, Colour, GroundPoint, WorldPoint};

/// The colour of a beam whose type of damage has none.
const PALE: Colour = Colour::rgb(170, 205, 255);
/// A streak's pixels above the ground.
const HEIGHT: f32 = 44.0;
const MOST_PIECES: f32 = 64.0;

pub struct Beam {
    ends: [WorldPoint; 2],
    /// In pixels.
    width: f32,
    look: Option<Look>,
    colour: Colour,
    pub born: u32,
}

impl Beam {
    pub const SECONDS: f32 = 0.3;

    fn length(&self) -> f32 {
        self.ends[0].distance(self.ends[1])
    }

    fn turn(&self) -> Affine {
        let line = self.ends[1] - self.ends[0];
        Affine::turn(line.y.atan2(line.x).to_degrees())
    }
}

impl WorldView {
    pub(super) fn start_beam(
        &mut self,
        game: &Game,
        skill: SkillId,
        ends: [GroundPoint; 2],
        width: i32,
    ) {
        let data = &game.campaign().data;
        if let Some(skill) = data.skills.get(&skill).filter(|_| ends[0] != ends[1]) {
            let of_type = data
                .damage_types
                .get(&skill.damage_type)
                .and_then(|it| it.color);
            let cells = (width as f32 / GroundPoint::PER_CELL as f32).max(0.5);
            // It starts at the edge of its user, and not in the middle.
            let clear = (GroundPoint::PER_CELL as f32 / ends[0].distance(ends[1]) as f32).min(0.5);
            let [from, to] = ends.map(|end| self.frame.to_world(end));
            self.beams.push(Beam {
                ends: [from.lerp(to, clear), to],
                width: cells * self.frame.width,
                look: skill.shape.look().cloned(),
                colour: of_type.unwrap_or(PALE),
                born: self.tick,
            });
        }
    }

    pub(super) fn arrange_beams(&mut self) {
        let beams = std::mem::take(&mut self.beams);
        for (index, beam) in beams.iter().enumerate() {
            let left = (2.0 - 2.0 * self.seconds_since(beam.born) / Beam::SECONDS).clamp(0.0, 1.0);
            match &beam.look {
                Some(look) => drop(self.repeat_look(index, beam, look, left)),
                None => self.streak(index, beam, left),
            }
        }
        self.beams = beams;
    }

    /// A coloured band with a white core.
    fn streak(&mut self, index: usize, beam: &Beam, left: f32) {
        let ([from, to], radius) = (beam.ends, RADIUS as f32);
        let bands = [
            (1.0, beam.colour, Style::empty()),
            (0.3, Colour::WHITE, Style::GLOW),
        ];
        for (piece, (share, colour, style)) in (0..).zip(bands) {
            let width = beam.width * share * (0.5 + 0.5 * left);
            let place = Affine::shift(-radius, -radius)
                .then(Affine::scale(
                    beam.length() / 2.0 / radius,
                    width / 2.0 / radius,
                ))
                .then(beam.turn())
                .moved(WorldPoint::new(
                    0.0,
                    -HEIGHT * self.sizing.scale - piece as f32,
                ));
            // The core stands a pixel nearer, so that it is drawn over the band.
            let foot = from.lerp(to, 0.5) + WorldPoint::new(0.0, piece as f32);
            let sprite = Sprite::new(self.scenery.slots.air, self.marks.streak, foot);
            let (tint, style) = (colour.faded(left), style | Style::SMOOTH);
            self.put(
                Part::Beam(index, piece),
                Sprite {
                    place,
                    tint,
                    style,
                    ..sprite
                },
            );
        }
        let reach = 120.0 * self.sizing.scale;
        let lamps = (beam.length() / reach).ceil().min(MOST_PIECES);
        for lamp in 0..=lamps as u32 {
            self.shine(
                from.lerp(to, lamp as f32 / lamps),
                reach * 1.5,
                beam.colour,
                0.6 * left,
            );
        }
    }

    /// The art, drawn pointing east, as many whole times as best fit.
    fn repeat_look(&mut self, index: usize, beam: &Beam, look: &Look, left: f32) -> Option<()> {
        let (west, east) = self.span_of(look)?;
        let pieces = (beam.length() / (east - west))
            .round()
            .clamp(1.0, MOST_PIECES);
        let fit = Affine::shift(-(west + east) / 2.0, 0.0)
            .then(Affine::scale(beam.length() / pieces / (east - west), 1.0))
            .then(beam.turn())
            .moved(WorldPoint::new(0.0, -self.lift_of(look)));
        for piece in 0..pieces as u32 {
            let foot = beam.ends[0].lerp(beam.ends[1], (piece as f32 + 0.5) / pieces);
            let mut sprite = self.looping(look, foot)?;
            (sprite.place, sprite.tint) = (sprite.place.then(fit), sprite.tint.faded(left));
            sprite.style |= self.sizing.filter();
            self.put(Part::Beam(index, piece), sprite);
        }
        Some(())
    }
}
