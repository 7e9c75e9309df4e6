//! The `tick` group: the time of one tick of a whole crowd, on one core.
//!
//! A mean hides slow ticks, so the bench ends with the percentiles of single ones.

#[path = "../paths/lands.rs"]
mod lands;
#[path = "../ratios/mod.rs"]
mod ratios;
mod worlds;

use std::time::Duration;

use criterion::{BenchmarkId, Criterion, SamplingMode};
use flagstone::nav::Occupancy;
use flagstone::space::TICKS_PER_SECOND;

use worlds::{ERRAND, World};

/// Single ticks that the percentiles are taken over: half a minute of play.
const TICKS: usize = 1800;
/// The side of a vast map, in cells.
const VAST: i32 = 4096;

fn main() {
    ratios::run(&[tick]);
}

fn cases() -> Vec<(String, Box<dyn Fn() -> World>)> {
    let mut cases: Vec<(String, Box<dyn Fn() -> World>)> = Vec::new();
    for (name, land) in lands::KINDS {
        for count in [1_000, 10_000] {
            let make = move || World::walkers(land, count, ERRAND);
            cases.push((format!("walkers-{name}-{count}"), Box::new(make)));
        }
    }
    let across_the_map = || World::walkers(lands::field, 10_000, 8 * ERRAND);
    cases.push(("travellers-field-10000".into(), Box::new(across_the_map)));
    for (name, gate) in [("sealed", 0), ("horde", 100)] {
        cases.push((
            format!("{name}-field-1000"),
            Box::new(move || World::chasers(1_000, gate)),
        ));
    }
    let open = |side| Occupancy::new(side, side);
    let vast: [(_, lands::Generator); 4] = [
        ("open", open),
        lands::KINDS[1],
        lands::KINDS[2],
        ("noise", lands::noise),
    ];
    for (name, land) in vast {
        let paved = move || World::vast(lands::paved(land(VAST)));
        cases.push((
            format!("vast-{name}"),
            Box::new(move || World::vast(land(VAST))),
        ));
        cases.push((format!("vast-{name}-paved"), Box::new(paved)));
    }
    cases
}

/// A row of the table of percentiles.
fn percentiles(name: &str, world: &mut World) -> String {
    let mut moving = 0;
    let mut times: Vec<_> = (0..TICKS)
        .map(|_| {
            let time = world.tick();
            moving += world
                .crowd
                .units()
                .iter()
                .filter(|unit| unit.is_moving())
                .count();
            time
        })
        .collect();
    times.sort_unstable();
    let frame = Duration::from_secs(1) / TICKS_PER_SECOND;
    let columns = [50, 99].map(|percentile| {
        let time = times[TICKS * percentile / 100];
        format!(
            "{time:>9.1?} | {:>8.1}%",
            100.0 * time.div_duration_f64(frame)
        )
    });
    let moving = 100 * moving / (TICKS * world.crowd.units().len());
    let (columns, worst) = (columns.join(" | "), times[TICKS - 1]);
    format!("| {name:<24} | {columns} | {worst:>9.1?} | {moving:>5}% |")
}

fn tick(criterion: &mut Criterion) {
    let mut rows = Vec::new();
    let mut group = criterion.benchmark_group("tick");
    group.sampling_mode(SamplingMode::Flat);
    for (name, make) in cases() {
        // A case that the command line filters out is never prepared.
        let mut prepared = None;
        group.bench_function(BenchmarkId::new("flagstone", &name), |bencher| {
            let world = prepared.get_or_insert_with(|| {
                let mut world = make();
                rows.push(percentiles(&name, &mut world));
                world
            });
            bencher.iter_custom(|ticks| (0..ticks).map(|_| world.tick()).sum());
        });
    }
    group.finish();
    println!(
        "\n| single ticks             |    median | of a tick |      99th | of a tick |     worst | moving |"
    );
    println!(
        "| ------------------------ | --------: | --------: | --------: | --------: | --------: | -----: |"
    );
    rows.iter().for_each(|row| println!("{row}"));
}
