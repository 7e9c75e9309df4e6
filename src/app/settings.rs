//! The player's preferences, in `settings.json` beside the saves.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::keys::{Chosen, Keys, Layout, Letters};
use super::loot_filter::LootFilter;
use crate::content::{Fault, Files, Phrases, language};
use crate::game::{Campaign, Saves};
use crate::gfx::Backend;

const FILE: &str = "settings.json";
const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    version: u32,
    pub effects: f32,
    pub music: f32,
    /// The size of the interface.
    pub scale: f32,
    /// The size of its small print, beyond that.
    pub text: f32,
    /// How much the view shakes, and how brightly blows and spells flash.
    pub shake: f32,
    pub flash: f32,
    /// What is usually held down goes on from one press to the next.
    pub toggles: bool,
    /// Rarity and danger are told by signs, as well as by colour.
    pub cues: bool,
    pub full_screen: bool,
    /// It counts from the next start.
    pub backend: Backend,
    pub loot_filter: LootFilter,
    /// With none, the system's is used.
    pub language: Option<String>,
    keys: Chosen,
    /// The same for games with an army, whose usual keys are others.
    army_keys: Chosen,
    /// Both again for the gamepad.
    buttons: Chosen,
    army_buttons: Chosen,
    pub letters: Letters,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            effects: 0.8,
            music: 0.7,
            scale: 1.0,
            text: 1.0,
            shake: 1.0,
            flash: 1.0,
            toggles: false,
            cues: false,
            full_screen: false,
            backend: Backend::Auto,
            loot_filter: LootFilter::All,
            language: None,
            keys: Chosen::default(),
            army_keys: Chosen::default(),
            buttons: Chosen::default(),
            army_buttons: Chosen::default(),
            letters: Letters::default(),
        }
    }
}

/// A setting that is a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Slider {
    Effects,
    Music,
    Scale,
    Text,
    Shake,
    Flash,
}

impl Slider {
    pub const ALL: [Self; 6] = [
        Self::Effects,
        Self::Music,
        Self::Scale,
        Self::Text,
        Self::Shake,
        Self::Flash,
    ];
    /// Each is set to a whole number of these.
    pub const STEP: f32 = 0.05;

    pub fn range(self) -> RangeInclusive<f32> {
        match self {
            Self::Effects | Self::Music | Self::Shake | Self::Flash => 0.0..=1.0,
            Self::Text => 1.0..=1.3,
            Self::Scale => 0.7..=1.25,
        }
    }
}

impl Settings {
    /// The settings in a folder, or the usual ones if it has none.
    pub fn load(folder: &Path) -> Result<Self, Fault> {
        let (files, path) = Files::around(folder.join(FILE));
        if !files.exists(&path) {
            return Ok(Self::default());
        }
        let mut settings: Self = files.json(&path)?;
        if settings.version > VERSION {
            return Err(files.fault(&path, "was written by a newer version of Flagstone"));
        }
        for slider in Slider::ALL {
            let value = *settings.value(slider);
            settings.set(slider, value);
        }
        Ok(settings)
    }

    /// Replaces the file at a stroke. One that cannot be read is kept under another name.
    pub fn save(&self, folder: &Path) -> Result<(), Fault> {
        let fault = |error: &dyn Display| Fault::new(folder.join(FILE).display(), error);
        if Self::load(folder).is_err() {
            let mut names =
                (1..).map(|number| folder.join(format!("settings-unread-{number}.json")));
            let aside = names.find(|name| !name.exists()).unwrap_or_default();
            std::fs::rename(folder.join(FILE), aside).map_err(|error| fault(&error))?;
        }
        let text = serde_json::to_string_pretty(self).map_err(|error| fault(&error))?;
        Saves::new(folder).write_beside(FILE, &text)
    }

    /// The keys that a game is played with.
    pub fn keys(&self, layout: Layout) -> Keys {
        let chosen = match (layout.pad, layout.is_army) {
            (None, false) => &self.keys,
            (None, true) => &self.army_keys,
            (Some(_), false) => &self.buttons,
            (Some(_), true) => &self.army_buttons,
        };
        Keys::new(chosen, layout, &self.letters)
    }

    /// The language that a game is played in.
    pub fn language(&self, campaign: &Campaign) -> String {
        let wanted = self
            .language
            .clone()
            .into_iter()
            .chain(sys_locale::get_locales());
        language::choose(&campaign.languages(), wanted).to_owned()
    }

    /// What the choice of language is called, unless a game has only one.
    pub fn language_name(&self, campaign: &Campaign, phrases: &Phrases) -> Option<String> {
        let (offered, name) = (campaign.languages(), phrases.get("language_name"));
        (offered.len() > 1).then(|| {
            match self
                .language
                .as_ref()
                .is_some_and(|it| offered.contains(it))
            {
                true => name.to_owned(),
                false => phrases.fill("language_of_system", &[("name", &name)]),
            }
        })
    }

    /// Goes on to a game's next language and, after the last, back to the system's.
    pub fn next_language(&mut self, campaign: &Campaign) {
        let offered = campaign.languages();
        let now = offered
            .iter()
            .position(|it| Some(it) == self.language.as_ref());
        self.language = offered.get(now.map_or(0, |it| it + 1)).cloned();
    }

    /// Those keys that the player has changed.
    pub fn chosen(&mut self, layout: Layout) -> &mut Chosen {
        match (layout.pad, layout.is_army) {
            (None, false) => &mut self.keys,
            (None, true) => &mut self.army_keys,
            (Some(_), false) => &mut self.buttons,
            (Some(_), true) => &mut self.army_buttons,
        }
    }

    pub fn value(&mut self, slider: Slider) -> &mut f32 {
        match slider {
            Slider::Effects => &mut self.effects,
            Slider::Music => &mut self.music,
            Slider::Scale => &mut self.scale,
            Slider::Text => &mut self.text,
            Slider::Shake => &mut self.shake,
            Slider::Flash => &mut self.flash,
        }
    }

    /// Sets a slider to the nearest step within its range.
    pub fn set(&mut self, slider: Slider, value: f32) {
        let (least, most) = slider.range().into_inner();
        *self.value(slider) =
            ((value / Slider::STEP).round() / Slider::STEP.recip()).clamp(least, most);
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use ggez::winit::keyboard::KeyCode;

    use super::*;
    use crate::app::keys::{Action, Button, Key};

    /// Every later version must read this file whole.
    const VERSION_1: &str = r#"{"version": 1, "effects": 0.25, "music": 0.0, "scale": 1.2,
        "full_screen": true, "keys": {"bag": "KeyB"}}"#;

    #[test]
    fn version_1_is_read_whole_and_written_back() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(FILE), format!("\u{feff}{VERSION_1}")).unwrap();

        let settings = Settings::load(folder.path()).unwrap();
        settings.save(folder.path()).unwrap();

        assert_eq!(
            (settings.effects, settings.music, settings.scale),
            (0.25, 0.0, 1.2)
        );
        assert!(settings.full_screen);
        let keys = settings.keys(Layout::default());
        assert_eq!(keys.action(Key::Board(KeyCode::KeyB)), Some(Action::Bag));
        assert_eq!(keys.click_of(Action::Primary), Some(Button::Left));
        assert_eq!(
            (settings.text, settings.shake, settings.flash),
            (1.0, 1.0, 1.0)
        );
        assert_eq!(Settings::load(folder.path()), Ok(settings));
    }

    #[test]
    fn a_damaged_or_newer_file_is_reported_and_never_lost() {
        for text in [&VERSION_1[..40], r#"{"version": 2}"#] {
            let folder = tempfile::tempdir().unwrap();
            fs::write(folder.path().join(FILE), text).unwrap();

            assert!(
                Settings::load(folder.path())
                    .unwrap_err()
                    .file
                    .ends_with(FILE)
            );
            Settings::default().save(folder.path()).unwrap();

            let mut files = fs::read_dir(folder.path()).unwrap();
            assert!(files.any(|file| fs::read_to_string(file.unwrap().path()).unwrap() == text));
        }
    }
}
