//! The jump points that a search has met and not yet expanded, by how promising they are.
//!
//! A point's *total* is the least that a whole route through it can cost. Most points are far worse
//! than the best and are never needed, so a round does not take them, and they are sorted only after it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::graph::{Point, PointId};

/// The most points that a round starts with.
const BATCH: usize = 24;

#[derive(Clone, Default)]
pub struct Frontier {
    /// The total of the point that is being followed.
    pub in_hand: u64,
    /// Points that are as promising as that one. They would come straight back off a heap.
    pub ready: Vec<PointId>,
    /// The worst total that this round takes, and the points that it has taken.
    bound: u64,
    pub taken: Vec<PointId>,
    /// The rest that this round has met.
    left: Vec<(u64, PointId)>,
    /// Those of earlier rounds: the least total first, and of equals the one that came last.
    waiting: BinaryHeap<(Reverse<u64>, u32, PointId)>,
    arrivals: u32,
}

impl Frontier {
    pub fn clear(&mut self) {
        self.ready.clear();
        self.taken.clear();
        self.left.clear();
        self.waiting.clear();
        (self.in_hand, self.bound, self.arrivals) = (0, 0, 0);
    }

    #[inline(always)]
    pub fn add(&mut self, id: PointId, total: u64) {
        if total > self.bound {
            self.left.push((total, id));
        } else if total > self.in_hand {
            self.taken.push(id);
        } else {
            self.ready.push(id);
        }
    }

    /// The ready point that is furthest along, of those after the first `known`, or else the last.
    #[inline(always)]
    pub fn furthest_ready(&mut self, points: &[Point], known: usize) -> Option<PointId> {
        let ready = &mut self.ready;
        let furthest = (known..ready.len()).max_by_key(|&it| points[ready[it] as usize].cost);
        furthest
            .map(|it| ready.swap_remove(it))
            .or_else(|| ready.pop())
    }

    /// Takes the best points, up to `margin` worse than the very best. None that is left is better.
    pub fn start_round(&mut self, points: &[Point], margin: u64) {
        let total = |point: &Point| point.cost + u64::from(point.estimate);
        let unfinished = self
            .taken
            .drain(..)
            .map(|id| (total(&points[id as usize]), id));
        for (then, id) in unfinished.chain(self.left.drain(..)) {
            let point = &points[id as usize];
            if point.is_open && then == total(point) {
                self.arrivals = self.arrivals.wrapping_add(1);
                self.waiting.push((Reverse(then), self.arrivals, id));
            }
        }
        let next = |waiting: &BinaryHeap<(Reverse<u64>, _, _)>| waiting.peek().map(|it| it.0.0);
        let most = next(&self.waiting).unwrap_or(0) + margin;
        while self.taken.len() < BATCH && next(&self.waiting).is_some_and(|total| total <= most) {
            self.taken.extend(self.waiting.pop().map(|(_, _, id)| id));
        }
        self.bound = next(&self.waiting).map_or(most, |total| total.min(most));
    }

    /// Every point that may still be open, some of them twice.
    pub fn all(&self) -> impl Iterator<Item = PointId> {
        let rest = self
            .left
            .iter()
            .map(|it| it.1)
            .chain(self.waiting.iter().map(|it| it.2));
        self.taken.iter().copied().chain(rest)
    }
}
