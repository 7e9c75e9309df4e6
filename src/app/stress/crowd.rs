//! A paved field with any number of the demo's characters on it, always at one density.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use crate::content::{Fault, Files, Sheet};
use crate::scene::{Band, Order, Parallax, Scene, Sprite, SpriteKey, TileGrid};
use crate::space::{Facing, PixelRect, Tile, WorldPoint, WorldRect};
use crate::stage::Poses;

/// The world pixels that each sprite has to itself.
const ROOM: f32 = 6_000.0;
const KINDS: usize = 4;
/// One sprite in this many is walking at any time, each for a few seconds in its turn.
const WALKING: usize = 10;
const WALK_SECONDS: f64 = 4.0;
const PIXELS_A_SECOND: f32 = 80.0;

struct Member {
    key: SpriteKey,
    foot: WorldPoint,
    facing: Facing,
}

pub struct Crowd {
    pub scene: Scene,
    kinds: Vec<Poses>,
    members: Vec<Member>,
    seconds: f64,
    moves: Vec<(SpriteKey, WorldPoint)>,
}

impl Crowd {
    pub fn new(count: usize) -> Result<Self, Fault> {
        let files = Files::demo();
        let tiles = ((count as f32 * ROOM / (Tile::WIDTH * Tile::HEIGHT))
            .sqrt()
            .ceil() as usize)
            .max(1);
        let bounds = WorldRect::new(
            0.0,
            0.0,
            tiles as f32 * Tile::WIDTH,
            tiles as f32 * Tile::HEIGHT,
        );
        let mut scene = Scene::new(bounds);
        pave(&mut scene, &files, tiles)?;

        let mut kinds = Vec::new();
        for path in files
            .list("assets/sprites")
            .iter()
            .rev()
            .filter(|path| path.ends_with(".json"))
        {
            let sheet = Sheet::load(&files, path)?;
            if sheet.animations.contains_key("walk") && kinds.len() < KINDS {
                kinds.push(Poses::new(&files, &sheet, &mut scene.pictures)?);
            }
        }
        let (layer, mut random) = (
            scene.add_layer(Band::Object, Order::ByFoot),
            Pcg32::new(1, 1),
        );
        let member = |poses: &Poses| {
            let [x, y] = [bounds.width(), bounds.height()]
                .map(|side| (random.next_u32() % side as u32) as f32);
            let (foot, facing) = (
                WorldPoint::new(x, y),
                Facing::ALL[random.next_u32() as usize % 8],
            );
            let pose = poses.pose("idle", facing, 0)?;
            let key = scene.insert(Sprite {
                place: pose.place,
                ..Sprite::new(layer, pose.picture, foot)
            });
            Some(Member { key, foot, facing })
        };
        let members = kinds
            .iter()
            .cycle()
            .take(count)
            .filter_map(member)
            .collect();
        Ok(Self {
            scene,
            kinds,
            members,
            seconds: 0.0,
            moves: Vec::new(),
        })
    }

    pub fn len(&self) -> usize {
        self.members.len()
    }

    /// Moves those whose turn it is. Only those in `view` are animated, as in a game.
    pub fn advance(&mut self, seconds: f32, view: WorldRect) {
        self.seconds += f64::from(seconds);
        let (count, bounds, view) = (self.members.len(), self.scene.bounds(), view.grown(120.0));
        let walkers = count.div_ceil(WALKING);
        let first = (self.seconds / WALK_SECONDS * walkers as f64) as usize;
        for index in (first..first + walkers).map(|index| index % count) {
            let (member, poses) = (
                &mut self.members[index],
                &self.kinds[index % self.kinds.len()],
            );
            let step = member.facing.step();
            let next = member.foot
                + WorldPoint::new(step.x as f32, step.y as f32 / 2.0) * (PIXELS_A_SECOND * seconds);
            if bounds.contains(next) {
                member.foot = next;
            } else {
                member.facing = member.facing.turned(3);
            }
            self.moves.push((member.key, member.foot));
            if view.contains(member.foot)
                && let Some(walk) = poses.animation("walk")
                && let Some(pose) = poses.pose(
                    "walk",
                    member.facing,
                    walk.frame_at(self.seconds as f32 + (index % 64) as f32 * 0.1),
                )
            {
                self.scene.update(member.key, |sprite| {
                    (sprite.picture, sprite.place) = (pose.picture, pose.place)
                });
            }
        }
        self.scene.move_all(&self.moves);
        self.moves.clear();
    }
}

/// Covers a square of `side` tiles with the first of the demo's ground tiles.
fn pave(scene: &mut Scene, files: &Files, side: usize) -> Result<(), Fault> {
    let (layer, rect) = (
        scene.add_layer(Band::Ground, Order::AsAdded),
        PixelRect::new(0, 0, Tile::WIDTH as u32, Tile::HEIGHT as u32),
    );
    let paths = files.list("assets/tiles");
    let is_tile = |path: &&String| files.image_size(path) == Ok([rect.width, rect.height]);
    if let Some(path) = paths.iter().find(is_tile) {
        let picture = scene.pictures.add(&files.image(path)?, rect);
        let look = Sprite::new(layer, picture, WorldPoint::default()).quad();
        let grid = scene.add_tile_grid(
            layer,
            TileGrid {
                origin: WorldPoint::default(),
                tile_width: Tile::WIDTH,
                tile_height: Tile::HEIGHT,
                order: Default::default(),
                parallax: Parallax::NONE,
                looks: vec![look],
            },
        );
        scene.add_tiles(grid, [0, 0], side, &vec![1; side * side]);
    }
    Ok(())
}
