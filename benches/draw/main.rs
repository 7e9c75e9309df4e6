//! The main thread's time to hand one frame of moving sprites to the GPU.
//!
//! Every contender draws the same sprites, from its own prepared list, in a ggez window. The time
//! runs until the frame's commands are recorded. Running them is left out: that is the GPU's work,
//! or a software driver's.

mod dirty;
#[path = "../ratios/mod.rs"]
mod ratios;

use std::time::{Duration, Instant};

use criterion::{BenchmarkId, Criterion, SamplingMode};
use flagstone::gfx::{Frame, Gpu, Renderer};
use flagstone::scene::{Pictures, Quad, Style};
use flagstone::space::{Affine, Camera, Colour, PixelRect, WorldRect};
use ggez::conf::{WindowMode, WindowSetup};
use ggez::graphics::{
    Canvas, Color, DrawParam, GraphicsContext, Image, ImageFormat, InstanceArray, Sampler,
};
use image::{Rgba, RgbaImage};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

/// The window and the sprites are small only to spare a software driver: neither size affects what
/// the main thread does.
const WINDOW: [u32; 2] = [640, 360];
const SIDE: u32 = 4;
const PICTURES: u32 = 64;
/// Lists to rotate through, so that every sprite moves on every frame.
const LISTS: usize = 4;

type Draw<'a> = &'a mut dyn FnMut(&mut GraphicsContext, usize);

fn submit(criterion: &mut Criterion) {
    let (mut ggez, _events) = ggez::ContextBuilder::new("flagstone-draw", "flagstone")
        .with_conf_file(false)
        .window_setup(WindowSetup::default().vsync(false))
        .window_mode(WindowMode::default().dimensions(WINDOW[0] as f32, WINDOW[1] as f32))
        .build()
        .expect("this benchmark needs a display and a graphics driver");
    let gfx = &mut ggez.gfx;

    let sheet = RgbaImage::from_fn(SIDE * PICTURES, SIDE, |x, y| {
        Rgba([
            x as u8,
            y as u8 * 60,
            255 - x as u8,
            255 * u8::from(x % SIDE != y),
        ])
    });
    let image = Image::from_pixels(
        gfx,
        &sheet,
        ImageFormat::Rgba8UnormSrgb,
        sheet.width(),
        sheet.height(),
    );
    let mut pictures = Pictures::default();
    let ids: Vec<_> = (0..PICTURES)
        .map(|at| pictures.add(&sheet, PixelRect::new(at * SIDE, 0, SIDE, SIDE)))
        .collect();
    let mut renderer = Renderer::new(&Gpu::of_window(gfx));
    renderer.upload(&mut pictures).unwrap();
    let camera = Camera::showing(WorldRect::new(0.0, 0.0, WINDOW[0] as f32, WINDOW[1] as f32));
    let mut array = InstanceArray::new(gfx, image.clone());

    let mut random = Pcg32::new(1, 1);
    let mut group = criterion.benchmark_group("submit");
    group.sampling_mode(SamplingMode::Flat);
    for (case, count) in [("1k", 1_000), ("10k", 10_000), ("100k", 100_000)] {
        let sprite = |_| {
            let [x, y, picture] =
                [WINDOW[0], WINDOW[1], PICTURES].map(|end| random.next_u32() % end);
            let (x, y) = (x as f32, y as f32);
            let quad = Quad {
                place: Affine::shift(x, y),
                picture: ids[picture as usize],
                tint: Colour::WHITE,
                style: Style::empty(),
            };
            (
                quad,
                DrawParam::new()
                    .src(image.uv_rect(picture * SIDE, 0, SIDE, SIDE))
                    .dest([x, y]),
            )
        };
        let (quads, params): (Vec<_>, Vec<_>) = (0..count * LISTS).map(sprite).unzip();
        let list = |frame: usize| frame % LISTS * count..(frame % LISTS + 1) * count;
        let contenders: [(&str, Draw); 3] = [
            ("flagstone", &mut |gfx, frame| {
                let frame = Frame {
                    background: Colour::BLACK,
                    ..Frame::new(camera, &quads[list(frame)])
                };
                renderer.draw_in_window(gfx, &frame);
            }),
            ("ggez_instance_array", &mut |gfx, frame| {
                array.set(params[list(frame)].iter().copied());
                on_canvas(gfx, |canvas| canvas.draw(&array, DrawParam::new()));
            }),
            ("ggez_canvas", &mut |gfx, frame| {
                on_canvas(gfx, |canvas| {
                    params[list(frame)]
                        .iter()
                        .for_each(|param| canvas.draw(&image, *param))
                });
            }),
        ];
        let mut ours = None;
        for (name, draw) in contenders {
            timed_frame(gfx, draw, 0);
            let picture = gfx.frame().to_pixels(gfx).unwrap();
            let mut pairs = ours
                .get_or_insert_with(|| picture.clone())
                .iter()
                .zip(&picture);
            assert!(
                pairs.all(|(a, b)| a.abs_diff(*b) <= 2),
                "{name} draws another picture"
            );
            let mut frames = 1..;
            group.bench_function(BenchmarkId::new(name, case), |bencher| {
                bencher.iter_custom(|count| {
                    frames
                        .by_ref()
                        .take(count as usize)
                        .map(|frame| timed_frame(gfx, draw, frame))
                        .sum()
                });
            });
        }
    }
}

fn on_canvas(gfx: &mut GraphicsContext, draw: impl FnOnce(&mut Canvas)) {
    let mut canvas = Canvas::from_frame(gfx, Color::BLACK);
    canvas.set_sampler(Sampler::nearest_clamp());
    draw(&mut canvas);
    canvas.finish(gfx).unwrap();
}

fn timed_frame(gfx: &mut GraphicsContext, draw: Draw, frame: usize) -> Duration {
    gfx.begin_frame().unwrap();
    let started = Instant::now();
    draw(gfx, frame);
    let taken = started.elapsed();
    gfx.end_frame().unwrap();
    Gpu::of_window(gfx).finish(None).unwrap();
    taken
}

fn main() {
    ratios::run(&[submit]);
    dirty::print_overhead();
}
