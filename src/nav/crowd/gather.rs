//! Units that were sent to one point form a body round it.
//!
//! Each is dealt one of the free places nearest to the point, and those in front get the far side.

use pathfinding::directed::bfs::bfs_reach;
use pathfinding::directed::dijkstra::dijkstra_reach;
use rustc_hash::FxHashSet;

use super::aside::beside;
use super::claims::Hold;
use super::detour::{CELL_WORK, steps};
use super::leg::length_of;
use super::order::Order;
use super::tuning::{CELL, GATHERING_SLACK};
use super::unit::{Stage, Unit};
use super::{Crowd, Slot};
use crate::nav::route::{DIAGONAL, octile, square};
use crate::space::Cell;

/// Sorts two lists of one length so that each unit lies among the units as its place does among
/// the places. Both are halved again and again, across the longer side of the places.
fn pair_off(units: &mut [(Cell, Slot)], places: &mut [Cell]) {
    if places.len() < 2 {
        return;
    }
    let spread = |side: fn(&Cell) -> i32| {
        let sides = places.iter().map(side);
        sides.clone().max().unwrap_or(0) - sides.min().unwrap_or(0)
    };
    let is_wide = spread(|cell| cell.x) >= spread(|cell| cell.y);
    let key = |cell: Cell| {
        if is_wide {
            [cell.x, cell.y]
        } else {
            [cell.y, cell.x]
        }
    };
    let half = places.len() / 2;
    units.select_nth_unstable_by_key(half, |&(cell, slot)| (key(cell), slot.0));
    places.select_nth_unstable_by_key(half, |&cell| key(cell));
    pair_off(&mut units[..half], &mut places[..half]);
    pair_off(&mut units[half..], &mut places[half..]);
}

impl Unit {
    /// Whether its home is one of the places round a point.
    pub(super) fn is_gathered(&self) -> bool {
        self.placed && self.aim != self.home.cell() && self.place_in_ranks.is_none()
    }

    /// Where it would be if its route were straight, and led in to its end as it does now.
    fn unfolded(&self) -> Cell {
        let [end, bend, ..] = self.route[..] else {
            return self.anchor();
        };
        let length = length_of(self.at, &self.route).min(i64::from(4096 * CELL));
        (end + (bend - end).with_length(length as i32)).cell()
    }
}

impl Crowd {
    /// Deals out places at once, if the unit that set off last was sent to the same point.
    pub(super) fn gather_early(&mut self, slot: Slot, work: &mut u32) {
        let unit = &self[slot];
        if unit.has_place() || unit.is_player() {
            return;
        }
        let (id, order) = (unit.id, unit.order);
        let last = self.state.last_sent.replace(id).filter(|&last| last != id);
        if last
            .and_then(|id| self.unit(id))
            .is_some_and(|last| last.order == order)
        {
            self.gather(slot, false, work);
        }
    }

    /// Finds a unit another place if its own is taken, or if it has run into a gathering with none.
    /// Returns whether it did.
    pub(super) fn join_gathering(&mut self, slot: Slot, blocker: Slot, work: &mut u32) -> bool {
        let (unit, home) = (&self[slot], self[slot].home.cell());
        let is_late = !unit.has_place() && !unit.is_player() && unit.gathers_with(&self[blocker]);
        !self.floor_of(slot).is_solid(home)
            && (is_late || self.is_held_for_good(slot, home))
            && !self.is_amid_a_gathering(slot)
            && self.gather(slot, false, work)
    }

    /// Deals places to the unit, and to all who are on their way to the same point. If it
    /// `is_shut_out` by others, they are places on its side. Returns whether it got one.
    pub(super) fn gather(&mut self, slot: Slot, is_shut_out: bool, work: &mut u32) -> bool {
        let unit = &self[slot];
        let is_member = |&other: &Slot| {
            let is_sent = |it: &Unit| matches!(it.order, Order::Walk(_)) && it.order == unit.order;
            let it = &self[other];
            other == slot
                || (it.gathers_with(unit) && !it.wants_route || is_sent(it))
                    && (it.body.width, it.body.team) == (unit.body.width, unit.body.team)
                    && it.follows_a_route()
                    && !it.is_player()
                    && !unit.is_player()
                    && self.floor_of(slot).connected(it.anchor(), unit.anchor())
        };
        let members = self.every_slot().filter(is_member);
        let mut members: Vec<_> = members.map(|it| (self[it].unfolded(), it)).collect();
        *work += self.state.units.len() as u32 / 16 + members.len() as u32;

        let mut places = self.best_places(slot, members.len(), is_shut_out, work);
        // Those for whom there is no room stop where they are.
        members.sort_by_key(|&(cell, _)| octile(cell, self[slot].aim));
        if places.is_empty() {
            return false;
        }
        for (_, member) in members.split_off(places.len()) {
            self.settle(member, Stage::Arrived);
        }
        pair_off(&mut members, &mut places);
        let aim = self[slot].aim;
        for ((_, member), place) in members.into_iter().zip(places) {
            let unit = &mut self[member];
            let moved_by = octile(unit.home.cell(), place);
            (unit.aim, unit.placed) = (aim, true);
            // Two who keep taking each other's place are getting nowhere.
            unit.trouble.nearest.take_if(|_| moved_by > 4 * DIAGONAL);
            if moved_by > 0 {
                unit.home = place.centre();
                self.request_route(member);
            }
        }
        true
    }

    /// Whether someone who means to stay has the ground under the body at an open `anchor`.
    pub(super) fn is_held_for_good(&self, slot: Slot, anchor: Cell) -> bool {
        let stays = |other: Slot, _| {
            let (unit, holder) = (&self[slot], &self[other]);
            if holder.yields_to(unit) {
                let waits = holder.place_in_ranks.is_some() && unit.place_in_ranks.is_none();
                !holder.is_under_way() && !waits && !unit.is_player()
            } else {
                self.is_fixture(slot, other) && holder.stage != Stage::Led
            }
        };
        self.holder(slot, anchor, Hold::Stand, stays).is_some()
    }

    /// Up to `count` free places that the unit could get to, which are nearest on foot to its aim.
    fn best_places(
        &self,
        slot: Slot,
        count: usize,
        is_shut_out: bool,
        work: &mut u32,
    ) -> Vec<Cell> {
        let (unit, floor) = (&self[slot], self.floor_of(slot));
        let (anchor, width) = (unit.anchor(), unit.body.width);
        if floor.is_solid(unit.aim) {
            return Vec::new();
        }
        let mut reach = dijkstra_reach(&unit.aim, |&cell| steps(cell, |it| !floor.is_solid(it)));
        let (mut near, mut free, mut has_met_unit) = (Vec::new(), 0, false);
        let mut wanted = count * (width * width) as usize;
        let mut spare = 4 * wanted + GATHERING_SLACK;
        loop {
            // Whole rings are taken, so that the last can be filled from the unit's side.
            let mut is_last = true;
            for cell in reach.by_ref() {
                let ring = cell.total_cost.div_ceil(DIAGONAL);
                let is_free = !self.is_held_for_good(slot, cell.node);
                let is_new_ring = near.last().is_some_and(|&(last, _, _)| last != ring);
                near.push((ring, cell.node, is_free));
                has_met_unit |= cell.node == anchor;
                *work += CELL_WORK;
                if free >= wanted && is_new_ring && (has_met_unit || !is_shut_out) {
                    is_last = false;
                    break;
                }
                free += usize::from(is_free);
                spare -= usize::from(is_free);
                if spare == 0 {
                    break;
                }
            }
            if is_shut_out && !has_met_unit {
                return Vec::new();
            }
            let mut open = self.on_this_side(slot, &near, has_met_unit, work);
            open.sort_by_cached_key(|&(ring, cell)| (ring, octile(cell, anchor)));
            let mut taken = FxHashSet::default();
            let fits = |&cell: &Cell| {
                width == 1
                    || square(cell, width).all(|it| !taken.contains(&it))
                        && square(cell, width).all(|it| taken.insert(it))
            };
            let places = open.into_iter().map(|(_, cell)| cell).filter(fits);
            let places: Vec<_> = places.take(count).collect();
            if places.len() == count || is_last {
                return places;
            }
            wanted = free + 2 * (count - places.len()) * (width * width) as usize;
        }
    }

    /// The free cells of `near`, with their rings, less those that others wall off from the unit.
    /// If it is not among them, it is taken to come from the outermost ring.
    fn on_this_side(
        &self,
        slot: Slot,
        near: &[(u64, Cell, bool)],
        has_met_unit: bool,
        work: &mut u32,
    ) -> Vec<(u64, Cell)> {
        let free = near.iter().filter(|it| it.2).map(|it| (it.0, it.1));
        let is_open = |&&(_, cell, is_free): &&_| is_free || self.is_passable(slot, cell);
        if near.iter().all(|it| is_open(&it)) {
            return free.collect();
        }
        *work += near.len() as u32;
        let open: FxHashSet<_> = near.iter().filter(is_open).map(|it| it.1).collect();
        let outermost = near.last().map_or(0, |it| it.0.saturating_sub(1));
        let is_entrance = |&&(ring, cell, _): &&(u64, Cell, _)| match has_met_unit {
            true => cell == self[slot].anchor(),
            false => ring >= outermost,
        };
        let onwards = |cell: &Option<Cell>| {
            let entrances = cell
                .is_none()
                .then(|| near.iter().filter(is_entrance).map(|it| it.1));
            let next = cell.map(beside).into_iter().flatten();
            (entrances.into_iter().flatten().chain(next))
                .filter(|cell| open.contains(cell))
                .map(Some)
        };
        let reached: FxHashSet<_> = bfs_reach(None, onwards).flatten().collect();
        free.filter(|it| reached.contains(&it.1)).collect()
    }
}
