//! Which parts of the window have a light or the interface on them.
//!
//! Each texture that the last pass reads costs a software driver about as much as the rest of it,
//! so a part of the window reads only those that have something there.

use super::damage::{BLOCK, Blocks};
use crate::scene::Light;
use crate::space::{PixelRect, WorldRect};

/// What a part of the window needs, besides the world.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Needs {
    pub lit: bool,
    pub overlaid: bool,
}

/// The needs of each block of the window.
#[derive(Default)]
pub(super) struct Zones {
    size: [u32; 2],
    whole: Blocks,
    needs: Vec<Needs>,
}

impl Zones {
    /// Starts a frame in which nothing is needed.
    pub fn begin(&mut self, size: [u32; 2]) {
        let screen = WorldRect::new(0.0, 0.0, size[0] as f32, size[1] as f32);
        (self.size, self.whole) = (size, Blocks::under(screen, 1.0));
        self.needs.clear();
        self.needs.resize(self.whole.count(), Needs::default());
    }

    /// Notes a box of the interface.
    pub fn overlay(&mut self, pixels: WorldRect) {
        self.mark(Blocks::under(pixels, 1.0), |it| it.overlaid = true);
    }

    /// Notes the pool of a light, which the light map blurs by up to `blur` pixels.
    pub fn light(&mut self, light: &Light, view: WorldRect, blur: f32) {
        let zoom = self.size[0] as f32 / view.width();
        let (middle, radius) = ((light.at - view.min) * zoom, light.radius.abs() * zoom);
        let pool = WorldRect::new(middle.x, middle.y - radius / 2.0, 0.0, radius).grown(blur);
        for row in Blocks::under(pool, 1.0).within(&self.whole).y {
            let (top, height) = ((row * BLOCK) as f32, BLOCK as f32);
            // The pool is widest in this row where the row is nearest to its middle.
            let down = middle.y - middle.y.clamp(top - blur, top + height + blur);
            let reach = (radius * radius - 4.0 * down * down).max(0.0).sqrt() + blur;
            let span = WorldRect::new(middle.x - reach, top, 2.0 * reach, height);
            self.mark(Blocks::under(span, 1.0), |it| it.lit = true);
        }
    }

    fn mark(&mut self, blocks: Blocks, set: impl Fn(&mut Needs)) {
        let Blocks { x, y } = blocks.within(&self.whole);
        for row in y.filter(|_| !x.is_empty()) {
            let first = (row * self.whole.x.end + x.start) as usize;
            self.needs[first..][..x.len()].iter_mut().for_each(&set);
        }
    }

    /// Cuts the window into runs of blocks with the same needs.
    pub fn runs(&self) -> impl Iterator<Item = (Needs, PixelRect)> {
        let ([width, height], side) = (self.size, BLOCK as u32);
        let rows = (0..height).step_by(side as usize);
        (rows.zip(self.needs.chunks(self.whole.x.len()))).flat_map(move |(y, row)| {
            row.chunk_by(PartialEq::eq).scan(0, move |end, run| {
                let x = std::mem::replace(end, width.min(*end + run.len() as u32 * side));
                Some((run[0], PixelRect::new(x, y, *end - x, side.min(height - y))))
            })
        })
    }
}
