//! Where a quest's marker sends a player.

use flagstone::game::Goal;
use serde_json::json;

use super::{journey, quest};
use crate::sketch::{Sketch, at};

/// The column of the marker.
#[track_caller]
fn points_at(sketch: &Sketch, column: i32) {
    let play = sketch.play();
    let marker = play.goal_of(play.quests()[0].step.unwrap());
    assert_eq!(marker.map(|it| it.cell()), Some(at(column, 0).cell()));
}

#[test]
fn at_whatever_drops_holds_sells_or_gives_an_item() {
    let gift = json!([{ "give": { "key": 1 } }]);
    for (object, data) in [
        (
            json!({ "class": "monster", "kind": "dummy" }),
            json!({ "characters": { "dummy": { "loot": "keys" } } }),
        ),
        (json!({ "class": "chest", "loot": "keys" }), json!({})),
        (
            json!({ "class": "npc", "kind": "pedlar" }),
            json!({ "characters": { "pedlar": { "sells": ["key"] } } }),
        ),
        (
            json!({ "class": "npc", "kind": "sage" }),
            json!({ "characters": { "sage": { "talk": ["gift"] } }, "speeches": { "gift": { "text": ".", "do": gift } } }),
        ),
        (
            json!({ "class": "zone", "name": "pond" }),
            json!({ "triggers": { "gift": { "on": { "enter": "pond" }, "do": gift } } }),
        ),
    ] {
        let sketch = Sketch::new("@......?")
            .object('?', object)
            .data(data)
            .data(json!({ "loot": { "keys": [{ "item": "key" }] } }))
            .data(quest(&[json!({ "pick_up": "key" })]));
        points_at(&sketch, 7);
    }
}

#[test]
fn past_a_shut_door_but_at_the_key_of_a_locked_one() {
    points_at(&journey("@...+...*"), 8);
    points_at(&journey("k....@...D...*"), 0);
    points_at(&journey("@...D...*"), 8);
}

#[test]
fn at_an_open_exit_rather_than_a_locked_one() {
    let sketch = journey("X..@......>")
        .map("cave.tmj", "@..v")
        .map("pit.tmj", "@..*")
        .object('v', json!({ "class": "exit", "map": "pit.tmj" }))
        .object(
            'X',
            json!({ "class": "exit", "map": "pit.tmj", "key": "key" }),
        );
    points_at(&sketch, 10);
}

#[test]
fn at_the_exit_that_leads_round_to_another_part_of_the_map() {
    let sketch = journey(">...@#b*")
        .map("cave.tmj", "@..x")
        .object('b', json!({ "class": "start", "name": "back" }))
        .object(
            'x',
            json!({ "class": "exit", "map": "home.tmj", "start": "back" }),
        );
    points_at(&sketch, 0);
}

#[test]
fn at_what_makes_a_monster_appear() {
    let sketch = Sketch::new("L....@...B")
        .object('L', json!({ "class": "prop", "sets": "woken" }))
        .object(
            'B',
            json!({ "class": "monster", "kind": "rat", "when": "woken" }),
        )
        .data(quest(&[json!({ "kill": "rat" })]));
    points_at(&sketch, 0);
}

#[test]
fn a_chain_of_quests_is_followed_once_for_all_of_them() {
    const COUNT: usize = 30;
    let quest = |nth: usize| {
        let sets = json!([{ "set": format!("f{}", nth + 1) }]);
        let step = json!({ "text": "Talk", "goal": { "talk": "sage" }, "do": sets });
        let flags = Vec::from_iter((nth > 0).then(|| format!("f{nth}")));
        let quest = json!({ "name": "Q", "when": { "flags": flags }, "steps": [step] });
        (format!("q{nth}"), quest)
    };
    let quests: serde_json::Value = (0..COUNT).map(quest).collect();
    let play = Sketch::new("@...s")
        .data(json!({ "quests": quests }))
        .play();
    let goals = || (play.campaign().data.quests.values()).map(|it| Goal::Condition(&it.when));

    let each = goals().filter_map(|goal| play.way_to(goal, &|_| true).ok());
    let each: Vec<_> = each.map(|way| way.spot.id).collect();
    let together = play.ways_to(goals(), &|_| true).map(|way| way.spot.id);

    assert_eq!(each, [play.the("sage").id; COUNT - 1]);
    assert_eq!(together.collect::<Vec<_>>(), [play.the("sage").id]);
}
