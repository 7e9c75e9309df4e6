//! The shape of a level, as a graph of rooms.

use crate::space::Cell;

/// What a room is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Any part of a way.
    Room,
    /// What joins two rooms.
    Passage,
    /// Where the stairs from above arrive.
    Entrance,
    /// Where the stairs go on down.
    Exit,
    /// The room before the exit, in a level that has a boss.
    Boss,
    /// The end of a side way.
    Treasure,
    /// One room in the second half of the main way.
    SetPiece,
}

impl Role {
    pub(super) const NAMES: [(&str, Self); 7] = [
        ("room", Self::Room),
        ("passage", Self::Passage),
        ("entrance", Self::Entrance),
        ("exit", Self::Exit),
        ("boss", Self::Boss),
        ("treasure", Self::Treasure),
        ("set_piece", Self::SetPiece),
    ];

    pub(super) fn name(self) -> &'static str {
        Self::NAMES[self as usize].0
    }
}

/// What stands between two rooms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gate {
    /// Nothing, or a plain door.
    Open,
    /// A door that takes the level's key of this number.
    Locked(usize),
    /// A door that looks like the wall.
    Secret,
    /// A door that waits for the boss's death.
    Boss,
}

/// One room or chamber of a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Room {
    /// What it is for.
    pub role: Role,
    /// Its middle, in the level's cells.
    pub middle: Cell,
    /// The fewest links between it and the entrance.
    pub distance: u32,
    /// The number of the key that lies in it.
    pub key: Option<usize>,
    /// Whether it ends a side way, and so must pay for the walk.
    pub is_reward: bool,
    /// How many locks lie before it.
    pub(super) zone: usize,
    /// Whether further ways may leave from it, which they do not from a side way or from the end.
    pub(super) is_hub: bool,
}

/// Two rooms that are joined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    /// Their indices.
    pub rooms: [usize; 2],
    /// What stands between them.
    pub gate: Gate,
}

/// A level as a graph.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    /// The entrance, the rest of the main way, and then all others.
    pub rooms: Vec<Room>,
    /// How they are joined.
    pub links: Vec<Link>,
}

impl Layout {
    /// How many of its links close a loop.
    pub fn loops(&self) -> usize {
        self.links.len() + 1 - self.rooms.len()
    }

    /// How many of its gates pass a test.
    pub fn gates(&self, test: impl Fn(Gate) -> bool) -> usize {
        self.links.iter().filter(|it| test(it.gate)).count()
    }
}
