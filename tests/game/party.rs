//! Companions, villagers, and the ways from one map to another.

use flagstone::game::{Campaign, Command, Event, Game, Order, Refusal, Source};
use flagstone::space::{Cell, GroundPoint};
use serde_json::json;

use crate::sketch::{Play, SECOND, Sketch, at};

fn order(play: &mut Play, order: Order) -> Option<Refusal> {
    let units = vec![play.the("squire").id];
    play.send(Command::Order { units, order })
}

fn cells_between(one: GroundPoint, other: GroundPoint) -> i32 {
    one.distance(other) / GroundPoint::PER_CELL
}

#[test]
fn a_companion_follows_holds_a_post_and_follows_again() {
    let mut play = Sketch::new(&format!("q@{0} ..{0}", ".".repeat(28))).play();
    let is_at_heel =
        |play: &Play| cells_between(play.the("squire").position, play.hero().position) <= 4;
    play.walk(at(29, 0));
    play.until(is_at_heel);

    order(&mut play, Order::Move(at(2, 1)));
    play.wait(8 * SECOND);
    assert_eq!(play.the("squire").position.cell(), Cell::new(2, 1));

    order(&mut play, Order::Follow);
    play.until(is_at_heel);
}

#[test]
fn a_companion_keeps_up_with_a_faster_hero() {
    let mut play = Sketch::new(&format!("q@{0} ..{0}", ".".repeat(200)))
        .data(json!({ "characters": { "hero": { "speed": 10 } } }))
        .play();
    play.walk(at(200, 0));

    assert!(cells_between(play.the("squire").position, play.hero().position) <= 9);
}

#[test]
fn a_companion_starts_no_fight_unless_ordered() {
    let mut play = Sketch::new("@q....d.. .........").play();
    let dummy = play.the("dummy").id;
    play.wait(3 * SECOND);
    assert_eq!(play.hits_on(dummy), [0; 0]);

    order(&mut play, Order::Attack(dummy));
    play.until(|play| play.hits_on(dummy) == [5, 5]);
    let (hero, units) = (play.hero().id, vec![dummy]);
    assert_eq!(
        order(&mut play, Order::Attack(hero)),
        Some(Refusal::Invalid)
    );
    assert_eq!(
        play.send(Command::Order {
            units,
            order: Order::Follow
        }),
        Some(Refusal::Invalid)
    );
}

#[test]
fn a_fallen_companion_gets_up_when_the_fight_is_over() {
    let mut play = Sketch::new("@....q.r")
        .data(json!({ "characters": { "rat": { "health": 60, "damage": [15, 15], "steady": true } } }))
        .play();
    play.until(|play| play.count("squire") == 0);
    play.interact(play.the("rat").id);
    assert_eq!(play.count("squire"), 0);

    play.until(|play| play.count("squire") == 1);
    assert!(!play.in_combat());
}

#[test]
fn a_villager_wanders_and_stops_to_talk() {
    let row = ".".repeat(24);
    let mut play = Sketch::new(&format!(
        "@{row} .{row} ................s........ .{row} .{row}"
    ))
    .object('s', json!({ "class": "npc", "kind": "sage", "wander": 4 }))
    .play();
    play.until(|play| play.the("sage").moving);
    let sage = play.the("sage").id;
    play.interact(sage);
    assert_eq!(play.talk().unwrap().text, "Good day.");

    let place = play.the("sage").position;
    play.wait(20 * SECOND);
    assert_eq!(play.the("sage").position, place);
    play.send(Command::EndTalk);
    play.interact(sage);
    assert_eq!(play.talk().unwrap().text, "Still here?");
    play.send(Command::Walk(at(0, 0)));
    assert_eq!(play.talk(), None);
}

#[test]
fn an_exit_takes_the_party_along_and_maps_keep_their_state() {
    let mut play = Sketch::new("r.@..> ...q..")
        .map("cave.tmj", "<..@.. ......")
        .play();
    let rat = play.the("rat").id;
    play.interact(rat);
    play.send(Command::Walk(at(5, 0)));
    play.until(|play| &**play.map() == "cave.tmj");
    assert_eq!((play.count("squire"), play.characters().count()), (1, 2));

    play.send(Command::Walk(at(0, 0)));
    play.until(|play| &**play.map() == "home.tmj");
    assert!(play.character(rat).unwrap().dead_for.is_some());
    assert_eq!(play.count("squire"), 1);
}

#[test]
fn arriving_inside_an_exit_does_not_bounce_the_hero_back() {
    let mut play = Sketch::new("@.>")
        .object(
            '>',
            json!({ "class": "exit", "map": "cave.tmj", "start": "back" }),
        )
        .object(
            '<',
            json!({ "class": "exit", "map": "home.tmj", "name": "back" }),
        )
        .map("cave.tmj", "<..")
        .play();
    play.send(Command::Walk(at(2, 0)));
    play.wait(2 * SECOND);

    assert_eq!(&**play.map(), "cave.tmj");
}

#[test]
fn a_scroll_leads_to_town_and_its_portal_leads_back() {
    let mut play = Sketch::new("@.>")
        .map("cave.tmj", "@........")
        .manifest(json!({ "items": { "scroll": 1 } }))
        .play();
    assert_eq!(play.send(Command::UseBelt(1)), Some(Refusal::NotNeeded));
    play.send(Command::Walk(at(2, 0)));
    play.until(|play| &**play.map() == "cave.tmj");
    play.walk(at(7, 0));

    play.send(Command::UseBelt(1));
    assert_eq!(&**play.map(), "home.tmj");
    play.interact(play.portal().unwrap().0);
    assert_eq!(
        (&**play.map(), play.hero().position.cell()),
        ("cave.tmj", Cell::new(7, 0))
    );
    assert_eq!(play.send(Command::UseBelt(1)), Some(Refusal::NoneLeft));
}

#[test]
fn death_costs_some_gold_and_returns_the_hero_to_town() {
    let mut play = Sketch::new("@.>")
        .map("cave.tmj", "@...r")
        .manifest(json!({ "gold": 200 }))
        .data(json!({ "characters": { "rat": { "damage": [60, 60] } } }))
        .play();
    assert_eq!(play.send(Command::Respawn), Some(Refusal::Invalid));
    play.send(Command::Walk(at(2, 0)));
    play.until(|play| play.saw(Event::Died(play.hero().id)));
    assert_eq!(play.send(Command::Walk(at(1, 0))), Some(Refusal::Dead));

    play.send(Command::Respawn);
    let hero = play.hero();
    assert_eq!(
        (&**play.map(), hero.health, hero.gold),
        ("home.tmj", 100, 180)
    );
    assert!(play.portal().is_some());
}

#[test]
fn the_map_is_explored_round_the_hero() {
    let mut play = Sketch::new(&format!("@{}", ".".repeat(70))).play();
    assert!(play.is_explored(Cell::new(20, 0)) && !play.is_explored(Cell::new(50, 0)));
    play.walk(at(40, 0));

    assert!(play.is_explored(Cell::new(50, 0)) && !play.is_explored(Cell::new(70, 0)));
}

#[test]
fn on_a_loose_map_only_the_start_has_a_meaning() {
    let sketch = Sketch::new("r.@.s.>");
    sketch.source();
    let elsewhere = tempfile::tempdir().unwrap();
    let map = elsewhere.path().join("loose.tmj");
    std::fs::copy(sketch.folder.path().join("maps/home.tmj"), &map).unwrap();
    let mut play =
        Play::from(Game::new(Campaign::load(Source::at(map)).unwrap(), 1, None).unwrap());

    assert_eq!(
        (play.characters().count(), play.hero().position),
        (1, at(2, 0))
    );
    play.walk(at(6, 0));
    assert!(play.quests().is_empty());
}
