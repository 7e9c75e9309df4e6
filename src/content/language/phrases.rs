//! The words of the interface, from `assets/ui/text.json`, in the language being played.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::sync::Arc;

use serde::Serialize;

use super::line::{Line, Mark};
use super::translation::Translation;
use crate::content::data::Data;
use crate::content::{Faults, Files, unknown};

const PATH: &str = "assets/ui/text.json";

/// Every phrase of the interface, by key. A game's file need only hold those that it changes.
#[derive(Clone, Debug)]
pub struct Phrases {
    phrases: BTreeMap<String, String>,
    /// The keys whose phrase is not the built-in one.
    reworded: BTreeSet<String>,
    translation: Option<Arc<Translation>>,
    /// The message of each translated phrase that has values.
    marks: BTreeMap<String, Mark>,
}

impl Phrases {
    /// The file that holds them.
    pub const PATH: &str = PATH;

    /// The names that a hint can hold, each of which becomes one of the player's keys.
    #[rustfmt::skip]
    pub const KEY_NAMES: [&str; 59] = [
        "primary", "secondary", "grab", "interact",
        "up", "left", "down", "right", "skill_1", "skill_2", "skill_3", "skill_4", "skill_5",
        "skill_6", "belt_1", "belt_2", "belt_3", "belt_4", "next_unit", "regroup", "take_control",
        "move", "stop", "hold", "patrol", "attack_move", "focus", "follow", "group_1", "group_2",
        "group_3", "group_4", "group_5", "group_6", "group_7", "group_8", "group_9", "select_hero",
        "select_army", "look_up", "look_left", "look_down", "look_right", "look_at_hero",
        "look_at_alert", "pause", "bag", "character", "skill_book", "talents", "journal", "map",
        "overlay", "labels", "loot_filter", "quick_save", "quick_load", "full_screen", "debug",
    ];

    /// The built-in phrases, replaced by any of the game's own, and then by each mod's.
    pub fn load(files: &Files) -> Result<Self, Faults> {
        let mut phrases: BTreeMap<String, String> = Files::demo().json(PATH)?;
        let (mut faults, mut reworded) = (Faults::default(), BTreeSet::new());
        for files in files.layers().iter().filter(|it| it.claims(PATH)) {
            for (key, text) in files.json::<BTreeMap<String, String>>(PATH)? {
                match phrases.get_mut(&key) {
                    Some(phrase) if *phrase == text => {}
                    Some(phrase) => {
                        *phrase = text;
                        reworded.insert(key);
                    }
                    None => faults.push_with(|| {
                        files.fault_at(PATH, &key, unknown("phrase", &key, phrases.keys()))
                    }),
                }
            }
        }
        faults.or_ok(Self {
            phrases,
            reworded,
            translation: None,
            marks: BTreeMap::new(),
        })
    }

    /// The same in a language, as far as the game is translated into it. What is broken in the
    /// translation is reported and left out.
    pub fn translated(
        mut self,
        files: &Files,
        data: &Data,
        tag: &str,
        faults: &mut Faults,
    ) -> Self {
        if !files.claims(&super::path(tag)) {
            return self;
        }
        let mut translation = Translation::load(files, tag, data.forms().map(|it| it.1), faults);
        for line in self.lines() {
            let names = line.values();
            let braced = names
                .iter()
                .map(|name| (name.as_str(), format!("{{{name}}}")));
            if let Some(phrase) = translation.fill(line.mark(), braced) {
                self.marks
                    .extend((!names.is_empty()).then(|| (line.place.clone(), line.mark())));
                self.phrases.insert(line.place, phrase);
            }
        }
        self.get("decimal_mark")
            .clone_into(&mut translation.decimal_mark);
        Self {
            translation: Some(Arc::new(translation)),
            ..self
        }
    }

    /// Those that can be shown, for a translator.
    pub(crate) fn lines(&self) -> Vec<Line> {
        // The data names these, unless they are reworded.
        let is_name = |key: &str| {
            ["stat_", "gear_", "rarity_", "skill_mana"]
                .iter()
                .any(|it| key.starts_with(it))
        };
        let shown = self.phrases.iter().filter(|(key, text)| {
            !text.is_empty() && (!is_name(key) || self.reworded.contains(*key))
        });
        shown.map(|(key, text)| Line::phrase(key, text)).collect()
    }

    /// A name, a speech or any other text that the game's data or its rules give, in this language.
    pub fn text<'a>(&self, source: &'a str) -> Cow<'a, str> {
        let translated = self.translation.as_ref().and_then(|it| it.text(source));
        translated.map_or(source.into(), Cow::Owned)
    }

    /// A phrase. One that does not exist is empty.
    pub fn get(&self, key: &str) -> &str {
        self.phrases.get(key).map_or("", String::as_str)
    }

    /// Whether there is such a phrase.
    pub fn has(&self, key: &str) -> bool {
        self.phrases.contains_key(key)
    }

    /// A phrase, if the game has put it in words of its own.
    pub fn reworded(&self, key: &str) -> Option<&str> {
        self.reworded.contains(key).then(|| self.get(key))
    }

    /// The phrase `FAMILY_WORD`, where the word is what `variant` serialises to.
    pub fn of(&self, family: &str, variant: impl Serialize) -> &str {
        self.get(&Self::key(family, variant))
    }

    /// The key of that phrase.
    pub fn key(family: &str, variant: impl Serialize) -> String {
        let word = serde_json::to_value(variant).unwrap_or_default();
        format!("{family}_{}", word.as_str().unwrap_or_default())
    }

    /// A phrase with each `{name}` replaced by its value.
    pub fn fill(&self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        let translated = || {
            let values = values
                .iter()
                .map(|(name, value)| (*name, value.to_string()));
            self.translation
                .as_ref()?
                .fill(*self.marks.get(key)?, values)
        };
        let value = |name: &str| Some(values.iter().find(|it| it.0 == name)?.1.to_string());
        translated().unwrap_or_else(|| Self::substitute(self.get(key), value))
    }

    /// Replaces each `{name}` that `value` knows. Values are not searched again, so a name that
    /// holds braces stays as it is.
    pub fn substitute(phrase: &str, value: impl Fn(&str) -> Option<String>) -> String {
        let mut pieces = phrase.split('{');
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            match piece
                .split_once('}')
                .and_then(|(name, rest)| Some((value(name)?, rest)))
            {
                Some((value, rest)) => text.extend([&value, rest]),
                None => text.extend(["{", piece]),
            }
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn game_with(text: &str) -> Result<Phrases, Faults> {
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir_all(folder.path().join("assets/ui")).unwrap();
        std::fs::write(folder.path().join(PATH), text).unwrap();
        Phrases::load(&Files::folder(folder.path()).unwrap())
    }

    #[test]
    fn a_game_changes_some_phrases_and_names_stay_as_they_are_written() {
        let phrases = game_with(r#"{"gained": "{name} reçu {"}"#).unwrap();

        assert_eq!(
            phrases.fill("gained", &[("name", &"{name}")]),
            "{name} reçu {"
        );
        assert_eq!(phrases.get("menu_quit"), "Quit");
    }

    #[test]
    fn a_misspelt_key_is_reported_with_the_right_one() {
        let said = game_with("{\n\"menu_qiut\": \"Go\"}")
            .unwrap_err()
            .to_string();

        assert!(
            said.contains("text.json:2") && said.contains("menu_quit"),
            "{said}"
        );
    }
}
