//! A lower bound on the cost of a route that knows about walls and ground (Goldberg and Harrelson).
//!
//! Each cell stores how far it is on foot from a few landmarks. Two cells are at least as far apart
//! as the difference of those distances, so the search stays out of most dead ends. Only lasting
//! walls count: a closed door or a wide body makes routes longer, never shorter, so the bound holds
//! whatever happens in play and the table never changes.

use fearless_simd::prelude::*;
use fearless_simd::u32x8;

use super::MOST_TABLED;
use super::floor::Floor;
use super::regions::Regions;
use super::steps::{DIAGONAL, STRAIGHT};
use crate::nav::bits::BitGrid;
use crate::nav::{Cost, Occupancy};
use crate::space::Cell;

const COUNT: usize = 7;

/// How far one cell is from each landmark. Those that are too far to count all have the most.
/// It is padded to fill a vector.
#[derive(Clone, Copy, Debug, Default)]
pub struct Distances([u32; 8]);

impl Distances {
    /// A cost that no route between the two cells can beat.
    #[inline(always)]
    pub fn bound<S: Simd>(&self, simd: S, other: &Self) -> u32 {
        let (a, b) = (
            u32x8::from_slice(simd, &self.0),
            u32x8::from_slice(simd, &other.0),
        );
        (a.max(b) - a.min(b)).reduce_max()
    }
}

/// By the indices of the map's cells.
#[derive(Debug, Default)]
pub struct Landmarks(Vec<[u32; COUNT]>);

impl Landmarks {
    /// Puts the landmarks in the largest open area, each as far as can be from those before it.
    pub fn new(walls: &Occupancy) -> Self {
        let (width, height) = (walls.width(), walls.height());
        if width * height > MOST_TABLED {
            return Self::default();
        }
        let solid = walls.lasting_walls();
        let regions = Regions::new(&solid);
        let Some(middle) = regions.middle_of_largest() else {
            return Self::default();
        };
        let size = solid.index(Cell::new(0, height + 1)) + 1;
        let unvisited = |index| if solid.bit(index) { 0 } else { u32::MAX };
        let unvisited: Vec<_> = (0..size).map(unvisited).collect();
        let mut cells = vec![[0; COUNT]; size];
        let corner = regions.nearest(Cell::default(), Some(middle), &mut 0);
        let (mut start, mut nearest) = (solid.index(corner.unwrap_or(middle)), unvisited.clone());
        for landmark in 0..COUNT {
            let mut costs = unvisited.clone();
            match &walls.costs {
                None => flood(&solid, &mut costs, start, [1, 1], |_, _| 1),
                Some(ground) => {
                    let rates = [Cost::MIN, Cost::MAX].map(|cost| 2 * u32::from(cost.0));
                    let rate = |a: usize, b: usize| u32::from(ground[a].0) + u32::from(ground[b].0);
                    flood(&solid, &mut costs, start, rates, rate);
                }
            }
            (nearest.iter_mut().zip(&costs)).for_each(|(near, &cost)| *near = cost.min(*near));
            // What cannot be reached counts as no distance.
            start = (0..size)
                .max_by_key(|&it| nearest[it].wrapping_add(1))
                .unwrap_or(start);
            (cells.iter_mut().zip(costs)).for_each(|(cell, cost)| cell[landmark] = cost);
        }
        Self(cells)
    }

    /// The distances of a body's middle, if the map has a table.
    #[inline]
    pub fn of(&self, floor: &Floor, anchor: Cell) -> Option<Distances> {
        let to_middle = floor.ground.as_ref().map_or(0, |ground| ground.to_middle);
        let index = floor.rows.solid.index(anchor) + to_middle;
        let mut distances = Distances::default();
        distances.0[..COUNT].copy_from_slice(self.0.get(index).unwrap_or(&[0; COUNT]));
        (!self.0.is_empty()).then_some(distances)
    }
}

/// Dijkstra over a whole grid: writes one more than the cost of reaching each cell from `start`.
/// Solid cells come with a cost of zero, so that no route ever improves on them.
///
/// Cells wait in a ring of buckets, each as wide as the cheapest step. No cell of a bucket can
/// improve on another, so they need no order and there is no heap.
fn flood(
    solid: &BitGrid,
    costs: &mut [u32],
    start: usize,
    [least, most]: [u32; 2],
    rate: impl Fn(usize, usize) -> u32,
) {
    let (straight, diagonal, row) = (STRAIGHT as u32, DIAGONAL as u32, solid.stride as isize);
    let width = (least * straight).ilog2();
    let count = (((most * diagonal) >> width) as usize + 2).next_power_of_two();
    let (mut buckets, mut in_hand) = (vec![Vec::new(); count], Vec::new());
    costs[start] = 1;
    buckets[0].push((1u32, start as u32));
    let (mut bucket, mut waiting) = (0, 1);
    while waiting > 0 {
        std::mem::swap(&mut in_hand, &mut buckets[bucket % count]);
        (bucket, waiting) = (bucket + 1, waiting - in_hand.len());
        for (cost, index) in in_hand.drain(..) {
            let index = index as usize;
            if cost > costs[index] {
                continue;
            }
            let at = |offset: isize| index.wrapping_add_signed(offset);
            for (x, y) in [(1, row), (row, -1), (-1, -row), (-row, 1)] {
                let cuts_a_corner = (costs[at(x)] == 0) | (costs[at(y)] == 0);
                let mut offer = |to: usize, length: u32, is_barred: bool| {
                    let cost = cost.saturating_add(length * rate(index, to));
                    if (cost < costs[to]) & !is_barred {
                        costs[to] = cost;
                        buckets[(cost >> width) as usize & (count - 1)].push((cost, to as u32));
                        waiting += 1;
                    }
                };
                offer(at(x), straight, false);
                offer(at(x + y), diagonal, cuts_a_corner);
            }
        }
    }
}
