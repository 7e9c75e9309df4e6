//! A renderer with made-up pictures.

use std::sync::LazyLock;

use flagstone::gfx::{Frame, Gpu, Renderer};
use flagstone::scene::{PictureId, Pictures, Quad, Style};
use flagstone::space::{Affine, Camera, Colour, PixelRect, WorldRect};
use image::{Rgba, RgbaImage};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

static GPU: LazyLock<Gpu> = LazyLock::new(|| Gpu::headless().unwrap());

pub struct Studio {
    pub renderer: Renderer,
    pub pictures: Pictures,
}

impl Studio {
    pub fn new() -> Self {
        Self {
            renderer: Renderer::new(&GPU),
            pictures: Pictures::default(),
        }
    }

    pub fn add(&mut self, image: RgbaImage) -> PictureId {
        let rect = PixelRect::new(0, 0, image.width(), image.height());
        self.pictures.add(&image, rect)
    }

    pub fn block(&mut self, width: u32, height: u32, colour: [u8; 4]) -> PictureId {
        self.add(RgbaImage::from_pixel(width, height, Rgba(colour)))
    }

    pub fn draw(&mut self, frame: &Frame) -> RgbaImage {
        self.renderer.upload(&mut self.pictures).unwrap();
        self.renderer.picture(frame).unwrap()
    }
}

pub fn quad(picture: PictureId, x: f32, y: f32) -> Quad {
    Quad {
        place: Affine::shift(x, y),
        picture,
        tint: Colour::WHITE,
        style: Style::empty(),
    }
}

pub fn camera(width: u32, height: u32) -> Camera {
    Camera::showing(WorldRect::new(0.0, 0.0, width as f32, height as f32))
}

pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 1))
    }

    pub fn below(&mut self, end: usize) -> usize {
        self.0.next_u32() as usize % end
    }

    pub fn between(&mut self, min: f32, max: f32) -> f32 {
        min + (max - min) * (self.0.next_u32() as f32 / u32::MAX as f32)
    }

    /// Random colours, with clear, translucent and opaque pixels. Some have few enough for a palette.
    pub fn image(&mut self) -> RgbaImage {
        let (width, height) = (3 + self.below(70) as u32, 3 + self.below(70) as u32);
        let colours: Vec<_> = (0..[5, 256, 2000][self.below(3)])
            .map(|_| {
                let [r, g, b, a] = self.0.next_u32().to_le_bytes();
                Rgba([r, g, b, [0, a, 255, 255][self.below(4)]])
            })
            .collect();
        RgbaImage::from_fn(width, height, |_, _| colours[self.below(colours.len())])
    }

    /// Flipped, scaled and sometimes turned, somewhere within `reach` of the origin.
    pub fn place(&mut self, reach: f32) -> Affine {
        let mut factor = || [1.0, 1.0, -1.0, 2.0, 1.37, -0.61][self.below(6)];
        let scale = Affine::scale(factor(), factor());
        let turn = Affine::turn([0.0, 0.0, 90.0, 33.0][self.below(4)]);
        scale.then(turn).then(Affine::shift(
            self.between(-20.0, reach),
            self.between(-20.0, reach),
        ))
    }
}

pub fn assert_close(actual: Rgba<u8>, expected: [u8; 4]) {
    let close = actual
        .0
        .iter()
        .zip(expected)
        .all(|(a, b)| a.abs_diff(b) <= 1);
    assert!(close, "{actual:?} is not {expected:?}");
}
