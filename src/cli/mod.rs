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
#[cfg(feature = "graphics")]
mod stress;
mod translate;
mod walk;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::content::data::MANIFEST;
use crate::game::{Setup, Source};

/// A finished game ships as a folder of this name beside the binary.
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
            writeln!(std::io::stderr(), "error: {error}").ok();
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
fn replace(path: &Path, text: &str) -> std::io::Result<()> {
    let path = std::path::absolute(path)?;
    let folder = path.parent().unwrap_or(&path);
    std::fs::create_dir_all(folder)?;
    let mut file =
        tempfile::Builder::new().make_in(folder, |path| std::fs::File::create_new(path))?;
    file.write_all(text.as_bytes())?;
    file.as_file().sync_all()?;
    file.persist(&path)?;
    Ok(())
}

/// The game at a path, or else the one shipped beside the binary, or else the demo.
fn source_at(path: Option<PathBuf>) -> Source {
    let shipped = || {
        let folder = std::env::current_exe().ok()?.with_file_name(SHIPPED);
        folder.join(MANIFEST).exists().then_some(folder)
    };
    path.or_else(shipped).map_or(Source::Demo, Source::at)
}
