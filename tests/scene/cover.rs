//! Leaving out covered quads, against drawing them all.

use flagstone::scene::{Band, Order, Quad, RenderQueue, Scene, Sprite, Style, View};
use flagstone::space::{Affine, WorldPoint, WorldRect};

use crate::jumble::Jumble;
use crate::paint::{Painter, block, picture, quads};
use crate::tiles::grid;

fn build(scene: &Scene, area: WorldRect) -> RenderQueue {
    let mut queue = RenderQueue::default();
    queue.build(scene, &View::new(area));
    queue
}

/// A scene with one full layer of opaque 32 px tiles for each offset.
fn paved(offsets: &[f32]) -> Scene {
    let mut scene = Scene::new(WorldRect::new(0.0, 0.0, 640.0, 640.0));
    let tile = block(&mut scene.pictures, [32, 32]);
    for &offset in offsets {
        let layer = scene.add_layer(Band::Ground, Order::AsAdded);
        let id = scene.add_tile_grid(
            layer,
            grid([32.0; 2], vec![Quad::new(tile, Affine::shift(offset, 0.0))]),
        );
        scene.add_tiles(id, [0, 0], 20, &[1; 400]);
    }
    scene
}

#[test]
fn the_picture_is_the_same_without_the_covered_quads() {
    let mut covered = 0;
    for seed in 0..80 {
        let (mut jumble, mut painter) = (Jumble::new(seed, 400), Painter::default());
        jumble.wide_every = Some(3);
        jumble.add(120);
        for member in &jumble.members {
            let (alpha, style) = jumble
                .dice
                .one_of(&[(254, Style::empty()), (255, Style::GLOW)]);
            if jumble.dice.one_in(5) {
                jumble.scene.update(member.key, |sprite| {
                    (sprite.tint.a, sprite.style) = (alpha, style)
                });
            }
        }
        painter.upload(&mut jumble.scene.pictures);
        let area = jumble.dice.view(jumble.scene.bounds().grown(60.0), 250);

        let queue = build(&jumble.scene, area);
        assert!(
            painter.draw(queue.quads(), area) == painter.draw(&quads(&jumble.scene, area), area),
            "seed {seed}"
        );
        covered += queue.stats().covered;
    }
    assert!(covered > 300, "only {covered} quads were covered");
}

#[test]
fn only_the_top_one_of_stacked_opaque_layers_is_drawn() {
    let area = WorldRect::new(50.5, 43.25, 400.0, 300.0);
    assert_eq!(
        build(&paved(&[5.0, 0.0, 11.0]), area).quads(),
        quads(&paved(&[11.0]), area)
    );
}

#[test]
fn tiles_under_the_strips_of_a_house_are_left_out() {
    let mut scene = paved(&[0.0]);
    let layer = scene.add_layer(Band::Object, Order::ByFoot);
    let house = picture(&mut scene.pictures, [200, 200], |x, y| {
        if x.min(y) < 10 { 0 } else { 255 }
    });
    let footprint =
        [[0.0, 100.0], [200.0, 190.0], [200.0, 200.0]].map(|[x, y]| WorldPoint::new(x, y));
    scene.insert_wide(
        Sprite::new(layer, house, WorldPoint::new(77.0, 77.0)),
        &footprint,
    );

    // It is solid from 87 to 277, which holds five whole tiles each way.
    assert_eq!(build(&scene, scene.bounds()).stats().covered, 25);
}

#[test]
fn a_search_that_found_nothing_rests_and_then_tries_again() {
    let mut scene = paved(&[0.0]);
    let mut queue = build(&scene, scene.bounds());
    let (layer, lid) = (
        scene.add_layer(Band::Sky, Order::ByFoot),
        block(&mut scene.pictures, [256, 256]),
    );
    scene.insert(Sprite::new(layer, lid, WorldPoint::default()));

    let mut frame = || {
        queue.build(&scene, &View::new(scene.bounds()));
        queue.stats().covered
    };
    let rest = (0..600).position(|_| frame() > 0);
    assert!(rest > Some(60), "it rested for {rest:?} frames");
    assert_eq!(frame(), 64);
}
