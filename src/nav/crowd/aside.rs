//! Asking friends aside.
//!
//! As in priority inheritance with backtracking (Okumura et al.), the blocker and those behind it
//! each move up one cell towards a gap. Where that could only drive the blocker into a dead end,
//! the two back out instead.

use pathfinding::directed::bfs::bfs;

use super::claims::{Hold, Obstacle, covers};
use super::order::Order;
use super::tuning::{ASIDE_LIMIT, ASIDE_TICKS, RIGHT_OF_WAY};
use super::unit::Stage;
use super::{Crowd, Slot};
use crate::space::{Cell, Facing};

/// The four straight neighbours of a cell.
pub fn beside(cell: Cell) -> impl Iterator<Item = Cell> {
    Facing::ALL
        .into_iter()
        .step_by(2)
        .map(move |side| cell + side.step())
}

/// The shortest way in straight steps through `open` cells to one that `is_goal`. If the search
/// runs out of steps, then to the furthest cell that it saw.
pub fn flood(
    start: Cell,
    open: impl Fn(Cell) -> bool,
    is_goal: impl Fn(Cell) -> bool,
    work: &mut u32,
) -> Option<Vec<Cell>> {
    let mut visited = 0;
    let way = bfs(
        &start,
        |&cell| beside(cell).filter(|&next| open(next)),
        |&cell| {
            visited += 1;
            cell != start && is_goal(cell) || visited >= ASIDE_LIMIT
        },
    );
    *work += visited;
    way
}

/// Where a blocker can go.
struct Room {
    /// The cells from its own to the first gap.
    chain: Option<Vec<Cell>>,
    /// Whether it could never get out of the way on its own side, however many made room.
    is_dead_end: bool,
}

/// The ground that an asker is about to walk over.
struct RightOfWay {
    /// Its own anchor, and then those ahead.
    anchors: Vec<Cell>,
    width: i32,
}

/// Whether two square bodies, each an anchor and a width, share a cell.
fn overlap((a, a_width): (Cell, i32), (b, b_width): (Cell, i32)) -> bool {
    covers(
        a - Cell::new(b_width - 1, b_width - 1),
        a_width + b_width - 1,
        b,
    )
}

impl RightOfWay {
    fn touches(&self, anchor: Cell, width: i32) -> bool {
        (self.anchors.iter()).any(|&cell| overlap((cell, self.width), (anchor, width)))
    }
}

impl Crowd {
    /// Clears the straight neighbour `cell` of friends who must give way, and steps into it.
    /// Returns whether anyone was set moving.
    pub(super) fn take_from_friends(&mut self, slot: Slot, cell: Cell, work: &mut u32) -> bool {
        let mut anyone_moved = false;
        // A wide body may have several in its way.
        for _ in 0..=2 * self[slot].body.width {
            let other = match self.obstacle(slot, cell) {
                Some(Obstacle::Unit(other)) => other,
                Some(Obstacle::Wall) => break,
                None => {
                    if self[slot].follows_a_route() {
                        self.hop(slot, cell);
                    }
                    return true;
                }
            };
            if !self[other].gives_way_to(&self[slot], self.state.now) {
                break;
            }
            if self[other].claim.is_some() {
                if self[other].hopping && self.claimant(slot, cell).is_none() {
                    break;
                }
                self.halt(other);
            } else if self.ask_aside(slot, cell, other, work) {
                anyone_moved = true;
            } else {
                break;
            }
        }
        anyone_moved
    }

    fn right_of_way(&self, slot: Slot, cell: Cell) -> RightOfWay {
        let (from, width) = (self[slot].anchor(), self[slot].body.width);
        let mut anchors = vec![from, cell];
        match self[slot].order {
            Order::Steer(_) => anchors.extend((1..4).map(|steps| cell + (cell - from) * steps)),
            _ => anchors.extend(
                self.cells_ahead(slot)
                    .take(RIGHT_OF_WAY)
                    .map(|(cell, _)| cell),
            ),
        }
        RightOfWay { anchors, width }
    }

    /// Moves `other` one cell towards the nearest place that is out of the unit's way.
    fn ask_aside(&mut self, slot: Slot, cell: Cell, other: Slot, work: &mut u32) -> bool {
        let Room { chain, is_dead_end } = self.find_room(slot, cell, other, work);
        if is_dead_end && self.back_out(slot, other, work) {
            return false;
        }
        chain.is_some_and(|chain| self.move_up(other, &chain))
    }

    fn find_room(&self, slot: Slot, cell: Cell, other: Slot, work: &mut u32) -> Room {
        let (now, asker, blocker) = (self.state.now, &self[slot], &self[other]);
        let (start, width) = (blocker.anchor(), blocker.body.width);
        let way = self.right_of_way(slot, cell);
        let could_pass = |cell| {
            !overlap((asker.anchor(), way.width), (cell, width)) && self.is_passable(other, cell)
        };
        let is_gap =
            |cell| self.claimant(other, cell).is_none() && self.stayer(other, cell).is_none();
        let can_pass = |cell| {
            let moves_up = |next: Slot| {
                let next = &self[next];
                width == 1 && next.body.width == 1 && next.gives_way_to(asker, now)
            };
            could_pass(cell)
                && self.claimant(other, cell).is_none()
                && self.stayer(other, cell).is_none_or(moves_up)
        };
        // Pushed on past the asker's goal, one who wants to be on this side of it would be shut in.
        let opposes =
            blocker.route.is_empty() || blocker.wait.is_some_and(|wait| wait.blocker == asker.id);
        let goal = asker
            .route
            .first()
            .map(|end| end.cell())
            .filter(|_| opposes);
        let is_before_goal = |cell| Some(cell) != goal;
        let is_aside = |cell| !way.touches(cell, width);

        let is_refuge = |cell| is_aside(cell) && is_gap(cell);
        let to_refuge = flood(
            start,
            |cell| is_before_goal(cell) && can_pass(cell),
            is_refuge,
            work,
        );
        let open = |cell| is_before_goal(cell) && could_pass(cell);
        let is_dead_end =
            to_refuge.is_none() && opposes && flood(start, open, is_aside, work).is_none();
        // With no refuge to be had just now, any gap at least keeps the asker moving.
        let chain =
            (to_refuge.or_else(|| flood(start, can_pass, is_gap, work))).and_then(|mut chain| {
                chain.truncate(chain[1..].iter().position(|&cell| is_gap(cell))? + 2);
                Some(chain)
            });
        Room { chain, is_dead_end }
    }

    /// Whether the body could be at `anchor` if all who might yield to it did so.
    pub(super) fn is_passable(&self, slot: Slot, anchor: Cell) -> bool {
        let is_firm =
            |other: Slot, _| !self[other].yields_to(&self[slot]) && self[other].is_still();
        !self.floor_of(slot).is_solid(anchor)
            && self.holder(slot, anchor, Hold::Stand, is_firm).is_none()
    }

    /// Moves `first`, and whoever stands on the cells of `chain` after it, each to the next cell.
    fn move_up(&mut self, first: Slot, chain: &[Cell]) -> bool {
        for (index, pair) in chain.windows(2).enumerate().rev() {
            let mover = if index == 0 {
                Some(first)
            } else {
                self.stander(first, pair[0])
            };
            match mover {
                Some(mover) if self.obstacle(mover, pair[1]).is_none() => {
                    self.step_aside(mover, pair[1])
                }
                _ => return false,
            }
        }
        true
    }

    fn step_aside(&mut self, slot: Slot, to: Cell) {
        let now = self.state.now;
        let stays = self[slot].stage == Stage::Arrived && self.is_amid_a_gathering(slot);
        self.hop(slot, to);
        let unit = &mut self[slot];
        if unit.route.is_empty() {
            unit.rest_until = now + ASIDE_TICKS;
        }
        if stays || unit.stage == Stage::Thwarted {
            unit.home = to.centre();
        } else if unit.order.chase().is_none() && unit.stage == Stage::Arrived {
            unit.set_off(now);
        }
    }
}
