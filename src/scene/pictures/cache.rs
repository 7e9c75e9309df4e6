//! Pictures that can be made again, such as the frames of sheets, and so need not all be kept.

use image::RgbaImage;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{PictureId, Pictures, Pixels, Shape};
use crate::space::PixelRect;

#[derive(Debug, Default)]
pub(super) struct Cache {
    /// Those that have their pixels.
    held: FxHashMap<PictureId, Cached>,
    evicted: Vec<PictureId>,
    /// The number of calls of [`Pictures::evict`].
    round: u32,
}

#[derive(Clone, Copy, Debug)]
struct Cached {
    /// The last round in which it was asked for.
    round: u32,
    bytes: usize,
}

impl Pictures {
    /// A picture that [`Self::evict`] may free, so it must be asked for whenever it is shown.
    /// `known` is what was given for it last time. `make` is called only if its pixels are needed.
    pub fn cached(
        &mut self,
        known: Option<PictureId>,
        make: impl FnOnce() -> Option<RgbaImage>,
    ) -> Option<PictureId> {
        if let Some(cached) = known.and_then(|id| self.cache.held.get_mut(&id)) {
            cached.round = cached.round.max(self.cache.round);
            return known;
        }
        let image = make()?;
        let mut id = self.add(&image, PixelRect::new(0, 0, image.width(), image.height()));
        let (_, pixels) = self.fresh.pop()?;
        // It takes its old id, or the table would grow without end.
        if let Some(old) = known {
            self.entries.swap_remove(old.index());
            self.shapes.swap_remove(old.index());
            id = old;
        }
        let bytes = match &pixels {
            Pixels::Own(texels) => texels.stored().len(),
            Pixels::Part(..) => 0,
        };
        self.fresh.push((id, pixels));
        // A renderer takes pixels for the first id as a new table, so that one stays.
        let round = if id.0 == 0 {
            u32::MAX
        } else {
            self.cache.round
        };
        self.cache.held.insert(id, Cached { round, bytes });
        Some(id)
    }

    /// Keeps a cached picture for good, as one must be that has [parts](Self::part).
    pub fn pin(&mut self, picture: PictureId) {
        (self.cache.held.entry(picture)).and_modify(|it| it.round = u32::MAX);
    }

    /// Frees the cached pictures that were asked for longest ago, until the rest take at most
    /// `budget` bytes. Those asked for since the last call stay whatever they take.
    pub fn evict(&mut self, budget: usize) {
        let mut all = Vec::from_iter(self.cache.held.iter().map(|(id, it)| (*id, *it)));
        all.sort_unstable_by_key(|(id, it)| (std::cmp::Reverse(it.round), id.0));
        let (mut bytes, mut gone) = (0, FxHashSet::default());
        for (id, cached) in all {
            bytes += cached.bytes;
            if bytes > budget && cached.round < self.cache.round {
                self.cache.held.remove(&id);
                self.shapes[id.index()] = Shape::default();
                gone.insert(id);
            }
        }
        self.fresh.retain(|(id, _)| !gone.contains(id));
        self.cache.evicted.extend(gone);
        self.cache.round += 1;
    }

    /// The pictures that have been evicted since the last call, whose room a renderer can use again.
    pub fn take_evicted(&mut self) -> Vec<PictureId> {
        std::mem::take(&mut self.cache.evicted)
    }
}
