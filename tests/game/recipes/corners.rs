//! Where the parts meet, and one could undo another.

use flagstone::content::data::Stat;
use flagstone::game::{Command, Refusal, Slot};
use serde_json::json;

use super::{FIELD, Rig, recipe};
use crate::sketch::{SECOND, Sketch, at};

#[test]
fn taking_a_health_ring_off_and_on_heals_nobody() {
    let ring = json!({ "worn": "ring", "bonus": { "health": 50, "mana": 50 } });
    let mut play = Sketch::new(FIELD)
        .data(json!({ "items": { "ring": ring } }))
        .owning(json!({ "ring": 1 }))
        .belt(&[json!([{ "gain": { "health": -130, "mana": -70 } }])])
        .trial();
    play.obey(Command::UseBelt(0));
    for _ in 0..3 {
        play.obey(Command::UseItem(Slot::Worn("ring".into())));
        play.obey(Command::UseItem(play.in_bag("ring")));
    }
    let hero = play.hero();
    assert_eq!((hero.health, hero.full_health, hero.mana), (20, 150, 10));
}

#[test]
fn a_weak_slow_waits_for_a_strong_one_to_end() {
    let mut play = Sketch::new("@d")
        .data(json!({ "skills": { "nip": { "slow": { "percent": 20, "seconds": 6 } } } }))
        .knowing(&["chill", "nip"])
        .trial();
    let dummy = play.id("dummy");
    play.use_here("chill");
    play.use_on("nip", dummy);
    for change in [-50, -20, 0] {
        assert_eq!(play.stat_of(dummy, Stat::MoveSpeed), change);
        play.wait(3 * SECOND);
    }
}

#[test]
fn a_killing_blow_begins_every_phase_left() {
    let phase = |below, flag| json!({ "below": below, "do": [{ "set": flag }] });
    let phases = [phase(60, "angry"), phase(30, "desperate")];
    let sketch = Sketch::new("@r").character("rat", json!({ "health": 10, "phases": phases }));
    let mut play = sketch.trial();
    play.slay(play.id("rat"));
    assert_eq!(play.hits_on_each("rat"), [[10]]);
    assert!(play.is_set("angry") && play.is_set("desperate"));
}

#[test]
fn the_heros_summons_come_through_an_exit_and_still_expire() {
    let mut play = recipe("Summons with a lifetime and a cap", "..@..> ...... ......")
        .map("cave.tmj", FIELD)
        .knowing(&["whistle"])
        .trial();
    (0..2).for_each(|_| play.use_here("whistle"));
    play.obey(Command::Walk(at(5, 0)));
    play.until(|play| **play.map() == *"cave.tmj");
    assert_eq!(play.count("hound"), 2);
    play.use_here("whistle");
    assert_eq!(play.count("hound"), 2);
    play.wait(10 * SECOND);
    assert_eq!(play.count("hound"), 0);
}

#[test]
fn a_spell_cast_in_answer_flies_at_the_attacker() {
    let answer = json!({ "on": "hurt", "do": [{ "cast": "bolt" }] });
    let mut play = Sketch::new("r.....@.....")
        .character("hero", json!({ "procs": [answer] }))
        .character("rat", json!({ "attack": "bolt" }))
        .trial();
    play.walk(at(8, 0));
    play.until(|play| play.count("rat") == 0);
    assert_eq!(play.hits_on_each("rat"), [[20]]);
}

#[test]
fn a_delayed_pick_is_not_tested_again_after_a_load() {
    let later = json!({ "gold": 5, "after": 1, "when": { "not": "late" } });
    let effects = json!([{ "pick": [later] }, { "set": "late" }]);
    let mut play = Sketch::new(FIELD).opening(effects).trial();
    play.wait(2 * SECOND);
    assert_eq!(play.hero().gold, 5);
}

#[test]
fn a_two_handed_weapon_does_not_go_in_the_other_hand() {
    let mut play = recipe("A two-handed weapon", FIELD)
        .data(json!({ "slots": { "shield": { "takes": ["weapon"] } } }))
        .owning(json!({ "club": 2, "maul": 1 }))
        .trial();
    assert_eq!(
        [play.worn("weapon"), play.worn("shield")],
        [Some("club"); 2]
    );
    let (from, to) = (play.in_bag("maul"), Slot::Worn("shield".into()));
    let refusal = play.send(Command::MoveItem { from, to });
    assert_eq!(refusal, Some(Refusal::DoesNotFit));
}

#[test]
fn a_worn_stack_gives_its_grants_once_and_each_charm_gives_its_own() {
    let items = json!({
        "dart": { "worn": "shield", "stack": 9, "bonus": { "might": 10 } },
        "clover": { "carried": true, "stack": 9, "bonus": { "luck": 10 } },
    });
    let mut play = Sketch::new(FIELD)
        .data(json!({ "items": items }))
        .opening(json!([{ "give": { "dart": 5, "clover": 3 } }]))
        .trial();
    play.obey(Command::UseItem(play.in_bag("dart")));
    assert_eq!([Stat::Might, Stat::Luck].map(|it| play.stat(it)), [10, 30]);
}

#[test]
fn a_charmed_hero_neither_walks_back_to_the_entrance_nor_heals() {
    let mut play = recipe("Charm", &format!("@{}d", ".".repeat(60)))
        .character(
            "dummy",
            json!({ "attack": "beguile", "tactics": { "sight": 3 } }),
        )
        .data(json!({ "skills": { "beguile": { "cooldown": 60 } } }))
        .opening(json!([{ "damage": 50 }]))
        .trial();
    let hero = play.hero().id;
    play.obey(Command::Walk(at(59, 0)));
    play.until(|play| play.statuses(hero).count() == 1);
    play.until(|play| play.statuses(hero).count() == 0);
    assert!(play.hero().position.cell().x > 55);
    assert_eq!(play.hero().health, 50);
}

#[test]
fn a_charmed_companion_far_from_the_entrance_turns_on_the_hero() {
    let row = ".".repeat(60);
    let mut play = recipe("Charm", &format!("@q{row}z ..{row}."))
        .data(json!({ "skills": { "beguile": { "shape": { "nova": { "radius": 15 } } } } }))
        .character("hero", json!({ "immune": ["charm"] }))
        .character(
            "dummy",
            json!({ "procs": [{ "on": "arrive", "do": [{ "cast": "beguile" }] }] }),
        )
        .object('z', json!({ "class": "zone", "spawns": "dummy" }))
        .trial();
    play.walk(at(62, 0));
    play.wait(4 * SECOND);
    assert!(play.hits_on(play.hero().id).len() > 2);
}

#[test]
fn an_escort_that_is_frightened_off_its_way_has_not_arrived() {
    let mut play = recipe("An escort", &format!("@.1{}2", ".".repeat(30)))
        .with_recipe("Fear")
        .belt(&[json!([{ "apply": "fear", "to": { "named": "pilgrim" } }])])
        .trial();
    play.talk_to("pilgrim");
    play.obey(Command::EndTalk);
    play.obey(Command::UseBelt(0));
    play.until(|play| play.tasks().is_empty());
    assert!(play.the("pilgrim").position.cell().x >= 30);
}

#[test]
fn leaving_the_map_is_leaving_its_zones() {
    let mut play = recipe("A pressure plate", "1...@...2..")
        .map("cave.tmj", FIELD)
        .belt(&["cave.tmj", "home.tmj"].map(|map| json!([{ "travel": { "map": map } }])))
        .trial();
    play.walk(at(0, 0));
    assert!(play.fixtures().all(|gate| gate.used));
    (0..2).for_each(|index| play.obey(Command::UseBelt(index)));
    assert!(play.fixtures().all(|gate| !gate.used));
}

#[test]
fn what_killed_the_hero_does_not_follow_it_to_town() {
    let mut play = recipe("Poison", "@r")
        .character("rat", json!({ "attack": "sting", "damage": [60, 60] }))
        .trial();
    play.until(|play| play.hero().health == 0);
    play.obey(Command::Respawn);
    assert_eq!(play.under(play.hero().id), [""; 0]);
}

#[test]
fn stats_that_depend_on_the_moment_are_the_same_after_a_load() {
    let modifiers = json!([
        { "stat": "move_speed", "add": "20 * enemies" },
        { "stat": "health", "add": 50, "when": "moving" },
        { "stat": "mana_regen", "add": "100 - health_percent" },
        { "stat": "mana", "add": "target.level + friends + 5 * in_combat" },
    ]);
    let mut play = Sketch::new("@q..........r.r ...............")
        .character("hero", json!({ "modifiers": modifiers }))
        .character("rat", json!({ "modifiers": modifiers, "damage": [1, 1] }))
        .trial();
    play.obey(Command::Walk(at(8, 0)));
    play.wait(SECOND / 4);
    assert_eq!(play.hero().full_health, 150);
    play.wait(2 * SECOND);
    while play.count("rat") > 0 {
        play.use_here("chill");
    }
    play.until(|play| play.count("squire") == 1 && !play.in_combat());
    assert_eq!((play.hero().full_health, play.hero().full_mana), (100, 31));
}
