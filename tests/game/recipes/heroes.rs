use flagstone::game::{Aim, Button, Command, NewGame, Refusal};
use serde_json::json;

use super::{FIELD, Rig, Trial, recipe};
use crate::sketch::{SECOND, at};

#[test]
fn each_class_has_its_own_numbers_gear_and_skills() {
    let sheet = |class| {
        let choices = NewGame {
            class,
            ..NewGame::default()
        };
        let play = recipe("Classes", FIELD).trial_as(choices);
        let (hero, skills) = (play.hero(), play.skills().count());
        (hero.health, hero.mana, hero.damage.most, skills)
    };
    assert_eq!(sheet(None), (120, 0, 12, 0));
    assert_eq!(sheet(Some("witch")), (70, 60, 3, 1));
}

#[test]
fn talents_have_ranks_prerequisites_and_a_reset() {
    let sketch = recipe("A talent tree", "@d").knowing(&[]);
    let mut play = sketch
        .opening(json!([{ "experience": 2000 }, { "gold": 60 }]))
        .trial();
    let (member, dummy) = (play.hero().id, play.id("dummy"));
    let learn = |play: &mut Trial, talent: &str| {
        let talent = talent.into();
        play.send(Command::Learn { member, talent })
    };
    assert_eq!(play.talent_points(member), 4);
    assert_eq!(learn(&mut play, "toughness"), None);
    assert_eq!(learn(&mut play, "whirling"), Some(Refusal::NotAllowed));
    assert_eq!(learn(&mut play, "toughness"), None);
    assert_eq!(play.hero().full_health, 180);
    for _ in 0..2 {
        assert_eq!(learn(&mut play, "whirling"), None);
        play.use_here("whirl");
    }
    assert_eq!(play.hits_on(dummy), [15, 20]);
    assert_eq!(learn(&mut play, "whirling"), Some(Refusal::NotNeeded));
    assert_eq!(learn(&mut play, "toughness"), Some(Refusal::NoPoints));

    play.obey(Command::Respec(member));
    assert_eq!((play.hero().gold, play.hero().full_health), (10, 140));
    assert_eq!((play.talent_points(member), play.skills().count()), (4, 0));
}

#[test]
fn the_player_fills_the_keys_and_the_mouse_buttons() {
    let sketch = recipe("A skill bar that the player fills", FIELD);
    let mut play = sketch.knowing(&["sweep", "bolt"]).trial();
    assert!(play.is_bar_free());
    for (button, skill) in [(Button::Key(4), "sweep"), (Button::Right, "bolt")] {
        let skill = Some(skill.into());
        play.obey(Command::Bind { button, skill });
    }
    play.wait(10);
    let bar = [(Button::Key(1), 1), (Button::Key(4), 0), (Button::Right, 1)];
    assert_eq!(play.bar(), bar);
}

#[test]
fn rage_builds_is_spent_and_decays() {
    let sketch = recipe("Rage", "@d").character("dummy", json!({ "health": 70 }));
    let mut play = sketch.trial();
    let (hero, dummy) = (play.hero().id, play.id("dummy"));
    let rage = |play: &Trial| play.resources(hero).last().unwrap().amount;
    let lack = Refusal::NoResource("rage".into());
    assert_eq!((rage(&play), play.refusal_of("smash")), (0, Some(lack)));
    (0..4).for_each(|_| play.swing_at(dummy));
    assert_eq!(rage(&play), 60);
    play.use_on("smash", dummy);
    assert_eq!(play.hits_on(dummy), [10, 10, 10, 10, 30]);
    play.until(|play| !play.in_combat());
    assert_eq!(rage(&play), 40);
    play.wait(3 * SECOND);
    assert_eq!(rage(&play), 10);
}

#[test]
fn arrows_run_out_and_knives_come_back() {
    let sketch = recipe("Ammunition", "@....d").knowing(&["shoot", "toss"]);
    let mut play = sketch.owning(json!({ "arrow": 2 })).trial();
    let dummy = play.id("dummy");
    for skill in ["shoot", "shoot", "toss", "toss"] {
        play.use_on(skill, dummy);
    }
    assert_eq!(play.hits_on(dummy), [10; 4]);
    assert_eq!(play.refusal_of("shoot"), Some(Refusal::NoItems));
    assert_eq!(play.refusal_of("toss"), Some(Refusal::NotReady));
    play.wait(4 * SECOND);
    assert_eq!(play.skills().last().unwrap().charges, (1, 2));
}

#[test]
fn a_held_skill_goes_on_while_the_key_is_down_and_the_mana_lasts() {
    let mut play = recipe("A held skill", "@..d").knowing(&["flames"]).trial();
    let (dummy, key) = (play.id("dummy"), play.key("flames", Aim::Point(at(3, 0))));
    (0..SECOND).for_each(|_| play.obey(key.clone()));
    play.wait(SECOND);
    assert_eq!((play.hits_on(dummy), play.hero().mana), (vec![4; 3], 18));
    (0..4 * SECOND).for_each(|_| _ = play.send(key.clone()));
    assert_eq!((play.hits_on(dummy), play.hero().mana), (vec![4; 7], 2));
}

#[test]
fn a_charged_skill_grows_until_it_is_let_go() {
    let mut play = recipe("A charged skill", "@d").knowing(&["heave"]).trial();
    let dummy = play.id("dummy");
    // The wind-up takes 21 ticks, and a key counts as down for two more than it is.
    for ticks in [1, 19 + SECOND / 2 + 1, 3 * SECOND] {
        let key = play.key("heave", Aim::Target(dummy));
        (0..ticks).for_each(|_| play.obey(key.clone()));
        play.wait(SECOND);
    }
    assert_eq!(play.hits_on(dummy), [10, 20, 30]);
}

#[test]
fn a_toggle_lasts_until_it_is_switched_off_or_cannot_be_paid_for() {
    let mut play = recipe("A toggled skill", FIELD).knowing(&["guard"]).trial();
    let state = |play: &Trial| (play.stat("armour".into()), play.hero().mana);
    play.use_here("guard");
    play.wait(SECOND);
    assert_eq!(state(&play), (100, 20));
    let key = play.key("guard", Aim::Point(at(0, 0)));
    (0..SECOND).for_each(|_| play.obey(key.clone()));
    play.wait(SECOND);
    assert_eq!(state(&play), (0, 20));
    play.use_here("guard");
    play.wait(2 * SECOND);
    assert_eq!(state(&play), (0, 0));
}
