//! The jump points of a floor and the jumps between them, as far as searches have needed them.
//!
//! Following a stored jump is several times as fast as scanning for it. Nothing is worked out
//! beforehand, and a door simply makes the graph start afresh. No result depends on what is stored,
//! and a stored scan counts the same effort as a new one.

use std::ops::Range;

use super::floor::Floor;
use super::ids::Ids;
use super::jump::{Jump, is_stored, scan};
use super::landmarks::{Distances, Landmarks};
use super::steps::octile;
use crate::nav::bits::BitGrid;
use crate::space::Cell;

/// Past this many jumps no more are stored. They take 8 MiB, and their points about as much.
const MOST_EDGES: usize = 1 << 20;
/// A list of up to this many is copied in no time.
const SMALL: usize = 1 << 14;

/// Names a jump point by the order in which it was found, which no result may depend on.
pub type PointId = u32;
/// The ends of the latest search. They are not among the jump points, which they would only dilute.
pub const START: PointId = 0;
pub const GOAL: PointId = 1;

/// A jump point, and the best way to it in one search. It asks for no special alignment, since a
/// list of such would be copied as it grew, and a long one takes more than a tick to copy.
#[derive(Clone, Copy)]
pub struct Point {
    /// The search that last met it. What follows, up to its cell, is of that one.
    pub search: u32,
    pub cost: u64,
    /// The least that the rest of the way can cost.
    pub estimate: u32,
    pub from: PointId,
    /// Whether its successors are yet to be followed.
    pub is_open: bool,
    pub jump: Jump,
    /// The latest of its stored scans, if that is the place of one.
    scan: u32,
}

impl Point {
    fn new(jump: Jump) -> Self {
        Self {
            search: 0,
            cost: 0,
            estimate: 0,
            from: 0,
            is_open: false,
            jump,
            scan: u32::MAX,
        }
    }
}

/// A jump to a point. Eight fit in a line of the cache.
#[derive(Clone, Copy)]
pub struct Edge {
    pub to: PointId,
    /// Its length, times eight, and its last step.
    packed: u32,
}

impl Edge {
    #[inline]
    pub fn length(self) -> u64 {
        u64::from(self.packed >> 3)
    }

    #[inline]
    pub fn last_step(self) -> u8 {
        self.packed as u8 & 7
    }
}

/// What a point sees after one `last_step`. It is stored in the form of an edge, just before its
/// edges, so that one read of memory brings both.
#[derive(Clone, Copy)]
struct Scan {
    last_step: u8,
    edges: u8,
    effort: u16,
    /// The place of the point's scan before this.
    earlier: u32,
}

impl From<Scan> for Edge {
    fn from(scan: Scan) -> Self {
        let [low, high] = scan.effort.to_le_bytes();
        Self {
            to: scan.earlier,
            packed: u32::from_le_bytes([scan.last_step, scan.edges, low, high]),
        }
    }
}

impl From<Edge> for Scan {
    #[inline]
    fn from(edge: Edge) -> Self {
        let [last_step, edges, low, high] = edge.packed.to_le_bytes();
        Self {
            last_step,
            edges,
            effort: u16::from_le_bytes([low, high]),
            earlier: edge.to,
        }
    }
}

#[derive(Clone, Default)]
pub struct Graph {
    /// That of the floor that it was made from, unless that is not to last.
    pub version: Option<u64>,
    /// Whether its scans go far along diagonals. All that are stored do.
    pub goes_far: bool,
    pub points: Vec<Point>,
    /// Those of each point, if the map has landmarks.
    pub distances: Vec<Distances>,
    pub edges: Vec<Edge>,
    /// How many of the edges belong to stored scans. The rest are of the last that was not stored.
    stored: usize,
    ids: Ids,
    found: Vec<Jump>,
}

impl Graph {
    /// Keeps what it has, if that is of this floor and there is room for more.
    pub fn suit(&mut self, floor: &Floor) {
        let is_full = self.stored.max(self.points.len()) >= MOST_EDGES;
        if self.version.is_none() || self.version != floor.version || is_full {
            self.clear(floor);
        }
    }

    pub fn clear(&mut self, floor: &Floor) {
        (self.version, self.stored) = (floor.version, 0);
        self.points.clear();
        self.distances.clear();
        let BitGrid { width, height, .. } = floor.rows.solid;
        self.ids.reset(width, height);
        // Room that is never used takes no memory, and copying a long list takes most of a tick.
        let room = ((width * height) as usize / 8).min(2 * MOST_EDGES);
        if room > SMALL {
            self.edges.clear();
            self.edges.reserve(room);
            self.points.reserve(room);
        }
    }

    /// Moves [`START`] and [`GOAL`].
    #[inline]
    pub fn set_ends(&mut self, floor: &Floor, landmarks: &Landmarks, ends: [Cell; 2]) {
        let points = ends.map(|cell| Point::new(Jump::to(cell, Cell::default())));
        let distances = ends.map(|cell| landmarks.of(floor, cell));
        if self.points.is_empty() {
            self.points.extend(points);
            self.distances.extend(distances.into_iter().flatten());
        }
        self.points[..2].copy_from_slice(&points);
        if let [Some(start), Some(goal)] = distances {
            self.distances[..2].copy_from_slice(&[start, goal]);
        }
    }

    /// The point at the end of a jump.
    #[inline]
    pub fn point(&mut self, floor: &Floor, landmarks: &Landmarks, jump: Jump) -> PointId {
        let id = self.ids.of(jump.cell);
        let known = self.points.get(*id as usize).filter(|_| *id > GOAL);
        if known.is_none_or(|point| point.jump.cell != jump.cell) {
            *id = self.points.len() as PointId;
            self.distances.extend(landmarks.of(floor, jump.cell()));
            self.points.push(Point::new(jump));
        }
        *id
    }

    /// The places of the edges that lead on from a point, and the effort of finding them.
    #[inline(always)]
    pub fn successors<const COSTS: bool>(
        &mut self,
        floor: &Floor,
        landmarks: &Landmarks,
        id: PointId,
    ) -> (Range<usize>, u16) {
        let point = &self.points[id as usize];
        let mut place = point.scan as usize;
        while let Some(scan) = self.edges.get(place).copied().map(Scan::from) {
            if scan.last_step == point.jump.last_step {
                return (place + 1..place + 1 + usize::from(scan.edges), scan.effort);
            }
            place = scan.earlier as usize;
        }
        self.scan::<COSTS>(floor, landmarks, id)
    }

    #[inline(never)]
    fn scan<const COSTS: bool>(
        &mut self,
        floor: &Floor,
        landmarks: &Landmarks,
        id: PointId,
    ) -> (Range<usize>, u16) {
        let Point {
            jump,
            scan: earlier,
            ..
        } = self.points[id as usize];
        self.found.clear();
        let effort = scan::<COSTS>(floor, jump, self.goes_far, &mut self.found);
        // Four diagonals, each with a few points and then 20 cells more, see under 200.
        let (last_step, edges) = (jump.last_step, self.found.len() as u8);
        let effort = effort.try_into().unwrap_or(u16::MAX);
        let place = self.stored;
        self.edges.truncate(place);
        self.edges.push(
            Scan {
                last_step,
                edges,
                effort,
                earlier,
            }
            .into(),
        );
        for nth in 0..self.found.len() {
            let next = self.found[nth];
            let packed = (octile(jump.cell(), next.cell()) as u32) << 3 | u32::from(next.last_step);
            let to = self.point(floor, landmarks, next);
            self.edges.push(Edge { to, packed });
        }
        if is_stored(floor, jump) && place < MOST_EDGES {
            (self.points[id as usize].scan, self.stored) = (place as u32, self.edges.len());
        }
        (place + 1..self.edges.len(), effort)
    }
}
