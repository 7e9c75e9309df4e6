//! Turns a cave's hollows into ground, painted with a terrain set.

use rustc_hash::FxHashSet;

use super::assembly::Placed;
use super::brush::{Brush, SIDE_POINTS};
use super::canvas::Canvas;
use super::caves::Hollow;
use super::drawing::tiles_of;
use super::look::Look;
use super::noise::{key_of, mix, noise};
use super::region::{Bounds, Field, Region, divided, times};
use crate::content::data::Cave;
use crate::space::Cell;

/// What a cell is, from the least open.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Use {
    Wall,
    Floor,
    /// Floor that must stay free to walk on.
    Way,
    /// The middle of a tunnel.
    Path,
}

struct Carving<'a> {
    brush: &'a Brush,
    tile: Cell,
    seed: u64,
    cells: Field<Use>,
    /// The terrain at each corner and each middle of an edge, in half tiles.
    points: Field<u8>,
    /// The distance between the points that the terrain set marks.
    step: i32,
    floor: u8,
}

/// Paints the ground, and walls it in if its tiles do not. All is given in the canvas's cells.
pub fn carve(canvas: &mut Canvas, cave: &Cave, hollows: &[Hollow], placed: &[Placed], seed: u64) {
    let look = canvas.look;
    let (Some(brush), Some(ground)) = (&look.brush, look.palette.ground()) else {
        return;
    };
    let (tile, terrain) = (look.palette.tile, |name: &str| {
        brush.set.terrain(name).unwrap_or(0)
    });
    let mut carving = Carving {
        brush,
        tile,
        seed,
        cells: Field::new(times(canvas.size, tile), Use::Wall),
        points: Field::new(canvas.size * 2 + Cell::new(1, 1), brush.wall),
        step: if brush.marks[0] { 1 } else { 2 },
        floor: terrain(&cave.floor),
    };
    hollows.iter().for_each(|it| carving.hollow_out(it));
    let open = carving.lay_floor(look, placed, ground);
    if let Some(path) = &cave.path {
        carving.add_path(terrain(path), &open);
    }
    for (name, percent) in &cave.patches {
        let is_solid = look.blocks(brush.paint([terrain(name); 8], 0));
        carving.add_patches(name, *percent, is_solid, &open);
    }
    for square in Bounds::of_size(canvas.size).cells() {
        let sides = SIDE_POINTS.map(|it| carving.points.get(square * 2 + it).unwrap_or(0));
        canvas.set(ground, square, brush.paint(sides, canvas.roll(square)));
    }
    if !look.blocks(brush.paint([brush.wall; 8], 0)) {
        carving.walls().into_iter().for_each(|it| canvas.block(it));
    }
}

impl Carving<'_> {
    fn raise(&mut self, cell: Cell, to: Use) {
        self.cells
            .set(cell, self.cells.get(cell).map_or(to, |it| it.max(to)));
    }

    fn hollow_out(&mut self, hollow: &Hollow) {
        let (radius, side) = (i64::from(hollow.radius), self.tile.x.max(self.tile.y));
        // The rough edge lies between these, in 256ths of the radius.
        let (least, spread) = if hollow.is_tunnel() {
            (256, 127)
        } else {
            (200, 150)
        };
        let way = (radius * least / 256).min(side.max(2).into());
        let path = i64::from(side * 3 / 4).max(1);
        let scale = (hollow.radius * 2 / 3).max(side).max(3);
        for cell in hollow.bounds().cells() {
            let distance = hollow.distance_squared(cell);
            let is_within = |share: i64| distance << 16 <= (radius * share).pow(2);
            let rough = || least + spread * i64::from(noise(self.seed, cell, scale)) / 256;
            let kind = match distance {
                _ if hollow.is_tunnel() && distance <= path * path => Use::Path,
                _ if distance <= way * way => Use::Way,
                _ if is_within(least) || is_within(least + spread) && is_within(rough()) => {
                    Use::Floor
                }
                _ => continue,
            };
            self.raise(cell, kind);
        }
    }

    fn use_at(&self, point: Cell) -> Use {
        let cell = divided(times(point, self.tile), Cell::new(2, 2));
        self.cells.get(cell).unwrap_or(Use::Wall)
    }

    /// Sets in the terrains of the pieces, each with a rim of floor, and gives the other points of the floor.
    fn lay_floor(&mut self, look: &Look, placed: &[Placed], ground: usize) -> Vec<Cell> {
        let (mut drawn, mut last) = (Vec::new(), None);
        for placed in placed {
            let (piece, corner) = (
                &look.pieces[placed.piece],
                divided(placed.origin, self.tile),
            );
            let sheets = piece.map.layers.iter().zip(&piece.slots);
            for (square, gid) in sheets
                .filter(|(_, it)| **it == ground)
                .flat_map(|it| tiles_of(it.0))
            {
                let sides = self
                    .brush
                    .sides_of(gid)
                    .into_iter()
                    .flat_map(|it| SIDE_POINTS.into_iter().zip(it));
                drawn.extend(
                    sides
                        .filter(|it| it.1 != 0)
                        .map(|(at, terrain)| ((corner + square) * 2 + at, terrain)),
                );
            }
            // A tile is open only if all of its corners are.
            for (y, columns) in piece.furniture.runs() {
                let run = Bounds {
                    min: Cell::new(columns.start, *y),
                    end: Cell::new(columns.end, y + 1),
                };
                let squares = run.moved(placed.origin).grown(2).in_squares(self.tile);
                let whole = Bounds {
                    min: times(squares.min, self.tile),
                    end: times(squares.end, self.tile) + Cell::new(1, 1),
                };
                if last.replace(whole) != Some(whole) {
                    whole.cells().for_each(|cell| self.raise(cell, Use::Way));
                }
            }
        }
        let marked = self
            .points
            .cells()
            .filter(|it| it.x % self.step == 0 && it.y % self.step == 0);
        let mut open: Vec<_> = marked.filter(|it| self.use_at(*it) != Use::Wall).collect();
        let rims = drawn
            .iter()
            .filter(|it| it.1 != self.floor)
            .flat_map(|it| Bounds::round(it.0, 2).cells());
        (open.iter().copied().chain(rims)).for_each(|point| self.points.set(point, self.floor));
        for (point, terrain) in drawn.iter().filter(|it| it.1 != self.floor) {
            self.points.set(*point, *terrain);
        }
        let drawn: FxHashSet<_> = drawn.into_iter().map(|it| it.0).collect();
        open.retain(|it| !drawn.contains(it));
        open
    }

    /// Whether a terrain at a point would touch only itself and the floor.
    fn suits(&self, point: Cell, terrain: u8) -> bool {
        Bounds::round(Cell::default(), 2 / self.step)
            .cells()
            .all(|it| {
                let found = self.points.get(point + it * self.step);
                found.is_some_and(|it| it == self.floor || it == terrain)
            })
    }

    fn add_path(&mut self, terrain: u8, open: &[Cell]) {
        for &point in open {
            if self.use_at(point) == Use::Path && self.suits(point, terrain) {
                self.points.set(point, terrain);
            }
        }
    }

    /// Paints a percentage of the points that are left for a terrain.
    fn add_patches(&mut self, name: &str, percent: u32, is_solid: bool, open: &[Cell]) {
        let (seed, terrain) = (
            mix(self.seed, key_of(name)),
            self.brush.set.terrain(name).unwrap_or(0),
        );
        let is_free =
            |it: &Cell| (!is_solid || self.use_at(*it) == Use::Floor) && self.suits(*it, terrain);
        let mut points: Vec<_> = open.iter().copied().filter(is_free).collect();
        let scale = if self.tile.x > 2 { 5 } else { 12 };
        points.sort_by_cached_key(|it| noise(seed, *it, scale));
        points.truncate(points.len() * percent as usize / 100);
        points
            .into_iter()
            .for_each(|it| self.points.set(it, terrain));
    }

    /// Boxes that cover the wall, to a quarter of a tile.
    fn walls(&self) -> Vec<Bounds> {
        let side = Cell::new((self.tile.x / 4).max(1), (self.tile.y / 4).max(1));
        let blocks = Bounds::of_size(self.cells.size).in_squares(side).cells();
        let is_wall = |it: &Cell| self.cells.get(times(*it, side)) == Some(Use::Wall);
        let (mut boxes, mut above) = (Vec::<Bounds>::new(), Vec::<usize>::new());
        for row in Region::of(blocks.filter(is_wall))
            .runs()
            .chunk_by(|a, b| a.0 == b.0)
        {
            let before = std::mem::take(&mut above);
            for (y, columns) in row {
                let min = times(Cell::new(columns.start, *y), side);
                let end = times(Cell::new(columns.end, y + 1), side);
                let goes_on = |it: &&usize| {
                    (boxes[**it].min.x, boxes[**it].end) == (min.x, Cell::new(end.x, min.y))
                };
                let index = before.iter().find(goes_on).copied().unwrap_or(boxes.len());
                boxes.extend((index == boxes.len()).then_some(Bounds { min, end }));
                boxes[index].end = end;
                above.push(index);
            }
        }
        boxes
    }
}
