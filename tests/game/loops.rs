//! Triggers, journeys and summons that set each other off are cut short, and long chains are not.

use flagstone::game::{Aim, Command, Event};
use serde_json::{Value, json};

use crate::sketch::{SECOND, Sketch, at};

fn field(side: usize) -> String {
    format!(
        "@{} {}",
        ".".repeat(side - 1),
        format!("{} ", ".".repeat(side)).repeat(side - 1)
    )
}

fn each(deed: Value, actions: Value) -> Value {
    json!({ "on": deed, "repeat": true, "do": actions })
}

#[test]
fn a_trigger_that_sets_itself_off_is_stopped_and_named() {
    for gifts in [1, 2, 1000] {
        let mut play = Sketch::new("@.z")
            .object('z', json!({ "class": "zone", "gives": "cap" }))
            .data(json!({ "triggers": { "more": each(json!({ "pick_up": "cap" }), json!([{ "give": { "cap": gifts } }])) } }))
            .play();
        play.walk(at(2, 0));
        play.wait(1);

        assert!(play.saw(Event::Loop("more".into())));
        assert!(play.loot().count() <= 25_000, "{}", play.loot().count());
    }
}

#[test]
fn every_deed_of_a_long_chain_counts() {
    let thousand = json!({ "give": { "key": 1000 } });
    let play = Sketch::new("@.")
        .data(json!({ "triggers": {
            "begin": { "on": { "enter": "home.tmj" }, "do": vec![thousand; 12] },
            "pay": each(json!({ "pick_up": "key" }), json!([{ "gold": 1 }])),
        } }))
        .play();

    assert_eq!(play.hero().gold, 12_000);
}

#[test]
fn the_story_sends_the_party_on_as_it_arrives_but_not_for_ever() {
    let send = |from: &str, to: &str| {
        each(
            json!({ "enter": from }),
            json!([{ "travel": { "map": to } }]),
        )
    };
    let game = |last: &str| {
        let triggers = json!({ "a": send("cave.tmj", "pit.tmj"), "b": send("pit.tmj", last) });
        let mut play = Sketch::new("@>")
            .map("cave.tmj", "@.")
            .map("pit.tmj", "@.")
            .map("end.tmj", "@.")
            .data(json!({ "triggers": triggers }))
            .play();
        play.send(Command::Walk(at(1, 0)));
        play.wait(SECOND);
        play
    };

    assert_eq!(&**game("end.tmj").map(), "end.tmj");
    assert!(
        game("cave.tmj")
            .events
            .iter()
            .any(|it| matches!(it, Event::Loop(_)))
    );
}

#[test]
fn creatures_that_summon_their_own_kind_do_not_fill_the_map() {
    let mut play = Sketch::new(&field(40).replacen('.', "r", 1))
        .data(json!({
            "characters": { "rat": { "attack": null, "skills": ["breed"], "tactics": { "sight": 60 } } },
            "skills": { "breed": { "range": 60, "wind_up": 0, "shape": { "summon": { "kind": "rat", "count": 8 } } } },
        }))
        .play();
    play.wait(5 * SECOND);

    assert_eq!(play.count("rat"), 201);
}

#[test]
fn corpses_never_stop_more_from_coming() {
    let mut play = Sketch::new(&field(15))
        .data(json!({
            "characters": { "dummy": { "health": 1, "experience": 0 } },
            "skills": { "chill": { "wind_up": 0, "recovery": 0, "shape": { "nova": { "radius": 30 } } } },
            "triggers": {
                "begin": { "on": { "enter": "home.tmj" }, "do": [{ "spawn": { "kind": "dummy", "count": 100 } }] },
                "again": each(json!({ "kill": "dummy" }), json!([{ "spawn": { "kind": "dummy" } }])),
            },
        }))
        .play();
    for _ in 0..110 {
        let aim = Aim::Point(at(5, 5));
        play.send(Command::Cast { slot: 2, aim });
        play.wait(8);
        play.events.clear();
    }
    play.wait(2 * SECOND);

    assert_eq!((play.hero().kills, play.count("dummy")), (11_000, 100));
    assert_eq!(play.characters().count(), 301);
}
