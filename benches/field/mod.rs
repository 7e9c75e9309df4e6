//! What the scene's benchmarks share: a field of sprites, its moves, and the peers' indexes.

#[cfg(feature = "graphics")]
mod captured;
mod contest;
mod indexes;

use std::sync::LazyLock;

use flagstone::scene::{Band, Order, Pictures, Quad, Scene, Sprite, SpriteKey};
use flagstone::space::{Affine, PixelRect, Tile, WorldPoint, WorldRect};
use image::{Rgba, RgbaImage};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

#[cfg(feature = "graphics")]
pub use captured::CAPTURES;
pub use contest::{Timed, enter, timed};
pub use indexes::{Index, Move, Peer, Visit};

/// Real frames need the code that lays out a game's sprites.
#[cfg(not(feature = "graphics"))]
pub static CAPTURES: [Capture; 0] = [];

/// On average. A 1280×720 view then shows about 270.
const SPRITES_IN_A_LEAF: f32 = 8.0;
/// The sizes of the pictures: loot, two characters and a large monster.
const SIZES: [[u32; 2]; 4] = [[32, 32], [48, 80], [64, 96], [112, 120]];
/// How far a running character goes in one frame, across the screen.
const STEP: f32 = 4.3;

/// The seeded source of every input.
pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 1))
    }

    /// From 0 up to 1.
    pub fn unit(&mut self) -> f32 {
        (self.0.next_u32() >> 8) as f32 / (1 << 24) as f32
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.0.next_u32() as usize % count
    }

    /// Ground, object or sky: 0, 1 or 2, with eight in ten on the object layer.
    pub fn layer(&mut self) -> u8 {
        [0, 2].get(self.below(10)).copied().unwrap_or(1)
    }

    /// A point of `area`, in quarter pixels so that no sum is rounded.
    pub fn point_in(&mut self, area: WorldRect) -> WorldPoint {
        let offset = WorldPoint::new(self.unit() * area.width(), self.unit() * area.height());
        quarters(area.min + offset)
    }

    /// One frame's run from `from`, in any direction.
    pub fn step(&mut self, from: WorldPoint) -> WorldPoint {
        let (sin, cos) = (self.unit() * std::f32::consts::TAU).sin_cos();
        quarters(from + WorldPoint::new(cos * STEP, sin * STEP / 2.0))
    }
}

fn quarters(at: WorldPoint) -> WorldPoint {
    (at * 4.0).round() * 0.25
}

/// "20k" for 20,000.
pub fn short(count: usize) -> String {
    match count {
        1_000_000.. => format!("{}M", count / 1_000_000),
        1_000.. => format!("{}k", count / 1_000),
        _ => count.to_string(),
    }
}

/// One sprite of a field.
#[derive(Clone, Copy)]
pub struct Body {
    pub foot: WorldPoint,
    /// Placed from the foot, which is the middle of its bottom edge.
    pub quad: Quad,
    /// Its box as offsets from the foot.
    pub extent: WorldRect,
    pub layer: u8,
    pub selectable: bool,
}

/// The sprites of a map.
pub struct Field {
    pub bounds: WorldRect,
    pub bodies: Vec<Body>,
}

impl Field {
    /// Spread evenly over a map that is as large as they need.
    pub fn new(count: usize) -> Self {
        let side = (count as f32 / SPRITES_IN_A_LEAF).sqrt().round();
        let bounds = WorldRect::new(0.0, 0.0, side * Tile::WIDTH, side * Tile::HEIGHT);
        let (mut dice, (pictures, looks)) = (Dice::new(1), art());
        let body = |_| {
            let quad = looks[dice.below(looks.len())];
            Body {
                foot: dice.point_in(bounds),
                quad,
                extent: quad.bounds(&pictures),
                layer: dice.layer(),
                selectable: true,
            }
        };
        Self {
            bounds,
            bodies: (0..count).map(body).collect(),
        }
    }

    /// How far any box reaches from its foot.
    pub fn reach(&self) -> WorldRect {
        (self.bodies.iter()).fold(WorldRect::default(), |all, body| all.union(body.extent))
    }

    pub fn layers(&self) -> usize {
        (self.bodies.iter().map(|body| usize::from(body.layer) + 1)).fold(0, usize::max)
    }

    /// The field in the engine. Of those that can be, one sprite in `selectable_every` is tagged with its number.
    pub fn scene(&self, selectable_every: u32) -> (Scene, Vec<SpriteKey>) {
        let mut scene = Scene::new(self.bounds);
        scene.pictures = art().0;
        let layers = Vec::from_iter(
            (0..self.layers()).map(|_| scene.add_layer(Band::Object, Order::ByFoot)),
        );
        let insert = |(id, body): (u32, &Body)| {
            scene.insert(Sprite {
                place: body.quad.place,
                selectable: (body.selectable && id.is_multiple_of(selectable_every)).then_some(id),
                ..Sprite::new(
                    layers[usize::from(body.layer)],
                    body.quad.picture,
                    body.foot,
                )
            })
        };
        let keys = (0..).zip(&self.bodies).map(insert).collect();
        (scene, keys)
    }

    /// The moves of each frame of a loop. In each, `movers` other sprites go where `go` says, in
    /// the order of their numbers, as a game walks its units. The second half undoes the first.
    pub fn script(
        &self,
        movers: usize,
        go: impl Fn(&mut Dice, WorldPoint) -> WorldPoint,
    ) -> Vec<Vec<Move>> {
        let (mut dice, mut bodies) = (Dice::new(2), self.bodies.clone());
        let mut ids: Vec<usize> = (0..bodies.len()).collect();
        let mut frame = |_| {
            (0..movers).for_each(|index| ids.swap(index, index + dice.below(bodies.len() - index)));
            ids[..movers].sort_unstable();
            let moves = ids[..movers].iter().map(|&id| {
                let Body {
                    foot: from, extent, ..
                } = bodies[id];
                bodies[id].foot = go(&mut dice, from);
                Move {
                    id: id as u32,
                    extent,
                    from,
                    to: bodies[id].foot,
                }
            });
            moves.collect::<Vec<_>>()
        };
        there_and_back(
            (0..(200_000 / movers).clamp(5, 250))
                .map(&mut frame)
                .collect(),
        )
    }
}

/// Frames of moves, and then those that undo them.
fn there_and_back(out: Vec<Vec<Move>>) -> Vec<Vec<Move>> {
    let undo = |step: &Move| Move {
        from: step.to,
        to: step.from,
        ..*step
    };
    let back = (out.iter().rev()).map(|moves| moves.iter().map(undo).collect());
    out.iter().cloned().chain(back).collect()
}

/// A case's name, and its frames.
pub type Capture = (&'static str, LazyLock<Footage>);

/// A loop of frames, each with its moves and its view. The views may take several rounds of the script.
pub struct Footage {
    pub field: Field,
    #[allow(dead_code, reason = "picking needs only the first frame")]
    pub script: Vec<Vec<Move>>,
    pub views: Vec<WorldRect>,
}

/// A script in the engine's terms.
pub fn keyed(script: &[Vec<Move>], keys: &[SpriteKey]) -> Vec<Vec<(SpriteKey, WorldPoint)>> {
    let frame = |moves: &Vec<Move>| {
        moves
            .iter()
            .map(|step| (keys[step.id as usize], step.to))
            .collect()
    };
    script.iter().map(frame).collect()
}

/// An oval of each size, and each of them placed as it is and flipped.
fn art() -> (Pictures, Vec<Quad>) {
    let mut pictures = Pictures::default();
    let mut looks = Vec::new();
    for [width, height] in SIZES {
        let image = RgbaImage::from_fn(width, height, |x, y| {
            let off_centre = |at: u32, side: u32| (at as f32 + 0.5) / side as f32 - 0.5;
            Rgba([u8::MAX * u8::from(off_centre(x, width).hypot(off_centre(y, height)) < 0.5); 4])
        });
        let picture = pictures.add(&image, PixelRect::new(0, 0, width, height));
        let place = Affine::shift(width as f32 / -2.0, -(height as f32));
        looks.extend(
            [1.0, -1.0].map(|flip| Quad::new(picture, place.then(Affine::scale(flip, 1.0)))),
        );
    }
    (pictures, looks)
}
