//! Classes, talents, skills and gear of every sort.

use flagstone::bot::{Playtest, Style};
use flagstone::game::{Game, NewGame, Slot};
use serde_json::{Value, json};

use super::{duel, journey, play, wins};
use crate::campaign::MINUTE;
use crate::sketch::Sketch;

const FIELD: &str = ".................... @..................B ....................";

/// A duel against a post, by a hero with no attack who has only the skill `only`.
fn with_only(skill: Value) -> Sketch {
    duel(
        FIELD,
        json!({ "health": 80, "speed": 0, "tactics": { "sight": 0 } }),
    )
    .data(json!({
        "characters": { "hero": { "attack": null, "skills": ["only"] } },
        "skills": { "only": skill },
        "statuses": { "poison": { "seconds": 5, "do": [{ "damage": 10 }] } },
    }))
}

/// The game as the bot has won it.
fn won(mut game: Game) -> Game {
    let playtest = Playtest {
        style: Style::Careful,
        seed: 1,
        ticks: 5 * MINUTE,
    };
    let report = playtest.run(&mut game, None).unwrap();
    assert!(report.won, "{report}");
    game
}

#[test]
fn it_wins_with_a_skill_however_that_is_delivered() {
    for skill in [
        json!({ "range": 8, "shape": { "beam": { "width": 1 } }, "held": 0.2 }),
        json!({ "range": 8, "shape": { "ground": { "radius": 2, "seconds": 3 } } }),
        json!({ "shape": { "ground": { "radius": 3, "seconds": 3, "follows": true } } }),
        json!({ "range": 8, "shape": { "teleport": { "radius": 3 } } }),
        json!({ "power": 0, "do": [{ "apply": "poison" }] }),
        json!({ "shape": "self", "do": [{ "summon": "squire" }] }),
        // It hurts only when it is fully charged.
        json!({ "charged": 1.5, "power": "200 * (charge >= 100)" }),
    ] {
        println!("{skill}");
        wins(&with_only(skill));
    }
}

#[test]
fn it_uses_the_buff_or_the_toggle_without_which_it_does_no_harm() {
    for help in [
        json!({ "toggle": "fury" }),
        json!({ "shape": "self", "do": [{ "apply": { "status": "fury", "seconds": 9 } }] }),
    ] {
        let sketch = with_only(
            json!({ "power": 0, "do": [{ "damage": 20, "when": { "status": "fury" } }] }),
        )
        .data(json!({
            "characters": { "hero": { "skills": ["only", "help"] } },
            "skills": { "help": help },
            "statuses": { "fury": {} },
        }));
        assert!(wins(&sketch).minutes < 0.3);
    }
}

#[test]
fn it_builds_up_a_resource_and_buys_ammunition() {
    wins(&with_only(json!({ "cost": { "rage": 30 }, "do": ["kill"] })).data(json!({
        "resources": { "rage": { "start": 0 } },
        "characters": { "hero": { "attack": "jab", "bonus": { "rage": 50 } }, "brute": { "health": 100_000 } },
        "skills": { "jab": { "on_release": [{ "gain": { "rage": 10 } }] } },
    })));
    let archer = with_only(json!({ "takes": { "arrow": 1 }, "range": 9, "shape": { "missile": { "speed": 20 } } }))
        .map("home.tmj", &format!("p@{}B", ".".repeat(40)))
        .data(json!({ "items": { "arrow": { "stack": 99, "price": 1 } }, "characters": { "pedlar": { "sells": ["arrow"] } } }));
    wins(&archer.manifest(json!({ "gold": 20 })));
}

#[test]
fn it_raises_the_dead() {
    let raise = json!({ "affects": "corpses", "range": 9, "do": [{ "revive": { "health": 100, "serves": true } }] });
    let sketch = duel(
        "@.r.....B .........",
        json!({ "health": 200, "attack": "jab" }),
    )
    .data(
        json!({ "characters": { "hero": { "skills": ["raise"] } }, "skills": { "raise": raise } }),
    );
    let game = won(sketch.play().game);
    assert!(
        game.characters()
            .any(|it| it.summoned && it.dead_for.is_none())
    );
}

#[test]
fn it_plays_any_class_and_learns_the_talent_that_arms_it() {
    let sketch = with_only(json!({}))
        .manifest(json!({ "hero": ["hero", "monk"] }))
        .data(json!({
            "characters": { "monk": { "talents": ["calm", "fist"] } },
            "talents": { "calm": {}, "fist": { "requires": { "calm": 1 }, "skills": ["only"] } },
            "triggers": { "t": { "on": { "enter": "home.tmj" }, "do": [{ "talent_points": 2 }] } },
        }));
    let choices = NewGame {
        class: Some("monk"),
        ..NewGame::default()
    };
    let game = won(Game::begin(sketch.campaign(), choices).unwrap());
    assert!(game.talents(game.hero().id).all(|it| it.rank == 1));
}

#[test]
fn it_dresses_the_whole_party_and_sets_gems() {
    let sketch = journey(&format!("@q{0}* ...{0}", ".".repeat(30)))
        .data(json!({
            "slots": { "finger": { "takes": ["ring"] } },
            "characters": { "squire": { "slots": ["weapon"] } },
            "items": {
                "buckler": { "worn": "shield", "bonus": { "armour": 5 } },
                "maul": { "worn": "weapon", "covers": ["shield"], "damage": [60, 60], "sockets": [1, 1] },
                "relic": { "worn": "weapon", "damage": [99, 99], "requires": { "level": 9 } },
                "band": { "worn": "ring", "modifiers": [{ "stat": "might", "percent": 5 }] },
                "ruby": { "gem": [{ "bonus": { "damage": 1 } }] },
            },
        }))
        .manifest(json!({ "items": { "buckler": 1, "club": 1 } }))
        .data(json!({ "triggers": { "t": { "on": { "enter": "home.tmj" }, "do": [{ "give": { "maul": 1, "relic": 1, "band": 2, "ruby": 1 } }] } } }));
    let game = won(sketch.play().game);
    let worn = |member, slot: &str| {
        game.item(Slot::WornBy(member, slot.into()))
            .map(|it| it.id.to_string())
    };
    let (hero, squire) = (game.hero().id, game.members().nth(1).unwrap());

    let all =
        ["weapon", "shield", "ring", "finger"].map(|slot| worn(hero, slot).unwrap_or_default());
    assert_eq!(all, ["maul", "", "band", "band"]);
    assert_eq!(worn(squire, "weapon").unwrap(), "club");
    assert_eq!(
        game.item(Slot::Worn("weapon".into())).unwrap().sockets,
        [Some("ruby".into())]
    );
    assert!(wins(&sketch).gear.contains(&"club".into()));
}

#[test]
fn it_shoots_across_water_and_flies_over_it() {
    let water = json!({ "class": "water", "blocks_feet": true });
    let moat = || {
        duel("@..........~~~~.B", json!({ "tactics": { "sight": 0 } })).object('~', water.clone())
    };
    wins(&moat());
    wins(&moat().data(json!({ "characters": { "hero": { "attack": "bolt", "skills": [] } } })));
    let flier = json!({ "characters": { "hero": { "states": ["flying"] } } });
    wins(
        &journey("@..~~~~~~..*")
            .object('~', water.clone())
            .data(flier),
    );
}

#[test]
fn it_walks_round_burning_ground() {
    let row = ".".repeat(30);
    let picture = format!(
        "{0} {0} {0} {0} {0} @.............f..............* {0} {0} {0} {0} {0}",
        row
    );
    let sketch = journey(&picture).object('f', json!({ "class": "pit", "name": "pit" })).data(json!({
        "skills": { "fire": { "power": 0, "do": [{ "damage": 10 }], "shape": { "ground": { "radius": 3, "seconds": 600, "every": 0.1 } }, "range": 0 } },
        "triggers": { "t": { "on": { "enter": "home.tmj" }, "do": [{ "cast": { "skill": "fire", "from": "pit" } }] } },
    }));
    let lowest = |style| play(&sketch, style, 1).steps[0].lowest_health;
    assert_eq!(lowest(Style::Careful), 100);
    assert!(lowest(Style::Reckless) < 100);
    assert!(wins(&sketch).minutes < 0.2);
}

#[test]
fn it_fights_on_as_another_member_when_the_hero_falls() {
    let sketch = duel("@q.....B ........", json!({ "health": 300, "damage": [20, 20], "attack": "jab" })).data(json!({
        "characters": { "hero": { "health": 1, "procs": [{ "on": "cast", "do": [{ "damage": 99, "to": "self" }] }] }, "squire": { "playable": true, "health": 2000 } },
    }));
    assert_eq!(wins(&sketch).deaths, 0);
}
