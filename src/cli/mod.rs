//! The commands of the `flagstone` binary, one to a file.
//!
//! The exit code is 0 on success, 1 on bad input or a missing device, and 2 on wrong usage.

mod bot;
mod check;
mod lines;
mod new;
#[cfg(feature = "graphics")]
mod play;
#[cfg(feature = "graphics")]
mod render;
mod replay;
mod route;
#[cfg(feature = "graphics")]
mod stress;
mod walk;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::content::data::MANIFEST;
use crate::game::Source;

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
    Replay(replay::Arguments),
    #[cfg(feature = "graphics")]
    Stress(stress::Arguments),
    New(new::Arguments),
}

/// Runs the command named by the process's arguments.
pub fn main() -> ExitCode {
    match run(Arguments::parse().command) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            // The terminal may have been closed, and then `eprintln!` would panic.
            writeln!(std::io::stderr(), "error: {error}").ok();
            ExitCode::FAILURE
        }
    }
}

fn run(command: Option<Command>) -> Outcome {
    match command {
        #[cfg(feature = "graphics")]
        Some(Command::Play(arguments)) => play::run(arguments),
        #[cfg(feature = "graphics")]
        Some(Command::Render(arguments)) => render::run(arguments),
        Some(Command::Route(arguments)) => route::run(arguments),
        Some(Command::Walk(arguments)) => walk::run(arguments),
        Some(Command::Check(arguments)) => check::run(arguments),
        Some(Command::Bot(arguments)) => bot::run(arguments),
        Some(Command::New(arguments)) => new::run(arguments),
        Some(Command::Replay(arguments)) => replay::run(arguments),
        #[cfg(feature = "graphics")]
        Some(Command::Stress(arguments)) => stress::run(arguments),
        #[cfg(feature = "graphics")]
        None => play::run(Default::default()),
        #[cfg(not(feature = "graphics"))]
        None => Err("this build has no window: it lacks the `graphics` feature".into()),
    }
}

/// The game at a path, or else the one shipped beside the binary, or else the demo.
fn source_at(path: Option<PathBuf>) -> Source {
    let shipped = || {
        let folder = std::env::current_exe().ok()?.with_file_name(SHIPPED);
        folder.join(MANIFEST).exists().then_some(folder)
    };
    path.or_else(shipped).map_or(Source::Demo, Source::at)
}
