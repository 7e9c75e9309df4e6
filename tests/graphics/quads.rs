//! Quads are drawn as a plain rasteriser draws them.

use flagstone::gfx::Frame;
use flagstone::scene::{Pictures, Quad, Silhouette, Style};
use flagstone::space::{Colour, PixelRect, WorldPoint, WorldRect};
use image::{Rgba, RgbaImage};

use crate::studio::{Dice, Studio, assert_close, camera, quad};

const RED: [u8; 4] = [255, 0, 0, 255];
const GREEN: [u8; 4] = [0, 255, 0, 255];

/// One pixel over black, blended in sRGB. There is no one right answer where the pixel's middle
/// falls on the very border of a texel.
fn oracle(quads: &[Quad], images: &[RgbaImage], x: u32, y: u32) -> Option<[f32; 3]> {
    let mut colour = [0.0; 3];
    for quad in quads {
        let at = quad
            .place
            .unapply(WorldPoint::new(x as f32 + 0.5, y as f32 + 0.5));
        let image = &images[quad.picture.index()];
        let is_near = WorldRect::new(0.0, 0.0, image.width() as f32, image.height() as f32)
            .grown(1.0)
            .contains(at);
        if is_near
            && [at.x, at.y]
                .iter()
                .any(|at| (at - at.round()).abs() < 0.003)
        {
            return None;
        }
        let texel = image.get_pixel_checked(at.x as u32, at.y as u32);
        if let Some(texel) = texel.filter(|_| at.x >= 0.0 && at.y >= 0.0) {
            let tint = quad.tint.to_unit();
            let alpha = f32::from(texel[3]) / 255.0 * tint[3];
            for channel in 0..3 {
                colour[channel] +=
                    (f32::from(texel[channel]) * tint[channel] - colour[channel]) * alpha;
            }
        }
    }
    Some(colour)
}

#[test]
#[ignore = "needs a graphics driver"]
fn random_quads_match_a_plain_rasteriser() {
    let (mut studio, mut dice) = (Studio::new(), Dice::new(1));
    let images: Vec<_> = (0..12).map(|_| dice.image()).collect();
    let pictures: Vec<_> = images
        .iter()
        .map(|image| studio.add(image.clone()))
        .collect();
    for _ in 0..6 {
        let quads: Vec<_> = (0..40)
            .map(|_| Quad {
                place: dice.place(130.0),
                tint: [Colour::WHITE, Colour::rgb(200, 90, 255).with_alpha(140)][dice.below(2)],
                ..quad(pictures[dice.below(12)], 0.0, 0.0)
            })
            .collect();
        let picture = studio.draw(&Frame {
            background: Colour::BLACK,
            ..Frame::new(camera(120, 120), &quads)
        });
        let mut checked = 0;
        for (x, y, pixel) in picture.enumerate_pixels() {
            if let Some(expected) = oracle(&quads, &images, x, y) {
                assert!(
                    (0..3).all(
                        |channel| (f32::from(pixel[channel]) - expected[channel]).abs() <= 3.0
                    ),
                    "at {x}, {y}"
                );
                checked += 1;
            }
        }
        assert!(checked > 10_000);
    }
}

#[test]
#[ignore = "needs a graphics driver"]
fn pictures_on_several_pages_and_added_later_interleave() {
    let mut studio = Studio::new();
    let red = studio.block(Pictures::MAX_SIDE, Pictures::MAX_SIDE, RED);
    studio.draw(&Frame::new(camera(1, 1), &[]));
    let green = studio.block(4, 4, GREEN);
    let corner = studio.pictures.part(red, PixelRect::new(2040, 2040, 2, 2));

    let quads = [
        quad(red, 0.0, 0.0),
        quad(green, 1.0, 0.0),
        quad(corner, 2.0, 0.0),
    ];
    let picture = studio.draw(&Frame::new(camera(6, 1), &quads));

    assert_eq!(
        picture.into_raw(),
        [RED, GREEN, RED, RED, GREEN, RED].concat()
    );
}

#[test]
#[ignore = "needs a graphics driver"]
fn pages_are_kept_as_their_number_grows() {
    let (mut studio, mut quads, mut colours) = (Studio::new(), Vec::new(), Vec::new());
    for page in 0..7 {
        // With a side this long it has no palette, and fills over half a page.
        let colour = [page * 40, 0, 0, 255];
        let block = studio.block(Pictures::MAX_SIDE / 2 + 1, Pictures::MAX_SIDE, colour);
        quads.push(quad(block, page.into(), 0.0));
        colours.extend(colour);

        let picture = studio.draw(&Frame::new(camera(u32::from(page) + 1, 1), &quads));
        assert_eq!(picture.into_raw(), colours);
    }
}

#[test]
#[ignore = "needs a graphics driver"]
fn cached_pictures_are_right_however_they_are_evicted_and_made_again() {
    let (mut studio, mut dice) = (Studio::new(), Dice::new(5));
    let (mut known, mut made) = ([None; 12], 0);
    let colour = |which: usize| [which as u8 * 20, 0, 0, 255];
    for _ in 0..60 {
        let shown = [(); 3].map(|()| dice.below(known.len()));
        let quads = Vec::from_iter((0_u8..).zip(shown).map(|(x, which)| {
            known[which] = studio.pictures.cached(known[which], || {
                made += 1;
                Some(RgbaImage::from_pixel(10, 10, colour(which).into()))
            });
            quad(known[which].unwrap(), x.into(), 0.0)
        }));
        // Some are evicted before they have been uploaded.
        if dice.below(3) > 0 {
            let picture = studio.draw(&Frame::new(camera(3, 1), &quads));
            assert_eq!(picture.into_raw(), shown.map(colour).concat());
        }
        studio.pictures.evict(5 * 400);
    }

    assert!((known.len() + 1..3 * 60).contains(&made));
    assert!(known.iter().flatten().all(|id| id.index() < known.len()));
}

#[test]
#[ignore = "needs a graphics driver"]
fn a_new_table_of_pictures_replaces_the_last() {
    let mut studio = Studio::new();
    for colour in [RED, GREEN] {
        studio.pictures = Pictures::default();
        let quads = [quad(studio.block(2, 2, colour), 0.0, 0.0)];
        assert_eq!(
            studio.draw(&Frame::new(camera(1, 1), &quads)).into_raw(),
            colour
        );
    }
}

#[test]
#[ignore = "needs a graphics driver"]
fn a_picture_wider_than_a_texture_is_drawn_in_pieces_with_straight_alpha() {
    let mut studio = Studio::new();
    let glass = studio.block(100, 2, [200, 100, 0, 128]);
    let quads: Vec<_> = (0..50)
        .map(|step| quad(glass, step as f32 * 200.0, 0.0))
        .collect();

    let picture = studio.draw(&Frame::new(camera(10_000, 2), &quads));

    for (x, _, pixel) in picture.enumerate_pixels() {
        assert_close(
            *pixel,
            if x % 200 < 100 {
                [200, 100, 0, 128]
            } else {
                [0; 4]
            },
        );
    }
}

#[test]
#[ignore = "needs a graphics driver"]
fn an_outline_rings_the_picture_and_leaves_it_untinted() {
    let mut studio = Studio::new();
    let body = quad(studio.block(2, 8, RED), 3.0, -4.0);
    let quads = [Quad {
        style: Style::OUTLINE,
        tint: Colour::rgb(0, 255, 0),
        ..body
    }];

    let picture = studio.draw(&Frame::new(camera(8, 1), &quads));

    assert_eq!(
        picture.into_raw(),
        [[0; 4], GREEN, GREEN, RED, RED, GREEN, GREEN, [0; 4]].concat()
    );
}

#[test]
#[ignore = "needs a graphics driver"]
fn a_silhouette_shows_only_where_it_is_covered_and_once_under_two_covers() {
    let mut studio = Studio::new();
    let unit = quad(studio.block(4, 1, RED), 0.0, 0.0);
    let wall = studio.block(2, 1, [0, 0, 0, 255]);
    let covers = [quad(wall, 2.0, 0.0), quad(wall, 3.0, 0.0)];
    let tint = Colour::rgb(0, 0, 255).with_alpha(128);
    let silhouettes = [Silhouette {
        quad: Quad { tint, ..unit },
        covers: 0..2,
    }];
    let quads = [unit, covers[0], covers[1]];

    let picture = studio.draw(&Frame {
        silhouettes: &silhouettes,
        covers: &covers,
        ..Frame::new(camera(5, 1), &quads)
    });

    let ghost = [0, 0, 128, 255];
    for (pixel, expected) in picture
        .pixels()
        .zip([RED, RED, ghost, ghost, [0, 0, 0, 255]])
    {
        assert_close(*pixel, expected);
    }
}

#[test]
#[ignore = "needs a graphics driver"]
fn a_glow_adds_to_what_is_behind_it() {
    let mut studio = Studio::new();
    let (red, green) = (studio.block(1, 1, RED), studio.block(1, 1, GREEN));
    let quads = [
        quad(red, 0.0, 0.0),
        Quad {
            style: Style::GLOW,
            ..quad(green, 0.0, 0.0)
        },
    ];

    assert_eq!(
        studio.draw(&Frame::new(camera(1, 1), &quads))[(0, 0)],
        Rgba([255, 255, 0, 255])
    );
}
