//! Soldiers, their orders and their formations.

use flagstone::game::{Command, EntityId, Order, Refusal, Side};
use flagstone::space::{Facing, GroundPoint};
use serde_json::json;

use crate::sketch::{Play, SECOND, Sketch, at};

const CELL: i32 = GroundPoint::PER_CELL;

/// Open ground of 80 by 50 cells, with letters at some of them.
fn picture(letters: &[(char, usize, usize)]) -> String {
    let mut rows = vec![vec!['.'; 80]; 50];
    for (letter, x, y) in letters {
        rows[*y][*x] = *letter;
    }
    Vec::from_iter(rows.into_iter().map(String::from_iter)).join(" ")
}

/// `S`, `B` and `H` are squads of spears, bows and healers, and `1` is one spear.
fn army(letters: &[(char, usize, usize)]) -> Sketch {
    let squad = |kind, count| json!({ "class": "monster", "kind": kind, "count": count });
    let soldier = |speed, attack| {
        json!({ "soldier": true, "health": 100, "damage": [5, 5], "speed": speed, "attack": attack,
                "tactics": { "sight": 10, "leash": 14 } })
    };
    Sketch::new(&picture(&[letters, &[('@', 0, 0)]].concat()))
        .manifest(json!({ "rules": { "army": true } }))
        .object('S', squad("spear", 20))
        .object('B', squad("bow", 12))
        .object('H', squad("healer", 4))
        .object('1', json!({ "class": "npc", "kind": "spear" }))
        .object('2', json!({ "class": "npc", "kind": "healer" }))
        .data(json!({
            "characters": {
                "spear": soldier(6, "jab"), "bow": soldier(9, "shoot"), "healer": soldier(9, "mend"),
            },
            "skills": {
                "shoot": { "range": 12, "shape": { "missile": { "speed": 40 } } },
                "mend": { "range": 6, "affects": "friends", "power": 0, "do": [{ "heal": 10 }] },
            },
        }))
}

fn soldiers(play: &Play) -> Vec<EntityId> {
    let all = play.characters().filter(|it| it.side == Side::Soldier);
    all.map(|it| it.id).collect()
}

#[track_caller]
fn order(play: &mut Play, order: Order) {
    let units = soldiers(play);
    assert_eq!(play.send(Command::Order { units, order }), None);
}

#[track_caller]
fn queue(play: &mut Play, order: Order) {
    let units = soldiers(play);
    assert_eq!(play.send(Command::Queue { units, order }), None);
}

#[track_caller]
fn finish(play: &mut Play) {
    play.until(|play| {
        soldiers(play)
            .iter()
            .all(|id| play.orders_of(*id).count() == 0)
    });
    play.wait(SECOND);
}

fn places(play: &Play, kind: &str) -> Vec<GroundPoint> {
    let place = |id| play.character(id).unwrap().position;
    play.ids(kind).into_iter().map(place).collect()
}

fn is_near(play: &Play, point: GroundPoint) -> bool {
    play.the("spear").position.distance(point) <= 3 * CELL
}

#[test]
fn a_mixed_group_forms_up_with_melee_in_front_whichever_way_it_goes() {
    let mut play = army(&[('H', 30, 25), ('B', 20, 25), ('S', 8, 25)])
        .play()
        .with_twin();
    for (goal, way) in [(at(60, 25), 1), (at(20, 25), -1)] {
        let planned = play.formation(&soldiers(&play), Order::Move(goal));
        order(&mut play, Order::Move(goal));
        finish(&mut play);

        let depths = |kind| Vec::from_iter(places(&play, kind).iter().map(|it| it.x * way));
        for (front, back) in [("spear", "bow"), ("bow", "healer")] {
            assert!(
                depths(front).iter().min() > depths(back).iter().max(),
                "{front}"
            );
        }
        for (id, place) in planned.places {
            let soldier = play.character(id).unwrap();
            assert!(soldier.position.distance(place) < CELL && place.distance(goal) < 12 * CELL);
        }
    }
}

#[test]
fn a_line_stands_on_its_points_and_faces_to_their_left() {
    for (from, to, facing, behind) in [(21, 59, Facing::North, 1), (59, 21, Facing::South, -1)] {
        let mut play = army(&[('S', 30, 10), ('B', 50, 40)]).play();
        let (from, to) = (at(from, 25), at(to, 25));
        order(
            &mut play,
            Order::Line {
                from,
                to,
                attack: false,
            },
        );
        finish(&mut play);

        let spears = places(&play, "spear");
        assert!(spears.contains(&from) && spears.contains(&to));
        assert!(spears.iter().all(|it| it.y == from.y));
        assert!(
            places(&play, "bow")
                .iter()
                .all(|it| it.y == from.y + behind * 2 * CELL)
        );
        assert!(play.characters().skip(1).all(|it| it.facing == facing));
    }
}

#[test]
fn nobody_is_given_a_place_in_a_wall_behind_one_or_on_a_friend() {
    let mut letters = Vec::from_iter((2..50).map(|y| ('#', 42, y)));
    letters.extend([('S', 10, 25), ('B', 10, 40), ('H', 10, 10)]);
    let mut play = army(&letters).play();
    for kind in ["spear", "bow", "healer"] {
        let (units, order) = (play.ids(kind), Order::Move(at(41, 30)));
        play.send(Command::Order { units, order });
    }

    let place = |id| play.orders_of(id).next().unwrap().place.cell();
    let mut cells: Vec<_> = soldiers(&play).into_iter().map(place).collect();
    cells.sort();
    cells.dedup();
    assert_eq!(cells.len(), 36);
    assert!(cells.iter().all(|it| (27..42).contains(&it.x)), "{cells:?}");
}

#[test]
fn a_move_passes_enemies_by_and_an_attack_move_fights_them_and_goes_on() {
    for (sent, is_fought) in [
        (Order::Move as fn(_) -> _, false),
        (Order::AttackMove, true),
    ] {
        let mut play = army(&[('1', 5, 25), ('r', 30, 29)])
            .data(json!({ "characters": { "rat": { "speed": 0 } } }))
            .play()
            .with_twin();
        order(&mut play, sent(at(60, 25)));
        finish(&mut play);

        assert_eq!(play.count("rat") == 0, is_fought);
        assert_eq!(play.the("spear").position, at(60, 25));
    }
}

#[test]
fn an_attack_move_keeps_to_the_pace_of_the_slowest() {
    let mut play = army(&[('S', 12, 25), ('B', 4, 25)]).play();
    order(&mut play, Order::AttackMove(at(72, 25)));
    play.wait(7 * SECOND);

    let front = |kind| places(&play, kind).iter().map(|it| it.x).max();
    assert!(front("spear") > front("bow"));
}

#[test]
fn a_guard_fights_what_it_sees_and_goes_back_but_one_that_holds_never_moves() {
    for is_holding in [false, true] {
        let mut play = army(&[('1', 30, 25), ('r', 37, 25), ('d', 29, 25)])
            .data(json!({ "characters": { "rat": { "speed": 0 }, "dummy": { "health": 10 } } }))
            .play();
        order(
            &mut play,
            if is_holding { Order::Hold } else { Order::Stop },
        );
        let mut has_moved = false;
        for _ in 0..10 * SECOND {
            play.wait(1);
            has_moved |= play.the("spear").moving;
        }

        assert_eq!(
            (play.count("dummy"), play.count("rat")),
            (0, is_holding.into())
        );
        assert_eq!(
            (play.the("spear").position, has_moved),
            (at(30, 25), !is_holding)
        );
    }
}

#[test]
fn queued_orders_are_carried_out_in_turn_and_a_new_one_clears_them() {
    let mut play = army(&[('1', 5, 25), ('d', 50, 45)])
        .data(json!({ "characters": { "dummy": { "health": 10 } } }))
        .play()
        .with_twin();
    let (spear, dummy) = (play.the("spear").id, play.the("dummy").id);
    let orders = [
        Order::Move(at(20, 5)),
        Order::Attack(dummy),
        Order::Move(at(70, 30)),
        Order::Hold,
    ];
    orders.into_iter().for_each(|it| queue(&mut play, it));
    assert_eq!(
        Vec::from_iter(play.orders_of(spear).map(|it| it.order)),
        orders
    );

    play.until(|play| is_near(play, at(20, 5)));
    play.until(|play| play.count("dummy") == 0);
    play.until(|play| play.orders_of(spear).count() == 1);
    assert!(is_near(&play, at(70, 30)));

    queue(&mut play, Order::Move(at(10, 10)));
    assert_eq!(play.orders_of(spear).count(), 1, "a hold would never end");
    order(&mut play, Order::Stop);
    assert_eq!(play.orders_of(spear).count(), 0);
}

#[test]
fn an_order_waits_while_a_friend_holds_the_only_gate() {
    let mut letters = Vec::from_iter((0..50).map(|y| ('#', 40, y)));
    letters.extend([('2', 40, 25), ('1', 30, 25)]);
    let mut play = army(&letters).play().with_twin();
    let (spear, healer) = (play.the("spear").id, play.the("healer").id);
    let tell = |play: &mut Play, id, order| {
        play.send(Command::Order {
            units: vec![id],
            order,
        })
    };
    tell(&mut play, healer, Order::Hold);
    tell(&mut play, spear, Order::Move(at(60, 25)));
    play.wait(15 * SECOND);
    assert_eq!(play.orders_of(spear).count(), 1);

    tell(&mut play, healer, Order::Move(at(50, 10)));
    finish(&mut play);
    assert_eq!(play.the("spear").position, at(60, 25));
}

#[test]
fn a_patrol_goes_round_its_points_for_good() {
    let mut play = army(&[('1', 10, 10)]).play().with_twin();
    order(&mut play, Order::Patrol(at(30, 10)));
    queue(&mut play, Order::Patrol(at(30, 30)));
    play.until(|play| is_near(play, at(30, 20)));
    queue(&mut play, Order::Patrol(at(10, 30)));

    let spear = play.the("spear").id;
    let round = [at(30, 30), at(10, 30), at(10, 10), at(30, 10)];
    assert_eq!(
        Vec::from_iter(play.orders_of(spear).map(|it| it.place)),
        round
    );
    for point in round.repeat(2) {
        play.until(|play| is_near(play, point));
    }
}

#[test]
fn a_focus_ignores_nearer_enemies() {
    let mut play = army(&[('1', 10, 25), ('d', 12, 25), ('d', 40, 25)]).play();
    let dummies = play.ids("dummy");
    order(&mut play, Order::Attack(dummies[1]));
    play.until(|play| play.hits_on(dummies[1]).len() == 3);

    assert_eq!(play.hits_on(dummies[0]), [0; 0]);
}

#[test]
fn an_escort_keeps_up_with_whoever_it_follows() {
    let mut play = army(&[('1', 10, 25), ('2', 12, 25)]).play();
    let (spear, healer) = (play.the("spear").id, play.the("healer").id);
    order(&mut play, Order::Escort(healer));
    let (units, order) = (vec![healer], Order::Move(at(70, 40)));
    play.send(Command::Order { units, order });
    play.wait(15 * SECOND);

    assert!(play.the("spear").position.distance(at(70, 40)) < 6 * CELL);
    assert_eq!(play.orders_of(spear).count(), 1);
}

#[test]
fn a_healer_goes_to_the_wounded_and_not_to_the_enemy() {
    let mut play = army(&[('1', 30, 25), ('2', 21, 25), ('r', 31, 25)])
        .data(json!({ "characters": { "rat": { "health": 100, "damage": [10, 10], "steady": true } } }))
        .play()
        .with_twin();
    while play.count("rat") > 0 {
        play.wait(1);
        assert!(play.the("healer").position.x < at(27, 25).x);
        assert_eq!(play.count("spear"), 1);
    }
    play.until(|play| play.the("spear").health == 100);
    play.until(|play| play.the("healer").position == at(21, 25));
}

#[test]
fn the_hero_of_an_army_takes_orders_until_the_player_walks_it() {
    let mut play = army(&[('d', 30, 3)]).play().with_twin();
    let (hero, dummy) = (play.hero().id, play.the("dummy").id);
    let (units, order) = (vec![hero], Order::AttackMove(at(60, 0)));
    play.send(Command::Order { units, order });
    play.until(|play| play.hits_on(dummy).len() == 3);
    assert_eq!((play.hits_on(dummy), play.hero().mana), (vec![10; 3], 30));

    play.walk(at(5, 40));
    play.wait(3 * SECOND);
    assert_eq!(
        (play.hero().position, play.orders_of(hero).count()),
        (at(5, 40), 0)
    );
}

#[test]
fn a_lone_hero_takes_no_orders() {
    let mut play = Sketch::new("@....").play();
    let (units, order) = (vec![play.hero().id], Order::Hold);

    assert_eq!(
        play.send(Command::Order { units, order }),
        Some(Refusal::Invalid)
    );
}

#[test]
fn soldiers_stay_in_their_map_with_their_orders_and_the_dead_stay_dead() {
    let mut play = army(&[('1', 30, 25), ('2', 70, 45), ('r', 71, 45), ('>', 3, 0)])
        .map("cave.tmj", "<..@..")
        .data(json!({ "characters": { "rat": { "damage": [100, 100] } } }))
        .play();
    let (spear, all) = (play.the("spear").id, soldiers(&play));
    order(&mut play, Order::Hold);
    play.send(Command::Group {
        number: 3,
        units: all,
    });
    play.until(|play| play.count("healer") == 0);

    play.send(Command::Walk(at(3, 0)));
    play.until(|play| &**play.map() == "cave.tmj");
    assert_eq!((play.characters().count(), play.group(3)), (1, vec![]));
    play.send(Command::Walk(at(0, 0)));
    play.until(|play| &**play.map() == "home.tmj");
    play.wait(10 * SECOND);

    assert_eq!((play.group(3), play.count("healer")), (vec![spear], 0));
    assert_eq!(play.orders_of(spear).next().unwrap().order, Order::Hold);
}

#[test]
fn only_those_who_take_orders_are_selected() {
    let mut play = army(&[('1', 30, 25), ('d', 70, 5)]).play().with_twin();
    let (spear, dummy) = (play.the("spear").id, play.the("dummy").id);
    play.send(Command::Select(vec![
        dummy,
        spear,
        spear,
        EntityId(u32::MAX),
    ]));
    play.wait(SECOND);

    assert_eq!(play.selection(), [spear]);
    let (number, units) = (10, vec![spear]);
    assert_eq!(
        play.send(Command::Group { number, units }),
        Some(Refusal::Invalid)
    );
}

#[test]
fn orders_given_in_a_pause_are_those_of_the_next_tick() {
    let sketch = army(&[('S', 10, 25), ('r', 40, 25)]);
    let (mut paused, mut plain) = (sketch.play(), sketch.play());
    let (units, order) = (soldiers(&plain), Order::AttackMove(at(60, 25)));
    let commands = [
        Command::Select(units.clone()),
        Command::Order { units, order },
    ];
    paused.game.obey(&commands);
    assert_eq!(paused.orders_of(paused.the("spear").id).count(), 1);
    paused.game.tick(&[]);
    plain.game.tick(&commands);

    assert_eq!(paused.state_hash(), plain.state_hash());
}

#[test]
fn wild_points_are_safe() {
    let mut play = army(&[('S', 10, 25), ('#', 40, 25)]).play();
    let far = [i32::MIN, -1, 0, 40 * CELL, i32::MAX];
    let points = Vec::from_iter(
        far.iter()
            .flat_map(|x| far.map(|y| GroundPoint::new(*x, y))),
    );
    for (from, to) in points.iter().zip(points.iter().cycle().step_by(7)) {
        let (from, to) = (*from, *to);
        for sent in [
            Order::Patrol(to),
            Order::Line {
                from,
                to,
                attack: true,
            },
        ] {
            let places = play.formation(&soldiers(&play), sent).places;
            assert_eq!(places.len(), 20);
            assert!(
                places
                    .iter()
                    .all(|it| !play.crowd().walls().is_solid(it.1.cell()))
            );
            order(&mut play, sent);
        }
    }
}
