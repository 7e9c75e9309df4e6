//! Units that each have a place of their own in a formation.

use flagstone::nav::{Body, Crowd, Occupancy, Order};
use flagstone::space::Cell;

use crate::dice::{Dice, cells};
use crate::rules;
use crate::trips::{self, post_guard, spots, walk};

/// Trips from the west of a map, in no order, to these places.
pub fn scrambled(seed: u64, places: impl Iterator<Item = Cell>) -> Vec<(Cell, Cell)> {
    let places: Vec<_> = places.collect();
    let starts = spots(&mut Dice::new(seed), 0..36, 0..50, places.len());
    starts.into_iter().zip(places).collect()
}

/// A field with a room for 8×8 at (50, 20), which is open only to the west.
pub fn tight_room() -> Occupancy {
    let mut walls = Occupancy::new(58, 50);
    walls.add_wall_row(19, 46..58);
    walls.add_wall_row(28, 46..58);
    walls
}

fn fill(walls: Occupancy, trips: &[(Cell, Cell)], seconds: u32) {
    walk(Crowd::new(walls), trips, &[Body::default()], seconds, 0);
}

#[test]
fn four_hundred_fill_a_solid_block_in_no_order() {
    for seed in 0..2 {
        fill(
            Occupancy::new(90, 50),
            &scrambled(seed, cells(50..70, 15..35)),
            30,
        );
    }
}

#[test]
fn a_block_is_filled_in_a_corner_and_along_a_wall() {
    fill(
        Occupancy::new(62, 50),
        &scrambled(1, cells(50..62, 0..12)),
        25,
    );
    fill(
        Occupancy::new(55, 50),
        &scrambled(1, cells(50..55, 10..40)),
        25,
    );
}

#[test]
fn a_block_is_filled_in_a_room_that_just_holds_it() {
    for seed in 0..3 {
        fill(tight_room(), &scrambled(seed, cells(50..58, 20..28)), 45);
    }
}

#[test]
fn a_block_is_filled_round_guards_who_stand_in_it() {
    let guards = [Cell::new(53, 23), Cell::new(56, 27), Cell::new(57, 22)];
    let mut crowd = Crowd::new(Occupancy::new(80, 50));
    guards.iter().for_each(|&cell| post_guard(&mut crowd, cell));
    let places = cells(50..60, 20..30).filter(|cell| !guards.contains(cell));
    walk(crowd, &scrambled(1, places), &[Body::default()], 60, 0);
}

#[test]
fn a_block_that_keeps_its_order_marches_without_opening_ranks() {
    let trips: Vec<_> = cells(2..14, 9..21)
        .map(|it| (it, it + Cell::new(24, 0)))
        .collect();
    fill(Occupancy::new(60, 30), &trips, 4);
}

#[test]
fn a_squad_passes_through_a_block_of_friends_who_all_get_back() {
    let idlers = cells(30..40, 12..22).map(|cell| (cell, cell));
    let squad = cells(0..8, 0..8).map(|cell| cell * 2 + Cell::new(1, 10));
    let trips: Vec<_> = idlers
        .chain(squad.map(|it| (it, it + Cell::new(54, 0))))
        .collect();
    fill(Occupancy::new(72, 36), &trips, 25);
}

#[test]
fn a_squad_passes_a_gate_among_friends_who_stand_or_hold() {
    for gap in [1, 2] {
        let mut walls = Occupancy::new(100, 50);
        (0..50)
            .filter(|y| !(20..23).contains(y))
            .for_each(|y| walls.add_wall(Cell::new(45, y)));
        let mut crowd = Crowd::new(walls);
        let posts = spots(&mut Dice::new(1), 30..60, 8..36, 50);
        for (cell, order) in posts
            .into_iter()
            .zip([Order::Stand, Order::Hold].repeat(25))
        {
            let id = crowd.add(Body::default(), cell.centre()).unwrap();
            crowd.order(id, order);
        }
        let squad = cells(0..12, 0..12).map(|cell| cell * gap + Cell::new(2, 12));
        let trips: Vec<_> = squad.map(|it| (it, it + Cell::new(68, 3))).collect();
        walk(crowd, &trips, &[Body::default()], 40, 0);
    }
}

#[test]
fn a_new_order_takes_a_unit_out_of_open_ranks() {
    let mut crowd = Crowd::new(Occupancy::new(80, 50));
    let mut goals = trips::send(
        &mut crowd,
        &scrambled(1, cells(50..60, 20..30)),
        &[Body::default()],
    );
    let waits_outside = |crowd: &Crowd| {
        let mut units = crowd.units().iter();
        units.position(|it| it.cell().x > 61 && !it.is_moving())
    };
    let waiter = (0..20 * 60).find_map(|_| {
        rules::tick(&mut crowd);
        waits_outside(&crowd)
    });
    let (id, goal) = &mut goals[waiter.unwrap()];
    assert!(!crowd.unit(*id).unwrap().is_settled());
    *goal = Cell::new(78, 2);
    crowd.order(*id, Order::walk_to(*goal));

    rules::settle(&mut crowd, 20 * 60);
    trips::assert_arrived(&crowd, &goals, 0);
}
