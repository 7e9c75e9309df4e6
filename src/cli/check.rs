//! `flagstone check`: reports every fault of a map or a game.

use std::path::{Path, PathBuf};

use super::Outcome;
use crate::content::{Faults, Files, Map};
use crate::game::{Campaign, Source};
use crate::stage::{self, Setting};

/// Loads a map or a game, and reports every fault that it finds.
#[derive(clap::Args)]
pub struct Arguments {
    /// A Tiled map, or a game's folder.
    path: PathBuf,
}

pub fn run(Arguments { path }: Arguments) -> Outcome {
    let faults = if path.is_dir() {
        Campaign::check(Source::Folder(path.clone()))
    } else {
        let (map, setting) = load_map(&path)?;
        let mut faults = stage::check(&map, setting);
        if setting == Setting::Game {
            // Its objects name the game's data and other maps, and `play` needs those too.
            faults.keep(Campaign::load(Source::Map(path.clone())));
        }
        faults
    };
    faults.or_ok(())?;
    println!("{}: no faults", path.display());
    Ok(())
}

/// Loads a map as part of the game whose folder `maps` holds it, or else on its own.
pub fn load_map(path: &Path) -> Result<(Map, Setting), Faults> {
    let ((files, name), setting) = match Files::game_holding(path) {
        Some(in_game) => (in_game, Setting::Game),
        None => (Files::around(path), Setting::Loose),
    };
    Ok((Map::load(&files, &name)?, setting))
}
