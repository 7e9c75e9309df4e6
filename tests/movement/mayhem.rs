//! Random walls, doors, orders, speeds, widths, steering and shoves, with every rule checked on
//! every tick.

use flagstone::nav::{Body, Crowd, Manner, Order, Target, UnitId};
use flagstone::space::{Cell, Facing};

use crate::dice::{CELL, Dice};
use crate::rules;

/// A crowd, and a seeded stream of things that happen to it.
pub struct Mayhem {
    pub crowd: Crowd,
    dice: Dice,
    doors: Vec<Cell>,
}

impl Mayhem {
    pub fn new(seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        let mut walls = dice.walls(10..30);
        if seed % 4 == 3 {
            dice.pave(&mut walls);
        }
        let crowd = Crowd::new(walls);
        let mut mayhem = Self {
            crowd,
            dice,
            doors: Vec::new(),
        };
        (0..mayhem.dice.roll(4..40)).for_each(|_| mayhem.spawn());
        mayhem
    }

    fn spawn(&mut self) {
        let dice = &mut self.dice;
        let body = Body {
            width: dice.pick(&[1, 1, 1, 1, 1, 1, 2, 3]),
            speed: dice.roll(150..Body::MAX_SPEED),
            team: dice.pick(&[0, 0, 0, 1]),
            manner: match dice.roll(0..12) {
                0 => Manner::Player,
                1 => Manner::Firm,
                _ => Manner::Yields,
            },
        };
        self.crowd.add(body, dice.point(self.crowd.walls()));
    }

    fn anyone(&mut self) -> Option<UnitId> {
        let units = self.crowd.units();
        Some(
            units
                .get(self.dice.roll(0..units.len().max(1) as i32) as usize)?
                .id(),
        )
    }

    fn any_order(&mut self, other: UnitId) -> Order {
        let (dice, walls) = (&mut self.dice, self.crowd.walls());
        let (min, reach) = (dice.cell(walls), dice.pick(&[0, 0, CELL, 5 * CELL]));
        let thing = Target::Cells {
            min,
            max: min + Cell::new(1, 2),
        };
        match dice.roll(0..12) {
            0 => Order::Stand,
            1 => Order::Hold,
            2 | 3 => Order::Steer(dice.offset(3)),
            4 | 5 => Order::Approach {
                target: Target::Unit(other),
                reach,
            },
            6 => Order::Approach {
                target: thing,
                reach,
            },
            7 => Order::Follow {
                leader: other,
                gap: reach,
            },
            _ => Order::Walk(dice.point(walls) + dice.offset(2 * CELL)),
        }
    }

    /// Makes one thing happen, or nothing.
    pub fn stir(&mut self) {
        let (Some(id), Some(other)) = (self.anyone(), self.anyone()) else {
            return self.spawn();
        };
        let (order, point) = (self.any_order(other), self.dice.point(self.crowd.walls()));
        let (crowd, dice) = (&mut self.crowd, &mut self.dice);
        match dice.roll(0..100) {
            0 => self.spawn(),
            1 => crowd.remove(id),
            2 => crowd.teleport(id, point),
            3 => crowd.set_speed(id, dice.pick(&[0, 100, 546, 546, 9999])),
            4 => crowd.face(id, dice.pick(&Facing::ALL)),
            5 => {
                self.doors.push(point.cell());
                crowd.block([point.cell()]);
            }
            6 => crowd.unblock(self.doors.pop()),
            7..12 => crowd.shove(id, dice.offset(5 * CELL), dice.roll(0..12) as u32),
            12..40 => crowd.order(id, order),
            _ => {}
        }
    }
}

#[test]
fn the_rules_hold_on_every_tick_and_everyone_settles_in_the_end() {
    for seed in 0..120 {
        println!("seed {seed}");
        let mut mayhem = Mayhem::new(seed);
        for _ in 0..600 {
            mayhem.stir();
            rules::check_places(&mayhem.crowd);
            rules::tick(&mut mayhem.crowd);
        }

        let Mayhem {
            mut crowd,
            mut dice,
            ..
        } = mayhem;
        for unit in crowd.units().to_vec() {
            crowd.set_speed(unit.id(), unit.body().speed.max(300));
            crowd.order(unit.id(), Order::Walk(dice.point(crowd.walls())));
        }
        rules::settle(&mut crowd, 300 * 60);
    }
}
