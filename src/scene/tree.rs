//! The complete quadtree over the map.
//!
//! Every level is a flat 2D array of nodes, and the lowest is the leaf array. A node's parent,
//! children and neighbours are found by arithmetic, so there are no pointers to follow.

use super::lists::{List, Lists};
use crate::space::{Tile, WorldPoint, WorldRect};

/// The most leaves in one tree. What lies past them is listed in the leaves at the edge.
const MAX_LEAVES: u32 = 1 << 22;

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
    /// The top-left corner of the first node.
    origin: WorldPoint,
    /// Nodes to one world pixel, across and down.
    scale: WorldPoint,
    columns: u32,
    rows: u32,
}

impl Grid {
    /// The column and row of the node that holds a point, or of the nearest node.
    #[inline]
    fn locate(&self, at: WorldPoint) -> [u32; 2] {
        let offset = at - self.origin;
        [
            ((offset.x * self.scale.x) as u32).min(self.columns - 1),
            ((offset.y * self.scale.y) as u32).min(self.rows - 1),
        ]
    }

    #[inline]
    fn node(&self, [column, row]: [u32; 2]) -> usize {
        (row * self.columns + column) as usize
    }

    /// The nodes of the first and the last foot from which `extent` reaches `area`.
    #[inline]
    fn reaching(&self, area: WorldRect, extent: WorldRect) -> [[u32; 2]; 2] {
        [area.min - extent.max, area.max - extent.min].map(|foot| self.locate(foot))
    }
}

/// The lists of one kind on one level.
#[derive(Debug)]
struct Level {
    grid: Grid,
    nodes: Vec<List>,
    /// No box here reaches further from its foot than this.
    most: WorldRect,
    /// Every box here reaches at least this far.
    least: WorldRect,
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

#[derive(Debug)]
pub(super) struct Tree {
    /// From the leaves up to the root.
    grids: Vec<Grid>,
    shelves: [Shelf; 5],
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
            origin: bounds.min,
            scale: WorldPoint::new(1.0 / Tile::WIDTH, 1.0 / Tile::HEIGHT),
            columns: sides[0],
            rows: sides[1],
        };
        let parents = |grid: &Grid| {
            (grid.columns * grid.rows > 1).then(|| Grid {
                scale: grid.scale * 0.5,
                columns: grid.columns.div_ceil(2),
                rows: grid.rows.div_ceil(2),
                ..*grid
            })
        };
        Self {
            grids: std::iter::successors(Some(leaves), parents).collect(),
            shelves: Default::default(),
        }
    }

    /// Finds the lowest level on which a box, given as offsets from its foot, stays within the
    /// neighbours of the foot's node. Queries there widen by the box from now on.
    pub fn admit(&mut self, kind: Kind, extent: WorldRect) -> Home {
        let across = extent.max.x.max(-extent.min.x);
        let down = extent.max.y.max(-extent.min.y);
        let fits = |grid: &&Grid| across * grid.scale.x <= 1.0 && down * grid.scale.y <= 1.0;
        let grid = *self
            .grids
            .iter()
            .find(fits)
            .unwrap_or(&self.grids[self.grids.len() - 1]);
        // One pixel each way keeps rounding on the safe side.
        let (most, least) = (extent.grown(1.0), extent.grown(-1.0));
        let levels = &mut self.shelves[kind as usize].levels;
        let level = levels
            .iter()
            .position(|level| level.grid.scale == grid.scale)
            .unwrap_or_else(|| {
                let nodes = vec![List::default(); (grid.columns * grid.rows) as usize];
                levels.push(Level {
                    grid,
                    nodes,
                    most,
                    least,
                });
                levels.len() - 1
            });
        levels[level].most = levels[level].most.union(most);
        levels[level].least = levels[level].least.intersection(least);
        Home {
            kind,
            level: level as u8,
        }
    }

    /// The column and row of the leaf that would hold a point if the map had no edge.
    #[inline]
    pub fn tile_at(&self, at: WorldPoint) -> WorldPoint {
        let Grid { origin, scale, .. } = self.grids[0];
        let offset = at - origin;
        WorldPoint::new((offset.x * scale.x).floor(), (offset.y * scale.y).floor())
    }

    #[inline]
    fn list_at(&mut self, home: Home, foot: WorldPoint) -> (&mut Lists, &mut List) {
        let Shelf { levels, lists } = &mut self.shelves[home.kind as usize];
        let Level { grid, nodes, .. } = &mut levels[usize::from(home.level)];
        (lists, &mut nodes[grid.node(grid.locate(foot))])
    }

    #[inline]
    pub fn list(&mut self, home: Home, foot: WorldPoint, id: u32) {
        let (lists, list) = self.list_at(home, foot);
        lists.push(list, id);
    }

    #[inline]
    pub fn unlist(&mut self, home: Home, foot: WorldPoint, id: u32) {
        let (lists, list) = self.list_at(home, foot);
        lists.remove(list, id);
    }

    /// Whether two feet are sure to share a node on every level.
    #[inline]
    pub fn share_a_leaf(&self, one: WorldPoint, other: WorldPoint) -> bool {
        self.grids[0].locate(one) == self.grids[0].locate(other)
    }

    /// Calls `visit` with each list that may reach into `area`, and with whether all of that list
    /// is sure to.
    ///
    /// On each level of a complete tree, the nodes that do not miss an area form one block, and
    /// those inside it form a block within that. So the descent needs no test for each node.
    #[inline]
    pub fn query(&self, kind: Kind, area: WorldRect, mut visit: impl FnMut(&[u32], bool)) {
        let Shelf { levels, lists } = &self.shelves[kind as usize];
        for Level {
            grid,
            nodes,
            most,
            least,
        } in levels
        {
            let [first, last] = grid.reaching(area, *most);
            let [before, after] = grid.reaching(area, *least);
            for row in first[1]..last[1] + 1 {
                for column in first[0]..last[0] + 1 {
                    let inside = (before[0] < column)
                        & (column < after[0])
                        & (before[1] < row)
                        & (row < after[1]);
                    visit(lists.get(nodes[grid.node([column, row])]), inside);
                }
            }
        }
    }

    /// The leaves that meet `area`, each with the number of sprites listed in it.
    pub fn leaves(&self, area: WorldRect) -> impl Iterator<Item = (WorldRect, usize)> {
        let grid = self.grids[0];
        let [first, last] = grid.reaching(area, WorldRect::default());
        let leaf = move |column: u32, row: u32| {
            let count = |shelf: &Shelf| {
                let leaves = shelf
                    .levels
                    .iter()
                    .find(|level| level.grid.scale == grid.scale);
                leaves.map_or(0, |level| {
                    shelf.lists.get(level.nodes[grid.node([column, row])]).len()
                })
            };
            let (x, y) = (column as f32 * Tile::WIDTH, row as f32 * Tile::HEIGHT);
            let rect = WorldRect::new(x, y, Tile::WIDTH, Tile::HEIGHT).moved(grid.origin);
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
