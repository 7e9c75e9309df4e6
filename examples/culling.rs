//! Culling, sorting and picking among 100,000 sprites, with no window and no graphics.

use flagstone::scene::{Band, Order, RenderQueue, Scene, Sprite, View};
use flagstone::space::{Affine, PixelRect, WorldPoint, WorldRect};
use image::{Rgba, RgbaImage};

fn main() {
    let mut scene = Scene::new(WorldRect::new(0.0, 0.0, 40_000.0, 12_500.0));
    let layer = scene.add_layer(Band::Object, Order::ByFoot);

    // A triangle, so that the upper corners of its box cannot be clicked.
    let triangle = RgbaImage::from_fn(64, 96, |x, y| {
        Rgba([30, 120, 60, 255 * u8::from(x.abs_diff(32) * 3 <= y)])
    });
    let picture = scene.pictures.add(&triangle, PixelRect::new(0, 0, 64, 96));
    let plant = |tag: u32| {
        let foot = WorldPoint::new((tag % 400 * 100) as f32, (tag / 400 * 50) as f32);
        let sprite = Sprite::new(layer, picture, foot);
        scene.insert(Sprite {
            place: Affine::shift(-32.0, -96.0),
            selectable: Some(tag),
            ..sprite
        })
    };
    let trees: Vec<_> = (0..100_000).map(plant).collect();

    let mut queue = RenderQueue::default();
    queue.build(
        &scene,
        &View::new(WorldRect::new(1000.0, 1000.0, 1280.0, 720.0)),
    );
    let rows: Vec<f32> = queue
        .quads()
        .iter()
        .map(|quad| quad.place.origin.y)
        .collect();
    println!(
        "{} quads in view; back to front: {}",
        rows.len(),
        rows.is_sorted()
    );

    let pick = |scene: &Scene, x, y| scene.pick(WorldPoint::new(x, y), 0.0).map(|hit| hit.tag);
    println!("where two overlap: {:?}", pick(&scene, 1200.0, 1090.0));
    println!("between them: {:?}", pick(&scene, 1231.0, 1060.0));
    scene.move_to(trees[0], WorldPoint::new(1200.0, 1160.0));
    println!(
        "after one moves in front: {:?}",
        pick(&scene, 1200.0, 1090.0)
    );
}
