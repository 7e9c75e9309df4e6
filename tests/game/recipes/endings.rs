//! What happens as statuses, fights, charms and lives end.

use flagstone::game::{Button, Command, Side};
use serde_json::json;

use super::{FIELD, Rig, recipe};
use crate::sketch::{SECOND, Sketch, at};

#[test]
fn each_separate_application_has_an_end_of_its_own() {
    for (stacking, ends) in [
        ("separate", [1, 4, 6]),
        ("strongest", [0, 1, 2]),
        ("refresh", [0, 1, 2]),
    ] {
        let stone =
            json!({ "stacking": stacking, "most": 3, "seconds": 1, "on_end": [{ "gold": 1 }] });
        let mut play = Sketch::new(FIELD)
            .data(json!({ "statuses": { "stone": stone } }))
            .character(
                "hero",
                json!({ "procs": [{ "on": "status_end", "do": [{ "gold": 100 }] }] }),
            )
            .belt(&[
                json!([{ "apply": "stone" }]),
                json!([{ "dispel": "stone" }]),
            ])
            .trial();
        let mut gold = Vec::new();
        (0..4).for_each(|_| play.obey(Command::UseBelt(0)));
        gold.push(play.hero().gold);
        play.wait(2 * SECOND);
        gold.push(play.hero().gold);
        for button in [0, 0, 1] {
            play.obey(Command::UseBelt(button));
        }
        gold.push(play.hero().gold);
        assert_eq!(gold, ends.map(|it| it * 101), "{stacking}");
    }
}

#[test]
fn one_who_is_steady_is_spared_the_whole_of_a_status_that_stuns() {
    let ice = json!({ "seconds": 0.5, "states": ["stunned"], "on_end": [{ "damage": 3 }] });
    let mut play = Sketch::new("@.d.r")
        .data(json!({ "statuses": { "ice": ice } }))
        .opening(json!(
            ["dummy", "rat"].map(|it| json!({ "apply": "ice", "to": { "named": it } }))
        ))
        .trial();
    play.wait(SECOND);
    assert_eq!(play.hits_on_each("rat"), [[3]]);
    assert_eq!(play.hits_on_each("dummy"), [[0; 0]]);
}

#[test]
fn a_monster_that_cannot_follow_gives_up_unless_it_is_under_fire() {
    let rooted = json!({ "speed": 5, "modifiers": [{ "stat": "move_speed", "multiply": 0 }] });
    for keys in [json!({}), rooted] {
        let mut play = Sketch::new(&format!("d{}@", ".".repeat(16)))
            .character("dummy", keys)
            .trial();
        let dummy = play.id("dummy");
        for _ in 0..4 {
            play.use_on("bolt", dummy);
            play.wait(3 * SECOND);
        }
        assert!(play.in_combat());
        assert_eq!(play.the("dummy").health, 920);
        play.wait(8 * SECOND);
        assert!(!play.in_combat());
    }
}

#[test]
fn a_turret_fights_on_for_as_far_as_it_shoots() {
    let mut play = Sketch::new(&format!("d{}@{}", ".".repeat(16), ".".repeat(20)))
        .character("dummy", json!({ "attack": "bolt", "damage": [1, 1] }))
        .trial();
    play.use_on("bolt", play.id("dummy"));
    play.wait(12 * SECOND);
    assert!(play.in_combat());
    play.walk(at(36, 0));
    play.until(|play| !play.in_combat());
}

#[test]
fn a_death_is_about_the_type_of_the_damage_that_dealt_it() {
    let proc = |on, tag, gold| json!({ "on": on, "tag": tag, "do": [{ "gold": gold }] });
    let burn = json!({ "seconds": 2, "do": [{ "damage": { "amount": 50, "type": "fire" } }] });
    for last_words in [
        json!([]),
        json!([{ "on": "lethal", "do": [{ "say": "Oh." }] }]),
    ] {
        let mut procs = last_words.as_array().unwrap().clone();
        procs.push(proc("death", "fire", 10));
        let mut play = Sketch::new("@r")
            .data(json!({ "damage_types": { "fire": {} }, "statuses": { "burn": burn } }))
            .data(json!({ "skills": { "jab": { "do": [{ "apply": "burn" }] } } }))
            .character(
                "hero",
                json!({ "procs": [proc("kill", "fire", 1), proc("kill", "physical", 100)] }),
            )
            .character("rat", json!({ "procs": procs, "attack": null }))
            .trial();
        play.swing_at(play.id("rat"));
        play.until(|play| play.count("rat") == 0);
        assert_eq!(play.hero().gold, 11);
    }
}

#[test]
fn summons_change_sides_with_their_master() {
    let call = json!({ "on": "status_start", "do": [{ "summon": "imp" }] });
    let mut play = recipe("Charm", "@........d. ........... ...........")
        .character("imp", json!({ "speed": 0 }))
        .character("dummy", json!({ "procs": [call] }))
        .knowing(&["beguile"])
        .belt(&[json!([{ "join": "party", "to": { "named": "dummy" } }])])
        .trial();
    for _ in 0..2 {
        play.use_on("beguile", play.id("dummy"));
        assert_ne!(play.the("imp").side, Side::Monster);
        play.wait(6 * SECOND);
        assert_eq!(
            (play.count("imp"), play.the("imp").side),
            (1, Side::Monster)
        );
    }
    play.obey(Command::UseBelt(0));
    assert_eq!(play.the("imp").side, Side::Companion);
}

#[test]
fn a_skill_keeps_its_buttons_while_it_is_replaced_and_after() {
    let mut play = Sketch::new(FIELD)
        .data(json!({ "skills": { "storm": {} } }))
        .data(json!({ "statuses": { "form": { "seconds": 1, "replace": { "bolt": "storm" } } } }))
        .belt(&[json!([{ "apply": "form" }])])
        .trial();
    let bind = |button, skill: &str| Command::Bind {
        button,
        skill: Some(skill.into()),
    };
    play.obey(bind(Button::Right, "bolt"));
    let before = play.bar();
    play.obey(Command::UseBelt(0));
    assert_eq!(play.bar(), before);
    play.obey(bind(Button::Left, "storm"));
    let during = play.bar();
    assert!(during.contains(&(Button::Left, 1)) && during.contains(&(Button::Right, 1)));
    play.wait(2 * SECOND);
    assert_eq!(play.bar(), during);
}

#[test]
fn a_time_proc_is_for_its_holder() {
    let tick =
        json!({ "on": "time", "cooldown": 60, "do": [{ "damage": "target.full(health) / 100" }] });
    let mut play = Sketch::new("@.d")
        .character("dummy", json!({ "procs": [tick] }))
        .trial();
    play.wait(SECOND);
    assert_eq!(play.hits_on_each("dummy"), [[10]]);
    assert_eq!(play.hero().health, 100);
}
