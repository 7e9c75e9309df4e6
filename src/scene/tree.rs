//! The complete quadtree over the map.
//!
//! Every level is a flat 2D array of nodes, and the lowest is the leaf array. A node's parent,
//! children and neighbours are found by arithmetic, so there are no pointers to follow.

use std::ops::Range;

use super::lists::{List, Lists};
use crate::space::{Tile, WorldPoint, WorldRect};

/// The most leaves in one tree. What lies past them is listed in the leaves at the edge.
const MAX_LEAVES: u32 = 1 << 22;

/// The lists that each node keeps apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// Sprites that cannot be picked.
    Plain,
    /// Sprites that can.
    Selectable,
    /// Sprites with a footprint. These are in one of the lists above as well.
    Wide,
    /// Patches of tiles.
    Tiles,
}

/// The boxes of one level's entries, as offsets from their feet.
#[derive(Clone, Copy, Debug)]
struct Overhang {
    /// No box reaches further than this.
    most: WorldRect,
    /// Every box reaches at least this far.
    least: WorldRect,
}

#[derive(Debug)]
struct Level {
    /// Nodes to one world pixel, across and down.
    scale: WorldPoint,
    columns: u32,
    rows: u32,
    /// Where the level starts in the array of nodes.
    first: usize,
    overhang: [Option<Overhang>; 4],
}

#[derive(Debug)]
pub(super) struct Tree {
    origin: WorldPoint,
    /// From the leaves up to the root.
    levels: Vec<Level>,
    nodes: Vec<[List; 4]>,
    lists: Lists,
}

impl Level {
    /// The column and row of the node that holds an offset from the tree's corner.
    #[inline]
    fn locate(&self, offset: WorldPoint) -> [u32; 2] {
        [
            ((offset.x * self.scale.x) as u32).min(self.columns - 1),
            ((offset.y * self.scale.y) as u32).min(self.rows - 1),
        ]
    }

    #[inline]
    fn node(&self, [column, row]: [u32; 2]) -> usize {
        self.first + (row * self.columns + column) as usize
    }
}

impl Tree {
    pub fn new(bounds: WorldRect) -> Self {
        let count = |length: f32, side: f32| ((length / side).ceil() as u32).clamp(1, MAX_LEAVES);
        let (mut columns, mut rows) = (
            count(bounds.width(), Tile::WIDTH),
            count(bounds.height(), Tile::HEIGHT),
        );
        while columns.saturating_mul(rows) > MAX_LEAVES {
            *(if columns > rows {
                &mut columns
            } else {
                &mut rows
            }) /= 2;
        }
        let mut scale = WorldPoint::new(1.0 / Tile::WIDTH, 1.0 / Tile::HEIGHT);
        let (mut levels, mut first) = (Vec::new(), 0);
        loop {
            levels.push(Level {
                scale,
                columns,
                rows,
                first,
                overhang: [None; 4],
            });
            first += (columns * rows) as usize;
            if columns * rows == 1 {
                break;
            }
            (columns, rows, scale) = (columns.div_ceil(2), rows.div_ceil(2), scale * 0.5);
        }
        Self {
            origin: bounds.min,
            levels,
            nodes: vec![[List::default(); 4]; first],
            lists: Lists::new(),
        }
    }

    /// The top-left corner of the first leaf.
    pub fn origin(&self) -> WorldPoint {
        self.origin
    }

    /// The lowest level on which a box, given as offsets from its foot, stays within the
    /// neighbours of the foot's node. Queries there widen by the box from now on.
    pub fn admit(&mut self, kind: Kind, extent: WorldRect) -> u8 {
        let (across, down) = (
            extent.max.x.max(-extent.min.x),
            extent.max.y.max(-extent.min.y),
        );
        let fits = |level: &Level| across * level.scale.x <= 1.0 && down * level.scale.y <= 1.0;
        let level = self
            .levels
            .iter()
            .position(fits)
            .unwrap_or(self.levels.len() - 1);
        let overhang = self.levels[level].overhang[kind as usize].get_or_insert(Overhang {
            most: extent,
            least: extent,
        });
        overhang.most = overhang.most.union(extent);
        let WorldRect { min, max } = &mut overhang.least;
        *min = WorldPoint::new(min.x.max(extent.min.x), min.y.max(extent.min.y));
        *max = WorldPoint::new(max.x.min(extent.max.x), max.y.min(extent.max.y));
        level as u8
    }

    /// The node on `level` that holds `foot`.
    #[inline]
    pub fn node_at(&self, level: u8, foot: WorldPoint) -> usize {
        let level = &self.levels[usize::from(level)];
        level.node(level.locate(foot - self.origin))
    }

    pub fn list(&mut self, node: usize, kind: Kind, id: u32) {
        self.lists.push(&mut self.nodes[node][kind as usize], id);
    }

    pub fn unlist(&mut self, node: usize, kind: Kind, id: u32) {
        let list = &mut self.nodes[node][kind as usize];
        if let Some(index) = self
            .lists
            .get(*list)
            .iter()
            .position(|&listed| listed == id)
        {
            self.lists.swap_remove(list, index);
        }
    }

    /// Calls `visit` with each list that may reach into `area`, and with whether all of that list
    /// is sure to.
    #[inline]
    pub fn query(&self, kind: Kind, area: WorldRect, mut visit: impl FnMut(&[u32], bool)) {
        for level in self.levels.iter().rev() {
            let Some(Overhang { most, least }) = level.overhang[kind as usize] else {
                continue;
            };
            // The nodes of the first and the last foot from which a box reaches the area. The
            // margin keeps rounding on the safe side.
            let reach = |extent: WorldRect, margin: f32| {
                let feet = WorldRect {
                    min: area.min - extent.max,
                    max: area.max - extent.min,
                }
                .grown(margin);
                [feet.min, feet.max].map(|foot| level.locate(foot - self.origin))
            };
            let [first, last] = reach(most, 1.0);
            let [before, after] = reach(least, -1.0);
            let inside: [Range<u32>; 2] = [0, 1].map(|axis| before[axis] + 1..after[axis]);
            for row in first[1]..=last[1] {
                for column in first[0]..=last[0] {
                    let ids = self
                        .lists
                        .get(self.nodes[level.node([column, row])][kind as usize]);
                    visit(ids, inside[0].contains(&column) && inside[1].contains(&row));
                }
            }
        }
    }

    /// The leaves that meet `area`, each with the number of sprites listed in it.
    pub fn leaves(&self, area: WorldRect) -> impl Iterator<Item = (WorldRect, usize)> {
        let leaves = &self.levels[0];
        let [first, last] = [area.min, area.max].map(|corner| leaves.locate(corner - self.origin));
        let places = (first[1]..=last[1])
            .flat_map(move |row| (first[0]..=last[0]).map(move |column| [column, row]));
        let leaves = places.map(move |[column, row]| {
            let (x, y) = (column as f32 * Tile::WIDTH, row as f32 * Tile::HEIGHT);
            let lists = self.nodes[leaves.node([column, row])];
            let count = |kind: Kind| self.lists.get(lists[kind as usize]).len();
            (
                WorldRect::new(x, y, Tile::WIDTH, Tile::HEIGHT).moved(self.origin),
                count(Kind::Plain) + count(Kind::Selectable),
            )
        });
        leaves.filter(move |(rect, _)| rect.overlaps(area))
    }
}
