//! Approaching, surrounding and following.

use flagstone::nav::{Order, Target};
use flagstone::space::Cell;

use crate::board::{Board, strides};
use crate::dice::CELL;
use crate::rules::{picture, steps_apart};

#[test]
fn attackers_from_one_side_surround_their_target() {
    let mut board = Board::parse(
        "AB..........
         CD..........
         EF......X...
         IJ..........
         ............",
    );
    board.attack("ABCDEFIJ", 'X', 0);
    board.run(240);
    let attackers = "ABCDEFIJ"
        .chars()
        .filter(|&letter| board.reaches(letter, 'X', 0));
    assert_eq!(attackers.count(), 8, "{}", picture(&board.crowd));
}

#[test]
fn a_waiting_attacker_takes_the_place_of_one_that_falls() {
    let mut board = Board::parse("BA...X");
    board.attack("AB", 'X', 0);
    assert!(!board.run(90).reaches('B', 'X', 0));
    board.crowd.remove(board.id('A'));
    assert!(board.run(60).reaches('B', 'X', 0));
}

#[test]
fn an_archer_stops_at_its_range_and_lets_a_swordsman_by() {
    let mut board = Board::parse(
        "#####.#######
         B.A....*....X",
    );
    board.attack("A", 'X', 4 * CELL);
    assert_eq!(board.settle().cell_of('A'), board.cell_of('*'));

    board.attack("B", 'X', 0);
    assert!(
        board.run(400).reaches('B', 'X', 0),
        "{}",
        picture(&board.crowd)
    );
}

#[test]
fn an_archer_walks_round_a_wall_until_it_sees_its_target() {
    let mut board = Board::parse(
        "A.#.X
         ..#..
         .....",
    );
    assert!(!board.reaches('A', 'X', 9 * CELL));
    board.attack("A", 'X', 9 * CELL);
    assert!(board.settle().reaches('A', 'X', 9 * CELL));
}

#[test]
fn a_chaser_catches_a_target_that_moves() {
    let mut board = Board::parse(
        "X.......#......s
         ........#.......
         ..S.............",
    );
    board.attack("X", 'S', 0);
    assert!(board.run(600).reaches('X', 'S', 0));
    assert_eq!(board.cell_of('S'), board.cell_of('s'));
}

#[test]
fn a_chaser_goes_round_a_blocked_door_though_its_target_keeps_moving() {
    let mut board = Board::parse(&format!(
        "X.G.H......* {} ............",
        "..#......... ".repeat(30)
    ));
    board.attack("X", 'H', 0);
    for sign in ['*', 'H'].repeat(6) {
        board.send("H", sign);
        board.run(60);
    }
    assert!(
        board.run(60).reaches('X', 'H', 0),
        "{}",
        picture(&board.crowd)
    );
}

#[test]
fn a_solid_thing_is_reached_from_the_side_that_is_open() {
    let mut board = Board::parse(
        "H.#+++*
         ..####.
         .......",
    );
    let min = board.cell_of('+') - Cell::new(1, 0);
    let target = Target::Cells {
        min,
        max: min + Cell::new(2, 0),
    };
    board.order("H", Order::Approach { target, reach: 0 });

    assert_eq!(board.settle().cell_of('H'), board.cell_of('*'));
    assert!(board.crowd.in_reach(board.id('H'), target, 0));
}

#[test]
fn sealed_in_chasers_stand_still_until_the_door_opens() {
    let mut board = Board::parse(
        "XY..#....
         Z...+...H
         ....#....",
    );
    board.attack("XYZ", 'H', 0);
    board.run(120);
    assert!((0..120).all(|_| board.run(1).crowd.is_settled()));

    board.open_doors();
    board.run(120);
    assert!("XYZ".chars().all(|letter| board.reaches(letter, 'H', 0)));
}

#[test]
fn a_boss_waits_at_a_gap_that_it_does_not_fit() {
    let mut board = Board::parse(
        "XXX....###
         XXX......H
         XXX....###",
    );
    board.attack("X", 'H', 0);
    assert_eq!(board.settle().cell_of('X').x, 5);
}

#[test]
fn companions_follow_in_file_through_a_corridor_without_stuttering() {
    let mut board = Board::parse(
        "A...####################.......
         ..H...........................h
         B...####################.......",
    );
    let leader = board.id('H');
    board.order("AB", Order::Follow { leader, gap: CELL });
    board.run(60);
    let trace: Vec<_> = (0..120).map(|_| board.run(1).unit('B').clone()).collect();
    assert!(!strides(&trace).contains(&0), "{:?}", strides(&trace));

    board.run(120);
    assert_eq!(board.cell_of('H'), board.cell_of('h'));
    for letter in ['A', 'B'] {
        assert!(steps_apart(board.cell_of(letter), board.cell_of('H')) <= 3);
    }
}

#[test]
fn companions_let_the_hero_back_out_of_a_dead_end() {
    let mut board = Board::parse(
        "....######
         h.....ABH#
         ....######",
    );
    let leader = board.id('H');
    board.order("AB", Order::Follow { leader, gap: CELL });
    assert!(board.trace('H').len() < 150);
    assert_eq!(board.cell_of('H'), board.cell_of('h'));
}

#[test]
fn a_chaser_stands_when_its_target_is_removed() {
    let mut board = Board::parse("X.........H");
    board.attack("X", 'H', 0);
    let hero = board.id('H');
    board.run(10).crowd.remove(hero);
    assert_eq!(board.settle().unit('X').order(), Order::Stand);
}
