//! A level of the demo's endless dungeon, in its first two looks and at two sizes, with a new seed
//! each time.

#[path = "../ratios/mod.rs"]
mod ratios;

use std::sync::Arc;

use criterion::{BenchmarkId, Criterion};
use flagstone::game::{Campaign, Game, Setup, Source};
use flagstone::stage::{Scenery, Setting};
use serde_json::json;

/// The demo, with so many rooms in each level of its endless dungeon, and that dungeon's id.
fn demo_with(rooms: u32) -> (Arc<Campaign>, String) {
    let demo = Campaign::load(Source::Demo).unwrap();
    let endless = demo.dungeons.values().find(|it| it.data.endless);
    let (id, folder) = (
        endless.unwrap().id.to_string(),
        tempfile::tempdir().unwrap(),
    );
    let sized = json!({ "size": rooms, "loops": null, "locks": null, "secrets": null });
    let data = folder.path().join("assets/data");
    std::fs::create_dir_all(&data).unwrap();
    std::fs::write(
        data.join("size.json"),
        json!({ "dungeons": { &id: sized } }).to_string(),
    )
    .unwrap();
    let setup = Setup::default().with_mod(folder.path());
    (Campaign::load_with(Source::Demo, setup).unwrap(), id)
}

fn levels(criterion: &mut Criterion) {
    for rooms in [30, 300] {
        let (campaign, id) = demo_with(rooms);
        let dungeon = &campaign.dungeons[&*id];
        for depth in [1, 2] {
            let looks = dungeon.data.looks.iter();
            let is_cave = looks
                .filter(|it| it.depths.contains(depth))
                .any(|it| it.cave.is_some());
            let case = format!("{}-{rooms}", if is_cave { "caves" } else { "rooms" });
            let (map, mut seeds) = (dungeon.level(depth).map(), 0..);
            let mut measure = |group: &str, job: &dyn Fn(u64)| {
                let id = BenchmarkId::new("flagstone", &case);
                (criterion.benchmark_group(group))
                    .bench_function(id, |it| it.iter(|| job(seeds.next().unwrap())));
            };
            measure("generate", &|seed| {
                let level = dungeon.generate(depth, seed);
                assert_eq!(level.layout.rooms.len(), rooms as usize);
            });
            // Generated, packed for the save, peopled, and played for a tick.
            measure("ready", &|seed| {
                let mut game = Game::new(campaign.clone(), seed, Some(&map)).unwrap();
                game.tick(&[]);
            });
            let level = dungeon.generate(depth, 0);
            measure("scenery", &|_| {
                drop(Scenery::new(&level.map, Setting::Game).unwrap())
            });
        }
    }
}

fn main() {
    ratios::run(&[levels]);
}
