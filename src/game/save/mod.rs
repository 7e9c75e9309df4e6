//! Saves: taking a game's state, writing it safely, and taking it up again on content that may
//! have been edited since.

mod entry;
mod format;
mod hash;
mod listing;
mod migrate;
mod progress;
mod reconcile;
mod retention;
mod staging;
mod store;

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

pub use listing::Listing;
pub use progress::Achieved;
pub use store::{SaveSlot, Saves, Wanted};

use super::rules::tick;
use super::state::World;
use super::{Campaign, Command, Game};
use crate::nav::CrowdState;

/// A checksum covers so many of each kind of thing, and the story once in so many ticks.
const SAMPLE: usize = 8;
const STORY_TICKS: u64 = 128;

/// The time since 1970, which only labels saves. No rule reads a clock.
fn now() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

/// A number that tells one new game from another.
pub(super) fn new_playthrough() -> u32 {
    xxh3_64(&now().as_nanos().to_le_bytes()) as u32
}

/// A copy of a game's whole state. It is quick to take, and can be written on another thread.
#[derive(Clone, Debug)]
pub struct Snapshot {
    summary: Summary,
    world: World,
    /// Of those who walk, and of those who fly over water.
    crowd: CrowdState,
    air: Option<CrowdState>,
}

/// What a list of saves shows of one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    /// The id in the game's manifest.
    pub game: String,
    /// The same in all saves that descend from one new game.
    pub playthrough: u32,
    /// The title of the map that the party is in.
    pub area: String,
    /// The name of the leader's class, in a game that has several. The summaries of Flagstone 0.1 do not say.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub class: Option<String>,
    /// The hero's level.
    pub level: u32,
    /// The time played.
    pub ticks: u64,
    /// When it was saved, in seconds since 1970.
    pub saved_at: u64,
    /// How far the game has come. The summaries of Flagstone 0.1 do not say.
    #[serde(default)]
    pub achieved: Option<Achieved>,
    /// The names of the mods that it was played with, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub mods: Vec<String>,
    /// The id of its scenario, unless it is of the game's own story.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub scenario: Option<String>,
}

impl Summary {
    /// Its mods that a campaign lacks.
    pub fn missing_mods<'a>(&'a self, campaign: &'a Campaign) -> impl Iterator<Item = &'a String> {
        self.mods.iter().filter(|it| !campaign.mods.contains(it))
    }

    /// A campaign's mods that it was not played with.
    pub fn new_mods<'a>(&'a self, campaign: &'a Campaign) -> impl Iterator<Item = &'a String> {
        campaign.mods.iter().filter(|it| !self.mods.contains(it))
    }

    /// Tells the player how a campaign's mods differ from its own.
    fn mod_notes(&self, campaign: &Campaign) -> Vec<String> {
        let missing = self.missing_mods(campaign).map(|it| {
            format!("The mod \"{it}\" is missing. What it added is kept until it is back.")
        });
        let new =
            (self.new_mods(campaign)).map(|it| format!("The mod \"{it}\" is new to this save."));
        missing.chain(new).collect()
    }
}

/// A game taken up from a save.
pub struct Loaded {
    /// The game.
    pub game: Game,
    /// For the player: newer saves that had to be passed over, and what no longer exists.
    pub notes: Vec<String>,
}

impl Game {
    /// Copies the whole state.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            summary: Summary {
                game: self.sim.campaign.manifest.id.clone(),
                playthrough: self.playthrough,
                area: self.sim.site.title.clone(),
                class: self.class_name(),
                level: self.hero().level,
                ticks: self.sim.world.tick,
                saved_at: now().as_secs(),
                achieved: Some(Achieved::in_world(&self.sim.world)),
                mods: self.sim.campaign.mods.clone(),
                scenario: self.sim.campaign.scenario().map(str::to_owned),
            },
            world: self.sim.world.clone(),
            crowd: self.sim.bodies.states().0.clone(),
            air: self.sim.bodies.states().1.cloned(),
        }
    }

    fn class_name(&self) -> Option<String> {
        let mut actors = self.sim.actors().iter().chain(&self.sim.world.area.waiting);
        let leader = actors.find(|it| it.member.as_ref().is_some_and(|it| it.is_leader))?;
        (self.sim.campaign.manifest.hero.len() > 1).then(|| leader.stats.kind.name.clone())
    }

    /// Copies the state that a player would want to come back to. If the hero is dead, that is the
    /// one after [`Command::Respawn`], with its toll paid and all else kept.
    pub fn living_snapshot(&self) -> Snapshot {
        if self.sim.hero().is_alive() {
            return self.snapshot();
        }
        let mut copy = self.snapshot().restore(Arc::clone(&self.sim.campaign)).game;
        copy.wake();
        copy.snapshot()
    }

    /// Respawns a dead hero. No time passes, in which the hero could die again.
    fn wake(&mut self) {
        if self.check(&Command::Respawn).is_ok() {
            tick::obey(&mut self.sim, &Command::Respawn);
            tick::finish(&mut self.sim);
            self.sim.events.clear();
        }
    }

    /// A hash of everything that a save holds but its summary.
    pub fn state_hash(&self) -> u64 {
        hash::hash(&(&self.sim.world, self.sim.bodies.states()))
    }

    /// What a recording holds each tick against. It costs the same at any size, as it covers the
    /// tick's dice, steps and blows, the party, and a part of all else that goes round with the ticks.
    pub fn checksum(&self) -> u64 {
        fn part<T>(all: &[T], tick: u64) -> &[T] {
            let nth = tick % all.len().div_ceil(SAMPLE).max(1) as u64;
            all.chunks(SAMPLE).nth(nth as usize).unwrap_or_default()
        }
        let (sim, world, area) = (&self.sim, &self.sim.world, &self.sim.world.area);
        let tick = world.tick;
        let own = (tick, &world.dice, world.last_id, world.map, sim.trace.0);
        let party = (
            sim.hero(),
            &world.party.intent,
            world.party.gold,
            &world.talk,
        );
        let parts = (
            part(&area.actors, tick),
            part(sim.bodies.ground.units(), tick),
            part(&area.missiles, tick),
            part(&area.patches, tick),
            part(&area.loot, tick),
            part(&world.pending, tick),
        );
        let story = (
            &world.party,
            &world.story,
            &world.shops,
            &world.custom,
            &area.opened,
        );
        hash::hash(&(
            own,
            party,
            parts,
            (tick % STORY_TICKS == 1).then_some(story),
        ))
    }
}
