//! The floor and the walls that the hero has explored, as a map draws them.
//!
//! They are kept by squares, and only those round the hero are ever looked at again, so the size of
//! the area costs nothing.

use std::collections::BTreeMap;

use super::contours::{Seen, edges_among, is_speck, joined};
use crate::game::{Event, Game};
use crate::space::{Cell, CellFrame, WorldPoint, WorldRect};

const SIDE: i32 = Game::EXPLORED_SQUARE;
/// The hero explores no further than this many squares away.
const REACH: i32 = 3;

/// What lies on an explored cell that is no wall.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ground {
    Floor,
    /// Water or a chasm.
    Low,
}

struct Square {
    /// What was explored of it, and of the three that its walls run into.
    explored: [u64; 4],
    /// For each sort of ground, a bit for each cell of each row.
    rows: [[u16; SIDE as usize]; 2],
    walls: Vec<[WorldPoint; 2]>,
}

pub struct Survey {
    frame: CellFrame,
    /// By row and column.
    squares: BTreeMap<(i32, i32), Square>,
    /// The box round all of them.
    pub bounds: WorldRect,
}

impl Survey {
    pub fn new(game: &Game) -> Self {
        let frame = game.site().terrain.frame;
        let mut survey = Self {
            frame,
            squares: BTreeMap::new(),
            bounds: frame.rect_of(game.hero().position.cell()),
        };
        for [x, y] in game.explored_squares() {
            for place in [[x, y], [x - 1, y], [x, y - 1], [x - 1, y - 1]] {
                survey.look_at(game, place);
            }
        }
        survey
    }

    /// Takes in one tick of the game.
    pub fn tick(&mut self, game: &Game, events: &[Event]) {
        let changed = events.iter().filter_map(|event| match event {
            Event::Opened(object) | Event::Closed(object) => {
                game.fixtures().find(|it| it.object == *object)
            }
            _ => None,
        });
        for [x, y] in changed.flat_map(|it| round(it.position.cell(), 1)) {
            self.squares.remove(&(y, x));
            self.look_at(game, [x, y]);
        }
        round(game.hero().position.cell(), REACH).for_each(|place| self.look_at(game, place));
    }

    fn look_at(&mut self, game: &Game, [x, y]: [i32; 2]) {
        let explored =
            [[x, y], [x + 1, y], [x, y + 1], [x + 1, y + 1]].map(|it| game.explored_in(it));
        let known = self.squares.get(&(y, x)).map_or([0; 4], |it| it.explored);
        if explored != known {
            let corner = Cell::new(x * SIDE, y * SIDE);
            self.squares
                .insert((y, x), Square::new(game, corner, explored));
            if explored[0] != 0 {
                let cells = [corner, corner + Cell::new(SIDE - 1, SIDE - 1)];
                self.bounds =
                    (cells.iter()).fold(self.bounds, |all, it| all.union(self.frame.rect_of(*it)));
            }
        }
    }

    /// The squares that a box touches, a row at a time, each with its column.
    fn rows_in(
        &self,
        area: WorldRect,
    ) -> impl Iterator<Item = (i32, impl Iterator<Item = (i32, &Square)> + Clone)> {
        let [[left, top], [right, bottom]] =
            [area.min, area.max].map(|it| square_of(self.frame.to_ground(it).cell()));
        (top - 1..=bottom).map(move |y| {
            let squares = self.squares.range((y, left - 1)..=(y, right));
            (y, squares.map(|(key, square)| (key.1, square)))
        })
    }

    /// The lines between the floor and what is solid, in and round a box.
    pub fn walls(&self, area: WorldRect) -> impl Iterator<Item = [WorldPoint; 2]> {
        let squares = self.rows_in(area).flat_map(|it| it.1);
        squares.flat_map(|(_, square)| square.walls.iter().copied())
    }

    /// One sort of ground in and round a box, as strips that are `step` cells high. That is a power of
    /// two up to 16, and gaps of fewer cells are bridged.
    pub fn strips(&self, area: WorldRect, ground: Ground, step: i32) -> Vec<WorldRect> {
        let mut strips = Vec::new();
        let mut runs: Vec<[i32; 2]> = Vec::new();
        for (y, squares) in self.rows_in(area) {
            for row in (0..SIDE).step_by(step as usize) {
                for (x, square) in squares.clone() {
                    let rows = &square.rows[ground as usize][row as usize..][..step as usize];
                    let mut bits = u32::from(rows.iter().fold(0, |all, it| all | it));
                    while bits != 0 {
                        let start = bits.trailing_zeros();
                        let end = start + (bits >> start).trailing_ones();
                        bits &= u32::MAX << end;
                        let [start, end] = [start, end].map(|it| x * SIDE + it as i32);
                        match runs.last_mut().filter(|last| start - last[1] < step) {
                            Some(last) => last[1] = end,
                            None => runs.push([start, end]),
                        }
                    }
                }
                let top = y * SIDE + row;
                strips.extend(runs.drain(..).map(|[start, end]| {
                    let last = self.frame.rect_of(Cell::new(end - 1, top + step - 1));
                    self.frame.rect_of(Cell::new(start, top)).union(last)
                }));
            }
        }
        strips
    }
}

fn square_of(cell: Cell) -> [i32; 2] {
    [cell.x, cell.y].map(|it| it.div_euclid(SIDE))
}

fn round(cell: Cell, reach: i32) -> impl Iterator<Item = [i32; 2]> {
    let [x, y] = square_of(cell);
    (y - reach..=y + reach).flat_map(move |y| (x - reach..=x + reach).map(move |x| [x, y]))
}

impl Square {
    /// A shut door is drawn as wall, so that a secret one is not given away.
    fn new(game: &Game, corner: Cell, explored: [u64; 4]) -> Self {
        let (terrain, solid) = (&game.site().terrain, game.crowd().walls());
        let see = |x: i32, y: i32| {
            let (cell, word) = (
                corner + Cell::new(x, y),
                explored[(y / SIDE * 2 + x / SIDE) as usize],
            );
            let is_explored = word >> (y % SIDE / 2 * 8 + x % SIDE / 2) & 1 != 0;
            match solid.is_solid(cell) {
                true if is_speck(solid, cell) => Seen {
                    is_solid: false,
                    is_explored: is_explored
                        || (1..=4).any(|it| game.is_explored(cell - Cell::new(it, 0))),
                },
                is_solid => Seen {
                    is_solid,
                    is_explored,
                },
            }
        };
        let cells: [[Seen; SIDE as usize + 1]; SIDE as usize + 1] =
            std::array::from_fn(|y| std::array::from_fn(|x| see(x as i32, y as i32)));
        let (mut rows, mut edges) = ([[0; SIDE as usize]; 2], Vec::new());
        for (x, y) in (0..SIDE as usize).flat_map(|y| (0..SIDE as usize).map(move |x| (x, y))) {
            let (own, cell) = (cells[y][x], corner + Cell::new(x as i32, y as i32));
            if own.is_explored && (!own.is_solid || terrain.is_low(cell)) {
                rows[usize::from(own.is_solid)][y] |= 1 << x;
            }
            let four = [own, cells[y][x + 1], cells[y + 1][x + 1], cells[y + 1][x]];
            edges.extend(edges_among(four, cell));
        }
        let place = |[x, y]: [i32; 2]| {
            let frame = terrain.frame;
            frame.origin + WorldPoint::new(x as f32 * frame.width, y as f32 * frame.height) * 0.5
        };
        Self {
            explored,
            rows,
            walls: joined(edges).into_iter().map(|it| it.map(place)).collect(),
        }
    }
}
