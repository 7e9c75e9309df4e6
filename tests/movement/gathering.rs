//! Units that are sent to one point.

use flagstone::nav::{Body, Crowd, Occupancy, Order};
use flagstone::space::Cell;

use crate::dice::{Dice, cells};
use crate::rules::{self, picture, steps_apart};
use crate::trips::{self, post_guard, spots, two_rooms, walk};

const SEEDS: u64 = 3;

fn gather(crowd: &Crowd, count: usize, goal: Cell, seconds: u32, slack: i32) {
    for seed in 0..SEEDS {
        let starts = spots(&mut Dice::new(seed), 0..20, 0..21, count);
        let trips: Vec<_> = starts.into_iter().map(|start| (start, goal)).collect();
        walk(crowd.clone(), &trips, &[Body::default()], seconds, slack);
    }
}

/// All stand so near the goal that they fill three quarters of a circle round it.
#[track_caller]
fn assert_compact(crowd: &Crowd, goal: Cell) {
    let offsets = crowd.units().iter().map(|unit| unit.cell() - goal);
    let radius_squared = offsets.map(|it| it.x * it.x + it.y * it.y).max().unwrap();
    assert!(crowd.is_settled(), "{}", picture(crowd));
    assert!(
        radius_squared as usize * 236 / 100 <= crowd.units().len(),
        "{}",
        picture(crowd)
    );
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
    post_guard(&mut crowd, Cell::new(20, 9));
    gather(&crowd, 40, Cell::new(30, 9), 15, 30);
}

#[test]
fn thousands_form_a_round_body_from_one_side_or_from_all() {
    for (count, columns, side, seconds) in [(1000, 0..50, 130, 20), (10_000, 0..230, 230, 20)] {
        let (mut crowd, goal) = (Crowd::new(Occupancy::new(side, side)), Cell::new(105, 100));
        let starts = spots(&mut Dice::new(1), columns, 0..side, count);
        let trips: Vec<_> = starts.into_iter().map(|start| (start, goal)).collect();
        trips::send(&mut crowd, &trips, &[Body::default()]);
        (0..seconds * 60).for_each(|_| crowd.tick());
        assert_compact(&crowd, goal);
    }
}

#[test]
fn units_that_are_sent_one_by_one_form_a_round_body() {
    let (mut crowd, goal) = (Crowd::new(Occupancy::new(50, 30)), Cell::new(35, 15));
    for _ in 0..200 {
        trips::send(&mut crowd, &[(Cell::new(2, 15), goal)], &[Body::default()]);
        (0..20).for_each(|_| crowd.tick());
    }
    rules::settle(&mut crowd, 10 * 60);
    assert_compact(&crowd, goal);
}

#[test]
fn a_group_closes_round_guards_who_ring_its_goal() {
    for (radius, count, slack) in [(2, 100, 8), (7, 30, 11)] {
        let (mut crowd, goal) = (Crowd::new(Occupancy::new(60, 40)), Cell::new(42, 20));
        let ring = cells(0..60, 0..40).filter(|&cell| steps_apart(cell, goal) == radius);
        ring.for_each(|cell| post_guard(&mut crowd, cell));
        gather(&crowd, count, goal, 20, slack);
    }
}

#[test]
fn a_group_fills_the_corner_that_it_is_sent_to() {
    gather(
        &Crowd::new(Occupancy::new(50, 40)),
        100,
        Cell::new(49, 39),
        15,
        12,
    );
}

#[test]
fn a_gathering_settles_among_idle_friends() {
    let (mut crowd, mut dice) = (Crowd::new(Occupancy::new(80, 50)), Dice::new(1));
    for cell in spots(&mut dice, 50..70, 15..35, 50) {
        crowd.add(Body::default(), cell.centre());
    }
    let starts = spots(&mut dice, 0..36, 0..50, 400);
    let trips: Vec<_> = starts
        .into_iter()
        .map(|it| (it, Cell::new(60, 25)))
        .collect();
    walk(crowd, &trips, &[Body::default()], 20, 16);
}

#[test]
fn wide_and_narrow_bodies_gather_together() {
    let bodies = [1, 1, 2, 1, 3].map(|width| Body {
        width,
        ..Body::default()
    });
    let starts = cells(0..6, 0..10).map(|cell| cell * 4 + Cell::new(1, 1));
    let trips: Vec<_> = starts.map(|start| (start, Cell::new(50, 20))).collect();
    walk(Crowd::new(Occupancy::new(70, 42)), &trips, &bodies, 40, 14);
}

#[test]
fn a_gathering_that_a_door_held_back_goes_on_when_it_opens() {
    let (mut crowd, goal) = (Crowd::new(two_rooms(3, 1)), Cell::new(32, 10));
    let door = || cells(20..21, 9..12);
    crowd.block(door());
    let starts = spots(&mut Dice::new(1), 0..6, 0..21, 30);
    let trips: Vec<_> = starts.into_iter().map(|start| (start, goal)).collect();
    let goals = trips::send(&mut crowd, &trips, &[Body::default()]);
    (0..30).for_each(|_| rules::tick(&mut crowd));
    assert!(
        crowd
            .units()
            .iter()
            .all(|it| it.order() == Order::walk_to(goal))
    );

    crowd.unblock(door());
    rules::settle(&mut crowd, 15 * 60);
    trips::assert_arrived(&crowd, &goals, 5);
}
