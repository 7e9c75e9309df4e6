//! Redrawing only dirty rectangles gives the same pixels as redrawing everything.

use flagstone::gfx::Frame;
use flagstone::scene::{Quad, Silhouette, Style};
use flagstone::space::{Camera, Colour, WorldPoint};

use crate::studio::{Dice, Studio, camera, quad};

#[test]
#[ignore = "needs a graphics driver"]
fn a_changing_scene_under_a_wandering_camera_matches_a_full_redraw() {
    let (mut partial, mut full, mut dice) = (Studio::new(), Studio::new(), Dice::new(4));
    full.renderer.set_dirty_rectangles(false);
    let mut pictures = Vec::new();
    for image in (0..8).map(|_| dice.image()) {
        full.add(image.clone());
        pictures.push(partial.add(image));
    }
    let styles = [
        Style::empty(),
        Style::empty(),
        Style::SMOOTH,
        Style::OUTLINE,
        Style::GLOW,
        Style::FLASH,
    ];
    let random_quad = |dice: &mut Dice| Quad {
        place: dice.place(600.0),
        style: styles[dice.below(styles.len())],
        ..quad(pictures[dice.below(8)], 0.0, 0.0)
    };
    let mut quads: Vec<_> = (0..300).map(|_| random_quad(&mut dice)).collect();
    let mut camera = Camera {
        centre: WorldPoint::new(100.0, 100.0),
        zoom: 1.0,
        width: 300,
        height: 200,
    };
    let mut partly_drawn = 0;

    for step in 0..240 {
        let (one, other) = (dice.below(quads.len()), dice.below(quads.len()));
        quads[0].place.origin = camera.centre + WorldPoint::new(dice.between(-9.0, 9.0), 0.0);
        match dice.below(5) {
            0 => quads[one] = random_quad(&mut dice),
            1 => quads.swap(one, other),
            2 => quads[one].tint = Colour::rgb(dice.below(256) as u8, 255, 255),
            _ => quads[one].place.origin.x += dice.between(-3.0, 3.0),
        }
        if step % 40 > 10 {
            let way = if step < 160 { 1.0 } else { -2.5 };
            camera.centre = camera.centre
                + WorldPoint::new(dice.between(0.0, 7.0), dice.between(0.0, 6.0)) * way;
        }
        if step % 40 == 39 {
            camera.zoom = [0.7, 1.3, 2.0, 0.4, 1.0, 1.0][step / 40];
        }
        let silhouettes = [Silhouette {
            quad: Quad {
                style: Style::empty(),
                ..quads[0]
            },
            covers: 0..20,
        }];
        let frame = Frame {
            silhouettes: &silhouettes,
            covers: &quads[1..21],
            background: Colour::rgb(20, 30, (step / 100) as u8),
            crisp: true,
            ..Frame::new(camera, &quads)
        };

        assert!(partial.draw(&frame) == full.draw(&frame), "step {step}");
        partly_drawn += usize::from(partial.renderer.redrawn() < 0.5);
    }
    assert!(
        partly_drawn > 150,
        "only {partly_drawn} frames were drawn in part"
    );
}

#[test]
#[ignore = "needs a graphics driver"]
fn only_the_place_of_a_change_is_redrawn() {
    let mut studio = Studio::new();
    let mut quads = [
        quad(studio.block(320, 320, [9; 4]), 0.0, 0.0),
        quad(studio.block(8, 8, [255; 4]), 40.0, 40.0),
    ];
    let mut redrawn = |quads: &[Quad]| {
        studio.draw(&Frame::new(camera(320, 320), quads));
        studio.renderer.redrawn()
    };

    assert_eq!(redrawn(&quads), 1.0);
    assert_eq!(redrawn(&quads), 0.0);
    quads[1].place.origin.x += 32.0;
    assert_eq!(redrawn(&quads), 0.02);
}

#[test]
#[ignore = "needs a graphics driver"]
fn a_flurry_of_change_is_soon_forgotten() {
    let mut studio = Studio::new();
    let curtain = quad(studio.block(64, 64, [255; 4]), 0.0, 0.0);
    let mut redrawn = |alpha| {
        let quads = [Quad {
            tint: Colour::WHITE.with_alpha(alpha),
            ..curtain
        }];
        studio.draw(&Frame::new(camera(64, 64), &quads));
        studio.renderer.redrawn()
    };

    assert!((0..15).all(|alpha| redrawn(alpha) == 1.0));
    assert!((0..15).any(|_| redrawn(255) == 0.0));
}
