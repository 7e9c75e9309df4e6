//! `flagstone check`: reports every fault of a map or a game.

use std::path::{Path, PathBuf};

use super::{Mods, Outcome, source_at};
use crate::content::map::Tilesets;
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
    let mut advice = Faults::default();
    let faults = match source_at(path)? {
        Source::Map(path) => check_map(path, setup, &mut advice)?,
        game => Campaign::review(game, setup, &mut advice),
    };
    for note in advice.iter() {
        if !faults.iter().any(|it| it == note) {
            eprintln!("note: {note}");
        }
    }
    faults.or_ok(())?;
    println!("{}: no faults", name.display());
    Ok(())
}

fn check_map(path: PathBuf, setup: Setup, advice: &mut Faults) -> Result<Faults, Faults> {
    let tilesets = Tilesets::default();
    let (map, setting) = load_map(&path, &setup.mods, &tilesets)?;
    let (mut faults, mut doubts) = (stage::check(&map, setting), tilesets.idle_words());
    doubts.retain(|it| it.is_slip && setting == Setting::Loose);
    if setting == Setting::Game || !setup.mods.is_empty() {
        // Its objects name the game's data and other maps, and `play` needs those too.
        let campaign = faults.keep(Campaign::load_with(Source::Map(path), setup));
        doubts.extend(campaign.iter().flat_map(|it| it.doubts()));
    }
    advice.extend(doubts.into_iter().map(|it| it.fault));
    if let Ok(terrain) = Terrain::new(&map, setting) {
        advice.append(stage::advice(&map, &terrain));
    }
    Ok(faults)
}

/// Loads a map as part of the game whose folder `maps` holds it, or else on its own.
pub fn load_map(
    path: &Path,
    mods: &[PathBuf],
    tilesets: &Tilesets,
) -> Result<(Map, Setting), Faults> {
    let ((files, name), setting) = match Files::game_holding(path) {
        Some((game, name)) => ((game.with_mods(mods)?, name), Setting::Game),
        None => (Files::around(path), Setting::Loose),
    };
    Ok((Map::load_sharing(&files, &name, tilesets)?, setting))
}
