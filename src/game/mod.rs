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
//! | `command`, `check`, `execute`, `event` | a command's way through a tick |
//! | `rules` | what goes on by itself, one subject to a file |
//! | `state` | all that changes, which is also the save format |
//! | `view` | what an interface may read |
//! | `campaign` | loading and checking content |
//! | `save`, `replay` | saves and recordings |

mod campaign;
mod check;
mod command;
mod dice;
mod event;
mod execute;
mod replay;
mod rules;
mod save;
mod state;
mod stats;
mod view;

use std::collections::VecDeque;
use std::sync::Arc;

pub use campaign::{Campaign, Site, Source};
pub use command::{Aim, Command, Order, Slot};
pub use event::{Event, Refusal};
pub use replay::{Recorder, Replay, ReplayStep};
pub use save::{Achieved, Listing, Loaded, SaveSlot, Saves, Snapshot, Summary, Wanted};
pub use state::{EntityId, Side};
pub use view::*;

use crate::content::Fault;
use crate::content::data::{Cue, Data, Deed, Flourish, MapId, Rules};
use crate::nav::{Crowd, Occupancy};
use crate::space::{Facing, GroundPoint};
use dice::Dice;
use state::{Actor, World};

/// The side of a cell, in which the rules write their own distances.
const CELL: i32 = GroundPoint::PER_CELL;
/// The ticks in a second, in which the rules write their own times.
const SECOND: u64 = crate::space::TICKS_PER_SECOND as u64;

/// A game being played.
pub struct Game {
    campaign: Arc<Campaign>,
    world: World,
    /// The map that the party is in, and the bodies that move in it.
    site: Arc<Site>,
    crowd: Crowd,
    /// Tells this game's saves from those of another begun with the same seed. No rule reads it.
    playthrough: u32,
    events: Vec<Event>,
    /// Delayed flourishes, and the tick of each. No rule reads them, so a save leaves them out.
    delayed: Vec<(u64, Event)>,
    /// The party's indices as the tick began, so that a watching monster need not scan everyone.
    party: Vec<usize>,
    /// Deeds that the story has yet to hear of, and where they were done. Empty between ticks.
    deeds: VecDeque<(Deed, GroundPoint)>,
    /// Where the party goes when the tick ends. Until then, an actor's index holds.
    journey: Option<rules::Journey>,
}

impl Game {
    /// Begins a game, at the manifest's start or else at the object or the map named `start`.
    pub fn new(campaign: Arc<Campaign>, seed: u64, start: Option<&str>) -> Result<Self, Fault> {
        let (map, at) = campaign.find_start(start)?;
        let mut game = Self::holding(campaign, World::new(map, Dice::new(seed)));
        game.playthrough = save::new_playthrough();
        game.begin(at);
        Ok(game)
    }

    /// A game whose crowd has yet to be built. The world's map must exist.
    fn holding(campaign: Arc<Campaign>, world: World) -> Self {
        Self {
            site: Arc::clone(&campaign.sites[&world.map]),
            crowd: Crowd::new(Occupancy::new(0, 0)),
            campaign,
            world,
            playthrough: 0,
            events: Vec::new(),
            delayed: Vec::new(),
            party: Vec::new(),
            deeds: VecDeque::new(),
            journey: None,
        }
    }

    /// Obeys the commands, in order, and moves the world on by a sixtieth of a second.
    pub fn tick(&mut self, commands: &[Command]) -> Vec<Event> {
        for command in commands {
            match self.check(command) {
                Ok(()) => self.execute(command),
                Err(refusal) => self.refuse(refusal),
            }
        }
        self.advance();
        let due = self
            .delayed
            .extract_if(.., |(tick, _)| *tick <= self.world.tick);
        self.events.extend(due.map(|(_, event)| event));
        std::mem::take(&mut self.events)
    }

    /// The ticks played so far.
    pub fn ticks(&self) -> u64 {
        self.world.tick
    }

    /// The number that all saves of this game share, and those of another new game do not.
    pub fn playthrough(&self) -> u32 {
        self.playthrough
    }

    /// The content being played.
    pub fn campaign(&self) -> &Arc<Campaign> {
        &self.campaign
    }

    /// The id of the map that the party is in.
    pub fn map(&self) -> &MapId {
        &self.world.map
    }

    /// The current area's walls and moving bodies, for a debugging overlay.
    pub fn crowd(&self) -> &Crowd {
        &self.crowd
    }

    fn data(&self) -> &Data {
        &self.campaign.data
    }

    fn rules(&self) -> &Rules {
        &self.campaign.manifest.rules
    }

    fn actor(&self, who: usize) -> &Actor {
        &self.world.area.actors[who]
    }

    fn actor_mut(&mut self, who: usize) -> &mut Actor {
        &mut self.world.area.actors[who]
    }

    /// The index of an actor of this area.
    fn find(&self, id: EntityId) -> Option<usize> {
        (self.world.area.actors.iter()).position(|actor| actor.id == id)
    }

    /// The indices of the actors that pass a test.
    fn those(&self, test: impl Fn(&Actor) -> bool) -> Vec<usize> {
        let everyone = 0..self.world.area.actors.len();
        everyone.filter(|who| test(self.actor(*who))).collect()
    }

    fn ticks_since(&self, tick: u64) -> u32 {
        u32::try_from(self.world.tick.saturating_sub(tick)).unwrap_or(u32::MAX)
    }

    fn ticks_until(&self, tick: Option<&u64>) -> u32 {
        tick.map_or(0, |tick| tick.saturating_sub(self.world.tick) as u32)
    }

    fn refuse(&mut self, refusal: Refusal) {
        self.events.push(Event::Refused(refusal));
    }

    fn show(&mut self, flourish: &Flourish, at: GroundPoint, facing: Facing) {
        if *flourish == Flourish::default() {
            return;
        }
        let [right, down] = flourish.offset;
        let event = Event::Flourish {
            flourish: flourish.clone(),
            at: at + GroundPoint::new(right, down) * CELL,
            facing,
        };
        match u64::from(flourish.delay.ticks()) {
            0 => self.events.push(event),
            delay => self.delayed.push((self.world.tick + delay, event)),
        }
    }

    fn cue(&mut self, cue: Cue, at: GroundPoint) {
        if let Some(flourish) = self.campaign.manifest.cues.get(&cue).cloned() {
            self.show(&flourish, at, Facing::East);
        }
    }

    fn cue_at_hero(&mut self, cue: Cue) {
        self.cue(cue, self.actor(state::HERO).position);
    }
}
