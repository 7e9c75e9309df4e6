//! One unit and the walls.

use flagstone::nav::{Body, Crowd, Manner, Occupancy, Order, Router};
use flagstone::space::{Cell, Facing, GroundPoint};

use crate::board::{Board, strides, turns};
use crate::dice::{CELL, Dice, cells, every_cell};
use crate::rules;

fn hero_in_a_field() -> Board {
    let row = ".".repeat(41) + " ";
    Board::parse(&format!("{0}{1}H{1} {0}", row.repeat(20), ".".repeat(20)))
}

#[test]
fn a_unit_walks_a_straight_line_at_one_speed_and_one_facing_at_any_angle() {
    for degrees in 0..360 {
        let mut board = hero_in_a_field();
        let (sin, cos) = f64::from(degrees).to_radians().sin_cos();
        let offset = GroundPoint::new((cos * 70_000.0) as i32, (sin * 70_000.0) as i32);
        let start = board.unit('H').position();
        board.order("H", Order::Walk(start + offset));
        let trace = board.trace('H');

        let speed = Body::default().speed;
        assert_eq!(board.unit('H').position(), start + offset);
        assert_eq!(trace.len() as i32 - 1, 70_000 / speed + 1);
        for (ticks, unit) in (0..70_000 / speed).zip(&trace) {
            assert!(
                unit.position()
                    .distance(start + offset.with_length(ticks * speed))
                    <= 2
            );
        }
        assert_eq!(turns(&trace), 0);
    }
}

#[test]
fn a_held_pointer_moves_the_hero_at_full_speed_on_every_tick() {
    let mut board = Board::parse(
        "..............................
         .H......#.........##..........
         ........#.........##..........
         ........#....#....##..........
         .............#................
         .............#................
         ..............................",
    );
    let mut dice = Dice::new(3);
    let mut trace = vec![board.unit('H').clone()];
    while board.cell_of('H').x < 26 {
        let pointer = Cell::new(28, 2).centre() + dice.offset(CELL / 3);
        board.order("H", Order::Walk(pointer));
        trace.push(board.run(1).unit('H').clone());
    }
    let speed = Body::default().speed;
    assert!(
        strides(&trace)
            .iter()
            .all(|&stride| stride > speed * 9 / 10),
        "{:?}",
        strides(&trace)
    );
    assert!(trace.len() < 210, "{} ticks", trace.len());
    assert!(turns(&trace) <= 5, "{} turns", turns(&trace));
}

#[test]
fn an_order_renewed_on_every_tick_is_no_slower_than_one_given_once() {
    for seed in 0..200 {
        let mut dice = Dice::new(seed);
        let mut once = Crowd::new(dice.walls(10..40));
        let body = Body {
            manner: Manner::Player,
            ..Body::default()
        };
        let hero = once.add(body, dice.point(once.walls())).unwrap();
        let goal = dice.cell(once.walls()).centre();
        let mut held = once.clone();
        once.order(hero, Order::Walk(goal));
        let ticks = rules::settle(&mut once, 3600) as i32;

        for tick in 0..ticks * 21 / 20 + 4 {
            held.order(hero, Order::Walk(goal + GroundPoint::new(tick % 2, 0)));
            rules::tick(&mut held);
        }
        let left = |crowd: &Crowd| crowd.units()[0].cell().centre().distance(goal);
        assert_eq!(left(&held), left(&once), "seed {seed}");
    }
}

#[test]
fn the_hero_turns_back_on_the_very_next_tick() {
    let mut board = Board::parse("*..H........h");
    let before = board.run(20).unit('H').position();
    board.send("H", '*');

    let hero = board.run(1).unit('H');
    assert_eq!(hero.position().x, before.x - hero.body().speed);
    assert_eq!(hero.facing(), Facing::West);
}

#[test]
fn a_course_that_wavers_between_two_facings_keeps_one() {
    let mut board = hero_in_a_field();
    let mut trace = vec![board.unit('H').clone()];
    for tick in 0..100 {
        let offset = GroundPoint::new(10_000, if tick % 2 == 0 { 3_500 } else { 4_800 });
        board.order("H", Order::Walk(board.unit('H').position() + offset));
        trace.push(board.run(1).unit('H').clone());
    }
    assert_eq!(turns(&trace), 0);
}

#[test]
fn holding_the_button_on_a_rock_lets_the_hero_settle() {
    let mut board = Board::parse(
        "........
         ....###.
         H...###.
         ....###.
         ........",
    );
    let mut dice = Dice::new(1);
    let mut hold = |board: &mut Board| {
        board.order(
            "H",
            Order::Walk(Cell::new(5, 2).centre() + dice.offset(CELL / 2)),
        );
        board.run(1).unit('H').clone()
    };
    (0..30).for_each(|_| drop(hold(&mut board)));
    for _ in 0..60 {
        let hero = hold(&mut board);
        assert_eq!(hero.position(), Cell::new(3, 2).centre());
        assert!(hero.is_settled() && !hero.is_moving());
    }
}

#[test]
fn a_unit_repaths_when_its_corridor_closes() {
    let mut board = Board::parse(
        "A..*a
         .###.
         .....",
    );
    let door = board.cell_of('*');
    board.run(8).crowd.block([door]);
    board.assert_all_get_home();
}

#[test]
fn opening_a_door_changes_the_route_at_once() {
    let mut board = Board::parse(
        "A.+.a
         ..#..
         ..#..
         ..#..
         .....",
    );
    assert!(board.run(2).unit('A').route().count() > 1);
    board.open_doors();

    assert!(
        board
            .run(1)
            .unit('A')
            .route()
            .all(|point| point.cell().y == 0)
    );
    board.assert_all_get_home();
}

#[test]
fn a_door_that_closes_on_a_unit_puts_it_aside() {
    let mut board = Board::parse("#A*");
    board.crowd.block([board.cell_of('A')]);
    assert_eq!(board.settle().cell_of('A'), board.cell_of('*'));
}

#[test]
fn a_wide_body_takes_the_gap_that_it_fits() {
    Board::parse(
        "BBB.#.bbb
         BBB...bbb
         BBB...bbb
         ....#....
         .........
         .........
         .........",
    )
    .assert_all_get_home();
}

#[test]
fn bodies_of_any_width_get_wherever_they_fit() {
    for seed in 0..300 {
        let mut dice = Dice::new(seed);
        let (walls, width) = (dice.walls(12..40), dice.roll(1..5));
        let mut too_tight = Occupancy::new(walls.width(), walls.height());
        for corner in every_cell(&walls) {
            if cells(0..width, 0..width).any(|cell| walls.is_solid(corner + cell)) {
                too_tight.add_wall(corner);
            }
        }
        let mut crowd = Crowd::new(walls);
        let body = Body {
            width,
            ..Body::default()
        };
        let Some(id) = crowd.add(body, dice.point(crowd.walls())) else {
            assert!(every_cell(&too_tight).all(|cell| too_tight.is_solid(cell)));
            continue;
        };
        let corner = |crowd: &Crowd| crowd.units()[0].cells().next().unwrap();
        let (start, goal) = (corner(&crowd), dice.cell(&too_tight));
        let middle = GroundPoint::new(1, 1) * ((width - 1) * CELL / 2);
        crowd.order(id, Order::Walk(goal.centre() + middle));
        rules::settle(&mut crowd, 3600);

        let route = Router::new(too_tight).route(start, goal);
        assert_eq!(Some(corner(&crowd)), route.cells().last(), "seed {seed}");
    }
}

#[test]
fn a_pack_spawns_on_one_side_of_a_wall_until_that_side_is_full() {
    let mut board = Board::parse("...*#..");
    let point = board.cell_of('*').centre();
    let mut spawn = || {
        let id = board.crowd.add(Body::default(), point)?;
        Some(board.crowd.unit(id)?.cell().x)
    };
    assert_eq!(
        std::iter::from_fn(&mut spawn).collect::<Vec<_>>(),
        [3, 2, 1, 0, 5, 6]
    );
}

#[test]
fn a_frozen_unit_keeps_its_order() {
    let mut board = Board::parse("A......a");
    let id = board.id('A');
    board.run(10).crowd.set_speed(id, 0);
    let frozen = board.unit('A').position();
    assert_eq!(board.run(30).unit('A').position(), frozen);

    board.crowd.set_speed(id, Body::MAX_SPEED);
    board.assert_all_get_home();
}

#[test]
fn a_teleported_unit_goes_on_from_there() {
    let mut board = Board::parse("A..#*..a");
    board
        .crowd
        .teleport(board.id('A'), board.cell_of('*').centre());
    board.assert_all_get_home();
}
