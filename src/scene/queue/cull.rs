//! Finding what is in view.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x4};

use super::{Sorter, View};
use crate::scene::Scene;
use crate::scene::lists::Gathered;
use crate::scene::tiles::Run;
use crate::scene::tree::Kind;
use crate::space::WorldRect;

/// What one frame shows. Sprites are named by their slots, in ascending order: that order does not
/// depend on the camera or on the tree's lists, so a stable sort breaks ties the same way in every
/// frame.
#[derive(Debug, Default)]
pub(super) struct InView {
    pub runs: Vec<Run>,
    narrow: Gathered,
    wide: Vec<u32>,
    /// The sprites in the nodes that cross the view's edge.
    doubtful: Gathered,
    arranger: Arranger,
}

impl InView {
    /// The sprites with one depth.
    pub fn narrow(&self) -> &[u32] {
        self.narrow.ids()
    }

    /// The sprites in strips.
    pub fn wide(&self) -> &[u32] {
        &self.wide
    }

    /// Returns how many lists and sprites it looked at.
    pub fn find(&mut self, scene: &Scene, view: &View, use_tree: bool) -> usize {
        scene.find_runs(view, &mut self.runs);
        self.narrow.clear();
        self.wide.clear();
        if !use_tree {
            return self.scan(scene, view);
        }
        let mut nodes = 0;
        self.doubtful.clear();
        for kind in Kind::NARROW {
            let lists = scene.tree.lists(kind);
            scene.tree.descend(kind, view.area, |row, inside| {
                nodes += row.len();
                lists.gather(&row[..inside.start], &mut self.doubtful);
                lists.gather(&row[inside.clone()], &mut self.narrow);
                lists.gather(&row[inside.end..], &mut self.doubtful);
            });
        }
        let visited = nodes + self.narrow().len() + self.doubtful.ids().len();
        self.test_doubtful(scene, view.area);
        self.arranger
            .arrange(self.narrow.ids_mut(), scene.spots.len());
        scene.overlapping(Kind::WIDE, view.area, |slot| self.wide.push(slot));
        self.wide.sort_unstable();
        visited + self.wide.len()
    }

    /// Adds the doubtful sprites that are in view. Neither loop branches on a sprite, and the
    /// first waits for many boxes at once.
    fn test_doubtful(&mut self, scene: &Scene, area: WorldRect) {
        const MISSED: u32 = u32::MAX;
        let (spots, doubtful) = (scene.spots.as_slice(), self.doubtful.ids_mut());
        let extents = &scene.extents[..spots.len()];
        dispatch!(Level::baseline(), simd => {
            // With the far corner negated, all four edges are tested by one comparison.
            let signs = f32x4::load_array(simd, [1.0, 1.0, -1.0, -1.0]);
            let limits = f32x4::load_array(simd, bytemuck::cast([area.max, area.min])) * signs;
            for slot in doubtful.iter_mut() {
                let foot = f32x4::load_array(simd, bytemuck::cast([spots[*slot as usize].foot; 2]));
                let edges = f32x4::load_array(simd, bytemuck::cast(extents[*slot as usize])) + foot;
                *slot |= MISSED * u32::from((edges * signs).simd_lt(limits).any_false());
            }
        });
        self.narrow.append(doubtful.len(), |room| {
            let mut count = 0;
            for &slot in doubtful.iter() {
                room[count] = slot;
                count += usize::from(slot != MISSED);
            }
            count
        });
    }

    fn scan(&mut self, scene: &Scene, view: &View) -> usize {
        self.narrow.append(scene.spots.len(), |room| {
            let mut count = 0;
            for (slot, spot) in (0..).zip(&scene.spots) {
                match spot.home.filter(|_| scene.box_of(slot).overlaps(view.area)) {
                    Some(home) if home.is_wide() => self.wide.push(slot),
                    Some(_) => (room[count], count) = (slot, count + 1),
                    None => {}
                }
            }
            count
        });
        scene.spots.len()
    }
}

/// Puts slots in ascending order.
#[derive(Debug, Default)]
struct Arranger {
    /// One bit for each slot, all clear between frames.
    marks: Vec<u64>,
    sorter: Sorter,
    order: Vec<u32>,
}

impl Arranger {
    /// `slots` are all different, and below `limit`. Marking them and reading the marks back is
    /// quickest, unless they are so few that most words would be empty.
    fn arrange(&mut self, slots: &mut [u32], limit: usize) {
        let (count, words) = (slots.len(), limit.div_ceil(64));
        if count < words {
            self.sorter.sort(slots, limit as u32, &mut self.order);
            self.order
                .iter_mut()
                .for_each(|index| *index = slots[*index as usize]);
            return slots.copy_from_slice(&self.order);
        }
        self.marks.resize(words, 0);
        let marks = self.marks.as_mut_slice();
        let mut mark = |slot: u32| marks[slot as usize / 64] |= 1 << (slot % 64);
        let (batches, rest) = slots.as_chunks::<8>();
        batches
            .iter()
            .for_each(|&batch| batch.into_iter().for_each(&mut mark));
        rest.iter().copied().for_each(mark);

        self.order.resize(count + READ_AT_ONCE, 0);
        dispatch!(Level::new(), _ => read_marks(marks, &mut self.order));
        slots.copy_from_slice(&self.order[..count]);
    }
}

/// So many bits of a word are read whether they are set or not, to spare the branch on each.
const READ_AT_ONCE: usize = 4;

#[inline(always)]
fn read_marks(marks: &mut [u64], slots: &mut [u32]) {
    let mut end = 0;
    for (word, bits) in (0..).zip(marks) {
        let (mut bits, mut next) = (std::mem::take(bits), end);
        end += bits.count_ones() as usize;
        loop {
            for slot in &mut slots[next..next + READ_AT_ONCE] {
                *slot = word * 64 + bits.trailing_zeros();
                bits &= bits.wrapping_sub(1);
            }
            next += READ_AT_ONCE;
            if next >= end {
                break;
            }
        }
    }
}
