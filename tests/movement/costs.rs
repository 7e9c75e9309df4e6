//! Roads and mud: routes against Dijkstra, and the units that walk them.

use std::collections::BTreeMap;

use flagstone::nav::{Body, Cost, Crowd, Occupancy, Order, Router};
use flagstone::space::{Cell, Facing, GroundPoint};
use pathfinding::directed::dijkstra::dijkstra_reach;

use crate::board::{Board, strides};
use crate::dice::{CELL, Dice, cells};
use crate::rules;

/// What a step costs a body, unless it does not fit or cuts a corner.
fn step_cost(walls: &Occupancy, width: i32, from: Cell, to: Cell) -> Option<u64> {
    let fits = |anchor| cells(0..width, 0..width).all(|cell| !walls.is_solid(anchor + cell));
    let touched = [from, to, Cell::new(from.x, to.y), Cell::new(to.x, from.y)];
    let percent = |anchor| {
        walls
            .cost(anchor + Cell::new(width / 2, width / 2))
            .percent()
    };
    let length = if from.x == to.x || from.y == to.y {
        2378
    } else {
        3363
    };
    (rules::steps_apart(from, to) == 1 && touched.into_iter().all(fits))
        .then(|| length * u64::from(percent(from) + percent(to)))
}

/// The cost of the cheapest route to each cell that can be reached.
fn dijkstra(walls: &Occupancy, width: i32, start: Cell) -> BTreeMap<Cell, u64> {
    let steps = |&from: &Cell| {
        let neighbours = Facing::ALL.map(|facing| from + facing.step()).into_iter();
        neighbours.filter_map(move |to| Some((to, step_cost(walls, width, from, to)?)))
    };
    (dijkstra_reach(&start, steps).map(|reached| (reached.node, reached.total_cost))).collect()
}

fn check_routes(router: &Router, dice: &mut Dice) {
    let (walls, width) = (router.walls(), dice.pick(&[1, 1, 1, 2, 3, 4]));
    let start = dice.cell(walls);
    let costs = dijkstra(walls, width, start);
    for _ in 0..20 {
        let goal = dice.cell(walls);
        let route = router.wide_route(width, start, goal);
        let cells: Vec<_> = route.cells().collect();
        let steps = cells.windows(2);
        let cost: Option<u64> = steps.map(|it| step_cost(walls, width, it[0], it[1])).sum();

        // A copy has none of the jumps that earlier searches stored.
        assert_eq!(route, router.clone().wide_route(width, start, goal));
        assert_eq!(cells[0], start);
        assert_eq!(
            cost,
            Some(costs[&cells[cells.len() - 1]]),
            "{start:?} to {goal:?}"
        );
        assert!(route.reached == costs.contains_key(&goal) || start == goal);
    }
}

#[test]
fn routes_are_as_cheap_as_dijkstras_for_any_width_as_doors_open_and_close() {
    for seed in 0..200 {
        println!("seed {seed}");
        let mut dice = Dice::new(seed);
        let mut walls = dice.walls(if seed % 20 == 0 { 60..140 } else { 1..32 });
        dice.pave(&mut walls);
        let mut doors: Vec<_> = (0..8).map(|_| dice.cell(&walls)).collect();
        doors.iter().for_each(|&door| walls.block(door));
        let mut router = Router::new(walls);
        for _ in 0..4 {
            check_routes(&router, &mut dice);
            for door in &mut doors[..dice.roll(0..8) as usize] {
                router.unblock(*door);
                *door = dice.cell(router.walls());
                router.block(*door);
            }
        }
    }
}

#[test]
fn a_walk_takes_no_longer_than_the_cheapest_route_should() {
    for seed in 0..150 {
        let mut dice = Dice::new(seed);
        let mut walls = dice.walls(8..32);
        dice.pave(&mut walls);
        let body = Body {
            width: dice.pick(&[1, 1, 2]),
            speed: CELL / 32,
            ..Body::default()
        };
        let (near, goal) = (dice.cell(&walls), dice.cell(&walls));
        let middle = GroundPoint::new(1, 1) * ((body.width - 1) * CELL / 2);
        let mut crowd = Crowd::new(walls.clone());
        let Some(id) = crowd.add(body, near.centre() + middle) else {
            continue;
        };
        let start = (crowd.units()[0].position() - middle).cell();
        if let Some(cost) = dijkstra(&walls, body.width, start).get(&goal) {
            crowd.order(id, Order::Walk(goal.centre() + middle));
            let ticks = cost * 32 / (2378 * 200);
            rules::settle(&mut crowd, (ticks + ticks / 20 + 4) as u32);
            assert_eq!(crowd.units()[0].position(), goal.centre() + middle);
        }
    }
}

fn costs_met(board: &mut Board) -> Vec<u32> {
    let trace = board.trace('A');
    let cost = |unit: &_| {
        board
            .crowd
            .walls()
            .cost(flagstone::nav::Unit::cell(unit))
            .percent()
    };
    let mut costs: Vec<_> = trace.iter().map(cost).collect();
    costs.dedup();
    costs
}

#[test]
fn a_taut_route_keeps_out_of_mud_and_on_the_road() {
    let mut marsh = Board::parse(
        "............
         ...~~~~~~...
         A..~~~~~~..a
         ...~~~~~~...
         ...~~~~~~...",
    );
    assert_eq!(costs_met(&mut marsh), [100]);
    let mut road = Board::parse(
        "A=..............=a
         .==............==.
         ..==============..",
    );
    assert_eq!(costs_met(&mut road), [100, 50, 100]);
}

#[test]
fn walking_and_steering_match_the_ground_and_a_shove_does_not() {
    let speed = Body::default().speed;
    for order in [
        Order::walk_to(Cell::new(9, 0)),
        Order::Steer(GroundPoint::new(1, 0)),
    ] {
        let mut board = Board::parse("A.==~~....");
        board.order("A", order);
        let trace: Vec<_> = (0..100).map(|_| board.run(1).unit('A').clone()).collect();
        let mut strides = strides(&trace);
        strides.dedup();
        assert_eq!(strides[..4], [speed, 2 * speed, speed / 4, speed]);
    }
    let mut board = Board::parse("A~~~~~");
    board
        .crowd
        .shove(board.id('A'), GroundPoint::new(4 * CELL, 0), 8);
    assert_eq!(board.run(8).cell_of('A'), Cell::new(4, 0));
}

#[test]
fn a_cost_is_rounded_into_its_range_and_plain_ground_keeps_no_table() {
    let percents = [0, 72, 73, 100, u32::MAX].map(|it| Cost::from_percent(it).percent());
    assert_eq!(percents, [25, 70, 75, 100, 1000]);
    let mut walls = Occupancy::new(3, 1);
    walls.set_cost_row(0, -5..9, Cost::PLAIN);
    walls.set_cost(Cell::new(3, 0), Cost::MAX);
    assert!(!walls.has_costs());
}
