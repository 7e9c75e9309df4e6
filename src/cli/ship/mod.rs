//! `flagstone ship`: checks a game, and writes one archive that a player unpacks and runs.

mod contents;
mod systems;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use zip::write::SimpleFileOptions;

use super::{Outcome, SHIPPED};
use crate::content::{Fault, Faults, Files};
use crate::game::{Campaign, Setup, Source};
use systems::{Entry, Identity, System};

const ICON: &str = "assets/ui/window_icon.png";
const LICENCES: [&str; 3] = [
    "This game runs on Flagstone, whose code, art and sound are under this licence:\n",
    include_str!("../../../LICENSE"),
    include_str!("../../../THIRD-PARTY-LICENSES.txt"),
];

/// Checks a game, and writes one zip archive that a player unpacks and runs.
#[derive(clap::Args)]
pub struct Arguments {
    /// The game's folder. By default, the demo.
    game: Option<PathBuf>,
    /// The program to ship it with, built for Linux, Windows or macOS. By default, this one.
    #[arg(long, value_name = "BINARY")]
    engine: Option<PathBuf>,
    /// The archive to write. By default it is named after the game's id and the system.
    #[arg(short, long, value_name = "OUT.zip")]
    output: Option<PathBuf>,
}

pub fn run(arguments: Arguments, setup: Setup) -> Outcome {
    let path = arguments.engine.map_or_else(std::env::current_exe, Ok)?;
    let in_engine = |cause: &dyn std::fmt::Display| Fault::new(path.display(), cause);
    let engine = fs::read(&path).map_err(|error| in_engine(&error))?;
    let system = System::of(&engine)
        .ok_or_else(|| in_engine(&"is not a program for Linux, Windows or macOS"))?;

    let source = arguments.game.as_ref().map_or(Source::Demo, Source::at);
    if let Source::Map(map) = &source {
        return Err(Fault::new(map.display(), "is not a game's folder").into());
    }
    let mut advice = Faults::default();
    let faults = Campaign::review(source.clone(), setup.clone(), &mut advice);
    advice.iter().for_each(|it| eprintln!("note: {it}"));
    faults.or_ok(())?;
    let campaign = Campaign::load_with(source, setup.clone())?;
    let game = Identity {
        id: &campaign.manifest.id,
        title: &campaign.manifest.title,
        icon: campaign.files.or_demo(ICON).image(ICON)?,
    };

    let mut entries = system.dress(engine, &game).map_err(|it| in_engine(&it))?;
    let beside = system.beside_program(&game);
    entries.push(Entry::file("LICENSES.txt", LICENCES.join("\n")));
    if let Some(folder) = &arguments.game {
        for (path, bytes) in contents::gather(&Files::folder(folder)?, setup)? {
            entries.push(match contents::is_notice(&path) {
                true => Entry::file(path, bytes),
                false => Entry::file(format!("{beside}{SHIPPED}/{path}"), bytes),
            });
        }
    }

    let output = (arguments.output).unwrap_or(format!("{}-{}.zip", game.id, system.name()).into());
    write(&output, &game.file_name(), &entries).map_err(|it| Fault::new(output.display(), it))?;
    println!("Wrote {}", output.display());
    Ok(())
}

/// Puts the entries in a folder `top` of a zip archive, which replaces the file at a stroke.
fn write(path: &Path, top: &str, entries: &[Entry]) -> Outcome {
    let mut file = tempfile::Builder::new()
        .make_in(std::path::absolute(path)?.parent().unwrap_or(path), |it| {
            fs::File::create_new(it)
        })?;
    let mut archive = zip::ZipWriter::new(&mut file);
    for entry in entries {
        let mode = if entry.is_program { 0o755 } else { 0o644 };
        let options = SimpleFileOptions::default()
            .system(zip::System::Unix)
            .unix_permissions(mode);
        archive.start_file(format!("{top}/{}", entry.path), options)?;
        archive.write_all(&entry.bytes)?;
    }
    archive.finish()?;
    file.persist(path)?;
    Ok(())
}
