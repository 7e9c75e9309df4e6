//! Ways round units that stand still: a short one cell by cell, and a long one by jump points.

use pathfinding::directed::astar::astar;
use pathfinding::directed::dijkstra::dijkstra_reach;

use super::plan::pull_taut;
use super::tuning::{DETOUR_LIMIT, GATHERING_LIMIT, LOOK_AHEAD, POLITE_DETOUR, REROUTE_TICKS};
use super::unit::Stage;
use super::{Crowd, Slot};
use crate::nav::route::{DIAGONAL, STRAIGHT, octile, square};
use crate::space::{Cell, Facing};

/// Search steps that one cell of a cell-by-cell search counts for.
const CELL_WORK: u32 = 3;

/// The steps from `cell` to `open` neighbours that cut no corner, with their costs.
fn steps(cell: Cell, open: impl Fn(Cell) -> bool) -> impl Iterator<Item = (Cell, u64)> {
    let open = Facing::ALL.map(|facing| open(cell + facing.step()));
    (0..8).filter_map(move |side| {
        let to = cell + Facing::ALL[side].step();
        match side % 2 {
            0 => open[side].then_some((to, STRAIGHT)),
            _ => (open[side - 1] && open[side] && open[(side + 1) % 8]).then_some((to, DIAGONAL)),
        }
    })
}

impl Crowd {
    /// If someone stands on the next cells of a unit's route, bends the route round them. Returns
    /// whether it did.
    pub(super) fn go_round_fixtures(&mut self, slot: Slot, work: &mut u32) -> bool {
        let Some((first, other)) = (self.open_cells_ahead(slot).enumerate())
            .find_map(|(index, (cell, _))| Some((index, self.fixture(slot, cell)?)))
        else {
            return false;
        };
        if let Some(done) = self.close_in(slot, other, work) {
            return done;
        }
        let beyond = self.open_cells_ahead(slot).enumerate().skip(first + 1);
        let Some((last, (goal, keep))) = beyond
            .filter(|(_, (cell, _))| !self.is_taken(slot, *cell))
            .last()
        else {
            return false;
        };
        let longest = if self[other].yields_to(&self[slot]) {
            (last as u64 + 1) * DIAGONAL + POLITE_DETOUR * STRAIGHT
        } else {
            u64::MAX
        };
        let search = self.search_locally(
            slot,
            longest,
            |cell| octile(cell, goal),
            |cell| cell == goal,
            work,
        );
        search
            .inspect(|cells| self.take_detour(slot, cells, keep, work))
            .is_some()
    }

    fn open_cells_ahead(&self, slot: Slot) -> impl Iterator<Item = (Cell, usize)> {
        let floor = self.floor_of(slot);
        (self.cells_ahead(slot).take(LOOK_AHEAD)).take_while(|&(cell, _)| !floor.is_solid(cell))
    }

    /// A* cell by cell, round walls and whoever stands their ground, within a fixed number of steps.
    pub(super) fn search_locally(
        &self,
        slot: Slot,
        longest: u64,
        estimate: impl Fn(Cell) -> u64,
        is_goal: impl Fn(Cell) -> bool,
        work: &mut u32,
    ) -> Option<Vec<Cell>> {
        let start = self[slot].origin().cell();
        let (mut visited, mut found) = (0, false);
        let (cells, cost) = astar(
            &start,
            |&cell| steps(cell, |next| !self.is_taken(slot, next)),
            |&cell| estimate(cell),
            |&cell| {
                (visited, found) = (visited + 1, is_goal(cell));
                *work += CELL_WORK;
                found || visited == DETOUR_LIMIT || octile(start, cell) + estimate(cell) > longest
            },
        )?;
        (found && cost <= longest).then_some(cells)
    }

    /// Sends a unit through `cells`, and then through the last `keep` waypoints that it has.
    pub(super) fn take_detour(&mut self, slot: Slot, cells: &[Cell], keep: usize, work: &mut u32) {
        let Some(last) = cells.last() else { return };
        // It ends on the next waypoint, if that lies in the same cell.
        let next = keep
            .checked_sub(1)
            .and_then(|index| self[slot].route.get(index));
        let (end, keep) = match next {
            Some(&point) if point.cell() == *last => (point, keep - 1),
            _ => (last.centre(), keep),
        };
        let clear = |from, to| self.is_clear_of_all(slot, from, to);
        let legs = pull_taut([self[slot].origin(), end], cells, work, clear);
        self.splice(slot, keep, &legs);
    }

    /// Searches the whole map again, with everyone who stands still and will not yield as a wall.
    pub(super) fn go_the_long_way(&mut self, slot: Slot, work: &mut u32) -> bool {
        let (now, unit) = (self.state.now, &self[slot]);
        if now < unit.trouble.may_reroute_at || unit.stage == Stage::BackingOut {
            return false;
        }
        let (width, target) = (unit.body.width, self.target_slot(slot));
        let avoid = (self.every_slot())
            .filter(|&other| other != slot && Some(other) != target)
            .filter(|&other| !self[other].yields_to(unit) && self.is_fixture(slot, other))
            .flat_map(|other| {
                let corner = self[other].anchor() - Cell::new(width - 1, width - 1);
                square(corner, self[other].body.width + width - 1)
            })
            .collect();
        *work += self.state.units.len() as u32 / 8;
        let ends = [unit.origin(), unit.home];
        self[slot].trouble.may_reroute_at = now + REROUTE_TICKS;
        let Some(corners) =
            (self.router).route_avoiding(width, ends.map(|end| end.cell()), avoid, work)
        else {
            return false;
        };
        let legs = pull_taut(ends, &corners, work, |from, to| {
            self.is_clear_of_all(slot, from, to)
        });
        self.splice(slot, 0, &legs);
        true
    }

    /// If others have settled on a unit's goal, finds it a place at their edge. Returns whether the
    /// unit has stopped or has a new route.
    pub(super) fn join_gathering(&mut self, slot: Slot, work: &mut u32) -> bool {
        let (unit, floor) = (&self[slot], self.floor_of(slot));
        let is_held = |cell| {
            self.fixture(slot, cell)
                .is_some_and(|other| match self[other].yields_to(unit) {
                    true => self[other].is_settled() && !unit.is_player(),
                    false => true,
                })
        };
        if unit.stage != Stage::Going
            || floor.is_solid(unit.aim)
            || floor.is_solid(unit.home.cell())
        {
            return false;
        }
        let home_is_held = is_held(unit.home.cell());
        if !home_is_held && !is_held(unit.aim) {
            return false;
        }
        let through_the_gathering = |&cell: &Cell| {
            let spreads = cell == unit.aim || is_held(cell);
            spreads
                .then(|| steps(cell, |next| !floor.is_solid(next)))
                .into_iter()
                .flatten()
        };
        // Places a little further out than the best are as good, or all would walk to the one.
        let (mut places, mut furthest) = (Vec::new(), u64::MAX);
        for place in dijkstra_reach(&unit.aim, through_the_gathering).take(GATHERING_LIMIT) {
            *work += CELL_WORK;
            if place.total_cost > furthest {
                break;
            }
            if !is_held(place.node) {
                furthest = furthest.min(place.total_cost * 5 / 4 + STRAIGHT);
                places.push(place.node);
            }
        }
        match places
            .into_iter()
            .min_by_key(|&place| octile(place, unit.anchor()))
        {
            Some(place) if place != unit.anchor() => {
                if home_is_held {
                    self[slot].home = place.centre();
                    self.head_for(slot, place.centre(), 0, work);
                }
                return home_is_held;
            }
            _ => self.settle(slot, Stage::Arrived),
        }
        true
    }
}
