//! Heroes of every sort, and hard fights.

use flagstone::bot::Style;
use serde_json::{Value, json};

use super::{duel, journey, play, quest, wins};
use crate::sketch::Sketch;

const FIELD: &str = "
    ..............................
    @...........#................B
    ..............................";

fn armed(sketch: Sketch, attack: Value, skills: Value) -> Sketch {
    sketch.data(json!({ "characters": { "hero": { "attack": attack, "skills": skills } } }))
}

#[test]
fn a_hero_with_no_attack_wins_with_a_skill_of_any_shape() {
    for shape in [
        json!("strike"),
        json!({ "arc": { "radius": 2, "degrees": 90 } }),
        json!({ "nova": { "radius": 2 } }),
        json!({ "blast": { "radius": 2, "delay": 0.5 } }),
        json!({ "missile": { "speed": 20 } }),
        json!({ "dash": { "speed": 20 } }),
        json!({ "summon": { "kind": "squire" } }),
    ] {
        println!("{shape}");
        let sketch = duel(
            FIELD,
            json!({ "health": 60, "speed": 0, "tactics": { "sight": 0 } }),
        )
        .data(json!({ "skills": { "only": { "shape": shape, "range": 5, "cooldown": 1 } } }));
        wins(&armed(sketch, Value::Null, json!(["only"])));
    }
}

#[test]
fn an_archer_shoots_monsters_and_barrels() {
    wins(&armed(
        duel(FIELD, json!({ "attack": "jab" })),
        json!("bolt"),
        json!([]),
    ));
    wins(&armed(journey("@.....oo....*"), json!("bolt"), json!([])));
}

#[test]
fn it_heals_itself_and_waits_for_mana() {
    let sketch = duel(
        FIELD,
        json!({ "health": 400, "damage": [3, 3], "attack": "jab" }),
    )
    .data(json!({ "skills": { "mend": { "shape": { "heal": { "radius": 1 } }, "power": 400 } } }));
    assert_eq!(
        wins(&armed(sketch, json!("jab"), json!(["mend"]))).deaths,
        0
    );

    let sketch = duel(FIELD, json!({ "health": 60 }))
        .data(json!({ "characters": { "hero": { "bonus": { "mana_regen": 2 } } } }));
    assert!(wins(&armed(sketch, Value::Null, json!(["sweep"]))).minutes > 2.0);
}

#[test]
fn a_long_fight_is_not_being_stuck() {
    let report = wins(&armed(
        duel(FIELD, json!({ "health": 6000 })),
        json!("jab"),
        json!([]),
    ));
    assert!(report.minutes > 4.0, "{report}");
}

#[test]
fn only_the_careful_style_steps_out_of_marked_ground() {
    let open = [
        ".".repeat(24),
        "........@.......B.......".to_owned(),
        ".".repeat(24),
    ]
    .join(" ");
    let quake = json!({ "telegraph": true, "wind_up": 1.5, "cooldown": 4, "shape": { "nova": { "radius": 3 } } });
    let sketch = duel(
        &open,
        json!({ "health": 150, "damage": [10, 10], "steady": true, "skills": ["quake"] }),
    )
    .data(json!({ "skills": { "quake": quake } }));
    let sketch = armed(sketch, json!("jab"), json!([]));
    let lowest = |style| play(&sketch, style, 5).steps[0].lowest_health;

    assert_eq!(lowest(Style::Careful), 100);
    assert!(lowest(Style::Reckless) < 100);
}

#[test]
fn it_trains_elsewhere_when_it_keeps_dying() {
    let brute = json!({ "health": 2000, "damage": [40, 40], "steady": true, "attack": "jab", "tactics": { "sight": 5 } });
    let gap = ".".repeat(40);
    let sketch = duel(&format!(">{gap}@{gap}B"), brute)
        .map("cave.tmj", "<.@....r")
        .data(json!({ "characters": { "rat": { "experience": 100 } } }))
        .manifest(json!({ "rules": { "level_bonus": { "damage": 1000 } } }));
    let report = wins(&sketch);
    assert!(report.deaths > 0 && report.level == 2, "{report}");
}

#[test]
fn it_goes_for_a_summoner_whose_servants_never_run_out() {
    let brute =
        json!({ "health": 300, "speed": 0, "skills": ["call"], "tactics": { "sight": 30 } });
    let sketch = duel(FIELD, brute).data(json!({
        "characters": { "gnat": { "health": 10, "damage": [0, 0], "speed": 9, "attack": "buzz" } },
        "skills": { "buzz": { "power": 0 }, "call": { "range": 30, "shape": { "summon": { "kind": "gnat", "count": 2 } } } },
    }));
    wins(&armed(sketch, json!("jab"), json!([])));
}

#[test]
fn the_report_counts_potions_step_by_step() {
    let sketch = duel(
        &format!("s..@{}B", ".".repeat(40)),
        json!({ "health": 200, "damage": [4, 4], "attack": "jab" }),
    )
    .data(quest(&[
        json!({ "talk": "sage" }),
        json!({ "kill": "brute" }),
        json!({ "talk": "sage" }),
    ]))
    .manifest(json!({ "items": { "potion": 1 } }));
    let report = wins(&armed(sketch, json!("jab"), json!([])));

    let potions: Vec<_> = report.steps.iter().map(|it| it.potions).collect();
    assert_eq!(potions, [0, 1, 0], "{report}");
}
