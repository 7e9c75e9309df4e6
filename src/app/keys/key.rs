//! What can be pressed, and what each is called: in the settings file, and for the player.

use std::collections::BTreeMap;

use ggez::winit::keyboard::KeyCode;
use serde::{Deserialize, Serialize};

use crate::content::Phrases;

/// A button of the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Right,
    Middle,
    Back,
    Forward,
}

/// A button of a gamepad, by its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pad {
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    LeftStick,
    RightStick,
    Select,
    Start,
    Up,
    Down,
    Left,
    Right,
}

/// Whose signs a gamepad's buttons bear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brand {
    Xbox,
    PlayStation,
    Nintendo,
}

/// The sign on each button, for each brand.
const SIGNS: [(Pad, [&str; 3]); 16] = [
    (Pad::South, ["A", "×", "B"]),
    (Pad::East, ["B", "○", "A"]),
    (Pad::West, ["X", "□", "Y"]),
    (Pad::North, ["Y", "△", "X"]),
    (Pad::LeftBumper, ["LB", "L1", "L"]),
    (Pad::RightBumper, ["RB", "R1", "R"]),
    (Pad::LeftTrigger, ["LT", "L2", "ZL"]),
    (Pad::RightTrigger, ["RT", "R2", "ZR"]),
    (Pad::LeftStick, ["LS", "L3", "LS"]),
    (Pad::RightStick, ["RS", "R3", "RS"]),
    (Pad::Select, ["View", "Share", "−"]),
    (Pad::Start, ["Menu", "Options", "+"]),
    (Pad::Up, ["▲"; 3]),
    (Pad::Down, ["▼"; 3]),
    (Pad::Left, ["◀"; 3]),
    (Pad::Right, ["▶"; 3]),
];

impl Brand {
    /// The brand of a USB vendor's gamepads. Most makers follow the Xbox.
    pub fn of(vendor: u16) -> Self {
        match vendor {
            0x054c => Self::PlayStation,
            0x057e => Self::Nintendo,
            _ => Self::Xbox,
        }
    }

    pub fn sign(self, button: Pad) -> String {
        self.label(&Key::Pad(button).name())
    }

    /// The signs of a button or a chord, from its name.
    pub(super) fn label(self, name: &str) -> String {
        let sign = |name| SIGNS.iter().find(|it| Key::Pad(it.0).name() == name);
        let signs = name.split('+').filter_map(sign);
        Vec::from_iter(signs.map(|it| it.1[self as usize])).join("+")
    }
}

/// Anything that an action can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// A place on the keyboard.
    Board(KeyCode),
    Mouse(Button),
    Pad(Pad),
    /// A gamepad's button, while the left trigger is held.
    Chord(Pad),
}

impl Key {
    /// Its name in the settings file.
    pub(super) fn name(self) -> String {
        match self {
            Self::Board(key) => format!("{key:?}"),
            Self::Mouse(button) => format!("Mouse{button:?}"),
            Self::Pad(button) => format!("{button:?}"),
            Self::Chord(button) => format!("LeftTrigger+{button:?}"),
        }
    }
}

/// What is pressed in menus and panels. These cannot be rebound, so nobody is ever locked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Click,
    RightClick,
    Discard,
    Back,
    /// Moves the focus, to the right and down.
    Step([i8; 2]),
}

impl Sign {
    const KEYS: [(Self, KeyCode, Pad); 9] = [
        (Self::Click, KeyCode::Enter, Pad::South),
        (Self::Click, KeyCode::NumpadEnter, Pad::South),
        (Self::RightClick, KeyCode::Space, Pad::West),
        (Self::Discard, KeyCode::Delete, Pad::North),
        (Self::Back, KeyCode::Escape, Pad::East),
        (Self::Step([0, -1]), KeyCode::ArrowUp, Pad::Up),
        (Self::Step([0, 1]), KeyCode::ArrowDown, Pad::Down),
        (Self::Step([-1, 0]), KeyCode::ArrowLeft, Pad::Left),
        (Self::Step([1, 0]), KeyCode::ArrowRight, Pad::Right),
    ];

    pub fn of(key: Key) -> Option<Self> {
        let is_its = |it: &(_, _, _)| [Key::Board(it.1), Key::Pad(it.2)].contains(&key);
        Some(Self::KEYS.into_iter().find(is_its)?.0)
    }

    /// The name of its button on a gamepad, or with none, of its key.
    pub fn label(self, pad: Option<Brand>, phrases: &Phrases) -> String {
        let found = Self::KEYS.into_iter().find(|it| it.0 == self);
        found.map_or(String::new(), |(_, key, button)| match pad {
            Some(brand) => brand.sign(button),
            None => in_words(usual_label(&Key::Board(key).name()), phrases),
        })
    }
}

/// The keys that bear another sign than on a US keyboard, by their names.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Letters(BTreeMap<String, String>);

impl Letters {
    /// Notes what a key types. Keyboards for other scripts bear the US letters too, and every
    /// keyboard bears the digits.
    pub fn learn(&mut self, key: KeyCode, letter: char) {
        let name = Key::Board(key).name();
        let capital = letter.to_uppercase().to_string();
        let label = match capital.chars().count() {
            1 => capital,
            _ => letter.to_string(),
        };
        let is_latin = ('!'..'\u{250}').contains(&letter);
        let is_digit = name.starts_with("Digit") || name.starts_with("Numpad");
        match is_latin && !is_digit && label != usual_label(&name) {
            true => self.0.insert(name, label),
            false => self.0.remove(&name),
        };
    }

    /// The sign on a key or a mouse button, from its name.
    pub(super) fn label(&self, name: &str) -> String {
        (self.0.get(name).cloned()).unwrap_or_else(|| usual_label(name).to_owned())
    }
}

/// A label in the player's language, if it has a phrase such as `cap_space`.
pub(super) fn in_words(label: &str, phrases: &Phrases) -> String {
    let key = format!("cap_{}", label.to_lowercase());
    (if phrases.has(&key) {
        phrases.get(&key)
    } else {
        label
    })
    .to_owned()
}

fn usual_label(name: &str) -> &str {
    match name {
        "AltLeft" => "Alt",
        "Escape" => "Esc",
        "ArrowUp" => "↑",
        "ArrowLeft" => "←",
        "ArrowDown" => "↓",
        "ArrowRight" => "→",
        "Backquote" => "`",
        "Minus" => "-",
        "Equal" => "=",
        "BracketLeft" => "[",
        "BracketRight" => "]",
        "Backslash" => "\\",
        "IntlBackslash" => "<",
        "Semicolon" => ";",
        "Quote" => "'",
        "Comma" => ",",
        "Period" => ".",
        "Slash" => "/",
        "MouseLeft" => "LMB",
        "MouseRight" => "RMB",
        "MouseMiddle" => "MMB",
        "MouseBack" => "M4",
        "MouseForward" => "M5",
        key => key.trim_start_matches("Key").trim_start_matches("Digit"),
    }
}
