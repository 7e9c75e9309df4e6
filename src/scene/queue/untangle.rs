//! Mending the sorted order round slanting walls, where one row for each thing cannot be right.
//!
//! Two things matter to each other only if their boxes overlap. If either is a strip, its footprint
//! says which is behind. Otherwise their rows do, unless that goes against a footprint. Things are taken
//! in their sorted order, and one is held back until all that is behind it has been drawn.

use std::cmp::{Ordering, Reverse};
use std::collections::BinaryHeap;
use std::ops::Range;

use super::chains::Chains;
use crate::scene::Scene;
use crate::scene::wide::Stand;
use crate::space::WorldRect;

/// Things are listed by upright bands of the view, of at least this width.
const BAND_WIDTH: f32 = 64.0;
const BANDS: usize = 256;
/// A thing waits for no more than so many of the last that were held in a band.
const MOST_AWAITED: usize = 128;
const NONE: u32 = u32::MAX;

#[derive(Clone, Copy, Debug)]
struct Node {
    /// How many things behind it are yet to be drawn.
    waits: u32,
    /// The first thing that footprints put in front of it, directly or not, or else itself.
    leads_to: u32,
    /// The last thing that was found to be behind it, directly or not.
    follows: u32,
    is_drawn: bool,
}

/// Things are numbered by their places in the sorted order.
#[derive(Debug, Default)]
pub(super) struct Untangler {
    /// One layer's things. One with an empty box keeps its place.
    pub stands: Vec<Stand>,
    nodes: Vec<Node>,
    fronts: Chains,
    backs: Chains,
    /// Those that are held until each is drawn.
    waiting: Chains,
    /// For each band: first its strips, and later what has been held.
    bands: Chains,
    left: f32,
    band_width: f32,
    stack: Vec<usize>,
    ready: BinaryHeap<Reverse<u32>>,
    drawn: Vec<u32>,
}

impl Untangler {
    /// Reorders `items`, which go with [`Self::stands`].
    pub fn untangle(&mut self, scene: &Scene, view: WorldRect, items: &mut [u32]) {
        (self.left, self.band_width) = (view.min.x, BAND_WIDTH.max(view.width() / BANDS as f32));
        if !self.ask_footprints(scene) {
            return;
        }
        self.trace_back();
        self.bands.reset(BANDS);
        self.waiting.reset(items.len());
        self.drawn.clear();
        for thing in 0..items.len() {
            self.await_held(scene, thing);
            if self.nodes[thing].waits == 0 {
                self.draw(thing);
            } else {
                self.bands_of(thing)
                    .for_each(|band| self.bands.push(band, thing));
            }
        }
        self.drawn
            .iter_mut()
            .for_each(|it| *it = items[*it as usize]);
        items.copy_from_slice(&self.drawn);
    }

    fn band_at(&self, x: f32) -> usize {
        (((x - self.left) / self.band_width) as usize).min(BANDS - 1)
    }

    fn bands_of(&self, thing: usize) -> Range<usize> {
        let WorldRect { min, max } = self.stands[thing].bounds;
        self.band_at(min.x)..self.band_at(max.x) + 1
    }

    /// Whether two things overlap, and this is the first band in which they do.
    #[inline]
    fn meet_in(&self, band: usize, one: usize, other: usize) -> bool {
        let [one, other] = [one, other].map(|it| self.stands[it].bounds);
        one.overlaps(other) && self.band_at(one.min.x.max(other.min.x)) == band
    }

    /// Notes what is behind and in front of each strip. Says whether the sort has any of that wrong.
    fn ask_footprints(&mut self, scene: &Scene) -> bool {
        let (count, mut is_wrong) = (self.stands.len(), false);
        self.nodes.clear();
        self.nodes.extend((0..count as u32).map(|thing| Node {
            waits: 0,
            leads_to: thing,
            follows: NONE,
            is_drawn: false,
        }));
        self.fronts.reset(count);
        self.backs.reset(count);
        self.bands.reset(BANDS);
        for strip in (0..count).filter(|it| self.stands[*it].wide.is_some()) {
            self.bands_of(strip)
                .for_each(|band| self.bands.push(band, strip));
        }
        for thing in 0..count {
            let stand = &self.stands[thing];
            for band in self.bands_of(thing) {
                for strip in self.bands.get(band) {
                    if (stand.wide.is_some() && strip >= thing) || !self.meet_in(band, thing, strip)
                    {
                        continue;
                    }
                    let (back, front) = match scene.side(stand, &self.stands[strip]) {
                        Some(Ordering::Less) => (thing, strip),
                        Some(_) => (strip, thing),
                        None => continue,
                    };
                    is_wrong |= back > front;
                    self.fronts.push(back, front);
                    self.backs.push(front, back);
                }
            }
        }
        is_wrong
    }

    /// Fills in what each thing leads to.
    fn trace_back(&mut self) {
        for first in 0..self.nodes.len() {
            self.stack.push(first);
            while let Some(thing) = self.stack.pop() {
                for back in self.backs.get(thing) {
                    if self.nodes[back].leads_to > first as u32 {
                        self.nodes[back].leads_to = first as u32;
                        self.stack.push(back);
                    }
                }
            }
        }
    }

    /// Has a thing wait for what is behind it and not yet drawn, unless that waits for it in turn.
    fn await_held(&mut self, scene: &Scene, thing: usize) {
        let number = thing as u32;
        self.stack.push(thing);
        while let Some(back) = self.stack.pop() {
            for front in self.fronts.get(back) {
                let node = &mut self.nodes[front];
                if node.leads_to <= number && node.follows != number && !node.is_drawn {
                    node.follows = number;
                    self.stack.push(front);
                }
            }
        }
        let is_awaited = |it: &Node| !it.is_drawn && it.follows != number;
        for back in self
            .backs
            .get(thing)
            .filter(|it| is_awaited(&self.nodes[*it]))
        {
            self.stack.push(back);
        }
        for band in self.bands_of(thing) {
            // What has been drawn since it was held is dropped, once nothing newer is held.
            self.bands.drop_while(band, |it| self.nodes[it].is_drawn);
            for held in self.bands.get(band).take(MOST_AWAITED) {
                if is_awaited(&self.nodes[held])
                    && self.meet_in(band, thing, held)
                    && scene
                        .side(&self.stands[thing], &self.stands[held])
                        .is_none()
                {
                    self.fronts.push(held, thing);
                    self.stack.push(held);
                }
            }
        }
        self.nodes[thing].waits = self.stack.len() as u32;
        (self.stack.drain(..)).for_each(|back| self.waiting.push(back, thing));
    }

    /// Draws a thing, and in their sorted order those that then wait for nothing.
    fn draw(&mut self, first: usize) {
        self.ready.push(Reverse(first as u32));
        while let Some(Reverse(thing)) = self.ready.pop() {
            self.drawn.push(thing);
            self.nodes[thing as usize].is_drawn = true;
            for front in self.waiting.get(thing as usize) {
                self.nodes[front].waits -= 1;
                if self.nodes[front].waits == 0 {
                    self.ready.push(Reverse(front as u32));
                }
            }
        }
    }
}
