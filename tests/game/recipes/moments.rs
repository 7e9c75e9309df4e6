//! Conversions, owners, and the rarer moments and words.

use flagstone::game::{Command, Event};
use serde_json::{Value, json};

use super::{FIELD, Rig, recipe};
use crate::sketch::{SECOND, Sketch, at};

#[test]
fn converted_damage_is_one_hit_with_the_defences_of_each_type() {
    let count = |tag: Value, gold| json!({ "on": "hit", "tag": tag, "do": [{ "gold": gold }] });
    let procs = [
        count(Value::Null, 1),
        count(json!("fire"), 10),
        count(json!("physical"), 100),
    ];
    let taken = json!([{ "from": "fire", "to": "physical", "percent": 100, "taken": true }]);
    let extra =
        json!([{ "from": "fire", "to": "fire", "percent": 40, "taken": true, "extra": true }]);
    for (converts, hits, gold) in [
        (json!([]), &[3, 5][..], 111),
        (taken, &[6], 101),
        (extra, &[3, 7], 111),
    ] {
        let mut play = recipe("Converting damage", "@d")
            .character("hero", json!({ "procs": procs }))
            .character(
                "dummy",
                json!({ "bonus": { "armour": 100 }, "converts": converts }),
            )
            .owning(json!({ "gloves": 1 }))
            .trial();
        play.swing_at(play.id("dummy"));
        assert_eq!(
            (&play.hits_on_each("dummy")[0][..], play.hero().gold),
            (hits, gold)
        );
    }
}

#[test]
fn added_damage_is_part_of_the_hit() {
    let sketch = recipe("Converting damage", "@d").owning(json!({ "torch": 1 }));
    let mut play = sketch
        .character("hero", json!({ "bonus": { "critical": 100 } }))
        .trial();
    play.swing_at(play.id("dummy"));
    assert_eq!(play.hits_on_each("dummy"), [[20, 8]]);
}

#[test]
fn an_effect_offers_a_choice() {
    let mut play = recipe("A choice of boons", "@r").trial();
    play.slay(play.id("rat"));
    assert_eq!(play.talk().unwrap().choices, ["Wealth.", "Something else."]);
    play.obey(Command::Choose(1));
    assert_eq!(play.talk().unwrap().text, "Then have this.");
    assert_eq!(play.hero().gold, 1);
}

#[test]
fn each_offer_that_an_effect_opens_has_rolls_of_its_own() {
    let choices = vec![json!({ "text": "This.", "when": { "chance": 50 } }); 9];
    let mut play = Sketch::new(FIELD)
        .data(json!({ "speeches": { "offer": { "text": "Choose.", "choices": choices } } }))
        .belt(&[json!([{ "speech": "offer" }])])
        .trial();
    let counts = [(); 8].map(|()| {
        play.obey(Command::UseBelt(0));
        let count = play.talk().unwrap().choices.len();
        play.obey(Command::EndTalk);
        count
    });
    assert!(counts.iter().any(|it| *it != counts[0]));
}

#[test]
fn gear_can_take_damage_from_mana_or_take_a_fixed_amount_off() {
    for (title, item, left) in [
        ("Converting damage", "coil", (94, 26)),
        ("Taking a fixed amount off each hit", "plate", (93, 30)),
    ] {
        let mut play = recipe(title, FIELD)
            .owning(json!({ item: 1 }))
            .opening(json!([{ "damage": 10 }]))
            .trial();
        play.wait(1);
        assert_eq!((play.hero().health, play.hero().mana), left);
    }
}

#[test]
fn a_plague_passes_on_and_its_kills_are_the_casters() {
    let mut play = recipe("Contagion", "@...r..r..r......r")
        .character("rat", json!({ "speed": 0, "attack": null }))
        .knowing(&["infect"])
        .trial();
    play.use_on("infect", play.ids("rat")[0]);
    play.wait(10 * SECOND);
    assert_eq!((play.hero().kills, play.count("rat")), (3, 1));
}

#[test]
fn each_fight_pays_and_the_last_opens_the_chest() {
    let split = json!([{ "on": "death", "do": [{ "spawn": "rat" }] }]);
    let mut play = recipe("Cleared rooms", "1@m..........................r")
        .character("mother", json!({ "procs": split }))
        .monster('m', "mother")
        .trial();
    let far = play.id("rat");
    play.slay(play.id("mother"));
    assert_eq!(play.hero().gold, 0);
    play.slay(play.ids("rat")[1]);
    assert_eq!((play.hero().gold, play.is_set("opened")), (5, false));
    play.slay(far);
    assert_eq!((play.hero().gold, play.is_set("opened")), (10, true));
}

#[test]
fn each_rare_moment_comes_once_for_its_cause() {
    let causes = [
        (
            "miss",
            json!({ "cast": { "skill": "jab", "aim": { "named": "dummy" } } }),
        ),
        ("damaged", json!({ "damage": 1 })),
        (
            "inflict",
            json!({ "apply": "stun", "to": { "named": "squire" } }),
        ),
        ("summon", json!({ "summon": "sage" })),
        ("level_up", json!({ "experience": 100 })),
        (
            "pick_up",
            json!({ "do": [{ "loot": true, "to": { "named": "dummy" } }, { "each_item": { "in": { "ground": 9 }, "do": [{ "put": "bag" }] } }] }),
        ),
    ];
    let procs = causes
        .each_ref()
        .map(|(on, _)| json!({ "on": on, "do": [{ "say": on }] }));
    for (on, effect) in &causes {
        let mut play = Sketch::new("q@d.. ..... .....")
            .data(json!({ "loot": { "hat": [{ "item": "cap" }] } }))
            .character("dummy", json!({ "bonus": { "dodge": 100 }, "loot": "hat" }))
            .character("hero", json!({ "procs": procs }))
            .belt(&[json!([effect])])
            .trial();
        play.obey(Command::UseBelt(0));
        for (other, _) in &causes {
            assert_eq!(
                play.times(Event::Message(other.to_string())),
                usize::from(on == other),
                "{on}, {other}"
            );
        }
    }
}

#[test]
fn formulas_read_statuses_cooldowns_and_costs() {
    let words = [
        "amount(ward)",
        "seconds(ward)",
        "statuses(helpful)",
        "cooldown(sweep) > 1",
        "cost(mana)",
    ];
    let says = words.map(|it| json!({ "gold": it }));
    let ward = json!({ "apply": { "status": "ward", "amount": 7, "seconds": 4 }, "to": "self" });
    let hero = json!({
        "modifiers": [{ "stat": "cost", "percent": 20 }],
        "procs": [{ "on": "cast", "do": [ward, { "do": says }] }],
    });
    let mut play = Sketch::new(FIELD)
        .data(json!({ "statuses": { "ward": {} } }))
        .character("hero", hero)
        .trial();
    play.use_at("sweep", at(3, 3));
    let gains = play.events.iter().filter_map(|it| {
        if let Event::Gold(gold) = it {
            Some(*gold)
        } else {
            None
        }
    });
    assert_eq!(Vec::from_iter(gains), [7, 4, 1, 1, 12]);
}

#[test]
fn a_blind_monster_stays_put_and_a_hireling_stays_down() {
    let mut play = Sketch::new("q@.>......r")
        .map("cave.tmj", FIELD)
        .character(
            "rat",
            json!({ "modifiers": [{ "stat": "sight_range", "multiply": 0.1 }] }),
        )
        .character("squire", json!({ "stays_down": true }))
        .belt(&[
            json!([{ "kill": true, "to": { "named": "squire" } }]),
            json!([{ "revive": 100, "to": "party" }]),
        ])
        .trial();
    play.obey(Command::UseBelt(0));
    play.wait(20 * SECOND);
    assert_eq!(
        (play.the("rat").position, play.count("squire")),
        (at(10, 0), 0)
    );
    play.obey(Command::Walk(at(3, 0)));
    play.until(|play| **play.map() == *"cave.tmj");
    assert_eq!(play.count("squire"), 0);
    play.obey(Command::UseBelt(1));
    assert_eq!(play.count("squire"), 1);
}

#[test]
fn quests_are_listed_as_they_began() {
    let quest = |when| json!({ "name": "Q", "when": when, "steps": [{ "text": "T", "goal": { "kill": "dummy" } }] });
    let mut play = Sketch::new("@d")
        .data(json!({ "quests": { "a": quest(json!({ "flags": ["late"] })), "z": quest(json!({})) } }))
        .belt(&[json!([{ "set": "late" }])])
        .trial();
    play.wait(1);
    play.obey(Command::UseBelt(0));
    assert_eq!(
        Vec::from_iter(play.quests().iter().map(|it| &**it.id)),
        ["z", "a"]
    );
}
