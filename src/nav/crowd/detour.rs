//! Ways round units that stand still: a short one cell by cell, and a long one by jump points.

use pathfinding::directed::astar::astar;

use super::aside::beside;
use super::claims::Hold;
use super::far::Sought;
use super::order::Target;
use super::plan::pull_taut;
use super::tuning::{
    BATTLE, CHASER_VIEW, DETOUR_LIMIT, LOOK_AHEAD, POCKET_LIMIT, POLITE_DETOUR, REROUTE_TICKS,
};
use super::unit::Stage;
use super::{Crowd, Slot};
use crate::nav::route::{Attempt, DIAGONAL, STRAIGHT, octile, square};
use crate::space::{Cell, Facing};

/// Search steps that one cell of a cell-by-cell search counts for.
pub const CELL_WORK: u32 = 3;

/// The steps from `cell` to `open` neighbours that cut no corner, with their costs.
pub fn steps(cell: Cell, open: impl Fn(Cell) -> bool) -> impl Iterator<Item = (Cell, u64)> {
    let open = Facing::ALL.map(|facing| open(cell + facing.step()));
    (0..8).filter_map(move |side| {
        let to = cell + Facing::ALL[side].step();
        match side % 2 {
            0 => open[side].then_some((to, STRAIGHT)),
            _ => (open[side - 1] && open[side] && open[(side + 1) % 8]).then_some((to, DIAGONAL)),
        }
    })
}

/// Whether the `open` ground round some cells is a small pocket, with the `visitor` outside it.
/// Finding that out from the inside takes a few steps, and from the outside every step there is.
pub fn is_pocket(
    cells: impl IntoIterator<Item = Cell>,
    visitor: Cell,
    open: impl Fn(Cell) -> bool,
    work: &mut u32,
) -> bool {
    let mut pocket = Vec::from_iter(cells);
    for index in 0.. {
        let Some(&cell) = pocket.get(index) else {
            break;
        };
        if cell == visitor || pocket.len() > POCKET_LIMIT {
            return false;
        }
        *work += 1;
        for next in beside(cell) {
            if !pocket.contains(&next) && open(next) {
                pocket.push(next);
            }
        }
    }
    true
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
        let longest = if self[other].yields_to(&self[slot]) && !self[slot].is_gathered() {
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
        let Some(cells) = search else {
            return false;
        };
        if cells.len() > last + LOOK_AHEAD && !self[other].yields_to(&self[slot]) {
            self[slot].trouble.note_way_round();
        }
        self.take_detour(slot, &cells, keep, work);
        true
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
        let legs = pull_taut(
            self.floor_of(slot),
            [self[slot].origin(), end],
            cells,
            work,
            clear,
        );
        self.splice(slot, keep, &legs);
    }

    /// As [`Self::go_the_long_way`], unless the unit has only just tried that.
    pub(super) fn try_the_long_way(&mut self, slot: Slot, work: &mut u32) -> bool {
        let (now, unit) = (self.state.now, &self[slot]);
        let is_due = now >= unit.trouble.may_reroute_at && unit.stage == Stage::Going;
        unit.sought.is_some() || is_due && self.go_the_long_way(slot, work)
    }

    /// Searches the whole map again, with everyone who stands still and will not yield as a wall.
    /// Returns false only if there is no way: a search that goes on over the next ticks may find one.
    pub(super) fn go_the_long_way(&mut self, slot: Slot, work: &mut u32) -> bool {
        self[slot].trouble.may_reroute_at = self.state.now + REROUTE_TICKS;
        let ends = [self[slot].origin().cell(), self[slot].home.cell()];
        let is_open = |cell| {
            ends.contains(&cell)
                || !self.floor_of(slot).is_solid(cell)
                    && self
                        .holder(slot, cell, Hold::Stand, |it, _| {
                            self.is_in_the_way(slot, it)
                        })
                        .is_none()
        };
        if is_pocket([ends[1]], ends[0], is_open, work)
            || is_pocket([ends[0]], ends[1], is_open, work)
        {
            self[slot].trouble.has_way_round = Some(false);
            return false;
        }
        let (avoid, limit) = (self.cells_to_avoid(slot, work), self.quick_limit(slot));
        let (width, home) = (self[slot].body.width, self[slot].home);
        match (self.router).seeing(width, &avoid, |router| {
            router.attempt(width, ends, limit, work)
        }) {
            Attempt::Found(corners) => {
                self.take_corners(slot, &corners, home, 0, Sought::RoundUnits, work);
                self[slot].sought = None;
                self[slot].trouble.note_way_round();
            }
            Attempt::Unfinished(guess) => self.seek(slot, Sought::RoundUnits, &guess, work),
            Attempt::NoWay => {
                self[slot].trouble.has_way_round = Some(false);
                return false;
            }
        }
        true
    }

    /// Whether a long way round must keep clear of `other`, who stands still and will not yield.
    fn is_in_the_way(&self, slot: Slot, other: Slot) -> bool {
        let is_target =
            matches!(self[slot].order.chase(), Some((Target::Unit(id), _)) if id == self[other].id);
        other != slot
            && !is_target
            && !self[other].yields_to(&self[slot])
            && self.is_fixture(slot, other)
    }

    /// The anchors, but for its own and its home, at which a unit would touch one who is in the way.
    /// Each is marked as solid. In a battle, a chaser minds only those near it.
    pub(super) fn cells_to_avoid(&self, slot: Slot, work: &mut u32) -> Vec<(Cell, bool)> {
        let unit = &self[slot];
        let (width, count) = (unit.body.width, self.state.units.len());
        let ends = [unit.origin().cell(), unit.home.cell()];
        let others: Vec<_> = if unit.order.chase().is_some() && !unit.is_player() && count > BATTLE
        {
            let corner = ends[0] - Cell::new(CHASER_VIEW, CHASER_VIEW);
            let cells = square(corner, 2 * CHASER_VIEW + 1).filter(|&it| self.walls().contains(it));
            *work += (CHASER_VIEW * CHASER_VIEW / 16) as u32;
            cells
                .filter_map(|it| self.holders.get(it, Hold::Stand))
                .collect()
        } else {
            self.every_slot().collect()
        };
        *work += others.len() as u32 / 8;
        let avoid: Vec<_> = (others.into_iter())
            .filter(|&other| self.is_in_the_way(slot, other))
            .flat_map(|other| {
                let corner = self[other].anchor() - Cell::new(width - 1, width - 1);
                square(corner, self[other].body.width + width - 1)
            })
            .filter(|cell| !ends.contains(cell))
            .map(|cell| (cell, true))
            .collect();
        *work += avoid.len() as u32 / 4;
        avoid
    }
}
