//! Counters, timers, crafting, escorts, sides and waypoints: where the markers lead, and the bot.

use flagstone::bot::Style;
use flagstone::game::Command;
use serde_json::{Value, json};

use super::{journey, play, quest, wins};
use crate::check::story::assert_faults;
use crate::sketch::{Sketch, at};

/// A game with one goal, in which the lever `l` runs some effects.
fn lever(picture: &str, goal: Value, effects: Value) -> Sketch {
    (Sketch::new(picture).data(quest(&[goal])))
        .object('l', json!({ "class": "prop", "name": "lever" }))
        .object('*', json!({ "class": "zone", "name": "end" }))
        .data(json!({ "triggers": { "pull": { "on": { "use": "lever" }, "do": effects } } }))
}

/// The first marker is in a column, `check` finds nothing, and the bot wins.
#[track_caller]
fn leads(sketch: &Sketch, column: i32) {
    let play = sketch.play();
    let marker = play.goal_of(play.quests()[0].step.unwrap());
    assert_eq!(marker.map(|it| it.cell().x), Some(column));
    assert_faults(sketch, &[]);
    wins(sketch);
}

#[test]
fn a_timer_is_started_and_waited_out_however_long() {
    let sketch = lever(
        "@...l",
        json!({ "timer": "dawn" }),
        json!([{ "timer": { "name": "dawn", "seconds": 200 } }]),
    );
    leads(&sketch, 4);

    let mut play = sketch.play();
    play.interact(play.fixture('l'));
    assert_eq!(play.goal_of(play.quests()[0].step.unwrap()), None);
    leads(
        &lever(
            "@...l",
            json!({ "flag": "late" }),
            json!([{ "set": "late", "after": 20 }]),
        ),
        4,
    );
}

#[test]
fn an_arena_sends_its_waves_and_then_opens() {
    let wave = json!({ "spawn": { "kind": "rat", "count": 2 }, "after": 10 });
    let next = json!([{ "add": { "waves": 1 } }, { "open": "gate", "when": "counter(waves) >= 3", "else": [wave] }]);
    let sketch = lever("@...l...D......* ........#.......", json!({ "enter": "end" }), json!([{ "close": "gate" }, wave]))
        .object('D', json!({ "class": "door", "name": "gate", "ajar": true }))
        .data(quest(&[json!({ "use": "lever" }), json!({ "enter": "end" })]))
        .data(json!({ "triggers": { "next": { "on": { "kill": "rat" }, "when": "alive(rat) == 0", "repeat": true, "do": next } } }));
    leads(&sketch, 4);
    assert!(wins(&sketch).kills >= 6);
}

#[test]
fn a_counter_is_raised_by_a_proc_of_monsters_that_come_back() {
    let step = json!({ "text": "Reap", "goal": { "counter": "souls" }, "count": 3 });
    let sketch = Sketch::new("@.....r")
        .object('r', json!({ "class": "monster", "kind": "rat", "returns": 20 }))
        .data(json!({
            "characters": { "rat": { "procs": [{ "on": "death", "do": [{ "add": { "souls": 1 } }] }] } },
            "quests": { "main": { "name": "Main", "steps": [step] } },
        }));
    leads(&sketch, 6);
}

#[test]
fn a_key_is_crafted_wherever_that_is_offered() {
    let recipe = json!({ "takes": { "ore": 2 }, "gives": [{ "item": "key" }] });
    for (smith, data) in [
        (json!({ "class": "prop", "crafts": "forge" }), json!({})),
        (
            json!({ "class": "npc", "kind": "sage" }),
            json!({ "characters": { "sage": { "recipes": ["forge"] } } }),
        ),
        (
            json!({ "class": "prop" }),
            json!({ "recipes": { "forge": { "anywhere": true } } }),
        ),
    ] {
        let sketch = journey("S..@..i.i..D......* ...........#.......")
            .object('S', smith)
            .object('i', json!({ "class": "item", "kind": "ore" }))
            .data(json!({ "items": { "ore": {} }, "recipes": { "forge": recipe } }))
            .data(data);
        leads(&sketch, 6);
    }
}

#[test]
fn an_escort_is_sent_off_and_followed_and_works_a_plate() {
    let picture = format!("@...l.s{0}* .......{0}.", ".".repeat(30));
    let go = json!([{ "order": { "go": "end" }, "to": { "named": "sage" } }]);
    let sketch = lever(&picture, json!({ "arrive": "sage" }), go.clone());
    leads(&sketch, 4);

    let mut play = sketch.play();
    play.interact(play.fixture('l'));
    play.wait(60);
    assert_eq!(
        play.goal_of(play.quests()[0].step.unwrap()),
        Some(play.the("sage").position)
    );

    let plate = json!({ "class": "zone", "name": "end", "by": "sage" });
    let picture = "@...l.s......***. .............***.";
    leads(
        &lever(picture, json!({ "enter": "end" }), go).object('*', plate),
        4,
    );
    leads(
        &journey("@...*...").data(quest(&[json!({ "leave": "end" })])),
        4,
    );
}

#[test]
fn a_step_is_finished_another_way_and_one_passed_over_has_no_row() {
    let steps = json!([
        { "text": "Skip", "goal": { "talk": "sage" }, "only": { "gold": 9 } },
        { "text": "Either", "goal": { "kill": "dummy" }, "or": [{ "goal": { "talk": "sage" } }] },
    ]);
    let sketch = Sketch::new("@....s")
        .data(json!({ "quests": { "main": { "name": "Main", "steps": steps } } }));
    leads(&sketch, 5);
    assert_eq!(
        Vec::from_iter(wins(&sketch).steps.iter().map(|it| &*it.step)),
        ["Either"]
    );
}

#[test]
fn neutrals_are_left_alone_until_the_story_makes_war() {
    let guards =
        json!({ "factions": { "guards": {} }, "characters": { "rat": { "faction": "guards" } } });
    assert_eq!(
        wins(&journey("@..r....* .........").data(guards.clone())).kills,
        0
    );
    let war = json!([{ "war": ["party", "guards"] }]);
    leads(
        &lever("l..@..r", json!({ "kill": "rat" }), war).data(guards),
        0,
    );
}

#[test]
fn a_waypoint_leads_back_where_no_exit_does() {
    let sketch = Sketch::new("s..W..@......> ..............")
        .map("cave.tmj", "@...r...W .........")
        .object('W', json!({ "class": "prop", "waypoint": true }))
        .data(quest(&[
            json!({ "kill": "rat" }),
            json!({ "talk": "sage" }),
        ]));
    assert_eq!(wins(&sketch).deaths, 0);

    let mut play = sketch.play();
    play.interact(play.fixture('W'));
    play.send(Command::Walk(at(13, 0)));
    play.until(|play| &**play.map() == "cave.tmj");
    let back = &play.campaign().data.quests["main"].steps[1];
    assert_eq!(play.goal_of(back).map(|it| it.cell().x), Some(8));
}

#[test]
fn the_report_names_failed_quests_and_loops() {
    let sketch = journey("@....*").data(json!({
        "quests": { "main": { "fails_on": [{ "counter": "n" }] } },
        "triggers": {
            "begin": { "on": { "enter": "home.tmj" }, "do": [{ "add": { "n": 1 }, "after": 0.1 }] },
            "more": { "on": { "counter": "n" }, "repeat": true, "do": [{ "add": { "n": 1 } }] },
        },
    }));
    let report = play(&sketch, Style::Careful, 1);
    assert_eq!(
        (report.won, report.stuck.as_deref()),
        (false, Some("quest \"Main\" has failed"))
    );
    assert_eq!(
        (report.failed, report.loops),
        (vec!["main".into()], vec!["more".to_owned()])
    );
}

#[test]
fn it_clears_trades_picks_ingredients_and_answers_a_speech_with_no_speaker() {
    let goals = [
        json!({ "clear": "home.tmj" }),
        json!({ "sell": "club" }),
        json!({ "buy": "cap" }),
        json!({ "flag": "chosen" }),
    ];
    let choices = json!([{ "text": "No." }, { "text": "Yes.", "do": [{ "set": "chosen" }] }]);
    let rite = json!({ "anywhere": true, "picks": { "count": 2, "kinds": ["jet"] }, "do": [{ "speech": "offer" }] });
    let sketch = Sketch::new("p....@.............r")
        .data(quest(&goals))
        .data(json!({
            "items": { "jet": { "price": 40 } },
            "recipes": { "rite": rite },
            "speeches": { "offer": { "text": "Well?", "choices": choices } },
        }));
    wins(&sketch.manifest(json!({ "gold": 500, "items": { "club": 1, "jet": 2 } })));
}
