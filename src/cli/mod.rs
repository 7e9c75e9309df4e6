//! The commands of the `flagstone` binary, one to a file.
//!
//! The exit code is 0 on success, 1 on bad input or a missing device, and 2 on wrong usage.

mod bot;
mod check;
mod generate;
mod lines;
mod new;
#[cfg(feature = "graphics")]
mod play;
#[cfg(feature = "graphics")]
mod render;
mod replay;
mod route;
#[cfg(feature = "graphics")]
mod ship;
mod stamp;
#[cfg(feature = "graphics")]
mod stress;
mod translate;
mod walk;

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::content::data::MANIFEST;
use crate::content::{Fault, Files};
use crate::game::{Setup, Source};

/// A game in a folder of this name beside the binary is played in place of the demo.
const SHIPPED: &str = "game";

/// How a command ends. An error is printed, and the exit code is 1.
type Outcome = Result<(), Box<dyn std::error::Error>>;

/// An engine for 2.5D action RPGs. With no command, plays the game.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    #[cfg(feature = "graphics")]
    Play(play::Arguments),
    #[cfg(feature = "graphics")]
    Render(render::Arguments),
    Route(route::Arguments),
    Walk(walk::Arguments),
    Check(check::Arguments),
    Bot(bot::Arguments),
    Generate(generate::Arguments),
    Replay(replay::Arguments),
    #[cfg(feature = "graphics")]
    Stress(stress::Arguments),
    New(new::Arguments),
    Translate(translate::Arguments),
    #[cfg(feature = "graphics")]
    Ship(ship::Arguments),
}

/// The flags of every command that loads a game.
#[derive(clap::Args, Default)]
struct Mods {
    /// Lay this mod's folder over the game. Repeat it for several; the last has the last word.
    #[arg(long = "mod", value_name = "DIR")]
    folders: Vec<PathBuf>,
    /// One of the manifest's `scenarios`, in place of the game's own story.
    #[arg(long, value_name = "ID")]
    scenario: Option<String>,
}

impl Mods {
    fn over(self, mut setup: Setup) -> Setup {
        setup.scenario = self.scenario.or(setup.scenario);
        self.folders.into_iter().fold(setup, Setup::with_mod)
    }
}

/// Runs the command named by the process's arguments.
pub fn main() -> ExitCode {
    run(Setup::default())
}

/// Runs the whole `flagstone` command line, with a game's own effects, conditions and mods: its
/// window, saves and replays, `check`, `bot` and `new`. Call it once, on the main thread.
///
/// ```no_run
/// use flagstone::game::{Context, Setup};
///
/// fn main() -> std::process::ExitCode {
///     let shout = |text: &String, context: &mut Context| context.say(text.to_uppercase());
///     flagstone::run(Setup::default().effect("shout", shout))
/// }
/// ```
pub fn run(setup: Setup) -> ExitCode {
    match obey(Arguments::parse().command, setup) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            // The terminal may have been closed, and then `eprintln!` would panic.
            writeln!(io::stderr(), "error: {error}").ok();
            ExitCode::FAILURE
        }
    }
}

fn obey(command: Option<Command>, setup: Setup) -> Outcome {
    match command {
        #[cfg(feature = "graphics")]
        Some(Command::Play(arguments)) => play::run(arguments, setup),
        #[cfg(feature = "graphics")]
        Some(Command::Render(arguments)) => render::run(arguments),
        Some(Command::Route(arguments)) => route::run(arguments),
        Some(Command::Walk(arguments)) => walk::run(arguments),
        Some(Command::Check(arguments)) => check::run(arguments, setup),
        Some(Command::Bot(arguments)) => bot::run(arguments, setup),
        Some(Command::Generate(arguments)) => generate::run(arguments, setup),
        Some(Command::New(arguments)) => new::run(arguments, setup),
        Some(Command::Translate(arguments)) => translate::run(arguments, setup),
        Some(Command::Replay(arguments)) => replay::run(arguments, setup),
        #[cfg(feature = "graphics")]
        Some(Command::Stress(arguments)) => stress::run(arguments),
        #[cfg(feature = "graphics")]
        Some(Command::Ship(arguments)) => ship::run(arguments, setup),
        #[cfg(feature = "graphics")]
        None => play::run_by_itself(setup),
        #[cfg(not(feature = "graphics"))]
        None => Err("this build has no window: it lacks the `graphics` feature".into()),
    }
}

/// Writes a file at a stroke, in a folder that is made if need be.
fn replace(path: &Path, write: impl FnOnce(&mut File) -> io::Result<()>) -> Result<(), Fault> {
    let attempt = || {
        let path = std::path::absolute(path)?;
        let folder = path.parent().unwrap_or(&path);
        std::fs::create_dir_all(folder)?;
        let mut file = tempfile::Builder::new().make_in(folder, |it| File::create_new(it))?;
        write(file.as_file_mut())?;
        file.as_file().sync_all()?;
        file.persist(&path)?;
        io::Result::Ok(())
    };
    attempt().map_err(|error| Fault::new(path.display(), error))
}

/// The game at a path, or else the one shipped beside the binary, or else the demo.
fn source_at(path: Option<PathBuf>) -> Result<Source, Fault> {
    if let Some(path) = path {
        return Ok(Source::at(path));
    }
    let program = std::env::current_exe().unwrap_or_default();
    let folder = program.with_file_name(stamp::folder().unwrap_or(SHIPPED));
    if folder.join(MANIFEST).exists() {
        return Ok(Source::Folder(folder));
    }
    if stamp::folder().is_some() {
        let cause = "the game is not there; unpack the whole archive, and keep the program beside this folder";
        return Err(Fault::new(folder.display(), cause));
    }
    let id_of = |files: Files| Some(files.json::<serde_json::Value>(MANIFEST).ok()?["id"].clone());
    let here = Files::folder(".").ok().and_then(id_of);
    if here.is_some_and(|it| !it.is_null() && Some(it) != id_of(Files::demo())) {
        eprintln!("note: this is the demo; for the game in this folder, give the path `.`");
    }
    Ok(Source::Demo)
}
