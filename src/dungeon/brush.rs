//! Paints with a tileset's terrain set, as Tiled's terrain brush does.

use std::sync::{Mutex, PoisonError};

use rustc_hash::FxHashMap;

use crate::content::map::{Gid, Sides, TerrainSet, Tileset};
use crate::space::Cell;

/// Where each of a tile's [`Sides`] lies, in half tiles from its top-left corner.
pub const SIDE_POINTS: [Cell; 8] = [
    Cell::new(1, 0),
    Cell::new(2, 0),
    Cell::new(2, 1),
    Cell::new(2, 2),
    Cell::new(1, 2),
    Cell::new(0, 2),
    Cell::new(0, 1),
    Cell::new(0, 0),
];

#[derive(Debug)]
pub struct Brush {
    pub set: TerrainSet,
    first_gid: u32,
    /// The terrain of all that is not a room.
    pub wall: u8,
    /// Whether the set marks each of the sides: the corners, the edges, or both.
    pub marks: [bool; 8],
    /// The tiles that come nearest to each pattern that has been asked for, with their weights.
    nearest: Mutex<FxHashMap<Sides, Vec<(u32, u32)>>>,
}

impl Brush {
    /// The first terrain set that has all of some terrains, of which the first is the wall.
    pub fn with(terrains: &[&str], tilesets: &[Tileset]) -> Option<Self> {
        let mut sets =
            (tilesets.iter()).flat_map(|it| it.terrain_sets.iter().map(|set| (set, it.first_gid)));
        let (set, first_gid) = sets.find(|(set, _)| {
            !set.tiles.is_empty() && terrains.iter().all(|it| set.terrain(it).is_some())
        })?;
        Some(Self {
            wall: set.terrain(terrains[0])?,
            marks: std::array::from_fn(|side| set.tiles.values().any(|it| it.sides[side] != 0)),
            set: set.clone(),
            first_gid,
            nearest: Mutex::default(),
        })
    }

    /// The terrains round a tile, if it is one of the set.
    pub fn sides_of(&self, gid: Gid) -> Option<Sides> {
        let own = self.set.tiles.get(&gid.id().checked_sub(self.first_gid)?)?;
        Some(gid.flip_sides(own.sides))
    }

    pub fn is_all_wall(&self, gid: Gid) -> bool {
        let is_wall = |sides: Sides| sides.iter().all(|it| [0, self.wall].contains(it));
        self.sides_of(gid).is_some_and(is_wall)
    }

    /// A tile for some terrains, picked by a roll. If none has them, walls count for most.
    pub fn paint(&self, sides: Sides, roll: u64) -> Gid {
        let sides = std::array::from_fn(|side| sides[side] * u8::from(self.marks[side]));
        let mut nearest = self.nearest.lock().unwrap_or_else(PoisonError::into_inner);
        let tiles = nearest.entry(sides).or_insert_with(|| {
            let misfit = |own: Sides| -> u32 {
                let misses = own.into_iter().zip(sides).filter(|(a, b)| a != b);
                (misses.map(|(a, b)| if [a, b].contains(&self.wall) { 16 } else { 1 })).sum()
            };
            let least = self.set.tiles.values().map(|it| misfit(it.sides)).min();
            let best = (self.set.tiles.iter()).filter(|(_, it)| Some(misfit(it.sides)) == least);
            best.map(|(id, it)| (*id, it.weight)).collect()
        });
        let total: u64 = tiles.iter().map(|(_, weight)| u64::from(*weight)).sum();
        let mut left = roll % total.max(1);
        let mut passes = |(_, weight): &&(u32, u32)| {
            (left.checked_sub((*weight).into()).map(|rest| left = rest)).is_none()
        };
        Gid(self.first_gid + tiles.iter().find(&mut passes).unwrap_or(&tiles[0]).0)
    }

    /// One tile for two in the same square, with all the floor of both.
    pub fn merge(&self, old: Gid, new: Gid, roll: u64) -> Option<Gid> {
        let (first, second) = (self.sides_of(old)?, self.sides_of(new)?);
        let both = std::array::from_fn(|side| match first[side] {
            wall if wall == self.wall => second[side],
            floor => floor,
        });
        Some(match both {
            _ if both == first => old,
            _ if both == second => new,
            _ => self.paint(both, roll),
        })
    }

    /// The terrain at a place in a tile, given as a cell of so many.
    pub fn terrain_at(&self, gid: Gid, within: Cell, tile: Cell) -> Option<u8> {
        let distance = |side: &usize| {
            let at = SIDE_POINTS[*side];
            (at.x * tile.x - 2 * within.x - 1).pow(2) + (at.y * tile.y - 2 * within.y - 1).pow(2)
        };
        let side = (0..8).filter(|it| self.marks[*it]).min_by_key(distance)?;
        Some(self.sides_of(gid)?[side])
    }
}
