//! What the player does, as the rest of the app sees it.

use ggez::winit::event::{MouseButton, MouseScrollDelta, WindowEvent};
use ggez::winit::keyboard::{KeyCode, PhysicalKey};

use crate::space::ScreenPoint;

/// A touchpad scrolls in pixels; this many make one notch of a wheel.
const PIXELS_PER_NOTCH: f32 = 60.0;

/// A button of the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Right,
    Middle,
}

/// One event. They are handled in order as they come, so a click between two frames is not lost.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Move(ScreenPoint),
    Press(Button),
    Release(Button),
    /// Notches away from the player.
    Wheel(f32),
    KeyDown(KeyCode),
    KeyUp(KeyCode),
    /// The pointer left the window.
    Leave,
    /// The window lost the keyboard, and will not hear of keys being released.
    Unfocus,
    /// The player asked for the window to close.
    Close,
}

impl Input {
    /// The input that a window's event stands for, if any.
    pub fn of(event: &WindowEvent) -> Option<Self> {
        Some(match event {
            WindowEvent::CursorMoved { position, .. } => {
                Self::Move(ScreenPoint::new(position.x as f32, position.y as f32))
            }
            WindowEvent::MouseInput { state, button, .. } => {
                let button = match button {
                    MouseButton::Left => Button::Left,
                    MouseButton::Right => Button::Right,
                    MouseButton::Middle => Button::Middle,
                    _ => return None,
                };
                if state.is_pressed() {
                    Self::Press(button)
                } else {
                    Self::Release(button)
                }
            }
            WindowEvent::MouseWheel { delta, .. } => Self::Wheel(match delta {
                MouseScrollDelta::LineDelta(_, notches) => *notches,
                MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32 / PIXELS_PER_NOTCH,
            }),
            WindowEvent::KeyboardInput {
                event,
                is_synthetic: false,
                ..
            } if !event.repeat => {
                let PhysicalKey::Code(key) = event.physical_key else {
                    return None;
                };
                if event.state.is_pressed() {
                    Self::KeyDown(key)
                } else {
                    Self::KeyUp(key)
                }
            }
            WindowEvent::CursorLeft { .. } => Self::Leave,
            WindowEvent::Focused(false) => Self::Unfocus,
            WindowEvent::CloseRequested => Self::Close,
            _ => return None,
        })
    }
}

/// Where the pointer is, and which keys are down.
#[derive(Debug, Default)]
pub struct Held {
    /// The pointer, once it has been over the window.
    pub pointer: Option<ScreenPoint>,
    /// It has left the window since, or the window has lost the keyboard.
    pub is_away: bool,
    pub keys: Vec<KeyCode>,
}

impl Held {
    pub fn note(&mut self, input: Input) {
        match input {
            Input::Move(to) => (self.pointer, self.is_away) = (Some(to), false),
            Input::Leave => self.is_away = true,
            Input::KeyDown(key) => self.keys.push(key),
            Input::KeyUp(key) => self.keys.retain(|held| *held != key),
            Input::Unfocus => (self.keys, self.is_away) = (Vec::new(), true),
            _ => {}
        }
    }

    pub fn shift(&self) -> bool {
        self.any_of([KeyCode::ShiftLeft, KeyCode::ShiftRight])
    }

    pub fn control(&self) -> bool {
        self.any_of([KeyCode::ControlLeft, KeyCode::ControlRight])
    }

    fn any_of(&self, keys: [KeyCode; 2]) -> bool {
        self.keys.iter().any(|held| keys.contains(held))
    }
}
