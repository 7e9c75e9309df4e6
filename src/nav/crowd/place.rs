//! Putting units on the map and taking them off, and changing the walls round them.

use std::ops::RangeInclusive;

use pathfinding::directed::dijkstra::dijkstra_reach;

use super::claims::Hold;
use super::order::{Body, UnitId, bounded};
use super::plan::clear_of_walls;
use super::unit::Unit;
use super::{Crowd, Slot};
use crate::nav::route::{octile, square};
use crate::space::{Cell, Facing, GroundPoint};

impl Crowd {
    /// Adds a unit at `near`, or else on the nearest free cell. Fails only if it finds no room.
    /// A width or a speed past its limit counts as the limit.
    pub fn add(&mut self, body: Body, near: GroundPoint) -> Option<UnitId> {
        let body = body.within_limits();
        let at = self.free_place(body.width, bounded(near) - body.middle())?;
        let id = UnitId(self.state.next_id);
        self.state.next_id = id.0.checked_add(1)?;
        self.insert(Unit::new(id, body, at));
        Some(id)
    }

    pub(super) fn insert(&mut self, unit: Unit) -> Slot {
        let slot = Slot(self.state.units.len() as u32);
        self.router.prepare(unit.body.width);
        self.slots.insert(unit.id, slot);
        self.state.units.push(unit);
        self.mark(slot, Some(slot));
        slot
    }

    /// Takes a unit off the map.
    pub fn remove(&mut self, id: UnitId) {
        let Some(slot) = self.slot(id) else { return };
        self.mark(slot, None);
        self.slots.remove(&id);
        self.state.units.swap_remove(slot.0 as usize);
        if let Some(moved) = self.state.units.get(slot.0 as usize) {
            self.slots.insert(moved.id, slot);
            self.mark(slot, Some(slot));
        }
    }

    /// Puts a unit at `near`, or else on the nearest free cell. It keeps its order.
    pub fn teleport(&mut self, id: UnitId, near: GroundPoint) {
        if let Some(slot) = self.slot(id) {
            self.relocate(slot, bounded(near) - self[slot].body.middle());
        }
    }

    /// Returns whether there was room.
    fn relocate(&mut self, slot: Slot, near: GroundPoint) -> bool {
        self.halt(slot);
        self.mark(slot, None);
        let place = self.free_place(self[slot].body.width, near);
        let at = place.unwrap_or(self[slot].at);
        let unit = &mut self[slot];
        (unit.at, unit.came_from, unit.shove) = (at, at.cell(), None);
        self.mark(slot, Some(slot));
        self.resume(slot);
        place.is_some()
    }

    /// Whether no wall and no unit has any cell of a body at `anchor`.
    pub(super) fn is_vacant(&self, width: i32, anchor: Cell) -> bool {
        let is_empty = |cell| {
            [Hold::Stand, Hold::Claim]
                .iter()
                .all(|&hold| self.holders.get(cell, hold).is_none())
        };
        !self.router.floor(width).is_solid(anchor) && square(anchor, width).all(is_empty)
    }

    /// The free place that is nearest on foot, so that a pack does not spill through a wall. Only if
    /// the room is full does it look beyond.
    pub(super) fn free_place(&self, width: i32, near: GroundPoint) -> Option<GroundPoint> {
        let floor = self.router.floor(width);
        if self.is_vacant(width, near.cell()) {
            return Some(clear_of_walls(floor, near));
        }
        let start = floor.regions().nearest_open(near.cell())?;
        [false, true].into_iter().find_map(|through_walls| {
            let steps = |&cell: &Cell| {
                let allowed = move |&to: &Cell| {
                    floor.allows_step(cell, to) || through_walls && self.walls().contains(to)
                };
                let neighbours = Facing::ALL.into_iter().map(move |side| cell + side.step());
                neighbours
                    .filter(allowed)
                    .map(move |to| (to, octile(cell, to)))
            };
            let mut cells = dijkstra_reach(&start, steps).map(|reached| reached.node);
            cells
                .find(|&cell| self.is_vacant(width, cell))
                .map(Cell::centre)
        })
    }

    /// Covers cells, as when a door closes. Whoever stands there moves to the nearest free cell,
    /// or is removed if the whole map has no room.
    pub fn block(&mut self, cells: impl IntoIterator<Item = Cell>) {
        let cells = Vec::from_iter(cells);
        self.remember_cells(&cells);
        cells.iter().for_each(|&cell| self.router.block(cell));
        let span = |side: fn(&Cell) -> i32| {
            let sides = cells.iter().map(side);
            sides.clone().min().unwrap_or(0)..=sides.max().unwrap_or(0)
        };
        let (columns, rows) = (span(|cell| cell.x), span(|cell| cell.y));
        let mut homeless = Vec::new();
        for slot in self.every_slot() {
            let (unit, floor) = (&self[slot], self.floor_of(slot));
            let [from, to] =
                (unit.leg.map_or([unit.at; 2], |leg| [leg.from, leg.to])).map(GroundPoint::cell);
            let is_clear_of = |span: &RangeInclusive<i32>, a: i32, b: i32| {
                a.max(b) + unit.body.width + 1 < *span.start() || a.min(b) - 2 > *span.end()
            };
            if is_clear_of(&columns, from.x, to.x) || is_clear_of(&rows, from.y, to.y) {
                continue;
            }
            if floor.is_solid(unit.anchor()) {
                if !self.relocate(slot, unit.at) {
                    homeless.push(self[slot].id);
                }
                continue;
            }
            let at = clear_of_walls(floor, unit.at);
            let loses_claim = unit
                .claim
                .is_some_and(|claim| !floor.allows_step(unit.anchor(), claim));
            if at != unit.at
                || loses_claim
                || unit
                    .leg
                    .is_some_and(|leg| !self.is_clear(slot, leg.from, leg.to))
            {
                self.halt(slot);
                self[slot].at = at;
            }
        }
        homeless.into_iter().for_each(|id| self.remove(id));
        self.reconsider_routes();
    }

    /// Takes one block off each of the cells, as when a door opens or a barrel breaks.
    pub fn unblock(&mut self, cells: impl IntoIterator<Item = Cell>) {
        let cells = Vec::from_iter(cells);
        self.remember_cells(&cells);
        cells.iter().for_each(|&cell| self.router.unblock(cell));
        self.reconsider_routes();
    }

    fn reconsider_routes(&mut self) {
        for slot in self.every_slot() {
            let unit = &mut self[slot];
            (unit.shut_out, unit.look_at, unit.trouble.nearest) = (false, 0, None);
            unit.bides_until = 0;
            // Its place may have been the best only while a door was shut.
            unit.placed &= unit.place_in_ranks.is_some();
            if unit.follows_a_route() && !unit.route.is_empty() {
                self.request_route(slot);
            }
        }
    }
}
