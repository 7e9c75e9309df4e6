//! Seeded maps of several kinds, for the route and crowd benchmarks.

use flagstone::nav::{Cost, Occupancy};
use flagstone::space::Cell;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

/// Makes a square map with the given side.
pub type Generator = fn(i32) -> Occupancy;

pub const KINDS: [(&str, Generator); 4] = [
    ("caves", caves),
    ("rooms", rooms),
    ("maze", maze),
    ("field", field),
];

pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    pub fn below(&mut self, limit: i32) -> i32 {
        (self.0.next_u32() % limit as u32) as i32
    }

    pub fn cell(&mut self, walls: &Occupancy) -> Cell {
        Cell::new(self.below(walls.width()), self.below(walls.height()))
    }

    pub fn cell_near(&mut self, cell: Cell, radius: i32) -> Cell {
        cell + Cell::from([(); 2].map(|()| self.below(2 * radius + 1) - radius))
    }
}

pub fn cells(width: i32, height: i32) -> impl Iterator<Item = Cell> {
    (0..height).flat_map(move |y| (0..width).map(move |x| Cell::new(x, y)))
}

fn solid_where(side: i32, mut solid: impl FnMut(Cell) -> bool) -> Occupancy {
    let mut walls = Occupancy::new(side, side);
    cells(side, side)
        .filter(|&cell| solid(cell))
        .for_each(|cell| walls.add_wall(cell));
    walls
}

/// Noise, smoothed by a cellular automaton.
fn caves(side: i32) -> Occupancy {
    let mut dice = Dice::new(1);
    (0..5).fold(solid_where(side, |_| dice.below(100) < 45), |walls, _| {
        solid_where(side, |cell| {
            let around = cells(3, 3).map(|offset| cell + offset - Cell::new(1, 1));
            around.filter(|&near| walls.is_solid(near)).count() >= 5
        })
    })
}

/// Rooms of 15×15, with a door two cells wide in four walls out of five.
fn rooms(side: i32) -> Occupancy {
    const ROOM: i32 = 16;
    let mut dice = Dice::new(2);
    let mut walls = Occupancy::new(side, side);
    for room in cells(side / ROOM + 1, side / ROOM + 1) {
        for along in [Cell::new(1, 0), Cell::new(0, 1)] {
            let start = if dice.below(5) == 0 {
                ROOM
            } else {
                1 + dice.below(ROOM - 2)
            };
            for step in (0..ROOM).filter(|step| !(start..start + 2).contains(step)) {
                walls.add_wall(room * ROOM + along * step - Cell::new(1, 1));
            }
        }
    }
    walls
}

/// A maze with no loops, whose passages are three cells wide.
fn maze(side: i32) -> Occupancy {
    const PITCH: i32 = 4;
    let mut dice = Dice::new(3);
    let mut visited = Occupancy::new(side / PITCH, side / PITCH);
    let mut dug = Occupancy::new(side, side);
    let mut trail = vec![Cell::default()];
    while let Some(&room) = trail.last() {
        visited.add_wall(room);
        let steps = [[1, 0], [0, 1], [-1, 0], [0, -1]]
            .map(Cell::from)
            .into_iter();
        let steps: Vec<_> = steps
            .filter(|&step| !visited.is_solid(room + step))
            .collect();
        if steps.is_empty() {
            trail.pop();
            continue;
        }
        let step = steps[dice.below(steps.len() as i32) as usize];
        for (gone, offset) in (0..=PITCH).flat_map(|gone| cells(3, 3).map(move |cell| (gone, cell)))
        {
            dug.add_wall(room * PITCH + step * gone + offset);
        }
        trail.push(room + step);
    }
    solid_where(side, |cell| !dug.is_solid(cell))
}

/// Open ground, with trees and huts of 1 to 8 cells a side on about a tenth of it.
pub fn field(side: i32) -> Occupancy {
    let mut dice = Dice::new(4);
    let mut walls = Occupancy::new(side, side);
    for _ in 0..side * side / 200 {
        let corner = dice.cell(&walls);
        cells(1 + dice.below(8), 1 + dice.below(8)).for_each(|cell| walls.add_wall(corner + cell));
    }
    walls
}

/// Single solid cells on a tenth of the ground, so that nearly every open one is by a corner.
pub fn noise(side: i32) -> Occupancy {
    let mut dice = Dice::new(5);
    solid_where(side, |_| dice.below(10) == 0)
}

/// Lays round marshes on about a tenth of a map, and over them four winding roads three cells wide.
pub fn paved(mut walls: Occupancy) -> Occupancy {
    let (mut dice, side) = (Dice::new(6), walls.width());
    for _ in 0..8 {
        let (middle, radius) = (dice.cell(&walls), side / 32 + dice.below(side / 16));
        for y in -radius..=radius {
            let half = (radius * radius - y * y).isqrt();
            let columns = middle.x - half..middle.x + half + 1;
            walls.set_cost_row(middle.y + y, columns, Cost::from_percent(300));
        }
    }
    for road in 0..4 {
        let (mut across, mut drift) = (dice.below(side), 0);
        for along in 0..side {
            drift = if along % 32 == 0 {
                dice.below(3) - 1
            } else {
                drift
            };
            across += drift * (along % 2);
            for across in across..across + 3 {
                let cell = [[along, across], [across, along]][road % 2];
                walls.set_cost(cell.into(), Cost::from_percent(70));
            }
        }
    }
    walls
}
