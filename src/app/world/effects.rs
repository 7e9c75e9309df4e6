//! What flares up and is gone: spell effects and blood.

use std::rc::Rc;

use super::{Beam, Number, Part, WorldView};

use crate::content::data::{Character, Flourish, SheetId};
use crate::game::{EntityId, Event, Game};
use crate::space::{Facing, GroundPoint, TICKS_PER_SECOND, WorldPoint};
use crate::stage::SheetLayer;

/// How long a flourish that is only a light lasts.
const FLASH_SECONDS: f32 = 0.4;
/// The same effect is not begun twice on one spot within this many ticks, or it would only be glare.
const ECHO_TICKS: u32 = 10;
/// With this many effects running there is no more blood, and with the second no more of anything.
const MOST_WITH_BLOOD: usize = 40;
const MOST_EFFECTS: usize = 160;

pub struct Effect {
    serial: u32,
    poses: Option<Rc<SheetLayer>>,
    flourish: Flourish,
    foot: WorldPoint,
    facing: Facing,
    born: u32,
    seconds: f32,
}

impl WorldView {
    pub(super) fn react(&mut self, game: &Game, event: &Event) {
        self.count(game, event);
        self.watch(game, event);
        self.feel(game, event);
        match *event {
            Event::Flourish {
                ref flourish,
                at,
                facing,
            } if self.nearness()(at) && self.effects.len() < MOST_EFFECTS => {
                self.start(flourish.clone(), at, facing, 0.0)
            }
            Event::Hit {
                target,
                amount,
                absorbed,
                direct: true,
                ..
            } if (amount > 0 || absorbed == 0) && self.effects.len() < MOST_WITH_BLOOD => {
                self.bleed(game, target, |kind| kind.blood);
            }
            Event::Beam {
                skill,
                from,
                to,
                width,
            } => self.start_beam(game, skill, [from, to], width),
            _ => {}
        }
    }

    /// Shows one of a character's own effects on it, if it is near.
    pub(super) fn bleed(
        &mut self,
        game: &Game,
        id: EntityId,
        sheet: fn(&Character) -> Option<SheetId>,
    ) {
        if self.motions.contains_key(&id)
            && self.effects.len() < MOST_EFFECTS
            && let Some(victim) = game.character(id)
        {
            let flourish = Flourish {
                effect: sheet(victim.kind),
                ..Flourish::default()
            };
            let at = victim.position + self.motions[&id].aside();
            let lift = self.lift_of(&victim.kind.look);
            self.start(flourish, at, victim.facing, lift / 2.0);
        }
    }

    /// Shows where the ground was clicked.
    pub fn mark_click(&mut self, at: GroundPoint) {
        self.start(
            Flourish {
                effect: Some(SheetId::CLICK.into()),
                flat: true,
                ..Flourish::default()
            },
            at,
            Facing::East,
            0.0,
        );
    }

    fn start(&mut self, flourish: Flourish, at: GroundPoint, facing: Facing, lift: f32) {
        let poses = flourish.effect.and_then(|id| self.sheet_cache.sheet(id));
        // A pixel nearer than whoever stands there, so that it is drawn over them.
        let foot = (self.frame.to_world(at) + WorldPoint::new(0.0, 1.0 - lift)).round();
        let mut fresh =
            (self.effects.iter().rev()).take_while(|it| self.tick - it.born < ECHO_TICKS);
        let is_echo =
            fresh.any(|it| (it.foot, it.facing, &it.flourish) == (foot, facing, &flourish));
        if (poses.is_some() || flourish.light.is_some()) && !is_echo {
            let animation = poses.as_ref().and_then(|poses| poses.animation("play"));
            self.effects.push(Effect {
                serial: self
                    .effects
                    .last()
                    .map_or(self.tick << 8, |last| last.serial.wrapping_add(1)),
                seconds: animation.map_or(FLASH_SECONDS, |it| it.towards(facing).seconds()),
                poses,
                flourish,
                foot,
                facing,
                born: self.tick,
            });
        }
    }

    pub(super) fn expire_effects(&mut self) {
        let age = |born: u32| (self.tick - born) as f32 / TICKS_PER_SECOND as f32;
        self.effects
            .retain(|effect| age(effect.born) < effect.seconds);
        self.numbers
            .retain(|number| age(number.born) < Number::SECONDS);
        self.beams.retain(|beam| age(beam.born) < Beam::SECONDS);
    }

    pub(super) fn arrange_effects(&mut self) {
        let effects = std::mem::take(&mut self.effects);
        for effect in &effects {
            let (age, slots) = (self.seconds_since(effect.born), self.scenery.slots);
            let pose = effect.poses.as_ref().and_then(|poses| {
                poses.pose(
                    "play",
                    effect.facing,
                    poses
                        .animation("play")?
                        .towards(effect.facing)
                        .frame_at(age),
                    &mut self.scenery.scene.pictures,
                )
            });
            if let Some(pose) = pose {
                let layer = if effect.flourish.flat {
                    slots.shadows
                } else {
                    slots.characters
                };
                self.put(
                    Part::Effect(effect.serial),
                    self.posed(pose, layer, effect.foot, 1.0),
                );
            }
            if let Some(light) = effect.flourish.light {
                let left = (1.0 - age / effect.seconds).max(0.0);
                self.shine(
                    effect.foot,
                    light.radius * self.sizing.scale,
                    light.color,
                    1.3 * self.flash * left,
                );
            }
        }
        self.effects = effects;
    }
}
