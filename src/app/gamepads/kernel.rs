//! Gamepads as Linux's event devices.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;

use evdevil::Evdev;
use evdevil::event::{Abs, EventKind, InputEvent, Key, KeyState};

use crate::app::input::{Input, Touch};
use crate::app::keys::{Brand, Pad};

/// A trigger, from -1 at rest to 1, goes down past the first and comes up short of the second.
const TRIGGER: [f32; 2] = [-0.2, -0.5];

pub struct Gamepads(Receiver<Input>);

impl Gamepads {
    pub fn watch() -> Self {
        let (sender, receiver) = channel();
        thread::spawn(move || search(&sender));
        Self(receiver)
    }

    /// What has been done to them since the last call.
    pub fn poll(&mut self) -> Vec<Input> {
        self.0.try_iter().collect()
    }
}

fn search(sender: &Sender<Input>) -> Option<()> {
    for (_, device) in evdevil::enumerate_hotplug().ok()?.flatten() {
        if let Some(model) = Model::of(&device) {
            let sender = sender.clone();
            thread::spawn(move || read(device, &model, &sender));
        }
    }
    None
}

fn read(device: Evdev, model: &Model, sender: &Sender<Input>) -> Option<()> {
    let events = device.into_reader().ok()?.into_iter().map_while(Result::ok);
    for touch in events.flat_map(|event| model.touches(event)) {
        sender.send(Input::Pad(model.brand, touch)).ok()?;
    }
    sender.send(Input::Unplug).ok()
}

/// How one gamepad reports.
struct Model {
    brand: Brand,
    /// Each axis with its least and its greatest value.
    axes: Vec<(Abs, [i32; 2])>,
}

impl Model {
    fn of(device: &Evdev) -> Option<Self> {
        let (keys, axes) = (
            device.supported_keys().ok()?,
            device.supported_abs_axes().ok()?,
        );
        let range = |axis| {
            let info = device.abs_info(axis).ok()?;
            Some((axis, [info.minimum(), info.maximum()]))
        };
        let brand = Brand::of(device.input_id().ok()?.vendor());
        keys.contains(Key::BTN_SOUTH).then(|| Self {
            brand,
            axes: axes.into_iter().filter_map(range).collect(),
        })
    }

    fn range_of(&self, axis: Abs) -> Option<[i32; 2]> {
        Some(self.axes.iter().find(|it| it.0 == axis)?.1)
    }

    /// The axes of the right stick, and those of the triggers. Over Bluetooth many pads use others.
    fn layout(&self) -> [[Abs; 2]; 2] {
        match self.range_of(Abs::RX) {
            Some(_) => [[Abs::RX, Abs::RY], [Abs::Z, Abs::RZ]],
            None => [[Abs::Z, Abs::RZ], [Abs::BRAKE, Abs::GAS]],
        }
    }

    fn touches(&self, event: InputEvent) -> Vec<Touch> {
        match event.kind() {
            EventKind::Key(it) => {
                let is_down = it.state() != KeyState::RELEASED;
                Vec::from_iter(self.place_of(it.key()).map(|it| Touch::Button(it, is_down)))
            }
            EventKind::Abs(it) => self.moves(it.abs(), it.value()).unwrap_or_default(),
            _ => Vec::new(),
        }
    }

    fn moves(&self, axis: Abs, value: i32) -> Option<Vec<Touch>> {
        let [least, most] = self.range_of(axis)?.map(|it| it as f32);
        let by = (2.0 * (value as f32 - least) / (most - least).max(1.0) - 1.0).clamp(-1.0, 1.0);
        let [right, triggers] = self.layout();
        let among = |axes: [Abs; 2]| axes.iter().position(|it| *it == axis);
        let tilt = |stick, axis| vec![Touch::Tilt { stick, axis, by }];
        if let Some(side) = among(triggers) {
            let trigger = [Pad::LeftTrigger, Pad::RightTrigger][side];
            let is_clear = !(TRIGGER[1]..TRIGGER[0]).contains(&by);
            is_clear.then(|| vec![Touch::Button(trigger, by >= TRIGGER[0])])
        } else if let Some(way) = among([Abs::HAT0X, Abs::HAT0Y]) {
            let [back, on] = [[Pad::Left, Pad::Right], [Pad::Up, Pad::Down]][way];
            Some(vec![
                Touch::Button(back, by < -0.5),
                Touch::Button(on, by > 0.5),
            ])
        } else {
            let left = among([Abs::X, Abs::Y]).map(|axis| tilt(0, axis));
            left.or_else(|| among(right).map(|axis| tilt(1, axis)))
        }
    }

    fn place_of(&self, key: Key) -> Option<Pad> {
        let [_, [trigger, _]] = self.layout();
        // The drivers of Xbox pads name X and Y by their letters, which the kernel has crosswise.
        let is_crossed = self.brand == Brand::Xbox;
        Some(match key {
            Key::BTN_SOUTH => Pad::South,
            Key::BTN_EAST => Pad::East,
            Key::BTN_NORTH => [Pad::North, Pad::West][usize::from(is_crossed)],
            Key::BTN_WEST => [Pad::West, Pad::North][usize::from(is_crossed)],
            Key::BTN_TL => Pad::LeftBumper,
            Key::BTN_TR => Pad::RightBumper,
            Key::BTN_TL2 | Key::BTN_TR2 if self.range_of(trigger).is_some() => return None,
            Key::BTN_TL2 => Pad::LeftTrigger,
            Key::BTN_TR2 => Pad::RightTrigger,
            Key::BTN_THUMBL => Pad::LeftStick,
            Key::BTN_THUMBR => Pad::RightStick,
            Key::BTN_SELECT => Pad::Select,
            Key::BTN_START => Pad::Start,
            Key::BTN_DPAD_LEFT => Pad::Left,
            Key::BTN_DPAD_RIGHT => Pad::Right,
            Key::BTN_DPAD_UP => Pad::Up,
            Key::BTN_DPAD_DOWN => Pad::Down,
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use evdevil::event::{AbsEvent, KeyEvent};

    use super::*;

    fn axis(model: &Model, axis: Abs, value: i32) -> Vec<Touch> {
        model.touches(AbsEvent::new(axis, value).into())
    }

    fn key(model: &Model, key: Key) -> Vec<Touch> {
        model.touches(KeyEvent::new(key, KeyState::PRESSED).into())
    }

    #[test]
    fn each_kind_of_pad_gives_the_same_places() {
        let model = |vendor, axes: &[Abs]| Model {
            brand: Brand::of(vendor),
            axes: (axes.iter().map(|it| (*it, [0, 1023])))
                .chain([(Abs::HAT0Y, [-1, 1])])
                .collect(),
        };
        let usual = [Abs::RX, Abs::RY, Abs::Z, Abs::RZ];
        let bluetooth = [Abs::Z, Abs::RZ, Abs::BRAKE, Abs::GAS];
        for (vendor, axes, west) in [
            (0x045e, usual, Key::BTN_NORTH),
            (0x045e, bluetooth, Key::BTN_NORTH),
            (0x054c, usual, Key::BTN_WEST),
        ] {
            let (pad, [_, down, _, trigger]) = (model(vendor, &axes), axes);
            let up = Touch::Tilt {
                stick: 1,
                axis: 1,
                by: -1.0,
            };
            let pulled = |is_down| vec![Touch::Button(Pad::RightTrigger, is_down)];

            assert_eq!(key(&pad, west), [Touch::Button(Pad::West, true)]);
            assert_eq!(axis(&pad, down, 0), [up]);
            assert_eq!(
                [1023, 330, 0].map(|it| axis(&pad, trigger, it)),
                [pulled(true), Vec::new(), pulled(false)]
            );
            assert_eq!(key(&pad, Key::BTN_TR2), []);
            assert_eq!(
                axis(&pad, Abs::HAT0Y, 1),
                [
                    Touch::Button(Pad::Up, false),
                    Touch::Button(Pad::Down, true)
                ]
            );
        }
        assert_eq!(
            key(&model(0x057e, &usual[..2]), Key::BTN_TL2),
            [Touch::Button(Pad::LeftTrigger, true)]
        );
    }
}
