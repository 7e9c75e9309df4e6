//! Many units, each sent from one cell to another.

use std::ops::Range;

use flagstone::nav::{Body, Crowd, Manner, Occupancy, Order, UnitId};
use flagstone::space::Cell;

use crate::dice::{Dice, cells};
use crate::rules::{self, picture, steps_apart};

/// Cells with a gap between them, so that those who arrive wall nobody off.
pub fn spots(dice: &mut Dice, columns: Range<i32>, rows: Range<i32>, count: usize) -> Vec<Cell> {
    let spaced = cells(columns, rows).filter(|cell| cell.x % 2 == 0 && cell.y % 2 == 0);
    dice.deal(spaced.collect(), count)
}

/// Two rooms of 20×21, joined by a passage whose top row is 9.
pub fn two_rooms(passage_width: i32, passage_length: i32) -> Occupancy {
    let mut walls = Occupancy::new(40 + passage_length, 21);
    for y in (0..21).filter(|y| !(9..9 + passage_width).contains(y)) {
        walls.add_wall_row(y, 20..20 + passage_length);
    }
    walls
}

/// Puts a unit that never yields on a cell.
pub fn post_guard(crowd: &mut Crowd, cell: Cell) {
    let guard = Body {
        manner: Manner::Firm,
        ..Body::default()
    };
    crowd.add(guard, cell.centre()).unwrap();
}

/// Adds a unit at each start and sends it to its goal. Returns the units with their goals.
pub fn send(crowd: &mut Crowd, trips: &[(Cell, Cell)], bodies: &[Body]) -> Vec<(UnitId, Cell)> {
    let send_one = |(&(start, goal), &body): (&(Cell, Cell), _)| {
        let id = crowd.add(body, start.centre()).unwrap();
        crowd.order(id, Order::walk_to(goal));
        (id, goal)
    };
    trips
        .iter()
        .zip(bodies.iter().cycle())
        .map(send_one)
        .collect()
}

#[track_caller]
pub fn assert_arrived(crowd: &Crowd, goals: &[(UnitId, Cell)], slack: i32) {
    assert!(crowd.is_settled(), "{}", picture(crowd));
    for &(id, goal) in goals {
        let cell = crowd.unit(id).unwrap().cell();
        assert!(
            steps_apart(cell, goal) <= slack,
            "{cell:?}, not {goal:?}\n{}",
            picture(crowd)
        );
    }
}

/// Walks one unit from each start to its goal. All must settle in time, within `slack` of it.
#[track_caller]
pub fn walk(
    mut crowd: Crowd,
    trips: &[(Cell, Cell)],
    bodies: &[Body],
    seconds: u32,
    slack: i32,
) -> Crowd {
    let goals = send(&mut crowd, trips, bodies);
    rules::settle(&mut crowd, seconds * 60);
    assert_arrived(&crowd, &goals, slack);
    crowd
}
