//! A crowd drawn in ASCII.
//!
//! `#` is a wall, `+` a closed door, `=` a road and `~` mud. A capital letter is a unit, and a square
//! of them a wide one. It walks to its own small letter, if there is one. Any other sign but `.` marks a cell.

use std::collections::BTreeMap;

use flagstone::nav::{Body, Cost, Crowd, Manner, Occupancy, Order, Target, Unit, UnitId};
use flagstone::space::{Cell, GroundPoint};

use crate::rules;

pub struct Board {
    pub crowd: Crowd,
    signs: BTreeMap<char, Vec<Cell>>,
    units: BTreeMap<char, UnitId>,
}

/// `H` is the hero, `G` a guard who never yields, `X` to `Z` are enemies and `S` is slow.
fn body_of(letter: char, width: i32) -> Body {
    let body = Body {
        width,
        ..Body::default()
    };
    match letter {
        'H' => Body {
            manner: Manner::Player,
            ..body
        },
        'G' => Body {
            manner: Manner::Firm,
            ..body
        },
        'X'..='Z' => Body { team: 1, ..body },
        'S' => Body {
            speed: body.speed / 4,
            ..body
        },
        _ => body,
    }
}

fn middle(cells: &[Cell]) -> GroundPoint {
    let sum = cells[0].centre() + cells[cells.len() - 1].centre();
    GroundPoint::new(sum.x / 2, sum.y / 2)
}

impl Board {
    pub fn parse(picture: &str) -> Self {
        let rows: Vec<_> = picture.split_whitespace().collect();
        let mut walls = Occupancy::new(rows[0].len() as i32, rows.len() as i32);
        let mut signs: BTreeMap<char, Vec<Cell>> = BTreeMap::new();
        for (y, row) in (0..).zip(rows) {
            for (x, sign) in (0..).zip(row.chars()) {
                match sign {
                    '#' => walls.add_wall(Cell::new(x, y)),
                    '+' => walls.block(Cell::new(x, y)),
                    '=' => walls.set_cost(Cell::new(x, y), Cost::from_percent(50)),
                    '~' => walls.set_cost(Cell::new(x, y), Cost::from_percent(400)),
                    _ => {}
                }
                signs.entry(sign).or_default().push(Cell::new(x, y));
            }
        }
        let mut crowd = Crowd::new(walls);
        let mut units = BTreeMap::new();
        for (&letter, cells) in signs.range('A'..='Z') {
            let body = body_of(letter, cells.len().isqrt() as i32);
            let id = crowd.add(body, middle(cells)).unwrap();
            if let Some(goal) = signs.get(&letter.to_ascii_lowercase()) {
                crowd.order(id, Order::Walk(middle(goal)));
            }
            units.insert(letter, id);
        }
        Self {
            crowd,
            signs,
            units,
        }
    }

    pub fn id(&self, letter: char) -> UnitId {
        self.units[&letter]
    }

    pub fn unit(&self, letter: char) -> &Unit {
        self.crowd.unit(self.id(letter)).unwrap()
    }

    /// Where a unit is now, or where any other sign was drawn.
    pub fn cell_of(&self, sign: char) -> Cell {
        match sign {
            'A'..='Z' => self.unit(sign).cell(),
            _ => self.drawn_at(sign),
        }
    }

    pub fn drawn_at(&self, sign: char) -> Cell {
        middle(&self.signs[&sign]).cell()
    }

    pub fn order(&mut self, letters: &str, order: Order) {
        for letter in letters.chars() {
            self.crowd.order(self.id(letter), order);
        }
    }

    pub fn send(&mut self, letters: &str, sign: char) {
        self.order(letters, Order::Walk(self.drawn_at(sign).centre()));
    }

    pub fn attack(&mut self, letters: &str, victim: char, reach: i32) {
        let target = Target::Unit(self.id(victim));
        self.order(letters, Order::Approach { target, reach });
    }

    pub fn reaches(&self, letter: char, victim: char, reach: i32) -> bool {
        (self.crowd).in_reach(self.id(letter), Target::Unit(self.id(victim)), reach)
    }

    pub fn open_doors(&mut self) {
        self.crowd.unblock(self.signs[&'+'].iter().copied());
    }

    pub fn run(&mut self, ticks: u32) -> &mut Self {
        (0..ticks).for_each(|_| rules::tick(&mut self.crowd));
        self
    }

    /// Sends the hero to a slightly different point of a marked cell on every tick.
    pub fn hold_pointer(&mut self, sign: char, ticks: i32) -> &mut Self {
        for tick in 0..ticks {
            let wobble = GroundPoint::new(0, tick % 2);
            self.order("H", Order::Walk(self.drawn_at(sign).centre() + wobble));
            self.run(1);
        }
        self
    }

    /// Runs until everyone has settled, which must take under 30 seconds.
    pub fn settle(&mut self) -> &mut Self {
        rules::settle(&mut self.crowd, 1800);
        self
    }

    /// Runs until one unit has settled, and returns it as it was at the start and after each tick.
    pub fn trace(&mut self, letter: char) -> Vec<Unit> {
        let mut trace = vec![self.unit(letter).clone()];
        while !self.unit(letter).is_settled() {
            assert!(trace.len() < 1800, "{}", rules::picture(&self.crowd));
            trace.push(self.run(1).unit(letter).clone());
        }
        trace
    }

    /// Everyone ends on their small letter, or where they were drawn if they have none.
    #[track_caller]
    pub fn assert_all_get_home(&mut self) {
        self.settle();
        for &letter in self.units.keys() {
            let goal =
                Some(letter.to_ascii_lowercase()).filter(|goal| self.signs.contains_key(goal));
            let home = self.drawn_at(goal.unwrap_or(letter));
            assert_eq!(
                self.cell_of(letter),
                home,
                "{letter} in\n{}",
                rules::picture(&self.crowd)
            );
        }
    }
}

/// The ground covered on each tick of a trace.
pub fn strides(trace: &[Unit]) -> Vec<i32> {
    let stride = |pair: &[Unit]| pair[0].position().distance(pair[1].position());
    trace.windows(2).map(stride).collect()
}

/// How often the facing changes in a trace, not counting the turn as it sets off.
pub fn turns(trace: &[Unit]) -> usize {
    let turned = |pair: &&[Unit]| pair[0].facing() != pair[1].facing();
    trace[1..].windows(2).filter(turned).count()
}
