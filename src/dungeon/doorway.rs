//! Where one room can be joined to another.

use super::region::{Bounds, Region, divided};
use crate::content::data::Tag;
use crate::content::map::{Object, Shape};
use crate::space::{Cell, CellFrame, WorldPoint, WorldRect};

const HALVES: Cell = Cell::new(2, 2);

/// How a doorway is dressed. Each is the name of the layers that show then.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum State {
    Shut,
    Open,
    Locked,
    Secret,
}

impl State {
    pub const NAMES: [(&str, Self); 4] = [
        ("shut", Self::Shut),
        ("open", Self::Open),
        ("locked", Self::Locked),
        ("secret", Self::Secret),
    ];
}

/// All that decides which doorways fit each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Socket {
    /// A step out of the room.
    pub facing: Cell,
    pub width: i32,
    pub kind: Tag,
    /// Where in its tile its anchor lies.
    pub phase: Cell,
}

impl Socket {
    /// The one that fits it.
    pub fn mate(self) -> Self {
        let facing = self.facing * -1;
        Self { facing, ..self }
    }

    pub fn direction(self) -> String {
        let word = |step: i32, words: [&'static str; 3]| words[(step + 1) as usize];
        let Cell { x, y } = self.facing;
        let words = [
            word(y, ["north", "", "south"]),
            word(x, ["west", "", "east"]),
        ];
        words.join("-").trim_matches('-').to_owned()
    }
}

#[derive(Clone, Debug)]
pub struct Doorway {
    pub socket: Socket,
    /// The middle of its outer edge, in half cells.
    pub anchor: Cell,
    /// The first cell of the room's floor behind it.
    pub inside: Cell,
    /// The cells of the opening, if it is drawn as an upright rectangle.
    pub opening: Option<Bounds>,
    /// Its layer, and its place in that layer.
    pub source: (usize, usize),
}

impl Doorway {
    /// `tile` is the size of a tile in cells.
    pub fn read(
        object: &Object,
        source: (usize, usize),
        (frame, tile): (CellFrame, Cell),
        floor: &Region,
    ) -> Result<Self, String> {
        let corner = |point: WorldPoint| {
            let at = object.frame().apply(point) - frame.origin;
            let (x, y) = (at.x / frame.width, at.y / frame.height);
            Cell::new(x.round() as i32, y.round() as i32)
        };
        let size = object.size;
        let (ends, opening) = match &object.shape {
            Shape::Polyline(points) if points.len() > 1 => {
                ([points[0], points[points.len() - 1]].map(corner), None)
            }
            Shape::Rectangle if object.rotation % 90.0 != 0.0 => {
                let along = if size.x > size.y {
                    [0.5, 0.0]
                } else {
                    [0.0, 0.5]
                };
                let half = WorldPoint::new(size.x * along[0], size.y * along[1]);
                ([size * 0.5 - half, size * 0.5 + half].map(corner), None)
            }
            Shape::Rectangle => {
                let corners = WorldRect::new(0.0, 0.0, size.x, size.y).corners();
                let corners = corners.map(corner).map(|min| Bounds { min, end: min });
                let whole = corners.into_iter().fold(corners[0], Bounds::union);
                ([whole.min, whole.end], Some(whole))
            }
            _ => {
                return Err(
                    "draw a doorway as a rectangle over the opening, or a line across it".into(),
                );
            }
        };
        let (middle, along) = (ends[0] + ends[1], ends[1] - ends[0]);
        let extent = Cell::new(along.x.abs(), along.y.abs());
        if extent == Cell::default() || opening.is_some() && extent.x.min(extent.y) == 0 {
            return Err("the doorway is less than a cell across".into());
        }
        if opening.is_some() && !floor.contains(divided(middle, HALVES)) {
            return Err("the doorway has a wall in it, or no ground; draw it open".into());
        }
        // Each way that it may face, with the half cells from its middle to its edge.
        let ways = match opening {
            Some(_) => vec![(Cell::new(0, 1), extent.y), (Cell::new(1, 0), extent.x)],
            None if extent.x > 2 * extent.y => vec![(Cell::new(0, 1), 0)],
            None if extent.y > 2 * extent.x => vec![(Cell::new(1, 0), 0)],
            None => vec![(Cell::new(along.y.signum(), -along.x.signum()), 0)],
        };
        let floor_beyond = |step: Cell, depth: i32| {
            let cells = [1, 3, 5].map(|halves| divided(middle + step * (depth + halves), HALVES));
            cells.into_iter().filter(|it| floor.contains(*it))
        };
        let ways = (ways.into_iter()).flat_map(|(step, depth)| [(step, depth), (step * -1, depth)]);
        let leaving = |&(step, depth): &(Cell, i32)| {
            floor_beyond(step * -1, depth).count() as i32 - floor_beyond(step, depth).count() as i32
        };
        let (facing, depth) = (ways.filter(|it| leaving(it) > 0).max_by_key(leaving))
            .ok_or("a doorway must lie at the edge of the room, with floor on one side only")?;
        let anchor = middle + facing * depth;
        Ok(Self {
            socket: Socket {
                facing,
                width: if facing.x == 0 { extent.x } else { extent.y },
                kind: (object.properties().text("kind").unwrap_or_default().trim()).into(),
                phase: Cell::new(
                    anchor.x.rem_euclid(2 * tile.x),
                    anchor.y.rem_euclid(2 * tile.y),
                ),
            },
            anchor,
            inside: (floor_beyond(facing * -1, depth).next()).unwrap_or_default(),
            opening,
            source,
        })
    }

    /// Where its room lies if its anchor lies at another, in half cells.
    pub fn origin_at(&self, anchor: Cell) -> Cell {
        divided(anchor - self.anchor, HALVES)
    }

    /// The cells of which one must be reached for anyone to pass through.
    pub fn threshold(&self) -> impl Iterator<Item = Cell> {
        let along = Cell::new(self.socket.facing.y, -self.socket.facing.x);
        let line = [-1, 0, 1].map(|it| self.inside + along * it);
        let line = line.into_iter().filter(|_| self.opening.is_none());
        line.chain(self.opening.into_iter().flat_map(Bounds::cells))
    }

    /// The cells round it, in which the rooms that it joins come nearer than `gap`.
    pub fn surroundings(&self, gap: i32) -> Bounds {
        Bounds::round(divided(self.anchor, HALVES), gap + self.socket.width + 1)
    }

    /// Which of some doorways a cell is nearest to.
    pub fn nearest(doorways: &[Self], cell: Cell) -> Option<usize> {
        let distance = |index: &usize| {
            let offset = doorways[*index].anchor - cell * 2 - Cell::new(1, 1);
            i64::from(offset.x).pow(2) + i64::from(offset.y).pow(2)
        };
        (0..doorways.len()).min_by_key(distance)
    }
}
