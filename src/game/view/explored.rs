//! What the hero has found of the current area, for its map.

use crate::game::Game;
use crate::game::campaign::{Placement, Role};
use crate::game::rules::world::fixtures::is_locked;
use crate::game::state::Explored;
use crate::space::{Cell, GroundPoint};

/// A place that a map marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Landmark<'a> {
    /// What it is.
    pub kind: LandmarkKind,
    /// Its `label` property or, for an exit, where it leads. It may be empty.
    pub label: &'a str,
    /// Where it is.
    pub position: GroundPoint,
}

/// What a landmark is. A secret door is none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LandmarkKind {
    /// An open way out of the area.
    Exit,
    /// A waypoint, whether or not it has been used.
    Waypoint,
    /// A door that the hero cannot open yet.
    LockedDoor,
    /// One that is still shut, though the hero has its key or its flag by now.
    UnlockedDoor,
    /// Any other shut door that is not `secret`.
    Door,
}

impl Game {
    /// Cells along the side of one of the squares in which exploration is kept.
    pub const EXPLORED_SQUARE: i32 = Explored::SQUARE;

    /// Whether the hero has been near a cell of this area, with no wall or shut door between.
    pub fn is_explored(&self, cell: Cell) -> bool {
        self.sim.world.area.explored.contains(cell)
    }

    /// The column and the row of each square of which any is explored, in reading order.
    pub fn explored_squares(&self) -> impl Iterator<Item = [i32; 2]> {
        self.sim.world.area.explored.squares()
    }

    /// What is explored of a square: a bit for each two by two cells, in reading order.
    pub fn explored_in(&self, [column, row]: [i32; 2]) -> u64 {
        self.sim.world.area.explored.square(column, row)
    }

    /// The landmarks that the hero has come near.
    pub fn found_landmarks(&self) -> impl Iterator<Item = Landmark<'_>> {
        let exits = (self.exits()).filter(|it| self.is_beside_explored(it.position.cell()));
        let exits = exits.map(|it| Landmark {
            kind: LandmarkKind::Exit,
            label: it.label,
            position: it.position,
        });
        let placements = self.sim.site.placements.iter();
        exits.chain(placements.filter_map(|it| self.landmark(it)))
    }

    fn landmark<'a>(&self, it: &'a Placement) -> Option<Landmark<'a>> {
        let kind = match it.role {
            _ if it.is_waypoint => LandmarkKind::Waypoint,
            Role::Door if self.sim.world.area.is_open(it) => return None,
            Role::Door if is_locked(&self.sim, it) => LandmarkKind::LockedDoor,
            Role::Door if it.key.is_some() || it.when.is_some() => LandmarkKind::UnlockedDoor,
            Role::Door if !it.is_secret => LandmarkKind::Door,
            _ => return None,
        };
        let mut cells = it.blocks().iter().copied().chain([it.at.cell()]);
        cells
            .any(|cell| self.is_beside_explored(cell))
            .then_some(Landmark {
                kind,
                label: &it.label,
                position: it.at,
            })
    }

    /// What is solid is never explored itself.
    fn is_beside_explored(&self, cell: Cell) -> bool {
        let steps = [[0, 0], [1, 0], [0, 1], [-1, 0], [0, -1]];
        let reach = if self.crowd().walls().is_solid(cell) {
            steps.len()
        } else {
            1
        };
        (steps[..reach].iter()).any(|step| self.is_explored(cell + Cell::from(*step)))
    }
}
