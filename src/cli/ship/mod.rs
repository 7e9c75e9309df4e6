//! `flagstone ship`: checks a game, and writes one archive that a player unpacks and runs.

mod contents;
mod systems;

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use zip::write::SimpleFileOptions;

use super::{Outcome, SHIPPED, replace, stamp};
use crate::content::{Fault, Faults};
use crate::game::{Campaign, Setup, Source};
use contents::Contents;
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
    /// The game's folder.
    #[arg(required_unless_present = "demo")]
    game: Option<PathBuf>,
    /// Ship the demo.
    #[arg(long, conflicts_with = "game")]
    demo: bool,
    /// The program to ship it with, built for Linux, Windows or macOS. By default, this one.
    #[arg(long, value_name = "BINARY")]
    engine: Option<PathBuf>,
    /// The archive to write, or a folder for it. By default it is named after the game's id and the system.
    #[arg(short, long, value_name = "OUT.zip", value_parser = archive_or_folder)]
    output: Option<PathBuf>,
}

pub fn run(arguments: Arguments, setup: Setup) -> Outcome {
    let path = arguments.engine.map_or_else(std::env::current_exe, Ok)?;
    let in_engine = |cause: &dyn std::fmt::Display| Fault::new(path.display(), cause);
    let mut engine = fs::read(&path).map_err(|error| in_engine(&error))?;
    let system = System::of(&engine)
        .ok_or_else(|| in_engine(&"is not a program for Linux, Windows or macOS"))?;
    if stamp::places(&engine).is_empty() {
        return Err(in_engine(&concat!("is not Flagstone ", env!("CARGO_PKG_VERSION"))).into());
    }

    let source = arguments.game.map_or(Source::Demo, Source::Folder);
    let mut advice = Faults::default();
    let faults = Campaign::review(source.clone(), setup.clone(), &mut advice);
    advice.iter().for_each(|it| eprintln!("note: {it}"));
    faults.or_ok(())?;
    let campaign = Campaign::load_with(source, setup.clone())?;
    let files = &campaign.files.layers()[0];
    let game = Identity {
        id: &campaign.manifest.id,
        title: &campaign.manifest.title,
        icon: campaign.files.or_demo(ICON).image(ICON)?,
    };

    let mut entries = vec![Entry::file("THIRD-PARTY-LICENSES.txt", LICENCES.join("\n"))];
    let (mut folder, mut copy) = (String::new(), None);
    if !arguments.demo {
        let contents = Contents::of(&campaign)?;
        let paths = contents.game.iter().chain(&contents.notices);
        let objections = system.objections(paths.map(String::as_str));
        let mut faults = Faults::default();
        faults.extend(objections.map(|(path, cause)| files.fault(path, cause)));
        faults.or_ok(())?;
        folder = contents.folder();
        let place = match system {
            System::MacOs => format!("{}.app/Contents/MacOS/{SHIPPED}", game.file_name()),
            System::Linux | System::Windows => folder.clone(),
        };
        let root = copy.insert(contents.checked_copy(files, setup)?).path();
        let copied = |path| Entry::copy(format!("{place}/{path}"), root.join(path));
        entries.extend(contents.game.iter().map(copied));
        for path in contents.notices {
            entries.push(Entry::file(&path, files.bytes(&path)?));
        }
    }
    // A stamp would break its signature, and a bundle is only ever moved or replaced whole.
    if !matches!(system, System::MacOs) {
        stamp::write(&mut engine, &folder);
    }
    entries.extend(system.dress(engine, &game).map_err(|it| in_engine(&it))?);

    let mut output = arguments.output.unwrap_or_default();
    if !is_archive(&output) {
        output.push(format!("{}-{}.zip", game.id, system.name()));
    }
    replace(&output, |file| write(file, &game.file_name(), &entries))?;
    let megabytes = fs::metadata(&output)?.len().div_ceil(1_000_000);
    println!("Wrote {} ({megabytes} MB)", output.display());
    Ok(())
}

fn is_archive(path: &Path) -> bool {
    (path.extension()).is_some_and(|it| it.eq_ignore_ascii_case("zip"))
}

fn archive_or_folder(text: &str) -> Result<PathBuf, &'static str> {
    let path = PathBuf::from(text);
    match is_archive(&path) || path.is_dir() || text.ends_with(std::path::is_separator) {
        true => Ok(path),
        false => Err("name a file that ends in .zip, or a folder that ends in /"),
    }
}

/// Puts the entries in a folder `top` of a zip archive.
fn write(file: &mut File, top: &str, entries: &[Entry]) -> std::io::Result<()> {
    let mut archive = zip::ZipWriter::new(file);
    for entry in entries {
        let mode = if entry.is_program { 0o755 } else { 0o644 };
        let options = SimpleFileOptions::default()
            .system(zip::System::Unix)
            .unix_permissions(mode);
        archive.start_file(format!("{top}/{}", entry.path), options)?;
        archive.write_all(&entry.bytes()?)?;
    }
    archive.finish()?;
    Ok(())
}
