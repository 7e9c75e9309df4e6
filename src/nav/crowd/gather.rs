//! Units that were sent to one point spread round it.
//!
//! No places are dealt out beforehand, since nobody knows who will get there first. A unit that
//! finds its goal taken stops at the edge of those who have settled, and they make room if that
//! side is getting thicker than the rest.

use pathfinding::directed::dijkstra::dijkstra_reach;

use super::aside::{beside, flood};
use super::claims::Hold;
use super::detour::{CELL_WORK, steps};
use super::tuning::{GATHERING_LIMIT, GATHERING_RADIUS, POLITE_DETOUR};
use super::unit::Stage;
use super::{Crowd, Slot};
use crate::nav::route::{STRAIGHT, octile};
use crate::space::Cell;

impl Crowd {
    /// If others have settled on a unit's goal, finds it a place with them. Returns whether the
    /// unit has stopped or has a new route.
    pub(super) fn join_gathering(&mut self, slot: Slot, work: &mut u32) -> bool {
        let (unit, floor) = (&self[slot], self.floor_of(slot));
        let (anchor, home) = (unit.anchor(), unit.home.cell());
        if unit.stage != Stage::Going || floor.is_solid(unit.aim) || floor.is_solid(home) {
            return false;
        }
        let home_is_held = self.is_held_for_good(slot, home);
        let is_displaced = anchor == unit.aim && home != anchor;
        if !home_is_held && !is_displaced && !self.is_held_for_good(slot, unit.aim) {
            return false;
        }
        let places = self.best_places(slot, work);
        let nearest = places
            .iter()
            .copied()
            .min_by_key(|&place| octile(place, anchor));
        let Some(place) = nearest.filter(|&place| place != anchor) else {
            self.settle(slot, Stage::Arrived);
            return true;
        };
        if octile(place, anchor) > POLITE_DETOUR * STRAIGHT && self.squeeze_in(slot, &places, work)
        {
            return true;
        }
        if home_is_held {
            self[slot].home = place.centre();
            self.head_for(slot, place.centre(), 0, work);
        }
        home_is_held
    }

    /// Whether the unit has run into the rim of a gathering so large that its shape is not worth a search.
    pub(super) fn meets_a_throng(&self, slot: Slot, other: Slot) -> bool {
        let (unit, other) = (&self[slot], &self[other]);
        other.stage == Stage::Arrived
            && other.gathers_with(unit)
            && octile(other.anchor(), unit.aim) > GATHERING_RADIUS * STRAIGHT
            && !self.floor_of(slot).is_solid(unit.aim)
            && self.is_held_for_good(slot, unit.aim)
    }

    /// Whether someone who means to stay, or waits in the same gathering, has
    /// the ground under the body at an open `anchor`.
    fn is_held_for_good(&self, slot: Slot, anchor: Cell) -> bool {
        let stays = |other: Slot, _| {
            let (unit, holder) = (&self[slot], &self[other]);
            if holder.yields_to(unit) {
                let is_packed_in = holder.gathers_with(unit) && holder.wait.is_some();
                (!holder.is_under_way() || is_packed_in) && !unit.is_player()
            } else {
                self.is_fixture(slot, other)
            }
        };
        [Hold::Stand, Hold::Claim]
            .into_iter()
            .any(|hold| self.holder(slot, anchor, hold, stays).is_some())
    }

    /// The free places nearest to the unit's goal, in order of their cells. Those a little further
    /// out than the very best count too, or everyone would make for the same one.
    /// If the unit stands on such a place, it is the only one.
    fn best_places(&self, slot: Slot, work: &mut u32) -> Vec<Cell> {
        let (aim, floor) = (self[slot].aim, self.floor_of(slot));
        let through_the_gathering = |&cell: &Cell| {
            let spreads = cell == aim || self.is_held_for_good(slot, cell);
            let neighbours = spreads.then(|| steps(cell, |next| !floor.is_solid(next)));
            neighbours.into_iter().flatten()
        };
        let (mut places, mut furthest) = (Vec::new(), u64::MAX);
        for place in dijkstra_reach(&aim, through_the_gathering).take(GATHERING_LIMIT) {
            *work += CELL_WORK;
            if place.total_cost > furthest {
                break;
            }
            if place.node == self[slot].anchor() {
                return vec![place.node];
            }
            if !self.is_held_for_good(slot, place.node) {
                furthest = furthest.min(place.total_cost * 5 / 4 + STRAIGHT);
                places.push(place.node);
            }
        }
        places.sort_unstable();
        places
    }

    /// Moves a line of the gathering up by one cell into one of `places`, and takes the cell that
    /// this frees. That is far quicker than the walk round to the other side.
    fn squeeze_in(&mut self, slot: Slot, places: &[Cell], work: &mut u32) -> bool {
        let (unit, floor) = (&self[slot], self.floor_of(slot));
        let can_move_up = |other: Slot| {
            let other = &self[other];
            other.gathers_with(unit)
                && other.is_settled()
                && other.yields_to(unit)
                && other.body.width == 1
        };
        let is_unclaimed = |cell| !floor.is_solid(cell) && self.claimant(slot, cell).is_none();
        let fellow_at = |cell| {
            (is_unclaimed(cell).then(|| self.stander(slot, cell))?)
                .filter(|&other| can_move_up(other))
        };
        let is_place = |cell| {
            places.binary_search(&cell).is_ok()
                && is_unclaimed(cell)
                && self.stander(slot, cell).is_none()
        };

        let doors = beside(unit.anchor()).filter_map(|cell| Some((cell, fellow_at(cell)?)));
        let door = doors.min_by_key(|&(cell, _)| octile(cell, unit.aim));
        let Some((door, first)) = door.filter(|_| unit.body.width == 1) else {
            return false;
        };
        let chain = flood(
            door,
            |cell| fellow_at(cell).is_some() || is_place(cell),
            is_place,
            work,
        );
        if !chain.is_some_and(|chain| self.move_up(slot, first, &chain)) {
            return false;
        }
        self.settle(slot, Stage::Arrived);
        self.hop(slot, door);
        self[slot].home = door.centre();
        true
    }
}
