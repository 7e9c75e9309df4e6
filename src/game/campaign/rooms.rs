//! A map as a small graph: stretches of floor, joined by doors and barrels, and left by exits.

use std::collections::{BTreeMap, BTreeSet};

use super::{Placement, Role, Site};
use crate::nav::{Occupancy, Router};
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
    /// A waypoint, as somewhere to set out from and as somewhere to arrive.
    Waypoint(usize),
    Landing(usize),
}

/// It holds for the whole game, since what is open is asked only when a way is sought.
#[derive(Debug)]
pub(in crate::game) struct Rooms {
    router: Router,
    gates: BTreeMap<Cell, usize>,
    links: BTreeMap<Room, BTreeSet<Room>>,
}

/// Finds a way round all that can block: walls, and fixtures whether or not they give way. Also gives
/// each cell that only doors and barrels block, with their indices.
pub(super) fn cut(site: &Site, walls: &Occupancy) -> (Router, BTreeMap<Cell, Vec<usize>>) {
    let mut walls = walls.clone();
    let lasting = site.placements.iter().filter(|it| !it.gives_way());
    (lasting.flat_map(Placement::blocks)).for_each(|cell| walls.add_wall(*cell));
    let mut gates: BTreeMap<Cell, Vec<usize>> = BTreeMap::new();
    for (index, placement) in site.placements.iter().enumerate() {
        for cell in placement.blocks().iter().filter(|it| !walls.is_solid(**it)) {
            gates.entry(*cell).or_default().push(index);
        }
    }
    gates.keys().for_each(|cell| walls.add_wall(*cell));
    (Router::new(walls), gates)
}

impl Rooms {
    pub fn of(site: &Site, walls: &Occupancy) -> Self {
        let placements = || site.placements.iter().enumerate();
        let (router, gates) = cut(site, walls);
        let gates = gates
            .into_iter()
            .filter_map(|(cell, all)| Some((cell, *all.last()?)));
        let mut rooms = Self {
            router,
            gates: gates.collect(),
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
        for (index, stone) in placements().filter(|(_, it)| it.is_waypoint) {
            if let Some(room) = rooms.nearest(stone.at.cell()) {
                links.extend([(room, Room::Waypoint(index)), (Room::Landing(index), room)]);
            }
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
