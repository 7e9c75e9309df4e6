use flagstone::game::{Command, Event, NewGame, Order, Refusal, Side};
use serde_json::json;

use super::{Rig, Trial, recipe};
use crate::sketch::{Play, SECOND, at};

fn is_open(play: &Play, letter: char) -> bool {
    let id = play.fixture(letter);
    play.fixtures().any(|it| it.id == id && it.used)
}

/// The column that the hero gets to on the way to another.
fn reach(play: &mut Trial, column: i32) -> i32 {
    play.obey(Command::Walk(at(column, 0)));
    play.wait(2 * SECOND);
    play.hero().position.cell().x
}

#[test]
fn factions_fight_each_other_and_go_to_war() {
    let mut play = recipe("Factions that fight each other", "2.@.......1..r").trial();
    play.until(|play| play.count("rat") == 0);
    play.wait(SECOND);
    assert_eq!(play.hits_on_each("rat"), [[10, 10]]);
    assert_eq!((play.hero().health, play.hero().experience), (100, 0));
    assert_eq!(play.the("guard").side, Side::Villager);
    play.work('2');
    assert_eq!(play.the("guard").side, Side::Monster);
    play.until(|play| play.hero().health == 90);
}

#[test]
fn a_beaten_enemy_yields() {
    let sketch = recipe("An enemy who changes sides", "@b").monster('b', "bandit");
    let mut play = sketch.trial();
    play.talk_to("bandit");
    let bandit = play.the("bandit");
    assert_eq!((bandit.side, bandit.health), (Side::Villager, 20));
    let health = play.hero().health;
    play.wait(2 * SECOND);
    play.talk_to("bandit");
    assert_eq!(play.talk().unwrap().text, "Spare me!");
    assert_eq!(play.hero().health, health);
}

#[test]
fn traps_strike_every_time_and_strike_monsters_too() {
    let picture = "
        @..1....2..
        ########.##
        ########.##
        ########3##";
    let mut play = recipe("Traps", picture).trial();
    play.walk(at(8, 0));
    play.wait(SECOND);
    play.walk(at(0, 0));
    assert_eq!(play.hits_on_each("hero"), [[15, 10, 15]]);

    let mut play = recipe("Traps", "@.....1..r..2.3").trial();
    play.until(|play| play.hero().health < 100);
    assert_eq!(play.hits_on_each("rat"), [[15]]);
}

#[test]
fn a_plate_holds_a_gate_open_while_someone_stands_on_it() {
    let picture = "
        1...@...2..
        .....q..###";
    let mut play = recipe("A pressure plate", picture).trial();
    play.work('2');
    assert!(play.saw(Event::Refused(Refusal::Locked)));
    play.walk(at(0, 0));
    assert!(is_open(&play, '2'));
    assert_eq!(reach(&mut play, 10), 7);
    assert!(!is_open(&play, '2'));
    let (units, order) = (vec![play.id("squire")], Order::Move(at(0, 0)));
    play.obey(Command::Order { units, order });
    play.until(|play| is_open(play, '2'));
    assert_eq!(reach(&mut play, 10), 10);
}

#[test]
fn a_door_shuts_again() {
    let mut play = recipe("A door that closes", "@..1...").trial();
    play.work('1');
    assert_eq!(reach(&mut play, 6), 6);
    play.work('1');
    assert_eq!(reach(&mut play, 0), 4);
}

#[test]
fn an_arena_sends_three_waves_and_then_opens() {
    let picture = "
        @.1...2...
        ###.......
        ###.......";
    let mut play = recipe("An arena with waves", picture)
        .character("rat", json!({ "health": 1 }))
        .knowing(&["chill"])
        .trial();
    play.walk(at(6, 0));
    for wave in 1..=3 {
        play.until(|play| play.count("rat") > 0);
        assert_eq!((play.count("rat"), is_open(&play, '1')), (wave, false));
        play.use_here("chill");
        assert_eq!(play.count("rat"), 0);
    }
    play.wait(3 * SECOND);
    assert_eq!((play.count("rat"), play.hero().gold), (0, 100));
    assert_eq!(reach(&mut play, 0), 0);
}

#[test]
fn water_stops_feet_but_not_missiles_or_fliers() {
    let mut play = recipe("Water and chasms", "@..1111..r ...1111...").trial();
    assert_eq!(reach(&mut play, 9), 2);
    assert_eq!(play.hero().health, 100);
    play.use_on("bolt", play.id("rat"));
    play.until(|play| play.count("rat") == 0);

    let sketch = recipe("Water and chasms", "@..1111..b ...1111...");
    let mut play = sketch.monster('b', "bat").trial();
    play.until(|play| play.hero().health < 100);
    play.slay(play.id("bat"));
}

#[test]
fn waypoints_lead_to_those_that_have_been_found() {
    let sketch = recipe("Waypoints", "1.@...> .......").map("cave.tmj", "@....1 ......");
    let mut play = sketch.trial();
    play.wait(1);
    assert_eq!(play.destinations().count(), 1);
    reach(&mut play, 6);
    assert_eq!(play.send(Command::Travel(0)), Some(Refusal::Invalid));
    play.work('1');
    let home = play.destinations().position(|it| !it.is_here).unwrap();
    play.obey(Command::Travel(home));
    assert_eq!(&**play.map(), "home.tmj");
    assert!(play.hero().position.cell().x <= 1);
}

#[test]
fn monsters_come_back_in_time_and_on_a_later_visit() {
    let mut play = recipe("Monsters that come back", "@.1...> .......")
        .character("rat", json!({ "health": 1, "attack": null, "speed": 0 }))
        .map("cave.tmj", "<..@.r")
        .trial();
    play.use_here("chill");
    play.wait(9 * SECOND);
    assert_eq!(play.count("rat"), 0);
    play.wait(2 * SECOND);
    assert_eq!(play.count("rat"), 2);
    play.use_here("chill");
    for kills in [5, 6] {
        reach(&mut play, 6);
        assert_eq!((&**play.map(), play.count("rat")), ("cave.tmj", 1));
        play.use_here("chill");
        assert_eq!(play.hero().kills, kills);
        reach(&mut play, 0);
    }
}

#[test]
fn difficulties_change_levels_and_grants() {
    let first_blows = |difficulty| {
        let choices = NewGame {
            difficulty,
            ..NewGame::default()
        };
        let mut play = recipe("Difficulty levels", "@r").trial_as(choices);
        let (hero, rat) = (play.hero().id, play.id("rat"));
        play.until(|play| play.hero().health < 100);
        play.swing_at(rat);
        let full = play.the("rat").full_health;
        (play.hits_on(hero)[0], play.hits_on(rat)[0], full)
    };
    assert_eq!(first_blows(None), (5, 10, 20));
    assert_eq!(first_blows(Some("easy")), (3, 10, 20));
    assert_eq!(first_blows(Some("nightmare")), (10, 5, 50));
}
