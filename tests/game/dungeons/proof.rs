//! Every level can be finished and has a shape, held against a plain walk of its cells.
//!
//! `DUNGEON_SEEDS=10000` tries that many seeds of each kind, and `DUNGEON_BOTS=100` has the bot clear that many.

use std::collections::{BTreeSet, HashSet, VecDeque};

use flagstone::bot::{Playtest, Style};
use flagstone::dungeon::{Dungeon, Gate, Level, Role};
use flagstone::game::{Campaign, Game, Setup, Source};
use flagstone::space::Cell;
use flagstone::stage::Marker;
use serde_json::json;

use super::kit::Kit;
use crate::campaign::MINUTE;

fn count(variable: &str, usual: u64) -> u64 {
    std::env::var(variable).map_or(usual, |it| it.parse().unwrap())
}

fn of_class<'a>(level: &'a Level, class: &'a str) -> impl Iterator<Item = &'a Marker> + Clone {
    level
        .terrain
        .markers
        .iter()
        .filter(move |it| it.class == class)
}

/// The cells that can be walked to, row by row.
struct Reached(i32, Vec<bool>);

impl Reached {
    fn contains(&self, cell: &Cell) -> bool {
        let index = (0..self.0)
            .contains(&cell.x)
            .then_some((cell.y * self.0 + cell.x) as usize);
        index.and_then(|it| self.1.get(it)) == Some(&true)
    }
}

/// Walks from the start, with some doors shut.
fn walk(level: &Level, shut: &[&Marker]) -> Reached {
    let lasting = of_class(level, "chest")
        .chain(of_class(level, "prop"))
        .filter(|it| it.is_tile);
    let mut walls = level.terrain.walls.clone();
    (lasting.chain(shut.iter().copied()).flat_map(|it| &it.cells))
        .for_each(|it| walls.add_wall(*it));
    let mut next = vec![level.terrain.start(None).unwrap().cell()];
    let mut reached = Reached(
        walls.width(),
        vec![false; (walls.width() * walls.height()) as usize],
    );
    while let Some(cell) = next.pop() {
        if !walls.is_solid(cell) && !reached.contains(&cell) {
            reached.1[(cell.y * reached.0 + cell.x) as usize] = true;
            next.extend([[1, 0], [-1, 0], [0, 1], [0, -1]].map(|it| cell + it.into()));
        }
    }
    reached
}

/// Walks a level lock by lock, and holds its layout to the rules of its shape.
fn prove(dungeon: &Dungeon, depth: u32, seed: u64) -> Level {
    let level = dungeon.generate(depth, seed);
    let (layout, which) = (&level.layout, format!("depth {depth}, seed {seed}"));
    let is_down = |it: &&Marker| it.properties.text("depth") == Some(&(depth + 1).to_string());
    let down = of_class(&level, "exit").find(is_down).expect(&which);
    let is_boss_door = |it: &Marker| {
        it.properties
            .text("when")
            .is_some_and(|it| it.starts_with("boss@"))
    };
    let mut shut: Vec<_> = of_class(&level, "door")
        .filter(|it| it.properties.flag("takes_key") || is_boss_door(it))
        .collect();
    assert_eq!(
        shut.len(),
        layout.gates(|it| matches!(it, Gate::Locked(_) | Gate::Boss)),
        "{which}"
    );
    let mut reached = walk(&level, &shut);
    while !shut.is_empty() {
        assert!(
            !down.cells.iter().any(|it| reached.contains(it)),
            "{which}: a lock can be passed by"
        );
        let found = of_class(&level, "item").chain(of_class(&level, "monster"));
        let found = found.filter(|it| reached.contains(&it.at.cell()));
        let has: BTreeSet<_> = found
            .flat_map(|it| ["kind", "sets"].map(|name| it.properties.text(name)))
            .flatten()
            .collect();
        let opens = |door: &&Marker| {
            ["key", "when"]
                .iter()
                .filter_map(|it| door.properties.text(it))
                .all(|it| has.contains(it))
        };
        let opened: Vec<_> = shut.extract_if(.., |it| opens(&&**it)).collect();
        assert_eq!(
            opened.len(),
            1,
            "{which}: each key lies between its lock and the one before"
        );
        reached = walk(&level, &shut);
    }
    assert!(
        down.cells.iter().any(|it| reached.contains(it)),
        "{which}: there is no way down"
    );
    for marker in ["start", "item", "monster"]
        .iter()
        .flat_map(|it| of_class(&level, it))
    {
        let cell = marker.at.cell();
        let is_near = |dx| (-2..=2).any(|dy| reached.contains(&(cell + Cell::new(dx, dy))));
        assert!(
            level.terrain.is_low(cell)
                || !level.terrain.walls.is_solid(cell) && (-2..=2).any(is_near),
            "{which}: {}",
            marker.fault("is walled in")
        );
    }

    let neighbours = |room| {
        layout
            .links
            .iter()
            .filter(move |it| it.rooms.contains(&room))
            .map(move |it| it.rooms[0] + it.rooms[1] - room)
    };
    let mut distances = vec![u32::MAX; layout.rooms.len()];
    let mut next = VecDeque::from([(0, 0)]);
    while let Some((room, distance)) = next.pop_front() {
        if distance < distances[room] {
            distances[room] = distance;
            next.extend(neighbours(room).map(|it| (it, distance + 1)));
        }
    }
    assert_eq!(
        distances,
        Vec::from_iter(layout.rooms.iter().map(|it| it.distance)),
        "{which}"
    );
    let end = layout
        .rooms
        .iter()
        .find(|it| matches!(it.role, Role::Boss | Role::Exit))
        .unwrap();
    for (index, room) in layout
        .rooms
        .iter()
        .enumerate()
        .skip(1)
        .filter(|(_, it)| it.role != Role::Exit)
    {
        assert!(
            room.distance <= end.distance,
            "{which}: a room lies further in than the end"
        );
        assert_eq!(
            room.is_reward,
            neighbours(index).count() == 1,
            "{which}: every dead end pays"
        );
        // A dead end is at most two rooms from a fork, or from the entrance.
        let is_fork = |it: usize| it == 0 || neighbours(it).count() > 2;
        assert!(
            !room.is_reward
                || neighbours(index).any(|it| is_fork(it) || neighbours(it).any(is_fork)),
            "{which}"
        );
    }
    level
}

/// The mean number of rooms, loops, locks and secrets over some seeds.
fn prove_many(dungeon: &Dungeon, depths: u64, usual: u64, also: impl Fn(&Level)) -> [f64; 4] {
    let (seeds, mut sums, mut smallest) = (count("DUNGEON_SEEDS", usual), [0; 4], usize::MAX);
    for seed in 0..seeds {
        let level = prove(dungeon, (seed % depths) as u32 + 1, seed);
        let layout = &level.layout;
        let locks = layout.gates(|it| matches!(it, Gate::Locked(_)));
        let counts = [
            layout.rooms.len(),
            layout.loops(),
            locks,
            layout.gates(|it| it == Gate::Secret),
        ];
        sums.iter_mut()
            .zip(counts)
            .for_each(|(sum, count)| *sum += count);
        smallest = smallest.min(counts[0]);
        also(&level);
    }
    let means = sums.map(|it| it as f64 / seeds as f64);
    println!(
        "{seeds} seeds: rooms, loops, locks and secrets {means:.2?}; the fewest rooms {smallest}"
    );
    means
}

#[test]
fn levels_of_rooms_can_be_finished_and_no_two_rooms_overlap() {
    let kit = Kit::new(json!({ "endless": true }));
    for name in [
        "entrance", "exit", "hall", "gallery", "shrine", "lair", "vault",
    ] {
        kit.edit(name, |map| {
            let (width, height) = (map["width"].as_u64().unwrap() * 16, map["height"].as_u64().unwrap() * 16);
            super::kit::add(map, 1, json!({ "id": 900, "type": "extent", "x": 16, "y": 16, "width": width - 32, "height": height - 32 }));
        });
    }
    let rooms_keep_apart = |level: &Level| {
        let cells: Vec<_> = of_class(level, "extent").flat_map(|it| &it.cells).collect();
        assert_eq!(cells.len(), HashSet::<_>::from_iter(&cells).len());
        let ground = &level.map.layers[0].chunks()[0];
        assert!(
            cells
                .iter()
                .all(|it| ground.get([it.x, it.y]).unwrap().0 == super::kit::FLOOR)
        );
    };

    let [rooms, loops, locks, secrets] =
        prove_many(&kit.campaign().dungeons["pit"], 2, 150, rooms_keep_apart);

    assert!(rooms > 12.5 && loops > 1.3 && locks > 0.9 && secrets > 0.9);
}

#[test]
fn caves_can_be_finished() {
    let kit = Kit::caves(json!({ "endless": true }));

    let [rooms, loops, ..] = prove_many(&kit.campaign().dungeons["pit"], 2, 24, |_| {});

    assert!(rooms > 12.0 && loops > 1.0);
}

#[test]
fn a_level_of_three_hundred_rooms_has_them_all() {
    let campaign = Kit::new(json!({ "endless": true, "size": 300 })).campaign();

    let level = prove(&campaign.dungeons["pit"], 2, 1);

    assert_eq!(level.layout.rooms.len(), 300);
    assert!(level.layout.loops() >= 25, "{}", level.layout.loops());
}

#[test]
fn the_demos_endless_dungeons_can_be_finished() {
    let campaign = Campaign::load(Source::Demo).unwrap();
    for dungeon in campaign.dungeons.values().filter(|it| it.data.endless) {
        let [rooms, loops, ..] = prove_many(dungeon, 12, 12, |_| {});

        assert!(rooms >= 8.0 && loops >= 0.5);
    }
}

#[test]
fn one_seed_gives_one_level() {
    let text = |kit: Kit| {
        kit.levels(2, 2)
            .into_iter()
            .map(|it| it.text)
            .collect::<Vec<_>>()
    };
    let texts = [
        text(Kit::new(json!({ "depth": 2 }))),
        text(Kit::caves(json!({ "depth": 2 }))),
    ]
    .concat();

    let hashes = Vec::from_iter(texts.iter().map(|it| crc32fast::hash(it.as_bytes())));

    // Any machine must get these. A change to the generator changes them.
    assert_eq!(hashes, [3170945569, 3427542299, 1501241606, 3080164519]);
}

#[test]
fn the_bot_clears_levels_of_both_kinds() {
    let quest = json!({ "quests": { "delve": { "name": "Delve", "steps": [
        { "text": "Slay the warden", "goal": { "kill": "warden" } },
        { "text": "Go on down", "goal": { "enter": "pit:3" } },
    ] } } });
    let kits = [
        Kit::new(json!({ "depth": 3 })),
        Kit::caves(json!({ "depth": 3 })),
    ];
    let campaigns = kits.map(|it| it.data(quest.clone()).campaign());
    for seed in 0..count("DUNGEON_BOTS", 4) {
        let mut game = Game::new(campaigns[seed as usize % 2].clone(), seed, None).unwrap();
        let playtest = Playtest {
            style: Style::Careful,
            seed,
            ticks: 30 * MINUTE,
        };

        let report = playtest.run(&mut game, None).unwrap();

        assert!(
            report.won && report.stuck.is_none(),
            "seed {seed}: {report}"
        );
    }
}

#[test]
fn a_hero_who_cannot_lose_clears_the_demos_endless_dungeon_level_by_level() {
    let demo = Campaign::load(Source::Demo).unwrap();
    let dungeon = demo.dungeons.values().find(|it| it.data.endless).unwrap();
    let depths = count("DUNGEON_BOTS", 2) as u32;
    let step =
        |depth| json!({ "text": "Clear it", "goal": { "clear": dungeon.level(depth).map() } });
    let mut steps = Vec::from_iter((1..=depths).map(step));
    steps.last_mut().unwrap()["do"] = json!([{ "win": "Done" }]);
    let folder = tempfile::tempdir().unwrap();
    let might = json!({ "health": 1_000_000, "damage": 100_000, "health_regen": 1_000_000 });
    let data = json!({
        "quests": { "sweep": { "name": "Sweep", "steps": steps } },
        "characters": { &*demo.manifest.hero[0]: { "bonus": might } },
        "dungeons": { &*dungeon.id: { "level": 1, "level_step": 0.2 } },
    });
    std::fs::create_dir_all(folder.path().join("assets/data")).unwrap();
    std::fs::write(
        folder.path().join("assets/data/sweep.json"),
        data.to_string(),
    )
    .unwrap();
    let campaign =
        Campaign::load_with(Source::Demo, Setup::default().with_mod(folder.path())).unwrap();
    let mut game = Game::new(campaign, 1, Some(&dungeon.id)).unwrap();
    let playtest = Playtest {
        style: Style::Careful,
        seed: 1,
        ticks: u64::from(depths) * 20 * MINUTE,
    };

    let report = playtest.run(&mut game, None).unwrap();

    let bytes = game.snapshot().to_text().len();
    println!(
        "{depths} levels in {} minutes; the save has {bytes} bytes",
        game.ticks() / MINUTE
    );
    assert!(report.won && report.stuck.is_none(), "{report}");
    assert!(bytes < 400_000 + 40_000 * depths as usize, "{bytes}");
}
