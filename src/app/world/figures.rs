//! Characters: where they are between ticks, which frame they show, and their shadows and rings.

use super::{Emphasis, Part, WorldView};
use crate::content::data::Look;
use crate::game::{Appearance, CharacterView, EntityId, Game, Side};
use crate::scene::{Role, Sprite, Style};
use crate::space::{Affine, Colour, Facing, GroundPoint, WorldPoint};

/// Lays a standing figure on the ground, away from the sun that the art was lit by.
const CAST_SHADOW: Affine = Affine {
    down: WorldPoint::new(-0.6, 0.26),
    ..Affine::IDENTITY
};
const FLASH_TICKS: u32 = 5;
/// A longer move in one tick is a jump, and is not smoothed.
const LONGEST_STEP: i32 = 2 * GroundPoint::PER_CELL;
const ELITE_SCALE: f32 = 1.15;
/// The opacity of one who is hidden but no enemy, and how much opacity changes in a tick.
const FAINT: f32 = 0.45;
const FADE_STEP: f32 = 0.08;

/// What the view remembers of one character.
#[derive(Clone, Copy, Default)]
pub struct Motion {
    before: GroundPoint,
    now: GroundPoint,
    /// The cells walked since it last stood, which keep its feet from sliding.
    pub walked: f32,
    pub hit_at: Option<u32>,
    /// From its foot to just above its head.
    top: WorldPoint,
    seen_at: u32,
    /// Less than 1 while it is hidden.
    opacity: f32,
    /// It is dead, and no companion who will get up again.
    is_corpse: bool,
}

impl Motion {
    pub fn last_step(&self) -> f32 {
        self.before.distance(self.now) as f32 / GroundPoint::PER_CELL as f32
    }
}

impl WorldView {
    pub(super) fn follow_characters(&mut self, game: &Game) {
        for character in game.characters() {
            let is_new = !self.motions.contains_key(&character.id);
            let motion = self.motions.entry(character.id).or_default();
            let is_dead = character.dead_for.is_some();
            let opacity = match (character.hidden && !is_dead, character.side) {
                (false, _) => 1.0,
                (true, Side::Monster) => 0.0,
                (true, _) => FAINT,
            };
            let step = if is_new { 1.0 } else { FADE_STEP };
            motion.opacity = opacity.clamp(motion.opacity - step, motion.opacity + step);
            motion.is_corpse = is_dead && character.side != Side::Companion;
            let jumped = is_new || motion.now.distance(character.position) > LONGEST_STEP;
            motion.before = if jumped {
                character.position
            } else {
                motion.now
            };
            motion.now = character.position;
            motion.walked = if character.moving {
                motion.walked + motion.last_step()
            } else {
                0.0
            };
            motion.seen_at = self.tick;
        }
        self.motions.retain(|_, motion| motion.seen_at == self.tick);
    }

    /// Where a character's foot is drawn in this frame.
    pub(super) fn foot_of(&self, id: EntityId, position: GroundPoint) -> WorldPoint {
        let before = self
            .motions
            .get(&id)
            .map_or(position, |motion| motion.before);
        self.frame
            .to_world(before)
            .lerp(self.frame.to_world(position), self.between)
            .round()
    }

    pub(super) fn is_corpse(&self, id: EntityId) -> bool {
        self.motions.get(&id).is_some_and(|it| it.is_corpse)
    }

    /// The point just above a character's head, unless it cannot be seen.
    pub fn top_of(&self, id: EntityId) -> Option<WorldPoint> {
        self.motions
            .get(&id)
            .filter(|motion| motion.opacity > 0.0)
            .map(|motion| self.foot_of(id, motion.now) + motion.top)
    }

    pub(super) fn arrange_characters(&mut self, game: &Game, emphasis: Emphasis) {
        let near = self.camera.view().grown(600.0);
        for character in game.characters() {
            if near.contains(self.frame.to_world(character.position))
                && let Some(appearance) = game.appearance(character.id)
            {
                self.arrange_character(&character, &appearance, emphasis, game.hero().target);
            }
        }
    }

    fn arrange_character(
        &mut self,
        character: &CharacterView,
        appearance: &Appearance,
        emphasis: Emphasis,
        target: Option<EntityId>,
    ) -> Option<()> {
        let (id, look, slots) = (character.id, &character.kind.look, self.scenery.slots);
        let poses = self
            .sheet_cache
            .sheet(&appearance.sheet, &mut self.scenery.scene.pictures)?;
        let motion = *self.motions.get(&id).filter(|it| it.opacity > 0.0)?;
        let size = appearance.scale * if character.elite { ELITE_SCALE } else { 1.0 };
        let ((animation, frame), fallen) = self.frame_of(character, &poses, &motion, size)?;
        let pose = match self.sheet_cache.outfit(appearance, self.tick) {
            Some(outfit) => outfit.pose(
                animation,
                character.facing,
                frame,
                &mut self.scenery.scene.pictures,
            ),
            None => poses.pose(animation, character.facing, frame),
        }?;
        let foot = self.foot_of(id, character.position);
        let standing = self.posed(pose, slots.characters, foot, size);

        let bob = 1.0 + 0.08 * (self.seconds() * 5.0 + id.0 as f32).sin();
        let lift = WorldPoint::new(
            0.0,
            (-look.lift * self.scale * bob * (1.0 - (fallen * 2.0).min(1.0).powi(2))).round(),
        );
        let alive = character.dead_for.is_none();
        let is_unseen = alive && character.hidden && character.side == Side::Monster;
        let mut body = Sprite {
            place: standing.place.moved(lift),
            tint: character.tint.faded(motion.opacity),
            layer: match (fallen >= 1.0, look.lift > 0.0) {
                (true, _) => slots.floor,
                (false, true) => slots.air,
                (false, false) => slots.characters,
            },
            role: if alive {
                Role::Marked(
                    side_colour(character.side)
                        .with_alpha(110)
                        .faded(motion.opacity),
                )
            } else {
                Role::Plain
            },
            selectable: (!is_unseen).then_some(id.0),
            ..standing
        };
        if !alive && poses.animation("death").is_none() {
            body.tint = body.tint.faded(1.0 - fallen);
        }
        if motion
            .hit_at
            .is_some_and(|tick| self.tick - tick < FLASH_TICKS)
        {
            body.style |= Style::FLASH;
        }
        if emphasis.hover == Some(id) {
            // An outlined picture cannot also be tinted, so the rim is a sprite just behind the body.
            let step = WorldPoint::new(0.0, 1.0);
            self.put(
                Part::Rim(id),
                Sprite {
                    foot: foot - step,
                    place: body.place.moved(step),
                    style: Style::OUTLINE,
                    tint: side_colour(character.side),
                    role: Role::Plain,
                    selectable: None,
                    ..body
                },
            );
        }
        self.put(Part::Body(id), body);

        let idle = poses.pose("idle", Facing::South, 0).unwrap_or(pose);
        let head = self
            .posed(idle, slots.characters, foot, size)
            .quad()
            .bounds(&self.scenery.scene.pictures)
            .min
            .y;
        self.motions.get_mut(&id)?.top =
            WorldPoint::new(0.0, head - foot.y - 4.0 - look.lift * self.scale);
        if fallen < 1.0 {
            let girth = self.scale * 32.0 / self.frame.width
                * (character.kind.size as f32 * 0.5 + 0.2 * size);
            let shade = |alpha| {
                Colour::BLACK
                    .with_alpha(alpha)
                    .faded((1.0 - fallen) * motion.opacity)
            };
            self.put(
                Part::Contact(id),
                self.mark(self.marks.blot, foot, girth, 0.0, shade(120)),
            );
            if look.lift == 0.0 {
                let place = standing.place.then(CAST_SHADOW);
                self.put(
                    Part::Shadow(id),
                    Sprite {
                        place,
                        tint: shade(105),
                        ..Sprite::new(slots.shadows, pose.picture, foot)
                    },
                );
            }
            let ringed =
                emphasis.selection.contains(&id) || [emphasis.focus, target].contains(&Some(id));
            if alive && !is_unseen && (ringed || character.elite) {
                let colour = if ringed {
                    side_colour(character.side)
                } else {
                    character.tint.with_alpha(150)
                };
                self.put(
                    Part::Ring(id),
                    self.mark(self.marks.ring, foot, girth * 1.35, 0.0, colour),
                );
            }
            for (index, sheet) in appearance.effects.iter().enumerate().filter(|_| alive) {
                let look = Look {
                    sheet: *sheet,
                    scale: size,
                    ..Look::default()
                };
                // A pixel nearer than the body, so that it is drawn over it.
                if let Some(sprite) = self.looping(&look, foot + WorldPoint::new(0.0, 1.0)) {
                    let (place, tint) =
                        (sprite.place.moved(lift), sprite.tint.faded(motion.opacity));
                    self.put(
                        Part::Loop(id, index),
                        Sprite {
                            place,
                            tint,
                            layer: body.layer,
                            ..sprite
                        },
                    );
                }
            }
            // A hidden friend still needs to see.
            for light in appearance.lights.iter().filter(|_| !is_unseen) {
                self.shine(
                    foot - WorldPoint::new(0.0, 24.0 * self.scale),
                    light.radius * self.scale,
                    light.color,
                    0.7 * (1.0 - fallen),
                );
            }
        }
        Some(())
    }
}

fn side_colour(side: Side) -> Colour {
    match side {
        Side::Hero => Colour::rgb(150, 200, 255),
        Side::Companion | Side::Soldier => Colour::rgb(120, 255, 120),
        Side::Villager => Colour::rgb(255, 230, 140),
        Side::Monster => Colour::rgb(255, 70, 50),
    }
}
