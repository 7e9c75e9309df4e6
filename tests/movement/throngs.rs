//! Dozens and hundreds of units at doors, in corridors and round one goal.

use std::ops::Range;

use flagstone::nav::{Body, Crowd, Manner, Occupancy, Order};
use flagstone::space::Cell;

use crate::dice::{Dice, cells};
use crate::rules::{self, picture, steps_apart};

const SEEDS: u64 = 3;

/// Cells with a gap between them, so that those who arrive wall nobody off.
fn spots(dice: &mut Dice, columns: Range<i32>, rows: Range<i32>, count: usize) -> Vec<Cell> {
    let spaced = cells(columns, rows).filter(|cell| cell.x % 2 == 0 && cell.y % 2 == 0);
    dice.deal(spaced.collect(), count)
}

/// Two rooms of 20×21, joined by a passage whose top row is 9.
fn two_rooms(passage_width: i32, passage_length: i32) -> Occupancy {
    let mut walls = Occupancy::new(40 + passage_length, 21);
    for y in (0..21).filter(|y| !(9..9 + passage_width).contains(y)) {
        walls.add_wall_row(y, 20..20 + passage_length);
    }
    walls
}

/// Walks one unit from each start to its goal. All must settle in time, within `slack` of it.
fn walk(mut crowd: Crowd, trips: &[(Cell, Cell)], bodies: &[Body], seconds: u32, slack: i32) {
    let mut goals = Vec::new();
    for (&(start, goal), &body) in trips.iter().zip(bodies.iter().cycle()) {
        let id = crowd.add(body, start.centre()).unwrap();
        crowd.order(id, Order::Walk(goal.centre()));
        goals.push((id, goal));
    }
    rules::settle(&mut crowd, seconds * 60);
    for (id, goal) in goals {
        let cell = crowd.unit(id).unwrap().cell();
        assert!(
            steps_apart(cell, goal) <= slack,
            "{cell:?}, not {goal:?}\n{}",
            picture(&crowd)
        );
    }
}

fn swap_rooms(walls: &Occupancy, each_way: usize, bodies: &[Body], seconds: u32) {
    for seed in 0..SEEDS {
        let mut dice = Dice::new(seed);
        let (west, east) = (0..18, walls.width() - 18..walls.width());
        let mut trips = Vec::new();
        for (from, to) in [(west.clone(), east.clone()), (east, west)] {
            let starts = spots(&mut dice, from, 0..21, each_way);
            trips.extend(
                starts
                    .into_iter()
                    .zip(spots(&mut dice, to, 0..21, each_way)),
            );
        }
        let trips = dice.deal(trips, 2 * each_way);
        walk(Crowd::new(walls.clone()), &trips, bodies, seconds, 0);
    }
}

fn gather(crowd: &Crowd, count: usize, goal: Cell, seconds: u32, slack: i32) {
    for seed in 0..SEEDS {
        let starts = spots(&mut Dice::new(seed), 0..20, 0..21, count);
        let trips: Vec<_> = starts.into_iter().map(|start| (start, goal)).collect();
        walk(crowd.clone(), &trips, &[Body::default()], seconds, slack);
    }
}

#[test]
fn a_hundred_swap_rooms_through_a_wide_door() {
    swap_rooms(&two_rooms(3, 1), 50, &[Body::default()], 25);
}

#[test]
fn a_hundred_swap_rooms_through_a_narrow_door() {
    swap_rooms(&two_rooms(1, 1), 50, &[Body::default()], 60);
}

#[test]
fn forty_swap_rooms_through_a_long_corridor() {
    swap_rooms(&two_rooms(1, 12), 20, &[Body::default()], 60);
}

#[test]
fn fast_and_slow_swap_rooms() {
    let bodies = [200, 546, 900].map(|speed| Body {
        speed,
        ..Body::default()
    });
    swap_rooms(&two_rooms(2, 4), 20, &bodies, 60);
}

#[test]
fn a_group_spreads_round_its_goal() {
    gather(
        &Crowd::new(Occupancy::new(50, 40)),
        100,
        Cell::new(35, 25),
        15,
        8,
    );
}

#[test]
fn two_thousand_settle_round_one_goal() {
    let mut crowd = Crowd::new(Occupancy::new(120, 120));
    let goal = Cell::new(60, 60);
    for start in spots(&mut Dice::new(1), 0..120, 0..120, 2000) {
        let id = crowd.add(Body::default(), start.centre()).unwrap();
        crowd.order(id, Order::walk_to(goal));
    }
    (0..25 * 60).for_each(|_| crowd.tick());

    assert!(crowd.is_settled(), "{}", picture(&crowd));
    assert!(
        crowd
            .units()
            .iter()
            .all(|unit| steps_apart(unit.cell(), goal) <= 36),
        "{}",
        picture(&crowd)
    );
}

#[test]
fn a_group_does_not_plug_the_door_before_its_goal() {
    gather(&Crowd::new(two_rooms(1, 1)), 40, Cell::new(22, 9), 30, 7);
}

#[test]
fn a_sealed_in_group_settles_by_the_wall() {
    gather(&Crowd::new(two_rooms(0, 1)), 100, Cell::new(30, 10), 10, 22);
}

#[test]
fn a_group_settles_before_a_guard_in_the_only_door() {
    let mut crowd = Crowd::new(two_rooms(1, 1));
    let guard = Body {
        manner: Manner::Firm,
        ..Body::default()
    };
    crowd.add(guard, Cell::new(20, 9).centre());
    gather(&crowd, 40, Cell::new(30, 9), 15, 30);
}

#[test]
fn a_packed_block_crosses_a_field_and_forms_up_again() {
    for seed in 0..SEEDS {
        let goals = Dice::new(seed).deal(cells(25..33, 6..14).collect(), 64);
        let trips: Vec<_> = cells(2..10, 6..14).zip(goals).collect();
        walk(
            Crowd::new(Occupancy::new(40, 20)),
            &trips,
            &[Body::default()],
            40,
            0,
        );
    }
}

#[test]
fn hundreds_cross_a_field_of_pillars() {
    let mut dice = Dice::new(1);
    let mut walls = Occupancy::new(81, 81);
    for spot in spots(&mut dice, 0..80, 0..80, 400) {
        walls.add_wall(spot + Cell::new(1, 1));
    }
    let [starts, goals] = [(); 2].map(|()| spots(&mut dice, 0..81, 0..81, 500));
    let trips: Vec<_> = starts.into_iter().zip(goals).collect();
    walk(Crowd::new(walls), &trips, &[Body::default()], 25, 0);
}

#[test]
fn units_at_random_places_in_cramped_ground_all_get_home() {
    for seed in 0..12 {
        let mut dice = Dice::new(seed);
        let mut walls = Occupancy::new(24, 24);
        (0..170).for_each(|_| walls.add_wall(dice.cell(&walls)));
        let crowd = Crowd::new(walls);
        let hub = crowd.router().largest_area().unwrap();
        let open = || {
            cells(0..24, 0..24)
                .filter(|&cell| crowd.router().connected(hub, cell))
                .collect()
        };
        let [starts, goals] = [(); 2].map(|()| dice.deal(open(), 40));
        let trips: Vec<_> = starts.into_iter().zip(goals).collect();
        walk(crowd, &trips, &[Body::default()], 60, 0);
    }
}

#[test]
fn the_player_sets_off_at_once_while_a_flood_of_orders_waits_its_turn() {
    let mut dice = Dice::new(1);
    let mut walls = Occupancy::new(200, 200);
    for spot in spots(&mut dice, 0..200, 0..200, 4000) {
        walls.add_wall(spot + Cell::new(1, 1));
    }
    let mut crowd = Crowd::new(walls);
    let player = Body {
        manner: Manner::Player,
        ..Body::default()
    };
    let bodies = std::iter::repeat_n(Body::default(), 999).chain([player]);
    for (body, start) in bodies.zip(spots(&mut dice, 0..200, 0..200, 1000)) {
        let id = crowd.add(body, start.centre()).unwrap();
        crowd.order(id, Order::Walk(dice.point(crowd.walls())));
    }
    let routed =
        |crowd: &Crowd| (crowd.units().iter().filter(|unit| unit.route().count() > 0)).count();

    rules::tick(&mut crowd);
    assert!(crowd.units()[999].is_moving());
    assert!(routed(&crowd) < 200);
    (0..60).for_each(|_| crowd.tick());
    assert!(routed(&crowd) > 990);
}
