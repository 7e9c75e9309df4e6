//! From solid cells to the few lines that a map draws round them.

use crate::nav::Occupancy;
use crate::space::Cell;

/// The most cells of something that a map leaves out.
const LARGEST_SPECK: usize = 8;

/// What a map knows of a cell.
#[derive(Clone, Copy)]
pub struct Seen {
    pub is_solid: bool,
    pub is_explored: bool,
}

/// Whether a solid cell is part of a tree, a pillar or a barrel that stands alone, which would only
/// speckle a map.
pub fn is_speck(solid: &Occupancy, cell: Cell) -> bool {
    let (mut found, mut count, mut next) = ([cell; LARGEST_SPECK], 1, 0);
    while next < count {
        let middle = found[next];
        for near in (0..9).map(|it| middle + Cell::new(it % 3 - 1, it / 3 - 1)) {
            if solid.is_solid(near) && !found[..count].contains(&near) {
                if count == LARGEST_SPECK || !solid.contains(near) {
                    return false;
                }
                found[count] = near;
                count += 1;
            }
        }
        next += 1;
    }
    true
}

/// A short line, in halves of a cell.
type Edge = [[i32; 2]; 2];

/// Marching squares: the lines round the explored floor among four cells, which go clockwise from
/// `first`. They join the middles of the sides, so a stair of cells becomes one slanting wall.
pub fn edges_among(four: [Seen; 4], first: Cell) -> impl Iterator<Item = Edge> {
    // The middle of the side after each cell.
    let middle = move |index: usize| {
        let [x, y] = [[2, 1], [3, 2], [2, 3], [1, 2]][index % 4];
        [2 * first.x + x, 2 * first.y + y]
    };
    let is_open = move |index: usize| !four[index % 4].is_solid;
    let starts = (4..8).filter(move |it| is_open(*it) && !is_open(it - 1));
    starts.filter_map(move |start| {
        let count = (start..).take_while(|it| is_open(*it)).count();
        let is_explored = (start..start + count).any(|it| four[it % 4].is_explored);
        let [from, to] = [middle(start - 1), middle(start + count - 1)];
        is_explored.then_some([from.min(to), from.max(to)])
    })
}

/// Makes one line of those that follow each other straight on.
pub fn joined(mut edges: Vec<Edge>) -> Vec<Edge> {
    let way = |[from, to]: &Edge| [0, 1].map(|axis| (to[axis] - from[axis]).signum());
    edges.sort_unstable_by_key(|edge| {
        let ([x, y], [across, down]) = (edge[0], way(edge));
        ([across, down], x * down - y * across, edge[0])
    });
    edges.dedup_by(|next, line| {
        let goes_on = line[1] == next[0] && way(line) == way(next);
        line[1] = if goes_on { next[1] } else { line[1] };
        goes_on
    });
    edges
}
