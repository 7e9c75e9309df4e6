//! Games that cannot be won, and what the bot says of them.

use flagstone::bot::Style;
use serde_json::json;

use super::{duel, journey, play, quest};
use crate::sketch::Sketch;

/// The bot gives up within so many minutes, and says all these things.
#[track_caller]
fn says(sketch: &Sketch, minutes: u64, words: &[&str]) {
    let report = play(sketch, Style::Careful, minutes);
    let why = report.stuck.as_deref().unwrap_or_default();
    assert!(
        !report.won && words.iter().all(|it| why.contains(it)),
        "{report}"
    );
}

#[test]
fn a_goal_that_is_walled_off() {
    let words = [
        "quest \"Main\", step 1 \"Do it\"",
        "no way to the zone \"end\"",
        "home.tmj",
    ];
    says(&journey("@....#....*"), 1, &words);
}

#[test]
fn a_key_behind_its_own_door() {
    let words = ["the door \"gate\"", "needs the key \"key\"", "lies behind"];
    says(&journey("@....D.......k..*"), 1, &words);
}

#[test]
fn too_few_monsters() {
    let step = json!({ "text": "Kill five", "goal": { "kill": "rat" }, "count": 5 });
    let sketch = Sketch::new("@....r")
        .data(json!({ "quests": { "main": { "name": "Main", "steps": [step] } } }));
    says(&sketch, 1, &["Kill five", "no monster \"rat\" is left"]);
}

#[test]
fn a_key_that_costs_too_much() {
    let sketch = journey("p..@...D..*")
        .data(json!({ "characters": { "pedlar": { "sells": ["key"] } }, "items": { "key": { "price": 50 } } }));
    says(&sketch, 1, &["costs 50 gold, and the hero has 0"]);
}

#[test]
fn a_quest_that_waits_on_itself() {
    let step = json!({ "text": "Go", "goal": { "enter": "end" }, "do": [{ "set": "gone" }] });
    let sketch = journey("@...*")
        .data(json!({ "quests": { "main": { "when": { "flags": ["gone"] }, "steps": [step] } } }));
    says(
        &sketch,
        1,
        &["quest \"Main\" never begins", "\"gone\"", "circle"],
    );
}

#[test]
fn a_monster_that_always_wins() {
    let brute = json!({ "health": 50000, "damage": [200, 200], "attack": "jab" });
    says(
        &duel(&format!("@{}B", ".".repeat(40)), brute),
        4,
        &["keeps dying to \"brute\""],
    );
}

#[test]
fn a_monster_that_heals_faster_than_it_is_hurt() {
    let brute = json!({ "health": 500, "bonus": { "health_regen": 5000 } });
    says(
        &duel("@.....B", brute),
        3,
        &["cannot hurt the monster \"brute\""],
    );
}

#[test]
fn a_hero_with_no_way_to_fight() {
    let sketch = duel("@.....B", json!({}))
        .data(json!({ "characters": { "hero": { "attack": null, "skills": [] } } }));
    says(&sketch, 2, &["cannot hurt the monster \"brute\""]);
}

#[test]
fn a_fight_that_never_ends() {
    let again =
        json!({ "on": { "kill": "rat" }, "repeat": true, "do": [{ "spawn": { "kind": "rat" } }] });
    let sketch = journey("@..r..#....*").data(json!({
        "characters": { "rat": { "attack": null, "experience": 0 } },
        "triggers": { "again": again },
    }));
    says(&sketch, 10, &["no way to the zone"]);
}

#[test]
fn a_marker_that_leads_to_nothing() {
    let sketch = Sketch::new("s...@")
        .data(json!({
            "characters": { "sage": { "talk": ["first", "hidden"] } },
            "speeches": { "first": { "text": "Hm." }, "hidden": { "text": "Ah.", "do": [{ "set": "told" }] } },
        }))
        .data(quest(&[json!({ "flag": "told" })]));
    says(
        &sketch,
        1,
        &["leads to the npc \"sage\"", "nothing comes of it"],
    );
}

#[test]
fn a_win_that_cannot_be_had_and_a_game_with_no_aim() {
    let end = json!({ "on": { "enter": "end" }, "when": { "level": 9 }, "do": [{ "win": "." }] });
    let sketch = journey("@...*").data(json!({ "triggers": { "end": end } }));
    says(&sketch, 1, &["no quest is left", "level 9"]);

    let aimless = Sketch::new("s..@..r..>").map("cave.tmj", "<.@..r");
    says(&aimless, 1, &["no quest is left, and nothing wins"]);
    assert_eq!(play(&aimless, Style::Careful, 1).kills, 2);
}

#[test]
fn an_idle_bot_is_never_stuck() {
    let report = play(&journey("@....#....*"), Style::Idle, 5);

    assert_eq!((report.stuck, report.minutes), (None, 5.0));
}

#[test]
fn an_exit_across_the_way() {
    let words = ["the exit (object 62000 of home.tmj) lies across the way to the zone \"end\""];
    let cave = "<..@..";
    says(&journey("@....>....*").map("cave.tmj", cave), 1, &words);

    let beyond = journey("@....>....x")
        .object('x', json!({ "class": "exit", "map": "far.tmj" }))
        .map("far.tmj", "@..*");
    says(&beyond.map("cave.tmj", cave), 5, &words);
}

#[test]
fn an_exit_with_no_way_back() {
    let goals = [json!({ "enter": "cave.tmj" }), json!({ "talk": "sage" })];
    let sketch = Sketch::new("s..@..>").map("cave.tmj", "@..");
    let words = ["step 2", "no way to the npc \"sage\"", "from cave.tmj"];
    says(&sketch.data(quest(&goals)), 1, &words);
}

#[test]
fn a_bag_that_is_too_small() {
    for wanted in [json!({ "ore": 3 }), json!({ "ore": 2, "key": 1 })] {
        let end = json!({ "on": { "enter": "end" }, "repeat": true, "when": { "has": wanted }, "do": [{ "win": "." }] });
        let sketch = journey("@..i..i..i..k..*")
            .object('i', json!({ "class": "item", "kind": "ore" }))
            .manifest(json!({ "rules": { "bag_slots": 2 } }))
            .data(json!({ "items": { "ore": {}, "key": { "rarity": "common" } }, "triggers": { "end": end } }));
        says(&sketch, 2, &["the bag has no room for the item", "2 slots"]);
    }
}
