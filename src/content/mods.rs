//! Mods: folders that are laid over a game's own files.

use std::path::{Path, PathBuf};

use super::data::MANIFEST;
use super::{Fault, Files, scenarios};

/// The folders that hold a game's content, or a mod's.
const TOPS: [&str; 2] = ["assets", "maps"];

impl Files {
    /// These files with the folders of mods laid over them. The last to have a path serves for it.
    /// A scenario stays on top.
    pub fn with_mods(self, folders: &[PathBuf]) -> Result<Self, Fault> {
        let real = |root: &Path| root.canonicalize().ok();
        let mut mods = self.game_layers().to_vec();
        let mut seen = vec![self.root().and_then(real)];
        for folder in folders {
            let files = Self::folder(folder)?;
            let is_top = |top| folder.join(files.spelling(top)).is_dir();
            let cause = match seen.iter().position(|it| *it == real(folder)) {
                Some(0) => "is the game itself, and cannot be its own mod",
                Some(_) => "this mod is given twice",
                None if !TOPS.into_iter().chain([scenarios::FOLDER]).any(is_top) => {
                    "is no mod: it holds neither a folder \"assets\" nor a folder \"maps\""
                }
                None => {
                    seen.push(real(folder));
                    mods.push(files);
                    continue;
                }
            };
            return Err(Fault::new(folder.display(), cause));
        }
        let game = Self::layered(mods, None, Vec::new());
        match self.scenario() {
            Some(id) => game.with_scenario(id),
            None => Ok(game),
        }
    }

    /// The names of the mods' folders, in order. Saves know mods by these, so a mod can be moved.
    pub fn mod_names(&self) -> Vec<String> {
        let name = |files: &Self| {
            let root = files.root()?;
            // `.` has no name of its own.
            let real = || Some(root.canonicalize().ok()?.file_name()?.to_owned());
            let name = root.file_name().map(ToOwned::to_owned).or_else(real)?;
            Some(name.to_string_lossy().into_owned())
        };
        self.game_layers()[1..].iter().filter_map(name).collect()
    }

    /// The layer that serves for a path, and the path within it.
    ///
    /// When a mod's map uses a tileset of the game's, Tiled writes the way from one folder to the
    /// other, as in `../game/maps/ground.tsj`. That holds only on its maker's disk, so such a path
    /// is read from its `maps` or `assets` on, among the layers.
    pub(super) fn layer<'a>(&self, path: &'a str) -> (&Self, &'a str) {
        let [game, _, ..] = self.layers() else {
            return (self, path);
        };
        let leaves = path.starts_with("../") || path.starts_with('/') || path.contains(":/");
        let is_top = |step: &str| TOPS.iter().any(|top| top.eq_ignore_ascii_case(step));
        let tails = path.match_indices('/').map(|(at, _)| &path[at + 1..]);
        let tails = tails.filter(|tail| leaves && tail.split('/').next().is_some_and(is_top));
        let holder = |path| Some((self.layers().iter().rfind(|it| it.claims(path))?, path));
        (tails.chain([path]).find_map(holder)).unwrap_or((game, path))
    }

    /// The layer that wrote what is at a key path of a file. Manifests are merged key by key.
    pub(super) fn writer_of(&self, path: &str, keys: &str) -> &Self {
        let key = keys.split(['.', '[']).next().unwrap_or_default();
        let writes =
            |it: &&Self| (it.json::<serde_json::Value>(path)).is_ok_and(|it| it.get(key).is_some());
        match self.layers() {
            [game, mods @ ..] if path == MANIFEST => mods.iter().rfind(writes).unwrap_or(game),
            _ => self,
        }
    }
}
