//! Where companions stand when the party stops.

use flagstone::game::{Command, Order, Side};
use flagstone::space::GroundPoint;
use serde_json::json;

use crate::sketch::{Play, SECOND, Sketch, at};

const CELL: i32 = GroundPoint::PER_CELL;

/// A game with two companions, `q` and `u`.
fn with_two(picture: &str) -> Sketch {
    Sketch::new(picture)
        .object('u', json!({ "class": "npc", "kind": "page" }))
        .data(json!({ "characters": { "page": { "companion": true, "speed": 9 } } }))
}

/// Open ground, 41 cells each way, with the party in the middle.
fn field() -> Sketch {
    let (side, rows) = (".".repeat(19), format!("{} ", ".".repeat(41)).repeat(20));
    with_two(&format!("{rows} {side}q@u{side} {rows}"))
}

fn places(play: &Play) -> Vec<GroundPoint> {
    play.characters().map(|it| it.position).collect()
}

/// Where everyone comes to rest, to move no more.
#[track_caller]
fn rest(play: &mut Play) -> Vec<GroundPoint> {
    play.wait(5 * SECOND);
    let settled = places(play);
    for _ in 0..2 * SECOND {
        play.wait(1);
        assert_eq!(places(play), settled);
    }
    settled
}

/// A figure is nearly two cells wide and six tall.
#[track_caller]
fn assert_apart(places: &[GroundPoint]) {
    for (nth, one) in places.iter().enumerate() {
        for offset in places[..nth].iter().map(|other| *one - *other) {
            let is_apart = offset.x.abs() >= 2 * CELL || offset.y.abs() >= 6 * CELL;
            assert!(is_apart, "{places:?}");
        }
    }
}

#[test]
fn companions_stand_apart_whichever_way_the_hero_went() {
    let mut play = field().play();
    for turn in 1..=40 {
        let goal = at(8 + turn * 11 % 25, 8 + turn * turn * 7 % 25);
        play.walk(goal);
        let places = rest(&mut play);

        assert_apart(&places);
        assert!(places.iter().all(|it| it.distance(goal) < 8 * CELL));
    }
}

#[test]
fn companions_sent_to_one_point_stand_side_by_side() {
    let mut play = field().play();
    for goal in [at(20, 5), at(20, 7), at(33, 30), at(8, 31)] {
        let companions = play.characters().filter(|it| it.side == Side::Companion);
        let (units, order) = (companions.map(|it| it.id).collect(), Order::Move(goal));
        play.send(Command::Order { units, order });
        let places = rest(&mut play);

        assert_apart(&places);
        assert!(places.contains(&goal));
        assert!(places[1..].iter().all(|it| it.distance(goal) < 4 * CELL));
    }
}

#[test]
fn in_a_narrow_passage_they_stay_in_file() {
    let mut play = with_two(&format!("u q @ {}", ". ".repeat(20))).play();
    play.walk(at(0, 20));
    let places = rest(&mut play);

    assert_eq!(places[0], at(0, 20));
    assert!(places[1..].iter().all(|it| (13..20).contains(&it.cell().y)));
}

#[test]
fn nobody_arrives_in_front_of_the_portal() {
    let sketch = field().manifest(json!({
        "start": { "map": "cave.tmj" }, "town": { "map": "home.tmj" }, "items": { "scroll": 1 },
    }));
    let mut play = sketch.map("cave.tmj", "q@u..").play();
    play.send(Command::UseBelt(1));
    let mut places = places(&play);
    places.push(play.portal().unwrap().1);

    assert_eq!(places.len(), 4);
    assert_apart(&places);
}
