//! Finding the sprites in a small area, as picking and the depth of units need.

use super::Scene;
use super::pixel::RoughBox;
use super::tree::Kind;
use crate::space::WorldRect;

/// So many sprites are tested together, one for each bit of a word.
const BATCH: usize = 64;

impl Scene {
    /// Calls `visit` with the slot of each sprite of these kinds whose rough box overlaps `area`.
    ///
    /// It is fast because nothing branches on a sprite until all have been fetched and tested.
    #[inline]
    pub(super) fn near(&self, kinds: [Kind; 2], area: WorldRect, mut visit: impl FnMut(u32)) {
        let corners = self.tree.offsets([area.min, area.max]);
        let mut test = |slots: &[u32; BATCH], boxes: &[RoughBox; BATCH], count: usize| {
            let (eights, _) = boxes[..count.next_multiple_of(8)].as_chunks();
            let found = RoughBox::overlapping(eights, corners) & u64::MAX >> (BATCH - count);
            set_bits(found).for_each(|index| self.prefetch(slots[index]));
            set_bits(found).for_each(|index| visit(slots[index]));
        };
        let (mut slots, mut boxes, mut count) = ([0; BATCH], [RoughBox::default(); BATCH], 0);
        let rough_boxes = self.rough_boxes.as_slice();
        for kind in kinds {
            self.tree.query(kind, area, |list| {
                for &slot in list {
                    if count >= BATCH {
                        test(&slots, &boxes, std::mem::take(&mut count));
                    }
                    (slots[count], boxes[count]) = (slot, rough_boxes[slot as usize]);
                    count += 1;
                }
            });
        }
        if count > 0 {
            test(&slots, &boxes, count);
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
        self.near(kinds, area, |slot| {
            if self.box_of(slot).overlaps(area) {
                visit(slot);
            }
        });
    }
}

#[inline]
fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
