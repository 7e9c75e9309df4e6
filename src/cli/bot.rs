//! `flagstone bot`: plays a game by its quest markers, and reports how that went.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Mods, Outcome, lines, source_at};
use crate::bot::{Playtest, Style};
use crate::content::{Fault, Files};
use crate::game::{Campaign, Game, Loaded, NewGame, Recorder, Setup};
use crate::space::TICKS_PER_SECOND;

/// Plays a game with no window until it is won or lost, the time is up or the bot is stuck, and says which.
#[derive(clap::Args)]
pub struct Arguments {
    /// A game's folder. By default, the folder `game` beside the binary, or else the demo.
    game: Option<PathBuf>,
    #[command(flatten)]
    mods: Mods,
    /// How to play.
    #[arg(long, value_enum, default_value_t)]
    style: Style,
    /// The most game time to play.
    #[arg(long, value_name = "M", default_value_t = 120.0)]
    #[arg(value_parser = minutes, allow_negative_numbers = true)]
    minutes: f64,
    /// The seed of a new game's luck, and of the bot's choices.
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Begin at the object or in the map of this name.
    #[arg(long, value_name = "OBJECT", conflicts_with = "load")]
    start: Option<String>,
    /// Record the game to this file, for `flagstone replay`.
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// The class to play: one of the manifest's `hero`. By default, the first.
    #[arg(long, value_name = "ID")]
    class: Option<String>,
    /// Go on from this save's file, which is left as it is.
    #[arg(long, value_name = "SAVE")]
    load: Option<PathBuf>,
    /// The difficulty, if the game has several.
    #[arg(long, value_name = "ID", conflicts_with = "load")]
    difficulty: Option<String>,
    /// Print one JSON object in place of the readable report.
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: Arguments, setup: Setup) -> Outcome {
    let campaign = Campaign::load_with(source_at(arguments.game)?, arguments.mods.over(setup))?;
    if let (Some(save), Some(record)) = (&arguments.load, &arguments.record)
        && same_file::is_same_file(save, record).unwrap_or(false)
    {
        return Err(Fault::new(record.display(), "cannot record over the save").into());
    }
    let mut game = match &arguments.load {
        Some(save) => load(&campaign, save)?,
        None => {
            let choices = NewGame {
                seed: arguments.seed,
                start: arguments.start.as_deref(),
                class: arguments.class.as_deref(),
                difficulty: arguments.difficulty.as_deref(),
            };
            Game::begin(campaign, choices)?
        }
    };
    let recorder = arguments.record.map(|path| Recorder::create(path, &game));
    let playtest = Playtest {
        style: arguments.style,
        seed: arguments.seed,
        ticks: (arguments.minutes * 60.0 * f64::from(TICKS_PER_SECOND)).round() as u64,
    };
    let report = playtest.run(&mut game, recorder.transpose()?)?;
    match arguments.json {
        true => lines::print([Ok(report)].into_iter()),
        false => lines::print_text([Ok(report.to_string())].into_iter()),
    }
}

fn load(campaign: &Arc<Campaign>, save: &Path) -> Result<Game, Fault> {
    let (files, name) = Files::around(save);
    let loaded = Loaded::from_bytes(campaign, &files.bytes(&name)?);
    let Loaded { game, notes } = loaded.map_err(|cause| files.fault(&name, cause))?;
    notes.iter().for_each(|note| eprintln!("note: {note}"));
    Ok(game)
}

fn minutes(text: &str) -> Result<f64, &'static str> {
    let minutes = text
        .parse()
        .ok()
        .filter(|it: &f64| it.is_finite() && *it >= 0.0);
    minutes.ok_or("write a number that is not negative, such as 30 or 0.5")
}
