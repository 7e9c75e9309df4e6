//! Box queries, lines of sight and missiles.

use flagstone::nav::{Body, Crowd, Hit, Occupancy};
use flagstone::space::{Cell, GroundPoint};

use crate::board::Board;
use crate::dice::{CELL, Dice, cells};

fn solid_cells(walls: &Occupancy) -> impl Iterator<Item = Cell> {
    cells(-4..walls.width() + 4, -4..walls.height() + 4).filter(|&cell| walls.is_solid(cell))
}

/// The share of a move at which a box first overlaps a cell, by the textbook slab test.
fn contact(from: GroundPoint, by: GroundPoint, half: i32, cell: Cell) -> Option<f64> {
    let reach = f64::from(half + CELL / 2);
    let (mut first, mut last) = (0.0_f64, 1.0_f64);
    let offset = cell.centre() - from;
    for (offset, by) in [(offset.x, by.x), (offset.y, by.y)] {
        let (offset, by) = (f64::from(offset), f64::from(by));
        if by == 0.0 && offset.abs() >= reach {
            return None;
        } else if by != 0.0 {
            let (a, b) = ((offset - reach) / by, (offset + reach) / by);
            (first, last) = (first.max(a.min(b)), last.min(a.max(b)));
        }
    }
    (first < last).then_some(first)
}

#[test]
fn boxes_and_sweeps_meet_what_a_test_of_every_cell_meets() {
    for seed in 0..200 {
        let mut dice = Dice::new(seed);
        let walls = dice.walls(4..24);
        for _ in 0..100 {
            // Round numbers make boxes graze edges and corners exactly.
            let grain = dice.pick(&[1, CELL / 4]);
            let round =
                |point: GroundPoint| GroundPoint::new(point.x / grain, point.y / grain) * grain;
            let (from, by) = (round(dice.point(&walls)), round(dice.offset(12 * CELL)));
            let half = dice.pick(&[1, 100, CELL / 4, CELL / 2, CELL]);

            let still = GroundPoint::default();
            let under =
                solid_cells(&walls).find(|&cell| contact(from, still, half, cell).is_some());
            assert_eq!(walls.first_obstacle(from, half), under);

            let sweep = walls.sweep(from, from + by, half);
            let contacts = solid_cells(&walls).filter_map(|cell| contact(from, by, half, cell));
            let first = contacts.reduce(f64::min);
            assert_eq!(
                sweep.hit.map(|cell| contact(from, by, half, cell).unwrap()),
                first
            );
            let share = |side: i32| (f64::from(side) * first.unwrap_or(1.0)) as i32;
            assert!(
                sweep
                    .end
                    .distance(from + GroundPoint::new(share(by.x), share(by.y)))
                    <= 1
            );
            assert_eq!(walls.first_obstacle(sweep.end, half), under);
        }
    }
}

#[test]
fn nobody_sees_between_walls_that_touch_at_a_corner() {
    let board = Board::parse(
        "1#
         #2",
    );
    let [from, to] = ['1', '2'].map(|sign| board.cell_of(sign).centre());
    assert!(!board.crowd.walls().in_sight(from, to));
}

#[test]
fn the_fastest_missile_hits_the_first_enemy_or_wall() {
    let board = Board::parse("H.A..X.Y#.Z");
    let (from, far) = (board.unit('H').position(), GroundPoint::new(i32::MAX, 0));

    let at_enemies = board
        .crowd
        .shoot(from, far, 0, |unit| unit.body().team == 1);
    assert_eq!(at_enemies.hit, Some(Hit::Unit(board.id('X'))));
    let at_the_last = board
        .crowd
        .shoot(from, far, 100, |unit| unit.id() == board.id('Z'));
    assert_eq!(at_the_last.hit, Some(Hit::Wall(board.cell_of('#'))));
    assert_eq!(at_the_last.end.x, 8 * CELL - 100);
}

#[test]
fn a_circle_finds_the_units_that_it_touches_nearest_first() {
    let mut dice = Dice::new(1);
    let mut crowd = Crowd::new(Occupancy::new(60, 60));
    for _ in 0..400 {
        let body = Body {
            width: dice.pick(&[1, 1, 2, 3]),
            ..Body::default()
        };
        crowd.add(body, dice.point(crowd.walls()));
    }
    for _ in 0..300 {
        let (centre, radius) = (dice.point(crowd.walls()), dice.roll(0..12 * CELL));
        let mut touched: Vec<_> = (crowd.units().iter())
            .map(|unit| {
                (
                    unit.position().distance(centre) - unit.body().width * CELL / 2,
                    unit.id(),
                )
            })
            .filter(|&(gap, _)| gap <= radius)
            .collect();
        touched.sort();
        let ids: Vec<_> = touched.into_iter().map(|(_, id)| id).collect();
        assert_eq!(crowd.within(centre, radius), ids);
    }
}
