//! What keys do.

use std::collections::BTreeMap;

use ggez::winit::keyboard::KeyCode;
use serde::{Deserialize, Serialize};

use crate::content::data::Quest;
use crate::game::{Command, Game};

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
    TakeControl,
    Bag,
    Character,
    Page(Page),
    Map,
    QuickSave,
    QuickLoad,
    FullScreen,
    Debug,
}

impl Action {
    /// Whether it is of use to the party as it is now.
    pub fn is_offered(self, game: &Game) -> bool {
        match self {
            Self::TakeControl => {
                (game.members()).any(|id| game.check(&Command::Control(id)).is_ok())
            }
            Self::Page(Page::Skills) => game.is_bar_free(),
            Self::Page(Page::Talents) => game.members().any(|id| game.talents(id).next().is_some()),
            Self::Page(Page::Journal) => {
                game.campaign()
                    .data
                    .quests
                    .values()
                    .any(Quest::needs_journal)
                    || !game.notes().is_empty()
                    || game.quests().iter().any(|it| it.failed)
            }
            _ => true,
        }
    }
}

/// A panel in the middle of the window. One is open at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Skills,
    Talents,
    Journal,
}

/// Every action, with its name in the settings file and its usual key.
const ACTIONS: [(Action, &str, KeyCode); 27] = [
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
    (Action::TakeControl, "take_control", KeyCode::KeyG),
    (Action::Bag, "bag", KeyCode::KeyI),
    (Action::Character, "character", KeyCode::KeyC),
    (Action::Page(Page::Skills), "skill_book", KeyCode::KeyK),
    (Action::Page(Page::Talents), "talents", KeyCode::KeyN),
    (Action::Page(Page::Journal), "journal", KeyCode::KeyJ),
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

    /// Each action's key. One whose usual key the player has given to another gets a spare letter.
    fn bound(&self) -> impl Iterator<Item = (Action, &'static str, String)> {
        let is_chosen = |key: &String| self.0.values().any(|it| it == key);
        let is_usual = |key: &String| ACTIONS.iter().any(|(.., it)| name_of(*it) == *key);
        let letters = ('A'..='Z').map(|letter| format!("Key{letter}"));
        let mut spare = letters.filter(move |key| !is_chosen(key) && !is_usual(key));
        ACTIONS.into_iter().map(move |(action, name, usual)| {
            let key = (self.0.get(name).cloned())
                .or_else(|| Some(name_of(usual)).filter(|key| !is_chosen(key)))
                .or_else(|| spare.next());
            (action, name, key.unwrap_or_default())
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
    fn a_chosen_key_is_kept_and_the_action_whose_usual_key_it_is_gets_a_spare_one() {
        let chosen = r#"{"map": "KeyN", "debug": "KeyJ", "quick_save": "KeyB"}"#;
        let keys: Keys = serde_json::from_str(chosen).unwrap();

        assert_eq!(keys.action(KeyCode::KeyN), Some(Action::Map));
        assert_eq!(keys.action(KeyCode::KeyJ), Some(Action::Debug));
        assert_eq!(keys.action(KeyCode::KeyB), Some(Action::QuickSave));
        assert_eq!(keys.label(Action::Page(Page::Skills)), "K");
        let labels: std::collections::BTreeSet<_> =
            Keys::actions().map(|(it, _)| keys.label(it)).collect();
        assert!(labels.len() == ACTIONS.len() && !labels.contains(""));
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
