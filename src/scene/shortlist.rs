//! The sprites in and round the latest view, in a table that is kept from frame to frame.
//!
//! From one frame to the next the camera goes a few pixels, and most sprites stay as they are. So
//! the tree is asked only when the view leaves the table's area. Until then a frame rewrites the
//! entries of the sprites that changed, and tests all entries with vectors.

use std::sync::{Mutex, PoisonError};

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::Scene;
use super::pixel::Offset;
use super::tree::Kind;
use crate::space::{Tile, WorldPoint, WorldRect};

const LANES: usize = 16;
/// The table's area is the view and this share of its longer side all round.
const MARGIN: f32 = 1.0 / 10.0;
/// A table is made afresh rather than take more changes than this, and than twice its entries.
const FEW_CHANGES: usize = 1_024;
/// Reading an entry again takes as long as finding out whether so many moves touch the table.
const MOVES_FOR_AN_ENTRY: usize = 5;
/// The box of an entry that is unused, or whose sprite has gone. It overlaps nothing.
const NOWHERE: WorldRect = WorldRect::new(f32::NAN, f32::NAN, 0.0, 0.0);

/// Things with one depth, in no fixed order: each one's slot or number, its layer's rank and its row.
#[derive(Debug, Default)]
pub(super) struct Depths {
    pub ids: Vec<u32>,
    pub ranks: Vec<u32>,
    pub rows: Vec<i32>,
}

impl Depths {
    #[inline]
    pub fn push(&mut self, id: u32, rank: u16, row: i32) {
        self.ids.push(id);
        self.ranks.push(rank.into());
        self.rows.push(row);
    }

    pub fn resize(&mut self, len: usize) {
        self.ids.resize(len, 0);
        self.ranks.resize(len, 0);
        self.rows.resize(len, 0);
    }
}

/// A queue reads a scene that it may not change, so the table has a lock.
#[derive(Debug, Default)]
pub(super) struct Shortlist(Mutex<Table>);

impl Shortlist {
    #[inline]
    pub fn table(&mut self) -> &mut Table {
        self.0.get_mut().unwrap_or_else(PoisonError::into_inner)
    }
}

/// An entry for each sprite with one depth that may reach `area` without leaving its leaf.
#[derive(Debug, Default)]
pub(super) struct Table {
    area: WorldRect,
    /// The corners of the leaves from which any sprite may reach it.
    leaves: [Offset; 2],
    /// These have room for a multiple of [`LANES`] entries, of which `len` are in use.
    boxes: Vec<WorldRect>,
    depths: Depths,
    len: usize,
    /// By slot: whether it has an entry, and which.
    is_listed: Vec<bool>,
    places: Vec<u32>,
    /// The slots to read again, and whether every listed one is to be.
    changed: Vec<u32>,
    all_changed: bool,
    /// With so many changes or entries, it is made afresh. No entry is taken out before that.
    most: usize,
}

impl Scene {
    /// Finds the sprites with one depth that overlap `view`. Returns how many lists and sprites it
    /// looked at.
    pub(super) fn narrow_in(&self, view: WorldRect, found: &mut Depths) -> usize {
        let table = &mut *(self.shortlist.0.lock()).unwrap_or_else(PoisonError::into_inner);
        let margin = MARGIN * view.width().max(view.height());
        let suits = holds(table.area, view) && holds(view.grown(4.0 * margin), table.area);
        let asked = match suits && table.len.max(table.changed.len()) < table.most {
            true => table.changed.len(),
            false => table.start_afresh(self, view.grown(margin)),
        };
        table.catch_up(self);
        dispatch!(Level::new(), simd => table.overlapping(simd, view, found));
        asked + table.len
    }
}

#[inline]
fn holds(outer: WorldRect, inner: WorldRect) -> bool {
    let is_before = |a: WorldPoint, b: WorldPoint| a.x <= b.x && a.y <= b.y;
    is_before(outer.min, inner.min) && is_before(inner.max, outer.max)
}

impl Table {
    /// Puts the whole table out of date.
    pub fn forget(&mut self) {
        self.most = 0;
    }

    /// Notes any change to a sprite, which now stands at `foot`.
    #[inline]
    pub fn note_change(&mut self, slot: u32, foot: Offset) {
        if self.has(slot) || self.is_near(foot) {
            self.note(slot);
        }
    }

    /// Notes a move to another leaf, which is all that can bring a sprite within reach.
    #[inline]
    pub fn note_arrival(&mut self, slot: u32, foot: Offset) {
        if self.is_near(foot) && !self.has(slot) {
            self.note(slot);
        }
    }

    /// Notes the moves of those sprites that have entries.
    #[inline(always)]
    pub fn note_moves(&mut self, slots: impl ExactSizeIterator<Item = u32>) {
        let first = self.changed.len();
        self.all_changed |= slots.len() > MOVES_FOR_AN_ENTRY * self.len;
        if self.all_changed || first >= self.most {
            return;
        }
        self.changed.resize(first + slots.len(), 0);
        let (room, is_listed, mut count) = (&mut self.changed[first..], &self.is_listed[..], 0);
        for slot in slots {
            room[count] = slot;
            count += usize::from(is_listed.get(slot as usize).is_some_and(|it| *it));
        }
        self.changed.truncate(first + count);
    }

    #[inline]
    fn note(&mut self, slot: u32) {
        if self.changed.len() < self.most {
            self.changed.push(slot);
        }
    }

    #[inline]
    fn has(&self, slot: u32) -> bool {
        self.is_listed.get(slot as usize) == Some(&true)
    }

    #[inline]
    fn is_near(&self, [x, y]: Offset) -> bool {
        let [min, max] = self.leaves;
        (min[0]..=max[0]).contains(&x) & (min[1]..=max[1]).contains(&y)
    }

    /// Drops every entry, and notes what the tree has round `area`. Returns how many lists it read.
    fn start_afresh(&mut self, scene: &Scene, area: WorldRect) -> usize {
        for &slot in &self.depths.ids[..self.len] {
            self.is_listed[slot as usize] = false;
        }
        let mut lists = 0;
        self.changed.clear();
        for kind in Kind::NARROW {
            scene.tree.query(kind, area, |slots| {
                lists += 1;
                self.changed.extend_from_slice(slots);
            });
        }
        (self.area, self.len) = (area, 0);
        self.leaves = scene.tree.leaves_reaching(Kind::NARROW, area);
        self.most = 2 * self.changed.len() + FEW_CHANGES;
        lists
    }

    /// Brings the entry of each sprite that has changed up to date, or gives it one.
    fn catch_up(&mut self, scene: &Scene) {
        let (spots, extents) = (&scene.spots[..], &scene.extents[..scene.spots.len()]);
        self.places.resize(spots.len(), 0);
        self.is_listed.resize(spots.len(), false);
        let room = (self.len + self.changed.len()).next_multiple_of(LANES);
        if self.boxes.len() < room {
            self.boxes.resize(room, NOWHERE);
            self.depths.resize(room);
        }
        if std::mem::take(&mut self.all_changed) {
            (self.changed).extend_from_slice(&self.depths.ids[..self.len]);
        }
        let Depths { ids, ranks, rows } = &mut self.depths;
        let (boxes, ids) = (&mut self.boxes[..room], &mut ids[..room]);
        let (ranks, rows, mut len) = (&mut ranks[..room], &mut rows[..room], self.len);
        let (places, is_listed) = (
            &mut self.places[..spots.len()],
            &mut self.is_listed[..spots.len()],
        );
        let leaf = WorldPoint::new(Tile::WIDTH + 2.0, Tile::HEIGHT + 2.0);
        let (min, max) = (self.area.min - leaf, self.area.max + leaf);
        for slot in self.changed.drain(..) {
            let (spot, place) = (spots[slot as usize], &mut places[slot as usize]);
            let is_narrow = spot.home.is_some_and(|home| !home.is_wide());
            let own = if is_narrow {
                extents[slot as usize].moved(spot.foot)
            } else {
                NOWHERE
            };
            if !is_listed[slot as usize] {
                if !own.overlaps(WorldRect { min, max }) {
                    continue;
                }
                (is_listed[slot as usize], *place, ids[len]) = (true, len as u32, slot);
                len += 1;
            }
            let place = *place as usize;
            boxes[place] = own;
            if is_narrow {
                (ranks[place], rows[place]) =
                    (scene.layers[spot.layer].rank.into(), scene.row_of(slot));
            }
        }
        if std::mem::replace(&mut self.len, len) != len {
            boxes[len..len.next_multiple_of(LANES)].fill(NOWHERE);
        }
    }

    /// Copies out the entries that overlap `view`, with no branch on any.
    #[inline(always)]
    fn overlapping<S: Simd>(&self, simd: S, view: WorldRect, found: &mut Depths) {
        let (lanes, len, mut end) = (S::u32s::LEN, self.len.next_multiple_of(LANES), 0);
        found.resize(len);
        let Depths { ids, ranks, rows } = found;
        let columns: [&mut [u32]; 3] = [ids, ranks, bytemuck::cast_slice_mut(rows)];
        let Depths { ids, ranks, rows } = &self.depths;
        let own: [&[u32]; 3] = [ids, ranks, bytemuck::cast_slice(rows)];
        for (first, boxes) in (0..)
            .step_by(lanes)
            .zip(self.boxes[..len].chunks_exact(lanes))
        {
            let edges: &[f32] = bytemuck::cast_slice(boxes);
            let part = |part: usize| S::f32s::from_slice(simd, &edges[part * lanes..][..lanes]);
            let (one, other) = (part(0).deinterleave(part(1)), part(2).deinterleave(part(3)));
            let ((left, right), (top, bottom)) =
                (one.0.deinterleave(other.0), one.1.deinterleave(other.1));
            let inside = left.simd_lt(view.max.x)
                & top.simd_lt(view.max.y)
                & right.simd_gt(view.min.x)
                & bottom.simd_gt(view.min.y);
            for column in 0..3 {
                let kept =
                    S::u32s::from_slice(simd, &own[column][first..first + lanes]).compress(inside);
                kept.store_slice(&mut columns[column][end..end + lanes]);
            }
            end += inside.to_bitmask().count_ones() as usize;
        }
        found.resize(end);
    }
}
