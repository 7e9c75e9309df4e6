//! Many short lists of ids in one array.
//!
//! A list is contiguous, so it is read at the speed of memory. Its block is recycled when it
//! outgrows it or empties, so sprites can roam the map for ever without allocating.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u32x16};

use super::prefetch::prefetch;

/// The smallest block. Each size is twice the one before.
const SMALLEST: u32 = 4;
/// Ends a chain of free blocks.
const NO_BLOCK: u32 = u32::MAX;
/// Most lists are no longer than this. So many ids are copied or searched at once, whatever a
/// list's length, which saves a loop whose end the processor cannot predict.
pub(super) const WINDOW: usize = 16;

/// Where one list lies. An empty list has no block.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct List {
    start: u32,
    len: u32,
    room: u32,
}

impl List {
    #[inline]
    pub fn is_empty(self) -> bool {
        self.len == 0
    }

    /// The same list, or an empty one.
    #[inline]
    pub fn only_if(self, wanted: bool) -> Self {
        Self {
            len: self.len * u32::from(wanted),
            ..self
        }
    }
}

/// The lists of one kind. An id is in at most one of them.
#[derive(Debug)]
pub(super) struct Lists {
    /// The blocks, and then one spare window.
    ids: Vec<u32>,
    /// The first free block of each size. A free block's first word names the next.
    free: [u32; 32],
    /// By id: where it is in its list, if that is past the first window.
    places: Vec<u32>,
}

impl Default for Lists {
    fn default() -> Self {
        Self {
            ids: vec![0; WINDOW],
            free: [NO_BLOCK; 32],
            places: Vec::new(),
        }
    }
}

impl Lists {
    #[inline]
    pub fn get(&self, list: List) -> &[u32] {
        &self.ids[list.start as usize..][..list.len as usize]
    }

    /// The start of a list, and whatever lies after it.
    #[inline]
    fn window(&self, list: List) -> &[u32] {
        &self.ids[list.start as usize..list.start as usize + WINDOW]
    }

    #[inline]
    pub fn prefetch(&self, list: List) {
        prefetch(&self.ids[list.start as usize]);
    }

    /// Asks for all that changing a short list touches.
    #[inline]
    pub fn prefetch_window(&self, list: List) {
        self.prefetch(list);
        prefetch(&self.window(list)[WINDOW - 1]);
    }

    /// Copies the ids of four lists, one after another, and returns how many there are. It does not
    /// branch on their lengths, but refuses lists that are longer than a window.
    #[inline(always)]
    pub fn gather_short(&self, lists: [List; 4], room: &mut [u32; 4 * WINDOW]) -> Option<usize> {
        if lists.iter().any(|list| list.len as usize > WINDOW) {
            return None;
        }
        Some(lists.into_iter().fold(0, |end, list| {
            room[end..end + WINDOW].copy_from_slice(self.window(list));
            end + list.len as usize
        }))
    }

    #[inline]
    pub fn push(&mut self, list: &mut List, id: u32) {
        if list.len == list.room {
            self.grow(list);
        }
        self.put(*list, list.len as usize, id);
        list.len += 1;
    }

    /// Removes an id that is in the list, and puts the last in its place.
    #[inline]
    pub fn remove(&mut self, list: &mut List, id: u32) {
        let found = dispatch!(Level::baseline(), simd => {
            u32x16::from_slice(simd, self.window(*list)).simd_eq(id).to_bitmask()
        });
        let place = match found {
            0 => self.places[id as usize],
            _ => found.trailing_zeros(),
        };
        self.put(
            *list,
            place as usize,
            self.ids[(list.start + list.len - 1) as usize],
        );
        list.len -= 1;
        if list.len == 0 {
            self.release(std::mem::take(list));
        }
    }

    #[inline]
    fn put(&mut self, list: List, place: usize, id: u32) {
        self.ids[list.start as usize + place] = id;
        if place >= WINDOW {
            self.places
                .resize(self.places.len().max(id as usize + 1), 0);
            self.places[id as usize] = place as u32;
        }
    }

    #[cold]
    fn grow(&mut self, list: &mut List) {
        let old = *list;
        list.room = (2 * old.room).max(SMALLEST);
        let free = &mut self.free[list.room.ilog2() as usize];
        if *free == NO_BLOCK {
            list.start = (self.ids.len() - WINDOW) as u32;
            self.ids.resize(self.ids.len() + list.room as usize, 0);
        } else {
            list.start = std::mem::replace(free, self.ids[*free as usize]);
        }
        if old.room > 0 {
            self.ids.copy_within(
                old.start as usize..(old.start + old.len) as usize,
                list.start as usize,
            );
            self.release(old);
        }
    }

    fn release(&mut self, list: List) {
        let free = &mut self.free[list.room.ilog2() as usize];
        self.ids[list.start as usize] = std::mem::replace(free, list.start);
    }
}
