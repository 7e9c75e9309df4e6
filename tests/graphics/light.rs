//! The light map, and the overlay that it does not touch.

use flagstone::gfx::{Frame, Lighting};
use flagstone::scene::{Light, Pictures};
use flagstone::space::{Camera, Colour, PixelRect, WorldPoint};
use image::{Rgba, RgbaImage};

use crate::studio::{Dice, Studio, assert_close, camera, quad};

#[test]
#[ignore = "needs a graphics driver"]
fn a_lamp_brightens_a_pool_half_as_tall_as_wide_but_not_the_overlay() {
    let mut studio = Studio::new();
    let quads = [quad(studio.block(400, 400, [200, 200, 200, 255]), 0.0, 0.0)];
    let mut interface = Pictures::default();
    let button = RgbaImage::from_pixel(4, 4, Rgba([250, 250, 250, 255]));
    let overlay = [quad(
        interface.add(&button, PixelRect::new(0, 0, 4, 4)),
        0.0,
        0.0,
    )];
    studio.renderer.upload_overlay(&mut interface).unwrap();
    let at = WorldPoint::new(200.0, 200.0);
    let lights = [Light {
        at,
        radius: 160.0,
        intensity: 1.0,
        colour: Colour::rgb(255, 0, 0),
    }];
    let lighting = Lighting {
        ambient: Colour::rgb(64, 128, 255),
        lights: &lights,
    };

    let picture = studio.draw(&Frame {
        lighting,
        overlay: &overlay,
        ..Frame::new(camera(400, 400), &quads)
    });

    assert_close(picture[(1, 1)], [250, 250, 250, 255]);
    assert_close(picture[(200, 300)], [50, 100, 200, 255]);
    assert!(picture[(300, 200)][0] > 100);
    assert!(picture[(200, 200)][0] > 215);
    assert_eq!(picture[(200, 200)][1], picture[(200, 300)][1]);
}

#[test]
#[ignore = "needs a graphics driver"]
fn leaving_out_the_light_map_and_the_overlay_where_they_are_empty_changes_nothing() {
    let mut studio = Studio::new();
    let quads = [quad(
        studio.block(900, 900, [200, 150, 100, 255]),
        -300.0,
        -300.0,
    )];
    let mut interface = Pictures::default();
    let [button, veil] = [([40, 20], 200), ([333, 222], 0)].map(|([width, height], alpha)| {
        let image = RgbaImage::from_pixel(width, height, Rgba([9, 99, 199, alpha]));
        interface.add(&image, PixelRect::new(0, 0, width, height))
    });
    studio.renderer.upload_overlay(&mut interface).unwrap();
    let mut dice = Dice::new(3);
    for zoom in [0.7, 1.0, 1.0, 2.0].repeat(3) {
        let mut spot =
            || WorldPoint::new(dice.below(400) as f32 - 30.0, dice.below(280) as f32 - 30.0);
        let lamp = |at, radius, intensity| Light {
            at,
            radius,
            intensity,
            colour: Colour::WHITE,
        };
        // The last of each shows nothing, but is everywhere.
        let lights = [
            lamp(spot(), 20.0, 9.0),
            lamp(spot(), 90.0, 9.0),
            lamp(spot(), 9000.0, 0.0),
        ];
        let overlay =
            [(button, spot()), (veil, WorldPoint::default())].map(|(it, at)| quad(it, at.x, at.y));

        let [sparing, everywhere] = [1, 0].map(|left_out| {
            studio.draw(&Frame {
                lighting: Lighting {
                    ambient: Colour::rgb(70, 90, 130),
                    lights: &lights[..3 - left_out],
                },
                overlay: &overlay[..2 - left_out],
                ..Frame::new(
                    Camera {
                        zoom,
                        ..camera(333, 222)
                    },
                    &quads,
                )
            })
        });

        assert!(
            sparing
                .iter()
                .zip(&*everywhere)
                .all(|(a, b)| a.abs_diff(*b) <= 1)
        );
    }
}
