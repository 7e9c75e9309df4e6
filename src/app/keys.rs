//! What keys do.

use std::collections::BTreeMap;

use ggez::winit::keyboard::KeyCode;
use serde::{Deserialize, Serialize};

/// Something that a key can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Up,
    Left,
    Down,
    Right,
    Skill(usize),
    Belt(usize),
    NextUnit,
    Regroup,
    Bag,
    Character,
    Map,
    QuickSave,
    QuickLoad,
    FullScreen,
    Debug,
}

/// Every action, with its name in the settings file and its usual key.
const ACTIONS: [(Action, &str, KeyCode); 23] = [
    (Action::Up, "up", KeyCode::KeyW),
    (Action::Left, "left", KeyCode::KeyA),
    (Action::Down, "down", KeyCode::KeyS),
    (Action::Right, "right", KeyCode::KeyD),
    (Action::Skill(0), "skill_1", KeyCode::Digit1),
    (Action::Skill(1), "skill_2", KeyCode::Digit2),
    (Action::Skill(2), "skill_3", KeyCode::Digit3),
    (Action::Skill(3), "skill_4", KeyCode::Digit4),
    (Action::Skill(4), "skill_5", KeyCode::Digit5),
    (Action::Skill(5), "skill_6", KeyCode::Digit6),
    (Action::Belt(0), "belt_1", KeyCode::KeyQ),
    (Action::Belt(1), "belt_2", KeyCode::KeyE),
    (Action::Belt(2), "belt_3", KeyCode::KeyT),
    (Action::Belt(3), "belt_4", KeyCode::KeyR),
    (Action::NextUnit, "next_unit", KeyCode::Tab),
    (Action::Regroup, "regroup", KeyCode::KeyF),
    (Action::Bag, "bag", KeyCode::KeyI),
    (Action::Character, "character", KeyCode::KeyC),
    (Action::Map, "map", KeyCode::KeyM),
    (Action::QuickSave, "quick_save", KeyCode::F5),
    (Action::QuickLoad, "quick_load", KeyCode::F9),
    (Action::FullScreen, "full_screen", KeyCode::F11),
    (Action::Debug, "debug", KeyCode::F3),
];

/// The keys that the player has changed, by the names of action and key. Keys are places on the
/// keyboard, so WASD is in the same place on every layout.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Keys(BTreeMap<String, String>);

impl Keys {
    /// Every action, with its name.
    pub fn actions() -> impl Iterator<Item = (Action, &'static str)> {
        ACTIONS.into_iter().map(|(action, name, _)| (action, name))
    }

    /// The number from 1 to 9 on a key, if it has one.
    pub fn digit(key: KeyCode) -> Option<usize> {
        let name = name_of(key);
        let digit = name.strip_prefix("Digit").or(name.strip_prefix("Numpad"))?;
        digit.parse().ok().filter(|digit| *digit > 0)
    }

    fn bound(&self) -> impl Iterator<Item = (Action, &'static str, String)> {
        ACTIONS.into_iter().map(|(action, name, usual)| {
            (
                action,
                name,
                self.0.get(name).cloned().unwrap_or_else(|| name_of(usual)),
            )
        })
    }

    pub fn action(&self, key: KeyCode) -> Option<Action> {
        let key = name_of(key);
        self.bound()
            .find(|(.., bound)| *bound == key)
            .map(|(action, ..)| action)
    }

    /// The key's name as the player knows it, or nothing if the action has no key.
    pub fn label(&self, action: Action) -> String {
        let key = self
            .bound()
            .find(|(bound, ..)| *bound == action)
            .map(|(.., key)| key)
            .unwrap_or_default();
        key.trim_start_matches("Key")
            .trim_start_matches("Digit")
            .to_owned()
    }

    /// Binds a key. The action that had it gets this action's old key, so none is left without.
    pub fn bind(&mut self, action: Action, key: KeyCode) {
        let bound: Vec<_> = self.bound().collect();
        let Some((_, name, old)) = bound.iter().find(|(bound, ..)| *bound == action) else {
            return;
        };
        let key = name_of(key);
        if let Some((_, other, _)) = bound.iter().find(|(.., bound)| *bound == key) {
            self.0.insert((*other).to_owned(), old.clone());
        }
        self.0.insert((*name).to_owned(), key);
    }
}

fn name_of(key: KeyCode) -> String {
    format!("{key:?}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn check_knows_every_name_that_a_hint_can_hold() {
        let names = ACTIONS.map(|(_, name, _)| name);

        assert_eq!(names, crate::content::Phrases::KEY_NAMES);
    }

    #[test]
    fn taking_another_actions_key_swaps_the_two() {
        let mut keys = Keys::default();

        keys.bind(Action::Bag, KeyCode::KeyM);

        assert_eq!(keys.action(KeyCode::KeyM), Some(Action::Bag));
        assert_eq!(keys.action(KeyCode::KeyI), Some(Action::Map));
        assert_eq!(keys.label(Action::Map), "I");
        assert_eq!(keys.label(Action::Skill(0)), "1");
    }
}
