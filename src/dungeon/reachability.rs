//! Walks a level as a player would, to see that it can be finished.

use super::region::{Bounds, Field};
use crate::space::Cell;
use crate::stage::{Marker, Terrain};

pub const SIDES: [Cell; 4] = [
    Cell::new(1, 0),
    Cell::new(-1, 0),
    Cell::new(0, 1),
    Cell::new(0, -1),
];
/// How far from a chest or a prop a hand reaches it.
const ARM: i32 = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Step {
    Unseen,
    Reached,
    Blocked,
}

pub struct Reachability<'a> {
    terrain: &'a Terrain,
    cells: Field<Step>,
    /// All that can be walked to, in the order in which it is found.
    pub floor: Vec<Cell>,
}

impl<'a> Reachability<'a> {
    /// Walks from a cell. A door that passes `waits` opens only once its key, or whatever sets its
    /// flag, has been reached.
    pub fn new(terrain: &'a Terrain, from: Cell, waits: impl Fn(&Marker) -> bool) -> Self {
        let size = Cell::new(terrain.walls.width(), terrain.walls.height());
        let mut survey = Self {
            terrain,
            cells: Field::new(size, Step::Unseen),
            floor: Vec::new(),
        };
        let of_class = |classes: &'static [&str]| {
            terrain
                .markers
                .iter()
                .filter(|it| classes.contains(&&*it.class))
        };
        let mut locked: Vec<_> = of_class(&["door"]).filter(|it| waits(it)).collect();
        let fixtures = of_class(&["chest", "prop"]).filter(|it| it.is_tile);
        (fixtures
            .chain(locked.iter().copied())
            .flat_map(|it| &it.cells))
        .for_each(|it| survey.cells.set(*it, Step::Blocked));
        let mut openers: Vec<_> = of_class(&["item", "monster"]).collect();
        openers.retain(|opener| locked.iter().any(|door| opens(opener, door)));
        survey.flood(&[from]);
        loop {
            let found = locked
                .iter()
                .enumerate()
                .filter(|(_, door)| survey.touches(door))
                .find_map(|(index, door)| {
                    let opener = openers
                        .iter()
                        .position(|it| opens(it, door) && survey.reaches(it.at.cell(), 0))?;
                    Some((index, opener))
                });
            let Some((door, opener)) = found else {
                return survey;
            };
            let door = locked.swap_remove(door);
            if door.properties.text("key").is_some() {
                openers.swap_remove(opener);
            }
            door.cells
                .iter()
                .for_each(|it| survey.cells.set(*it, Step::Unseen));
            let is_near = |cell: &Cell| SIDES.iter().any(|side| survey.reaches(*cell + *side, 0));
            survey.flood(&Vec::from_iter(door.cells.iter().copied().filter(is_near)));
        }
    }

    fn flood(&mut self, from: &[Cell]) {
        let mut next = self.floor.len();
        from.iter().for_each(|it| self.enter(*it));
        while let Some(&cell) = self.floor.get(next) {
            SIDES.into_iter().for_each(|side| self.enter(cell + side));
            next += 1;
        }
    }

    #[inline]
    fn enter(&mut self, cell: Cell) {
        if self.cells.get(cell) == Some(Step::Unseen) && !self.terrain.walls.is_solid(cell) {
            self.cells.set(cell, Step::Reached);
            self.floor.push(cell);
        }
    }

    /// Whether any cell within so many of one can be walked to.
    pub fn reaches(&self, cell: Cell, within: i32) -> bool {
        (Bounds::round(cell, within).cells()).any(|it| self.cells.get(it) == Some(Step::Reached))
    }

    fn touches(&self, marker: &Marker) -> bool {
        let reach = if marker.class == "exit" { 0 } else { ARM };
        (marker.cells.iter().copied().chain([marker.at.cell()])).any(|it| self.reaches(it, reach))
    }

    /// Why an object is not where a player can get at it.
    pub fn objection(&self, marker: &Marker) -> Option<&'static str> {
        let cell = marker.at.cell();
        let is_cut_off = match &*marker.class {
            "start" | "monster" | "npc" | "item"
                if self.terrain.walls.is_solid(cell) && !self.terrain.is_low(cell) =>
            {
                return Some("stands in a wall");
            }
            "start" | "item" => !self.reaches(cell, 0),
            "monster" | "npc" => !self.reaches(cell, ARM) && !self.terrain.is_low(cell),
            "exit" | "chest" | "door" | "prop" => !self.touches(marker),
            _ => false,
        };
        is_cut_off.then_some("cannot be reached")
    }
}

fn opens(opener: &Marker, door: &Marker) -> bool {
    let [own, wanted] = if opener.class == "item" {
        ["kind", "key"]
    } else {
        ["sets", "when"]
    };
    (door.properties.text(wanted)).is_some_and(|it| opener.properties.text(own) == Some(it))
}
