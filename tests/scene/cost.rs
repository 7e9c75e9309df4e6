//! What a frame costs, counted and never timed.

use flagstone::scene::{Band, Order, Quad, RenderQueue, Role, Scene, Sprite, SpriteKey, View};
use flagstone::space::{Affine, Colour, Tile, WorldPoint, WorldRect};

use crate::jumble::Jumble;
use crate::paint::block;
use crate::tiles::grid;

const WINDOW: WorldRect = WorldRect::new(2_000.0, 1_000.0, 1_280.0, 720.0);

/// A square map with a tile and a sprite in each leaf.
fn plain(side: usize) -> (Scene, Vec<SpriteKey>) {
    let mut scene = Scene::new(WorldRect::new(
        0.0,
        0.0,
        side as f32 * Tile::WIDTH,
        side as f32 * Tile::HEIGHT,
    ));
    let (tile, unit) = (
        block(&mut scene.pictures, [256, 128]),
        block(&mut scene.pictures, [40, 80]),
    );
    let ground = scene.add_layer(Band::Ground, Order::AsAdded);
    let id = scene.add_tile_grid(
        ground,
        grid(
            [Tile::WIDTH, Tile::HEIGHT],
            vec![Quad::new(tile, Affine::IDENTITY)],
        ),
    );
    scene.add_tiles(id, [0, 0], side, &vec![1; side * side]);
    let layer = scene.add_layer(Band::Object, Order::ByFoot);
    let foot = |leaf: usize| {
        WorldPoint::new(
            (leaf % side) as f32 * Tile::WIDTH,
            (leaf / side) as f32 * Tile::HEIGHT,
        )
    };
    let keys = (0..side * side)
        .map(|leaf| scene.insert(Sprite::new(layer, unit, foot(leaf))))
        .collect();
    (scene, keys)
}

fn visited(scene: &Scene) -> usize {
    let mut queue = RenderQueue::default();
    queue.build(scene, &View::new(WINDOW));
    queue.stats().visited
}

#[test]
fn a_million_tiles_and_sprites_fit_in_memory_and_cost_a_frame_no_more_than_a_thousand() {
    let small = visited(&plain(32).0);
    let memory = allocation_counter::measure(|| assert_eq!(visited(&plain(1_024).0), small));
    assert!(small < 150, "{small}");
    assert!(memory.bytes_max < 512 << 20, "{memory:?}");
}

#[test]
fn one_huge_sprite_does_not_widen_the_search_among_the_small_ones() {
    let (mut scene, keys) = plain(64);
    let before = visited(&scene);
    scene.update(keys[4_000], |sprite| {
        sprite.place = Affine::scale(100.0, 30.0)
    });
    assert!(visited(&scene) <= before + 9);
}

#[test]
fn small_tiles_take_a_few_bytes_each() {
    let cells = vec![1; 1_000 * 1_000];
    let memory = allocation_counter::measure(|| {
        let mut scene = Scene::new(WorldRect::new(0.0, 0.0, 32_000.0, 32_000.0));
        let look = Quad::new(block(&mut scene.pictures, [32, 32]), Affine::IDENTITY);
        for _ in 0..4 {
            let layer = scene.add_layer(Band::Ground, Order::AsAdded);
            let id = scene.add_tile_grid(layer, grid([32.0; 2], vec![look]));
            scene.add_tiles(id, [0, 0], 1_000, &cells);
        }
    });
    assert!(memory.bytes_max < 4_000_000 * 10, "{memory:?}");
}

#[test]
fn a_crowd_crosses_leaves_that_it_has_never_entered_without_allocating() {
    let mut scene = Scene::new(WorldRect::new(0.0, 0.0, 100_000.0, 1_000.0));
    let (layer, unit) = (
        scene.add_layer(Band::Object, Order::ByFoot),
        block(&mut scene.pictures, [40, 80]),
    );
    let keys: Vec<_> = (0..200)
        .map(|_| scene.insert(Sprite::new(layer, unit, WorldPoint::default())))
        .collect();
    let mut march = |frames: std::ops::Range<usize>| {
        for frame in frames {
            (0..).zip(&keys).for_each(|(file, &key)| {
                scene.move_to(key, WorldPoint::new((frame * 16 + file * 3) as f32, 50.0))
            });
        }
    };
    march(0..200);
    assert_eq!(
        allocation_counter::measure(|| march(200..2_000)).count_total,
        0
    );
}

#[test]
fn a_busy_frame_allocates_nothing_in_the_steady_state() {
    let mut jumble = Jumble::new(6, 2_500);
    jumble.wide_every = Some(8);
    jumble.add(600);
    let Jumble {
        mut scene,
        members,
        layers,
        area,
        ..
    } = jumble;
    let look = Quad::new(block(&mut scene.pictures, [32, 32]), Affine::IDENTITY);
    for (layer, ..) in layers {
        let id = scene.add_tile_grid(layer, grid([32.0; 2], vec![look]));
        scene.add_tiles(
            id,
            [area.min.x, area.min.y].map(|at| at as i32 / 32),
            20,
            &[1; 400],
        );
    }
    let mut queue = RenderQueue::default();
    let (mut silhouettes, mut covered) = (0, 0);
    let mut lap = || {
        for frame in 0..120 {
            let swing = WorldPoint::new(9.0, 5.0) * (frame as f32 - 60.0).abs();
            for member in &members[..200] {
                scene.move_all(&[(member.key, member.sprite.foot + swing)]);
                let roles = [Role::Scenery, Role::Marked(Colour::WHITE)];
                scene.update(member.key, |sprite| {
                    sprite.role = roles[member.number as usize % 2]
                });
            }
            let spark = scene.insert(members[frame].sprite);
            scene.pictures.set_clock(frame as u64 * 16);
            queue.build(
                &scene,
                &View {
                    hero: Some(members[0].key),
                    ..View::new(area.moved(swing))
                },
            );
            scene.pick(area.centre(), 4.0);
            scene.remove(spark);
            silhouettes += queue.silhouettes().len();
            covered += queue.stats().covered;
        }
    };
    lap();
    lap();
    assert_eq!(allocation_counter::measure(lap).count_total, 0);
    assert!(silhouettes > 0 && covered > 0);
}
