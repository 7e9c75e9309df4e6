//! Fading what hides the hero, and silhouettes.

use flagstone::scene::{
    Band, LayerId, Order, Quad, RenderQueue, Role, Scene, Sprite, SpriteKey, View,
};
use flagstone::space::{Affine, Colour, WorldPoint, WorldRect};

use crate::jumble::Dice;
use crate::paint::{block, full_queue, label, number, picture};
use crate::tiles::grid;

const AREA: WorldRect = WorldRect::new(-400.0, -400.0, 800.0, 800.0);
const BLUE: Colour = Colour::rgb(0, 0, 255);
const ARCH: u32 = 1;
const BEHIND_A_POST: WorldPoint = WorldPoint::new(-80.0, -60.0);

/// A hero, and an arch in strips with an opening 100 wide and 150 tall.
struct Gate {
    scene: Scene,
    layer: LayerId,
    hero: SpriteKey,
    queue: RenderQueue,
}

impl Gate {
    fn new() -> Self {
        let mut scene = Scene::new(AREA);
        let layer = scene.add_layer(Band::Object, Order::ByFoot);
        let arch = picture(&mut scene.pictures, [200, 200], |x, y| {
            if (50..150).contains(&x) && y >= 50 {
                0
            } else {
                255
            }
        });
        let arch = Sprite {
            place: Affine::shift(-100.0, -200.0),
            tint: label(ARCH),
            role: Role::Scenery,
            ..Sprite::new(layer, arch, AREA.centre())
        };
        scene.insert_wide(
            arch,
            &[[-100.0, -30.0], [100.0, -10.0], [100.0, 0.0]].map(|[x, y]| WorldPoint::new(x, y)),
        );
        let hero = Sprite::new(layer, block(&mut scene.pictures, [30, 60]), AREA.min);
        let hero = scene.insert(Sprite {
            place: Affine::shift(-15.0, -60.0),
            role: Role::Marked(BLUE),
            ..hero
        });
        Self {
            scene,
            layer,
            hero,
            queue: full_queue(),
        }
    }

    /// Draws frames with the hero at `foot`, and returns the alpha that all of `prop` has in each.
    fn watch(&mut self, foot: WorldPoint, prop: u32) -> Vec<u8> {
        self.scene.move_to(self.hero, foot);
        let frame = |_| {
            self.scene
                .pictures
                .set_clock(self.scene.pictures.clock() + 16);
            self.queue.build(
                &self.scene,
                &View {
                    hero: Some(self.hero),
                    ..View::new(AREA)
                },
            );
            let mut alphas: Vec<_> = self
                .queue
                .quads()
                .iter()
                .filter(|quad| number(quad) == prop)
                .map(|quad| quad.tint.a)
                .collect();
            alphas.dedup();
            assert_eq!(alphas.len(), 1, "its parts differ");
            alphas[0]
        };
        (0..20).map(frame).collect()
    }
}

#[test]
fn the_whole_of_a_prop_fades_smoothly_and_comes_back() {
    let mut gate = Gate::new();
    let out = gate.watch(BEHIND_A_POST, ARCH);
    let back = gate.watch(WorldPoint::new(-80.0, 30.0), ARCH);

    assert_eq!((out[19], back[19]), (102, 255));
    let steps = [vec![255], out, back].concat();
    assert!(
        steps.windows(2).all(|pair| pair[0].abs_diff(pair[1]) < 20),
        "{steps:?}"
    );
}

#[test]
fn walls_that_lie_over_each_other_hide_the_hero_no_more_than_one_does() {
    let mut gate = Gate::new();
    let wall = block(&mut gate.scene.pictures, [100, 100]);
    for prop in [2, 3] {
        gate.scene.insert(Sprite {
            place: Affine::shift(-50.0, -140.0),
            tint: label(prop),
            role: Role::Scenery,
            ..Sprite::new(gate.layer, wall, WorldPoint::new(-80.0, prop as f32))
        });
    }
    gate.watch(BEHIND_A_POST, ARCH);

    let alphas = [ARCH, 2, 3].map(|prop| gate.watch(BEHIND_A_POST, prop)[19]);
    let through: f32 = alphas
        .iter()
        .map(|it| 1.0 - f32::from(*it) / 255.0)
        .product();
    assert!((0.59..0.61).contains(&through), "{alphas:?}");
}

#[test]
fn a_prop_stays_while_the_hero_shows_through_its_opening_or_is_barely_touched() {
    for x in [0.0, 38.0] {
        assert_eq!(
            Gate::new().watch(WorldPoint::new(x, -60.0), ARCH),
            [255; 20]
        );
    }
}

#[test]
fn a_tile_in_the_sky_fades_and_an_effect_does_not() {
    let mut gate = Gate::new();
    let (sky, cloud) = (
        gate.scene.add_layer(Band::Sky, Order::AsAdded),
        block(&mut gate.scene.pictures, [100, 100]),
    );
    let id = gate.scene.add_tile_grid(
        sky,
        grid(
            [100.0; 2],
            vec![Quad {
                tint: label(2),
                ..Quad::new(cloud, Affine::IDENTITY)
            }],
        ),
    );
    gate.scene.add_tiles(id, [2, 2], 1, &[1]);
    gate.scene.insert(Sprite {
        tint: label(3),
        ..Sprite::new(sky, cloud, WorldPoint::new(200.0, 200.0))
    });

    let under = WorldPoint::new(250.0, 280.0);
    assert_eq!([2, 3].map(|prop| gate.watch(under, prop)[19]), [102, 255]);
}

#[test]
fn a_silhouette_gives_way_once_the_scenery_has_faded() {
    let mut gate = Gate::new();
    gate.scene.move_to(gate.hero, BEHIND_A_POST);
    gate.queue.build(&gate.scene, &View::new(AREA));
    let hero = gate.scene.get(gate.hero).unwrap().quad();
    assert_eq!(
        gate.queue.silhouettes()[0].quad,
        Quad { tint: BLUE, ..hero }
    );

    gate.watch(BEHIND_A_POST, ARCH);
    assert_eq!(gate.queue.silhouettes(), []);
}

#[test]
fn each_silhouette_lists_exactly_the_scenery_that_is_drawn_over_it() {
    let Gate {
        mut scene,
        layer,
        hero,
        mut queue,
    } = Gate::new();
    scene.remove(hero);
    let (mut dice, post) = (Dice::new(5), block(&mut scene.pictures, [32, 64]));
    let roles = [Role::Plain, Role::Scenery, Role::Marked(BLUE)];
    for number in 2..600 {
        let foot = dice
            .point_in(WorldRect::new(30.0, -95.0, 65.0, 190.0))
            .round()
            * 4.0;
        scene.insert(Sprite {
            tint: label(number),
            role: roles[number as usize % 3],
            ..Sprite::new(layer, post, foot)
        });
    }
    queue.optimisations.mark_opaque = false;
    queue.build(&scene, &View::new(AREA));

    let (quads, bounds) = (queue.quads(), |quad: &Quad| quad.bounds(&scene.pictures));
    let marked = quads
        .iter()
        .enumerate()
        .filter(|(_, quad)| number(quad) % 3 == 2);
    let hidden = marked.map(|(index, unit)| {
        let covers = quads[index..]
            .iter()
            .filter(|quad| number(quad) % 3 == 1 && bounds(quad).overlaps(bounds(unit)));
        (unit.place, covers.copied().collect::<Vec<_>>())
    });
    let expected: Vec<_> = hidden.filter(|(_, covers)| !covers.is_empty()).collect();
    let found = queue.silhouettes().iter().map(|silhouette| {
        let covers = silhouette
            .covers
            .clone()
            .map(|index| queue.covers()[index as usize]);
        (silhouette.quad.place, covers.collect())
    });
    assert!(expected.len() > 50);
    assert!(found.eq(expected));
}

#[test]
fn a_heap_of_scenery_gives_each_silhouette_a_bounded_list() {
    let Gate {
        mut scene,
        layer,
        mut queue,
        ..
    } = Gate::new();
    let (post, foot) = (block(&mut scene.pictures, [32, 64]), AREA.centre());
    for role in [Role::Marked(BLUE), Role::Scenery] {
        for _ in 0..300 {
            scene.insert(Sprite {
                role,
                ..Sprite::new(layer, post, foot)
            });
        }
    }
    queue.build(&scene, &View::new(AREA));

    let lengths = Vec::from_iter(queue.silhouettes().iter().map(|it| it.covers.len()));
    assert_eq!(lengths, [64; 300]);
}
