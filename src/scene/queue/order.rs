//! Giving everything in view a key, and sorting by it.

use fearless_simd::{Level, dispatch};

use super::cull::InView;
use super::untangle::Untangler;
use super::{Sorter, View};
use crate::scene::pixel::pixel_of;
use crate::scene::shortlist::Depths;
use crate::scene::tiles::PlacedTile;
use crate::scene::wide::Stand;
use crate::scene::{Order, Quad, Scene, Style};
use crate::space::{Colour, WorldPoint, WorldRect};

/// Something that is sorted by depth.
#[derive(Clone, Copy, Debug)]
pub(super) enum Item {
    Tile(PlacedTile),
    /// A part of the wide sprite in a slot.
    Strip(u32, Quad),
    /// The whole of the sprite in a slot.
    Sprite(u32),
}

impl Item {
    pub fn slot(self) -> Option<u32> {
        match self {
            Self::Tile(_) => None,
            Self::Strip(slot, _) | Self::Sprite(slot) => Some(slot),
        }
    }
}

/// The items of one frame. The pieces are numbered first, and then the narrow sprites by their slots.
/// Equal depths go by number, which depends neither on the camera nor on the tree's lists.
#[derive(Debug, Default)]
pub(super) struct DrawOrder {
    /// The tiles and the strips, each with its rank and row.
    pieces: Vec<(u16, i32, Item)>,
    /// How each of those stands.
    stands: Vec<Stand>,
    keys: Vec<u32>,
    sorter: Sorter,
    untangler: Untangler,
    /// The items' numbers from back to front.
    sorted: Vec<u32>,
}

impl DrawOrder {
    pub fn sort(&mut self, scene: &Scene, view: &View, in_view: &mut InView, by_counting: bool) {
        self.pieces.clear();
        self.stands.clear();
        self.add_tiles(scene, view, in_view);
        in_view
            .wide
            .iter()
            .for_each(|&slot| self.add_strips(scene, view, slot));
        dispatch!(Level::new(), _ => self.sort_items(scene, &mut in_view.narrow, by_counting));
        if !in_view.wide.is_empty() {
            self.untangle(scene, view);
        }
    }

    /// Sorts the pieces and the narrow sprites, whose list it uses as room.
    #[inline(always)]
    fn sort_items(&mut self, scene: &Scene, items: &mut Depths, by_counting: bool) {
        if !self.pieces.is_empty() {
            (items.ids.iter_mut()).for_each(|slot| *slot += self.pieces.len() as u32);
            (0..)
                .zip(&self.pieces)
                .for_each(|(number, piece)| items.push(number, piece.0, piece.1));
        }
        let Depths { ids, ranks, rows } = &*items;
        if by_counting && let Some(greatest) = self.pack_keys(ranks, rows) {
            let last = (self.pieces.len() + scene.spots.len()).saturating_sub(1) as u32;
            let (keys, numbers) = ((&mut self.keys[..], greatest), (&ids[..], last));
            return self.sorter.sort_tags(keys, numbers, &mut self.sorted);
        }
        self.sorted.clear();
        self.sorted.extend(0..rows.len() as u32);
        self.sorted.sort_unstable_by_key(|&item| {
            let item = item as usize;
            (ranks[item], rows[item], ids[item])
        });
        (self.sorted.iter_mut()).for_each(|item| *item = ids[*item as usize]);
    }

    /// Every item, from back to front.
    #[inline]
    pub fn items(&self) -> impl Iterator<Item = Item> {
        self.sorted
            .iter()
            .map(|&number| match self.pieces.get(number as usize) {
                Some(piece) => piece.2,
                None => Item::Sprite(number - self.pieces.len() as u32),
            })
    }

    /// The rank of every item's layer, from back to front.
    #[inline]
    pub fn ranks(&self, scene: &Scene) -> impl Iterator<Item = u16> {
        (self.sorted.iter()).map(|&number| rank_of(scene, &self.pieces, number))
    }

    fn add_piece(&mut self, rank: u16, stand: Stand, piece: Item) {
        self.pieces.push((rank, pixel_of(stand.at.y), piece));
        self.stands.push(stand);
    }

    /// Adds the tiles that stand among sprites. The others are in order already.
    fn add_tiles(&mut self, scene: &Scene, view: &View, in_view: &InView) {
        for run in &in_view.runs {
            if scene.layers[scene.layer_of(run)].order == Order::ByFoot {
                scene.tiles_of(run, view, |tile| {
                    let (bounds, wide) = (tile.quad.bounds(&scene.pictures), None);
                    let at = WorldPoint::new(bounds.centre().x, tile.foot_y);
                    self.add_piece(run.rank, Stand { bounds, at, wide }, Item::Tile(tile))
                });
            }
        }
    }

    fn add_strips(&mut self, scene: &Scene, view: &View, slot: u32) {
        let rank = scene.layers[scene.spots[slot as usize].layer].rank;
        let mut whole = scene.quad_of(slot);
        if whole.style.contains(Style::OUTLINE) {
            // A rim round each strip would stripe the picture. So the whole is drawn once with its
            // rim, behind all of its strips, and they hide whatever stands behind them as ever.
            let feet = scene.strips_of(slot).map(|(_, stand)| stand.at);
            if let Some(at) = feet.min_by(|a, b| a.y.total_cmp(&b.y)) {
                let (bounds, wide) = (WorldRect::around([]), None);
                self.add_piece(rank, Stand { bounds, at, wide }, Item::Strip(slot, whole));
            }
            whole.style.remove(Style::OUTLINE);
            whole.tint = Colour::WHITE;
        }
        for (strip, stand) in scene.strips_of(slot) {
            let quad = strip.of(whole);
            if quad.bounds(&scene.pictures).overlaps(view.area) {
                self.add_piece(rank, stand, Item::Strip(slot, quad));
            }
        }
    }

    /// Numbers the layers and rows in use without a gap at either end, since fewer keys sort
    /// faster. Returns the greatest key, unless it does not fit.
    #[inline(always)]
    fn pack_keys(&mut self, ranks: &[u32], rows: &[i32]) -> Option<u32> {
        let ([top, bottom], [back, front]) = (extremes(rows)?, extremes(ranks)?);
        let span = bottom.abs_diff(top).checked_add(1)?;
        let greatest = span.checked_mul(front - back + 1)? - 1;
        self.keys.resize(rows.len(), 0);
        for ((key, &rank), &row) in self.keys.iter_mut().zip(ranks).zip(rows) {
            *key = (rank - back) * span + row.wrapping_sub(top) as u32;
        }
        Some(greatest)
    }

    /// Mends the order of each layer that has strips in view.
    fn untangle(&mut self, scene: &Scene, view: &View) {
        let (pieces, stands) = (&self.pieces, &self.stands);
        let is_strip = |it: &u32| stands.get(*it as usize).is_some_and(|it| it.wide.is_some());
        let stand = |number: &u32| match number.checked_sub(stands.len() as u32) {
            Some(slot) => scene.stand_of(slot),
            None => stands[*number as usize],
        };
        let mut rest = self.sorted.as_mut_slice();
        while let Some(rank) = rest.first().map(|it| rank_of(scene, pieces, *it)) {
            let count = rest.partition_point(|it| rank_of(scene, pieces, *it) == rank);
            let layer;
            (layer, rest) = rest.split_at_mut(count);
            if layer.iter().any(is_strip) {
                self.untangler.stands.clear();
                self.untangler.stands.extend(layer.iter().map(stand));
                self.untangler.untangle(scene, view.area, layer);
            }
        }
    }
}

#[inline]
fn rank_of(scene: &Scene, pieces: &[(u16, i32, Item)], number: u32) -> u16 {
    match pieces.get(number as usize) {
        Some(piece) => piece.0,
        None => scene.layers[scene.spots[number as usize - pieces.len()].layer].rank,
    }
}

/// The least and the greatest, in a loop that is vectorised.
#[inline(always)]
fn extremes<T: Copy + Ord>(values: &[T]) -> Option<[T; 2]> {
    let [mut least, mut greatest] = [*values.first()?; 2];
    for &value in values {
        (least, greatest) = (least.min(value), greatest.max(value));
    }
    Some([least, greatest])
}
