//! What the player does, as the rest of the app sees it.

use ggez::winit::event::{MouseButton, MouseScrollDelta, WindowEvent};
use ggez::winit::keyboard::{KeyCode, PhysicalKey};
use ggez::winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

pub use super::keys::Button;
use super::keys::{Action, Brand, Key, Pad};
use crate::space::ScreenPoint;

/// A touchpad scrolls in pixels; this many make one notch of a wheel.
const PIXELS_PER_NOTCH: f32 = 60.0;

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
    /// What a key types, on the player's keyboard.
    Letter(KeyCode, char),
    Pad(Brand, Touch),
    Unplug,
    /// The key of an action went down, or up. This and the rest are what the hands make of the above.
    Begin(Action),
    End(Action),
    /// Drops the item that has the focus.
    Discard,
    /// The answer of a player who was asked for a key.
    Bind(Option<Key>),
}

/// What is done to a gamepad.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Touch {
    Button(Pad, bool),
    /// The left or the right stick is tilted across or down, by -1 to 1.
    Tilt {
        stick: usize,
        axis: usize,
        by: f32,
    },
}

/// What the screen asks of the player's hands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    Menu,
    /// A menu waits for an action's new key.
    Binding(Action),
    Panel,
    /// A panel in which the digits answer.
    Talk,
    /// Units are commanded, or a map is read, which takes a pointer.
    Commanding,
    Playing,
}

/// What leads the pointer.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Guide {
    #[default]
    Mouse,
    /// It rests on the widget that has the focus.
    Focus,
    Stick,
    /// There is no pointer, and the hero aims at what is ahead.
    Aim,
}

impl Input {
    /// The inputs that a window's event stands for.
    pub fn of(event: &WindowEvent) -> impl Iterator<Item = Self> + use<> {
        Self::letter_of(event)
            .into_iter()
            .chain(Self::deed_of(event))
    }

    fn letter_of(event: &WindowEvent) -> Option<Self> {
        let WindowEvent::KeyboardInput { event, .. } = event else {
            return None;
        };
        let PhysicalKey::Code(key) = event.physical_key else {
            return None;
        };
        let letter = event.key_without_modifiers().to_text()?.parse().ok()?;
        Some(Self::Letter(key, letter))
    }

    fn deed_of(event: &WindowEvent) -> Option<Self> {
        Some(match event {
            WindowEvent::CursorMoved { position, .. } => {
                Self::Move(ScreenPoint::new(position.x as f32, position.y as f32))
            }
            WindowEvent::MouseInput { state, button, .. } => {
                let button = match button {
                    MouseButton::Left => Button::Left,
                    MouseButton::Right => Button::Right,
                    MouseButton::Middle => Button::Middle,
                    MouseButton::Back => Button::Back,
                    MouseButton::Forward => Button::Forward,
                    MouseButton::Other(_) => return None,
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
    keys: Vec<KeyCode>,
    pub actions: Vec<Action>,
    pub guide: Guide,
    /// The gamepad, if that is what was last touched.
    pub pad: Option<Brand>,
    /// How far its left and its right stick are tilted, across and down, while they steer and aim.
    pub sticks: [[f32; 2]; 2],
}

impl Held {
    pub fn note(&mut self, input: Input) {
        match input {
            Input::Move(to) => (self.pointer, self.is_away) = (Some(to), false),
            Input::Leave | Input::Unfocus => self.is_away = true,
            Input::KeyDown(key) => self.keys.push(key),
            Input::KeyUp(key) => self.keys.retain(|held| *held != key),
            Input::Begin(action) => self.actions.push(action),
            Input::End(action) => self.actions.retain(|held| *held != action),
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
