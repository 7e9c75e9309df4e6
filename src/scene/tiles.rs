//! Tile layers, cut into one patch for each leaf.

use std::ops::Range;

use super::tree::Kind;
use super::{LayerId, Parallax, Quad, Scene, View};
use crate::space::{RenderOrder, WorldPoint, WorldRect};

/// A grid of tiles of any size.
#[derive(Clone, Debug, PartialEq)]
pub struct TileGrid {
    /// The top-left corner of the cell in column 0, row 0.
    pub origin: WorldPoint,
    /// A cell's width in world pixels.
    pub tile_width: f32,
    /// A cell's height in world pixels.
    pub tile_height: f32,
    /// Which of two overlapping tiles is in front.
    pub order: RenderOrder,
    /// How it scrolls.
    pub parallax: Parallax,
    /// Each different tile, flipped, tinted and placed from the top-left corner of its cell. It
    /// may reach any distance outside the cell.
    pub looks: Vec<Quad>,
}

impl TileGrid {
    #[inline]
    fn corner(&self, column: i32, row: i32) -> WorldPoint {
        self.origin
            + WorldPoint::new(
                column as f32 * self.tile_width,
                row as f32 * self.tile_height,
            )
    }
}

/// Names one [`TileGrid`] of a scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TileGridId(u32);

#[derive(Debug)]
struct Grid {
    layer: LayerId,
    shape: TileGrid,
    /// The box round each look.
    extents: Vec<WorldRect>,
}

/// The tiles of one grid whose corners lie in one leaf.
#[derive(Debug)]
struct Patch {
    bounds: WorldRect,
    grid: TileGridId,
    column: i32,
    row: i32,
    width: u32,
    /// Its rows in the array of cells.
    cells: Range<u32>,
}

/// One row of a patch. Runs sort into the order in which they are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Run {
    pub rank: u16,
    grid: TileGridId,
    /// The row and the first column, each counted in the direction of drawing.
    turn: [i32; 2],
    patch: u32,
    first_cell: u32,
}

/// One tile in view.
#[derive(Clone, Copy, Debug)]
pub(super) struct PlacedTile {
    /// Tells it from every other tile of the scene.
    pub id: u32,
    pub quad: Quad,
    /// The bottom of its cell.
    pub foot_y: f32,
}

#[derive(Debug, Default)]
pub(super) struct Tiles {
    grids: Vec<Grid>,
    patches: Vec<Patch>,
    cells: Vec<u32>,
    /// The patches with parallax, which bypass the tree.
    adrift: Vec<u32>,
}

impl Scene {
    /// Adds an empty grid to a layer, in front of the layer's other grids.
    pub fn add_tile_grid(&mut self, layer: LayerId, grid: TileGrid) -> TileGridId {
        let extents = grid
            .looks
            .iter()
            .map(|look| look.bounds(&self.pictures))
            .collect();
        self.tiles.grids.push(Grid {
            layer,
            shape: grid,
            extents,
        });
        TileGridId(self.tiles.grids.len() as u32 - 1)
    }

    /// Fills a block of a grid, from `[column, row]` at its top left. `cells` holds rows of
    /// `width` numbers: 0 for no tile, and otherwise 1 more than an index into the grid's looks.
    ///
    /// # Panics
    /// If a number is past the looks.
    pub fn add_tiles(
        &mut self,
        id: TileGridId,
        [column, row]: [i32; 2],
        width: usize,
        cells: &[u32],
    ) {
        let tiles = &mut self.tiles;
        let Grid { shape, extents, .. } = &tiles.grids[id.0 as usize];
        let leaf = |x: usize, y: usize| {
            self.tree
                .tile_at(shape.corner(column + x as i32, row + y as i32))
        };
        let height = cells.len().checked_div(width).unwrap_or(0);
        let across = stretches(width, |x| leaf(x, 0)[0]);
        for rows in stretches(height, |y| leaf(0, y)[1]) {
            for columns in &across {
                let start = tiles.cells.len();
                for y in rows.clone() {
                    tiles
                        .cells
                        .extend_from_slice(&cells[y * width..][columns.clone()]);
                }
                let looks = tiles.cells[start..]
                    .iter()
                    .filter_map(|cell| cell.checked_sub(1));
                let Some(reach) = looks
                    .map(|look| extents[look as usize])
                    .reduce(WorldRect::union)
                else {
                    tiles.cells.truncate(start);
                    continue;
                };
                let (left, top) = (column + columns.start as i32, row + rows.start as i32);
                let foot = shape.corner(left, top);
                let last = shape.corner(column + columns.end as i32 - 1, row + rows.end as i32 - 1);
                let bounds = reach.moved(foot).union(reach.moved(last));
                let patch = tiles.patches.len() as u32;
                tiles.patches.push(Patch {
                    bounds,
                    grid: id,
                    column: left,
                    row: top,
                    width: columns.len() as u32,
                    cells: start as u32..tiles.cells.len() as u32,
                });
                if shape.parallax.factor == Parallax::NONE.factor {
                    let (home, _) = self.tree.admit(Kind::Tiles, bounds.moved(foot * -1.0));
                    self.tree.list(home, self.tree.offset(foot), patch);
                } else {
                    tiles.adrift.push(patch);
                }
            }
        }
    }

    /// Fills `runs` with the rows of the patches in view, in the order of drawing.
    pub(super) fn find_runs(&self, view: &View, runs: &mut Vec<Run>) {
        runs.clear();
        let mut take = |ids: &[u32]| {
            for &id in ids {
                let patch = &self.tiles.patches[id as usize];
                let Grid { layer, shape, .. } = &self.tiles.grids[patch.grid.0 as usize];
                if patch
                    .bounds
                    .moved(shape.parallax.drift(view))
                    .overlaps(view.area)
                {
                    let [across, down] = shape.order.steps();
                    let rows = (patch.row..).zip(patch.cells.clone().step_by(patch.width as usize));
                    runs.extend(rows.map(|(row, first_cell)| Run {
                        rank: self.layers[*layer].rank,
                        grid: patch.grid,
                        turn: [row * down, patch.column * across],
                        patch: id,
                        first_cell,
                    }));
                }
            }
        };
        self.tree.query(Kind::Tiles, view.area, &mut take);
        take(&self.tiles.adrift);
        runs.sort_unstable();
    }

    pub(super) fn layer_of(&self, run: &Run) -> LayerId {
        self.tiles.grids[run.grid.0 as usize].layer
    }

    /// Calls `visit` with the tiles of a run that are in view, in the order of drawing.
    #[inline]
    pub(super) fn tiles_of(&self, run: &Run, view: &View, mut visit: impl FnMut(PlacedTile)) {
        let Grid { shape, extents, .. } = &self.tiles.grids[run.grid.0 as usize];
        let patch = &self.tiles.patches[run.patch as usize];
        let ([across, down], drift) = (shape.order.steps(), shape.parallax.drift(view));
        for turn in 0..patch.width {
            let x = if across > 0 {
                turn
            } else {
                patch.width - 1 - turn
            };
            let id = run.first_cell + x;
            let Some(look) = self.tiles.cells[id as usize].checked_sub(1) else {
                continue;
            };
            let corner = shape.corner(patch.column + x as i32, run.turn[0] * down) + drift;
            if extents[look as usize].moved(corner).overlaps(view.area) {
                let quad = shape.looks[look as usize].moved(corner);
                visit(PlacedTile {
                    id,
                    quad,
                    foot_y: corner.y + shape.tile_height,
                });
            }
        }
    }
}

/// Splits `0..len` wherever `leaf` changes.
fn stretches(len: usize, leaf: impl Fn(usize) -> i32) -> Vec<Range<usize>> {
    let mut found: Vec<Range<usize>> = Vec::new();
    for index in 0..len {
        match found.last_mut() {
            Some(last) if leaf(last.start) == leaf(index) => last.end += 1,
            _ => found.push(index..index + 1),
        }
    }
    found
}
