use flagstone::game::{Command, Side};
use serde_json::json;

use super::{Rig, Trial, recipe};
use crate::sketch::{SECOND, at};

#[test]
fn each_dose_of_poison_runs_its_own_course_up_to_a_cap() {
    let mut play = recipe("Poison", "@d").knowing(&["sting"]).trial();
    let dummy = play.id("dummy");
    (0..2).for_each(|_| play.use_on("sting", dummy));
    assert_eq!(play.under(dummy), ["poison 2"]);
    play.wait(5 * SECOND);
    assert_eq!(play.hits_on(dummy), [10, 10, 2, 2, 2, 2, 2, 2, 2, 2]);
    assert_eq!(play.under(dummy), [""; 0]);
    (0..4).for_each(|_| play.use_on("sting", dummy));
    assert_eq!(play.under(dummy), ["poison 3"]);
}

#[test]
fn only_the_fiercest_burn_counts() {
    let mut play = recipe("Burning", "@d").knowing(&["ember", "blaze"]).trial();
    let dummy = play.id("dummy");
    play.use_on("blaze", dummy);
    play.use_on("ember", dummy);
    play.wait(5 * SECOND);
    assert_eq!(play.hits_on(dummy), [40, 10, 20, 20, 20, 5]);
}

#[test]
fn stacks_build_up_and_are_lost_together() {
    let mut play = recipe("Stacks that build up", "@d").trial();
    let dummy = play.id("dummy");
    (0..5).for_each(|_| play.swing_at(dummy));
    play.wait(2 * SECOND);
    play.swing_at(dummy);
    assert_eq!(play.hits_on(dummy), [10, 11, 12, 13, 13, 10]);
}

#[test]
fn a_shield_soaks_damage_until_it_is_used_up() {
    let mut play = recipe("A shield", "@......r").knowing(&["ward"]).trial();
    let hero = play.hero().id;
    play.use_here("ward");
    play.until(|play| play.hits_on(hero).len() == 4);
    assert_eq!(play.hits_on(hero), [0, 0, 3, 5]);
    assert_eq!(play.under(hero), [""; 0]);
}

#[test]
fn dispelling_goes_by_whether_a_status_is_harmful() {
    let both = json!([{ "apply": "curse" }, { "apply": "blessing" }]);
    let mut play = recipe("Dispelling", "@..d")
        .data(json!({ "statuses": { "curse": { "harmful": true }, "blessing": {} } }))
        .opening(json!([{ "do": both }, { "do": both, "to": { "named": "dummy" } }]))
        .owning(json!({ "antidote": 1 }))
        .knowing(&["purge"])
        .trial();
    let (hero, dummy) = (play.hero().id, play.id("dummy"));
    play.obey(Command::UseItem(play.in_bag("antidote")));
    play.use_on("purge", dummy);
    assert_eq!(play.under(hero), ["blessing 1"]);
    assert_eq!(play.under(dummy), ["curse 1"]);
}

#[test]
fn the_afraid_run_away_and_then_come_back() {
    let row = ".........................";
    let picture = format!("{row} {row} @..r..................... {row} {row}");
    let mut play = recipe("Fear", &picture).knowing(&["howl"]).trial();
    let rat = play.id("rat");
    play.use_here("howl");
    let before = play.hero().health;
    play.until(|play| play.statuses(rat).count() == 0);
    assert!(play.place_of(rat).x > at(6, 0).x);
    assert_eq!(play.hero().health, before);
    play.until(|play| play.hero().health < before);
}

#[test]
fn the_charmed_fight_their_own_for_a_time() {
    let mut play = recipe("Charm", "@.........rd")
        .knowing(&["beguile"])
        .trial();
    let (rat, dummy) = (play.id("rat"), play.id("dummy"));
    play.use_on("beguile", rat);
    assert_eq!(&*play.the("rat").faction, "party");
    play.until(|play| play.statuses(rat).count() == 0);
    let hits = play.hits_on(dummy);
    assert!(hits.len() > 5 && hits.iter().all(|it| *it == 5), "{hits:?}");
    assert_eq!(
        (play.hero().health, play.the("rat").side),
        (100, Side::Monster)
    );
    play.until(|play| play.hero().health == 95);
    assert_eq!(play.hits_on(dummy), hits);
}

#[test]
fn the_hidden_are_not_seen_until_they_strike() {
    let mut play = recipe("Stealth", "@...................r")
        .character("rat", json!({ "health": 100 }))
        .knowing(&["vanish"])
        .trial();
    let rat = play.id("rat");
    let state = |play: &Trial| (play.the("hero").hidden, play.the("rat").fighting);
    play.use_here("vanish");
    play.walk(at(19, 0));
    play.wait(SECOND);
    assert_eq!(state(&play), (true, false));
    (0..2).for_each(|_| play.swing_at(rat));
    assert_eq!(play.hits_on(rat), [30, 10]);
    assert_eq!(state(&play), (false, true));
}

#[test]
fn a_damage_type_bypasses_only_the_shields_that_it_names() {
    let data = json!({
        "damage_types": { "chaos": { "bypasses": ["ward", "energy"] } },
        "resources": { "energy": { "absorbs": 100, "rest": 0 } },
        "statuses": { "ward": { "absorbs": true }, "bark": { "absorbs": true } },
    });
    let shield = |status: &str| json!({ "apply": { "status": status, "amount": 5 } });
    let chaos = json!({ "damage": { "amount": 12, "type": "chaos" } });
    let mut play = crate::sketch::Sketch::new("@")
        .data(data)
        .character("hero", json!({ "health": 100, "bonus": { "energy": 20 } }))
        .manifest(json!({ "rules": { "rest_percent": 0 } }))
        .belt(&[
            json!([shield("ward"), shield("bark"), chaos]),
            json!([{ "damage": 26 }]),
        ])
        .trial();
    play.obey(Command::UseBelt(0));
    assert_eq!(play.hero().health, 93);
    play.obey(Command::UseBelt(1));
    assert_eq!(play.hero().health, 92);
}
