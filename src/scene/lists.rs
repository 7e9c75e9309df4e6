//! Many short lists of ids in one array.
//!
//! A list is contiguous, so it is read at the speed of memory. Its block is recycled when it
//! outgrows it or empties, so sprites can roam the map for ever without allocating.

/// The smallest block. The others are twice the size of the one before.
const SMALLEST: u32 = 4;
/// Ends a chain of free blocks.
const NO_BLOCK: u32 = u32::MAX;

/// Where one list lies. An empty list has no block.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct List {
    start: u32,
    len: u32,
}

#[derive(Debug)]
pub(super) struct Lists {
    ids: Vec<u32>,
    /// The first free block of each size. A free block's first word names the next.
    free: [u32; 32],
}

impl Lists {
    pub fn new() -> Self {
        Self {
            ids: Vec::new(),
            free: [NO_BLOCK; 32],
        }
    }

    #[inline]
    pub fn get(&self, list: List) -> &[u32] {
        &self.ids[list.start as usize..][..list.len as usize]
    }

    /// Appends `id`.
    #[inline]
    pub fn push(&mut self, list: &mut List, id: u32) {
        self.resize(list, list.len + 1);
        self.ids[(list.start + list.len - 1) as usize] = id;
    }

    /// Removes the entry at `index`, and puts the last in its place.
    #[inline]
    pub fn swap_remove(&mut self, list: &mut List, index: usize) {
        self.ids[list.start as usize + index] = self.ids[(list.start + list.len - 1) as usize];
        self.resize(list, list.len - 1);
    }

    fn resize(&mut self, list: &mut List, len: u32) {
        let room = |len: u32| {
            if len == 0 {
                0
            } else {
                len.next_power_of_two().max(SMALLEST)
            }
        };
        let (old, new) = (room(list.len), room(len));
        if old != new {
            let from = list.start as usize;
            list.start = if new == 0 { 0 } else { self.take(new) };
            self.ids
                .copy_within(from..from + len.min(list.len) as usize, list.start as usize);
            if old != 0 {
                self.ids[from] =
                    std::mem::replace(&mut self.free[old.ilog2() as usize], from as u32);
            }
        }
        list.len = len;
    }

    fn take(&mut self, room: u32) -> u32 {
        let free = &mut self.free[room.ilog2() as usize];
        if *free != NO_BLOCK {
            return std::mem::replace(free, self.ids[*free as usize]);
        }
        let start = self.ids.len();
        self.ids.resize(start + room as usize, 0);
        start as u32
    }
}
