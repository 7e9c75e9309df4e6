//! Passages one cell wide with no loops, where units can pass each other only at forks.

use flagstone::nav::{Body, Crowd, Occupancy};
use flagstone::space::Cell;
use pathfinding::directed::bfs::bfs_reach;

use crate::dice::{Dice, cells, every_cell};
use crate::rules;
use crate::trips::{self, walk};

const SIDES: [Cell; 4] = [
    Cell::new(1, 0),
    Cell::new(0, 1),
    Cell::new(-1, 0),
    Cell::new(0, -1),
];

/// A maze with `rooms` rooms a side, dug by a random walk that may leave any room more than once.
pub fn maze(dice: &mut Dice, rooms: i32) -> Occupancy {
    let side = 2 * rooms - 1;
    let mut walls = Occupancy::new(side, side);
    every_cell(&walls).for_each(|cell| walls.block(cell));
    let mut trail = vec![Cell::new(0, 0)];
    walls.unblock(trail[0]);
    while let Some(&room) = trail.last() {
        let is_new =
            |&&side: &&Cell| walls.contains(room + side * 2) && walls.is_solid(room + side * 2);
        let sides: Vec<_> = SIDES.iter().filter(is_new).copied().collect();
        if sides.is_empty() {
            trail.pop();
        } else {
            let side = dice.pick(&sides);
            (1..3).for_each(|steps| walls.unblock(room + side * steps));
            trail.push(room + side * 2);
        }
    }
    walls
}

pub fn random_trips(dice: &mut Dice, walls: &Occupancy, count: usize) -> Vec<(Cell, Cell)> {
    let open = || {
        every_cell(walls)
            .filter(|&it| !walls.is_solid(it))
            .collect()
    };
    let [starts, goals] = [(); 2].map(|()| dice.deal(open(), count));
    starts.into_iter().zip(goals).collect()
}

/// Whether any steps at all, one at a time, take everyone to their goals.
fn is_solvable(walls: &Occupancy, trips: &[(Cell, Cell)]) -> bool {
    let (starts, goals): (Vec<_>, Vec<_>) = trips.iter().copied().unzip();
    let onwards = |now: &Vec<Cell>| {
        let steps = (0..now.len()).flat_map(|who| SIDES.map(|side| (who, now[who] + side)));
        let steps = steps.filter(|(_, to)| !walls.is_solid(*to) && !now.contains(to));
        let after = |(who, to)| [&now[..who], &[to], &now[who + 1..]].concat();
        steps.map(after).collect::<Vec<_>>()
    };
    bfs_reach(starts, onwards).any(|now| now == goals)
}

#[test]
fn ten_or_twenty_all_get_through_a_maze() {
    for seed in 0..24 {
        let mut dice = Dice::new(seed);
        let walls = maze(&mut dice, 10);
        let trips = random_trips(&mut dice, &walls, [10, 20][seed as usize % 2]);
        walk(Crowd::new(walls), &trips, &[Body::default()], 240, 0);
    }
}

#[test]
fn fast_and_slow_all_get_through_a_maze() {
    let bodies = [250, 546, 1200].map(|speed| Body {
        speed,
        ..Body::default()
    });
    for seed in 0..4 {
        let mut dice = Dice::new(seed);
        let walls = maze(&mut dice, 8);
        let trips = random_trips(&mut dice, &walls, 15);
        walk(Crowd::new(walls), &trips, &bodies, 400, 0);
    }
}

#[test]
fn a_small_maze_is_solved_whenever_it_can_be() {
    let mut solved = 0;
    for seed in 0..200 {
        let mut dice = Dice::new(seed);
        let walls = maze(&mut dice, 3);
        let trips = random_trips(&mut dice, &walls, 2 + seed as usize % 4);
        let mut crowd = Crowd::new(walls.clone());
        let goals = trips::send(&mut crowd, &trips, &[Body::default()]);
        rules::settle(&mut crowd, 120 * 60);
        let is_solved = goals
            .iter()
            .all(|&(id, goal)| crowd.unit_at(goal) == Some(id));
        assert!(
            is_solved || !is_solvable(&walls, &trips),
            "seed {seed}\n{}",
            rules::picture(&crowd)
        );
        solved += u32::from(is_solved);
    }
    assert!((50..190).contains(&solved), "{solved}");
}

#[test]
fn two_files_that_can_never_pass_stop_trying() {
    let mut crowd = Crowd::new(Occupancy::new(20, 1));
    let starts = cells(0..3, 0..1).chain(cells(17..20, 0..1));
    let trips: Vec<_> = starts.map(|it| (it, Cell::new(19 - it.x, 0))).collect();
    trips::send(&mut crowd, &trips, &[Body::default()]);
    rules::settle(&mut crowd, 60 * 60);
}
