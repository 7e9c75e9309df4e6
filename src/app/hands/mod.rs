//! Makes one language of the mouse, the keyboard and the gamepad.
//!
//! Keys and buttons become actions. In a menu or a panel they lead the pointer from widget to widget
//! and click there, so all that follows needs to understand only a pointer.

pub mod focus;
mod meaning;
mod showing;
mod sticks;

use super::input::{Button, Guide, Held, Input, Mode, Touch};
use super::keys::{Key, Pad};
use super::settings::Settings;
use super::widget::Canvas;
use crate::space::ScreenPoint;
use focus::Focus;
use sticks::Repeat;

/// What the player has before them.
#[derive(Clone, Copy)]
pub struct Screen<'a> {
    pub canvas: &'a Canvas,
    pub settings: &'a Settings,
    pub mode: Mode,
    pub is_army: bool,
}

impl Screen<'_> {
    fn has_focus(&self) -> bool {
        !matches!(self.mode, Mode::Commanding | Mode::Playing)
    }
}

#[derive(Debug, Default)]
pub struct Hands {
    pub held: Held,
    pub focus: Focus,
    /// Where the mouse is, and the pointer that a stick moves.
    mouse: Option<ScreenPoint>,
    cursor: Option<ScreenPoint>,
    /// The hero has been played without the mouse since that last moved.
    is_aiming: bool,
    /// The same for a menu or a panel.
    is_stepping: bool,
    /// What is down, and what follows when it is let go.
    down: Vec<(Key, Vec<Input>)>,
    tilts: [[f32; 2]; 2],
    was_steering: bool,
    repeat: Option<Repeat>,
    said: Vec<Input>,
}

impl Hands {
    /// What an event of the window or of a gamepad means.
    pub fn hear(&mut self, input: Input, screen: Screen) -> Vec<Input> {
        match input {
            Input::Move(to) => {
                // A window that opens under a resting pointer is told where that is, but nothing has moved.
                if self.mouse.replace(to).is_some_and(|at| at != to) {
                    self.take_mouse(screen);
                    self.focus.hover(to, screen.canvas);
                }
                self.held.is_away = false;
            }
            Input::Press(button) => self.press(Key::Mouse(button), None, screen),
            Input::Release(button) => self.release(Key::Mouse(button)),
            Input::KeyDown(key) => self.press(Key::Board(key), None, screen),
            Input::KeyUp(key) => self.release(Key::Board(key)),
            Input::Pad(_, Touch::Button(button, false)) => self.release(Key::Pad(button)),
            // A trigger says so again at every change of pressure.
            Input::Pad(_, Touch::Button(button, true)) if self.is_down(button) => {}
            Input::Pad(brand, Touch::Button(button, true)) => {
                self.press(Key::Pad(button), Some(brand), screen)
            }
            Input::Pad(brand, Touch::Tilt { stick, axis, by }) => {
                self.tilts[stick][axis] = by;
                if self.stick(stick) != [0.0; 2] {
                    (self.held.pad, self.is_aiming) = (Some(brand), true);
                }
            }
            Input::Unfocus | Input::Unplug => {
                self.say(input);
                self.tilts = Default::default();
                while let Some(&(key, _)) = self.down.last() {
                    self.release(key);
                }
            }
            Input::Wheel(_) => {
                self.take_mouse(screen);
                self.say(input);
            }
            _ => self.say(input),
        }
        self.advance(0.0, screen)
    }

    /// Moves on by the time of a frame, and gives what came of the sticks and of held keys.
    pub fn advance(&mut self, seconds: f32, screen: Screen) -> Vec<Input> {
        if !screen.has_focus() {
            (self.focus, self.is_stepping) = (Focus::default(), false);
        }
        self.lead(screen);
        self.work_sticks(seconds, screen);
        std::mem::take(&mut self.said)
    }

    /// Whether frames must go on, though no event comes.
    pub fn is_busy(&self) -> bool {
        self.repeat.is_some() || self.held.pad.is_some()
    }

    fn say(&mut self, input: Input) {
        self.held.note(input);
        self.said.push(input);
    }

    fn is_down(&self, button: Pad) -> bool {
        self.down.iter().any(|it| it.0 == Key::Pad(button))
    }

    fn release(&mut self, key: Key) {
        let ended: Vec<_> = self.down.extract_if(.., |it| it.0 == key).collect();
        (ended.into_iter().flat_map(|it| it.1)).for_each(|input| self.say(input));
    }

    fn take_mouse(&mut self, screen: Screen) {
        (self.held.pad, self.is_aiming, self.is_stepping) = (None, false, false);
        self.lead(screen);
    }

    /// Puts the pointer where whatever leads it is.
    fn lead(&mut self, screen: Screen) {
        let canvas = screen.canvas;
        if screen.has_focus() {
            self.focus.settle(canvas);
        }
        let (guide, pointer) = match screen.mode {
            _ if screen.has_focus() && (self.is_stepping || self.is_aiming) => {
                (Guide::Focus, self.focus.point(canvas))
            }
            Mode::Commanding if self.held.pad.is_some() => {
                let [x, y] = canvas.screen.middle().map(|it| it / canvas.pixel());
                (Guide::Stick, self.cursor.or(Some(ScreenPoint::new(x, y))))
            }
            _ if self.is_aiming && !screen.is_army => (Guide::Aim, None),
            _ => (Guide::Mouse, self.mouse),
        };
        self.held.guide = guide;
        self.cursor = pointer.filter(|_| guide == Guide::Stick);
        match pointer {
            Some(to) if pointer != self.held.pointer => self.say(Input::Move(to)),
            _ => self.held.pointer = pointer,
        }
    }

    fn click(&mut self, button: Button) {
        self.say(Input::Press(button));
        self.say(Input::Release(button));
    }
}
