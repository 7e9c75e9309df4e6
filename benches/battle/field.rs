//! Games in which everyone fights and nobody dies, written as a maker would write them.

use std::fs;

use flagstone::game::{Campaign, Command, Game, Source};
use flagstone::space::Cell;
use serde_json::{Value, json};

/// Makes a game with so many fighters.
type Case = fn(u32) -> Game;

/// Each with the sizes that it is played at.
pub const CASES: [(&str, Case, &[u32]); 6] = [
    ("horde", |count| horde(count, data()), &[1_000, 10_000]),
    (
        "horde-with-grants",
        |count| horde(count, with_grants(data())),
        &[1_000, 10_000],
    ),
    (
        "armies",
        |count| armies(count, at_war(data()), 0),
        &[1_000, 10_000, 50_000],
    ),
    (
        "armies-with-grants",
        |count| armies(count, with_grants(at_war(data())), 0),
        &[1_000, 10_000],
    ),
    (
        "armies-after-100-maps",
        |count| armies(count, at_war(data()), 100),
        &[1_000],
    ),
    ("asleep", asleep, &[10_000, 50_000]),
];

/// The map's side, in cells.
const SIDE: i32 = 800;
const PACK: u32 = 25;

fn data() -> Value {
    let fighter = |attack: &str| {
        json!({
            "health": 1_000_000, "damage": [1, 3], "speed": 6, "attack": attack, "steady": true,
            "bonus": { "health_regen": 1_000_000, "critical": 10 },
            "tactics": { "sight": 200, "leash": 200 },
        })
    };
    json!({
        "characters": { "hero": fighter("stab"), "sword": fighter("stab"), "bow": fighter("shoot") },
        "skills": { "stab": {}, "shoot": { "range": 60, "shape": { "missile": { "speed": 40 } } } },
    })
}

/// Gives half of the kinds another faction.
fn at_war(mut data: Value) -> Value {
    data["factions"] = json!({ "red": { "enemies": ["blue"] }, "blue": {} });
    for (kind, faction) in [
        ("sword", "red"),
        ("bow", "red"),
        ("pike", "blue"),
        ("sling", "blue"),
    ] {
        let model = if ["sword", "pike"].contains(&kind) {
            "sword"
        } else {
            "bow"
        };
        data["characters"][kind] = data["characters"][model].clone();
        data["characters"][kind]["faction"] = json!(faction);
    }
    data
}

/// Puts three statuses, an aura and a proc on everyone. One status hurts each second, the aura
/// keeps up a fourth, and the proc heals on a quarter of all hits.
fn with_grants(mut data: Value) -> Value {
    data["statuses"] = json!({
        "bleeding": { "harmful": true, "do": [{ "damage": 1 }] },
        "haste": { "modifiers": [{ "stat": "move_speed", "percent": 1 }] },
        "ward": { "bonus": { "armour": 5 } },
        "rallied": { "bonus": { "might": 5 } },
    });
    let applied = ["bleeding", "haste", "ward"].map(|status| json!({ "apply": status }));
    for kind in data["characters"]
        .as_object_mut()
        .into_iter()
        .flat_map(|it| it.values_mut())
    {
        kind["auras"] = json!([{ "status": "rallied", "radius": 6 }]);
        kind["procs"] = json!([
            { "on": "arrive", "do": applied },
            { "on": "hit", "chance": 25, "do": [{ "heal": 2, "to": "self" }] },
        ]);
    }
    data
}

/// Two sides, in packs that stand like the squares of a chessboard, so that all are in the fight.
fn armies(count: u32, data: Value, maps_before: usize) -> Game {
    let packs = (count / PACK) as i32;
    let columns = packs.isqrt() + 1;
    let pack = |nth: i32| {
        let (column, row) = (nth % columns, nth / columns);
        let kind = [["sword", "pike"], ["sling", "bow"]][row as usize % 2][column as usize % 2];
        (kind, 20 + column * 16, 20 + row * 16)
    };
    play(data, (0..packs).map(pack), maps_before)
}

/// Packs that see as far as most monsters do, which is not as far as the hero.
fn asleep(count: u32) -> Game {
    let mut data = data();
    data["characters"]["sword"]["tactics"] = json!({});
    let grid = (0..).map(|nth| (20 + nth % 48 * 16, 20 + nth / 48 * 16));
    let far = grid.filter(|(x, y)| (x - SIDE / 2).abs().max((y - SIDE / 2).abs()) > 32);
    let packs = far.map(|(x, y)| ("sword", x, y));
    play(data, packs.take((count / PACK) as usize), 0)
}

/// Swordsmen and archers in packs all round the hero.
fn horde(count: u32, data: Value) -> Game {
    let packs = (count / PACK) as i32;
    let columns = packs.isqrt() + 1;
    let pack = |nth: i32| {
        let [x, y] = [nth % columns, nth / columns].map(|it| SIDE / 2 + 4 + (it - columns / 2) * 8);
        (if nth % 2 == 0 { "sword" } else { "bow" }, x, y)
    };
    play(data, (0..packs).map(pack), 0)
}

fn object(class: &str, x: i32, y: i32, properties: Value) -> Value {
    let properties = properties.as_object().into_iter().flatten();
    let properties = properties.map(|(name, value)| json!({ "name": name, "value": value }));
    json!({
        "type": class, "x": x * 32, "y": y * 16, "width": 32, "height": 16,
        "properties": Vec::from_iter(properties),
    })
}

fn map(side: i32, mut objects: Vec<Value>) -> Value {
    for (id, object) in (1..).zip(&mut objects) {
        object["id"] = json!(id);
    }
    json!({
        "type": "map", "orientation": "orthogonal", "tilesets": [],
        "width": side, "height": side, "tilewidth": 32, "tileheight": 16,
        "layers": [{ "type": "objectgroup", "name": "things", "objects": objects }],
    })
}

/// A game on an open field, with the hero in its middle and packs of these kinds at these cells.
/// The hero has come there through so many other maps, with a hundred characters in each.
fn play<'a>(
    mut data: Value,
    packs: impl Iterator<Item = (&'a str, i32, i32)>,
    maps_before: usize,
) -> Game {
    let pack = |kind, count, x, y| object("monster", x, y, json!({ "kind": kind, "count": count }));
    let start = object("start", SIDE / 2, SIDE / 2, json!({}));
    let field = packs
        .map(|(kind, x, y)| pack(kind, PACK, x, y))
        .chain([start]);
    data["characters"]["statue"] = json!({ "tactics": { "sight": 0 } });
    let manifest =
        json!({ "id": "battle", "title": "Battle", "hero": "hero", "start": { "map": "0.tmj" } });
    let mut files = vec![
        ("assets/game.json".to_owned(), manifest),
        ("assets/data/all.json".to_owned(), data),
        (
            format!("maps/{maps_before}.tmj"),
            map(SIDE, field.collect()),
        ),
    ];
    files.extend((0..maps_before).map(|nth| {
        let exit = object("exit", 2, 0, json!({ "map": format!("{}.tmj", nth + 1) }));
        let objects = vec![
            object("start", 0, 0, json!({})),
            exit,
            pack("statue", 100, 40, 40),
        ];
        (format!("maps/{nth}.tmj"), map(64, objects))
    }));
    let folder = tempfile::tempdir().expect("a folder for the game");
    for (path, value) in files {
        let path = folder.path().join(path);
        fs::create_dir_all(path.parent().expect("it is in a folder")).expect("it can be made");
        fs::write(path, value.to_string()).expect("it can be written");
    }
    let campaign = Campaign::load(Source::at(folder.path())).expect("the game has no faults");
    let mut game = Game::new(campaign, 1, None).expect("it has a start");
    while **game.map() != format!("{maps_before}.tmj") {
        game.tick(&[Command::Walk(Cell::new(2, 0).centre())]);
    }
    game
}
