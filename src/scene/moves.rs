//! Moving sprites, one at a time or by the thousand.

use super::pixel::offsets;
use super::prefetch::prefetch;
use super::tree::Tree;
use super::{Scene, SpriteKey};
use crate::space::WorldPoint;

/// A move asks for the memory of the one so many after it.
const LOOK_AHEAD: usize = 32;

impl Scene {
    /// Moves a sprite. This is the cheapest change: within a leaf it leaves the tree alone.
    #[inline]
    pub fn move_to(&mut self, key: SpriteKey, foot: WorldPoint) {
        self.move_all(&[(key, foot)]);
    }

    /// Moves many sprites, as [`Self::move_to`] would one after another, but faster on a large map,
    /// because it asks for memory ahead of need.
    #[inline]
    pub fn move_all(&mut self, moves: &[(SpriteKey, WorldPoint)]) {
        let (origin, spots) = (self.tree.origin(), self.spots.as_mut_slice());
        let rough_boxes = &mut self.rough_boxes[..spots.len()];
        for (index, &(key, foot)) in moves.iter().enumerate() {
            if let Some((later, _)) = moves.get(index + LOOK_AHEAD) {
                prefetch(spots.as_ptr().wrapping_add(later.slot as usize));
                prefetch(rough_boxes.as_ptr().wrapping_add(later.slot as usize));
            }
            let slot = key.slot as usize;
            let Some(spot) = spots
                .get_mut(slot)
                .filter(|spot| spot.version == key.version)
            else {
                continue;
            };
            let ends = offsets(origin, [std::mem::replace(&mut spot.foot, foot), foot]);
            rough_boxes[slot].follow(ends);
            if Tree::crosses(ends)
                && let Some(home) = spot.home
            {
                self.tree.start_crossing(home, key.slot, ends);
            }
        }
        self.tree.finish_crossings();
    }
}
