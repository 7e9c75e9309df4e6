//! Finding the marked sprites that scenery hides.

use super::chains::Chains;
use super::emit::Drawn;
use crate::scene::{Pictures, Quad, Silhouette, Style};
use crate::space::{WorldPoint, WorldRect};

/// Scenery fainter than this shows what is behind it well enough.
const LEAST_ALPHA: u8 = 160;
/// Scenery is listed by cells of the view, of at least this side, and with about so many for each.
const CELL_SIDE: f32 = 256.0;
const SCENERY_IN_A_CELL: usize = 4;
/// A silhouette shows through no more pieces of scenery than this. Each costs every one of its pixels.
const MOST_COVERS: usize = 64;
/// An overlap is sampled at every third column and row.
const STEP: usize = 3;

#[derive(Debug, Default)]
pub(super) struct Silhouettes {
    pub found: Vec<Silhouette>,
    pub covers: Vec<Quad>,
    /// The scenery in front of the sprite in hand: its quads' indices and boxes, and which of those
    /// each cell has.
    scenery: Vec<(usize, WorldRect)>,
    cells: Chains,
    /// The indices of the quads that hide it.
    hiding: Vec<usize>,
}

/// Cuts a view into so many cells each way.
#[derive(Clone, Copy)]
struct Grid {
    view: WorldRect,
    side: usize,
}

impl Grid {
    fn place(self, at: WorldPoint) -> [usize; 2] {
        let WorldPoint { x, y } = (at - self.view.min) * self.side as f32;
        [x / self.view.width(), y / self.view.height()].map(|it| (it as usize).min(self.side - 1))
    }

    fn cell_at(self, at: WorldPoint) -> usize {
        let [column, row] = self.place(at);
        row * self.side + column
    }

    fn cells_under(self, rect: WorldRect) -> impl Iterator<Item = usize> {
        let ([left, top], [right, bottom]) = (self.place(rect.min), self.place(rect.max));
        (top..bottom + 1).flat_map(move |row| row * self.side + left..row * self.side + right + 1)
    }
}

impl Silhouettes {
    /// Goes from front to back, so that the cells hold only what is in front of each sprite.
    pub fn find(&mut self, pictures: &Pictures, view: WorldRect, drawn: &Drawn) {
        self.found.clear();
        self.covers.clear();
        self.scenery.clear();
        let most = (view.width().max(view.height()) / CELL_SIDE) as usize;
        let side = (drawn.scenery.len() / SCENERY_IN_A_CELL)
            .isqrt()
            .min(most)
            .max(1);
        self.cells.reset(side * side);
        let (grid, mut rest) = (Grid { view, side }, drawn.scenery.iter().rev().peekable());
        for &(index, tint) in drawn.marked.iter().rev() {
            while let Some(&(cover, _)) = rest.next_if(|it| it.0 > index) {
                let (quad, number) = (&drawn.quads[cover], self.scenery.len());
                if quad.tint.a >= LEAST_ALPHA {
                    let bounds = quad.bounds(pictures);
                    self.scenery.push((cover, bounds));
                    (grid.cells_under(bounds)).for_each(|cell| self.cells.push(cell, number));
                }
            }
            let (quad, start) = (drawn.quads[index], self.covers.len() as u32);
            self.add_covers(pictures, grid, &drawn.quads, &quad);
            let covers = start..self.covers.len() as u32;
            if !covers.is_empty() {
                let quad = Quad {
                    tint,
                    style: quad.style & Style::SMOOTH,
                    ..quad
                };
                self.found.push(Silhouette { quad, covers });
            }
        }
        self.found.reverse();
    }

    /// Adds the scenery that is drawn over a pixel of `quad`.
    fn add_covers(&mut self, pictures: &Pictures, grid: Grid, quads: &[Quad], quad: &Quad) {
        let (bounds, scenery) = (quad.bounds(pictures), &self.scenery);
        let hiding = grid.cells_under(bounds).flat_map(|cell| {
            let listed = self.cells.get(cell).map(|number| scenery[number]);
            listed.filter(move |&(cover, own)| {
                let shared = bounds.intersection(own);
                // Two that share several cells meet in the first.
                own.overlaps(bounds)
                    && grid.cell_at(shared.min) == cell
                    && quads[cover].meets(quad, pictures, shared, STEP)
            })
        });
        self.hiding.extend(hiding.map(|it| it.0).take(MOST_COVERS));
        self.hiding.sort_unstable();
        (self.covers).extend(self.hiding.drain(..).map(|cover| quads[cover]));
    }
}
