//! Which jump point is in which cell.

use super::graph::PointId;

/// Cells along the side of a page.
const SIDE: usize = 8;
/// The most pages for which there is room from the start, so that they need not be copied.
const RESERVED_PAGES: usize = 1 << 18;

/// A number for each cell that a search has met, in square pages that are handed out as it spreads.
/// So its memory follows the search and not the map, and the next search finds it in the cache.
///
/// Nothing is ever cleared. The caller tells a stale number by its point being in another cell.
#[derive(Clone, Default)]
pub struct Ids {
    columns: usize,
    /// The page of each square. It counts only if that page's owner is the square.
    pages: Vec<u32>,
    owners: Vec<u32>,
    ids: Vec<[PointId; SIDE * SIDE]>,
}

impl Ids {
    /// Starts afresh on a map of this size.
    pub fn reset(&mut self, width: i32, height: i32) {
        self.columns = (width as usize).div_ceil(SIDE);
        let squares = self.columns * (height as usize).div_ceil(SIDE);
        if self.pages.len() < squares {
            self.pages = vec![0; squares];
            self.ids.reserve(squares.min(RESERVED_PAGES));
        }
        self.owners.clear();
    }

    /// The number of a cell that is on the map.
    #[inline]
    pub fn of(&mut self, cell: [u16; 2]) -> &mut PointId {
        let [x, y] = cell.map(usize::from);
        let square = y / SIDE * self.columns + x / SIDE;
        let page = &mut self.pages[square];
        if self.owners.get(*page as usize) != Some(&(square as u32)) {
            *page = self.owners.len() as u32;
            self.owners.push(square as u32);
            if self.ids.len() < self.owners.len() {
                self.ids.push([0; SIDE * SIDE]);
            }
        }
        &mut self.ids[*page as usize][y % SIDE * SIDE + x % SIDE]
    }
}
