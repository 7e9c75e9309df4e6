//! Where the parts meet, and one could undo another.

use flagstone::content::data::Stat;
use flagstone::game::{Command, Slot};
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
