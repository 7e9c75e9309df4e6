//! Finding the sprites in a small area, as picking and the depth of units need.

use super::lists::WINDOW;
use super::pixel::{Offset, RoughBox};
use super::prefetch::prefetch;
use super::tree::Kind;
use super::{Band, Quad, Role, Scene, View};
use crate::space::{WorldRect, set_bits};

/// So many sprites are tested together, one for each bit of a word.
const BATCH: usize = 4 * WINDOW;

impl Scene {
    /// Calls `visit` with the scenery whose box overlaps `area`: the sprites of that role, and the
    /// tiles that are raised above the ground.
    pub fn scenery_in(&self, area: WorldRect, mut visit: impl FnMut(Quad)) {
        for kinds in [Kind::NARROW, Kind::WIDE] {
            self.overlapping(kinds, area, |slot| {
                if self.looks[slot as usize].role == Role::Scenery {
                    visit(self.quad_of(slot));
                }
            });
        }
        let (mut view, mut runs) = (View::new(area), Vec::new());
        view.parallax = false;
        self.find_runs(&view, &mut runs);
        runs.retain(|run| self.layers[self.layer_of(run)].band != Band::Ground);
        for run in &runs {
            self.tiles_of(run, &view, |tile| visit(tile.quad));
        }
    }

    /// Calls `visit` with the slot of each sprite of these kinds whose rough box overlaps `area`.
    ///
    /// It is fast because nothing branches on a sprite until all have been fetched and tested.
    /// `visit` should read the spots and `dense`, which are asked for ahead of it.
    #[inline(always)]
    pub(super) fn near<T>(
        &self,
        kinds: [Kind; 2],
        area: WorldRect,
        dense: &[T],
        mut visit: impl FnMut(u32),
    ) {
        let corners = self.tree.corners(area);
        let mut slots = [0; BATCH];
        for kind in kinds {
            let lists = self.tree.lists(kind);
            self.tree.query_blocks(kind, corners, |block| {
                if let Some(count) = lists.gather_short(block, &mut slots) {
                    return self.sift(&slots, count, corners, dense, &mut visit);
                }
                for batch in block.iter().flat_map(|&list| lists.get(list).chunks(BATCH)) {
                    slots[..batch.len()].copy_from_slice(batch);
                    self.sift(&slots, batch.len(), corners, dense, &mut visit);
                }
            });
        }
    }

    /// Visits those of the first `count` slots whose rough box overlaps the box between `corners`.
    #[inline(always)]
    fn sift<T>(
        &self,
        slots: &[u32; BATCH],
        count: usize,
        corners: [Offset; 2],
        dense: &[T],
        visit: &mut impl FnMut(u32),
    ) {
        let (eights, _) = slots[..count.next_multiple_of(8)].as_chunks::<8>();
        // What lies past `count` may be anything.
        let rough_box = |slot: u32| {
            self.rough_boxes
                .get(slot as usize)
                .copied()
                .unwrap_or_default()
        };
        let boxes = eights
            .iter()
            .map(|eight| std::array::from_fn(|index| rough_box(eight[index])));
        let found = RoughBox::overlapping(boxes, corners) & !u64::MAX.unbounded_shl(count as u32);
        for index in set_bits(found) {
            prefetch(self.spots.as_ptr().wrapping_add(slots[index] as usize));
            prefetch(dense.as_ptr().wrapping_add(slots[index] as usize));
        }
        for index in set_bits(found) {
            visit(slots[index]);
        }
    }

    /// Calls `visit` with the slot of each sprite of these kinds whose box overlaps `area`.
    #[inline]
    pub(super) fn overlapping(
        &self,
        kinds: [Kind; 2],
        area: WorldRect,
        mut visit: impl FnMut(u32),
    ) {
        self.near(kinds, area, &self.extents, |slot| {
            if self.box_of(slot).overlaps(area) {
                visit(slot);
            }
        });
    }
}
