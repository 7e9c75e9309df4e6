//! What the search for dirty rectangles costs when it finds nothing to keep.
//!
//! It runs on two frames in a thousand, so a median would hide it. This takes the mean instead.

use std::time::{Duration, Instant};

use flagstone::gfx::{Frame, Gpu, Renderer};
use flagstone::scene::{Pictures, Quad, Style};
use flagstone::space::{Affine, Camera, Colour, PixelRect, WorldRect};
use image::{Rgba, RgbaImage};

const SIZE: [u32; 2] = [640, 360];
const SPRITES: u32 = 1_000;
/// Enough for the search's rests to reach their longest, and then for three of those.
const WARM_UP: u32 = 2_100;
const FRAMES: u32 = 3_078;

pub fn print_overhead() {
    let gpu = Gpu::headless().expect("this benchmark needs a graphics driver");
    let (target, area) = (
        gpu.target(SIZE),
        WorldRect::new(0.0, 0.0, SIZE[0] as f32, SIZE[1] as f32),
    );
    let mut contenders = [true, false].map(|searches| {
        let (mut renderer, mut pictures) = (Renderer::new(&gpu), Pictures::default());
        let picture = pictures.add(
            &RgbaImage::from_pixel(4, 4, Rgba([200; 4])),
            PixelRect::new(0, 0, 4, 4),
        );
        renderer.upload(&mut pictures).unwrap();
        renderer.set_dirty_rectangles(searches);
        (renderer, picture, Duration::ZERO, Duration::ZERO)
    });
    for frame in 0..WARM_UP + FRAMES {
        for (renderer, picture, recording, whole) in &mut contenders {
            let place = |sprite: u32| {
                Affine::shift(
                    ((sprite * 37 + frame) % SIZE[0]) as f32,
                    (sprite * 11 % SIZE[1]) as f32,
                )
            };
            let quad = |sprite| Quad {
                place: place(sprite),
                picture: *picture,
                tint: Colour::WHITE,
                style: Style::empty(),
            };
            let (quads, mut commands): (Vec<_>, _) =
                ((0..SPRITES).map(quad).collect(), gpu.commands());
            let started = Instant::now();
            renderer.draw(
                &mut commands,
                &target,
                &Frame::new(Camera::showing(area), &quads),
            );
            let recorded = started.elapsed();
            gpu.finish(Some(commands)).unwrap();
            if frame >= WARM_UP {
                *recording += recorded;
                *whole += started.elapsed();
            }
        }
    }
    let [(.., on, whole_on), (.., off, whole_off)] = contenders;
    let percent = |on: Duration, off| (on.div_duration_f64(off) - 1.0) * 100.0;
    println!(
        "\nA fruitless search for dirty rectangles: {:+.1}% on the main thread, {:+.1}% on the whole frame",
        percent(on, off),
        percent(whole_on, whole_off)
    );
}
