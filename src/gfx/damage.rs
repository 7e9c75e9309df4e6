//! Finds the dirty rectangles: the parts of a kept picture that this frame's quads would change.
//!
//! The world is cut into square blocks, and each gets a hash of the quads that touch it, in order.
//! A block whose hash is the one that it was last drawn with is still right. Blocks wrap round the
//! kept texture, so a moving camera only dirties the strip that it uncovers.

use std::ops::Range;

use crate::space::WorldRect;

/// The side of a block in texture pixels.
pub(super) const BLOCK: i32 = 32;

/// A rectangle of blocks, counted from the world's origin.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Blocks {
    pub x: Range<i32>,
    pub y: Range<i32>,
}

impl Blocks {
    /// The blocks that a box touches when a world pixel is `scale` texture pixels.
    #[inline]
    pub fn under(rect: WorldRect, scale: f32) -> Self {
        let block = |at: f32| at * scale / BLOCK as f32;
        let span = |min, max| block(min).floor() as i32..block(max).ceil() as i32;
        Self {
            x: span(rect.min.x, rect.max.x),
            y: span(rect.min.y, rect.max.y),
        }
    }

    #[inline]
    pub fn within(&self, other: &Self) -> Self {
        let both = |a: &Range<i32>, b: &Range<i32>| a.start.max(b.start)..a.end.min(b.end);
        Self {
            x: both(&self.x, &other.x),
            y: both(&self.y, &other.y),
        }
    }

    #[inline]
    pub fn count(&self) -> usize {
        self.x.len() * self.y.len()
    }
}

/// What each block of a kept texture shows.
#[derive(Default)]
pub(super) struct Damage {
    /// The texture's size in blocks.
    size: [i32; 2],
    /// The block at the texture's top-left corner. The picture repeats from there.
    anchor: [i32; 2],
    /// The hash that each block of the texture was drawn with. Empty if they are unknown.
    drawn: Vec<u64>,
    /// This frame's blocks, and their hashes row by row.
    view: Blocks,
    wanted: Vec<u64>,
}

impl Damage {
    /// Forgets what is drawn, and lays a texture of `size` blocks out from the corner of `view`.
    pub fn forget(&mut self, size: [i32; 2], view: &Blocks) {
        self.size = size;
        self.anchor = [view.x.start, view.y.start];
        self.drawn.clear();
    }

    pub fn is_forgotten(&self) -> bool {
        self.drawn.is_empty()
    }

    /// The block that lies at the texture's corner in the repeat that holds block `x`, `y`.
    pub fn corner_for(&self, x: i32, y: i32) -> [i32; 2] {
        let corner =
            |at: i32, axis: usize| at - (at - self.anchor[axis]).rem_euclid(self.size[axis]);
        [corner(x, 0), corner(y, 1)]
    }

    /// Starts a frame. `seed` stands for whatever affects every block.
    pub fn begin(&mut self, view: &Blocks, seed: u64) {
        self.view = view.clone();
        self.wanted.clear();
        for y in view.y.clone() {
            let row = mix(seed, y as u64);
            self.wanted
                .extend(view.x.clone().map(|x| mix(row, x as u64)));
        }
    }

    /// Notes that something with this hash is drawn next over these blocks.
    #[inline]
    pub fn touch(&mut self, blocks: &Blocks, hash: u64) {
        let Blocks { x, y } = blocks.within(&self.view);
        if x.is_empty() {
            return;
        }
        for y in y {
            let first = (y - self.view.y.start) as usize * self.view.x.len()
                + (x.start - self.view.x.start) as usize;
            for wanted in &mut self.wanted[first..][..x.len()] {
                *wanted = mix(*wanted, hash);
            }
        }
    }

    /// Lists what must be drawn, and takes it as drawn. No rectangle crosses the texture's edge.
    pub fn settle(&mut self, dirty: &mut Vec<Blocks>) {
        dirty.clear();
        self.drawn.resize((self.size[0] * self.size[1]) as usize, 0);
        let mut wanted = self.wanted.iter();
        for y in self.view.y.clone() {
            let mut run: Option<Range<i32>> = None;
            let row = (y - self.anchor[1]).rem_euclid(self.size[1]);
            for (x, &hash) in self.view.x.clone().zip(wanted.by_ref()) {
                let column = (x - self.anchor[0]).rem_euclid(self.size[0]);
                let drawn = &mut self.drawn[(row * self.size[0] + column) as usize];
                let changed = std::mem::replace(drawn, hash) != hash;
                if changed {
                    run.get_or_insert(x..x).end = x + 1;
                }
                let ends = !changed || column + 1 == self.size[0] || x + 1 == self.view.x.end;
                if let Some(x) = run.take_if(|_| ends) {
                    let above = dirty
                        .iter_mut()
                        .rfind(|rect| rect.y.end == y && rect.x == x);
                    match above {
                        Some(above) if row > 0 => above.y.end += 1,
                        _ => dirty.push(Blocks { x, y: y..y + 1 }),
                    }
                }
            }
        }
    }
}

/// Adds `value` to a running hash. The order of the values matters.
#[inline]
pub(super) fn mix(hash: u64, value: u64) -> u64 {
    let product = u128::from(hash ^ value ^ 0x243f_6a88_85a3_08d3) * 0x9e37_79b9_7f4a_7c15;
    (product >> 64) as u64 ^ product as u64
}
