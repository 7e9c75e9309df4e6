//! A word has its value wherever it is written, or else `check` says that it has none.

use flagstone::game::{Command, Event};
use serde_json::{Value, json};

use super::Rig;
use crate::check::story::assert_faults;
use crate::sketch::{SECOND, Sketch, at};

/// The hits on each dummy from a skill that is used on the first.
fn hits_of(skill: Value) -> Vec<Vec<u32>> {
    let mut play = Sketch::new("@..d..d..d......")
        .data(json!({ "skills": { "zap": skill } }))
        .knowing(&["zap"])
        .trial();
    play.use_on("zap", play.id("dummy"));
    play.wait(2 * SECOND);
    play.hits_on_each("dummy")
}

#[test]
fn power_is_worked_out_for_each_hit() {
    let zap = |power, shape| json!({ "range": 12, "power": power, "shape": shape });
    for key in ["chain", "pierce"] {
        let arc = zap(
            "100 + 50 * (2 - index)",
            json!({ "missile": { "speed": 30, key: 2 } }),
        );
        assert_eq!(hits_of(arc), [[20], [15], [10]]);
    }
    let nova = zap(
        "100 + 100 * (distance > 4)",
        json!({ "nova": { "radius": 12 } }),
    );
    assert_eq!(hits_of(nova), [[10], [20], [20]]);
    let pool = json!({ "ground": { "radius": 1, "seconds": 1.5 } });
    assert_eq!(hits_of(zap("100 + 200 * age", pool))[0], [10, 20, 30]);
    let mut shell = zap("300 + index", json!({ "missile": { "speed": 30 } }));
    shell["on_impact"] = json!([{ "damage": "blow" }]);
    assert_eq!(hits_of(shell)[0], [30, 30]);
}

#[test]
fn a_procs_effects_read_the_rank_of_its_skill() {
    let proc = json!({ "on": "hit", "do": [{ "damage": "rank" }] });
    let hero = json!({ "bonus": { "rank": 2 }, "procs": [proc] });
    let mut play = Sketch::new("@d").character("hero", hero).trial();
    play.swing_at(play.id("dummy"));
    assert_eq!(play.hits_on_each("dummy"), [[10, 3]]);
}

#[test]
fn a_word_that_can_have_no_value_is_a_fault() {
    let jab = |keys| json!({ "skills": { "jab": keys } });
    let hero = |keys| json!({ "characters": { "hero": keys } });
    let opening =
        |effect| json!({ "triggers": { "a": { "on": { "enter": "home.tmj" }, "do": [effect] } } });
    let proc = |on| hero(json!({ "procs": [{ "on": on, "do": [{ "gold": "charge" }] }] }));
    let modifier = |stat| hero(json!({ "modifiers": [{ "stat": stat, "add": "target.level" }] }));
    let tagged = |stat| hero(json!({ "modifiers": [{ "stat": stat, "add": 5, "tag": "attack" }] }));
    let missile = json!({ "missile": { "speed": 9 } });
    for (wrong, fault, right) in [
        (
            jab(json!({ "power": "index" })),
            "jab.power: \"index\" has no value",
            jab(json!({ "power": "index", "held": 1 })),
        ),
        (
            jab(json!({ "power": "age" })),
            "\"age\" has no value",
            jab(json!({ "power": "age", "shape": missile })),
        ),
        (
            jab(json!({ "charged": 1, "cost": { "mana": "charge" } })),
            "before the skill is used",
            jab(json!({ "charged": 1, "power": "charge" })),
        ),
        (
            opening(json!({ "gold": "index" })),
            "do[0].gold: \"index\"",
            opening(json!({ "gold": "index", "times": 2 })),
        ),
        (
            opening(json!({ "gold": "price" })),
            "no item in question",
            opening(json!({ "each_item": { "in": "bag", "do": [{ "gold": "price" }] } })),
        ),
        (
            opening(json!({ "say": "{=rank}" })),
            "no skill is in question",
            opening(json!({ "say": "{=level}" })),
        ),
        (proc("time"), "no skill is in question", proc("hit")),
        (
            modifier("move_speed"),
            "there is no target",
            modifier("armour"),
        ),
        (
            tagged("mana_regen"),
            "modifiers[0]: \"mana_regen\" is never read",
            tagged("mana_absorbs"),
        ),
        (
            opening(json!({ "say": "{=glod}" })),
            "\"{=glod}\" is shown as it is written",
            opening(json!({ "say": "{=_=}" })),
        ),
        (
            opening(json!({ "say": "{=counter(heat)}" })),
            "nothing changes the counter",
            opening(json!({ "note": "{=gold}" })),
        ),
        (
            hero(json!({ "name": "{=gold}" })),
            "only talk",
            hero(json!({ "lines": ["{=gold}"] })),
        ),
    ] {
        assert_faults(&Sketch::new("@.r").data(wrong), &[fault]);
        assert_faults(&Sketch::new("@.r").data(right), &[]);
    }
}

#[test]
fn a_counter_in_a_text_is_checked() {
    let says = |text| {
        Sketch::new("@.x")
            .object('x', json!({ "class": "prop", "says": text }))
            .opening(json!([{ "add": { "heat": 1 } }]))
    };
    assert_faults(&says("{=counter(heat)}"), &[]);
    assert_faults(&says("{=counter(haet)}"), &["nothing changes the counter"]);
    assert_faults(&says("{heat}"), &["write a formula such as"]);
}

#[test]
fn what_starts_in_a_solid_prop_leaves_it_but_passes_no_other() {
    let from_hand =
        |ahead| json!({ "from": { "named": "hand" }, "towards": "hero", "ahead": ahead });
    let around = json!({ "around": { "radius": 20, "affects": "all" } });
    let mut play = Sketch::new("@.......d..h..x.d")
        .object('h', json!({ "class": "prop", "name": "hand" }))
        .object('x', json!({ "class": "prop" }))
        .belt(&[
            json!([{ "damage": 1, "at": from_hand(0), "to": around }]),
            json!([{ "cast": { "skill": "bolt", "from": "hand", "aim": { "named": "dummy" } } }]),
            json!([{ "spawn": "sage", "at": from_hand(6) }]),
        ])
        .character("sage", json!({ "speed": 0 }))
        .trial();
    for button in 0..3 {
        play.obey(Command::UseBelt(button));
        play.wait(SECOND);
    }
    assert_eq!(play.hits_on_each("dummy"), [vec![1, 20], vec![]]);
    assert_eq!(play.the("sage").position.cell(), at(5, 0).cell());
}

#[test]
fn what_a_resource_absorbs_can_depend_on_the_attack() {
    let soak = json!({ "stat": "shell_absorbs", "add": 50, "tag": "missile" });
    let mut play = Sketch::new("@d")
        .character(
            "dummy",
            json!({ "bonus": { "shell": 100 }, "modifiers": [soak] }),
        )
        .data(json!({ "resources": { "shell": {} } }))
        .trial();
    play.swing_at(play.id("dummy"));
    play.use_on("bolt", play.id("dummy"));
    assert_eq!(play.hits_on_each("dummy"), [[10, 10]]);
}

#[test]
fn the_removed_vanish_with_their_summons_and_leave_nothing() {
    let remove = |whom| json!({ "remove": true, "to": whom });
    let procs = json!([
        { "on": "arrive", "do": [{ "summon": "dummy" }] },
        { "on": "death", "do": [{ "set": "died" }] },
    ]);
    let rat =
        json!({ "speed": 0, "attack": null, "experience": 5, "loot": "purse", "procs": procs });
    let trigger = json!({ "on": { "kill": "rat" }, "do": [{ "set": "died" }] });
    let mut play = Sketch::new("@q.s....r....")
        .object(
            'r',
            json!({ "class": "monster", "kind": "rat", "returns": 3 }),
        )
        .character("rat", rat)
        .character("squire", json!({ "attack": null }))
        .data(json!({ "loot": { "purse": [{ "gold": [5, 5] }] }, "triggers": { "a": trigger } }))
        .belt(&[json!([
            remove(json!({ "named": "rat" })),
            remove(json!({ "named": "sage" })),
            remove(json!("party"))
        ])])
        .trial();
    play.until(|play| play.count("dummy") == 1);
    play.obey(Command::UseBelt(0));
    play.wait(SECOND);
    let left = ["hero", "squire", "sage", "rat", "dummy"].map(|it| play.ids(it).len());
    assert_eq!(left, [1, 1, 0, 0, 0]);
    assert!(!play.is_set("died") && !play.events.iter().any(|it| matches!(it, Event::Died(_))));
    assert_eq!((play.loot().count(), play.hero().experience), (0, 0));
    play.until(|play| play.count("rat") == 1);
}

#[test]
fn ground_grows_as_it_lies() {
    let ring = json!({ "ground": { "radius": "1 + 3 * age", "seconds": 2.5, "every": 1 } });
    let zap = json!({ "range": 12, "shape": ring });
    let mut play = Sketch::new("@..d..d..d......")
        .data(json!({ "skills": { "zap": zap } }))
        .knowing(&["zap"])
        .trial();
    play.use_on("zap", play.id("dummy"));
    play.until(|play| play.patches().any(|it| it.age == SECOND + 1));
    assert_eq!(
        play.patches().next().unwrap().radius,
        at(4, 0).distance(at(0, 0))
    );
    play.wait(2 * SECOND);
    assert_eq!(
        play.hits_on_each("dummy"),
        [vec![10; 3], vec![10; 2], vec![10]]
    );
}

#[test]
fn the_story_shows_formulas_and_keeps_other_braces() {
    let kept = "{heat} {=_=} {=5} {=no such} {= {";
    let mut play = Sketch::new("@s")
        .character(
            "sage",
            json!({ "health": 7, "lines": ["{=counter(heat)} of {=target.health}"] }),
        )
        .belt(&[json!([
            { "add": { "heat": 3 } },
            { "say": "é{=index}{=counter(heat) / -2}é", "times": 2 },
            { "say": kept },
            { "note": "Heat {=counter(heat)}." },
            { "timer": { "name": "a", "seconds": 9, "label": "Wave {= counter(heat) + 1 }" } },
        ])])
        .trial();
    play.obey(Command::UseBelt(0));
    for text in ["é0-1.5é", "é1-1.5é", kept] {
        assert!(play.saw(Event::Message(text.into())), "{text}");
    }
    assert_eq!(play.notes(), ["Heat 3."]);
    assert_eq!(play.timers().next().unwrap().label, "Wave 4");
    play.talk_to("sage");
    assert_eq!(play.fill_in(play.talk().unwrap().text), "3 of 7");
}
