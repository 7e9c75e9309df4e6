//! Which frame of which animation a character shows.

use super::{Motion, WorldView};
use crate::content::Cycle;
use crate::game::{ActionView, CharacterView};
use crate::space::TICKS_PER_SECOND;
use crate::stage::SheetLayer;

impl WorldView {
    /// The animation and the frame to show, and how far the character has fallen, from 0 to 1.
    pub(super) fn frame_of<'a>(
        &self,
        character: &CharacterView<'a>,
        poses: &SheetLayer,
        motion: &Motion,
        size: f32,
    ) -> Option<((&'a str, usize), f32)> {
        let cycle = |name: &str| Some(poses.animation(name)?.towards(character.facing));
        let show =
            |name: &'a str, frame: &dyn Fn(Cycle) -> usize| Some((name, frame(cycle(name)?)));
        let clock = self.seconds() + character.id.0 as f32 * 0.37;
        let idle = || show("idle", &|idle| idle.frame_at(clock)).or_else(|| show("walk", &|_| 0));
        if let Some(ticks) = character.dead_for {
            let seconds = ticks as f32 / TICKS_PER_SECOND as f32;
            let fallen = (seconds / cycle("death").map_or(0.5, |it| it.seconds())).min(1.0);
            let pose = show("death", &|death| {
                (fallen * death.frame_count() as f32) as usize
            });
            return Some((pose.or_else(idle)?, fallen));
        }
        let acting = character.action.and_then(|action| {
            let frame = |animation: Cycle| {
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
        // A stride is in the cells that the sheet was drawn for.
        let cell = if poses.fits() || self.sizing.fits_all {
            32.0 * self.sizing.scale
        } else {
            self.frame.width
        };
        let gait = |walk: Cycle| match walk.stride {
            Some(stride) => {
                walk.frame_at(walked * self.frame.width / (cell * stride * size) * walk.seconds())
            }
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
