//! The peer with no index at all: a move writes a box, and culling tests every box.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16};
use flagstone::space::WorldRect;

pub trait Scan {
    fn new(boxes: Vec<WorldRect>) -> Self;
    fn set(&mut self, id: usize, rect: WorldRect);
    fn bottom(&self, id: usize) -> f32;
    /// Writes the numbers of the boxes in view in ascending order, and returns how many.
    fn cull(&self, view: WorldRect, seen: &mut [u32]) -> usize;
}

/// One flat array, tested with or without a branch for each box.
pub struct Boxes<const BRANCH: bool>(Vec<WorldRect>);

impl<const BRANCH: bool> Scan for Boxes<BRANCH> {
    fn new(boxes: Vec<WorldRect>) -> Self {
        Self(boxes)
    }

    fn set(&mut self, id: usize, rect: WorldRect) {
        self.0[id] = rect;
    }

    fn bottom(&self, id: usize) -> f32 {
        self.0[id].max.y
    }

    fn cull(&self, view: WorldRect, seen: &mut [u32]) -> usize {
        let mut count = 0;
        for (id, rect) in (0..).zip(&self.0) {
            let in_view = rect.overlaps(view);
            if in_view || !BRANCH {
                seen[count] = id;
                count += usize::from(in_view);
            }
        }
        count
    }
}

/// The boxes in blocks of sixteen, edge by edge, tested with the widest vectors there are.
pub struct Lanes(Vec<[[f32; 16]; 4]>);

impl Scan for Lanes {
    fn new(boxes: Vec<WorldRect>) -> Self {
        let mut lanes = Self(vec![[[f32::NAN; 16]; 4]; boxes.len().div_ceil(16)]);
        boxes
            .into_iter()
            .enumerate()
            .for_each(|(id, rect)| lanes.set(id, rect));
        lanes
    }

    fn set(&mut self, id: usize, rect: WorldRect) {
        for (lanes, edge) in self.0[id / 16]
            .iter_mut()
            .zip(bytemuck::cast::<_, [f32; 4]>(rect))
        {
            lanes[id % 16] = edge;
        }
    }

    fn bottom(&self, id: usize) -> f32 {
        self.0[id / 16][3][id % 16]
    }

    fn cull(&self, view: WorldRect, seen: &mut [u32]) -> usize {
        dispatch!(Level::new(), simd => {
            let mut count = 0;
            for (block, [left, top, right, bottom]) in (0..).zip(&self.0) {
                let mut found = (f32x16::load_array_ref(simd, left).simd_lt(view.max.x)
                    & f32x16::load_array_ref(simd, top).simd_lt(view.max.y)
                    & f32x16::load_array_ref(simd, right).simd_gt(view.min.x)
                    & f32x16::load_array_ref(simd, bottom).simd_gt(view.min.y))
                .to_bitmask();
                while found != 0 {
                    seen[count] = block * 16 + found.trailing_zeros();
                    count += 1;
                    found &= found - 1;
                }
            }
            count
        })
    }
}
