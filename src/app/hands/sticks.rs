//! What goes on while a stick is tilted or an arrow is held.

use super::{Hands, Screen};
use crate::app::input::{Guide, Input, Mode};
use crate::app::keys::{Key, Pad, Sign};
use crate::space::ScreenPoint;

/// A worn stick rests this far off its middle.
const DEAD_ZONE: f32 = 0.25;
/// A stick moves the focus from this tilt on.
const STEP_TILT: f32 = 0.5;
/// The seconds before a held step is repeated, and between the repeats.
const REPEAT_SECONDS: [f32; 2] = [0.4, 0.11];
/// What a full tilt does in a second: units of the pointer, and notches of the wheel.
const POINTER_SPEED: f32 = 900.0;
const WHEEL_SPEED: f32 = 6.0;
/// A frame that took longer than this many seconds counts as no longer.
const LONGEST_FRAME: f32 = 0.05;

/// A step that is held, and the seconds until it is taken again.
#[derive(Clone, Copy, Debug)]
pub(super) struct Repeat([i8; 2], f32);

impl Hands {
    /// A stick's tilt, which grows from nothing at the edge of the dead zone.
    pub(super) fn stick(&self, stick: usize) -> [f32; 2] {
        let [x, y] = self.tilts[stick];
        let length = x.hypot(y).max(DEAD_ZONE);
        let share = ((length - DEAD_ZONE) / (1.0 - DEAD_ZONE)).min(1.0) / length;
        [x * share, y * share]
    }

    pub(super) fn work_sticks(&mut self, seconds: f32, screen: Screen) {
        let (seconds, left, mut right) = (seconds.min(LONGEST_FRAME), self.stick(0), self.stick(1));
        if screen.has_focus() || self.is_down(Pad::LeftTrigger) && right[1].abs() > right[0].abs() {
            let notches = -std::mem::take(&mut right)[1] * WHEEL_SPEED * seconds;
            self.said
                .extend((notches != 0.0).then_some(Input::Wheel(notches)));
        }
        let is_steering = self.held.guide == Guide::Aim;
        self.held.sticks = [if is_steering { left } else { [0.0; 2] }, right];
        if let Some(at) = self.cursor {
            // A slight tilt is for fine work.
            let (room, pixel) = (screen.canvas.screen, screen.canvas.pixel());
            let step = left[0].hypot(left[1]) * POINTER_SPEED * seconds;
            let moved = |at: f32, by: f32, side: f32| {
                (at + by * step / pixel).clamp(0.0, ((side - 1.0) / pixel).max(0.0))
            };
            let [x, y] = [moved(at.x, left[0], room.w), moved(at.y, left[1], room.h)];
            self.cursor = Some(ScreenPoint::new(x, y));
            self.lead(screen);
        }
        self.repeat_step(seconds, screen);
    }

    fn repeat_step(&mut self, seconds: f32, screen: Screen) {
        let is_free = |key: &Key| !matches!(key, Key::Pad(_)) || !self.is_down(Pad::LeftTrigger);
        let keys = self.down.iter().filter(|it| it.1.is_empty()).map(|it| it.0);
        let arrow = keys
            .filter(is_free)
            .rev()
            .find_map(|key| match Sign::of(key)? {
                Sign::Step(way) => Some(way),
                _ => None,
            });
        let [x, y] = self.stick(0);
        let lean = |along: f32, across: f32| match along.abs() > across.abs().max(STEP_TILT) {
            true => along.signum() as i8,
            false => 0,
        };
        let tilted = Some([lean(x, y), lean(y, x)]).filter(|it| *it != [0, 0]);
        // A stick that was walking the hero when a panel opened is let go before it counts.
        self.was_steering = tilted.is_some() && (self.was_steering || !screen.has_focus());
        let way = arrow.or(tilted.filter(|_| !self.was_steering));
        let can_step = self.held.guide == Guide::Focus && !matches!(screen.mode, Mode::Binding(_));
        let (wait, is_due) = match self.repeat {
            Some(Repeat(held, wait)) if Some(held) == way && wait > seconds => {
                (wait - seconds, false)
            }
            Some(Repeat(held, _)) if Some(held) == way => (REPEAT_SECONDS[1], true),
            // An arrow's first step was taken as it went down.
            _ => (REPEAT_SECONDS[0], arrow.is_none()),
        };
        self.repeat = way.filter(|_| can_step).map(|way| Repeat(way, wait));
        if let Some(Repeat(way, _)) = self.repeat.filter(|_| is_due) {
            self.step(way, screen);
        }
    }
}
