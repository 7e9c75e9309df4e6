//! Locks, talk, errands and maps.

use serde_json::{Value, json};

use super::{journey, quest, wins};
use crate::sketch::Sketch;

#[test]
fn it_opens_doors_and_breaks_barrels_in_its_way() {
    wins(&journey("@....+....ooo....+..*"));
}

#[test]
fn it_fetches_a_key_from_another_map() {
    wins(&journey(">.......@....D....*").map("cave.tmj", "<..@....+.......k"));
}

#[test]
fn it_pulls_a_lever_for_a_door_and_sets_the_flag_of_an_exit() {
    let sketch = journey("L.........@.....D.....F......X")
        .map("cave.tmj", "@.....*")
        .object('L', json!({ "class": "prop", "opens": "gate" }))
        .object('F', json!({ "class": "zone", "sets": "open" }))
        .object(
            'X',
            json!({ "class": "exit", "map": "cave.tmj", "when": "open" }),
        );
    wins(&sketch);
}

#[test]
fn it_goes_through_another_map_to_another_part_of_this_one() {
    let sketch = journey("@....>########b....*")
        .map("cave.tmj", "@......x")
        .object('b', json!({ "class": "start", "name": "back" }))
        .object(
            'x',
            json!({ "class": "exit", "map": "home.tmj", "start": "back" }),
        );
    wins(&sketch);
}

#[test]
fn it_walks_round_an_exit_that_lies_on_the_straight_way() {
    let sketch = journey(
        "................
         .......>>.......
         @......>>......*
         .......>>.......
         ................",
    );
    assert_eq!(&*wins(&sketch.map("cave.tmj", "@..")).map, "home.tmj");
}

#[test]
fn it_steps_off_an_exit_that_it_arrives_on() {
    let sketch = journey(">..@.....D...*")
        .map("cave.tmj", "..x....k")
        .object(
            '>',
            json!({ "class": "exit", "map": "cave.tmj", "start": "stairs" }),
        )
        .object(
            'x',
            json!({ "class": "exit", "name": "stairs", "map": "home.tmj" }),
        )
        .data(quest(&[
            json!({ "enter": "cave.tmj" }),
            json!({ "enter": "end" }),
        ]));
    wins(&sketch);
    wins(
        &sketch
            .object('k', json!({ "class": "zone" }))
            .manifest(json!({ "items": { "key": 1 } })),
    );
}

#[test]
fn it_pays_a_ferryman_with_gold_that_it_has_to_find() {
    let fare = json!({ "text": "Go", "when": { "gold": 30 }, "do": [{ "gold": -30 }, { "travel": { "map": "cave.tmj" } }] });
    let sketch = journey(&format!("s.p..@{}r", ".".repeat(60)))
        .map("cave.tmj", "@...*")
        .data(json!({
            "characters": { "sage": { "talk": ["ferry"] }, "rat": { "loot": "purse" } },
            "loot": { "purse": [{ "gold": [35, 35] }] },
            "speeches": { "ferry": { "text": "Well?", "choices": [{ "text": "No" }, fare] } },
        }));
    assert_eq!(wins(&sketch).gold, 5);
}

#[test]
fn it_sells_its_junk_to_buy_a_key_and_wastes_nothing_on_potions() {
    let sketch = journey("p....@.......D...*")
        .manifest(json!({ "gold": 45, "items": { "club": 2 } }))
        .data(json!({ "characters": { "pedlar": { "sells": ["potion", "key"] } }, "items": { "key": { "price": 50 } } }));
    assert_eq!(wins(&sketch).gold, 0);
}

#[test]
fn it_makes_room_in_a_full_bag_and_keeps_what_the_story_needs() {
    let sketch = journey("k.....p....@.......D...*")
        .manifest(json!({ "items": { "club": 3 }, "rules": { "bag_slots": 2 } }))
        .data(json!({ "items": { "key": { "rarity": "common" } } }));
    wins(&sketch.object('p', json!({ "class": "zone" })));
    let shopping = journey("k.....@....p.......D...* ........................")
        .data(json!({ "items": { "key": { "rarity": "common", "price": 400 } } }));
    assert!(wins(&shopping).gear.contains(&"key".into()));
}

/// Twelve questions, in each of which two answers of three end the talk or begin it again.
fn riddles(prize: Value) -> Value {
    let speech = |nth: u32| {
        let right = json!({ "text": "Right", "next": format!("q{}", nth + 1) });
        let choices = json!([{ "text": "Bye" }, { "text": "Again", "next": "q0" }, right]);
        (
            format!("q{nth}"),
            json!({ "text": "Well?", "choices": choices }),
        )
    };
    let mut speeches: serde_json::Map<_, _> = (0..12).map(speech).collect();
    speeches.insert("q12".into(), json!({ "text": "Done.", "do": prize }));
    json!({ "characters": { "sage": { "talk": ["q0"] } }, "speeches": speeches })
}

#[test]
fn it_finds_the_answers_that_give_a_key() {
    let report = wins(&journey("s...@....D..*").data(riddles(json!([{ "give": { "key": 1 } }]))));
    assert!(report.minutes < 0.3, "{report}");
}

#[test]
fn it_tries_every_answer_when_nothing_points_to_the_right_one() {
    let sketch = Sketch::new("s...@")
        .data(riddles(json!([{ "experience": 100 }])))
        .data(quest(&[json!({ "talk": "sage" })]))
        .data(json!({ "quests": { "main": { "when": { "level": 2 } } } }));
    wins(&sketch);
}

#[test]
fn it_does_not_give_the_answer_that_shuts_the_way() {
    let choices = json!([
        { "text": "Fool", "do": [{ "set": "insulted" }] },
        { "text": "Please", "do": [{ "give": { "key": 1 } }] },
    ]);
    let sketch = journey("s...@....D..*").data(json!({
        "characters": { "sage": { "talk": ["hello"] } },
        "speeches": { "hello": { "text": "Yes?", "news": true, "when": { "not": ["insulted"] }, "choices": choices } },
    }));
    assert_eq!(wins(&sketch).flags, []);
}

#[test]
fn it_hunts_in_other_maps_for_the_level_at_which_a_quest_begins() {
    let sketch = journey("*...@....>")
        .map("cave.tmj", &format!("<.@{}r", ".".repeat(50)))
        .data(json!({ "characters": { "rat": { "experience": 100 } } }))
        .data(json!({ "quests": { "main": { "when": { "level": 2 } } } }));
    assert_eq!(wins(&sketch).level, 2);
}

#[test]
fn it_repeats_a_deed_for_as_long_as_a_trigger_counts_it() {
    for (class, deed) in [("prop", "use"), ("zone", "enter")] {
        let sketch = Sketch::new("@.....G..")
            .object('G', json!({ "class": class, "name": "gong" }))
            .data(json!({ "triggers": { "end": { "on": { deed: "gong" }, "count": 7, "do": [{ "win": "." }] } } }));
        wins(&sketch);
    }
}

#[test]
fn it_pulls_levers_in_the_order_that_their_triggers_ask() {
    let pull = |name, after: &[&str]| json!({ "on": { "use": name }, "when": { "flags": after }, "do": [{ "set": name }] });
    let sketch = Sketch::new("A........B........C.. ..........@..........")
        .object('A', json!({ "class": "prop", "name": "a" }))
        .object('B', json!({ "class": "prop", "name": "b" }))
        .object('C', json!({ "class": "prop", "name": "c" }))
        .data(json!({ "triggers": { "a": pull("a", &["c"]), "b": pull("b", &["a"]), "c": pull("c", &[]) } }))
        .data(quest(&[json!({ "flag": "b" })]));
    wins(&sketch);
}

#[test]
fn it_uses_an_item_that_does_something() {
    let sketch = Sketch::new("@....h")
        .object('h', json!({ "class": "item", "kind": "horn" }))
        .data(json!({ "items": { "horn": { "use": { "do": [{ "set": "blown" }] } } } }))
        .data(quest(&[json!({ "flag": "blown" })]));
    wins(&sketch);
}

#[test]
fn it_uses_a_quest_item_and_keeps_or_makes_room_for_any_that_opens_the_way() {
    for rarity in ["quest", "common"] {
        let horn = json!({ "rarity": rarity, "use": { "do": [{ "open": "gate" }] } });
        let sketch = journey("h....@.......D...*")
            .object('h', json!({ "class": "item", "kind": "horn" }))
            .manifest(json!({ "items": { "club": 3 }, "rules": { "bag_slots": 2 } }))
            .data(json!({ "items": { "horn": horn } }));
        wins(&sketch);
    }
}

#[test]
fn it_drops_junk_or_an_old_key_for_an_item_that_is_far_off() {
    let far = |start| journey(&format!("{start}{}b.......E..*", ".".repeat(60)));
    let game = |start, items: Value| {
        far(start)
            .object('b', json!({ "class": "item", "kind": "bone" }))
            .object('E', json!({ "class": "door", "key": "bone" }))
            .manifest(json!({ "items": items, "rules": { "bag_slots": 1 } }))
            .data(json!({ "items": { "bone": {}, "junk": {}, "key": { "rarity": "common" } } }))
    };
    wins(&game("@", json!({ "junk": 1 })));
    wins(&game("@.k.D", json!({})));
}

#[test]
fn it_looks_past_a_marker_that_only_shows_the_neighbourhood() {
    let step = json!({ "text": "Look", "goal": { "pick_up": "key" }, "at": "glade" });
    let sketch = Sketch::new(&format!("g.....@{}C", ".".repeat(40)))
        .object('g', json!({ "class": "", "name": "glade" }))
        .object('C', json!({ "class": "chest", "gives": "key" }))
        .data(json!({ "quests": { "main": { "name": "Main", "steps": [step] } } }));
    wins(&sketch);
}

#[test]
fn a_long_walk_is_not_being_stuck() {
    let sketch = journey(&format!("@{}*", ".".repeat(300)))
        .data(json!({ "characters": { "hero": { "speed": 1 } } }));
    assert!(wins(&sketch).minutes > 4.0);
}
