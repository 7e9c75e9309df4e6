//! Finding the marked sprites that scenery hides.

use super::emit::Drawn;
use crate::scene::{Pictures, Quad, Silhouette, Style};
use crate::space::WorldRect;

/// Scenery fainter than this shows what is behind it well enough.
const LEAST_ALPHA: u8 = 160;
/// Scenery is searched in batches of this many. It comes in order of depth, so the box round a
/// batch is a thin band, and most batches are passed over with one test.
const BATCH: usize = 32;
/// An overlap is sampled at every third column and row.
const STEP: usize = 3;

#[derive(Debug, Default)]
pub(super) struct Silhouettes {
    pub found: Vec<Silhouette>,
    pub covers: Vec<Quad>,
    /// The box round each quad of scenery.
    boxes: Vec<WorldRect>,
    /// The box round each batch.
    batches: Vec<WorldRect>,
}

impl Silhouettes {
    pub fn find(&mut self, pictures: &Pictures, drawn: &Drawn) {
        self.found.clear();
        self.covers.clear();
        if drawn.marked.is_empty() {
            return;
        }
        self.boxes.clear();
        self.boxes.extend(
            drawn
                .scenery
                .iter()
                .map(|&(index, _)| drawn.quads[index].bounds(pictures)),
        );
        self.batches.clear();
        let batches = self.boxes.chunks(BATCH);
        self.batches
            .extend(batches.filter_map(|batch| batch.iter().copied().reduce(WorldRect::union)));

        for &(index, tint) in &drawn.marked {
            let start = self.covers.len() as u32;
            self.add_covers(pictures, drawn, index);
            let covers = start..self.covers.len() as u32;
            if !covers.is_empty() {
                let quad = drawn.quads[index];
                let quad = Quad {
                    tint,
                    style: quad.style & Style::SMOOTH,
                    ..quad
                };
                self.found.push(Silhouette { quad, covers });
            }
        }
    }

    /// Adds the scenery that is drawn over a pixel of the quad at `index`.
    fn add_covers(&mut self, pictures: &Pictures, drawn: &Drawn, index: usize) {
        let (quad, first) = (&drawn.quads[index], drawn.scenery_after(index));
        let bounds = quad.bounds(pictures);
        for batch in (first / BATCH..self.batches.len())
            .filter(|&batch| self.batches[batch].overlaps(bounds))
        {
            let members = first.max(batch * BATCH)..self.boxes.len().min((batch + 1) * BATCH);
            for member in members.filter(|&member| self.boxes[member].overlaps(bounds)) {
                let cover = &drawn.quads[drawn.scenery[member].0];
                let shared = bounds.intersection(self.boxes[member]);
                if cover.tint.a >= LEAST_ALPHA && cover.meets(quad, pictures, shared, STEP) {
                    self.covers.push(*cover);
                }
            }
        }
    }
}
