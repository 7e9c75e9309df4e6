//! `flagstone check`: reports every fault of a map or a game.

use std::path::{Path, PathBuf};

use super::{Mods, Outcome, source_at};
use crate::content::{Faults, Files, Map};
use crate::game::{Campaign, Setup, Source};
use crate::stage::{self, Setting, Terrain};

/// Loads a map or a game, and reports every fault that it finds.
#[derive(clap::Args)]
pub struct Arguments {
    /// A Tiled map, or a game's folder. With mods it may be left out, as for `play`.
    path: Option<PathBuf>,
    #[command(flatten)]
    mods: Mods,
}

pub fn run(Arguments { path, mods }: Arguments, setup: Setup) -> Outcome {
    let setup = mods.over(setup);
    let Some(name) = path.as_ref().or(setup.mods.last()).cloned() else {
        let usage = "give the <PATH> of a game or a map, or a --mod <DIR>\n";
        clap::Error::raw(clap::error::ErrorKind::MissingRequiredArgument, usage).exit()
    };
    let mut advice = Vec::new();
    let faults = match source_at(path) {
        Source::Map(path) => {
            let (map, setting) = load_map(&path, &setup.mods)?;
            let mut faults = stage::check(&map, setting);
            advice.extend(
                Terrain::new(&map, setting)
                    .ok()
                    .and_then(|it| stage::advice(&map, &it)),
            );
            if setting == Setting::Game || !setup.mods.is_empty() {
                // Its objects name the game's data and other maps, and `play` needs those too.
                faults.keep(Campaign::load_with(Source::Map(path), setup));
            }
            faults
        }
        game => Campaign::review(game, setup, &mut advice),
    };
    advice.iter().for_each(|it| eprintln!("note: {it}"));
    faults.or_ok(())?;
    println!("{}: no faults", name.display());
    Ok(())
}

/// Loads a map as part of the game whose folder `maps` holds it, or else on its own.
pub fn load_map(path: &Path, mods: &[PathBuf]) -> Result<(Map, Setting), Faults> {
    let ((files, name), setting) = match Files::game_holding(path) {
        Some((game, name)) => ((game.with_mods(mods)?, name), Setting::Game),
        None => (Files::around(path), Setting::Loose),
    };
    Ok((Map::load(&files, &name)?, setting))
}
