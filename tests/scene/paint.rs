//! Making pictures, and drawing quads one pixel at a time.

use flagstone::scene::{PictureId, Pictures, Pixels, Quad, RenderQueue, Scene, Style, View};
use flagstone::space::{Colour, PixelRect, WorldPoint, WorldRect};
use image::{Rgba, RgbaImage};

/// Adds a picture whose colours vary, with the given alpha.
pub fn picture(
    pictures: &mut Pictures,
    [width, height]: [u32; 2],
    alpha: impl Fn(u32, u32) -> u8,
) -> PictureId {
    let image = RgbaImage::from_fn(width, height, |x, y| {
        Rgba([x as u8, y as u8, width as u8, alpha(x, y)])
    });
    pictures.add(&image, PixelRect::new(0, 0, width, height))
}

pub fn block(pictures: &mut Pictures, size: [u32; 2]) -> PictureId {
    picture(pictures, size, |_, _| 255)
}

/// A tint that tells which sprite or tile a quad came from.
pub fn label(number: u32) -> Colour {
    let [r, g, b, _] = number.to_le_bytes();
    Colour::rgb(r, g, b)
}

pub fn number(quad: &Quad) -> u32 {
    u32::from_le_bytes([quad.tint.r, quad.tint.g, quad.tint.b, 0])
}

/// A queue that leaves nothing out.
pub fn full_queue() -> RenderQueue {
    let mut queue = RenderQueue::default();
    queue.optimisations.skip_covered = false;
    queue
}

/// Every quad in `area`.
pub fn quads(scene: &Scene, area: WorldRect) -> Vec<Quad> {
    let mut queue = full_queue();
    queue.build(scene, &View::new(area));
    queue.quads().to_vec()
}

pub fn numbers(scene: &Scene, area: WorldRect) -> Vec<u32> {
    quads(scene, area).iter().map(number).collect()
}

/// A rasteriser that knows the pictures only by the pixels that a renderer is given.
#[derive(Default)]
pub struct Painter {
    images: Vec<RgbaImage>,
}

impl Painter {
    pub fn upload(&mut self, pictures: &mut Pictures) {
        for (id, pixels) in pictures.take_pixels() {
            assert_eq!(id.index(), self.images.len());
            let part = match &pixels {
                Pixels::Own(texels) => {
                    let [width, height] = texels.size();
                    RgbaImage::from_fn(width, height, |x, y| texels.pixel(x, y))
                }
                Pixels::Part(whole, rect) => RgbaImage::from_fn(rect.width, rect.height, |x, y| {
                    self.images[whole.index()][(rect.x + x, rect.y + y)]
                }),
            };
            self.images.push(part);
        }
    }

    /// Calls `plot` for each pixel of `area` that a quad covers, with its place in reading order.
    /// As on the GPU, a pixel between two texels takes the first, and one on an edge belongs to
    /// what is above it or to its left.
    pub fn rasterise(&self, quad: &Quad, area: WorldRect, mut plot: impl FnMut(usize, Rgba<u8>)) {
        let image = &self.images[quad.picture.index()];
        let (width, height) = (image.width() as f32, image.height() as f32);
        let bounds = quad.place.bounds(width, height);
        for at in bounds.grown(1.0).intersection(area).pixels(1) {
            let local = quad.place.unapply(at);
            let on_the_near_edge = at.x == bounds.min.x || at.y == bounds.min.y;
            if (0.0..=width).contains(&local.x)
                && (0.0..=height).contains(&local.y)
                && !on_the_near_edge
            {
                let texel = image[((local.x - 1.0).ceil() as u32, (local.y - 1.0).ceil() as u32)];
                plot(place_of(at, area), texel);
            }
        }
    }

    /// The picture of some quads, over magenta.
    pub fn draw(&self, quads: &[Quad], area: WorldRect) -> Vec<[f32; 3]> {
        let mut canvas = vec![[1.0, 0.0, 1.0]; (area.width() * area.height()) as usize];
        for quad in quads {
            let tint = quad.tint.to_unit();
            self.rasterise(quad, area, |place, texel| {
                let colour: [f32; 4] = std::array::from_fn(|channel| {
                    f32::from(texel[channel]) / 255.0 * tint[channel]
                });
                let is_opaque = quad.style.contains(Style::OPAQUE);
                assert!(!is_opaque || colour[3] == 1.0, "{quad:?} is not opaque");
                let kept = if quad.style.contains(Style::GLOW) {
                    1.0
                } else {
                    1.0 - colour[3]
                };
                canvas[place] = std::array::from_fn(|channel| {
                    canvas[place][channel] * kept + colour[channel] * colour[3]
                });
            });
        }
        canvas
    }
}

pub fn place_of(at: WorldPoint, area: WorldRect) -> usize {
    (at.y - area.min.y) as usize * area.width() as usize + (at.x - area.min.x) as usize
}
