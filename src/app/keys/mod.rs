//! Which key does what. A game with an army has a layout of its own.

mod action;

use std::collections::BTreeMap;

use ggez::winit::keyboard::KeyCode;
use serde::{Deserialize, Serialize};

use action::ACTIONS;
pub use action::{Action, Page, Verb};

/// The keys that the player has changed in one layout, by the names of action and key. Keys are
/// places on the keyboard, so WASD is in the same place in every language.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Chosen(BTreeMap<String, String>);

impl Chosen {
    /// Binds a key. The action that had it gets this action's old key, so none is left without.
    pub fn bind(&mut self, is_army: bool, action: Action, key: KeyCode) {
        let Keys(bound) = Keys::new(self, is_army);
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

/// The actions of one layout, each with its name and its key.
pub struct Keys(Vec<(Action, &'static str, String)>);

impl Keys {
    /// An action whose usual key the player has given to another gets a spare one.
    pub fn new(Chosen(chosen): &Chosen, is_army: bool) -> Self {
        let own = |(action, name, usual): (_, &'static str, [Option<KeyCode>; 2])| {
            let usual = name_of(usual[usize::from(is_army)]?);
            let is_free = chosen.values().all(|it| *it != usual);
            let key = chosen.get(name).cloned().or(is_free.then_some(usual));
            Some((action, name, key.unwrap_or_default()))
        };
        let mut bound: Vec<_> = ACTIONS.into_iter().filter_map(own).collect();
        while let Some(lacking) = bound.iter().position(|(.., key)| key.is_empty()) {
            let letters = ('A'..='Z').map(|letter| format!("Key{letter}"));
            let digits = ('0'..='9').map(|digit| format!("Digit{digit}"));
            let mut spare = letters
                .chain(digits)
                .chain((1..).map(|it| format!("F{it}")));
            let spare = spare.find(|key| bound.iter().all(|(.., it)| it != key));
            bound[lacking].2 = spare.unwrap_or_default();
        }
        Self(bound)
    }

    /// Every action, with its name.
    pub fn actions(&self) -> impl Iterator<Item = (Action, &'static str)> {
        self.0.iter().map(|(action, name, _)| (*action, *name))
    }

    /// The number from 1 to 9 on a key, if it has one.
    pub fn digit(key: KeyCode) -> Option<usize> {
        let name = name_of(key);
        let digit = name.strip_prefix("Digit").or(name.strip_prefix("Numpad"))?;
        digit.parse().ok().filter(|digit| *digit > 0)
    }

    pub fn action(&self, key: KeyCode) -> Option<Action> {
        let key = name_of(key);
        let bound = self.0.iter().find(|(.., bound)| *bound == key);
        bound.map(|(action, ..)| *action)
    }

    /// The key's name as the player knows it, or nothing if the action has no key.
    pub fn label(&self, action: Action) -> String {
        let bound = self.0.iter().find(|(bound, ..)| *bound == action);
        match bound.map_or("", |(.., key)| key) {
            "AltLeft" => "Alt",
            "ArrowUp" => "↑",
            "ArrowLeft" => "←",
            "ArrowDown" => "↓",
            "ArrowRight" => "→",
            key => key.trim_start_matches("Key").trim_start_matches("Digit"),
        }
        .to_owned()
    }
}

fn name_of(key: KeyCode) -> String {
    format!("{key:?}")
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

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
            assert_each_has_its_own(&Keys::new(&Chosen::default(), is_army));
        }
    }

    #[test]
    fn a_chosen_key_is_kept_and_the_action_whose_usual_key_it_is_gets_a_spare_one() {
        let chosen = r#"{"map": "KeyN", "debug": "KeyJ", "quick_save": "KeyB", "up": "ArrowUp",
            "skill_1": "KeyZ", "skill_2": "KeyX", "skill_3": "KeyV", "skill_4": "Space"}"#;
        let keys = Keys::new(&serde_json::from_str(chosen).unwrap(), false);

        assert_eq!(keys.action(KeyCode::KeyN), Some(Action::Map));
        assert_eq!(keys.action(KeyCode::KeyJ), Some(Action::Debug));
        assert_eq!(keys.action(KeyCode::KeyB), Some(Action::QuickSave));
        assert_eq!(keys.action(KeyCode::ArrowUp), Some(Action::Up));
        assert_eq!(keys.action(KeyCode::Space), Some(Action::Skill(3)));
        assert_eq!(keys.label(Action::Page(Page::Skills)), "K");
        assert_each_has_its_own(&keys);
    }

    #[test]
    fn taking_another_actions_key_swaps_the_two() {
        let mut chosen = Chosen::default();

        chosen.bind(false, Action::Bag, KeyCode::KeyM);

        let keys = Keys::new(&chosen, false);
        assert_eq!(keys.action(KeyCode::KeyM), Some(Action::Bag));
        assert_eq!(keys.action(KeyCode::KeyI), Some(Action::Map));
        assert_eq!(keys.label(Action::Map), "I");
        assert_eq!(keys.label(Action::Skill(0)), "1");
    }
}
