//! The `battle` group: one whole tick of the rules, with the checksum that a recording takes of it.

mod field;
#[path = "../paths/lands.rs"]
#[expect(dead_code, reason = "only the field is walked")]
mod lands;
#[path = "../ratios/mod.rs"]
mod ratios;
#[path = "../crowd/worlds.rs"]
#[expect(dead_code, reason = "only the walkers are a yardstick")]
mod worlds;

use std::hint::black_box;
use std::time::{Duration, Instant};

use criterion::{BenchmarkId, Criterion, SamplingMode};
use flagstone::game::{Event, Game};

/// Ticks played before any is timed, in which the sides meet.
const WARM_UP: usize = 300;
/// Single ticks that the percentiles are taken over.
const TICKS: usize = 600;

fn main() {
    ratios::run(&[battle]);
}

/// The time of one tick, and the blows that landed in it.
fn tick(game: &mut Game) -> (Duration, usize) {
    let started = Instant::now();
    let events = game.tick(&[]);
    black_box(game.checksum());
    let time = started.elapsed();
    let hits = events.iter().filter(|it| matches!(it, Event::Hit { .. }));
    (time, hits.count())
}

/// A row of the table of percentiles.
fn percentiles(name: &str, ticks: Vec<(Duration, usize)>, fighting: usize) -> String {
    let (mut times, hits): (Vec<_>, Vec<_>) = ticks.into_iter().unzip();
    times.sort_unstable();
    let mean = times.iter().sum::<Duration>() / TICKS as u32;
    let [median, slow] = [50, 99].map(|percentile| times[TICKS * percentile / 100]);
    let hits = hits.iter().sum::<usize>() / TICKS;
    format!(
        "| {name:<28} | {mean:>9.2?} | {median:>9.2?} | {slow:>9.2?} | {fighting:>8} | {hits:>11} |"
    )
}

fn battle(criterion: &mut Criterion) {
    let mut rows = Vec::new();
    let mut group = criterion.benchmark_group("battle");
    group.sampling_mode(SamplingMode::Flat);
    for (name, make, counts) in field::CASES {
        for &count in counts {
            let name = format!("{name}-{count}");
            // A case that the command line filters out is never prepared.
            let mut prepared = None;
            group.bench_function(BenchmarkId::new("flagstone", &name), |bencher| {
                let game = prepared.get_or_insert_with(|| {
                    let mut game = make(count);
                    (0..WARM_UP).for_each(|_| drop(game.tick(&[])));
                    let ticks = (0..TICKS).map(|_| tick(&mut game)).collect();
                    let fighting = game.characters().filter(|it| it.fighting).count();
                    rows.push(percentiles(&name, ticks, fighting));
                    game
                });
                bencher.iter_custom(|ticks| (0..ticks).map(|_| tick(game).0).sum());
            });
        }
    }
    group.finish();
    if !rows.is_empty() {
        let mut walkers = worlds::World::walkers(lands::field, 10_000, worlds::ERRAND);
        let ticks = (0..TICKS).map(|_| (walkers.tick(), 0)).collect();
        rows.push(percentiles("10000 walkers, with no rules", ticks, 0));
    }
    println!(
        "\n| single ticks                 |      mean |    median |      99th | fighting | hits a tick |"
    );
    println!(
        "| ---------------------------- | --------: | --------: | --------: | -------: | ----------: |"
    );
    rows.iter().for_each(|row| println!("{row}"));
}
