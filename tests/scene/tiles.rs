//! Tile grids and backdrops, against drawing every tile as Tiled does.

use flagstone::scene::{
    Backdrop, Band, Order, Parallax, Quad, Scene, Sprite, Style, TileGrid, View,
};
use flagstone::space::{Affine, RenderOrder, WorldPoint, WorldRect};

use crate::jumble::Dice;
use crate::paint::{block, full_queue, label, numbers, picture, quads};

const ORDERS: [RenderOrder; 4] = [
    RenderOrder::RightDown,
    RenderOrder::RightUp,
    RenderOrder::LeftDown,
    RenderOrder::LeftUp,
];
/// Tiles are added in square blocks of this side, as the chunks of an infinite map are.
const CHUNK: i32 = 12;

pub fn grid([tile_width, tile_height]: [f32; 2], looks: Vec<Quad>) -> TileGrid {
    TileGrid {
        origin: WorldPoint::default(),
        tile_width,
        tile_height,
        order: RenderOrder::RightDown,
        parallax: Parallax::NONE,
        looks,
    }
}

/// Adds a random grid, and returns its parallax and its tiles in the order of drawing.
fn add_any_grid(scene: &mut Scene, dice: &mut Dice, number: u32) -> (Parallax, Vec<Quad>) {
    let size = dice.one_of(&[[32, 32], [24, 50], [256, 128], [600, 300], [7, 5]]);
    let (plain, oversized) = (
        block(&mut scene.pictures, size),
        block(&mut scene.pictures, [900, 400]),
    );
    let looks = [
        Quad::new(plain, Affine::IDENTITY),
        Quad::new(
            plain,
            Affine::scale(-1.0, 1.0).moved(WorldPoint::new(size[0] as f32, 0.0)),
        ),
        Quad::new(plain, Affine::shift(-333.0, 150.0)),
        Quad::new(oversized, Affine::shift(0.0, -390.0)),
    ];
    let drifting = Parallax {
        factor: WorldPoint::new(0.5, 2.0),
        origin: WorldPoint::new(10.0, -20.0),
    };
    let shape = TileGrid {
        origin: dice.point_in(WorldRect::new(-99.0, -99.0, 200.0, 200.0)),
        order: dice.one_of(&ORDERS),
        parallax: dice.one_of(&[Parallax::NONE, Parallax::NONE, drifting]),
        ..grid(
            size.map(|side| side as f32),
            looks
                .map(|look| Quad {
                    tint: label(number).with_alpha(200),
                    ..look
                })
                .to_vec(),
        )
    };
    let layer = scene.add_layer(Band::Ground, Order::AsAdded);
    let (id, mut tiles) = (scene.add_tile_grid(layer, shape.clone()), Vec::new());
    for [left, top] in [[0, 0], [-CHUNK, 0], [CHUNK, CHUNK], [0, -CHUNK], [CHUNK, 0]] {
        let cells: Vec<u32> = (0..CHUNK * CHUNK)
            .map(|_| {
                if dice.one_in(50) {
                    3 + dice.below(2)
                } else {
                    dice.below(3)
                }
            })
            .collect();
        scene.add_tiles(id, [left, top], CHUNK as usize, &cells);
        tiles.extend(
            (0..)
                .zip(cells)
                .map(|(index, cell)| (left + index % CHUNK, top + index / CHUNK, cell)),
        );
    }
    tiles.sort_by_key(|&(x, y, _)| match shape.order {
        RenderOrder::RightDown => (y, x),
        RenderOrder::RightUp => (-y, x),
        RenderOrder::LeftDown => (y, -x),
        RenderOrder::LeftUp => (-y, -x),
    });
    let place = |(x, y, cell): (i32, i32, u32)| {
        let corner = WorldPoint::new(x as f32 * shape.tile_width, y as f32 * shape.tile_height);
        Some(shape.looks[cell.checked_sub(1)? as usize].moved(shape.origin + corner))
    };
    (
        shape.parallax,
        tiles.into_iter().filter_map(place).collect(),
    )
}

#[test]
fn tiles_of_any_size_come_in_their_render_order() {
    let mut seen = 0;
    for seed in 0..60 {
        let mut dice = Dice::new(seed);
        let mut scene = Scene::new(WorldRect::new(-300.0, 0.0, 3_000.0, 1_500.0));
        let grids: Vec<_> = (0..3)
            .map(|number| add_any_grid(&mut scene, &mut dice, number))
            .collect();
        let mut queue = full_queue();
        for _ in 0..10 {
            let area = dice.view(WorldRect::new(-900.0, -900.0, 2_500.0, 2_000.0), 1_500);
            let parallax = dice.one_in(2);
            let drawn = grids
                .iter()
                .flat_map(|(Parallax { factor, origin }, tiles)| {
                    let away = (area.centre() - *origin) * f32::from(parallax);
                    let drift =
                        WorldPoint::new(away.x * (1.0 - factor.x), away.y * (1.0 - factor.y))
                            .round();
                    tiles.iter().map(move |tile| tile.moved(drift))
                });
            let expected: Vec<_> = drawn
                .filter(|tile| tile.bounds(&scene.pictures).overlaps(area))
                .collect();

            queue.build(
                &scene,
                &View {
                    parallax,
                    ..View::new(area)
                },
            );
            assert!(queue.quads() == expected, "seed {seed}");
            seen += expected.len();
        }
    }
    assert!(seen > 20_000, "only {seen} tiles were in view");
}

#[test]
fn tiles_among_the_characters_stand_on_the_bottom_of_their_cell() {
    let area = WorldRect::new(0.0, 0.0, 100.0, 100.0);
    let mut scene = Scene::new(area);
    let layer = scene.add_layer(Band::Object, Order::ByFoot);
    let picture = block(&mut scene.pictures, [32, 32]);
    let looks = [1, 2].map(|number| Quad {
        tint: label(number),
        ..Quad::new(picture, Affine::IDENTITY)
    });
    let id = scene.add_tile_grid(layer, grid([32.0; 2], looks.to_vec()));
    scene.add_tiles(id, [0, 0], 1, &[1, 2]);
    let unit = scene.insert(Sprite {
        tint: label(9),
        ..Sprite::new(layer, picture, WorldPoint::default())
    });

    for (y, expected) in [(31.9, [9, 1, 2]), (32.0, [1, 9, 2]), (64.0, [1, 2, 9])] {
        scene.move_to(unit, WorldPoint::new(5.0, y));
        assert_eq!(numbers(&scene, area), expected);
    }
}

#[test]
fn backdrops_tiles_and_sprites_follow_the_band_and_then_the_layer() {
    let area = WorldRect::new(0.0, 0.0, 100.0, 100.0);
    let mut scene = Scene::new(area);
    let picture = block(&mut scene.pictures, [32, 32]);
    for (band, first) in [
        (Band::Sky, 9),
        (Band::Ground, 0),
        (Band::Object, 6),
        (Band::Ground, 3),
    ] {
        let layer = scene.add_layer(band, Order::AsAdded);
        let quad = |number| Quad {
            tint: label(number),
            ..Quad::new(picture, Affine::IDENTITY)
        };
        scene.insert(Sprite {
            tint: label(first + 2),
            ..Sprite::new(layer, picture, area.min)
        });
        let id = scene.add_tile_grid(layer, grid([32.0; 2], vec![quad(first + 1)]));
        scene.add_tiles(id, [0, 0], 1, &[1]);
        scene.add_backdrop(
            layer,
            Backdrop {
                quad: quad(first),
                period: [None; 2],
                parallax: Parallax::NONE,
            },
        );
    }
    assert_eq!(numbers(&scene, area), (0..12).collect::<Vec<_>>());
}

#[test]
fn a_backdrop_repeats_and_drifts_far_outside_the_map() {
    let mut scene = Scene::new(WorldRect::new(0.0, 0.0, 100.0, 100.0));
    let layer = scene.add_layer(Band::Ground, Order::AsAdded);
    let quad = Quad::new(
        block(&mut scene.pictures, [100, 40]),
        Affine::shift(10.0, 5.0),
    );
    let parallax = Parallax {
        factor: WorldPoint::new(0.5, 1.0),
        ..Parallax::NONE
    };
    scene.add_backdrop(
        layer,
        Backdrop {
            quad,
            period: [Some(100.0), None],
            parallax,
        },
    );

    let corners = |area| {
        quads(&scene, area)
            .iter()
            .map(|quad| quad.place.origin)
            .collect::<Vec<_>>()
    };
    let expected = [-9_040.0, -8_940.0, -8_840.0].map(|x| WorldPoint::new(x, 5.0));
    assert_eq!(
        corners(WorldRect::new(-9_000.0, 0.0, 200.0, 500.0)),
        expected
    );
    assert_eq!(corners(WorldRect::new(0.0, 45.0, 200.0, 500.0)), []);
}

#[test]
fn an_animated_tile_follows_the_clock_and_is_opaque_only_in_its_opaque_frames() {
    let area = WorldRect::new(0.0, 0.0, 100.0, 100.0);
    let mut scene = Scene::new(area);
    let (solid, holed) = (
        block(&mut scene.pictures, [70, 8]),
        picture(&mut scene.pictures, [70, 8], |x, y| {
            255 - u8::from((x, y) == (69, 7))
        }),
    );
    let look = Quad::new(
        scene
            .pictures
            .animate(&[(solid, 100), (holed, 0), (holed, 50)]),
        Affine::IDENTITY,
    );
    let layer = scene.add_layer(Band::Ground, Order::AsAdded);
    let id = scene.add_tile_grid(layer, grid([70.0, 8.0], vec![look]));
    scene.add_tiles(id, [0, 0], 1, &[1]);

    for (clock, expected) in [
        (0, solid),
        (99, solid),
        (100, holed),
        (149, holed),
        (150, solid),
    ] {
        scene.pictures.set_clock(clock);
        let quad = quads(&scene, area)[0];
        assert_eq!(
            (quad.picture, quad.style == Style::OPAQUE),
            (expected, expected == solid),
            "at {clock} ms"
        );
    }
}
