//! Lasting ground and traps.

use super::{Part, WorldView};
use crate::content::data::{Look, Shape};
use crate::game::{Game, PatchView};
use crate::scene::{Sprite, Style};
use crate::space::{Affine, Colour, GroundPoint, WorldPoint};

/// The rims of an enemy's ground and of a friend's, which also fill it if its damage has no colour.
const HOSTILE: Colour = Colour::rgb(255, 70, 40);
const FRIENDLY: Colour = Colour::rgb(130, 185, 255);
/// The ticks in which it comes and goes.
const RISE_TICKS: f32 = 8.0;
const FADE_TICKS: f32 = 20.0;
/// The most blots that well up in it.
const MOST_BLOTS: f32 = 24.0;
/// Blots that are this angle apart never line up.
const GOLDEN_ANGLE: f32 = 2.399_963;

impl WorldView {
    pub(super) fn arrange_patches(&mut self, game: &Game) {
        for patch in game.patches().filter(|it| it.radius > 0) {
            let foot = self.frame.to_world(patch.centre).round();
            let cells = patch.radius as f32 / GroundPoint::PER_CELL as f32;
            if !self
                .camera
                .view()
                .grown(cells * self.frame.width + 600.0)
                .contains(foot)
            {
                continue;
            }
            let opacity = ((patch.age as f32 + self.between) / RISE_TICKS)
                .min(patch.left as f32 / FADE_TICKS)
                .min(1.0);
            let of_type = game
                .campaign()
                .data
                .damage_types
                .get(&patch.skill.damage_type);
            let rim = if patch.hostile { HOSTILE } else { FRIENDLY };
            let colour = of_type.and_then(|it| it.color).unwrap_or(rim);
            let ground = Ground {
                patch,
                foot,
                cells,
                opacity,
            };
            match patch.skill.shape.look() {
                Some(look) => {
                    self.spread_look(&ground, look);
                    // Friend and foe may use the same art.
                    if patch.hostile {
                        self.edge(&ground, rim, WorldPoint::new(0.0, 1.0));
                    }
                }
                None => self.stain(&ground, colour, rim),
            }
        }
    }

    /// A trap's art keeps its own size. Any other is made as wide as the circle.
    fn spread_look(&mut self, ground: &Ground, look: &Look) -> Option<()> {
        let (mut sprite, (west, east)) = (self.looping(look, ground.foot)?, self.span_of(look)?);
        if !ground.is_trap() {
            let fit = 2.0 * ground.cells * self.frame.width * look.scale / (east - west);
            sprite.place = sprite.place.then(Affine::scale(fit, fit));
            sprite.style |= self.sizing.filter();
        }
        let (layer, tint) = (
            self.scenery.slots.shadows,
            sprite.tint.faded(ground.opacity),
        );
        self.put(
            Part::Body(ground.patch.id),
            Sprite {
                layer,
                tint,
                ..sprite
            },
        );
        Some(())
    }

    /// Shows how far it reaches, and whose it is.
    fn edge(&mut self, ground: &Ground, rim: Colour, nearer: WorldPoint) {
        let disc = self.marks.fan(360, &mut self.scenery.scene.pictures);
        let tint = rim.faded(ground.opacity * if ground.is_trap() { 0.3 } else { 0.55 });
        let sprite = self.mark(disc, ground.foot + nearer, ground.cells, 0.0, tint);
        self.put(Part::Ring(ground.patch.id), sprite);
    }

    /// A trap is a small ring inside its reach. Other ground is a pool in which blots well up.
    fn stain(&mut self, ground: &Ground, colour: Colour, rim: Colour) {
        let Ground {
            patch,
            foot,
            cells,
            opacity,
        } = *ground;
        let (id, blot, ring) = (patch.id, self.marks.blot, self.marks.ring);
        self.edge(ground, rim, WorldPoint::default());
        let step = WorldPoint::new(0.0, 1.0);
        if ground.is_trap() {
            let tint = colour.faded(opacity * (0.8 + 0.2 * (self.seconds() * 4.0).sin()));
            self.put(
                Part::Body(id),
                self.mark(ring, foot + step, cells.min(0.9), 0.0, tint),
            );
            self.put(
                Part::Contact(id),
                self.mark(blot, foot + step, cells.min(0.9) / 2.0, 0.0, tint),
            );
            return self.shine(foot, 2.0 * self.frame.width, colour, 0.5 * opacity);
        }
        self.put(
            Part::Body(id),
            self.mark(blot, foot + step, cells, 0.0, colour.faded(0.5 * opacity)),
        );
        let blots = (cells * cells * 1.5).clamp(4.0, MOST_BLOTS);
        for index in 0..blots as usize {
            let (angle, reach) = (
                index as f32 * GOLDEN_ANGLE + id.0 as f32,
                ((index as f32 + 0.5) / blots).sqrt(),
            );
            let offset = WorldPoint::new(
                angle.cos() * self.frame.width,
                angle.sin() * self.frame.height,
            );
            let life = (self.seconds() * 0.9 + index as f32 * 0.37).fract();
            let tint = colour.faded(0.55 * opacity * (life * std::f32::consts::PI).sin());
            let size = cells / blots.sqrt() * (0.4 + 0.6 * life);
            let mut sprite = self.mark(
                blot,
                foot + offset * (reach * cells * 0.75),
                size,
                0.0,
                tint,
            );
            sprite.style |= Style::GLOW;
            self.put(Part::Loop(id, index), sprite);
        }
        self.shine(foot, cells * self.frame.width * 1.8, colour, 0.6 * opacity);
    }
}

/// A patch as it lies in this frame.
struct Ground<'a> {
    patch: PatchView<'a>,
    foot: WorldPoint,
    cells: f32,
    opacity: f32,
}

impl Ground<'_> {
    fn is_trap(&self) -> bool {
        matches!(self.patch.skill.shape, Shape::Ground { trap: true, .. })
    }
}
