//! What flares up and is gone: spell effects, blood, and numbers that rise.

use std::rc::Rc;

use super::{Part, WorldView};
use crate::app::ui::palette;
use crate::content::data::{Flourish, SheetId};
use crate::game::{EntityId, Event, Game};
use crate::space::{Colour, Facing, GroundPoint, TICKS_PER_SECOND, WorldPoint};
use crate::stage::Poses;

const NUMBER_SECONDS: f32 = 0.9;
/// How long a flourish that is only a light lasts.
const FLASH_SECONDS: f32 = 0.4;

pub struct Effect {
    serial: u32,
    poses: Option<Rc<Poses>>,
    flourish: Flourish,
    foot: WorldPoint,
    facing: Facing,
    born: u32,
    seconds: f32,
}

/// Damage, healing or gold, rising from a head.
pub struct Number {
    pub text: String,
    pub at: WorldPoint,
    pub colour: Colour,
    pub large: bool,
    /// From -1 to 1, to keep numbers that come together apart.
    pub drift: f32,
    born: u32,
}

impl WorldView {
    pub(super) fn react(&mut self, game: &Game, event: &Event) {
        match *event {
            Event::Flourish {
                ref flourish,
                at,
                facing,
            } => self.start(flourish.clone(), at, facing, 0.0),
            Event::Hit {
                target,
                by,
                amount,
                critical,
                ..
            } => {
                let (Some(victim), Some(motion)) =
                    (game.character(target), self.motions.get_mut(&target))
                else {
                    return;
                };
                // A flash for every companion's blow would hide what a large monster is about to do.
                if victim.side.is_party() || by == game.hero().id {
                    motion.hit_at = Some(self.tick);
                }
                let blood = Flourish {
                    effect: victim.kind.blood,
                    ..Flourish::default()
                };
                self.start(
                    blood,
                    victim.position,
                    victim.facing,
                    victim.kind.look.lift / 2.0,
                );
                let colour = match (victim.side.is_party(), by == game.hero().id) {
                    (true, _) => palette::BAD,
                    (false, true) if critical => Colour::rgb(255, 220, 60),
                    (false, true) => Colour::WHITE,
                    (false, false) => palette::DIM,
                };
                self.count(target, amount.to_string(), colour, critical);
            }
            Event::Healed { target, amount } if amount > 0 => {
                self.count(target, format!("+{amount}"), palette::GOOD, false)
            }
            Event::Gold(gold) if gold > 0 => {
                self.count(game.hero().id, format!("+{gold}"), palette::GOLD, false)
            }
            _ => {}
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
        let poses = flourish.effect.as_ref().and_then(|sheet| {
            self.sheet_cache
                .sheet(sheet, &mut self.scenery.scene.pictures)
        });
        if poses.is_some() || flourish.light.is_some() {
            let animation = poses.as_ref().and_then(|poses| poses.animation("play"));
            self.effects.push(Effect {
                serial: self
                    .effects
                    .last()
                    .map_or(self.tick << 8, |last| last.serial.wrapping_add(1)),
                seconds: animation.map_or(FLASH_SECONDS, |animation| animation.seconds()),
                poses,
                flourish,
                // A pixel nearer than whoever stands there, so that it is drawn over them.
                foot: (self.frame.to_world(at) + WorldPoint::new(0.0, 1.0 - lift * self.scale))
                    .round(),
                facing,
                born: self.tick,
            });
        }
    }

    fn count(&mut self, over: EntityId, text: String, colour: Colour, large: bool) {
        if let Some(at) = self.top_of(over) {
            let drift = ((self.tick as usize + self.numbers.len() * 3) % 7) as f32 / 3.0 - 1.0;
            self.numbers.push(Number {
                text,
                at,
                colour,
                large,
                drift,
                born: self.tick,
            });
        }
    }

    pub(super) fn expire_effects(&mut self) {
        let age = |born: u32| (self.tick - born) as f32 / TICKS_PER_SECOND as f32;
        self.effects
            .retain(|effect| age(effect.born) < effect.seconds);
        self.numbers
            .retain(|number| age(number.born) < NUMBER_SECONDS);
    }

    pub(super) fn arrange_effects(&mut self) {
        let effects = std::mem::take(&mut self.effects);
        for effect in &effects {
            let (age, slots) = (self.seconds_since(effect.born), self.scenery.slots);
            let pose = effect.poses.as_ref().and_then(|poses| {
                poses.pose(
                    "play",
                    effect.facing,
                    poses.animation("play")?.frame_at(age),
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
                    light.radius * self.scale,
                    light.color,
                    1.3 * left,
                );
            }
        }
        self.effects = effects;
    }

    /// Each number, and how much of its life has passed, from 0 to 1.
    pub fn numbers(&self) -> impl Iterator<Item = (&Number, f32)> {
        self.numbers.iter().map(|number| {
            (
                number,
                (self.seconds_since(number.born) / NUMBER_SECONDS).min(1.0),
            )
        })
    }
}
