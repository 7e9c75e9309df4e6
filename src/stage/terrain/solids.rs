//! What on a map is solid.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::marks::{Mark, Notes, Pass};
use super::raster::Raster;
use crate::content::Map;
use crate::content::map::{Gid, Object};
use crate::space::{Affine, Cell, WorldPoint, WorldRect};
use crate::stage::outline::Outline;
use crate::stage::plan::Placing;
use crate::stage::solidity::Saying;
use crate::stage::{Setting, is_one_of};

/// Is given runs of cells within rows.
type Run<'a> = &'a mut dyn FnMut(Mark, i32, Range<i32>);

/// Finds the cells that tiles and objects block or open.
pub struct Solids<'a> {
    map: &'a Map,
    setting: Setting,
    raster: Raster,
    /// Of the tiles that say anything, by their ids in the map.
    notes: FxHashMap<u32, Notes>,
    has_bridges: bool,
}

impl<'a> Solids<'a> {
    pub fn new(map: &'a Map, setting: Setting, raster: Raster) -> Self {
        let notes: FxHashMap<_, _> = map.noted_tiles().filter_map(Notes::of).collect();
        Self {
            map,
            setting,
            raster,
            has_bridges: notes.values().any(Notes::has_bridges),
            notes,
        }
    }

    /// What a layer opens, and then what it blocks. A game's characters and fixtures are left out.
    pub fn of_layer(&mut self, placing: Placing, run: Run) {
        for is_for_bridges in [true, false] {
            let pass = Pass {
                is_for_bridges,
                ..Pass::for_walls(placing)
            };
            if pass.is_idle() {
                continue;
            }
            let has_notes = if is_for_bridges {
                self.has_bridges
            } else {
                !self.notes.is_empty()
            };
            if has_notes || pass.is_total() {
                self.of_tiles(pass, run);
            }
            let objects = placing.layer.objects().iter();
            let speaks = |it: &Object| match is_for_bridges {
                true => it.properties().flag("bridge"),
                false => it.has_words(),
            };
            for object in objects.filter(|it| has_notes || pass.is_total() || speaks(it)) {
                let class = self.map.class_of(object);
                if !(self.setting.is_actor(class) || self.setting.is_fixture(class)) {
                    self.of_object(pass, object, run);
                }
            }
        }
    }

    /// A solid tile blocks the ground that it is painted on, however large its picture is.
    fn of_tiles(&mut self, pass: Pass, run: Run) {
        let (map, layer, none) = (self.map, pass.placing.layer, Notes::default());
        let fill = |raster: &mut Raster, gid: Gid, corner: WorldPoint, run: Run| {
            let notes = self.notes.get(&gid.id()).unwrap_or(&none);
            if let Some(mark) = pass.whole(notes.says, notes.has_walls(), true) {
                raster.fill_plot(map, corner, |row, columns| run(mark, row, columns));
            }
            if let Some(tile) = map.tile(gid).filter(|_| !notes.shapes.is_empty()) {
                let (place, home) = (map.place_on_grid(tile), map.plot_box().moved(corner));
                let marks = (pass, notes.says);
                shapes(raster, notes, marks, place.moved(corner), Some(home), run);
            }
        };
        let (mut stamps, is_total) = (FxHashMap::default(), pass.is_total());
        let mut mark = |(column, row, gid): (i32, i32, Gid)| {
            if !is_total && !self.notes.contains_key(&gid.id()) {
                return;
            }
            let corner = map.corner(column, row) + layer.offset;
            // On squares of whole cells a tile always marks the same ones, so they are found once.
            let Some(first) = self.raster.cell_at_corner(corner) else {
                return fill(&mut self.raster, gid, corner, run);
            };
            let stamp = stamps.entry(gid).or_insert_with(|| {
                let runs = |wanted: Mark| {
                    let found = self.raster.stamp(|raster, run| {
                        fill(
                            raster,
                            gid,
                            WorldPoint::default(),
                            &mut |mark, row, columns| {
                                if mark == wanted {
                                    run(row, columns);
                                }
                            },
                        );
                    });
                    found
                        .into_iter()
                        .map(move |(row, columns)| (wanted, row, columns))
                };
                let notes = self.notes.get(&gid.id()).unwrap_or(&none);
                let marks = notes.shapes.iter().map(|it| pass.mark(it.1, notes.says));
                let marks = marks.chain([pass.whole(notes.says, notes.has_walls(), true)]);
                let is_made = |mark: &Mark| marks.clone().any(|it| it == Some(*mark));
                let all = [Mark::Bridge, Mark::Low, Mark::Wall].into_iter();
                Vec::from_iter(all.filter(is_made).flat_map(runs))
            });
            for (mark, row, columns) in stamp
                .iter()
                .filter(|it| self.raster.has_row(first.y + it.1))
            {
                let [start, end] =
                    [columns.start, columns.end].map(|it| first.x.saturating_add(it));
                run(*mark, first.y + row, start..end);
            }
        };
        (layer.chunks().iter()).for_each(|chunk| chunk.tiles().for_each(&mut mark));
    }

    fn of_object(&mut self, pass: Pass, object: &Object, run: Run) {
        if !(object.visible || pass.is_total()) {
            return;
        }
        let (tile, offset) = (self.map.tile_of(object), pass.placing.layer.offset);
        let notes = tile.and_then(|it| self.notes.get(&it.gid.id()));
        let own = match object.has_words() {
            true => Saying::of_object(self.map, object),
            false => notes.map(|it| it.says).unwrap_or_default(),
        };
        if let Some((tile, notes)) = tile.zip(notes) {
            let place = tile.place_as(object).moved(offset);
            shapes(&mut self.raster, notes, (pass, own), place, None, run);
        }
        // A bridge whose tile outlines its deck opens only that.
        let is_deck = |it: &(Outline, Mark, bool)| it.1 == Mark::Bridge;
        let has_deck = pass.is_for_bridges && notes.is_some_and(|it| it.shapes.iter().any(is_deck));
        let is_exempt = tile.is_none() && own.solid == Some(false) && !own.is_low;
        let whole = pass.whole(own, notes.is_some_and(Notes::has_walls), false);
        if let Some(mark) = whole.filter(|it| !has_deck && (*it == Mark::Bridge || !is_exempt)) {
            (self.raster).fill_under(self.map, object, offset, |row, columns| {
                run(mark, row, columns)
            });
        }
    }

    /// In order, the cells under a shape, or those that a game's fixture blocks.
    pub fn cells_of(&mut self, placing: Placing, object: &Object, columns: i32) -> Vec<Cell> {
        let (mut runs, pass) = (Vec::new(), Pass::for_walls(placing));
        let (class, is_shape) = (
            self.map.class_of(object),
            self.map.tile_of(object).is_none(),
        );
        if !is_shape && Setting::Game.is_fixture(class) && !pass.is_idle() {
            self.of_object(pass, object, &mut |_, row, run| runs.push((row, run)));
        }
        // A door whose tile has no shapes would otherwise keep nobody out.
        let is_bare_door = runs.is_empty() && is_one_of(class, &["door"]);
        if is_shape || (is_bare_door && placing.can_block() && object.visible) {
            let run = |row, run| runs.push((row, run));
            (self.raster.exact()).fill_under(self.map, object, placing.layer.offset, run);
        }
        let cells_in = |(y, run): (i32, Range<i32>)| {
            (run.start.max(0)..run.end.min(columns)).map(move |x| Cell::new(x, y))
        };
        let mut cells: Vec<Cell> = runs.into_iter().flat_map(cells_in).collect();
        cells.sort_unstable();
        cells.dedup();
        cells
    }
}

/// The cells under the shapes of a tile, in one pass and for a thing that says something itself.
fn shapes(
    raster: &mut Raster,
    notes: &Notes,
    (pass, own): (Pass, Saying),
    place: Affine,
    home: Option<WorldRect>,
    run: Run,
) {
    for (shape, mark, is_boxy) in &notes.shapes {
        if let Some(mark) = pass.mark(*mark, own) {
            let outline = (&shape.points[..], shape.is_closed, *is_boxy);
            raster.fill_trimmed(outline, place, home, |row, columns| run(mark, row, columns));
        }
    }
}
