//! Many short lists of ids in one array.
//!
//! A list is contiguous, so it is read at the speed of memory. Its block is recycled when it
//! outgrows it or empties, so sprites can roam the map for ever without allocating.

/// The smallest block. Each size is twice the one before.
const SMALLEST: u32 = 4;
/// Ends a chain of free blocks.
const NO_BLOCK: u32 = u32::MAX;
/// An id this near the front of its list is found by searching. The others' places are noted.
const SEARCHED: usize = 32;

/// Where one list lies. An empty list has no block.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct List {
    start: u32,
    len: u32,
    room: u32,
}

/// The lists of one kind. An id is in at most one of them.
#[derive(Debug)]
pub(super) struct Lists {
    ids: Vec<u32>,
    /// The first free block of each size. A free block's first word names the next.
    free: [u32; 32],
    /// By id: where it is in its list, if that is past the part that is searched.
    places: Vec<u32>,
}

impl Default for Lists {
    fn default() -> Self {
        Self {
            ids: Vec::new(),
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
        let ids = self.get(*list);
        let found = ids.iter().take(SEARCHED).position(|&listed| listed == id);
        let place = found.unwrap_or_else(|| self.places[id as usize] as usize);
        self.put(*list, place, ids[ids.len() - 1]);
        list.len -= 1;
        if list.len == 0 {
            self.release(std::mem::take(list));
        }
    }

    #[inline]
    fn put(&mut self, list: List, place: usize, id: u32) {
        self.ids[list.start as usize + place] = id;
        if place >= SEARCHED {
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
            list.start = self.ids.len() as u32;
            self.ids.resize((list.start + list.room) as usize, 0);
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
