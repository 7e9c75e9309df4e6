//! The router against Dijkstra.

use std::collections::BTreeMap;

use flagstone::nav::{Occupancy, Router};
use flagstone::space::{Cell, Facing};
use pathfinding::directed::dijkstra::dijkstra_reach;

use crate::board::Board;
use crate::dice::{Dice, every_cell};
use crate::rules::is_step;

fn distance_squared(a: Cell, b: Cell) -> i64 {
    i64::from(a.x - b.x).pow(2) + i64::from(a.y - b.y).pow(2)
}

/// In billionths of a cell, which is far finer than the router's own costs.
fn step_length(from: Cell, to: Cell) -> u64 {
    ((distance_squared(from, to) as f64).sqrt() * 1e9) as u64
}

/// The length of the shortest route to each cell that can be reached.
fn dijkstra(walls: &Occupancy, start: Cell) -> BTreeMap<Cell, u64> {
    let steps = |&from: &Cell| {
        (Facing::ALL
            .into_iter()
            .map(move |facing| from + facing.step()))
        .filter(move |&to| is_step(walls, from, to))
        .map(move |to| (to, step_length(from, to)))
    };
    (dijkstra_reach(&start, steps).map(|reached| (reached.node, reached.total_cost))).collect()
}

fn check_routes_from(router: &Router, start: Cell, dice: &mut Dice) {
    let walls = router.walls();
    if walls.is_solid(start) {
        let route = router.route(start, dice.cell(walls));
        return assert_eq!((route.reached, route.corners), (false, vec![start]));
    }
    let lengths = dijkstra(walls, start);
    for _ in 0..20 {
        let goal = dice.cell(walls) + Cell::new(dice.roll(-3..4), dice.roll(-3..4));
        let route = router.route(start, goal);
        let cells: Vec<_> = route.cells().collect();
        let end = cells[cells.len() - 1];
        let nearest = lengths
            .keys()
            .map(|&cell| distance_squared(cell, goal))
            .min();
        let length: u64 = cells
            .windows(2)
            .map(|pair| step_length(pair[0], pair[1]))
            .sum();

        assert_eq!(cells[0], start);
        assert!(
            cells
                .windows(2)
                .all(|pair| is_step(walls, pair[0], pair[1]))
        );
        assert_eq!(route.reached, lengths.contains_key(&goal));
        assert_eq!(route.reached, router.connected(start, goal));
        assert_eq!(Some(distance_squared(end, goal)), nearest);
        assert_eq!(length, lengths[&end], "from {start:?} to {goal:?}");
    }
}

#[test]
fn routes_are_as_short_as_dijkstras_and_end_nearest_to_the_goal() {
    for seed in 0..150 {
        let mut dice = Dice::new(seed);
        let router = Router::new(dice.walls(if seed % 10 == 0 { 60..140 } else { 1..40 }));
        for _ in 0..3 {
            check_routes_from(&router, dice.cell(router.walls()), &mut dice);
        }
    }
}

#[test]
fn routes_stay_shortest_as_doors_open_and_close() {
    for seed in 0..40 {
        let mut dice = Dice::new(seed);
        let mut router = Router::new(dice.walls(3..16));
        let mut doors = Vec::new();
        for _ in 0..60 {
            if doors.is_empty() || dice.roll(0..5) < 3 {
                doors.push(dice.cell(router.walls()));
                router.block(doors[doors.len() - 1]);
            } else {
                router.unblock(doors.swap_remove(dice.roll(0..doors.len() as i32) as usize));
            }
            check_routes_from(&router, dice.cell(router.walls()), &mut dice);
        }
    }
}

#[test]
fn doors_cut_and_join_a_map_of_many_blocks() {
    for seed in 0..12 {
        let mut dice = Dice::new(seed);
        let mut router = Router::new(dice.walls(100..270));
        let (middle, step) = (dice.cell(router.walls()), dice.pick(&Facing::ALL).step());
        let fence: Vec<_> = (-270..270).map(|steps| middle + step * steps).collect();
        check_routes_from(&router, dice.cell(router.walls()), &mut dice);
        fence.iter().for_each(|&cell| router.block(cell));
        check_routes_from(&router, dice.cell(router.walls()), &mut dice);
        (fence[268..273].iter()).for_each(|&cell| router.unblock(cell));
        check_routes_from(&router, dice.cell(router.walls()), &mut dice);
    }
}

#[test]
fn a_route_of_two_million_cells_is_not_refused() {
    let mut walls = Occupancy::new(2000, 2001);
    for y in (1..2001).step_by(2) {
        walls.add_wall_row(y, if y % 4 == 1 { 0..1999 } else { 1..2000 });
    }
    let route = Router::new(walls).route(Cell::new(0, 0), Cell::new(1999, 2000));

    assert!(route.reached);
    assert_eq!(route.cells().count(), 1001 * 2000 + 1000);
}

#[test]
fn a_cell_opens_only_when_nothing_covers_it() {
    let (wall, floor) = (Cell::new(0, 0), Cell::new(1, 0));
    let mut walls = Occupancy::new(2, 1);
    walls.block(wall);
    walls.add_wall(wall);
    walls.block(floor);
    walls.block(floor);

    walls.unblock(wall);
    walls.unblock(floor);
    assert!(walls.is_solid(wall) && walls.is_solid(floor));
    walls.unblock(wall);
    walls.unblock(floor);
    assert!(walls.is_solid(wall) && !walls.is_solid(floor));
}

#[test]
fn a_row_of_wall_is_the_same_as_its_cells() {
    let mut dice = Dice::new(1);
    for _ in 0..1000 {
        let mut by_row = Occupancy::new(dice.roll(1..40), 3);
        by_row.block(dice.cell(&by_row));
        let mut by_cell = by_row.clone();
        let (y, columns) = (dice.roll(-1..4), dice.roll(-5..40)..dice.roll(-5..50));
        by_row.add_wall_row(y, columns.clone());
        columns.for_each(|x| by_cell.add_wall(Cell::new(x, y)));
        assert_eq!(by_row, by_cell);
    }
}

#[test]
fn the_largest_area_is_found_by_its_middle() {
    let board = Board::parse(
        "..#.....#.
         ..#..*..#.
         ..#.....#.",
    );
    assert_eq!(
        board.crowd.router().largest_area(),
        Some(board.cell_of('*'))
    );
    assert_eq!(Board::parse("##").crowd.router().largest_area(), None);
    assert_eq!(Router::new(Occupancy::new(0, 0)).largest_area(), None);
}

#[test]
fn the_nearest_open_cell_is_the_nearest_of_all() {
    for seed in 0..100 {
        let mut dice = Dice::new(seed);
        let router = Router::new(dice.walls(1..12));
        let cell = Cell::new(dice.roll(-5..17), dice.roll(-5..17));
        let open = every_cell(router.walls()).filter(|&open| !router.walls().is_solid(open));

        let distance = |open| distance_squared(open, cell);
        assert_eq!(
            router.nearest_open(cell).map(distance),
            open.map(distance).min()
        );
    }
}
