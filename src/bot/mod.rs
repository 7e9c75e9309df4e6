//! A player made of rules of thumb, which shows whether a game can be won. It reads the views,
//! sends ordinary commands, and knows no content.
//!
//! ```
//! use flagstone::bot::{Playtest, Style};
//! use flagstone::game::{Campaign, Game, Source};
//!
//! let mut game = Game::new(Campaign::load(Source::Demo)?, 7, None)?;
//! let playtest = Playtest { style: Style::Careful, seed: 7, ticks: 600 };
//! let report = playtest.run(&mut game, None)?;
//! assert!(!report.won && report.stuck.is_none());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | Part | Job |
//! | --- | --- |
//! | `quests`, `errands` | choose a task: by the markers, by exploring, or on the way |
//! | `task`, `walking`, `fighting`, `footwork`, `talk` | carry it out |
//! | `kit`, `forecast`, `area`, `skills` | what its skills are for, what each would do, and which to use |
//! | `growth`, `gear`, `items`, `needs` | all that it knows of talents, of items, and of the story's data |
//! | `memory`, `stuck` | what has been tried, and why nothing helps |
//! | `playtest`, `report`, `build` | a whole run, and its figures |

mod area;
mod build;
mod dodging;
mod errands;
mod fighting;
mod forecast;
mod gear;
mod growth;
mod items;
mod kit;
mod memory;
mod needs;
mod playtest;
mod quests;
mod report;
mod skills;
mod stuck;
mod talk;
mod task;
mod walking;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::SeedableRng;
use serde::Serialize;

pub use build::{BuildReport, SkillReport};
pub use playtest::Playtest;
pub use report::{Report, StepReport, TickTimes};

use crate::content::data::MapId;
use crate::game::units::{CELL, SECOND};
use crate::game::{Command, EntityId, Event, Game};
use crate::space::GroundPoint;
use fighting::Monsters;
use memory::Memory;
use needs::Needs;
use skills::Skills;
use talk::Talks;
use task::Task;

const MINUTE: u64 = 60 * SECOND;
/// It acts four times a second, about as fast as a person does.
const REACTION: u64 = SECOND / 4;
/// With no news of them, it looks at its gear and its points this often.
const UPKEEP: u64 = 5 * SECOND;

/// How a bot plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum Style {
    /// Steps out of marked ground, keeps its distance, rests, and uses its skills, gear and points.
    #[default]
    Careful,
    /// The same, but stands in everything and never rests.
    Reckless,
    /// Sends no command.
    Idle,
}

/// The player of one game. With the same seed it sends the same commands.
pub struct Bot {
    style: Style,
    seed: u64,
    dice: Pcg32,
    needs: Needs,
    memory: Memory,
    talks: Talks,
    skills: Skills,
    /// The member that it plays for as long as that one stands.
    favourite: EntityId,
    /// The spot that it has walked to a waypoint for.
    bound_for: Option<(MapId, EntityId)>,
    /// What it has set out to do, so that it does not dither between two things.
    task: Option<Task>,
    /// The kills that it had made when it last went shopping.
    shopped_at: u32,
    /// The tick since which it has found nothing to do.
    idle_since: Option<u64>,
    /// The tick since which it has been fighting back, and where it stood then.
    fight: Option<(u64, GroundPoint)>,
    /// The tick of its last dash away from something.
    leapt_at: Option<u64>,
    /// When it last began to give ground, and where to.
    retreat: Option<(u64, GroundPoint)>,
    /// It may have something new to wear or to spend.
    has_upkeep: bool,
}

impl Bot {
    /// A bot that takes up a game where it stands.
    pub fn new(game: &Game, style: Style, seed: u64) -> Self {
        Self {
            style,
            seed,
            dice: Pcg32::seed_from_u64(seed),
            needs: Needs::of(game.campaign()),
            memory: Memory::new(game),
            talks: Talks::default(),
            skills: Skills::default(),
            favourite: game.hero().id,
            bound_for: None,
            task: None,
            shopped_at: 0,
            idle_since: None,
            fight: None,
            leapt_at: None,
            retreat: None,
            has_upkeep: true,
        }
    }

    /// Whether the game has been won. One in which nothing can `win` is when all its quests are done.
    pub fn has_won(&self, game: &Game) -> bool {
        let quests = game.campaign().data.quests.len();
        let done = || {
            game.quests()
                .iter()
                .filter(|it| it.step.is_none() && !it.failed)
                .count()
        };
        let is_all_done = || game.active_quests().is_empty() && done() == quests;
        game.is_won() || !self.needs.can_win && quests > 0 && is_all_done()
    }

    /// The commands for the next tick, given the events of the last.
    pub fn think(&mut self, game: &Game, events: &[Event]) -> Vec<Command> {
        if self.style == Style::Idle {
            return Vec::new();
        }
        events.iter().for_each(|event| self.notice(game, event));
        let is_due = game.ticks().is_multiple_of(REACTION);
        if let Some(commands) = self.skills.hold(game, is_due) {
            return commands;
        }
        if !is_due {
            return Vec::new();
        }
        if game.hero().health == 0 {
            return vec![Command::Respawn];
        }
        let back = Command::Control(self.favourite);
        if !game.in_combat() && game.check(&back).is_ok() {
            return vec![back];
        }
        self.settle_task(game);
        if self.memory.take_stock(game, &self.needs) {
            self.task.take_if(|task| !task.is_errand());
        }
        let monsters = Monsters::round(game, &mut self.memory);
        let mut commands = self.decide(game, &monsters);
        // One change to the bag in a tick leaves the slots as they were checked.
        if game.shop().is_none() && !commands.iter().any(items::changes_bag) {
            let is_short_of_mana = monsters.is_boss_roused() || kit::needs_mana(game);
            if let Some(potion) = items::drink(game, is_short_of_mana) {
                commands.push(potion);
            } else if self.has_upkeep || game.ticks().is_multiple_of(UPKEEP) {
                let before = commands.len();
                commands.extend(gear::dress(game, &self.needs));
                commands.extend(self.grow(game));
                self.has_upkeep = commands.len() > before;
            }
        }
        commands.retain(|command| game.check(command).is_ok());
        commands
    }

    fn decide(&mut self, game: &Game, monsters: &Monsters) -> Vec<Command> {
        if !self.task.as_ref().is_some_and(Task::is_for_supplies)
            && game.shop().is_none()
            && game.talk().is_none()
        {
            self.task = self.resupply(game).or(self.task.take());
        }
        let is_armed = !self.task.as_ref().is_some_and(Task::is_for_supplies);
        let urgent = (self.converse(game).map(|it| vec![it]))
            .or_else(|| self.dodge(game, monsters).map(|it| vec![it]))
            .or_else(|| is_armed.then(|| self.defend(game, monsters))?)
            .or_else(|| self.rest(game));
        if let Some(commands) = urgent {
            self.idle_since = None;
            self.task.iter_mut().for_each(Task::interrupt);
            return commands;
        }
        let is_looking_round = game.ticks().is_multiple_of(2 * REACTION);
        if (self.task.as_ref()).is_none_or(|it| it.can_wait() && is_looking_round) {
            self.task = self.errand(game, monsters).or(self.task.take());
        }
        let mut commands = Vec::new();
        if self.task.is_none() {
            commands.extend(self.plan(game));
        }
        self.idle_since = match self.task.is_none() && commands.is_empty() {
            true => self.idle_since.or(Some(game.ticks())),
            false => None,
        };
        if commands.is_empty() {
            commands = self.work(game, monsters);
        }
        commands
    }

    fn notice(&mut self, game: &Game, event: &Event) {
        match *event {
            Event::Hit { target, by, .. } if target == game.hero().id => {
                self.memory.last_struck_by = Some(by);
            }
            Event::Died(id) if id == game.hero().id => {
                self.memory.note_death(game);
                self.abandon_task();
            }
            Event::Died(id) => self.memory.note_kill(game, id),
            Event::Played(_) => self.task.iter_mut().for_each(Task::interrupt),
            Event::Gained { .. } | Event::LevelUp(_) => self.has_upkeep = true,
            Event::Opened(_) => self.memory.note_opening(),
            Event::Entered(_) => self.arrive(game),
            Event::Refused(refusal) => self.task.iter_mut().for_each(|it| it.refuse(refusal)),
            _ => {}
        }
    }
}
