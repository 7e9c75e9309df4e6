//! Dozens and hundreds of units at doors, in corridors and in cramped ground.

use std::collections::BTreeSet;

use flagstone::nav::{Body, Crowd, Manner, Occupancy, Order};
use flagstone::space::Cell;

use crate::dice::{Dice, cells};
use crate::rules;
use crate::trips::{self, spots, two_rooms, walk};

const SEEDS: u64 = 3;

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

/// A field of 90×50 that a wall cuts in two, but for these rows.
fn wall_with_doors(rows: &[i32]) -> Occupancy {
    let mut walls = Occupancy::new(90, 50);
    for y in (0..50).filter(|y| !rows.contains(y)) {
        walls.add_wall(Cell::new(45, y));
    }
    walls
}

/// How many of 200, who all start and end north of every door, pass through each of these rows.
fn traffic(rows: &[i32], seconds: u32) -> Vec<usize> {
    let mut dice = Dice::new(1);
    let [starts, goals] = [0..40, 50..90].map(|columns| spots(&mut dice, columns, 0..22, 200));
    let trips: Vec<_> = starts.into_iter().zip(goals).collect();
    let mut crowd = Crowd::new(wall_with_doors(rows));
    let goals = trips::send(&mut crowd, &trips, &[Body::default()]);
    let mut passers = vec![BTreeSet::new(); rows.len()];
    for _ in 0..seconds * 60 {
        rules::tick(&mut crowd);
        for (&row, passers) in rows.iter().zip(&mut passers) {
            passers.extend(crowd.unit_at(Cell::new(45, row)));
        }
    }
    trips::assert_arrived(&crowd, &goals, 0);
    passers.iter().map(BTreeSet::len).collect()
}

#[test]
fn a_crowd_shares_three_doors() {
    let traffic = traffic(&[22, 28, 34], 26);
    assert!(traffic.iter().all(|&count| count >= 35), "{traffic:?}");
}

#[test]
fn a_crowd_uses_the_whole_width_of_a_gate() {
    let traffic = traffic(&[22, 23, 24, 25], 30);
    assert!(traffic.iter().all(|&count| count >= 25), "{traffic:?}");
}

#[test]
fn nobody_walks_to_a_door_that_takes_longer_than_the_queue() {
    let mut dice = Dice::new(1);
    let [starts, goals] = [36..44, 50..60].map(|columns| spots(&mut dice, columns, 0..12, 20));
    let trips: Vec<_> = starts.into_iter().zip(goals).collect();
    let mut crowd = Crowd::new(wall_with_doors(&[5, 45]));
    let goals = trips::send(&mut crowd, &trips, &[Body::default()]);
    for _ in 0..10 * 60 {
        rules::tick(&mut crowd);
        assert!(crowd.units().iter().all(|unit| unit.cell().y < 16));
    }
    trips::assert_arrived(&crowd, &goals, 0);
}

#[test]
fn two_crowds_pass_each_other_by_two_doors() {
    swap_rooms(&wall_with_doors(&[8, 14]), 80, &[Body::default()], 45);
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
