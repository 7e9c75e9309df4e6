//! Seeded random inputs.

use std::ops::Range;

use flagstone::nav::{Cost, Occupancy};
use flagstone::space::{Cell, GroundPoint};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

pub const CELL: i32 = GroundPoint::PER_CELL;

pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    pub fn roll(&mut self, range: Range<i32>) -> i32 {
        range.start + (self.0.next_u32() % range.len() as u32) as i32
    }

    pub fn one_in(&mut self, chances: i32) -> bool {
        self.roll(0..chances) == 0
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.roll(0..choices.len() as i32) as usize]
    }

    /// `count` of the choices, none of them twice.
    pub fn deal<T>(&mut self, mut choices: Vec<T>, count: usize) -> Vec<T> {
        let draw = |_| choices.swap_remove(self.roll(0..choices.len() as i32) as usize);
        (0..count).map(draw).collect()
    }

    pub fn cell(&mut self, walls: &Occupancy) -> Cell {
        Cell::new(self.roll(0..walls.width()), self.roll(0..walls.height()))
    }

    pub fn offset(&mut self, most: i32) -> GroundPoint {
        GroundPoint::new(self.roll(-most..most), self.roll(-most..most))
    }

    pub fn point(&mut self, walls: &Occupancy) -> GroundPoint {
        self.cell(walls).centre() + self.offset(CELL / 2)
    }

    /// A map of rocks and of straight and diagonal walls, from empty to choked.
    pub fn walls(&mut self, sides: Range<i32>) -> Occupancy {
        let mut walls = Occupancy::new(self.roll(sides.clone()), self.roll(sides));
        let area = walls.width() * walls.height();
        for _ in 0..area * self.pick(&[0, 1, 5, 15, 35]) / 100 {
            walls.add_wall(self.cell(&walls));
        }
        for _ in 0..self.roll(0..area / 100 + 1) {
            let start = self.cell(&walls);
            let step = Cell::from(self.pick(&[[1, 0], [0, 1], [1, 1], [1, -1]]));
            (0..self.roll(2..16)).for_each(|steps| walls.add_wall(start + step * steps));
        }
        walls
    }

    /// Lays marshes, roads and puddles on a map.
    pub fn pave(&mut self, walls: &mut Occupancy) {
        let percents = [25, 50, 70, 95, 100, 105, 150, 200, 300, 1000];
        for _ in 0..self.roll(1..10) {
            let (start, cost) = (self.cell(walls), Cost::from_percent(self.pick(&percents)));
            let step = Cell::from(self.pick(&[[1, 0], [0, 1], [1, 1], [1, -1], [2, 1]]));
            let (length, side) = self.pick(&[(1, 12), (3, 6), (60, 1), (60, 3)]);
            for offset in cells(0..side, 0..side) {
                (0..length).for_each(|steps| walls.set_cost(start + offset + step * steps, cost));
            }
        }
        for _ in 0..walls.width() * walls.height() * self.pick(&[0, 0, 2, 50]) / 100 {
            walls.set_cost(self.cell(walls), Cost::from_percent(self.pick(&percents)));
        }
    }
}

pub fn cells(columns: Range<i32>, rows: Range<i32>) -> impl Iterator<Item = Cell> {
    rows.flat_map(move |y| columns.clone().map(move |x| Cell::new(x, y)))
}

pub fn every_cell(walls: &Occupancy) -> impl Iterator<Item = Cell> + use<> {
    cells(0..walls.width(), 0..walls.height())
}
