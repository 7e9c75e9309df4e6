//! `check` follows the story, and names the root cause of what cannot be finished.

use flagstone::game::Campaign;
use serde_json::{Value, json};

use crate::sketch::{Sketch, errand};

/// A sketch's faults, but for the art that every sketch lacks.
pub fn faults_of(sketch: &Sketch) -> Vec<String> {
    let faults = Campaign::check(sketch.source());
    let faults = faults.iter().filter(|it| !it.cause.contains("assets/"));
    faults.map(ToString::to_string).collect()
}

/// There are just these faults, in this order, and the game loads all the same.
#[track_caller]
pub fn assert_faults(sketch: &Sketch, expected: &[&str]) {
    let faults = faults_of(sketch);
    let is_as_expected = faults.len() == expected.len()
        && (faults.iter().zip(expected)).all(|(fault, part)| fault.contains(part));
    assert!(is_as_expected, "{faults:#?}");
    sketch.campaign();
}

pub fn step(goal: Value) -> Value {
    json!({ "text": "Do it", "goal": goal })
}

pub fn times(count: u32, goal: Value) -> Value {
    json!({ "text": "Do it", "goal": goal, "count": count })
}

fn kill_a_rat() -> Value {
    errand([step(json!({ "kill": "rat" }))])
}

fn vault(picture: &str) -> Sketch {
    let door = json!({ "class": "door", "name": "gate", "key": "key" });
    (Sketch::new(picture).object('D', door))
        .object('k', json!({ "class": "item", "kind": "key" }))
        .object('l', json!({ "class": "prop", "opens": "gate" }))
        .data(kill_a_rat())
}

#[test]
fn a_key_behind_its_own_door_is_one_fault_however_much_lies_behind() {
    assert_faults(
        &vault("@.D......k.r.s"),
        &[
            "\"gate\": property key: the key is behind its own door: the door needs the item \"key\", \
           which needs the item (object 107000) in home.tmj, which needs this door",
        ],
    );
}

#[test]
fn any_other_way_past_a_locked_door_will_do() {
    for picture in [
        "@k.D......r",
        // The hero reaches this far past a wall.
        "@.D.k.....r",
        "l@.D......k.r",
        "@.D......k.r .##########. ............",
    ] {
        assert_faults(&vault(picture), &[]);
    }
    let lever_elsewhere = vault(">@.D......k.r").map("cave.tmj", "<.@.l");
    assert_faults(&lever_elsewhere, &[]);
    let barrel = json!({ "class": "barrel", "loot": "spare" });
    let spare = json!({ "loot": { "spare": [{ "chance": 1, "item": "key" }] } });
    let sketch = vault("@.b......b.D......k.r").object('b', barrel);
    assert_faults(&sketch.data(spare), &[]);
}

#[test]
fn death_and_scrolls_lead_to_a_town_that_no_exit_does() {
    let game = |picture| {
        (Sketch::new(picture).map("town.tmj", "@.s"))
            .manifest(json!({ "town": { "map": "town.tmj" } }))
            .data(errand([step(json!({ "talk": "sage" }))]))
    };

    assert_faults(&game("@..r"), &[]);
    assert_faults(
        &game("@").manifest(json!({ "items": { "scroll": 1 } })),
        &[],
    );
    assert_faults(&game("@"), &["nothing leads to town.tmj"]);
}

#[test]
fn a_ring_of_quests_is_reported_once_and_those_after_it_not_at_all() {
    let quest = |name: &str, needs: &str, sets: &str| {
        let step = json!({ "text": "Talk", "goal": { "talk": "sage" }, "do": [{ "set": sets }] });
        json!({ "name": name, "when": { "flags": [needs] }, "steps": [step] })
    };
    let alone = json!({ "quests": { "a": quest("A", "z", "z") } });
    assert_faults(
        &Sketch::new("@.s").data(alone),
        &["quests.a.when.flags[0]: the quest \"A\" waits on itself: this needs the flag \"z\""],
    );

    let ring = json!({ "quests": {
        "after": quest("After", "x", "w"), "b": quest("B", "x", "y"), "c": quest("C", "y", "x"),
    } });
    assert_faults(
        &Sketch::new("@.s").data(ring),
        &[
            "the quest \"B\" waits on itself: this needs the flag \"x\", which needs step 1 of the quest \"C\"",
        ],
    );
}

#[test]
fn a_fault_behind_another_is_found_in_the_same_run() {
    let steps = [
        step(json!({ "kill": "rat" })),
        step(json!({ "kill": "dummy" })),
    ];

    assert_faults(
        &vault("@.D......k.r").data(errand(steps)),
        &[
            "steps[1].goal: the death of \"dummy\" is out of every player's reach: no map has \"dummy\" as a monster",
            "the key is behind its own door",
        ],
    );
}

#[test]
fn kills_are_counted_over_packs_and_spawns_but_not_summons() {
    let game = |trigger: Value| {
        (Sketch::new("@.s..r.r").data(errand([times(5, json!({ "kill": "rat" }))])))
            .data(json!({ "triggers": { "more": trigger } }))
    };
    let rats = |count: u32| json!([{ "spawn": { "kind": "rat", "count": count } }]);
    let (talk, kill) = (json!({ "talk": "sage" }), json!({ "kill": "rat" }));

    assert_faults(&game(json!({ "on": talk, "do": rats(3) })), &[]);
    assert_faults(
        &game(json!({ "on": talk, "repeat": true, "do": rats(1) })),
        &[],
    );
    assert_faults(
        &game(json!({ "on": kill, "repeat": true, "do": rats(1) })),
        &[],
    );
    let summoner = json!({
        "skills": { "call": { "shape": { "summon": { "kind": "rat", "count": 9 } } } },
        "characters": { "rat": { "skills": ["call"] } },
    });
    assert_faults(
        &game(json!({ "on": talk, "do": rats(2) })).data(summoner),
        &["this needs 5 kills of \"rat\", but the game has only 4"],
    );
    assert_faults(
        &game(json!({ "on": kill, "count": 3, "do": rats(3) })),
        &["triggers.more.on: this waits on itself"],
    );
}

#[test]
fn other_deeds_are_counted_too() {
    let game = |count, goal| {
        (Sketch::new("@.c.l.z.r.r ...........").data(errand([times(count, goal)])))
            .object('c', json!({ "class": "chest", "name": "box", "sets": "open" }))
            .object('l', json!({ "class": "prop", "name": "lever" }))
            .object('z', json!({ "class": "zone", "name": "porch" }))
            .data(json!({
                "characters": { "rat": { "loot": "rat" } },
                "loot": { "rat": [{ "item": "key", "rolls": 2 }, { "item": "potion", "chance": 0 }, { "gear": "common" }] },
            }))
    };
    for (count, goal, fault) in [
        (4, json!({ "pick_up": "key" }), None),
        (5, json!({ "pick_up": "key" }), Some("can get only 4")),
        (2, json!({ "pick_up": "cap" }), None),
        (
            1,
            json!({ "pick_up": "potion" }),
            Some("no map has \"pedlar\" as an npc"),
        ),
        (
            1,
            json!({ "pick_up": "scroll" }),
            Some("nothing places, gives, drops or sells"),
        ),
        (9, json!({ "use": "lever" }), None),
        (
            2,
            json!({ "use": "box" }),
            Some("the most that can be had is 1"),
        ),
        (9, json!({ "enter": "porch" }), None),
        (
            2,
            json!({ "flag": "open" }),
            Some("the most that can be had is 1"),
        ),
    ] {
        assert_faults(&game(count, goal), fault.as_slice());
    }
}

#[test]
fn a_monster_behind_a_wall_is_hit_only_past_a_corner_or_by_a_companion() {
    let game = |picture| Sketch::new(picture).data(kill_a_rat());

    assert_faults(
        &game("@.#.r"),
        &["no way to reach this goal of the quest \"Errand\""],
    );
    assert_faults(&game("@#. #.r"), &[]);
    assert_faults(&game("@.#.q.r"), &[]);
    assert_faults(&game("@.r.#.r"), &[]);
}

#[test]
fn somebody_must_be_able_to_do_damage() {
    let game = |picture| {
        let hero = json!({ "attack": null, "skills": ["rush"] });
        (Sketch::new(picture).data(kill_a_rat())).data(json!({ "characters": { "hero": hero } }))
    };

    assert_faults(&game("@.r.r"), &["hero: nobody in the party has an attack"]);
    assert_faults(&game("@q.r"), &[]);
}

#[test]
fn a_map_that_nothing_leads_to_is_a_fault_only_if_a_quest_needs_it() {
    let game = |picture| Sketch::new(picture).map("cave.tmj", "<@.r.s");

    assert_faults(&game("@"), &[]);
    assert_faults(
        &game("@").data(kill_a_rat()),
        &["nothing leads to cave.tmj"],
    );
    assert_faults(
        &game("@.#.>").data(kill_a_rat()),
        &["no way to reach this exit"],
    );
    let trigger =
        json!({ "on": { "enter": "home.tmj" }, "do": [{ "travel": { "map": "cave.tmj" } }] });
    let sent = game("@").data(json!({ "triggers": { "away": trigger } }));
    assert_faults(&sent.data(kill_a_rat()), &[]);
}

#[test]
fn an_ending_must_come_about_and_a_condition_must_be_able_to_hold() {
    let game = |when: Value| {
        let choice = json!({ "text": "Yes", "when": when, "do": [{ "win": "Done." }] });
        let speech = json!({ "text": "Well?", "do": [{ "set": "met" }], "choices": [choice] });
        let data =
            json!({ "speeches": { "end": speech }, "characters": { "sage": { "talk": ["end"] } } });
        Sketch::new("@.s").data(data)
    };

    assert_faults(&game(json!({ "flags": ["met"], "level": 20 })), &[]);
    assert_faults(
        &game(json!({ "level": 99 })),
        &["needs level 99, but the top level is 20"],
    );
    assert_faults(
        &game(json!({ "flags": ["met"], "not": ["met"] })),
        &["cannot be both set and not"],
    );
    assert_faults(
        &game(json!({})).map("home.tmj", "@"),
        &[
            "speeches.end.choices[0].do[0]: a win is out of every player's reach: no map has \"sage\" as an npc",
        ],
    );
}

#[test]
fn a_speech_that_an_earlier_one_always_hides_is_reported() {
    let game = |talk: [&str; 3]| {
        Sketch::new("@.s.l")
            .object(
                'l',
                json!({ "class": "prop", "when": "met", "sets": "done" }),
            )
            .data(json!({
                "characters": { "sage": { "talk": talk } },
                "speeches": {
                    "hello": { "text": "Hello.", "do": [{ "set": "met" }] },
                    "waiting": { "text": "Well?", "when": { "flags": ["met"] } },
                    "thanks": { "text": "Thanks.", "when": { "flags": ["done"] } },
                },
            }))
    };

    assert_faults(&game(["thanks", "waiting", "hello"]), &[]);
    assert_faults(
        &game(["thanks", "hello", "waiting"]),
        &["characters.sage.talk[2]: the speech \"waiting\" is never said, because \"hello\""],
    );
    let late_thanks = || game(["waiting", "thanks", "hello"]);
    assert_faults(
        &late_thanks(),
        &["\"thanks\" is never said, because \"waiting\""],
    );
    let forget = json!({ "on": { "flag": "done" }, "do": [{ "clear": "met" }] });
    assert_faults(
        &late_thanks().data(json!({ "triggers": { "forget": forget } })),
        &[],
    );
}

#[test]
fn monsters_are_spawned_at_an_object_of_a_map_where_that_can_happen() {
    let game = |on: Value, at: &str| {
        let trigger = json!({ "on": on, "do": [{ "spawn": { "kind": "rat", "at": at } }] });
        (Sketch::new("@.s.q.>").map("cave.tmj", "<.@.z"))
            .object(
                'z',
                json!({ "class": "zone", "name": "den", "sets": "seen" }),
            )
            .data(json!({ "triggers": { "t": trigger } }))
    };

    for on in [
        json!({ "enter": "cave.tmj" }),
        json!({ "flag": "seen" }),
        json!({ "talk": "squire" }),
    ] {
        assert_faults(&game(on, "den"), &[]);
    }
    assert_faults(
        &game(json!({ "talk": "sage" }), "den"),
        &["triggers.t.do[0].spawn.at: this happens in home.tmj, but \"den\" is in cave.tmj"],
    );
    assert_faults(
        &game(json!({ "talk": "sage" }), "rat"),
        &["no map has an object named \"rat\""],
    );
}

#[test]
fn a_ring_of_thousands_of_quests_is_one_short_fault() {
    const COUNT: usize = 3000;
    let quest = |nth: usize| {
        let sets = json!([{ "set": format!("f{}", (nth + 1) % COUNT) }]);
        let step = json!({ "text": "Talk", "goal": { "talk": "sage" }, "do": sets });
        let quest =
            json!({ "name": "Q", "when": { "flags": [format!("f{nth}")] }, "steps": [step] });
        (format!("q{nth}"), quest)
    };
    let quests: Value = (0..COUNT).map(quest).collect();
    let sketch = Sketch::new("@.s").data(json!({ "quests": quests }));

    assert_faults(
        &sketch,
        &["8991 more things in turn, the last of which needs"],
    );
    let opening = json!({ "class": "npc", "kind": "sage", "sets": "f7" });
    assert_faults(&sketch.object('s', opening), &[]);
}

#[test]
fn a_ring_is_one_fault_however_many_quests_stand_in_it() {
    for count in [1, 3, 40] {
        let quest = |nth: usize| {
            let sets = json!([{ "set": format!("done{}", nth + 1) }]);
            let step = json!({ "text": "Go", "goal": { "enter": "end" }, "do": sets });
            let flags = Vec::from_iter((nth > 0).then(|| format!("done{nth}")));
            let quest = json!({ "name": "Q", "when": { "flags": flags }, "steps": [step] });
            (format!("q{nth}"), quest)
        };
        let lever = json!({ "class": "prop", "sets": "pulled", "when": format!("done{count}") });
        let sketch = Sketch::new("l.@.D......D......z")
            .object('l', lever)
            .object('D', json!({ "class": "door", "when": "pulled" }))
            .object('z', json!({ "class": "zone", "name": "end" }))
            .data(json!({ "quests": (0..count).map(quest).collect::<Value>() }));

        assert_faults(&sketch, &["property when: this door waits on itself"]);
    }
}

#[test]
fn two_rings_are_two_faults_even_if_one_lies_behind_the_other() {
    let sketch = vault("@.D......k......E......r.l")
        .object('E', json!({ "class": "door", "when": "pulled" }))
        .object('l', json!({ "class": "prop", "sets": "pulled" }));

    assert_faults(
        &sketch,
        &["behind its own door", "this door waits on itself"],
    );
}

#[test]
fn monsters_that_are_spawned_behind_a_wall_cannot_be_killed() {
    let game = |picture, spawn: Value| {
        let trigger = json!({ "on": { "talk": "sage" }, "do": [{ "spawn": spawn }] });
        (vault(picture).object('z', json!({ "class": "start", "name": "den" })))
            .data(json!({ "triggers": { "t": trigger } }))
    };
    let here = || json!({ "kind": "rat", "at": "den" });
    let afar = |picture| {
        let spawn = json!({ "kind": "rat", "at": "den", "map": "cave.tmj" });
        game("s.@.>", spawn).map("cave.tmj", picture)
    };

    assert_faults(&game("s.@...z", here()), &[]);
    assert_faults(&game("s.@#. ###.z", here()), &[]);
    assert_faults(&game("s.@k.D......z", here()), &[]);
    assert_faults(&afar("<.@...z"), &[]);
    assert_faults(
        &game("s.@.#.z", here()),
        &["no way to reach what is spawned at \"den\" in home.tmj"],
    );
    assert_faults(
        &afar("<.@.#.z"),
        &["no way to reach what is spawned at \"den\" in cave.tmj"],
    );
}
