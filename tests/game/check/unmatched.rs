//! `check` reports rules that would silently do nothing, or never stop.

use flagstone::game::Campaign;
use serde_json::{Value, json};

use crate::check::story::assert_faults;
use crate::sketch::Sketch;

/// Some data has a fault, which more data mends.
#[track_caller]
fn is_mended(data: Value, fault: &str, mend: Value) {
    assert_faults(&Sketch::new("@.r").data(data.clone()), &[fault]);
    assert_faults(&Sketch::new("@.r").data(data).data(mend), &[]);
}

fn hero(keys: Value) -> Value {
    json!({ "characters": { "hero": keys } })
}

#[test]
fn words_that_nothing_answers_to() {
    let undead = json!({ "characters": { "rat": { "tags": ["undead"] } } });
    let jab = |effect: Value| json!({ "skills": { "jab": { "do": [effect] } } });
    is_mended(
        hero(json!({ "modifiers": [{ "stat": "might", "add": 5, "tag": "holy" }] })),
        "modifiers[0].tag: nothing has the tag \"holy\"",
        json!({ "skills": { "jab": { "tags": ["holy"] } } }),
    );
    is_mended(
        jab(json!({ "damage": "5 * target.is(undead)" })),
        "nothing has the tag \"undead\"",
        undead,
    );
    let by_hero = |effect: Value| hero(json!({ "procs": [{ "on": "kill", "do": [effect] }] }));
    is_mended(
        jab(json!({ "damage": "counter(souls)" })),
        "nothing changes the counter",
        by_hero(json!({ "add": { "souls": 1 } })),
    );
    is_mended(
        jab(json!({ "stop": "fuse" })),
        "nothing starts the timer",
        by_hero(json!({ "timer": { "name": "fuse", "seconds": 1 } })),
    );
    assert_faults(
        &Sketch::new("@").data(jab(json!({ "damage": "points(wit)" }))),
        &["unknown attribute \"wit\""],
    );
}

#[test]
fn talents_and_skills_that_cannot_be_had() {
    let tree = |list: Value, a: Value| json!({ "talents": { "a": a, "b": { "requires": { "a": 1 } } }, "characters": { "hero": { "talents": list } } });
    let both = || hero(json!({ "talents": ["a", "b"] }));
    is_mended(
        tree(json!(["a"]), json!({})),
        "talents.b: no character has this",
        both(),
    );
    is_mended(
        tree(json!(["a", "b"]), json!({ "requires": { "b": 1 } })),
        "this talent requires itself, through \"b\"",
        json!({ "talents": { "a": { "requires": null } } }),
    );
    let mut split = tree(json!(["b"]), json!({}));
    split["characters"]["squire"] = json!({ "talents": ["a"] });
    is_mended(
        split,
        "\"b\" requires \"a\", which is not in this list",
        both(),
    );
    is_mended(
        json!({ "resources": { "rage": {} }, "skills": { "bolt": { "cost": { "rage": 5 } } } }),
        "the skill \"bolt\" costs rage, and nothing gives this character any",
        hero(json!({ "bonus": { "rage": 100 } })),
    );
}

#[test]
fn items_that_never_come_together() {
    let club = |keys: Value| json!({ "items": { "club": keys } });
    is_mended(
        json!({ "sets": { "kit": { "bonuses": [{ "pieces": 2 }] } }, "items": { "cap": { "set": "kit" } } }),
        "this needs 2 pieces, but the set has 1",
        club(json!({ "set": "kit" })),
    );
    is_mended(
        json!({ "items": { "ruby": { "gem": [{ "worn": ["weapon"] }] }, "cap": { "sockets": [1, 1] } } }),
        "items.ruby.gem: no gear that this gem suits",
        club(json!({ "sockets": [0, 1] })),
    );
    is_mended(
        json!({ "loot": { "boots": [{ "gear": "magic", "worn": ["feet"] }] } }),
        "loot.boots[0].gear: magic gear can never be rolled",
        club(json!({ "worn": "feet" })),
    );
    is_mended(
        json!({ "rarities": { "relic": { "order": 50 } }, "loot": { "tomb": [{ "gear": "relic" }] } }),
        "relic gear can never be rolled",
        club(json!({ "rarity": "relic" })),
    );
    is_mended(
        json!({ "loot": { "a": [{ "one_of": "b" }], "b": [{ "one_of": "a" }] } }),
        "loot.a: this table names itself, through \"b\"",
        json!({ "loot": { "b": [] } }),
    );
}

#[test]
fn a_pack_needs_a_place_as_wide_as_it_is() {
    let giant = json!({ "characters": { "rat": { "size": 3 } } });
    assert_faults(
        &Sketch::new("@.r.. ..#.. .....").data(giant.clone()),
        &["\"rat\" is 3 cells wide"],
    );
    assert_faults(&Sketch::new("@.r.. .#... .....").data(giant), &[]);
}

#[test]
fn a_loop_is_a_fault_only_if_nothing_can_stop_it() {
    let count = |manner: Value| {
        let mut effect = manner;
        effect["add"] = json!({ "n": 1 });
        json!({ "triggers": { "more": { "on": { "counter": "n" }, "repeat": true, "do": [effect] } } })
    };
    is_mended(
        count(json!({})),
        "triggers.more: this trigger sets itself off",
        count(json!({ "after": 1 })),
    );
    let echo = |from: &str, effect: Value| json!({ from: { "on_release": [effect] } });
    let mut skills = echo("bolt", json!({ "cast": "jab" }));
    skills["jab"] = json!({ "on_release": [{ "cast": "bolt" }] });
    is_mended(
        json!({ "skills": skills }),
        "skills.bolt: this skill sets itself off without end, through \"jab\"",
        json!({ "skills": echo("jab", json!({ "cast": "bolt", "when": { "chance": 50 } })) }),
    );
    let proc = |key: &str, value: Value| {
        hero(json!({ "procs": [{ "on": "hit", key: value, "do": [{ "cast": "chill" }] }] }))
    };
    for (key, value) in [
        ("chance", json!(50)),
        ("cooldown", json!(1)),
        ("skill", json!("jab")),
    ] {
        is_mended(
            proc("tag", json!("attack")),
            "hero.procs[0]: this proc sets itself off",
            proc(key, value),
        );
    }
}

#[test]
fn a_layer_needs_the_animations_of_the_body_under_it() {
    let faults = |layer: &str| {
        let sketch = Sketch::new("@").data(json!({ "items": { "cap": { "layer": layer } } }));
        Campaign::check(sketch.source()).to_string()
    };
    assert!(
        faults("click")
            .contains("items.cap.layer: sheet click lacks these animations of the sheet hero")
    );
    assert!(!faults("hero").contains("layer"));
}

#[test]
fn grants_that_can_do_nothing() {
    let proc = |on, key: &str, value: Value| {
        hero(json!({ "procs": [{ "on": on, key: value, "do": [{ "gold": 1 }] }] }))
    };
    let modifier = |it: Value| hero(json!({ "modifiers": [it] }));
    is_mended(
        modifier(json!({ "stat": "armour" })),
        "hero.modifiers[0]: this changes nothing",
        modifier(json!({ "stat": "armour", "percent": 5 })),
    );
    for (key, value, idle, sound) in [
        ("below", json!(50), "hurt", "low_health"),
        ("tag", json!("spell"), "time", "cast"),
        ("skill", json!("jab"), "status_end", "hit"),
    ] {
        let fault = format!("hero.procs[0].{key}: ");
        is_mended(
            proc(idle, key, value.clone()),
            &fault,
            proc(sound, key, value),
        );
    }
    let aura =
        |affects| hero(json!({ "auras": [{ "status": "slow", "radius": 3, "affects": affects }] }));
    is_mended(
        aura("corpses"),
        "a corpse can have no status",
        aura("enemies"),
    );
    is_mended(
        json!({ "statuses": { "rot": { "every": 2 } } }),
        "rot.every: there is no \"do\"",
        json!({ "statuses": { "rot": { "do": [{ "damage": 1 }] } } }),
    );
}

#[test]
fn effects_that_can_do_nothing_to_those_whom_they_reach() {
    let skill = |keys: Value| json!({ "skills": { "rite": keys } });
    for mend in [
        json!({ "affects": "corpses" }),
        json!({ "power": 100 }),
        json!({ "do": ["kill", { "revive": 50 }] }),
        json!({ "do": [{ "revive": 50, "after": 3 }] }),
    ] {
        let raise = skill(json!({ "power": 0, "do": [{ "revive": 50 }] }));
        is_mended(
            raise,
            "rite.do[0]: this reaches only the living",
            skill(mend),
        );
    }
    is_mended(
        skill(json!({ "affects": "corpses", "do": [{ "pick": [{ "apply": "slow" }] }] })),
        "rite.do[0].pick[0]: this is for one who is dead",
        skill(json!({ "do": [{ "revive": 50 }, { "apply": "slow" }] })),
    );
    let on_kill = |effect: Value| hero(json!({ "procs": [{ "on": "kill", "do": [effect] }] }));
    is_mended(
        on_kill(json!({ "heal": 5 })),
        "procs[0].do[0]: this is for one who is dead",
        on_kill(json!({ "heal": 5, "to": "self" })),
    );
    is_mended(
        skill(json!({ "do": ["teleport"] })),
        "to where it already is",
        skill(json!({ "do": [{ "teleport": true, "to": "self" }] })),
    );
    is_mended(
        on_kill(json!({ "gold": 1, "else": [{ "gold": 2 }] })),
        "do[0].else: with no \"when\"",
        on_kill(json!({ "gold": 1, "when": { "chance": 50 }, "else": [{ "gold": 2 }] })),
    );
}

#[test]
fn a_soldier_of_another_faction_needs_a_way_into_the_party() {
    let turncoat = json!({ "characters": { "rat": { "soldier": true, "faction": "monsters" } } });
    let jab = |effect: Value| json!({ "skills": { "jab": { "do": [effect] } } });
    for mend in [
        jab(json!({ "join": "party" })),
        jab(json!({ "spawn": { "kind": "rat", "faction": "party" } })),
        jab(json!({ "summon": { "kind": "rat" } })),
        json!({ "characters": { "rat": { "faction": "party" } } }),
    ] {
        let fault = "characters.rat.faction: this soldier is of \"monsters\"";
        is_mended(turncoat.clone(), fault, mend);
    }
}

#[test]
fn a_skill_needs_a_distance_to_be_used_at() {
    let bolt = |keys: Value| json!({ "skills": { "bolt": keys } });
    for mend in [
        bolt(json!({ "range": 30 })),
        hero(json!({ "modifiers": [{ "stat": "range", "percent": 50 }] })),
    ] {
        let fault = "skills.bolt.min_range: this is more than the skill's \"range\"";
        is_mended(bolt(json!({ "min_range": 25 })), fault, mend);
    }
}
