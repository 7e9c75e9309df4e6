//! Moving sprites, one at a time or by the thousand.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::pixel::{Offset, offsets_in};
use super::prefetch::prefetch;
use super::shortlist::Shortlist;
use super::tree::{Home, Tree};
use super::{Scene, SpriteKey};
use crate::space::WorldPoint;

/// A move asks for the memory of the one so many after it.
const LOOK_AHEAD: usize = 96;
/// So many sprites stay in the processor's cache, and need no asking.
const CACHED: usize = 1 << 15;

impl Scene {
    /// Moves a sprite. This is the cheapest change: within a leaf it leaves the tree alone.
    #[inline]
    pub fn move_to(&mut self, key: SpriteKey, foot: WorldPoint) {
        dispatch!(Level::baseline(), simd => self.move_with(simd, &[(key, foot)]));
    }

    /// Moves many sprites, as [`Self::move_to`] would one after another, but faster on a large map,
    /// because it asks for memory ahead of need.
    #[inline]
    pub fn move_all(&mut self, moves: &[(SpriteKey, WorldPoint)]) {
        dispatch!(Level::new(), simd => self.move_with(simd, moves));
    }

    #[inline(always)]
    fn move_with<S: Simd>(&mut self, simd: S, moves: &[(SpriteKey, WorldPoint)]) {
        let (origin, spots) = (self.tree.origin(), self.spots.as_mut_slice());
        let rough_boxes = &mut self.rough_boxes[..spots.len()];
        let ahead = if spots.len() > CACHED {
            LOOK_AHEAD
        } else {
            moves.len()
        };
        for (index, &(key, foot)) in moves.iter().enumerate() {
            if let Some((later, _)) = moves.get(index + ahead) {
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
            let ends = offsets_in(
                simd,
                origin,
                [std::mem::replace(&mut spot.foot, foot), foot],
            );
            rough_boxes[slot].follow(simd, ends.slide::<2>(ends) - ends);
            if Tree::crosses(ends)
                && let Some(home) = spot.home
            {
                let ends = bytemuck::cast(ends.to_array());
                cross(&mut self.tree, &mut self.shortlist, home, key.slot, ends);
            }
        }
        self.tree.finish_crossings();
        (self.shortlist.table()).note_moves(moves.iter().map(|(key, _)| key.slot));
    }
}

#[cold]
fn cross(tree: &mut Tree, shortlist: &mut Shortlist, home: Home, slot: u32, ends: [Offset; 2]) {
    tree.start_crossing(home, slot, ends);
    shortlist.table().note_arrival(slot, ends[1]);
}
