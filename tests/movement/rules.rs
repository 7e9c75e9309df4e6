//! The rules that hold on every tick of every test.

use std::collections::BTreeSet;

use flagstone::nav::{Crowd, Manner, Occupancy, Order, Unit};
use flagstone::space::{Cell, GroundPoint};

use crate::dice::CELL;

/// Whether one step leads from `from` to `to`, into no wall and past no wall's corner.
pub fn is_step(walls: &Occupancy, from: Cell, to: Cell) -> bool {
    let touched = [to, Cell::new(from.x, to.y), Cell::new(to.x, from.y)];
    steps_apart(from, to) <= 1 && touched.iter().all(|&cell| !walls.is_solid(cell))
}

pub fn steps_apart(a: Cell, b: Cell) -> i32 {
    (a.x - b.x).abs().max((a.y - b.y).abs())
}

/// Nobody shares a cell or touches a wall.
pub fn check_places(crowd: &Crowd) {
    let mut held = BTreeSet::new();
    for unit in crowd.units() {
        for cell in unit.cells() {
            assert!(held.insert(cell), "two units hold {cell:?}");
            assert_eq!(crowd.unit_at(cell), Some(unit.id()));
        }
        assert_eq!(crowd.unit_at(unit.cell()), Some(unit.id()));
        let half = unit.body().width * CELL / 2 - CELL / 8;
        let wall = crowd.walls().first_obstacle(unit.position(), half);
        assert_eq!(wall, None, "the box of {unit:?} is in a wall");
    }
}

/// What the rules need to remember of a unit from before a tick.
struct Before {
    position: GroundPoint,
    cells: Vec<Cell>,
    shoved: bool,
    must_stay: bool,
}

impl Before {
    fn of(unit: &Unit) -> Self {
        let is_firm = unit.body().manner != Manner::Yields && unit.order() == Order::Stand;
        Self {
            position: unit.position(),
            cells: unit.cells().collect(),
            shoved: unit.is_shoved(),
            must_stay: is_firm || unit.order() == Order::Hold,
        }
    }
}

/// Runs one tick, and checks all that it did.
pub fn tick(crowd: &mut Crowd) {
    let before: Vec<_> = crowd.units().iter().map(Before::of).collect();
    crowd.tick();
    check_places(crowd);

    let mut steps = BTreeSet::new();
    for (before, unit) in before.iter().zip(crowd.units()) {
        if before.shoved {
            assert!(crowd.walls().in_sight(before.position, unit.position()));
            continue;
        }
        let moved = before.position.distance(unit.position());
        let ground = crowd
            .walls()
            .cost(before.cells[0] + Cell::new(1, 1) * (unit.body().width / 2));
        let speed = unit.body().speed * 100 / ground.percent() as i32;
        assert!(moved <= speed + 4, "{unit:?} outran its speed");
        assert!(moved == 0 || !before.must_stay, "{unit:?} was moved aside");
        for (&from, to) in before.cells.iter().zip(unit.cells()) {
            assert!(is_step(crowd.walls(), from, to), "{from:?} to {to:?}");
            if from != to {
                steps.insert((from, to, unit.id()));
            }
        }
    }
    for &(from, to, id) in &steps {
        let across = (Cell::new(from.x, to.y), Cell::new(to.x, from.y));
        let is_diagonal = from.x != to.x && from.y != to.y;
        let passes_through = |&&(a, b, other): &&(Cell, Cell, _)| {
            other != id && ((a, b) == (to, from) || is_diagonal && (a, b) == across)
        };
        assert_eq!(
            steps.iter().find(passes_through),
            None,
            "{from:?} to {to:?}"
        );
    }
}

/// Ticks until everyone has settled, and returns the ticks that took.
pub fn settle(crowd: &mut Crowd, limit: u32) -> u32 {
    for ticks in 0..limit {
        if crowd.is_settled() {
            return ticks;
        }
        tick(crowd);
    }
    let unit = crowd.units().iter().find(|unit| !unit.is_settled());
    panic!(
        "still moving after {limit} ticks:\n{}{unit:?}",
        picture(crowd)
    );
}

/// The map, with `o` for a settled unit and `@` for any other.
pub fn picture(crowd: &Crowd) -> String {
    let walls = crowd.walls();
    let sign = |cell| match crowd.unit_at(cell).and_then(|id| crowd.unit(id)) {
        Some(unit) if unit.is_settled() => 'o',
        Some(_) => '@',
        None if walls.is_solid(cell) => '#',
        None => '.',
    };
    let row = |y| {
        (0..walls.width())
            .map(move |x| sign(Cell::new(x, y)))
            .chain(['\n'])
    };
    (0..walls.height()).flat_map(row).collect()
}
