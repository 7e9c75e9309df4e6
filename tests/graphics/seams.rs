//! No gap opens between tiles, and nothing bleeds in from their neighbours in the tileset.

use flagstone::gfx::Frame;
use flagstone::scene::{Quad, Style};
use flagstone::space::{Camera, Colour, PixelRect, WorldPoint};
use image::{Rgba, RgbaImage};

use crate::studio::{Dice, Studio, quad};

#[test]
#[ignore = "needs a graphics driver"]
fn no_magenta_shows_at_any_zoom_or_camera_position() {
    let (mut studio, mut dice) = (Studio::new(), Dice::new(2));
    let tile = PixelRect::new(1, 1, 32, 16);
    let tileset = RgbaImage::from_fn(34, 18, |x, y| {
        match (1..33).contains(&x) && (1..17).contains(&y) {
            true => Rgba([0, 200, 0, 255]),
            false => Rgba([255, 0, 255, 255]),
        }
    });
    let whole = studio.pictures.add(&tileset, PixelRect::new(0, 0, 34, 18));
    let grass = studio.pictures.part(whole, tile);

    for round in 0..150 {
        // The far corner of the largest map, where floats are coarsest, and a layer offset.
        let far = [
            WorldPoint::new(0.0, 0.0),
            WorldPoint::new(262_144.0, 131_072.0),
        ][round % 2];
        let corner = far + WorldPoint::new([0.0, 0.5, 0.25][round % 3], 0.0);
        let style = [Style::OPAQUE, Style::empty()][dice.below(2)];
        let quads: Vec<_> = (0..40 * 60)
            .map(|at| Quad {
                style,
                ..quad(
                    grass,
                    corner.x + (at % 40 * 32) as f32,
                    corner.y + (at / 40 * 16) as f32,
                )
            })
            .collect();
        let centre = far + WorldPoint::new(dice.between(600.0, 680.0), dice.between(440.0, 520.0));
        let camera = Camera {
            centre,
            zoom: dice.between(-2.6, 2.3).exp2(),
            width: 161,
            height: 120,
        };
        let (background, crisp) = (Colour::rgb(255, 0, 255), dice.below(2) == 0);

        let picture = studio.draw(&Frame {
            background,
            crisp,
            ..Frame::new(camera, &quads)
        });

        assert!(
            picture.pixels().all(|pixel| pixel.0 == [0, 200, 0, 255]),
            "{camera:?}"
        );
    }
}

#[test]
#[ignore = "needs a graphics driver"]
fn a_click_lands_on_what_is_drawn_under_it_at_any_zoom() {
    let (mut studio, mut dice) = (Studio::new(), Dice::new(3));
    let quads = [quad(studio.block(21, 13, [255; 4]), 100.0, 50.0)];
    for _ in 0..40 {
        let centre = WorldPoint::new(dice.between(100.0, 120.0), dice.between(50.0, 60.0));
        let camera = Camera {
            centre,
            zoom: dice.between(0.5, 3.0),
            width: 150,
            height: 97,
        };
        let picture = studio.draw(&Frame {
            crisp: dice.below(2) == 0,
            ..Frame::new(camera, &quads)
        });
        for (x, y, pixel) in picture.enumerate_pixels() {
            let at = camera.to_world(flagstone::space::ScreenPoint::new(
                x as f32 + 0.5,
                y as f32 + 0.5,
            ));
            let inside = quads[0].place.bounds(21.0, 13.0).contains(at);
            assert!(
                if inside {
                    pixel[3] > 60
                } else {
                    pixel[3] < 135
                },
                "{camera:?} at {x}, {y}"
            );
        }
    }
}
