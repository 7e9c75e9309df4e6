//! The complete quadtree over the map.
//!
//! Every level is a flat 2D array of nodes, and the lowest is the leaf array. A node's parent,
//! children and neighbours are found by arithmetic, so there are no pointers to follow.

use fearless_simd::i32x4;
use fearless_simd::prelude::*;

use super::lists::{List, Lists};
use super::pixel::{Offset, offsets};
use super::prefetch::prefetch;
use crate::space::{Tile, WorldPoint, WorldRect};

/// The most leaves in one tree. What lies past them is listed in the leaves at the edge.
const MAX_LEAVES: u32 = 1 << 22;
/// A leaf's width and height in pixels, as powers of two.
const LEAF_BITS: [u32; 2] = [(Tile::WIDTH as u32).ilog2(), (Tile::HEIGHT as u32).ilog2()];

/// So many entries change lists together.
const CROSSINGS_AT_ONCE: usize = 64;

/// The lists that each node keeps apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// Sprites with one depth.
    Plain,
    /// The same, that can be picked.
    Selectable,
    /// Sprites that are ordered by their footprint.
    Wide,
    /// The same, that can be picked.
    SelectableWide,
    /// Patches of tiles.
    Tiles,
}

impl Kind {
    pub const NARROW: [Self; 2] = [Self::Plain, Self::Selectable];
    pub const WIDE: [Self; 2] = [Self::Wide, Self::SelectableWide];
    pub const SELECTABLE: [Self; 2] = [Self::Selectable, Self::SelectableWide];
}

/// The shape of one level.
#[derive(Clone, Copy, Debug)]
struct Grid {
    /// The number of levels below this one.
    height: u32,
    columns: u32,
    rows: u32,
}

impl Grid {
    /// The column and row of the node that holds a pixel, or of the nearest node.
    #[inline]
    fn locate(&self, pixel: Offset) -> [u32; 2] {
        let column = pixel[0].max(0) as u32 >> (LEAF_BITS[0] + self.height);
        let row = pixel[1].max(0) as u32 >> (LEAF_BITS[1] + self.height);
        [column.min(self.columns - 1), row.min(self.rows - 1)]
    }

    /// The nodes of the first and the last foot from which `extent` reaches `area`.
    #[inline]
    fn reaching(&self, area: [Offset; 2], extent: [Offset; 2]) -> [[u32; 2]; 2] {
        let [first, last] = feet(area, extent);
        [self.locate(first), self.locate(last)]
    }

    #[inline]
    fn node(&self, [column, row]: [u32; 2]) -> usize {
        (row * self.columns + column) as usize
    }
}

/// The corners of the feet from which `extent` reaches `area`.
#[inline]
fn feet(area: [Offset; 2], extent: [Offset; 2]) -> [Offset; 2] {
    let foot = |end: usize| [0, 1].map(|axis| area[end][axis] - extent[1 - end][axis]);
    [foot(0), foot(1)]
}

fn union(a: [Offset; 2], b: [Offset; 2]) -> [Offset; 2] {
    [
        [0, 1].map(|axis| a[0][axis].min(b[0][axis])),
        [0, 1].map(|axis| a[1][axis].max(b[1][axis])),
    ]
}

/// The lists of one kind on one level.
#[derive(Debug)]
struct Level {
    grid: Grid,
    nodes: Vec<List>,
    /// No box here reaches further from its foot than between these corners.
    most: [Offset; 2],
}

/// The lists of one kind. A level is made when it gets its first entry, so queries never visit
/// the others.
#[derive(Debug, Default)]
struct Shelf {
    levels: Vec<Level>,
    lists: Lists,
}

/// The lists that hold an entry: their kind and their level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Home {
    kind: Kind,
    level: u8,
}

impl Home {
    #[inline]
    pub fn is_wide(self) -> bool {
        Kind::WIDE.contains(&self.kind)
    }
}

/// An entry's move between two nodes of one level.
#[derive(Clone, Copy, Debug)]
struct Crossing {
    home: Home,
    id: u32,
    nodes: [u32; 2],
}

#[derive(Debug)]
pub(super) struct Tree {
    /// The top-left corner of the first leaf.
    origin: WorldPoint,
    /// From the leaves up to the root.
    grids: Vec<Grid>,
    shelves: [Shelf; 5],
    /// The moves that have yet to reach the lists.
    crossings: Vec<Crossing>,
}

impl Tree {
    pub fn new(bounds: WorldRect) -> Self {
        let count = |length: f32, side: f32| ((length / side).ceil() as u32).clamp(1, MAX_LEAVES);
        let mut sides = [
            count(bounds.width(), Tile::WIDTH),
            count(bounds.height(), Tile::HEIGHT),
        ];
        while sides[0].saturating_mul(sides[1]) > MAX_LEAVES {
            sides[usize::from(sides[1] > sides[0])] /= 2;
        }
        let leaves = Grid {
            height: 0,
            columns: sides[0],
            rows: sides[1],
        };
        let parents = |grid: &Grid| {
            (grid.columns * grid.rows > 1).then(|| Grid {
                height: grid.height + 1,
                columns: grid.columns.div_ceil(2),
                rows: grid.rows.div_ceil(2),
            })
        };
        Self {
            origin: bounds.min,
            grids: std::iter::successors(Some(leaves), parents).collect(),
            shelves: Default::default(),
            crossings: Vec::with_capacity(CROSSINGS_AT_ONCE),
        }
    }

    /// Finds the lowest level on which a box, given as offsets from its foot, stays within the
    /// neighbours of the foot's node. Queries there widen by the box from now on. Also returns
    /// whether they are any wider for that.
    pub fn admit(&mut self, kind: Kind, extent: WorldRect) -> (Home, bool) {
        let across = extent.max.x.max(-extent.min.x);
        let down = extent.max.y.max(-extent.min.y);
        let leaves = (across / Tile::WIDTH).max(down / Tile::HEIGHT);
        let fits = |grid: &&Grid| leaves <= (1 << grid.height) as f32;
        let grid = *self
            .grids
            .iter()
            .find(fits)
            .unwrap_or(&self.grids[self.grids.len() - 1]);
        // Two pixels each way keep rounding on the safe side.
        let WorldRect { min, max } = extent.grown(2.0);
        let own = offsets(WorldPoint::default(), [min, max]);
        let levels = &mut self.shelves[kind as usize].levels;
        let known = levels.iter().position(|it| it.grid.height == grid.height);
        let level = known.unwrap_or_else(|| {
            let (nodes, most) = (
                vec![List::default(); (grid.columns * grid.rows) as usize],
                own,
            );
            levels.push(Level { grid, nodes, most });
            levels.len() - 1
        });
        let most = &mut levels[level].most;
        let before = std::mem::replace(most, union(*most, own));
        let level = level as u8;
        (Home { kind, level }, known.is_none() || before != *most)
    }

    /// The corners of the leaves from which an entry of these kinds may reach `area`.
    pub fn leaves_reaching(&self, kinds: [Kind; 2], area: WorldRect) -> [Offset; 2] {
        let levels = kinds
            .iter()
            .flat_map(|&kind| &self.shelves[kind as usize].levels);
        let [min, max] = feet(
            self.corners(area),
            levels.map(|it| it.most).fold([[0; 2]; 2], union),
        );
        let within = LEAF_BITS.map(|bits| (1 << bits) - 1);
        [
            [0, 1].map(|axis| min[axis] & !within[axis]),
            [0, 1].map(|axis| max[axis] | within[axis]),
        ]
    }

    #[inline]
    pub fn origin(&self) -> WorldPoint {
        self.origin
    }

    #[inline]
    pub fn offsets(&self, points: [WorldPoint; 2]) -> [Offset; 2] {
        offsets(self.origin, points)
    }

    #[inline]
    pub fn offset(&self, at: WorldPoint) -> Offset {
        self.offsets([at; 2])[0]
    }

    /// The column and row of the leaf that would hold a point if the map had no edge.
    pub fn tile_at(&self, at: WorldPoint) -> [i32; 2] {
        let pixel = self.offset(at);
        [0, 1].map(|axis| pixel[axis] >> LEAF_BITS[axis])
    }

    #[inline]
    pub fn corners(&self, area: WorldRect) -> [Offset; 2] {
        self.offsets([area.min, area.max])
    }

    #[inline]
    fn list_at(&mut self, home: Home, foot: Offset) -> (&mut Lists, &mut List) {
        let Shelf { levels, lists } = &mut self.shelves[home.kind as usize];
        let Level { grid, nodes, .. } = &mut levels[usize::from(home.level)];
        (lists, &mut nodes[grid.node(grid.locate(foot))])
    }

    #[inline]
    pub fn list(&mut self, home: Home, foot: Offset, id: u32) {
        let (lists, list) = self.list_at(home, foot);
        lists.push(list, id);
    }

    #[inline]
    pub fn unlist(&mut self, home: Home, foot: Offset, id: u32) {
        let (lists, list) = self.list_at(home, foot);
        lists.remove(list, id);
    }

    /// Whether a move between two offsets may change a node on any level.
    #[inline(always)]
    pub fn crosses<S: Simd>(ends: i32x4<S>) -> bool {
        let [changed, _]: [u64; 2] = bytemuck::cast((ends ^ ends.slide::<2>(ends)).to_array());
        changed & bytemuck::cast::<Offset, u64>(LEAF_BITS.map(|bits| -1 << bits)) != 0
    }

    /// Notes a move that may change an entry's node. It takes effect by the next
    /// [`Self::finish_crossings`]. On a large map a change of list is mostly waiting for memory, and
    /// this way many wait at once.
    #[inline]
    pub fn start_crossing(&mut self, home: Home, id: u32, [from, to]: [Offset; 2]) {
        let Level { grid, nodes, .. } =
            &self.shelves[home.kind as usize].levels[usize::from(home.level)];
        let [from, to] = [grid.node(grid.locate(from)), grid.node(grid.locate(to))];
        prefetch(&nodes[from]);
        prefetch(&nodes[to]);
        self.crossings.push(Crossing {
            home,
            id,
            nodes: [from as u32, to as u32],
        });
        if self.crossings.len() == CROSSINGS_AT_ONCE {
            self.finish_crossings();
        }
    }

    /// Changes the lists for every crossing that was started, in order.
    #[inline]
    pub fn finish_crossings(&mut self) {
        for Crossing { home, nodes, .. } in &self.crossings {
            let Shelf { levels, lists } = &self.shelves[home.kind as usize];
            let level = &levels[usize::from(home.level)];
            lists.prefetch_window(level.nodes[nodes[0] as usize]);
            lists.prefetch_window(level.nodes[nodes[1] as usize]);
        }
        for &Crossing { home, id, nodes } in &self.crossings {
            let Shelf { levels, lists } = &mut self.shelves[home.kind as usize];
            let level = &mut levels[usize::from(home.level)];
            lists.remove(&mut level.nodes[nodes[0] as usize], id);
            lists.push(&mut level.nodes[nodes[1] as usize], id);
        }
        self.crossings.clear();
    }

    #[inline]
    pub fn lists(&self, kind: Kind) -> &Lists {
        &self.shelves[kind as usize].lists
    }

    /// Calls `visit` with each list whose entries may reach into `area`.
    ///
    /// On each level of a complete tree, the nodes that do not miss an area form one block. So the
    /// descent drops the rest, and takes those whole, with no test for each node.
    #[inline]
    pub fn query(&self, kind: Kind, area: WorldRect, mut visit: impl FnMut(&[u32])) {
        let Shelf { levels, lists } = &self.shelves[kind as usize];
        for Level { grid, nodes, most } in levels {
            let [first, last] = grid.reaching(self.corners(area), *most);
            let width = (last[0] + 1).saturating_sub(first[0]) as usize;
            let row = |row: u32| &nodes[grid.node([first[0], row])..][..width];
            let block = (first[1]..last[1] + 1).flat_map(row);
            block.clone().for_each(|&list| lists.prefetch(list));
            block.for_each(|&list| visit(lists.get(list)));
        }
    }

    /// Calls `visit` with the lists whose entries may reach into `area`, two nodes by two at a
    /// time. A point is nearly always within reach of just one such block on each level.
    #[inline(always)]
    pub fn query_blocks(&self, kind: Kind, area: [Offset; 2], mut visit: impl FnMut([List; 4])) {
        for Level { grid, nodes, most } in &self.shelves[kind as usize].levels {
            let [first, last] = grid.reaching(area, *most);
            let [mut column, mut row] = first;
            while row <= last[1] {
                let (across, down) = (column < last[0], row < last[1]);
                let list = |x: bool, y: bool| {
                    nodes[grid.node([column + u32::from(x), row + u32::from(y)])]
                };
                let block = [
                    list(false, false),
                    list(across, false).only_if(across),
                    list(false, down).only_if(down),
                    list(across, down).only_if(across & down),
                ];
                if !block.iter().fold(true, |all, list| all & list.is_empty()) {
                    visit(block);
                }
                column += 2;
                if column > last[0] {
                    (column, row) = (first[0], row + 2);
                }
            }
        }
    }

    /// The leaves that meet `area`, each with the number of sprites listed in it.
    pub fn leaves(&self, area: WorldRect) -> impl Iterator<Item = (WorldRect, usize)> {
        let grid = self.grids[0];
        let [first, last] = grid.reaching(self.corners(area), [[0; 2]; 2]);
        let leaf = move |column: u32, row: u32| {
            let count = |shelf: &Shelf| {
                let leaves = shelf
                    .levels
                    .iter()
                    .find(|level| level.grid.height == grid.height);
                leaves.map_or(0, |level| {
                    shelf.lists.get(level.nodes[grid.node([column, row])]).len()
                })
            };
            let (x, y) = (column as f32 * Tile::WIDTH, row as f32 * Tile::HEIGHT);
            let rect = WorldRect::new(x, y, Tile::WIDTH, Tile::HEIGHT).moved(self.origin);
            (
                rect,
                self.shelves[..Kind::Tiles as usize].iter().map(count).sum(),
            )
        };
        (first[1]..=last[1])
            .flat_map(move |row| (first[0]..=last[0]).map(move |column| leaf(column, row)))
            .filter(move |(rect, _)| rect.overlaps(area))
    }
}
