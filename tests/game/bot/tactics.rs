//! Which skills it uses, where it stands, and what it spends on.

use flagstone::bot::{Playtest, Report, Style};
use serde_json::{Value, json};

use super::{duel, journey, play, wins};
use crate::campaign::MINUTE;
use crate::sketch::Sketch;

/// A field of 41 by 25 cells with a row across its middle.
fn field(middle: &str) -> String {
    let side = vec![".".repeat(41); 12].join(" ");
    format!("{side} {middle:.^41} {side}")
}

/// A duel by a hero who has an ordinary attack and all of some skills.
fn armed(brute: Value, attack: &str, skills: Value) -> Sketch {
    let ids = Vec::from_iter(skills.as_object().unwrap().keys());
    duel(&field("@.......B"), brute).data(json!({
        "characters": { "hero": { "attack": attack, "skills": ids } },
        "skills": skills,
    }))
}

fn uses(report: &Report, skill: &str) -> u32 {
    report.build.skills[skill].uses
}

#[test]
fn it_uses_what_beats_its_attack_in_a_second_and_nothing_weaker() {
    let post = json!({ "health": 600, "speed": 0, "steady": true });
    let nova = |power| json!({ "shape": { "nova": { "radius": 4 } }, "power": power, "wind_up": 0.3, "recovery": 0.3 });
    let slow = json!({ "power": 300, "wind_up": 2, "recovery": 2 });
    let skills = json!({ "strong": nova(400), "weak": nova(40), "slow": slow });
    let report = wins(&armed(post.clone(), "jab", skills));

    assert_eq!((uses(&report, "weak"), uses(&report, "slow")), (0, 0));
    assert!(report.build.skills["strong"].damage > 500, "{report}");
    assert_eq!(report.build.damage, 600);
    assert!(report.to_string().contains("Damage  Share   Uses"));

    let spin = json!({ "shape": { "nova": { "radius": 4 } }, "power": 100, "held": 0.1 });
    let report = wins(&armed(
        post,
        "jab",
        json!({ "big": nova(400), "spin": spin }),
    ));
    assert!(report.build.skills["spin"].damage > 500, "{report}");
}

#[test]
fn it_dashes_into_a_fight_and_out_of_a_mark_that_it_cannot_outrun() {
    let rush = json!({ "shape": { "dash": { "speed": 40 } }, "range": 12, "power": 0, "wind_up": 0, "recovery": 0 });
    let quake = json!({ "telegraph": true, "wind_up": 1, "recovery": 3, "cooldown": 6, "range": 2, "shape": { "nova": { "radius": 9 } } });
    let brute = json!({ "health": 150, "speed": 0, "damage": [10, 10], "steady": true, "skills": ["quake"] });
    let sketch =
        |skills| armed(brute.clone(), "jab", skills).data(json!({ "skills": { "quake": quake } }));

    assert!(wins(&sketch(json!({}))).steps[0].lowest_health < 100);
    let report = wins(&sketch(json!({ "rush": rush })));
    assert_eq!(report.steps[0].lowest_health, 100, "{report}");
}

#[test]
fn a_careful_archer_keeps_its_distance() {
    let brute =
        json!({ "health": 300, "speed": 3, "damage": [3, 3], "steady": true, "attack": "jab" });
    let blink =
        json!({ "shape": { "teleport": {} }, "range": 8, "power": 0, "cooldown": 3, "wind_up": 0 });
    let sketch = armed(brute, "shoot", json!({ "blink": blink })).data(
        json!({ "skills": { "shoot": { "range": 12, "shape": { "missile": { "speed": 30 } } } } }),
    );
    let [careful, reckless] = [Style::Careful, Style::Reckless].map(|it| play(&sketch, it, 3));

    assert!(careful.won && uses(&careful, "blink") > 0 && uses(&reckless, "blink") == 0);
    assert!(
        careful.deaths == 0 && careful.steps[0].lowest_health > 50,
        "{careful}"
    );
    assert!(reckless.steps[0].lowest_health < 25, "{reckless}");
}

#[test]
fn it_steps_aside_from_a_thin_fan_and_fights_on() {
    let lance = json!({ "telegraph": true, "wind_up": 2, "recovery": 0.5, "range": 12, "shape": { "arc": { "radius": 30, "degrees": 16 } } });
    let brute = json!({ "health": 100, "speed": 0, "damage": [10, 10], "steady": true, "skills": ["lance"] });
    let report =
        wins(&armed(brute, "jab", json!({})).data(json!({ "skills": { "lance": lance } })));

    assert!(
        report.minutes < 0.5 && report.steps[0].lowest_health == 100,
        "{report}"
    );
}

#[test]
fn seeds_follow_different_trees_and_spend_on_what_those_use() {
    let sketch = journey(&format!("@{}*", ".".repeat(60)))
        .manifest(json!({ "attributes": [
            { "id": "brawn", "name": "Brawn", "bonus": { "might": 4 } },
            { "id": "wit", "name": "Wit", "bonus": { "spell_power": 4 } },
        ] }))
        .data(json!({
            "characters": { "hero": { "attack": null, "skills": [], "talents": ["hew", "hardy", "zap"] } },
            "skills": { "hew": {}, "zap": { "spell": true } },
            "talents": {
                "hew": { "tree": "Steel", "ranks": 9, "skills": ["hew"] },
                "hardy": { "tree": "Common", "ranks": 9 },
                "zap": { "tree": "Storm", "ranks": 9, "skills": ["zap"] },
            },
            "triggers": { "t": { "on": { "enter": "home.tmj" }, "do": [{ "talent_points": 8 }, { "points": 10 }] } },
        }));
    for (seed, talent, attribute) in [(1, "hew", "brawn"), (2, "zap", "wit")] {
        let (style, ticks) = (Style::Careful, MINUTE);
        let report = Playtest { style, seed, ticks }.run(&mut sketch.play().game, None);
        let build = report.unwrap().build;

        assert_eq!((build.talents[talent], build.talents["hardy"]), (6, 2));
        assert!(build.attributes[attribute] >= 9, "{build}");
    }
}

#[test]
fn it_wears_what_changes_its_own_skills_and_completes_a_set() {
    let more = |skill| json!([{ "stat": "count", "add": 2, "skill": skill }]);
    let sketch = journey(&format!("@{}*", ".".repeat(90))).data(json!({
        "characters": { "hero": { "skills": ["bolt"] } },
        "sets": { "pair": { "name": "Pair", "bonuses": [{ "pieces": 2, "bonus": { "might": 60 } }] } },
        "items": {
            "plain": { "worn": "ring", "bonus": { "armour": 20 } },
            "forked": { "worn": "ring", "rarity": "unique", "modifiers": more("bolt") },
            "foreign": { "worn": "ring", "rarity": "unique", "modifiers": more("sweep") },
            "helm": { "worn": "head", "bonus": { "armour": 40 } },
            "hat": { "worn": "head", "set": "pair" },
            "shoes": { "worn": "feet", "set": "pair" },
        },
        "triggers": { "t": { "on": { "enter": "home.tmj" }, "do": [
            { "give": { "plain": 1, "forked": 1, "foreign": 1, "helm": 1, "hat": 1, "shoes": 1 } },
        ] } },
    }));
    let uniques = wins(&sketch).build.uniques;
    let worn = uniques.iter().map(|(id, minutes)| (&**id, *minutes > 0.0));

    let expected = [
        ("foreign", false),
        ("forked", true),
        ("hat", true),
        ("shoes", true),
    ];
    assert_eq!(Vec::from_iter(worn), expected);
}
