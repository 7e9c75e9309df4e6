//! Finding what is in view.

use super::View;
use crate::scene::Scene;
use crate::scene::shortlist::Depths;
use crate::scene::tiles::Run;
use crate::scene::tree::Kind;

/// What one frame shows. Sprites are named by their slots.
#[derive(Debug, Default)]
pub(super) struct InView {
    pub runs: Vec<Run>,
    pub narrow: Depths,
    /// The sprites in strips, in ascending order.
    pub wide: Vec<u32>,
}

impl InView {
    /// Returns how many lists and sprites it looked at.
    pub fn find(&mut self, scene: &Scene, view: &View, use_tree: bool) -> usize {
        scene.find_runs(view, &mut self.runs);
        self.wide.clear();
        if !use_tree {
            return self.scan(scene, view);
        }
        scene.overlapping(Kind::WIDE, view.area, |slot| self.wide.push(slot));
        self.wide.sort_unstable();
        scene.narrow_in(view.area, &mut self.narrow) + self.wide.len()
    }

    fn scan(&mut self, scene: &Scene, view: &View) -> usize {
        self.narrow.resize(0);
        for (slot, spot) in (0..).zip(&scene.spots) {
            match spot.home.filter(|_| scene.box_of(slot).overlaps(view.area)) {
                Some(home) if home.is_wide() => self.wide.push(slot),
                Some(_) => {
                    (self.narrow).push(slot, scene.layers[spot.layer].rank, scene.row_of(slot))
                }
                None => {}
            }
        }
        scene.spots.len()
    }
}
