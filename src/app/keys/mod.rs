//! Which key does what. A game with an army has a layout of its own, and so has the gamepad.

mod action;
mod key;
mod system;
mod usual;

use std::collections::BTreeMap;

use ggez::winit::keyboard::KeyCode;
use serde::{Deserialize, Serialize};

use crate::content::Phrases;
pub use action::{Action, Page, Verb};
pub use key::{Brand, Button, Key, Letters, Pad, Sign};
pub use system::typed_letters;
use usual::ACTIONS;

/// The kind of game, and the gamepad that it is played with, if any.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Layout {
    pub is_army: bool,
    pub pad: Option<Brand>,
}

/// The keys that the player has changed in one layout, by the names of action and key. Keys are
/// places on the keyboard, so WASD is in the same place in every language.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Chosen(BTreeMap<String, String>);

impl Chosen {
    /// Binds a key. The action that had it gets this action's old key, so none is left without.
    pub fn bind(&mut self, layout: Layout, action: Action, key: Key) {
        let bound = Keys::new(self, layout, &Letters::default()).bound;
        let Some(own) = bound.iter().find(|it| it.action == action) else {
            return;
        };
        let key = key.name();
        if let Some(other) = bound.iter().find(|it| it.key == key) {
            self.0.insert(other.name.to_owned(), own.key.clone());
        }
        self.0.insert(own.name.to_owned(), key);
    }
}

/// The actions of one layout.
pub struct Keys {
    bound: Vec<Binding>,
    pub pad: Option<Brand>,
}

struct Binding {
    action: Action,
    /// The names of the action and of its key in the settings file. A gamepad may have no button for it.
    name: &'static str,
    key: String,
    /// The key, as the player knows it.
    label: String,
}

impl Keys {
    /// On a keyboard, an action whose usual key the player has given to another gets a spare one.
    pub fn new(
        Chosen(chosen): &Chosen,
        Layout { is_army, pad }: Layout,
        letters: &Letters,
    ) -> Self {
        let own = |(action, name, keys): (_, &'static str, [Option<Key>; 2])| {
            let mut usual = Some(keys[usize::from(is_army)]?);
            if pad.is_some() {
                usual = usual::buttons(action)?[usize::from(is_army)];
            }
            let is_free = |usual: &String| chosen.values().all(|it| it != usual);
            let key = (chosen.get(name).cloned()).or(usual.map(Key::name).filter(is_free));
            Some((action, name, key.unwrap_or_default()))
        };
        let mut bound: Vec<_> = ACTIONS.into_iter().filter_map(own).collect();
        while pad.is_none()
            && let Some(lacking) = bound.iter().position(|(.., key)| key.is_empty())
        {
            let letters = ('A'..='Z').map(|letter| format!("Key{letter}"));
            let digits = ('0'..='9').map(|digit| format!("Digit{digit}"));
            let mut spare = letters
                .chain(digits)
                .chain((1..).map(|it| format!("F{it}")));
            let spare = spare.find(|key| bound.iter().all(|(.., it)| it != key));
            bound[lacking].2 = spare.unwrap_or_default();
        }
        let binding = |(action, name, key): (_, _, String)| Binding {
            action,
            name,
            label: pad.map_or_else(|| letters.label(&key), |brand| brand.label(&key)),
            key,
        };
        Self {
            bound: bound.into_iter().map(binding).collect(),
            pad,
        }
    }

    /// The same, with the labels that are words in the player's language.
    pub fn worded(mut self, phrases: &Phrases) -> Self {
        for binding in &mut self.bound {
            binding.label = key::in_words(&binding.label, phrases);
        }
        self
    }

    /// Every action, with its name.
    pub fn actions(&self) -> impl Iterator<Item = (Action, &'static str)> {
        self.bound.iter().map(|it| (it.action, it.name))
    }

    /// The number from 1 to 9 on a key, if it has one.
    pub fn digit(key: KeyCode) -> Option<usize> {
        let name = Key::Board(key).name();
        let digit = name.strip_prefix("Digit").or(name.strip_prefix("Numpad"))?;
        digit.parse().ok().filter(|digit| *digit > 0)
    }

    /// What a key does. A chord that is bound to nothing does what its button alone does.
    pub fn action(&self, key: Key) -> Option<Action> {
        let name = key.name();
        match (self.bound.iter().find(|it| it.key == name), key) {
            (None, Key::Chord(button)) => self.action(Key::Pad(button)),
            (bound, _) => bound.map(|it| it.action),
        }
    }

    /// The key's name as the player knows it, or nothing if the action has no key.
    pub fn label(&self, action: Action) -> String {
        let bound = self.bound.iter().find(|it| it.action == action);
        bound.map(|it| it.label.clone()).unwrap_or_default()
    }

    /// The left or the right button of the mouse, if that is the action's key.
    pub fn click_of(&self, action: Action) -> Option<Button> {
        let is_its = |button: &Button| self.action(Key::Mouse(*button)) == Some(action);
        [Button::Left, Button::Right].into_iter().find(is_its)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    fn on_keyboard(chosen: &Chosen) -> Keys {
        Keys::new(chosen, Layout::default(), &Letters::default())
    }

    fn assert_each_has_its_own(keys: &Keys) {
        let labels: BTreeSet<_> = keys.actions().map(|(it, _)| keys.label(it)).collect();
        assert!(labels.len() == keys.actions().count() && !labels.contains(""));
    }

    #[test]
    fn check_knows_every_name_that_a_hint_can_hold() {
        let names = ACTIONS.map(|(_, name, _)| name);

        assert_eq!(names, crate::content::Phrases::KEY_NAMES);
    }

    #[test]
    fn no_two_actions_of_a_layout_have_the_same_usual_key() {
        for is_army in [false, true] {
            assert_each_has_its_own(&Keys::new(
                &Chosen::default(),
                Layout { is_army, pad: None },
                &Letters::default(),
            ));
        }
    }

    #[test]
    fn a_chosen_key_is_kept_and_the_action_whose_usual_key_it_is_gets_a_spare_one() {
        let chosen = r#"{"map": "KeyN", "debug": "KeyJ", "quick_save": "KeyB", "up": "ArrowUp",
            "skill_1": "KeyZ", "skill_2": "KeyX", "skill_3": "KeyV", "skill_4": "Space"}"#;
        let keys = on_keyboard(&serde_json::from_str(chosen).unwrap());

        assert_eq!(keys.action(Key::Board(KeyCode::KeyN)), Some(Action::Map));
        assert_eq!(keys.action(Key::Board(KeyCode::KeyJ)), Some(Action::Debug));
        assert_eq!(
            keys.action(Key::Board(KeyCode::KeyB)),
            Some(Action::QuickSave)
        );
        assert_eq!(keys.action(Key::Board(KeyCode::ArrowUp)), Some(Action::Up));
        assert_eq!(
            keys.action(Key::Board(KeyCode::Space)),
            Some(Action::Skill(3))
        );
        assert_eq!(keys.label(Action::Page(Page::Skills)), "K");
        assert_each_has_its_own(&keys);
    }

    #[test]
    fn taking_another_actions_key_swaps_the_two() {
        let mut chosen = Chosen::default();

        chosen.bind(Layout::default(), Action::Bag, Key::Board(KeyCode::KeyM));

        let keys = on_keyboard(&chosen);
        assert_eq!(keys.action(Key::Board(KeyCode::KeyM)), Some(Action::Bag));
        assert_eq!(keys.action(Key::Board(KeyCode::KeyI)), Some(Action::Map));
        assert_eq!(keys.label(Action::Map), "I");
        assert_eq!(keys.label(Action::Skill(0)), "1");
    }

    #[test]
    fn no_two_actions_share_a_button_and_each_bears_its_brands_sign() {
        for is_army in [false, true] {
            let on = |pad| {
                Keys::new(
                    &Chosen::default(),
                    Layout { is_army, pad },
                    &Letters::default(),
                )
            };
            let keys = on(Some(Brand::Xbox));
            let mut labels = Vec::from_iter(keys.actions().map(|(it, _)| keys.label(it)));
            labels.retain(|it| !it.is_empty());

            assert_eq!(BTreeSet::from_iter(&labels).len(), labels.len());
            assert_eq!(keys.label(Action::Map), "LT+View");
            assert_eq!(on(Some(Brand::of(0x054c))).label(Action::Secondary), "□");
            assert_eq!(on(Some(Brand::of(0x057e))).label(Action::Primary), "B");
        }
    }

    #[test]
    fn labels_follow_the_keyboard_but_for_digits_and_other_scripts() {
        let mut letters = Letters::default();
        for (key, letter) in [
            (KeyCode::KeyW, 'z'),
            (KeyCode::KeyA, 'q'),
            (KeyCode::KeyS, 'ы'),
            (KeyCode::KeyD, 'e'),
            (KeyCode::KeyD, 'd'),
            (KeyCode::Digit1, '&'),
        ] {
            letters.learn(key, letter);
        }

        let keys = Keys::new(&Chosen::default(), Layout::default(), &letters);
        let actions = [
            Action::Up,
            Action::Left,
            Action::Down,
            Action::Right,
            Action::Skill(0),
        ];
        assert_eq!(actions.map(|it| keys.label(it)), ["Z", "Q", "S", "D", "1"]);
    }
}
