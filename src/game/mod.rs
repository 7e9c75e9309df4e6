//! The rules of an action RPG, with its saves and recordings.
//!
//! A [`Campaign`] is a game's content, loaded and checked. A [`Game`] plays one: [`Command`]s go
//! in and [`Event`]s come out, sixty times a second, and its views say what to draw. It uses whole
//! numbers and one seeded generator, so the same commands always give the same state.
//!
//! ```
//! use flagstone::game::{Campaign, Command, Game, Source};
//! use flagstone::space::GroundPoint;
//!
//! let mut game = Game::new(Campaign::load(Source::Demo)?, 7, None)?;
//! let start = game.hero().position;
//! game.tick(&[Command::Walk(start + GroundPoint::new(3 * GroundPoint::PER_CELL, 0))]);
//! for _ in 0..60 {
//!     game.tick(&[]);
//! }
//! assert!(game.hero().position.x > start.x);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | Part | Job |
//! | --- | --- |
//! | `command`, `event` | what goes into a tick, and what comes out |
//! | `campaign` | loading and checking content |
//! | `state` | all that changes, which is also the save format |
//! | `sim` | the state with its content and bodies: stats, formulas, neighbours, and the queue |
//! | `rules` | what happens, by subject |
//! | `view` | what an interface may read |
//! | `save`, `replay` | saves and recordings |
//! | `extend` | effects and conditions of a game's own, in Rust |
//!
//! Each part uses only those above it.

mod campaign;
mod command;
mod entity;
mod event;
mod extend;
mod replay;
mod rules;
mod save;
mod sim;
mod state;
pub(crate) mod units;
mod view;

use std::sync::Arc;

pub use campaign::{Campaign, FixtureKind, Scenario, Setup, Site, Source};
pub use command::{Aim, Button, Command, Order, Slot};
pub use entity::EntityId;
pub use event::{Event, Refusal};
pub use replay::{Recorder, Replay, ReplayStep};
pub use rules::effects::Context;
pub use save::{Achieved, Listing, Loaded, SaveSlot, Saves, Snapshot, Summary, Wanted};
pub use sim::Scope;
pub use state::Side;
pub use view::*;

use crate::content::data::{DifficultyId, KindId, MANIFEST, MapId};
use crate::content::{Fault, unknown};
use crate::nav::Crowd;
use sim::Sim;
use state::World;

/// A game being played.
pub struct Game {
    sim: Sim,
    /// Tells this game's saves from those of another begun with the same seed. No rule reads it.
    playthrough: u32,
}

/// What is chosen as a game begins. Whatever is left out is the game's usual.
#[derive(Clone, Copy, Debug, Default)]
pub struct NewGame<'a> {
    /// The seed of its luck.
    pub seed: u64,
    /// The name of the object or the map to start at.
    pub start: Option<&'a str>,
    /// One of the manifest's `hero`.
    pub class: Option<&'a str>,
    /// A key of the `difficulties` section.
    pub difficulty: Option<&'a str>,
}

impl Game {
    /// Begins a game, at the manifest's start or else at the object or the map named `start`.
    pub fn new(campaign: Arc<Campaign>, seed: u64, start: Option<&str>) -> Result<Self, Fault> {
        Self::begin(
            campaign,
            NewGame {
                seed,
                start,
                ..NewGame::default()
            },
        )
    }

    /// Begins a game as a class and on a difficulty of the player's choosing.
    pub fn begin(campaign: Arc<Campaign>, choices: NewGame) -> Result<Self, Fault> {
        let start = campaign.find_start(choices.start)?;
        let (classes, difficulties) = (&campaign.manifest.hero, &campaign.data.difficulties);
        let class = choices.class.map_or(classes[0], KindId::from);
        let difficulty = choices
            .difficulty
            .map(DifficultyId::from)
            .or(campaign.data.usual_difficulty());
        if !classes.contains(&class) {
            let cause = unknown("class", &class, classes.iter().map(|it| &**it));
            return Err(campaign.files.fault_at(MANIFEST, "hero", cause));
        }
        if let Some(id) = difficulty.filter(|id| !difficulties.contains_key(id)) {
            let cause = unknown("difficulty", &id, difficulties.keys().map(|it| &**it));
            return Err(campaign.files.fault(MANIFEST, cause));
        }
        let mut world = World {
            difficulty,
            ..World::new(start.map, choices.seed)
        };
        let (site, _) = sim::site_of(&campaign, &mut world, start.map);
        let at = site.point_of(start.start);
        let mut sim = Sim::new(campaign, world, site);
        rules::world::travel::begin(&mut sim, class, at);
        rules::tick::finish(&mut sim);
        Ok(Self {
            sim,
            playthrough: save::new_playthrough(),
        })
    }

    /// Says whether a command would be obeyed now, and if not, why.
    pub fn check(&self, command: &Command) -> Result<(), Refusal> {
        rules::player::check::check(&self.sim, command)
    }

    /// Obeys commands while the game is paused. It is the same as sending them first in the next
    /// tick, which is how to record them.
    pub fn obey(&mut self, commands: &[Command]) -> Vec<Event> {
        (commands.iter()).for_each(|command| rules::tick::obey(&mut self.sim, command));
        std::mem::take(&mut self.sim.events)
    }

    /// Obeys the commands, in order, and moves the world on by a sixtieth of a second.
    pub fn tick(&mut self, commands: &[Command]) -> Vec<Event> {
        let sim = &mut self.sim;
        commands
            .iter()
            .for_each(|command| rules::tick::obey(sim, command));
        rules::tick::advance(sim);
        let due = sim
            .later
            .extract_if(.., |(tick, _)| *tick <= sim.world.tick);
        sim.events.extend(due.map(|(_, event)| event));
        std::mem::take(&mut sim.events)
    }

    /// The ticks played so far.
    pub fn ticks(&self) -> u64 {
        self.sim.now()
    }

    /// The number that all saves of this game share, and those of another new game do not.
    pub fn playthrough(&self) -> u32 {
        self.playthrough
    }

    /// The content being played.
    pub fn campaign(&self) -> &Arc<Campaign> {
        &self.sim.campaign
    }

    /// The id of the map that the party is in.
    pub fn map(&self) -> &MapId {
        &self.sim.world.map
    }

    /// The current area's walls and walking bodies, for a debugging overlay.
    pub fn crowd(&self) -> &Crowd {
        &self.sim.bodies.ground
    }
}
