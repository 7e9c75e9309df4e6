//! A few units in each other's way.

use flagstone::nav::{Body, Order};

use crate::board::{Board, strides};

#[test]
fn two_who_meet_in_the_open_pass_without_stopping() {
    let mut board = Board::parse(
        "............
         bA........Ba
         ............",
    );
    assert!(board.trace('A').len() < 85);
    board.assert_all_get_home();
}

#[test]
fn a_unit_queues_behind_a_slow_one_at_its_pace() {
    let mut board = Board::parse("A..S..........as");
    let strides = strides(&board.trace('A'));

    assert!(
        strides.iter().filter(|&&stride| stride == 0).count() < 20,
        "{strides:?}"
    );
    board.assert_all_get_home();
}

#[test]
fn a_unit_overtakes_a_slow_one_where_there_is_room() {
    let mut board = Board::parse(
        "A..S..........sa
         ................",
    );
    assert!(board.trace('A').len() < 130);
    board.assert_all_get_home();
}

#[test]
fn a_file_walks_through_a_corridor_at_full_speed() {
    let mut board = Board::parse("ABCD................abcd");
    assert!(board.trace('A').len() as i32 <= 20 * 4096 / Body::default().speed + 10);
    board.assert_all_get_home();
}

#[test]
fn an_idle_friend_steps_out_of_a_door_and_returns() {
    Board::parse(
        "...#...
         A..B..a
         ...#...",
    )
    .assert_all_get_home();
}

#[test]
fn a_row_of_idle_friends_makes_way_and_returns() {
    Board::parse(
        "..######...
         H.BCDEF...h
         ..######...",
    )
    .assert_all_get_home();
}

#[test]
fn a_friend_is_not_disturbed_if_a_step_round_will_do() {
    let mut board = Board::parse(
        "...B...
         A..C..a
         .......",
    );
    while !board.crowd.is_settled() {
        assert!(board.run(1).unit('B').is_settled() && board.unit('C').is_settled());
    }
    board.assert_all_get_home();
}

#[test]
fn one_of_two_backs_out_of_a_corridor() {
    Board::parse(
        "..##########..
         bA..........Ba
         ..##########..",
    )
    .assert_all_get_home();
}

#[test]
fn two_pass_by_way_of_a_niche() {
    Board::parse(
        "bA........Ba
         ###.########",
    )
    .assert_all_get_home();
}

#[test]
fn two_files_pass_through_one_corridor() {
    Board::parse(
        "d.A.##########.D.a
         e.B............E.b
         f.C.##########.F.c",
    )
    .assert_all_get_home();
}

#[test]
fn a_unit_backs_out_of_a_dead_end_to_let_another_leave() {
    Board::parse(
        "b..######
         .A.....aB
         ...######",
    )
    .assert_all_get_home();
}

#[test]
fn idle_friends_leave_a_dead_end_to_let_another_in_and_follow_it() {
    Board::parse(
        "...#######
         .A..B.C..a
         ...#######",
    )
    .assert_all_get_home();
}

#[test]
fn three_reverse_their_order_in_a_dead_end() {
    Board::parse(
        "...#######
         ....ABCcba
         ...#######",
    )
    .assert_all_get_home();
}

#[test]
fn a_guard_or_an_enemy_in_a_door_is_passed_by_the_far_door() {
    for blocker in ["G", "X"] {
        let picture = format!("A.{blocker}.a {} .....", "..#.. ".repeat(60));
        Board::parse(&picture).assert_all_get_home();
    }
}

#[test]
fn two_guarded_doors_do_not_send_a_unit_back_and_forth() {
    let wall = "..#.. ".repeat(20);
    Board::parse(&format!("A.X.a {wall} ..Y.. {wall} .....")).assert_all_get_home();
}

#[test]
fn a_unit_stops_before_an_enemy_in_the_only_door() {
    let mut board = Board::parse(
        "...#..
         A.*X.a
         ...#..",
    );
    assert_eq!(board.settle().cell_of('A'), board.cell_of('*'));
    assert_eq!(board.cell_of('X'), board.drawn_at('X'));
}

#[test]
fn nobody_squeezes_between_two_enemies_at_a_corner() {
    let mut board = Board::parse(
        "AX
         Ya",
    );
    assert_eq!(board.settle().cell_of('A'), board.drawn_at('A'));
}

#[test]
fn a_friend_in_mid_swing_is_waited_for() {
    let mut board = Board::parse(
        "..#..
         A.B.a
         ..#..",
    );
    board.order("B", Order::Hold);
    board.run(40).order("B", Order::Stand);
    board.assert_all_get_home();
}

#[test]
fn the_hero_takes_the_place_of_an_idle_friend() {
    let mut board = Board::parse(
        ".....
         H..A.
         .....",
    );
    board.send("H", 'A');
    assert_eq!(board.settle().cell_of('H'), board.drawn_at('A'));
}

#[test]
fn a_held_pointer_leads_the_hero_out_of_a_pocket_of_enemies() {
    let mut board = Board::parse(
        "..........
         ...#X#....
         H....Y...*
         ...#Z#....
         ..........",
    );
    assert_eq!(
        board.hold_pointer('*', 110).cell_of('H'),
        board.cell_of('*')
    );
}

#[test]
fn a_held_pointer_leads_the_hero_round_an_enemy_in_a_door() {
    let mut board = Board::parse(&format!("H.X.* {} .....", "..#.. ".repeat(30)));
    assert_eq!(
        board.hold_pointer('*', 560).cell_of('H'),
        board.cell_of('*')
    );
}

#[test]
fn small_friends_clear_a_gate_for_a_wide_one() {
    Board::parse(
        ".....#.......
         BBB..A....bbb
         BBB..C....bbb
         BBB..D....bbb
         .....#.......",
    )
    .assert_all_get_home();
}

#[test]
fn a_wide_friend_steps_out_of_a_gate() {
    Board::parse(
        "....##....
         A...BB...a
         ....BB....
         ....##....
         ....##....",
    )
    .assert_all_get_home();
}
