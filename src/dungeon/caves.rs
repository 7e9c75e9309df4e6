//! Lays out a cave or open country, as round chambers joined by bent tunnels.

use super::assembly::{Placed, freshness};
use super::draft::Placer;
use super::layout::{Gate, Role};
use super::look::Look;
use super::region::{Bounds, Buckets, divided, times};
use crate::content::data::Cave;
use crate::dice::Dice;
use crate::space::{Cell, GroundPoint};

const TRIES: u32 = 16;
/// The percentage of the plain chambers that get a hand-made piece that has been used of late.
const REPEAT_CHANCE: u32 = 30;

/// All the cells within a radius of a line: a chamber, or a part of a tunnel.
#[derive(Clone, Copy, Debug)]
pub struct Hollow {
    pub ends: [Cell; 2],
    pub radius: i32,
    /// The chambers that it is or joins.
    rooms: [usize; 2],
}

impl Hollow {
    /// How far its rough edge may reach.
    pub fn reach(&self) -> i32 {
        self.radius + self.radius / 2
    }

    pub fn bounds(&self) -> Bounds {
        let [one, other] = self.ends.map(|it| Bounds::round(it, self.reach()));
        one.union(other)
    }

    pub fn is_tunnel(&self) -> bool {
        self.rooms[0] != self.rooms[1]
    }

    /// The square of a cell's distance from its line.
    #[inline]
    pub fn distance_squared(&self, cell: Cell) -> i64 {
        let dot =
            |a: Cell, b: Cell| i64::from(a.x) * i64::from(b.x) + i64::from(a.y) * i64::from(b.y);
        let (line, offset) = (self.ends[1] - self.ends[0], cell - self.ends[0]);
        match (dot(offset, line), dot(line, line)) {
            (along, _) if along <= 0 => dot(offset, offset),
            (along, length) if along >= length => dot(offset - line, offset - line),
            (along, length) => dot(offset, offset) - along * along / length,
        }
    }

    /// Whether less than `wall` is left between it and another.
    fn crowds(&self, other: &Self, wall: i32) -> bool {
        const STEPS: i32 = 6;
        let least = i64::from(self.radius + other.radius + wall).pow(2);
        let [from, to] = self.ends;
        let along = |step| from + divided((to - from) * step, Cell::new(STEPS, STEPS));
        (0..=STEPS).any(|step| other.distance_squared(along(step)) < least)
    }
}

pub struct Caves<'a> {
    look: &'a Look,
    cave: &'a Cave,
    depth: u32,
    weights: Vec<u32>,
    pub hollows: Vec<Hollow>,
    pub bounds: Buckets,
    /// For each chamber: its hollow, the first hollow of the tunnel to it, and its piece.
    chambers: Vec<(usize, usize, Option<usize>)>,
}

impl<'a> Caves<'a> {
    pub fn new(look: &'a Look, cave: &'a Cave, depth: u32) -> Self {
        Self {
            look,
            cave,
            depth,
            weights: look.pieces.iter().map(|it| it.weight_at(depth)).collect(),
            hollows: Vec::new(),
            bounds: Buckets::default(),
            chambers: Vec::new(),
        }
    }

    /// The pieces, each in the middle of its chamber.
    pub fn placed(&self) -> Vec<Placed> {
        let placed = self
            .chambers
            .iter()
            .enumerate()
            .filter_map(|(room, (.., piece))| {
                let half = self.look.pieces[(*piece)?].floor.bounds.middle();
                Some(Placed {
                    piece: (*piece)?,
                    origin: self.on_grid(self.middle(room) - half),
                    gates: Vec::new(),
                    room: Some(room),
                })
            });
        placed.collect()
    }

    fn tile_side(&self) -> i32 {
        self.look.palette.tile.x.max(self.look.palette.tile.y)
    }

    /// The nearest corner of a tile.
    fn on_grid(&self, cell: Cell) -> Cell {
        let tile = self.look.palette.tile;
        times(divided(cell + divided(tile, Cell::new(2, 2)), tile), tile)
    }

    /// Any narrower, and the corners of tiles along it might not follow each other side by side.
    fn tunnel_radius(&self) -> i32 {
        (self.cave.tunnel as i32 / 2)
            .max(self.tile_side() * 3 / 4)
            .max(2)
    }

    /// The least thickness between two hollows, which their rough edges do not wear through.
    fn wall(&self, radius: i32) -> i32 {
        self.tile_side() + 2 + radius / 2
    }

    /// A piece for a chamber, if it is to have one, and the chamber's radius.
    fn chamber_for(&self, role: Role, dice: &mut Dice) -> (Option<usize>, i32) {
        let pieces = self
            .look
            .pieces
            .iter()
            .enumerate()
            .filter(|(_, it)| it.role == role);
        let uses = |index| {
            self.chambers
                .iter()
                .rev()
                .take(40)
                .filter(|it| it.2 == Some(index))
                .count() as u32
        };
        let piece = dice.weighted(
            pieces.map(|(index, _)| (index, freshness(self.weights[index], uses(index)))),
        );
        let piece =
            piece.filter(|it| role != Role::Room || uses(*it) == 0 || dice.chance(REPEAT_CHANCE));
        let size = piece.map(|it| self.look.pieces[it].floor.bounds.size());
        let least = size.map_or(self.tunnel_radius(), |it| {
            it.x.max(it.y) / 2 + self.tile_side() / 2 + 1
        });
        (piece, (dice.roll(self.cave.chamber) as i32).max(least))
    }

    /// Adds a hollow, unless it would break into one of other chambers.
    fn dig(&mut self, hollow: Hollow) -> bool {
        let near = self
            .bounds
            .near(hollow.bounds().grown(self.wall(hollow.radius) * 2));
        let is_crowded = near.into_iter().map(|it| &self.hollows[it]).any(|other| {
            // Tunnels meet in their chamber, so those that share one are not held apart.
            let is_own = hollow.rooms.iter().any(|it| other.rooms.contains(it));
            !is_own && hollow.crowds(other, self.wall(hollow.radius.max(other.radius)))
        });
        if !is_crowded {
            self.bounds.push(hollow.bounds());
            self.hollows.push(hollow);
        }
        !is_crowded
    }

    fn dig_tunnel(&mut self, rooms: [usize; 2], [from, to]: [Cell; 2], dice: &mut Dice) -> bool {
        let (line, radius) = (to - from, self.tunnel_radius());
        let mut bend = |thirds: i32| {
            let aside = Cell::new(-line.y, line.x) * (dice.below(25) as i32 - 12);
            self.on_grid(from + divided(line * (thirds * 33) + aside, Cell::new(100, 100)))
        };
        let points = [from, bend(1), bend(2), to];
        (points.array_windows()).all(|&ends| {
            self.dig(Hollow {
                ends,
                radius,
                rooms,
            })
        })
    }

    fn truncate(&mut self, length: usize) {
        self.hollows.truncate(length);
        self.bounds.truncate(length);
    }

    fn dig_chamber(
        &mut self,
        at: Cell,
        (piece, radius): (Option<usize>, i32),
        first: usize,
    ) -> bool {
        let (ends, rooms) = ([at; 2], [self.chambers.len(); 2]);
        let is_dug = self.dig(Hollow {
            ends,
            radius,
            rooms,
        });
        (self.chambers).extend(is_dug.then(|| (self.hollows.len() - 1, first, piece)));
        is_dug
    }
}

impl Placer for Caves<'_> {
    fn has(&self, role: Role) -> bool {
        role == Role::Room || self.look.has_role(role, self.depth)
    }

    fn begin(&mut self, dice: &mut Dice) {
        self.dig_chamber(Cell::default(), self.chamber_for(Role::Entrance, dice), 0);
    }

    fn extend(
        &mut self,
        from: usize,
        (role, gate): (Role, Gate),
        heading: Cell,
        dice: &mut Dice,
    ) -> bool {
        let (start, first) = (self.hollows[self.chambers[from].0], self.hollows.len());
        for _ in (0..TRIES).take_while(|_| gate == Gate::Open) {
            let chamber = self.chamber_for(role, dice);
            let wall = self.wall(chamber.1.max(start.radius));
            let distance =
                start.radius + chamber.1 + wall + self.tile_side() + dice.below(wall as u32) as i32;
            let way = dice.offset(1000) + GroundPoint::new(heading.x, heading.y) * 600;
            let way = way.with_length(distance * 16);
            let at = self.on_grid(start.ends[0] + Cell::new(way.x / 16, way.y / 16));
            if self.dig_tunnel([from, self.chambers.len()], [start.ends[0], at], dice)
                && self.dig_chamber(at, chamber, first)
            {
                return true;
            }
            self.truncate(first);
        }
        false
    }

    fn close(&mut self, allows: &dyn Fn(usize) -> bool, dice: &mut Dice) -> Option<usize> {
        let (last, first) = (self.chambers.len() - 1, self.hollows.len());
        let own = self.hollows[first - 1];
        let near = self
            .bounds
            .near(own.bounds().grown(2 * self.wall(own.radius)));
        for other in near
            .into_iter()
            .map(|it| self.hollows[it])
            .collect::<Vec<_>>()
        {
            let room = other.rooms[0];
            if !other.is_tunnel() && room != last && allows(room) {
                if self.dig_tunnel([last, room], [own.ends[0], other.ends[0]], dice) {
                    return Some(room);
                }
                self.truncate(first);
            }
        }
        None
    }

    fn undo(&mut self) {
        if let Some((_, first, _)) = self.chambers.pop() {
            self.truncate(first);
        }
    }

    fn middle(&self, room: usize) -> Cell {
        self.hollows[self.chambers[room].0].ends[0]
    }
}
