//! `check` follows the story through effects, grants, sides and ground of every sort.

use flagstone::game::{Campaign, Setup};
use serde_json::{Value, json};

use crate::check::story::{assert_faults, step, times};
use crate::sketch::{Sketch, errand};

/// A game whose one goal is the flag `done`. `l` is a lever and `~` is water.
fn game(picture: &str, data: Value) -> Sketch {
    (Sketch::new(picture).data(errand([step(json!({ "flag": "done" }))])))
        .object('l', json!({ "class": "prop", "name": "lever" }))
        .object('~', json!({ "class": "water", "blocks_feet": true }))
        .data(data)
}

fn on_lever(effects: Value) -> Value {
    json!({ "triggers": { "pull": { "on": { "use": "lever" }, "do": effects } } })
}

#[test]
fn an_effect_counts_wherever_it_is_written_if_its_owner_can_be_had() {
    let done = json!([{ "set": "done" }]);
    let procs = json!([{ "on": "hit", "chance": 1, "do": done }]);
    let hero = |keys: Value| json!({ "characters": { "hero": keys } });
    let has_cap = hero(json!({ "items": { "cap": 1 } }));
    for (owner, link) in [
        (
            json!({ "skills": { "wish": { "on_impact": done } } }),
            json!({ "characters": { "rat": { "skills": ["wish"] } } }),
        ),
        (
            json!({ "skills": { "wish": { "do": done } } }),
            on_lever(json!([{ "cast": "wish" }])),
        ),
        (
            json!({ "statuses": { "hex": { "on_end": done } } }),
            json!({ "skills": { "jab": { "do": [{ "apply": "hex" }] } } }),
        ),
        (
            json!({ "statuses": { "hex": { "procs": procs } } }),
            hero(json!({ "auras": [{ "status": "hex", "radius": 1 }] })),
        ),
        (
            json!({ "items": { "cap": { "procs": procs } } }),
            has_cap.clone(),
        ),
        (
            json!({ "items": { "cap": { "set": "kit" } }, "sets": { "kit": { "bonuses": [{ "pieces": 1, "procs": procs }] } } }),
            has_cap.clone(),
        ),
        (
            json!({ "recipes": { "brew": { "anywhere": true, "takes": { "cap": 1 }, "do": done } } }),
            has_cap.clone(),
        ),
        (
            json!({ "talents": { "knack": { "procs": procs } }, "characters": { "sage": { "talents": ["knack"] } } }),
            json!({ "characters": { "hero": { "talents": ["knack"] } } }),
        ),
    ] {
        println!("{owner}");
        assert_faults(&game("@.r.l", owner.clone()), &[""]);
        assert_faults(&game("@.r.l", owner).data(link), &[]);
    }
}

#[test]
fn nested_effects_are_followed_as_far_as_their_conditions_can_hold() {
    let (done, never) = (json!({ "set": "done" }), json!({ "has": { "key": 1 } }));
    for effect in [
        json!({ "do": [{ "pick": [{ "gold": 1 }, done] }], "after": 5 }),
        json!({ "gold": 1, "when": never, "else": [done] }),
        json!({ "set": "done", "when": { "any": [never, { "chance": 1 }] } }),
        json!({ "set": "done", "when": { "not": never } }),
        json!({ "set": "done", "when": "items(key) >= 1 or level > 3" }),
        json!({ "spawn": { "kind": "rat", "do": [done] } }),
    ] {
        assert_faults(&game("@.l", on_lever(json!([effect]))), &[]);
    }
    for when in [
        never.clone(),
        json!({ "all": [never] }),
        json!({ "any": [never, never] }),
        json!("level > 1 and items(key) > 0"),
    ] {
        let sketch = game("@.l", on_lever(json!([{ "set": "done", "when": when }])));
        assert_faults(&sketch, &["nothing places, gives, drops or sells \"key\""]);
    }
}

#[test]
fn a_counter_reaches_what_is_added_to_it() {
    let counting = |effect: Value| {
        Sketch::new("@.r.r")
            .data(errand([times(7, json!({ "counter": "tails" }))]))
            .data(json!({ "triggers": { "t": { "on": { "kill": "rat" }, "repeat": true, "do": [effect] } } }))
    };
    assert_faults(
        &counting(json!({ "add": { "tails": 3 } })),
        &["to reach 7, but it can reach only 6"],
    );
    assert_faults(&counting(json!({ "add": { "tails": 2 }, "times": 2 })), &[]);
    assert_faults(&counting(json!({ "add": { "tails": "level" } })), &[]);
    assert_faults(&counting(json!({ "assign": { "tails": 7 } })), &[]);
    assert_faults(
        &counting(json!({ "add": { "tales": 9 } })),
        &["nothing changes the counter \"tails\"; did you mean \"tales\"?"],
    );
}

#[test]
fn a_game_can_be_finished_if_any_class_can() {
    let data = json!({
        "characters": { "monk": {} },
        "triggers": { "t": { "on": { "kill": "rat" }, "when": { "class": "monk" }, "do": [{ "set": "done" }] } },
    });
    assert_faults(
        &game("@.r", data.clone()).manifest(json!({ "hero": ["monk", "hero"] })),
        &[],
    );
    assert_faults(
        &game("@.r", data),
        &["\"monk\" is not among the manifest's \"hero\""],
    );
}

#[test]
fn a_step_may_be_passed_over_or_finished_another_way_and_a_quest_may_fail() {
    let hopeless = json!({ "kill": "dummy" });
    for more in [
        json!({ "or": [{ "goal": { "talk": "sage" } }] }),
        json!({ "only": { "gold": 5 } }),
    ] {
        let mut own = step(hopeless.clone());
        own.as_object_mut()
            .unwrap()
            .extend(more.as_object().unwrap().clone());
        assert_faults(&Sketch::new("@.s").data(errand([own])), &[]);
    }
    let vow = |fails_on: Value| {
        let steps = [step(json!({ "talk": "sage" }))];
        game(
            "@.s.l",
            json!({ "quests": { "vow": { "name": "Vow", "steps": steps, "fails_on": fails_on, "on_fail": [{ "set": "done" }] } } }),
        )
    };
    assert_faults(&vow(json!([{ "use": "lever" }])), &[]);
    assert_faults(&vow(json!([])), &["nothing fails the quest \"Vow\""]);
}

#[test]
fn timers_recipes_plates_and_escorts_are_deeds() {
    let plate = json!({ "class": "zone", "name": "plate", "by": "rat" });
    for (goal, effect, fault) in [
        (
            json!({ "timer": "fuse" }),
            json!({ "timer": { "name": "fuse", "seconds": 5 } }),
            "nothing starts the timer",
        ),
        (
            json!({ "arrive": "sage" }),
            json!({ "order": { "go": "lever" }, "to": { "named": "sage" } }),
            "tells anyone to \"go\"",
        ),
        (
            json!({ "kill": "sage" }),
            json!({ "join": "monsters", "to": { "named": "sage" } }),
            "no map has \"sage\" as a monster",
        ),
        (
            json!({ "craft": "brew" }),
            json!({ "craft": ["brew"] }),
            "nobody offers this recipe",
        ),
    ] {
        let recipes = goal
            .get("craft")
            .map_or(json!({}), |_| json!({ "recipes": { "brew": {} } }));
        let sketch = || game("@.l.s", recipes.clone()).data(errand([step(goal.clone())]));
        assert_faults(&sketch(), &[fault]);
        assert_faults(&sketch().data(on_lever(json!([effect]))), &[]);
    }
    let sketch = Sketch::new("@.#.z.r").object('z', plate);
    assert_faults(
        &sketch.data(errand([step(json!({ "leave": "plate" }))])),
        &[],
    );
}

#[test]
fn monsters_that_come_back_or_are_spawned_by_name_are_counted() {
    let hunt = |name: &str| {
        game("l.@.r.>", errand([times(3, json!({ "kill": name }))])).map("cave.tmj", "<.@.d")
    };
    let spawn = |count: u32| {
        on_lever(json!([{ "spawn": { "kind": "dummy", "name": "chief", "count": count } }]))
    };
    assert_faults(&hunt("rat"), &["has only 1"]);
    assert_faults(
        &hunt("rat").object(
            'r',
            json!({ "class": "monster", "kind": "rat", "returns": 5 }),
        ),
        &[],
    );
    assert_faults(
        &hunt("rat").data(on_lever(json!([{ "restock": "home.tmj" }]))),
        &[],
    );
    assert_faults(&hunt("chief").data(spawn(3)), &[]);
    assert_faults(&hunt("chief").data(spawn(2)), &["has only 2"]);

    let afar = |at: &str| {
        (hunt("rat").object('d', json!({ "class": "zone", "name": "den" }))).data(on_lever(
            json!([{ "spawn": { "kind": "rat", "count": 2, "map": "cave.tmj", "at": at } }]),
        ))
    };
    assert_faults(&afar("den"), &[]);
    assert_faults(&afar("lever"), &["cave.tmj has no object named \"lever\""]);
}

#[test]
fn water_stops_only_those_who_walk_and_an_open_door_nobody() {
    let reach = |picture, goal| game(picture, errand([step(goal)]));
    let lever = json!({ "use": "lever" });
    assert_faults(&reach("@~~~~~~.r", json!({ "kill": "rat" })), &[]);
    assert_faults(&reach("@~~~~~~.l", lever.clone()), &["no way to reach"]);
    let wings = json!({ "items": { "cap": { "states": ["flying"] } } });
    assert_faults(&reach("@~~~~~~.l", lever.clone()).data(wings), &[]);
    let door = json!({ "class": "door", "key": "key", "ajar": true });
    assert_faults(&reach("@.D.......l", lever).object('D', door), &[]);
}

#[test]
fn an_effect_written_in_rust_may_do_anything_and_a_formula_is_read() {
    let sketch = game("@.l", on_lever(json!([{ "bless": 1 }])));
    let setup = Setup::default().effect("bless", |_: &u32, _| {});
    let faults = Campaign::check_with(sketch.source(), setup);
    assert!(
        faults.iter().all(|it| it.cause.contains("assets/")),
        "{faults}"
    );

    for (formula, fault) in [
        ("flag(dune)", "nothing sets the flag \"dune\""),
        ("alive(rta) == 0", "unknown character \"rta\""),
    ] {
        let sketch = game("@.l", on_lever(json!([{ "set": "done", "when": formula }])));
        let faults = Campaign::load(sketch.source()).err().unwrap().to_string();
        assert!(faults.contains(fault), "{faults}");
    }
}
