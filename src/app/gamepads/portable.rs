//! Gamepads through ggez.

use ggez::input::gamepad::GamepadContext;
use ggez::input::gamepad::gilrs::{Axis, Button, EventType};

use crate::app::input::{Input, Touch};
use crate::app::keys::{Brand, Pad};

/// Where the system will not tell of gamepads, the game is played without.
pub struct Gamepads(Option<GamepadContext>);

impl Gamepads {
    pub fn watch() -> Self {
        Self(GamepadContext::new().ok())
    }

    /// What has been done to them since the last call.
    pub fn poll(&mut self) -> Vec<Input> {
        let mut inputs = Vec::new();
        while let Some(pads) = &mut self.0
            && let Some(event) = pads.next_event()
        {
            let pad = pads.gamepads().find(|(_, pad)| pad.id() == event.id);
            let brand = Brand::of(pad.and_then(|(_, pad)| pad.vendor_id()).unwrap_or(0));
            inputs.extend(match event.event {
                EventType::Disconnected => Some(Input::Unplug),
                event => touch_of(event).map(|touch| Input::Pad(brand, touch)),
            });
        }
        inputs
    }
}

fn touch_of(event: EventType) -> Option<Touch> {
    let tilt = |stick, axis, by| Touch::Tilt { stick, axis, by };
    Some(match event {
        EventType::ButtonPressed(button, _) => Touch::Button(place_of(button)?, true),
        EventType::ButtonReleased(button, _) => Touch::Button(place_of(button)?, false),
        EventType::AxisChanged(Axis::LeftStickX, by, _) => tilt(0, 0, by),
        EventType::AxisChanged(Axis::LeftStickY, by, _) => tilt(0, 1, -by),
        EventType::AxisChanged(Axis::RightStickX, by, _) => tilt(1, 0, by),
        EventType::AxisChanged(Axis::RightStickY, by, _) => tilt(1, 1, -by),
        _ => return None,
    })
}

fn place_of(button: Button) -> Option<Pad> {
    Some(match button {
        Button::South => Pad::South,
        Button::East => Pad::East,
        Button::West => Pad::West,
        Button::North => Pad::North,
        Button::LeftTrigger => Pad::LeftBumper,
        Button::RightTrigger => Pad::RightBumper,
        Button::LeftTrigger2 => Pad::LeftTrigger,
        Button::RightTrigger2 => Pad::RightTrigger,
        Button::LeftThumb => Pad::LeftStick,
        Button::RightThumb => Pad::RightStick,
        Button::Select => Pad::Select,
        Button::Start => Pad::Start,
        Button::DPadUp => Pad::Up,
        Button::DPadDown => Pad::Down,
        Button::DPadLeft => Pad::Left,
        Button::DPadRight => Pad::Right,
        _ => return None,
    })
}
