//! A maker's mistakes are all reported in one run, each with its file and line.

use std::fs;

use flagstone::content::Faults;
use flagstone::content::data::{Stat, data_schema};
use flagstone::game::{Campaign, Game, Source};
use serde_json::{Value, json};

use crate::monkey::Monkey;
use crate::sketch::{Play, SECOND, Sketch};

#[track_caller]
fn assert_reports(faults: &Faults, expected: &[&str]) {
    let text = faults.to_string();
    for part in expected {
        assert!(text.contains(part), "no \"{part}\" in:\n{text}");
    }
    assert!(faults.iter().all(|fault| fault.line.is_some()), "{text}");
}

#[test]
fn every_fault_of_a_data_file_is_found_at_once() {
    let sketch = Sketch::new("@.w").object('w', json!({ "class": "monster", "kind": "wlof" }));
    let source = sketch.source();
    sketch.put(
        "assets/data/more.json",
        r#"{ "characters": {
            "wolf": {
                "helth": 5,
                "speed": -1,
                "attack": "jba",
                "damage": [1, "two"],
                "look": { "tint": "red" }, "bonus": { "armor": 5 }
            },
            "rat": {} },
            "triggers": { "t": { "on": { "kil": "rat" }, "do": [{ "give": { "capp": 1 } }, "say"] } }
        }"#,
    );
    let faults = Campaign::load(source).unwrap_err();

    assert_reports(
        &faults,
        &[
            "more.json:3: characters.wolf.helth: unknown key \"helth\"; did you mean \"health\"?",
            "more.json:4: characters.wolf.speed: is -1, but must be at least 0",
            "more.json:5: characters.wolf.attack: unknown skill \"jba\"; did you mean \"jab\"?",
            "more.json:6: characters.wolf.damage[1]: must be a whole number",
            "more.json:7: characters.wolf.look.tint: \"red\" is not a colour",
            "more.json:7: characters.wolf.bonus.armor: unknown stat \"armor\"; did you mean \"armour\"?",
            "more.json:9: characters.rat: is already defined in assets/data/all.json",
            "more.json:10: triggers.t.on: unknown value \"kil\"; did you mean \"kill\"?",
            "unknown item \"capp\"; did you mean \"cap\"?",
            "triggers.t.do[1]: write {\"say\": …}",
            "property kind: unknown character \"wlof\"; did you mean \"wolf\"?",
        ],
    );
    assert_eq!(faults.iter().count(), 11, "{faults}");
}

#[test]
fn a_verb_with_a_wrong_value_asks_for_its_short_form() {
    let sketch =
        Sketch::new("@").data(json!({ "skills": { "jab": { "do": [{ "cast": true }] } } }));

    assert_reports(
        &Campaign::check(sketch.source()),
        &["cast: must be text in quotes"],
    );
}

#[test]
fn a_price_that_reads_no_item_is_a_fault() {
    let mend = json!({ "anywhere": true, "gold": "price / 2" });
    let sketch = Sketch::new("@").data(json!({ "recipes": { "mend": mend } }));

    assert_reports(
        &Campaign::check(sketch.source()),
        &["recipes.mend.gold: there is no item to read"],
    );
}

#[test]
fn a_stray_copy_of_a_data_file_is_one_fault() {
    let sketch = Sketch::new("@");
    let source = sketch.source();
    let gems = r#"{ "items": { "gem": { "name": "Gem" }, "orb": { "name": "Orb" }, "rod": { "name": "Rod" } } }"#;
    sketch.put("assets/data/gems.json", gems);
    sketch.put("assets/data/gems2.json", gems);
    let faults = Campaign::load(source).unwrap_err();

    assert_reports(
        &faults,
        &["gems2.json:1: items.gem: is already defined in assets/data/gems.json, with 2 more"],
    );
    assert_eq!(faults.iter().count(), 1, "{faults}");
}

#[test]
fn a_key_written_twice_and_broken_json_are_found() {
    let sketch = Sketch::new("@");
    let source = sketch.source();
    sketch.put(
        "assets/data/a.json",
        "{ \"items\": {\n\"gem\": {},\n\"gem\": {} } }",
    );
    sketch.put(
        "assets/data/b.json",
        "{ \"items\": {\n\"orb\": {}\n\"rod\": {} } }",
    );

    assert_reports(
        &Campaign::load(source).unwrap_err(),
        &["a.json:3", "\"gem\" is written twice", "b.json:3"],
    );
}

#[test]
fn names_flags_and_starts_must_exist() {
    let trigger = json!({ "on": { "enter": "prch" }, "when": { "flags": ["opend"] }, "do": [{ "set": "opened" }] });
    let sketch = Sketch::new("@.z>")
        .map("cave.tmj", "@")
        .object(
            'z',
            json!({ "class": "zone", "name": "porch", "opens": "gate" }),
        )
        .object(
            '>',
            json!({ "class": "exit", "map": "cave.tmj", "start": "strat" }),
        )
        .data(json!({ "triggers": { "t": trigger } }));

    assert_reports(
        &Campaign::load(sketch.source()).unwrap_err(),
        &[
            "unknown zone or map \"prch\"; did you mean \"porch\"?",
            "nothing sets the flag \"opend\"; did you mean \"opened\"?",
            "property opens: unknown door or chest \"gate\"",
            "unknown object \"strat\"; did you mean \"start\"?",
        ],
    );
}

#[test]
fn an_exit_to_a_missing_map_is_refused() {
    let sketch = Sketch::new("@.>").map("caves.tmj", "@");

    let faults = Campaign::load(sketch.source()).unwrap_err();
    assert_reports(
        &faults,
        &["unknown map \"cave.tmj\"; did you mean \"caves.tmj\"?"],
    );
}

#[test]
fn check_finds_missing_art_and_what_cannot_be_reached_or_had() {
    let step = json!({ "text": "Kill", "goal": { "kill": "rat" } });
    let sketch = Sketch::new("@.D.p#######>#s#r")
        .map("cave.tmj", "@")
        .object(
            'D',
            json!({ "class": "door", "key": "key", "lable": "Gate" }),
        )
        .data(json!({
            "characters": { "rat": { "sounds": { "death": "squeak" }, "portrait": "rat.png" } },
            "quests": { "errand": { "name": "Errand", "steps": [step] } },
        }));
    let faults = Campaign::check(sketch.source());

    assert_reports(
        &faults,
        &[
            "assets/sprites/dummy.json",
            "assets/sounds/squeak.ogg",
            "assets/rat.png",
            "no way to reach this exit",
            "no way to reach this goal of the quest \"Errand\"",
            "nothing places, gives, drops or sells \"key\"",
            "unknown property \"lable\"; did you mean \"label\"?",
        ],
    );
    assert_eq!(
        faults
            .to_string()
            .matches("no way to reach this npc")
            .count(),
        1
    );
}

#[test]
fn a_byte_order_mark_and_windows_line_ends_change_nothing() {
    let sketch = Sketch::new("@..r");
    let clean = sketch.play().state_hash();
    for file in ["assets/game.json", "assets/data/all.json", "maps/home.tmj"] {
        let text = fs::read_to_string(sketch.folder.path().join(file)).unwrap();
        sketch.put(file, format!("\u{feff}{}", text.replace('\n', "\r\n")));
    }
    let campaign = Campaign::load(Source::at(sketch.folder.path())).unwrap();

    assert_eq!(Game::new(campaign, 1, None).unwrap().state_hash(), clean);
}

#[test]
fn the_reference_names_every_key() {
    fn keys(schema: &Value, found: &mut Vec<String>) {
        found.extend(schema["const"].as_str().map(str::to_owned));
        found.extend(
            schema["properties"]
                .as_object()
                .into_iter()
                .flat_map(|it| it.keys().cloned()),
        );
        match schema {
            Value::Array(items) => items.iter().for_each(|item| keys(item, found)),
            Value::Object(members) => members.values().for_each(|member| keys(member, found)),
            _ => {}
        }
    }
    let mut found = Vec::new();
    keys(
        flagstone::game::Setup::default()
            .manifest_schema()
            .as_value(),
        &mut found,
    );
    keys(data_schema().as_value(), &mut found);
    assert!(found.contains(&"keep_away".to_owned()));

    let pages = fs::read_dir("docs/data").unwrap();
    let pages = pages.map(|it| it.unwrap().path()).filter(|it| it.is_file());
    let reference: String = (pages.chain(["docs/data.md".into(), "docs/dungeons.md".into()]))
        .map(|page| fs::read_to_string(page).unwrap())
        .collect();
    found.retain(|key| !reference.contains(&format!("`{key}`")));
    assert_eq!(found, [""; 0]);
}

#[test]
fn no_numbers_that_load_can_make_the_rules_panic() {
    for (amount, length) in [(0, 0.0), (1, 0.01), (1_000_000, 200.0)] {
        let shapes = [
            json!("strike"),
            json!({ "arc": { "radius": length, "degrees": 360 } }),
            json!({ "blast": { "radius": length, "delay": length, "count": 32 } }),
            json!({ "missile": { "speed": f64::max(length, 1.0), "burst": length, "count": 32 } }),
            json!({ "dash": { "speed": 60 } }),
            json!({ "summon": { "kind": "rat", "count": 3 } }),
            json!({ "heal": { "radius": length } }),
        ];
        for (nth, shape) in shapes.into_iter().enumerate() {
            let sign = if nth % 2 == 0 { 1 } else { -1 };
            let stats = Stat::ALL.map(|stat| json!(stat).as_str().unwrap().to_owned());
            let bonus: Value = stats
                .into_iter()
                .map(|stat| (stat, sign * amount))
                .collect();
            let skill = json!({
                "shape": shape, "power": amount, "range": length, "knock_back": length,
                "wind_up": length / 1000.0, "recovery": 0, "cooldown": 0.2, "slow": { "percent": 90, "seconds": length },
            });
            let fighter = json!({
                "health": amount.max(1), "mana": amount, "damage": [0, amount], "speed": length, "bonus": bonus,
                "attack": "wild", "skills": ["wild"], "experience": amount, "loot": "hoard",
            });
            let sketch = Sketch::new("..@..r.. .q...r.p ........")
                .object('r', json!({ "class": "monster", "kind": "rat", "level": 200, "elite": true }))
                .manifest(json!({ "rules": { "health_growth": 1000, "damage_growth": 1000, "reward_growth": 1000, "rest_percent": 100, "level_bonus": bonus } }))
                .data(json!({
                    "skills": { "wild": skill },
                    "characters": { "hero": fighter, "rat": fighter, "squire": fighter },
                    "elites": { "big": { "name": "Big {}", "bonus": bonus } },
                    "loot": { "hoard": [{ "gold": [0, amount], "gear": "rare", "rolls": 4 }] },
                    "affixes": { "odd": { "name": "{}", "stat": "health", "amount": [0, amount] } },
                }));
            let (Play { mut game, .. }, mut monkey) = (sketch.play(), Monkey::new(nth as u64));
            for _ in 0..6 * SECOND {
                game.tick(&monkey.commands(&game));
            }
            assert!(game.hero().health <= game.hero().full_health);
        }
    }
}

#[test]
fn art_that_would_be_invisible_or_cannot_be_read_is_reported() {
    let sketch = Sketch::new("@..");
    let source = sketch.source();
    let data = json!({
        "characters": { "ghost": { "look": { "sheet": "click" } }, "page": { "look": { "sheet": "hero" }, "attack": "poke", "blood": "hero" } },
        "skills": { "poke": { "animation": "atack" } },
    });
    sketch.put("assets/data/more.json", data.to_string());
    sketch.put("assets/ui/panel.png", "not a picture");

    let text = Campaign::check(source).to_string();

    for part in [
        "ghost.look.sheet: sheet click has no animation named idle or walk",
        "page.blood: sheet hero has no animation named play",
        "skills.poke.animation: sheet hero: unknown animation \"atack\"; did you mean \"attack\"?",
        "panel.png",
    ] {
        assert!(text.contains(part), "no \"{part}\" in:\n{text}");
    }
}

#[test]
fn a_fault_leads_to_its_cure() {
    let sketch = Sketch::new("@").data(json!({
        "skills": {
            "deep": { "do": [{ "damage": { "amount": 5, "to": "self" } }] },
            "shallow": { "do": [{ "apply": "slow", "seconds": 3 }] },
            "wide": { "shape": { "nova": {} }, "radius": 3 },
        },
        "characters": { "rat": { "sight": 3, "bonus": { "armour": "level * 2" } } },
        "statuses": { "daze": { "duration": 3 } },
        "triggers": { "sale": { "on": { "swim": "cap" }, "do": [] } },
    }));
    assert_reports(
        &Campaign::load(sketch.source()).map(drop).unwrap_err(),
        &[
            "unknown key \"to\" here; it belongs one level out, beside \"damage\"",
            "unknown key \"seconds\" here; it belongs inside \"apply\"",
            "unknown key \"radius\" here; it belongs inside \"shape.nova\"",
            "did you mean \"light\"? (or it may belong inside \"tactics\")",
            "must be a whole number; for a formula or a fraction, use \"modifiers\"",
            "unknown key \"duration\"; the choices are ",
            "unknown value \"swim\"; the choices are ",
        ],
    );
}
