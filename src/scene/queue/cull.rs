//! Finding what is in view.

use super::View;
use crate::scene::Scene;
use crate::scene::tiles::Run;
use crate::scene::tree::Kind;

/// What one frame shows. Sprites are named by their slots, in ascending order: that order does not
/// depend on the camera or on the tree's lists, so a stable sort breaks ties the same way in every
/// frame.
#[derive(Debug, Default)]
pub(super) struct InView {
    pub runs: Vec<Run>,
    narrow: Vec<u32>,
    wide: Vec<u32>,
    marks: Marks,
}

impl InView {
    /// The sprites with one depth.
    pub fn narrow(&self) -> &[u32] {
        &self.narrow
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
        let mut visited = 0;
        self.marks.make_room(scene.spots.len());
        for kind in Kind::NARROW {
            scene.tree.query(kind, view.area, |slots, inside| {
                visited += 1 + slots.len();
                for &slot in slots {
                    self.marks
                        .mark(slot, inside || scene.box_of(slot).overlaps(view.area));
                }
            });
        }
        self.marks.drain_into(&mut self.narrow);
        scene.overlapping(Kind::WIDE, view.area, |slot| self.wide.push(slot));
        self.wide.sort_unstable();
        visited + self.wide.len()
    }

    fn scan(&mut self, scene: &Scene, view: &View) -> usize {
        for (slot, spot) in (0..).zip(&scene.spots) {
            if let Some(home) = spot.home.filter(|_| scene.box_of(slot).overlaps(view.area)) {
                let list = if home.is_wide() {
                    &mut self.wide
                } else {
                    &mut self.narrow
                };
                list.push(slot);
            }
        }
        scene.spots.len()
    }
}

/// A set of slots that gives them back in ascending order.
#[derive(Debug, Default)]
struct Marks {
    /// One bit for each slot.
    words: Vec<u64>,
    /// One bit for each word that may have a bit set, so that the rest are never read.
    touched: Vec<u64>,
}

impl Marks {
    fn make_room(&mut self, slots: usize) {
        self.words.resize(slots.div_ceil(64), 0);
        self.touched.resize(slots.div_ceil(64 * 64), 0);
    }

    #[inline]
    fn mark(&mut self, slot: u32, wanted: bool) {
        let word = slot as usize / 64;
        self.words[word] |= u64::from(wanted) << (slot % 64);
        self.touched[word / 64] |= 1 << (word % 64);
    }

    fn drain_into(&mut self, slots: &mut Vec<u32>) {
        for (group, touched) in (0..).zip(&mut self.touched) {
            for word in set_bits(std::mem::take(touched)).map(|bit| group * 64 + bit) {
                let bits = std::mem::take(&mut self.words[word as usize]);
                slots.extend(set_bits(bits).map(|bit| word * 64 + bit));
            }
        }
    }
}

#[inline]
fn set_bits(mut bits: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros());
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
