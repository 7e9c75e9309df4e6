//! One run of the bot, until it wins, is stuck or is out of time.

use std::collections::{BTreeMap, BTreeSet};
use std::hint::black_box;
use std::time::Instant;

use super::build::{BuildReport, Wardrobe};
use super::report::{Report, StepReport, Stopwatch};
use super::{Bot, MINUTE, Style, gear, items};
use crate::content::Fault;
use crate::content::data::{QuestId, Step};
use crate::game::{Command, Event, Game, Recorder};

/// While it plays, one tick in so many is timed, since its checksum takes longer than a small
/// game's tick.
const TIMED: u64 = 17;

/// How to play a game.
#[derive(Clone, Copy, Debug)]
pub struct Playtest {
    /// The bot's style.
    pub style: Style,
    /// The seed of its own choices.
    pub seed: u64,
    /// The most ticks to play.
    pub ticks: u64,
}

impl Playtest {
    /// Plays a game on from where it stands. Only the recording can fail.
    pub fn run(self, game: &mut Game, mut recorder: Option<Recorder>) -> Result<Report, Fault> {
        let mut bot = Bot::new(game, self.style, self.seed);
        let (mut ledger, mut stopwatch) = (Ledger::new(game), Stopwatch::default());
        let (mut events, mut stuck, mut won) = (Vec::new(), None, bot.has_won(game));
        let began = ledger.began;
        let is_over = |game: &Game| game.is_lost() || game.ticks() - began >= self.ticks;
        while !won && stuck.is_none() && !is_over(game) {
            let commands = bot.think(game, &events);
            let start = Instant::now();
            events = game.tick(&commands);
            let is_timed = self.style == Style::Idle || (game.ticks() - ledger.began) % TIMED == 1;
            match &mut recorder {
                Some(recorder) => recorder.record(&commands, game)?,
                None if is_timed => drop(black_box(game.checksum())),
                None => {}
            }
            if is_timed {
                stopwatch.add(start.elapsed());
            }
            ledger.enter(game, &commands, &events);
            won = !events.is_empty() && bot.has_won(game);
            stuck = bot.stuck(game).filter(|_| !won && !game.is_lost());
        }
        let hero = game.hero();
        Ok(Report {
            won,
            lost: game.is_lost(),
            stuck,
            style: self.style,
            seed: self.seed,
            minutes: ledger.minutes(game),
            map: *game.map(),
            level: hero.level,
            gold: hero.gold,
            kills: hero.kills,
            deaths: hero.deaths,
            gear: gear::kinds(game),
            build: BuildReport::of(game, self.seed, std::mem::take(&mut ledger.wardrobe)),
            failed: (game.quests().iter().filter(|it| it.failed))
                .map(|it| *it.id)
                .collect(),
            loops: std::mem::take(&mut ledger.loops).into_iter().collect(),
            flags: game.flags().cloned().collect(),
            hash: format!("{:016x}", game.state_hash()),
            tick_ms: stopwatch.times(),
            steps: ledger.close(game),
        })
    }
}

/// Keeps the figures of each quest step.
struct Ledger {
    began: u64,
    /// How many of each quest's steps are done.
    done: BTreeMap<QuestId, usize>,
    rows: Vec<StepReport>,
    loops: BTreeSet<String>,
    wardrobe: Wardrobe,
    /// What has happened since the last row.
    deaths_before: u32,
    potions: u32,
    lowest_health: u32,
}

fn steps_done(game: &Game) -> BTreeMap<QuestId, usize> {
    let quests = game.quests().into_iter();
    quests
        .map(|it| (*it.id, game.steps_done(*it.id).count()))
        .collect()
}

impl Ledger {
    fn new(game: &Game) -> Self {
        Self {
            began: game.ticks(),
            done: steps_done(game),
            rows: Vec::new(),
            loops: BTreeSet::new(),
            wardrobe: Wardrobe::default(),
            deaths_before: game.hero().deaths,
            potions: 0,
            lowest_health: 100,
        }
    }

    fn minutes(&self, game: &Game) -> f64 {
        (game.ticks() - self.began) as f64 / MINUTE as f64
    }

    fn enter(&mut self, game: &Game, commands: &[Command], events: &[Event]) {
        self.wardrobe.glance(game);
        if events.is_empty() {
            return;
        }
        let (hero, data) = (game.hero(), &game.campaign().data);
        let health = u64::from(hero.health) * 100 / u64::from(hero.full_health.max(1));
        self.lowest_health = self.lowest_health.min(health as u32);
        let is_using = |it: &Command| {
            matches!(
                it,
                Command::UseBelt(_) | Command::UseItem(_) | Command::UseQuestItem(_)
            )
        };
        let is_potion =
            |it: &Event| matches!(it, Event::Lost(id) if items::is_potion(&data.items[id]));
        self.potions += u32::from(commands.iter().any(is_using) && events.iter().any(is_potion));
        for event in events {
            match event {
                Event::QuestAdvanced(id) | Event::QuestDone(id) => {
                    let before = self.done.insert(*id, game.steps_done(*id).count());
                    for (step, _) in game.steps_done(*id).skip(before.unwrap_or(0)) {
                        self.add_row(game, id, step, true);
                    }
                }
                Event::Gained { item, .. } => self.wardrobe.note(game.plain_item(*item), 0),
                Event::Loop(id) => _ = self.loops.insert(id.clone()),
                _ => {}
            }
        }
    }

    fn add_row(&mut self, game: &Game, id: &QuestId, step: &Step, done: bool) {
        let (hero, quest) = (game.hero(), &game.campaign().data.quests[id]);
        self.rows.push(StepReport {
            quest: quest.name.clone(),
            step: step.text.clone(),
            done,
            minutes: (game.ticks() - self.began) as f64 / MINUTE as f64,
            level: hero.level,
            gold: hero.gold,
            deaths: hero.deaths - self.deaths_before,
            potions: self.potions,
            lowest_health: self.lowest_health,
        });
        (self.deaths_before, self.potions, self.lowest_health) = (hero.deaths, 0, 100);
    }

    /// The rows, with one for each step in hand, and for each at which a quest failed.
    fn close(mut self, game: &Game) -> Vec<StepReport> {
        for quest in game.quests() {
            if let Some(step) = quest.quest.steps.get(quest.done) {
                self.add_row(game, quest.id, step, false);
            }
        }
        self.rows
    }
}
