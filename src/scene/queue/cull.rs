//! Finding what is in view.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x4, f32x16};

use super::View;
use crate::scene::Scene;
use crate::scene::lists::Gathered;
use crate::scene::tiles::Run;
use crate::scene::tree::Kind;
use crate::space::WorldRect;

/// What one frame shows. Sprites are named by their slots.
#[derive(Debug, Default)]
pub(super) struct InView {
    pub runs: Vec<Run>,
    narrow: Gathered,
    wide: Vec<u32>,
    /// The sprites in the nodes that cross the view's edge.
    doubtful: Gathered,
}

impl InView {
    /// The sprites with one depth, in no fixed order.
    pub fn narrow(&self) -> &[u32] {
        self.narrow.ids()
    }

    /// The sprites in strips, in ascending order.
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
        let visited = dispatch!(Level::new(), simd => self.gather(simd, scene, view.area));
        scene.overlapping(Kind::WIDE, view.area, |slot| self.wide.push(slot));
        self.wide.sort_unstable();
        visited + self.wide.len()
    }

    /// Finds the narrow sprites, and returns how many lists and sprites it looked at.
    #[inline(always)]
    fn gather<S: Simd>(&mut self, simd: S, scene: &Scene, area: WorldRect) -> usize {
        let mut nodes = 0;
        self.doubtful.clear();
        for kind in Kind::NARROW {
            let lists = scene.tree.lists(kind);
            scene.tree.descend(
                kind,
                area,
                #[inline(always)]
                |row, inside| {
                    nodes += row.len();
                    lists.gather(&row[..inside.start], &mut self.doubtful);
                    lists.gather(&row[inside.clone()], &mut self.narrow);
                    lists.gather(&row[inside.end..], &mut self.doubtful);
                },
            );
        }
        let visited = nodes + self.narrow.ids().len() + self.doubtful.ids().len();
        self.test_doubtful(simd, scene, area);
        visited
    }

    /// Adds the doubtful sprites that are in view. They are tested four to a vector, with no branch.
    #[inline(always)]
    fn test_doubtful<S: Simd>(&mut self, simd: S, scene: &Scene, area: WorldRect) {
        let (spots, count) = (scene.spots.as_slice(), self.doubtful.ids().len());
        let extents = &scene.extents[..spots.len()];
        let four = |rects: [WorldRect; 4]| f32x16::load_array(simd, bytemuck::cast(rects));
        // With the far corner negated, all four edges are tested by one comparison.
        let signs = f32x16::block_splat(f32x4::load_array(simd, [1.0, 1.0, -1.0, -1.0]));
        let limits = four(
            [WorldRect {
                min: area.max,
                max: area.min,
            }; 4],
        ) * signs;
        let (fours, _) = self.doubtful.padded(4).as_chunks::<4>();
        self.narrow.append(
            count,
            #[inline(always)]
            |room| {
                let mut end = 0;
                for (first, &slots) in (0..).step_by(4).zip(fours) {
                    let edges = |slot: u32| {
                        let foot =
                            f32x4::load_array(simd, bytemuck::cast([spots[slot as usize].foot; 2]));
                        f32x4::load_array(simd, bytemuck::cast(extents[slot as usize])) + foot
                    };
                    let edges = edges(slots[0])
                        .combine(edges(slots[1]))
                        .combine(edges(slots[2]).combine(edges(slots[3])));
                    let inside = (edges * signs).simd_lt(limits).to_bitmask();
                    let inside = inside & inside >> 1;
                    let inside =
                        inside & inside >> 2 & !u64::MAX.unbounded_shl(4 * (count - first) as u32);
                    let room = &mut room[end..end + 4];
                    let mut kept = 0;
                    for (lane, slot) in slots.into_iter().enumerate() {
                        room[kept & 3] = slot;
                        kept += (inside >> (4 * lane) & 1) as usize;
                    }
                    end += kept;
                }
                end
            },
        );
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
