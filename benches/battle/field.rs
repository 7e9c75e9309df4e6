//! Games in which everyone fights and nobody dies, written as a maker would write them.

use std::fs;

use flagstone::game::{Campaign, Game, Source};
use serde_json::{Value, json};

/// Makes a game with so many fighters.
type Case = fn(u32) -> Game;

pub const CASES: [(&str, Case); 4] = [
    ("horde", |count| horde(count, data())),
    ("horde-with-grants", |count| {
        horde(count, with_grants(data()))
    }),
    ("armies", |count| armies(count, at_war(data()))),
    ("armies-with-grants", |count| {
        armies(count, with_grants(at_war(data())))
    }),
];

/// The map's side, in cells.
const SIDE: i32 = 400;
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
fn armies(count: u32, data: Value) -> Game {
    let packs = (count / PACK) as i32;
    let columns = packs.isqrt() + 1;
    let pack = |nth: i32| {
        let (column, row) = (nth % columns, nth / columns);
        let kind = [["sword", "pike"], ["sling", "bow"]][row as usize % 2][column as usize % 2];
        (kind, 20 + column * 16, 20 + row * 16)
    };
    play(data, (0..packs).map(pack))
}

/// Swordsmen and archers in packs all round the hero.
fn horde(count: u32, data: Value) -> Game {
    let packs = (count / PACK) as i32;
    let columns = packs.isqrt() + 1;
    let pack = |nth: i32| {
        let [x, y] = [nth % columns, nth / columns].map(|it| SIDE / 2 + 4 + (it - columns / 2) * 8);
        (if nth % 2 == 0 { "sword" } else { "bow" }, x, y)
    };
    play(data, (0..packs).map(pack))
}

/// A game on an open field, with the hero in its middle and packs of these kinds at these cells.
fn play<'a>(data: Value, packs: impl Iterator<Item = (&'a str, i32, i32)>) -> Game {
    let object = |id: i32, class: &str, x: i32, y: i32| json!({ "id": id, "type": class, "point": true, "x": x * 32 + 16, "y": y * 16 + 8 });
    let mut objects = vec![object(1, "start", SIDE / 2, SIDE / 2)];
    objects.extend((2..).zip(packs).map(|(id, (kind, x, y))| {
        let mut pack = object(id, "monster", x, y);
        pack["properties"] =
            json!([{ "name": "kind", "value": kind }, { "name": "count", "value": PACK }]);
        pack
    }));
    let map = json!({
        "type": "map", "orientation": "orthogonal", "tilesets": [],
        "width": SIDE, "height": SIDE, "tilewidth": 32, "tileheight": 16,
        "layers": [{ "type": "objectgroup", "name": "things", "objects": objects }],
    });
    let manifest = json!({ "id": "battle", "title": "Battle", "hero": "hero", "start": { "map": "field.tmj" } });
    let folder = tempfile::tempdir().expect("a folder for the game");
    let files = [
        ("assets/game.json", manifest),
        ("assets/data/all.json", data),
        ("maps/field.tmj", map),
    ];
    for (path, value) in files {
        let path = folder.path().join(path);
        fs::create_dir_all(path.parent().expect("it is in a folder")).expect("it can be made");
        fs::write(path, value.to_string()).expect("it can be written");
    }
    let campaign = Campaign::load(Source::at(folder.path())).expect("the game has no faults");
    Game::new(campaign, 1, None).expect("it has a start")
}
