//! Characters: where they are between ticks, which frame they show, and their shadows and rings.

use super::{Emphasis, Part, WorldView};
use crate::content::Animation;
use crate::game::{ActionView, CharacterView, EntityId, Game, Side};
use crate::scene::{Role, Sprite, Style};
use crate::space::{Affine, Colour, Facing, GroundPoint, TICKS_PER_SECOND, WorldPoint};
use crate::stage::{Pose, Poses};

/// Lays a standing figure on the ground, away from the sun that the art was lit by.
const CAST_SHADOW: Affine = Affine {
    down: WorldPoint::new(-0.6, 0.26),
    ..Affine::IDENTITY
};
const FLASH_TICKS: u32 = 5;
/// A longer move in one tick is a jump, and is not smoothed.
const LONGEST_STEP: i32 = 2 * GroundPoint::PER_CELL;
const ELITE_SCALE: f32 = 1.15;

/// What the view remembers of one character.
#[derive(Clone, Copy, Default)]
pub struct Motion {
    before: GroundPoint,
    now: GroundPoint,
    /// The cells walked since it last stood, which keep its feet from sliding.
    walked: f32,
    pub hit_at: Option<u32>,
    /// From its foot to just above its head.
    top: WorldPoint,
    seen_at: u32,
}

impl Motion {
    fn last_step(&self) -> f32 {
        self.before.distance(self.now) as f32 / GroundPoint::PER_CELL as f32
    }
}

impl WorldView {
    pub(super) fn follow_characters(&mut self, game: &Game) {
        for character in game.characters() {
            let motion = self.motions.entry(character.id).or_default();
            let jumped = motion.seen_at + 1 != self.tick
                || motion.now.distance(character.position) > LONGEST_STEP;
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

    /// The point just above a character's head.
    pub fn top_of(&self, id: EntityId) -> Option<WorldPoint> {
        self.motions
            .get(&id)
            .map(|motion| self.foot_of(id, motion.now) + motion.top)
    }

    pub(super) fn arrange_characters(&mut self, game: &Game, emphasis: Emphasis) {
        let near = self.camera.view().grown(600.0);
        for character in game.characters() {
            if near.contains(self.frame.to_world(character.position)) {
                self.arrange_character(&character, emphasis, game.hero().target);
            }
        }
    }

    fn arrange_character(
        &mut self,
        character: &CharacterView,
        emphasis: Emphasis,
        target: Option<EntityId>,
    ) -> Option<()> {
        let (id, look, slots) = (character.id, &character.kind.look, self.scenery.slots);
        let poses = self
            .sheet_cache
            .sheet(&look.sheet, &mut self.scenery.scene.pictures)?;
        let motion = *self.motions.get(&id)?;
        let size = look.scale * if character.elite { ELITE_SCALE } else { 1.0 };
        let (pose, fallen) = self.pose_of(character, &poses, &motion, size)?;
        let foot = self.foot_of(id, character.position);
        let standing = self.posed(pose, slots.characters, foot, size);

        let bob = 1.0 + 0.08 * (self.seconds() * 5.0 + id.0 as f32).sin();
        let lift = WorldPoint::new(
            0.0,
            (-look.lift * self.scale * bob * (1.0 - (fallen * 2.0).min(1.0).powi(2))).round(),
        );
        let alive = character.dead_for.is_none();
        let mut body = Sprite {
            place: standing.place.moved(lift),
            tint: if character.slowed {
                Colour::rgb(130, 180, 255)
            } else {
                character.tint
            },
            layer: match (fallen >= 1.0, look.lift > 0.0) {
                (true, _) => slots.floor,
                (false, true) => slots.air,
                (false, false) => slots.characters,
            },
            role: if alive {
                Role::Marked(side_colour(character.side).with_alpha(110))
            } else {
                Role::Plain
            },
            selectable: (alive || character.side == Side::Companion).then_some(id.0),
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
            let shade = |alpha| Colour::BLACK.with_alpha(alpha).faded(1.0 - fallen);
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
            if alive && (ringed || character.elite) {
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
            if let Some(light) = look.light {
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

    /// The frame to show, and how far the character has fallen, from 0 to 1.
    fn pose_of(
        &self,
        character: &CharacterView,
        poses: &Poses,
        motion: &Motion,
        size: f32,
    ) -> Option<(Pose, f32)> {
        let show = |name: &str, frame: &dyn Fn(&Animation) -> usize| {
            poses.pose(name, character.facing, frame(poses.animation(name)?))
        };
        let clock = self.seconds() + character.id.0 as f32 * 0.37;
        let idle = || show("idle", &|idle| idle.frame_at(clock)).or_else(|| show("walk", &|_| 0));
        if let Some(ticks) = character.dead_for {
            let seconds = ticks as f32 / TICKS_PER_SECOND as f32;
            let fallen =
                (seconds / poses.animation("death").map_or(0.5, Animation::seconds)).min(1.0);
            let pose = show("death", &|death| {
                (fallen * death.frame_count() as f32) as usize
            });
            return Some((pose.or_else(idle)?, fallen));
        }
        let acting = character.action.and_then(|action| {
            let frame = |animation: &Animation| {
                action_frame(
                    action,
                    self.between,
                    animation.frame_count(),
                    animation.strike,
                )
            };
            let stand_in = || show("attack", &frame).filter(|_| action.wind_up > 0);
            show(action.animation, &frame).or_else(stand_in)
        });
        let walked = motion.walked - motion.last_step() * (1.0 - self.between);
        let gait = |walk: &Animation| match walk.stride {
            Some(stride) => walk.frame_at(
                walked * self.frame.width / (32.0 * stride * size * self.scale) * walk.seconds(),
            ),
            None => walk.frame_at(clock),
        };
        let walking = || show("walk", &gait).filter(|_| character.moving);
        Some((acting.or_else(walking).or_else(idle)?, 0.0))
    }
}

/// The frames before the strike fill the wind-up, and the rest fill the recovery, so the blow is
/// seen on the tick that it lands.
fn action_frame(action: ActionView, between: f32, frames: usize, strike: Option<usize>) -> usize {
    let (time, wind_up) = (action.elapsed as f32 + between, action.wind_up as f32);
    let strike = if action.wind_up == 0 {
        0
    } else {
        strike.unwrap_or(frames / 2)
    };
    let frame = if time < wind_up {
        time / wind_up * strike as f32
    } else {
        strike as f32
            + (time - wind_up) / (action.total as f32 - wind_up).max(1.0) * (frames - strike) as f32
    };
    (frame as usize).min(frames - 1)
}

fn side_colour(side: Side) -> Colour {
    match side {
        Side::Hero => Colour::rgb(150, 200, 255),
        Side::Companion => Colour::rgb(120, 255, 120),
        Side::Villager => Colour::rgb(255, 230, 140),
        Side::Monster => Colour::rgb(255, 70, 50),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_strike_frame_shows_on_the_tick_that_the_blow_lands() {
        for (wind_up, total) in [(4, 30), (21, 42), (60, 64)] {
            let frame = |elapsed| {
                action_frame(
                    ActionView {
                        animation: "attack",
                        elapsed,
                        wind_up,
                        total,
                        charge: None,
                    },
                    0.0,
                    8,
                    Some(3),
                )
            };
            assert_eq!(
                [frame(0), frame(wind_up - 1), frame(wind_up), frame(total)],
                [0, 2, 3, 7]
            );
        }
    }
}
