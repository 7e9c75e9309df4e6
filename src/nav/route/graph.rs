//! The jump points of a floor and the jumps between them, as far as searches have needed them.
//!
//! Following a stored jump is several times as fast as scanning for it. Nothing is worked out
//! beforehand, and a door simply makes the graph start afresh. No result depends on what is stored,
//! and a stored scan counts the same effort as a new one.

use std::ops::Range;

use super::floor::Floor;
use super::ids::Ids;
use super::jump::{ANY_STEP, Jump, scan};

/// Past this many jumps no more are stored. They take 12 MiB, and their points about as much.
const MOST_EDGES: usize = 1 << 20;

/// Names a jump point by the order in which it was found, which no result may depend on.
pub type PointId = u32;

/// A jump point, and the best way to it in one search.
#[derive(Clone, Copy)]
#[repr(align(32))]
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

/// What a point sees after one `last_step`.
#[derive(Clone)]
struct Scan {
    last_step: u8,
    edges: Range<u32>,
    effort: u32,
    /// The point's scan before this.
    earlier: u32,
}

#[derive(Clone, Default)]
pub struct Graph {
    /// That of the floor that it was made from, unless that is not to last.
    pub version: Option<u64>,
    pub points: Vec<Point>,
    pub edges: Vec<(PointId, Jump)>,
    /// How many of the edges belong to stored scans. The rest are of the last that was not stored.
    stored: usize,
    scans: Vec<Scan>,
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
        self.scans.clear();
        (self.ids).reset(floor.rows.solid.width, floor.rows.solid.height);
    }

    /// The point at the end of a jump.
    #[inline]
    pub fn point(&mut self, jump: Jump) -> PointId {
        let id = self.ids.of(jump.cell);
        if (self.points.get(*id as usize)).is_none_or(|point| point.jump.cell != jump.cell) {
            *id = self.points.len() as PointId;
            self.points.push(Point {
                search: 0,
                cost: 0,
                estimate: 0,
                from: 0,
                is_open: false,
                jump,
                scan: u32::MAX,
            });
        }
        *id
    }

    /// The places of the edges that lead on from a point, and the effort of finding them.
    #[inline]
    pub fn successors<const COSTS: bool>(
        &mut self,
        floor: &Floor,
        id: PointId,
    ) -> (Range<u32>, u32) {
        let point = &self.points[id as usize];
        let mut next = point.scan;
        while let Some(scan) = self.scans.get(next as usize) {
            if scan.last_step == point.jump.last_step {
                return (scan.edges.clone(), scan.effort);
            }
            next = scan.earlier;
        }
        self.scan::<COSTS>(floor, id)
    }

    fn scan<const COSTS: bool>(&mut self, floor: &Floor, id: PointId) -> (Range<u32>, u32) {
        let Point {
            jump,
            scan: earlier,
            ..
        } = self.points[id as usize];
        self.found.clear();
        let effort = scan::<COSTS>(floor, jump, &mut self.found);
        self.edges.truncate(self.stored);
        for place in 0..self.found.len() {
            let edge = (self.point(self.found[place]), self.found[place]);
            self.edges.push(edge);
        }
        let (edges, last_step) = (self.stored as u32..self.edges.len() as u32, jump.last_step);
        if self.version.is_some() && last_step != ANY_STEP && self.stored < MOST_EDGES {
            (self.points[id as usize].scan, self.stored) =
                (self.scans.len() as u32, self.edges.len());
            let edges = edges.clone();
            self.scans.push(Scan {
                last_step,
                edges,
                effort,
                earlier,
            });
        }
        (edges, effort)
    }
}
