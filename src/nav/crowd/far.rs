//! Searches that are too long for one tick.
//!
//! A route that a quick try does not find is searched for over as many ticks as it takes, one unit
//! at a time, while the unit walks on by its old route or by the try's best guess. The search runs
//! from the goal back, so that the first of its corners can be read off without the rest.
//!
//! The state holds what the search began with and how far it has got, and not its tables. From
//! those it is run again on loading.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::budget::Queue;
use super::order::UnitId;
use super::tuning::{AVOIDING_LIMIT, FAR_CELLS, FAR_CORNERS, GUESS_CELLS, QUICK_LIMIT};
use super::unit::{Stage, Unit};
use super::{Crowd, Slot};
use crate::nav::route::{
    Attempt, MAX_WIDTH, Progress, STRAIGHT, Search, cells_through, octile, square,
};
use crate::space::Cell;

/// What a unit is waiting for: a route to its home.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sought {
    Cheapest,
    /// One that keeps clear of all who stand still and will not yield.
    RoundUnits,
}

/// A search that has begun.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Begun {
    unit: UnitId,
    sought: Sought,
    width: i32,
    start: Cell,
    goal: Cell,
    /// The cells that it sees otherwise than the floor has them: those under units, and those that
    /// have changed since it began. So a busy door cannot make it start over for ever.
    seen: Vec<(Cell, bool)>,
    is_outdated: bool,
    steps: u64,
}

/// The long searches of the players, or of everyone else.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    pub queue: Queue,
    begun: Option<Begun>,
}

impl Line {
    /// Whose search is running, or is next.
    pub fn first(&self) -> Option<UnitId> {
        let begun = self.begun.as_ref().map(|begun| begun.unit);
        begun.or(self.queue.waiting.front().copied())
    }
}

/// The tables of each line's search.
pub type Tables = [Option<Box<Search>>; 2];

impl Crowd {
    /// Puts a unit in line for a long search. If it has no route to go on by, it takes the `guess`.
    pub(super) fn seek(&mut self, slot: Slot, sought: Sought, guess: &[Cell], work: &mut u32) {
        if self[slot].sought.replace(sought).is_none() {
            let (line, id) = (usize::from(self[slot].is_player()), self[slot].id);
            self.state.far[line].queue.waiting.push_back(id);
        }
        let (from, next) = (self[slot].origin(), self[slot].route.last());
        if !next.is_some_and(|&next| self.is_clear(slot, from, next)) {
            let cells: Vec<_> = cells_through(guess).take(GUESS_CELLS).collect();
            let end = cells.last().map_or(from, |cell| cell.centre());
            self.take_corners(slot, &cells, end, 0, sought, work);
        }
    }

    /// Spends about `budget` steps on a line's searches, and returns how many it took.
    pub(super) fn search_far(&mut self, line: usize, budget: u32) -> u32 {
        let mut work = 0;
        while work < budget && self.state.far[line].first().is_some() {
            work += 1;
            let Some(mut begun) = self.take_or_begin(line, &mut work) else {
                self.put_away(line);
                continue;
            };
            let (before, more) = (begun.steps, u64::from(budget.saturating_sub(work)));
            let progress = self.run(line, &mut begun, before + more);
            work += begun.seen.len() as u32 / 4 + (begun.steps - before) as u32;
            let gives_up = begun.sought == Sought::RoundUnits && begun.steps > AVOIDING_LIMIT;
            if progress == Progress::Unfinished && !gives_up {
                self.state.far[line].begun = Some(begun);
                break;
            }
            let found = self.tables[line]
                .as_ref()
                .filter(|_| progress == Progress::Found);
            let corners = found.map(Box::as_ref).map(first_corners);
            self.put_away(line);
            self.deliver(&begun, corners, &mut work);
        }
        work
    }

    fn put_away(&mut self, line: usize) {
        if let Some(search) = self.tables[line].take() {
            self.router.put_away(search);
        }
    }

    /// The search to go on with, unless the unit that is next no longer wants it.
    fn take_or_begin(&mut self, line: usize, work: &mut u32) -> Option<Begun> {
        let Line { queue, begun } = &mut self.state.far[line];
        let begun = begun.take();
        let id = (begun.as_ref().map(|it| it.unit)).or_else(|| queue.waiting.pop_front())?;
        let slot = self.slot(id)?;
        let (sought, unit) = (self[slot].sought?, &self[slot]);
        let (width, start, goal) = (unit.body.width, unit.origin().cell(), unit.home.cell());
        if !is_going(unit) || start == goal && begun.is_none() {
            self[slot].sought = None;
            return None;
        }
        match begun {
            Some(begun) if (begun.sought, begun.width, begun.goal) == (sought, width, goal) => {
                Some(begun)
            }
            Some(_) => {
                self.state.far[line].queue.waiting.push_back(id);
                None
            }
            None if !self.floor_of(slot).connected(start, goal) => {
                self[slot].sought = None;
                self.request_route(slot);
                None
            }
            None => Some(Begun {
                unit: id,
                sought,
                width,
                start,
                goal,
                seen: match sought {
                    Sought::Cheapest => Vec::new(),
                    Sought::RoundUnits => self.cells_to_avoid(slot, work),
                },
                is_outdated: false,
                steps: 0,
            }),
        }
    }

    /// Runs a search until it has taken `steps` in all, from its beginning if it has no tables.
    fn run(&mut self, line: usize, begun: &mut Begun, steps: u64) -> Progress {
        let (width, tables) = (begun.width, &mut self.tables[line]);
        self.router.seeing(width, &begun.seen, |router| {
            let search =
                tables.get_or_insert_with(|| router.begin(width, [begun.goal, begun.start]));
            let progress = router.run(width, search, steps);
            begun.steps = search.steps().max(begun.steps);
            progress
        })
    }

    /// Hands a unit the outcome of its search.
    fn deliver(&mut self, begun: &Begun, corners: Option<Vec<Cell>>, work: &mut u32) {
        let Some(slot) = self.slot(begun.unit) else {
            return;
        };
        let (sought, has_way) = (begun.sought, corners.is_some());
        self[slot].sought = None;
        if let Some(corners) = corners {
            let Some(corners) = self.way_onto(slot, corners, work) else {
                // It has strayed too far, so it stands still while it searches again.
                self.splice(slot, 0, &[]);
                return self.seek(slot, sought, &[], work);
            };
            let end = match corners.last() {
                Some(&last) if last != begun.goal => last.centre(),
                _ => self[slot].home,
            };
            self.take_corners(slot, &corners, end, 0, sought, work);
        }
        match sought {
            Sought::Cheapest => _ = self.go_round_fixtures(slot, work),
            Sought::RoundUnits if has_way => self[slot].trouble.note_way_round(),
            Sought::RoundUnits => self[slot].trouble.has_way_round = Some(false),
        }
        if begun.is_outdated {
            self.request_route(slot);
        }
    }

    /// The corners of a way from where a unit has got to, onto a route from where it was.
    fn way_onto(&self, slot: Slot, corners: Vec<Cell>, work: &mut u32) -> Option<Vec<Cell>> {
        let (from, width) = (self[slot].origin().cell(), self[slot].body.width);
        if corners.first() == Some(&from) {
            return Some(corners);
        }
        let cells: Vec<_> = cells_through(&corners).collect();
        *work += cells.len() as u32 / 8;
        let (gap, nearest) = (cells.iter().map(|&cell| octile(from, cell)).zip(0..)).min()?;
        let ahead = (nearest + 2 * (gap / STRAIGHT) as usize).min(cells.len() - 1);
        [ahead, 0].into_iter().find_map(|join| {
            match self
                .router
                .attempt(width, [from, cells[join]], QUICK_LIMIT, work)
            {
                Attempt::Found(mut corners) => {
                    let turns = cells[join..]
                        .windows(3)
                        .filter(|it| it[1] - it[0] != it[2] - it[1]);
                    corners.extend(turns.map(|it| it[1]).chain(cells.last().copied()));
                    corners.dedup();
                    Some(corners)
                }
                _ => None,
            }
        })
    }

    /// Lets the searches that have begun go on seeing a cell as it is now, before it changes.
    pub(super) fn remember_cells(&mut self, cells: &[Cell]) {
        for begun in self.state.far.iter_mut().filter_map(|it| it.begun.as_mut()) {
            let (width, floor) = (begun.width, self.router.floor(begun.width));
            let cells = cells
                .iter()
                .filter(|&&cell| self.router.walls().contains(cell));
            let anchors =
                cells.flat_map(|&cell| square(cell - Cell::new(1, 1) * (width - 1), width));
            (begun.seen).extend(anchors.map(|anchor| (anchor, floor.is_solid(anchor))));
            begun.seen.sort_by_key(|seen| seen.0);
            begun.seen.dedup_by_key(|seen| seen.0);
            begun.is_outdated = true;
        }
    }

    /// Runs each search of a loaded state as far as it had got. One that does not suit the map
    /// starts over.
    pub(super) fn take_up_searches(&mut self) {
        for line in 0..self.state.far.len() {
            let Some(mut begun) = self.state.far[line].begun.take() else {
                continue;
            };
            let is_on_the_map = |cell| self.walls().contains(cell);
            if (1..=MAX_WIDTH).contains(&begun.width)
                && begun.start != begun.goal
                && is_on_the_map(begun.start)
                && is_on_the_map(begun.goal)
            {
                let steps = std::mem::take(&mut begun.steps);
                self.run(line, &mut begun, steps);
                self.state.far[line].begun = Some(begun);
            } else {
                self.state.far[line].queue.waiting.push_front(begun.unit);
            }
        }
        let lines = self.state.far.iter();
        let ids = lines.flat_map(|it| {
            it.queue
                .waiting
                .iter()
                .chain(it.begun.iter().map(|it| &it.unit))
        });
        let in_line: BTreeSet<_> = ids.collect();
        for unit in self.state.units.iter_mut() {
            unit.sought = unit.sought.filter(|_| in_line.contains(&unit.id));
        }
    }
}

fn is_going(unit: &Unit) -> bool {
    unit.follows_a_route() && unit.stage == Stage::Going
}

/// As much of a route as a unit is given at once. It asks for the rest when it gets there.
fn first_corners(search: &Search) -> Vec<Cell> {
    let (mut first, mut length) = (Vec::new(), 0);
    for corner in search.way_back(FAR_CORNERS) {
        length += first.last().map_or(0, |&last| octile(last, corner));
        first.push(corner);
        if length > FAR_CELLS * STRAIGHT {
            break;
        }
    }
    first
}
