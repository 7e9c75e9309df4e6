//! A map as a small graph: stretches of floor, joined by doors and barrels, and left by exits.

use std::collections::{BTreeMap, BTreeSet};

use super::{Placement, Role, Site};
use crate::nav::Router;
use crate::space::Cell;

const SIDES: [[i32; 2]; 4] = [[1, 0], [-1, 0], [0, 1], [0, -1]];

/// A node of the graph. Objects go by their index among the map's placements.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in crate::game) enum Room {
    /// Ground that can be crossed with everything shut.
    Floor(u32),
    /// The ground under a door or a barrel.
    Gate(usize),
    Exit(usize),
}

/// It holds for the whole game, since what is open is asked only when a way is sought.
#[derive(Debug)]
pub(in crate::game) struct Rooms {
    router: Router,
    gates: BTreeMap<Cell, usize>,
    links: BTreeMap<Room, BTreeSet<Room>>,
}

impl Rooms {
    pub fn of(site: &Site) -> Self {
        let placements = || site.placements.iter().enumerate();
        let mut walls = site.terrain.walls.clone();
        let mut gates = BTreeMap::new();
        for (_, fixed) in placements().filter(|(_, it)| !it.gives_way()) {
            fixed.blocks().iter().for_each(|cell| walls.block(*cell));
        }
        for (index, gate) in placements().filter(|(_, it)| it.gives_way()) {
            let open = gate.blocks().iter().filter(|cell| !walls.is_solid(**cell));
            gates.extend(open.map(|cell| (*cell, index)));
        }
        gates.keys().for_each(|cell| walls.block(*cell));
        let mut rooms = Self {
            router: Router::new(walls),
            gates,
            links: BTreeMap::new(),
        };
        let mut links = Vec::new();
        for (cell, index) in &rooms.gates {
            let gate = Room::Gate(*index);
            let sides = SIDES
                .into_iter()
                .filter_map(|it| rooms.at(*cell + it.into()));
            links.extend(sides.flat_map(|side| [(gate, side), (side, gate)]));
        }
        for (index, exit) in placements().filter(|(_, it)| matches!(it.role, Role::Exit(_))) {
            links.extend(rooms.under(exit).map(|room| (room, Room::Exit(index))));
        }
        for (from, to) in links {
            rooms.links.entry(from).or_default().insert(to);
        }
        rooms
    }

    pub fn at(&self, cell: Cell) -> Option<Room> {
        let floor = self.router.region(cell).map(Room::Floor);
        floor.or_else(|| self.gates.get(&cell).copied().map(Room::Gate))
    }

    /// Where someone who is put in a cell ends up.
    pub fn nearest(&self, cell: Cell) -> Option<Room> {
        (self.at(cell)).or_else(|| self.at(self.router.nearest_open(cell)?))
    }

    pub fn under(&self, area: &Placement) -> impl Iterator<Item = Room> {
        let cells = area.cells.iter().copied().chain([area.at.cell()]);
        cells.filter_map(|cell| self.at(cell))
    }

    pub fn round(&self, cell: Cell, radius: i32) -> impl Iterator<Item = Room> {
        let span = move || -radius..=radius;
        let offsets = span().flat_map(move |x| span().map(move |y| Cell::new(x, y)));
        let near = offsets.filter(move |it| it.x * it.x + it.y * it.y <= radius * radius);
        near.filter_map(move |offset| self.at(cell + offset))
    }

    pub fn beside(&self, room: Room) -> impl Iterator<Item = Room> {
        self.links.get(&room).into_iter().flatten().copied()
    }
}
