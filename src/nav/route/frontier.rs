//! The jump points that a search has met and not yet expanded, by how promising they are.
//!
//! A point's *total* is the least that a whole route through it can cost. Most points are far worse
//! than the best and are never needed, so a round does not take them, and they are sorted only after it.

use std::collections::BinaryHeap;

use super::graph::{Point, PointId};

/// The most points that a round starts with.
const BATCH: usize = 24;

/// The greatest has the least total, and of equals came last. It is one number, so that the heap
/// compares with no branch.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Waiting(u128);

impl Waiting {
    fn new(total: u64, arrival: u32, id: PointId) -> Self {
        Self(u128::from(!total) << 64 | u128::from(arrival) << 32 | u128::from(id))
    }

    fn total(self) -> u64 {
        !(self.0 >> 64) as u64
    }

    fn id(self) -> PointId {
        self.0 as PointId
    }
}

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
    /// Those of earlier rounds.
    waiting: BinaryHeap<Waiting>,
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
                self.waiting.push(Waiting::new(then, self.arrivals, id));
            }
        }
        let next = |waiting: &BinaryHeap<Waiting>| waiting.peek().map(|it| it.total());
        let most = next(&self.waiting).unwrap_or(0) + margin;
        while self.taken.len() < BATCH && next(&self.waiting).is_some_and(|total| total <= most) {
            self.taken.extend(self.waiting.pop().map(Waiting::id));
        }
        self.bound = next(&self.waiting).map_or(most, |total| total.min(most));
    }

    /// Every point that may still be open, some of them twice.
    pub fn all(&self) -> impl Iterator<Item = PointId> {
        let rest = self
            .left
            .iter()
            .map(|it| it.1)
            .chain(self.waiting.iter().map(|it| it.id()));
        self.taken.iter().copied().chain(rest)
    }
}
