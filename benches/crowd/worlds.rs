//! Crowds that keep going for as long as they are measured.

use std::time::{Duration, Instant};

use flagstone::nav::{Body, Crowd, Manner, Occupancy, Order, Target, UnitId};
use flagstone::space::Cell;

use crate::lands::{self, Dice, Generator, cells};

/// Cells of map for each unit. A screen then holds about fifty.
const ROOM_EACH: usize = 32;
/// How far, along each axis, an errand leads: about a screen and a half.
pub const ERRAND: i32 = 64;
/// Ticks that pass before measuring, so that the first rush of orders is over.
const WARM_UP: usize = 600;

pub struct World {
    pub crowd: Crowd,
    /// Those who are sent somewhere new whenever they arrive.
    walkers: Vec<UnitId>,
    errand: i32,
    /// Cells that close and open in turn, and the ticks so far.
    gate: Vec<Cell>,
    ticks: usize,
    dice: Dice,
}

impl World {
    /// Units on a map that grows with their number, each with goals up to `errand` cells away.
    pub fn walkers(land: Generator, count: usize, errand: i32) -> Self {
        let mut world = Self::new(land((count * ROOM_EACH).isqrt() as i32), errand);
        let hub = world.crowd.router().largest_area().expect("open ground");
        while world.walkers.len() < count {
            let cell = world.dice.cell(world.crowd.walls());
            if world.crowd.router().connected(hub, cell) {
                world
                    .walkers
                    .extend(world.crowd.add(Body::default(), cell.centre()));
            }
        }
        world.warmed_up()
    }

    /// Units in one half of a field, all after a hero who starts in the other. The wall between the
    /// halves has a gate of `gate` cells, which may be none.
    pub fn chasers(count: usize, gate: i32) -> Self {
        let side = (count * ROOM_EACH).isqrt() as i32;
        let mut walls = lands::field(side);
        walls.add_wall_row(side / 2, gate..side);
        let mut world = Self::new(walls, ERRAND);
        let player = Body {
            manner: Manner::Player,
            team: 1,
            ..Body::default()
        };
        let start = Cell::new(side / 2, side * 3 / 4).centre();
        let hero = world.crowd.add(player, start).expect("room for the hero");
        world.walkers.push(hero);
        let target = Target::Unit(hero);
        for cell in cells(side, side / 2 - 8).step_by(ROOM_EACH / 3).take(count) {
            let id = world
                .crowd
                .add(Body::default(), cell.centre())
                .expect("room in the pen");
            world.crowd.order(id, Order::Approach { target, reach: 0 });
        }
        assert_eq!(world.crowd.units().len(), count + 1);
        world.warmed_up()
    }

    /// A player and 200 others, sent anywhere on a vast map. A wall runs across it, and a gate that
    /// cuts the map in two closes or opens every second.
    pub fn vast(mut walls: Occupancy) -> Self {
        const GATE: i32 = 32;
        let (side, middle) = (walls.width(), walls.width() / 2 + 1);
        walls.add_wall_row(middle, 0..middle);
        walls.add_wall_row(middle, middle + GATE..side);
        let mut world = Self::new(walls, side / 2);
        world.gate = (middle..middle + GATE)
            .map(|x| Cell::new(x, middle))
            .collect();
        for manner in [Manner::Player].into_iter().chain([Manner::Yields; 200]) {
            let (body, at) = (
                Body {
                    manner,
                    ..Body::default()
                },
                world.dice.cell(world.crowd.walls()),
            );
            world.walkers.extend(world.crowd.add(body, at.centre()));
        }
        world
    }

    fn new(walls: Occupancy, errand: i32) -> Self {
        Self {
            crowd: Crowd::new(walls),
            walkers: Vec::new(),
            errand,
            gate: Vec::new(),
            ticks: 0,
            dice: Dice::new(9),
        }
    }

    fn warmed_up(mut self) -> Self {
        for _ in 0..WARM_UP {
            self.tick();
        }
        self
    }

    /// Gives the idle new goals, and returns the time of the next tick, with all its searches.
    pub fn tick(&mut self) -> Duration {
        for &id in &self.walkers {
            let idle = self.crowd.unit(id).filter(|unit| unit.is_settled());
            if let Some(cell) = idle.map(|unit| unit.cell()) {
                let goals = std::iter::repeat_with(|| self.dice.cell_near(cell, self.errand));
                let goal = goals
                    .take(100)
                    .find(|&goal| self.crowd.router().connected(cell, goal));
                self.crowd.order(id, Order::walk_to(goal.unwrap_or(cell)));
            }
        }
        let started = Instant::now();
        self.ticks += 1;
        match self.ticks % 120 {
            _ if self.gate.is_empty() => {}
            60 => self.crowd.block(self.gate.iter().copied()),
            0 => self.crowd.unblock(self.gate.iter().copied()),
            _ => {}
        }
        self.crowd.tick();
        started.elapsed()
    }
}
