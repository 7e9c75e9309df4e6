//! Free movement and shoves.

use flagstone::nav::{Body, Order, Unit};
use flagstone::space::{Facing, GroundPoint};

use crate::board::{Board, strides, turns};
use crate::dice::CELL;

fn steer(board: &mut Board, facing: Facing, ticks: u32) -> Vec<Unit> {
    let step = facing.step();
    board.order("H", Order::Steer(GroundPoint::new(step.x, step.y)));
    let start = board.unit('H').clone();
    [start]
        .into_iter()
        .chain((0..ticks).map(|_| board.run(1).unit('H').clone()))
        .collect()
}

#[test]
fn steering_has_one_speed_in_all_directions() {
    for facing in Facing::ALL {
        let mut board = Board::parse("..... ..... ..H.. ..... .....");
        let trace = steer(&mut board, facing, 10);

        assert!(
            strides(&trace)
                .iter()
                .all(|stride| (stride - Body::default().speed).abs() <= 1)
        );
        assert_eq!(trace[1].facing(), facing);
    }
}

#[test]
fn the_hero_stops_against_a_wall_that_is_met_square_on() {
    let mut board = Board::parse(
        "...#
         H..#
         ...#",
    );
    steer(&mut board, Facing::East, 40);
    assert_eq!(
        board.unit('H').position(),
        GroundPoint::new(3 * CELL - CELL * 3 / 8, CELL * 3 / 2)
    );
}

#[test]
fn the_hero_slides_along_a_wall_that_is_met_at_a_slant() {
    let mut board = Board::parse(
        "########
         H......*",
    );
    let trace = steer(&mut board, Facing::NorthEast, 75);
    assert_eq!(board.cell_of('H'), board.cell_of('*'));
    assert_eq!(turns(&trace), 0);
}

#[test]
fn the_hero_glides_along_a_45_degree_wall_in_a_straight_line() {
    let mut board = Board::parse(
        "..........#
         .........##
         ........###
         .......####
         ......#####
         .....######
         ....#######
         H..########",
    );
    let trace = steer(&mut board, Facing::East, 65);
    for pair in trace[35..].windows(2) {
        let step = pair[1].position() - pair[0].position();
        assert_eq!((step.x, step.y), (386, -386));
    }
    assert_eq!(turns(&trace), 0);
}

#[test]
fn the_hero_is_guided_into_a_door_that_is_just_missed() {
    let mut board = Board::parse(
        "...#...
         H..#...
         .......
         ...#...",
    );
    steer(&mut board, Facing::East, 60);
    assert_eq!(board.cell_of('H').x, 6);
}

#[test]
fn steering_moves_a_friend_aside_but_not_an_enemy() {
    let mut board = Board::parse(
        "H.A...*X.
         ####.####",
    );
    steer(&mut board, Facing::East, 150);
    assert_eq!(board.cell_of('H'), board.cell_of('*'));
    assert_eq!(board.cell_of('X'), board.drawn_at('X'));
}

#[test]
fn a_dash_covers_its_length_in_its_time() {
    let mut board = Board::parse("H.....*..");
    board
        .crowd
        .shove(board.id('H'), GroundPoint::new(6 * CELL, 0), 7);

    assert_eq!(board.trace('H').len(), 8);
    assert_eq!(board.unit('H').position(), board.cell_of('*').centre());
}

#[test]
fn the_hardest_knock_back_stops_at_a_wall_or_a_unit() {
    for picture in ["A..*#....", "A..*X...."] {
        let mut board = Board::parse(picture);
        board
            .crowd
            .shove(board.id('A'), GroundPoint::new(i32::MAX, 0), 1);
        assert_eq!(board.settle().cell_of('A'), board.cell_of('*'));
    }
}

#[test]
fn a_walker_that_is_knocked_back_goes_on() {
    let mut board = Board::parse(
        "....A...a
         .........",
    );
    let id = board.id('A');
    board
        .run(5)
        .crowd
        .shove(id, GroundPoint::new(-3 * CELL, CELL), 6);
    assert_eq!(board.run(6).unit('A').facing(), Facing::East);
    board.assert_all_get_home();
}
