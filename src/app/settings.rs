//! The player's preferences, in `settings.json` beside the saves.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::keys::{Action, Chosen, Keys};
use super::loot_filter::LootFilter;
use crate::content::{Fault, Files, Phrases};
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
    pub full_screen: bool,
    /// It counts from the next start.
    pub backend: Backend,
    pub loot_filter: LootFilter,
    keys: Chosen,
    /// The same for games with an army, whose usual keys are others.
    army_keys: Chosen,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            effects: 0.8,
            music: 0.7,
            scale: 1.0,
            full_screen: false,
            backend: Backend::Auto,
            loot_filter: LootFilter::All,
            keys: Chosen::default(),
            army_keys: Chosen::default(),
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
}

impl Slider {
    pub const ALL: [Self; 3] = [Self::Effects, Self::Music, Self::Scale];

    pub fn range(self) -> RangeInclusive<f32> {
        match self {
            Self::Effects | Self::Music => 0.0..=1.0,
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
    pub fn keys(&self, campaign: &Campaign) -> Keys {
        match campaign.manifest.rules.army {
            true => Keys::new(&self.army_keys, true),
            false => Keys::new(&self.keys, false),
        }
    }

    /// What the loot filter is called.
    pub fn loot_filter_name(&self, campaign: &Campaign, phrases: &Phrases) -> String {
        let key = self.keys(campaign).label(Action::Labels);
        self.loot_filter.name(&campaign.data, phrases, &key)
    }

    /// Those keys that the player has changed.
    pub fn chosen(&mut self, campaign: &Campaign) -> &mut Chosen {
        match campaign.manifest.rules.army {
            true => &mut self.army_keys,
            false => &mut self.keys,
        }
    }

    pub fn value(&mut self, slider: Slider) -> &mut f32 {
        match slider {
            Slider::Effects => &mut self.effects,
            Slider::Music => &mut self.music,
            Slider::Scale => &mut self.scale,
        }
    }

    /// Sets a slider to the nearest twentieth within its range.
    pub fn set(&mut self, slider: Slider, value: f32) {
        let (least, most) = slider.range().into_inner();
        *self.value(slider) = ((value * 20.0).round() / 20.0).clamp(least, most);
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use ggez::winit::keyboard::KeyCode;

    use super::*;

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
        let keys = Keys::new(&settings.keys, false);
        assert_eq!(keys.action(KeyCode::KeyB), Some(Action::Bag));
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
