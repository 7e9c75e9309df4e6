//! Scenarios: further ways to begin, which a game ships as folders that are laid over it as mods are.

use std::path::Path;

use super::{Fault, Files};

/// The folder, in a game or a mod, that holds one for each scenario.
pub(super) const FOLDER: &str = "scenarios";

impl Files {
    /// These files with a scenario's laid over them: the game's part of it, and then each mod's.
    pub fn with_scenario(&self, id: &str) -> Result<Self, Fault> {
        let (game, top) = (self.game_layers(), format!("{FOLDER}/{id}"));
        let mut parts = Vec::new();
        for layer in game {
            parts.extend(layer.within(&top)?);
        }
        match parts.is_empty() {
            true => Err(game[0].fault(&top, "no such folder")),
            false => Ok(Self::layered(game.to_vec(), Some(id), parts)),
        }
    }

    /// The layers that hold the story and its maps: a scenario's, or else all.
    pub fn story_layers(&self) -> &[Self] {
        match self.scenario() {
            Some(_) => &self.layers()[self.game_layers().len()..],
            None => self.layers(),
        }
    }

    /// The game in a folder. If that is a scenario's, the game that ships it, with it laid over.
    pub(super) fn game_at(root: &Path) -> Option<Self> {
        let game = |root| Self::folder(root).ok().filter(Self::has_manifest);
        let scenario = || {
            let (id, all) = (root.file_name()?.to_str()?, root.parent()?);
            let is_scenario = all.file_name()?.eq_ignore_ascii_case(FOLDER);
            let owner = all.parent().filter(|_| is_scenario)?;
            game(owner)?.with_scenario(id).ok()
        };
        scenario().or_else(|| game(root))
    }

    fn has_manifest(&self) -> bool {
        self.exists(super::files::MANIFEST)
    }
}
