//! The light map, and the overlay that it does not touch.

use flagstone::gfx::{Frame, Lighting};
use flagstone::scene::{Light, Pictures};
use flagstone::space::{Colour, PixelRect, WorldPoint};
use image::{Rgba, RgbaImage};

use crate::studio::{Studio, assert_close, camera, quad};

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
