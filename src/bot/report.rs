//! The figures of a run, as JSON and as a maker's balance sheet.

use std::collections::BTreeMap;
use std::fmt;
use std::time::Duration;

use serde::Serialize;

use super::{BuildReport, Style};
use crate::content::data::{Flag, ItemId, MapId, QuestId};

/// How a run ended.
#[derive(Clone, Debug, Serialize)]
pub struct Report {
    /// Whether the game was won, as [`Bot::has_won`](super::Bot::has_won) has it.
    pub won: bool,
    /// Whether it was lost, by the effect `lose`.
    pub lost: bool,
    /// Why the bot gave up, if it did.
    pub stuck: Option<String>,
    /// How it played.
    pub style: Style,
    /// Its seed.
    pub seed: u64,
    /// The game time of this run.
    pub minutes: f64,
    /// Where the party is.
    pub map: MapId,
    /// The hero's level.
    pub level: u32,
    /// The hero's gold.
    pub gold: u32,
    /// The kills of the whole playthrough.
    pub kills: u32,
    /// The deaths of the whole playthrough.
    pub deaths: u32,
    /// The kinds of all that is in the bag or worn by any member, sorted.
    pub gear: Vec<ItemId>,
    /// The hero's build, and the damage of each part of it.
    pub build: BuildReport,
    /// The quests that have failed.
    pub failed: Vec<QuestId>,
    /// The ids of all that kept setting itself off, and was cut short, sorted.
    pub loops: Vec<String>,
    /// The flags that are set, sorted.
    pub flags: Vec<Flag>,
    /// The hash of the last state, as `flagstone replay` prints it.
    pub hash: String,
    /// The time of a tick together with its recording.
    pub tick_ms: TickTimes,
    /// The quest steps as they were done, and then those in hand.
    pub steps: Vec<StepReport>,
}

/// How things stood when a quest's step was done, or else when the run ended.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct StepReport {
    /// The quest's name.
    pub quest: String,
    /// The step's text.
    pub step: String,
    /// Whether it was done.
    pub done: bool,
    /// The game time since the run began.
    pub minutes: f64,
    /// The hero's level.
    pub level: u32,
    /// The hero's gold.
    pub gold: u32,
    /// The deaths since the row before.
    pub deaths: u32,
    /// The potions drunk since the row before.
    pub potions: u32,
    /// The lowest percentage of health since the row before.
    pub lowest_health: u32,
}

/// Milliseconds. Both are 0 if no tick was played.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct TickTimes {
    /// Half of the ticks took no longer.
    pub median: f64,
    /// 99 in 100 took no longer.
    pub p99: f64,
}

/// Counts times by their nanoseconds to two digits, so that it does not grow with a run.
#[derive(Default)]
pub(super) struct Stopwatch(BTreeMap<u64, u64>);

impl Stopwatch {
    pub fn add(&mut self, time: Duration) {
        let nanos = time.as_nanos() as u64;
        let unit = 10u64.pow(nanos.max(1).ilog10().saturating_sub(1));
        *self.0.entry((nanos + unit / 2) / unit * unit).or_default() += 1;
    }

    pub fn times(&self) -> TickTimes {
        let all: u64 = self.0.values().sum();
        let percentile = |percent: u64| {
            let mut passed = 0;
            let found = self.0.iter().find(|(_, count)| {
                passed += **count;
                passed * 100 >= all * percent
            });
            found.map_or(0.0, |(nanos, _)| *nanos as f64 / 1e6)
        };
        TickTimes {
            median: percentile(50),
            p99: percentile(99),
        }
    }
}

pub(super) fn clock(minutes: f64) -> String {
    let seconds = (minutes * 60.0).round() as u64;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub(super) fn list(words: &[impl ToString]) -> String {
    let words: Vec<_> = words.iter().map(ToString::to_string).collect();
    match words.is_empty() {
        true => "none".to_owned(),
        false => words.join(", "),
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if !self.steps.is_empty() {
            writeln!(out, "  Time  Level  Deaths  Potions  Lowest    Gold  Step")?;
            self.steps.iter().try_for_each(|it| writeln!(out, "{it}"))?;
            writeln!(out)?;
        }
        write!(out, "{}", self.build)?;
        let (time, map) = (clock(self.minutes), &self.map);
        match &self.stuck {
            _ if self.won => writeln!(out, "Won after {time}, in {map}.")?,
            _ if self.lost => writeln!(out, "Lost after {time}, in {map}.")?,
            Some(why) => writeln!(out, "Stuck after {time}, in {map}: {why}.")?,
            None => writeln!(out, "Not won in {time}, and now in {map}.")?,
        }
        let (level, gold, kills, deaths) = (self.level, self.gold, self.kills, self.deaths);
        writeln!(
            out,
            "Level {level}, gold {gold}, kills {kills}, deaths {deaths}."
        )?;
        writeln!(out, "Gear: {}.", list(&self.gear))?;
        writeln!(out, "Flags: {}.", list(&self.flags))?;
        if !self.failed.is_empty() {
            writeln!(out, "Failed quests: {}.", list(&self.failed))?;
        }
        if !self.loops.is_empty() {
            writeln!(out, "Loops that were cut short: {}.", list(&self.loops))?;
        }
        let (seed, hash, TickTimes { median, p99 }) = (self.seed, &self.hash, self.tick_ms);
        write!(
            out,
            "Seed {seed}, hash {hash}. A tick took {median} ms (p99 {p99} ms)."
        )
    }
}

impl fmt::Display for StepReport {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (level, deaths, potions) = (self.level, self.deaths, self.potions);
        let (time, lowest, gold) = (clock(self.minutes), self.lowest_health, self.gold);
        write!(
            out,
            "{time:>6}{level:7}{deaths:8}{potions:9}{lowest:7}%{gold:8}"
        )?;
        let note = if self.done { "" } else { " (not done)" };
        write!(out, "  {}: {}{note}", self.quest, self.step)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn percentiles_are_right_to_two_digits_in_bounded_room() {
        let mut stopwatch = Stopwatch::default();
        (1..=1_000_000).for_each(|it| stopwatch.add(Duration::from_nanos(it)));
        let TickTimes { median, p99 } = stopwatch.times();

        assert_eq!((median, p99), (0.5, 0.99));
        assert!(stopwatch.0.len() < 500);
    }
}
