//! Where the tiles of a layer stand, so that a tree or a house painted from several is one thing.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::content::map::Gid;
use crate::scene::{Pictures, Quad};
use crate::space::{WorldPoint, WorldRect};

pub type Square = [i32; 2];

/// How one tile can be a part of something larger.
#[derive(Clone, Copy, Debug, Default)]
pub struct Part {
    /// Where along its top, right, bottom and left edges it has pixels, a bit for each 64th.
    pub edges: [u64; 4],
    /// It blocks or has a foot, so it is on the ground.
    pub is_grounded: bool,
}

/// The edges of a tile, which has none unless its picture is as large as its square.
pub fn edges(pictures: &Pictures, look: Quad, square: WorldPoint) -> [u64; 4] {
    let whole = WorldRect::new(0.0, 0.0, square.x, square.y);
    if look.bounds(pictures) != whole {
        return [0; 4];
    }
    let (min, max) = (
        WorldPoint::new(0.5, 0.5),
        square - WorldPoint::new(0.5, 0.5),
    );
    let (top_right, bottom_left) = (WorldPoint::new(max.x, min.y), WorldPoint::new(min.x, max.y));
    let sides = [
        (min, top_right),
        (top_right, max),
        (bottom_left, max),
        (min, bottom_left),
    ];
    sides.map(|(from, to)| {
        let shows = |bit: &u8| look.shows_at(pictures, from.lerp(to, f32::from(*bit) / 63.0));
        (0..64).filter(shows).fold(0, |bits, bit| bits | 1 << bit)
    })
}

/// How far a tile's pixels reach above the ground that it covers.
pub fn rise(pictures: &Pictures, look: Quad, plot: WorldRect) -> f32 {
    let mut above = look.bounds(pictures);
    above.max.y = above.max.y.min(plot.min.y);
    let highest = above.pixels(2).find(|at| look.shows_at(pictures, *at));
    highest.map_or(0.0, |at| plot.min.y - at.y)
}

/// For each tile that is a part of something, the row at which that stands.
///
/// A tile rests on the one below it if their pixels meet. A column that does not reach the ground
/// hangs on its neighbour, if they meet and are neighbours in the tileset too. `tiles` go row by row.
pub fn feet(
    tiles: &[(Square, Gid)],
    part: impl Fn(Gid) -> Part,
    foot: impl Fn(Square, Gid) -> f32,
) -> FxHashMap<Square, f32> {
    let at: FxHashMap<Square, Gid> = tiles.iter().copied().collect();
    let meet = |one, side: usize, other| part(one).edges[side] & part(other).edges[side ^ 2] != 0;
    let (mut bases, mut mixed) = (FxHashMap::<Square, Square>::default(), FxHashSet::default());
    for &(square @ [x, y], gid) in tiles.iter().rev() {
        let below = [x, y + 1];
        let rests = !part(gid).is_grounded && at.get(&below).is_some_and(|it| meet(gid, 2, *it));
        let base = bases.get(&below).copied().filter(|_| rests);
        // The lowest tile again is the trunk of the next tree.
        let base = base
            .filter(|it| at[it] != gid || !mixed.contains(it))
            .unwrap_or(square);
        if at[&base] != gid {
            mixed.insert(base);
        }
        bases.insert(square, base);
    }
    // One tile over and over is a field or a fence, and no one tall thing.
    (bases.iter_mut().filter(|it| !mixed.contains(it.1)))
        .for_each(|(square, base)| *base = *square);

    let mut beside = FxHashMap::<Square, Vec<Square>>::default();
    for &(square @ [x, y], gid) in tiles {
        let is_next = |it: &Gid| it.id().abs_diff(gid.id()) == 1 && meet(gid, 1, *it);
        if at.get(&[x + 1, y]).is_some_and(is_next) {
            let (left, right) = (bases[&square], bases[&[x + 1, y]]);
            beside.entry(left).or_default().push(right);
            beside.entry(right).or_default().push(left);
        }
    }
    let mut columns = Vec::from_iter(beside.keys().map(|it| (foot(*it, at[it]), *it)));
    columns.sort_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
    let (mut hung, mut next) = (FxHashMap::default(), Vec::new());
    for (_, front) in columns {
        if *hung.entry(front).or_insert(front) == front {
            next.push(front);
        }
        while let Some(column) = next.pop() {
            for other in &beside[&column] {
                if !part(at[other]).is_grounded && !hung.contains_key(other) {
                    hung.insert(*other, front);
                    next.push(*other);
                }
            }
        }
    }
    let row = |base: Square| foot(base, at[&base]);
    let feet = bases
        .into_iter()
        .map(|(it, base)| (it, row(*hung.get(&base).unwrap_or(&base))));
    feet.collect()
}
